"""When an attempt came, and whether that was late."""

import datetime
import math
from typing import NamedTuple

from grader.assignment.assignment import Assignment
from grader.assignment.settings import WHENEVER
from grader.errors import InputError
from grader.gradebook.entries import Entry, ExportNote
from grader.gradebook.holds import HoldKind
from grader.intake.matching import Match, Matcher
from grader.intake.roster import Student
from grader.lms.platform import Handing
from grader.messages import table as table_words
from grader.text import fold
from grader.times import read_time


class Timing(NamedTuple):
    stamp: str
    time: datetime.datetime | None
    late: bool | None
    doubt: HoldKind | None
    days: int = 1  # by which it is late, if it is


class Lateness:
    def __init__(
        self, assignment: Assignment, matcher: Matcher, matches: list[tuple[Entry, Match]], new_batch: int | None
    ) -> None:
        """`new_batch` is the one that this command has brought, if any."""
        settings = assignment.settings
        self._due, self._has_penalty = read_time(settings.due), bool(settings.penalty.rate)
        self._is_daily = self._has_penalty and settings.penalty.is_daily
        self._section_due = {fold(name): read_time(section.due) for name, section in settings.sections.items()}
        self._first_due = min(filter(None, [self._due, *self._section_due.values()]), default=None)
        self._extended = {}
        for number, moment in settings.extensions.items():
            if (student := matcher.of_number(number)) is None:
                raise InputError(
                    table_words.NO_SUCH_EXTENSION.format(path=f"{assignment.folder}/assignment.yaml", number=number)
                )
            self._extended[student.key] = datetime.datetime.max if moment == WHENEVER else read_time(moment)
        self._export_doubts: dict[int, HoldKind | None] = {}
        downloaded: dict[Student, list[Entry]] = {}
        exports = assignment.roster.exports if assignment.roster else {}
        for entry, match in matches:
            export = exports.get(match.student.listed_in) if match.student else None
            if match.student and export and export.lms and export.lms.export_tells_lateness and match.lms is export.lms:
                downloaded.setdefault(match.student, []).append(entry)
        for student, entries in downloaded.items():
            table, lms = exports[student.listed_in]
            assert lms is not None
            self._take_note(entries, lms.handing(table, student.row), new_batch)

    def _take_note(self, entries: list[Entry], handing: Handing, new_batch: int | None) -> None:
        """The export speaks of a student's latest submission only, and may be older or newer than the download."""
        latest = max(entry.batch for entry in entries)
        known_times = [
            entry.export.time for entry in entries if entry.batch < latest and entry.export and entry.export.time
        ]
        is_stale = handing.time is not None and any(handing.time <= time for time in known_times)
        for entry in (entry for entry in entries if entry.batch == latest):
            if is_stale and entry.export is None:
                doubt = HoldKind.STALE_EXPORT if self._has_penalty else None
            else:
                doubt = _note(entry, handing, is_fresh=entry.seen_in == new_batch)
            self._export_doubts[id(entry)] = HoldKind.DRAFT if handing.is_draft and not doubt else doubt

    def of(self, entry: Entry, match: Match, student: Student) -> Timing:
        stamp, time, flag = "", None, None
        if name := match.download_name:
            stamp, time, flag = name.stamp, name.time, name.late
        elif entry.row and entry.row.time:
            stamp, time = entry.row.time, datetime.datetime.fromisoformat(entry.row.time)
        if entry.declared_late:
            flag = True
        elif entry.export and entry.export.late is not None:
            flag = entry.export.late
        doubt = None if entry.assigned else self._export_doubts.get(id(entry))
        own_due = self._extended.get(student.key) or self._section_due.get(fold(student.section))
        deadline, noted = own_due or self._due, entry.export.time if entry.export else None
        if time and deadline:
            return Timing(stamp, time, _is_after(time, deadline), doubt, _days(time, deadline))
        # A flag may be against the class's first deadline, and does not say by how much.
        may_be_excused = own_due and (student.key in self._extended or own_due != self._first_due)
        if own_due and noted and (flag if student.key in self._extended else not entry.declared_late):
            return Timing(stamp, time, _is_after(noted, own_due), doubt, _days(noted, own_due))
        if flag and own_due and may_be_excused and (student.key in self._extended or not entry.declared_late):
            if self._has_penalty and _is_after(entry.received or datetime.datetime.now(), own_due):
                doubt = doubt or HoldKind.UNCLEAR_EXTENSION
            return Timing(stamp, time, False, doubt)
        if flag and deadline and noted:
            return Timing(stamp, time, True, doubt, _days(noted, deadline))
        came_within_a_day = deadline and entry.received and _days(entry.received, deadline) == 1
        if flag and self._is_daily and not came_within_a_day:
            doubt = doubt or HoldKind.UNCLEAR_DAYS
        return Timing(stamp, time, flag, doubt)


def _days(time: datetime.datetime, deadline: datetime.datetime) -> int:
    """A day that has begun counts whole."""
    return max(1, math.ceil((time.replace(second=0, microsecond=0) - deadline) / datetime.timedelta(days=1)))


def _is_after(time: datetime.datetime, deadline: datetime.datetime) -> bool:
    return time.replace(second=0, microsecond=0) > deadline  # 23:59:30 meets a deadline of 23:59


def _note(entry: Entry, handing: Handing, is_fresh: bool) -> HoldKind | None:
    """Record what the export says, if it speaks of this entry. `is_fresh`: this command's download has the entry too."""
    known = entry.export
    if known and _is_old_news(handing, known):
        return None
    if known and _is_a_later_submission(handing, known):
        if entry.saved_again > entry.modified:  # the same file was handed in again; what was on time stays so
            known.repeated_at, entry.modified = handing.time, entry.saved_again
            known.time = known.time or datetime.datetime.min
            return None
        if not is_fresh:
            return HoldKind.STALE_DOWNLOAD
    if handing.late is not None or known is None:
        entry.export = ExportNote(handing.late, handing.time or (known.time if known else None))
    return None


def _is_old_news(handing: Handing, known: ExportNote) -> bool:
    """Whether the export speaks of an earlier submission, or of a repeat that has been noted."""
    if handing.time is None or known.time is None or handing.time == known.time:
        return False
    return handing.time < known.time or handing.time == known.repeated_at


def _is_a_later_submission(handing: Handing, known: ExportNote) -> bool:
    if handing.time is None:
        return False
    if known.time is None:  # noted without a time, so only a turn to late tells of another submission
        return known.late is False and bool(handing.late)
    return handing.time > known.time
