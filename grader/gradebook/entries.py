"""One file or row that has been handed in."""

import datetime

import msgspec

from grader.files import digest
from grader.intake.answer_table import Row
from grader.intake.archives import SourceFile
from grader.intake.file_names import series
from grader.intake.scans.pages import Scan
from grader.submission.problems import FileProblem

IGNORE = "ignore"


class ExportNote(msgspec.Struct, omit_defaults=True):
    """What the LMS's export has said of the submission that an entry came with."""

    late: bool | None
    time: datetime.datetime | None = None
    repeated_at: datetime.datetime | None = None  # when the same file was handed in again


class Entry(msgspec.Struct, kw_only=True, omit_defaults=True):
    """A file, a row of typed answers, or a scanned page."""

    path: str
    digest: str  # of its content; empty for a file that was not read
    source: int = 0  # an index into `Intake.sources`
    batch: int = 0
    received: datetime.datetime | None = None
    seen_in: int = 0  # the last batch whose source had this file
    modified: float = 0
    saved_again: float = 0  # a later time at which it came with the same content
    problem: FileProblem | None = None
    row: Row | None = None
    scan: Scan | None = None  # of a scanned page. What was read off it is its `row`.
    replaced_in: int = 0  # the batch in which this row was corrected or cleared
    followed: bool = False  # a row that its table has a later attempt in place of
    vanished: bool = False  # a row that its table no longer has
    declared_late: bool = False  # by the instructor
    export: ExportNote | None = None
    renamed_to: str = ""  # the path under which its source has had it since
    asks_for_absent_parts: bool = True  # False for a row whose grade the first release has already made final
    assigned: str = ""  # by the instructor: a student number, or IGNORE

    @classmethod
    def of_file(cls, file: SourceFile) -> "Entry":
        content = "" if file.problem else digest(file.data)
        return cls(path=file.path, digest=content, modified=file.modified, problem=file.problem)

    @classmethod
    def of_row(cls, row: Row) -> "Entry":
        return cls(path=row.place, digest=digest(row_content(row)), row=row)

    @property
    def key(self) -> str:
        """Stays the same from run to run. A row's line number does not."""
        return digest(f"{self.digest} {'' if self.row else self.path}".encode())

    @property
    def is_code(self) -> bool:
        return self.row is None and self.problem is None

    @property
    def cells(self) -> dict[str, str]:
        return self.row.answers if self.row else {}

    def vanish(self) -> None:
        assert self.row is not None
        # Its line number now belongs to another row, so the student's number is added to tell the two apart.
        self.path, self.vanished = f"{self.path}({self.row.number})", True

    def counted_after(self, batch: int) -> bool:
        """Whether this had come, and had not been replaced, once that batch was in."""
        return self.batch <= batch and not 0 < self.replaced_in <= batch


def row_content(row: Row) -> bytes:
    """What tells one row from another. A row inserted above it does not make it new."""
    return msgspec.json.encode([row.number, row.name, row.time, row.answers], order="sorted")


def are_named_alike(one: str, other: str) -> bool:
    """As `t.csv` and `t (1).xlsx` are."""

    def stem(location: str) -> str:
        name = series(location)
        return name.rpartition(".")[0] or name

    return stem(one) == stem(other)
