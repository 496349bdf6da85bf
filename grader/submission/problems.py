"""Why a file that was handed in cannot be read as work, and the limits behind some of the reasons."""

from enum import StrEnum

MAX_FILE_BYTES = 50_000_000
MAX_CODE_CHARACTERS = 1_000_000
# Of an archive inside a download, with all that is inside it.
MAX_INNER_FILES = 2_000
MAX_INNER_BYTES = 200 * 10**6
MAX_ZIP_DEPTH = 3
MAX_SCAN_PIXELS = 120 * 10**6  # A3 at 600 dpi has 70 million
MAX_SCAN_PAGES = 20_000


class FileProblem(StrEnum):
    CANNOT_OPEN = "cannot-open"
    OTHER_SUFFIX = "other-suffix"
    TOO_LARGE = "too-large"
    NOT_TEXT = "not-text"
    EMPTY = "empty"
    TOO_MUCH_CODE = "too-much-code"
    NOT_A_NOTEBOOK = "not-a-notebook"
    DAMAGED_NOTEBOOK = "damaged-notebook"
    NOTEBOOK_WITHOUT_CODE = "notebook-without-code"
    OTHER_ARCHIVE = "other-archive"
    LINK = "link"
    EMPTY_ARCHIVE = "empty-archive"
    DAMAGED_ARCHIVE = "damaged-archive"
    ARCHIVE_TOO_DEEP = "archive-too-deep"
    ARCHIVE_TOO_LARGE = "archive-too-large"
    LOCKED_MEMBER = "locked-member"
    PATH_LEADS_OUTSIDE = "path-leads-outside"
    OTHER_COMPRESSION = "other-compression"
    # Scans
    NOT_A_SCAN = "not-a-scan"
    DAMAGED_SCAN = "damaged-scan"
    HUGE_SCAN = "huge-scan"
    NO_SHEET_CODE = "no-sheet-code"
    OTHER_EXAM = "other-exam"
    SHEET_NOT_FOUND = "sheet-not-found"


class UnreadableFileError(Exception):
    def __init__(self, problem: FileProblem, detail: str = "") -> None:
        super().__init__(problem, detail)
        self.problem, self.detail = problem, detail
