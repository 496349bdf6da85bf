"""The practice quiz as one offline page. The page only looks up what is worked out here."""

import json
from typing import Any

from markupsafe import Markup

from grader.assignment.assignment import Assignment
from grader.bank.drawing import stable_hash
from grader.bank.exercise import Exercise
from grader.bank.kinds.views import PlainQuestion
from grader.bank.variant import Variant
from grader.marking.kinds.task import Key, WrongAnswer
from grader.marking.record import Slip
from grader.marking.typed_numbers import accepted_range
from grader.render.documents.questions import PartView, question, typeset
from grader.render.formats.html import Html, math_font
from grader.render.formats.templates import render
from grader.render.messages.causes import SLIPS
from grader.render.messages.findings import advice_on, named_advice
from grader.render.messages.questions import CHOOSE_THE_FORMULA

_HTML = Html()


def quiz_page(assignment: Assignment, exercises: list[Exercise], count: int) -> str:
    """`count` variants of each exercise."""
    variants = [Variant.practice(assignment.library, number) for number in range(1, count + 1)]
    questions = []
    for exercise in exercises:
        # An exercise with nothing to draw is the same on every variant.
        drawn = {json.dumps(one): one for one in (_question(assignment, variant, exercise) for variant in variants)}
        if (distinct := list(drawn.values()))[0]["parts"]:
            keys = {json.dumps([part.get("range") for part in one["parts"]] + [one["prompt"]]) for one in distinct}
            questions.append(
                {
                    "id": exercise.id,
                    "label": exercise.label,
                    "title": exercise.spec.title,
                    "topic": assignment.library.topic(exercise.id),
                    "version": stable_hash(*drawn)[:8],
                    "hasNewNumbers": len(keys) > 1,
                    "variants": distinct,
                }
            )
    data = json.dumps(questions, ensure_ascii=False, separators=(",", ":"))
    data = data.replace("</", "<\\/").replace("<!", "\\u003c!")  # no text can then close the script element
    return render(
        "quiz/quiz.html.j2",
        title=assignment.title,
        data=Markup(data),
        math_font=math_font(),
    )


def _question(assignment: Assignment, variant: Variant, exercise: Exercise) -> dict[str, Any]:
    view, parts = question(assignment, variant, exercise, answers=True), []
    for number, (part, shown) in enumerate(zip(exercise.parts, view.parts), 1):
        if not part.quiz_obstacle(exercise):
            plain = part.plain_question(variant, exercise)
            if isinstance(plain, Key) or len(plain) > 1:  # a formula without mistakes leaves nothing to choose
                parts.append(_part(plain, shown) | {"number": f"({number})" if len(view.parts) > 1 else ""})
    return {
        "prompt": _HTML(view.prompt),
        "parts": parts,
        "hint": _HTML(view.hint),
        "explanation": _HTML(view.explanation),
    }


def _part(plain: PlainQuestion, view: PartView) -> dict[str, Any]:
    assert view.answer is not None
    data = {
        "id": view.id,
        "prompt": _HTML.inline(view.prompt),
        "note": view.note,
        "answer": _HTML.inline(view.answer.short),
    }
    if isinstance(plain, Key):
        return data | {
            "range": _range(plain.answer, plain.tolerance),
            "mistakes": [_range(wrong.value, plain.tolerance) | _cause(wrong) for wrong in plain.wrong_answers()],
            "tooFewDigits": named_advice(*SLIPS[Slip.TOO_FEW_DIGITS]),
        }
    if view.symbols:
        legend = ", ".join(f"{_HTML.inline(typeset(name))}: {_HTML.inline(meaning)}" for name, meaning in view.symbols)
        data |= {"prompt": f"{data['prompt']}<br><small>{legend}</small>", "note": CHOOSE_THE_FORMULA}
    choices = [
        {"html": _HTML.inline(typeset(option.code) if option.code else view.choices[position]), "right": option.right}
        | _cause(option.wrong_answer)
        for position, option in enumerate(plain)
    ]
    return data | {"choices": choices, "several": view.several}


def _range(centre: float, tolerance: float) -> dict[str, Any]:
    return dict(zip(("low", "high"), accepted_range(centre, tolerance)))


def _cause(wrong: WrongAnswer | None) -> dict[str, Any]:
    return {"title": wrong.title, "why": advice_on(wrong)} if wrong else {}
