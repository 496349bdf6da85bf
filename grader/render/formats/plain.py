"""Blocks as text for a terminal or a comment, and as Markdown for a notebook."""

import functools
import re
import textwrap
import unicodedata
from collections.abc import Callable

from grader.bank.figures import Figure
from grader.render.messages.questions import in_place_of
from grader.render.prose import maths
from grader.render.prose.blocks import Block, BlockKind, Span, SpanKind


@functools.lru_cache(maxsize=8192)
def width(text: str) -> int:
    """In a terminal's columns."""
    spacing = (letter for letter in text if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in spacing)


def wrap(text: str, columns: int) -> str:
    """Break at spaces only, counting Hangul as two columns."""
    lines = [""]
    for word in text.split(" "):
        if not lines[-1]:
            lines[-1] = word
        elif width(lines[-1]) + 1 + width(word) > columns:
            lines.append(word)
        else:
            lines[-1] += " " + word
    return "\n".join(lines)


def aligned(rows: list[list[str]], right: bool = False) -> str:
    """Rows in columns; with `right`, all but the first are set to the right."""
    widths = [max(map(width, column)) for column in zip(*rows)]

    def padded(cell: str, index: int) -> str:
        space = " " * (widths[index] - width(cell))
        return space + cell if right and index else cell + space

    return "\n".join("  ".join(padded(cell, index) for index, cell in enumerate(row)).rstrip() for row in rows)


def _line(spans: list[Span]) -> str:
    return "".join(maths.to_text(text) if kind is SpanKind.MATH else text for kind, text, _ in spans)


def to_text(blocks: list[Block], columns: int = 10**6) -> str:
    pieces = []
    for kind, content in blocks:
        if kind is BlockKind.PARAGRAPH:
            pieces.append(wrap(_line(content), columns))
        elif kind is BlockKind.MATH:
            pieces.append(textwrap.indent(maths.to_text(content), "    "))
        elif kind is BlockKind.CODE:
            pieces.append(textwrap.indent(content, "    "))
        elif kind is BlockKind.TABLE:
            pieces.append(textwrap.indent(aligned([[*map(_line, row)] for row in content], right=True), "    "))
        else:
            pieces.append(_list_or_figures(kind, content, lambda item: to_text(item, columns - 3)))
    return "\n\n".join(pieces).replace("−", "-")


def _markdown_line(spans: list[Span]) -> str:
    return "".join(f"**{_markdown_span(span)}**" if span.strong else _markdown_span(span) for span in spans)


def _markdown_span(span: Span) -> str:
    if span.kind is SpanKind.MATH:
        return f"${span.text}$"
    if span.kind is SpanKind.CODE:
        return f"`{span.text}`"
    return re.sub(r"([\\*_`$<\[|~#])", r"\\\1", span.text)


def to_markdown(blocks: list[Block]) -> str:
    pieces = []
    for kind, content in blocks:
        if kind is BlockKind.PARAGRAPH:
            pieces.append(_markdown_line(content))
        elif kind is BlockKind.MATH:
            pieces.append(f"$${content}$$")
        elif kind is BlockKind.CODE:
            pieces.append(f"```\n{content}\n```")
        elif kind is BlockKind.TABLE:
            rows = ["| " + " | ".join(map(_markdown_line, row)) + " |" for row in content]
            pieces.append("\n".join([rows[0], "|---" * len(content[0]) + "|", *rows[1:]]))
        else:
            pieces.append(_list_or_figures(kind, content, to_markdown))
    return "\n\n".join(pieces)


def _list_or_figures(
    kind: BlockKind, content: list[Figure] | list[list[Block]], render: Callable[[list[Block]], str]
) -> str:
    lines = []
    for number, item in enumerate(content, 1):
        if isinstance(item, Figure):
            lines.append(in_place_of(item))
        else:
            lines.append((f"{number}. " if kind is BlockKind.NUMBERS else "-  ") + render(item).replace("\n", "\n   "))
    return "\n".join(lines)
