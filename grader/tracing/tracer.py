"""Traces all of a submission's wrong functions."""

from collections.abc import Mapping

from grader.execution.bench import Answerer, Bench
from grader.execution.conversation import Conversation, Inputs
from grader.execution.runner import Runner
from grader.execution.runs import Run
from grader.marking.cases import are_verdicts
from grader.marking.kinds.function import FunctionTask
from grader.marking.record import Finding, Reason, Status
from grader.marking.traces import Trace, Traced
from grader.submission.outline import outline_of
from grader.tracing.answering import try_with_answers
from grader.tracing.calls import CallGraph
from grader.tracing.repairing import Repairer

_MIN_SHARING = 3  # wrong functions, for their helper to be suspected


class Tracer:
    def __init__(
        self,
        runner: Runner,
        inputs: Inputs,
        conversation: Conversation,
        run: Run,
        tasks: list[FunctionTask],
        findings: Mapping[str, Finding],
    ) -> None:
        """`conversation` is the one that gave the `run`. `findings` has every function's, by name."""
        self._runner, self._inputs, self._run, self._findings = runner, inputs, run, findings
        self._conversation = conversation
        self._tasks = {task.id: task for task in tasks}
        self._graph = CallGraph(outline_of(inputs.cells), self._tasks)
        self._benches: list[Bench] = []
        self._wrong = [name for name, finding in findings.items() if finding.is_the_students_fault]
        self._attempted = [name for name in self._wrong if self._is_attempted(name)]
        stubs = [name for name, finding in findings.items() if finding.status is Status.MISSING and not finding.reason]
        self._unwritten = [name for name in (*stubs, *self._wrong) if name not in self._attempted]

    def trace(self) -> Traced:
        marked = {
            name: finding
            for name, finding in self._findings.items()
            if name in self._wrong or finding.status is Status.CORRECT
        }
        with self._new_bench({}) as bench:
            repairer = Repairer(bench, self._graph, self._inputs.cells, self._tasks, self._run.functions, marked)
            repairer.repair([name for name in self._unwritten if name not in self._wrong])
        traces = repairer.traces | self._of_those_that_wait(repairer)
        self._add_what_the_code_shows(traces, repairer.wrong)
        return Traced(traces, all(bench.repeatable for bench in self._benches))

    def _new_bench(self, answerers: Mapping[str, Answerer]) -> Bench:
        self._benches.append(Bench(self._runner, self._inputs, self._conversation, answerers))
        return self._benches[-1]

    def _is_attempted(self, name: str) -> bool:
        """An empty function, or one that only gives zeros, has no error to carry."""
        run = self._run.functions[name]
        values = [returned.value for returned in run.returns if returned.value]
        is_constant = len(values) > 1 and len({number for value in values for number in value.numbers}) == 1
        has_one_result = is_constant and not are_verdicts(self._tasks[name].expected())
        return self._graph.outline.is_attempted(name) and not has_one_result and not self._graph.is_in_a_cycle(name)

    def _of_those_that_wait(self, repairer: Repairer) -> dict[str, Trace]:
        graph, still_wrong = self._graph, self._graph.callees_first(repairer.wrong)
        broken = [*still_wrong, *self._unwritten]
        waiting = {name: callees for name in still_wrong if (callees := graph.callees(name, broken))}
        traces = {name: Trace(graph.callees_first(callees)[0], Reason.WAITS) for name, callees in waiting.items()}
        hopeful = [name for name in waiting if name in self._attempted and not graph.callees(name, self._unwritten)]
        sources = [name for name in still_wrong if name in self._attempted and name not in waiting]
        return traces | try_with_answers(self._new_bench, graph, self._tasks, sources, hopeful, repairer.patches)

    def _add_what_the_code_shows(self, traces: dict[str, Trace], still_wrong: Mapping[str, Finding]) -> None:
        graph = self._graph
        for name in still_wrong:
            task = self._tasks[name]
            unread = [task.parameters[at] for at in graph.outline.unused_parameters(name) if at < len(task.parameters)]
            if unused := tuple(parameter for parameter in unread if parameter in task.needed):
                traces[name] = traces.get(name, Trace())._replace(unused=unused)
        paying = [name for name in still_wrong if traces.get(name, Trace()).tie is not Reason.CARRIED]
        working = [name for name, finding in self._findings.items() if finding.status is Status.CORRECT]
        working += [name for name in self._wrong if name not in still_wrong]
        helpers = {name: graph.own_helpers(name) for name in paying}
        for helper in sorted(set().union(*helpers.values())):
            users = [name for name in paying if helper in helpers[name]]
            named = {still_wrong[name].mistake for name in users if still_wrong[name].credit is not None}
            if len(users) >= _MIN_SHARING and len(named) <= 1 and not graph.users(helper, working):
                traces |= {name: traces.get(name, Trace())._replace(suspect=helper) for name in users}
