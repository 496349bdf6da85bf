"""`follows`: how a part's answer follows from the student's own answers to earlier parts."""

from __future__ import annotations

import functools
import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from grader.bank.schema import Code
from grader.bank.slots import Scope, evaluate
from grader.bank.source import AuthoringError
from grader.late_imports import np
from grader.marking.kinds.task import Rule
from grader.text import did_you_mean

if TYPE_CHECKING:
    from grader.bank.exercise import Exercise
    from grader.bank.kinds.part import Part
    from grader.bank.variant import Variant

_SOURCE = re.compile(r"""\banswers\[\s*['"]([^'"]+)['"]\s*\]""")
_MAX_SOURCES = 6


def sources_of(rule: Code) -> list[str]:
    return list(dict.fromkeys(_SOURCE.findall(rule)))


def validate_rules(part: Part, earlier: Sequence[Part]) -> None:
    usable = [other.id for other in earlier if other.has_one_answer]
    for rule in part.rules():
        if not part.has_one_answer:
            raise AuthoringError(rule, "a choose-all part cannot follow from another.")
        if not 1 <= len(sources_of(rule)) <= _MAX_SOURCES:
            raise AuthoringError(rule, f"must use from 1 to {_MAX_SOURCES} earlier answers, each as answers['PART'].")
        for source in sources_of(rule):
            if source not in usable:
                problem = f"'{source}' is no earlier number or single choice of this exercise."
                raise AuthoringError(rule, problem + did_you_mean(source, usable))


def rules_of(part: Part, variant: Variant, exercise: Exercise) -> list[Rule]:
    return [Rule(sources_of(rule), functools.partial(_value, rule, variant, exercise)) for rule in part.rules()]


def _value(rule: Code, variant: Variant, exercise: Exercise, answers: Mapping[str, Any]) -> Any:
    scope = variant.scope(exercise)
    # NumPy's numbers, so that a student's zero or negative gives NaN and not an error.
    given = {part: np.float64(answer) if isinstance(answer, float) else answer for part, answer in answers.items()}
    lazy = {name: functools.partial(scope.__getitem__, name) for name in scope.lazy if name != "answers"}
    with np.errstate(all="ignore"):
        value = evaluate(rule, Scope({**scope, "answers": given}, lazy))
    return value.item() if isinstance(value, np.ndarray | np.generic) and value.size == 1 else value
