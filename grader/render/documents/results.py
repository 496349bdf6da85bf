"""`results.json`."""

import json
from collections.abc import Iterable
from typing import Any

import msgspec

from grader.gradebook.attempts import Unmatched
from grader.gradebook.decide import Grade
from grader.gradebook.holds import Hold
from grader.gradebook.standings import submission_digest
from grader.render.documents import feedback
from grader.render.messages import grades as words


def student_line(grade: Grade) -> bytes:
    """One student's entry. Workers write these, so that the main process only joins them."""
    of_the_grade = {
        "score": grade.score,
        "status": grade.status,
        "late": grade.late,
        "penalty": grade.penalty,
        "files": [attempt.entry.path for attempt in grade.used],
        "submission": submission_digest(grade),
        "holds": [*map(_hold_data, grade.holds)],
        "remarks": words.sentences(grade.holds, grade.remarks),
        "comment": grade.comment,
    }
    student = {"id": grade.student.id, "name": grade.student.name}
    return msgspec.json.encode(student | feedback.as_data(grade.result) | of_the_grade)


def _hold_data(hold: Hold) -> dict[str, Any]:
    return {name: value for name, value in hold._asdict().items() if value}


def unmatched_data(file: Unmatched) -> dict[str, Any]:
    candidates = [f"{student.id} {student.name}".strip() for student in file.candidates]
    return {"path": file.entry.path, "cause": words.why_unmatched(file), "candidates": candidates}


def results_file(title: str, student_lines: Iterable[bytes], unmatched: list[Unmatched]) -> bytes:
    head = {"format": 1, "title": title, "unmatched": [*map(unmatched_data, unmatched)]}
    opening = json.dumps(head, ensure_ascii=False).removesuffix("}").encode()
    return opening + b', "students": [\n' + b",\n".join(student_lines) + b"\n]}\n"
