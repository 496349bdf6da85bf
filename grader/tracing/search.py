"""Finds edits that make one function right. It is bounded by counts, not by a clock, so that marks repeat."""

import itertools
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from grader.execution.bench import Bench
from grader.execution.protocol import Measure, Screen
from grader.execution.runs import FunctionRun
from grader.marking.kinds.function import FunctionTask
from grader.marking.record import Finding, Status
from grader.tracing.edits import Editable
from grader.tracing.edits.definition import Edit
from grader.tracing.progress import Progress, Yardstick

_MAX_EDITS = 1500  # in one search
_MAX_STEPS = 2**21  # calls and lines, over all its edits
_MAX_EDITS_IN_ALL = 10_000  # for one submission
_MAX_FURTHER_EDITS = 280  # after a fix, in case another line mends the function as well
_MAX_LEADS = 40  # edits that pass the case that they are screened on, and so are tried on all
_MAX_STOPPED = 2
_FIRST_BATCH, _LARGEST_BATCH = 6, 40  # most fixes come early, and the rest of their batch is tried in vain
_LINES_ALLOWED_ANYWAY = 10_000


class Candidate(NamedTuple):
    function: str  # whose definition is edited
    edit: Edit


class Found(NamedTuple):
    fixes: list[Candidate]  # each on a line of its own, the likeliest first
    step: Candidate | None = None  # that mends a part of what is wrong


class Search:
    def __init__(self, bench: Bench, has_open_loops: bool, marked: Mapping[str, tuple[FunctionRun, Finding]]) -> None:
        """`has_open_loops` says whether an edit could make the code loop for ever.

        `marked` are the functions' runs so far. To explain a wrong one is costly, and it is mostly the same again.
        """
        self._marked = dict(marked)
        self._bench, self._has_open_loops, self._edits_left = bench, has_open_loops, _MAX_EDITS_IN_ALL

    def passes(self, task: FunctionTask, patches: list[str]) -> bool:
        run = self._bench.call(task.id, patches)
        return run is not None and task.mark(run).status is Status.CORRECT

    def find(
        self,
        task: FunctionTask,
        editables: list[Editable],
        ranks: int | None,
        patches: list[str],
        is_harmless: Callable[[Candidate], bool],
    ) -> Found:
        """Search the first `ranks` of each editable's edits, with the `patches` in force."""
        run = self._bench.call(task.id, patches) if editables and self._edits_left > 0 else None
        if run is None or len(run.returns) < len(task.cases()):
            return Found([])
        earlier_run, finding = self._marked[task.id]
        if run != earlier_run:
            finding = task.mark(run)
            self._marked[task.id] = run, finding
        if finding.status is Status.CORRECT:
            return Found([])
        yardstick = Yardstick(task, run, finding)
        cases = [task.cases()[index].arguments for index in yardstick.screened]
        cost = self._bench.measure(Measure(task.id, cases, patches, [editable.probed for editable in editables]))
        if cost is None:
            return Found([])
        # Rounded up to a power of two, so that a library's cache, which may save a few calls, changes nothing.
        allowed = min(_MAX_EDITS, _MAX_STEPS >> (cost.calls + cost.lines).bit_length(), self._edits_left)
        max_lines = _LINES_ALLOWED_ANYWAY + 4 * cost.lines if self._has_open_loops else None
        request = Screen(task.id, cases, patches, [], max_lines)
        candidates = itertools.islice(_candidates(editables, cost.kinds, ranks), allowed)
        return self._best(yardstick, request, candidates, is_harmless)

    def _best(
        self,
        yardstick: Yardstick,
        request: Screen,
        candidates: Iterator[Candidate],
        is_harmless: Callable[[Candidate], bool],
    ) -> Found:
        fixes: list[Candidate] = []
        step, leads = None, 0

        def worth_trying() -> Iterator[Candidate]:
            """After a fix, only edits of later lines: they may be the real fault, which the fix has made up for."""
            for candidate in candidates:
                yield candidate
                if fixes:
                    later = (other for other in candidates if all(_is_after(other, fix) for fix in fixes))
                    yield from itertools.islice(later, _MAX_FURTHER_EDITS)
                    return

        for candidate, progress in self._screened(yardstick, request, worth_trying()):
            if progress is Progress.NONE or (progress is Progress.SOME and (step or fixes)):
                continue
            if not all(_is_after(candidate, fix) for fix in fixes):
                continue
            if (leads := leads + 1) > _MAX_LEADS:
                break
            progress = yardstick.of_run(self._bench.call(request.name, [*request.patches, candidate.edit.source]))
            if progress is Progress.ALL and is_harmless(candidate):
                fixes.append(candidate)
                may_be_another_line = candidate.edit.may_make_up_for_another_line or yardstick.has_raised
                if candidate.edit.mends_syntax or not may_be_another_line:
                    break
            elif progress is Progress.SOME and not step and is_harmless(candidate):
                step = candidate
        return Found(fixes, step)

    def _screened(
        self, yardstick: Yardstick, request: Screen, candidates: Iterator[Candidate]
    ) -> Iterator[tuple[Candidate, Progress]]:
        stopped, size = 0, _FIRST_BATCH
        while stopped <= _MAX_STOPPED and (batch := list(itertools.islice(candidates, size))):
            size = min(size + 1, _LARGEST_BATCH)
            self._edits_left -= len(batch)
            results = self._bench.screen(request._replace(edits=[candidate.edit.source for candidate in batch]))
            yield from zip(batch, map(yardstick.of_screening, results))
            if len(results) < len(batch):
                stopped += 1
                candidates = itertools.chain(batch[len(results) + 1 :], candidates)


def _is_after(candidate: Candidate, fix: Candidate) -> bool:
    return candidate.function != fix.function or candidate.edit.line > fix.edit.line


def _candidates(editables: list[Editable], kinds: Mapping[str, str], ranks: int | None) -> Iterator[Candidate]:
    seen = set()
    for rank in itertools.zip_longest(*(editable.ranks(kinds)[:ranks] for editable in editables), fillvalue=iter(())):
        for editable, edits in zip(editables, rank):
            for edit in edits:
                if edit.source not in seen:
                    seen.add(edit.source)
                    yield Candidate(editable.name, edit)
