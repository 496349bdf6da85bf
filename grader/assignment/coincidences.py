"""Wrong numbers that are another student's right ones, where chance is an unlikely cause.

A typed number lands within d of a given classmate's key with a chance of at most about 2d·f, where f is the highest
density of that part's keys. The chances of a pair's matches are multiplied, using at most two different numbers
from one data set, since its answers move together. The product is then multiplied by the ways to choose those
parts and by the pairs of students, and the pair is listed only if that leaves less than FALSE_ALARMS.
"""

import math
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import NamedTuple

import numpy as np

from grader.assignment.assignment import Assignment
from grader.assignment.results import StudentResult
from grader.bank import solving
from grader.bank.schema import NumberPart
from grader.bank.variant import Variant
from grader.errors import InputError
from grader.marking.marker import StopMarkingError
from grader.marking.reading import UnreadableError, read_number

FALSE_ALARMS = 0.01  # expected in a class in which nobody copied
MIN_KEYS = 20  # to estimate a spread from; a small class is filled up with practice variants
_PER_DATA_SET = 2


class Coincidence(NamedTuple):
    student: StudentResult
    other: StudentResult
    matches: list[tuple[str, str, float, float]]  # item, what was typed, the student's own key, the other's key


def _number_parts(assignment: Assignment) -> dict[str, tuple[str, NumberPart]]:
    return {
        f"{exercise.id}.{part.id}": (exercise.id, part)
        for exercise in assignment.exercises
        for part in exercise.spec.parts
        if isinstance(part, NumberPart) and exercise.datasets
    }


def number_keys(assignment: Assignment, variant: Variant) -> list[float]:
    keys = []
    for name, part in _number_parts(assignment).values():
        try:
            keys.append(solving.number(variant, assignment.library.exercise(name), part))
        except StopMarkingError:
            raise
        except InputError:
            keys.append(math.nan)
    return keys


def wrong_numbers(assignment: Assignment, students: list[StudentResult]) -> dict[str, dict[str, str]]:
    if assignment.settings.variants != "per-student":
        return {}
    parts = _number_parts(assignment)
    wrong = (
        {s.id: {item: p.answer for item, p in s.parts() if p.status == "wrong" and item in parts} for s in students}
        if parts
        else {}
    )
    return {student: answers for student, answers in wrong.items() if answers}


def coincidences(
    assignment: Assignment,
    students: list[StudentResult],
    wrong: Mapping[str, Mapping[str, str]],
    keys: Mapping[str, list[float]],
) -> Iterator[Coincidence]:
    parts = _number_parts(assignment)
    column = {item: index for index, item in enumerate(parts)}
    spare = [number_keys(assignment, Variant.practice(assignment.library, n)) for n in range(MIN_KEYS - len(students))]
    table = np.array([keys[student.id] for student in students] + spare)
    # Twice a normal's peak, for keys that bunch up.
    with np.errstate(all="ignore"):
        density = 2 / (np.sqrt(2 * np.pi) * np.subtract(*np.percentile(table, [75, 25], axis=0)) / 1.349)
    table = np.asfortranarray(table[: len(students)])
    for own, student in enumerate(students):
        chances: dict[str, dict[float, np.ndarray]] = {}  # data set -> own key -> the chance for each classmate
        fits = {}
        for item, typed in wrong.get(student.id, {}).items():
            try:
                value = read_number(typed)
            except UnreadableError:
                continue
            name, part = parts[item]
            gaps = np.abs(table[:, column[item]] - value)
            fits[item] = gaps <= solving.tolerance(part, value)
            last_digit = 10.0 ** min(int(Decimal(repr(value)).normalize().as_tuple().exponent), 0)
            chance = np.minimum(2 * np.maximum(gaps, max(last_digit / 2, 1e-9)) * density[column[item]], 1)
            data = next(iter(assignment.library.exercise(name).datasets))
            chances.setdefault(data, {})[round(table[own, column[item]], 9)] = np.where(fits[item], chance, 1)
        if not chances:
            continue
        best = np.concatenate([np.sort([*group.values()], axis=0)[:_PER_DATA_SET] for group in chances.values()])
        tried = sum(map(len, chances.values()))
        ways = np.array([math.comb(tried, count) for count in range(len(best) + 1)], dtype=float)
        expected = best.prod(axis=0) * ways[(best < 1).sum(axis=0)] * len(students) * (len(students) - 1)
        for other in np.flatnonzero((expected < FALSE_ALARMS) & (np.arange(len(students)) != own)):
            matches = [
                (item, wrong[student.id][item], float(table[own, column[item]]), float(table[other, column[item]]))
                for item in fits
                if fits[item][other]
            ]
            yield Coincidence(student, students[other], matches)
