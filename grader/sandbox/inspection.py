"""Facts about a function from which marking can name a hard-coded size or an ignored argument."""

import dis
from collections.abc import Iterator
from types import CodeType, FunctionType
from typing import Any


def inspect_function(function: Any) -> dict[str, list[Any]]:
    if not isinstance(function, FunctionType):
        return {}
    codes, names = list(_nested(function.__code__)), function.__globals__
    outer = {name: names[name] for code in codes for name in code.co_names if name in names}
    values = [*outer.values(), *(constant for code in codes for constant in code.co_consts)]
    values += [item for value in values if type(value) is tuple for item in value[:4]]
    facts: dict[str, list[Any]] = {"integers": [value for value in values if type(value) is int and 0 < value < 10**9]}
    # Disassembly is slow, so it waits for a sign of global data.
    if data := [name for name, value in outer.items() if _is_data(value)]:
        read: set[tuple[bool, str]] = set()
        for step in (step for code in codes for step in dis.get_instructions(code)):
            if step.opname == "LOAD_GLOBAL" or "LOAD_FAST" in step.opname or step.opname == "LOAD_DEREF":
                loaded = step.argval if isinstance(step.argval, tuple) else (step.argval,)
                read.update((step.opname == "LOAD_GLOBAL", name) for name in loaded)
        parameters = codes[0].co_varnames[: codes[0].co_argcount]
        facts["global_data"] = [name for name in data if (True, name) in read]
        facts["unused"] = [index for index, name in enumerate(parameters) if (False, name) not in read]
    return facts


def _is_data(value: Any) -> bool:
    return not callable(value) and (isinstance(value, list | int | float) or hasattr(type(value), "__array__"))


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)
