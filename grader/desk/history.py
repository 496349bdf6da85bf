"""Each decision that bears on one student, with its time."""

from typing import NamedTuple

from grader.desk.state import ClassState, Sheet
from grader.gradebook.groups import mark_on_group
from grader.gradebook.rulings import (
    Action,
    AnyRuling,
    DaysLate,
    Dismissal,
    GroupMark,
    Owner,
    OwnMark,
    Precedence,
    QuestionRuling,
    Reading,
    Reveal,
    RubricLine,
    Waiver,
)
from grader.render.messages import desk as words


class Event(NamedTuple):
    made_at: str
    text: str
    action: Action | None  # None for a row of overrides*


def of_student(state: ClassState, sheet: Sheet) -> list[Event]:
    """The latest first."""
    selection, key = sheet.grade.selection, sheet.student.key
    items = state.rulings.marked_items & selection.parts.keys() if selection.used else set()
    groups = {(item, state.group_of(item, key)) for item in items}
    marks = list(filter(None, (mark_on_group(item, selection, state.rulings) for item in items)))
    lines = {(mark.item, line) for mark in marks for line in mark.rubric or ()}

    def bears(ruling: AnyRuling) -> bool:
        match ruling:
            case OwnMark(decision):
                return decision.student == key
            case Owner():
                return key in (ruling.student, ruling.was_of)
            case Reading() | DaysLate() | Precedence() | Waiver():
                return ruling.student == key
            case Reveal(student):
                return student in ("", key)
            case Dismissal():
                return sheet.student.id in (ruling.student, ruling.other)
            case GroupMark():
                return ruling.matter in groups or ruling in marks
            case RubricLine():
                return ruling.matter in lines
            case QuestionRuling():
                return True

    events = [Event(row.made_at, words.row_text(row), None) for row in sheet.examined.rows]
    for action in state.actions:
        if own := [ruling for ruling in action.rulings if bears(ruling)]:
            events.append(Event(action.made_at, words.action_text(own), action))
    return sorted(events, key=lambda event: event.made_at)[::-1]
