"""The child's side of a bench: calls with replaced definitions, counted in steps so that they repeat exactly."""

import __future__

import contextlib
import inspect
import sys
from collections.abc import Callable, Iterable, Iterator
from types import FrameType, FunctionType
from typing import Any

import numpy as np

from grader.execution.arguments import is_frame, pack, unpack, unpack_result
from grader.execution.guest.faults import is_students
from grader.execution.protocol import Measure, Measured
from grader.execution.runs import Argument, Kind, Value
from grader.execution.values import to_value
from grader.submission.outline import NUMPY_ALIAS, PROBE

_PATCH_FILE = "<patch>"
_MAX_SCREENED_NUMBERS = 5000


class _TooLongError(BaseException):
    pass


class _StepCounter:
    """Counts every Python call, and the lines of the student's own code."""

    def __init__(self, max_lines: float) -> None:
        self.calls = self.lines = 0
        self._max_lines = max_lines

    def on_call(self, frame: FrameType, *_: object) -> Any:
        self.calls += 1
        file = frame.f_code.co_filename
        return self._on_line if file == _PATCH_FILE or is_students(file) else None

    def _on_line(self, *_: object) -> Any:
        self.lines += 1
        if self.lines > self._max_lines:
            raise _TooLongError
        return self._on_line


class Trials:
    def __init__(self, names: dict[str, Any]) -> None:
        """`names` is the submission's namespace."""
        self._names = names
        names[NUMPY_ALIAS] = np

    @contextlib.contextmanager
    def patched(self, patches: Iterable[str], stand_ins: dict[str, Any] | None = None) -> Iterator[None]:
        """The namespace with these definitions in force, also under any other name that the old ones had."""
        names, before = self._names, dict(self._names)
        for source in patches:
            with contextlib.suppress(Exception):  # the call will then fail as it did
                exec(compile(source, _PATCH_FILE, "exec", __future__.annotations.compiler_flag, True), names)
        names.update(stand_ins or {})
        replaced = {
            old: names[name]
            for name, old in before.items()
            if type(old) is FunctionType and names.get(name, old) is not old
        }
        names.update(
            {name: replaced[old] for name, old in before.items() if type(old) is FunctionType and old in replaced}
        )
        try:
            yield
        finally:
            names.clear()
            names.update(before)

    def measure(self, request: Measure) -> Measured:
        kinds: dict[str, Kind] = {}

        def probe(label: str) -> Callable[[Any], Any]:
            def report(value: Any) -> Any:
                kinds[label] = _kind_of(value)
                return value

            kinds.setdefault(label, Kind.UNKNOWN)
            return report

        # This call also fills caches and imports, so that the count does not depend on what the server had loaded.
        with self.patched(request.probed, {PROBE: probe}):
            self.values(request.name, request.cases, None)
        counter = _StepCounter(float("inf"))
        for arguments in request.cases:
            self._value(request.name, arguments, counter)
        return Measured(counter.calls, counter.lines, kinds)

    def values(self, name: str, cases: list[list[Argument]], max_lines: int | None) -> list[Value | None]:
        counter = _StepCounter(max_lines) if max_lines else None
        with np.errstate(divide="raise", over="raise"):  # given an infinity, LAPACK may never return
            return [self._value(name, arguments, counter) for arguments in cases]

    def _value(self, name: str, arguments: list[Argument], counter: _StepCounter | None) -> Value | None:
        unpacked = [*map(unpack, arguments)]
        try:
            sys.settrace(counter.on_call if counter else None)
            try:
                result = self._names[name](*unpacked)
            finally:
                sys.settrace(None)
            value = to_value(result)
        except BaseException:
            return None
        return value if len(value.numbers) <= _MAX_SCREENED_NUMBERS else None


def _kind_of(value: Any) -> Kind:
    if isinstance(value, int | np.integer):
        return Kind.COUNT
    if isinstance(value, list | tuple):
        return Kind.SEQUENCE
    dimensions = 0 if isinstance(value, float) else getattr(value, "ndim", None)
    return Kind.OTHER if dimensions is None else (Kind.NUMBER, Kind.VECTOR, Kind.MATRIX)[min(dimensions, 2)]


def stand_in(own: Any, parameters: list[str], ask: Callable[[list[Argument]], Argument]) -> Callable[..., Any]:
    """A function that has its result from outside. It takes its arguments by the names that the student's `own` has."""
    with contextlib.suppress(TypeError, ValueError):
        if len(written := list(inspect.signature(own).parameters)) >= len(parameters):
            parameters = written[: len(parameters)]

    def answered(*arguments: Any, **named: Any) -> Any:
        given = [*arguments, *(named.pop(name) for name in parameters[len(arguments) :])]
        if named or (answer := ask([pack(_plain(item)) for item in given])) is None:
            raise ValueError("these arguments have no answer")
        return unpack_result(answer)

    return answered


def _plain(argument: Any) -> Any:
    if hasattr(argument, "__array__") and not (np.isscalar(argument) or is_frame(argument)):
        return np.asarray(argument)
    return list(argument) if isinstance(argument, range) else argument
