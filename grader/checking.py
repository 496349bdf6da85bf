"""Joins running to marking: calls a submission's functions on a scheme's cases, and traces those that are wrong."""

import contextlib
import re

from grader.errors import InputError
from grader.execution.conversation import ConfinementError, HostError, Inputs
from grader.execution.runner import Runner
from grader.execution.runs import Argument, Run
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
            run = run_code(scheme, work, runner)
        except ConfinementError:
            runner = Runner(runner.host, runner.limits, private=None)
            run = run_code(scheme, work, runner)
        result = mark_run(scheme, run, labelled_essays(work.prose))
        if needs_tracing(result):
            return with_traces(scheme, result, trace_code(scheme, work, runner, run, result).traces)
        return result
    except StopMarkingError:
        raise
    except (HostError, InputError) as error:
        return leave_ungraded(scheme, error)


def run_code(scheme: MarkScheme, work: Submission, runner: Runner) -> Run:
    def solve_meanwhile() -> None:
        # Solving a stub's cases would be wasted, and may mean importing SciPy.
        written = set(_WRITTEN_FUNCTION.findall(whole_source(work.cells, work.modules)))
        for task in scheme.functions:
            if task.id in written:
                with contextlib.suppress(InputError):  # marking that part will report it
                    task.expected()

    return runner.run(_inputs(scheme, work), solve_meanwhile)


def function_findings(result: Result) -> dict[str, Finding]:
    return {part.id: part.finding for part in result.parts if part.kind == FunctionTask.kind}


def needs_tracing(result: Result) -> bool:
    return any(finding.is_the_students_fault for finding in function_findings(result).values())


def trace_code(scheme: MarkScheme, work: Submission, runner: Runner, run: Run, result: Result) -> Traced:
    from grader.tracing.tracer import Tracer  # right work never waits for this

    try:
        return Tracer(runner, _inputs(scheme, work), run, scheme.functions, function_findings(result)).trace()
    except RecursionError:  # code that is nested too deeply to be read stays as it was marked
        return Traced({}, repeatable=True)


def _inputs(scheme: MarkScheme, work: Submission) -> Inputs:
    text = whole_source(work.cells, work.modules)
    calls = {task.id: arguments_of(task) for task in scheme.functions if task.id in text}
    return Inputs(work.cells, work.modules, calls, scheme.files, scheme.handed_out)


def arguments_of(task: FunctionTask) -> list[list[Argument]]:
    """Each case's arguments; none if the exercise cannot draw them, which marking that part will report."""
    try:
        return [case.arguments for case in task.cases()]
    except InputError:
        return []
