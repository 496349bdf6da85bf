"""What a part's solution gives, as written or under a mistake."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from grader.bank.drawing import Draw
from grader.bank.exercise import Exercise
from grader.bank.schema import ChoicePart, FunctionPart, Mistake, NumberPart, SolvedPart
from grader.bank.slots import run
from grader.bank.source import AuthoringError
from grader.bank.toolkit import TOOLS, tools_under
from grader.bank.variant import Variant
from grader.errors import InputError
from grader.text import did_you_mean


def _solve(part: SolvedPart, names: dict[str, Any], mistake: Mistake | None) -> Any:
    with np.errstate(all="ignore"):
        try:
            result = run(mistake.solution or part.solution if mistake else part.solution, names)
        except AuthoringError as error:
            if not mistake or mistake.solution:
                raise
            fix = "Index .slopes rather than .coef, or give the mistake its own solution."
            raise InputError(f"{error} This happens only under the mistake '{mistake.title}'. {fix}") from None
        if mistake and mistake.result:
            return run(mistake.result, {**TOOLS, "result": result})
    return result


def call(part: FunctionPart, cases: Sequence[Sequence[Any]], mistake: Mistake | None = None) -> list[Any]:
    """The result on each case's arguments. A function's solution sees those and the toolkit, never the data."""
    tools = tools_under(mistake) if mistake else TOOLS
    copies = ([item.copy() if isinstance(item, np.ndarray | list) else item for item in case] for case in cases)
    return [_solve(part, {**tools, **dict(zip(part.parameters, case))}, mistake) for case in copies]


def case_arguments(part: FunctionPart, draw: Draw) -> list[Any]:
    names: Mapping[str, Any] = {**draw.parameters, **draw.columns}
    for name in part.parameters:
        if name not in names:
            raise AuthoringError(part.function, f"its cases define no '{name}'.{did_you_mean(name, names)}")
    return [names[name] for name in part.parameters]


def shown(variant: Variant, exercise: Exercise, part: FunctionPart) -> dict[str, Any]:
    """The function's result on the variant's data, by the arguments as they are written."""
    results = {}
    for code in [part.shown] if isinstance(part.shown, str) else part.shown:
        arguments = run(code, variant.scope(exercise))
        arguments = arguments if isinstance(arguments, tuple) else (arguments,)
        if len(arguments) != len(part.parameters):
            raise AuthoringError(
                code,
                f"gives {len(arguments)} arguments, but the function is {part.function}. Write them as in a call: x, y",
            )
        results[str(code).strip()] = call(part, [arguments])[0]
    return results


def number(variant: Variant, exercise: Exercise, part: NumberPart, mistake: Mistake | None = None) -> float:
    value = _solve(part, variant.scope(exercise, tools_under(mistake) if mistake else TOOLS), mistake)
    if np.size(value) != 1 or np.asarray(value).dtype.kind not in "fiu":
        code = mistake.solution or part.solution if mistake else part.solution
        raise AuthoringError(code, f"must give one number, not {type(value).__name__} of shape {np.shape(value)}.")
    answer = float(np.asarray(value).item())
    if not mistake and not math.isfinite(answer):
        raise AuthoringError(part.solution, f"gives {answer}. Add a condition that rules such data out.")
    return answer


def tolerance(part: NumberPart, answer: float) -> float:
    written = part.tolerance.strip()
    return abs(answer) * float(written[:-1]) / 100 if written.endswith("%") else float(written)


def right_choices(variant: Variant, exercise: Exercise, part: ChoicePart) -> list[str]:
    if not part.solution:
        return [str(name) for name in ([part.answer] if isinstance(part.answer, str) else part.answer)]
    name = run(part.solution, variant.scope(exercise))
    if not isinstance(name, str) or name not in part.choices:
        raise AuthoringError(part.solution, f"gives {name!r}, which is not one of {', '.join(part.choices)}.")
    return [name]
