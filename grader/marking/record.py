"""The result of marking. It holds kinds and facts; `grader.render` words them."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from types import MappingProxyType
from typing import Any, NamedTuple

from grader.execution.runs import Fault, FaultKind


class Status(StrEnum):
    CORRECT = "correct"
    WRONG = "wrong"
    INVALID = "invalid"  # unreadable, or of the wrong shape
    ERROR = "error"
    TIMEOUT = "timeout"
    MISSING = "missing"
    REVIEW = "review"  # a person must mark it
    UNGRADED = "ungraded"  # a fault of ours

    @property
    def is_unmarked(self) -> bool:
        return self in (Status.REVIEW, Status.UNGRADED)


class Reason(StrEnum):
    """Why a part has its status. Each has a sentence in `grader.render.messages.findings`."""

    MISTAKE = "mistake"
    FAULT = "fault"
    OUR_FAILURE = "our-failure"
    DECIDED = "decided"  # by the instructor
    READABLE = "readable"  # all that a self-check can say of a typed answer
    NEEDS_A_READER = "needs-a-reader"
    UNQUOTED_TEXT = "unquoted-text"
    MISPLACED = "misplaced"  # an answer may stand under another id, or in a statement that could not be read
    NO_COLUMN = "no-column"  # in a table of answers
    # Functions
    SHADOWED = "shadowed"
    MISSPELT = "misspelt"
    RETURNED_NONE = "returned-none"
    TYPE = "type"
    SHAPE = "shape"
    VALUE = "value"
    # Numbers
    OUTSIDE_TOLERANCE = "outside-tolerance"
    NOT_A_NUMBER = "not-a-number"
    DECIMAL_COMMA = "decimal-comma"
    # Choices
    OTHER_CHOICE = "other-choice"
    OTHER_CHOICES = "other-choices"
    NOT_A_CHOICE = "not-a-choice"
    ONE_CHOICE_ONLY = "one-choice-only"
    # Formulas
    OTHER_FORMULA = "other-formula"
    NOT_A_FORMULA = "not-a-formula"
    UNQUOTED = "unquoted"
    UNKNOWN_SYMBOL = "unknown-symbol"
    AMBIGUOUS_DIVISION = "ambiguous-division"


class Slip(StrEnum):
    """The mistakes that any function can make, whatever its exercise lists."""

    PRINTED_NOT_RETURNED = "printed-not-returned"
    ROUNDED = "rounded"
    WRONG_ORDER = "wrong-order"
    GLOBAL_FOR_ARGUMENT = "global-for-argument"
    HARD_CODED_SIZE = "hard-coded-size"


class Finding(NamedTuple):
    status: Status
    reason: Reason | None = None
    facts: Mapping[str, Any] = MappingProxyType({})
    mistake: str | None = None  # the id of an exercise's mistake, or a Slip


class PartResult(NamedTuple):
    id: str
    kind: str
    score: float
    max_score: float
    finding: Finding
    answer: Any = None  # what was typed
    comment: str = ""  # the instructor's
    overridden: bool = False


class ExerciseResult(NamedTuple):
    id: str
    title: str
    parts: list[PartResult]

    @property
    def score(self) -> float:
        return total(part.score for part in self.parts)

    @property
    def max_score(self) -> float:
        return total(part.max_score for part in self.parts)


class Result(NamedTuple):
    exercises: list[ExerciseResult]
    faults: list[Fault]  # top-level lines that failed
    stray_answers: list[tuple[str, str | None]]  # ids in ANSWERS that nothing asks for, each with its near match

    @property
    def parts(self) -> list[PartResult]:
        return [part for exercise in self.exercises for part in exercise.parts]

    @property
    def score(self) -> float:
        return total(part.score for part in self.parts)

    @property
    def max_score(self) -> float:
        return total(part.max_score for part in self.parts)

    def has(self, status: Status) -> bool:
        return any(part.finding.status is status for part in self.parts)

    def by_item(self) -> dict[str, PartResult]:
        """The parts under their `EXERCISE.PART` names."""
        return {f"{exercise.id}.{part.id}": part for exercise in self.exercises for part in exercise.parts}

    def with_parts(self, replacements: Mapping[str, PartResult]) -> "Result":
        """A copy in which the parts with these `EXERCISE.PART` names are replaced."""
        if not replacements:
            return self
        exercises = [
            exercise._replace(parts=[replacements.get(f"{exercise.id}.{part.id}", part) for part in exercise.parts])
            for exercise in self.exercises
        ]
        return self._replace(exercises=exercises)


def total(points: Iterable[float]) -> float:
    """A sum without binary dust, and whole where it can be."""
    return tidy(sum(points))


def tidy(points: float) -> float:
    value = round(points, 6)
    return int(value) if value == int(value) else value


CORRECT = Finding(Status.CORRECT)
MISSING = Finding(Status.MISSING)
_FAULT_STATUS = {FaultKind.TIMEOUT: Status.TIMEOUT, FaultKind.LIBRARY: Status.UNGRADED}


def of_fault(fault: Fault, **facts: Any) -> Finding:
    return Finding(_FAULT_STATUS.get(fault.kind, Status.ERROR), Reason.FAULT, {"fault": fault, **facts})


def of_our_failure(error: Exception) -> Finding:
    return Finding(Status.UNGRADED, Reason.OUR_FAILURE, {"cause": str(error) or repr(error)})
