"""Filling an exercise's values into its prose."""

import functools
import re
import traceback
from typing import Any

import jinja2

from grader.bank.figures import Figure
from grader.bank.slots import Scope, line_of
from grader.bank.source import AuthoringError
from grader.bank.toolkit import Rounded
from grader.errors import InputError
from grader.late_imports import np
from grader.render.messages.questions import TINY_P_VALUE, UNROUNDED
from grader.text import did_you_mean

# A figure leaves its number in the text, between two private-use characters.
FIGURE = re.compile("\ue000(\\d+)\ue001")


def fixed(value: Any, decimals: int = 4) -> str:
    return f"{round(float(value), decimals) + 0.0:.{decimals}f}".replace("-", "−")


def printed(value: Any) -> str:
    """Four decimals, unless the number has fewer of its own or was rounded for printing."""
    if isinstance(value, Rounded):
        return fixed(value, value.decimals)
    if isinstance(value, float | np.floating):
        short = abs(float(value) - round(float(value), 2)) < 1e-12
        return fixed(value, 2).rstrip("0").rstrip(".") if short else fixed(value)
    if isinstance(value, int | np.integer):
        return str(value).replace("-", "−")
    return ", ".join(map(printed, value)) if isinstance(value, list | tuple | np.ndarray) else str(value)


def _signed(value: Any) -> str:
    text = printed(value)
    return f"− {text[1:]}" if text.startswith("−") else f"+ {text}"


@jinja2.pass_context
def _finalize(context: jinja2.runtime.Context, value: Any) -> str:
    if isinstance(value, Figure):
        figures = context["__figures__"]
        figures.append(value)
        return f"\ue000{len(figures) - 1}\ue001"
    return printed(value)


# LaTeX is full of `{#`-like pairs, so comments get delimiters that nobody types.
_JINJA = jinja2.Environment(undefined=jinja2.StrictUndefined, finalize=_finalize, comment_start_string="\ue002")
_JINJA.filters |= {
    "fixed": fixed,
    "exactly": lambda worked, exact: "" if fixed(worked) == fixed(exact) else UNROUNDED.format(value=fixed(exact)),
    "signed": _signed,
    "paren": lambda value: f"({printed(value)})" if value < 0 else printed(value),
    "p_value": lambda value: TINY_P_VALUE if value < 0.0001 else fixed(value),
}
_template = functools.cache(_JINJA.from_string)


def is_constant(text: str) -> bool:
    return "{{" not in text and "{%" not in text


def filled(text: str, scope: Scope, figures: list[Figure]) -> str:
    """`text` with its values in place. Its figures are appended to `figures`."""
    try:
        template = _template(text)
    except jinja2.TemplateSyntaxError as error:
        fix = "Beside a LaTeX brace, leave a space: { {{ value }} }."
        raise AuthoringError(line_of(text, error.lineno), f"{error.message}. {fix}") from None
    scope["__figures__"], scope["range"] = figures, range
    render = template.root_render_func
    try:
        return "".join(render(template.new_context(scope, shared=True)))
    except InputError:
        raise
    except Exception as error:
        missing = re.search(r"'(\w+)' is undefined", str(error))
        fix = did_you_mean(missing[1], [*scope, *scope.lazy]) if missing else ""
        lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code is render.__code__]
        line = template.get_corresponding_lineno(lines[0]) if lines else 1
        raise AuthoringError(line_of(text, line), f"{error}.{fix}") from None
