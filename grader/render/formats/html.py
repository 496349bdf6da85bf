"""Blocks as HTML."""

import base64
import functools
from collections.abc import Callable
from typing import Any

from markupsafe import Markup, escape

from grader.render.formats.figures import svg
from grader.render.prose import maths
from grader.render.prose.blocks import NUMBER, Block, BlockKind, Span, SpanKind, decimal_layout, word_groups
from grader.resources import TEMPLATES

# At text sizes Chromium draws the macron so thin that x̄ reads as x.
_BAR = '<mo stretchy="false">¯</mo>', '<mspace width=".5em" height=".1em" style="border-top:1px solid"></mspace>'
_LONG_FORMULA = 28  # characters; it may not fit a phone's line
_FIGURE_SPACE, _POINT_SPACE = "\u2007", "\u2008"


def _mathml(latex: str, display: bool) -> str:
    is_long = display or len(latex) > _LONG_FORMULA
    markup = ("".join(maths.in_pieces(latex, display)) if is_long else maths.mathml(latex)).replace(*_BAR)
    return f'<div class="wide display">{markup}</div>' if display else markup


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
        text = self._math(span.text, False) if span.kind is SpanKind.MATH else str(escape(span.text))
        text = f"<code>{text}</code>" if span.kind is SpanKind.CODE else text
        return f"<strong>{text}</strong>" if span.strong else text

    def line(self, spans: list[Span]) -> str:
        return " ".join(map(self._word, word_groups(spans)))

    def _word(self, spans: list[Span]) -> str:
        word = "".join(map(self._span, spans))
        # A formula or code stays on one line with its particle.
        if all(span.kind is SpanKind.TEXT for span in spans):
            return word
        is_long = any(len(span.text) > _LONG_FORMULA for span in spans)
        return f'<span class="formula{" long" if is_long else ""}">{word}</span>'

    def inline(self, blocks: list[Block]) -> Markup:
        """One paragraph without its own element, for a choice or a label."""
        if len(blocks) == 1 and blocks[0].kind is BlockKind.PARAGRAPH:
            return Markup(self.line(blocks[0].content))
        return self(blocks)

    def __call__(self, blocks: list[Block]) -> Markup:
        pieces = []
        for kind, content in blocks:
            if kind is BlockKind.PARAGRAPH:
                pieces.append(f"<p>{self.line(content)}</p>")
            elif kind is BlockKind.MATH:
                pieces.append(self._math(content, True))
            elif kind is BlockKind.CODE:
                pieces.append(f"<pre>{escape(content)}</pre>")
            elif kind is BlockKind.TABLE:
                pieces.append(self._table(content))
            elif kind is BlockKind.FIGURES:
                pieces.append(
                    f'<div class="figures">{"".join(self._figure(item, len(content)) for item in content)}</div>'
                )
            else:
                tag = "ol" if kind is BlockKind.NUMBERS else "ul"
                pieces.append(f"<{tag}>{''.join(f'<li>{self.inline(item)}</li>' for item in content)}</{tag}>")
        return Markup("\n".join(pieces))

    def _table(self, rows: list[list[list[Span]]]) -> str:
        def cell(spans: list[Span], widths: tuple[int, int] | None) -> str:
            if not (widths and len(spans) == 1 and NUMBER.fullmatch(spans[0].text)):
                return self.line(spans)
            whole, point, fraction = spans[0].text.partition(".")
            # Figure spaces are as wide as digits, so the points line up in any style sheet.
            before, after = widths[0] - len(whole), widths[1] - len(point + fraction)
            padding = _FIGURE_SPACE * after
            if after and not point:
                padding = _POINT_SPACE + padding[1:]
            return _FIGURE_SPACE * before + spans[0].text + padding

        layout, style = decimal_layout(rows), 'style="padding:.25em .7em;text-align:center"'
        head = "".join(f"<th {style}>{self.line(spans)}</th>" for spans in rows[0])
        body = ["".join(f"<td {style}>{cell(*pair)}</td>" for pair in zip(row, layout)) for row in rows[1:]]
        return f'<div class="wide"><table class="data"><tr>{head}</tr><tr>{"</tr><tr>".join(body)}</tr></table></div>'


@functools.cache
def math_font() -> Markup:
    """Phones have no font for mathematics, so each page carries one."""
    data = base64.b64encode((TEMPLATES / "fonts" / "SheetMath.woff2").read_bytes()).decode()
    return Markup(f'@font-face{{font-family:"Sheet Math";src:url(data:font/woff2;base64,{data})}}')
