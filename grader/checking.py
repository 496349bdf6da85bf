"""Joins running to marking: calls a submission's functions on a scheme's cases."""

import contextlib
import re

from grader.errors import InputError
from grader.execution.runner import ConfinementError, HostError, Inputs, Runner
from grader.execution.runs import Argument, Run
from grader.marking.kinds.function import FunctionTask
from grader.marking.marker import leave_ungraded, mark_run
from grader.marking.record import Result
from grader.marking.scheme import MarkScheme, StopMarkingError
from grader.submission.cells import Submission, whole_source
from grader.submission.essays import labelled_essays

_WRITTEN_FUNCTION = re.compile(r"def (\w+)\(.*\n(?!\s*raise NotImplementedError)")


def check_code(scheme: MarkScheme, work: Submission, runner: Runner) -> Result:
    """Run and mark the user's own code. Where the confinement does not work, it runs without."""
    try:
        try:
            run = run_code(scheme, work, runner)
        except ConfinementError:
            run = run_code(scheme, work, Runner(runner.host, runner.limits, private=None))
        return mark_run(scheme, run, labelled_essays(work.prose))
    except StopMarkingError:
        raise
    except (HostError, InputError) as error:
        return leave_ungraded(scheme, error)


def run_code(scheme: MarkScheme, work: Submission, runner: Runner) -> Run:
    text = whole_source(work.cells, work.modules)
    mentioned = [task for task in scheme.functions if task.id in text]

    def solve_meanwhile() -> None:
        # Solving a stub's cases would be wasted, and may mean importing SciPy.
        written = set(_WRITTEN_FUNCTION.findall(text))
        for task in mentioned:
            if task.id in written:
                with contextlib.suppress(InputError):  # marking that part will report it
                    task.expected()

    calls = {task.id: arguments_of(task) for task in mentioned}
    return runner.run(Inputs(work.cells, work.modules, calls, scheme.files, scheme.handed_out), solve_meanwhile)


def arguments_of(task: FunctionTask) -> list[list[Argument]]:
    """Each case's arguments; none if the exercise cannot draw them, which marking that part will report."""
    try:
        return [case.arguments for case in task.cases()]
    except InputError:
        return []
