"""Blocks as HTML."""

import base64
import functools
from collections.abc import Callable
from typing import Any

from markupsafe import Markup, escape

from grader.render import maths
from grader.render.figures import svg
from grader.render.prose import NUMBER, Block, Span, decimal_layout, word_groups
from grader.resources import TEMPLATES

# At text sizes Chromium draws the macron so thin that x̄ reads as x.
_BAR = '<mo stretchy="false">¯</mo>', '<mspace width=".5em" height=".1em" style="border-top:1px solid"></mspace>'


def _mathml(latex: str, display: bool) -> str:
    markup = maths.mathml(latex, display).replace(*_BAR)
    return f'<div class="wide">{markup}</div>' if display else markup


def _inline_svg(figure: Any, beside: int) -> str:
    drawing, width = svg(figure, beside)
    return f'<span style="width:{width * 1.5:.0f}px">{drawing}</span>'


class Html:
    """MathML and inline SVG by default; an LMS needs mathematics and figures in its own forms."""

    def __init__(
        self, math: Callable[[str, bool], str] = _mathml, figure: Callable[[Any, int], str] = _inline_svg
    ) -> None:
        self._math, self._figure = math, figure

    def _span(self, span: Span) -> str:
        text = self._math(span.text, False) if span.kind == "math" else str(escape(span.text))
        text = f"<code>{text}</code>" if span.kind == "code" else text
        return f"<strong>{text}</strong>" if span.strong else text

    def line(self, spans: list[Span]) -> str:
        words = [
            ("".join(map(self._span, group)), any(s.kind != "text" for s in group)) for group in word_groups(spans)
        ]
        return " ".join(f'<span class="formula">{word}</span>' if whole else word for word, whole in words)

    def inline(self, blocks: list[Block]) -> Markup:
        """One paragraph without its own element, for a choice or a label."""
        return Markup(self.line(blocks[0].content)) if [b.kind for b in blocks] == ["paragraph"] else self(blocks)

    def __call__(self, blocks: list[Block]) -> Markup:
        pieces = []
        for kind, content in blocks:
            if kind == "paragraph":
                pieces.append(f"<p>{self.line(content)}</p>")
            elif kind == "math":
                pieces.append(self._math(content, True))
            elif kind == "code":
                pieces.append(f"<pre>{escape(content)}</pre>")
            elif kind == "table":
                pieces.append(self._table(content))
            elif kind == "figures":
                pieces.append(
                    f'<div class="figures">{"".join(self._figure(item, len(content)) for item in content)}</div>'
                )
            else:
                tag = "ol" if kind == "numbers" else "ul"
                pieces.append(f"<{tag}>{''.join(f'<li>{self.inline(item)}</li>' for item in content)}</{tag}>")
        return Markup("\n".join(pieces))

    def _table(self, rows: list[list[list[Span]]]) -> str:
        def cell(spans: list[Span], widths: tuple[int, int] | None) -> str:
            if not (widths and len(spans) == 1 and NUMBER.fullmatch(spans[0].text)):
                return self.line(spans)
            whole, point, fraction = spans[0].text.partition(".")
            # Figure spaces are as wide as digits, so the points line up in any style sheet.
            before, after = widths[0] - len(whole), widths[1] - len(point + fraction)
            return (
                "\u2007" * before
                + spans[0].text
                + ("\u2008" + "\u2007" * (after - 1) if after and not point else "\u2007" * after)
            )

        layout, style = decimal_layout(rows), 'style="padding:.25em .7em;text-align:center"'
        head = "".join(f"<th {style}>{self.line(spans)}</th>" for spans in rows[0])
        body = ["".join(f"<td {style}>{cell(*pair)}</td>" for pair in zip(row, layout)) for row in rows[1:]]
        return f'<div class="wide"><table class="data"><tr>{head}</tr><tr>{"</tr><tr>".join(body)}</tr></table></div>'


@functools.cache
def math_font() -> Markup:
    """Phones have no font for mathematics, so each page carries one."""
    data = base64.b64encode((TEMPLATES / "fonts" / "SheetMath.woff2").read_bytes()).decode()
    return Markup(f'@font-face{{font-family:"Sheet Math";src:url(data:font/woff2;base64,{data})}}')
