"""Finding the header of a table that someone typed, and its columns by their usual names."""

import functools
import re
from collections.abc import Callable, Collection
from pathlib import Path
from typing import NamedTuple

from grader.errors import InputError
from grader.messages import table as table_words
from grader.tables import Table, read_tables
from grader.text import fold, printable

# In order of preference. Canvas's plain `ID` and Moodle's `Identifier` are the LMS's own, not student numbers.
STUDENT_NUMBER = (
    *("학번", "학생번호", "학번사번", "studentid", "studentnumber", "studentno", "sisuserid", "sisloginid"),
    *("idnumber", "id번호", "아이디번호", "사용자id", "사용자아이디", "username", "아이디", "id", "sid"),
)
NAME = ("이름", "성명", "학생명", "학생이름", "전체이름", "name", "fullname", "studentname", "student", "학생")
EMAIL = ("emailaddress", "email", "이메일주소", "이메일", "전자메일", "사용자이름")
SUMMARY_ROWS = ("합계", "총계", "계", "평균", "총원", "total", "sum", "average")
_HEADER_ROWS = 50
_ORNAMENTS = re.compile(r"\(.*\)(?=\W*$)|[\W_]")
# A form's question, such as 학번을 입력하세요 or "Enter your name".
_REQUEST = re.compile(
    r"^(?:본인의?|자신의|귀하의|(?:please)?(?:enter|type|write|whatis)?your)|[을를은는]?(?:입력|기입|작성|적어|적으|써주|쓰세|쓰시|무엇).*$"
)
# Beside each question, Google's quiz export has its own mark and feedback.
_QUIZ_COLUMN = re.compile(r"\[(?:점수|의견|피드백|score|feedback)\]$")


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
        numbers = self.columns(STUDENT_NUMBER)[:1]  # a header of two rows has this cell merged over both
        return [
            (number, row)
            for number, row in rows
            if any(row) and row != self.header and not any(row[index] == self.header[index] for index in numbers)
        ]

    def row(self, number: int) -> list[str]:
        return self.table.rows[number - 1]

    def place(self, row: int) -> str:
        return table_words.ROW.format(path=self.table.path, row=row)


@functools.lru_cache(maxsize=4096)  # an export's columns are looked up again for each student
def header_form(cell: str) -> str:
    """`학 번`, `학번(10자리)`, `Student_ID*`, `학번을 입력하세요` and the like, without their ornaments."""
    if is_quiz_column(cell):
        return ""
    return _ORNAMENTS.sub("", _REQUEST.sub("", fold(cell)))


def is_quiz_column(header: str) -> bool:
    return header.endswith("]") and bool(_QUIZ_COLUMN.search(fold(header)))


def find_tables(
    path: Path, wanted: Collection[str], belongs: Callable[[list[str]], bool] = lambda row: False
) -> list[HeadedTable]:
    """Each tab that has one of the `wanted` headers, with the row where it stands.

    A tab without one is passed over, unless one of its first rows `belongs` to such a table.
    """
    found, tables = [], read_tables(path)
    for table in tables:
        first_rows = table.rows[:_HEADER_ROWS]
        headers = [index for index, row in enumerate(first_rows) if any(header_form(cell) in wanted for cell in row)]
        if headers:  # a line such as "아이디, prof" above the header is narrower than the header
            found.append(HeadedTable(table, max(headers, key=lambda index: sum(map(bool, table.rows[index])))))
        elif len(tables) > 1 and any(map(belongs, first_rows)):
            raise InputError(table_words.TAB_WITHOUT_HEADER.format(path=path, tab=printable(table.tab)))
    if not found:
        raise InputError(table_words.NO_HEADER.format(path=path, rows=_HEADER_ROWS))
    return found
