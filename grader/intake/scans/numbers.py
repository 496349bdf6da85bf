"""A handwritten number. The recogniser names its digits, and the shapes of the strokes must bear it out."""

import functools
import re

import cv2
import numpy as np

from grader.intake.scans.ink import INK, Rect, blots, strokes
from grader.intake.scans.locating import SCALE
from grader.intake.scans.pages import Unsure
from grader.intake.scans.rasters import Grey
from grader.intake.scans.recogniser import recognise

_NUMBER = re.compile(r"-?(\d+(\.\d+)?|\.\d+)")
_CERTAIN = 0.6
_MARGIN = 0.12  # of the height of the line, around it
_SHORTEST_BAR = 0.18  # of the digit's height
_DIGIT = "d"


def read_number(inside: Grey) -> tuple[str, Unsure | None]:
    if not (long_enough := strokes(inside)):
        return "", None
    glyphs = _glyphs(inside, long_enough)
    line = functools.reduce(Rect.joined, glyphs)
    dots = sorted((one for one in glyphs if _shape(one, line) == "."), key=lambda dot: dot.width * dot.height)
    glyphs = [one for one in glyphs if one not in dots or 2 * one.width * one.height > dots[-1].width * dots[-1].height]
    if _is_altered(inside, glyphs, line):
        return "", Unsure.ALTERED
    characters = recognise(np.pad(inside[line.area], max(2, round(line.height * _MARGIN))))
    text, digits = "".join(one.text for one in characters), [one for one in characters if one.text.isdigit()]
    shapes = "".join(_shape(glyph, line) for glyph in glyphs)
    if text.startswith("-") and not shapes.startswith("-"):  # the sign touches the first digit
        shapes, glyphs = "-" + shapes, [glyphs[0], *glyphs]
    if shapes.count(_DIGIT) == len(digits):  # a point or a sign is easier seen than recognised
        tall = [glyph for glyph, shape in zip(glyphs, shapes) if shape == _DIGIT]
        if any(digit.text == "1" and _has_a_bar(inside[glyph.area]) for digit, glyph in zip(digits, tall)):
            return text, Unsure.UNCLEAR
        named = iter(digits)
        text = "".join(next(named).text if shape == _DIGIT else shape for shape in shapes)
    elif not _are_touching(text, shapes, glyphs):
        return text, Unsure.UNCLEAR
    is_sure = _NUMBER.fullmatch(text) and all(digit.certainty >= _CERTAIN for digit in digits)
    return text.replace("?", ""), None if is_sure else Unsure.UNCLEAR


def _glyphs(inside: Grey, long_enough: list[Rect]) -> list[Rect]:
    """From the left. Pieces that stand over one another are one, and so are a 5 and its loose top."""
    height, line = max(one.height for one in long_enough), functools.reduce(Rect.joined, long_enough)
    threshold = max(INK, 0.3 * float(inside.max()))  # up a stroke's blurred edge, which keeps neighbours apart
    glyphs: list[Rect] = []
    for piece in sorted(blots(inside, threshold)):
        is_high = piece.bottom < line.top + 0.55 * line.height
        is_beside = not line.left - height <= piece.left <= line.right
        if max(piece.width, piece.height) < 0.2 * height and (
            is_high or is_beside or piece.width * piece.height < SCALE**2
        ):
            continue  # dust
        overlap = glyphs[-1].right - piece.left if glyphs else -height
        is_a_loose_top = is_high and piece.width > piece.height and overlap > -0.2 * height
        if glyphs and (is_a_loose_top or overlap >= 0.5 * min(piece.width, glyphs[-1].width)):
            glyphs[-1] = glyphs[-1].joined(piece)
        else:
            glyphs.append(piece)
    return glyphs or long_enough


def _shape(glyph: Rect, line: Rect) -> str:
    """A digit, a point, a minus sign, or `?`."""
    height, middle = glyph.height / line.height, ((glyph.top + glyph.bottom) / 2 - line.top) / line.height
    if height > 0.45:
        return _DIGIT
    if glyph.width < 0.35 * line.height and middle > 0.6 and glyph.height < 1.8 * glyph.width:  # a comma is longer
        return "."
    return "-" if glyph.width > 1.3 * glyph.height and 0.2 < middle < 0.8 else "?"


def _is_altered(inside: Grey, glyphs: list[Rect], line: Rect) -> bool:
    """A line through digits joins them, a scribble is solid, and a second number stands apart."""
    gaps = [after.left - before.right for before, after in zip(glyphs, glyphs[1:])]
    if max(gaps, default=0) > 1.5 * line.height or max(glyph.width for glyph in glyphs) > 2.2 * line.height:
        return True
    thick = np.ones((max(round(0.55 * line.height), round(4 * SCALE)),) * 2, np.uint8)
    return bool(cv2.erode(np.pad(inside[line.area], 1), thick).max() > 2 * INK)


def _has_a_bar(darkness: Grey) -> bool:
    """At the top left of its stem, at any slant. That tells a 7 from a 1, the two digits most often confused."""
    rows, columns = np.nonzero(darkness > 0.5 * darkness.max())
    depth = (rows - rows.min()) / np.ptp(rows)
    stem, top = depth > 0.45, depth < 0.35
    to_the_left = np.polyval(np.polyfit(rows[stem], columns[stem], 1), rows) - columns
    return bool(to_the_left[top].max() - np.quantile(to_the_left[stem], 0.98) > _SHORTEST_BAR * np.ptp(rows))


def _are_touching(text: str, shapes: str, glyphs: list[Rect]) -> bool:
    """Whether two digits that touch are all that keeps the strokes from fitting the text."""
    wanted = re.sub(r"\d", _DIGIT, text)
    return (
        len(glyphs) > 1
        and any(  # two digits alone may have been joined by a line through them
            shape == _DIGIT and glyph.width > glyph.height and wanted == shapes[:at] + _DIGIT + shapes[at:]
            for at, (shape, glyph) in enumerate(zip(shapes, glyphs))
        )
    )
