"""Plots and diagrams as SVG: one drawing for PDF and HTML, told apart by dash and fill rather than by colour."""

import math
import re
from typing import Any

import numpy as np

from grader.bank.figures import Diagram, Figure, Plot
from grader.bank.pictures import Picture
from grader.render.formats.plain import width
from grader.render.formats.templates import render
from grader.render.messages.questions import describe
from grader.render.prose.values import fixed

_DASHES = ("", "5 3", "1.5 2.5", "7 2 1.5 2")
_GRID, _NODE = 50, 11


def svg(figure: Figure, beside: int = 1) -> tuple[str, int]:
    """The drawing and its width in points, where `beside` figures share a row."""
    if isinstance(figure, Picture):
        across = min(
            {1: 330, 2: 220}.get(beside, 150),
            round(figure.size[0] * 0.75),
            round(330 * figure.size[0] / figure.size[1]),
        )
        size = {"width": figure.size[0], "height": figure.size[1]}
        return render("figures/picture.svg.j2", picture=figure, alt=describe(figure), **size), max(across, 1)
    return _diagram(figure) if isinstance(figure, Diagram) else _plot(figure, {1: 250, 2: 200}.get(beside, 150))


def _ticks(low: float, high: float, count: int) -> list[tuple[float, str]]:
    """About `count` round values, with their labels."""
    rough = (high - low) / count
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    decimals = max(0, -math.floor(math.log10(step) + 1e-9))
    return [(n * step, fixed(n * step, decimals)) for n in range(math.ceil(low / step), math.floor(high / step) + 1)]


def _axis(values: list[Any], start: float, end: float) -> tuple[Any, list[tuple[float, str]]]:
    """The function from values to places between `start` and `end`, and the places and labels of the ticks."""
    joined = np.concatenate([np.asarray(item, dtype=float) for item in values])
    margin = 0.06 * (float(np.ptp(joined)) or 1.0)
    low, high = float(joined.min()) - margin, float(joined.max()) + margin

    def place(value: Any) -> Any:
        return np.round(start + (np.asarray(value, dtype=float) - low) / (high - low) * (end - start), 1).tolist()

    return place, [(place(value), label) for value, label in _ticks(low, high, 6)]


def _plot(plot: Plot, across: int) -> tuple[str, int]:
    labels = [series.label for series in plot.series if series.label]
    top = 18 if plot.caption else 6
    left, right, bottom = 36, across - 4, top + round(across * 0.54)
    x, x_ticks = _axis([series.x for series in plot.series], left, right)
    y, y_ticks = _axis([series.y for series in plot.series], bottom, top)
    drawn, counts = [], dict.fromkeys(("points", "line", "dotted", "outline", "bars"), 0)
    for series in plot.series:
        index = counts[series.style]
        counts[series.style] += 1
        drawn.append(
            {
                "points": list(zip(x(series.x), y(series.y))),
                "line": series.style != "points",
                "shade": "#ccc" if series.style == "bars" else "none",
                "dash": _DASHES[index % len(_DASHES)],
                "dots": series.style in ("points", "dotted"),
                "fill": ("#222", "#fff", "#aaa")[index % 3],
                "radius": 2.2 if len(series.x) < 50 else 1.3,
                "label": series.label,
            }
        )
    total = across + (34 + 4 * max(map(width, labels)) if labels else 0)
    frame = {"left": left, "right": right, "top": top, "bottom": bottom, "width": total, "height": bottom + 28}
    values = {
        "plot": plot,
        "series": drawn,
        "x_ticks": x_ticks,
        "y_ticks": y_ticks,
        "alt": describe(plot),
        "variables_in": _variables_in,
    }
    return render("figures/plot.svg.j2", **frame, **values), total


def _variables_in(label: str) -> list[tuple[str, bool]]:
    """Its pieces, each with whether it is a letter that stands alone, as a variable does."""
    return [
        (text, bool(index % 2))
        for index, text in enumerate(re.split(r"(?<![A-Za-z(/])([A-Za-zα-ω])(?![A-Za-z)/])", label))
    ]


def _diagram(diagram: Diagram) -> tuple[str, int]:
    radii = {name: max(_NODE, 3.0 * width(name) + 4) for name in diagram.nodes}
    margin = max(radii.values()) + 2
    places = np.array(list(diagram.nodes.values()), dtype=float) * [max(_GRID, 2 * margin + 20), -_GRID * 0.8]
    places += np.array([margin, _NODE + 2]) - places.min(axis=0)
    centres = dict(zip(diagram.nodes, places))
    arrows = []
    for start, end in diagram.edges:
        along = (centres[end] - centres[start]) / np.linalg.norm(centres[end] - centres[start])
        tail, tip = (
            centres[name] + side * along * (1 + 1 / math.hypot(along[0] / radii[name], along[1] / _NODE))
            for name, side in ((start, 1), (end, -1))
        )
        wing = np.array([-along[1], along[0]]) * 2.6
        arrows.append(
            np.round([tail, tip - 6 * along, tip, tip - 7 * along + wing, tip - 7 * along - wing], 1).tolist()
        )
    caption_height = 14 if diagram.caption else 0
    across, down = (places.max(axis=0) + [margin, _NODE + 2 + caption_height]).round().astype(int).tolist()
    nodes = [(name, *centres[name].round(1).tolist(), radii[name]) for name in centres]
    values = {"nodes": nodes, "arrows": arrows, "radius": _NODE, "caption": diagram.caption, "alt": describe(diagram)}
    return render("figures/diagram.svg.j2", width=across, height=down, **values), across
