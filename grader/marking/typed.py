"""Marking the parts that are typed: numbers, choices, formulas and text."""

from collections.abc import Callable
from typing import Any

from grader.marking.formula import read_formula, same_formula
from grader.marking.reading import UnreadableError, is_blank, read_choices, read_number
from grader.marking.record import CORRECT, MISSING, Finding, of_fault
from grader.marking.tasks import TypedKey, TypedTask
from grader.sandbox.messages import Fault


def accepted_range(centre: float, tolerance: float) -> tuple[float, float]:
    """Both ends count, so they are widened past the error of a decimal in binary."""
    reach = tolerance + 1e-12 * max(abs(centre), tolerance)
    return centre - reach, centre + reach


def mark_typed(task: TypedTask, answer: Any) -> Finding:
    if isinstance(answer, Fault):
        unquoted = task.kind == "formula" and answer.error == "NameError"
        return Finding("invalid", "unquoted") if unquoted else of_fault(answer)
    if is_blank(answer):
        return MISSING
    try:
        is_it = _reader(task, answer)
    except UnreadableError as error:
        symbols = {"symbols": task.options()} if task.kind == "formula" else {}
        return Finding("invalid", error.reason, error.facts | symbols)
    if task.key is None:
        return Finding("review", "readable")
    if task.kind == "text":
        return Finding("review", "text")
    key = task.key()
    if is_it(key, key.answer):
        return CORRECT
    named = [mistake for mistake in key.mistakes() if is_it(key, mistake.output)]
    if not named:
        return Finding("wrong", "several" if task.several else task.kind)
    if task.kind == "number":
        named.sort(key=lambda mistake: abs(mistake.output - read_number(answer)))
    return Finding("wrong", "mistake", {"title": named[0].title, "advice": named[0].advice}, named[0].id)


def _reader(task: TypedTask, answer: Any) -> Callable[[TypedKey, Any], bool]:
    """Read `answer`, and return the test of whether it is a given answer or mistake."""
    if task.kind == "number":
        number = read_number(answer)

        def is_number(key: TypedKey, value: float) -> bool:
            low, high = accepted_range(value, key.tolerance)
            return low <= number <= high

        return is_number
    if task.kind == "choice":
        chosen = read_choices(answer, task.options())
        if len(chosen) > 1 and not task.several:
            raise UnreadableError("one-choice-only")
        return lambda _, value: value in chosen if isinstance(value, str) else set(value) == chosen
    if task.kind == "formula":
        symbols = task.options()
        formula = read_formula(answer, symbols)
        return lambda _, text: same_formula(formula, read_formula(text, symbols), symbols, task.positive)
    return lambda *_: False
