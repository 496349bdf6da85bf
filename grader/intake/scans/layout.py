"""Where everything stands on an answer sheet, in points from the page's top left, and what its codes say."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec

Box = tuple[float, float, float, float]  # left, top, right, bottom

_WIDTH, _HEIGHT = 595.28, 841.89  # A4
_MARK, _MARK_CENTRE = 16, 36
_BODY: Box = (36, 128, _WIDTH - 36, 744)
_CODES: list[Box] = [(478, 52, 536, 110), (60, 756, 118, 814)]
_LABEL_WIDTH, _LABEL_GAP = 38, 10  # the gap keeps a minus sign before the box from being taken for the label
_GAP = 14
_SHORT_HEIGHT, _FORMULA_HEIGHT, _LINE_HEIGHT = 32, 44, 21
_BUBBLE, _BUBBLE_PITCH, _BUBBLES_IN_A_COLUMN = 13, 39, 5
_CODE = re.compile(r"OLS:([0-9A-F]{8}):([0-9A-F]{8}):(\d{1,3}):([01])")


class Asked(NamedTuple):
    """What a field is for."""

    item: str
    kind: str
    label: str
    choices: int = 0
    several: bool = False
    lines: int = 0  # of an essay, or of code


class Field(msgspec.Struct, frozen=True):
    item: str
    kind: str
    label: str
    page: int  # from 1
    box: Box
    label_box: Box
    bubbles: list[Box] = []
    bubble_labels: list[Box] = []
    several: bool = False


class Layout(msgspec.Struct, frozen=True):
    """It is stored whole, so that paper stays readable whatever a later release prints."""

    size: tuple[float, float]
    marks: list[Box]
    codes: list[Box]
    body: Box  # in which nothing is printed but the fields
    fields: list[Field]

    @property
    def pages(self) -> int:
        return self.fields[-1].page

    def on_page(self, page: int) -> list[Field]:
        return [field for field in self.fields if field.page == page]


class Exam(msgspec.Struct):
    layout: Layout
    students: dict[str, str] = {}  # the number, or the name of a spare sheet, by the token in its code


class Code(NamedTuple):
    exam: str
    token: str
    page: int
    position: int  # which of the page's codes it is

    @property
    def text(self) -> str:
        return f"OLS:{self.exam}:{self.token}:{self.page}:{self.position}"

    @classmethod
    def of_text(cls, text: str) -> "Code | None":
        found = _CODE.fullmatch(text)
        return found and cls(found[1], found[2], int(found[3]), int(found[4]))


def lay_out(asked: Sequence[Asked]) -> Layout:
    xs, ys = (_MARK_CENTRE, _WIDTH - _MARK_CENTRE), (_MARK_CENTRE, _HEIGHT - _MARK_CENTRE)
    marks = [_square(x, y, _MARK) for y in ys for x in xs]
    return Layout((_WIDTH, _HEIGHT), marks, _CODES, _BODY, list(_fields(asked)))


def _fields(asked: Sequence[Asked]) -> Iterator[Field]:
    """In reading order: two short fields to a row, and a long one across it."""
    left, first_top, right, bottom = _BODY[0] + 4, _BODY[1] + _GAP / 2, _BODY[2] - 14, _BODY[3] - _GAP / 2
    middle = (left + right + _GAP) / 2
    page, top, next_top, has_room_beside = 1, first_top, first_top, False
    for one in asked:
        is_short = one.kind == "number" or 0 < one.choices <= _BUBBLES_IN_A_COLUMN
        if is_short and has_room_beside:
            yield _field(one, page, (middle, top, right, top + _SHORT_HEIGHT))
            has_room_beside = False
            continue
        height = _SHORT_HEIGHT if is_short or one.choices else max(_FORMULA_HEIGHT, one.lines * _LINE_HEIGHT)
        height = min(height, int(bottom - first_top))
        page, top = (page + 1, first_top) if next_top + height > bottom else (page, next_top)
        yield _field(one, page, (left, top, middle - _GAP if is_short else right, top + height))
        next_top, has_room_beside = top + height + _GAP, is_short


def _field(asked: Asked, page: int, room: Box) -> Field:
    left, top, right, bottom = (round(side, 1) for side in room)
    box = (left + _LABEL_WIDTH + _LABEL_GAP, top, right, bottom)
    centres = [(box[0] + 26 + index * _BUBBLE_PITCH, top + _SHORT_HEIGHT / 2) for index in range(asked.choices)]
    return Field(
        asked.item,
        asked.kind,
        asked.label,
        page,
        box,
        (left, top + 8, left + _LABEL_WIDTH, top + 24),
        [_square(x, y, _BUBBLE) for x, y in centres],
        [(x - 19, y - 4, x - 10, y + 4) for x, y in centres],
        asked.several,
    )


def _square(x: float, y: float, side: float) -> Box:
    return round(x - side / 2, 2), round(y - side / 2, 2), round(x + side / 2, 2), round(y + side / 2, 2)
