"""Which of a field's bubbles are filled."""

import cv2
import numpy as np

from grader.intake.scans.ink import INK, FieldInk, strokes
from grader.intake.scans.locating import SCALE
from grader.intake.scans.pages import Unsure

_FILLED, _EMPTY = 0.8, 0.06  # the share of a bubble's middle that has ink
_DARK = 100  # of 255. What has been rubbed out is lighter.
_OVERFILL = 2.6  # points


def read_bubbles(ink: FieldInk) -> tuple[str, Unsure | None]:
    rest = ink.inside.copy()
    filled, touched = [], []
    for number, (bubble, label) in enumerate(zip(ink.field.bubbles, ink.field.bubble_labels), 1):
        rect = ink.within(bubble)
        centre, radius = (rect.left + rect.width // 2, rect.top + rect.height // 2), rect.width / 2
        middle = ink.inside[cv2.circle(np.zeros_like(rest), centre, round(0.6 * radius), (1,), cv2.FILLED) > 0]
        share = (middle > INK).mean()
        if share >= _FILLED and middle.mean() >= _DARK:
            filled.append(str(number))
        elif share > _EMPTY:
            touched.append(str(number))
        cv2.circle(rest, centre, round(radius + _OVERFILL * SCALE), (0,), cv2.FILLED)
        rest[ink.within(label).grown(1).area] = 0
    marked, has_other_ink = sorted(filled + touched, key=int), bool(strokes(rest))
    # Of two marks one is withdrawn, and only a person can tell which. So nothing is offered to confirm.
    if (len(marked) > 1 and not ink.field.several) or (filled and has_other_ink):
        return "", Unsure.ALTERED
    return ", ".join(marked), Unsure.UNCLEAR if touched or has_other_ink else None
