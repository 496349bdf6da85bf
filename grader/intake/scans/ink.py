"""What a student has added to a flat page: inside each field's frame, and anywhere else."""

from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from grader.intake.scans.layout import Box, Field, Layout
from grader.intake.scans.locating import SCALE
from grader.intake.scans.rasters import Grey

# Lengths are in points.
INK = 50  # of 255. Light pencil is darker than this; print that shows through from the back is not.
_SEARCH = 6  # around where an edge of a frame was printed
_EDGE = 2.2  # on either side of an edge, where ink cannot be told from it
_MIN_STROKE = 3.5  # anything shorter is dust


class Rect(NamedTuple):
    """In pixels."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def of(cls, box: Box) -> "Rect":
        return cls(*(round(side * SCALE) for side in box))

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def area(self) -> tuple[slice, slice]:
        """As an index into a picture."""
        return slice(max(self.top, 0), self.bottom), slice(max(self.left, 0), self.right)

    def grown(self, points: float) -> "Rect":
        by = round(points * SCALE)
        return Rect(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def moved(self, right: int, down: int) -> "Rect":
        return Rect(self.left + right, self.top + down, self.right + right, self.bottom + down)

    def joined(self, other: "Rect") -> "Rect":
        return Rect(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def distance(self, other: "Rect") -> float:
        across = max(self.left - other.right, other.left - self.right, 0)
        return float(np.hypot(across, max(self.top - other.bottom, other.top - self.bottom, 0)))


def blots(darkness: NDArray[Any], threshold: float = INK) -> list[Rect]:
    """The bounds of each connected piece of ink."""
    outlines = cv2.findContours((darkness > threshold).view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    return [Rect(x, y, x + width, y + height) for x, y, width, height in map(cv2.boundingRect, outlines)]


def strokes(darkness: NDArray[Any]) -> list[Rect]:
    """Blots that are no dust. A light stroke that the scanner has broken into dots is one."""
    joined = cv2.morphologyEx(darkness, cv2.MORPH_CLOSE, np.ones((4, 4), np.uint8))
    return [blot for blot in blots(joined) if max(blot.width, blot.height) >= _MIN_STROKE * SCALE]


class FieldInk(NamedTuple):
    field: Field
    frame: Rect
    has_frame: bool  # otherwise `frame` is only where it should have been
    inside: Grey  # its darkness
    outside: list[Rect]

    def within(self, box: Box) -> Rect:
        """Where something that is printed in the frame lies in `inside`."""
        printed, rect, inner = Rect.of(self.field.box), Rect.of(box), self.frame.grown(-_EDGE)
        stretch = round((self.frame.width - printed.width) * (rect.left - printed.left) / printed.width)
        down = (self.frame.top + self.frame.bottom - printed.top - printed.bottom) // 2
        return rect.moved(self.frame.left - printed.left + stretch - inner.left, down - inner.top)

    @property
    def shown(self) -> Rect:
        """All that a person must see of it."""
        shown = self.frame
        for stroke in self.outside:
            shown = shown.joined(stroke)
        return shown.grown(5)


def fields_of(flat: Grey, layout: Layout, page: int) -> list[FieldInk]:
    darkness = np.asarray(cv2.blur(255 - flat, (2, 2)))
    elsewhere, body = np.zeros_like(darkness), Rect.of(layout.body)
    elsewhere[body.area] = darkness[body.area]
    found = []
    for field in layout.on_page(page):
        printed = Rect.of(field.box)
        frame = _frame(darkness, printed)
        inside = _without_frame(darkness[(frame or printed).grown(-_EDGE).area])
        found.append(FieldInk(field, frame or printed, frame is not None, inside, []))
        elsewhere[(frame.grown(_EDGE + 0.6) if frame else printed.grown(_SEARCH)).area] = 0
        elsewhere[Rect.of(field.label_box).moved(*np.subtract(found[-1].frame, printed)[:2]).grown(2).area] = 0
    for stroke in strokes(elsewhere):
        # Between two fields, it may be meant for either.
        nearest = min(one.frame.distance(stroke) for one in found)
        for one in found:
            if one.frame.distance(stroke) <= 1.5 * nearest + SCALE:
                one.outside.append(stroke)
    return found


def _frame(darkness: Grey, printed: Rect) -> Rect | None:
    around = printed.grown(_SEARCH)
    reach, area = 2 * round(_SEARCH * SCALE), darkness[around.area]
    edges = []
    for strip in (area[:, :reach].T, area[:reach], area[:, -reach:].T, area[-reach:]):
        # A line that slants a little is still dark all along within three rows.
        along = (cv2.dilate(np.ascontiguousarray(strip), np.ones((3, 1), np.uint8)) > INK).mean(axis=1)
        if along.max() < 0.55:
            return None
        edges.append(int(np.argmax(np.convolve(strip.mean(axis=1) * (along >= 0.5), np.ones(3), "same"))))
    left, top, right, bottom = edges
    frame = Rect(around.left + left, around.top + top, around.right - reach + right, around.bottom - reach + bottom)
    is_its_size = abs(frame.height - printed.height) <= 2 * SCALE + 0.03 * printed.height
    return frame if is_its_size else None


def _without_frame(inside: Grey) -> Grey:
    """A frame that bends may leave a sliver along an edge."""
    inside, (height, width) = inside.copy(), inside.shape
    for blot in blots(inside):
        is_along_the_top = blot.bottom <= SCALE or blot.top >= height - SCALE
        if is_along_the_top or blot.right <= SCALE or blot.left >= width - SCALE:
            inside[blot.area] = 0
    return inside
