"""Keeps the built-in unit's practice cases and their results from one self-check to the next.

Drawing and solving them, with the import of NumPy, is a third of a check. Other units' are never kept, since
their code may read anything.
"""

import contextlib
import functools
import importlib.util
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec

from grader.assignment.assignment import Assignment
from grader.errors import InputError
from grader.execution.runs import Value
from grader.files import digest, write_atomically
from grader.marking.cases import Case
from grader.marking.kinds.function import FunctionTask
from grader.marking.kinds.task import WrongAnswer
from grader.marking.scheme import MarkScheme
from grader.resources import cache_folder, solving_code


class _Kept(msgspec.Struct):
    source: str  # a digest of all that the rest follows from
    cases: dict[str, list[Case]] = {}  # by function
    expected: dict[str, list[Value]] = {}
    wrong_answers: dict[str, list[tuple[str, str, str, list[Value | None], float | None]]] = {}

    @property
    def size(self) -> int:
        return len(self.cases) + len(self.expected) + len(self.wrong_answers)

    def serve(self, task: FunctionTask) -> None:
        solve_wrongly = task.wrong_answers
        task.cases = functools.partial(_recalled, self.cases, task.id, task.cases)
        task.expected = functools.partial(_recalled, self.expected, task.id, task.expected)
        task.wrong_answers = lambda: map(WrongAnswer._make, _recalled(self.wrong_answers, task.id, solve_wrongly))


@contextlib.contextmanager
def kept_between_checks(assignment: Assignment, scheme: MarkScheme) -> Iterator[None]:
    """Within the block, the scheme's functions work out only what no earlier check has. It must be on practice cases."""
    path = cache_folder() / "practice-cases.msgpack"
    kept = _Kept(_source_digest(assignment))
    with contextlib.suppress(OSError, msgspec.DecodeError):
        if (earlier := msgspec.msgpack.decode(path.read_bytes(), type=_Kept)).source == kept.source:
            kept = earlier
    built_in = [exercise for exercise in assignment.exercises if exercise.unit is assignment.library.units[0]]
    names = {name for exercise in built_in for name in exercise.function_names}
    for task in scheme.functions:
        if task.id in names:
            kept.serve(task)
    size_before = kept.size
    yield
    if kept.size > size_before:
        with contextlib.suppress(InputError):  # the next check is only slower for it
            write_atomically(path, msgspec.msgpack.encode(kept, enc_hook=str))


def _recalled(known: dict[str, Any], name: str, work_out: Callable[[], Iterable[Any]]) -> Any:
    if name not in known:
        known[name] = list(work_out())
    return known[name]


def _source_digest(assignment: Assignment) -> str:
    numpy = importlib.util.find_spec("numpy")
    assert numpy and numpy.origin
    files = [Path(numpy.origin).with_name("version.py"), *solving_code(), *assignment.library.units[0].files]
    return digest(b"\0".join([str(assignment.edition).encode(), *(path.read_bytes() for path in files)]))
