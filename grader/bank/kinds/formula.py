"""A part that asks for a formula."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, ClassVar

from msgspec import Meta

from grader.bank.drawing import stable_hash
from grader.bank.kinds.part import SolvedPart
from grader.bank.kinds.views import AnswerSpace, Form, Option, ShownKey
from grader.bank.schema import Prose
from grader.bank.source import AuthoringError, unknown_name
from grader.marking.formula_parser import read_formula
from grader.marking.kinds.formula import FormulaTask
from grader.marking.kinds.task import Key, WrongAnswer
from grader.marking.reading import UnreadableError

if TYPE_CHECKING:
    from grader.bank.case_set import CaseSet
    from grader.bank.exercise import Exercise
    from grader.bank.unit import Unit
    from grader.bank.variant import Variant


class FormulaPart(SolvedPart, kw_only=True, tag="formula"):
    """A formula in the given symbols. Its solution and mistakes are formulas too."""

    kind: ClassVar[str] = "formula"
    mistakes_may_alter: ClassVar[bool] = False

    formula: str
    symbols: Annotated[dict[str, Prose], Meta(min_length=1)]
    positive: list[str] = []

    def validate(self, unit: Unit) -> None:
        super().validate(unit)
        for name in self.positive:
            if name not in self.symbols:
                raise unknown_name(name, self.symbols, "symbol")

    def key(self, exercise: Exercise) -> Key:
        def wrong_answers() -> Iterator[WrongAnswer]:
            for named in exercise.mistakes[self.id]:
                yield named.giving(self._checked(named.mistake.solution))

        return Key(self._checked(self.solution), wrong_answers)

    def _checked(self, text: str) -> str:
        try:
            read_formula(text, self.symbols)
        except UnreadableError:
            raise AuthoringError(text, f"is not a formula in the symbols {', '.join(self.symbols)}.") from None
        return str(text).strip()

    def task(self, variant: Variant, exercise: Exercise, points: float, cases: CaseSet) -> FormulaTask:
        return FormulaTask(self.id, points, lambda: self.key(exercise), list(self.symbols), self.positive)

    def form(self, variant: Variant, exercise: Exercise) -> Form:
        return Form(AnswerSpace.LONG_LINE, 2, symbols=self.symbols)

    def shown_key(self, variant: Variant, exercise: Exercise) -> ShownKey:
        return ShownKey(formula=self._checked(self.solution))

    def json_key(self, variant: Variant, exercise: Exercise) -> str:
        return self._checked(self.solution)

    def lms_obstacle(self, exercise: Exercise) -> str:
        return "an LMS cannot compare formulas by value"

    def plain_question(self, variant: Variant, exercise: Exercise) -> list[Option]:
        """The right formula among the mistaken ones."""
        key = self.key(exercise)
        wrong_answers = {wrong.value: wrong for wrong in key.wrong_answers()}
        texts = sorted({key.answer, *wrong_answers}, key=lambda text: stable_hash(variant.seed, text))
        return [Option(text == key.answer, wrong_answers.get(text), code=text) for text in texts]
