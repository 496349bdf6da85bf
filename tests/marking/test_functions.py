import pytest
from support import MODELS, NUMPY, parts_of, statuses

from grader.bank.case_set import CaseSet

DESIGN = "    A = np.column_stack([np.ones(len(y)), X])\n"
SOLVERS = [
    "np.linalg.inv(A.T @ A) @ A.T @ y",
    "np.linalg.solve(A.T @ A, A.T @ y)",
    "np.linalg.pinv(A) @ y",
    "np.linalg.pinv(A.T @ A) @ A.T @ y",
    "np.linalg.solve(np.linalg.qr(A)[1], np.linalg.qr(A)[0].T @ y)",
]
OTHER_STYLES = """
def r_squared(X, y):
    n, k = X.shape
    r2 = np.corrcoef(y, np.c_[np.ones(n), X] @ ols_coef(X, y))[0, 1] ** 2
    return [r2, 1 - (1 - r2) * (n - 1) / (n - k - 1)]
def partial_out(x, Z, y):
    rx, ry = (v - np.c_[np.ones(len(y)), Z] @ ols_coef(Z, v) for v in (x, y))
    return list(rx), ry.reshape(-1, 1), np.polyfit(rx, y, 1)[:1]
def standardized_coef(X, y):
    X -= X.mean(0); X /= X.std(0, ddof=1); y /= y.std(ddof=1)
    return ols_coef(X, y)[1:]
def is_estimable(X):
    A = np.c_[np.ones(len(X)), X]
    return np.linalg.matrix_rank(A.T @ A) == A.shape[1]
def t_test(X, y):
    t = ols_coef(X, y) / ols_se(X, y)
    return np.array([t, 2 * (1 - stats.t.cdf(abs(t), len(y) - len(t)))])
"""


# Of 2 points. Any other mistake here is a slip, and earns 1.
EARNED = dict.fromkeys(["no-intercept", "uncentred-r-squared"], 0) | dict.fromkeys(
    ["intercept-last", "intercept-left-out", "rounded", "printed-not-returned", "wrong-order"], 1.5
)


def coef(body):
    return f"{NUMPY}def ols_coef(X, y):\n{DESIGN}    b = np.linalg.lstsq(A, y, rcond=None)[0]\n    {body}\n"


@pytest.mark.parametrize("seed", range(15))
def test_right_answers_in_other_styles_pass_on_any_cases(mark, seed):
    solver = f"def least_squares(A, y, rcond):\n    return [{SOLVERS[seed % len(SOLVERS)]}]\n"
    source = NUMPY + solver + "\n".join(MODELS.values()).replace("np.linalg.lstsq", "least_squares") + OTHER_STYLES
    found = statuses(mark(source, cases=CaseSet(f"seed {seed}")))
    assert {name: found[name] for name in MODELS} == dict.fromkeys(MODELS, "correct")


@pytest.mark.parametrize(
    "container",
    [
        "list(b)",
        "tuple(b)",
        "b.reshape(-1, 1)",
        "np.matrix(b)",
        "pd.Series(b)",
        "pd.DataFrame(b)",
        "[np.array([v]) for v in b]",
        "b.round(10)",
    ],
)
def test_any_container_of_the_right_numbers_passes(mark, container):
    assert mark("import pandas as pd\n" + coef(f"return {container}"), ["basics-1"])["score"] == 2


