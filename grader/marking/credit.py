"""What share of a part's points a finding earns."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from grader.marking.record import Finding, PartResult, Slip, Status, tidy

if TYPE_CHECKING:
    from grader.marking.kinds.task import Task

_FORM, _SLIP = 0.75, 0.5
SLIP_CREDIT = {
    Slip.PRINTED_NOT_RETURNED: _FORM,
    Slip.ROUNDED: _FORM,
    Slip.WRONG_ORDER: _FORM,
    Slip.TRANSPOSED: _FORM,
    Slip.IN_A_DICT: _FORM,
    Slip.OTHER_GROUPING: _FORM,
    Slip.UNLABELLED: _FORM,
    Slip.TOO_FEW_DIGITS: _FORM,
    Slip.MORE_THAN_ASKED: _SLIP,
    Slip.WRONG_DIVISOR: _SLIP,
    Slip.GLOBAL_FOR_ARGUMENT: _SLIP,
    Slip.HARD_CODED_SIZE: _SLIP,
}


class CreditPolicy(NamedTuple):
    is_partial: bool = True  # otherwise a part is all or nothing, and no error is carried
    changed: Mapping[str, float] = {}  # by a mistake's name

    def share(self, finding: Finding) -> float:
        if finding.status is Status.CORRECT:
            return 1
        if not self.is_partial or finding.credit is None:
            return 0
        # Of several mistakes, the gravest counts.
        possible = finding.facts.get("credits") or {finding.mistake: finding.credit}
        return float(min(self.changed.get(name, credit) for name, credit in possible.items()))

    def part_result(self, task: "Task", finding: Finding, answer: Any = None) -> PartResult:
        if (share := self.share(finding)) and finding.status is not Status.CORRECT:
            finding = finding._replace(status=Status.WRONG)
        score = task.points if share == 1 else tidy(share * task.points)
        return PartResult(task.id, task.kind, score, task.points, finding, answer)


def proved(finding: Finding, slip: Slip) -> Finding:
    """The finding, now that this slip is known to be all that is wrong."""
    return finding._replace(mistake=slip, credit=SLIP_CREDIT[slip])
