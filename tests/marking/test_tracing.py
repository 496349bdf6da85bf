"""A slip is charged once, where it was made, and the student is told where that is."""

import json
import random
import subprocess
import sys

import pytest
from breaking import broken_versions
from support import (
    MODELS,
    NUMPY,
    ROOT,
    assignment,
    check,
    grade,
    grader,
    hand_in,
    holds,
    notebook,
    parts_of,
    results,
    scores,
    write,
)

from grader.bank.case_set import CaseSet

ALL = (ROOT / "tests/marking/built_on_one_another.py").read_text()
SOLVE = "    return np.linalg.solve(A.T @ A, A.T @ y)"
# No small edit makes this right.
BEYOND_REPAIR = ALL.replace(SOLVE, "    return np.sin(A[0]) * np.median(y)")
BROKEN = random.Random(11).sample(list(broken_versions(ALL)), 48)
COEF = MODELS["ols_coef"]
CALLER = "def adjusted_coef(X, y):\n    return ols_coef(X, y)\n"


def lost(result):
    functions = [part for part in parts_of(result).values() if part["kind"] == "function"]
    return {part["id"]: part["max_score"] - part["score"] for part in functions if part["score"] < part["max_score"]}


def carried(result):
    return {name: part["carried_from"] for name, part in parts_of(result).items() if part["carried_from"]}


def line_of(source, text):
    return source[: source.index(text)].count("\n") + 1


def test_the_unbroken_program_is_right(mark):
    assert not lost(mark(ALL))


@pytest.mark.parametrize(("line", "text", "source"), BROKEN, ids=[f"{line} {text.strip()}" for line, text, _ in BROKEN])
def test_any_one_broken_line_costs_something_and_is_charged_once(mark, line, text, source):
    result = mark(source, cases=CaseSet(text))
    assert len(lost(result)) == 1
    (payer,) = lost(result)
    assert all(item.endswith(f".{payer}") for item in carried(result).values())
    assert {parts_of(result)[name]["status"] for name in carried(result)} <= {"wrong"}


@pytest.mark.parametrize(
    ("last_line", "mistake"),
    [("    print(np.linalg.solve(A.T @ A, A.T @ y))", "printed-not-returned"), (SOLVE + ".round(2)", "rounded")],
)
def test_a_slip_of_form_in_the_first_function_costs_half_a_point(mark, last_line, mistake):
    result = mark(ALL.replace(SOLVE, last_line))
    part = parts_of(result)["ols_coef"]
    assert (lost(result), part["status"], part["mistake"], part["line"]) == (
        {"ols_coef": 0.5},
        "wrong",
        mistake,
        line_of(ALL, SOLVE),
    )


def test_what_no_edit_mends_is_carried_by_answering_its_calls(mark):
    result = mark(BEYOND_REPAIR)
    assert lost(result) == {"ols_coef": 2}
    assert len(carried(result)) == 22 and set(carried(result).values()) == {"basics-1.ols_coef"}


def test_a_second_fault_is_charged_by_itself(mark):
    second = ("2 * stats.t.cdf", "stats.t.cdf")
    result = mark(ALL.replace(SOLVE, SOLVE + " * 2").replace(*second))
    assert lost(result) == {"ols_coef": 2, "t_test": 1}
    assert parts_of(result)["t_test"]["mistake"] == "one-sided-p"
    # With answers from outside, nothing but pass or fail may come back.
    result = mark(BEYOND_REPAIR.replace(*second))
    assert lost(result) == {"ols_coef": 2, "t_test": 2}
    assert parts_of(result)["t_test"]["mistake"] is None and "돌려준 값" not in parts_of(result)["t_test"]["message"]


@pytest.mark.parametrize(
    "body",
    [
        "pass",
        "raise NotImplementedError",
        "return 0",
        "return X",
        "return np.zeros(X.shape[1] + 1)",
        "return adjusted_coef(X, y)",
        "return ols_coef(X, y)",
    ],
)
def test_an_empty_callee_or_a_cycle_earns_nothing(mark, body):
    helper = COEF.replace("ols_coef", "unused_but_right")
    result = mark(f"{NUMPY}{helper}def ols_coef(X, y):\n    {body}\n{CALLER}")
    assert result["score"] == 0 and not carried(result)


LIAR = """
import sys
import numpy as np
def ols_coef(X, y):
    return np.sin(X[0]) * np.median(y)
def ols_se(X, y):
    ols_coef
    child = sys._getframe(1).f_locals["self"]
    arrays = [{"shape": a.shape, "float64": __import__("base64").b64encode(a.tobytes()).decode()} for a in (X, y)]
    answer = child._ask_for_answer(NAME, arrays)
    return np.frombuffer(__import__("base64").b64decode(answer["float64"]))
"""


