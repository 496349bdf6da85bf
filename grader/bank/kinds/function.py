"""A part that asks for a Python function."""

from __future__ import annotations

import functools
import keyword
import math
import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from grader.bank.drawing import Draw
from grader.bank.given_arguments import like_the_cases
from grader.bank.kinds.part import SolvedPart
from grader.bank.kinds.views import AnswerSpace, Form, ShownKey
from grader.bank.schema import ByVariant, Cases, Code, Mistake, Points, listed
from grader.bank.slots import evaluate
from grader.bank.source import AuthoringError
from grader.bank.tolerances import read_tolerance
from grader.bank.toolkit import tools_under
from grader.bank.unit import NamedCases
from grader.errors import InputError
from grader.execution.arguments import is_frame, is_series, pack, pack_result
from grader.execution.runs import Argument, Value
from grader.execution.values import to_value
from grader.late_imports import np
from grader.marking.cases import Case, is_same
from grader.marking.kinds.function import FunctionTask
from grader.marking.kinds.task import WrongAnswer
from grader.text import did_you_mean

if TYPE_CHECKING:
    from grader.bank.case_set import CaseSet
    from grader.bank.exercise import Exercise
    from grader.bank.unit import Unit
    from grader.bank.variant import Variant

_MAX_LINES = 20  # of room on paper


