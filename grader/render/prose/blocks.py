"""An exercise's prose on one variant, read from Markdown into blocks that any format can lay out."""

import functools
import re
from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.dollarmath import dollarmath_plugin

from grader.bank.figures import Figure
from grader.bank.pictures import load_picture
from grader.bank.slots import Scope, line_of
from grader.bank.source import AuthoringError
from grader.render.prose import maths
from grader.render.prose.particles import fit_particles
from grader.render.prose.values import FIGURE, filled, is_constant

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("lheading")
_MARKDOWN.use(dollarmath_plugin, double_inline=True, allow_labels=False)
NUMBER = re.compile(r"[−+-]?[\d,]+(\.\d+)?")


class SpanKind(StrEnum):
    TEXT = "text"
    MATH = "math"
    CODE = "code"


class BlockKind(StrEnum):
    """Each is noted with its block's content."""

    PARAGRAPH = "paragraph"  # spans
    MATH = "math"  # LaTeX
    CODE = "code"  # text
    TABLE = "table"  # rows of cells of spans, the header first
    BULLETS = "bullets"  # the blocks of each item
    NUMBERS = "numbers"  # the same
    FIGURES = "figures"  # plots, diagrams and pictures, side by side


class Span(NamedTuple):
    kind: SpanKind
    text: str
    strong: bool = False


class Block(NamedTuple):
    kind: BlockKind
    content: Any


_SPAN_KINDS = {"math_inline": SpanKind.MATH, "math_inline_double": SpanKind.MATH, "code_inline": SpanKind.CODE}


def paragraph(text: str) -> list[Block]:
    return [Block(BlockKind.PARAGRAPH, [Span(SpanKind.TEXT, text)])]


def led_by(lead: str, prose: list[Block]) -> list[Block]:
    """With these words in bold before it."""
    first, bold = prose[0], Span(SpanKind.TEXT, f"{lead} ", strong=True)
    if first.kind is BlockKind.PARAGRAPH:
        return [Block(first.kind, [bold, *first.content]), *prose[1:]]
    return [Block(BlockKind.PARAGRAPH, [bold]), *prose]


def blocks(text: str, scope: Scope) -> list[Block]:
    figures: list[Figure] = []
    markdown = text if is_constant(text) else filled(text, scope, figures)
    try:
        parsed = _parse(str(markdown))
    except maths.MathError as error:
        start = str(error)[1:12]
        raise AuthoringError(line_of(text, text[: max(text.find(start), 0)].count("\n") + 1), str(error)) from None
    return _with_figures(parsed, figures, text) if figures or "![" in markdown else parsed


def _with_figures(parsed: list[Block], figures: list[Figure], text: str) -> list[Block]:
    """As it was parsed, a figure is its index in `figures`, or an image's address and caption."""
    found = []
    for kind, content in parsed:
        if kind is BlockKind.FIGURES:
            content = [figures[one] if isinstance(one, int) else load_picture(one[0], one[1], text) for one in content]
        elif kind in (BlockKind.BULLETS, BlockKind.NUMBERS):
            content = [_with_figures(item, figures, text) for item in content]
        found.append(Block(kind, content))
    return found


def overfull_rows(text: str, scope: Scope) -> Iterator[str]:
    """The rows of tables that have more cells than their header. Markdown drops the rest."""
    if "|" in text:
        markdown = str(text if is_constant(text) else filled(text, scope, []))
        for table in (token.map for token in _MARKDOWN.parse(markdown) if token.type == "table_open" and token.map):
            rows = markdown.split("\n")[slice(*table)]
            counts = [len(re.split(r"(?<!\\)\|", row.strip().strip("|"))) for row in rows]
            yield from (row.strip() for row, count in zip(rows, counts) if count > counts[0])


@functools.lru_cache(maxsize=2048)
def _parse(markdown: str) -> list[Block]:
    return list(_blocks(SyntaxTreeNode(_MARKDOWN.parse(markdown)).children))


