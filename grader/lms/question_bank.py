"""Stand-alone questions in pools, which any LMS's format can be written from. Their text is HTML."""

from decimal import Decimal
from typing import Any, NamedTuple


class PoolAnswer(NamedTuple):
    text: Any  # a choice's HTML, or a Decimal
    right: bool
    feedback: str


class PoolQuestion(NamedTuple):
    id: str
    text: str
    explanation: str
    answers: list[PoolAnswer]  # of a number, the right one is first
    tolerance: Decimal | None  # None for a choice


class Pool(NamedTuple):
    """One part, on several variants."""

    id: str
    title: str
    points: float
    questions: list[PoolQuestion]


class QuestionBank(NamedTuple):
    title: str
    pools: list[Pool]
    images: dict[str, bytes]
    skipped: list[tuple[str, str]]  # a part, and why it or some of its variants are left out
