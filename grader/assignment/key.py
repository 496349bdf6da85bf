"""The answers of a variant, in the shape of `ANSWERS`."""

from typing import Any

import numpy as np

from grader.assignment.tasks import typed_key
from grader.bank import solving
from grader.bank.exercise import Exercise
from grader.bank.schema import ChoicePart, FunctionPart
from grader.bank.variant import Variant


def answers(variant: Variant, exercise: Exercise) -> dict[str, Any]:
    key = {}
    for part in exercise.spec.parts:
        if isinstance(part, FunctionPart):
            if results := [plain(result) for result in solving.shown(variant, exercise, part).values()]:
                key[part.id] = results if len(results) > 1 else results[0]
        else:
            answer = typed_key(variant, exercise, part).answer
            key[part.id] = answer[0] if isinstance(part, ChoicePart) and not isinstance(part.answer, list) else answer
    return key


def plain(result: Any) -> Any:
    return [plain(item) for item in result] if isinstance(result, list | tuple) else np.asarray(result).tolist()
