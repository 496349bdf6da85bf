"""Points, and a function's arguments and results, as text."""

import array
import binascii
from collections.abc import Iterator

from grader.execution.runs import Argument, Shape, Value, shape_of
from grader.text import shorten

_MAX_ITEMS = 24
_MAX_DEPTH = 3


def points(value: float) -> str:
    return f"{round(value, 2):g}"


def argument_text(argument: Argument) -> str:
    if not isinstance(argument, dict):
        return repr(argument)
    numbers = array.array("d", binascii.a2b_base64(argument["float64"])).tolist()
    return value_text(Value(shape_of(argument["shape"]), numbers), 10)


def value_text(value: Value, digits: int) -> str:
    def nested(shape: Shape, numbers: Iterator[float], depth: int) -> str:
        if shape == []:
            return "[]"
        if not shape or depth > _MAX_DEPTH:
            return f"{next(numbers, 0.0):.{digits}g}"
        shapes = shape if isinstance(shape, list) else [0] * shape
        items = [nested(inner, numbers, depth + 1) for inner in shapes]
        if len(items) > _MAX_ITEMS:
            items[_MAX_ITEMS:] = ["…"]
        return f"[{', '.join(items)}]"

    return shorten(nested(value.shape, iter(value.numbers), 0), 600)
