"""What each student handed in, in order, and whether it was late."""

import datetime
import re
from typing import NamedTuple

from grader.assignment.assignment import Assignment
from grader.assignment.matching import Match, Matcher, copy_number
from grader.assignment.roster import MOODLE_STATUS, Roster, Student
from grader.assignment.settings import read_time
from grader.assignment.sources import NOT_CODE
from grader.assignment.store import IGNORE, Entry, Store
from grader.errors import InputError

_SAME_MOMENT_SECONDS = 60  # files copied together differ by less, in no meaningful order


class Attempt(NamedTuple):
    entry: Entry
    stamp: str
    late: bool | None  # None where nothing tells


class Work(NamedTuple):
    student: Student
    attempts: list[Attempt]
    doubtful: list[str]  # unmatched files that may be this student's


class Unmatched(NamedTuple):
    path: str
    cause: str
    candidates: list[str]


def gather(assignment: Assignment, store: Store, declared_late: bool) -> tuple[list[Work], list[Unmatched]]:
    roster = assignment.roster
    matcher = Matcher(roster, assignment.settings.file_pattern)
    works = {student.key: Work(student, [], []) for student in (roster.students if roster else ())}
    deadlines = _Deadlines(assignment, matcher)
    fresh = set(map(id, store.seen))
    lost: list[tuple[Entry, Match]] = []
    for entry in store.index.entries:
        if entry.assigned == IGNORE:
            continue
        match = matcher.of_row(entry.row.number, entry.row.name) if entry.row else matcher.of_file(entry.path)
        if entry.row and entry.row.time:
            match = match._replace(stamp=entry.row.time, time=datetime.datetime.fromisoformat(entry.row.time))
        if entry.assigned:
            match = match._replace(student=matcher.of_row(entry.assigned, "").student)
            if match.student is None:
                raise InputError(f"--assign: {entry.path}: the roster has no student {entry.assigned}.")
        if declared_late and entry.run == store.index.runs and id(entry) in fresh:
            entry.late = True
        if match.student is None:
            lost += [] if id(entry) not in fresh and store.is_superseded(entry) else [(entry, match)]
            continue
        if id(entry) in fresh and entry.late is None and match.lms == "moodle" and roster and roster.lms == "moodle":
            entry.late = _moodle_says_late(roster, match.student)
        work = works.setdefault(match.student.key, Work(match.student, [], []))
        work.attempts.append(Attempt(entry, match.stamp, deadlines.is_late(match, entry)))
    for entry, match in lost:
        for student in match.candidates:
            # A stray PDF or data file cannot replace work that is there.
            if (theirs := works.get(student.key)) and (entry.problem != NOT_CODE or not theirs.attempts):
                theirs.doubtful.append(entry.path)
    unmatched = [
        Unmatched(
            entry.path,
            " ".join(filter(None, [entry.problem, match.cause])),
            [f"{s.id} {s.name}".strip() for s in match.candidates],
        )
        for entry, match in lost
    ]
    return list(works.values()) if roster else sorted(works.values(), key=lambda work: work.student.id), unmatched


def _moodle_says_late(roster: Roster, student: Student) -> bool | None:
    column = roster.sheet.column(MOODLE_STATUS)
    status = "" if column is None else roster.table.rows[student.row - 1][column].lower()
    if re.search(r"\blate\b|늦|지각|지연", status):
        return True
    return False if status.startswith("submitted") else None  # another language's word for late may be unknown to us


class _Deadlines:
    def __init__(self, assignment: Assignment, matcher: Matcher) -> None:
        self._due = read_time(assignment.settings.due)
        self._extended = {}
        for number, moment in assignment.settings.extensions.items():
            if (student := matcher.of_row(number, "").student) is None:
                raise InputError(
                    f"{assignment.folder}/assignment.yaml: extensions: the roster has no student {number}."
                )
            self._extended[student.key] = read_time(moment)

    def is_late(self, match: Match, entry: Entry) -> bool | None:
        assert match.student is not None
        extension = self._extended.get(match.student.key)
        if match.time and (deadline := extension or self._due):
            return match.time.replace(second=0) > deadline  # 23:59:30 meets a deadline of 23:59
        late = match.late if entry.late is None else entry.late
        # The LMS's flag is against the class's deadline, and does not say by how much.
        return False if late and extension else late


def latest_first(attempts: list[Attempt]) -> list[list[Attempt]]:
    """The attempts from the latest back. Those whose order nothing tells share a group."""
    stamped = all(attempt.stamp for attempt in attempts) and len({len(attempt.stamp) for attempt in attempts}) == 1

    def order(attempt: Attempt) -> tuple[object, ...]:
        entry = attempt.entry
        when = (attempt.stamp, entry.run) if stamped else (entry.run, attempt.stamp)
        return *when, bool(entry.assigned), 0 if entry.row else copy_number(entry.path)

    groups: list[list[Attempt]] = []
    for attempt in sorted(attempts, key=lambda attempt: (order(attempt), attempt.entry.modified), reverse=True):
        first = groups[-1][0] if groups else None
        if (
            first
            and order(first) == order(attempt)
            and first.entry.modified - attempt.entry.modified <= _SAME_MOMENT_SECONDS
        ):
            groups[-1].append(attempt)
        else:
            groups.append([attempt])
    return groups