class FunctionPart(SolvedPart, kw_only=True, tag="function"):
    """A function that the student writes. `function` is its signature."""

    kind: ClassVar[str] = "function"
    is_typed: ClassVar[bool] = False

    function: str
    cases: str | Cases
    model_answer: str
    shown: Code | list[Code] = []
    tolerance: str = ""
    points: Points = 2

    @property
    def id(self) -> str:
        return self.function.partition("(")[0].strip()

    @property
    def parameters(self) -> list[str]:
        return [name.strip() for name in self.function.partition("(")[2].rstrip(") ").split(",") if name.strip()]

    def validate(self, unit: Unit) -> None:
        names = [self.id, *self.parameters]
        are_plain = all(name.isidentifier() and not keyword.iskeyword(name) for name in names)
        if not (self.function.endswith(")") and are_plain):
            raise AuthoringError(self.function, "write a signature with plain names, such as 'slope(x, y)'.")
        if self.tolerance:
            read_tolerance(self.tolerance)
        if isinstance(self.cases, str):
            unit.find_cases(self.cases)

    def needs_data_files(self, exercise: Exercise) -> bool:
        return bool(self.shown)

    def call(self, arguments: Sequence[Sequence[Any]], mistake: Mistake | None = None) -> list[Any]:
        """The result on each list of arguments. A function's solution sees those and the toolkit, never the data."""
        tools, results = tools_under(mistake), []
        for case in arguments:
            copies = [item.copy() if hasattr(item, "copy") else item for item in case]
            results.append(self.solve({**tools, **dict(zip(self.parameters, copies))}, mistake))
        return results

    def task(self, variant: Variant, exercise: Exercise, points: float, cases: CaseSet) -> FunctionTask:
        return cases.task(exercise.item(self), points, lambda: self._new_task(exercise, points, cases))

    def _new_task(self, exercise: Exercise, points: float, case_set: CaseSet) -> FunctionTask:
        if isinstance(self.cases, Cases):
            generator = NamedCases(exercise.item(self), exercise.path, self.cases)
        else:
            generator = exercise.unit.find_cases(self.cases)
        mistakes = exercise.mistakes[self.id]

        @functools.cache
        def arguments() -> list[list[Any]]:
            return [self._arguments_in(case.draw) for case in case_set.drawn(generator)]

        @functools.cache
        def cases() -> list[Case]:
            return [Case(pack(values), case.public) for values, case in zip(arguments(), case_set.drawn(generator))]

        @functools.cache
        def expected() -> list[Value]:
            values = [_finite_value(result) for result in self.call(arguments())]
            if None in values:
                raise AuthoringError(
                    self.solution, "must return finite numbers or texts on every case, with no label twice."
                )
            return [value for value in values if value]

        @functools.cache
        def wrong_answer(index: int) -> WrongAnswer | None:
            """None if the mistake makes no difference on these cases."""
            values = [_finite_value(result) for result in self.call(arguments(), mistakes[index].mistake)]
            differs = any(wrong and not is_same(wrong, right) for wrong, right in zip(values, expected()))
            return mistakes[index].giving(values) if differs else None

        def wrong_answers() -> Iterator[WrongAnswer]:
            return filter(None, map(wrong_answer, range(len(mistakes))))

        def answer(given: list[Argument]) -> Argument:
            try:
                return pack_result(self.call([like_the_cases(given, arguments())])[0])
            except (InputError, ValueError):  # the student's call has no answer
                return None

        needed = [name for name in self.parameters if re.search(rf"\b{name}\b", self.solution)]
        sizes, tolerance = _data_sizes(exercise), read_tolerance(self.tolerance) if self.tolerance else None
        return FunctionTask(
            self.id, points, self.parameters, cases, expected, wrong_answers, sizes, needed, tolerance, answer
        )

    def _arguments_in(self, draw: Draw) -> list[Any]:
        names = {**draw.parameters, **draw.columns}
        for name in self.parameters:
            if name not in names:
                raise AuthoringError(self.function, f"its cases define no '{name}'.{did_you_mean(name, names)}")
        return [names[name] for name in self.parameters]

    def _shown_calls(self, variant: Variant, exercise: Exercise) -> dict[str, Any]:
        results = {}
        for code in listed(self.shown):
            given = evaluate(code, variant.scope(exercise))
            arguments = given if isinstance(given, tuple) else (given,)
            if len(arguments) != len(self.parameters):
                problem = f"gives {len(arguments)} arguments, but the function is {self.function}"
                raise AuthoringError(code, f"{problem}. Write them as in a call: x, y")
            results[f"{self.id}({code.strip()})"] = self.call([arguments])[0]
        return results

    def form(self, variant: Variant, exercise: Exercise) -> Form:
        lines = min(self.model_answer.count("\n"), _MAX_LINES)
        return Form(AnswerSpace.CODE_BOX, lines, tolerance=str(self.tolerance), signature=str(self.function))

    def shown_key(self, variant: Variant, exercise: Exercise) -> ShownKey:
        can_be_repeated = all(data.spec.can_be_handed_out for data in exercise.datasets.values())
        calls = self._shown_calls(variant, exercise) if can_be_repeated else {}
        return ShownKey(code=str(self.model_answer).rstrip(), calls=calls)

    def json_key(self, variant: Variant, exercise: Exercise) -> Any:
        results = [as_lists(result) for result in self._shown_calls(variant, exercise).values()]
        if len(results) == 1:
            return results[0]
        return results or None

    def quiz_obstacle(self, exercise: Exercise) -> str:
        return "a function is marked by running it"


def as_lists(result: Any) -> Any:
    """A result with its arrays and tuples as lists, and its tables as dicts."""
    if isinstance(result, dict) or is_frame(result) or is_series(result):
        return {str(label): as_lists(item) for label, item in result.items()}
    return [as_lists(item) for item in result] if isinstance(result, list | tuple) else np.asarray(result).tolist()


def _finite_value(result: Any) -> Value | None:
    try:
        value = to_value(result)
    except TypeError:
        return None
    return value if all(map(math.isfinite, value.numbers)) and len(set(value.labels)) == len(value.labels) else None


def _data_sizes(exercise: Exercise) -> list[int]:
    """The numbers of rows that a student may have seen, and so may have written into the function."""
    sizes = []
    for spec in (data.spec for data in exercise.datasets.values()):
        rows = [spec.rows.lecture, spec.rows.students] if isinstance(spec.rows, ByVariant) else [spec.rows]
        sizes += [int(code) for code in rows if code.isdecimal()]
        sizes += [len(column) for column in spec.columns.values() if isinstance(column, list)][:1]
    return sizes
