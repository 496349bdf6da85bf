"""Pairs of students whose work is alike beyond chance. They are shown to the instructor, and change no mark."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from grader.gradebook.attempts import Work
from grader.gradebook.standings import Standing
from grader.marking.record import Status


class SharedNumber(NamedTuple):
    item: str
    typed: str
    own_key: float
    other_key: float


class Copy(NamedTuple):
    student: str  # their ids
    other: str
    matches: list[SharedNumber]  # wrong numbers that are the other's right ones; none where the files are the same


def same_files(works: Iterable[Work], students: Iterable[Standing]) -> Iterator[Copy]:
    """Each student whose files are an earlier one's, byte for byte. An untouched starter, or a group's file, is no copy."""
    first_with: dict[str, Work] = {}
    for work, standing in zip(works, students):
        has_work = any(part.status is not Status.MISSING for _, part in standing.parts())
        if has_work and any(attempt.entry.is_code for attempt in work.attempts):
            first = first_with.setdefault(standing.submission, work)
            if first is not work and first.student not in work.group:
                yield Copy(work.student.id, first.student.id, [])
