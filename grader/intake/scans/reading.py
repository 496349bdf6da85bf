"""One page, from its file to its readings and pictures."""

from collections.abc import Mapping
from pathlib import Path

import cv2
import msgspec

from grader.files import digest
from grader.intake.scans.bubbles import read_bubbles
from grader.intake.scans.ink import FieldInk, fields_of, strokes
from grader.intake.scans.layout import Exam
from grader.intake.scans.locating import find_codes, flattened, whitened
from grader.intake.scans.numbers import read_number
from grader.intake.scans.pages import HANDWRITING, WHOLE_PAGE, ReadPage, Scan, Unsure
from grader.intake.scans.rasters import Grey, raster
from grader.submission.problems import FileProblem, UnreadableFileError

_PAGE_PICTURE_SIDE = 1400
_MAX_SMUDGES = 3  # on a page that is blank: a staple, or holes


def read_page(exams: Mapping[str, Exam], place: tuple[Path, int]) -> ReadPage | None:
    """None for a blank page."""
    cv2.setNumThreads(1)  # each core has a worker of its own
    try:
        grey = raster(*place)
    except UnreadableFileError as error:
        return ReadPage(problem=error.problem)
    if _is_blank(grey):
        return None
    codes = find_codes(grey)
    if len({code[:3] for code in codes}) != 1:  # there may be two sheets in one photo
        return _unread(grey, FileProblem.NO_SHEET_CODE)
    code = next(iter(codes))
    exam = exams.get(code.exam)
    if exam is None or code.token not in exam.students or not exam.layout.on_page(code.page):
        return _unread(grey, FileProblem.OTHER_EXAM)
    scan = Scan(
        "", code.exam, exam.students[code.token], code.page, {one.item: one.label for one in exam.layout.fields}
    )
    flat = flattened(grey, codes, exam.layout)
    fields = [] if flat is None else fields_of(flat, exam.layout, code.page)
    if flat is None or 2 * sum(one.has_frame for one in fields) < len(fields):
        return msgspec.structs.replace(_unread(grey, FileProblem.SHEET_NOT_FOUND), scan=scan)
    page, unsure = ReadPage({WHOLE_PAGE: _page_picture(flat)}), {}
    for ink in fields:
        item, (text, doubt) = ink.field.item, _read_field(ink)
        page.cells[item] = ""
        if text or doubt:
            page.pictures[item] = _jpeg(flat[ink.shown.area])
            page.cells[item] = text.removeprefix(HANDWRITING) or HANDWRITING + digest(page.pictures[item])[:8]
        if doubt:
            unsure[item] = doubt
    return msgspec.structs.replace(page, scan=msgspec.structs.replace(scan, unsure=unsure))


def _read_field(ink: FieldInk) -> tuple[str, Unsure | None]:
    kind = ink.field.kind
    if kind == "number":
        text, doubt = read_number(ink.inside)
    elif ink.field.bubbles:
        text, doubt = read_bubbles(ink)
    elif not (strokes(ink.inside) or ink.outside or not ink.has_frame):
        return "", None
    else:
        return HANDWRITING, Unsure.TO_TYPE if kind == "formula" else None
    if not ink.has_frame:
        return "", Unsure.NO_FRAME
    return text, Unsure.OUTSIDE if ink.outside and doubt is not Unsure.ALTERED else doubt


def _is_blank(grey: Grey) -> bool:
    """Its rim is left out: a copier leaves shadows there."""
    down, across = grey.shape[0] // 16, grey.shape[1] // 12
    middle = grey[down : grey.shape[0] - down, across : grey.shape[1] - across]
    small = cv2.resize(middle, (max(1, middle.shape[1] // 2), max(1, middle.shape[0] // 2)))
    is_paper = small.mean() > 100  # a photo that is all dark may be of anything
    smudges = strokes(cv2.blur(255 - whitened(small), (2, 2)))
    # A large one may be the edge of a photographed sheet, with all else inside it.
    are_small = all(max(smudge.width, smudge.height) < min(small.shape) / 20 for smudge in smudges)
    return bool(is_paper) and len(smudges) <= _MAX_SMUDGES and are_small


def _unread(grey: Grey, problem: FileProblem) -> ReadPage:
    return ReadPage({WHOLE_PAGE: _page_picture(grey)}, problem)


def _page_picture(grey: Grey) -> bytes:
    size = [max(1, side * _PAGE_PICTURE_SIDE // max(grey.shape)) for side in grey.shape[::-1]]
    return _jpeg(cv2.resize(grey, size))


def _jpeg(grey: cv2.typing.MatLike) -> bytes:
    return cv2.imencode(".jpg", grey, [cv2.IMWRITE_JPEG_QUALITY, 60])[1].tobytes()
