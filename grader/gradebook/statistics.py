"""What the class found hard, and which mistakes it made."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from grader.gradebook.decide import GradeStatus
from grader.gradebook.standings import PartStanding, Standing
from grader.marking.record import Status

MIN_FOR_DISCRIMINATION = 5


class ExerciseStatistics(NamedTuple):
    share: float  # of the points that the class earned
    attempted: int
    discrimination: float | None  # the correlation with the rest of the score


class MistakeCount(NamedTuple):
    title: str
    students: int
    exercises: list[str]


def counts_in_statistics(student: Standing) -> bool:
    """A held student counts too, if something was attempted and nothing is ungraded."""
    if student.status is not GradeStatus.HELD:
        return student.status is GradeStatus.GRADED
    statuses = {part.status for _, part in student.parts()}
    return statuses != {Status.MISSING} and Status.UNGRADED not in statuses


def by_exercise(students: list[Standing]) -> list[ExerciseStatistics]:
    if not students:
        return []
    scores = np.array([[exercise.score for exercise in student.exercises] for student in students])
    found = []
    for index, exercise in enumerate(students[0].exercises):
        own = scores[:, index]
        rest = scores.sum(axis=1) - own
        varies = len(students) >= MIN_FOR_DISCRIMINATION and min(np.ptp(own), np.ptp(rest)) > 1e-9
        attempted = sum(
            any(part.status is not Status.MISSING for part in student.exercises[index].parts) for student in students
        )
        share = float(own.mean() / exercise.max_score) if exercise.max_score else 1.0
        found.append(ExerciseStatistics(share, attempted, float(np.corrcoef(own, rest)[0, 1]) if varies else None))
    return found


def mistakes(students: list[Standing], title_of: Callable[[str, PartStanding], str]) -> list[MistakeCount]:
    """By the title that `title_of` gives an exercise's part. A student who makes one mistake in five places counts once."""
    makers: dict[str, set[str]] = {}
    places: dict[str, Counter[str]] = {}
    for student in students:
        for exercise in student.exercises:
            for part in exercise.parts:
                if part.mistake:
                    title = title_of(exercise.id, part)
                    makers.setdefault(title, set()).add(student.id)
                    places.setdefault(title, Counter())[exercise.id] += 1
    counts = [
        MistakeCount(title, len(ids), [name for name, _ in places[title].most_common()])
        for title, ids in makers.items()
    ]
    return sorted(counts, key=lambda count: (-count.students, count.title))


def histogram(students: list[Standing]) -> list[int]:
    """Counts by tenths of the maximum; full marks fall in the last."""
    shares = (student.score / student.max_score if student.max_score else 1.0 for student in students)
    tenths = Counter(min(int(10 * share + 1e-9), 9) for share in shares)
    return [tenths[index] for index in range(10)]
