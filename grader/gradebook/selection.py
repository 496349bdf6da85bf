"""The answers that count among some of a student's attempts, before the instructor has had a say."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from grader.files import digest
from grader.gradebook.attempts import Attempt
from grader.gradebook.choosing import Marked, choose_cells, choose_files
from grader.gradebook.holds import Hold, HoldKind, Remark
from grader.marking.answers import answer_text
from grader.marking.record import Finding, PartResult, Reason, Result, Status

_PLAIN_NUMBER = re.compile(r"[+-]?(?:\d{1,15}\.?\d*|\.\d+)", re.ASCII)


class Answer(NamedTuple):
    """What a student gave for one part, as far as a decision is concerned."""

    ids: tuple[str, ...]  # two answers are the same if they share one
    text: str  # for the instructor to read


def text_id(text: str) -> str:
    """The id of a typed answer. A spreadsheet may change its spacing, and write 1.50 as 1.5."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    return digest((repr(float(text)) if _PLAIN_NUMBER.fullmatch(text) else text).encode())


class Selection:
    def __init__(self, attempts: list[Marked], blank: Result) -> None:
        """`blank` is the result of handing in nothing."""
        self._all_rows = [marked for marked in attempts if marked.attempt.entry.row]
        self._all_files = [marked for marked in attempts if not marked.attempt.entry.row]
        cells = choose_cells(self._all_rows)
        files = choose_files(self._all_files, answered_elsewhere=cells.rows)
        self._main = files.main
        self._sources = {**files.others, **cells.rows}  # by item, wherever that is not the main file
        self._used = _distinct(filter(None, [self._main, *self._sources.values()]))
        base = self._main.result if self._main and self._main.result else blank
        self.result = base.with_parts(self._parts_without_a_column(blank) | self._parts_from_other_sources())
        self.parts = self.result.by_item()
        self.holds: list[Hold] = [*cells.holds, *files.holds]
        for marked in self._used:
            if marked.attempt.doubt:
                self.holds.append(Hold(marked.attempt.doubt, files=(marked.path,)))
            if marked.other_exercises:
                self.holds.append(Hold(HoldKind.OTHER_EXERCISES, items=marked.other_exercises))
        if self._used and (unscanned := self._on_missing_pages()):
            self.holds.append(Hold(HoldKind.MISSING_PAGE, items=unscanned))
        self.remarks: list[Remark] = files.remarks

    def _parts_from_other_sources(self) -> dict[str, PartResult]:
        parts = {id(marked): marked.result.by_item() for marked in _distinct(self._sources.values()) if marked.result}
        # A row may have columns for exercises that are not marked now.
        return {item: parts[id(marked)][item] for item, marked in self._sources.items() if item in parts[id(marked)]}

    def _parts_without_a_column(self, blank: Result) -> dict[str, PartResult]:
        """Where all the work is in tables, a part that none of them asks for may have been answered on paper."""
        entries = [marked.attempt.entry for marked in self._all_rows]
        if self._all_files or not any(entry.asks_for_absent_parts for entry in entries):
            return {}
        asked = {item for entry in entries for item in (entry.scan.labels if entry.scan else entry.cells)}
        waiting = Finding(Status.REVIEW, Reason.NO_COLUMN)
        return {
            item: part._replace(finding=waiting)
            for item, part in blank.by_item().items()
            if item not in asked and part.max_score
        }

    def _on_missing_pages(self) -> tuple[str, ...]:
        """Parts of an answer sheet that no scanned page has, and that have not been typed in either."""
        pages = [attempt.entry for attempt in self.rows if attempt.entry.scan]
        printed = {item for entry in pages if entry.scan for item in entry.scan.labels}
        unseen = printed - {item for entry in pages for item in entry.cells}
        return (
            tuple(item for item, part in self.parts.items() if item in unseen and part.finding.status is Status.MISSING)
            if unseen
            else ()
        )

    @property
    def rows(self) -> list[Attempt]:
        """Whether they count or not."""
        return [marked.attempt for marked in self._all_rows]

    @property
    def used(self) -> list[Attempt]:
        return [marked.attempt for marked in self._used]

    def source_of(self, item: str) -> Marked | None:
        return self._sources.get(item) or self._main

    def days_late(self, item: str) -> int:
        if (source := self.source_of(item)) is None:
            return 0
        # A late row may repeat an answer that had come sooner.
        cell = source.attempt.entry.cells.get(item)
        repeated = [row for row in self._all_rows if cell and row.attempt.entry.cells.get(item) == cell]
        return min(marked.attempt.days_late for marked in (source, *repeated))

    def answer(self, item: str) -> Answer:
        """A typed answer is its text, and a function its code. Where there is neither, the whole file stands for it."""
        if (typed := self.parts[item].answer) is not None:
            text = answer_text(typed)
            return Answer((text_id(text),), text)
        source = self.source_of(item)
        files = [source] if source else self._all_files
        whole = "file " + " ".join(sorted(file.attempt.entry.digest or file.path for file in files))
        if source and (code := source.code.get(item)):
            # With modules of the student's own, one file no longer decides what its function does.
            return Answer((digest(code.encode()),) if source.imports else (whole, digest(code.encode())), code)
        return Answer((whole,), ", ".join(file.path for file in files))


def _distinct(attempts: Iterable[Marked]) -> list[Marked]:
    return list({id(marked): marked for marked in attempts}.values())
