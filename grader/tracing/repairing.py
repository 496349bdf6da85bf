"""Mends a submission one edit at a time, to learn which line is at fault and what else it breaks.

No answer reaches this child. The first function that an edit mends pays for it. The others that then pass are carried,
and those that still fail are marked afresh, on their own mistakes alone.
"""

import ast
from collections.abc import Mapping

from grader.execution.bench import Bench
from grader.execution.runs import FunctionRun
from grader.marking.cases import are_verdicts, can_show_a_cause
from grader.marking.kinds.function import FunctionTask
from grader.marking.record import Finding, Place, Reason, Slip, Status
from grader.marking.traces import Trace
from grader.submission.cells import Cell
from grader.text import shorten
from grader.tracing.calls import CallGraph
from grader.tracing.edits import Editable
from grader.tracing.edits.definition import Edit
from grader.tracing.search import Candidate, Found, Search

_MAX_SEARCHES_OF_A_HELPER = 3  # the function that it was searched for may have had a fault of its own too
_MAX_PLACES = 3


class Repairer:
    def __init__(
        self,
        bench: Bench,
        graph: CallGraph,
        cells: list[Cell],
        tasks: Mapping[str, FunctionTask],
        runs: Mapping[str, FunctionRun],
        findings: Mapping[str, Finding],
    ) -> None:
        """`findings` are those of the functions that are right, and of those that are to be traced."""
        self._bench, self._graph, self._tasks = bench, graph, tasks
        has_open_loops = any("while" in cell.source for cell in cells)
        self._search = Search(bench, has_open_loops, {name: (runs[name], findings[name]) for name in findings})
        self._sources = dict(cells)
        self._right = [name for name, finding in findings.items() if finding.status is Status.CORRECT]
        self.wrong = {name: finding for name, finding in findings.items() if name not in self._right}  # under `patches`
        self.traces: dict[str, Trace] = {}
        self.patches: list[str] = []
        self._edited: set[str] = set()
        self._searches: dict[str, int] = {}

    def repair(self, unwritten: list[str]) -> None:
        """Functions that call an `unwritten` one, or a wrong one that could not be mended, are left as they are."""
        # A yes or no is the weakest evidence for an edit, so such functions come last.
        by_evidence = sorted(self.wrong, key=lambda name: are_verdicts(self._tasks[name].expected()))
        order = self._graph.callees_first(by_evidence)
        tried: dict[str, Finding] = {}  # one that has been marked afresh since is due again

        def is_due(name: str) -> bool:
            is_new = name in self.wrong and tried.get(name) is not self.wrong[name]
            return is_new and not self._graph.callees(name, [*self.wrong, *unwritten])

        while name := next(filter(is_due, order), None):
            tried[name] = self.wrong[name]
            if can_show_a_cause(self._tasks[name].expected()) and self.wrong[name].status is not Status.TIMEOUT:
                self._mend(name)

    def _mend(self, name: str) -> None:
        editable = [unit for unit in self._graph.editable(name) if unit not in self._edited]
        shared = [unit for unit in editable if unit != name and self._other_wrong_users(unit, name)]
        # One slip in a helper explains more than one in each of its users, even if others get by with it.
        suspects = sorted((unit for unit in shared if unit not in self._right), key=self._blame, reverse=True)
        found = self._find(name, [unit for unit in suspects if self._blame(unit) > 0])
        if not found.fixes:
            found = _better(found, self._find(name, [unit for unit in suspects if self._blame(unit) <= 0], ranks=2))
        if not (found.fixes and self._mends_another(name, found.fixes[0])):
            found = _better(self._find_own(name, [unit for unit in editable if unit not in shared]), found)
        if not found.fixes and self.wrong[name].credit is None:
            found = _better(found, self._find(name, [unit for unit in shared if unit not in suspects], ranks=3))
        if found.fixes and self._graph.is_in_a_cycle(name):  # it has done no work that another could build on
            self.traces[name] = Trace(places=self._places(name, found.fixes))
        elif found.fixes:
            self._accept(name, found.fixes)
        elif found.step:
            places = self._places(name, [found.step])
            self.traces[name] = self.traces.get(name, Trace())._replace(places=places, has_more_faults=True)

    def _other_wrong_users(self, unit: str, name: str) -> list[str]:
        """Those that would not be mended with `name` anyway."""
        return [user for user in self._graph.users(unit, self.wrong) if not self._graph.users(name, [user])]

    def _blame(self, unit: str) -> int:
        return len(self._graph.users(unit, self.wrong)) - 2 * len(self._graph.users(unit, self._right))

    def _find_own(self, name: str, units: list[str]) -> Found:
        """A cause that is known needs no line, unless other functions wait for this one."""
        is_known = self.wrong[name].credit is not None
        if is_known and len(self._graph.users(name, self.wrong)) == 1:
            return Found([])
        # A helper that a right function uses too is seldom at fault.
        innocent = [unit for unit in units if unit != name and self._graph.users(unit, self._right)]
        found = self._find(name, [unit for unit in units if unit not in innocent])
        return found if found.fixes or is_known else _better(found, self._find(name, innocent, ranks=1))

    def _find(self, name: str, units: list[str], ranks: int | None = None) -> Found:
        units = [unit for unit in units if self._searches.get(unit, 0) < _MAX_SEARCHES_OF_A_HELPER]
        self._searches |= {unit: self._searches.get(unit, 0) + 1 for unit in units if unit != name}
        editables = [Editable(unit, self._graph.outline) for unit in units]
        return self._search.find(self._tasks[name], editables, ranks, self.patches, self._breaks_nothing)

    def _passes(self, name: str, fix: Candidate) -> bool:
        return self._search.passes(self._tasks[name], [*self.patches, fix.edit.source])

    def _breaks_nothing(self, fix: Candidate) -> bool:
        return all(self._passes(user, fix) for user in self._graph.users(fix.function, self._right))

    def _mends_another(self, name: str, fix: Candidate) -> bool:
        return any(self._passes(user, fix) for user in self._other_wrong_users(fix.function, name))

    def _accept(self, name: str, fixes: list[Candidate]) -> None:
        fix, slip = fixes[0], fixes[0].edit.slip
        if are_verdicts(self._tasks[name].expected()) and slip is not Slip.PRINTED_NOT_RETURNED:
            slip = None  # a child could offer one guess at the verdicts for each such edit
        is_repeated = not slip and len({node.lineno for node, _ in fix.edit.changes}) > 1
        places = self._places(name, fixes[:1] if slip else fixes)
        self.traces[name] = self.traces.get(name, Trace())._replace(
            places=places, has_more_faults=is_repeated, slip=slip
        )
        del self.wrong[name]
        self._right.append(name)
        self._edited.add(fix.function)
        self.patches.append(fix.edit.source)
        for user in self._graph.users(fix.function, list(self.wrong)):
            self._mark_again(user, source=name)

    def _mark_again(self, name: str, source: str) -> None:
        if self._graph.is_in_a_cycle(name) or (run := self._bench.call(name, self.patches)) is None:
            return
        finding = self._tasks[name].mark(run)
        if finding.status is Status.CORRECT:
            self.traces[name] = Trace(source, Reason.CARRIED)
            del self.wrong[name]
            self._right.append(name)
        elif not finding.status.is_unmarked:
            self.traces[name], self.wrong[name] = Trace(source, rerun=run), finding

    def _places(self, name: str, fixes: list[Candidate]) -> tuple[Place, ...]:
        """An edit without a line defines a name, and the error that calls it undefined says it all."""
        places = []
        # Of two lines that disagree, the later has more often misread the earlier.
        for function, edit in sorted(fixes, key=lambda fix: (fix.function != fixes[0].function, -fix.edit.line))[
            :_MAX_PLACES
        ]:
            if edit.line and not self._reorders_the_given_signature(function, edit):
                cell = self._graph.outline.functions[function].cell
                code = "".join(self._sources[cell].split("\n")[edit.line - 1 : edit.line]).strip()
                places.append(Place(cell, edit.line, shorten(code), "" if function == name else function))
        return tuple(places)

    def _reorders_the_given_signature(self, function: str, edit: Edit) -> bool:
        """That mends a body which has two arguments mixed up, but the signature is not at fault."""
        is_as_given = (
            function in self._tasks and self._graph.outline.parameters(function) == self._tasks[function].parameters
        )
        return is_as_given and any(isinstance(node, ast.arg) for node, _ in edit.changes)


def _better(one: Found, other: Found) -> Found:
    return one if one.fixes else Found(other.fixes, one.step or other.step)
