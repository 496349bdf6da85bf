"""The instructor's marks and comments. Each belongs to the answer that it was made on, and is a share of the points."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto
from typing import NamedTuple

import msgspec

from grader.files import digest
from grader.gradebook.decided import Decision, Offer, Subject
from grader.gradebook.holds import Hold, HoldKind, Remark, RemarkKind
from grader.gradebook.selection import Selection
from grader.marking.record import CORRECT, Finding, PartResult, Reason, Result, Status
from grader.text import shorten

_DUST = 1e-9
_MAX_SHOWN_CHARACTERS = 30_000  # a spreadsheet's cell holds 32,767


class Applied(NamedTuple):
    """A selection of answers with the decisions that stand on them."""

    result: Result
    holds: list[Hold]
    remarks: list[Remark]
    unsettled: list[Decision]  # those behind the holds


class _Fit(Enum):
    STANDS = auto()
    LAPSED = auto()
    OUTDATED = auto()
    UNCLEAR_POINTS = auto()


_HOLDS = {_Fit.OUTDATED: HoldKind.OUTDATED_DECISION, _Fit.UNCLEAR_POINTS: HoldKind.UNCLEAR_POINTS}


def items_under(target: str, items: Iterable[str]) -> list[str]:
    return [item for item in items if target in (item, item.partition(".")[0])]


def points_of(target: str, selection: Selection) -> float:
    return sum(selection.parts[item].max_score for item in items_under(target, selection.parts))


def subject_of(target: str, selection: Selection) -> Subject:
    """An exercise or a part, as it now stands."""
    items = items_under(target, selection.parts)
    score, points = sum(selection.parts[item].score for item in items), points_of(target, selection)
    return Subject(target, {item: selection.answer(item).ids for item in items}, score / points if points else 0.0)


def offer_of(student: str, target: str, selection: Selection, again: bool) -> Offer:
    """`again` is for what has had a decision. Unless the text says it all, a tag tells the row from others."""
    subject, points = subject_of(target, selection), points_of(target, selection)
    texts = dict.fromkeys(selection.answer(item).text for item in subject.answers)
    text = shorten("\n".join(texts), _MAX_SHOWN_CHARACTERS)
    offer = Offer(student, subject, points, text)
    is_typed = all(selection.parts[item].answer is not None for item in subject.answers)
    return offer if is_typed and not again else tagged(offer)


def tagged(offer: Offer) -> Offer:
    tag = digest(msgspec.json.encode([offer.subject, offer.points], order="sorted"))[:6]
    return msgspec.structs.replace(offer, text=f"{offer.text} #{tag}".strip())


def apply_decisions(decisions: list[Decision], selection: Selection, ruled: Mapping[str, PartResult]) -> Applied:
    """`decisions` are on exercises and parts, not on the total. They outrank the parts that are already `ruled`."""
    fits = [(decision, _fit(decision, selection)) for decision in decisions]
    decided = dict(ruled)
    for decision, fit in fits:
        if fit is _Fit.STANDS:
            points = points_of(decision.target, selection)
            for position, item in enumerate(items_under(decision.target, selection.parts)):
                part = decided.get(item, selection.parts[item])
                part = with_comment(part, decision.comment) if position == 0 else part
                decided[item] = part if decision.score is None else with_score(part, _score_of(part, decision, points))
    applied = Applied(selection.result.with_parts(decided), [], [], [])
    for decision, fit in fits:
        items = items_under(decision.target, selection.parts)
        if fit is _Fit.STANDS or all(item in decided and decided[item].overridden for item in items):
            continue
        if fit is _Fit.LAPSED:
            applied.remarks.append(Remark(RemarkKind.LAPSED_DECISION, items=(decision.target,)))
        else:
            applied.holds.append(Hold(_HOLDS[fit], items=(decision.target,)))
            applied.unsettled.append(decision)
    return applied


def _fit(decision: Decision, selection: Selection) -> _Fit:
    then, now = decision.subject, subject_of(decision.target, selection)
    is_right_now = all(selection.parts[item].finding.status is Status.CORRECT for item in now.answers)
    if not then.covers(now):
        # Credit for a wrong answer is no longer needed once the answer is right. Points that were taken away may be.
        took_points_away = decision.share < then.automatic - _DUST
        is_needless = is_right_now and not took_points_away and not decision.reworded
        return _Fit.LAPSED if decision.score is None or is_needless else _Fit.OUTDATED
    if not decision.has_clear_points(points_of(decision.target, selection)):
        return _Fit.UNCLEAR_POINTS
    if decision.score is not None and now.automatic > max(then.automatic, decision.share) + _DUST:
        return _Fit.OUTDATED  # a corrected key has since made the answer worth more than the instructor gave
    return _Fit.STANDS


def with_comment(part: PartResult, comment: str) -> PartResult:
    lines = dict.fromkeys(filter(None, [part.comment, comment]))
    return part._replace(comment="\n".join(lines))


def _score_of(part: PartResult, decision: Decision, target_points: float) -> float:
    is_whole_target = part.max_score == target_points  # and not one of several parts of an exercise
    return decision.score_out_of(target_points) if is_whole_target else decision.share * part.max_score


def with_score(part: PartResult, score: float) -> PartResult:
    finding = part.finding
    if score >= part.max_score - _DUST:
        finding = CORRECT
    elif finding.status in (Status.CORRECT, Status.MISSING) or finding.status.is_unmarked:
        finding = Finding(Status.WRONG, Reason.DECIDED)
    return part._replace(score=score, finding=finding, overridden=True)
