"""Readings of handwriting that wait for a person. The key is not shown: it would sway a person too."""

from typing import NamedTuple

from grader.desk.answer_groups import Question, questions
from grader.desk.state import ClassState, Sheet
from grader.gradebook.entries import Entry
from grader.gradebook.holds import HoldKind
from grader.gradebook.selection import Selection
from grader.intake.scans.pages import HANDWRITING, Unsure


class Crop(NamedTuple):
    sheet: Sheet
    question: Question
    entry: Entry

    @property
    def label(self) -> str:
        return self.entry.scan.labels[self.question.item] if self.entry.scan else ""

    @property
    def reading(self) -> str:
        cell = self.entry.cells[self.question.item]
        return "" if cell.startswith(HANDWRITING) else cell

    @property
    def unsure(self) -> Unsure | None:
        return self.entry.scan.unsure.get(self.question.item) if self.entry.scan else None


def scanned_page(selection: Selection, item: str) -> Entry | None:
    """The page that the answer was read from, or on which it was left blank."""
    source = selection.source_of(item)
    entries = [source.attempt.entry] if source else [attempt.entry for attempt in selection.rows]
    return next((entry for entry in entries if entry.scan and item in entry.cells), None)


def waiting_crops(state: ClassState) -> list[Crop]:
    """Those that only need a look come before those to be typed; then by question."""
    asked, crops = questions(state.assignment), {}
    for sheet in state.sheets():
        for item in (item for hold in sheet.grade.holds if hold.kind is HoldKind.UNCONFIRMED for item in hold.items):
            for selection in (sheet.grade.selection, *sheet.grade.rivals):
                if entry := scanned_page(selection, item):
                    crops[entry.digest, item] = Crop(sheet, asked[item], entry)
    order = {item: position for position, item in enumerate(asked)}
    return sorted(crops.values(), key=lambda crop: (not crop.reading, order[crop.question.item]))
