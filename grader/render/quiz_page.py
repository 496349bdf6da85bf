"""The practice quiz as one offline page. The page only looks up what is worked out here."""

import json
from typing import Any

from markupsafe import Markup, escape

from grader.assignment.assignment import Assignment
from grader.assignment.practice import obstacle
from grader.assignment.tasks import typed_key
from grader.bank.drawing import stable_hash
from grader.bank.exercise import Exercise
from grader.bank.schema import AnyPart, ChoicePart
from grader.bank.variant import Variant
from grader.marking.typed import accepted_range
from grader.render.environment import render
from grader.render.html import Html, math_font
from grader.render.questions import PartView, question
from grader.render.wording import named_advice

_HTML = Html()


def _part(variant: Variant, exercise: Exercise, part: AnyPart, view: PartView) -> dict[str, Any] | None:
    key = typed_key(variant, exercise, part)
    mistakes = [(mistake.output, named_advice(mistake.title, mistake.advice)) for mistake in key.mistakes()]
    assert view.answer is not None
    data = {"id": part.id, "prompt": _HTML.inline(view.prompt), "note": view.note, "answer": view.answer.text}
    if part.kind == "number":
        ranges = [[*accepted_range(value, key.tolerance), advice] for value, advice in mistakes]
        return data | {"range": accepted_range(key.answer, key.tolerance), "mistakes": ranges}
    if isinstance(part, ChoicePart):
        names, texts, right = variant.order(exercise, part), [*map(_HTML.inline, view.choices)], key.answer
    else:
        # The page cannot judge a typed formula, so it offers the right one among the mistakes.
        names = sorted({key.answer, *dict(mistakes)}, key=lambda text: stable_hash(variant.seed, text))
        texts, right = [Markup("<code>{}</code>").format(name) for name in names], [key.answer]
        legend = ", ".join(f"<code>{escape(name)}</code> {_HTML.inline(meaning)}" for name, meaning in view.symbols)
        data |= {"prompt": f"{data['prompt']}<br><small>{legend}</small>", "note": "옳은 식을 고르세요."}
    advice = dict(mistakes)
    choices = [{"html": text, "right": name in right, "why": advice.get(name, "")} for name, text in zip(names, texts)]
    return data | {"choices": choices, "several": view.several} if len(choices) > 1 else None


def _drawn(assignment: Assignment, variant: Variant, exercise: Exercise) -> dict[str, Any]:
    view = question(assignment, variant, exercise, answers=True)
    asked = [(part, shown) for part, shown in zip(exercise.spec.parts, view.parts) if not obstacle(exercise, part)]
    parts = [data for part, shown in asked if (data := _part(variant, exercise, part, shown))]
    return {
        "prompt": _HTML(view.prompt),
        "parts": parts,
        "hint": _HTML(view.hint),
        "explanation": _HTML(view.explanation),
    }


def quiz_page(assignment: Assignment, exercises: list[Exercise], count: int) -> str:
    variants = [Variant.practice(assignment.library, number) for number in range(1, count + 1)]
    questions = [
        {"id": item.id, "label": item.label, "title": item.spec.title, "variants": drawn}
        for item in exercises
        if (drawn := [_drawn(assignment, variant, item) for variant in variants])[0]["parts"]
    ]
    # No text can then close the script element that holds it.
    data = (
        json.dumps(questions, ensure_ascii=False, separators=(",", ":")).replace("</", "<\\/").replace("<!", "\\u003c!")
    )
    return render(
        "quiz/quiz.html.j2",
        title=assignment.title,
        data=Markup(data),
        version=stable_hash(data)[:12],
        math_font=math_font(),
    )
