"""Points, and a function's arguments and results, as text."""

import array
import binascii
import itertools

from grader.execution.runs import LEVELS, POSITION, QUOTE, Argument, Shape, Value, shape_of
from grader.text import shorten

_MAX_ITEMS = 24
_MAX_DEPTH = 3


def points(value: float) -> str:
    return f"{round(value, 2):g}"


def argument_text(argument: Argument) -> str:
    if isinstance(argument, list):
        return f"[{', '.join(map(argument_text, argument))}]"
    if not isinstance(argument, dict):
        return repr(argument)
    if "float64" in argument:
        numbers = array.array("d", binascii.a2b_base64(argument["float64"])).tolist()
        return value_text(Value(shape_of(argument["shape"]), numbers), 10)
    if "items" in argument:
        return "{" + ", ".join(f"{name!r}: {argument_text(item)}" for name, item in argument["items"]) + "}"
    text = repr(dict(argument["columns"]) if "columns" in argument else argument["cells"])
    if "index" in argument:
        index = "" if argument["index"] == list(range(len(argument["index"]))) else f", index={argument['index']}"
        text = f"pd.{'DataFrame' if 'columns' in argument else 'Series'}({text}{index})"
    return shorten(text, 900)


def value_text(value: Value, digits: int) -> str:
    texts = value.texts or itertools.repeat("")
    cells = (
        repr(text.removeprefix(QUOTE)) if text else f"{number:.{digits}g}" for number, text in zip(value.numbers, texts)
    )
    if value.labels:
        labels = (label.replace(POSITION, "").replace(LEVELS, " / ") for label in value.labels)
        return shorten("{" + ", ".join(f"{label}: {cell}" for label, cell in zip(labels, cells)) + "}", 600)

    def nested(shape: Shape, depth: int) -> str:
        if shape == []:
            return "[]"
        if not shape or depth > _MAX_DEPTH:
            return next(cells, "0")
        shapes = shape if isinstance(shape, list) else [0] * shape
        items = [nested(inner, depth + 1) for inner in shapes]
        if len(items) > _MAX_ITEMS:
            items[_MAX_ITEMS:] = ["…"]
        return f"[{', '.join(items)}]"

    return shorten(nested(value.shape, 0), 600)
