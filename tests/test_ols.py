from fractions import Fraction

import numpy as np
import pytest
import statsmodels.api as sm

from grader import ols
from grader.logistic import logistic


@pytest.mark.parametrize("seed", range(20))
def test_agrees_with_statsmodels(seed):
    rng = np.random.default_rng(seed)
    n, k, intercept = rng.integers(10, 60), rng.integers(2, 6), seed % 4 > 0
    X = rng.normal(3, rng.uniform(0.5, 5, k), (n, k))
    y = 2 + X @ rng.normal(size=k) + rng.normal(0, 3, n)
    ours, theirs = ols.fit(X, y, intercept), sm.OLS(y, sm.add_constant(X) if intercept else X).fit()
    joint = theirs.f_test(np.eye(k + intercept)[[0 + intercept, k - 1 + intercept]])
    pairs = [
        (ours.coef, theirs.params),
        (ours.se, theirs.bse),
        (ours.t, theirs.tvalues),
        (ours.p_values, theirs.pvalues),
        (ours.intervals(0.9), theirs.conf_int(0.1)),
        (ours.r_squared, theirs.rsquared),
        (ours.adjusted_r_squared, theirs.rsquared_adj),
        ((ours.f, ours.f_p_value), (theirs.fvalue, theirs.f_pvalue)),
        (ours.joint_test([0, k - 1]), (joint.fvalue, joint.pvalue)),
        (ours.residuals, theirs.resid),
        (ours.leverage, theirs.get_influence().hat_matrix_diag),
    ]
    for actual, expected in pairs:
        np.testing.assert_allclose(actual, expected, rtol=1e-8)


@pytest.mark.parametrize("seed", range(10))
def test_diagnostics_agree_with_statsmodels(seed):
    rng = np.random.default_rng(seed)
    n, k, intercept = rng.integers(12, 60), rng.integers(2, 5), seed % 4 > 0
    X = rng.normal(3, rng.uniform(0.5, 50, k), (n, k)) + rng.normal(0, 5, (n, 1))
    y = 2 + X @ rng.normal(size=k) + rng.normal(0, 1 + np.abs(X[:, 0]))
    new = rng.normal(3, 10, (3, k))
    design, new_design = (sm.add_constant(rows) if intercept else rows for rows in (X, new))
    ours, theirs = ols.fit(X, y, intercept), sm.OLS(y, design).fit()
    influence, predicted = theirs.get_influence(), theirs.get_prediction(new_design)
    columns = range(intercept, k + intercept)
    pairs = [
        (ours.vif, [1 / (1 - sm.OLS(design[:, j], np.delete(design, j, 1)).fit().rsquared) for j in columns]),
        (ours.standardized_residuals, influence.resid_studentized_internal),
        (ours.studentized_residuals, influence.resid_studentized_external),
        (ours.cooks_distance, influence.cooks_distance[0]),
        (ours.dffits, influence.dffits[0]),
        *((ours.robust_se(kind), getattr(theirs, f"{kind}_se")) for kind in ("HC0", "HC1", "HC2", "HC3")),
        (ours.predict(new), predicted.predicted_mean),
        (ours.mean_intervals(new, 0.9), predicted.conf_int(alpha=0.1)),
        (ours.prediction_intervals(new[0]), predicted.conf_int(obs=True)[:1]),
    ]
    for actual, expected in pairs:
        np.testing.assert_allclose(actual, expected, rtol=1e-8)


@pytest.mark.parametrize("seed", range(10))
def test_logistic_regression_agrees_with_statsmodels(seed):
    rng = np.random.default_rng(seed)
    X = rng.normal(1, 1, (rng.integers(60, 200), rng.integers(1, 4)))
    y = rng.random(len(X)) < 1 / (1 + np.exp(0.5 - X @ rng.uniform(-0.8, 0.8, X.shape[1])))
    ours, theirs = logistic(X, y), sm.Logit(y, sm.add_constant(X)).fit(disp=0, tol=1e-12)
    pairs = [(ours.coef, theirs.params), (ours.se, theirs.bse), (ours.fitted, theirs.predict())]
    for actual, expected in [*pairs, (ours.deviance, -2 * theirs.llf)]:
        np.testing.assert_allclose(actual, expected, rtol=1e-8)


def test_separated_outcomes_have_no_logistic_fit():
    with pytest.raises(ols.SingularDesignError, match="separates"):
        logistic([1, 2, 3, 4, 5, 6], [0, 0, 0, 1, 1, 1])


def exact_coefficients(X, y):
    rows = [[Fraction(1), *map(Fraction, row), Fraction(value)] for row, value in zip(X, y)]
    system = [[sum(row[i] * row[j] for row in rows) for j in range(len(rows[0]))] for i in range(len(rows[0]) - 1)]
    for i in range(len(system)):
        pivot = [value / system[i][i] for value in system[i]]
        system = [pivot if j == i else [a - row[i] * b for a, b in zip(row, pivot)] for j, row in enumerate(system)]
    return [float(row[-1]) for row in system]


@pytest.mark.parametrize(("degree", "start", "noise"), [(1, 900, 0.1), (2, 1e5, 1), (5, 0, 1e7), (5, 0, 0), (8, 3, 1)])
def test_thirteen_digits_on_ill_conditioned_polynomials(degree, start, noise):
    X = np.vander(start + np.linspace(0, max(20, start), 25), degree + 1, increasing=True)[:, 1:]
    y = 1 + X.sum(axis=1) + np.random.default_rng(degree).normal(0, noise, 25)
    np.testing.assert_allclose(ols.fit(X, y).coef, exact_coefficients(X, y), rtol=1e-13)


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        (lambda a, b: [a, b, a + b], "column 2 is a linear combination of column 0, column 1"),
        (lambda a, b: [a, 0 * a + 7], "column 1 is a linear combination of the intercept"),
        (lambda a, b: [a, 0 * a], "column 1 is all zeros"),
        (lambda a, b: [a > 0, a <= 0], "column 1 is a linear combination of the intercept, column 0"),
        (lambda a, b: [a**power for power in range(1, 12)], "12 coefficients cannot be estimated from 10 rows"),
    ],
)
def test_a_singular_design_is_refused_with_its_cause(columns, cause):
    a, b, y = np.random.default_rng(0).normal(size=(3, 10))
    with pytest.raises(ols.SingularDesignError, match=cause):
        ols.fit(np.column_stack(columns(a, b)), y)


def test_bad_data_is_refused():
    with pytest.raises(ValueError, match="NaN"):
        ols.fit([1, 2, np.nan], [1, 2, 3])
    with pytest.raises(ValueError, match=r"\(3,\) and \(2,\)"):
        ols.fit([1, 2, 3], [1, 2])
    with pytest.raises(ols.SingularDesignError, match="sample 0, column 1"):
        ols.fit_many([np.eye(4), np.eye(4)], np.eye(4))


@pytest.mark.parametrize("k", [1, 2, 4])
def test_many_fits_at_once(k):
    *columns, y = np.random.default_rng(k).normal(5, 1, (k + 1, 6, 12))
    expected = [
        sm.OLS(y[i], sm.add_constant(np.column_stack([c[i] for c in columns]))).fit().params[1:] for i in range(6)
    ]
    np.testing.assert_allclose(ols.fit_many(columns, y), expected, rtol=1e-9)
