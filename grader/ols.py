"""Ordinary least squares: the one place where a reference answer is computed.

The design A (a constant, then X) is scaled column by column with powers of two, which is exact, and factored as
A = QR. Then b = R⁻¹Q'y and (A'A)⁻¹ = R⁻¹R⁻ᵀ. Where rounding could reach the thirteenth digit of a coefficient, b and
the residuals r are refined together (Björck): r + Ab = y and A'r = 0 are solved again for their own errors, which
are summed in twice the working precision.
"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from grader.late_imports import np

if TYPE_CHECKING:
    from collections.abc import Sequence

    from numpy.typing import ArrayLike, NDArray

    Array = NDArray[np.float64]

_EPSILON = 2.0**-52
_SINGULAR_CONDITION = 1e13
_WANTED_ERROR = 3e-13


class SingularDesignError(ValueError):
    """The coefficients are not determined by the data."""


class FTest(NamedTuple):
    f: float
    p_value: float


class Fit:
    """One fitted model. Vectors of length `p` have the intercept first; tests are two-sided."""

    def __init__(self, X: ArrayLike, y: ArrayLike, intercept: bool = True) -> None:
        self.y: Array = np.asarray(y, dtype=float)
        self.intercept = intercept
        self.design = _design(X, self.y, intercept)
        self.n, self.p = self.design.shape
        self.k = self.p - intercept
        if self.n < self.p:
            raise SingularDesignError(f"{self.p} coefficients cannot be estimated from {self.n} rows")
        self._scale: Array = np.ldexp(1.0, -np.frexp(np.abs(self.design).max(axis=0))[1])
        scaled = self.design * self._scale
        self._q, r = np.linalg.qr(scaled)
        self._r_inverse, condition = _invert(r, intercept)
        coef = self._r_inverse @ (self.y @ self._q)
        residuals = self.y - scaled @ coef
        spread = condition * np.sqrt(self._r_inverse[-1, -1] ** 2 * (residuals @ residuals))
        if _EPSILON * (condition * np.abs(coef).max() + spread) > _WANTED_ERROR * np.abs(coef).min():
            for _ in range(1 if condition < 1e3 else 2):
                coef, residuals = self._refine(scaled, coef, residuals)
        self.coef: Array = coef * self._scale
        self.residuals: Array = residuals

    def _refine(self, scaled: Array, coef: Array, residuals: Array) -> tuple[Array, Array]:
        fit_error = _exact_sum(np.column_stack([self.y, -residuals, *_exact_product(scaled, -coef)]))
        normal_error = _exact_sum(np.hstack(_exact_product(scaled.T, -residuals)))
        step = fit_error @ self._q - normal_error @ self._r_inverse
        return coef + self._r_inverse @ step, residuals + (fit_error - self._q @ step)

    @property
    def slopes(self) -> Array:
        """The coefficients of X's columns."""
        return self.coef[int(self.intercept) :]

    @property
    def fitted(self) -> Array:
        return self.y - self.residuals

    @property
    def leverage(self) -> Array:
        """The diagonal of A(A'A)⁻¹A'."""
        return np.asarray(np.einsum("ij,ij->i", self._q, self._q))

    @property
    def df(self) -> int:
        """Residual degrees of freedom, n − p."""
        if self.n == self.p:
            raise SingularDesignError(f"{self.p} coefficients on {self.n} rows leave no residual degrees of freedom")
        return int(self.n - self.p)

    @property
    def sse(self) -> float:
        return float(self.residuals @ self.residuals)

    @cached_property
    def sst(self) -> float:
        """The total sum of squares: about the mean with an intercept, about zero without."""
        deviations = self.y - self.y.mean() if self.intercept else self.y
        return float(deviations @ deviations)

    @property
    def sigma2(self) -> float:
        """s² = SSE / (n − p)."""
        return self.sse / self.df

    @property
    def sigma(self) -> float:
        return float(np.sqrt(self.sigma2))

    @cached_property
    def xtx_inverse(self) -> Array:
        root = self._r_inverse * self._scale[:, None]
        return root @ root.T

    @property
    def covariance(self) -> Array:
        return self.sigma2 * self.xtx_inverse

    @property
    def se(self) -> Array:
        return np.asarray(np.sqrt(self.sigma2 * self.xtx_inverse.diagonal()))

    @property
    def t(self) -> Array:
        return self.coef / self.se

    @property
    def p_values(self) -> Array:
        return np.asarray(t_tail(self.t, self.df))

    @property
    def r_squared(self) -> float:
        """1 − SSE/SST."""
        return float(1 - np.divide(self.sse, self.sst))

    @property
    def adjusted_r_squared(self) -> float:
        """1 − (1 − R²)(n − 1)/(n − p)."""
        return float(1 - (1 - self.r_squared) * (self.n - self.intercept) / self.df)

    @property
    def f(self) -> float:
        """The overall F, ((SST − SSE)/k) / s²."""
        return float(np.divide(self.sst - self.sse, self.k * self.sigma2))

    @property
    def f_p_value(self) -> float:
        return float(f_tail(self.f, self.k, self.df))

    def intervals(self, level: float = 0.95) -> Array:
        """A (p, 2) array of lower and upper confidence limits."""
        margin = t_critical(level, self.df) * self.se
        return np.column_stack([self.coef - margin, self.coef + margin])

    @property
    def vif(self) -> Array:
        """For each column of X, 1/(1 − R²) of its regression on the others."""
        columns = self.design[:, int(self.intercept) :]
        deviations = columns - columns.mean(axis=0) if self.intercept else columns
        return np.asarray((deviations**2).sum(axis=0) * self.xtx_inverse.diagonal()[int(self.intercept) :])

    @property
    def standardized_residuals(self) -> Array:
        """e / (s√(1 − h)): internally studentized."""
        return np.asarray(self.residuals / np.sqrt(self.sigma2 * (1 - self.leverage)))

    @property
    def studentized_residuals(self) -> Array:
        """The same, with each s from the fit without that row: externally studentized."""
        standardized = self.standardized_residuals
        return np.asarray(standardized * np.sqrt((self.df - 1) / (self.df - standardized**2)))

    @property
    def cooks_distance(self) -> Array:
        return np.asarray(self.standardized_residuals**2 / self.p * self.leverage / (1 - self.leverage))

    @property
    def dffits(self) -> Array:
        return np.asarray(self.studentized_residuals * np.sqrt(self.leverage / (1 - self.leverage)))

    def robust_se(self, kind: str = "HC1") -> Array:
        """White's standard errors, HC0, or MacKinnon and White's HC1, HC2 or HC3."""
        rest = 1 - self.leverage
        divisors: dict[str, Any] = {"HC0": 1.0, "HC1": self.df / self.n, "HC2": rest, "HC3": rest**2}
        if kind not in divisors:
            raise ValueError(f"kind must be one of {', '.join(divisors)}, not {kind!r}")
        weights = (self._r_inverse * self._scale[:, None]) @ self._q.T  # of each y in each coefficient
        return np.asarray(np.sqrt(weights**2 @ (self.residuals**2 / divisors[kind])))

    def predict(self, X: ArrayLike) -> Array:
        """At new rows, (m, k). A flat X is one row; or, where k is 1, one value for each row."""
        return self._rows(X) @ self.coef

    def mean_intervals(self, X: ArrayLike, level: float = 0.95) -> Array:
        """An (m, 2) array of confidence limits for the mean of y at new rows."""
        return self._intervals_at(X, level, own_variance=0)

    def prediction_intervals(self, X: ArrayLike, level: float = 0.95) -> Array:
        """The same, for one new y at each."""
        return self._intervals_at(X, level, own_variance=1)

    def _intervals_at(self, X: ArrayLike, level: float, own_variance: int) -> Array:
        rows = self._rows(X)
        centres, roots = rows @ self.coef, (rows * self._scale) @ self._r_inverse
        margin = t_critical(level, self.df) * np.sqrt(self.sigma2 * (own_variance + (roots**2).sum(axis=1)))
        return np.column_stack([centres - margin, centres + margin])

    def _rows(self, X: ArrayLike) -> Array:
        rows = np.asarray(X, dtype=float)
        rows = rows.reshape(-1, 1) if self.k == 1 and rows.ndim < 2 else np.atleast_2d(rows)
        if rows.shape[1:] != (self.k,):
            raise ValueError(f"new rows must have the {self.k} columns of X, not the shape {np.shape(X)}")
        return _design(rows, np.zeros(len(rows)), self.intercept)

    def joint_test(self, columns: Sequence[int]) -> FTest:
        """The F test that the slopes of these columns of X, counted from 0, are all zero."""
        chosen = sorted({int(column) for column in columns})
        if not chosen or chosen[0] < 0 or chosen[-1] >= self.k:
            raise ValueError(f"columns must be among 0 to {self.k - 1}, not {list(columns)}")
        rows = np.array(chosen) + self.intercept
        # The block of the covariance is R'R for this R, so it is never formed and inverted.
        root = np.linalg.qr(self._r_inverse[rows].T)[1]
        whitened = np.linalg.solve(root.T, (self.coef / self._scale)[rows])
        f = float(whitened @ whitened / (len(rows) * self.sigma2))
        return FTest(f, float(f_tail(f, len(rows), self.df)))


