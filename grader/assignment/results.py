"""`results.json`, as read back: what the class's outputs are made from, and what a regrade is compared with."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import DecodeError, Struct, json

from grader.errors import InputError

FILE = "results.json"


class Part(Struct, gc=False):
    id: str
    status: str
    score: float
    max_score: float
    mistake: str | None = None
    mistake_title: str = ""
    answer: str = ""
    overridden: bool = False


class Exercise(Struct, gc=False):
    id: str
    score: float
    max_score: float
    parts: list[Part]


class StudentResult(Struct, gc=False):
    id: str
    name: str
    score: float
    max_score: float
    exercises: list[Exercise]
    status: str
    late: bool | None
    penalty: float
    submission: str  # a digest of what was marked
    remarks: list[str]
    comment: str

    def parts(self) -> Iterator[tuple[str, Part]]:
        return ((f"{exercise.id}.{part.id}", part) for exercise in self.exercises for part in exercise.parts)


class _File(Struct):
    format: Literal[1]
    students: list[StudentResult]


class Change(NamedTuple):
    student: StudentResult
    before: float
    cause: str  # submission, override, lateness or exercise
    parts: list[str]


def read_results(path: Path) -> list[StudentResult]:
    try:
        return json.decode(path.read_bytes(), type=_File).students if path.exists() else []
    except DecodeError as error:
        raise InputError(f"{path}: is damaged, or from a later release ({error}). Move it away, or upgrade.") from None


def changes(earlier: list[StudentResult], now: list[StudentResult]) -> Iterator[Change]:
    by_id = {student.id: student for student in earlier}
    for student in now:
        if (before := by_id.get(student.id)) is None or before.score == student.score:
            continue
        old = dict(before.parts())
        moved = {item: part for item, part in student.parts() if part.score != (old[item].score if item in old else 0)}
        if before.submission != student.submission:
            cause = "submission"
        elif any(part.overridden or (item in old and old[item].overridden) for item, part in moved.items()):
            cause = "override"
        elif any(item in old and old[item].status == "ungraded" for item in moved):
            cause = "graded now"
        elif moved or before.max_score != student.max_score:
            cause = "exercise"
        else:
            cause = "lateness" if before.penalty != student.penalty else "override"
        parts = [f"{item} {old[item].score if item in old else 0:g} → {part.score:g}" for item, part in moved.items()]
        yield Change(student, before.score, cause, parts)
