"""Arguments, and right results, into JSON and back, with every bit of their numbers kept."""

import binascii
from typing import Any

from grader.execution.runs import Argument
from grader.late_imports import np


def is_frame(item: Any) -> bool:
    """By its attributes, so that pandas need not be imported."""
    return hasattr(type(item), "iloc") and item.ndim == 2


def is_series(item: Any) -> bool:
    return hasattr(type(item), "iloc") and item.ndim == 1


def pack(value: Any) -> Argument:
    if isinstance(value, np.ndarray):
        if value.dtype.kind not in "fiub":
            return {"shape": value.shape, "cells": _cells(value)}
        data = binascii.b2a_base64(value.astype("<f8").tobytes(), newline=False)
        return {"shape": value.shape, "float64": data.decode()}
    if isinstance(value, list | tuple):
        return [pack(item) for item in value]
    if is_frame(value):
        columns = [[pack(name), _cells(column)] for name, column in value.items()]
        return {"shape": value.shape, "index": _cells(value.index), "columns": columns}
    if is_series(value):
        return {"shape": value.shape, "index": _cells(value.index), "name": pack(value.name), "cells": _cells(value)}
    if isinstance(value, dict):
        return {"shape": (), "items": [[pack(name), pack(item)] for name, item in value.items()]}
    return value.item() if isinstance(value, np.generic) else value


def _cells(column: Any) -> list[Any]:
    """Each keeps its type. What is missing becomes NaN, as in a table that pandas has read."""
    cells = column.to_numpy(object, na_value=np.nan) if hasattr(column, "to_numpy") else column.ravel()
    plain = (cell.item() if isinstance(cell, np.generic) else cell for cell in cells.tolist())
    return [cell if cell is None or isinstance(cell, str | int | float) else str(cell) for cell in plain]


def unpack(argument: Argument) -> Any:
    """A fresh, writable copy."""
    if not isinstance(argument, dict):
        return [unpack(item) for item in argument] if isinstance(argument, list) else argument
    if "float64" in argument:
        return np.frombuffer(binascii.a2b_base64(argument["float64"]), "<f8").reshape(argument["shape"]).copy()
    if "items" in argument:
        return {name: unpack(item) for name, item in argument["items"]}
    if "index" not in argument:
        are_all_text = all(isinstance(cell, str) for cell in argument["cells"])
        return np.array(argument["cells"], str if are_all_text else object).reshape(argument["shape"])
    import pandas

    index = None if argument["index"] == list(range(len(argument["index"]))) else argument["index"]
    if "columns" in argument:
        return pandas.DataFrame(dict(argument["columns"]), index)
    return pandas.Series(argument["cells"], index, name=argument["name"])


def pack_result(result: Any) -> Argument:
    """A right result: a tuple as a list, and a list as an array."""
    if isinstance(result, tuple):
        return [pack_result(item) for item in result]
    if isinstance(result, dict) or is_frame(result) or is_series(result):
        return pack(result)
    array = np.asarray(result)
    return pack(array) if array.ndim else array.item()


def unpack_result(packed: Argument) -> Any:
    if isinstance(packed, list):
        return tuple(map(unpack_result, packed))
    return np.float64(packed) if isinstance(packed, float) else unpack(packed)
