"""Marking a function by what it returned on each case: presence, type, shape, then value."""

import itertools
import math
from collections.abc import Sequence
from typing import Any

from grader.marking.record import CORRECT, MISSING, Finding, of_fault
from grader.marking.tasks import Case, FunctionTask
from grader.sandbox.messages import FunctionRun, Value, count_of

# Wide enough for the normal equations and for `1 - cdf` of a tiny p-value. Rounding to six decimals is outside it
# and rounding to eight inside, so that neither depends on the luck of the cases.
RELATIVE_TOLERANCE = 1e-7
ABSOLUTE_TOLERANCE = 1e-8


def agrees(actual: Value | None, expected: Value | None) -> bool:
    if actual is None or expected is None:
        return False
    if actual.shape != expected.shape or len(actual.numbers) != len(expected.numbers):
        return False
    for a, e in zip(actual.numbers, expected.numbers):
        if not abs(a - e) <= ABSOLUTE_TOLERANCE + RELATIVE_TOLERANCE * abs(e) < math.inf:  # NaN fails too
            return False
    return True


def mark_function(task: FunctionTask, run: FunctionRun) -> Finding:
    if run.state != "called":
        return Finding("missing", "shadowed") if run.state == "shadowed" else MISSING
    expected = task.expected()
    if len(run.returns) < len(expected):
        assert run.returns[0].fault is not None
        return of_fault(run.returns[0].fault)
    actual = [returned.value for returned in run.returns]
    passed = list(map(agrees, actual, expected))
    if all(passed):
        return CORRECT
    for returned in run.returns:
        if returned.fault and returned.fault.kind == "library":
            return of_fault(returned.fault)
    for mistake in task.mistakes():
        if matches_mistake(actual, mistake.output):
            return Finding("wrong", "mistake", {"title": mistake.title, "advice": mistake.advice}, mistake.id)
    finding = _smallest_failure(task, run, expected, passed)
    if (slip := _slip(task, run, expected, passed)) is None:
        return finding
    status = finding.status if finding.status in ("error", "invalid") and slip != "wrong-order" else "wrong"
    return Finding(status, finding.reason, {**finding.facts, "globals": run.global_data}, slip)


def matches_mistake(actual: Sequence[Value | None], output: Sequence[Value | None]) -> bool:
    """Cases on which the mistake gives no finite number say nothing either way."""
    known = [(a, m) for a, m in zip(actual, output) if m is not None]
    return bool(known) and all(agrees(a, m) for a, m in known)


def _smallest_failure(task: FunctionTask, run: FunctionRun, expected: list[Value], passed: list[bool]) -> Finding:
    cases = task.cases()
    failed = [index for index, ok in enumerate(passed) if not ok]
    index = min(failed, key=lambda index: (not cases[index].public, _size(cases[index])))
    returned = run.returns[index]
    facts = {
        "arguments": dict(zip(task.parameters, cases[index].arguments)),
        "public": cases[index].public,
        "expected": expected[index],
        "actual": returned.value,
        "passed": sum(passed),
        "cases": len(cases),
    }
    if returned.fault:
        return of_fault(returned.fault, **facts)
    if returned.value is None:
        return Finding("invalid", "none" if returned.type_name == "NoneType" else "type", {"type": returned.type_name})
    if returned.value.shape != expected[index].shape:
        return Finding("invalid", "shape", facts)
    return Finding("wrong", "value", facts)


def _slip(task: FunctionTask, run: FunctionRun, expected: list[Value], passed: list[bool]) -> str | None:
    """The mistakes that any function can make."""
    if run.printed and all(returned.type_name == "NoneType" for returned in run.returns):
        return "printed-not-returned"
    values = [returned.value for returned in run.returns if returned.value]
    if len(values) == len(expected):
        if _is_rounded(values, expected):
            return "rounded"
        if _is_reordered(values, expected):
            return "wrong-order"
    if run.global_data and run.unused:
        return "global-for-argument"
    if any(0 <= size - number <= 4 and number >= 10 for size in task.data_sizes for number in run.integers):
        return "hard-coded-size"
    return "hard-coded-size" if _works_at_one_size(task.cases(), run, expected, passed) else None


def _is_rounded(values: list[Value], expected: list[Value]) -> bool:
    if any(value.shape != wanted.shape for value, wanted in zip(values, expected)):
        return False
    pairs = [pair for value, wanted in zip(values, expected) for pair in zip(value.numbers, wanted.numbers)]
    return all(any(abs(a - round(e, digits)) < 1e-12 for digits in range(1, 13)) for a, e in pairs)


def _is_reordered(values: list[Value], expected: list[Value]) -> bool:
    groups = [_groups(wanted) for wanted in expected]
    if len({len(group) for group in groups}) != 1 or not 2 <= len(groups[0]) <= 4:
        return False
    for order in itertools.permutations(range(len(groups[0]))):
        moved = [[group[index] for index in order] for group in groups]
        flat = [[number for item in items for number in item.numbers] for items in moved]
        if all(agrees(value, Value(value.shape, numbers)) for value, numbers in zip(values, flat)):
            return order != tuple(sorted(order))
    return False


def _groups(value: Value) -> list[Value]:
    """The outermost items."""
    shapes: list[Any] = value.shape if isinstance(value.shape, list) else [0] * value.shape
    numbers = iter(value.numbers)
    return [Value(shape, list(itertools.islice(numbers, count_of(shape)))) for shape in shapes]


def _works_at_one_size(cases: list[Case], run: FunctionRun, expected: list[Value], passed: list[bool]) -> bool:
    """Right wherever an axis has one length, and failing outright somewhere else."""
    outright = any(not got.value or got.value.shape != wanted.shape for got, wanted in zip(run.returns, expected))
    shapes = [[n for item in case.arguments if isinstance(item, dict) for n in item["shape"]] for case in cases]
    # Code that is right for one column only is more often a slip of shape than a fixed size.
    if not outright or all(1 in shape for shape, ok in zip(shapes, passed) if ok):
        return False
    for lengths in zip(*shapes):
        right = {length for length, ok in zip(lengths, passed) if ok}
        if len(right) == 1 and [length in right for length in lengths] == passed:
            return True
    return False


def _size(case: Case) -> int:
    return sum(len(argument["float64"]) for argument in case.arguments if isinstance(argument, dict))
