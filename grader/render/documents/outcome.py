"""What `grader grade` tells the instructor when it ends. Like lines are told once."""

from collections.abc import Iterator

from grader.gradebook import statistics
from grader.gradebook.attempts import Unmatched
from grader.gradebook.changes import Change, PartChange
from grader.gradebook.decide import GradeStatus
from grader.gradebook.standings import PartStanding, Standing
from grader.render.documents.overview import Topic, hold_topics, remark_topics
from grader.render.documents.results import unmatched_data
from grader.render.messages import outcome as words
from grader.render.messages.grades import GRADE_STATUS
from grader.render.numbers import points

_LISTED_STUDENTS = 30
_LISTED_SENTENCES = 8  # of one topic
_LISTED_PARTS = 4


def lines(students: list[Standing], unmatched: list[Unmatched], changes: list[Change]) -> Iterator[str]:
    graded, missing, held = ([student for student in students if student.status is status] for status in GradeStatus)
    totals = statistics.totals(students)
    mean = words.MEAN.format(mean=points(totals.mean), max_score=points(totals.max_score)) if totals else ""
    yield words.COUNTS.format(graded=len(graded), mean=mean, missing=len(missing), held=len(held))
    if missing:
        yield words.MISSING.format(students=_some(missing))
    if late := [student for student in students if student.late]:
        yield words.LATE.format(students=_some(late))
    if untimed := sum(student.late is None for student in students):
        yield words.UNTIMED.format(count=untimed)
    for heading, topics in ((words.HELD, hold_topics(held)), (words.NOTED, remark_topics(graded))):
        if topics:
            yield heading
            yield from (line for topic in topics for line in _topic_lines(topic))
    if unmatched:
        yield words.UNMATCHED
        yield from _unmatched_lines(unmatched)
    if changes:
        yield words.CHANGED
        alike: dict[str, list[Standing]] = {}
        for change in changes:
            alike.setdefault(change_text(change), []).append(change.after or change.before)
        yield from (f"  {', '.join(map(_who, found))}: {text}" for text, found in alike.items())


def _topic_lines(topic: Topic) -> Iterator[str]:
    yield "  " + ": ".join(filter(None, [words.TOPIC.format(name=topic.name, count=topic.students), topic.action]))
    for sentence, students in list(topic.sentences.items())[:_LISTED_SENTENCES]:
        yield f"    {_some(students)}: {sentence}"
    if len(topic.sentences) > _LISTED_SENTENCES:
        yield "    " + words.MORE_LINES.format(count=len(topic.sentences) - _LISTED_SENTENCES)


def _unmatched_lines(unmatched: list[Unmatched]) -> Iterator[str]:
    by_cause: dict[str, list[str]] = {}
    for file in map(unmatched_data, unmatched):
        candidates = f" ({', '.join(file['candidates'])})" if file["candidates"] else ""
        by_cause.setdefault(file["cause"], []).append(file["path"] + candidates)
    return (f"  {', '.join(paths)}: {cause}" for cause, paths in by_cause.items())


def _who(student: Standing) -> str:
    return f"{student.id} {student.name}".strip()


def _some(students: list[Standing]) -> str:
    more = words.MORE.format(count=len(students) - _LISTED_STUDENTS) if len(students) > _LISTED_STUDENTS else ""
    return ", ".join(map(_who, students[:_LISTED_STUDENTS])) + more


def change_text(change: Change) -> str:
    before, after = change.before, change.after
    with_maximum = after is not None and before.max_score != after.max_score
    cause = "; ".join(words.CAUSES[cause] for cause in change.causes)
    if change.parts:
        more = " …" if len(change.parts) > _LISTED_PARTS else ""
        cause += f": {', '.join(map(_part_change, change.parts[:_LISTED_PARTS]))}{more}"
    return f"{_grade(before, with_maximum)} → {_grade(after, with_maximum)} ({cause})"


def _grade(student: Standing | None, with_maximum: bool) -> str:
    if student and student.status is not GradeStatus.GRADED:
        return GRADE_STATUS[student.status]
    return _score(student, with_maximum)


def _part_change(change: PartChange) -> str:
    item, before, after = change
    with_maximum = not before or not after or before.max_score != after.max_score
    return f"{item} {_score(before, with_maximum)} → {_score(after, with_maximum)}"


def _score(scored: Standing | PartStanding | None, with_maximum: bool) -> str:
    if scored is None:
        return words.NONE
    if isinstance(scored, PartStanding) and scored.is_pending:
        return words.PENDING
    return f"{points(scored.score)}/{points(scored.max_score)}" if with_maximum else points(scored.score)
