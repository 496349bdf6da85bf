"""Runs submissions for a class, unless the store has the very same run."""

import functools

import msgspec

from grader.assignment.assignment import Assignment
from grader.checking import arguments_of, function_findings, needs_tracing, run_code, trace_code
from grader.execution.conversation import ConfinementError
from grader.execution.environment import Environment
from grader.execution.hosts import new_host
from grader.execution.runner import Runner
from grader.execution.runs import Run
from grader.files import digest
from grader.gradebook.sitting import Sitting
from grader.gradebook.store import Store
from grader.marking.record import Result
from grader.marking.scheme import StopMarkingError
from grader.marking.traces import Traced, with_traces
from grader.messages import grading as grading_words
from grader.resources import PACKAGE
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
        name = self._name_in_store(work, sitting)
        kept = self._store.recall(name, _KeptRun)
        if kept and all(sitting.file_digest(file) == known for file, known in kept.files.items()):
            return kept.run
        try:
            run = run_code(sitting.scheme, work, self._started())
        except ConfinementError as error:
            raise StopMarkingError(grading_words.CONFINEMENT_FAILS.format(cause=error)) from None
        if run.repeatable:
            files = {file: sitting.file_digest(file) for file in run.files_read}
            sitting.keeping.new[name] = msgspec.msgpack.encode(_KeptRun(run, files))
        return run

    def traced(self, work: Submission, sitting: Sitting, run: Run, result: Result) -> Result:
        """The result of this run, with its wrong functions followed back to their causes."""
        if not needs_tracing(result):
            return result
        scheme, findings = sitting.scheme, function_findings(result)
        marked = [
            [task.id, finding.status, finding.mistake, task.expected() if finding.is_the_students_fault else None]
            for task, finding in zip(scheme.functions, findings.values())
        ]
        files = [*map(sitting.file_digest, run.files_read)]
        name = self._name_in_store(work, sitting, self._tracing_code, marked, files)
        if (traced := self._store.recall(name, Traced)) is None:
            traced = trace_code(scheme, work, self._started(), run, result)
            if traced.repeatable and run.repeatable:
                sitting.keeping.new[name] = msgspec.msgpack.encode(traced)
        return with_traces(scheme, result, traced.traces)

    def _name_in_store(self, work: Submission, sitting: Sitting, *more: object) -> str:
        name = digest(msgspec.json.encode([self._conditions, sitting.holder, work.cells, dict(work.modules), *more]))
        sitting.keeping.in_use.append(name)
        return name

    def _started(self) -> Runner:
        self._runner = self._runner or Runner(new_host(self.environment), self._assignment.limits, self._private)
        return self._runner

    @functools.cached_property
    def _tracing_code(self) -> str:
        paths = [path for layer in ("tracing", "marking") for path in sorted(PACKAGE.glob(f"{layer}/**/*.py"))]
        return digest(b"\0".join(path.read_bytes() for path in paths))

    @functools.cached_property
    def _conditions(self) -> str:
        """What every student's code is run under."""
        assignment = self._assignment
        scheme = assignment.scheme(assignment.variant(), assignment.graded_cases)
        cases = {task.id: arguments_of(task) for task in scheme.functions}
        files, is_confined = [list(scheme.files), list(scheme.handed_out)], self._private is not None
        return digest(repr([self.environment.digest(), is_confined, tuple(assignment.limits), cases, files]).encode())
