"""Number and choice parts as pools of stand-alone questions, which any LMS format can then write."""

import itertools
from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import Any, NamedTuple

from markupsafe import escape

from grader.assignment.assignment import Assignment
from grader.assignment.practice import obstacle
from grader.assignment.tasks import typed_key
from grader.bank.drawing import stable_hash
from grader.bank.exercise import Exercise
from grader.bank.schema import AnyPart, ChoicePart
from grader.bank.variant import Variant
from grader.marking.tasks import TypedKey
from grader.render.figures import svg
from grader.render.html import Html
from grader.render.plain import describe
from grader.render.questions import PartView, Question, question
from grader.render.typst import to_png
from grader.render.wording import named_advice

_LETTERS = "ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊ"
_COMBINATIONS = 8


class Option(NamedTuple):
    text: Any  # a choice's HTML, or a number
    right: bool
    feedback: str


class Item(NamedTuple):
    id: str
    text: str
    explanation: str
    options: list[Option]  # of a number, the right one is first
    tolerance: Decimal | None


class Pool(NamedTuple):
    id: str
    title: str
    points: float
    items: list[Item]


class Bank(NamedTuple):
    pools: list[Pool]
    images: dict[str, bytes]
    skipped: list[tuple[str, str]]


def _tex(latex: str, display: bool) -> str:
    """Both Moodle and Canvas hand these delimiters to MathJax."""
    return f"<p>\\[{escape(latex)}\\]</p>" if display else f"\\({escape(latex)}\\)"


def build_bank(assignment: Assignment, count: int, image_base: str, usable: Callable[[Item], bool]) -> Bank:
    bank = Bank([], {}, [])

    def image(figure: Any, beside: int) -> str:
        drawing, width = svg(figure, beside)
        if (name := f"figure-{stable_hash(drawing)[:12]}.png") not in bank.images:
            bank.images[name] = to_png(drawing, width)
        return f'<img src="{image_base}/{name}" alt="{escape(describe(figure))}" width="{round(width * 1.5)}">'

    html = Html(_tex, image)
    variants = [Variant(assignment.library, assignment.secret_seed("export", str(number))) for number in range(count)]
    for exercise in assignment.exercises:
        views: list[Question] = []
        for index, part in enumerate(exercise.spec.parts):
            name = f"{exercise.id}.{part.id}"
            if cause := obstacle(exercise, part) or (
                "an LMS cannot compare formulas by value" if part.kind == "formula" else ""
            ):
                bank.skipped.append((name, cause))
                continue
            views = views or [question(assignment, variant, exercise, answers=True) for variant in variants]
            drawn = [
                _item(html, variant, exercise, part, view, view.parts[index]) for variant, view in zip(variants, views)
            ]
            if len(items := [*filter(usable, drawn)]) < count:
                bank.skipped.append(
                    (name, f"{count - len(items)} of {count} variants have a number that this LMS cannot hold")
                )
            if items:
                title = f"{exercise.label} {exercise.spec.title} ({index + 1})"
                bank.pools.append(Pool(name, title, assignment.points(exercise, part), items))
    return bank


def _item(html: Html, variant: Variant, exercise: Exercise, part: AnyPart, view: Question, shown: PartView) -> Item:
    key = typed_key(variant, exercise, part)
    advice = {mistake.output: str(escape(named_advice(mistake.title, mistake.advice))) for mistake in key.mistakes()}
    text, tolerance = f"{html(view.prompt)}{html(shown.prompt)}", None
    if isinstance(part, ChoicePart):
        choices = zip(variant.order(exercise, part), shown.choices)
        options = [
            Option(str(html.inline(choice)), name in key.answer, advice.get(name, "")) for name, choice in choices
        ]
        if shown.several:
            text += "".join(f"<p>{letter}. {option.text}</p>" for letter, option in zip(_LETTERS, options))
            options = list(_combinations(options, variant.seed))
    else:
        text += f"<p><small>{escape(shown.note)}</small></p>"
        tolerance = _decimal(key.tolerance, key)
        options = [Option(_decimal(key.answer, key), True, "")]
        options += [Option(_decimal(value, key), False, words) for value, words in advice.items()]
    return Item(
        "i" + stable_hash(variant.seed, exercise.id, part.id)[:24],
        text,
        str(html(view.explanation)),
        options,
        tolerance,
    )


def _decimal(value: float, key: TypedKey) -> Decimal:
    """Three digits finer than the tolerance."""
    places = max(3 - Decimal(repr(key.tolerance or 1e-6)).adjusted(), 0)
    return Decimal(f"{value:.{places}f}")


def _combinations(options: list[Option], seed: str) -> Iterator[Option]:
    """Both LMSs give partial credit for several ticks. One choice among combinations keeps it all or nothing."""
    right = tuple(index for index, option in enumerate(options) if option.right)
    subsets = [
        c for size in range(len(options)) for c in itertools.combinations(range(len(options)), size + 1) if c != right
    ]
    subsets.sort(key=lambda subset: stable_hash(seed, str(subset)))
    for subset in sorted([right, *subsets[: _COMBINATIONS - 1]], key=lambda subset: (len(subset), subset)):
        feedback = next(filter(None, (options[index].feedback for index in subset)), "")
        yield Option(", ".join(_LETTERS[index] for index in subset), subset == right, feedback)
