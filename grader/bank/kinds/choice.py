"""A part that asks for one choice, or for all that apply."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from grader.bank.kinds.part import NamedMistake, Part
from grader.bank.kinds.views import AnswerSpace, Form, Option, ShownKey
from grader.bank.rules import rules_of
from grader.bank.schema import Code, Keys, Mistake, Prose, listed
from grader.bank.slots import evaluate
from grader.bank.source import AuthoringError, unknown_name
from grader.marking.kinds.choice import ChoiceTask
from grader.marking.kinds.task import Key
from grader.text import fold

if TYPE_CHECKING:
    from grader.bank.case_set import CaseSet
    from grader.bank.exercise import Exercise
    from grader.bank.unit import Unit
    from grader.bank.variant import Variant

_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]*")


class Choice(Keys, kw_only=True):
    """A wrong choice with its feedback: a shared mistake's name, or plain text that says why it is wrong."""

    text: Prose
    mistake: str = ""
    why: str = ""


class ChoicePart(Part, kw_only=True, tag="choice"):
    """One choice, or all that apply if `answer` is a list. `solution` computes the name from the data instead."""

    kind: ClassVar[str] = "choice"
    has_choices: ClassVar[bool] = True
    told_apart_share: ClassVar[float] = 0.2  # where the data decide, a mistake's choice is sometimes the right one

    choice: str
    choices: Annotated[dict[str, Prose | Choice], Meta(min_length=2, max_length=10)]
    answer: str | list[str] = ""
    solution: Code = ""
    shuffle: bool = True
    follows: Code | list[Code] = []

    @property
    def _several(self) -> bool:
        return isinstance(self.answer, list)

    @property
    def _written_answers(self) -> list[str]:
        if isinstance(self.answer, list):
            return self.answer
        return [self.answer] if self.answer else []

    def _text(self, name: str) -> Prose:
        choice = self.choices[name]
        return choice.text if isinstance(choice, Choice) else choice

    def validate(self, unit: Unit) -> None:
        super().validate(unit)
        if bool(self.answer) == bool(self.solution):
            problem = "give either 'answer' (a choice's name) or 'solution' (code that returns one)."
            raise AuthoringError(self.heading, problem)
        folded = [fold(name) for name in self.choices]
        for name in self.choices:
            if folded.count(fold(name)) > 1 or not _NAME.fullmatch(name):
                raise AuthoringError(
                    self._text(name), "a choice's name is its own ASCII word that starts with a letter."
                )
        for name in self._written_answers:
            if name not in self.choices:
                raise unknown_name(name, self.choices, "choice")

    def named_mistakes(self, unit: Unit) -> list[NamedMistake]:
        """A choice's mistake has the choice's name for its solution."""
        found = []
        for name, choice in self.choices.items():
            if isinstance(choice, Choice) and choice.mistake:
                shared_name, shared = unit.find_mistake(choice.mistake)
                found.append(NamedMistake(str(shared_name), replace(shared, solution=name)))
            elif isinstance(choice, Choice) and choice.why:
                found.append(NamedMistake(name, Mistake(title="", advice=choice.why, solution=name)))
        return found

    def rules(self) -> list[Code]:
        return listed(self.follows)

    @property
    def has_one_answer(self) -> bool:
        return not self._several

    def prose(self) -> list[Prose]:
        return [self.prompt, *map(self._text, self.choices)]

    def choice_order(self, variant: Variant, exercise: Exercise) -> list[str]:
        return variant.order(exercise, self.id, [str(name) for name in self.choices], self.shuffle)

    def key(self, variant: Variant, exercise: Exercise) -> Key:
        right = self._right_names(variant, exercise)
        wrong = [named for named in exercise.mistakes[self.id] if named.mistake.solution not in right]
        # A wrong choice shows no work, so it earns nothing, whatever its mistake does elsewhere.
        return Key(right, lambda: [named.giving(str(named.mistake.solution))._replace(credit=None) for named in wrong])

    def _right_names(self, variant: Variant, exercise: Exercise) -> list[str]:
        if not self.solution:
            return [str(name) for name in self._written_answers]
        name = evaluate(self.solution, variant.scope(exercise))
        if not isinstance(name, str) or name not in self.choices:
            raise AuthoringError(self.solution, f"gives {name!r}, which is not one of {', '.join(self.choices)}.")
        return [str(name)]

    def task(self, variant: Variant, exercise: Exercise, points: float, cases: CaseSet) -> ChoiceTask:
        task = ChoiceTask(
            self.id,
            points,
            key=lambda: self.key(variant, exercise),
            names=lambda: self.choice_order(variant, exercise),
            several=self._several,
        )
        task.rules = rules_of(self, variant, exercise)
        return task

    def form(self, variant: Variant, exercise: Exercise) -> Form:
        texts = [self._text(name) for name in self.choice_order(variant, exercise)]
        return Form(AnswerSpace.SHORT_LINE, choices=texts, several=self._several)

    def shown_key(self, variant: Variant, exercise: Exercise) -> ShownKey:
        options = self.plain_question(variant, exercise)
        return ShownKey(positions=[position for position, option in enumerate(options) if option.right])

    def json_key(self, variant: Variant, exercise: Exercise) -> str | list[str]:
        right = self._right_names(variant, exercise)
        return right if self._several else right[0]

    def plain_question(self, variant: Variant, exercise: Exercise) -> list[Option]:
        key = self.key(variant, exercise)
        wrong_answers = {wrong.value: wrong for wrong in key.wrong_answers()}
        return [Option(name in key.answer, wrong_answers.get(name)) for name in self.choice_order(variant, exercise)]
