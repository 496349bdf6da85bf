"""Joins running to marking: calls a submission's functions on a scheme's cases, and traces those that are wrong."""

import contextlib
import re
from collections.abc import Mapping

from grader.errors import InputError
from grader.execution.conversation import ConfinementError, Conversation, HostError, Inputs
from grader.execution.runner import Runner
from grader.execution.runs import Argument, FunctionRun, Run
from grader.marking.kinds.function import FunctionTask
from grader.marking.marker import leave_ungraded, mark_run
from grader.marking.record import Finding, Result
from grader.marking.scheme import MarkScheme, StopMarkingError
from grader.marking.traces import Traced, with_traces
from grader.submission.cells import Submission, whole_source
from grader.submission.essays import labelled_essays

_WRITTEN_FUNCTION = re.compile(r"def (\w+)\(.*\n(?!\s*raise NotImplementedError)")


def check_code(scheme: MarkScheme, work: Submission, runner: Runner) -> Result:
    """Run and mark the user's own code. Where the confinement does not work, it runs without."""
    try:
        try:
            return _checked(scheme, work, runner)
        except ConfinementError:
            return _checked(scheme, work, Runner(runner.host, runner.limits, private=None))
    except StopMarkingError:
        raise
    except (HostError, InputError) as error:
        return leave_ungraded(scheme, error)


def _checked(scheme: MarkScheme, work: Submission, runner: Runner) -> Result:
    with contextlib.closing(Execution(scheme, work, runner)) as execution:
        run = execution.run(known={})
        result = mark_run(scheme, run, labelled_essays(work.prose))
        return with_traces(scheme, result, execution.trace(run, result).traces) if needs_tracing(result) else result


class Execution:
    """One submission on one runner. The child that ran it stays until `close`, so that tracing need not start one."""

    def __init__(self, scheme: MarkScheme, work: Submission, runner: Runner) -> None:
        self._scheme, self._runner, self._source = scheme, runner, whole_source(work.cells, work.modules)
        calls = {task.id: arguments_of(task) for task in scheme.functions if task.id in self._source}
        self._inputs = Inputs(work.cells, work.modules, calls, scheme.files, scheme.handed_out)
        self._conversation = Conversation(runner.host, scheme.files)

    def close(self) -> None:
        self._conversation.end()

    def run(self, known: Mapping[str, FunctionRun]) -> Run:
        """The `known` functions are not called again."""
        return self._runner.run(self._inputs, self._conversation, known, self._solve_meanwhile)

    def trace(self, run: Run, result: Result) -> Traced:
        from grader.tracing.tracer import Tracer  # right work never waits for this

        tasks, findings = self._scheme.functions, function_findings(result)
        try:
            return Tracer(self._runner, self._inputs, self._conversation, run, tasks, findings).trace()
        except RecursionError:  # code that is nested too deeply to be read stays as it was marked
            return Traced({}, repeatable=True)

    def _solve_meanwhile(self) -> None:
        # Solving a stub's cases would be wasted, and may mean importing SciPy.
        written = set(_WRITTEN_FUNCTION.findall(self._source))
        for task in self._scheme.functions:
            if task.id in written:
                with contextlib.suppress(InputError):  # marking that part will report it
                    task.expected()


def function_findings(result: Result) -> dict[str, Finding]:
    return {part.id: part.finding for part in result.parts if part.kind == FunctionTask.kind}


def needs_tracing(result: Result) -> bool:
    return any(finding.is_the_students_fault for finding in function_findings(result).values())


def arguments_of(task: FunctionTask) -> list[list[Argument]]:
    """Each case's arguments; none if the exercise cannot draw them, which marking that part will report."""
    try:
        return [case.arguments for case in task.cases()]
    except InputError:
        return []
