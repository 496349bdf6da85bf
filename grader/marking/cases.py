"""A function's test cases, and whether what it returned on them is what was expected.

Two results are *the same* if only the order of the arithmetic could separate them, and *close* if a sound but
approximate method could: single precision, a tiny ridge, an optimiser at its default settings.
"""

import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple

from grader.execution.runs import Argument, Shape, Value, count_of
from grader.marking.labels import as_asked, names

# Wide enough for the normal equations, and for `1 - cdf` of a tiny p-value.
_SAME_RELATIVE, _SAME_ABSOLUTE = 1e-7, 1e-8
_CLOSE = 2e-4
_MAX_COMPONENTS = 6
# Fewer yes-or-no results than this are too easily matched by another cause.
MIN_VERDICTS = 16

Values = Sequence[Value | None]  # one for each case


class Case(NamedTuple):
    arguments: list[Argument]
    public: bool  # a practice case, which feedback may show

    @property
    def arrays(self) -> list[Argument]:
        return [argument for argument in self.arguments if isinstance(argument, dict)]

    @property
    def has_a_single_column(self) -> bool:
        """Many a wrong formula is right on such a case."""
        return any(1 in array["shape"] for array in self.arrays)

    @property
    def size(self) -> int:
        return sum(math.prod(array["shape"]) for array in self.arrays)


def is_same_number(got: float, wanted: float, slack: float = 0.0) -> bool:
    return abs(got - wanted) <= _SAME_ABSOLUTE + _SAME_RELATIVE * abs(wanted) + slack < math.inf  # NaN fails too


def is_same(actual: Value | None, expected: Value | None) -> bool:
    if actual is None or expected is None or not _are_alike(actual := as_asked(actual, expected), expected):
        return False
    return all(map(is_same_number, actual.numbers, expected.numbers))


def _are_alike(actual: Value, expected: Value) -> bool:
    """In all but their numbers."""
    has_the_form = actual.shape == expected.shape and len(actual.numbers) == len(expected.numbers)
    return has_the_form and (actual.labels, actual.texts) == (expected.labels, expected.texts)


class Tolerance(NamedTuple):
    """An author's own, in place of the usual margin."""

    size: float
    is_relative: bool


class Target:
    """The values that a function should give on its cases, and how far from each number is still close."""

    def __init__(self, values: Sequence[Value], tolerance: Tolerance | None = None) -> None:
        self.values, self.tolerance = values, tolerance
        self.has_components = has_components(values)
        self._spreads = [*map(_spread, zip(*map(self.components, values)))]

    def components(self, value: Value) -> list[list[float]]:
        """The numbers of each thing that was asked for, as of t and of p; of the whole, if it is one thing."""
        return outermost(value) if self.has_components else [value.numbers]

    def is_close(self, case: int, actual: Value | None) -> bool:
        expected = self.values[case]
        if actual is None or not _are_alike(actual := as_asked(actual, expected), expected):
            return False
        return all(
            self.is_close_number(position, got, wanted)
            for position, numbers in enumerate(zip(self.components(actual), self.components(expected)))
            for got, wanted in zip(*numbers)
        )

    def is_close_number(self, component: int, got: float, wanted: float) -> bool:
        if self.tolerance and self.tolerance.is_relative:  # no method is relatively near a result that is almost 0
            return is_same_number(got, wanted, self.tolerance.size * max(abs(wanted), self._spreads[component] / 100))
        if self.tolerance:
            return is_same_number(got, wanted, self.tolerance.size)
        # The spread keeps the margin small beside results that are all tiny, or all near one large number.
        return is_same_number(got, wanted, _CLOSE * min(1 + abs(wanted), self._spreads[component]))

    def wrong_labels(self, actual: Sequence[Value]) -> list[str]:
        """The keys or columns under which some number is wrong; none if that is all of them."""
        is_wrong: dict[str, bool] = {}
        for value, right in zip(actual, self.values):
            if value.labels != right.labels:
                return []
            places = [position for position, numbers in enumerate(self.components(right)) for _ in numbers]
            for index, (label, got, wanted) in enumerate(zip(right.labels, value.numbers, right.numbers)):
                is_right = (
                    self.is_close_number(places[index], got, wanted)
                    and value.texts[index : index + 1] == right.texts[index : index + 1]
                )
                for name in names([label])[:1]:
                    is_wrong[name] = is_wrong.get(name, False) or not is_right
        return [] if all(is_wrong.values()) else [name for name, wrong in is_wrong.items() if wrong]

    def is_met_by(self, actual: Values) -> bool:
        return len(actual) == len(self.values) and all(map(self.is_close, itertools.count(), actual))


def _spread(component: Sequence[list[float]]) -> float:
    """The range of a component over the cases. Counts and verdicts have no margin, so none."""
    numbers = [number for case in component for number in case]
    return 0.0 if all(map(float.is_integer, numbers)) else max(numbers) - min(numbers)


def has_components(values: Sequence[Value]) -> bool:
    """Whether every value is the same few things."""
    counts = {len(item_shapes(value.shape)) for value in values}
    return len(counts) == 1 and 2 <= counts.pop() <= _MAX_COMPONENTS


def item_shapes(shape: Shape) -> list[Shape]:
    return shape if isinstance(shape, list) else [0] * shape


def outermost(value: Value) -> list[list[float]]:
    """The numbers of each outermost item."""
    numbers = iter(value.numbers)
    return [list(itertools.islice(numbers, count_of(shape))) for shape in item_shapes(value.shape)]


def transposed(value: Value | None) -> Value | None:
    """None unless the value is a matrix."""
    if value is None or not isinstance(value.shape, list) or not value.shape:
        return None
    columns = value.shape[0]
    if not isinstance(columns, int) or not columns or any(row != columns for row in value.shape):
        return None
    numbers = [number for column in range(columns) for number in value.numbers[column::columns]]
    return None if value.texts else Value([len(value.shape)] * columns, numbers)


def are_verdicts(values: Sequence[Value]) -> bool:
    """Whether they are only yes or no, or texts."""
    return all(number in (0, 1) for value in values for number in value.numbers)


def can_show_a_cause(values: Sequence[Value]) -> bool:
    """Whether to agree with these values is evidence of anything."""
    return not are_verdicts(values) or sum(len(value.numbers) for value in values) >= MIN_VERDICTS


def fingerprint(values: Values) -> str:
    """The same for functions that give the same results, to six digits."""
    import hashlib

    rounded = [[f"{round(number, 9) + 0:.6g}" for number in value.numbers] for value in values if value]
    text = repr([rounded, [(value.shape, value.labels, value.texts) for value in values if value]])
    return hashlib.sha256(text.encode()).hexdigest()[:16]