def fit(X: ArrayLike, y: ArrayLike, intercept: bool = True) -> Fit:
    """Regress `y` on the columns of `X`, which is (n,) or (n, k) and has no constant column."""
    return Fit(X, y, intercept)


def fit_many(columns: Sequence[ArrayLike], y: ArrayLike, intercept: bool = True) -> Array:
    """The (samples, k) slopes of one regression a row; `y` and each of the k `columns` are (samples, n).

    This is modified Gram-Schmidt on all samples at once, for simulations.
    """
    work = [np.asarray(column, dtype=float) for column in (*columns, y)]
    if any(column.ndim != 2 or column.shape != work[-1].shape for column in work):
        raise ValueError(f"y and every column must have one (samples, n) shape, not {[c.shape for c in work]}")

    def dot(a: Array, b: Array) -> Array:
        return np.asarray(np.einsum("ij,ij->i", a, b))

    k = len(columns)
    sizes = [dot(column, column) for column in work]
    if not np.isfinite(sizes).all():
        raise ValueError("the data hold NaN or infinite values")
    if intercept:
        work = [column - column.mean(axis=1, keepdims=True) for column in work]
    loadings = np.zeros((k, k + 1, len(work[-1])))
    for j in range(k):
        size = dot(work[j], work[j])
        if (singular := size <= sizes[j] / _SINGULAR_CONDITION**2).any():
            raise SingularDesignError(f"in sample {singular.argmax()}, column {j} depends on the columns before it")
        for later in range(j + 1, k + 1):
            loadings[j, later] = dot(work[j], work[later]) / size
            if j < k - 1:
                work[later] = work[later] - loadings[j, later][:, None] * work[j]
    slopes = loadings[:, k]
    for j in reversed(range(k - 1)):
        slopes[j] -= (loadings[j, j + 1 : k] * slopes[j + 1 :]).sum(axis=0)
    return slopes.T


