"""Finds the sheet in a picture, by its codes and corner marks, and lays it flat."""

import itertools
from collections.abc import Iterator
from typing import Any

import cv2
import numpy as np
import zxingcpp
from numpy.typing import NDArray

from grader.intake.scans.layout import Box, Code, Layout
from grader.intake.scans.rasters import Grey

Points = NDArray[Any]  # one (x, y) in each row

SCALE = 2.5  # pixels to a point, on a flat page
_MAX_MISFIT = 6  # points. Paper that curls in a photo is off by a few.
_CANDIDATES = 2  # for each corner mark


def find_codes(grey: Grey) -> dict[Code, Points]:
    """With their corners, clockwise from the code's own top left."""
    for version in _versions(grey):
        found = {}
        for barcode in zxingcpp.read_barcodes(version, zxingcpp.BarcodeFormat.QRCode, False, False, False):
            if code := Code.of_text(barcode.text):
                at = barcode.position
                corners = [(one.x, one.y) for one in (at.top_left, at.top_right, at.bottom_right, at.bottom_left)]
                found[code] = np.array(corners) * grey.shape[1] / version.shape[1]
        if found:
            return found
    return {}


def _versions(grey: Grey) -> Iterator[Any]:
    yield grey
    yield cv2.medianBlur(grey, 3)  # for speckle
    yield cv2.resize(whitened(grey), None, fx=1.5, fy=1.5, interpolation=cv2.INTER_CUBIC)  # for a far or dim photo


def whitened(grey: Grey) -> Grey:
    """With the paper white everywhere, whatever the light was."""
    small = cv2.resize(grey, (max(1, grey.shape[1] // 8), max(1, grey.shape[0] // 8)), interpolation=cv2.INTER_LINEAR)
    paper = cv2.morphologyEx(cv2.blur(small, (3, 3)), cv2.MORPH_CLOSE, np.ones((25, 25), np.uint8))
    return np.asarray(cv2.divide(grey, cv2.resize(paper, grey.shape[::-1]), scale=255))


def flattened(grey: Grey, codes: dict[Code, Points], layout: Layout) -> Grey | None:
    """The page at `SCALE`, as it was printed; None if too few of its marks can be found."""
    seen = np.concatenate(list(codes.values()))
    printed = np.concatenate([_corners(layout.codes[code.position]) for code in codes])
    rough = np.linalg.lstsq(np.c_[printed, np.ones(len(printed))], seen, rcond=None)[0]
    centres = np.array([_corners(mark).mean(axis=0) for mark in layout.marks])
    area = abs(np.linalg.det(rough[:2])) * (layout.marks[0][2] - layout.marks[0][0]) ** 2
    squares = _solid_squares(grey, area)
    options = [
        [*sorted(squares, key=lambda square: float(np.hypot(*(square - expected))))[:_CANDIDATES], None]
        for expected in np.c_[centres, np.ones(len(centres))] @ rough
    ]
    for marks in sorted(itertools.product(*options), key=lambda marks: sum(mark is None for mark in marks)):
        found = {index: mark for index, mark in enumerate(marks) if mark is not None}
        if len(found) + len(codes) < len(centres):  # a code can stand in for a mark that is torn off
            break
        view = _fit(np.concatenate([seen, list(found.values())]), np.concatenate([printed, centres[list(found)]]))
        if view is not None:
            size = round(layout.size[0] * SCALE), round(layout.size[1] * SCALE)
            flat = cv2.warpPerspective(grey, np.diag([SCALE, SCALE, 1]) @ view, size, borderValue=(255,))
            return whitened(np.asarray(flat))
    return None


def _fit(seen: Points, printed: Points) -> NDArray[Any] | None:
    view = cv2.findHomography(seen, printed)[0]
    if view is None:
        return None
    misfit = np.hypot(*(cv2.perspectiveTransform(seen[None], view)[0] - printed).T)
    return view if misfit.max() <= _MAX_MISFIT else None


def _corners(box: Box) -> Points:
    left, top, right, bottom = box
    return np.array([(left, top), (right, top), (right, bottom), (left, bottom)], float)


def _solid_squares(grey: Grey, area: float) -> list[Points]:
    """The centres of those that have about this area."""
    half = whitened(np.asarray(cv2.resize(grey, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)))
    thin = np.ones((max(2, round(area**0.5 / 8)),) * 2, np.uint8)
    solid = cv2.dilate(cv2.erode(cv2.compare(half, np.array(150.0), cv2.CMP_LT), thin), thin, anchor=_mirrored(thin))
    centres = []
    for outline in cv2.findContours(solid, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        if 0.35 < (inside := cv2.contourArea(outline)) * 4 / area < 2.5:
            centre, sides, _ = cv2.minAreaRect(outline)
            if inside > 0.82 * sides[0] * sides[1] and max(sides) < 1.6 * min(sides):
                centres.append(2 * np.array(centre) + 0.5)
    return centres


def _mirrored(kernel: Grey) -> tuple[int, int]:
    """The anchor that undoes the shift of eroding by a kernel of even size."""
    return ((len(kernel) - 1) // 2,) * 2
