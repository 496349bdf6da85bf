"""Results and typed answers as plain data. This runs outside the child too, so both sides see values alike."""

import itertools
import unicodedata
from collections.abc import Iterator
from typing import Any

from grader.execution.arguments import is_frame, is_series
from grader.execution.runs import (
    LEVELS,
    MAX_ANSWER_CHARACTERS,
    MAX_ANSWER_DEPTH,
    MAX_ANSWER_ITEMS,
    POSITION,
    QUOTE,
    UNSUPPORTED,
    Container,
    Returned,
    Shape,
    Value,
    shape_of,
)
from grader.late_imports import np

MAX_NUMBERS = 100_000
_MAX_DEPTH = 8
_MAX_TEXT = 1000


def to_returned(result: Any) -> Returned:
    """What a student's function gave, as plain data."""
    try:
        if isinstance(result, dict):
            return Returned(to_value(result), container=Container.DICT)
        is_table = is_frame(result) and all(isinstance(label, str) for label in result.columns)
        return Returned(to_value(result), container=Container.TABLE if is_table else Container.PLAIN)
    except TypeError as error:
        return Returned(type_name="dict" if isinstance(result, dict) else str(error)[:50])


def to_value(result: Any) -> Value:
    """Raises TypeError, with the offending type's name, unless `result` is real numbers or texts in some container."""
    found = _Collector()
    shape = found.add(result, 0)
    labels = tuple(_labels(result, "")) if found.has_labels else ()
    texts = tuple(found.texts.get(index, "") for index in range(len(found.numbers))) if found.texts else ()
    return Value(shape, found.numbers, labels if len(labels) == len(found.numbers) else (), texts)


class _Collector:
    def __init__(self) -> None:
        self.numbers: list[float] = []
        self.texts: dict[int, str] = {}  # by the index of the number that stands for it
        self.has_labels = False

    def add(self, item: Any, depth: int) -> Shape:
        """Take in the numbers of `item`, and return its shape."""
        if depth > _MAX_DEPTH or len(self.numbers) > MAX_NUMBERS:
            raise TypeError("oversized")
        if isinstance(item, float | int):
            self.numbers.append(float(item))
            return 0
        if isinstance(item, str):
            self.texts[len(self.numbers)] = QUOTE + _tidied(item)
            self.numbers.append(0.0)
            return 0
        if isinstance(item, bytes | complex):
            raise TypeError(type(item).__name__)
        if hasattr(item, "__array__"):
            return self._add_array(item, depth)
        if isinstance(item, dict):
            self.has_labels, item = True, list(item.values())
        if isinstance(item, list | tuple | Iterator):
            shapes = [self.add(inner, depth + 1) for inner in itertools.islice(item, MAX_NUMBERS + 2)]
            if len(shapes) == 1:
                return shapes[0]
            return len(shapes) if shapes and all(shape == 0 for shape in shapes) else shapes
        if hasattr(item, "__float__"):
            return self.add(float(item), depth)
        raise TypeError(type(item).__name__)

    def _add_array(self, item: Any, depth: int) -> Shape:
        array = np.asarray(item)
        if array.size > MAX_NUMBERS:
            raise TypeError("oversized")
        if is_frame(item) or is_series(item):
            self.has_labels |= any(not _is_a_count(axis) for axis in item.axes)
        if array.dtype.kind in "fiub" and array.size:
            self.numbers.extend(array.astype(float).ravel().tolist())
            return shape_of(array.squeeze().shape)
        return self.add(array.tolist(), depth + 1)


def _tidied(text: str) -> str:
    return unicodedata.normalize("NFC", text[:_MAX_TEXT]).strip()


def _is_a_count(axis: Any) -> bool:
    """Whether these labels are only 0, 1, 2, as pandas gives where there are none."""
    return list(axis) == list(range(len(axis)))


def _level(label: Any) -> str:
    """A whole number is a position, so that a dict of lists has the labels of a table."""
    is_whole = isinstance(label, int | np.integer) or (isinstance(label, float) and label.is_integer())
    if isinstance(label, tuple):
        return LEVELS.join(map(_level, label))
    return f"{POSITION}{int(label)}" if is_whole else _tidied(str(label))


def _labels(item: Any, above: str) -> Iterator[str]:
    """In the order of its numbers. A table's are the column, then the row, as in a dict of its columns."""
    if is_frame(item):
        yield from (f"{above}{_level(column)}{LEVELS}{_level(row)}" for row in item.index for column in item.columns)
        return
    if isinstance(item, dict) or is_series(item):
        inside = item.items()
    elif isinstance(item, list | tuple) or np.ndim(item):
        inside = enumerate(item if isinstance(item, list | tuple) else np.atleast_1d(np.squeeze(np.asarray(item))))
    else:
        yield above.removesuffix(LEVELS)
        return
    for label, inner in inside:
        yield from _labels(inner, f"{above}{_level(label)}{LEVELS}")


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