def is_full_rank(X: ArrayLike) -> bool:
    """Whether `X` with an intercept determines its coefficients."""
    try:
        fit(X, np.zeros(np.shape(X)[0]))
    except SingularDesignError:
        return False
    return True


# SciPy takes longer to import than a whole self-check, so it waits until a distribution is needed.
def t_tail(t: ArrayLike, df: float) -> Any:
    """P(|T| > |t|); `df` may be infinite."""
    from scipy.special import stdtr

    return 2 * stdtr(df, -np.abs(t))


def t_critical(level: float, df: float) -> float:
    """The c with P(|T| < c) = level."""
    from scipy.special import stdtrit

    if not 0 < level < 1:
        raise ValueError(f"level must be a fraction such as 0.95, not {level}")
    return float(stdtrit(df, (1 + level) / 2))


def f_tail(f: ArrayLike, df1: float, df2: float) -> Any:
    from scipy.special import fdtrc

    return fdtrc(df1, df2, np.maximum(f, 0))


def f_critical(level: float, df1: float, df2: float) -> float:
    from scipy.special import fdtri

    return float(fdtri(df1, df2, level))


def _design(X: ArrayLike, y: Array, intercept: bool) -> Array:
    columns = np.asarray(X, dtype=float)
    if columns.ndim == 1:
        columns = columns[:, None]
    if columns.ndim != 2 or y.shape != columns.shape[:1]:
        raise ValueError(f"X must be (n,) or (n, k) and y must be (n,), not {np.shape(X)} and {y.shape}")
    if not (np.isfinite(columns).all() and np.isfinite(y).all()):
        raise ValueError("the data hold NaN or infinite values")
    design = np.ones((len(y), columns.shape[1] + intercept))
    design[:, int(intercept) :] = columns
    if not design.shape[1]:
        raise ValueError("the model has no columns and no intercept")
    return design


def _invert(r: Array, intercept: bool) -> tuple[Array, float]:
    """R⁻¹ and R's condition number; or an error that names the dependent columns."""
    if np.abs(r.diagonal()).min() > 1 / _SINGULAR_CONDITION:
        inverse = np.asarray(np.linalg.inv(r), dtype=float)
        condition = float(np.sqrt(np.vdot(r, r) * np.vdot(inverse, inverse))) / len(r)
        if condition < _SINGULAR_CONDITION:
            return inverse, condition
    involved = np.flatnonzero(np.abs(np.linalg.svd(r)[2][-1]) > 1e-7) - intercept
    names = ["the intercept" if column < 0 else f"column {column}" for column in involved]
    if len(names) == 1:
        raise SingularDesignError(f"{names[0]} is all zeros")
    raise SingularDesignError(f"{names[-1]} is a linear combination of {', '.join(names[:-1])}")


def _exact_product(a: Array, b: Array) -> tuple[Array, Array]:
    """a·b and its rounding error (Dekker)."""

    def halves(value: Array) -> tuple[Array, Array]:
        spread = value * (2.0**27 + 1)
        high = spread - (spread - value)
        return high, value - high

    (a_high, a_low), (b_high, b_low), product = halves(a), halves(b), a * b
    return product, ((a_high * b_high - product) + a_high * b_low + a_low * b_high) + a_low * b_low


def _exact_sum(terms: Array) -> Array:
    """Row sums in about twice the precision: the terms' leading bits lie on one grid, so they add without error."""
    exponent = np.frexp(np.abs(terms).max(axis=1, keepdims=True))[1]
    grid = np.ldexp(1.0, exponent + (terms.shape[1] + 2).bit_length())
    leading = (terms + grid) - grid
    return np.asarray(leading.sum(axis=1) + (terms - leading).sum(axis=1))
