"""An assignment's parts as pools of stand-alone questions, for an LMS's question bank."""

import itertools
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from markupsafe import escape

from grader.assignment.assignment import Assignment
from grader.bank.drawing import stable_hash
from grader.bank.exercise import Exercise
from grader.bank.variant import Variant
from grader.lms.platform import Lms
from grader.lms.question_bank import Pool, PoolAnswer, PoolQuestion, QuestionBank
from grader.marking.kinds.task import Key, WrongAnswer
from grader.render.documents.questions import Question, question
from grader.render.formats.figures import svg
from grader.render.formats.html import Html
from grader.render.formats.typst import to_png
from grader.render.messages.findings import advice_on
from grader.render.messages.questions import STATEMENT_LETTERS, describe

_COMBINATIONS = 8


def _tex(latex: str, display: bool) -> str:
    """Both Moodle and Canvas hand these delimiters to MathJax."""
    return f"<p>\\[{escape(latex)}\\]</p>" if display else f"\\({escape(latex)}\\)"


def build_bank(assignment: Assignment, lms: Lms, count: int) -> QuestionBank:
    """`count` variants of each part that the LMS can ask."""
    bank = QuestionBank(assignment.title, [], {}, [])

    def image(figure: Any, beside: int) -> str:
        drawing, width = svg(figure, beside)
        if (name := f"figure-{stable_hash(drawing)[:12]}.png") not in bank.images:
            bank.images[name] = to_png(drawing, width)
        return f'<img src="{lms.bank_images}/{name}" alt="{escape(describe(figure))}" width="{round(width * 1.5)}">'

    html = Html(_tex, image)
    variants = [Variant(assignment.library, assignment.secret_seed("export", str(number))) for number in range(count)]
    for exercise in assignment.exercises:
        views: list[Question] = []
        for index, part in enumerate(exercise.parts):
            item = exercise.item(part)
            if obstacle := part.lms_obstacle(exercise):
                bank.skipped.append((item, obstacle))
                continue
            views = views or [question(assignment, variant, exercise, answers=True) for variant in variants]
            drawn = [_pool_question(html, variant, exercise, view, index) for variant, view in zip(variants, views)]
            usable = [*filter(lms.can_hold, drawn)]
            if lost := count - len(usable):
                bank.skipped.append((item, f"{lost} of {count} variants have a number that this LMS cannot hold"))
            if usable:
                title = f"{exercise.label} {exercise.spec.title} ({index + 1})"
                bank.pools.append(Pool(item, title, assignment.points(exercise, part), usable))
    return bank


def _pool_question(html: Html, variant: Variant, exercise: Exercise, view: Question, index: int) -> PoolQuestion:
    part, shown = exercise.parts[index], view.parts[index]
    text, tolerance = f"{html(view.prompt)}{html(shown.prompt)}", None
    plain = part.plain_question(variant, exercise)
    if isinstance(plain, Key):
        text += f"<p><small>{escape(shown.note)}</small></p>"
        tolerance = _decimal(plain.tolerance, plain)
        advice = {wrong.value: _advice(wrong) for wrong in plain.wrong_answers()}
        answers = [PoolAnswer(_decimal(plain.answer, plain), True, "")]
        answers += [PoolAnswer(_decimal(value, plain), False, words) for value, words in advice.items()]
    else:
        answers = [
            PoolAnswer(str(html.inline(choice)), option.right, _advice(option.wrong_answer))
            for option, choice in zip(plain, shown.choices)
        ]
        if shown.several:
            text += "".join(f"<p>{letter}. {answer.text}</p>" for letter, answer in zip(STATEMENT_LETTERS, answers))
            answers = list(_combinations(answers, variant.seed))
    name = "i" + stable_hash(variant.seed, exercise.id, part.id)[:24]
    return PoolQuestion(name, text, str(html(view.explanation)), answers, tolerance)


def _advice(wrong: WrongAnswer | None) -> str:
    return str(escape(advice_on(wrong)))


def _decimal(value: float, key: Key) -> Decimal:
    """Three digits finer than the tolerance."""
    places = max(3 - Decimal(repr(key.tolerance or 1e-6)).adjusted(), 0)
    return Decimal(f"{value:.{places}f}")


def _combinations(statements: list[PoolAnswer], seed: str) -> Iterator[PoolAnswer]:
    """Both LMSs give partial credit for several ticks. One choice among combinations keeps it all or nothing."""
    positions = range(len(statements))
    right = tuple(position for position in positions if statements[position].right)
    subsets = [subset for size in positions for subset in itertools.combinations(positions, size + 1)]
    wrong = sorted((subset for subset in subsets if subset != right), key=lambda subset: stable_hash(seed, str(subset)))
    for subset in sorted([right, *wrong[: _COMBINATIONS - 1]], key=lambda subset: (len(subset), subset)):
        feedback = next(filter(None, (statements[position].feedback for position in subset)), "")
        yield PoolAnswer(", ".join(STATEMENT_LETTERS[position] for position in subset), subset == right, feedback)
