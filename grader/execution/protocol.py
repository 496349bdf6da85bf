"""What the runner and its child say to each other: lines of JSON, never pickle.

The runner sends one `Job`, and later the text of each file that the child asks for. The child sends messages. Every
piece of student code is a `Step`, announced before it starts. When a step has to be stopped the child ends, and the
runner starts another that is told to treat that step as failed.
"""

import json
from enum import StrEnum
from typing import NamedTuple

from grader.execution.runs import Argument, Fault, FunctionRun, Limits, TopLevel
from grader.submission.cells import Cell

_encode = json.JSONEncoder(separators=(",", ":")).encode


class StepKind(StrEnum):
    PARSE = "parse"
    STATEMENT = "statement"
    ENTRY = "entry"  # one computed value in ANSWERS
    ANSWERS = "answers"  # reading ANSWERS out, which may call the student's own conversions
    FUNCTION = "function"


class Step(NamedTuple):
    kind: StepKind
    name: str = ""  # tells it from other steps of its kind: a function's name, or a place in the file


class Job(NamedTuple):
    cells: list[Cell]
    limits: Limits
    functions: list[str]  # all that are marked
    calls: dict[str, list[list[Argument]]]  # the cases of those that no earlier child has answered for
    modules: dict[str, str]  # the student's own, by path
    files: list[str]  # that the child may ask for
    handed_out: list[str]  # those among them that the student was given
    stopped: list[tuple[Step, Fault]]
    report_top_level: bool

    @classmethod
    def from_line(cls, line: bytes) -> "Job":
        job = cls(*json.loads(line))
        return job._replace(
            cells=[Cell(*cell) for cell in job.cells],
            limits=Limits(*job.limits),
            stopped=[(Step(StepKind(kind), name), Fault.from_json(list(fault))) for (kind, name), fault in job.stopped],
        )


class Began(NamedTuple):
    step: Step
    seconds: float


class Importing(NamedTuple):
    """The step is still inside an import, whose time is not counted."""


class WantsFile(NamedTuple):
    name: str


class Loaded(NamedTuple):
    top_level: TopLevel


class Called(NamedTuple):
    name: str
    run: FunctionRun


class Ended(NamedTuple):
    """The child's last message: with a fault if the step was stopped, without if all is done."""

    fault: Fault | None = None


class UngrantedError(Exception):
    """Raised in a child, with a path, to be sent as `Unconfinable`."""


class Unconfinable(NamedTuple):
    """The child's only message, if the confinement keeps it from a file that it should be able to use."""

    path: str


Message = Unconfinable | Began | Importing | WantsFile | Loaded | Called | Ended


def to_line(data: Job | str | list[str]) -> bytes:
    return _encode(data).encode() + b"\n"


def message_line(message: Message) -> bytes:
    return _encode([type(message).__name__, *message]).encode() + b"\n"
