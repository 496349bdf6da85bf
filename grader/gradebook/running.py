"""Runs submissions for a class, unless the store has the very same run."""

import functools

import msgspec

from grader.assignment.assignment import Assignment
from grader.checking import arguments_of, run_code
from grader.execution.environment import Environment
from grader.execution.hosts import new_host
from grader.execution.runner import ConfinementError, Runner
from grader.execution.runs import Run
from grader.files import digest
from grader.gradebook.sitting import Sitting
from grader.gradebook.store import Store
from grader.marking.scheme import StopMarkingError
from grader.submission.cells import Submission


class _KeptRun(msgspec.Struct):
    run: Run
    files: dict[str, str]  # the digest of each data file that it read


class ClassRunner:
    """For one environment. Its host is started when it is first needed, and then kept warm."""

    def __init__(self, assignment: Assignment, store: Store, environment: Environment, private: list[str] | None):
        """`private` lists paths to keep from submissions; None runs them unconfined."""
        self._assignment, self._store, self.environment, self._private = assignment, store, environment, private
        self._runner: Runner | None = None

    def close(self) -> None:
        if self._runner:
            self._runner.host.close()

    def run(self, work: Submission, sitting: Sitting) -> Run:
        name = digest(msgspec.json.encode([self._conditions, sitting.holder, work.cells, dict(work.modules)]))
        sitting.keeping.in_use.append(name)
        kept = self._store.recall(name, _KeptRun)
        if kept and all(sitting.file_digest(file) == known for file, known in kept.files.items()):
            return kept.run
        self._runner = self._runner or Runner(new_host(self.environment), self._assignment.limits, self._private)
        try:
            run = run_code(sitting.scheme, work, self._runner)
        except ConfinementError as error:
            raise StopMarkingError(
                f"The confinement does not work on this file system: {error}. Right code would fail, so nothing was "
                "graded. In WSL2, keep Python and this program under your Linux home folder, not under /mnt."
            ) from None
        if run.repeatable:
            files = {file: sitting.file_digest(file) for file in run.files_read}
            sitting.keeping.new[name] = msgspec.msgpack.encode(_KeptRun(run, files))
        return run

    @functools.cached_property
    def _conditions(self) -> str:
        """What every student's code is run under."""
        assignment = self._assignment
        scheme = assignment.scheme(assignment.variant(), assignment.graded_cases)
        cases = {task.id: arguments_of(task) for task in scheme.functions}
        files, is_confined = [list(scheme.files), list(scheme.handed_out)], self._private is not None
        return digest(repr([self.environment.digest(), is_confined, tuple(assignment.limits), cases, files]).encode())
