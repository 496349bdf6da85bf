"""A function, marked by what it returned on each case: presence, type, shape, then value."""

import functools
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Self

from grader.execution.runs import Argument, Container, FaultKind, FunctionRun, FunctionState, Returned, Value
from grader.marking import slips
from grader.marking.cases import (
    Case,
    Target,
    Tolerance,
    Values,
    are_verdicts,
    can_show_a_cause,
    fingerprint,
    is_same,
    transposed,
)
from grader.marking.credit import SLIP_CREDIT, proved
from grader.marking.kinds.task import Task, WrongAnswer
from grader.marking.labels import as_asked, names
from grader.marking.record import CORRECT, MISSING, Finding, Reason, Related, Relation, Slip, Status, of_fault

_LISTED_LABELS = 12


def _as_asked(returned: Returned, expected: Value) -> Returned:
    if (value := returned.value) is None:
        return returned
    if expected.labels:
        return Returned(as_asked(value, expected))
    if value.texts and not expected.texts:
        return Returned(type_name="dict" if returned.container is Container.DICT else "str")
    return returned._replace(value=as_asked(value, expected)) if value.labels else returned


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
        needed: list[str],
        tolerance: Tolerance | None = None,
        answer: Callable[[list[Argument]], Argument] | None = None,
    ) -> None:
        """A wrong answer has a Value for each case, or None where its mistake gives no finite numbers.

        `needed` are the parameters that the result depends on. `answer` gives the right result on any arguments; a
        hand-out has none.
        """
        self.id, self.points, self.parameters, self.data_sizes = id, points, parameters, data_sizes
        self.cases, self.expected, self.wrong_answers = cases, expected, wrong_answers
        self.needed, self.tolerance, self.answer = needed, tolerance, answer
        self._mistaken_targets: dict[int, Target] = {}  # by position among the wrong answers

    @functools.cached_property
    def target(self) -> Target:
        return Target(self.expected(), self.tolerance)

    def public_facts(self) -> dict[str, Any]:
        assert all(case.public for case in self.cases())
        return {
            "parameters": self.parameters,
            "cases": [case.arguments for case in self.cases()],
            "expected": self.expected(),
            "wrong_answers": list(self.wrong_answers()),
            "data_sizes": self.data_sizes,
            "needed": self.needed,
            "tolerance": self.tolerance,
        }

    @classmethod
    def from_public_facts(cls, id: str, points: float, facts: dict[str, Any]) -> Self:
        def wrong_answers() -> Iterable[WrongAnswer]:
            for mistake, title, advice, values, credit in facts["wrong_answers"]:
                yield WrongAnswer(
                    mistake, title, advice, [value and Value.from_json(value) for value in values], credit
                )

        return cls(
            id,
            points,
            facts["parameters"],
            lambda: [Case(arguments, public=True) for arguments in facts["cases"]],
            lambda: [Value.from_json(value) for value in facts["expected"]],
            wrong_answers,
            facts["data_sizes"],
            facts["needed"],
            facts["tolerance"] and Tolerance(*facts["tolerance"]),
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
        returns = [*map(_as_asked, run.returns, expected)]
        returns = returns if self._is_labelled else self._with_tables_read(returns)
        actual = [None if returned.container is Container.DICT else returned.value for returned in returns]
        if all(map(is_same, actual, expected)):
            return CORRECT
        for fault in faults:
            if fault.kind is FaultKind.LIBRARY:
                return of_fault(fault)
        # An approximate method errs at random, and a mistake exactly. So an exact mistake is one however small.
        is_close = self.target.is_met_by(actual)
        failure = self._smallest_failure(returns, actual, is_close)
        if wrong := self._named_mistake(actual, exactly=is_close):
            named = wrong.finding()
            return named._replace(facts={**failure.facts, **named.facts})
        if is_close and self.tolerance:
            return CORRECT
        if self._is_labelled or any(value.texts for value in expected):
            return self._of_labelled(failure, actual, is_close)
        finding = self._with_cause(failure, returns, is_close)
        if finding.mistake or is_close:
            return finding if finding.mistake else CORRECT
        if in_another_form := self._mistake_in_another_form(actual):
            return in_another_form
        return finding._replace(mistake=slips.suspected_slip(run, self.cases(), expected, self.data_sizes))

    @property
    def _is_labelled(self) -> bool:
        return any(value.labels for value in self.expected())

    def _of_labelled(self, failure: Finding, actual: Values, is_close: bool) -> Finding:
        """A number under another label is another claim, so no slip of order applies."""
        values, target = [value for value in actual if value], self.target
        if len(values) < len(actual):
            return failure
        if slip := slips.slip_of_labelled(values, target):
            return proved(failure, slip)
        if is_close:
            return CORRECT
        if failure.reason is Reason.VALUE and (wrong := target.wrong_labels(values)):
            return failure._replace(relations=(Related(Relation.WRONG_UNDER, ", ".join(wrong)),))
        return failure

    def _with_tables_read(self, returns: list[Returned]) -> list[Returned]:
        """A table with labelled columns may have one of the results in each column."""
        if not any(returned.container is Container.TABLE for returned in returns):
            return returns
        turned = [
            returned._replace(value=transposed(returned.value) or returned.value)
            if returned.container is Container.TABLE
            else returned
            for returned in returns
        ]

        def fit(reading: list[Returned]) -> tuple[bool, int]:
            values = [returned.value for returned in reading]
            shaped = sum(bool(value and value.shape == right.shape) for value, right in zip(values, self.expected()))
            return self.target.is_met_by(values), shaped

        return max(returns, turned, key=fit)

    def _named_mistake(self, actual: Values, exactly: bool) -> WrongAnswer | None:
        if not can_show_a_cause(self.expected()) or not any(actual):
            return None
        near = None
        for wrong, target in self._with_targets():
            # Cases on which the mistake gives no finite number say nothing either way.
            got, mistaken = zip(*((got, value) for got, value in zip(actual, wrong.value) if value is not None))
            if all(map(is_same, got, mistaken)):
                return wrong
            if near is None and not exactly and target.is_met_by(got):
                near = wrong
        return near

    def _with_targets(self) -> Iterator[tuple[WrongAnswer, Target]]:
        """Each wrong answer, and its target on the cases where it has finite numbers."""
        for position, wrong in enumerate(self.wrong_answers()):
            if position not in self._mistaken_targets:
                self._mistaken_targets[position] = Target([*filter(None, wrong.value)], self.tolerance)
            yield wrong, self._mistaken_targets[position]

    def _mistake_in_another_form(self, actual: Values) -> Finding | None:
        values = [value for value in actual if value]
        if len(values) < len(actual) or are_verdicts(self.expected()):
            return None
        for wrong, target in self._with_targets():
            slip = slips.slip_of_form(values, target) if all(wrong.value) else None
            if slip and slip is not Slip.MORE_THAN_ASKED:
                finding = wrong.finding()
                credits = {wrong.mistake: wrong.credit or 0, slip: SLIP_CREDIT[slip]}
                facts = {**finding.facts, "slips": [slip], "credits": credits}
                return finding._replace(facts=facts, credit=min(credits.values()))
        return None

    def _smallest_failure(self, returns: list[Returned], actual: Values, is_close: bool) -> Finding:
        cases, expected = self.cases(), self.expected()
        failed = [
            index
            for index, value in enumerate(actual)
            if not (is_same(value, expected[index]) if is_close else self.target.is_close(index, value))
        ]
        index = min(failed, key=lambda index: (not cases[index].public, cases[index].size))
        returned, value = returns[index], actual[index]
        facts = {
            "arguments": dict(zip(self.parameters, cases[index].arguments)),
            "public": cases[index].public,
            "expected": expected[index],
            "actual": value,
            "failed": len(failed),
            "cases": len(cases),
            "is_verdict": are_verdicts(expected)
            and not (expected[index].shape or expected[index].texts or expected[index].labels),
        }
        if all(actual) and not are_verdicts(expected):
            facts["outputs"] = fingerprint(actual)
        if returned.fault:
            return of_fault(returned.fault, **facts)
        if value is None:
            reason = Reason.RETURNED_NONE if returned.type_name == "NoneType" else Reason.TYPE
            return Finding(Status.INVALID, reason, {"type": returned.type_name or returned.container})
        if value.labels != expected[index].labels:
            given, wanted = names(value.labels), names(expected[index].labels)
            labels = {"wanted": ", ".join(wanted[:_LISTED_LABELS]), "given": ", ".join(given[:_LISTED_LABELS])}
            return Finding(Status.INVALID, Reason.LABELS, facts | labels)
        if value.shape != expected[index].shape:
            return Finding(Status.INVALID, Reason.SHAPE, facts)
        return Finding(Status.WRONG, Reason.VALUE, facts)

    def _with_cause(self, finding: Finding, returns: list[Returned], is_close: bool) -> Finding:
        """Add what the values themselves prove."""
        from grader.marking.relations import is_a_wrong_divisor, relations  # right work never waits for this

        values, target = [returned.value for returned in returns if returned.value], self.target
        if len(values) < len(returns):
            return finding
        if any(returned.container is Container.DICT for returned in returns):
            holds_the_answer = target.is_met_by(values) or slips.slip_of_form(values, target)
            return proved(finding, Slip.IN_A_DICT) if holds_the_answer else finding
        if is_close:
            slip = Slip.ROUNDED if slips.is_rounded(values, target) else None
        else:
            slip = slips.slip_of_form(values, target) if can_show_a_cause(target.values) else None
        if slip:
            return proved(finding, slip)
        finding = finding._replace(relations=tuple(relations(values, target, self.cases())))
        return proved(finding, Slip.WRONG_DIVISOR) if is_a_wrong_divisor(finding.relations) else finding
