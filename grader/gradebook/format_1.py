"""Reading a grading folder of format 1, which had `submissions/index.json` and no store."""

from collections.abc import Callable
from pathlib import Path, PureWindowsPath
from typing import Any, Literal

import msgspec

from grader.errors import InputError
from grader.files import digest, write_atomically
from grader.gradebook.binding import Sighting
from grader.gradebook.changes import Published
from grader.gradebook.decided import Offer, Subject
from grader.gradebook.entries import Entry, ExportNote
from grader.gradebook.holds import Remark, RemarkKind
from grader.gradebook.intake import Intake
from grader.gradebook.selection import text_id
from grader.gradebook.standings import Standing
from grader.gradebook.store import FOLDER, KeptRoster, Outputs, Records, Store
from grader.intake.answer_table import Row
from grader.intake.overrides import TOTAL, OverrideRow
from grader.messages import grading as grading_words
from grader.submission.problems import FileProblem

_INDEX, _ORIGINAL_INDEX = f"{FOLDER}/index.json", f"{FOLDER}/index-format-1.json"
_MIGRATED_INDEX = msgspec.json.encode({"format": 2})
# Format 1 stored sentences. These are their beginnings.
_PROBLEMS = {
    ".py 파일이나": FileProblem.OTHER_SUFFIX,
    "파일이 50MB": FileProblem.TOO_LARGE,
    "링크는": FileProblem.LINK,
    "빈 압축": FileProblem.EMPTY_ARCHIVE,
    "압축이 3겹": FileProblem.ARCHIVE_TOO_DEEP,
    "압축을 풀면": FileProblem.ARCHIVE_TOO_LARGE,
    "압축 파일이 손상되었거나": FileProblem.LOCKED_MEMBER,
    "압축 파일 밖을": FileProblem.PATH_LEADS_OUTSIDE,
    "지원하지 않는": FileProblem.OTHER_COMPRESSION,
    "": FileProblem.DAMAGED_ARCHIVE,
}
_TOTAL_SET = "총점은 담당"


class _Entry(msgspec.Struct):
    path: str
    digest: str
    source: str  # an absolute path
    run: int
    modified: float = 0
    problem: str = ""
    row: Row | None = None
    vanished: bool = False
    declared_late: bool = False
    late: bool | None = None
    assigned: str = ""


class _Index(msgspec.Struct):
    format: Literal[1]
    assignment: str
    roster: str = ""  # an absolute path
    runs: int = 0
    entries: list[_Entry] = []
    overrides: dict[str, int] = {}  # a digest of each row -> the last run that the instructor had seen


class _Results(msgspec.Struct):
    format: Literal[1]
    students: list[dict[str, Any]]


def is_present(output: Path) -> bool:
    return (output / _INDEX).exists()


def migrate(store: Store, exercises: list[str], read_rows: Callable[[Records], list[OverrideRow]]) -> Records:
    """The folder's records. Nothing of it is changed. `exercises` are the assignment's.

    `read_rows` reads overrides* for the class of some records.
    """
    index = _decode(store.output / _INDEX, _Index)
    results_path = store.output / "results.json"
    students = _decode(results_path, _Results).students if results_path.exists() else []
    try:
        standings = [_standing(student) for student in students]
    except (msgspec.ValidationError, KeyError) as error:
        raise InputError(grading_words.DAMAGED_RESULTS.format(path=results_path, cause=error)) from None
    records = Records(
        assignment=index.assignment,
        roster=KeptRoster(store.location_of(_find_roster(index.roster, store.output)), "") if index.roster else None,
        intake=_intake(index, store),
        outputs=Outputs(batch=index.runs, students=[*map(Published, standings)], points=_points(standings)),
    )
    essays = {
        f"{exercise['id']}.{part['id']}"
        for student in students[:1]
        for exercise in student["exercises"]
        for part in exercise["parts"]
        if part.get("kind") == "text"
    }
    for row in read_rows(records):
        _adopt_row(row, records, index, is_essay=row.target in essays)
        is_partial = set(records.outputs.exercises) < set(exercises)  # the last run may have had --only
        if row.target == TOTAL and row.score and is_partial and (sighting := records.sightings.get(row.identity)):
            records.sightings[row.identity] = sighting._replace(out_of=None)
    return records


