"""Blocks as text for a terminal or a comment, and as Markdown for a notebook."""

import functools
import re
import textwrap
import unicodedata
from collections.abc import Callable

from grader.bank.figures import Diagram, Plot
from grader.render import maths
from grader.render.prose import Block, Span


@functools.lru_cache(maxsize=8192)
def width(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


def wrap(text: str, columns: int) -> str:
    """Break at spaces only, counting Hangul as two columns."""
    lines = [""]
    for word in text.split(" "):
        if lines[-1] and width(lines[-1]) + 1 + width(word) > columns:
            lines.append(word)
        else:
            lines[-1] += " " * bool(lines[-1]) + word
    return "\n".join(lines)


def aligned(rows: list[list[str]], right: bool = False) -> str:
    widths = [max(map(width, column)) for column in zip(*rows)]

    def padded(cell: str, index: int) -> str:
        space = " " * (widths[index] - width(cell))
        return space + cell if right and index else cell + space

    return "\n".join("  ".join(padded(cell, index) for index, cell in enumerate(row)).rstrip() for row in rows)


def describe(figure: Plot | Diagram) -> str:
    if isinstance(figure, Diagram):
        return "인과 그림: " + ", ".join(f"{start} → {end}" for start, end in figure.edges)
    names = figure.caption or " 대 ".join(filter(None, [figure.y_label, figure.x_label]))
    return f"그림: {names}"


def _line(spans: list[Span]) -> str:
    return "".join(maths.to_text(text) if kind == "math" else text for kind, text, _ in spans)


def to_text(blocks: list[Block], columns: int = 10**6) -> str:
    pieces = []
    for kind, content in blocks:
        if kind == "paragraph":
            pieces.append(wrap(_line(content), columns))
        elif kind in ("math", "code"):
            pieces.append(textwrap.indent(maths.to_text(content) if kind == "math" else content, "    "))
        elif kind == "table":
            pieces.append(textwrap.indent(aligned([[*map(_line, row)] for row in content], right=True), "    "))
        else:
            pieces.append(_list_or_figures(kind, content, lambda item: to_text(item, columns - 3)))
    return "\n\n".join(pieces).replace("−", "-")


def _markdown_line(spans: list[Span]) -> str:
    def marked(kind: str, text: str) -> str:
        return {"math": f"${text}$", "code": f"`{text}`"}.get(kind) or re.sub(r"([\\*_`$<\[|~#])", r"\\\1", text)

    return "".join(f"**{marked(kind, text)}**" if strong else marked(kind, text) for kind, text, strong in spans)


def to_markdown(blocks: list[Block]) -> str:
    pieces = []
    for kind, content in blocks:
        if kind == "paragraph":
            pieces.append(_markdown_line(content))
        elif kind in ("math", "code"):
            pieces.append(f"$${content}$$" if kind == "math" else f"```\n{content}\n```")
        elif kind == "table":
            rows = ["| " + " | ".join(map(_markdown_line, row)) + " |" for row in content]
            pieces.append("\n".join([rows[0], "|---" * len(content[0]) + "|", *rows[1:]]))
        else:
            pieces.append(_list_or_figures(kind, content, to_markdown))
    return "\n\n".join(pieces)


def _list_or_figures(
    kind: str, content: list[Plot | Diagram] | list[list[Block]], render: Callable[[list[Block]], str]
) -> str:
    lines = []
    for number, item in enumerate(content, 1):
        if isinstance(item, Plot | Diagram):
            lines.append(f"({describe(item)}" + (")" if isinstance(item, Diagram) else ". 문제지를 보세요.)"))
        else:
            lines.append((f"{number}. " if kind == "numbers" else "-  ") + render(item).replace("\n", "\n   "))
    return "\n".join(lines)
