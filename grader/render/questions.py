"""What a question shows, and apart from that what its key shows. Every format lays out these same views."""

from typing import Any, NamedTuple

from grader.assignment.assignment import Assignment
from grader.assignment.key import plain
from grader.assignment.tasks import typed_key
from grader.bank import solving
from grader.bank.exercise import Exercise
from grader.bank.schema import AnyPart, Choice, ChoicePart, FormulaPart, FunctionPart, NumberPart, TextPart
from grader.bank.variant import Variant
from grader.render.prose import Block, Span, blocks, fixed, is_constant
from grader.render.wording import points

CIRCLED = "①②③④⑤⑥⑦⑧⑨⑩"


class Answer(NamedTuple):
    text: str = ""
    accepted: str = ""  # the range of a number
    code: str = ""
    results: tuple[tuple[str, str], ...] = ()  # calls on the variant's data, and what they return
    model: list[Block] = []


class PartView(NamedTuple):
    id: str
    kind: str
    points: str
    prompt: list[Block]
    note: str  # how to answer
    signature: str
    choices: list[list[Block]]
    symbols: list[tuple[str, list[Block]]]
    several: bool
    lines: int  # of room for working
    answer: Answer | None


class Question(NamedTuple):
    id: str
    label: str
    title: str
    points: str
    prompt: list[Block]
    files: list[str]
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
        [f"{name}.csv" for name in exercise.files],
        [_part(variant, exercise, part, assignment.points(exercise, part), answers) for part in spec.parts],
        blocks(spec.hint, scope) if answers else [],
        blocks(spec.explanation, scope) if answers else [],
    )


def without_variant(assignment: Assignment, exercise: Exercise) -> Question:
    """The question for a starter that the class shares: whatever differs between students is left to their sheets."""
    elsewhere = [Block("paragraph", [Span("text", "내 문제지를 보세요.")])]
    view = question(assignment, Variant.practice(assignment.library, 1), exercise)
    parts = [
        shown._replace(
            prompt=shown.prompt if is_constant(part.prompt) else elsewhere,
            choices=[],
            symbols=shown.symbols
            if not isinstance(part, FormulaPart) or is_constant("".join(part.symbols.values()))
            else [],
            note=f"보기는 내 문제지에 있습니다. {shown.note}".strip() if shown.choices else shown.note,
        )
        for part, shown in zip(exercise.spec.parts, view.parts)
    ]
    return view._replace(prompt=view.prompt if is_constant(exercise.spec.prompt) else elsewhere, parts=parts)


def _part(variant: Variant, exercise: Exercise, part: AnyPart, worth: float, answers: bool) -> PartView:
    scope = variant.scope(exercise)
    choices = [part.choices[name] for name in variant.order(exercise, part)] if isinstance(part, ChoicePart) else []
    symbols = part.symbols if isinstance(part, FormulaPart) else {}
    note, lines, several = "", 0, isinstance(part, ChoicePart) and isinstance(part.answer, list)
    if isinstance(part, NumberPart):
        computer = exercise.needs_computer(part)
        note, lines = (
            f"허용 오차 ±{part.tolerance}" + " · 컴퓨터 필요" * computer,
            0 if computer or part.by_hand.isidentifier() else 2,
        )
    elif isinstance(part, FormulaPart):
        note = "쓰는 법의 예: 2 * A / (B + C^2)"
    elif several:
        note = "모두 맞게 골라야 점수를 받습니다."
    elif isinstance(part, FunctionPart | TextPart):
        lines = 5 if isinstance(part, TextPart) else min(part.model_answer.count("\n"), 20)
    return PartView(
        part.id,
        part.kind,
        points(worth),
        blocks(part.prompt, scope),
        note,
        str(part.function) if isinstance(part, FunctionPart) else "",
        [blocks(choice.text if isinstance(choice, Choice) else choice, scope) for choice in choices],
        [(str(name), blocks(meaning, scope)) for name, meaning in symbols.items()],
        several,
        lines,
        answer_of(variant, exercise, part) if answers else None,
    )


def answer_of(variant: Variant, exercise: Exercise, part: AnyPart) -> Answer:
    if isinstance(part, FunctionPart):
        shown = solving.shown(variant, exercise, part)
        results = tuple((f"{part.id}({arguments})", _result(result)) for arguments, result in shown.items())
        return Answer(code=str(part.model_answer).rstrip(), results=results)
    if isinstance(part, TextPart):
        return Answer(model=blocks(part.model_answer, variant.scope(exercise)))
    key = typed_key(variant, exercise, part)
    if isinstance(part, NumberPart):
        decimals = next((d for d in range(4, 12) if 10.0 ** (1 - d) <= key.tolerance), 4 if not key.tolerance else 12)
        low, high = (fixed(key.answer + side * key.tolerance, decimals) for side in (-1, 1))
        return Answer(fixed(key.answer, decimals), f"{low} ~ {high}")
    if isinstance(part, ChoicePart):
        return Answer(
            ", ".join(mark for mark, name in zip(CIRCLED, variant.order(exercise, part)) if name in key.answer)
        )
    return Answer(key.answer)


def _result(result: Any) -> str:
    if isinstance(result, tuple):
        return f"({', '.join(map(_result, result))})"
    value = plain(result)
    if not isinstance(value, list):
        return str(value) if isinstance(value, bool) else f"{value:.4e}" if 0 < abs(value) < 1e-4 else f"{value:.6f}"
    items = [*map(_result, value)] if len(value) <= 40 else [*map(_result, value[:3]), f"… ({len(value)}개)"]
    return "[" + ", ".join(items) + "]"
