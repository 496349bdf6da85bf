"""Which of a student's files and rows count. Where that is in doubt, a remark says so."""

from collections.abc import Callable
from typing import Any, NamedTuple

from grader.assignment.attempts import Attempt, latest_first
from grader.assignment.matching import series
from grader.marking.record import Result
from grader.submission.cells import NotASubmissionError

_COMPANIONS = (".csv", ".xlsx", ".png", ".jpg", ".pyz", "worksheet.pdf", "guide.pdf")  # never the work itself


class Remark(NamedTuple):
    kind: str
    files: str = ""
    cause: str = ""


class Marked(NamedTuple):
    attempt: Attempt
    result: Result
    scores: dict[str, float]  # of the parts that this file attempts


def _paths(attempts: list[Attempt]) -> str:
    return ", ".join(attempt.entry.path for attempt in attempts)


def _may_belong_together(one: Attempt, other: Attempt) -> bool:
    """Two files of other names in one download may be two halves of a submission, unless the LMS tells them apart."""
    same_time = (one.entry.run, one.time, one.late) == (other.entry.run, other.time, other.late)
    return same_time and series(one.entry.path) != series(other.entry.path)


def choose_file(files: list[Attempt], mark: Callable[[Attempt], Marked]) -> tuple[Marked | None, list[Remark]]:
    """The latest file that attempts anything. A helper module or an untouched starter beside it does not count."""
    unread: list[tuple[Attempt, str]] = []
    blank: list[Marked] = []

    def marked(group: list[Attempt]) -> list[Marked]:
        tried = []
        for attempt in group:
            try:
                tried.append(mark(attempt))
            except NotASubmissionError as error:
                unread.append((attempt, error.cause))
        return tried

    def refusals(kind: str, all_of_them: bool = False) -> list[Remark]:
        paths = [(attempt.entry.path, cause) for attempt, cause in unread]
        return [
            Remark(kind, path, cause) for path, cause in paths if all_of_them or not path.lower().endswith(_COMPANIONS)
        ]

    groups = latest_first(files)
    while groups:
        tried = marked(groups.pop(0))
        if not (worked := [one for one in tried if one.scores]):
            blank += tried
            continue
        chosen = worked[0]
        remarks = refusals("skipped") + [Remark("empty", _paths([one.attempt for one in blank]))] * bool(blank)
        if any(one.scores != chosen.scores for one in worked):
            remarks.append(Remark("tie", _paths([one.attempt for one in worked])))
        beside = [earlier for group in groups for earlier in group if _may_belong_together(earlier, chosen.attempt)]
        for other in [] if chosen.attempt.entry.assigned else marked(beside):
            if any(score and item not in chosen.scores for item, score in other.scores.items()):
                remarks.append(Remark("split", _paths([chosen.attempt, other.attempt])))
            elif sum(other.scores.values()) > sum(chosen.scores.values()):
                remarks.append(Remark("earlier-better", other.attempt.entry.path))
        return chosen, remarks
    if blank:
        return blank[0], [*refusals("unreadable"), Remark("empty", blank[0].attempt.entry.path)]
    return None, refusals("unreadable", all_of_them=True)


def choose_cells(rows: list[Attempt]) -> tuple[dict[str, Attempt], list[Remark]]:
    """For each item, the latest row that has its column, unless that cell is empty. Tables with other columns add up."""
    sources: dict[str, Attempt] = {}
    remarks = [Remark("vanished", row.entry.path) for row in rows if row.entry.vanished and not row.entry.assigned]
    for group in latest_first(rows):
        fresh = {item: attempt for attempt in group for item in cells_of(attempt) if item not in sources}
        if any(len({cells_of(a)[item] for a in group if item in cells_of(a)}) > 1 for item in fresh):
            remarks.append(Remark("tie", _paths(group)))
        sources |= fresh
    return {item: attempt for item, attempt in sources.items() if cells_of(attempt)[item]}, remarks


def cells_of(attempt: Attempt) -> dict[str, Any]:
    return attempt.entry.row.answers if attempt.entry.row else {}
