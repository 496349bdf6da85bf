"""Reads from a function's bytecode which numbers and names it uses."""

import dis
from collections.abc import Iterator
from types import CodeType, FunctionType
from typing import Any

from grader.execution.runs import Inspection


def inspect_function(function: Any) -> Inspection:
    if not isinstance(function, FunctionType):
        return Inspection()
    codes, module = list(_nested(function.__code__)), function.__globals__
    outer = {name: module[name] for code in codes for name in code.co_names if name in module}
    values = [*outer.values(), *(constant for code in codes for constant in code.co_consts)]
    values += [item for value in values if type(value) is tuple for item in value[:4]]
    integers = tuple(value for value in values if type(value) is int and 0 < value < 10**9)
    data = [name for name, value in outer.items() if _is_data(value)]
    if not data:  # disassembly is slow, so it waits for a sign of global data
        return Inspection(integers=integers)
    globals_read, locals_read = _names_read(codes)
    parameters = codes[0].co_varnames[: codes[0].co_argcount]
    return Inspection(
        unused=tuple(index for index, name in enumerate(parameters) if name not in locals_read),
        global_data=tuple(name for name in data if name in globals_read),
        integers=integers,
    )


def _names_read(codes: list[CodeType]) -> tuple[set[str], set[str]]:
    globals_read: set[str] = set()
    locals_read: set[str] = set()
    for code in codes:
        for instruction in dis.get_instructions(code):
            names = instruction.argval if isinstance(instruction.argval, tuple) else (instruction.argval,)
            if instruction.opname == "LOAD_GLOBAL":
                globals_read.update(names)
            elif "LOAD_FAST" in instruction.opname or instruction.opname == "LOAD_DEREF":
                locals_read.update(names)
    return globals_read, locals_read


def _is_data(value: Any) -> bool:
    return not callable(value) and (isinstance(value, list | int | float) or hasattr(type(value), "__array__"))


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)
