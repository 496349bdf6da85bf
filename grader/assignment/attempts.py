"""What each student handed in, in order, and whether it was late."""

import datetime
import re
from collections.abc import Iterator
from typing import NamedTuple

from grader.assignment.assignment import Assignment
from grader.assignment.matching import Match, Matcher, copy_number, series
from grader.assignment.roster import MOODLE_STATUS, Roster, Student
from grader.assignment.settings import read_time
from grader.assignment.store import IGNORE, Entry, Store
from grader.errors import InputError
from grader.submission.cells import NOT_CODE

_SAME_MOMENT_SECONDS = 60  # files copied together differ by less, in no meaningful order


class Attempt(NamedTuple):
    entry: Entry
    stamp: str
    time: datetime.datetime | None
    late: bool | None  # None where nothing tells


class Work(NamedTuple):
    student: Student
    attempts: list[Attempt]
    doubtful: list[str]  # unmatched files that may be this student's


class Unmatched(NamedTuple):
    path: str
    cause: str
    candidates: list[str]


def gather(assignment: Assignment, store: Store) -> tuple[list[Work], list[Unmatched]]:
    roster = assignment.roster
    matcher = Matcher(roster, assignment.settings.file_pattern)
    entries = [entry for entry in store.index.entries if entry.assigned != IGNORE]
    owners = {entry.path: entry.assigned for entry in entries if entry.assigned}
    matches = [(entry, _match(matcher, entry, owners.get(entry.path, ""))) for entry in entries]
    if roster and roster.lms == "moodle":
        _note_moodle_lateness(roster, matches)
    works = {student.key: Work(student, [], []) for student in (roster.students if roster else ())}
    deadlines = _Deadlines(assignment, matcher)
    for entry, match in matches:
        if match.student:
            work = works.setdefault(match.student.key, Work(match.student, [], []))
            work.attempts.append(Attempt(entry, match.stamp, match.time, deadlines.is_late(match, entry)))
    unmatched = []
    for entry, match in matches:
        if match.student or store.is_renamed(entry):
            continue
        cause = " ".join(filter(None, [entry.problem, match.cause]))
        unmatched.append(Unmatched(entry.path, cause, [f"{s.id} {s.name}".strip() for s in match.candidates]))
        for student in match.candidates:
            # A stray PDF or data file cannot replace work that is there.
            if (theirs := works.get(student.key)) and (entry.problem != NOT_CODE or not theirs.attempts):
                theirs.doubtful.append(entry.path)
    return list(works.values()) if roster else sorted(works.values(), key=lambda work: work.student.id), unmatched


def _match(matcher: Matcher, entry: Entry, earlier_owner: str) -> Match:
    """`earlier_owner` is whom the instructor gave another version of this path to."""
    match = matcher.of_row(entry.row.number, entry.row.name) if entry.row else matcher.of_file(entry.path)
    if entry.row and entry.row.time:
        match = match._replace(stamp=entry.row.time, time=datetime.datetime.fromisoformat(entry.row.time))
    if not (number := entry.assigned or earlier_owner):
        return match
    if (student := matcher.of_row(number, "").student) is None:
        raise InputError(f"--assign: {entry.path}: the roster has no student {number}.")
    return (
        match._replace(student=student) if entry.assigned else match._replace(candidates=(*match.candidates, student))
    )


def _note_moodle_lateness(roster: Roster, matches: list[tuple[Entry, Match]]) -> None:
    """The worksheet speaks of each student's latest submission only. What was once on time stays so."""
    theirs = [(entry, match.student) for entry, match in matches if match.student and match.lms == "moodle"]
    latest = {student: entry.run for entry, student in sorted(theirs, key=lambda pair: pair[0].run)}
    for entry, student in theirs:
        if entry.run == latest[student] and entry.late is not False:
            entry.late = _moodle_says_late(roster, student)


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
        late = entry.declared_late or (match.late if entry.late is None else entry.late)
        # The LMS's flag is against the class's deadline, and does not say by how much.
        return False if late and extension else late


def latest_first(attempts: list[Attempt]) -> list[list[Attempt]]:
    """The attempts from the latest back. Those whose order nothing tells share a group."""
    stamped = all(attempt.stamp for attempt in attempts) and len({len(attempt.stamp) for attempt in attempts}) == 1

    def order(attempt: Attempt) -> tuple[object, ...]:
        return (attempt.stamp, attempt.entry.run) if stamped else (attempt.entry.run, attempt.stamp)

    moments: list[list[Attempt]] = []
    for attempt in sorted(attempts, key=lambda attempt: (order(attempt), attempt.entry.modified), reverse=True):
        first = moments[-1][0] if moments else attempt
        close = order(first) == order(attempt) and first.entry.modified - attempt.entry.modified <= _SAME_MOMENT_SECONDS
        if moments and close:
            moments[-1].append(attempt)
        else:
            moments.append([attempt])
    return [group for moment in moments for group in _untied(moment)]


def _untied(moment: list[Attempt]) -> Iterator[list[Attempt]]:
    """The instructor's choice comes first; and `과제 (1)` comes before `과제`, but says nothing of `final`."""

    def yields_to(one: Entry, other: Entry) -> bool:
        if bool(one.assigned) != bool(other.assigned):
            return not one.assigned
        return (
            not one.row and copy_number(one.path) < copy_number(other.path) and series(one.path) == series(other.path)
        )

    while moment:
        top = [one for one in moment if not any(yields_to(one.entry, other.entry) for other in moment)]
        yield top
        moment = [one for one in moment if one not in top]
