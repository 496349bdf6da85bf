"""Opening a grading folder's records, and adding to them what a `grade` command brings."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from grader import tables
from grader.assignment.assignment import Assignment
from grader.assignment.exams import printed_exams
from grader.assignment.rosters import place_of
from grader.bank.unit import EDITION
from grader.errors import InputError
from grader.gradebook import format_1
from grader.gradebook.entries import IGNORE, Entry
from grader.gradebook.paperwork import read_rows
from grader.gradebook.scanning import scanned_entries
from grader.gradebook.store import KeptRoster, Records, Store
from grader.gradebook.table_versions import NewTable
from grader.intake.answer_table import read_answers
from grader.intake.archives import read_source
from grader.intake.file_names import is_receipt
from grader.intake.overrides import OverrideRow
from grader.intake.scans.sources import is_a_scan, scan_files
from grader.messages import grading as grading_words
from grader.output_folder import OutputFolder


def check_request(store: Store, source: Path | None) -> None:
    """Refuse what can be refused before the folder is made."""
    if source is None:
        if not store.exists() and not format_1.is_present(store.output):
            raise _nothing_to_regrade(store)
    elif not source.exists():
        raise InputError(grading_words.NO_SOURCE.format(source=source))
    elif source.resolve() == store.output.resolve():
        raise InputError(grading_words.SOURCE_IS_OUTPUT.format(source=source))


def _nothing_to_regrade(store: Store) -> InputError:
    return InputError(grading_words.NOTHING_TO_REGRADE.format(folder=store.output))


def open_records(store: Store, assignment: Assignment) -> Records:
    """The folder's records; new ones if it has none."""
    identity = assignment.secret_seed("grades")[:12]

    first_edition = assignment.as_first_graded_in(1)

    def checked(records: Records) -> Records:
        if records.assignment != identity:
            raise InputError(grading_words.OTHER_ASSIGNMENT.format(folder=store.output))
        return records

    def rows_of(records: Records) -> list[OverrideRow]:
        whole = first_edition.with_exercises(first_edition.all_ids)
        return read_rows(as_kept(whole, store, checked(records))[0], store.output)

    if records := store.load():
        return checked(records)
    return (
        format_1.migrate(store, first_edition.all_ids, rows_of)
        if format_1.is_present(store.output)
        else Records(assignment=identity, edition=EDITION)
    )


def as_kept(assignment: Assignment, store: Store, records: Records) -> tuple[Assignment, list[str]]:
    """With the folder's edition and rosters: a regrade that forgets --roster must not lose the class.

    Also returns what the instructor should be told.
    """
    kept = ({"": records.roster} if records.roster else {}) | records.section_rosters
    given, paths, notices = assignment.roster_option, {}, []
    for section, (location, copy) in kept.items():
        if (path := (store.output / location).resolve()).is_file():
            paths[section] = path
        elif copy:
            paths[section] = store.copy_of(location, copy)
            notices.append(grading_words.ROSTER_COPY.format(path=path))
        elif not given:
            raise InputError(grading_words.ROSTER_GONE.format(name=path.name, folder=store.output))
    if given:
        paths[place_of(given, assignment.folder, assignment.settings, paths)] = given
    assignment = assignment.as_first_graded_in(records.edition).with_rosters(paths)
    for section, path in paths.items() if assignment.roster else ():
        if section not in kept or path != store.copy_of(*kept[section]):
            now = KeptRoster(store.location_of(path), store.keep(path.name, path.read_bytes()))
            if section:
                records.section_rosters[section] = now
            else:
                records.roster = now
    return assignment, [] if given and len(paths) == 1 else notices


def keep_roster(assignment: Assignment, store: Store) -> None:
    """Remember the assignment's --roster, without grading. The caller holds the folder's lock."""
    records = open_records(store, assignment)
    as_kept(assignment, store, records)
    store.save(**msgspec.structs.asdict(records))


def receive(
    assignment: Assignment,
    store: Store,
    records: Records,
    source: Path | None,
    late: bool | None,
    assigned: Sequence[tuple[str, str]],
    jobs: int | None,
) -> None:
    """Add a source's files or rows, and the instructor's word on whose they are."""
    if source is None:
        if not records.intake.entries:
            raise _nothing_to_regrade(store)
    elif source.is_file() and source.suffix.lower() in tables.SUFFIXES:
        rows = read_answers(source, assignment.library, needs_times=bool(assignment.settings.deadlines))
        if not records.intake.add_rows(NewTable(store.location_of(source), list(rows)), late):
            raise InputError(grading_words.EMPTY_SOURCE.format(source=source))
    elif pages := _scanned_pages(assignment, store, records, source, jobs):
        records.intake.add_pages(store.location_of(source), pages, late)
    else:
        records.intake.add_files(store.location_of(source), _kept_files(source, store), late)
    for path, student in assigned:
        records.intake.assign(path, IGNORE if student.lower() == IGNORE else student)


def _scanned_pages(
    assignment: Assignment, store: Store, records: Records, source: Path, jobs: int | None
) -> list[Entry]:
    """None unless an exam has been printed, and the source is of scans."""
    if not printed_exams(assignment.folder):
        if source.is_file() and is_a_scan(source.name):
            raise InputError(grading_words.NO_EXAM.format(source=source))
        return []
    with OutputFolder(store.output).staging() as scratch:
        files = scan_files(source, store.output, scratch)
        pages = list(scanned_entries(assignment, store, files, records.intake.entries, jobs)) if files else []
    if files and not pages:
        raise InputError(grading_words.EMPTY_SOURCE.format(source=source))
    return pages


def _kept_files(source: Path, store: Store) -> list[Entry]:
    entries = []
    for file in read_source(source, store.output):
        if not is_receipt(file.path):
            entries.append(Entry.of_file(file))
            if not file.problem:
                store.keep(file.path, file.data)
    if not entries:
        raise InputError(grading_words.EMPTY_SOURCE.format(source=source))
    return entries
