"""The slips that any function can make. Some are proved by what it returned; others only suspected from its code."""

import itertools
from collections.abc import Sequence

from grader.execution.runs import FunctionRun, Value
from grader.marking import labels
from grader.marking.cases import Case, Target, is_same, is_same_number, item_shapes, outermost, transposed
from grader.marking.record import Slip

# Rounding to more decimals than this cannot be told from the noise of single precision.
_MAX_ROUNDED_DECIMALS = 6
_MAX_REORDERED = 4
_MAX_RETURNED_ITEMS = 6


def slip_of_form(values: Sequence[Value], target: Target) -> Slip | None:
    """The slip by which all the right numbers have come in another form."""
    if is_rounded(values, target):
        return Slip.ROUNDED
    if is_reordered(values, target):
        return Slip.WRONG_ORDER
    if target.is_met_by([transposed(value) or value for value in values]):
        return Slip.TRANSPOSED
    if target.is_met_by([Value(wanted.shape, value.numbers) for value, wanted in zip(values, target.values)]):
        return Slip.OTHER_GROUPING
    return Slip.MORE_THAN_ASKED if _holds_more(values, target) else None


def slip_of_labelled(values: Sequence[Value], target: Target) -> Slip | None:
    """The same, where the right result has labels or texts."""
    pairs = list(zip(values, target.values))
    if all((value.labels, value.texts) == (wanted.labels, wanted.texts) for value, wanted in pairs):
        return Slip.ROUNDED if is_rounded(values, target) else None
    if not all(wanted.labels for _, wanted in pairs):
        return None
    if target.is_met_by([labels.turned(value) for value in values]):
        return Slip.TRANSPOSED
    if target.is_met_by([labels.filled_in(value, wanted) for value, wanted in pairs]):
        return Slip.UNLABELLED
    return Slip.MORE_THAN_ASKED if target.is_met_by([labels.picked(*pair) for pair in pairs]) else None


def is_rounded(values: Sequence[Value], target: Target) -> bool:
    if any(value.shape != wanted.shape for value, wanted in zip(values, target.values)):
        return False
    pairs = [pair for value, wanted in zip(values, target.values) for pair in zip(value.numbers, wanted.numbers)]
    return all(is_same_number(got, wanted) or _is_a_rounding(got, wanted) for got, wanted in pairs)


def _is_a_rounding(got: float, wanted: float) -> bool:
    decimals = range(1, _MAX_ROUNDED_DECIMALS + 1)
    return any(
        is_same_number(got, wanted, 10**-count / 2) and abs(got - round(got, count)) < 1e-13 for count in decimals
    )


def is_reordered(values: Sequence[Value], target: Target) -> bool:
    items = [outermost(value) for value in values]
    if not target.has_components or {len(found) for found in items} != {len(outermost(target.values[0]))}:
        return False
    if len(items[0]) > _MAX_REORDERED:
        return False
    orders = itertools.islice(itertools.permutations(range(len(items[0]))), 1, None)
    return any(_are_met(items, order, target) for order in orders)


def _holds_more(values: Sequence[Value], target: Target) -> bool:
    """Whether the answer is some of the items that were returned: one of them, or the first few."""
    counts = {len(item_shapes(value.shape)) for value in values}
    if len(counts) != 1 or not 2 <= (count := counts.pop()) <= _MAX_RETURNED_ITEMS:
        return False
    picks = [*([index] for index in range(count)), *(range(length) for length in range(2, count))]
    items = [outermost(value) for value in values]
    return any(_are_met(items, pick, target) for pick in picks)


def _are_met(items: list[list[list[float]]], pick: Sequence[int], target: Target) -> bool:
    """Whether the target is met by these of each case's items, in this order."""
    numbers = ([number for index in pick for number in found[index]] for found in items)
    return target.is_met_by([Value(wanted.shape, picked) for wanted, picked in zip(target.values, numbers)])


def suspected_slip(
    run: FunctionRun, cases: list[Case], expected: Sequence[Value], data_sizes: list[int]
) -> Slip | None:
    """`data_sizes` are the rows of the data sets that the student may have written the function for."""
    if run.printed and all(returned.type_name == "NoneType" for returned in run.returns):
        return Slip.PRINTED_NOT_RETURNED
    if run.inspection.global_data and run.inspection.unused:
        return Slip.GLOBAL_FOR_ARGUMENT
    names_a_size = any(size in run.inspection.integers for size in data_sizes if size > 10)
    return Slip.HARD_CODED_SIZE if names_a_size or _works_at_one_size(run, cases, expected) else None


def _works_at_one_size(run: FunctionRun, cases: list[Case], expected: Sequence[Value]) -> bool:
    """Right wherever an axis has one length, and failing outright somewhere else."""
    values = [returned.value for returned in run.returns]
    passed = list(map(is_same, values, expected))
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
