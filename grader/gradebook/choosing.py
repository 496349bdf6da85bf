"""Which of a student's files and rows count. Where that is in doubt, a hold says so."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from grader.gradebook.attempts import Attempt, latest_first
from grader.gradebook.holds import Hold, HoldKind, Remark, RemarkKind
from grader.intake.file_names import series
from grader.intake.roster import plain_name
from grader.marking.record import PartResult, Result, Status
from grader.submission.problems import FileProblem

# Never the work itself.
_COMPANIONS = (".csv", ".xlsx", ".png", ".jpg", ".pyz", "worksheet.pdf", "guide.pdf", "requirements.txt")
# What may hold answers to read, but no code to run.
_DOCUMENTS = (".pdf", ".html", ".htm", ".hwp", ".hwpx", ".doc", ".docx", ".pptx", ".md", ".jpeg", ".heic")
_ONE_SITTING_SECONDS = 3600


class Marked(NamedTuple):
    """One attempt, marked by itself. It has a result, or a problem that kept it from being read."""

    attempt: Attempt
    result: Result | None
    problem: FileProblem | None = None
    code: Mapping[str, str] = {}  # by item, of the functions that the instructor has decided on
    imports: Collection[str] = ()  # the paths of the student's other files that it uses as modules
    other_exercises: tuple[str, ...] = ()  # that it has work on, though they were not handed out

    @property
    def path(self) -> str:
        return self.attempt.entry.path

    @property
    def is_companion(self) -> bool:
        return self.path.lower().endswith(_COMPANIONS)


class ChosenFiles(NamedTuple):
    main: Marked | None
    others: dict[str, Marked]  # by item, the files that add to the main one
    holds: list[Hold]
    remarks: list[Remark]


class ChosenCells(NamedTuple):
    rows: dict[str, Marked]  # by item
    holds: list[Hold]


def _paths(attempts: Iterable[Marked]) -> tuple[str, ...]:
    return tuple(marked.path for marked in attempts)


def _latest_first(attempts: list[Marked]) -> list[list[Marked]]:
    if len(attempts) < 2:
        return [attempts] if attempts else []
    by_attempt = {id(marked.attempt): marked for marked in attempts}
    groups = latest_first([marked.attempt for marked in attempts])
    return [[by_attempt[id(attempt)] for attempt in group] for group in groups]


def choose_cells(rows: list[Marked]) -> ChosenCells:
    """For each item, the latest row that answers it. An empty cell takes back only an answer in its own table."""
    vanished = [row for row in rows if row.attempt.entry.vanished and not row.attempt.entry.assigned]
    holds = [Hold(HoldKind.VANISHED_ROW, files=(row.path,)) for row in vanished]
    chosen: dict[str, Marked] = {}
    taken_back: set[tuple[int, str]] = set()
    for group in _latest_first(rows):
        cells: dict[str, list[tuple[str, Marked]]] = {}
        for row in group:
            for item, cell in row.attempt.entry.cells.items():
                if item not in chosen and (row.attempt.entry.source, item) not in taken_back:
                    cells.setdefault(item, []).append((cell, row))
        if any(len({cell for cell, _ in rivals}) > 1 for rivals in cells.values()):
            holds.append(Hold(HoldKind.UNCLEAR_ORDER, files=_paths(group)))
        for item, rivals in cells.items():
            cell, row = rivals[-1]
            if cell:
                chosen[item] = row
            else:
                taken_back.add((row.attempt.entry.source, item))
    if any(not row.attempt.entry.assigned for row in chosen.values()) and _have_several_senders(rows):
        holds.append(Hold(HoldKind.OTHER_RESPONDENT, files=_paths(rows)))
    return ChosenCells(chosen, holds)


def _have_several_senders(rows: list[Marked]) -> bool:
    """Anyone can type a classmate's number into a form. Within one table, the name and the e-mail should not vary."""
    senders: dict[tuple[int, str], set[str]] = {}
    for entry in (marked.attempt.entry for marked in rows):
        if entry.row and not entry.assigned:
            senders.setdefault((entry.source, "name"), set()).add("".join(sorted(plain_name(entry.row.name))))
            senders.setdefault((entry.source, "email"), set()).add(entry.row.email.casefold())
    return any(len(values - {""}) > 1 for values in senders.values())


