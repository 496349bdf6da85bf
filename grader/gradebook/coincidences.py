"""Wrong numbers that are another student's right ones, where chance is an unlikely cause.

A typed number lands within d of a given classmate's key with a chance of at most about 2d·f, where f is the highest
density of that part's keys. The chances of a pair's matches are multiplied, using at most two different numbers
from one data set, since its answers move together. The product is then multiplied by the ways to choose those
parts and by the pairs of students, and the pair is listed only if that leaves less than FALSE_ALARMS.
"""

import math
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

import numpy as np

from grader.assignment.assignment import Assignment
from grader.bank.exercise import Exercise
from grader.bank.kinds.number import NumberPart
from grader.bank.variant import Variant
from grader.errors import InputError
from grader.gradebook.copies import Copy, SharedNumber
from grader.gradebook.standings import Standing
from grader.marking.reading import UnreadableError
from grader.marking.record import Status
from grader.marking.scheme import MarkScheme, StopMarkingError
from grader.marking.typed_numbers import read_number

FALSE_ALARMS = 0.01  # expected in a class in which nobody copied
MIN_KEYS = 20  # to estimate a spread from; a small class is filled up with practice variants
_PER_DATA_SET = 2
_IQR_OF_A_NORMAL = 1.349


class Comparison:
    """Compares the number parts whose keys differ between students."""

    def __init__(self, assignment: Assignment) -> None:
        self._assignment = assignment
        self._parts: dict[str, tuple[Exercise, NumberPart]] = {
            exercise.item(part): (exercise, part)
            for exercise in assignment.exercises
            for part in exercise.parts
            if isinstance(part, NumberPart) and exercise.datasets and assignment.settings.variants == "per-student"
        }

    def is_answered(self, student: Standing) -> bool:
        return bool(self._parts) and any(part.answer for item, part in student.parts() if item in self._parts)

    def wrong_numbers(self, student: Standing) -> dict[str, str]:
        parts = student.parts() if self._parts else ()
        return {item: part.answer for item, part in parts if item in self._parts and part.status is Status.WRONG}

    def keys(self, scheme: MarkScheme) -> list[float]:
        """One student's right answers; NaN where the exercise fails."""
        tasks, keys = scheme.typed_tasks(), []
        for item in self._parts:
            try:
                key = tasks[item].key
                keys.append(key().answer if key else math.nan)
            except StopMarkingError:
                raise
            except InputError:
                keys.append(math.nan)
        return keys

    def coincidences(self, students: list[Standing], keys: list[list[float]]) -> Iterator[Copy]:
        """`keys` has each student's, in order."""
        columns = dict(zip(self._parts, np.array(keys).T.copy()))
        densities = dict(zip(self._parts, self._densities(keys)))
        for own, student in enumerate(students):
            wrong = self.wrong_numbers(student)
            fits = {}  # item -> for each classmate, whether the number is right for them
            chances: dict[str, dict[float, Any]] = {}  # data set -> own key -> the chance of each classmate's match
            for item, value in _readable(wrong).items():
                exercise, part = self._parts[item]
                gaps = np.abs(columns[item] - value)
                fits[item] = gaps <= part.margin(value)
                chance = np.minimum(2 * np.maximum(gaps, _half_of_last_digit(value)) * densities[item], 1)
                same_data = chances.setdefault(next(iter(exercise.datasets)), {})
                same_data[round(columns[item][own], 9)] = np.where(fits[item], chance, 1)
            for other in _unlikely(chances, len(students)) if chances else ():
                if other != own:
                    matches = [
                        SharedNumber(item, wrong[item], float(columns[item][own]), float(columns[item][other]))
                        for item in fits
                        if fits[item][other]
                    ]
                    yield Copy(student.id, students[other].id, matches)

    def _densities(self, keys: list[list[float]]) -> Any:
        """For each part, twice the peak of a normal with its keys' spread: keys may bunch up."""
        assignment = self._assignment
        spare = (Variant.practice(assignment.library, number) for number in range(MIN_KEYS - len(keys)))
        table = keys + [self.keys(assignment.scheme(variant, assignment.practice_cases)) for variant in spare]
        with np.errstate(all="ignore"):
            upper, lower = np.percentile(table, [75, 25], axis=0)
            return 2 / (np.sqrt(2 * np.pi) * (upper - lower) / _IQR_OF_A_NORMAL)


def _readable(typed: Mapping[str, str]) -> dict[str, float]:
    values = {}
    for item, text in typed.items():
        try:
            values[item] = read_number(text)
        except UnreadableError:
            continue
    return values


def _half_of_last_digit(value: float) -> float:
    exponent = min(int(Decimal(repr(value)).normalize().as_tuple().exponent), 0)
    return max(10.0**exponent / 2, 1e-9)


def _unlikely(chances: Mapping[str, Mapping[float, Any]], class_size: int) -> Any:
    """The classmates whose matches chance would explain too rarely."""
    smallest = np.concatenate([np.sort([*group.values()], axis=0)[:_PER_DATA_SET] for group in chances.values()])
    tried = sum(map(len, chances.values()))
    ways = np.array([math.comb(tried, count) for count in range(len(smallest) + 1)], dtype=float)
    expected = smallest.prod(axis=0) * ways[(smallest < 1).sum(axis=0)] * class_size * (class_size - 1)
    return np.flatnonzero(expected < FALSE_ALARMS)
