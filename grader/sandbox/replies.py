"""The child's replies as typed values. The student's code can write them too, so nothing in them is trusted."""

import importlib.util
from typing import Any

from grader.sandbox import libraries
from grader.sandbox.messages import Fault, FunctionRun, Returned, Value, count_of
from grader.text import printable, shorten


def read_fault(fields: list[Any]) -> Fault:
    kind, error, detail, cell, line, code, needed = fields
    # Only a library that really is missing may hold up a class's grades.
    if kind == "library" and (error not in libraries.WELL_KNOWN or importlib.util.find_spec(error)):
        kind, error, detail = "exception", "ModuleNotFoundError", f"No module named '{error}'"
    if kind not in ("exception", "syntax", "timeout", "memory", "library"):
        kind = "crash"
    error, detail, code, needed = (shorten(str(text), 300) for text in (error, detail, code, needed))
    return Fault(kind, error, detail, int(cell) % 10**7, int(line) % 10**7, code, needed)


def read_answers(entries: dict[str, Any], depth: int = 0) -> dict[str, Any]:
    def entry(item: Any, nesting: int = 0) -> Any:
        match item:
            case {"fault": fault} if not nesting:
                return read_fault(fault)
            case {"entries": dict(inner)} if not depth and not nesting:
                return read_answers(inner, 1)
            case list() if nesting < 3:
                return [entry(inner, nesting + 1) for inner in item[:100]]
            case str():
                return printable(item[:20_000])
            case None | bool() | float():
                return item
            case int() if abs(item) < 2**53:
                return item
        return Ellipsis  # something that no part accepts

    return {shorten(key, 100): entry(item) for key, item in entries.items()}


def _returned(item: dict[str, Any]) -> Returned:
    if "fault" in item:
        return Returned(fault=read_fault(item["fault"]))
    if "type" in item:
        return Returned(type_name=shorten(str(item["type"]), 50))
    shape, numbers = item["value"]
    if count_of(shape) != len(numbers):
        raise ValueError("the shape does not fit the numbers")
    return Returned(Value(shape, [*map(float, numbers)]))


def read_function_run(run: dict[str, Any], cases: int) -> FunctionRun:
    returns = [*map(_returned, run["returns"])]
    complete = len(returns) == cases or (len(returns) == 1 and returns[0].fault)
    if run["state"] not in ("absent", "stub", "shadowed") and not (run["state"] == "called" and complete):
        raise ValueError("not an account of every case")
    return FunctionRun(
        run["state"],
        returns,
        bool(run.get("printed")),
        tuple(map(int, run.get("unused", ()))),
        tuple(shorten(str(name), 50) for name in run.get("global_data", ())[:5]),
        tuple(map(int, run.get("integers", ()))),
    )
