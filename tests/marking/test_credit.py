"""Sound work passes, a known mistake earns its credit, and a typed answer may follow from a wrong one."""

import json

import pytest
from support import (
    MODELS,
    NUMPY,
    SLIPPED,
    assignment,
    check,
    edit,
    grade,
    grader,
    hand_in,
    key,
    parts_of,
    scores,
    statuses,
    write,
)

from grader.bank.case_set import CaseSet

DESIGN = "def design(X):\n    return np.c_[np.ones(len(X)), X]\n"
SOUND = {
    "single precision": "A = design(X).astype('f'); return np.linalg.inv(A.T @ A) @ A.T @ y.astype('f')",
    "a tiny ridge": "A = design(X); return np.linalg.solve(A.T @ A + 1e-8 * np.eye(A.shape[1]), A.T @ y)",
    "an optimiser": "from scipy.optimize import minimize; "
    "return minimize(lambda b: np.sum((y - design(X) @ b) ** 2), np.zeros(X.shape[1] + 1)).x",
}
WITHOUT_EMPTY_MATRICES = (
    "\n".join(MODELS[name] for name in ("joint_test", "added_variable_test", "adjusted_coef")).replace(
        "np.delete", "delete"
    )
    + """
def delete(X, which, axis):
    assert np.delete(X, which, axis).size, "scikit-learn refuses a matrix without columns"
    return np.delete(X, which, axis)
"""
)


@pytest.mark.parametrize("method", SOUND)
def test_an_approximate_method_passes_on_any_cases(mark, method):
    source = f"{NUMPY}{DESIGN}def ols_coef(X, y):\n    {SOUND[method]}"
    for cases in (CaseSet(), *(CaseSet(f"seed {number}") for number in range(8))):
        assert mark(source, ["basics-1"], cases=cases)["score"] == 2


def test_no_case_leaves_a_function_without_a_column_to_adjust_for(mark):
    assert mark(NUMPY + WITHOUT_EMPTY_MATRICES)["score"] == 6


@pytest.mark.parametrize(
    ("returned", "score", "mistake"),
    [
        ("pd.DataFrame({'t': t, 'p': p})", 2, None),
        ("pd.DataFrame([t, p])", 2, None),
        ("pd.DataFrame({'t': t, 'p': p / 2})", 1, "one-sided-p"),
        ("pd.DataFrame({'p': p, 't': t})", 1.5, "wrong-order"),
        ("np.c_[t, p]", 1.5, "transposed"),
        ("{'t': t, 'p': p}", 1.5, "in-a-dict"),
        ("{'t': t, 'p': 1 - p}", 0, None),
        ("np.r_[t, p]", 1.5, "other-grouping"),
        ("t, p.round(3)", 1.5, "rounded"),
        ("t, p, b", 1, "more-than-asked"),
        ("t.round(3), (p / 2).round(3)", 1, "one-sided-p"),
    ],
)
def test_the_right_numbers_in_another_form_earn_most_of_the_points(mark, returned, score, mistake):
    source = MODELS["t_test"].replace("return t, 2", "p = 2") + f"    return {returned}"
    part = parts_of(mark(f"{NUMPY}import pandas as pd\n{source}", ["basics-4"]))["t_test"]
    assert (part["score"], part["mistake"]) == (score, mistake)
    assert part["status"] == {2: "correct", 0: "invalid"}.get(score, "wrong")


def test_a_suspected_slip_earns_nothing_until_an_edit_proves_it(mark):
    printing = NUMPY + MODELS["ols_coef"].replace("return", "b =") + "    print(f'계수: {b}')"
    assert mark(printing)["score"] == 1.5
    part = parts_of(mark(printing.replace("np.ones(len(y)), X", "np.sin(X), np.cos(y)")))["ols_coef"]
    assert (part["score"], part["mistake"]) == (0, "printed-not-returned")


