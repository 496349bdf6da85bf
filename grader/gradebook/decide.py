"""One student's grade, from their marked attempts and the instructor's decisions. Nothing here reads or writes."""

from enum import StrEnum
from typing import NamedTuple

from grader.gradebook.attempts import Attempt
from grader.gradebook.choosing import Marked
from grader.gradebook.class_environment import Shortfall
from grader.gradebook.decisions import Applied, Decision, Offer, Subject, apply_decisions, offer_of, subject_of, tagged
from grader.gradebook.entries import Entry
from grader.gradebook.holds import Hold, HoldKind, Remark, RemarkKind
from grader.gradebook.part_doubts import doubt_about
from grader.gradebook.selection import Selection, text_id
from grader.intake.overrides import TOTAL
from grader.intake.roster import Student
from grader.marking.record import Result, Status, tidy


class GradeStatus(StrEnum):
    GRADED = "graded"
    MISSING = "missing"
    HELD = "held"


class Dossier(NamedTuple):
    """All that one student's grade depends on, apart from decisions."""

    student: Student
    attempts: list[Marked]
    doubtful: list[Entry]  # unmatched, and perhaps this student's
    blank: Result  # of handing in nothing
    late_penalty: float
    never_issued: bool  # other students' variants have been handed out, and this one's has not
    not_given: list[str]  # exercises that were handed out to others only
    shortfalls: frozenset[Shortfall]  # of the environment that the code ran in

    @property
    def current(self) -> "Dossier":
        """Without the rows that have been replaced."""
        return self._replace(attempts=[marked for marked in self.attempts if not marked.attempt.entry.replaced_in])

    def after(self, batch: int, batch_of_rows: int) -> "Dossier":
        """What had come, and had not been replaced, once that batch was in. Rows may be taken as of another."""

        def counted(entry: Entry) -> bool:
            return entry.counted_after(batch_of_rows if entry.row else batch)

        return self._replace(
            attempts=[marked for marked in self.attempts if counted(marked.attempt.entry)],
            doubtful=[entry for entry in self.doubtful if counted(entry)],
        )


class Grade(NamedTuple):
    student: Student
    result: Result
    score: float  # after any penalty, or as the instructor set it
    status: GradeStatus
    used: list[Attempt]
    late: bool | None
    penalty: float
    holds: list[Hold]
    remarks: list[Remark]
    comment: str
    offers: list[Offer]  # what a decision would settle


class _Candidate(NamedTuple):
    """One way to count a student's work: all of it, or only what came on time."""

    selection: Selection
    applied: Applied
    penalty: float

    @property
    def score(self) -> float:
        return tidy(self.applied.result.score - self.penalty)


class _Choice(NamedTuple):
    counted: _Candidate
    rival: _Candidate | None = None  # the other of the late and the on-time work
    on_time_kept: bool = False


def decide(dossier: Dossier, decisions: list[Decision]) -> Grade:
    choice = _choose(dossier, decisions)
    counted, used = choice.counted, choice.counted.selection.used
    holds, offers = _doubts(dossier, choice)
    remarks = [*counted.selection.remarks, *counted.applied.remarks]
    if choice.on_time_kept:
        remarks.append(Remark(RemarkKind.ON_TIME_KEPT))
    result = counted.applied.result
    has_marks = any(part.overridden for part in result.parts)
    status = GradeStatus.GRADED if used or has_marks else GradeStatus.MISSING
    grade = Grade(
        dossier.student,
        result,
        counted.score,
        status,
        used,
        _lateness(used),
        tidy(counted.penalty),
        holds,
        list(dict.fromkeys(remarks)),
        "",
        offers,
    )
    grade = _with_total(grade, dossier, [decision for decision in decisions if decision.target == TOTAL])
    return grade._replace(status=GradeStatus.HELD) if grade.holds else grade


