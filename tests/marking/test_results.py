"""Functions with a tolerance of their own, labelled or textual results, and tables for arguments."""

import json
import random
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from support import assignment, check, grade, grader, hand_in, parts_of, results, write

from grader.execution.arguments import pack, unpack

EXERCISE = """
title: t
hint: h
explanation: e
parts:
- function: logit(X, y)
  prompt: p
  solution: logistic(X, y).coef
  tolerance: 0.02
  cases:
    each: [{n: 60}, {n: 90}, {n: 120}]
    columns: {X: 'normal(0.5, 1, (n, 2))', y: '1.0 * (uniform(0, 1) < 1 / (1 + np.exp(0.5 - X @ [1, -0.7])))'}
  mistakes: [no-intercept]
  model_answer: |
    def logit(X, y):
        import statsmodels.api as sm
        return sm.Logit(y, sm.add_constant(X)).fit(disp=0).params
- function: summary(table)
  prompt: p
  solution: |
    model = fit([table['a'], table['b']], table['y'])
    pd.DataFrame({'coef': model.slopes, 'se': model.se[1:]}, ['a', 'b'])
  cases: tables
  model_answer: |
    def summary(table):
        import pandas as pd, statsmodels.formula.api as smf
        model = smf.ols("y ~ a + b", table).fit()
        return pd.DataFrame({"coef": model.params, "se": model.bse}).drop("Intercept")
- function: means(table)
  prompt: p
  solution: table.groupby('group')['y'].mean()
  cases: tables
  model_answer: |
    def means(table):
        return table.groupby("group").y.mean()
- function: highest(table)
  prompt: p
  solution: table.groupby('group')['y'].mean().idxmax()
  cases: tables
  model_answer: |
    def highest(table):
        return table.groupby("group").y.mean().idxmax()
"""
CASES = """
tables:
  each: [{n: 8}, {n: 12}, {n: 20}, {n: 9}, {n: 15}, {n: 7}]
  columns:
    table: |
      groups = shuffled(np.resize(['가', '나', '다'], n))
      pd.DataFrame({'group': groups, 'a': normal(3, 1), 'b': normal(2, 1), 'y': normal(5, 2)})
"""
IMPORTS = "import numpy as np, pandas as pd\n"
SUMMARY = """
def summary(table):
    A = np.c_[np.ones(len(table)), table[["a", "b"]]]
    b, sse = np.linalg.lstsq(A, table["y"], rcond=None)[:2]
    se = np.sqrt(sse / (len(A) - 3) * np.linalg.inv(A.T @ A).diagonal())[1:]
    right = pd.DataFrame({"coef": b[1:], "se": se}, ["a", "b"])
    return %s
"""
LOSS = "lambda b: np.sum(np.logaddexp(0, b[0] + X @ b[1:]) - y * (b[0] + X @ b[1:]))"
SKLEARN = """
from sklearn.linear_model import LogisticRegression
def logit(X, y):
    model = LogisticRegression(C=%s).fit(X, y)
    return np.r_[model.intercept_, model.coef_[0]]
"""
MEANS = "def means(table):\n    right = table.groupby('group').y.mean()\n    return %s\n"
HIGHEST = "def highest(table):\n    return table.groupby('group').y.mean().%s\n"
SCORES = {
    "summary": {
        SUMMARY % "right": 2,
        SUMMARY % "right[['se', 'coef']].iloc[::-1]": 2,
        SUMMARY % "right.to_dict()": 2,
        SUMMARY % "right.to_numpy()": 1.5,
        SUMMARY % "right.set_axis(['se', 'coef'], axis=1)": 0,
        SUMMARY % "right.set_axis(['b', 'a'])": 0,
        SUMMARY % "right[['coef']]": 0,
        SUMMARY % "right.reset_index()": 2,
        SUMMARY % "right.reset_index(drop=True)": 1.5,
        SUMMARY % "right.T": 1.5,
        SUMMARY % "right.round(2)": 1.5,
        SUMMARY % "right.assign(t=1)": 1,
        SUMMARY % "right.assign(se=se[::-1]).reset_index()": 0,
    },
    "means": {
        MEANS % "right.to_dict()": 2,
        MEANS % "list(right.items())[::-1]": 2,
        MEANS % "zip(right.index, right[::-1])": 0,
        MEANS % "right.to_frame('mean')": 2,
        MEANS % "right.reset_index().iloc[::-1]": 2,
        MEANS % "dict(zip(right.index, right[::-1]))": 0,
    },
    "logit": {
        f"from scipy.optimize import minimize\ndef logit(X, y):\n    return minimize({LOSS}, np.zeros(3)).x": 2,
        SKLEARN % "1e9": 2,
        SKLEARN % "1": 0,
    },
    "highest": {HIGHEST % "idxmax()": 2, HIGHEST % "idxmin()": 0, HIGHEST % "max()": 0},
}


