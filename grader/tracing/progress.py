"""Whether an edit has brought a wrong function nearer to right. A function with two faults needs two edits."""

from enum import Enum, auto

from grader.execution.runs import FunctionRun, Value
from grader.marking.cases import Target, are_verdicts, is_same, item_shapes, transposed
from grader.marking.kinds.function import FunctionTask
from grader.marking.record import Finding, Status


class Progress(Enum):
    NONE = auto()
    SOME = auto()  # the first wrong component is right, or all that is left is a known slip
    ALL = auto()


class Yardstick:
    def __init__(self, task: FunctionTask, run: FunctionRun, finding: Finding) -> None:
        """`run` and `finding` are the function's without an edit."""
        self._task, self._target = task, task.target
        values, cases = [returned.value for returned in run.returns], task.cases()
        self.has_raised = any(returned.fault for returned in run.returns)
        self._are_verdicts = are_verdicts(task.expected())
        failed = [index for index, value in enumerate(values) if not is_same(value, task.expected()[index])]
        # Edits are first tried on one small case that fails; on all, if each gives only yes or no.
        small = min(
            failed or range(len(cases)), key=lambda index: (cases[index].has_a_single_column, cases[index].size)
        )
        self.screened = list(range(len(cases))) if self._are_verdicts else [small]
        self._right_before = self._leading_right(values)
        self._is_unexplained = finding.credit is None
        # A slip that only drops or moves numbers is too easily reached by an edit that makes it.
        slips = (wrong.value[small] for wrong in task.wrong_answers() if wrong.credit)
        self._slips = [value for value in slips if value and value.shape == task.expected()[small].shape]

    def of_screening(self, values: list[Value | None]) -> Progress:
        """A guess from the screened cases, which `of_run` must confirm."""
        if len(values) != len(self.screened):
            return Progress.NONE
        if all(map(self._target.is_close, self.screened, values)):
            return Progress.ALL
        case, value = self.screened[0], values[0]
        if self._are_verdicts or value is None:
            return Progress.NONE
        if self._target.is_close(case, transposed(value)):  # right, if it is a labelled table
            return Progress.ALL
        is_a_slip = any(is_same(value, slip) for slip in self._slips)
        is_nearer = is_a_slip or _leading_right_in(self._target, case, value) > self._right_before
        return Progress.SOME if is_nearer and self._is_unexplained else Progress.NONE

    def of_run(self, run: FunctionRun | None) -> Progress:
        if run is None or len(run.returns) < len(self._target.values):
            return Progress.NONE
        finding = self._task.mark(run)
        if finding.status is Status.CORRECT:
            return Progress.ALL
        is_nearer = (
            finding.credit or self._leading_right([returned.value for returned in run.returns]) > self._right_before
        )
        return Progress.SOME if is_nearer and self._is_unexplained and not self._are_verdicts else Progress.NONE

    def _leading_right(self, values: list[Value | None]) -> int:
        return min(_leading_right_in(self._target, case, value) for case, value in enumerate(values))


def _leading_right_in(target: Target, case: int, value: Value | None) -> int:
    """How many components are right before the first that is not. Later ones tend to be computed from earlier ones."""
    right = target.values[case]
    if value is None or not target.has_components or len(item_shapes(value.shape)) != len(item_shapes(right.shape)):
        return 0
    for position, (got, wanted) in enumerate(zip(target.components(value), target.components(right))):
        if len(got) != len(wanted) or not all(target.is_close_number(position, *pair) for pair in zip(got, wanted)):
            return position
    return len(item_shapes(right.shape))