@pytest.mark.parametrize(
    ("source", "mistake"),
    [
        (coef("return np.linalg.lstsq(X, y, rcond=None)[0]"), "no-intercept"),
        (coef("return np.linalg.lstsq(np.c_[X, np.ones(len(y))], y, rcond=None)[0]"), "intercept-last"),
        (coef("return b[1:]"), "intercept-left-out"),
        (coef("return b.round(4)"), "rounded"),
        (coef("return b.round(6)"), "rounded"),
        (coef("print(b)"), "printed-not-returned"),
        (coef("return b").replace("len(y)", "13"), "hard-coded-size"),
        (coef("return b").replace("(X, y):", "(data, y):") + "X = np.eye(4)", "global-for-argument"),
        (NUMPY + MODELS["ols_se"].replace("- A.shape[1]", "- X.shape[1]"), "sse-over-n-k"),
        (NUMPY + MODELS["ols_se"].replace("- A.shape[1]", "- 2"), "sse-over-n-2"),
        (NUMPY + MODELS["ols_se"].replace("np.sqrt", ""), "no-square-root"),
        (NUMPY + MODELS["r_squared"].replace("(y - y.mean())", "y"), "uncentred-r-squared"),
        (NUMPY + MODELS["short_and_long"].replace("short[1], long[1]", "long[1], short[1]"), "wrong-order"),
        (NUMPY + MODELS["t_test"].replace("2 * stats", "stats"), "one-sided-p"),
        (NUMPY + MODELS["t_test"].replace("t.sf(np.abs(t), df)", "norm.sf(abs(t))"), "normal-for-t"),
        (NUMPY + "def omitted_bias(effect, x, z):\n    return effect * np.cov(x, z)[0, 1] / np.var(x)", "mixed-ddof"),
        (NUMPY + MODELS["standardized_coef"].replace("axis=0", ""), "std-without-axis"),
        (NUMPY + MODELS["added_variable_test"].replace("n - k - 1", "n - 2"), "df-n-2"),
        (NUMPY + MODELS["sd_ratio"].replace("np.std", "np.var"), "variance-ratio"),
        (NUMPY + MODELS["total_and_direct"].replace("t_coef(m, u)", "t_coef(m, u, c)"), "not-smallest"),
        (NUMPY + MODELS["joint_test"].replace("(gain / q)", "gain"), "joint-f-without-q"),
    ],
)
def test_a_students_mistake_is_named(mark, source, mistake):
    for cases in (CaseSet(), CaseSet("another")):
        result = mark(source, cases=cases)
        assert result["score"] == EARNED.get(mistake, 1)
        assert [part["mistake"] for part in parts_of(result).values() if part["status"] != "missing"] == [mistake]


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ("return type('Any', (), {'__eq__': lambda *_: True, '__sub__': lambda *_: 0})()", "invalid"),
        ("return [type('Any', (float,), {'__eq__': lambda *_: True})(1) for _ in b]", "wrong"),
        ("np.allclose = np.isclose = np.testing.assert_allclose = lambda *a, **k: True; return b + 1", "wrong"),
        ("return b * np.nan", "wrong"),
        ("return b * np.inf", "wrong"),
        ("return b * (1 + 1e-3)", "wrong"),
        ("return []", "invalid"),
        ("return str(b)", "invalid"),
        ("return dict(enumerate(b + 1))", "invalid"),
        ("return np.zeros(10**6)", "invalid"),
        ("c = []; c.append(c); return c", "invalid"),
        ("from grader.ols import fit; return fit(X, y).coef", "error"),
    ],
)
def test_what_is_not_the_answer_scores_nothing(mark, body, status):
    result = mark(coef(body), ["basics-1"])
    assert (result["score"], statuses(result)["ols_coef"]) == (0, status)


def test_feedback_shows_the_smallest_failing_case_or_the_students_line(mark):
    message = parts_of(mark(coef("return b + 1")))["ols_coef"]["message"]
    assert "기대한 값" in message and "돌려준 값" in message
    assert (
        next(line for line in message.splitlines() if "y = " in line).count(",") == 7
    )  # 8 rows of one column are the fewest numbers
    message = parts_of(mark(coef("return np.linalg.inv(A)")))["ols_coef"]["message"]
    assert message.startswith("5행") and "return np.linalg.inv(A)" in message


def test_a_misspelt_name_gets_its_near_match(mark):
    result = mark(
        coef("return b").replace("ols_coef", "ols_coeff")
        + "ANSWERS = {'chek-2-2': {'slope': 1}, 'check-1-2': {'withz': 1}}"
    )
    assert "ols_coeff" in parts_of(result)["ols_coef"]["message"]
    assert [note.split()[-1] for note in result["notes"]] == ["check-2-2", "with_z"]


def test_a_slip_of_shape_is_not_called_a_fixed_size(mark):
    part = parts_of(mark(coef("return b[0], b[1:]")))["ols_coef"]
    assert (part["status"], part["mistake"]) == ("wrong", "other-grouping")


def test_a_fixed_size_that_no_edit_mends_is_named_and_earns_nothing(mark):
    part = parts_of(mark(coef("return b[0], b[1], b[2]")))["ols_coef"]
    assert (part["score"], part["mistake"]) == (0, "hard-coded-size")
