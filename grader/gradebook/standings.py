"""A grade without its evidence: enough for the class's outputs, and for a later grading to be compared with."""

from collections.abc import Iterator

from msgspec import Struct

from grader.files import digest
from grader.gradebook.decide import Grade, GradeStatus
from grader.gradebook.holds import Hold, Remark
from grader.marking.answers import answer_text
from grader.marking.record import PartResult, Status


class PartStanding(Struct, gc=False, omit_defaults=True):
    id: str
    status: Status
    score: float
    max_score: float
    mistake: str | None = None
    mistake_title: str = ""  # the author's, where there is one
    answer: str = ""
    overridden: bool = False
    is_pending: bool = False  # it has no mark yet, whatever `score` says


class ExerciseStanding(Struct, gc=False):
    id: str
    score: float
    max_score: float
    parts: list[PartStanding]

    @property
    def is_marked(self) -> bool:
        return not any(part.is_pending or part.status.is_unmarked for part in self.parts)


class Standing(Struct, gc=False):
    id: str
    name: str
    score: float
    max_score: float
    exercises: list[ExerciseStanding]
    status: GradeStatus
    late: bool | None
    penalty: float
    submission: str  # a digest of what was marked
    comment: str
    holds: list[Hold] = []
    remarks: list[Remark] = []
    section: str = ""

    def parts(self) -> Iterator[tuple[str, PartStanding]]:
        return ((f"{exercise.id}.{part.id}", part) for exercise in self.exercises for part in exercise.parts)


def submission_digest(grade: Grade) -> str:
    return digest(" ".join(attempt.entry.digest for attempt in grade.used).encode())


def standing_of(grade: Grade) -> Standing:
    pending = grade.pending_items()
    exercises = [
        ExerciseStanding(
            exercise.id,
            exercise.score,
            exercise.max_score,
            [_part(part, bool(pending) and f"{exercise.id}.{part.id}" in pending) for part in exercise.parts],
        )
        for exercise in grade.result.exercises
    ]
    return Standing(
        grade.student.id,
        grade.student.name,
        grade.score,
        grade.result.max_score,
        exercises,
        grade.status,
        grade.late,
        grade.penalty,
        submission_digest(grade),
        grade.comment,
        grade.holds,
        grade.remarks,
        grade.student.section,
    )


def _part(part: PartResult, is_pending: bool) -> PartStanding:
    finding = part.finding
    return PartStanding(
        part.id,
        finding.status,
        part.score,
        part.max_score,
        None if finding.mistake is None else str(finding.mistake),
        finding.facts.get("title", ""),
        "" if part.answer is None else answer_text(part.answer),
        part.overridden,
        is_pending,
    )
