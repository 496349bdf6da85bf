"""A function's test cases, and whether what it returned on one is what was expected."""

import math
from typing import NamedTuple

from grader.execution.runs import Argument, Value

# Wide enough for the normal equations and for `1 - cdf` of a tiny p-value. Rounding to six decimals is outside it
# and rounding to eight inside, so that neither depends on the luck of the cases.
RELATIVE_TOLERANCE = 1e-7
ABSOLUTE_TOLERANCE = 1e-8


class Case(NamedTuple):
    arguments: list[Argument]
    public: bool  # a practice case, which feedback may show

    @property
    def arrays(self) -> list[Argument]:
        return [argument for argument in self.arguments if isinstance(argument, dict)]

    @property
    def size(self) -> int:
        return sum(math.prod(array["shape"]) for array in self.arrays)


def agrees(actual: Value | None, expected: Value | None) -> bool:
    if actual is None or expected is None:
        return False
    if actual.shape != expected.shape or len(actual.numbers) != len(expected.numbers):
        return False
    for got, wanted in zip(actual.numbers, expected.numbers):
        if not abs(got - wanted) <= ABSOLUTE_TOLERANCE + RELATIVE_TOLERANCE * abs(wanted) < math.inf:  # NaN fails too
            return False
    return True