def supersede(output: Path) -> None:
    """Once the store has the records: leave an index that a release of format 1 refuses, and keep the old one."""
    index = output / _INDEX
    old = index.read_bytes() if index.exists() else b""
    if old != _MIGRATED_INDEX:
        if old:
            write_atomically(output / _ORIGINAL_INDEX, old)
        write_atomically(index, _MIGRATED_INDEX)


def _decode(path: Path, kind: Any) -> Any:
    data = path.read_bytes()
    if data == _MIGRATED_INDEX:
        raise InputError(grading_words.STORE_LOST.format(folder=path.parent))
    try:
        return msgspec.json.decode(data, type=kind)
    except msgspec.DecodeError as error:
        raise InputError(grading_words.DAMAGED_OR_LATER.format(path=path, cause=error)) from None


def _intake(index: _Index, store: Store) -> Intake:
    sources = {path: number for number, path in enumerate(dict.fromkeys(old.source for old in index.entries))}
    last_runs = {
        (old.source, old.row.number): old.run for old in sorted(index.entries, key=lambda old: old.run) if old.row
    }
    entries = [
        Entry(
            path=old.path,
            digest=old.digest,
            source=sources[old.source],
            batch=old.run,
            modified=old.modified,
            problem=_problem(old.problem),
            row=old.row,
            followed=old.row is not None and old.run < last_runs[old.source, old.row.number],
            vanished=old.vanished,
            declared_late=old.declared_late,
            export=None if old.late is None else ExportNote(old.late),
            asks_for_absent_parts=False,
            assigned=old.assigned,
        )
        for old in index.entries
    ]
    # Of a source that is no longer where it was, only the name says anything. A Windows path takes either separator.
    locations = [
        store.location_of(Path(path)) if Path(path).exists() else PureWindowsPath(path).name for path in sources
    ]
    return Intake(locations, entries, index.runs)


def _problem(sentence: str) -> FileProblem | None:
    return next(problem for start, problem in _PROBLEMS.items() if sentence.startswith(start)) if sentence else None


def _find_roster(absolute: str, output: Path) -> Path:
    """The folder may have been moved or copied since, together with its roster."""
    old, here = Path(absolute), output.resolve()
    names = PureWindowsPath(absolute).parts[1:]
    for base in (here, *here.parents):
        for length in range(1, len(names) + 1):
            if not (candidate := base.joinpath(*names[-length:])).is_file():
                continue
            # Where both rosters exist, this one is meant only if the other has a twin of this folder beside it.
            if not old.is_file() or is_present(old.parents[length - 1] / here.relative_to(base)):
                return candidate
    return old if old.is_file() else output / names[-1]


def _standing(student: dict[str, Any]) -> Standing:
    standing = msgspec.convert({**student, "remarks": [], "holds": []}, Standing)
    if any(remark.startswith(_TOTAL_SET) for remark in student["remarks"]):
        standing.remarks.append(Remark(RemarkKind.TOTAL_SET))
    return standing


def _points(standings: list[Standing]) -> dict[str, list[float]]:
    points = {}
    for standing in standings[:1]:
        points[TOTAL] = [standing.max_score]
        points |= {exercise.id: [exercise.max_score] for exercise in standing.exercises}
        points |= {item: [part.max_score] for item, part in standing.parts()}
    return points


def _adopt_row(row: OverrideRow, records: Records, index: _Index, is_essay: bool) -> None:
    history = records.outputs.points.get(row.target, [])
    out_of = history[-1] if history else None
    if is_essay and row.shown_answer and row.out_of is not None:  # a row that format 1 offered
        subject = Subject(row.target, {row.target: (text_id(row.shown_answer),)})
        records.offers.append(Offer(row.student, subject, row.out_of, row.shown_answer))
        if row.out_of not in history:
            history.insert(0, row.out_of)
        if out_of is not None and abs(row.out_of - out_of) > 0.005 and 0 < (row.score or 0) <= row.out_of:
            out_of = None  # format 1 read it out of the new points, while the row says the old
    read_as = digest(repr((row.student, row.target, row.written_score, row.comment)).encode())
    if row.is_filled and read_as in index.overrides and history:
        records.sightings[row.identity] = Sighting(index.overrides[read_as], out_of)
