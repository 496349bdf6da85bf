"""What `grader grade` tells the instructor when it ends."""

from collections.abc import Iterator

from grader.gradebook.attempts import Unmatched
from grader.gradebook.changes import Cause, Change, PartChange
from grader.gradebook.decide import GradeStatus
from grader.gradebook.standings import PartStanding, Standing
from grader.render.documents.results import unmatched_data
from grader.render.messages.grades import actions, in_one_line
from grader.render.numbers import points

_LISTED_STUDENTS = 30
_LISTED_PARTS = 4
_CAUSES = {
    Cause.SUBMISSION: "another submission counts",
    Cause.OVERRIDE: "an override",
    Cause.GRADED_NOW: "it could be graded this time",
    Cause.UNGRADED_NOW: "it could not be graded this time",
    Cause.EXERCISE: "the exercise or its points changed",
    Cause.ENVIRONMENT: "Python, its libraries, the limits or the exercise changed",
    Cause.LATENESS: "the late penalty changed",
    Cause.HELD: "see the hold above",
    Cause.RELEASED: "the hold is settled",
    Cause.LEFT: "no longer in the class",
}


def lines(students: list[Standing], unmatched: list[Unmatched], changes: list[Change]) -> Iterator[str]:
    graded, missing, held = ([student for student in students if student.status is status] for status in GradeStatus)
    yield f"{len(graded)} graded{_mean(graded)}; {len(missing)} missing; {len(held)} held."
    if missing:
        yield f"Missing: {_some(missing)}"
    if late := [student for student in students if student.late]:
        yield f"Late: {_some(late)}"
    if untimed := sum(student.late is None for student in students):
        yield f"The download does not tell whether {untimed} submission(s) were late; none of them is penalised."
    if held:
        yield "Held, with no mark in the gradebook or the upload:"
        yield from (f"  {_who(student)}: {in_one_line(student)}" for student in held)
        yield "To settle these:"
        yield from (f"  {action}" for action in actions(held))
    if noted := [student for student in graded if student.remarks]:
        some = f" ({_LISTED_STUDENTS} of {len(noted)}; see report.html)" if len(noted) > _LISTED_STUDENTS else ""
        yield f"Graded, with something to look at{some}:"
        yield from (f"  {_who(student)}: {in_one_line(student)}" for student in noted[:_LISTED_STUDENTS])
    if unmatched:
        yield 'Unmatched; settle each with --assign "FILE=STUDENT" or --assign "FILE=ignore":'
        for file in map(unmatched_data, unmatched):
            candidates = f" ({', '.join(file['candidates'])})" if file["candidates"] else ""
            yield f"  {file['path']}: {file['cause']}{candidates}"
    if changes:
        yield "Changed since the last run:"
        yield from map(_change, changes)


def _who(student: Standing) -> str:
    return f"{student.id} {student.name}".strip()


def _some(students: list[Standing]) -> str:
    names = ", ".join(map(_who, students[:_LISTED_STUDENTS]))
    return f"{names} … (see report.html)" if len(students) > _LISTED_STUDENTS else names


def _mean(graded: list[Standing]) -> str:
    if not graded:
        return ""
    return f", mean {points(sum(student.score for student in graded) / len(graded))} of {points(graded[0].max_score)}"


def _change(change: Change) -> str:
    before, after = change.before, change.after
    with_maximum = after is not None and before.max_score != after.max_score
    cause = "; ".join(_CAUSES[cause] for cause in change.causes)
    if change.parts:
        more = " …" if len(change.parts) > _LISTED_PARTS else ""
        cause += f": {', '.join(map(_part_change, change.parts[:_LISTED_PARTS]))}{more}"
    return f"  {_who(after or before)}: {_grade(before, with_maximum)} → {_grade(after, with_maximum)} ({cause})"


def _grade(student: Standing | None, with_maximum: bool) -> str:
    if student and student.status is not GradeStatus.GRADED:
        return student.status.value
    return _score(student, with_maximum)


def _part_change(change: PartChange) -> str:
    item, before, after = change
    with_maximum = not before or not after or before.max_score != after.max_score
    return f"{item} {_score(before, with_maximum)} → {_score(after, with_maximum)}"


def _score(scored: Standing | PartStanding | None, with_maximum: bool) -> str:
    if scored is None:
        return "none"
    return f"{points(scored.score)}/{points(scored.max_score)}" if with_maximum else points(scored.score)
