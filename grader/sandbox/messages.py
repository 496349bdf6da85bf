"""What passes between the grader and the child: lines of JSON, never pickle."""

import operator
from collections.abc import Sequence
from typing import Any, NamedTuple

# A call's argument: a JSON value, or {"shape": [...], "float64": "<base64>"} for an array.
Argument = Any


class Limits(NamedTuple):
    function_seconds: float = 2.0  # CPU time for all the cases of one function
    statement_seconds: float = 5.0  # CPU time for one top-level statement or one entry of ANSWERS
    memory_mb: int = 1024


class Fault(NamedTuple):
    """Why some of the student's code did not finish."""

    kind: str  # exception, syntax, timeout, memory, crash, or library: a well-known one is missing here
    error: str = ""  # the exception's class; for `library`, the module
    detail: str = ""
    cell: int = 0
    line: int = 0
    code: str = ""
    needed: str = ""  # set when this is the first cause of a later failure: the name that it left undefined


class Value(NamedTuple):
    """Numbers without their container. Axes of length one are dropped, so a column vector equals a list.

    A shape is 0 for one number, n for n numbers, or a list of shapes.
    """

    shape: Any
    numbers: list[float]


def count_of(shape: Any) -> int:
    return sum(map(count_of, shape)) if isinstance(shape, list) else abs(operator.index(shape)) or 1


def shape_of(lengths: Sequence[int]) -> Any:
    shape: Any = 0
    for length in reversed(lengths):
        shape = [shape] * length if shape else length
    return shape


class Returned(NamedTuple):
    """The end of one call: a value, the type of something that is not numbers, or a fault."""

    value: Value | None = None
    type_name: str = ""
    fault: Fault | None = None


class FunctionRun(NamedTuple):
    state: str  # called, absent, stub, or shadowed: written, then replaced by a stub
    returns: list[Returned]
    printed: bool = False
    unused: tuple[int, ...] = ()  # positions of parameters that the body never reads
    global_data: tuple[str, ...] = ()
    integers: tuple[int, ...] = ()  # literal in the body, or read from a global


class Run(NamedTuple):
    functions: dict[str, FunctionRun]
    answers: dict[str, Any]  # exercise -> part -> a JSON value; a Fault may stand at either level
    answers_fault: Fault | None  # why there is no ANSWERS at all
    defined: list[str]  # the student's functions, and dictionaries that may be a misspelt ANSWERS
    faults: list[Fault]  # of top-level statements
