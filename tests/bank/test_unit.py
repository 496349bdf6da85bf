"""The built-in unit against the lecture's published figures, and the promises that every variant keeps."""

import json
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from scipy import stats
from support import LIBRARY, MODELS, NUMPY, assignment, check, grader, key, parts_of, pdf_pages

from grader.bank.variant import Variant
from grader.render.documents.questions import explanation, part_view
from grader.render.formats.plain import to_text

PUBLISHED = json.loads(Path(__file__).with_name("lecture_values.json").read_text())


def numbers_in(value):
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [value] if isinstance(value, float) else [number for item in items for number in numbers_in(item)]


def test_the_unit_is_whole():
    assert (len(LIBRARY.paths), len(MODELS)) == (50, 25)


def test_the_key_computes_the_published_figures(tmp_path):
    answers = key(tmp_path)
    for name, figures in PUBLISHED.items():
        for figure in figures if name.startswith(("check", "problem")) else ():
            assert figure in [f"{n:.{len(figure.partition('.')[2])}f}" for n in numbers_in(answers[name])], name


def test_the_printed_key_has_every_published_figure(tmp_path):
    grader("worksheet", "--answers", "-o", "key.pdf", cwd=tmp_path)
    text = "".join(pdf_pages(tmp_path / "key.pdf")).replace("− ", "-").replace("−", "-")
    sections = dict(re.findall(r"(?s)\b([a-z]+-[\d-]+) \d+점(.*?)(?=\b[a-z]+-[\d-]+ \d+점|\Z)", text))
    for name, figures in PUBLISHED.items():
        printed = np.array(re.findall(r"-?\d+\.\d{4,}", sections[name]), dtype=float)
        for figure in figures:
            assert np.abs(printed - float(figure)).min() < 5.1e-5, (name, figure)


@pytest.mark.parametrize("options", [(), ("--student", "2027001")])
def test_the_key_and_the_model_answers_get_full_marks(tmp_path, options):
    assignment(tmp_path, "'*'")
    source = NUMPY + "\n".join(MODELS.values()) + f"ANSWERS = {json.dumps(key(tmp_path, *options))}"
    result = check(tmp_path, source, "--strict", *options)
    assert result["score"] == result["max_score"] == 157


@pytest.mark.parametrize("name", ["start.py", "start.ipynb"])
def test_the_untouched_starter_scores_nothing_and_takes_two_lines(tmp_path, name):
    grader("starter", "-o", name, cwd=tmp_path)
    result = json.loads(grader("check", name, "--json", "--strict", cwd=tmp_path, code=1).stdout)
    assert {part["status"] for part in parts_of(result).values()} == {"missing"}
    assert len(grader("check", name, cwd=tmp_path).stdout.splitlines()) == 2


def test_the_data_files_give_the_key(tmp_path):
    assignment(tmp_path, "[problem-07, problem-12, problem-14, problem-16]")
    grader("worksheet", "--student", "7", "-o", "sheet.html", cwd=tmp_path)
    answers = key(tmp_path, "--student", "7")

    def model(name, formula):
        return smf.ols(formula, pd.read_csv(tmp_path / f"{name}.csv")).fit()

    assert answers["problem-07"]["with_z"] == pytest.approx(model("confounded", "y ~ x + z").params["x"], rel=1e-9)
    assert answers["problem-12"]["total"] == pytest.approx(model("causal", "y ~ t + u").params["t"], rel=1e-9)
    assert answers["problem-14"]["t"] == pytest.approx(model("units", "y ~ a + b").tvalues["b"], rel=1e-9)
    noise = model("noise", "y ~ " + " + ".join(f"W{j}" for j in range(1, 59)))
    assert answers["problem-16"]["p_value"] == pytest.approx(noise.f_pvalue, rel=1e-7)


def test_no_option_is_without_its_reason_and_the_key_is_seldom_the_longest():
    variant, longest = Variant.practice(LIBRARY, 1), []
    for exercise in map(LIBRARY.exercise, LIBRARY.paths):
        for part in (part for part in exercise.parts if part.has_choices):
            options, view = part.plain_question(variant, exercise), part_view(variant, exercise, part, 1, False)
            assert all(option.right or option.wrong_answer for option in options), exercise.item(part)
            lengths = {option.right: [] for option in options}
            for option, choice in zip(options, view.choices):
                lengths[option.right].append(len(to_text(choice)))
            longest += [] if view.several else [lengths[True][0] > max(lengths[False])]
    assert sum(longest) <= len(longest) / 4


@pytest.mark.parametrize("variant", [Variant(LIBRARY), *(Variant.practice(LIBRARY, n) for n in range(5))])
def test_the_keys_arithmetic_comes_out_as_printed(variant):
    """Every formula of plain figures that ends in `= number`."""
    checked = 0
    for exercise in map(LIBRARY.exercise, LIBRARY.paths):
        text = to_text(explanation(variant, exercise)).translate(str.maketrans("×{}", "*()"))
        for worked, result in re.findall(r"(?:= |\) |는 |로 |면 )([-\d(√][-+*/().\d√² ]+) = (-?\d+\.\d+)", text):
            python = worked.replace("√", "np.sqrt").replace("²", "**2")
            assert round(eval(python), len(result.partition(".")[2])) == pytest.approx(float(result)), exercise.id
            checked += 1
    assert checked >= 25


def test_the_unit_passes_lint(tmp_path):
    """Model answers, named mistakes, and calculator parts from their printed givens, over many seeds."""
    assert "no finding" in grader("lint", "--variants", "25", cwd=tmp_path).stdout


@pytest.mark.parametrize("number", range(25))
def test_every_variant_teaches_the_point(number):
    variant = Variant.practice(LIBRARY, 1000 + number)

    def names(exercise):
        return variant.scope(LIBRARY.exercise(exercise))

    noise, controls, collinear = names("check-4-2"), names("check-5-2"), names("advanced-5")["model"]
    assert names("check-1-2")["bias"] > 0.4
    assert noise["full"].r_squared < 0.99
    assert min(stats.f.sf(model.f, model.k, model.df) for model in noise["nested"]) > 0.1
    assert controls["with_q"].std() < controls["alone"].std() < controls["with_w"].std()
    assert names("check-4-3")["extra"].p_value > 0.1
    assert collinear.p_values[1:].min() > 0.1 and collinear.f_p_value < 0.01
