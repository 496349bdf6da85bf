"""The child's messages as typed values. The student's code can write them too, so nothing in them is trusted."""

import json
from typing import Any

from grader.execution.protocol import (
    Began,
    Called,
    Ended,
    Importing,
    Loaded,
    Measured,
    Message,
    Ready,
    Screened,
    Step,
    StepKind,
    Unconfinable,
    WantsAnswer,
    WantsFile,
)
from grader.execution.runs import (
    MAX_ANSWER_CHARACTERS,
    MAX_ANSWER_DEPTH,
    MAX_ANSWER_ITEMS,
    UNSUPPORTED,
    Container,
    Fault,
    FunctionRun,
    FunctionState,
    Given,
    Inspection,
    Kind,
    Returned,
    Shape,
    TopLevel,
    Value,
    count_of,
)
from grader.text import printable, shorten

_MAX_SHAPE_DEPTH = 30
_MAX_INTEGER = 10**9


def read_message(line: bytes) -> Message | None:
    """None if the line is no message."""
    try:
        match json.loads(line):
            case [Began.__name__, [kind, str(name)], int(seconds) | float(seconds)]:
                return Began(Step(StepKind(kind), name), seconds)
            case [Unconfinable.__name__, str(path)]:
                return Unconfinable(shorten(path))
            case [Importing.__name__]:
                return Importing()
            case [WantsFile.__name__, str(name)]:
                return WantsFile(name)
            case [Loaded.__name__, top_level]:
                return Loaded(_top_level(*top_level))
            case [Called.__name__, str(name), run]:
                return Called(name, _function_run(*run))
            case [Ended.__name__, fault]:
                return Ended(_fault(fault))
            case [Ready.__name__]:
                return Ready()
            case [Measured.__name__, calls, lines, kinds]:
                return Measured(_integer(calls), _integer(lines), {label: Kind(kind) for label, kind in kinds.items()})
            case [Screened.__name__, values]:
                return Screened([_value(*value) if value else None for value in values])
            case [WantsAnswer.__name__, str(name), list(arguments)]:
                return WantsAnswer(name, arguments)
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError):
        pass
    return None


def _optional_fault(fields: Any) -> Fault | None:
    return None if fields is None else _fault(fields)


def _fault(fields: Any) -> Fault:
    fault = Fault.from_json(fields)
    error, detail, code, needed = (
        shorten(str(text), 300) for text in (fault.error, fault.detail, fault.code, fault.needed)
    )
    return Fault(fault.kind, error, detail, _integer(fault.cell), _integer(fault.line), code, needed, fault.lack)


def _integer(number: Any) -> int:
    return int(number) % _MAX_INTEGER


def _top_level(answers: Any, answers_fault: Any, defined: Any, faults: Any, unread: Any, numbers: Any) -> TopLevel:
    return TopLevel(
        _entries(answers, may_nest=True),
        _optional_fault(answers_fault),
        [shorten(str(name), 100) for name in defined],
        [_fault(fault) for fault in faults],
        tuple(shorten(str(text), MAX_ANSWER_CHARACTERS) for text in unread),
        tuple(shorten(str(name), 100) for name in numbers),
    )


def _entries(entries: Any, may_nest: bool) -> dict[str, Given]:
    found = {}
    for key, (value, fault, inner) in entries.items():
        nested = _entries(inner, may_nest=False) if may_nest and inner is not None else None
        found[shorten(key, 100)] = Given(_answer(value, 0), _optional_fault(fault), nested)
    return found


def _answer(value: Any, depth: int) -> Any:
    match value:
        case list() if depth < MAX_ANSWER_DEPTH:
            return [_answer(item, depth + 1) for item in value[:MAX_ANSWER_ITEMS]]
        case str():
            return printable(value[:MAX_ANSWER_CHARACTERS])
        case None | bool() | float():
            return value
        case int() if abs(value) < 2**53:
            return value
    return UNSUPPORTED


def _function_run(state: Any, returns: Any, printed: Any, inspection: Any) -> FunctionRun:
    unused, global_data, integers = inspection
    return FunctionRun(
        FunctionState(state),
        [_returned(*returned) for returned in returns],
        bool(printed),
        Inspection(
            tuple(map(_integer, unused)),
            tuple(shorten(str(name), 50) for name in global_data[:5]),
            tuple(map(_integer, integers)),
        ),
    )


def _returned(value: Any, type_name: Any, fault: Any, container: Any) -> Returned:
    if fault is not None:
        return Returned(fault=_fault(fault))
    if value is None:
        return Returned(type_name=shorten(str(type_name), 50))
    return Returned(_value(*value), container=Container(container))


def _value(shape: Any, numbers: Any, labels: Any, texts: Any) -> Value:
    if _is_too_deep(shape, 0) or count_of(shape) != len(numbers):
        raise ValueError("the shape does not fit the numbers")
    if {len(labels), len(texts)} - {0, len(numbers)}:
        raise ValueError("the labels or texts do not fit the numbers")
    return Value(shape, [*map(float, numbers)], tuple(map(str, labels)), tuple(map(str, texts)))


def _is_too_deep(shape: Shape, depth: int) -> bool:
    if not isinstance(shape, list):
        return False
    return depth > _MAX_SHAPE_DEPTH or any(_is_too_deep(inner, depth + 1) for inner in shape)
