"""Tries each `follows` rule of a part on right answers, and on wrong ones."""

from collections.abc import Iterator
from typing import Any

from grader.bank.exercise import Exercise
from grader.bank.kinds.part import Part
from grader.bank.rules import rules_of
from grader.bank.source import AuthoringError
from grader.bank.variant import Variant
from grader.marking.kinds.task import TypedTask
from grader.marking.record import Status

_WRONG_FACTORS = (0.1, 0.5, 1.5, 20)


def try_rules(
    part: Part, task: TypedTask, exercise: Exercise, variant: Variant, carrying: set[str]
) -> Iterator[AuthoringError]:
    """Adds to `carrying` the rules that give a wrong answer from a wrong answer."""
    parts = {other.id: other for other in exercise.parts}
    names = part.choice_order(variant, exercise)
    for code, rule in zip(part.rules(), rules_of(part, variant, exercise)):
        right = {source: parts[source].json_key(variant, exercise) for source in rule.sources}
        if task.mark(value := rule.value(right)).status is not Status.CORRECT:
            yield AuthoringError(
                code, f"gives {value} from the right earlier answers, which is not this part's answer."
            )
        for source in rule.sources:
            for wrong in _wrong_answers(parts[source], right[source], variant, exercise):
                value = rule.value(right | {source: wrong})
                if not (value is None or (value in names if names else isinstance(value, int | float))):
                    wanted = f"one of {', '.join(names)}" if names else "a number"
                    yield AuthoringError(
                        code, f"gives {value!r} where {source} is {wrong}. It must give {wanted}, or None."
                    )
                elif task.mark(value).status is Status.WRONG:
                    carrying.add(code)


def _wrong_answers(source: Part, right: Any, variant: Variant, exercise: Exercise) -> list[Any]:
    if source.has_choices:
        return [name for name in source.choice_order(variant, exercise) if name != right]
    return [0.0, -right, *(right * factor for factor in _WRONG_FACTORS)]
