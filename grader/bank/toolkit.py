"""The functions that an exercise's Python may call, and their altered forms under a mistake."""

import functools
from collections.abc import Mapping
from typing import Any

from grader import ols
from grader.bank import figures
from grader.bank.schema import Mistake
from grader.bank.slots import evaluate
from grader.bank.source import AuthoringError
from grader.late_imports import np, pd
from grader.logistic import logistic
from grader.text import did_you_mean


class Rounded(float):
    """A number that prints with exactly the decimals that it was rounded to."""

    decimals: int


def rounded(value: Any, decimals: int) -> Any:
    if np.ndim(value):
        return [rounded(item, decimals) for item in value]
    number = Rounded(round(float(value), decimals) + 0.0)
    number.decimals = decimals
    return number


def cross(a: Any, b: Any) -> float:
    """The sum of products about the means, S_ab."""
    return float((a - np.mean(a)) @ (b - np.mean(b)))


def complete(*columns: Any) -> Any:
    """Which rows have a value in every one of these columns or matrices."""
    arrays = [np.asarray(column).reshape(len(column), -1) for column in columns]
    # NaN alone differs from itself.
    return np.hstack([(array == array) & ~np.isin(array.astype(str), ("", "NA")) for array in arrays]).all(axis=1)


def _columns(X: Any) -> Any:
    """In an exercise, a list of arrays is a list of columns."""
    return np.column_stack(X) if isinstance(X, list | tuple) and X and np.ndim(X[0]) else X


def _with_fit(model: type[ols.Fit], intercept: bool) -> dict[str, Any]:
    def fit(X: Any, y: Any, intercept: bool = intercept) -> ols.Fit:
        return model(_columns(X), y, intercept)

    return {
        "__builtins__": __builtins__,
        "np": np,
        "pd": pd,
        "fit": fit,
        "fit_many": functools.partial(ols.fit_many, intercept=intercept),
        "logistic": lambda X, y: logistic(_columns(X), y, intercept),
        "complete": complete,
        "slope": lambda x, y: fit(x, y).slopes[0],
        "residuals": lambda x, y: fit(x, y).residuals,
        "cross": cross,
        "sd": lambda values: np.std(values, axis=0, ddof=1),
        "corr": lambda a, b: cross(a, b) / np.sqrt(cross(a, a) * cross(b, b)),
        "rounded": rounded,
        "is_full_rank": lambda X: ols.is_full_rank(_columns(X)),
        **{name: getattr(ols, name) for name in ("t_tail", "t_critical", "f_tail", "f_critical")},
        **{
            name: getattr(figures, name)
            for name in ("scatter", "lines", "ellipse", "diagram", "histogram", "qq_plot", "residual_plot")
        },
    }


TOOLS: Mapping[str, Any] = _with_fit(ols.Fit, True)


def tools_under(mistake: Mistake | None) -> Mapping[str, Any]:
    """The toolkit with the core as this mistake has it: what depends on an altered statistic follows it."""
    if mistake is None or (mistake.intercept and not mistake.statistics):
        return TOOLS

    def altered(code: str) -> property:
        return property(lambda model: evaluate(code, {**TOOLS, "model": model}))

    for name, code in mistake.statistics.items():
        if not hasattr(ols.Fit, name):
            raise AuthoringError(code, f"a fit has no statistic '{name}'.{did_you_mean(name, dir(ols.Fit))}")
    statistics = {name: altered(code) for name, code in mistake.statistics.items()}
    return _with_fit(type("MistakenFit", (ols.Fit,), statistics), mistake.intercept)
