"""Finding the header of a table that someone typed, and its columns by their usual names."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from grader.errors import InputError
from grader.tables import Table, read_tables
from grader.text import fold

# In order of preference. Canvas's plain `ID` and Moodle's `Identifier` are the LMS's own, not student numbers.
STUDENT_NUMBER = (
    *("학번", "학생번호", "학번사번", "studentid", "studentnumber", "studentno", "sisuserid", "sisloginid"),
    *("idnumber", "id번호", "아이디번호", "사용자id", "사용자아이디", "username", "아이디", "id", "sid"),
)
NAME = ("이름", "성명", "학생명", "학생이름", "전체이름", "name", "fullname", "studentname", "student", "학생")
_HEADER_ROWS = 50


class HeadedTable(NamedTuple):
    table: Table
    header_row: int

    @property
    def header(self) -> list[str]:
        return self.table.rows[self.header_row]

    def columns(self, names: Collection[str]) -> list[int]:
        """The columns that have any of these headers, in the order of `names`."""
        forms = [header_form(cell) for cell in self.header]
        return [index for name in names for index, form in enumerate(forms) if form == name]

    def column(self, names: Collection[str]) -> int | None:
        return next(iter(self.columns(names)), None)

    def body(self) -> list[tuple[int, list[str]]]:
        """The rows under the header, each with its number in a spreadsheet; not empty rows, nor the header again."""
        rows = enumerate(self.table.rows[self.header_row + 1 :], self.header_row + 2)
        return [(number, row) for number, row in rows if any(row) and row != self.header]

    def row(self, number: int) -> list[str]:
        return self.table.rows[number - 1]

    def place(self, row: int) -> str:
        return f"{self.table.path}: row {row}"


def header_form(cell: str) -> str:
    """`학 번`, `학번(10자리)`, `Student_ID*` and the like, without their ornaments."""
    return re.sub(r"\(.*\)$|[\W_]", "", fold(cell))


def find_tables(path: Path, wanted: Collection[str], what: str) -> list[HeadedTable]:
    """Each tab that has one of the `wanted` headers, with the row where it stands."""
    found = []
    for table in read_tables(path):
        rows = [n for n, row in enumerate(table.rows[:_HEADER_ROWS]) if any(header_form(c) in wanted for c in row)]
        if rows:  # a line such as "아이디, prof" above the header is narrower than the header
            found.append(HeadedTable(table, max(rows, key=lambda n: sum(map(bool, table.rows[n])))))
    if not found:
        raise InputError(f"{path}: has no header for {what} in its first {_HEADER_ROWS} rows.")
    return found
