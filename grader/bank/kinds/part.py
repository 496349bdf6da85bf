"""What every kind of part has, and the hooks that each fills in."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from grader.bank import source
from grader.bank.schema import ID, Code, Keys, Mistake, Points, Prose
from grader.bank.slots import evaluate
from grader.bank.source import AuthoringError, Text
from grader.bank.toolkit import TOOLS
from grader.errors import InputError
from grader.late_imports import np
from grader.marking.kinds.task import WrongAnswer

if TYPE_CHECKING:
    from grader.bank.case_set import CaseSet
    from grader.bank.exercise import Exercise
    from grader.bank.kinds.views import Form, PlainQuestion, ShownKey
    from grader.bank.unit import Unit
    from grader.bank.variant import Variant
    from grader.marking.kinds.task import Task


class NamedMistake(NamedTuple):
    name: str
    mistake: Mistake

    def giving(self, value: Any) -> WrongAnswer:
        return WrongAnswer(self.name, str(self.mistake.title), str(self.mistake.advice), value, self.mistake.credit)


class Part(Keys, kw_only=True, tag_field="kind"):
    """One thing that an exercise asks, marked by itself. Its first key is its kind, and holds its id."""

    kind: ClassVar[str]
    is_typed: ClassVar[bool] = True  # answered in ANSWERS or a table, not by code that is called
    has_choices: ClassVar[bool] = False
    told_apart_share: ClassVar[float] = 1.0  # of the variants on which `lint` wants each mistake to be recognised

    prompt: Prose
    points: Points = 1
    explanation: Prose = ""
    added_in: int = 1  # the first edition that has it, and the first that no longer does
    removed_in: int | None = None

    @property
    def heading(self) -> str:
        """The value of the first key, which knows its place in the file."""
        heading: str = getattr(self, self.kind)
        return heading

    @property
    def id(self) -> str:
        return str(self.heading)

    @property
    def has_one_answer(self) -> bool:
        """Whether that is one number or one name, which another can follow from."""
        return False

    def is_in(self, edition: int) -> bool:
        return self.added_in <= edition and (self.removed_in is None or edition < self.removed_in)

    def validate(self, unit: Unit) -> None:
        """Raise AuthoringError for what the types of the keys cannot rule out."""
        if not ID.fullmatch(self.heading):
            problem = "this is the part's id: letters, digits, '-' and '_'. The question goes in 'prompt'."
            raise AuthoringError(self.heading, problem)

    def named_mistakes(self, unit: Unit) -> list[NamedMistake]:
        return []

    def rules(self) -> list[Code]:
        """Each way in which the answer follows from earlier parts'."""
        return []

    def prose(self) -> list[Prose]:
        """All the prose that a student reads in this part."""
        return [self.prompt]

    def needs_data_files(self, exercise: Exercise) -> bool:
        return False

    def choice_order(self, variant: Variant, exercise: Exercise) -> list[str]:
        """The names of any choices, as this variant prints them."""
        return []

    def task(self, variant: Variant, exercise: Exercise, points: float, cases: CaseSet) -> Task:
        raise NotImplementedError

    def form(self, variant: Variant, exercise: Exercise) -> Form:
        raise NotImplementedError

    def shown_key(self, variant: Variant, exercise: Exercise) -> ShownKey:
        raise NotImplementedError

    def json_key(self, variant: Variant, exercise: Exercise) -> Any:
        """The right answer as it would stand in ANSWERS; None if there is nothing to show."""
        raise NotImplementedError

    def quiz_obstacle(self, exercise: Exercise) -> str:
        """Why this part cannot be answered and marked on the spot; empty if it can."""
        return ""

    def lms_obstacle(self, exercise: Exercise) -> str:
        """Why this part cannot go in a question bank; empty if it can."""
        return self.quiz_obstacle(exercise)

    def plain_question(self, variant: Variant, exercise: Exercise) -> PlainQuestion:
        """Called only where there is no obstacle."""
        raise NotImplementedError


class SolvedPart(Part, kw_only=True):
    """A part whose right and wrong answers are all worked out from solutions."""

    mistakes_may_alter: ClassVar[bool] = True  # the right solution, in place of having one of their own

    solution: Code
    # A shared mistake's name; `name: code` for its form here; or `name:` with a mistake of this part's own.
    mistakes: list[str | dict[str, Code | Mistake]] = []

    def named_mistakes(self, unit: Unit) -> list[NamedMistake]:
        found = []
        for entry in self.mistakes:
            if isinstance(entry, str):
                found.append(self._usable(NamedMistake(*unit.find_mistake(entry)), entry))
            else:
                found += [self._written_here(name, form, unit) for name, form in entry.items()]
        return found

    def _written_here(self, name: str, form: Code | Mistake, unit: Unit) -> NamedMistake:
        if isinstance(form, Mistake):
            return self._usable(NamedMistake(name, form), form.title)
        assert isinstance(form, Text)
        place = source.located(name, form.file, form.line, form.key)
        name, shared = unit.find_mistake(place)
        mistake = (
            Mistake(title=shared.title, advice=shared.advice, credit=shared.credit, solution=form) if form else shared
        )
        return self._usable(NamedMistake(name, mistake), place)

    def _usable(self, named: NamedMistake, place: str) -> NamedMistake:
        name, mistake = named
        alters = mistake.statistics or mistake.result or not mistake.intercept
        if not mistake.solution and not (alters and self.mistakes_may_alter):
            raise AuthoringError(place, f"say what this mistake gives here: '{name}: <the wrong solution>'.")
        return NamedMistake(str(name), mistake)

    def solution_under(self, mistake: Mistake | None) -> Code:
        return mistake.solution if mistake and mistake.solution else self.solution

    def solve(self, names: dict[str, Any], mistake: Mistake | None) -> Any:
        """Evaluate the solution, as written or under a mistake."""
        with np.errstate(all="ignore"):
            try:
                result = evaluate(self.solution_under(mistake), names)
            except AuthoringError as error:
                if not mistake or mistake.solution:
                    raise
                fix = "Index .slopes rather than .coef, or give the mistake its own solution."
                raise InputError(f"{error} This happens only under the mistake '{mistake.title}'. {fix}") from None
            if mistake and mistake.result:
                return evaluate(mistake.result, {**TOOLS, "result": result})
        return result
