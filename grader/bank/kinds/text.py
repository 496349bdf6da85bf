"""A part that asks for a few sentences."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from grader.bank.kinds.part import Part
from grader.bank.kinds.views import AnswerSpace, Form, ShownKey
from grader.bank.schema import Prose
from grader.marking.kinds.task import Key
from grader.marking.kinds.text import TextTask

if TYPE_CHECKING:
    from grader.bank.case_set import CaseSet
    from grader.bank.exercise import Exercise
    from grader.bank.variant import Variant


class TextPart(Part, kw_only=True, tag="text"):
    """Free text, which waits for the instructor."""

    kind: ClassVar[str] = "text"

    text: str
    model_answer: Prose

    def task(self, variant: Variant, exercise: Exercise, points: float, cases: CaseSet) -> TextTask:
        return TextTask(self.id, points, lambda: Key(str(self.model_answer)))

    def form(self, variant: Variant, exercise: Exercise) -> Form:
        return Form(AnswerSpace.WRITING_BOX, lines=5)

    def shown_key(self, variant: Variant, exercise: Exercise) -> ShownKey:
        return ShownKey(prose=self.model_answer)

    def json_key(self, variant: Variant, exercise: Exercise) -> str:
        return str(self.model_answer)

    def quiz_obstacle(self, exercise: Exercise) -> str:
        return "free text waits for the instructor"
