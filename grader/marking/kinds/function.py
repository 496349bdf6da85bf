"""A function, marked by what it returned on each case: presence, type, shape, then value."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Self

from grader.execution.runs import FaultKind, FunctionRun, FunctionState, Value
from grader.marking.cases import Case, agrees
from grader.marking.diagnosis import find_slip
from grader.marking.kinds.task import Task, WrongAnswer
from grader.marking.record import CORRECT, MISSING, Finding, Reason, Slip, Status, of_fault


class FunctionTask(Task):
    kind = "function"

    def __init__(
        self,
        id: str,
        points: float,
        parameters: list[str],
        cases: Callable[[], list[Case]],
        expected: Callable[[], list[Value]],
        wrong_answers: Callable[[], Iterable[WrongAnswer]],
        data_sizes: list[int],
    ) -> None:
        """A wrong answer has a Value for each case, or None where its mistake gives no finite numbers."""
        self.id, self.points, self.parameters, self.data_sizes = id, points, parameters, data_sizes
        self.cases, self.expected, self.wrong_answers = cases, expected, wrong_answers

    def public_facts(self) -> dict[str, Any]:
        assert all(case.public for case in self.cases())
        return {
            "parameters": self.parameters,
            "cases": [case.arguments for case in self.cases()],
            "expected": self.expected(),
            "wrong_answers": list(self.wrong_answers()),
            "data_sizes": self.data_sizes,
        }

    @classmethod
    def from_public_facts(cls, id: str, points: float, facts: dict[str, Any]) -> Self:
        def wrong_answers() -> Iterable[WrongAnswer]:
            for mistake, title, advice, values in facts["wrong_answers"]:
                yield WrongAnswer(mistake, title, advice, [Value(*value) if value else None for value in values])

        return cls(
            id,
            points,
            facts["parameters"],
            lambda: [Case(arguments, public=True) for arguments in facts["cases"]],
            lambda: [Value(*value) for value in facts["expected"]],
            wrong_answers,
            facts["data_sizes"],
        )

    def mark(self, run: FunctionRun) -> Finding:
        if run.state is FunctionState.SHADOWED:
            return Finding(Status.MISSING, Reason.SHADOWED)
        if run.state is not FunctionState.CALLED:
            return MISSING
        expected = self.expected()
        faults = [returned.fault for returned in run.returns if returned.fault]
        if len(run.returns) < len(expected):
            return of_fault(faults[0])
        actual = [returned.value for returned in run.returns]
        passed = list(map(agrees, actual, expected))
        if all(passed):
            return CORRECT
        for fault in faults:
            if fault.kind is FaultKind.LIBRARY:
                return of_fault(fault)
        for wrong in self.wrong_answers():
            if _is_mistake(actual, wrong.value):
                return wrong.finding()
        return self._with_slip(self._smallest_failure(run, passed), run)

    def _smallest_failure(self, run: FunctionRun, passed: list[bool]) -> Finding:
        cases = self.cases()
        failed = [index for index, ok in enumerate(passed) if not ok]
        index = min(failed, key=lambda index: (not cases[index].public, cases[index].size))
        returned, expected = run.returns[index], self.expected()[index]
        facts = {
            "arguments": dict(zip(self.parameters, cases[index].arguments)),
            "public": cases[index].public,
            "expected": expected,
            "actual": returned.value,
            "failed": len(failed),
            "cases": len(cases),
        }
        if returned.fault:
            return of_fault(returned.fault, **facts)
        if returned.value is None:
            reason = Reason.RETURNED_NONE if returned.type_name == "NoneType" else Reason.TYPE
            return Finding(Status.INVALID, reason, {"type": returned.type_name})
        if returned.value.shape != expected.shape:
            return Finding(Status.INVALID, Reason.SHAPE, facts)
        return Finding(Status.WRONG, Reason.VALUE, facts)

    def _with_slip(self, finding: Finding, run: FunctionRun) -> Finding:
        slip = find_slip(run, self.cases(), self.expected(), self.data_sizes)
        if slip is None:
            return finding
        # Results in the wrong order often have the wrong shape too, but they are readable.
        keeps_status = finding.status in (Status.ERROR, Status.INVALID) and slip is not Slip.WRONG_ORDER
        facts = {**finding.facts, "globals": run.inspection.global_data}
        return Finding(finding.status if keeps_status else Status.WRONG, finding.reason, facts, slip)


def _is_mistake(actual: Sequence[Value | None], mistaken: Sequence[Value | None]) -> bool:
    """Cases on which the mistake gives no finite number say nothing either way."""
    known = [(got, wrong) for got, wrong in zip(actual, mistaken) if wrong is not None]
    return bool(known) and all(agrees(got, wrong) for got, wrong in known)
