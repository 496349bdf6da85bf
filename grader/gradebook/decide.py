"""One student's grade, from their marked attempts and the instructor's decisions. Nothing here reads or writes."""

from enum import StrEnum
from typing import NamedTuple

from grader.files import digest
from grader.gradebook.attempts import Attempt
from grader.gradebook.decided import Decision, Offer, Subject
from grader.gradebook.decisions import Applied, offer_of, subject_of, tagged
from grader.gradebook.disagreements import Disagreement, apply_all, winner
from grader.gradebook.dossier import Dossier
from grader.gradebook.holds import HOLDS_OF_LATENESS, Hold, HoldKind, Remark, RemarkKind
from grader.gradebook.part_doubts import doubt_about
from grader.gradebook.rulings import Rulings, Waiver
from grader.gradebook.selection import Selection
from grader.intake.overrides import TOTAL
from grader.intake.roster import Student
from grader.marking.record import Result, Status, tidy


class GradeStatus(StrEnum):
    GRADED = "graded"
    MISSING = "missing"
    HELD = "held"


class Grade(NamedTuple):
    student: Student
    result: Result
    score: float  # after any penalty, or as the instructor set it
    status: GradeStatus
    selection: Selection  # the answers that count, before any decision
    rivals: list[Selection]  # earlier or later work that could count in its place
    late: bool | None
    penalty: float
    holds: list[Hold]
    remarks: list[Remark]
    comment: str
    offers: list[Offer]  # what a decision would settle
    disagreements: list[Disagreement]

    @property
    def used(self) -> list[Attempt]:
        return self.selection.used

    def pending_items(self) -> set[str]:
        """The parts that have no mark yet: those that are held, and those that a file in doubt may answer."""
        if not self.holds:
            return set()
        named = {item for hold in self.holds for item in hold.items}
        may_be_elsewhere = any(hold.files and hold.kind not in HOLDS_OF_LATENESS for hold in self.holds)
        return {
            item
            for item, part in self.result.by_item().items()
            if (part.finding.status.is_unmarked or item in named or item.partition(".")[0] in named)
            or (may_be_elsewhere and part.finding.status is Status.MISSING)
        }


class _Candidate(NamedTuple):
    """One way to count a student's work: all of it, or only what had come by some day."""

    selection: Selection
    applied: Applied
    disagreements: list[Disagreement]
    penalty: float

    @property
    def score(self) -> float:
        return tidy(self.applied.result.score - self.penalty)


class _Choice(NamedTuple):
    counted: _Candidate
    rivals: list[_Candidate]
    earlier_kept: bool = False


def decide(dossier: Dossier, rows: list[Decision], rulings: Rulings) -> Grade:
    """`rows` are the decisions that overrides* holds."""
    dossier, own = dossier.under(rulings), rulings.own_marks(dossier.student.key)
    choice = _choose(dossier, rows, rulings)
    counted, used = choice.counted, choice.counted.selection.used
    holds, offers = _doubts(dossier, choice)
    holds = [hold for hold in holds if not _is_waived(hold, dossier, rulings)]
    remarks = [*counted.selection.remarks, *counted.applied.remarks]
    if choice.earlier_kept and not holds:  # what waits may yet turn the choice
        remarks.append(Remark(RemarkKind.ON_TIME_KEPT))
    result = counted.applied.result
    has_marks = any(part.overridden for part in result.parts)
    grade = Grade(
        dossier.student,
        result,
        counted.score,
        GradeStatus.GRADED if used or has_marks else GradeStatus.MISSING,
        counted.selection,
        [rival.selection for rival in choice.rivals],
        _lateness(used),
        tidy(counted.penalty),
        holds,
        list(dict.fromkeys(remarks)),
        "",
        offers,
        counted.disagreements,
    )
    if totals := [decision for decision in (*rows, *own) if decision.target == TOTAL]:
        grade = _with_total(grade, dossier, totals, rulings)
    if grade.disagreements:
        grade.holds.append(Hold(HoldKind.DISAGREEMENT, items=tuple(found.target for found in grade.disagreements)))
    return grade._replace(status=GradeStatus.HELD) if grade.holds else grade