def test_verdicts_name_only_the_mistake_that_was_made(mark):
    exact = NUMPY + "def is_unbiased(effect, x, z):\n    return effect * np.cov(x, z)[0, 1] == 0 and effect == 0"
    assert parts_of(mark(exact))["is_unbiased"]["mistake"] == "exactly-zero"
    assert parts_of(mark(exact, cases=CaseSet(edition=1)))["is_unbiased"]["mistake"] is None  # too few to tell


ADD_CONSTANT = """
import numpy as np
def is_estimable(X):  # as sm.add_constant, which leaves a matrix with a constant column as it is
    A = X if (np.ptp(X, axis=0) == 0).any() else np.c_[np.ones(len(X)), X]
    return np.linalg.matrix_rank(A) == A.shape[1]
"""


def test_a_new_case_is_not_put_to_an_assignment_whose_prompt_ruled_it_out(tmp_path):
    assignment(tmp_path, "[advanced-2]", "variants: common\n")
    grader("starter", "-o", "starter.py", cwd=tmp_path)
    assert parts_of(check(tmp_path, ADD_CONSTANT))["is_estimable"]["mistake"] == "constant-as-intercept"
    issued = json.loads((tmp_path / "issued.json").read_bytes())
    del issued["edition"]  # as earlier releases wrote it
    write(tmp_path / "issued.json", json.dumps(issued))
    assert statuses(check(tmp_path, ADD_CONSTANT))["is_estimable"] == "correct"


def typed(mark, exercise, **answers):
    result = mark(f"ANSWERS = {{{exercise!r}: {answers!r}}}", [exercise])
    return {name.partition(".")[2]: part for name, part in parts_of(result).items()}


@pytest.mark.parametrize(
    ("answer", "score", "mistake"),
    [
        (0.73, 0.75, "too-few-digits"),
        ("0.73", 0.75, "too-few-digits"),
        (0.7, 0, "too-few-digits"),
        ("0.730", 0.5, "sse-over-n"),
        (1, 0, None),
    ],
)
def test_too_few_digits_are_not_taken_for_another_mistake(tmp_path, answer, score, mistake):
    part = "{number: s, prompt: p, solution: '0.734', tolerance: 0.002, mistakes: [sse-over-n: '0.7296']}"
    write(assignment(tmp_path, "[own]") / "exercises/own.yaml", f"title: t\nhint: h\nexplanation: e\nparts: [{part}]")
    found = parts_of(check(tmp_path, f"ANSWERS = {{'own': {{'s': {answer!r}}}}}"))["own.s"]
    assert (found["score"], found["mistake"]) == (score, mistake)


@pytest.mark.parametrize(
    ("exercise", "part", "relative", "said"),
    [
        ("case-1", "both_r_squared", lambda right: 100 * right["both_r_squared"], "100배"),
        ("case-1", "both_r_squared", lambda right: right["both_r_squared"] ** 0.5, "r과 R²"),
        ("case-1", "age_slope", lambda right: -right["age_slope"], "부호만 반대"),
        ("case-1", "age_slope", lambda right: right["income_slope"], "(3)번의 정답"),
        ("case-3", "income_three", lambda right: right["ols"], "다른 모형"),
        ("case-3", "income_three", lambda right: 0.4321, "허용 오차를 벗어났습니다"),
    ],
)
def test_a_number_is_related_to_the_right_one(tmp_path, mark, exercise, part, relative, said):
    right = key(tmp_path, "--only", "case-1,case-2")
    number = relative(right["case-1"] | {"ols": right["case-2"]["income_slope"]})
    found = typed(mark, exercise, **{part: round(number, 4)})[part]
    assert found["score"] == 0 and said in found["message"]