def _blocks(nodes: Sequence[SyntaxTreeNode]) -> Iterator[Block]:
    for node in nodes:
        if node.type in ("paragraph", "heading"):
            spans = _spans(node, strong=node.type == "heading")
            if any(span.text.strip() for span in spans):
                yield Block(BlockKind.PARAGRAPH, spans)
            yield from _figures_in(node)
        elif node.type == "hr":
            yield from paragraph("* * *")
        elif node.type == "math_block":
            maths.mathml(node.content)
            yield Block(BlockKind.MATH, node.content.strip())
        elif node.type in ("fence", "code_block"):
            yield Block(BlockKind.CODE, node.content.rstrip())
        elif node.type == "table":
            yield Block(
                BlockKind.TABLE,
                [[_spans(cell) for cell in row.children] for part in node.children for row in part.children],
            )
            yield from _figures_in(node)
        elif node.type == "ordered_list" and "start" in node.attrs:  # one that goes on after a figure or a table
            for number, item in enumerate(node.children, int(node.attrs["start"])):
                yield from led_by(f"{number}.", list(_blocks(item.children)) or paragraph(""))
        elif node.type in ("bullet_list", "ordered_list"):
            items = [list(_blocks(item.children)) for item in node.children]
            yield Block(BlockKind.BULLETS if node.type == "bullet_list" else BlockKind.NUMBERS, items)
        else:
            yield from _blocks(node.children)


def _figures_in(node: SyntaxTreeNode) -> Iterator[Block]:
    found: list[int | tuple[str, str]] = []
    for inner in node.walk():
        if inner.type == "image":
            found.append((str(inner.attrs["src"]), inner.content))
        elif inner.type == "text":
            found += map(int, FIGURE.findall(inner.content))
    if found:
        yield Block(BlockKind.FIGURES, found)
    if captions := [one[1] for one in found if isinstance(one, tuple) and one[1]]:
        yield from paragraph(" / ".join(captions))


def _spans(node: SyntaxTreeNode, strong: bool = False) -> list[Span]:
    spans: list[Span] = []
    for kind, text, bold in _raw_spans(node, strong):
        if kind is SpanKind.MATH:
            maths.mathml(text)
        elif kind is SpanKind.TEXT:
            if spans and spans[-1].kind is SpanKind.TEXT and spans[-1].strong == bold:
                text = spans.pop().text + text
            before = maths.last_spoken(spans[-1].text) if spans and spans[-1].kind is SpanKind.MATH else ""
            text = fit_particles(FIGURE.sub("", text), before)
        spans.append(Span(kind, text, bold))
    return spans


def _raw_spans(node: SyntaxTreeNode, strong: bool) -> Iterator[Span]:
    for child in node.children:
        if child.type == "image":
            continue
        if child.children or child.type == "link":
            yield from _raw_spans(child, strong or child.type in ("strong", "em"))
            if child.type == "link" and child.markup != "autolink":  # paper cannot be clicked
                yield Span(SpanKind.TEXT, f" ({_MARKDOWN.normalizeLinkText(str(child.attrs['href']))})", strong)
        elif child.type.endswith("break"):
            yield Span(SpanKind.TEXT, " ", strong)
        elif child.content:
            yield Span(_SPAN_KINDS.get(child.type, SpanKind.TEXT), child.content, strong)


def word_groups(spans: list[Span]) -> list[list[Span]]:
    """The pieces between spaces. Each group, such as a formula with its particle, stays on one line."""
    groups: list[list[Span]] = [[]]
    for span in spans:
        for index, piece in enumerate(span.text.split(" ") if span.kind is SpanKind.TEXT else [span.text]):
            if index:
                groups.append([])
            if piece:
                groups[-1].append(span._replace(text=piece))
    return [group for group in groups if group]


def decimal_layout(rows: list[list[list[Span]]]) -> list[tuple[int, int] | None]:
    """For each column of numbers, the most characters before the decimal point and from it on; None for others."""
    layout: list[tuple[int, int] | None] = []
    for column in zip(*rows[1:]):
        texts = [cell[0].text for cell in column if len(cell) == 1 and cell[0].kind is SpanKind.TEXT]
        numbers = [text.partition(".") for text in texts if NUMBER.fullmatch(text)]
        if 2 * len(numbers) >= len(column):
            before = max(len(whole) for whole, _, _ in numbers)
            layout.append((before, max(len(point + fraction) for _, point, fraction in numbers)))
        else:
            layout.append(None)
    return layout or [None] * len(rows[0])