def subject_seen(dossier: Dossier, rows: list[Decision], rulings: Rulings, target: str) -> Subject:
    """What a new decision on this target is about: an answer that waits for one, or else the one that counts."""
    if target == TOTAL:
        return dossier.whole_subject
    dossier = dossier.under(rulings)
    choice = _choose(dossier, rows, rulings)
    waiting = (offer.subject for offer in _doubts(dossier, choice)[1] if offer.subject.target == target)
    return next(waiting, None) or subject_of(target, choice.counted.selection)


def seen_digest(dossier: Dossier) -> str:
    """Changes when anything more is handed in."""
    return digest("\n".join(sorted(dossier.whole_subject.answers)).encode())


def _is_waived(hold: Hold, dossier: Dossier, rulings: Rulings) -> bool:
    waiver = rulings.on(Waiver, (dossier.student.key, hold))
    return waiver is not None and waiver.seen == seen_digest(dossier)


def _choose(dossier: Dossier, rows: list[Decision], rulings: Rulings) -> _Choice:
    """The latest work, unless it is late and what came sooner is worth as much."""
    student, penalty = dossier.student.key, dossier.late_penalty
    on_parts = [decision for decision in rows if decision.target != TOTAL]
    own = [decision for decision in rulings.own_marks(student) if decision.target != TOTAL]

    def candidate(most_lost: float) -> _Candidate:
        attempts = [marked for marked in dossier.attempts if penalty.step(marked.attempt.days_late) <= most_lost]
        selection = Selection(attempts, dossier.blank)
        applied, disagreements = apply_all(student, on_parts, own, selection, rulings)
        parts = applied.result.by_item() if any(attempt.late for attempt in selection.used) else {}
        lost = sum(part.score * penalty.share(selection.days_late(item)) for item, part in parts.items())
        return _Candidate(selection, applied, disagreements, lost)

    *sooner, last = sorted({0, *(penalty.step(marked.attempt.days_late) for marked in dossier.attempts)})
    latest = candidate(last)
    if not any(attempt.late for attempt in latest.selection.used):
        return _Choice(latest, [])
    candidates = [*(found for found in map(candidate, sooner) if found.selection.used), latest]
    best = max(candidates, key=lambda found: found.score)
    return _Choice(best, [found for found in candidates if found is not best], earlier_kept=best is not latest)


def _doubts(dossier: Dossier, choice: _Choice) -> tuple[list[Hold], list[Offer]]:
    """Hold the student for the rivals too: an attempt that is not fully marked could beat the one chosen."""
    holds: list[Hold] = []
    offers: list[Offer] = []
    for candidate in (choice.counted, *choice.rivals):
        selection, applied = candidate.selection, candidate.applied
        holds += selection.holds
        doubted = _doubted_parts(dossier, applied.result)
        holds += [Hold(kind, items=tuple(items)) for kind, items in doubted.items()]
        again = []
        for hold, decision in zip(applied.holds, applied.unsettled):
            # A decision on the work that counts says nothing of a rival that the instructor could already see.
            if candidate is choice.counted or any(attempt.entry.batch > decision.batch for attempt in selection.used):
                holds.append(hold)
                again.append(decision.target)
        offers += _offers(dossier.student, selection, doubted, again)
    holds += _doubts_about_the_hand_out(dossier, choice.counted)
    if dossier.doubtful:
        holds.append(Hold(HoldKind.UNCLEAR_OWNER, files=tuple(entry.path for entry in dossier.doubtful)))
    distinct_offers = {(offer.subject.target, offer.text): offer for offer in offers}
    return list(dict.fromkeys(holds)), list(distinct_offers.values())


def _doubted_parts(dossier: Dossier, result: Result) -> dict[HoldKind, list[str]]:
    doubted: dict[HoldKind, list[str]] = {}
    for item, part in result.by_item().items():
        if kind := doubt_about(part, dossier.shortfalls):
            doubted.setdefault(kind, []).append(item)
    return doubted