def choose_files(files: list[Marked], answered_elsewhere: Collection[str]) -> ChosenFiles:
    """The latest file that attempts anything, with what differently named files add to it."""
    parts = {id(file): _attempted(file, answered_elsewhere) for file in files}
    groups = _latest_first(files)
    in_order = [file for group in groups for file in group]
    main = next((file for file in in_order if parts[id(file)]), None)
    if main is None:
        return _without_work(in_order)
    position = next(index for index, group in enumerate(groups) if any(file is main for file in group))
    chosen = ChosenFiles(main, {}, [], [])
    counted = dict(parts[id(main)])
    seen_series = {series(main.path)}
    for index, group in enumerate(groups):
        for file in (file for file in group if file is not main and parts[id(file)]):
            if index == position or series(file.path) not in seen_series:  # not an older version of one that counts
                seen_series.add(series(file.path))
                _add(chosen, counted, file, parts[id(file)], is_tied=index == position)
    if without_work := [file for group in groups[: position + 1] for file in group if not parts[id(file)]]:
        assert main.result is not None
        marked = [part for item, part in (main.result.by_item() | counted).items() if item not in answered_elsewhere]
        lost = [part for part in marked if part.score < part.max_score]
        for file in without_work:
            _note_file_without_work(chosen, file, lost)
    return chosen


def _attempted(file: Marked, left_out: Collection[str]) -> dict[str, PartResult]:
    parts = file.result.by_item() if file.result else {}
    return {
        item: part for item, part in parts.items() if part.finding.status is not Status.MISSING and item not in left_out
    }


def _add(
    chosen: ChosenFiles, counted: dict[str, PartResult], file: Marked, parts: dict[str, PartResult], is_tied: bool
) -> None:
    """Join a file to those that count, if they are pieces of one submission. Where they may be rivals, hold."""
    main = chosen.main
    assert main is not None
    shared = [(counted[item], part) for item, part in parts.items() if item in counted]
    differing = [(ours, theirs) for ours, theirs in shared if _differ(ours, theirs)]
    further = {item: part for item, part in parts.items() if item not in counted}
    came_together = _came_together(main.attempt, file.attempt)
    if is_tied and (differing or (further and series(file.path) == series(main.path))):
        chosen.holds.append(Hold(HoldKind.UNCLEAR_ORDER, files=_paths([main, file])))
    elif (
        main.attempt.entry.assigned
        or not shared
        or (came_together and not any(b.score > a.score for a, b in differing))
    ):
        counted.update(further)
        chosen.others.update(dict.fromkeys(further, file))
    elif came_together or any(part.score or part.finding.status.is_unmarked for part in further.values()):
        # An earlier file that is better in places, or that has work which the later one may only have left out.
        chosen.holds.append(Hold(HoldKind.SPLIT, files=_paths([main, file])))


def _differ(one: PartResult, other: PartResult) -> bool:
    is_unmarked = one.finding.status.is_unmarked or other.finding.status.is_unmarked
    return one.score != other.score or (is_unmarked and one.answer != other.answer)


def _came_together(one: Attempt, other: Attempt) -> bool:
    """Whether they are of one download, and the LMS does not tell them apart."""
    return (one.entry.batch, one.time, one.late) == (other.entry.batch, other.time, other.late)


def _note_file_without_work(chosen: ChosenFiles, file: Marked, lost: list[PartResult]) -> None:
    """A file that is no older than the work may have been meant to replace it. `lost` are the parts short of full marks."""
    main = chosen.main
    assert main is not None
    if file.is_companion or file.path in main.imports or main.attempt.entry.assigned:
        return
    is_later = not _came_together(main.attempt, file.attempt)
    is_later = is_later or file.attempt.entry.modified > main.attempt.entry.modified + _ONE_SITTING_SECONDS
    if file.problem and (is_later or _may_change_the_mark(file, main, lost)):
        chosen.holds.append(Hold(HoldKind.UNREADABLE, files=(file.path,), problem=file.problem))
    elif file.problem:
        chosen.remarks.append(Remark(RemarkKind.SKIPPED_FILE, files=(file.path,), problem=file.problem))
    elif is_later:
        chosen.holds.append(Hold(HoldKind.EMPTY_RESUBMISSION, files=(file.path,)))
    else:
        chosen.remarks.append(Remark(RemarkKind.EMPTY_FILE, files=(file.path,)))


def _may_change_the_mark(unread: Marked, main: Marked, lost: list[PartResult]) -> bool:
    """Of a file that came with the work. `hw.py.txt` may be a better version; `hw.pdf` is a print of `hw.ipynb`."""
    if unread.problem is FileProblem.EMPTY:
        return False
    if unread.problem not in (FileProblem.OTHER_SUFFIX, FileProblem.LINK):
        return True
    name = series(unread.path)
    if not name.endswith(_DOCUMENTS):
        return bool(lost)
    is_a_print = name.startswith(series(main.path).rpartition(".")[0] + ".")
    return not is_a_print and any(part.finding.status is Status.MISSING for part in lost)


def _without_work(files: list[Marked]) -> ChosenFiles:
    """An empty file earns nothing, but the work may be in one that could not be read."""
    empty = next((file for file in files if file.result), None)
    unread = [file for file in files if file.problem and not (empty and file.is_companion)]
    holds = [Hold(HoldKind.UNREADABLE, files=(file.path,), problem=file.problem) for file in unread]
    return ChosenFiles(empty, {}, holds, [Remark(RemarkKind.EMPTY_FILE, files=(empty.path,))] if empty else [])