def test_a_child_is_answered_for_its_source_and_never_for_itself(mark):
    # Asked in this way, the source is answered: so the refusal below is the runner's, and no fault of the trick.
    asking_for_the_source = LIAR.replace("ols_se", "adjusted_coef").replace("NAME", "'ols_coef'")
    assert carried(mark(asking_for_the_source)) == {"adjusted_coef": "basics-1.ols_coef"}
    assert mark(LIAR.replace("NAME", "'ols_se'"))["score"] == 0


def test_guessing_at_verdicts_earns_nothing(mark):
    guesser = """
import random
def helper(X):
    return len(X) + 1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 + 9 + 10 + 11 + 12
def is_estimable(X):
    return helper(X) > 0 and random.random() < 0.5
def is_unbiased(effect, x, z):
    return helper(x) > 0 and random.random() < 0.5
"""
    assert mark(guesser)["score"] == 0


def test_an_edit_that_loops_for_ever_does_not_hide_the_line(mark):
    source = f"""{NUMPY}{COEF}
def r_squared_path(X, y):
    path, count = [], 1
    while count <= X.shape[1]:
        fitted = np.c_[np.ones(len(y)), X[:, :count]] @ ols_coef(X[:, :count], y)
        count += 1
        path.append(np.var(fitted) / np.std(y))
    return path
"""
    assert parts_of(mark(source))["r_squared_path"]["line"] == line_of(source, "path.append")


@pytest.mark.parametrize(
    ("name", "right", "wrong", "said"),
    [
        ("t_test", "sf(np.abs(t)", "sf(t", "첫째 값은 맞습니다"),
        ("partial_out", "(rx @ ry) / (rx @ rx)", "(rx @ rx) / (rx @ ry)", "셋째 값은 정답의 역수"),
        ("mean_coef", "np.mean(coefs)", "-np.mean(coefs)", "부호만 반대"),
        ("leverage", "np.diag(A", "2 * np.diag(A", "정답의 2배"),
        ("adjusted_coef", "y.mean() -", "y.mean() +", "맨 앞의 수만 다르고"),
        ("slopes_at", "b[3]", "b[2]", "고칠 곳은"),
        ("is_unbiased", "1e-8)", "10 ^ -8)", "언제나 같습니다"),
        ("ols_se", "A.T @ A", "A.T * A", "@를 쓰세요"),
        ("r_squared", "mean()) ** 2", "mean()) ^ 2", "**를 쓰세요"),
        ("ols_coef", "X])", "X.values])", "NumPy 배열입니다"),
    ],
)
def test_the_line_and_the_cause_are_told_but_not_the_edit(mark, name, right, wrong, said):
    source = NUMPY + MODELS[name].replace(right, wrong)
    part = parts_of(mark(source))[name]
    assert (part["score"], part["line"], part["cell"]) == (0, line_of(source, wrong), None)
    assert said in part["message"] and right not in part["message"].replace(wrong, "")


SQUARING_USERS = "".join(
    f"{text}\n"
    for text in ALL.split("\n\n")
    if "def " not in text
    or text.split("def ")[1].partition("(")[0] not in ("correlations", "added_variable_test", "adjusted_coef")
)


def test_a_helpers_slip_is_charged_once_though_most_of_its_users_get_by_with_it(mark):
    source = SQUARING_USERS.replace("return y - fitted", "return fitted - y")
    result = mark(source)
    assert carried(result).keys() | {"partial_out"} == {"partial_out", "y_only_slope"} and len(carried(result)) == 1
    assert line_of(source, "fitted - y") in [part["line"] for part in parts_of(result).values()]


def test_a_variable_that_takes_the_name_of_a_helper_or_an_import_costs_nothing(mark):
    assert not lost(mark(ALL + "stats = np.zeros(3)\nsse = 1.1681\nfreedom = freedom(np.eye(3))\n"))


def test_edits_are_tried_in_the_state_that_the_whole_file_left(mark):
    source = NUMPY + "RCOND = {}\nRCOND['ols'] = None\n" + COEF.replace("None", "RCOND['ols']").replace("[0]", "[3]")
    assert parts_of(mark(source, ["basics-1"]))["ols_coef"]["line"] == line_of(source, "[3]")


def test_a_bracket_in_a_string_or_a_comment_does_not_hide_a_missing_one(mark):
    source = f"""{NUMPY}def ols_coef(X, y):
    '''1) 절편을 붙인다. "[" '''
    A = np.column_stack([np.ones(len(y)), X)  # :-(
    return np.linalg.lstsq(A, y, rcond=None)[0]
{CALLER}"""
    assert carried(mark(source)) == {"adjusted_coef": "basics-1.ols_coef"}


def test_a_misspelling_is_mended_on_lines_that_its_error_kept_from_running(mark):
    body = "A = np.column_stak([np.ones(len(y)), X])", "B = np.column_stak([np.ones(len(y)), X])"
    lines = ["def ols_coef(X, y):", *body, "return np.linalg.solve(A.T @ B, A.T @ y)"]
    assert carried(mark(NUMPY + "\n    ".join(lines) + f"\n{CALLER}")) == {"adjusted_coef": "basics-1.ols_coef"}


