"""The result of marking. It holds kinds and facts; `grader.render` words them."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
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
    FOR_EVERYONE = "for-everyone"
    DROPPED = "dropped"
    READABLE = "readable"  # all that a self-check can say of a typed answer
    NEEDS_A_READER = "needs-a-reader"
    UNQUOTED_TEXT = "unquoted-text"
    MISPLACED = "misplaced"  # an answer may stand under another id, or in a statement that could not be read
    NO_COLUMN = "no-column"  # in a table of answers
    UNCONFIRMED = "unconfirmed"  # a reading of handwriting
    CARRIED = "carried"  # right but for the error in its source
    # Functions
    WAITS = "waits"  # it calls its source, which must be mended first
    ALSO_WRONG = "also-wrong"  # and it fails with the right results of its source too
    SHADOWED = "shadowed"
    MISSPELT = "misspelt"
    RETURNED_NONE = "returned-none"
    TYPE = "type"
    SHAPE = "shape"
    LABELS = "labels"
    VALUE = "value"
    # Numbers
    OUTSIDE_TOLERANCE = "outside-tolerance"
    EITHER_MISTAKE = "either-mistake"  # its digits do not tell two apart
    NOT_A_NUMBER = "not-a-number"
    DECIMAL_COMMA = "decimal-comma"
    # Choices
    OTHER_CHOICE = "other-choice"
    OTHER_CHOICES = "other-choices"
    CHOICE_LEFT_OUT = "choice-left-out"  # and none that is wrong
    NOT_A_CHOICE = "not-a-choice"
    ONE_CHOICE_ONLY = "one-choice-only"
    # Formulas
    OTHER_FORMULA = "other-formula"
    NOT_A_FORMULA = "not-a-formula"
    UNQUOTED = "unquoted"
    UNKNOWN_SYMBOL = "unknown-symbol"
    AMBIGUOUS_DIVISION = "ambiguous-division"


class Slip(StrEnum):
    """The mistakes that any function or number can have, whatever its exercise lists."""

    PRINTED_NOT_RETURNED = "printed-not-returned"
    ROUNDED = "rounded"
    WRONG_ORDER = "wrong-order"
    TRANSPOSED = "transposed"
    IN_A_DICT = "in-a-dict"
    OTHER_GROUPING = "other-grouping"
    UNLABELLED = "unlabelled"
    MORE_THAN_ASKED = "more-than-asked"
    WRONG_DIVISOR = "wrong-divisor"
    GLOBAL_FOR_ARGUMENT = "global-for-argument"
    HARD_CODED_SIZE = "hard-coded-size"
    TOO_FEW_DIGITS = "too-few-digits"


class Relation(StrEnum):
    """How a wrong value stands to the right one."""

    RIGHT = "right"
    DIFFERS = "differs"
    OTHER_SHAPE = "other-shape"
    SIGN = "sign"
    ABSOLUTE = "absolute"
    RECIPROCAL = "reciprocal"
    SQUARE = "square"
    ROOT = "root"
    COMPLEMENT = "complement"
    FACTOR = "factor"
    # Functions
    OFFSET = "offset"
    DIVISOR = "divisor"  # a ratio of two degrees of freedom
    SIZE_FACTOR = "size-factor"  # any other ratio of sizes
    CONSTANT = "constant"
    NEARLY = "nearly"
    NOT_FINITE = "not-finite"
    OUTSIDE_UNIT = "outside-unit"
    FIRST_DIFFERS = "first-differs"
    ONLY_FIRST_RIGHT = "only-first-right"
    START_MISSING = "start-missing"
    END_MISSING = "end-missing"
    START_ADDED = "start-added"
    END_ADDED = "end-added"
    OPPOSITE = "opposite"
    TOO_OFTEN = "too-often"
    WRONG_UNDER = "wrong-under"  # some of its labels
    UNUSED_ARGUMENT = "unused-argument"
    # Numbers
    OTHER_PART = "other-part"
    OTHER_COEFFICIENT = "other-coefficient"


class Related(NamedTuple):
    relation: Relation
    detail: str = ""  # a factor, a name or a part's number
    component: int = 0  # from 1; 0 for the whole result


class Place(NamedTuple):
    """A line of the student's code."""

    cell: int
    line: int
    code: str
    function: str = ""  # that holds it, if that is not the one being marked


class Finding(NamedTuple):
    status: Status
    reason: Reason | None = None
    facts: Mapping[str, Any] = {}
    mistake: str | None = None  # the id of an exercise's mistake, or a Slip
    credit: float | None = None  # the share that the mistake earns; None unless it is proved to be all that is wrong
    relations: tuple[Related, ...] = ()
    places: tuple[Place, ...] = ()  # at any of which one small edit mends it
    source: str | None = None  # the EXERCISE.PART that must be mended first

    @property
    def carried_from(self) -> str | None:
        return self.source if self.reason is Reason.CARRIED else None

    @property
    def line_at_fault(self) -> tuple[int, int]:
        """The cell and the line: where an edit mends it, or else where it raised. 0 for none."""
        raised = self.facts["fault"] if self.reason is Reason.FAULT else None
        found = self.places[0] if self.places else raised
        return (found.cell, found.line) if found else (0, 0)

    @property
    def is_the_students_fault(self) -> bool:
        """Whether something was tried and is wrong, and would have been so where it was written."""
        fault = self.facts.get("fault")
        is_wrong = self.status in (Status.WRONG, Status.INVALID, Status.ERROR, Status.TIMEOUT)
        return is_wrong and not (fault and fault.may_not_be_theirs)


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


def carried_from(source: str) -> Finding:
    return Finding(Status.WRONG, Reason.CARRIED, credit=1, source=source)


def of_our_failure(error: Exception) -> Finding:
    return Finding(Status.UNGRADED, Reason.OUR_FAILURE, {"cause": str(error) or repr(error)})
