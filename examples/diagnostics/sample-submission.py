"""A submission that earns full marks on the lecture variant of this unit."""

import numpy as np
import pandas as pd
import statsmodels.api as sm
from scipy import stats
from sklearn.linear_model import LogisticRegression
from statsmodels.stats.outliers_influence import variance_inflation_factor


def vif_by_column(table):
    design = sm.add_constant(table).to_numpy()
    factors = [variance_inflation_factor(design, j) for j in range(1, design.shape[1])]
    return pd.Series(factors, index=table.columns)


def spread_trend(fitted, resid):
    r = pd.Series(fitted).corr(pd.Series(resid).abs())
    if abs(r) <= 0.3:
        return "일정"
    return "증가" if r > 0 else "감소"


def residual_skewness(x, y):
    return stats.skew(sm.OLS(y, sm.add_constant(x)).fit().resid)


def cooks_distances(X, y):
    return sm.OLS(y, sm.add_constant(X)).fit().get_influence().cooks_distance[0]


def robust_table(table):
    design = sm.add_constant(table.drop(columns="y"))
    model = sm.OLS(table["y"], design).fit(cov_type="HC3")
    return pd.DataFrame({"coef": model.params, "se": model.bse})


def logistic_coef(X, y):
    model = LogisticRegression(C=np.inf).fit(X, y)
    return np.r_[model.intercept_, model.coef_[0]]


ANSWERS = {
    "diag-1": {"vif": 3.264, "se_ratio": 1.807},
    "diag-2": {"pattern": 4, "next_step": 4},
    "diag-3": {"shape": 3, "consequence": 3},
    "diag-4": {"leverage": 0.5088, "studentized": 2.083, "cook": 2.247},
    "diag-5": {"mean_margin": 3.932, "single_margin": 14.854, "large_sample": 4},
    "diag-6": {"t_value": 24.22, "meaning": 3},
    "diag-7": {"slope": 49.686, "male_gap": 347.85, "when_biased": 4},
    "diag-8": {"odds_ratio": 2.451},
}
