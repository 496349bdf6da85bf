"""A CSV or Excel file as rows of text."""

import csv
import io
import unicodedata
from pathlib import Path
from typing import NamedTuple

from grader.errors import InputError
from grader.messages import table as table_words
from grader.text import decode

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")
MAX_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 200_000_000
MAX_CELLS = 5_000_000
MAX_LINES = 500_000


class Table(NamedTuple):
    path: Path
    rows: list[list[str]]  # trimmed, and all of one length
    written: list[list[str]]  # as they are in the file, for handing an export back
    delimiter: str = ","
    tab: str = ""  # its name in a workbook
    merged: frozenset[tuple[int, int]] = frozenset()  # (row, column), from 0, of cells that repeat the one above


def read_table(path: Path) -> Table:
    """The values of a CSV file, or of a workbook's first tab."""
    return read_tables(path, as_shown=False)[0]


def read_tables(path: Path, as_shown: bool = True) -> list[Table]:
    """One for each tab of a workbook. `as_shown` reads it as a person sees it: see `grader.workbooks`."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(table_words.UNREADABLE.format(path=path, cause=error.strerror)) from None
    if len(data) > MAX_BYTES:
        raise InputError(table_words.TOO_LARGE.format(path=path, megabytes=MAX_BYTES // 10**6))
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return _workbook(path, data, as_shown)
    # Counted before anything is decoded or split, which takes thirty times the memory.
    lines = max(data.count(b"\n"), data.count(b"\r"))
    if lines > MAX_LINES or lines + max(map(data.count, b"\t;,|")) > MAX_CELLS:
        raise InputError(table_words.TOO_MANY_LINES.format(path=path, lines=MAX_LINES, cells=MAX_CELLS))
    if (text := decode(data)) is None or "\0" in text or text.startswith("%PDF"):
        raise InputError(table_words.NOT_A_TABLE.format(path=path))
    try:
        # The separator is the one that splits the most lines, which a title or a comma in a name does not change.
        head = text[:20_000]
        delimiter = max("\t;,|", key=lambda candidate: _splits(head, candidate))
        spaced = f'{delimiter} "' in text
        rows = list(
            csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=spaced, strict=True)
        )
    except csv.Error as error:
        raise InputError(table_words.BROKEN_CSV.format(path=path, cause=error)) from None
    return [_table(path, rows, delimiter)]


def _splits(text: str, delimiter: str) -> tuple[int, int]:
    """Ranks a delimiter: by the lines that it splits, then by how evenly."""
    widths = [len(row) for row in csv.reader(io.StringIO(text, newline=""), delimiter=delimiter) if len(row) > 1]
    if not widths:  # a table of one column is taken for CSV
        return 0, int(delimiter == ",")
    return len(widths), -len(set(widths))


def _table(path: Path, rows: list[list[str]], delimiter: str = ",", tab: str = "") -> Table:
    width = max(map(len, rows), default=0)
    if width * len(rows) > MAX_CELLS:
        raise InputError(table_words.TOO_MANY_CELLS.format(path=path, cells=MAX_CELLS))
    tidy = [[_tidy(cell) for cell in row] + [""] * (width - len(row)) for row in rows]
    return Table(path, tidy, rows, delimiter, tab)


def _tidy(cell: str) -> str:
    cell = (cell if cell.isascii() else unicodedata.normalize("NFC", cell).strip("\ufeff\u200b")).strip()
    return cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell  # Excel's way to keep zeros


def _workbook(path: Path, data: bytes, as_shown: bool) -> list[Table]:
    from grader.workbooks import WorkbookError, read_tabs

    try:
        tabs = read_tabs(data, as_shown, MAX_UNPACKED_BYTES)
    except WorkbookError as error:
        raise InputError(f"{path}: {error}") from None
    return [_table(path, tab.rows, tab=tab.name)._replace(merged=tab.merged) for tab in tabs] or [_table(path, [])]
