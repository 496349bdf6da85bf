"""IPython's syntax. Shell commands and help requests are dropped, never run; code that is only timed still counts."""

import ast
import re
from typing import NamedTuple

# Names that hold output: a cell's, and, as we write it, a shell command's.
OUTPUT_NAME = re.compile(r"_\d*|Out|shell_output__")
WRITTEN_FILE_NAME = "__file"  # is bound by the statement that stands for %%writefile

_WRAPPERS = ("time", "timeit", "capture", "prun")
_CELL_MAGIC = re.compile(r"\A((?:[ \t]*(?:#.*)?\n)*+)[ \t]*%%(\w+)(.*)")
_TIMED_LINE = re.compile(r"(\s*(?:[\w, ]+=\s*)?)%time\s+(\S.*)")
_PYLAB_LINE = re.compile(r"(\s*)%pylab\b.*")
_PYLAB = (
    "import numpy, numpy as np; from numpy import *; "
    "import matplotlib, matplotlib.pyplot as plt; from matplotlib import pylab, pyplot; from pylab import *"
)
_RUN_LINE = re.compile(r"""(\s*)%run\s+(?:-\w\s+)*["']?(?:\S*/)?(\w+)(?:\.py)?["']?\s*""")
_CAPTURING_LINE = re.compile(r"(\s*[\w, ]+=\s*)[%!].*")
_NOT_PYTHON = re.compile(
    r"""(\s*)(?: [%!?].*
        | [\w.]+\?\??\s*
        | (?:pip3?|conda|apt-get|python3?\ -m\ pip)\ +[a-z-].*
        | (?:cd|ls|cat|mkdir)\ +[^=(\s].* )""",
    re.VERBOSE,
)
_FIRST_PROMPT = re.compile(r"^[ \t]*(?:>>>|In \[\d*\]:)(?: |$)", re.MULTILINE)
_ANY_PROMPT = re.compile(r"^(?:[ \t]*(?:>>>|In \[\d*\]:|\.\.\.:)|\.\.\.)(?: |$)", re.MULTILINE)


class WrittenFile(NamedTuple):
    """What a `%%writefile` cell writes."""

    name: str
    text: str
    appends: bool

    def statement(self) -> ast.stmt:
        return ast.parse(
            f"with open({self.name!r}, {'a' if self.appends else 'w'!r}, encoding='utf-8') as {WRITTEN_FILE_NAME}: "
            f"{WRITTEN_FILE_NAME}.write({self.text!r}); __import__('importlib').invalidate_caches()"
        ).body[0]


def written_file(source: str) -> WrittenFile | None:
    magic = _CELL_MAGIC.match(source)
    if magic is None or magic[2] not in ("writefile", "file") or not (words := magic[3].split()):
        return None
    name = words[-1].strip("'\"").replace("\\", "/")
    if name.endswith(".py"):  # wherever the student kept it, it must be importable here
        name = name.rpartition("/")[2]
    return WrittenFile(name, source[magic.end() + 1 :] + "\n", "-a" in words or "--append" in words)


def without_cell_magic(source: str) -> str:
    """The cell's Python, on its own line numbers."""
    magic = _CELL_MAGIC.match(source)
    if magic is None:
        return source
    is_python = magic[2] in _WRAPPERS or (magic[2] == "writefile" and magic[0].rstrip().endswith(".py"))
    return magic[1] + source[magic.end() :] if is_python else ""


def without_prompts(source: str) -> str:
    """Code that was pasted from a console, as IPython takes it."""
    return _ANY_PROMPT.sub("", source) if _FIRST_PROMPT.search(source) else source


def python_for(line: str) -> str | None:
    """What stands in for a line that Python refused; None if the line is not IPython's either."""
    if timed := _TIMED_LINE.fullmatch(line):
        return timed[1] + timed[2]
    if pylab := _PYLAB_LINE.fullmatch(line):
        return pylab[1] + _PYLAB
    if run := _RUN_LINE.fullmatch(line):
        return f"{run[1]}from {run[2]} import *"
    if capturing := _CAPTURING_LINE.fullmatch(line):
        return capturing[1] + "shell_output__"
    if other := _NOT_PYTHON.fullmatch(line):
        return other[1] + "pass"
    return None


def exported_magic(node: ast.stmt) -> str | None:
    """The magic that a `get_ipython().…(…)` line of an exported notebook stands for; None for other statements."""
    match node:
        case ast.Expr(ast.Call(func=ast.Attribute(value=ast.Call(func=ast.Name("get_ipython"))), args=arguments)):
            match [str(argument.value) for argument in arguments if isinstance(argument, ast.Constant)]:
                case [name, *_, code] if name in _WRAPPERS:
                    return code
                case ["writefile", line, text]:
                    return f"%%writefile {line}\n{text}"
                case ["pylab" | "run" as name, line]:
                    return f"%{name} {line}"
            return ""
    return None
