"""IPython's syntax. Shell commands and help requests are dropped, never run; code that is only timed still counts."""

import ast
import re

_WRAPPERS = ("time", "timeit", "capture", "prun")
_CELL_MAGIC = re.compile(r"\A((?:[ \t]*(?:#.*)?\n)*+)[ \t]*%%(\w+).*")
_TIMED_LINE = re.compile(r"(\s*(?:[\w, ]+=\s*)?)%time\s+(\S.*)")
_NOT_PYTHON = re.compile(
    r"""(\s*)(?: [%!?].*
        | [\w.]+\?\??\s*
        | [\w,\ ]+=\s*[%!].*
        | (?:pip3?|conda|apt-get|python3?\ -m\ pip)\ +[a-z-].*
        | (?:cd|ls|cat|mkdir)\ +[^=(\s].* )""",
    re.VERBOSE,
)


def without_cell_magic(source: str) -> str:
    """The cell's Python, on its own line numbers."""
    magic = _CELL_MAGIC.match(source)
    if magic is None:
        return source
    is_python = magic[2] in _WRAPPERS or (magic[2] == "writefile" and magic[0].rstrip().endswith(".py"))
    return magic[1] + source[magic.end() :] if is_python else ""


def python_for(line: str) -> str | None:
    """What stands in for a line that Python refused; None if the line is not IPython's either."""
    if timed := _TIMED_LINE.fullmatch(line):
        return timed[1] + timed[2]
    if other := _NOT_PYTHON.fullmatch(line):
        return other[1] + "pass"
    return None


def exported_magic(node: ast.stmt) -> str | None:
    """The code inside a `get_ipython().…(…)` line of an exported notebook, if any; None for other statements."""
    match node:
        case ast.Expr(ast.Call(func=ast.Attribute(value=ast.Call(func=ast.Name("get_ipython"))), args=arguments)):
            texts = [str(argument.value) for argument in arguments if isinstance(argument, ast.Constant)]
            return texts[-1] if len(texts) > 1 and texts[0] in _WRAPPERS else ""
    return None
