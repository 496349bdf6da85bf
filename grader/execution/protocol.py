"""What the runner and its child say to each other: lines of JSON, never pickle.

The runner sends one `Job`, and later the text of each file that the child asks for. The child sends messages. Every
piece of student code is a `Step`, announced before it starts. When a step has to be stopped the child ends, and the
runner starts another that is told to treat that step as failed. A child that has finished its job takes requests.
"""

import json
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from grader.execution.runs import Argument, Fault, FunctionRun, Kind, Limits, TopLevel, Value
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
    modules: dict[str, str]  # the student's own, by path
    files: list[str]  # that the child may ask for
    handed_out: list[str]  # those among them that the student was given
    calls: dict[str, list[list[Argument]]] = {}  # the cases of functions that no earlier child has answered for
    stopped: Sequence[tuple[Step, Fault]] = ()
    report_top_level: bool = False
    is_lean: bool = False  # loads only what the functions need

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
    """The child's last message, when its step had to be stopped."""

    fault: Fault


class UngrantedError(Exception):
    """Raised in a child, with a path, to be sent as `Unconfinable`."""


class Unconfinable(NamedTuple):
    """The child's only message, if the confinement keeps it from a file that it should be able to use."""

    path: str


class Call(NamedTuple):
    """A request for `Called`. `patches` are definitions that replace the student's."""

    name: str
    cases: list[list[Argument]]
    patches: list[str]
    answered: dict[str, list[str]]  # the functions whose results the child asks for, with their parameters


class Measure(NamedTuple):
    """A request for `Measured`. `probed` are further patches, which report the kinds of their values."""

    name: str
    cases: list[list[Argument]]
    patches: list[str]
    probed: list[str]


class Screen(NamedTuple):
    """A request for one `Screened` for each of `edits`, which are further patches."""

    name: str
    cases: list[list[Argument]]
    patches: list[str]
    edits: list[str]
    max_lines: int | None  # of the student's code that one edit may run; None to save the cost of counting


class Ready(NamedTuple):
    """The child has finished its job, and is waiting for requests."""


class Measured(NamedTuple):
    calls: int
    lines: int
    kinds: dict[str, Kind]  # by a probe's label


class Screened(NamedTuple):
    values: list[Value | None]


class WantsAnswer(NamedTuple):
    name: str
    arguments: list[Argument]


Request = Call | Measure | Screen
Message = (
    Unconfinable | Began | Importing | WantsFile | Loaded | Called | Ended | Ready | Measured | Screened | WantsAnswer
)
_REQUESTS: dict[str, type[Request]] = {kind.__name__: kind for kind in (Call, Measure, Screen)}


def to_line(data: Any) -> bytes:
    return _encode(data).encode() + b"\n"


def message_line(message: Message | Request) -> bytes:
    return to_line([type(message).__name__, *message])


def read_request(line: bytes) -> Request:
    kind, *fields = json.loads(line)
    return _REQUESTS[kind](*fields)
