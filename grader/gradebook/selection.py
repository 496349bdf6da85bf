"""The answers that count among some of a student's attempts, before the instructor has had a say."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from grader.files import digest
from grader.gradebook.attempts import Attempt
from grader.gradebook.choosing import Marked, choose_cells, choose_file
from grader.gradebook.holds import Hold, Remark, RemarkKind
from grader.marking.answers import answer_text
from grader.marking.record import PartResult, Result, Status


class Answer(NamedTuple):
    """What a student gave for one part, as far as a decision is concerned."""

    ids: tuple[str, ...]  # two answers are the same if they share one
    text: str  # for the instructor to read


def text_id(text: str) -> str:
    """The id of a typed answer. A spreadsheet may change its spacing."""
    return digest(" ".join(unicodedata.normalize("NFC", text).split()).encode())


class Selection:
    def __init__(self, attempts: list[Marked], blank: Result) -> None:
        """`blank` is the result of handing in nothing."""
        cells = choose_cells([marked for marked in attempts if marked.attempt.entry.row])
        self._files = [marked for marked in attempts if not marked.attempt.entry.row]
        self._rows = cells.rows
        chosen = choose_file(self._files, answered_elsewhere=self._rows)
        self._file = chosen.file
        from_file = self._file.result if self._file and self._file.result else blank
        from_rows = self._parts_from_rows()
        self.result = from_file.with_parts(from_rows)
        self.parts = self.result.by_item()
        self.holds: list[Hold] = [*cells.holds, *chosen.holds]
        self.remarks: list[Remark] = chosen.remarks
        if unread := tuple(item for item, part in from_rows.items() if part.finding.status is Status.INVALID):
            self.remarks.append(Remark(RemarkKind.UNREAD_CELLS, items=unread))  # the slip may be the typist's

    def _parts_from_rows(self) -> dict[str, PartResult]:
        parts = {id(row): row.result.by_item() for row in _distinct(self._rows.values()) if row.result}
        # A row may have columns for exercises that are not marked now.
        return {item: parts[id(row)][item] for item, row in self._rows.items() if item in parts[id(row)]}

    @property
    def used(self) -> list[Attempt]:
        return [marked.attempt for marked in _distinct(filter(None, [self._file, *self._rows.values()]))]

    def is_late(self, item: str) -> bool:
        source = self._rows.get(item) or self._file
        return bool(source and source.attempt.late)

    def answer(self, item: str) -> Answer:
        """A typed answer is its text, and a function its code. Where there is neither, the whole file stands for it."""
        if (typed := self.parts[item].answer) is not None:
            text = answer_text(typed)
            return Answer((text_id(text),), text)
        files = [self._file] if self._file else self._files
        whole = "file " + " ".join(sorted(file.attempt.entry.digest or file.path for file in files))
        if self._file and (code := self._file.code.get(item)):
            return Answer((whole, digest(code.encode())), code)
        return Answer((whole,), ", ".join(file.path for file in files))


def _distinct(attempts: Iterable[Marked]) -> list[Marked]:
    return list({id(marked): marked for marked in attempts}.values())
