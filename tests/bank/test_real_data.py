"""A CSV with gaps, and each student's sample of it."""

import random

import numpy as np
import pandas as pd
import pytest
from support import assignment, grader, key, write

from grader.bank.datafiles import read_columns, to_csv

EXERCISE = """
title: t
hint: h
explanation: e
data: {csv: real.csv, sample: %s}
values: {ok: 'complete(x, y)'}
parts:
- {number: b, prompt: p, solution: 'slope(x[ok], y[ok])', tolerance: 0.001}
"""


def table_with_gaps(seed, rows=60):
    rng = np.random.default_rng(seed)
    table = pd.DataFrame({"row": range(rows), "x": rng.normal(5, 2, rows), "y": rng.integers(0, 2000, rows)})
    table[["x", "y"]] = table[["x", "y"]].mask(rng.random((rows, 2)) < 0.15)
    return table.assign(group=rng.choice(["가", "나, 다"], rows))


def test_each_student_gets_rows_of_their_own_which_give_their_key(tmp_path):
    table = table_with_gaps(0)
    write(tmp_path / "exercises/real.csv", table.to_csv(na_rep="NA"))
    write(tmp_path / "exercises/own.yaml", EXERCISE % 30)
    assignment(tmp_path, "[own]", students=2)
    samples = []
    for student in ("2027001", "2027002"):
        grader("starter", "--student", student, "-o", f"{student}/work.py", cwd=tmp_path)
        given = pd.read_csv(tmp_path / student / "own.csv", encoding="utf-8-sig")
        assert given.row.nunique() == 30 and given.x.isna().any()
        pd.testing.assert_frame_equal(given, table.iloc[given.row].reset_index(drop=True))
        slope = np.polyfit(given.dropna().x, given.dropna().y, 1)[0]
        assert key(tmp_path, "--student", student)["own"]["b"] == pytest.approx(slope)
        samples.append(set(given.row))
    assert samples[0] != samples[1]


def test_a_sample_larger_than_the_file_is_refused(tmp_path):
    write(tmp_path / "exercises/real.csv", table_with_gaps(0).to_csv(index=False))
    write(tmp_path / "exercises/own.yaml", EXERCISE % 61)
    assert "from 1 to the 60" in grader("key", cwd=assignment(tmp_path, "[own]"), code=2).stderr


def test_a_title_over_the_second_column_is_not_a_header_with_row_names(tmp_path):
    columns = read_columns(write(tmp_path / "real.csv", ",매출 자료\nx,y\n1,2\n3,4\n"))
    assert {name: list(column) for name, column in columns.items()} == {"x": [1, 3], "y": [2, 4]}


@pytest.mark.parametrize("seed", range(20))
def test_however_the_gaps_were_saved_the_columns_are_the_same(tmp_path, seed):
    draw, table = random.Random(seed), table_with_gaps(seed)
    text = table.to_csv(
        index=draw.random() < 0.5, na_rep=draw.choice(["", "NA", "NaN", "N/A", "."]), sep=draw.choice(",;\t")
    )
    columns = read_columns(write(tmp_path / "real.csv", text.encode(draw.choice(["utf-8-sig", "cp949", "utf-16"]))))
    again = read_columns(write(tmp_path / "again.csv", to_csv(columns)))
    for read in (columns, again):
        pd.testing.assert_frame_equal(pd.DataFrame(read), table, check_dtype=False, check_exact=True)
