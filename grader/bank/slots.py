"""The short pieces of Python in an exercise, and the names that they see."""

import ast
import contextlib
import functools
import re
import textwrap
import traceback
from collections.abc import Callable, Mapping
from types import CodeType, FunctionType
from typing import Any

from grader.bank.source import AuthoringError, Text, located
from grader.errors import InputError
from grader.ols import Fit, SingularDesignError
from grader.text import did_you_mean

_UNSEEDED = re.compile(r"\b(?:np|numpy)\.random\b|\b(?:import|from) random\b|\bfrom numpy import .*\brandom\b")


class Scope(dict[str, Any]):
    """Names that are worked out when first used, so that one answer never pays for another's simulation."""

    def __init__(self, known: Mapping[str, Any], lazy: Mapping[str, str | Callable[[], Any]]) -> None:
        super().__init__({name: value for name, value in known.items() if name not in lazy})
        self.lazy = lazy
        self._working: set[str] = set()

    def __contains__(self, name: object) -> bool:
        return name in self.lazy or super().__contains__(name)

    def __missing__(self, name: str) -> Any:
        source = self.lazy[name]
        if name in self._working:
            raise AuthoringError(source, f"'{name}' is defined in terms of itself. Rename one of the two.")
        self._working.add(name)
        try:
            self[name] = value = evaluate(source, self) if isinstance(source, str) else source()
        finally:
            self._working.discard(name)
        return value


def evaluate(code: str, names: dict[str, Any]) -> Any:
    """The value of an expression, or of statements that `return` one."""
    try:
        body = compiled(code)
        return FunctionType(body, names)() if body.co_name == "slot" else eval(body, names)
    except InputError:
        raise
    except Exception as error:
        fix = _likely_fix(error, names)
        frames = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code is compiled(code)]
        raise AuthoringError(
            line_of(code, frames[0] if frames else 1), f"{type(error).__name__}: {error}.{fix}"
        ) from None


def _likely_fix(error: Exception, names: dict[str, Any]) -> str:
    if isinstance(error, NameError):
        own = [name for name in (*names, *getattr(names, "lazy", ())) if not callable(dict.get(names, name))]
        known = ", ".join(name for name in dict.fromkeys(own) if name[0] != "_" and name not in ("np", "pd"))
        return did_you_mean(str(error.name), [*names, *own]) or f" The names here are: {known or 'none'}."
    if isinstance(error, AttributeError) and isinstance(error.obj, Fit):
        return f" A fit has: {', '.join(name for name in dir(error.obj) if name[0] != '_')}."
    if isinstance(error, SingularDesignError):
        return " If only some draws are so, add is_full_rank(...), or any condition on that fit, to 'require'."
    return ""


@functools.cache
def _compile(code: str) -> CodeType:
    if unseeded := _UNSEEDED.search(code):
        fix = "Draw with normal, uniform, integers, bernoulli, between, pick or shuffled."
        place = line_of(code, code[: unseeded.start()].count("\n") + 1)
        raise AuthoringError(place, f"np.random and random would give other data at grading than on the sheet. {fix}")
    with contextlib.suppress(SyntaxError):
        return compile(code, "<exercise>", "eval")
    body = ast.parse(textwrap.dedent(code)).body
    if body and isinstance(body[-1], ast.Expr):
        body[-1] = ast.copy_location(ast.Return(body[-1].value), body[-1])
    module = ast.parse("def slot(): pass")
    assert isinstance(module.body[0], ast.FunctionDef)
    module.body[0].body = body or module.body[0].body
    return next(item for item in compile(module, "<exercise>", "exec").co_consts if isinstance(item, CodeType))


def compiled(code: str) -> CodeType:
    try:
        return _compile(code)
    except SyntaxError as error:
        raise AuthoringError(line_of(code, error.lineno or 1), f"is not valid Python: {error.msg}.") from None


def names_in(code: str) -> set[str]:
    compiled(code)  # for its error message
    return {node.id for node in ast.walk(ast.parse(textwrap.dedent(code))) if isinstance(node, ast.Name)}


def line_of(text: str, line: int) -> object:
    """The place of a line within a block of text."""
    return located("", text.file, text.line + line - 1, text.key) if isinstance(text, Text) else text
