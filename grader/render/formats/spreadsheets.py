"""Rows as xlsx, and as CSV that Korean Excel opens. Text stays text in both: it never becomes a formula."""

import csv
import datetime
import io
from collections.abc import Mapping, Sequence
from typing import Any

import xlsxwriter
from xlsxwriter.utility import xl_rowcol_to_cell

from grader.render.formats.plain import width

THIS_CELL = "{cell}"  # in the formula of a check
_NAME_COLUMNS = 2  # the number and the name stay in view
Rows = Sequence[Sequence[Any]]


def to_xlsx(rows: Rows, text_columns: Sequence[int] = (), checks: Mapping[int, dict[str, Any]] = {}) -> bytes:
    """Cells typed later into `text_columns` stay as typed, where Excel would make a date of 1-3 or drop a zero.

    `checks` are XlsxWriter's validations, by column.
    """
    data = io.BytesIO()
    options = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with xlsxwriter.Workbook(data, options) as book:
        book.set_properties({"created": datetime.datetime(2000, 1, 1)})
        sheet, text = book.add_worksheet(), book.add_format({"num_format": "@"})
        bold = book.add_format({"bold": True, "bg_color": "#EEEEEE", "bottom": 1})
        for index, column in enumerate(zip(*rows[:50])):
            widest = max(width(cell) if isinstance(cell, str) else 6 for cell in column)
            sheet.set_column(index, index, min(max(widest + 2, 8), 60), text if index in text_columns else None)
        for number, row in enumerate(rows):
            for index, cell in enumerate(row):
                if isinstance(cell, str):
                    if cell:
                        sheet.write_string(number, index, cell, None if number else bold)
                elif cell is not None:
                    sheet.write_number(number, index, cell)
        for index, check in checks.items():
            formula = (
                {"value": check["value"].replace(THIS_CELL, xl_rowcol_to_cell(1, index))} if "value" in check else {}
            )
            sheet.data_validation(1, index, len(rows) - 1, index, check | formula)
        sheet.freeze_panes(1, _NAME_COLUMNS)
        sheet.set_paper(9)
        sheet.set_landscape()
        sheet.repeat_rows(0)
        sheet.repeat_columns(0, _NAME_COLUMNS - 1)
    return data.getvalue()


def _inert(cell: Any) -> Any:
    """A cell that a spreadsheet will not take for a formula."""
    return "'" + cell if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell


def to_csv(rows: Rows, delimiter: str = ",", as_they_are: bool = False) -> bytes:
    """`as_they_are` is for a file that an LMS reads, not a spreadsheet."""
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows if as_they_are else ([*map(_inert, row)] for row in rows))
    return text.getvalue().encode("utf-8-sig")  # without the BOM, Korean Excel reads CP949
