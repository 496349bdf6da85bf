"""The practice quiz as one offline page. The page only looks up what is worked out here."""

import json
from typing import Any

from markupsafe import Markup, escape

from grader.assignment.assignment import Assignment
from grader.bank.drawing import stable_hash
from grader.bank.exercise import Exercise
from grader.bank.kinds.views import Option, PlainQuestion
from grader.bank.variant import Variant
from grader.marking.kinds.task import Key
from grader.marking.typed_numbers import accepted_range
from grader.render.documents.questions import PartView, question
from grader.render.formats.html import Html, math_font
from grader.render.formats.templates import render
from grader.render.messages.findings import advice_on
from grader.render.messages.questions import CHOOSE_THE_FORMULA

_HTML = Html()


def quiz_page(assignment: Assignment, exercises: list[Exercise], count: int) -> str:
    """`count` variants of each exercise."""
    variants = [Variant.practice(assignment.library, number) for number in range(1, count + 1)]
    questions = []
    for exercise in exercises:
        drawn = [_question(assignment, variant, exercise) for variant in variants]
        if drawn[0]["parts"]:
            questions.append(
                {"id": exercise.id, "label": exercise.label, "title": exercise.spec.title, "variants": drawn}
            )
    data = json.dumps(questions, ensure_ascii=False, separators=(",", ":"))
    data = data.replace("</", "<\\/").replace("<!", "\\u003c!")  # no text can then close the script element
    return render(
        "quiz/quiz.html.j2",
        title=assignment.title,
        data=Markup(data),
        version=stable_hash(data)[:12],
        math_font=math_font(),
    )


def _question(assignment: Assignment, variant: Variant, exercise: Exercise) -> dict[str, Any]:
    view, parts = question(assignment, variant, exercise, answers=True), []
    for part, shown in zip(exercise.parts, view.parts):
        if not part.quiz_obstacle(exercise):
            plain = part.plain_question(variant, exercise)
            if isinstance(plain, Key) or len(plain) > 1:  # a formula without mistakes leaves nothing to choose
                parts.append(_part(plain, shown))
    return {
        "prompt": _HTML(view.prompt),
        "parts": parts,
        "hint": _HTML(view.hint),
        "explanation": _HTML(view.explanation),
    }


def _part(plain: PlainQuestion, view: PartView) -> dict[str, Any]:
    assert view.answer is not None
    data = {"id": view.id, "prompt": _HTML.inline(view.prompt), "note": view.note, "answer": view.answer.text}
    if isinstance(plain, Key):
        ranges = [[*accepted_range(wrong.value, plain.tolerance), advice_on(wrong)] for wrong in plain.wrong_answers()]
        return data | {"range": accepted_range(plain.answer, plain.tolerance), "mistakes": ranges}
    if view.symbols:
        legend = ", ".join(f"<code>{escape(name)}</code> {_HTML.inline(meaning)}" for name, meaning in view.symbols)
        data |= {"prompt": f"{data['prompt']}<br><small>{legend}</small>", "note": CHOOSE_THE_FORMULA}
    choices = [
        {"html": _option_html(option, view, position), "right": option.right, "why": advice_on(option.wrong_answer)}
        for position, option in enumerate(plain)
    ]
    return data | {"choices": choices, "several": view.several}


def _option_html(option: Option, view: PartView, position: int) -> Markup:
    return Markup("<code>{}</code>").format(option.code) if option.code else _HTML.inline(view.choices[position])
