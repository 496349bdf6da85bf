"""Opening a grading folder's records, and adding to them what a `grade` command brings."""

from collections.abc import Sequence
from pathlib import Path

from grader import tables
from grader.assignment.assignment import Assignment
from grader.bank.unit import EDITION
from grader.errors import InputError
from grader.gradebook import format_1
from grader.gradebook.entries import IGNORE, Entry
from grader.gradebook.paperwork import read_rows
from grader.gradebook.store import KeptRoster, Records, Store
from grader.gradebook.table_versions import NewTable
from grader.intake.answer_table import read_answers
from grader.intake.archives import read_source
from grader.intake.file_names import is_receipt
from grader.intake.overrides import OverrideRow


def check_request(store: Store, source: Path | None) -> None:
    """Refuse what can be refused before the folder is made."""
    if source is None:
        if not store.exists() and not format_1.is_present(store.output):
            raise _nothing_to_regrade(store)
    elif not source.exists():
        raise InputError(f"{source}: does not exist.")
    elif source.resolve() == store.output.resolve():
        raise InputError(f"{source}: is both the source and the output. Give -o a folder of its own.")


def _nothing_to_regrade(store: Store) -> InputError:
    return InputError(f"{store.output}: holds no earlier submissions to regrade. Name a SOURCE.")


def open_records(store: Store, assignment: Assignment) -> Records:
    """The folder's records; new ones if it has none."""
    identity = assignment.secret_seed("grades")[:12]

    def checked(records: Records) -> Records:
        if records.assignment != identity:
            problem = "holds the grades of another assignment, or the secret has changed"
            raise InputError(f"{store.output}: {problem}. Check --assignment, or choose another folder.")
        return records

    def rows_of(records: Records) -> list[OverrideRow]:
        whole = assignment.with_exercises(assignment.all_ids)
        return read_rows(with_kept_roster(whole, store, checked(records))[0], store.output)

    if records := store.load():
        return checked(records)
    return (
        format_1.migrate(store, assignment.all_ids, rows_of)
        if format_1.is_present(store.output)
        else Records(assignment=identity, edition=EDITION)
    )


def with_kept_roster(assignment: Assignment, store: Store, records: Records) -> tuple[Assignment, list[str]]:
    """A regrade that forgets --roster must not lose the class. Also returns what the instructor should be told."""
    path = assignment.roster_option
    if path is None and records.roster:
        location, copy = records.roster
        path = (store.output / location).resolve()
        if not path.is_file():
            if not copy:
                raise InputError(f"{path.name}, the roster of {store.output}, is not where it was. Give --roster.")
            notice = f"{path} is not there, so the copy from the last run was used. Give --roster for a newer one."
            return assignment.with_roster(store.copy_of(location, copy)), [notice]
        assignment = assignment.with_roster(path)
    if path and assignment.roster:
        records.roster = KeptRoster(store.location_of(path), store.keep(path.name, path.read_bytes()))
    return assignment, []


def receive(
    assignment: Assignment,
    store: Store,
    records: Records,
    source: Path | None,
    late: bool | None,
    assigned: Sequence[tuple[str, str]],
) -> None:
    """Add a source's files or rows, and the instructor's word on whose they are."""
    if source is None:
        if not records.intake.entries:
            raise _nothing_to_regrade(store)
    elif source.is_file() and source.suffix.lower() in tables.SUFFIXES:
        rows = read_answers(source, assignment.library, needs_times=bool(assignment.settings.due))
        if not records.intake.add_rows(NewTable(store.location_of(source), list(rows)), late):
            raise InputError(f"{source}: holds no submissions.")
    else:
        records.intake.add_files(store.location_of(source), _kept_files(source, store), late)
    for path, student in assigned:
        records.intake.assign(path, IGNORE if student.lower() == IGNORE else student)


def _kept_files(source: Path, store: Store) -> list[Entry]:
    entries = []
    for file in read_source(source, store.output):
        if not is_receipt(file.path):
            entries.append(Entry.of_file(file))
            if not file.problem:
                store.keep(file.path, file.data)
    if not entries:
        raise InputError(f"{source}: holds no submissions.")
    return entries
