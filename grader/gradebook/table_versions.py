"""How a table of answers that is graded again relates to the rows that were taken in before."""

from collections.abc import Iterable
from typing import NamedTuple

from grader.gradebook.entries import Entry, are_named_alike, row_content
from grader.intake.answer_table import Row


class NewTable(NamedTuple):
    location: str
    rows: list[Row]

    @property
    def filled(self) -> list[Row]:
        return [row for row in self.rows if any(row.answers.values())]

    @property
    def cleared(self) -> set[str]:
        """The students whom it lists without an answer."""
        return {row.number for row in self.rows} - {row.number for row in self.filled}

    def _comparable(self, entries: Iterable[Entry]) -> list[Row]:
        columns = {item for row in self.rows for item in row.answers}
        return [entry.row for entry in entries if entry.row and columns & entry.cells.keys()]

    def _unchanged(self, old: list[Row]) -> int:
        contents = set(map(row_content, self.filled))
        return sum(row_content(row) in contents for row in old)

    def is_a_version_of(self, location: str, entries: list[Entry]) -> bool:
        """Whether this is that table again, moved or saved under a like name.

        The name alone proves nothing: two people may each fill in their own half of `answer-entry.xlsx`.
        """
        old = self._comparable(entries)
        if not old or not are_named_alike(location, self.location):
            return False
        cells = {(row.number, item) for row in self.filled for item, cell in row.answers.items() if cell}
        still_filled = sum(
            any(cell and (row.number, item) in cells for item, cell in row.answers.items()) for row in old
        )
        return self._unchanged(old) > 0 or 2 * still_filled >= len(old)

    def rows_taken_from(self, entries: list[Entry]) -> list[Entry]:
        """The rows of another table that this one continues, as when tables are merged, split or renamed."""
        listed = {row.number for row in self.rows}
        shared = [entry for entry in entries if entry.row and entry.row.number in listed]
        old = self._comparable(shared)
        return shared if old and 2 * self._unchanged(old) >= len(old) else []

    def may_have_cleared(self, location: str, entries: list[Entry]) -> bool:
        """A like-named table of one row leaves nothing to know it by. Is that row empty here?"""
        old = self._comparable(entries)
        return (
            len(old) == len(entries) == 1 and old[0].number in self.cleared and are_named_alike(location, self.location)
        )


def settle_gone_rows(gone: list[Entry], current: list[Entry], cleared: set[str], batch: int) -> None:
    """Say what has become of each row that its table no longer has. `current` are the rows that it has now."""
    new = [entry for entry in current if entry.batch == batch]
    students = {entry.row.number for entry in current if entry.row}
    for entry in gone:
        assert entry.row is not None
        if entry.followed and entry.row.number in students:
            continue
        if successor := _successor(entry, new):
            _hand_over(entry, successor, batch)
        elif entry.row.time:
            entry.vanish()
        elif entry.row.number in cleared | students or any(entry.cells == other.cells for other in new):
            entry.replaced_in = batch  # cleared, a duplicate, or typed against the wrong student
        else:  # it may be another section's, so the instructor is asked
            entry.vanish()


def _successor(entry: Entry, new: list[Entry]) -> Entry | None:
    """The new row that is most like a gone one: a form's of the same moment, or else one of the same student."""
    old = entry.row
    assert old is not None

    def likeness(other: Entry) -> tuple[int, bool]:
        return sum(other.cells.get(item) == cell for item, cell in old.answers.items()), other.path == entry.path

    rows = [(other, other.row) for other in new if other.row]
    same_moment = [other for other, row in rows if old.time and row.time == old.time]
    same_student = [other for other, row in rows if row.number == old.number]
    return max(same_moment or same_student, key=likeness, default=None)


def _hand_over(entry: Entry, successor: Entry, batch: int) -> None:
    old, new = entry.row, successor.row
    assert old is not None and new is not None
    if (new.number, new.name) == (old.number, old.name):
        successor.assigned = successor.assigned or entry.assigned
    # A form's earlier response, or the row from before a late one, is an attempt of its own.
    is_an_attempt = old.time != new.time or (successor.declared_late and not entry.declared_late)
    if not is_an_attempt and entry.cells.keys() <= successor.cells.keys():
        entry.replaced_in = batch
        successor.declared_late = successor.declared_late or entry.declared_late
        successor.asks_for_absent_parts = entry.asks_for_absent_parts
    else:
        entry.followed = True
