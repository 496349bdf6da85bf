"""Finds edits that make one function right. It is bounded by counts, not by a clock, so that marks repeat."""

import itertools
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from grader.execution.bench import Bench
from grader.execution.protocol import Screen
from grader.execution.runs import Value
from grader.marking.cases import are_verdicts, is_same, transposed
from grader.marking.kinds.function import FunctionTask
from grader.marking.record import Status
from grader.tracing.edits.definition import Edit

_MAX_EDITS = 2500  # in one search
_MAX_STEPS = 2**21  # calls and lines, over all its edits
_MAX_EDITS_IN_ALL = 12_000  # for one submission
_MAX_FALSE_LEADS = 40  # edits that pass the case that they are screened on, and fail another
_MAX_STOPPED = 2
_BATCH = 40
_LINES_ALLOWED_ANYWAY = 10_000


class Candidate(NamedTuple):
    function: str  # whose definition is edited
    edit: Edit


class Search:
    def __init__(self, bench: Bench) -> None:
        self._bench, self._edits_left = bench, _MAX_EDITS_IN_ALL

    def fixes(self, task: FunctionTask, candidates: Iterable[Candidate], patches: list[str]) -> Iterator[Candidate]:
        """Those with which the function passes every case, when the `patches` are in force."""
        if self._edits_left <= 0 or not (screened := self._cases_to_screen(task, patches)):
            return
        cases = [task.cases()[index].arguments for index in screened]
        if (cost := self._bench.measure(task.id, cases, patches)) is None:
            return
        # Rounded up to a power of two, so that a library's cache, which may save a few calls, changes nothing.
        allowed = min(_MAX_EDITS, _MAX_STEPS >> (cost.calls + cost.lines).bit_length(), self._edits_left)
        request = Screen(task.id, cases, patches, [], _LINES_ALLOWED_ANYWAY + 4 * cost.lines)
        leads = self._leads(task, screened, request, itertools.islice(_distinct(candidates), allowed))
        for lead in itertools.islice(leads, _MAX_FALSE_LEADS):
            if self.passes(task, [*patches, lead.edit.source]):
                yield lead

    def passes(self, task: FunctionTask, patches: list[str]) -> bool:
        run = self._bench.call(task.id, patches)
        return run is not None and task.mark(run).status is Status.CORRECT

    def _cases_to_screen(self, task: FunctionTask, patches: list[str]) -> list[int]:
        """The largest case that fails; every case, if each gives only yes or no. None if the function passes here."""
        run, cases = self._bench.call(task.id, patches), task.cases()
        if run is None or len(run.returns) < len(cases) or task.mark(run).status is Status.CORRECT:
            return []
        if are_verdicts(task.expected()):
            return list(range(len(cases)))
        failed = [
            index
            for index, (got, right) in enumerate(zip(run.returns, task.expected()))
            if not is_same(got.value, right)
        ]
        return [max(failed or range(len(cases)), key=lambda index: cases[index].size)]

    def _leads(
        self, task: FunctionTask, screened: list[int], request: Screen, candidates: Iterator[Candidate]
    ) -> Iterator[Candidate]:
        def is_right(case: int, value: Value | None) -> bool:
            return task.target.is_close(case, value) or task.target.is_close(case, transposed(value))

        stopped = 0
        while stopped <= _MAX_STOPPED and (batch := list(itertools.islice(candidates, _BATCH))):
            self._edits_left -= len(batch)
            results = self._bench.screen(request._replace(edits=[candidate.edit.source for candidate in batch]))
            for candidate, values in zip(batch, results):
                if len(values) == len(screened) and all(map(is_right, screened, values)):
                    yield candidate
            if len(results) < len(batch):
                stopped += 1
                candidates = itertools.chain(batch[len(results) + 1 :], candidates)


def _distinct(candidates: Iterable[Candidate]) -> Iterator[Candidate]:
    seen = set()
    for candidate in candidates:
        if candidate.edit.source not in seen:
            seen.add(candidate.edit.source)
            yield candidate
