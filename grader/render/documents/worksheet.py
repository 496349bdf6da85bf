"""A worksheet or its key, as Typst source, PDF or HTML."""

from typing import NamedTuple

from grader.assignment.assignment import Assignment
from grader.bank.figures import Diagram
from grader.bank.slots import Scope
from grader.bank.variant import Variant
from grader.intake.roster import Student
from grader.intake.scans.pages import SPARE
from grader.render.documents.questions import CIRCLED, PartView, Question, question, typeset
from grader.render.formats import typst
from grader.render.formats.html import Html, math_font
from grader.render.formats.plain import to_text, width
from grader.render.formats.templates import render
from grader.render.messages import questions as words
from grader.render.numbers import points
from grader.render.prose.blocks import Block, BlockKind, blocks
from grader.resources import TEMPLATES

# In lines. A longer exercise may go on overleaf, rather than leave a page half empty; a longer part may be split.
_KEPT_WHOLE, _HALF_PAGE = 16, 27


class Heading(NamedTuple):
    """Whose a sheet is."""

    number: str
    name: str
    variant: str
    is_spare: bool = False


class ExamFront(NamedTuple):
    minutes: int
    instructions: list[Block]


class Worksheet(NamedTuple):
    title: str
    who: Heading
    points: str
    answers: bool
    questions: list[Question]
    preface: list[Block]
    exam: ExamFront | None
    is_typed_in: bool  # as a hand-out's answers are

    def names_parts(self, question: Question) -> bool:
        """Whether its answers go in ANSWERS, where the student must type each part's name."""
        is_done_at_a_computer = question.files or any(part.signature for part in question.parts)
        return not self.exam and bool(self.is_typed_in or is_done_at_a_computer)


def heading_of(variant: Variant, student: Student | None) -> Heading:
    if student and student.id.startswith(SPARE):
        return Heading("", "", words.SPARE.format(number=student.id.removeprefix(SPARE)), is_spare=True)
    name = words.LECTURE_VARIANT if variant.is_lecture else words.VARIANT.format(code=variant.code)
    return Heading(student.id, student.name, name) if student else Heading("", "", name)


def worksheet(
    assignment: Assignment,
    variant: Variant,
    student: Student | None,
    answers: bool = False,
    is_exam: bool = False,
    is_typed_in: bool = False,
) -> Worksheet:
    questions, exam = [question(assignment, variant, exercise, answers) for exercise in assignment.exercises], None
    if is_exam:
        questions = [one._replace(label=str(number), id="") for number, one in enumerate(questions, 1)]
        exam = ExamFront(assignment.settings.exam.minutes, blocks(assignment.settings.exam.instructions, Scope({}, {})))
    prefaces = dict.fromkeys(exercise.unit.spec.preface for exercise in assignment.exercises)
    preface = [block for text in prefaces for block in blocks(text, Scope({}, {}))]
    heading, total = heading_of(variant, student), points(assignment.total_points)
    return Worksheet(assignment.title, heading, total, answers, questions, preface, exam, is_typed_in)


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
    return text.count("\n") + 1 + _lines_of_figures(item)


def _lines_of_figures(prose: list[Block]) -> int:
    lines = 0
    for kind, content in prose:
        if kind is BlockKind.FIGURES:
            lines += 7 if all(isinstance(figure, Diagram) for figure in content) else 12
        elif kind in (BlockKind.BULLETS, BlockKind.NUMBERS):
            lines += sum(map(_lines_of_figures, content))
    return lines


def typst_source(view: Worksheet) -> str:
    return typst.fill(
        "worksheet/sheet.typ.j2",
        CIRCLED=CIRCLED,
        sheet=view,
        choice_columns=_choice_columns,
        lines=_lines,
        typeset=typeset,
        KEPT_WHOLE=_KEPT_WHOLE,
        HALF_PAGE=_HALF_PAGE,
    )


def to_pdf(view: Worksheet) -> bytes:
    return typst.to_pdf(
        typst_source(view), f"the sheet of {view.who.number} {view.who.name}" if view.who.number else "the sheet"
    )


def student_guide() -> bytes:
    text = (TEMPLATES / "student-guide.md").read_text(encoding="utf-8")
    return typst.to_pdf(typst.fill("worksheet/guide.typ.j2", blocks=blocks(text, Scope({}, {}))), "the student's guide")


def to_html(view: Worksheet) -> bytes:
    values = {
        "html": Html(),
        "math_font": math_font(),
        "CIRCLED": CIRCLED,
        "choice_columns": _choice_columns,
        "typeset": typeset,
    }
    return render("worksheet/sheet.html.j2", sheet=view, **values).encode()
