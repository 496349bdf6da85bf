"""When an attempt came, and whether that was late."""

import datetime
from typing import NamedTuple

from grader.assignment.assignment import Assignment
from grader.assignment.settings import WHENEVER
from grader.errors import InputError
from grader.gradebook.entries import Entry, ExportNote
from grader.gradebook.holds import HoldKind
from grader.intake.matching import Match, Matcher
from grader.intake.roster import Student
from grader.lms.platform import Handing
from grader.times import read_time


class Timing(NamedTuple):
    stamp: str
    time: datetime.datetime | None
    late: bool | None
    doubt: HoldKind | None


class Lateness:
    def __init__(
        self, assignment: Assignment, matcher: Matcher, matches: list[tuple[Entry, Match]], new_batch: int | None
    ) -> None:
        """`new_batch` is the one that this command has brought, if any."""
        settings = assignment.settings
        self._due, self._has_penalty = read_time(settings.due), bool(settings.penalty)
        self._extended = {}
        for number, moment in settings.extensions.items():
            if (student := matcher.of_number(number)) is None:
                raise InputError(
                    f"{assignment.folder}/assignment.yaml: extensions: the roster has no student {number}."
                )
            self._extended[student.key] = datetime.datetime.max if moment == WHENEVER else read_time(moment)
        self._export_doubts: dict[int, HoldKind | None] = {}
        roster = assignment.roster
        if roster and roster.lms and roster.lms.export_tells_lateness:
            downloaded: dict[Student, list[Entry]] = {}
            for entry, match in matches:
                if match.student and match.lms is roster.lms:
                    downloaded.setdefault(match.student, []).append(entry)
            for student, entries in downloaded.items():
                self._take_note(entries, roster.lms.handing(roster.export, student.row), new_batch)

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
        extension = self._extended.get(student.key)
        if time and (deadline := extension or self._due):
            return Timing(stamp, time, _is_after(time, deadline), doubt)
        if not (flag and extension):
            return Timing(stamp, time, flag, doubt)
        # A flag is against the class's deadline, and does not say by how much.
        if entry.export and entry.export.time:
            return Timing(stamp, time, _is_after(entry.export.time, extension), doubt)
        if self._has_penalty and _is_after(entry.received or datetime.datetime.now(), extension):
            doubt = doubt or HoldKind.UNCLEAR_EXTENSION
        return Timing(stamp, time, False, doubt)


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
