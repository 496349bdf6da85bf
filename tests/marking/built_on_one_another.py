"""All 25 functions of the built-in unit, written as a student might: each on top of the others."""

import numpy as np
from scipy import stats


def with_ones(X):
    return np.column_stack([np.ones(len(X)), X])


def ols_coef(X, y):
    A = with_ones(X)
    return np.linalg.solve(A.T @ A, A.T @ y)


def errors(X, y):
    fitted = with_ones(X) @ ols_coef(X, y)
    return y - fitted


def sse(X, y):
    return np.sum(errors(X, y) ** 2)


def freedom(X):
    return X.shape[0] - X.shape[1] - 1


def first_slope(y, *columns):
    return ols_coef(np.column_stack(columns), y)[1]


def ols_se(X, y):
    A = with_ones(X)
    covariance = sse(X, y) / freedom(X) * np.linalg.inv(A.T @ A)
    return np.sqrt(np.diag(covariance))


def r_squared(X, y):
    unexplained = sse(X, y) / np.sum((y - np.mean(y)) ** 2)
    return 1 - unexplained, 1 - unexplained * (len(y) - 1) / freedom(X)


def t_test(X, y):
    t = ols_coef(X, y) / ols_se(X, y)
    return t, 2 * stats.t.cdf(-np.abs(t), freedom(X))


def omitted_bias(effect, x, z):
    return first_slope(z, x) * effect


def short_and_long(x, z, y):
    return first_slope(y, x), first_slope(y, x, z)


def bias_parts(x, z, y):
    bias = omitted_bias(first_slope(y, z, x), x, z)
    return bias, first_slope(y, x, z) + bias


def is_unbiased(effect, x, z):
    return np.abs(omitted_bias(effect, x, z)) < 1e-8


def partial_out(x, Z, y):
    rx = errors(Z, x)
    ry = errors(Z, y)
    return rx, ry, rx @ ry / (rx @ rx)


def y_only_slope(x, z, y):
    return first_slope(errors(z, y), x)


def total_and_direct(t, m, u, c, y):
    return first_slope(y, t, u), first_slope(y, t, u, m)


def standardized_coef(X, y):
    return ols_coef(X / np.std(X, axis=0), y / np.std(y))[1:]


def change_unit(a, b, y, unit):
    X = np.column_stack([b / unit, a])
    return ols_coef(X, y)[1], t_test(X, y)[0][1]


def r_squared_path(X, y):
    path = []
    for count in range(X.shape[1]):
        path.append(r_squared(X[:, : count + 1], y)[0])
    return path


def overall_test(X, y):
    share = r_squared(X, y)[0]
    f = share / (1 - share) * freedom(X) / X.shape[1]
    return share, f, stats.f.sf(f, X.shape[1], freedom(X))


def sd_ratio(x0, y0, x, y, control):
    controlled = [first_slope(*rows) for rows in zip(y, x, control)]
    plain = [first_slope(*rows) for rows in zip(y0, x0)]
    return np.std(controlled) / np.std(plain)


def mean_coef(x, y, control):
    return np.mean([first_slope(*rows) for rows in zip(y, x, control)])


def leverage(X):
    A = with_ones(X)
    return np.diag(A @ np.linalg.pinv(A))


def is_estimable(X):
    return np.linalg.matrix_rank(with_ones(X)) == X.shape[1] + 1


def correlations(x, z, y):
    rx, ry, _ = partial_out(x, z.reshape(-1, 1), y)
    return np.corrcoef(x, y)[0, 1], np.corrcoef(rx, ry)[0, 1], np.corrcoef(rx, y)[0, 1]


def slopes_at(x1, x2, y, at):
    b = ols_coef(np.column_stack([x1, x1 * x2, x2]), y)
    return b[1] + at * b[2]


def confidence_intervals(X, y, level):
    margin = stats.t.isf((1 - level) / 2, freedom(X)) * ols_se(X, y)
    return np.column_stack([ols_coef(X, y) - margin, ols_coef(X, y) + margin])


def joint_test(X, y, columns):
    gain = sse(np.delete(X, columns, axis=1), y) - sse(X, y)
    f = gain / len(columns) / (sse(X, y) / freedom(X))
    return f, stats.f.sf(f, len(columns), freedom(X))


def added_variable_test(X, y, j):
    t, p = t_test(X, y)
    return partial_out(X[:, j], np.delete(X, j, axis=1), y)[2], t[j + 1], p[j + 1]


def adjusted_coef(X, y):
    slopes = [added_variable_test(X, y, j)[0] for j in range(X.shape[1])]
    return [np.mean(y) - np.mean(X, axis=0) @ slopes, *slopes]
