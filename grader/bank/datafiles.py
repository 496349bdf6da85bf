"""Data sets as CSV: the file that students get, and the file that an author brings."""

import csv
import io
import itertools
import keyword
import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from grader.errors import InputError
from grader.execution.arguments import is_frame
from grader.late_imports import np

_NUMBER = re.compile(r"[+-]?(?:(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)\.?\d*|\.\d+)(?:[eE][+-]?\d+)?")
_MISSING = ("", "NA", "N/A", "n/a", "na", "NaN", "nan", "NULL", "null", "#N/A", ".", "-")


def handed_out(columns: Mapping[str, Any]) -> dict[str, Any]:
    """The file's columns: a matrix `X` becomes X1, X2, …, and a name that starts with `_` stays behind."""
    flat: dict[str, Any] = {}
    for name, value in columns.items():
        if is_frame(value) and not name.startswith("_"):
            flat |= {str(heading): column.to_numpy() for heading, column in value.items()}
        elif not name.startswith("_") and np.ndim(value) in (1, 2):
            array = np.asarray(value)
            if array.ndim == 1:
                flat[name] = array
            else:
                flat |= {f"{name}{number}": column for number, column in enumerate(array.T, 1)}
    return flat


def to_csv(columns: Mapping[str, Any]) -> str:
    """Every digit is written, so that the file gives the key's answers."""
    flat = handed_out(columns)
    whole = {name for name, column in flat.items() if column.dtype.kind == "f" and not np.nan_to_num(column % 1).any()}
    # NaN alone differs from itself.
    cells = [
        ["" if cell != cell else int(cell) if name in whole else cell for cell in column.tolist()]
        for name, column in flat.items()
    ]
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
        if not heading and (index == 0 or not any(cells.values())):  # the first may be R's or pandas' row names
            continue
        name = re.sub(r"\W+", "_", heading).strip("_")  # `좌석 수` is 좌석_수
        if not name.isidentifier() or keyword.iskeyword(name) or name in columns:
            problem = "is repeated" if name in columns else "cannot be a Python name"
            raise InputError(f"{path}: the header '{heading}' {problem}. Rename it.")
        columns[name] = _column(path, name, cells)
    return columns


def _without_title(rows: list[tuple[int, list[str]]]) -> list[tuple[int, list[str]]]:
    """From the first row that is as full as most are. Row names have no header, so that gap does not count."""
    filled = [sum(map(bool, row)) for _, row in rows]
    for index, ((_, row), (_, below)) in enumerate(itertools.pairwise(rows)):
        if not row[0] and below[0] and any(map(_NUMBER.fullmatch, below)):
            filled[index] += 1
    usual = Counter(filled).most_common(1)[0][0] if rows else 0
    return rows[next((index for index, count in enumerate(filled) if count >= usual), 0) :]


def _column(path: Path, name: str, cells: dict[int, str]) -> Any:
    """What is missing is NaN among numbers. Among texts it is empty, or stays NA, which may be a category."""
    present = {number: cell for number, cell in cells.items() if cell not in _MISSING}
    others = {number: cell for number, cell in present.items() if not _NUMBER.fullmatch(cell)}
    if not others:
        return np.array([float(present.get(number, "nan").replace(",", "")) for number in cells])
    if len(others) == len(present) and all(re.search(r"[^\d\s.,+-]", cell) for cell in present.values()):
        return np.array(["" if cell in ("", ".", "-") else cell for cell in cells.values()])
    number, cell = next(iter(others.items()))
    raise InputError(
        f"{path}: row {number}, column '{name}': '{cell}' is not a number such as 1234.5, nor empty or NA."
    )
