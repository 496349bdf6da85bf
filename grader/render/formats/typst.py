"""Blocks as Typst markup, and Typst into PDF or PNG. Users' text is only ever a string literal there."""

import functools
import re
from typing import Any

import typst

from grader.errors import InputError
from grader.render.formats.figures import svg
from grader.render.formats.templates import render
from grader.render.prose import maths
from grader.render.prose.blocks import NUMBER, Block, BlockKind, Span, SpanKind, decimal_layout, word_groups
from grader.render.prose.maths import typst_string
from grader.resources import TEMPLATES

_LONG_FORMULA = 45


def words(text: str) -> str:
    """Plain text as markup."""
    return _line([Span(SpanKind.TEXT, text)])


def _span(span: Span) -> str:
    if span.kind is SpanKind.MATH:
        markup = f"${maths.to_typst(span.text)}$"
    elif span.kind is SpanKind.CODE:
        markup = f"#raw({typst_string(span.text)})"
    else:
        markup = f"#({typst_string(span.text)})"
    return f"#strong[{markup}]" if span.strong else markup


def _line(spans: list[Span]) -> str:
    return " ".join(map(_word, word_groups(spans)))


def _word(spans: list[Span]) -> str:
    """Typst would split a Korean word at any syllable, so each word goes in a box, unless it must be able to break."""
    if any(len(span.text) > _LONG_FORMULA for span in spans):
        return "#sym.wj;".join(map(_span, spans))
    return f"#box[{''.join(map(_span, spans))}]"


def to_typst(blocks: list[Block]) -> str:
    pieces = []
    for kind, content in blocks:
        if kind is BlockKind.PARAGRAPH:
            is_heading = all(span.strong for span in content)
            pieces.append(f"#subheading[{_line(content)}]" if is_heading else _line(content))
        elif kind is BlockKind.MATH:
            pieces.append(f"$ {maths.to_typst(content)} $")
        elif kind is BlockKind.CODE:
            pieces.append(f"#code({typst_string(content)})")
        elif kind is BlockKind.TABLE:
            pieces.append(_table(content))
        elif kind is BlockKind.FIGURES:
            pieces.append(f"#figures({', '.join(image(*svg(figure, len(content))) for figure in content)})")
        else:
            pieces.append(
                f"#{'enum' if kind is BlockKind.NUMBERS else 'list'}"
                + "".join(f"[{to_typst(item)}]" for item in content)
            )
    return "\n\n".join(pieces)


def image(drawing: str, width: int) -> str:
    return f'image(bytes({typst_string(drawing)}), format: "svg", width: {width}pt)'


def _table(rows: list[list[list[Span]]]) -> str:
    layout = decimal_layout(rows)

    def cell(spans: list[Span], widths: tuple[int, int] | None) -> str:
        if widths and len(spans) == 1 and NUMBER.fullmatch(spans[0].text):
            whole, point, fraction = spans[0].text.partition(".")
            return f'decimal-cell("{whole}", "{point}{fraction}", {widths[0]}, {widths[1]})'
        return f"[{_line(spans)}]"

    cells = [
        cell(spans, widths if number else None) for number, row in enumerate(rows) for spans, widths in zip(row, layout)
    ]
    return f"#data-table({len(rows[0])}, {', '.join(cells)})"


def fill(template: str, **values: Any) -> str:
    return render(template, prose=to_typst, words=words, string=typst_string, **values)


@functools.cache
def _compiler() -> typst.Compiler:
    fonts = typst.Fonts(include_system_fonts=False, font_paths=[TEMPLATES / "fonts"])
    return typst.Compiler(root=TEMPLATES / "worksheet", font_paths=fonts)


def to_pdf(source: str, what: str, needs_every_glyph: bool = True) -> bytes:
    """`what` names the document in an error."""
    try:
        # Only PDF/A refuses a character that no font has; plain PDF would leave a blank.
        standards: Any = "a-2b" if needs_every_glyph else []
        pdf = _compiler().compile(source.encode(), format="pdf", pdf_standards=standards, pdf_tags=False)
    except typst.TypstError as error:
        if missing := re.search(r'text [`"]+(.+?)[`"]+ could not be displayed', error.message):
            codes = " ".join(f"U+{ord(letter):04X}" for letter in missing[1])
            raise InputError(
                f"{what}: no font has '{missing[1]}' ({codes}). Write it another way, or use HTML."
            ) from None
        raise InputError(f"{what}: cannot be typeset ({error.message}).") from None
    assert isinstance(pdf, bytes)
    return pdf


def to_png(drawing: str, width: int) -> bytes:
    source = f"#set page(width: auto, height: auto, margin: 4pt)\n#{image(drawing, width)}"
    png = _compiler().compile(source.encode(), format="png", ppi=170)
    assert isinstance(png, bytes)
    return png
