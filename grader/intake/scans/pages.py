"""What has been read off one scanned page."""

from enum import StrEnum

import msgspec

from grader.submission.problems import FileProblem

SPARE = "spare-"  # and a number: a sheet that was printed for no one
HANDWRITING = "✎"  # and a digest of its picture: the cell of an answer that has no reading
WHOLE_PAGE = ""  # among the pictures, which are otherwise by item


class Unsure(StrEnum):
    """Why a field waits for a person, whatever its reading is."""

    UNCLEAR = "unclear"
    ALTERED = "altered"  # crossed out, or answered twice
    OUTSIDE = "outside"  # ink outside its box
    NO_FRAME = "no-frame"  # its box is not where it was printed
    TO_TYPE = "to-type"  # a formula


class Scan(msgspec.Struct, frozen=True, omit_defaults=True):
    pictures: str  # the digest of the file that holds them
    exam: str = ""
    sheet: str = ""  # whom it was printed for
    page: int = 0
    labels: dict[str, str] = {}  # by item, of the whole sheet and in its order
    unsure: dict[str, Unsure] = {}  # by item
    confirmed: tuple[str, ...] = ()  # the items whose cell a person has typed or accepted

    @property
    def sheet_id(self) -> tuple[str, str]:
        return self.exam, self.sheet

    @property
    def is_spare(self) -> bool:
        return self.sheet.startswith(SPARE)


class ReadPage(msgspec.Struct):
    pictures: dict[str, bytes] = {}  # JPEG
    problem: FileProblem | None = None
    scan: Scan = Scan("")
    cells: dict[str, str] = {}  # by item; empty for a clean blank
