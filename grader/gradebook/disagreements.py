"""Joins the desk's marks to the rows of overrides*. Where the two disagree, the student is held until one is chosen."""

from typing import NamedTuple

import msgspec

from grader.gradebook.decided import Decision
from grader.gradebook.decisions import Applied, apply_decisions, items_under
from grader.gradebook.groups import ruled_parts
from grader.gradebook.rulings import Precedence, QuestionRuling, Rulings
from grader.gradebook.selection import Selection
from grader.marking.record import total

_DUST = 1e-6


class Disagreement(NamedTuple):
    target: str
    row: str  # the origin of the row's decision
    row_score: float
    desk_score: float


def winner(student: str, disagreement: Disagreement, rulings: Rulings) -> Precedence | None:
    """A choice holds for the two marks that it was made between."""
    chosen = rulings.on(Precedence, (student, disagreement.row))
    return chosen if chosen and abs(chosen.desk_score - disagreement.desk_score) <= _DUST else None


def _is_settled(item: str, rulings: Rulings) -> bool:
    ruling = rulings.on(QuestionRuling, item)
    return ruling is not None and ruling.ignores_answers


def _comment_alone(decision: Decision) -> Decision:
    return msgspec.structs.replace(decision, score=None)


def apply_all(
    student: str, rows: list[Decision], own: list[Decision], selection: Selection, rulings: Rulings
) -> tuple[Applied, list[Disagreement]]:
    """`rows` and `own`, the desk's marks for this student alone, are on exercises and parts."""
    ruled = ruled_parts(selection, rulings)
    own = [_comment_alone(one) if _is_settled(one.target, rulings) else one for one in own]
    if not (rows and (own or ruled)):
        return apply_decisions([*rows, *own], selection, ruled), []
    by_the_desk = apply_decisions(own, selection, ruled).result.by_item()
    open_disagreements, last_word = [], []
    for row in rows:
        items = [item for item in items_under(row.target, selection.parts) if by_the_desk[item].overridden]
        by_the_row = apply_decisions([row], selection, {}).result.by_item()
        if not items or not by_the_row[items[0]].overridden:
            continue
        scores = (total(parts[item].score for item in items) for parts in (by_the_row, by_the_desk))
        found = Disagreement(row.target, row.origin, *scores)
        if abs(found.row_score - found.desk_score) > _DUST:
            if (chosen := winner(student, found, rulings)) is None:
                open_disagreements.append(found)
            elif chosen.row_wins:
                last_word.append(row)
    applied = apply_decisions([*rows, *own], selection, ruled)
    # A row overwrites a group's mark as it is applied, so the desk's are put back unless the row was chosen.
    kept_by_rows = {item for row in last_word for item in items_under(row.target, selection.parts)}
    parts, by_chosen_rows = applied.result.by_item(), apply_decisions(last_word, selection, {}).result.by_item()
    final = {
        item: (by_chosen_rows[item] if item in kept_by_rows else part)._replace(comment=parts[item].comment)
        for item, part in by_the_desk.items()
        if part.overridden
    }
    return applied._replace(result=applied.result.with_parts(final)), open_disagreements
