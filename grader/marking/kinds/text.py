"""Free text, which waits for the instructor."""

from collections.abc import Callable
from typing import Any

from grader.marking.kinds.task import Key, TypedTask
from grader.marking.record import Finding, Reason, Status


class TextTask(TypedTask):
    kind = "text"

    def read(self, answer: Any) -> Any:
        return answer

    def compare(self, reading: Any, key: Callable[[], Key]) -> Finding:
        return Finding(Status.REVIEW, Reason.NEEDS_A_READER)
