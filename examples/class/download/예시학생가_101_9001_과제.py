# 예시 답안
import numpy as np


def ols_coef(X, y):
    A = np.column_stack([np.ones(len(y)), X])
    return np.linalg.lstsq(A, y, rcond=None)[0]


def ols_se(X, y):
    A = np.column_stack([np.ones(len(y)), X])
    e = y - A @ np.linalg.lstsq(A, y, rcond=None)[0]
    s2 = e @ e / (A.shape[0] - A.shape[1])
    return np.sqrt(s2 * np.diag(np.linalg.inv(A.T @ A)))


def r_squared(X, y):
    A = np.column_stack([np.ones(len(y)), X])
    n, p = A.shape
    e = y - A @ np.linalg.lstsq(A, y, rcond=None)[0]
    r2 = 1 - e @ e / np.sum((y - y.mean()) ** 2)
    return r2, 1 - (1 - r2) * (n - 1) / (n - p)


def short_and_long(x, z, y):
    A = np.column_stack([np.ones(len(y)), x, z])
    short = np.linalg.lstsq(A[:, :2], y, rcond=None)[0]
    long = np.linalg.lstsq(A, y, rcond=None)[0]
    return short[1], long[1]


ANSWERS = {
    "check-1-2": {"without_z": 2.636, "with_z": 1.453},
    "check-2-1": {"same_slope": "both-residuals"},
    "check-3-2": {"coef": 4402.865, "t": 24.879},
    "check-4-3": {"sigma_3": 1.499, "sigma_30": 1.525},
    "problem-07": {"without_z": 2.636, "with_z": 1.453},
}
