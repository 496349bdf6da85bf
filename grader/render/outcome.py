"""What `grader grade` tells the instructor when it ends."""

from collections.abc import Iterator

from grader.assignment.attempts import Unmatched
from grader.assignment.results import Change, StudentResult
from grader.render.wording import points

_LISTED = 30
_CAUSES = {
    "submission": "another submission counts",
    "override": "an override",
    "graded now": "it could be graded this time",
    "exercise": "the exercise or its points changed",
    "lateness": "the late penalty changed",
}


def _who(student: StudentResult) -> str:
    return f"{student.id} {student.name}".strip()


def _some(students: list[StudentResult]) -> str:
    return ", ".join(map(_who, students[:_LISTED])) + " … (see report.html)" * (len(students) > _LISTED)


def lines(students: list[StudentResult], unmatched: list[Unmatched], changes: list[Change]) -> Iterator[str]:
    graded, missing, held = ([s for s in students if s.status == status] for status in ("graded", "missing", "held"))
    mean = (
        f", mean {points(sum(s.score for s in graded) / len(graded))} of {points(graded[0].max_score)}"
        if graded
        else ""
    )
    yield f"{len(graded)} graded{mean}; {len(missing)} missing; {len(held)} held."
    if missing:
        yield f"Missing: {_some(missing)}"
    if late := [student for student in students if student.late]:
        yield f"Late: {_some(late)}"
    if untimed := sum(student.late is None for student in students):
        yield f"The download does not tell whether {untimed} submission(s) were late; none of them is penalised."
    if held:
        yield "Held, with no mark in the gradebook or the upload:"
        yield from (f"  {_who(student)}: {' / '.join(student.remarks)}" for student in held)
    if noted := [student for student in graded if student.remarks]:
        yield (
            "Graded, with something to look at"
            + f" ({_LISTED} of {len(noted)}; see report.html)" * (len(noted) > _LISTED)
            + ":"
        )
        yield from (f"  {_who(student)}: {' / '.join(student.remarks)}" for student in noted[:_LISTED])
    if unmatched:
        yield 'Unmatched; settle each with --assign "FILE=STUDENT" or --assign "FILE=ignore":'
        yield from (
            f"  {file.path}: {file.cause}" + f" ({', '.join(file.candidates)})" * bool(file.candidates)
            for file in unmatched
        )
    if changes:
        yield "Changed since the last run:"
    for student, before, cause, parts in changes:
        detail = f": {', '.join(parts[:4])}{' …' * (len(parts) > 4)}" if parts else ""
        yield f"  {_who(student)}: {points(before)} → {points(student.score)} ({_CAUSES[cause]}{detail})"
