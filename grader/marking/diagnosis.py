"""Naming the slips that any function can make, from what it returned and from facts about its code."""

import itertools

from grader.execution.runs import FunctionRun, Shape, Value, count_of
from grader.marking.cases import Case, agrees
from grader.marking.record import Slip


def find_slip(run: FunctionRun, cases: list[Case], expected: list[Value], data_sizes: list[int]) -> Slip | None:
    """`data_sizes` are the rows of the data sets that the student may have written the function for."""
    if run.printed and all(returned.type_name == "NoneType" for returned in run.returns):
        return Slip.PRINTED_NOT_RETURNED
    values = [returned.value for returned in run.returns if returned.value]
    if len(values) == len(expected):
        if _is_rounded(values, expected):
            return Slip.ROUNDED
        if _is_reordered(values, expected):
            return Slip.WRONG_ORDER
    if run.inspection.global_data and run.inspection.unused:
        return Slip.GLOBAL_FOR_ARGUMENT
    if _names_a_size(run.inspection.integers, data_sizes) or _works_at_one_size(run, cases, expected):
        return Slip.HARD_CODED_SIZE
    return None


def _is_rounded(values: list[Value], expected: list[Value]) -> bool:
    if any(value.shape != wanted.shape for value, wanted in zip(values, expected)):
        return False
    pairs = [pair for value, wanted in zip(values, expected) for pair in zip(value.numbers, wanted.numbers)]
    return all(any(abs(got - round(wanted, digits)) < 1e-12 for digits in range(1, 13)) for got, wanted in pairs)


def _is_reordered(values: list[Value], expected: list[Value]) -> bool:
    groups = [_outermost(wanted) for wanted in expected]
    if len({len(group) for group in groups}) != 1 or not 2 <= len(groups[0]) <= 4:
        return False
    for order in itertools.permutations(range(len(groups[0]))):
        reordered = [[number for index in order for number in group[index]] for group in groups]
        if all(agrees(value, Value(value.shape, numbers)) for value, numbers in zip(values, reordered)):
            return order != tuple(sorted(order))
    return False


def _outermost(value: Value) -> list[list[float]]:
    """The numbers of each outermost item."""
    shapes: list[Shape] = value.shape if isinstance(value.shape, list) else [0] * value.shape
    numbers = iter(value.numbers)
    return [list(itertools.islice(numbers, count_of(shape))) for shape in shapes]


def _names_a_size(integers: tuple[int, ...], data_sizes: list[int]) -> bool:
    """Whether the code holds a data set's n, or degrees of freedom just under it."""
    return any(0 <= size - number <= 4 and number >= 10 for size in data_sizes for number in integers)


def _works_at_one_size(run: FunctionRun, cases: list[Case], expected: list[Value]) -> bool:
    """Right wherever an axis has one length, and failing outright somewhere else."""
    values = [returned.value for returned in run.returns]
    passed = list(map(agrees, values, expected))
    fails_outright = any(not value or value.shape != wanted.shape for value, wanted in zip(values, expected))
    axes = [[length for array in case.arrays for length in array["shape"]] for case in cases]
    # Code that is right for one column only is more often a slip of shape than a fixed size.
    if not fails_outright or all(1 in lengths for lengths, ok in zip(axes, passed) if ok):
        return False
    for lengths in zip(*axes):
        right = {length for length, ok in zip(lengths, passed) if ok}
        if len(right) == 1 and [length in right for length in lengths] == passed:
            return True
    return False
