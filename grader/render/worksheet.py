"""A worksheet or its key, as Typst source, PDF or HTML."""

from typing import Any, NamedTuple

from grader.assignment.assignment import Assignment
from grader.assignment.roster import Student
from grader.bank.slots import Scope
from grader.bank.variant import Variant
from grader.marking.record import total
from grader.render import typst
from grader.render.environment import render
from grader.render.html import Html, math_font
from grader.render.maths import typst_string
from grader.render.plain import to_text, width
from grader.render.prose import Block, blocks
from grader.render.questions import CIRCLED, PartView, Question, question
from grader.render.wording import points
from grader.resources import TEMPLATES

_HALF_PAGE = 27  # lines. Anything shorter is never split; anything longer may be, or it could run off its page.


class Sheet(NamedTuple):
    title: str
    name: str
    number: str
    mark: str
    points: str
    answers: bool
    questions: list[Question]


def variant_name(variant: Variant) -> str:
    return "강의 자료" if variant.is_lecture else f"유형 {variant.mark}"


def sheet(assignment: Assignment, variant: Variant, student: Student | None, answers: bool = False) -> Sheet:
    return Sheet(
        assignment.title,
        student.name if student else "",
        student.id if student else "",
        variant_name(variant),
        points(total([assignment.points(exercise) for exercise in assignment.exercises])),
        answers,
        [question(assignment, variant, exercise, answers) for exercise in assignment.exercises],
    )


def _choice_columns(part: PartView) -> int:
    longest = max(width(to_text(choice)) for choice in part.choices)
    return len(part.choices) if (longest + 6) * len(part.choices) <= 96 else 2 if longest <= 40 else 1


def _lines(item: Question | PartView | list[Block]) -> float:
    """A rough height. Measuring it in Typst would double the time of a sheet."""
    if isinstance(item, Question):
        return 2 + _lines(item.prompt) + sum(map(_lines, item.parts))
    if isinstance(item, PartView):
        choices = sum(map(_lines, item.choices)) / _choice_columns(item) if item.choices else 0
        return 2 + _lines(item.prompt) + choices + len(item.symbols) / 2 + item.lines
    text = to_text([block for block in item if block.kind != "figures"], 100)
    return text.count("\n") + 1 + 7 * sum(block.kind == "figures" for block in item)


def _typst(template: str, **values: Any) -> str:
    return render(template, prose=typst.to_typst, words=typst.words, string=typst_string, CIRCLED=CIRCLED, **values)


def typst_source(view: Sheet) -> str:
    return _typst(
        "worksheet/sheet.typ.j2", sheet=view, choice_columns=_choice_columns, lines=_lines, HALF_PAGE=_HALF_PAGE
    )


def to_pdf(view: Sheet) -> bytes:
    return typst.to_pdf(typst_source(view), f"the sheet of {view.number} {view.name}" if view.number else "the sheet")


def student_guide() -> bytes:
    text = (TEMPLATES / "student-guide.md").read_text(encoding="utf-8")
    return typst.to_pdf(_typst("worksheet/guide.typ.j2", blocks=blocks(text, Scope({}, {}))), "the student's guide")


def to_html(view: Sheet) -> bytes:
    values = {"html": Html(), "math_font": math_font(), "CIRCLED": CIRCLED, "choice_columns": _choice_columns}
    return render("worksheet/sheet.html.j2", sheet=view, **values).encode()
