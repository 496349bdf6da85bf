"""What each student handed in, in order, and whether it was late."""

import datetime
from collections.abc import Iterator
from typing import NamedTuple

from grader.assignment.assignment import Assignment
from grader.errors import InputError
from grader.gradebook.entries import IGNORE, Entry, Intake
from grader.intake.file_names import copy_number, series
from grader.intake.matching import Doubt, Match, Matcher
from grader.intake.roster import Roster, Student
from grader.submission.problems import FileProblem
from grader.times import read_time

_SAME_MOMENT_SECONDS = 60  # files copied together differ by less, in no meaningful order


class Attempt(NamedTuple):
    """An entry whose owner is known."""

    entry: Entry
    stamp: str  # sorts a student's attempts, where the LMS or a form tells their order
    time: datetime.datetime | None
    late: bool | None  # None where nothing tells


class Work(NamedTuple):
    student: Student
    attempts: list[Attempt]  # with rows that have since been replaced
    doubtful: list[Entry]  # unmatched, and perhaps this student's


class Unmatched(NamedTuple):
    path: str
    problem: FileProblem | None
    doubt: Doubt | None
    candidates: tuple[Student, ...]


def gather(assignment: Assignment, intake: Intake) -> tuple[list[Work], list[Unmatched]]:
    """Each student's work, in the roster's order, and what belongs to nobody. Notes on entries what the export says."""
    roster = assignment.roster
    matcher = Matcher(roster, assignment.settings.file_pattern)
    entries = [entry for entry in intake.entries if entry.assigned != IGNORE]
    owners = {entry.path: entry.assigned for entry in entries if entry.assigned and not entry.replaced_in}
    matches = [(entry, _match(matcher, entry, owners.get(entry.path, ""))) for entry in entries]
    if roster and roster.lms and roster.lms.export_tells_lateness:
        _note_lateness(roster, matches)
    works = {student.key: Work(student, [], []) for student in (roster.students if roster else ())}
    deadlines = _Deadlines(assignment, matcher)
    # Without a roster, a row that has been replaced does not make its student one of the class.
    for entry, match in sorted(matches, key=lambda pair: bool(pair[0].replaced_in)):
        if match.student and (match.student.key in works or not entry.replaced_in):
            work = works.setdefault(match.student.key, Work(match.student, [], []))
            work.attempts.append(_attempt(entry, match, deadlines))
    ownerless = [(entry, match) for entry, match in matches if not match.student and not entry.replaced_in]
    renamed = set(map(id, intake.renamed(entry for entry, _ in ownerless)))
    unmatched = []
    for entry, match in ownerless:
        if id(entry) not in renamed:
            unmatched.append(Unmatched(entry.path, entry.problem, match.doubt, match.candidates))
            for work in filter(None, (works.get(student.key) for student in match.candidates)):
                # A stray PDF or data file cannot replace work that is there.
                if entry.problem is not FileProblem.OTHER_SUFFIX or not work.attempts:
                    work.doubtful.append(entry)
    return list(works.values()) if roster else sorted(works.values(), key=lambda work: work.student.id), unmatched


def _match(matcher: Matcher, entry: Entry, earlier_owner: str) -> Match:
    """`earlier_owner` is whom the instructor gave another version of this path to."""
    match = matcher.of_row(entry.row.number, entry.row.name) if entry.row else matcher.of_file(entry.path)
    if not (number := entry.assigned or earlier_owner):
        return match
    student = matcher.of_number(number)
    if student is None and not entry.replaced_in:
        raise InputError(f"--assign: {entry.path}: the roster has no student {number}.")
    if entry.assigned or student is None:
        return match._replace(student=student)
    return match._replace(candidates=(*match.candidates, student))


def _note_lateness(roster: Roster, matches: list[tuple[Entry, Match]]) -> None:
    """The export speaks of each student's latest submission only. What was once on time stays so."""
    assert roster.lms is not None
    downloaded = [(entry, match.student) for entry, match in matches if match.student and match.lms is roster.lms]
    latest = {student: entry.batch for entry, student in sorted(downloaded, key=lambda pair: pair[0].batch)}
    for entry, student in downloaded:
        if entry.batch == latest[student] and entry.export_says_late is not False:
            entry.export_says_late = roster.lms.is_late(roster.export, student.row)


class _Deadlines:
    def __init__(self, assignment: Assignment, matcher: Matcher) -> None:
        self._due = read_time(assignment.settings.due)
        self._extended = {}
        for number, moment in assignment.settings.extensions.items():
            if (student := matcher.of_number(number)) is None:
                raise InputError(
                    f"{assignment.folder}/assignment.yaml: extensions: the roster has no student {number}."
                )
            self._extended[student.key] = read_time(moment)

    def is_late(self, student: Student, time: datetime.datetime | None, flag: bool | None) -> bool | None:
        extension = self._extended.get(student.key)
        if time and (deadline := extension or self._due):
            return time.replace(second=0) > deadline  # 23:59:30 meets a deadline of 23:59
        # A flag is against the class's deadline, and does not say by how much.
        return False if flag and extension else flag


def _attempt(entry: Entry, match: Match, deadlines: _Deadlines) -> Attempt:
    assert match.student is not None
    stamp, time, flag = "", None, None
    if name := match.download_name:
        stamp, time, flag = name.stamp, name.time, name.late
    elif entry.row and entry.row.time:
        stamp, time = entry.row.time, datetime.datetime.fromisoformat(entry.row.time)
    if entry.declared_late:
        flag = True
    elif entry.export_says_late is not None:
        flag = entry.export_says_late
    return Attempt(entry, stamp, time, deadlines.is_late(match.student, time, flag))


def latest_first(attempts: list[Attempt]) -> list[list[Attempt]]:
    """The attempts from the latest back. Those whose order nothing tells share a group."""
    # Stamps of one length are of one kind, and so can be compared.
    stamped = all(attempt.stamp for attempt in attempts) and len({len(attempt.stamp) for attempt in attempts}) == 1

    def order(attempt: Attempt) -> tuple[object, ...]:
        return (attempt.stamp, attempt.entry.batch) if stamped else (attempt.entry.batch, attempt.stamp)

    def are_simultaneous(later: Attempt, earlier: Attempt) -> bool:
        return order(later) == order(earlier) and later.entry.modified - earlier.entry.modified <= _SAME_MOMENT_SECONDS

    moments: list[list[Attempt]] = []
    for attempt in sorted(attempts, key=lambda attempt: (order(attempt), attempt.entry.modified), reverse=True):
        if moments and are_simultaneous(moments[-1][0], attempt):
            moments[-1].append(attempt)
        else:
            moments.append([attempt])
    return [group for moment in moments for group in _untied(moment)]


def _untied(moment: list[Attempt]) -> Iterator[list[Attempt]]:
    while moment:
        first = [one for one in moment if not any(_yields_to(one.entry, other.entry) for other in moment)]
        yield first
        moment = [one for one in moment if one not in first]


def _yields_to(one: Entry, other: Entry) -> bool:
    """The instructor's choice comes first; and `과제 (1)` comes before `과제`, but says nothing of `final`."""
    if bool(one.assigned) != bool(other.assigned):
        return not one.assigned
    if one.row:
        return False
    return copy_number(one.path) < copy_number(other.path) and series(one.path) == series(other.path)
