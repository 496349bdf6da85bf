"""Data sets as CSV: the file that students get, and the file that an author brings."""

import csv
import io
import keyword
import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from grader.errors import InputError

_NUMBER = re.compile(r"[+-]?(?:(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)\.?\d*|\.\d+)(?:[eE][+-]?\d+)?")


def handed_out(columns: Mapping[str, Any]) -> dict[str, Any]:
    """The file's columns: a matrix `X` becomes X1, X2, …, and a name that starts with `_` stays behind."""
    flat: dict[str, Any] = {}
    for name, value in columns.items():
        if not name.startswith("_") and np.ndim(value) in (1, 2):
            array = np.asarray(value)
            if array.ndim == 1:
                flat[name] = array
            else:
                flat |= {f"{name}{number}": column for number, column in enumerate(array.T, 1)}
    return flat


def to_csv(columns: Mapping[str, Any]) -> str:
    """Every digit is written, so that the file gives the key's answers."""
    flat = handed_out(columns)
    whole = {name for name, column in flat.items() if column.dtype.kind == "f" and not (column % 1).any()}
    cells = [(column.astype(int) if name in whole else column).tolist() for name, column in flat.items()]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([list(flat), *zip(*cells)])
    return text.getvalue()


def read_columns(path: Path) -> dict[str, Any]:
    """Numeric columns as floats, and others as text."""
    from grader.tables import read_table

    rows = _without_title([(number, row) for number, row in enumerate(read_table(path).rows, 1) if any(row)])
    if len(rows) < 2:
        raise InputError(f"{path}: needs a header and at least one row.")
    (_, header), *body = rows
    columns = {}
    for index, heading in enumerate(header):
        cells = {number: row[index].replace("−", "-") for number, row in body}
        if not heading and not any(cells.values()):
            continue
        name = re.sub(r"\W+", "_", heading).strip("_")  # `좌석 수` is 좌석_수
        if not name.isidentifier() or keyword.iskeyword(name) or name in columns:
            problem = "is repeated" if name in columns else "cannot be a Python name"
            raise InputError(f"{path}: the header '{heading}' {problem}. Rename it.")
        columns[name] = _column(path, name, cells)
    return columns


def _without_title(rows: list[tuple[int, list[str]]]) -> list[tuple[int, list[str]]]:
    """From the first row that is as full as most are."""
    filled = [sum(map(bool, row)) for _, row in rows]
    usual = Counter(filled).most_common(1)[0][0] if rows else 0
    return rows[next((index for index, count in enumerate(filled) if count >= usual), 0) :]


def _column(path: Path, name: str, cells: dict[int, str]) -> Any:
    others = {number: cell for number, cell in cells.items() if not _NUMBER.fullmatch(cell)}
    if not others:
        return np.array([float(cell.replace(",", "")) for cell in cells.values()])
    if len(others) == len(cells) and all(re.search(r"[^\d\s.,+-]", cell) for cell in cells.values()):
        return np.array(list(cells.values()))
    number, cell = next(iter(others.items()))
    raise InputError(f"{path}: row {number}, column '{name}': '{cell}' is not a number such as 1234.5.")
