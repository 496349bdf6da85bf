"""A formula, right when it has the right values at random points."""

import math
import random
from collections.abc import Callable, Collection, Mapping
from typing import Any, Self

from grader.execution.runs import Fault
from grader.marking.formula_parser import Formula, read_formula
from grader.marking.kinds.task import Key, TypedTask, judge
from grader.marking.reading import UnreadableError
from grader.marking.record import Finding, Reason, Status

_POINTS = 24


class FormulaTask(TypedTask):
    kind = "formula"

    def __init__(
        self, id: str, points: float, key: Callable[[], Key] | None, symbols: list[str], positive: Collection[str] = ()
    ) -> None:
        """`positive` lists the symbols that are never negative."""
        super().__init__(id, points, key)
        self._symbols, self._positive = symbols, positive

    def public_facts(self) -> dict[str, Any]:
        return {"symbols": sorted(self._symbols)}

    @classmethod
    def from_public_facts(cls, id: str, points: float, facts: dict[str, Any]) -> Self:
        return cls(id, points, None, facts["symbols"])

    def mark_fault(self, fault: Fault) -> Finding:
        if fault.error == "NameError":  # Python took the symbols for variables
            return Finding(Status.INVALID, Reason.UNQUOTED)
        return super().mark_fault(fault)

    def read(self, answer: Any) -> Formula:
        try:
            return read_formula(answer, self._symbols)
        except UnreadableError as error:
            raise UnreadableError(error.reason, **error.facts, symbols=self._symbols) from None

    def compare(self, reading: Formula, key: Callable[[], Key]) -> Finding:
        def is_meant(text: str) -> bool:
            return same_formula(reading, read_formula(text, self._symbols), self._symbols, self._positive)

        return judge(key(), is_meant, Reason.OTHER_FORMULA)


def same_formula(given: Formula, expected: Formula, symbols: Collection[str], positive: Collection[str]) -> bool:
    draw, compared = random.Random(0), 0
    for attempt in range(40 * _POINTS):
        # Half of the points are small and half large, since some formulas exist only for one or the other.
        sizes = {name: draw.uniform(0.05, 0.95) if attempt % 2 else math.exp(draw.uniform(-2, 4)) for name in symbols}
        point = {name: size if name in positive else size * draw.choice((-1, 1)) for name, size in sizes.items()}
        if not math.isfinite(wanted := _value(expected, point)):
            continue
        if not math.isclose(_value(given, point), wanted, rel_tol=1e-9, abs_tol=1e-12):
            return False
        compared += 1
        if compared == _POINTS:
            return True
    raise ValueError("the reference formula has a value at too few points")


def _value(formula: Formula, point: Mapping[str, float]) -> float:
    try:
        return formula(point)
    except (ArithmeticError, ValueError):
        return math.nan
