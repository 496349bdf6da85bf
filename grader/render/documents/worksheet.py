"""A worksheet or its key, as Typst source, PDF or HTML."""

from typing import NamedTuple

from grader.assignment.assignment import Assignment
from grader.bank.slots import Scope
from grader.bank.variant import Variant
from grader.intake.roster import Student
from grader.render.documents.questions import CIRCLED, PartView, Question, question
from grader.render.formats import typst
from grader.render.formats.html import Html, math_font
from grader.render.formats.plain import to_text, width
from grader.render.formats.templates import render
from grader.render.messages import questions as words
from grader.render.numbers import points
from grader.render.prose.blocks import Block, BlockKind, blocks
from grader.resources import TEMPLATES

_HALF_PAGE = 27  # lines. Anything shorter is never split; anything longer may be, or it could run off its page.


class Worksheet(NamedTuple):
    title: str
    name: str
    number: str
    variant: str
    points: str
    answers: bool
    questions: list[Question]


def _variant_name(variant: Variant) -> str:
    return words.LECTURE_VARIANT if variant.is_lecture else words.VARIANT.format(code=variant.code)


def worksheet(assignment: Assignment, variant: Variant, student: Student | None, answers: bool = False) -> Worksheet:
    return Worksheet(
        assignment.title,
        student.name if student else "",
        student.id if student else "",
        _variant_name(variant),
        points(assignment.total_points),
        answers,
        [question(assignment, variant, exercise, answers) for exercise in assignment.exercises],
    )


def _choice_columns(part: PartView) -> int:
    longest = max(width(to_text(choice)) for choice in part.choices)
    if (longest + 6) * len(part.choices) <= 96:  # all fit on one line
        return len(part.choices)
    return 2 if longest <= 40 else 1


def _lines(item: Question | PartView | list[Block]) -> float:
    """A rough height. Measuring it in Typst would double the time of a sheet."""
    if isinstance(item, Question):
        return 2 + _lines(item.prompt) + sum(map(_lines, item.parts))
    if isinstance(item, PartView):
        choices = sum(map(_lines, item.choices)) / _choice_columns(item) if item.choices else 0
        return 2 + _lines(item.prompt) + choices + len(item.symbols) / 2 + item.lines
    text = to_text([block for block in item if block.kind is not BlockKind.FIGURES], 100)
    return text.count("\n") + 1 + 7 * sum(block.kind is BlockKind.FIGURES for block in item)


def typst_source(view: Worksheet) -> str:
    return typst.fill(
        "worksheet/sheet.typ.j2",
        CIRCLED=CIRCLED,
        sheet=view,
        choice_columns=_choice_columns,
        lines=_lines,
        HALF_PAGE=_HALF_PAGE,
    )


def to_pdf(view: Worksheet) -> bytes:
    return typst.to_pdf(typst_source(view), f"the sheet of {view.number} {view.name}" if view.number else "the sheet")


def student_guide() -> bytes:
    text = (TEMPLATES / "student-guide.md").read_text(encoding="utf-8")
    return typst.to_pdf(typst.fill("worksheet/guide.typ.j2", blocks=blocks(text, Scope({}, {}))), "the student's guide")


def to_html(view: Worksheet) -> bytes:
    values = {"html": Html(), "math_font": math_font(), "CIRCLED": CIRCLED, "choice_columns": _choice_columns}
    return render("worksheet/sheet.html.j2", sheet=view, **values).encode()
