"""Figures as an exercise describes them. `grader.render` draws them."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from grader import ols
from grader.bank.pictures import Picture
from grader.late_imports import np

_MAX_POINTS = 300  # more would print as a blot


class Series(NamedTuple):
    style: str  # points, line, dotted (a line with points), outline or bars (their outline)
    x: Any
    y: Any
    label: str = ""


class Plot(NamedTuple):
    caption: str
    x_label: str
    y_label: str
    series: list[Series]
    is_thinned: bool = False  # it shows only some of the points


class Diagram(NamedTuple):
    caption: str
    nodes: Mapping[str, tuple[float, float]]
    edges: list[tuple[str, str]]


Figure = Plot | Diagram | Picture


def scatter(x: Any, y: Any, x_label: str, y_label: str, caption: str = "", groups: Any = None) -> Plot:
    """Points with their least-squares line; with `groups`, a label for each row, one line a group."""
    x, y = np.asarray(x, dtype=float), np.asarray(y, dtype=float)
    labels = np.full(len(x), "") if groups is None else np.asarray(groups).astype(str)
    present = ~(np.isnan(x) | np.isnan(y))
    x, y, labels, series = x[present], y[present], labels[present], []
    for label in sorted(set(labels.tolist())):
        xs, ys = x[labels == label], y[labels == label]
        shown = np.arange(0, len(xs), math.ceil(len(xs) / _MAX_POINTS))
        ends = shown[[xs[shown].argmin(), xs[shown].argmax()]]
        series += [
            Series("points", xs[shown], ys[shown], label),
            Series("line", xs[ends], ols.fit(xs, ys).fitted[ends]),
        ]
    return Plot(caption, x_label, y_label, series, is_thinned=len(x) > sum(len(one.x) for one in series[::2]))


def histogram(values: Any, x_label: str, y_label: str, caption: str = "", bins: Any = "sturges") -> Plot:
    counts, edges = np.histogram(_present(values), bins)
    x = np.column_stack([edges[:-1], edges[:-1], edges[1:], edges[1:]]).ravel()
    return Plot(caption, x_label, y_label, [Series("bars", x, np.outer(counts, [0, 1, 1, 0]).ravel())])


def qq_plot(values: Any, x_label: str, y_label: str, caption: str = "") -> Plot:
    """Against the normal quantiles at (i − ½)/n, with the line through the quartiles."""
    from statistics import NormalDist

    ordered = np.sort(_present(values))
    normal = np.array([NormalDist().inv_cdf((rank + 0.5) / len(ordered)) for rank in range(len(ordered))])
    lower, upper = np.quantile(ordered, [0.25, 0.75])
    ends = normal[[0, -1]]
    line = Series("line", ends, (lower + upper) / 2 + ends * (upper - lower) / (2 * NormalDist().inv_cdf(0.75)))
    return Plot(caption, x_label, y_label, [Series("points", normal, ordered), line])


def residual_plot(model: ols.Fit, x_label: str, y_label: str, caption: str = "", against: Any = None) -> Plot:
    """The residuals over the fitted values, or over `against`. Every point is drawn: the outliers are the point."""
    x = np.asarray(model.fitted if against is None else against, dtype=float)
    return Plot(
        caption, x_label, y_label, [Series("points", x, model.residuals), Series("line", [x.min(), x.max()], [0, 0])]
    )


def _present(values: Any) -> Any:
    numbers = np.asarray(values, dtype=float).ravel()
    return numbers[~np.isnan(numbers)]


def lines(x: Any, curves: Mapping[str, Any], x_label: str, y_label: str, caption: str = "") -> Plot:
    return Plot(caption, x_label, y_label, [Series("dotted", x, y, label) for label, y in curves.items()])


def ellipse(model: ols.Fit, labels: Sequence[str], caption: str = "", level: float = 0.95) -> Plot:
    """The joint confidence region of the first two slopes, the rectangle of their intervals, and the origin.

    `labels` names the two axes, the region, the rectangle and the origin.
    """
    rows = slice(int(model.intercept), model.intercept + 2)
    angle = np.linspace(0, 2 * np.pi, 121)
    radius = np.sqrt(2 * ols.f_critical(level, 2, model.df))
    root = np.linalg.cholesky(model.covariance[rows, rows])
    region = model.coef[rows, None] + radius * root @ np.array([np.cos(angle), np.sin(angle)])
    first, second = model.intervals(level)[rows]
    series = [
        Series("outline", region[0], region[1], labels[2]),
        Series("outline", first[[0, 1, 1, 0, 0]], second[[0, 0, 1, 1, 0]], labels[3]),
        Series("points", [0.0], [0.0], labels[4]),
    ]
    return Plot(caption, labels[0], labels[1], series)


def diagram(nodes: Mapping[str, tuple[float, float]], arrows: str, caption: str = "") -> Diagram:
    """`nodes` gives each name its (across, up) place on a grid; `arrows` is like "z>x z>y"."""
    edges = [(start, end) for start, _, end in (arrow.partition(">") for arrow in arrows.split())]
    if unknown := {name for edge in edges for name in edge} - set(nodes):
        raise ValueError(f"the arrows name {sorted(unknown)}, which are not nodes")
    return Diagram(caption, nodes, edges)
