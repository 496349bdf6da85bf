"""Runs submissions for a class, unless the store has the very same run."""

import functools
from collections.abc import Mapping

import msgspec

from grader.assignment.assignment import Assignment
from grader.checking import Execution, arguments_of, function_findings, needs_tracing
from grader.execution.conversation import ConfinementError
from grader.execution.environment import Environment
from grader.execution.hosts import new_host
from grader.execution.runner import Runner
from grader.execution.runs import FunctionRun, Run
from grader.files import digest
from grader.gradebook.sitting import Sitting
from grader.gradebook.store import Store
from grader.marking.record import Result
from grader.marking.scheme import StopMarkingError
from grader.marking.traces import Traced, with_traces
from grader.messages import grading as grading_words
from grader.resources import package_files
from grader.submission.cells import Submission


class _KeptRun(msgspec.Struct):
    run: Run
    files: dict[str, str]  # the digest of each data file that it read


class ClassRunner:
    """For one environment. Its host is started when it is first needed, and then kept warm."""

    def __init__(self, assignment: Assignment, store: Store, environment: Environment, private: list[str] | None):
        """`private` lists paths to keep from submissions; None runs them unconfined."""
        self._assignment, self.store, self.environment, self._private = assignment, store, environment, private
        self._runner: Runner | None = None

    def close(self) -> None:
        if self._runner:
            self._runner.host.close()

    def started(self) -> Runner:
        self._runner = self._runner or Runner(new_host(self.environment), self._assignment.limits, self._private)
        return self._runner

    @functools.cached_property
    def conditions(self) -> str:
        """A digest of what every student's code is run under."""
        assignment = self._assignment
        scheme = assignment.scheme(assignment.variant(), assignment.graded_cases)
        cases = {task.id: arguments_of(task) for task in scheme.functions}
        files, is_confined = [list(scheme.files), list(scheme.handed_out)], self._private is not None
        return digest(repr([self.environment.digest(), is_confined, tuple(assignment.limits), cases, files]).encode())


class KeptExecution:
    """One submission in one environment. No child is started for what the store has. It must be closed."""

    def __init__(
        self, runner: ClassRunner, work: Submission, sitting: Sitting, known: Mapping[str, FunctionRun]
    ) -> None:
        """The `known` functions are not called again."""
        self._runner, self._work, self._sitting, self._known = runner, work, sitting, known
        self._execution: Execution | None = None

    def close(self) -> None:
        if self._execution:
            self._execution.close()

    @functools.cached_property
    def run(self) -> Run:
        name, sitting = self._name_in_store(), self._sitting
        kept = self._runner.store.recall(name, _KeptRun)
        if kept and all(sitting.file_digest(file) == known for file, known in kept.files.items()):
            return kept.run
        _, run = self._execute()
        if run.repeatable:
            files = {file: sitting.file_digest(file) for file in run.files_read}
            sitting.keeping.new[name] = msgspec.msgpack.encode(_KeptRun(run, files))
        return run

    def traced(self, result: Result) -> Result:
        """The result of the run, with its wrong functions followed back to their causes."""
        if not needs_tracing(result):
            return result
        sitting, findings = self._sitting, function_findings(result)
        marked = [
            [task.id, finding.status, finding.mistake, task.expected() if finding.is_the_students_fault else None]
            for task, finding in zip(sitting.scheme.functions, findings.values())
        ]
        name = self._name_in_store(_tracing_code(), marked, [*map(sitting.file_digest, self.run.files_read)])
        if (traced := self._runner.store.recall(name, Traced)) is None:
            execution = self._execution
            if execution is None:  # a kept run is made again, so that edits are always tried in the same state
                execution, _ = self._execute()
            traced = execution.trace(self.run, result)
            if traced.repeatable and self.run.repeatable:
                sitting.keeping.new[name] = msgspec.msgpack.encode(traced)
        return with_traces(sitting.scheme, result, traced.traces)

    def _execute(self) -> tuple[Execution, Run]:
        self._execution = Execution(self._sitting.scheme, self._work, self._runner.started())
        try:
            return self._execution, self._execution.run(self._known)
        except ConfinementError as error:
            raise StopMarkingError(grading_words.CONFINEMENT_FAILS.format(cause=error)) from None

    def _name_in_store(self, *more: object) -> str:
        work, sitting = self._work, self._sitting
        facts = [self._runner.conditions, sitting.holder, work.cells, dict(work.modules), self._known, *more]
        name = digest(msgspec.json.encode(facts))
        sitting.keeping.in_use.append(name)
        return name


@functools.cache
def _tracing_code() -> str:
    paths = package_files("tracing/**/*.py", "marking/**/*.py")
    return digest(b"\0".join(path.read_bytes() for path in paths))
