"""Each unit has its own names for data sets, cases and mistakes."""

import pytest
from support import assignment, check, grader, key, parts_of, write

NOISE = "noise: {rows: 5, columns: {y: '%s + 0 * normal()'}}"


def exercise(data):
    part = "{number: mean, prompt: p, solution: y.mean(), tolerance: 0.001}"
    return f"title: t\ndata: {data}\nhint: h\nexplanation: e\nparts: [{part}]"


def test_an_own_data_set_may_have_a_built_in_name(tmp_path):
    assignment(tmp_path, "[problem-16]")
    built_in = key(tmp_path, "--student", "1")
    grader("starter", "--student", "1", "-o", "before/a.py", cwd=tmp_path)
    assignment(tmp_path, "[problem-16, own, theirs]")
    write(tmp_path / "exercises/datasets.yaml", NOISE % 7)
    write(tmp_path / "exercises/own.yaml", exercise("noise"))
    write(tmp_path / "exercises/theirs.yaml", exercise("built-in/noise"))
    answers = key(tmp_path, "--student", "1")
    assert (answers["problem-16"], answers["own"]) == (built_in["problem-16"], {"mean": 7})

    for only in ("*", "own"):
        grader("starter", "--student", "1", "-o", "after/a.py", "--only", only, cwd=tmp_path)
        assert "자료 파일: noise.2.csv" in (tmp_path / "after/a.py").read_text(encoding="utf-8")
    assert (tmp_path / "after/noise.csv").read_bytes() == (tmp_path / "before/noise.csv").read_bytes()
    work = """import numpy as np
def mean(name): return np.genfromtxt(name, delimiter=",", names=True)["y"].mean()
ANSWERS = {"own": mean("noise.2.csv"), "theirs": mean("noise.csv")}"""
    assert check(tmp_path, work, "--student", "1")["score"] == 2


def test_alone_in_its_assignment_it_keeps_its_name(tmp_path):
    write(assignment(tmp_path, "[noise]") / "exercises/noise.yaml", exercise("{rows: 3, columns: {y: normal()}}"))
    assert grader("starter", "-o", "a.py", cwd=tmp_path).stdout.split() == ["a.py", "noise.csv"]
    assert len((tmp_path / "noise.csv").read_text().splitlines()) == 4


def test_own_cases_and_mistakes_do_not_reach_built_in_exercises(tmp_path):
    assignment(tmp_path, "[basics-1, own]")
    write(tmp_path / "exercises/cases.yaml", "regression: {each: [{n: 2}, {n: 3}], columns: {v: normal()}}")
    write(tmp_path / "exercises/mistakes.yaml", "no-intercept: {title: 내 실수, advice: a, result: -result}")
    part = (
        "{function: f(v), prompt: p, cases: regression, solution: v.sum(), model_answer: m, mistakes: [no-intercept]}"
    )
    write(tmp_path / "exercises/own.yaml", f"title: t\nhint: h\nexplanation: e\nparts: [{part}]")
    work = (
        "import numpy as np\ndef f(v): return -v.sum()\ndef ols_coef(X, y): return np.linalg.lstsq(X, y, rcond=None)[0]"
    )
    found = parts_of(check(tmp_path, work))
    assert [part["mistake"] for part in found.values()] == ["no-intercept"] * 2
    assert found["f"]["mistake_title"] == "내 실수" != found["ols_coef"]["mistake_title"]


@pytest.mark.parametrize(
    ("units", "data", "mean"), [("[a]", "noise", 1), ("[a, b]", "b/noise", 2), ("[a, b]", "noise", None)]
)
def test_another_own_unit_outranks_the_built_in_one_and_two_must_be_told_apart(tmp_path, units, data, mean):
    assignment(tmp_path, "[own]", f"units: {units}")
    write(tmp_path / "a/datasets.yaml", NOISE % 1)
    write(tmp_path / "b/datasets.yaml", NOISE % 2)
    write(tmp_path / "exercises/own.yaml", exercise(data))
    if mean:
        assert key(tmp_path) == {"own": {"mean": mean}}
    else:
        assert (
            "own.yaml:2: data: several units define 'noise'. Write a/noise or b/noise"
            in grader("key", cwd=tmp_path, code=2).stderr
        )


def test_a_built_in_set_does_not_hide_an_own_exercise(tmp_path):
    write(assignment(tmp_path, "[advanced]") / "exercises/advanced.yaml", exercise("confounded"))
    assert list(key(tmp_path)) == ["advanced"]
