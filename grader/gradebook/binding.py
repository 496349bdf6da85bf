"""From the rows of overrides* to decisions: which answer, and which points, did the instructor have in mind?

That is worked out once, when a row is first read, and stored. A row that we offered shows its answer and its points.
Any other row is about what the last outputs showed.
"""

from collections.abc import Mapping
from typing import NamedTuple

import msgspec

from grader import times
from grader.errors import InputError
from grader.gradebook.decide import subject_seen
from grader.gradebook.decided import Decision, Offer, Subject
from grader.gradebook.dossier import Dossier
from grader.gradebook.rulings import Rulings
from grader.gradebook.selection import text_id
from grader.intake.overrides import TOTAL, OverrideRow
from grader.messages import table as table_words

_ROUNDING = 0.0051  # points are shown with two decimals


class Sighting(NamedTuple):
    """When a row was written, where that was before the last outputs."""

    batch: int
    out_of: float | None


class Circumstances(NamedTuple):
    """What is the same for every student's rows."""

    points: Mapping[str, float]  # by target, now
    earlier_points: Mapping[str, list[float]]  # all that outputs have shown, the latest last
    sightings: Mapping[str, Sighting]  # by a row's identity


class Overrides(NamedTuple):
    """One student's rows, and what is stored about them."""

    rows: list[OverrideRow]
    decisions: list[Decision]
    offers: list[Offer]
    seen_batch: int  # the last batch in the outputs that the instructor has had
    seen_in_part: Mapping[str, int]  # by exercise, a later one that they have had with --only

    def seen(self, target: str) -> int:
        return max(self.seen_batch, self.seen_in_part.get(target.partition(".")[0], 0))

    @property
    def targets(self) -> set[str]:
        return {row.target for row in self.rows} | {decision.target for decision in self.decisions}


def bind(overrides: Overrides, dossier: Dossier, circumstances: Circumstances, rulings: Rulings) -> list[Decision]:
    """One decision for each distinct row. A stored decision whose row is gone has been withdrawn."""
    bound = []
    for identity, rows in _distinct_rows(overrides.rows).items():
        # Of decisions whose rows look alike, the newest are the ones that the remaining rows mean.
        stored = [decision for decision in overrides.decisions if decision.origin == identity][-len(rows) :]
        for position, row in enumerate(rows):
            if position < len(stored):
                bound.append((row, _with_comment(stored[position], row, overrides, dossier, rulings)))
            else:
                bound.append(
                    (row, _new_decision(row, overrides, dossier, circumstances, rulings, is_first=not position))
                )
    _refuse_contradictions(bound)
    return [decision for _, decision in bound]


def _distinct_rows(rows: list[OverrideRow]) -> dict[str, list[OverrideRow]]:
    """A row that is written twice in one file is two decisions. A file that repeats another is a copy of it."""
    by_file: dict[tuple[str, str], list[OverrideRow]] = {}
    for row in rows:
        by_file.setdefault((row.identity, row.file), []).append(row)
    distinct: dict[str, list[OverrideRow]] = {}
    for (identity, _), alike in by_file.items():
        first = distinct.setdefault(identity, alike)
        comments = dict.fromkeys(filter(None, [first[0].comment, alike[0].comment]))
        distinct[identity] = [first[0]._replace(comment="\n".join(comments)), *max(first, alike, key=len)[1:]]
    return distinct


def _with_comment(
    decision: Decision, row: OverrideRow, overrides: Overrides, dossier: Dossier, rulings: Rulings
) -> Decision:
    if row.comment == decision.comment:
        return decision
    batch = overrides.seen(row.target)
    is_stale = not decision.subject.covers(
        subject_seen(dossier.after(batch, batch), overrides.decisions, rulings, row.target)
    )
    return msgspec.structs.replace(decision, comment=row.comment, reworded=is_stale and not row.shown_answer)


def _new_decision(
    row: OverrideRow,
    overrides: Overrides,
    dossier: Dossier,
    circumstances: Circumstances,
    rulings: Rulings,
    is_first: bool,
) -> Decision:
    now = circumstances.points[row.target]
    batch = batch_of_rows = overrides.seen(row.target)
    out_of = _out_of(row, now, circumstances.earlier_points.get(row.target, []))
    if is_first and (sighting := circumstances.sightings.get(row.identity)):
        batch, out_of = sighting
        # Format 1 kept no row that had been corrected, so the one that a part's mark was made on is taken to be the last.
        batch_of_rows = batch if row.target == TOTAL else batch_of_rows
    maximum = now if out_of is None else out_of
    if row.score is not None and not 0 <= row.score <= maximum + _ROUNDING:
        fix = table_words.WORTH_NOW.format(points=now) if maximum != now else "" if now else table_words.WORTH_NOTHING
        raise InputError(
            table_words.SCORE_OUT_OF_RANGE.format(place=row.place, score=row.written_score, maximum=maximum, fix=fix)
        )
    return Decision(
        student=row.student,
        origin=row.identity,
        subject=_offered_subject(row, overrides.offers)
        or subject_seen(dossier.after(batch, batch_of_rows), overrides.decisions, rulings, row.target),
        score=None if row.score is None else min(row.score, maximum),
        out_of=out_of,
        comment=row.comment,
        batch=batch,
        made_at=times.now(),
    )


def _out_of(row: OverrideRow, now: float, earlier: list[float]) -> float | None:
    """The points that a row's score is a share of; None if they have just changed, and it could be either."""
    # A figure that the target never had was copied along with another row.
    for points in (now, *earlier):
        if row.out_of is not None and abs(row.out_of - points) <= _ROUNDING:
            return points
    then = earlier[-1] if earlier else now
    if then == now or not row.score or not 0 < row.score <= then + _ROUNDING:
        return now
    return then if row.score > now + _ROUNDING else None


def _offered_subject(row: OverrideRow, offers: list[Offer]) -> Subject | None:
    offered = [offer for offer in offers if offer.subject.target == row.target]
    if not row.shown_answer or not offered:
        return None
    for offer in reversed(offered):
        if text_id(offer.text) == text_id(row.shown_answer):
            return offer.subject
    # The text has been edited, or has lost characters in another encoding. Among several, it could be any.
    return offered[0].subject if len(offered) == 1 else Subject(row.target, {})


def _refuse_contradictions(bound: list[tuple[OverrideRow, Decision]]) -> None:
    marks = [(row, decision) for row, decision in bound if decision.score is not None and decision.out_of]
    for position, (row, decision) in enumerate(marks):
        for earlier_row, earlier in marks[:position]:
            if decision.target == earlier.target:
                if _are_on_the_same(decision.subject, earlier.subject) and abs(decision.share - earlier.share) > 1e-9:
                    raise InputError(table_words.TWO_SCORES.format(place=row.place, other=earlier_row.place))
            elif TOTAL not in (decision.target, earlier.target):
                _refuse_overlap(row, decision.subject, earlier_row, earlier.subject)
                _refuse_overlap(earlier_row, earlier.subject, row, decision.subject)


def _are_on_the_same(one: Subject, other: Subject) -> bool:
    return one.covers(other) and other.covers(one) and one.automatic == other.automatic


def _refuse_overlap(part_row: OverrideRow, part: Subject, whole_row: OverrideRow, whole: Subject) -> None:
    if part.target.partition(".")[0] == whole.target and part.answers and whole.covers(part):
        raise InputError(table_words.PART_AND_WHOLE.format(place=part_row.place, other=whole_row.place))
