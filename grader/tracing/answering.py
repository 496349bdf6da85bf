"""Tries functions again with the right results of the wrong functions that they call.

This child does learn answers. So it is never marked on a function that it is answered for, and only pass or fail
leaves it.
"""

from collections.abc import Callable, Mapping

from grader.execution.bench import Answerer, Bench
from grader.marking.kinds.function import FunctionTask
from grader.marking.record import Reason, Status
from grader.marking.traces import Trace
from grader.tracing.calls import CallGraph

_MAX_ROUNDS = 6


def try_with_answers(
    new_bench: Callable[[Mapping[str, Answerer]], Bench],
    graph: CallGraph,
    tasks: Mapping[str, FunctionTask],
    sources: list[str],
    waiting: list[str],
    patches: list[str],
) -> dict[str, Trace]:
    """`waiting` have their callees first. One that fails is a source in the next round."""
    traces: dict[str, Trace] = {}
    sources, waiting = list(sources), list(waiting)
    for _ in range(_MAX_ROUNDS):
        answerers = {
            name: Answerer(tasks[name].parameters, answer) for name in sources if (answer := tasks[name].answer)
        }
        failed: list[str] = []
        if not (due := [name for name in waiting if graph.callees(name, answerers)]):
            break
        with new_bench(answerers) as bench:
            for name in due:
                if graph.callees(name, failed):
                    continue
                run = bench.call(name, patches)
                passes = run is not None and tasks[name].mark(run).status is Status.CORRECT
                # The nearest source is the one whose error certainly reaches it.
                source = graph.callees(name, answerers)[-1]
                traces[name] = Trace(source, Reason.CARRIED if passes else Reason.ALSO_WRONG)
                waiting.remove(name)
                if not passes:
                    failed.append(name)
        sources += failed
    return traces
