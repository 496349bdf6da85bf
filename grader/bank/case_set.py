"""The cases that functions are tried on. They are the same for every student, so they are drawn and solved once."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from grader.bank.drawing import Draw, draw_cases, stream
from grader.bank.unit import EDITION, NamedCases
from grader.marking.kinds.function import FunctionTask

_PRACTICE = "practice"


class DrawnCase(NamedTuple):
    draw: Draw
    public: bool


class CaseSet:
    """The practice cases, or with a seed, cases of its own."""

    def __init__(self, seed: str = _PRACTICE, edition: int = EDITION) -> None:
        self._seed, self._edition = seed, edition
        self._drawn: dict[tuple[str, Path], list[DrawnCase]] = {}
        self._tasks: dict[tuple[str, float], FunctionTask] = {}

    def drawn(self, cases: NamedCases) -> list[DrawnCase]:
        if (cases.name, cases.home) not in self._drawn:
            self._drawn[cases.name, cases.home] = self._draw(cases)
        return self._drawn[cases.name, cases.home]

    def _draw(self, cases: NamedCases) -> list[DrawnCase]:
        practice = [
            DrawnCase(draw, True) for draw in draw_cases(cases.spec, stream(_PRACTICE, cases.name), self._edition)
        ]
        if self._seed == _PRACTICE:
            return practice
        generator = stream(self._seed, cases.name)
        # One practice case stays, for feedback to show. The shuffle defeats a function that counts its calls.
        drawn = [practice[0], *(DrawnCase(draw, False) for draw in draw_cases(cases.spec, generator, self._edition))]
        return [drawn[index] for index in generator.random(len(drawn)).argsort()]

    def task(self, item: str, points: float, build: Callable[[], FunctionTask]) -> FunctionTask:
        """The one task of this part on these cases."""
        if (item, points) not in self._tasks:
            self._tasks[item, points] = build()
        return self._tasks[item, points]
