"""What marking needs to know of an exercise. Whatever is costly to work out is a call, made only when needed."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from grader.sandbox.messages import Argument, Value


class Mistake(NamedTuple):
    id: str
    title: str
    advice: str
    output: Any  # a Value (or None) for each case, a number, a formula or a choice's name


class Case(NamedTuple):
    arguments: list[Argument]
    public: bool  # a practice case, which feedback may show


class FunctionTask(NamedTuple):
    id: str
    points: float
    parameters: list[str]
    cases: Callable[[], list[Case]]
    expected: Callable[[], list[Value]]
    mistakes: Callable[[], Iterable[Mistake]]
    data_sizes: list[int]  # rows of the data sets that a student may have written the function for
    kind: str = "function"


class TypedKey(NamedTuple):
    answer: Any  # a number, a formula, the right choices' names, or a model text
    tolerance: float
    mistakes: Callable[[], Iterable[Mistake]]


class TypedTask(NamedTuple):
    id: str
    points: float
    kind: str  # number, choice, formula or text
    key: Callable[[], TypedKey] | None  # None in a hand-out, which can only tell whether an answer is readable
    options: Callable[[], list[str]] = list  # a choice's names in printed order, or a formula's symbols
    several: bool = False
    positive: tuple[str, ...] = ()  # symbols that cannot be negative


class ExerciseTask(NamedTuple):
    id: str
    title: str
    parts: list[FunctionTask | TypedTask]
