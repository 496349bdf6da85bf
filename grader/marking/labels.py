"""Results whose numbers are told apart by their labels, in any order."""

import itertools
from collections.abc import Iterable

from grader.execution.runs import LEVELS, POSITION, Value


def as_asked(actual: Value, expected: Value) -> Value:
    """In the order of the expected labels, if it has just those. Labels that were not asked for are dropped."""
    if not expected.labels:
        return actual._replace(labels=()) if actual.labels else actual
    if actual.labels == expected.labels and actual.shape == expected.shape:
        return actual
    places = {label: place for place, label in enumerate(actual.labels)}
    if len(actual.labels) != len(expected.labels) or places.keys() != set(expected.labels):
        return actual
    order = [places[label] for label in expected.labels]
    texts = tuple(actual.texts[place] for place in order) if actual.texts else ()
    return Value(expected.shape, [actual.numbers[place] for place in order], expected.labels, texts)


def names(labels: Iterable[str]) -> list[str]:
    """Each key, column or row name in these labels, once."""
    by_level = itertools.zip_longest(*(label.split(LEVELS) for label in labels), fillvalue=POSITION)
    return list(dict.fromkeys(name for level in by_level for name in level if not name.startswith(POSITION)))
