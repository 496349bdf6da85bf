"""Marks each of a student's attempts by itself, running only code that has not been run just so before."""

import contextlib
import functools
from collections.abc import Collection

import msgspec

from grader.assignment.assignment import Assignment
from grader.checking import arguments_of, run_code
from grader.execution.hosts import new_host
from grader.execution.runner import Runner
from grader.execution.runs import Run
from grader.files import digest
from grader.gradebook.attempts import Attempt, Work
from grader.gradebook.choosing import Marked
from grader.gradebook.decide import Dossier
from grader.gradebook.entries import Entry
from grader.gradebook.sitting import Sitting
from grader.gradebook.store import Store
from grader.marking.marker import leave_ungraded, mark_answers, mark_run
from grader.marking.record import Result
from grader.marking.scheme import MarkScheme, StopMarkingError
from grader.submission.cells import read_cells
from grader.submission.functions import code_behind
from grader.submission.problems import UnreadableFileError
from grader.submission.statements import split


class _KeptRun(msgspec.Struct):
    run: Run
    files: dict[str, str]  # the digest of each data file that it read


class Examiner:
    """Works through student after student with one warm host."""

    def __init__(self, assignment: Assignment, store: Store, environment: str, private: list[str] | None) -> None:
        """`private` lists paths to keep from submissions; None runs them unconfined."""
        self._assignment, self._store, self._environment, self._private = assignment, store, environment, private
        self._runner: Runner | None = None

    def close(self) -> None:
        if self._runner:
            self._runner.host.close()

    def examine(self, work: Work, sitting: Sitting, decided: Collection[str]) -> Dossier:
        """`decided` are the targets on which the instructor has decided."""
        attempts = []
        for attempt in work.attempts:
            if decided or not attempt.entry.replaced_in:  # a replaced row matters only as what a decision was made on
                try:
                    attempts.append(self._mark(attempt, sitting, decided))
                except UnreadableFileError as error:
                    attempts.append(Marked(attempt, None, error.problem))
                except StopMarkingError:
                    raise
                except Exception as error:
                    attempts.append(Marked(attempt, leave_ungraded(sitting.scheme, error)))
        return self._dossier(work, attempts)

    def give_up(self, work: Work, sitting: Sitting, error: Exception) -> Dossier:
        """The dossier of a student on whose work a fault of ours has come up."""
        ungraded = leave_ungraded(sitting.scheme, error)
        return self._dossier(work, [Marked(attempt, ungraded) for attempt in work.attempts])

    def _dossier(self, work: Work, attempts: list[Marked]) -> Dossier:
        assignment = self._assignment
        never_issued = bool(assignment.holder(work.student)) and not assignment.was_issued(work.student)
        return Dossier(work.student, attempts, work.doubtful, self._blank, assignment.settings.penalty, never_issued)

    def _mark(self, attempt: Attempt, sitting: Sitting, decided: Collection[str]) -> Marked:
        entry = attempt.entry
        if entry.problem:
            raise UnreadableFileError(entry.problem)
        if entry.row:
            filled = {item: cell for item, cell in entry.cells.items() if cell}
            return Marked(attempt, mark_answers(sitting.scheme, filled))
        data = self._store.read(entry.path, entry.digest)
        result = mark_run(sitting.scheme, self._run(entry, data, sitting))
        return Marked(attempt, result, code=self._decided_code(entry, data, decided))

    def _run(self, entry: Entry, data: bytes, sitting: Sitting) -> Run:
        stored_name = self._store.copy_of(entry.path, entry.digest).name  # its suffix decides how it is read
        name = digest(f"{self._conditions} {sitting.holder} {stored_name}".encode())
        sitting.keeping.in_use.append(name)
        kept = self._store.recall(name, _KeptRun)
        if kept and all(sitting.file_digest(file) == known for file, known in kept.files.items()):
            return kept.run
        cells = read_cells(entry.path, data)
        self._runner = self._runner or Runner(new_host(), self._assignment.limits, self._private)
        run = run_code(sitting.scheme, cells, self._runner)
        if run.repeatable:
            files = {file: sitting.file_digest(file) for file in run.files_read}
            sitting.keeping.new[name] = msgspec.msgpack.encode(_KeptRun(run, files))
        return run

    @functools.cached_property
    def _any_scheme(self) -> MarkScheme:
        """For what all variants have in common."""
        return self._assignment.scheme(self._assignment.variant(), self._assignment.graded_cases)

    @functools.cached_property
    def _blank(self) -> Result:
        return mark_answers(self._any_scheme, {})

    @functools.cached_property
    def _conditions(self) -> str:
        """What every student's code is run under."""
        cases = {task.id: arguments_of(task) for task in self._any_scheme.functions}
        is_confined, limits = self._private is not None, tuple(self._assignment.limits)
        return digest(repr([self._environment, is_confined, limits, cases, list(self._any_scheme.files)]).encode())

    def _decided_code(self, entry: Entry, data: bytes, decided: Collection[str]) -> dict[str, str]:
        functions = {
            f"{exercise.id}.{name}": name
            for exercise in (self._assignment.exercises if decided else ())
            for name in exercise.function_names
            if exercise.id in decided or f"{exercise.id}.{name}" in decided
        }
        if functions:
            with contextlib.suppress(RecursionError):  # the whole file then stands for its functions
                statements = split(read_cells(entry.path, data))
                return {item: code_behind(name, statements) for item, name in functions.items()}
        return {}
