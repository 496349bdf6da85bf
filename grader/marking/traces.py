"""What following a wrong function back to its cause has found. It is plain data, so that it can be stored."""

from collections.abc import Mapping
from typing import NamedTuple

from grader.execution.runs import FunctionRun
from grader.marking.credit import proved
from grader.marking.kinds.function import FunctionTask
from grader.marking.record import Finding, Place, Reason, Related, Relation, Result, Slip, carried_from
from grader.marking.scheme import MarkScheme


class Trace(NamedTuple):
    source: str = ""  # the function that must be mended first
    tie: Reason | None = None  # to it: CARRIED, WAITS or ALSO_WRONG
    rerun: FunctionRun | None = None  # with the source mended, where it still fails
    places: tuple[Place, ...] = ()  # at any of which one edit makes it right
    has_more_faults: bool = False  # the edit only brings it nearer, or has to be made on other lines too
    slip: Slip | None = None  # that the edit at that place proves
    unused: tuple[str, ...] = ()  # arguments that it needs and never reads
    suspect: str = ""  # a helper that only wrong functions use, and that no edit mends


class Traced(NamedTuple):
    traces: dict[str, Trace]  # by function
    repeatable: bool  # as of a run


def with_traces(scheme: MarkScheme, result: Result, traces: Mapping[str, Trace]) -> Result:
    items, parts = scheme.function_items(), result.by_item()
    traced = {}
    for task in scheme.functions:
        if trace := traces.get(task.id):
            finding = _traced(task, parts[items[task.id]].finding, trace, items)
            if trace.suspect:
                facts = {"suspect": trace.suspect, "may_be_carried": scheme.credit.is_partial}
                finding = finding._replace(facts={**finding.facts, **facts})
            traced[items[task.id]] = scheme.credit.part_result(task, finding)
    return result.with_parts(traced)


def _traced(task: FunctionTask, finding: Finding, trace: Trace, items: Mapping[str, str]) -> Finding:
    source = items.get(trace.source)
    if source and trace.tie is Reason.CARRIED:
        return carried_from(source)
    if trace.tie:
        mistake = None if finding.credit is None else finding.mistake  # what it seems to be may be its source's
        return finding._replace(reason=trace.tie, source=source, mistake=mistake, relations=())
    if trace.rerun:
        finding = task.mark(trace.rerun)._replace(source=source)
    if trace.slip and finding.credit is None:
        finding = proved(finding, trace.slip)
    elif trace.places and finding.credit is None and finding.mistake != Slip.PRINTED_NOT_RETURNED:
        finding = finding._replace(mistake=None)  # an edit outranks what the code only seemed to show
    if trace.unused and not finding.mistake:
        unused = Related(Relation.UNUSED_ARGUMENT, ", ".join(trace.unused))
        finding = finding._replace(relations=(*finding.relations, unused))
    return finding._replace(places=trace.places, facts={**finding.facts, "has_more_faults": trace.has_more_faults})
