"""Logistic regression, by least squares that is reweighted until it settles."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from grader import ols
from grader.late_imports import np

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from grader.ols import Array

_MAX_STEPS = 50
_SETTLED = 1e-11
_MAX_LOG_ODDS = 30  # a fitted probability is then 0 or 1 to thirteen digits


class LogisticFit(NamedTuple):
    coef: Array
    slopes: Array
    se: Array
    fitted: Array  # probabilities
    deviance: float


def logistic(X: ArrayLike, y: ArrayLike, intercept: bool = True) -> LogisticFit:
    """The maximum likelihood fit of `y`, which is 0 or 1. Raises SingularDesignError if there is none."""
    start = ols.fit(X, y, intercept)
    design, outcomes, coef = start.design, start.y, np.zeros(start.p)
    if not np.isin(outcomes, (0, 1)).all():
        raise ValueError("y must be 0 or 1")
    for _ in range(_MAX_STEPS):
        log_odds = design @ coef
        if np.abs(log_odds).max() > _MAX_LOG_ODDS:
            break
        fitted = 1 / (1 + np.exp(-log_odds))
        spread = np.sqrt(fitted * (1 - fitted))
        step = ols.fit(design * spread[:, None], (outcomes - fitted) / spread, intercept=False)
        if np.abs(design @ step.coef).max() < _SETTLED:
            deviance = 2 * float(np.sum(np.logaddexp(0, log_odds) - outcomes * log_odds))
            return LogisticFit(coef, coef[int(intercept) :], np.sqrt(step.xtx_inverse.diagonal()), fitted, deviance)
        coef = coef + step.coef
    raise ols.SingularDesignError("X separates the zeros from the ones. Draw more rows, or weaken the effects")
