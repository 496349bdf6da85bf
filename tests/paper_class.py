"""A class that sits a simulated exam: what each student means to answer, and their scanned pages."""

from typing import NamedTuple

import numpy as np
from paper import WAYS, Pen, places, printed_page, spoiled

from grader.assignment.assignment import Assignment


class Meant(NamedTuple):
    text: str  # as a person would type it; "-" for no answer
    is_right: bool
    manner: str


def _wrong_number(right, decimals, draw):
    """Mostly one that a single misread character would make right."""
    text, kind = f"{right:.{decimals}f}", draw.random()
    if kind < 0.5:
        at = draw.choice([index for index, character in enumerate(text[:-1]) if character.isdigit()])
        return f"{text[:at]}{(int(text[at]) + draw.integers(1, 10)) % 10}{text[at + 1 :]}"
    return f"{-right if kind < 0.7 else right * 10 if kind < 0.8 else right * draw.uniform(0.3, 2):.{decimals}f}"


def _write_number(pen, box, key, draw):
    decimals = max(3, int(np.ceil(-np.log10(key.tolerance))))
    right, wrong = f"{key.number:.{decimals}f}", _wrong_number(key.number, decimals, draw)
    text, other = (right, wrong) if draw.random() < 0.65 else (wrong, right)
    manner = draw.choice(
        ["plain", "blank", "struck", "scribbled", "withdrawn", "outside"], p=[0.9, 0.04, 0.025, 0.01, 0.015, 0.01]
    )
    if manner == "withdrawn":
        pen.in_box(right, box, "struck")
    elif manner != "blank":
        pen.in_box(text if manner in ("plain", "outside") else f"{other} {text}", box, manner)
    if manner in ("blank", "withdrawn"):
        return Meant("-", False, manner)
    return Meant(text, abs(float(text) - key.number) <= key.tolerance * (1 + 1e-9), manner)


def _fill_bubbles(pen, boxes, key, draw):
    chosen = set(key.positions) if draw.random() < 0.65 else {int(draw.integers(len(boxes)))}
    manner = draw.choice(["filled", "blank", "ticked", "corrected"], p=[0.9, 0.04, 0.02, 0.04])
    if manner == "blank":
        return Meant("-", False, manner)
    if manner == "corrected":
        pen.bubble(boxes[draw.choice(sorted(set(range(len(boxes))) - chosen))], "crossed")
    for position in chosen:
        pen.bubble(boxes[position], "ticked" if manner == "ticked" else "filled")
    return Meant(", ".join(str(position + 1) for position in sorted(chosen)), chosen == set(key.positions), manner)


def sit_exam(folder, seed, writers=range(500)):
    """Gives each page's picture, with what is meant on it by student and item."""
    opened, draw = Assignment(folder), np.random.default_rng(seed)
    parts = {exercise.item(part): (exercise, part) for exercise in opened.exercises for part in exercise.parts}
    for number, pages in places(folder / "print").items():
        if (student := opened.roster.by_number(number)) is None:
            continue
        variant = opened.variant(student)
        for page_number, fields in pages.items():
            pen, meant = Pen(printed_page(folder / "print", page_number), draw, writers), {}
            for item, boxes in fields.items():
                exercise, part = parts[item]
                key = part.shown_key(variant, exercise)
                if part.kind == "number":
                    meant[number, item] = _write_number(pen, boxes[0], key, draw)
                elif part.kind == "choice":
                    meant[number, item] = _fill_bubbles(pen, boxes, key, draw)
                else:  # digits stand in for any handwriting
                    pen.in_box("0123", boxes[0])
                    meant[number, item] = Meant(key.text, True, "written")
            way = WAYS[draw.integers(len(WAYS))]
            yield spoiled(pen.page, way, draw), way, meant
