"""Which of a student's files and rows count. Where that is in doubt, a hold says so."""

from collections.abc import Collection, Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from grader.gradebook.attempts import Attempt, latest_first
from grader.gradebook.holds import Hold, HoldKind, Remark, RemarkKind
from grader.intake.file_names import series
from grader.marking.record import Result, Status
from grader.submission.problems import FileProblem

_COMPANIONS = (".csv", ".xlsx", ".png", ".jpg", ".pyz", "worksheet.pdf", "guide.pdf")  # never the work itself


class Marked(NamedTuple):
    """One attempt, marked by itself. It has a result, or a problem that kept it from being read."""

    attempt: Attempt
    result: Result | None
    problem: FileProblem | None = None
    code: Mapping[str, str] = MappingProxyType({})  # by item, of the functions that the instructor has decided on

    @property
    def path(self) -> str:
        return self.attempt.entry.path

    @property
    def is_companion(self) -> bool:
        return self.path.lower().endswith(_COMPANIONS)


class ChosenFile(NamedTuple):
    file: Marked | None
    holds: list[Hold]
    remarks: list[Remark]


class ChosenCells(NamedTuple):
    rows: dict[str, Marked]  # by item
    holds: list[Hold]


def _paths(attempts: Iterable[Marked]) -> tuple[str, ...]:
    return tuple(marked.path for marked in attempts)


def _latest_first(attempts: list[Marked]) -> list[list[Marked]]:
    by_attempt = {id(marked.attempt): marked for marked in attempts}
    groups = latest_first([marked.attempt for marked in attempts])
    return [[by_attempt[id(attempt)] for attempt in group] for group in groups]


def choose_cells(rows: list[Marked]) -> ChosenCells:
    """For each item, the latest row that has its column, unless that cell is empty. Tables with other columns add up."""
    vanished = [row for row in rows if row.attempt.entry.vanished and not row.attempt.entry.assigned]
    holds = [Hold(HoldKind.VANISHED_ROW, files=(row.path,)) for row in vanished]
    sources: dict[str, Marked] = {}
    for group in _latest_first(rows):
        cells = [row.attempt.entry.cells for row in group]
        fresh = {item: row for row, theirs in zip(group, cells) for item in theirs if item not in sources}
        if any(len({theirs[item] for theirs in cells if item in theirs}) > 1 for item in fresh):
            holds.append(Hold(HoldKind.UNCLEAR_ORDER, files=_paths(group)))
        sources |= fresh
    return ChosenCells({item: row for item, row in sources.items() if row.attempt.entry.cells[item]}, holds)


def choose_file(files: list[Marked], answered_elsewhere: Collection[str]) -> ChosenFile:
    """The latest file that attempts anything. A helper module or an untouched starter beside it does not count."""
    scores = {id(file): _attempted_scores(file, answered_elsewhere) for file in files}
    groups = _latest_first(files)
    passed_over: list[Marked] = []
    for position, group in enumerate(groups):
        worked = [file for file in group if scores[id(file)]]
        passed_over += [file for file in group if not worked or file.problem]
        if not worked:
            continue
        chosen = ChosenFile(worked[0], [], _remarks_on(passed_over))
        if any(scores[id(file)] != scores[id(worked[0])] for file in worked):
            chosen.holds.append(Hold(HoldKind.UNCLEAR_ORDER, files=_paths(worked)))
        for earlier in (file for later_group in groups[position + 1 :] for file in later_group):
            if _may_belong_together(worked[0].attempt, earlier.attempt):
                _compare(chosen, scores[id(worked[0])], earlier, scores[id(earlier)])
        return chosen
    return _without_work(passed_over)


def _attempted_scores(file: Marked, left_out: Collection[str]) -> dict[str, float]:
    parts = file.result.by_item() if file.result else {}
    attempted = {item: part.score for item, part in parts.items() if part.finding.status is not Status.MISSING}
    return {item: score for item, score in attempted.items() if item not in left_out}


def _remarks_on(passed_over: list[Marked]) -> list[Remark]:
    unread = [file for file in passed_over if file.problem and not file.is_companion]
    remarks = [Remark(RemarkKind.SKIPPED_FILE, files=(file.path,), problem=file.problem) for file in unread]
    if empty := [file for file in passed_over if file.result]:
        remarks.append(Remark(RemarkKind.EMPTY_FILE, files=_paths(empty)))
    return remarks


def _may_belong_together(chosen: Attempt, other: Attempt) -> bool:
    """Two files of other names in one download may be two halves of a submission, unless the LMS tells them apart."""
    if chosen.entry.assigned:
        return False
    same_time = (chosen.entry.batch, chosen.time, chosen.late) == (other.entry.batch, other.time, other.late)
    return same_time and series(chosen.entry.path) != series(other.entry.path)


def _compare(chosen: ChosenFile, scores: dict[str, float], other: Marked, other_scores: dict[str, float]) -> None:
    assert chosen.file is not None
    if any(score and item not in scores for item, score in other_scores.items()):
        chosen.holds.append(Hold(HoldKind.SPLIT, files=_paths([chosen.file, other])))
    elif sum(other_scores.values()) > sum(scores.values()):
        chosen.remarks.append(Remark(RemarkKind.EARLIER_IS_BETTER, files=(other.path,)))


def _without_work(files: list[Marked]) -> ChosenFile:
    """An empty file earns nothing, but the work may be in one that could not be read."""
    empty = next((file for file in files if file.result), None)
    unread = [file for file in files if file.problem and not (empty and file.is_companion)]
    holds = [Hold(HoldKind.UNREADABLE, files=(file.path,), problem=file.problem) for file in unread]
    return ChosenFile(empty, holds, [Remark(RemarkKind.EMPTY_FILE, files=(empty.path,))] if empty else [])
