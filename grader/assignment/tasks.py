"""Exercises on a variant, as the plain data that marking takes."""

import functools
import math
from collections.abc import Iterator
from typing import Any

from grader.bank import solving
from grader.bank.drawing import Draw, draw_cases, stream
from grader.bank.exercise import Exercise
from grader.bank.schema import AnyPart, ByVariant, Cases, ChoicePart, FormulaPart, FunctionPart, NumberPart
from grader.bank.source import AuthoringError
from grader.bank.variant import Variant
from grader.marking.formula import read_formula
from grader.marking.functions import agrees
from grader.marking.reading import UnreadableError
from grader.marking.tasks import Case, FunctionTask, Mistake, TypedKey, TypedTask
from grader.sandbox.messages import Value
from grader.sandbox.values import pack, to_value

PRACTICE = "practice"


class FunctionTasks:
    """The function parts on one set of cases. They are the same for every student, so they are worked out once."""

    def __init__(self, seed: str = PRACTICE) -> None:
        self._seed = seed
        self._draws: dict[str, list[tuple[Draw, bool]]] = {}
        self._tasks: dict[tuple[str, str], FunctionTask] = {}

    def _draw(self, name: str, spec: Cases) -> list[tuple[Draw, bool]]:
        if name not in self._draws:
            draws = [(draw, True) for draw in draw_cases(spec, stream(PRACTICE, name))]
            if self._seed != PRACTICE:
                # One practice case stays, for feedback to show. The shuffle defeats a function that counts its calls.
                rng = stream(self._seed, name)
                draws[1:] = [(draw, False) for draw in draw_cases(spec, rng)]
                draws = [draws[index] for index in rng.random(len(draws)).argsort()]
            self._draws[name] = draws
        return self._draws[name]

    def task(self, exercise: Exercise, part: FunctionPart, points: float) -> FunctionTask:
        if (exercise.id, part.id) not in self._tasks:
            self._tasks[exercise.id, part.id] = self._build(exercise, part, points)
        return self._tasks[exercise.id, part.id]

    def _build(self, exercise: Exercise, part: FunctionPart, points: float) -> FunctionTask:
        @functools.cache
        def arguments() -> list[list[Any]]:
            return [solving.case_arguments(part, draw) for draw, _ in self._draw(*exercise.cases[part.id])]

        @functools.cache
        def cases() -> list[Case]:
            draws = self._draw(*exercise.cases[part.id])
            return [Case(pack(case), public) for case, (_, public) in zip(arguments(), draws)]

        @functools.cache
        def expected() -> list[Value]:
            values = [_finite_value(result) for result in solving.call(part, arguments())]
            if None in values:
                raise AuthoringError(part.solution, "must return finite numbers on every case.")
            return [value for value in values if value]

        @functools.cache
        def output(index: int) -> list[Value | None]:
            mistake = exercise.mistakes[part.id][index][1]
            return [_finite_value(result) for result in solving.call(part, arguments(), mistake)]

        def mistakes() -> Iterator[Mistake]:
            for index, (name, mistake) in enumerate(exercise.mistakes[part.id]):
                if any(wrong and not agrees(wrong, right) for wrong, right in zip(output(index), expected())):
                    yield Mistake(name, str(mistake.title), str(mistake.advice), output(index))

        return FunctionTask(part.id, points, part.parameters, cases, expected, mistakes, _data_sizes(exercise))


def _finite_value(result: Any) -> Value | None:
    try:
        value = to_value(result)
    except TypeError:
        return None
    return value if all(map(math.isfinite, value.numbers)) else None


def _data_sizes(exercise: Exercise) -> list[int]:
    sizes = []
    for spec in exercise.datasets.values():
        rows = [spec.rows.lecture, spec.rows.students] if isinstance(spec.rows, ByVariant) else [spec.rows]
        sizes += [int(code) for code in rows if code.isdecimal()]
        sizes += [len(column) for column in spec.columns.values() if isinstance(column, list)][:1]
    return sizes


def typed_task(variant: Variant, exercise: Exercise, part: AnyPart, points: float) -> TypedTask:
    key = functools.partial(typed_key, variant, exercise, part)
    if isinstance(part, ChoicePart):
        order = functools.partial(variant.order, exercise, part)
        return TypedTask(part.id, points, part.kind, key, order, several=isinstance(part.answer, list))
    if isinstance(part, FormulaPart):
        symbols = [str(name) for name in part.symbols]
        return TypedTask(part.id, points, part.kind, key, symbols.copy, positive=tuple(map(str, part.positive)))
    return TypedTask(part.id, points, part.kind, key)


def typed_key(variant: Variant, exercise: Exercise, part: AnyPart) -> TypedKey:
    answer: Any
    tolerance = 0.0
    if isinstance(part, NumberPart):
        answer = solving.number(variant, exercise, part)
        tolerance = solving.tolerance(part, answer)
    elif isinstance(part, ChoicePart):
        answer = solving.right_choices(variant, exercise, part)
    else:
        answer = _formula(part, part.solution) if isinstance(part, FormulaPart) else str(part.model_answer)

    def mistakes() -> Iterator[Mistake]:
        for name, mistake in exercise.mistakes[part.id]:
            output: Any
            if isinstance(part, NumberPart):
                output = solving.number(variant, exercise, part, mistake)
                if not tolerance < abs(output - answer) < math.inf:
                    continue
            elif isinstance(part, FormulaPart):
                output = _formula(part, mistake.solution)
            elif (output := str(mistake.solution)) in answer:
                continue
            yield Mistake(name, str(mistake.title), str(mistake.advice), output)

    return TypedKey(answer, tolerance, mistakes)


def _formula(part: FormulaPart, text: str) -> str:
    try:
        read_formula(text, part.symbols)
    except UnreadableError:
        raise AuthoringError(text, f"is not a formula in the symbols {', '.join(part.symbols)}.") from None
    return str(text).strip()