def test_an_answer_that_follows_from_a_wrong_one_earns_its_points(mark):
    # The lecture's true effect is 1.
    parts = typed(mark, "check-5-3", mean=0.3, distance=0.7)
    assert [(part["status"], part["score"], part["carried_from"]) for part in parts.values()] == [
        ("wrong", 0, None),
        ("wrong", 1, "check-5-3.mean"),
        ("missing", 0, None),
    ]
    assert typed(mark, "check-5-3", mean=0.3, distance=0.72)["distance"]["score"] == 0
    assert typed(mark, "check-5-3", distance=0.7)["distance"]["score"] == 0
    keep = typed(mark, "case-2", age_p=0.2, income_p=0.01, keep="income-only")["keep"]
    assert (keep["score"], keep["carried_from"]) == (1, "case-2.age_p")


def test_the_coefficient_of_the_model_that_was_chosen_is_carried(mark, tmp_path):
    direct = key(tmp_path, "--only", "check-2-3")["check-2-3"]["direct"]
    assert (
        typed(mark, "check-2-3", total_model="t-m-u", total=direct)["total"]["carried_from"] == "check-2-3.total_model"
    )
    assert typed(mark, "check-2-3", total_model="t", total=direct)["total"]["score"] == 0


@pytest.mark.parametrize("number", [0, 7])
def test_one_number_in_every_box_is_no_work(mark, number):
    assert not any(part["score"] for part in typed(mark, "worked-1", bias=number, slope=number).values())
    assert not any(part["score"] for part in typed(mark, "worked-2", both=number, x_only=number).values())


def test_an_impossible_or_a_safe_number_carries_nothing(mark):
    assert typed(mark, "case-2", age_p=2.5, income_p=0.01, keep="income-only")["keep"]["score"] == 0
    for r_squared in (0.31, 1.7):
        assert typed(mark, "problem-16", r_squared=r_squared, p_value=1)["p_value"]["score"] == 0


def test_a_worked_number_that_is_rightly_repeated_is_charged_once(mark):
    assert typed(mark, "worked-2", both=7.318, x_only=7.318)["x_only"]["score"] == 1


def test_a_wrong_choice_earns_nothing_whatever_its_mistake_does_elsewhere(tmp_path):
    assignment(tmp_path, "[check-2-1]", "variants: lecture\ncredit: {only-y-residualised: 0.5}\n")
    part = parts_of(check(tmp_path, "ANSWERS = {'check-2-1': 'y-residuals'}"))["check-2-1.same_slope"]
    assert (part["score"], part["mistake"]) == (0, "only-y-residualised")


def test_an_assignment_changes_a_credit_or_gives_none(tmp_path):
    assignment(tmp_path, more="credit: {sse-over-n: 0.9}\n", students=1)
    grade(tmp_path, hand_in(tmp_path, {"2027001.py": SLIPPED}))
    assert scores(tmp_path) == {"2027001": 3.8}
    edit(tmp_path / "assignment.yaml", "credit:", "partial_credit: false\ncredit:")
    grade(tmp_path)
    assert scores(tmp_path) == {"2027001": 2}
    edit(tmp_path / "assignment.yaml", "sse-over-n:", "sse-over-m:")
    said = grader("grade", "-o", "out", cwd=tmp_path, code=2).stderr
    assert "assignment.yaml" in said and "'sse-over-m'" in said and "Did you mean" in said


RULED = """
title: t
hint: h
explanation: e
parts:
  - {number: first, prompt: p, solution: '2', tolerance: 0.01}
  - {number: second, prompt: p, solution: '6', tolerance: 0.01, follows: "RULE"}
"""


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ("answers['first'] * 4", "is not this part's answer"),
        ("answers['first'] * 0 + 6", "whatever the earlier answers are"),
        ("answers['frist'] * 3", "Did you mean 'first'"),
        ("answers['second']", "is no earlier number"),
        ("6", "earlier answers"),
        ("answers['first'] * 3", "no finding"),
    ],
)
def test_lint_checks_each_rule(tmp_path, rule, said):
    write(tmp_path / "unit/own.yaml", RULED.replace("RULE", rule))
    done = grader("lint", "unit", "--variants", "2", cwd=tmp_path, code=int(said != "no finding"))
    assert said in done.stdout + done.stderr
