"""Results whose numbers are told apart by their labels, in any order."""

import itertools
from collections.abc import Iterable, Iterator

from grader.execution.runs import LEVELS, POSITION, QUOTE, Value


def as_asked(actual: Value, expected: Value) -> Value:
    """In the order of the expected labels, if it has just those. Labels that were not asked for are dropped."""
    if not expected.labels:
        return actual._replace(labels=()) if actual.labels else actual
    if actual.labels == expected.labels and actual.shape == expected.shape:
        return actual
    for reading in _readings(actual):
        if len(reading.labels) == len(expected.labels) and (ordered := picked(reading, expected)):
            return ordered
    return actual


def picked(actual: Value, expected: Value) -> Value | None:
    """What stands under each of the expected labels, if it has them all."""
    places = {label: place for place, label in enumerate(actual.labels)}
    if len(places) < len(actual.labels) or not places.keys() >= set(expected.labels):
        return None
    order = [places[label] for label in expected.labels]
    texts = tuple(actual.texts[place] for place in order) if actual.texts else ()
    return expected._replace(numbers=[actual.numbers[place] for place in order], texts=texts if any(texts) else ())


def _readings(value: Value) -> Iterator[Value]:
    """As it is; with its texts for labels; and each of these without the name of a lone column or row."""
    for table in filter(None, (value, _indexed_by_its_text_column(value), _of_pairs(value))):
        yield table
        levels = [label.split(LEVELS) for label in table.labels]
        if len({label[0] for label in levels}) == 1:
            yield table._replace(labels=tuple(LEVELS.join(label[1:]) for label in levels))
        if len({label[-1] for label in levels}) == 1:
            yield table._replace(labels=tuple(LEVELS.join(label[:-1]) for label in levels))


def _indexed_by_its_text_column(table: Value) -> Value | None:
    cells = []
    for label, number, text in zip(table.labels, table.numbers, table.texts):
        column, _, row = label.partition(LEVELS)
        cells.append((column, row, number, text))
    row_names = {row: text.removeprefix(QUOTE) for _, row, _, text in cells if text}
    if len({column for column, _, _, text in cells if text}) != 1 or any(row not in row_names for _, row, *_ in cells):
        return None
    numbers = [(f"{column}{LEVELS}{row_names[row]}", number) for column, row, number, text in cells if not text]
    return Value(len(numbers), [number for _, number in numbers], tuple(label for label, _ in numbers))


def _of_pairs(value: Value) -> Value | None:
    """A list of (name, number), as `zip(names, numbers)` gives."""
    keys, count = value.texts[::2], len(value.numbers) // 2
    is_of_pairs = value.shape == ([2] * count if count > 1 else 2)
    if value.labels or not (is_of_pairs and keys and all(keys)) or any(value.texts[1::2]):
        return None
    return Value(count, value.numbers[1::2], tuple(key.removeprefix(QUOTE) for key in keys))


def turned(table: Value) -> Value:
    """With its rows for its columns."""
    return table._replace(labels=tuple(LEVELS.join(label.split(LEVELS)[::-1]) for label in table.labels))


def filled_in(actual: Value, expected: Value) -> Value | None:
    """With the expected labels in place of those that it lacks. None if it has others."""
    for own, wanted in zip(actual.labels, expected.labels):
        if not set(names([own])) <= set(names([wanted])):
            return None
    return expected._replace(numbers=actual.numbers, texts=actual.texts)


def names(labels: Iterable[str]) -> list[str]:
    """Each key, column or row name in these labels, once."""
    by_level = itertools.zip_longest(*(label.split(LEVELS) for label in labels), fillvalue=POSITION)
    return list(dict.fromkeys(name for level in by_level for name in level if not name.startswith(POSITION)))
