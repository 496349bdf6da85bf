"""What the class found hard, and which mistakes it made."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from grader.assignment.results import StudentResult

MIN_FOR_DISCRIMINATION = 5


class ItemStatistics(NamedTuple):
    share: float  # of the points that the class earned
    attempted: int
    discrimination: float | None  # the correlation with the rest of the score


class MistakeCount(NamedTuple):
    title: str
    students: int
    exercises: list[str]


def items(students: list[StudentResult]) -> list[ItemStatistics]:
    if not students:
        return []
    scores = np.array([[exercise.score for exercise in student.exercises] for student in students])
    totals, found = scores.sum(axis=1), []
    for index, exercise in enumerate(students[0].exercises):
        own = scores[:, index]
        varies = len(students) >= MIN_FOR_DISCRIMINATION and min(np.ptp(own), np.ptp(totals - own)) > 1e-9
        attempted = sum(
            any(part.status != "missing" for part in student.exercises[index].parts) for student in students
        )
        share = float(own.mean() / exercise.max_score) if exercise.max_score else 1.0
        found.append(ItemStatistics(share, attempted, float(np.corrcoef(own, totals - own)[0, 1]) if varies else None))
    return found


def mistakes(students: list[StudentResult]) -> list[MistakeCount]:
    """A student who makes one mistake in five places counts once."""
    makers: dict[str, set[str]] = {}
    places: dict[str, Counter[str]] = {}
    for student in students:
        for exercise in student.exercises:
            for part in exercise.parts:
                if part.mistake:
                    title = part.mistake_title or f"{exercise.id}의 오답 보기({part.mistake})"
                    makers.setdefault(title, set()).add(student.id)
                    places.setdefault(title, Counter())[exercise.id] += 1
    counts = [
        MistakeCount(title, len(ids), [name for name, _ in places[title].most_common()])
        for title, ids in makers.items()
    ]
    return sorted(counts, key=lambda count: (-count.students, count.title))


def histogram(students: list[StudentResult]) -> list[int]:
    """Counts by tenths of the maximum; full marks fall in the last."""
    tenths = Counter(min(int(10 * s.score / s.max_score + 1e-9), 9) if s.max_score else 9 for s in students)
    return [tenths[index] for index in range(10)]
