# 예시 답안
import numpy as np


name = input("이름: ")


def ols_coef(X, y):
    A = X
    return np.linalg.lstsq(A, y, rcond=None)[0]


def ols_se(X, y):
    while True:
        pass
