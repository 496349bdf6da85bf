"""What the instructor is told about a grade: holds, which keep it back, and remarks, which cannot change it."""

from enum import StrEnum
from typing import NamedTuple

from grader.submission.problems import FileProblem


class HoldKind(StrEnum):
    UNGRADED = "ungraded"
    REVIEW = "review"
    UNCLEAR_OWNER = "unclear-owner"
    UNCLEAR_ORDER = "unclear-order"
    SPLIT = "split"
    UNREADABLE = "unreadable"
    VANISHED_ROW = "vanished-row"
    OUTDATED_DECISION = "outdated-decision"
    UNCLEAR_POINTS = "unclear-points"
    OUTDATED_TOTAL = "outdated-total"


class RemarkKind(StrEnum):
    SKIPPED_FILE = "skipped-file"
    EMPTY_FILE = "empty-file"
    EARLIER_IS_BETTER = "earlier-is-better"
    UNREAD_CELLS = "unread-cells"
    NOT_ISSUED = "not-issued"
    ON_TIME_KEPT = "on-time-kept"
    LAPSED_DECISION = "lapsed-decision"
    TOTAL_SET = "total-set"


class Hold(NamedTuple):
    kind: HoldKind
    files: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    problem: FileProblem | None = None


class Remark(NamedTuple):
    kind: RemarkKind
    files: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    problem: FileProblem | None = None