def subject_seen(dossier: Dossier, decisions: list[Decision], target: str) -> Subject:
    """What a new decision on this target is about: an answer that waits for one, or else the one that counts."""
    if target == TOTAL:
        return _whole_subject(dossier)
    choice = _choose(dossier, decisions)
    waiting = (offer.subject for offer in _doubts(dossier, choice)[1] if offer.subject.target == target)
    return next(waiting, None) or subject_of(target, choice.counted.selection)


def _choose(dossier: Dossier, decisions: list[Decision]) -> _Choice:
    """The latest work, unless it is late and what came on time is worth as much."""
    on_parts = [decision for decision in decisions if decision.target != TOTAL]

    def candidate(attempts: list[Marked]) -> _Candidate:
        selection = Selection(attempts, dossier.blank)
        applied = apply_decisions(on_parts, selection)
        late_points = sum(part.score for item, part in applied.result.by_item().items() if selection.is_late(item))
        return _Candidate(selection, applied, late_points * dossier.late_penalty)

    latest = candidate(dossier.attempts)
    if not any(attempt.late for attempt in latest.selection.used):
        return _Choice(latest)
    on_time = candidate([marked for marked in dossier.attempts if not marked.attempt.late])
    if not on_time.selection.used:
        return _Choice(latest)
    return _Choice(on_time, latest, on_time_kept=True) if on_time.score >= latest.score else _Choice(latest, on_time)


def _doubts(dossier: Dossier, choice: _Choice) -> tuple[list[Hold], list[Offer]]:
    """Hold the student for the rival too: an attempt that is not fully marked could beat the one chosen."""
    holds: list[Hold] = []
    offers: list[Offer] = []
    for candidate in filter(None, (choice.counted, choice.rival)):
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
    items = [item for kind, items in doubted.items() if kind is not HoldKind.UNGRADED for item in items]
    first_time = [item for item in items if not {item, item.partition(".")[0]} & set(again)]
    return [offer_of(student.key, target, selection, again=target in again) for target in (*first_time, *again)]


def _lateness(used: list[Attempt]) -> bool | None:
    if any(attempt.late for attempt in used):
        return True
    return None if any(attempt.late is None for attempt in used) else False


def _handed_in(dossier: Dossier) -> list[Entry]:
    return [*(marked.attempt.entry for marked in dossier.attempts), *dossier.doubtful]


def _whole_subject(dossier: Dossier) -> Subject:
    seen = []
    for entry in _handed_in(dossier):
        cells = [f"{item} {text_id(cell)}" for item, cell in entry.cells.items() if cell]
        seen += cells or [entry.digest or entry.path]
    if seen:  # a total for handing in nothing holds whatever the exercises are
        seen += [f"exercise {exercise.id}" for exercise in dossier.blank.exercises]
    return Subject(TOTAL, dict.fromkeys(seen, ()))


def _with_total(grade: Grade, dossier: Dossier, decisions: list[Decision]) -> Grade:
    """A total that was set on the work as it is now replaces the score and settles every hold."""
    if not decisions:
        return grade
    now, points = _whole_subject(dossier), grade.result.max_score
    current = [decision for decision in decisions if decision.subject.covers(now)]
    grade = grade._replace(comment="\n".join(dict.fromkeys(filter(None, (d.comment for d in current)))))
    if standing := [
        decision for decision in current if decision.score is not None and decision.has_clear_points(points)
    ]:
        latest = max(standing, key=lambda decision: decision.batch)
        return grade._replace(
            score=tidy(latest.score_out_of(points)),
            status=GradeStatus.GRADED,
            penalty=0,
            holds=[],
            remarks=[*grade.remarks, Remark(RemarkKind.TOTAL_SET)],
        )
    if all(decision.score is None for decision in decisions):
        return grade
    is_unclear = any(decision.score is not None for decision in current)
    hold = Hold(HoldKind.UNCLEAR_POINTS, items=(TOTAL,)) if is_unclear else Hold(HoldKind.OUTDATED_TOTAL)
    offer = tagged(Offer(grade.student.key, now, points, ", ".join(entry.path for entry in _handed_in(dossier))))
    return grade._replace(holds=[*grade.holds, hold], offers=[*grade.offers, offer])
