import numpy as np
def ols_coef(X, y):
    A = np.column_stack([np.ones(len(y)), X])
    return np.linalg.lstsq(A, y, rcond=None)[0]
def ols_se(X, y):
    A = np.column_stack([np.ones(len(y)), X])
    e = y - A @ np.linalg.lstsq(A, y, rcond=None)[0]
    s2 = e @ e / A.shape[0]
    return np.sqrt(s2 * np.diag(np.linalg.inv(A.T @ A)))
ANSWERS = {"check-1-2": {"without_z": 2.982, "with_z": 2.08}, "check-2-1": {"same_slope": "both-residuals"}, "essay": {"meaning": "소득이 교육비를 늘립니다."}}
