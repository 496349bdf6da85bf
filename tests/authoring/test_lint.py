import json

import jsonschema
import pytest
import yaml
from support import LIBRARY, ROOT, assignment, check, grader, key, write

from grader.assignment.assignment import Assignment
from grader.authoring.lint import lint
from grader.resources import TEMPLATES


def test_every_new_exercise_works_and_fits_the_schema(tmp_path):
    assignment(tmp_path, "[own-*]")
    for kind in ("number", "function", "choice", "formula", "text"):
        grader("new", f"own-{kind}", "--kind", kind, cwd=tmp_path)
    assert "5 exercise(s), 100 variant(s): no finding" in grader("lint", cwd=tmp_path).stdout
    assert "exists already" in grader("new", "own-text", cwd=tmp_path, code=2).stderr
    validator = jsonschema.Draft202012Validator(
        json.loads((tmp_path / "exercises/.schemas/exercise.json").read_bytes())
    )
    for path in (*tmp_path.glob("exercises/*.yaml"), *LIBRARY.paths.values()):
        validator.validate(document := yaml.safe_load(path.read_bytes()))
    assert not validator.is_valid(document | {"titel": "x"})


@pytest.mark.parametrize(
    ("kind", "old", "new", "said"),
    [
        ("number", "tolerance:", "tolerence:", "Did you mean 'tolerance'?"),
        ("number", "tolerance: 0.005", "tolerance: close", "such as 0.005"),
        ("number", "tolerance: 0.005", "tolerance: 1", "a guess near"),
        ("number", "solution: slope(x, y)", "solution: slop(x, y)", "Did you mean 'slope'?"),
        ("number", "solution: slope(x, y)", "solution: slope(x, y", "not valid Python"),
        ("number", "solution: slope(x, y)", "solution: fit(x, y).coef", "one number"),
        ("number", "by_hand: sxy / sxx", "by_hand: sxy / sxx + 0.1", "misses the answer"),
        ("number", "by_hand: sxy / sxx", "by_hand: slope(x, y)", "does not print"),
        ("number", "$S_{xx} = {{ sxx }}$", "$S_{xx} = {{ sxxx }}$", "Did you mean 'sxx'?"),
        ("number", "$S_{xx} = {{ sxx }}$", r"$\fraq{1}{2} {{ sxx }}$", "not valid LaTeX"),
        ("number", "  decimals: 2", "  decimals: two", "a whole number"),
        ("number", "  decimals: 2", "  require: [effect > 9]", "no draw in 300"),
        ("number", "  decimals: 2", "  require: [effect > 2.93]", "draws"),
        ("number", "x: normal(10, 2)", "x: np.random.normal(10, 2, n)", "np.random"),
        ("number", "    effect: between(0.5, 3)", "    effect: {lecture: 1}", "'students' is missing"),
        ("number", "    x: normal(10, 2)", "    y: 1\n    y: 2", "repeated"),
        ("number", "title: 단순회귀의 기울기", r'title: "$\beta$"', "backslash"),
        ("number", "title: 단순회귀의 기울기", r'title: "$\sigma$"', "backslash"),
        ("number", "title: 단순회귀의 기울기", "title: 주의: 기울기", "single quotes"),
        ("number", "title: 단순회귀의 기울기", "title: 기울기 ก", "U+0E01"),
        ("number", "  - number: slope", "  - numbr: slope", "Did you mean 'number'?"),
        ("function", "data: spending", "data: spendng", "Did you mean 'spending'?"),
        ("function", "- no-intercept", "- no-intercpt", "Did you mean 'no-intercept'?"),
        ("function", "solution: fit(X, y).residuals", "solution: 1", "a constant passes"),
        ("function", "shown: np.c_[X1, X2], Y", "shown: X1", "gives 1 arguments"),
        ("choice", "hint: 절편에", "hint: $절편에", "not closed"),
        ("choice", "why: 평균이", "why: $e$의 평균이", "plain text"),
        ("choice", "answer: sum-zero", "answer: sum-zer", "Did you mean 'sum-zero'?"),
        ("formula", "solution: my - b * mx", "solution: my - b * q", "not a formula"),
    ],
)
def test_a_finding_has_its_line_and_a_fix(tmp_path, kind, old, new, said):
    text = (TEMPLATES / f"new/{kind}.yaml").read_text(encoding="utf-8")
    line = text[: text.index(old)].count("\n") + 1 + new.rstrip().count("\n")
    write(tmp_path / "own.yaml", text.replace(old, new, 1))
    findings = lint(Assignment(unit=tmp_path), 20, jobs=1)
    assert any(f"own.yaml:{line}:" in finding and said in finding for finding in findings), findings


@pytest.mark.parametrize(
    ("kind", "old", "new", "said"),
    [
        ("function", "return y - A", "return y + A", "model_answer: does not pass"),
        ("function", "fit(X, y).fitted", "fit(X, y).residuals", "the mistake 'fitted-values'"),
        ("function", "fit(X, y).fitted", "fit(X, y, intercept=False).residuals", "the mistake 'fitted-values'"),
        ("function", "      def ols_", "      import grader\n      A0 = grader.__name__\n      def ols_", None),
        ("formula", "my + b * mx", "-mx * b + my", "the mistake 'sign-of-slope'"),
    ],
)
def test_unfair_marking_is_found(tmp_path, kind, old, new, said):
    text = (TEMPLATES / f"new/{kind}.yaml").read_text(encoding="utf-8").replace(old, new)
    write(tmp_path / "own.yaml", text if said else text.replace("return y", "return A0 and y"))
    assert (said or "as a submission") in grader("lint", ".", "--variants", "5", "-j", "1", cwd=tmp_path, code=1).stdout


def test_yaml_means_what_it_says_and_data_comes_from_a_csv(tmp_path):
    write(tmp_path / "unit/d.csv", '예시 자료\n\nx;y\n1;"1,000"\n2;2000\n3;3000\n'.encode("cp949"))
    parts = "- {choice: 01, prompt: p, choices: {yes: yes, no: no}, answer: no}\n- {number: b, prompt: p, solution: 'slope(x, y)', tolerance: 1e-6}"
    write(tmp_path / "unit/01.yaml", f"title: no\ndata: {{csv: d.csv}}\nhint: off\nexplanation: 1.10\nparts:\n{parts}")
    folder = assignment(tmp_path / "hw", "[01]", "units: [../unit]\npoints: {01: 10, 01.b: 7}")
    assert key(folder) == {"01": {"01": "no", "b": pytest.approx(1000)}}
    result = check(folder, "ANSWERS = {'01': {'01': 'no', 'b': 1000.00001}}")
    assert (result["score"], result["max_score"]) == (5, 12)


def test_the_diagnostics_unit_passes_and_gives_full_marks_to_work_done_with_statsmodels(tmp_path):
    unit = ROOT / "examples/diagnostics"
    assert "8 exercise(s), 10 variant(s): no finding" in grader("lint", unit, "--variants", 10, cwd=tmp_path).stdout
    assignment(tmp_path, "[diag-*]", f"variants: lecture\nunits: [{unit}]")
    grader("check", unit / "sample-submission.py", "--strict", cwd=tmp_path)


def test_the_example_unit_passes(tmp_path):
    assert (
        "6 exercise(s), 30 variant(s): no finding"
        in grader("lint", ROOT / "examples/dummies", "--variants", "30", cwd=tmp_path).stdout
    )
