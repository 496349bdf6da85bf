"""A number, right when it is within a tolerance."""

import math
from collections.abc import Callable
from typing import Any

from grader.marking.credit import proved
from grader.marking.kinds.task import Key, TypedTask
from grader.marking.record import CORRECT, Finding, Reason, Related, Relation, Slip, Status
from grader.marking.typed_numbers import TypedNumber, is_within, read_with_digits

_RELATIVES: list[tuple[Related, Callable[[float], float]]] = [
    (Related(Relation.SIGN), lambda right: -right),
    (Related(Relation.FACTOR, "100"), lambda right: right * 100),
    (Related(Relation.FACTOR, "1/100"), lambda right: right / 100),
    (Related(Relation.ROOT), lambda right: math.sqrt(right) if right > 0 else math.nan),
    (Related(Relation.SQUARE), lambda right: right * right),
    (Related(Relation.COMPLEMENT), lambda right: 1 - right if 0 < right < 1 else math.nan),
    (Related(Relation.RECIPROCAL), lambda right: 1 / right if right else math.nan),
]


class NumberTask(TypedTask):
    kind = "number"

    def read(self, answer: Any) -> TypedNumber:
        return read_with_digits(answer)

    def compare(self, reading: TypedNumber, key: Callable[[], Key]) -> Finding:
        right = key()
        if is_within(reading.value, right.answer, right.tolerance):
            return CORRECT
        if reading.is_rounding_of(right.answer) and (finding := _too_few_digits(reading, right)):
            return finding
        if finding := _named_mistake(reading, right):
            return finding
        if reading.is_cut_from(right.answer) and (finding := _too_few_digits(reading, right)):
            return finding
        return Finding(Status.WRONG, Reason.OUTSIDE_TOLERANCE, relations=_relations(reading, right))


def _too_few_digits(reading: TypedNumber, right: Key) -> Finding | None:
    """One digit could be a guess: it earns nothing, and is taken for the answer only if it is near."""
    finding = Finding(Status.WRONG, Reason.OUTSIDE_TOLERANCE, mistake=Slip.TOO_FEW_DIGITS)
    if reading.digits >= 2:
        return proved(finding, Slip.TOO_FEW_DIGITS)
    return finding if abs(reading.value - right.answer) <= 0.1 * abs(right.answer) else None


def _named_mistake(reading: TypedNumber, right: Key) -> Finding | None:
    by_distance = sorted(right.wrong_answers(), key=lambda wrong: abs(wrong.value - reading.value))
    if not by_distance or not is_within(reading.value, by_distance[0].value, right.tolerance):
        return None
    alike = {wrong.mistake: wrong for wrong in by_distance if reading.is_rounding_of(wrong.value)}
    if len(alike) < 2:
        return by_distance[0].finding()
    credits = {name: wrong.credit or 0 for name, wrong in alike.items()}
    facts = {"titles": [wrong.title for wrong in alike.values()], "credits": credits}
    return Finding(Status.WRONG, Reason.EITHER_MISTAKE, facts, credit=min(credits.values()))


def _relations(reading: TypedNumber, right: Key) -> tuple[Related, ...]:
    if reading.digits < 2:
        return ()
    found = [related for related, relative in _RELATIVES if reading.is_plainly_among([relative(right.answer)])]
    if not found and is_within(-reading.value, right.answer, right.tolerance):
        found = [Related(Relation.SIGN)]
    if not found and reading.is_plainly_among(list(right.coefficients())):
        found = [Related(Relation.OTHER_COEFFICIENT)]
    return tuple(found) if len(found) == 1 else ()