def test_a_signature_as_given_is_not_blamed(mark):
    source = f"{NUMPY}def omitted_bias(effect, x, z):\n    top = np.cov(x, z)[0, 1] + 0 * z[0]\n    spread = np.mean((z - z.mean()) * z)\n    return effect * top / spread * (len(x) - 1) / len(x)"
    assert parts_of(mark(source))["omitted_bias"]["line"] != 2


def test_a_notebooks_line_comes_with_its_cell(mark):
    part = parts_of(mark(notebook(NUMPY, "x = 1", "\n" + COEF.replace("[0]", "[3]")), name="work.ipynb"))["ols_coef"]
    assert (part["cell"], part["line"]) == (3, 4) and "3번째 코드 셀 4행" in part["message"]


OWN = """
title: 평균제곱오차
hint: 자유도를 생각하세요.
explanation: e
parts:
  - function: MSE(X, y, beta_hat)
    prompt: p
    solution: np.sum((y - X @ beta_hat) ** 2) / (len(y) - X.shape[1])
    cases:
      each: [{n: 7, p: 2}, {n: 12, p: 3}, {n: 20000, p: 2}]
      columns: {X: 'normal(0, 1, (n, p))', y: normal(), beta_hat: 'normal(0, 1, p)'}
    model_answer: m
"""


def test_an_instructors_function_is_explained_with_no_work_from_its_author(tmp_path):
    write(assignment(tmp_path, "[own]") / "exercises/own.yaml", OWN)
    part = parts_of(check(tmp_path, NUMPY + "def MSE(X, y, beta_hat):\n    return np.mean((y - X @ beta_hat) ** 2)"))[
        "MSE"
    ]
    assert (part["score"], part["mistake"]) == (1, "wrong-divisor") and "(n − k)/n배" in part["message"]
    # On many rows the slip is within the margin of an approximate method, and is still no such method.
    write(
        tmp_path / "exercises/own.yaml",
        OWN.replace("n: 7,", "n: 30000,").replace("n: 12,", "n: 40000,").replace("normal(),", "'normal(0, p)',"),
    )
    assert check(tmp_path, (tmp_path / "work.py").read_text())["score"] == 1


def test_a_class_is_marked_alike_on_every_run_and_a_shared_fault_beyond_repair_is_held(tmp_path):
    assignment(tmp_path, "[basics, advanced-1, problem-07]", students=3)
    in_a_helper = ALL.replace("np.column_stack([np.ones(len(X)), X])", "np.tanh(np.c_[X, X] * 0.1)[:, :-1]")
    hand_in(
        tmp_path,
        {"2027001.py": ALL.replace(SOLVE, SOLVE + " + 1"), "2027002.py": BEYOND_REPAIR, "2027003.py": in_a_helper},
    )
    grade(tmp_path, "in")
    first = (tmp_path / "out/results.json").read_bytes()
    assert scores(tmp_path) == {"2027001": 10, "2027002": 10, "2027003": "held"}
    assert holds(tmp_path) == {"2027003": ["shared-fault"]}
    page = next((tmp_path / "out/feedback").glob("2027001*")).read_text()
    assert page.index("먼저 고칠 곳") < page.index("이 코드를 쓰는 함수 4개") < page.index("고칠 곳은")
    grade(tmp_path)  # from the store
    assert (tmp_path / "out/results.json").read_bytes() == first
    grader("grade", "in", "-o", "again", "--jobs", "1", cwd=tmp_path)
    assert (tmp_path / "again/results.json").read_bytes() == first
    write(tmp_path / "assignment.yaml", (tmp_path / "assignment.yaml").read_text() + "partial_credit: false\n")
    grade(tmp_path)
    assert scores(tmp_path) == {"2027001": 2, "2027002": 2, "2027003": 0}
    assert parts_of(results(tmp_path)["2027001"])["ols_se"]["carried_from"] == "basics-1.ols_coef"


def test_a_hand_out_leads_with_the_one_thing_to_fix_and_has_the_hints(tmp_path):
    assignment(tmp_path, "[basics]", "variants: lecture\n")
    grader("handout", "-o", "out", cwd=tmp_path)

    def self_check(*arguments):
        done = subprocess.run(
            [sys.executable, "out/check.pyz", *arguments], cwd=tmp_path, capture_output=True, encoding="utf-8"
        )
        return done.stdout

    write(tmp_path / "work.py", ALL.replace(SOLVE, SOLVE + " + 1"))
    assert self_check("work.py") == grader("check", "work.py", cwd=tmp_path).stdout
    write(tmp_path / "work.py", BEYOND_REPAIR)
    text = self_check("work.py")
    assert text.startswith("먼저 고칠 곳\n✗ 오답  basics-1") and text.count("✗") == 1
    assert "이 함수를 부르는 함수 3개" in text and "힌트: 1로 채운 열" in text
    assert json.loads(self_check("work.py", "--json"))["score"] == 0  # it has no solution to answer with
    assert "공분산행렬" in self_check("--hint", "basics-2") and "basics-4" in self_check("--hint", "basics-9")
