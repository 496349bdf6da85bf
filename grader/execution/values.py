"""Arrays into messages and back. This runs outside the child too, so both sides see values alike."""

import binascii
import itertools
from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.execution.runs import (
    MAX_ANSWER_CHARACTERS,
    MAX_ANSWER_DEPTH,
    MAX_ANSWER_ITEMS,
    UNSUPPORTED,
    Argument,
    Container,
    Returned,
    Shape,
    Value,
    shape_of,
)

MAX_NUMBERS = 100_000
_MAX_DEPTH = 8


def pack(value: Any) -> Argument:
    """An argument as JSON, with every bit of its numbers kept."""
    if isinstance(value, np.ndarray):
        data = binascii.b2a_base64(value.astype("<f8").tobytes(), newline=False)
        return {"shape": value.shape, "float64": data.decode()}
    if isinstance(value, list | tuple):
        return [pack(item) for item in value]
    return value.item() if isinstance(value, np.generic) else value


def unpack(argument: Argument) -> Any:
    """A fresh, writable copy."""
    if isinstance(argument, dict):
        return np.frombuffer(binascii.a2b_base64(argument["float64"]), "<f8").reshape(argument["shape"]).copy()
    return [unpack(item) for item in argument] if isinstance(argument, list) else argument


def pack_result(result: Any) -> Argument:
    """A right result as JSON: a tuple as a list, and whatever holds several numbers as an array."""
    if isinstance(result, tuple):
        return [pack_result(item) for item in result]
    array = np.asarray(result)
    return pack(array) if array.ndim else array.item()


def unpack_result(packed: Argument) -> Any:
    if isinstance(packed, list):
        return tuple(map(unpack_result, packed))
    return np.float64(packed) if isinstance(packed, float) else unpack(packed)


def to_returned(result: Any) -> Returned:
    """What a student's function gave, as plain data."""
    try:
        if isinstance(result, dict):
            return Returned(to_value(list(result.values())), container=Container.DICT)
        is_table = hasattr(type(result), "columns") and all(isinstance(label, str) for label in result.columns)
        return Returned(to_value(result), container=Container.TABLE if is_table else Container.PLAIN)
    except TypeError as error:
        return Returned(type_name="dict" if isinstance(result, dict) else str(error)[:50])


def to_value(result: Any) -> Value:
    """Raises TypeError, with the offending type's name, unless `result` is real numbers in some container."""
    numbers: list[float] = []
    return Value(_collect(result, numbers, 0), numbers)


def _collect(item: Any, numbers: list[float], depth: int) -> Shape:
    """Append the numbers in `item` to `numbers`, and return its shape."""
    if depth > _MAX_DEPTH or len(numbers) > MAX_NUMBERS:
        raise TypeError("oversized")
    if isinstance(item, float | int):
        numbers.append(float(item))
        return 0
    if isinstance(item, str | bytes | complex):
        raise TypeError(type(item).__name__)
    if hasattr(item, "__array__"):
        array = np.asarray(item)
        if array.size > MAX_NUMBERS:
            raise TypeError("oversized")
        if array.dtype.kind in "fiub" and array.size:
            numbers.extend(array.astype(float).ravel().tolist())
            return shape_of(array.squeeze().shape)
        return _collect(array.tolist(), numbers, depth + 1)
    if isinstance(item, list | tuple | Iterator):
        shapes = [_collect(inner, numbers, depth + 1) for inner in itertools.islice(item, MAX_NUMBERS + 2)]
        if len(shapes) == 1:
            return shapes[0]
        return len(shapes) if shapes and all(shape == 0 for shape in shapes) else shapes
    if hasattr(item, "__float__"):
        numbers.append(float(item))
        return 0
    raise TypeError(type(item).__name__)


def to_answer(item: Any, depth: int = 0) -> Any:
    """A typed answer as JSON. What JSON cannot hold becomes UNSUPPORTED."""
    if hasattr(type(item), "__array__") and np.size(item) <= MAX_ANSWER_ITEMS:
        item = np.asarray(item).tolist()
    if item is None or item is Ellipsis:
        return None
    if isinstance(item, bool):
        return item
    if isinstance(item, str):
        return str(item)[:MAX_ANSWER_CHARACTERS]
    if isinstance(item, int) and abs(item) < 2**53:
        return int(item)
    if isinstance(item, list | tuple | set | frozenset) and depth < MAX_ANSWER_DEPTH and len(item) <= MAX_ANSWER_ITEMS:
        return [to_answer(inner, depth + 1) for inner in item]
    try:
        return float(item)
    except Exception:  # a __float__ of the student's own may raise anything
        return UNSUPPORTED
