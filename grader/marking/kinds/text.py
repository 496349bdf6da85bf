"""Free text, which waits for the instructor."""

from collections.abc import Callable
from typing import Any

from grader.execution.runs import Fault
from grader.marking.kinds.task import Key, TypedTask
from grader.marking.record import Finding, Reason, Status


class TextTask(TypedTask):
    kind = "text"
    is_read_by_a_person = True

    def mark_fault(self, fault: Fault) -> Finding:
        """Words without quotation marks are still an answer."""
        if fault.error == "NameError" and not fault.needed:
            return Finding(Status.INVALID, Reason.UNQUOTED_TEXT)
        return super().mark_fault(fault)

    def read(self, answer: Any) -> Any:
        return answer

    def compare(self, reading: Any, key: Callable[[], Key]) -> Finding:
        return Finding(Status.REVIEW, Reason.NEEDS_A_READER)
