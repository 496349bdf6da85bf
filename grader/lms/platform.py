"""What the rest of the product asks of an LMS. A platform overrides what it has."""

import datetime
import re
from collections.abc import Callable, Collection, Mapping
from typing import ClassVar, NamedTuple

from grader.headers import HeadedTable
from grader.lms.question_bank import PoolQuestion, QuestionBank
from grader.messages import grading as grading_words

# Fills in a template from templates/.
Render = Callable[..., str]
_MAXIMUM = re.compile(r"(?P<whole>\d{1,3}(?:,\d{3})+(?=\.)|\d+)(?:(?P<separator>[.,])(?P<decimals>\d{1,2}|\d{5}))?")


class DownloadName(NamedTuple):
    """What a name in a bulk download tells."""

    original: str  # what is left of the name that the student gave the file
    lms_id: str = ""  # the LMS's own id of the student, which is never a student number
    student_name: str = ""
    usernames: tuple[str, ...] = ()  # in place of an id: each way to read the student's login, the shortest last
    stamp: str = ""  # sorts a student's attempts
    time: datetime.datetime | None = None
    late: bool | None = None
    is_receipt: bool = False  # the LMS's own note, not work
    may_be_chance: bool = False  # a name of a student's own could have this form


class Handing(NamedTuple):
    """What an export says of a student's latest submission."""

    late: bool | None = None
    time: datetime.datetime | None = None
    is_draft: bool = False


class FinalGrade(NamedTuple):
    share: float
    summary: Callable[[], list[str]]  # a few lines for the student


class Target(NamedTuple):
    """Which of the LMS's assignments is meant."""

    title: str
    column: str  # the `lms_column` setting, which outranks the title


class Scale(NamedTuple):
    """How an export writes grades."""

    maximum: float
    separator: str

    def cell(self, share: float) -> str:
        return f"{share * self.maximum + 1e-9:.2f}".replace(".", self.separator)  # a half rounds up


class Upload(NamedTuple):
    rows: list[list[str]]
    delimiter: str
    column: str  # the title over the grades
    maximum: float
    cells: dict[int, tuple[str, str]]  # by row of the export, the grade that it has and the one that it gets
    advice: str = ""  # on importing it


class Recipient(NamedTuple):
    """A student to whom feedback goes back."""

    lms_id: str
    name: str
    paths: list[str]  # of what they handed in


class NoUploadError(Exception):
    """The export has no place for these grades. Everything else is still written."""


class Lms:
    name: ClassVar[str]
    id_headers: ClassVar[tuple[str, ...]] = ()  # by which its export is found, where that has no student numbers
    names_groups: ClassVar[bool] = False  # in a download, by the same pattern as students
    export_tells_lateness: ClassVar[bool] = False
    bank_suffix: ClassVar[str] = ""  # empty if it takes no question bank
    bank_images: ClassVar[str] = ""  # what stands before an image's name in a question

    def read_name(self, name: str) -> DownloadName | None:
        """None unless this LMS would give a file or folder such a name."""
        raise NotImplementedError

    def id_column(self, export: HeadedTable) -> int | None:
        """The column of the LMS's own ids; None unless the table is this LMS's export."""
        return None

    def group_column(self, export: HeadedTable) -> int | None:
        """Where the export of a group assignment names each student's group."""
        return None

    def handing(self, export: HeadedTable, row: int) -> Handing:
        """Called only if `export_tells_lateness`."""
        raise NotImplementedError

    def upload(
        self, export: HeadedTable, student_rows: Collection[int], grades: Mapping[int, FinalGrade], target: Target
    ) -> Upload:
        """The file to import, with nothing but `grades`: whatever else an export holds may be stale by then.

        `grades` is by row of the export. Raises NoUploadError.
        """
        raise NotImplementedError

    def feedback_name(self, export: HeadedTable, recipient: Recipient) -> str | None:
        """A PDF's name in the zip that the LMS takes in bulk; None if it cannot reach them. Raises NoUploadError."""
        return None

    def can_hold(self, question: PoolQuestion) -> bool:
        return True

    def question_bank(self, bank: QuestionBank, render: Render) -> bytes:
        raise NotImplementedError


def read_scale(export: HeadedTable, column: int, maxima: list[str]) -> Scale:
    """`maxima` are the cells that give the maximum of the grades in `column`."""
    found = _MAXIMUM.fullmatch(maxima[0]) if maxima else None
    maximum = float(f"{found['whole'].replace(',', '')}.{found['decimals'] or 0}") if found else 0
    if not found or not maximum:
        raise NoUploadError(grading_words.NO_MAXIMUM.format(path=export.table.path, column=export.header[column]))
    return Scale(maximum, found["separator"] or ".")


def written_row(export: HeadedTable, number: int) -> list[str]:
    """A copy of one of the export's rows, as it was written."""
    row = export.table.written[number - 1]
    return row + [""] * (len(export.header) - len(row))
