"""A part that asks for one number."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from grader.bank.kinds.part import SolvedPart
from grader.bank.kinds.views import AnswerSpace, Form, ShownKey
from grader.bank.rules import rules_of
from grader.bank.schema import Code, Mistake, listed
from grader.bank.source import AuthoringError
from grader.bank.tolerances import read_tolerance
from grader.bank.toolkit import tools_under
from grader.late_imports import np
from grader.marking.kinds.number import NumberTask
from grader.marking.kinds.task import Key, WrongAnswer
from grader.ols import Fit

if TYPE_CHECKING:
    from grader.bank.case_set import CaseSet
    from grader.bank.exercise import Exercise
    from grader.bank.unit import Unit
    from grader.bank.variant import Variant

_OPERATION = re.compile(r"\*\*|[-+*/]|sqrt|hypot")
_MAX_LINES = 8  # of room for working
_FITS = ("fit(", "slope(")
_MAX_COEFFICIENTS = 7  # of a model whose coefficients one might take for each other


class NumberPart(SolvedPart, kw_only=True, tag="number"):
    """One number. `tolerance` is absolute (0.005) or relative (1%)."""

    kind: ClassVar[str] = "number"
    told_apart_share: ClassVar[float] = 0.2  # on some data a mistake makes little difference

    number: str
    tolerance: str
    by_hand: Code = ""
    follows: Code | list[Code] = []

    @property
    def has_one_answer(self) -> bool:
        return True

    def rules(self) -> list[Code]:
        return listed(self.follows)

    def validate(self, unit: Unit) -> None:
        super().validate(unit)
        read_tolerance(self.tolerance)

    def needs_data_files(self, exercise: Exercise) -> bool:
        return not self.by_hand and any(data.spec.can_be_handed_out for data in exercise.datasets.values())

    def margin(self, answer: float) -> float:
        """How far from this answer a number may be."""
        size, is_relative = read_tolerance(self.tolerance)
        return abs(answer) * size if is_relative else size

    def key(self, variant: Variant, exercise: Exercise) -> Key:
        answer = self._value(variant, exercise, None)
        if not math.isfinite(answer):
            raise AuthoringError(self.solution, f"gives {answer}. Add a condition that rules such data out.")
        margin = self.margin(answer)

        def wrong_answers() -> Iterator[WrongAnswer]:
            for named in exercise.mistakes[self.id]:
                value = self._value(variant, exercise, named.mistake)
                if margin < abs(value - answer) < math.inf:
                    yield named.giving(value)

        return Key(answer, wrong_answers, margin, lambda: _other_coefficients(answer, variant, exercise))

    def _value(self, variant: Variant, exercise: Exercise, mistake: Mistake | None) -> float:
        value = self.solve(variant.scope(exercise, tools_under(mistake)), mistake)
        if np.size(value) != 1 or np.asarray(value).dtype.kind not in "fiu":
            problem = f"must give one number, not {type(value).__name__} of shape {np.shape(value)}."
            raise AuthoringError(self.solution_under(mistake), problem)
        return float(np.asarray(value).item())

    def task(self, variant: Variant, exercise: Exercise, points: float, cases: CaseSet) -> NumberTask:
        task = NumberTask(self.id, points, lambda: self.key(variant, exercise))
        task.rules = rules_of(self, variant, exercise)
        return task

    def form(self, variant: Variant, exercise: Exercise) -> Form:
        needs_computer = self.needs_data_files(exercise)
        steps = len(_OPERATION.findall(self.by_hand))  # none where it is read off a table
        lines = 0 if needs_computer or self.by_hand.isidentifier() else min(max(2, 1 + steps), _MAX_LINES)
        return Form(AnswerSpace.SHORT_LINE, lines, tolerance=str(self.tolerance), needs_computer=needs_computer)

    def shown_key(self, variant: Variant, exercise: Exercise) -> ShownKey:
        key = self.key(variant, exercise)
        return ShownKey(number=key.answer, tolerance=key.tolerance)

    def json_key(self, variant: Variant, exercise: Exercise) -> float:
        return float(self.key(variant, exercise).answer)

    def quiz_obstacle(self, exercise: Exercise) -> str:
        return "it needs a data file and a computer" if self.needs_data_files(exercise) else ""

    def plain_question(self, variant: Variant, exercise: Exercise) -> Key:
        return self.key(variant, exercise)


def _other_coefficients(answer: float, variant: Variant, exercise: Exercise) -> list[float]:
    """Those of the models that the exercise names, if the answer is one of them."""
    values = [*(data.spec.values for data in exercise.datasets.values()), exercise.spec.values]
    names = [name for named in values for name, code in named.items() if code.startswith(_FITS)]
    scope, found = variant.scope(exercise), []
    for value in (scope[name] for name in names):
        if isinstance(value, Fit) and value.p <= _MAX_COEFFICIENTS:
            found += value.coef.tolist()
        elif isinstance(value, float):
            found.append(float(value))
    others = [number for number in found if not math.isclose(number, answer)]
    return others if len(others) < len(found) else []
