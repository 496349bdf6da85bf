"""The instructor's marks and comments. Each belongs to the answer that it was made on, and is a share of the points."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

import msgspec

from grader.files import digest
from grader.gradebook.holds import Hold, HoldKind, Remark, RemarkKind
from grader.gradebook.selection import Selection
from grader.intake.overrides import TOTAL
from grader.marking.record import CORRECT, Finding, PartResult, Reason, Result, Status
from grader.text import shorten

_DUST = 1e-9
_MAX_SHOWN_CHARACTERS = 30_000  # a spreadsheet's cell holds 32,767


class Subject(msgspec.Struct, frozen=True):
    """What the instructor had before them when deciding."""

    target: str  # EXERCISE, EXERCISE.PART or TOTAL
    # The ids of each part's answer. For a total, of everything that had been handed in, and of the exercises.
    answers: dict[str, tuple[str, ...]]
    automatic: float = 0.0  # the share that marking had given

    def covers(self, now: "Subject") -> bool:
        """Whether `now` holds nothing that the instructor had not seen."""
        if self.target == TOTAL:
            return now.answers.keys() <= self.answers.keys() and bool(now.answers) == bool(self.answers)
        return all(set(ids) & set(self.answers.get(item, ())) for item, ids in now.answers.items())


class Decision(msgspec.Struct, frozen=True, kw_only=True):
    student: str  # the student's key
    origin: str  # the identity of its row in overrides*
    subject: Subject
    score: float | None  # None for a comment alone
    out_of: float | None  # the points as they then stood; None if that cannot be known
    comment: str
    batch: int  # the last that the instructor had seen
    made_at: str
    reworded: bool = False  # its comment was changed when another answer had come, so it may be meant for that one

    @property
    def target(self) -> str:
        return self.subject.target

    @property
    def share(self) -> float:
        return (self.score or 0) / self.out_of if self.out_of else 1.0

    def score_out_of(self, points: float) -> float:
        assert self.score is not None
        return self.score if points == self.out_of else self.share * points

    def has_clear_points(self, points: float) -> bool:
        # Nothing out of nothing is no share of the points that have been given since.
        return self.score is None or bool(self.out_of) or self.out_of == points


class Offer(msgspec.Struct, frozen=True):
    """Something that waits for a decision, as a row of overrides* shows it."""

    student: str
    subject: Subject
    points: float
    text: str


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


def apply_decisions(decisions: list[Decision], selection: Selection) -> Applied:
    """`decisions` are on exercises and parts, not on the total."""
    fits = [(decision, _fit(decision, selection)) for decision in decisions]
    decided: dict[str, PartResult] = {}
    for decision, fit in fits:
        if fit is _Fit.STANDS:
            points = points_of(decision.target, selection)
            for position, item in enumerate(items_under(decision.target, selection.parts)):
                part = decided.get(item, selection.parts[item])
                part = _with_comment(part, decision.comment) if position == 0 else part
                decided[item] = part if decision.score is None else _with_score(part, decision, points)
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


def _with_comment(part: PartResult, comment: str) -> PartResult:
    lines = dict.fromkeys(filter(None, [part.comment, comment]))
    return part._replace(comment="\n".join(lines))


def _with_score(part: PartResult, decision: Decision, target_points: float) -> PartResult:
    score = decision.score_out_of(target_points)
    if part.max_score != target_points:  # one of several parts of an exercise
        score = decision.share * part.max_score
    finding = part.finding
    if score >= part.max_score - _DUST:
        finding = CORRECT
    elif finding.status in (Status.CORRECT, Status.MISSING) or finding.status.is_unmarked:
        finding = Finding(Status.WRONG, Reason.DECIDED)
    return part._replace(score=score, finding=finding, overridden=True)
