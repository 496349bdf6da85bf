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
            flat |= {name: array} if array.ndim == 1 else {f"{name}{j}": c for j, c in enumerate(array.T, 1)}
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

    rows = [(number, row) for number, row in enumerate(read_table(path).rows, 1) if any(row)]
    width = Counter(sum(map(bool, row)) for _, row in rows).most_common(1)[0][0] if rows else 0
    rows = rows[next((i for i, (_, row) in enumerate(rows) if sum(map(bool, row)) >= width), 0) :]  # past any title
    if len(rows) < 2:
        raise InputError(f"{path}: needs a header and at least one row.")
    columns = {}
    for index, name in enumerate(rows[0][1]):
        cells = [(number, row[index].replace("−", "-")) for number, row in rows[1:]]
        if not name and not any(cell for _, cell in cells):
            continue
        name = re.sub(r"\W+", "_", name).strip("_")  # `좌석 수` is 좌석_수
        if not name.isidentifier() or keyword.iskeyword(name) or name in columns:
            problem = "is repeated" if name in columns else "cannot be a Python name"
            raise InputError(f"{path}: the header '{rows[0][1][index]}' {problem}. Rename it.")
        odd = [(number, cell) for number, cell in cells if not _NUMBER.fullmatch(cell)]
        if odd and (len(odd) < len(cells) or any(not re.search(r"[^\d\s.,+-]", cell) for _, cell in odd)):
            raise InputError(f"{path}: row {odd[0][0]}, column '{name}': '{odd[0][1]}' is not a number such as 1234.5.")
        columns[name] = np.array([cell if odd else float(cell.replace(",", "")) for _, cell in cells])
    return columns
