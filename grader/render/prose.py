"""An exercise's prose on one variant: its values filled in, then its Markdown read into blocks for any format."""

import functools
import re
import traceback
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import jinja2
import numpy as np
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.dollarmath import dollarmath_plugin

from grader.bank.figures import Diagram, Plot
from grader.bank.slots import Scope, line_of
from grader.bank.source import AuthoringError
from grader.bank.toolkit import Rounded
from grader.errors import InputError
from grader.render import maths
from grader.render.particles import fit_particles
from grader.text import did_you_mean

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["image", "lheading"])
_MARKDOWN.use(dollarmath_plugin, double_inline=True, allow_labels=False)
_FIGURE = re.compile("\ue000(\\d+)\ue001")
NUMBER = re.compile(r"[−+-]?[\d,]+(\.\d+)?")


class Span(NamedTuple):
    kind: str  # text, math or code
    text: str
    strong: bool = False


class Block(NamedTuple):
    # paragraph: spans; math, code: text; table: rows of cells of spans, header first;
    # bullets, numbers: the blocks of each item; figures: plots and diagrams, side by side
    kind: str
    content: Any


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
    if isinstance(value, Plot | Diagram):
        figures = context["__figures__"]
        figures.append(value)
        return f"\ue000{len(figures) - 1}\ue001"
    return printed(value)


# LaTeX is full of `{#`-like pairs, so comments get delimiters that nobody types.
_JINJA = jinja2.Environment(undefined=jinja2.StrictUndefined, finalize=_finalize, comment_start_string="\ue002")
_JINJA.filters |= {
    "fixed": fixed,
    "signed": _signed,
    "paren": lambda value: f"({printed(value)})" if value < 0 else printed(value),
    "p_value": lambda value: "0.0001 미만" if value < 0.0001 else fixed(value),
}
_template = functools.cache(_JINJA.from_string)


def is_constant(text: str) -> bool:
    return "{{" not in text and "{%" not in text


def blocks(text: str, scope: Scope) -> list[Block]:
    figures: list[Plot | Diagram] = []
    markdown = text if is_constant(text) else _filled(text, scope, figures)
    try:
        parsed = _parse(str(markdown))
    except maths.MathError as error:
        start = str(error)[1:12]
        raise AuthoringError(line_of(text, text[: max(text.find(start), 0)].count("\n") + 1), str(error)) from None
    return _with_figures(parsed, figures) if figures else parsed


def _with_figures(parsed: list[Block], figures: list[Plot | Diagram]) -> list[Block]:
    return [
        Block(kind, [figures[index] for index in content] if kind == "figures" else content) for kind, content in parsed
    ]


def _filled(text: str, scope: Scope, figures: list[Plot | Diagram]) -> str:
    try:
        template = _template(text)
    except jinja2.TemplateSyntaxError as error:
        fix = "Beside a LaTeX brace, leave a space: { {{ value }} }."
        raise AuthoringError(line_of(text, error.lineno), f"{error.message}. {fix}") from None
    scope["__figures__"], scope["range"], render = figures, range, template.root_render_func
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


@functools.lru_cache(maxsize=2048)
def _parse(markdown: str) -> list[Block]:
    return list(_blocks(SyntaxTreeNode(_MARKDOWN.parse(markdown)).children))


def _blocks(nodes: Sequence[SyntaxTreeNode]) -> Iterator[Block]:
    for node in nodes:
        if node.type in ("paragraph", "heading"):
            source, spans = node.children[0].content, _spans(node, strong=node.type == "heading")
            if spans := [span for span in spans if span.text.strip()] and spans:
                yield Block("paragraph", spans)
            if found := _FIGURE.findall(source):
                yield Block("figures", [*map(int, found)])
        elif node.type == "math_block":
            maths.mathml(node.content)
            yield Block("math", node.content.strip())
        elif node.type in ("fence", "code_block"):
            yield Block("code", node.content.rstrip())
        elif node.type == "table":
            yield Block(
                "table", [[_spans(cell) for cell in row.children] for part in node.children for row in part.children]
            )
        elif node.type in ("bullet_list", "ordered_list"):
            items = [[block for block in _blocks(item.children) if block.kind != "figures"] for item in node.children]
            yield Block("bullets" if node.type == "bullet_list" else "numbers", items)
        else:
            yield from _blocks(node.children)


def _spans(node: SyntaxTreeNode, strong: bool = False) -> list[Span]:
    spans: list[Span] = []
    for kind, text, bold in _raw_spans(node, strong):
        if kind == "math":
            maths.mathml(text)
        elif kind == "text":
            if spans and spans[-1].kind == "text" and spans[-1].strong == bold:
                text = spans.pop().text + text
            before = maths.last_spoken(spans[-1].text) if spans and spans[-1].kind == "math" else ""
            text = fit_particles(_FIGURE.sub("", text), before)
        spans.append(Span(kind, text, bold))
    return spans


def _raw_spans(node: SyntaxTreeNode, strong: bool) -> Iterator[Span]:
    for child in node.children:
        if child.children:
            yield from _raw_spans(child, strong or child.type in ("strong", "em"))
        elif child.type.endswith("break"):
            yield Span("text", " ", strong)
        elif child.content:
            kind = "math" if child.type.startswith("math") else "code" if child.type == "code_inline" else "text"
            yield Span(kind, child.content, strong)


def word_groups(spans: list[Span]) -> list[list[Span]]:
    """The pieces between spaces. Each group, such as a formula with its particle, stays on one line."""
    groups: list[list[Span]] = [[]]
    for span in spans:
        for index, piece in enumerate(span.text.split(" ") if span.kind == "text" else [span.text]):
            if index:
                groups.append([])
            if piece:
                groups[-1].append(span._replace(text=piece))
    return [group for group in groups if group]


def decimal_layout(rows: list[list[list[Span]]]) -> list[tuple[int, int] | None]:
    """For each column of numbers, the most characters before the decimal point and from it on."""
    layout = []
    for column in zip(*rows[1:]):
        texts = [cell[0].text for cell in column if len(cell) == 1 and cell[0].kind == "text"]
        numbers = [text.partition(".") for text in texts if NUMBER.fullmatch(text)]
        widths = [(len(whole), len(point + fraction)) for whole, point, fraction in numbers]
        layout.append(
            (max(w for w, _ in widths), max(w for _, w in widths))
            if 2 * len(numbers) >= len(column) and numbers
            else None
        )
    return layout or [None] * len(rows[0])
