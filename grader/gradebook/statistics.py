"""What the class found hard, and which mistakes it made.

One definition serves everywhere: a score counts when the gradebook shows it. So a total counts once it is final, and
an exercise once all its parts are marked.
"""

import statistics
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from grader.gradebook.decide import GradeStatus
from grader.gradebook.standings import PartStanding, Standing
from grader.marking.record import Status

MIN_FOR_DISCRIMINATION = 5


class Totals(NamedTuple):
    students: int
    mean: float
    median: float
    deviation: float
    max_score: float
    histogram: list[int]  # by tenths of the maximum; full marks fall in the last


class ExerciseStatistics(NamedTuple):
    id: str
    students: int
    attempted: int
    share: float | None  # of the points that those students earned
    discrimination: float | None  # the correlation with the rest of the score, among those whose total is final


class MistakeCount(NamedTuple):
    title: str
    students: list[Standing]
    exercises: list[str]


def totals(students: list[Standing]) -> Totals | None:
    if not (final := [student for student in students if student.status is GradeStatus.GRADED]):
        return None
    scores, maximum = [student.score for student in final], final[0].max_score
    tenths = Counter(min(int(10 * score / maximum + 1e-9), 9) if maximum else 9 for score in scores)
    centre = statistics.fmean(scores), statistics.median(scores), float(np.std(scores))
    return Totals(len(final), *centre, maximum, [tenths[index] for index in range(10)])


def by_exercise(students: list[Standing]) -> list[ExerciseStatistics]:
    """The hardest first."""
    present = [student for student in students if student.status is not GradeStatus.MISSING]
    final = [student for student in present if student.status is GradeStatus.GRADED]
    scores = np.array([[exercise.score for exercise in student.exercises] for student in final])
    found = []
    for index, exercise in enumerate(students[0].exercises if present else ()):
        marked = [student.exercises[index] for student in present if student.exercises[index].is_marked]
        attempted = sum(any(part.status is not Status.MISSING for part in one.parts) for one in marked)
        share = share_earned([one.score for one in marked], exercise.max_score, attempted, len(present) - len(marked))
        found.append(ExerciseStatistics(exercise.id, len(marked), attempted, share, _discrimination(scores, index)))
    return sorted(found, key=lambda one: (one.share is None, one.share))


def share_earned(scores: list[float], max_score: float, attempted: int, waiting: int) -> float | None:
    """`attempted` counts the `scores` that are not of a blank, and `waiting` the students who have no score yet."""
    are_only_blanks_in = waiting and not attempted  # they alone would make it look like nought
    return statistics.fmean(scores) / max_score if scores and max_score and not are_only_blanks_in else None


def _discrimination(scores: np.ndarray, index: int) -> float | None:
    if len(scores) < MIN_FOR_DISCRIMINATION:
        return None
    own = scores[:, index]
    rest = scores.sum(axis=1) - own
    return float(np.corrcoef(own, rest)[0, 1]) if min(np.ptp(own), np.ptp(rest)) > 1e-9 else None


def mistakes(students: list[Standing], title_of: Callable[[str, PartStanding], str]) -> list[MistakeCount]:
    """By the title that `title_of` gives an exercise's part. A student who makes one mistake in five places counts once."""
    makers: dict[str, dict[str, Standing]] = {}
    places: dict[str, Counter[str]] = {}
    for student in students:
        for exercise in student.exercises:
            for part in exercise.parts:
                if part.mistake:
                    title = title_of(exercise.id, part)
                    makers.setdefault(title, {})[student.id] = student
                    places.setdefault(title, Counter())[exercise.id] += 1
    counts = [
        MistakeCount(title, list(found.values()), [name for name, _ in places[title].most_common()])
        for title, found in makers.items()
    ]
    return sorted(counts, key=lambda count: (-len(count.students), count.title))
