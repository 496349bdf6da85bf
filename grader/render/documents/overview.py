"""The class as a whole, as the terminal, the report and the desk tell it."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from grader.assignment.assignment import Assignment
from grader.gradebook import statistics
from grader.gradebook.decide import GradeStatus
from grader.gradebook.holds import HoldKind, RemarkKind
from grader.gradebook.standings import Standing
from grader.render.messages import grades as words


class Overview(NamedTuple):
    students: list[Standing]
    counts: dict[str, int]  # by the word for a status
    totals: statistics.Totals | None
    mistakes: list[statistics.MistakeCount]
    exercises: list[tuple[str, statistics.ExerciseStatistics]]
    listed: int  # the most names that a list shows


class Topic(NamedTuple):
    """One kind of hold or remark."""

    name: str
    action: str
    sentences: Mapping[str, list[Standing]]  # like ones together

    @property
    def students(self) -> int:
        return len({student.id for students in self.sentences.values() for student in students})


def counts(students: list[Standing]) -> dict[str, int]:
    statuses = Counter(student.status for student in students)
    by_status = {word: statuses[status] for status, word in words.GRADE_STATUS.items()}
    return {words.STUDENTS: len(students), **by_status, words.LATE: sum(bool(student.late) for student in students)}


def overview(assignment: Assignment, students: list[Standing], listed: int) -> Overview:
    names = {exercise.id: f"{exercise.label} {exercise.spec.title}" for exercise in assignment.exercises}
    labels = {exercise.id: exercise.label for exercise in assignment.exercises}
    return Overview(
        students,
        counts(students),
        statistics.totals(students),
        [
            mistake._replace(exercises=[labels[name] for name in mistake.exercises])
            for mistake in statistics.mistakes(students, words.mistake_title)
        ],
        [(names[one.id], one) for one in statistics.by_exercise(students)],
        listed,
    )


def hold_topics(students: list[Standing]) -> list[Topic]:
    by_kind: dict[HoldKind, dict[str, list[Standing]]] = {}
    for student in students:
        for hold in student.holds:
            by_kind.setdefault(hold.kind, {}).setdefault(words.hold_sentence(hold), []).append(student)
    return [
        Topic(words.HOLDS[kind].name, words.HOLDS[kind].action, by_kind[kind]) for kind in HoldKind if kind in by_kind
    ]


def remark_topics(students: list[Standing]) -> list[Topic]:
    by_kind: dict[RemarkKind, dict[str, list[Standing]]] = {}
    for student in (student for student in students if student.status is GradeStatus.GRADED):
        for remark in student.remarks:
            by_kind.setdefault(remark.kind, {}).setdefault(words.remark_sentence(remark), []).append(student)
    kinds = (kind for kind in RemarkKind if kind in by_kind)
    return [Topic(words.REMARKS[kind].name, words.REMARKS[kind].action, by_kind[kind]) for kind in kinds]
