"""What a kind of part tells the renderers. They lay out whatever is filled in, and never ask for the kind."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from types import MappingProxyType
from typing import Any, NamedTuple

from grader.bank.schema import Prose
from grader.marking.kinds.task import Key, WrongAnswer


class AnswerSpace(StrEnum):
    SHORT_LINE = "short-line"
    LONG_LINE = "long-line"
    CODE_BOX = "code-box"
    WRITING_BOX = "writing-box"  # in a notebook, a Markdown cell


class Form(NamedTuple):
    """What stands under a part's prompt."""

    space: AnswerSpace
    lines: int = 0  # of room for working
    tolerance: str = ""
    needs_computer: bool = False
    signature: str = ""
    choices: Sequence[Prose] = ()
    several: bool = False
    symbols: Mapping[str, Prose] = MappingProxyType({})


class ShownKey(NamedTuple):
    """The right answer, as an answer key prints it."""

    number: float | None = None
    tolerance: float = 0.0
    positions: Sequence[int] = ()  # of the right choices, from 0
    formula: str = ""
    prose: Prose = ""
    code: str = ""
    calls: Mapping[str, Any] = MappingProxyType({})  # a call on the variant's data -> what it returns


class Option(NamedTuple):
    right: bool
    wrong_answer: WrongAnswer | None
    code: str = ""  # its text, unless it is one of the form's choices


# How a quiz page or an LMS, which cannot run our marking, can ask a part: for a number in a range, or for options.
PlainQuestion = Key | list[Option]