@pytest.fixture
def course(tmp_path):
    write(tmp_path / "exercises/own.yaml", EXERCISE)
    write(tmp_path / "exercises/cases.yaml", CASES)
    return assignment(tmp_path, "[own]", f"variants: common\nenvironment: {sys.executable}")


def test_each_form_of_a_result_gets_its_score(course):
    attempts = [(name, code, score) for name, codes in SCORES.items() for code, score in codes.items()]
    grade(course, hand_in(course, {f"{2027001 + n}.py": IMPORTS + code for n, (_, code, _) in enumerate(attempts)}))
    graded = [parts_of(student)[name] for student, (name, _, _) in zip(results(course).values(), attempts)]
    assert [part["score"] for part in graded] == [score for _, _, score in attempts]
    assert graded[3]["mistake"] == "unlabelled"
    assert "coef, se" in graded[6]["message"]


def test_the_hand_out_checks_them_as_the_command_does(course):
    work = IMPORTS + SUMMARY % "right.assign(se=2 * se)" + HIGHEST % "idxmax()" + SKLEARN % "1e9"
    checked = parts_of(check(course, work))
    assert [part["score"] for part in checked.values()] == [2, 0, 0, 2]
    grader("handout", "-o", "give", cwd=course)
    command = [sys.executable, "give/check.pyz", "work.py", "--json"]
    assert parts_of(json.loads(subprocess.run(command, cwd=course, capture_output=True).stdout)) == checked


def test_a_draw_that_cannot_be_fitted_fails_a_condition_and_is_drawn_again(course):
    small = "each: [{n: 5}, {n: 6}, {n: 6}]\n    require: ['logistic(X, y).deviance > 0']"
    write(course / "exercises/own.yaml", EXERCISE.replace("each: [{n: 60}, {n: 90}, {n: 120}]", small))
    assert parts_of(check(course, "def logit(X, y):\n    return [1, 2, 3]"))["logit"]["status"] == "wrong"


def test_lint_asks_an_iterative_solution_for_a_tolerance(course):
    write(course / "exercises/own.yaml", EXERCISE.replace("  tolerance: 0.02\n", ""))
    assert "iterative" in grader("lint", "--variants", 1, cwd=course, code=1).stdout


@pytest.mark.parametrize("seed", range(20))
def test_a_table_reaches_the_student_as_it_was(seed):
    draw = random.Random(seed)
    cells = [
        lambda: draw.choice([draw.gauss(0, 1e9), draw.random(), np.nan]),
        lambda: draw.randrange(-9, 2**40),
        lambda: draw.random() < 0.5,
        lambda: draw.choice(["가", "NA", "1", " a,\n"]),
    ]
    rows = draw.randint(1, 9)
    columns = {f"열 {n}": [cell() for _ in range(rows)] for n, cell in enumerate(draw.choices(cells, k=4))}
    table = pd.DataFrame(columns, draw.choice([None, draw.sample(range(50, 99), rows)]))
    pd.testing.assert_frame_equal(unpack(json.loads(json.dumps(pack(table)))), table, check_exact=True)
