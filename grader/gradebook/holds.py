"""What the instructor is told about a grade: holds, which keep it back, and remarks, which cannot change it."""

from enum import StrEnum
from typing import NamedTuple

from grader.submission.problems import FileProblem


class HoldKind(StrEnum):
    # A part
    UNGRADED = "ungraded"
    REVIEW = "review"
    UNCONFIRMED = "unconfirmed"
    UNREAD_ANSWER = "unread-answer"
    CANNOT_RUN = "cannot-run"
    OTHER_VERSIONS = "other-versions"
    SHARED_FAULT = "shared-fault"
    # Which work counts
    UNCLEAR_OWNER = "unclear-owner"
    OTHER_RESPONDENT = "other-respondent"
    UNCLEAR_ORDER = "unclear-order"
    SPLIT = "split"
    UNREADABLE = "unreadable"
    EMPTY_RESUBMISSION = "empty-resubmission"
    VANISHED_ROW = "vanished-row"
    RENAMED_FILE = "renamed-file"
    DRAFT = "draft"
    MISSING_PAGE = "missing-page"
    # What it is marked against
    NOT_ISSUED = "not-issued"
    OTHER_EXERCISES = "other-exercises"
    # Lateness
    STALE_EXPORT = "stale-export"
    STALE_DOWNLOAD = "stale-download"
    UNCLEAR_EXTENSION = "unclear-extension"
    UNCLEAR_DAYS = "unclear-days"
    # Decisions
    DISAGREEMENT = "disagreement"
    OUTDATED_DECISION = "outdated-decision"
    UNCLEAR_POINTS = "unclear-points"
    OUTDATED_TOTAL = "outdated-total"


HOLDS_OF_LATENESS = (HoldKind.STALE_EXPORT, HoldKind.UNCLEAR_EXTENSION, HoldKind.UNCLEAR_DAYS)


class RemarkKind(StrEnum):
    SKIPPED_FILE = "skipped-file"
    EMPTY_FILE = "empty-file"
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
