"""What a question shows, and apart from that what its key shows. Every format lays out these same views."""

from typing import Any, NamedTuple

from grader.assignment.assignment import Assignment
from grader.bank.exercise import Exercise
from grader.bank.kinds.function import as_lists
from grader.bank.kinds.part import Part
from grader.bank.kinds.views import AnswerSpace
from grader.bank.variant import Variant
from grader.render.messages import questions as words
from grader.render.numbers import points
from grader.render.prose.blocks import Block, BlockKind, Span, SpanKind, blocks, led_by, paragraph
from grader.render.prose.formulas import to_latex
from grader.render.prose.values import fixed, is_constant

CIRCLED = "①②③④⑤⑥⑦⑧⑨⑩"
_LISTED_NUMBERS = 40


class KeyView(NamedTuple):
    text: str
    accepted: str  # the range of a number
    code: str
    results: list[tuple[str, str]]  # calls on the variant's data, and what they return
    model: list[Block]
    short: list[Block]  # as a table of answers has it


class PartView(NamedTuple):
    id: str
    kind: str
    points: str
    prompt: list[Block]
    note: str  # how to answer
    space: AnswerSpace
    lines: int  # of room for working
    signature: str
    choices: list[list[Block]]
    several: bool
    symbols: list[tuple[str, list[Block]]]
    answer: KeyView | None


class Question(NamedTuple):
    id: str
    label: str
    title: str
    points: str
    prompt: list[Block]
    files: list[str]
    needs_its_files: bool  # otherwise they only serve to try a function on
    parts: list[PartView]
    hint: list[Block]  # these two are empty without answers
    explanation: list[Block]


def question(assignment: Assignment, variant: Variant, exercise: Exercise, answers: bool = False) -> Question:
    spec, scope = exercise.spec, variant.scope(exercise)
    return Question(
        exercise.id,
        exercise.label,
        str(spec.title),
        points(assignment.points(exercise)),
        blocks(spec.prompt, scope),
        [assignment.library.file_name(data) for data in exercise.data_files],
        any(part.is_typed and part.needs_data_files(exercise) for part in exercise.parts),
        [part_view(variant, exercise, part, assignment.points(exercise, part), answers) for part in exercise.parts],
        blocks(spec.hint, scope) if answers else [],
        explanation(variant, exercise) if answers else [],
    )


def explanation(variant: Variant, exercise: Exercise) -> list[Block]:
    """Each part's under its number, and then what is said of them all."""
    scope, found = variant.scope(exercise), []
    for number, part in enumerate(exercise.parts, 1):
        own = blocks(part.explanation, scope)
        found += led_by(f"({number})", own) if own and len(exercise.parts) > 1 else own
    return found + blocks(exercise.spec.explanation, scope)


def typeset(formula: str) -> list[Block]:
    latex = to_latex(formula)
    return [Block(BlockKind.PARAGRAPH, [Span(SpanKind.MATH, latex) if latex else Span(SpanKind.CODE, formula)])]


def without_variant(assignment: Assignment, exercise: Exercise) -> Question:
    """The question for a starter that the class shares: whatever differs between students is left to their sheets."""
    elsewhere, stand_in = paragraph(words.SEE_YOUR_WORKSHEET), Variant.practice(assignment.library, 1)
    view, parts = question(assignment, stand_in, exercise), []
    for part, shown in zip(exercise.parts, view.parts):
        if not is_constant(part.prompt):
            shown = shown._replace(prompt=elsewhere)
        if not all(map(is_constant, part.form(stand_in, exercise).symbols.values())):
            shown = shown._replace(symbols=[])
        if shown.choices:
            shown = shown._replace(choices=[], note=f"{words.CHOICES_ON_YOUR_WORKSHEET} {shown.note}".strip())
        parts.append(shown)
    return view._replace(prompt=view.prompt if is_constant(exercise.spec.prompt) else elsewhere, parts=parts)


def part_view(variant: Variant, exercise: Exercise, part: Part, worth: float, answers: bool) -> PartView:
    scope, form = variant.scope(exercise), part.form(variant, exercise)
    return PartView(
        part.id,
        part.kind,
        points(worth),
        blocks(part.prompt, scope),
        words.note(part.kind, form),
        form.space,
        form.lines,
        form.signature,
        [blocks(choice, scope) for choice in form.choices],
        form.several,
        [(str(name), blocks(meaning, scope)) for name, meaning in form.symbols.items()],
        key_view(variant, exercise, part) if answers else None,
    )


def key_view(variant: Variant, exercise: Exercise, part: Part) -> KeyView:
    key = part.shown_key(variant, exercise)
    text, accepted = key.formula or ", ".join(CIRCLED[position] for position in key.positions), ""
    if key.number is not None:
        decimals = _decimals_for(key.tolerance)
        text = fixed(key.number, decimals)
        accepted = f"{fixed(key.number - key.tolerance, decimals)} ~ {fixed(key.number + key.tolerance, decimals)}"
    results = [(call, _result_text(result)) for call, result in key.calls.items()]
    short = typeset(key.formula) if key.formula else paragraph(text or words.SEE_THE_SOLUTION)
    return KeyView(text, accepted, key.code, results, blocks(key.prose, variant.scope(exercise)), short)


def _decimals_for(tolerance: float) -> int:
    """Four, or as many more as show a tenth of the tolerance."""
    if not tolerance:
        return 4
    return next((decimals for decimals in range(4, 12) if 10.0 ** (1 - decimals) <= tolerance), 12)


def _result_text(result: Any) -> str:
    if isinstance(result, tuple):
        return f"({', '.join(map(_result_text, result))})"
    value = as_lists(result)
    if isinstance(value, bool | str):
        return repr(value)
    if isinstance(value, dict):
        items = [f"{label}: {_result_text(item)}" for label, item in value.items()]
        shown = items if len(items) <= _LISTED_NUMBERS else [*items[:3], words.ITEM_COUNT.format(count=len(items))]
        return "{" + ", ".join(shown) + "}"
    if not isinstance(value, list):
        return f"{value:.4e}" if 0 < abs(value) < 1e-4 else f"{value:.6f}"
    if len(value) > _LISTED_NUMBERS:
        return f"[{', '.join(map(_result_text, value[:3]))}, {words.ITEM_COUNT.format(count=len(value))}]"
    return f"[{', '.join(map(_result_text, value))}]"
