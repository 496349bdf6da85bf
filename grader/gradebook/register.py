"""A grading folder as it stands: who handed in what, and what the instructor has decided. `grade` and the desk share it."""

from pathlib import Path

from grader.assignment.assignment import Assignment
from grader.assignment.settings import path_from
from grader.errors import InputError
from grader.execution.environment import Environment
from grader.execution.linux.confinement import obstacle
from grader.gradebook.attempts import gather
from grader.gradebook.class_environment import ClassEnvironment, built_environment, named_environment
from grader.gradebook.paperwork import Paperwork, read_rows
from grader.gradebook.rulings import Rulings
from grader.gradebook.store import Records, Store
from grader.messages import grading as grading_words


class Register:
    def __init__(
        self, assignment: Assignment, store: Store, records: Records, rulings: Rulings, has_source: bool = False
    ) -> None:
        """`assignment` has the points that its files give. Work is marked out of those, and reweighted when decided."""
        self.assignment, self.store, self.records, self.rulings = assignment, store, records, rulings
        # Outputs that cover more than --only does are the real ones, and are left alone.
        self.is_partial = bool(set(records.outputs.exercises) & set(assignment.all_ids) - set(assignment.ids))
        self._rows = read_rows(self.reweighted, store.output)
        self.gather(has_source)
        self._check_one_variant()

    def gather(self, has_source: bool = False) -> None:
        """Work out whose each file is, under the rulings as they now stand."""
        self.works, self.unmatched = gather(self.assignment, self.records.intake, self.rulings, has_source)
        self.paperwork = Paperwork(self.reweighted, self._rows, self.records, self.works, not self.is_partial)

    @property
    def reweighted(self) -> Assignment:
        """With the points as they now stand."""
        return self.assignment.with_points(self.rulings.points_of)

    def _check_one_variant(self) -> None:
        """Compare all of one variant with what was handed out. The others are compared as they are used."""
        if first := next((work for work in self.works if self.assignment.was_issued(work.student)), None):
            self.assignment.checked_variant(first.student)

    @property
    def has_code(self) -> bool:
        return any(attempt.entry.is_code for work in self.works for attempt in work.attempts)

    def environment(self, confined: bool) -> ClassEnvironment:
        if not self.has_code:
            return ClassEnvironment(Environment.own())
        if confined and (cause := obstacle()):
            raise InputError(grading_words.CANNOT_CONFINE.format(cause=cause))
        wanted = self.assignment.settings.environment
        if isinstance(wanted, list):
            return built_environment(wanted)
        return named_environment(path_from(self.assignment.folder or Path(), wanted))
