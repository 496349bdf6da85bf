"""Answers that are alike, and the desk's marks on a whole group or a whole question."""

from grader.gradebook.decisions import with_comment, with_score
from grader.gradebook.rulings import GroupMark, QuestionRuling, Rulings
from grader.gradebook.selection import Selection
from grader.marking.kinds.function import FunctionTask
from grader.marking.record import Finding, PartResult, Reason, Result, Status, tidy

RIGHT, UNANSWERED, UNCONFIRMED = "right", "unanswered", "unconfirmed"
BY_OUTPUTS = "outputs "


def group_of(item: str, selection: Selection) -> str:
    """The name of the group that this student's answer is in. One mark must be fair to all that share it."""
    part = selection.parts[item]
    finding, facts = part.finding, part.finding.facts
    if finding.status is Status.CORRECT:
        return RIGHT
    if finding.status is Status.MISSING and not finding.reason:
        return UNANSWERED
    if finding.reason is Reason.UNCONFIRMED:  # it is not known yet what it is
        return UNCONFIRMED
    if finding.reason is Reason.NO_COLUMN:
        return Reason.NO_COLUMN.value
    if finding.carried_from:
        return f"carried {finding.carried_from}"
    if "chosen" in facts:  # their numbers differ from sheet to sheet
        return f"chosen {' '.join(facts['chosen'])}"
    if finding.credit is not None:
        return f"mistake {' '.join(facts.get('credits') or [finding.mistake])}"
    if "outputs" in facts:
        return f"{BY_OUTPUTS}{facts['outputs']}"
    return f"answer {selection.answer(item).ids[-1]}"


def mark_on_group(item: str, selection: Selection, rulings: Rulings) -> GroupMark | None:
    if item not in rulings.marked_items:
        return None
    group = group_of(item, selection)
    is_by_outputs = group.startswith(BY_OUTPUTS) and selection.parts[item].kind == FunctionTask.kind
    return rulings.group_mark(item, group, selection.answer(item).ids if is_by_outputs else ())


def ruled_parts(selection: Selection, rulings: Rulings) -> dict[str, PartResult]:
    """The parts that a ruling on their question or group changes. None does for a student who has handed in nothing."""
    ruled = {}
    for item in rulings.marked_items & selection.parts.keys() if selection.used else ():
        if mark := mark_on_group(item, selection, rulings):
            part, share = selection.parts[item], rulings.share_of(mark)
            part = with_comment(part, rulings.comment_of(mark, part.max_score))
            ruled[item] = part if share is None else with_score(part, tidy(share * part.max_score))
    for ruling in rulings.every(QuestionRuling):
        if selection.used and (found := ruled.get(ruling.item) or selection.parts.get(ruling.item)):
            if ruling.is_dropped:
                ruled[ruling.item] = found._replace(finding=Finding(Status.CORRECT, Reason.DROPPED), overridden=True)
            elif ruling.for_everyone:
                finding = Finding(Status.CORRECT, Reason.FOR_EVERYONE)
                ruled[ruling.item] = found._replace(score=found.max_score, finding=finding, overridden=True)
    return ruled


def reweighted(result: Result, rulings: Rulings) -> Result:
    """With the points that the desk has given to questions."""
    changed = {}
    if items := [
        ruling.item for ruling in rulings.every(QuestionRuling) if ruling.points is not None or ruling.is_dropped
    ]:
        parts = result.by_item()
        for item in items:
            if (part := parts.get(item)) and part.max_score:
                points = rulings.points_of(item, part.max_score)
                changed[item] = part._replace(score=tidy(part.score / part.max_score * points), max_score=tidy(points))
    return result.with_parts(changed)
