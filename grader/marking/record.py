"""The result of marking. It holds facts; `grader.render` words them."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from grader.sandbox.messages import Fault


class Finding(NamedTuple):
    status: str  # correct, wrong, invalid, error, timeout, missing, review or ungraded
    reason: str = ""  # selects the wording
    facts: Mapping[str, Any] = MappingProxyType({})
    mistake: str | None = None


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
        return total([part.score for part in self.parts])

    @property
    def max_score(self) -> float:
        return total([part.max_score for part in self.parts])


class Result(NamedTuple):
    exercises: list[ExerciseResult]
    faults: list[Fault]  # top-level lines that failed
    stray_answers: list[tuple[str, str | None]]  # ids in ANSWERS that nothing asks for, each with its near match

    @property
    def parts(self) -> list[PartResult]:
        return [part for exercise in self.exercises for part in exercise.parts]

    @property
    def score(self) -> float:
        return total([part.score for part in self.parts])

    @property
    def max_score(self) -> float:
        return total([part.max_score for part in self.parts])

    def has(self, status: str) -> bool:
        return any(part.finding.status == status for part in self.parts)


def total(points: list[float]) -> float:
    """A sum without binary dust, and whole where it can be."""
    value = round(sum(points), 6)
    return int(value) if value == int(value) else value


CORRECT = Finding("correct")
MISSING = Finding("missing")


def of_fault(fault: Fault, **facts: Any) -> Finding:
    status = {"timeout": "timeout", "library": "ungraded"}.get(fault.kind, "error")
    return Finding(status, "fault", {"fault": fault, **facts})


def of_our_failure(error: Exception) -> Finding:
    return Finding("ungraded", "our-failure", {"cause": str(error) or repr(error)})
