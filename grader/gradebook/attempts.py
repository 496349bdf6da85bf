"""What each student handed in, and in what order."""

import datetime
from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from grader.assignment.assignment import Assignment
from grader.errors import InputError
from grader.gradebook.entries import IGNORE, Entry
from grader.gradebook.holds import HOLDS_OF_LATENESS, HoldKind
from grader.gradebook.intake import Intake
from grader.gradebook.lateness import Lateness
from grader.gradebook.paper import as_confirmed, match_pages
from grader.gradebook.rulings import DaysLate, Owner, Rulings
from grader.intake.file_names import copy_number, series
from grader.intake.matching import Doubt, Match, Matcher
from grader.intake.roster import Student
from grader.messages import grading as grading_words
from grader.submission.problems import FileProblem

_SAME_MOMENT_SECONDS = 60  # files copied together differ by less, in no meaningful order


class Attempt(NamedTuple):
    """An entry whose owner is known."""

    entry: Entry
    stamp: str  # sorts a student's attempts, where the LMS or a form tells their order
    time: datetime.datetime | None
    late: bool | None  # None where nothing tells
    doubt: HoldKind | None = None  # holds the student if this attempt counts
    days: int = 1  # by which it is late, if it is

    @property
    def days_late(self) -> int:
        return self.days if self.late else 0


class Work(NamedTuple):
    student: Student
    attempts: list[Attempt]  # with rows that have since been replaced
    doubtful: list[Entry]  # unmatched, and perhaps this student's
    group: list[Student]  # everyone who handed in together with them, and they themselves; or empty


class Unmatched(NamedTuple):
    entry: Entry
    doubt: Doubt | None
    candidates: tuple[Student, ...]


def gather(
    assignment: Assignment, intake: Intake, rulings: Rulings, has_source: bool
) -> tuple[list[Work], list[Unmatched]]:
    """Each student's work, in the roster's order, and what belongs to nobody. Notes on entries what the export says."""
    roster = assignment.roster
    matcher = Matcher(roster, assignment.settings.file_pattern)
    as_ruled = [as_confirmed(_as_ruled(entry, rulings, matcher), rulings) for entry in intake.entries]
    entries = [entry for entry in as_ruled if entry.assigned != IGNORE]
    owners = {entry.path: entry.assigned for entry in entries if entry.assigned and not entry.replaced_in}
    matches = [(entry, _match(matcher, entry, owners.get(entry.path, ""))) for entry in entries if not entry.scan]
    matches += match_pages([entry for entry in entries if entry.scan], matcher)
    lateness = Lateness(assignment, matcher, matches, intake.batches if has_source else None)
    for entry, ruled in zip(intake.entries, as_ruled):
        entry.export = ruled.export
    owner_of = {entry.path: match.student for entry, match in matches}
    works = {student.key: Work(student, [], [], []) for student in (roster.students if roster else ())}
    # Without a roster, a row that has been replaced does not make its student one of the class.
    for entry, match in sorted(matches, key=lambda pair: bool(pair[0].replaced_in)):
        for student in match.group or filter(None, [match.student]):
            if student.key in works or not entry.replaced_in:
                work = works.setdefault(student.key, Work(student, [], [], []))
                attempt = Attempt(entry, *lateness.of(entry, match, student))
                if not entry.assigned and (new_owner := owner_of.get(entry.renamed_to)) and new_owner != match.student:
                    attempt = attempt._replace(doubt=HoldKind.RENAMED_FILE)
                work.attempts.append(_with_ruled_lateness(attempt, student, rulings))
                work.group[:] = match.group or work.group
    ownerless = [(entry, match) for entry, match in matches if not match.student and not entry.replaced_in]
    renamed = set(map(id, intake.renamed(entry for entry, _ in ownerless)))
    unmatched = []
    for entry, match in ownerless:
        if id(entry) not in renamed:
            unmatched.append(Unmatched(entry, match.doubt, match.candidates))
            for work in filter(None, (works.get(student.key) for student in dict.fromkeys(match.candidates))):
                # A stray PDF or data file cannot replace work that is there.
                if entry.problem is not FileProblem.OTHER_SUFFIX or not work.attempts:
                    work.doubtful.append(entry)
    return list(works.values()) if roster else sorted(works.values(), key=lambda work: work.student.id), unmatched


def _as_ruled(entry: Entry, rulings: Rulings, matcher: Matcher) -> Entry:
    """A copy, if the desk has given it an owner: the records keep only what `--assign` said, so that it can be undone."""
    ruling = rulings.on(Owner, entry.key) if rulings.has(Owner) else None
    if (
        not ruling
        or ruling.over != entry.assigned
        or not (ruling.student == IGNORE or matcher.of_number(ruling.student))
    ):
        return entry
    return msgspec.structs.replace(entry, assigned=ruling.student)


def _with_ruled_lateness(attempt: Attempt, student: Student, rulings: Rulings) -> Attempt:
    ruling = rulings.on(DaysLate, (attempt.entry.key, student.key)) if rulings.has(DaysLate) else None
    if ruling is None:
        return attempt
    doubt = None if attempt.doubt in HOLDS_OF_LATENESS else attempt.doubt
    return attempt._replace(late=ruling.days > 0, days=ruling.days, doubt=doubt)


def _match(matcher: Matcher, entry: Entry, earlier_owner: str) -> Match:
    """`earlier_owner` is whom the instructor gave another version of this path to."""
    match = matcher.of_row(entry.row.number, entry.row.name) if entry.row else matcher.of_file(entry.path)
    if not (number := entry.assigned or earlier_owner):
        return match
    student = matcher.of_number(number)
    if student is None and not entry.replaced_in:
        raise InputError(grading_words.NO_SUCH_OWNER.format(path=entry.path, number=number))
    if entry.assigned or student is None:
        return match if student in match.group else match._replace(student=student, group=())
    return match._replace(candidates=(*match.candidates, student))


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