def _doubts_about_the_hand_out(dossier: Dossier, counted: _Candidate) -> list[Hold]:
    """Functions and essays are the same for everyone. Other answers are right only for one variant."""
    holds = []
    automatic = {item: part for item, part in counted.applied.result.by_item().items() if not part.overridden}
    if dossier.never_issued and any(
        part.answer is not None and not part.finding.status.is_unmarked for part in automatic.values()
    ):
        holds.append(Hold(HoldKind.NOT_ISSUED))
    unanswered = {item.partition(".")[0] for item, part in automatic.items() if part.finding.status is Status.MISSING}
    if counted.selection.used and (lost := tuple(name for name in dossier.not_given if name in unanswered)):
        holds.append(Hold(HoldKind.OTHER_EXERCISES, items=lost))
    return holds


def _offers(
    student: Student, selection: Selection, doubted: dict[HoldKind, list[str]], again: list[str]
) -> list[Offer]:
    """A row for each target in `again`, and for each other part that a person can settle."""
    if HoldKind.UNGRADED in doubted:  # what the student wrote may not be known yet
        again = []
    wants_no_mark = (HoldKind.UNGRADED, HoldKind.UNCONFIRMED)
    items = [item for kind, items in doubted.items() if kind not in wants_no_mark for item in items]
    first_time = [item for item in items if not {item, item.partition(".")[0]} & set(again)]
    return [offer_of(student.key, target, selection, again=target in again) for target in (*first_time, *again)]


def _lateness(used: list[Attempt]) -> bool | None:
    if any(attempt.late for attempt in used):
        return True
    return None if any(attempt.late is None for attempt in used) else False


def _with_total(grade: Grade, dossier: Dossier, decisions: list[Decision], rulings: Rulings) -> Grade:
    """A total that was set on the work as it is now replaces the score and settles every hold."""
    now, points = dossier.whole_subject, grade.result.max_score
    current = [decision for decision in decisions if decision.subject.covers(now)]
    grade = grade._replace(comment="\n".join(dict.fromkeys(filter(None, (d.comment for d in current)))))
    if standing := [
        decision for decision in current if decision.score is not None and decision.has_clear_points(points)
    ]:
        score, disagreements = _standing_total(grade.student.key, standing, points, rulings)
        remarks = [*grade.remarks, Remark(RemarkKind.TOTAL_SET)]
        return grade._replace(
            score=score, status=GradeStatus.GRADED, penalty=0, holds=[], remarks=remarks, disagreements=disagreements
        )
    # A zero for the absent that was given at the desk ends by itself when work comes.
    lasting = [decision for decision in decisions if not (decision.is_from_the_desk and not decision.subject.answers)]
    if all(decision.score is None for decision in lasting):
        return grade
    is_unclear = any(decision.score is not None for decision in current)
    hold = Hold(HoldKind.UNCLEAR_POINTS, items=(TOTAL,)) if is_unclear else Hold(HoldKind.OUTDATED_TOTAL)
    if _is_waived(hold, dossier, rulings):
        return grade
    offer = tagged(Offer(grade.student.key, now, points, ", ".join(entry.path for entry in dossier.handed_in)))
    return grade._replace(holds=[*grade.holds, hold], offers=[*grade.offers, offer])


def _standing_total(
    student: str, decisions: list[Decision], points: float, rulings: Rulings
) -> tuple[float, list[Disagreement]]:
    rows, own = ([one for one in decisions if one.is_from_the_desk is at_desk] for at_desk in (False, True))
    row = max(rows, key=lambda decision: decision.batch, default=None)
    score = tidy((own[-1] if own else decisions[0] if row is None else row).score_out_of(points))
    if row is None or (row_score := tidy(row.score_out_of(points))) == score:
        return score, []
    found = Disagreement(TOTAL, row.origin, row_score, score)
    chosen = winner(student, found, rulings)
    return row_score if chosen and chosen.row_wins else score, [] if chosen else [found]
