"""What running a submission gives. It is plain data, so it can cross from the child and be stored."""

import operator
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple

# A call's argument: a JSON value, or a mapping with a "shape" for an array, a table or a dict. See `arguments.py`.
Argument = Any
# 0 for one number, n for n numbers, or a list of shapes.
Shape = Any

MAX_ANSWER_CHARACTERS = 20_000
MAX_ANSWER_ITEMS = 100
MAX_ANSWER_DEPTH = 3
LEVELS, POSITION, QUOTE = "\x1f", "\x1e", '"'  # parts the levels of a label; begins a level that is only an index
UNSUPPORTED: dict[str, None] = {}  # stands for an answer of a type that no part accepts


class Limits(NamedTuple):
    function_seconds: float = 2.0  # CPU time for all the cases of one function
    statement_seconds: float = 5.0  # CPU time for one top-level statement or one entry of ANSWERS
    memory_mb: int = 1024


class FaultKind(StrEnum):
    EXCEPTION = "exception"
    SYNTAX = "syntax"
    TIMEOUT = "timeout"
    MEMORY = "memory"
    CRASH = "crash"
    LIBRARY = "library"  # a module is not installed


class Lack(StrEnum):
    """Something that code may have had where it was written, and does not have here."""

    FILE = "file"
    INPUT = "input"
    OUTPUT = "output"  # of an earlier cell or of a shell command
    NETWORK = "network"
    PROCESSES = "processes"


class Fault(NamedTuple):
    """Why some of the student's code did not finish."""

    kind: FaultKind
    error: str = ""  # the exception's class, or the missing library
    detail: str = ""
    cell: int = 0
    line: int = 0
    code: str = ""
    needed: str = ""  # set when this is the first cause of a later failure: the name that it left undefined
    lack: Lack | None = None

    @property
    def may_not_be_theirs(self) -> bool:
        return self.kind is FaultKind.LIBRARY or self.lack is not None

    @classmethod
    def from_json(cls, fields: list[Any]) -> "Fault":
        fault = cls(*fields)
        return fault._replace(kind=FaultKind(fault.kind), lack=None if fault.lack is None else Lack(fault.lack))


class Value(NamedTuple):
    """Numbers without their container. Axes of length one are dropped, so a column vector equals a list."""

    shape: Shape
    numbers: list[float]
    # Each is empty, or has an entry for each number.
    labels: tuple[str, ...] = ()  # the keys, or the column and the row, that lead to it
    texts: tuple[str, ...] = ()  # QUOTE and the text that stands in its place, where the number is 0; else empty

    @classmethod
    def from_json(cls, fields: list[Any]) -> "Value":
        shape, numbers, labels, texts = fields
        return cls(shape, numbers, tuple(labels), tuple(texts))


def count_of(shape: Shape) -> int:
    """How many numbers a value of this shape holds."""
    if isinstance(shape, list):
        return sum(map(count_of, shape))
    return abs(operator.index(shape)) or 1


def shape_of(lengths: Sequence[int]) -> Shape:
    """The shape of an array whose axes have these lengths."""
    shape: Shape = 0
    for length in reversed(lengths):
        shape = [shape] * length if shape else length
    return shape


class Container(StrEnum):
    """What held a result's numbers, where that changes how they are read."""

    PLAIN = ""
    TABLE = "table"  # with labelled columns, each of which may be one of the results asked for
    DICT = "dict"


class Returned(NamedTuple):
    """The end of one call: a value, the type of something that is not numbers, or a fault."""

    value: Value | None = None
    type_name: str = ""
    fault: Fault | None = None
    container: Container = Container.PLAIN


class Kind(StrEnum):
    """Of a value within a student's function."""

    COUNT = "count"
    NUMBER = "number"
    VECTOR = "vector"
    MATRIX = "matrix"
    SEQUENCE = "sequence"
    OTHER = "other"
    UNKNOWN = "unknown"  # working it out failed


class FunctionState(StrEnum):
    CALLED = "called"
    ABSENT = "absent"
    STUB = "stub"
    SHADOWED = "shadowed"  # written, then replaced by a stub


class Inspection(NamedTuple):
    """Facts about a function's code, from which marking can name a hard-coded size or an ignored argument."""

    unused: tuple[int, ...] = ()  # positions of parameters that the body never reads
    global_data: tuple[str, ...] = ()
    integers: tuple[int, ...] = ()  # literal in the body, or read from a global


class FunctionRun(NamedTuple):
    state: FunctionState
    returns: list[Returned]  # one a case, or a single fault that stands for them all
    printed: bool = False
    inspection: Inspection = Inspection()

    @classmethod
    def failed(cls, fault: Fault) -> "FunctionRun":
        return cls(FunctionState.CALLED, [Returned(fault=fault)])

    def covers(self, case_count: int) -> bool:
        """Whether this is an account of every case."""
        failed_whole = len(self.returns) == 1 and self.returns[0].fault is not None
        return self.state is not FunctionState.CALLED or len(self.returns) == case_count or failed_whole


def is_blank(answer: Any) -> bool:
    return answer is None or answer == [] or (isinstance(answer, str) and not answer.strip())


class Given(NamedTuple):
    """What stands under one key of `ANSWERS`: a JSON value, the fault of computing it, or further keys."""

    value: Any = None
    fault: Fault | None = None
    entries: "dict[str, Given] | None" = None


class TopLevel(NamedTuple):
    """What a submission's top-level statements left behind."""

    answers: dict[str, Given]
    answers_fault: Fault | None  # why there is no ANSWERS at all
    defined: list[str]  # the student's functions, and dictionaries that may be a misspelt ANSWERS
    faults: list[Fault]
    # Statements that name ANSWERS but could not be parsed, or came before there was one.
    unread: tuple[str, ...] = ()
    numbers: tuple[str, ...] = ()  # variables that hold one, and may be answers that were never put in ANSWERS

    @classmethod
    def empty(cls, fault: Fault | None = None) -> "TopLevel":
        return cls({}, fault, [], [])


class Run(NamedTuple):
    top_level: TopLevel
    functions: dict[str, FunctionRun]
    files_read: tuple[str, ...] = ()
    # False if a child was killed or vanished. The machine may have been the cause, so the run is not worth keeping.
    repeatable: bool = True
