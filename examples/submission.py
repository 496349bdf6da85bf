# 예시 답안입니다. 맞은 답과 흔한 실수가 섞여 있습니다.
import numpy as np


def design(X):
    return np.column_stack([np.ones(len(X)), X])


def ols_coef(X, y):
    A = design(X)
    return np.linalg.inv(A.T @ A) @ A.T @ y


def ols_se(X, y):
    A = design(X)
    e = y - A @ ols_coef(X, y)
    return np.sqrt(e @ e / len(y) * np.diag(np.linalg.inv(A.T @ A)))


def omitted_bias(effect, x, z):
    return effect * np.cov(x, z)[0, 1] / np.var(x)


def short_and_long(x, z, y):
    return ols_coef(x, y)[1], ols_coef(np.column_stack([x, z]), y)[1]


data = np.genfromtxt("/content/drive/MyDrive/confounded.csv", delimiter=",", names=True)
without_z, with_z = short_and_long(data["x"], data["z"], data["y"])

ANSWERS = {
    "check-1-1": {"bias": "d * gamma"},
    "check-1-2": {"without_z": 2.0, "with_z": 0.516},
    "check-3-2": {"coef": "2,963.66", "t": 66.74},
    "problem-07": {"without_z": without_z, "with_z": with_z},
}
