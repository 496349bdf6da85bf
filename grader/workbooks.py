"""A workbook's cells as text.

As a person sees them, there are no hidden tabs, a cell that is merged downwards stands in each of its rows, 0.8 may be
`80%`, and a failed or unsaved formula is not an empty cell.
"""

import datetime
import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any, NamedTuple

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from grader.messages import table as table_words


class WorkbookError(Exception):
    pass


class Tab(NamedTuple):
    name: str
    rows: list[list[str]]
    merged: frozenset[tuple[int, int]] = frozenset()


def read_tabs(data: bytes, as_shown: bool, max_unpacked_bytes: int) -> list[Tab]:
    """The tabs that hold anything."""
    try:
        is_xlsx = data.startswith(b"PK") and "xl/workbook.xml" in _members(data, max_unpacked_bytes)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [tab.name for tab in book.sheets_metadata if not as_shown or tab.visible == SheetVisibleEnum.Visible]
        sheets = [book.get_sheet_by_name(name, load_merged_cells=as_shown) for name in names]
        tabs = [
            Tab(sheet.name, [[*map(_text, row)] for row in sheet.to_python(skip_empty_area=False)]) for sheet in sheets
        ]
    except (CalamineError, zipfile.BadZipFile) as error:
        raise WorkbookError(table_words.BROKEN_WORKBOOK.format(cause=error)) from None
    if as_shown:
        if is_xlsx and any(len(tab.rows) > 1 for tab in tabs):
            _show_formats(data, tabs)
        tabs = [tab._replace(merged=frozenset(_fill_merged(tab.rows, sheet))) for tab, sheet in zip(tabs, sheets)]
    return [tab for tab in tabs if tab.rows]


def _members(data: bytes, max_unpacked_bytes: int) -> list[str]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > max_unpacked_bytes:
            raise WorkbookError(table_words.WORKBOOK_TOO_LARGE.format(megabytes=max_unpacked_bytes // 10**6))
        return archive.namelist()


def _text(cell: Any) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return cell.isoformat(" ") if isinstance(cell, datetime.datetime) else str(cell)


def _fill_merged(rows: list[list[str]], sheet: CalamineSheet) -> Iterator[tuple[int, int]]:
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        if top < len(rows) and left < len(rows[top]) and rows[top][left]:
            for index in range(top + 1, min(bottom + 1, len(rows))):
                rows[index][left] = rows[top][left]
                yield index, left


def _show_formats(data: bytes, tabs: list[Tab]) -> None:
    """Calamine reads values quickly, but tells nothing of formats and formulas."""
    silent = {}  # formulas for which it gave nothing
    for tab, cell in _cells(data, tabs, saved_values=False):
        text = _at(tab, cell)
        if cell.data_type == "e":
            _put(tab, cell, str(cell.value))
        elif cell.data_type == "f" and not text:
            silent[tab.name, cell.coordinate] = cell.value if isinstance(cell.value, str) else "=?"
        elif cell.data_type in "nf" and cell.number_format.rstrip("_) ").endswith("0%") and _is_number(text):
            _put(tab, cell, f"{float(text) * 100:.12g}%")
    for tab, cell in _cells(data, tabs, saved_values=True) if silent else ():
        if (formula := silent.get((tab.name, cell.coordinate))) and cell.data_type != "str":  # one that gave ""
            _put(tab, cell, str(cell.value or formula))


def _cells(data: bytes, tabs: list[Tab], saved_values: bool) -> Iterator[tuple[Tab, Any]]:
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):  # about features that it would drop on saving
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=saved_values)
            for tab in tabs:
                if tab.rows:
                    book[tab.name].reset_dimensions()
                    yield from (
                        (tab, cell) for row in book[tab.name].rows for cell in row if hasattr(cell, "coordinate")
                    )
    except Exception as error:  # it raises whatever the damage leads to
        raise WorkbookError(table_words.BROKEN_FORMATS.format(cause=error)) from None


def _is_number(text: str) -> bool:
    try:
        float(text)
    except ValueError:
        return False
    return True


def _at(tab: Tab, cell: Any) -> str:
    row = tab.rows[cell.row - 1] if cell.row <= len(tab.rows) else []
    return row[cell.column - 1] if cell.column <= len(row) else ""


def _put(tab: Tab, cell: Any, text: str) -> None:
    tab.rows.extend([] for _ in range(cell.row - len(tab.rows)))
    row = tab.rows[cell.row - 1]
    row.extend([""] * (cell.column - len(row)))
    row[cell.column - 1] = text
