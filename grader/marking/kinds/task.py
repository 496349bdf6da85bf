"""A task is one part as marking knows it. Whatever is costly to work out is a call, made only when needed."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Self

from grader.execution.runs import Fault, is_blank
from grader.marking.reading import UnreadableError
from grader.marking.record import CORRECT, MISSING, Finding, Reason, Status, of_fault


class WrongAnswer(NamedTuple):
    """What one of the exercise's mistakes gives."""

    mistake: str
    title: str
    advice: str
    value: Any  # in the form of the right answer
    credit: float | None = None

    def finding(self) -> Finding:
        words = {"title": self.title, "advice": self.advice}
        return Finding(Status.WRONG, Reason.MISTAKE, words, self.mistake, self.credit)


class Rule(NamedTuple):
    """How a part follows from earlier ones."""

    sources: list[str]  # their ids
    value: Callable[[Mapping[str, Any]], Any]  # of their answers, by id; None where nothing follows


class Key(NamedTuple):
    """A typed part's right answer on one variant."""

    answer: Any  # a number, a formula, the right choices' names, or a model text
    wrong_answers: Callable[[], Iterable[WrongAnswer]] = tuple
    tolerance: float = 0.0
    coefficients: Callable[[], Iterable[float]] = tuple  # of the models at hand, if the answer is one of them


class Task(ABC):
    kind: ClassVar[str]
    id: str
    points: float

    @abstractmethod
    def public_facts(self) -> dict[str, Any]:
        """What a student's `check.pyz` may know, as JSON."""

    @classmethod
    @abstractmethod
    def from_public_facts(cls, id: str, points: float, facts: dict[str, Any]) -> Self: ...


class TypedTask(Task):
    """A part whose answer is typed. Without a key, as in a hand-out, it can only tell whether that is readable."""

    is_read_by_a_person: ClassVar[bool] = False
    rules: Sequence[Rule] = ()

    def __init__(self, id: str, points: float, key: Callable[[], Key] | None) -> None:
        self.id, self.points, self.key = id, points, key

    def public_facts(self) -> dict[str, Any]:
        return {}

    @classmethod
    def from_public_facts(cls, id: str, points: float, facts: dict[str, Any]) -> Self:
        return cls(id, points, None)

    def mark(self, answer: Any) -> Finding:
        if isinstance(answer, Fault):
            return self.mark_fault(answer)
        if is_blank(answer):
            return MISSING
        try:
            reading = self.read(answer)
        except UnreadableError as error:
            return Finding(Status.INVALID, error.reason, error.facts)
        if self.key is None:
            return Finding(Status.REVIEW, Reason.READABLE)
        return self.compare(reading, self.key)

    def mark_fault(self, fault: Fault) -> Finding:
        """The finding where the code that should have computed the answer failed."""
        return of_fault(fault)

    @abstractmethod
    def read(self, answer: Any) -> Any:
        """What the student means by `answer`. Raises UnreadableError."""

    @abstractmethod
    def compare(self, reading: Any, key: Callable[[], Key]) -> Finding: ...


def judge(key: Key, is_meant: Callable[[Any], bool], otherwise: Reason) -> Finding:
    """Right, else the first mistake whose value the student means, else wrong for the reason `otherwise`."""
    if is_meant(key.answer):
        return CORRECT
    for wrong in key.wrong_answers():
        if is_meant(wrong.value):
            return wrong.finding()
    return Finding(Status.WRONG, otherwise)
