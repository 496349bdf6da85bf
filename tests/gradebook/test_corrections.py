"""Tables and files that the instructor corrects, merges, splits or renames between runs."""

import os
import time

import pytest
from support import HALF, RIGHT, assignment, grade, hand_in, holds, scores, write

HEADER = "학번,check-1-2.without_z,check-1-2.with_z"
BOTH, ONE, NONE = "2.0,1.017", "2.0,9", "9,9"


@pytest.fixture
def table(tmp_path):
    """Grades a table, and returns the four students' scores."""
    assignment(tmp_path, "[check-1-2]", "variants: lecture\nlate_penalty: 50%", students=4)

    def table(name, *rows, options=(), header=HEADER):
        grade(tmp_path, write(tmp_path / name, "\n".join([header, *(f"202700{row}" for row in rows)])), *options)
        return [None if score == "missing" else score for score in scores(tmp_path).values()]

    return table


@pytest.mark.parametrize("names", [("kim.csv", "lee.csv"), ("kim/t.csv", "lee/t.csv")])
def test_two_people_fill_in_different_questions(table, names):
    table(names[0], "1,2.0,", "2,9,")
    assert table(names[1], "1,,1.017", "2,,1.017") == [2, 1, None, None]


def test_a_late_row_stays_late_when_corrected_and_repeats_cost_nothing(table):
    table("t.csv", "1,2.0,")
    assert table("t.csv", f"1,{BOTH}", f"2,{ONE}", options=["--late"]) == [1.5, 0.5, None, None]
    assert table("t.csv", f"1,{BOTH}", f"2,{BOTH}") == [1.5, 1, None, None]


def test_a_forms_response_that_is_corrected_or_deleted(table):
    form, first = {"header": f"{HEADER},타임스탬프"}, f"1,{BOTH},2027-03-01 10:00"
    assert table("t.csv", first, f"1,{NONE},2027-03-01 11:00", **form)[:2] == [0, None]
    assert table("t.csv", first, f"2,{NONE},2027-03-01 11:00", **form)[:2] == [2, 0]
    assert table("t.csv", first, f"1,{ONE},2027-03-01 12:00", f"2,{NONE},2027-03-01 11:00", **form)[0] == 1
    assert table("t.csv", first, f"2,{NONE},2027-03-01 11:00", **form)[0] == "held"


def test_an_assignment_stays_with_its_row(table):
    table("t.csv", f"2,{ONE}", options=["--assign", "t.csv:2=2027003"])
    table("t.csv", f"2,{ONE}", f"2,{NONE}")
    assert table("t.csv", f"2,{BOTH}", f"2,{NONE}") == [None, 0, 2, None]


def test_tables_that_are_merged_and_split_again(table):
    table("a.csv", f"1,{BOTH}", f"2,{ONE}")
    table("b.csv", f"3,{BOTH}")
    table("all.csv", f"1,{BOTH}", f"2,{ONE}", f"3,{BOTH}")
    assert table("all.csv", f"1,{BOTH}", f"2,{ONE}", "3,,", f"4,{BOTH}") == [2, 1, None, 2]
    assert table("first.csv", f"1,{BOTH}", f"2,{ONE}") == table("second.csv", f"4,{BOTH}") == [2, 1, None, 2]


def test_a_column_counts_once_its_exercise_is_added(tmp_path, table):
    table("t.csv", f"1,{BOTH},0.516", header=f"{HEADER},check-2-2.slope")
    grade(assignment(tmp_path, "[check-1-2, check-2-2]", "variants: lecture"))
    assert scores(tmp_path)["2027001"] == 3


def test_decisions_outlast_a_spreadsheets_way_of_writing_numbers(tmp_path, table):
    table("t.csv", "1,2.0,1.50", "2,2.0,1.50")
    write(tmp_path / "out/overrides.csv", "학번,문항,점수\n2027001,check-1-2.with_z,0.5\n2027002,전체,0.25")
    assert table("t.csv", "1,2,1.5", "2,2,1.5")[:2] == [1.5, 0.25]


def test_going_back_to_an_earlier_file(tmp_path):
    assignment(tmp_path)
    for number, work in enumerate([RIGHT, HALF, RIGHT]):
        source = hand_in(tmp_path, {"2027001.py": work}, f"in{number}")
        os.utime(tmp_path / source / "2027001.py", (0, time.time() + 100 * number))
        grade(tmp_path, source)
    assert scores(tmp_path) == {"2027001": 4}


def test_a_file_that_is_renamed_to_another_student_does_not_count_for_both(tmp_path):
    grade(assignment(tmp_path), hand_in(tmp_path, {"2027001.py": RIGHT}))
    (tmp_path / "in/2027001.py").rename(tmp_path / "in/2027002.py")
    assert "아무것도 바뀌지 않았습니다" not in grade(tmp_path, "in")
    assert holds(tmp_path) == {"2027001": ["renamed-file"]} and scores(tmp_path)["2027002"] == 4
    assert "아무것도 바뀌지 않았습니다" in grade(tmp_path, "in", "--late")


@pytest.mark.parametrize("only", [(), ("--only", "basics-2")])
def test_the_same_mark_typed_again_is_about_the_new_answer(tmp_path, only):
    grade(assignment(tmp_path), hand_in(tmp_path, {"2027001.py": HALF}))
    rows = ["학번,문항,점수,의견", "2027001,basics-2,0,"]
    write(tmp_path / "out/overrides.csv", "\n".join(rows))
    grade(tmp_path, hand_in(tmp_path, {"2027001.py": RIGHT}, "later"), *only)
    for kept in ([*rows, "2027001,basics-2,0,베낀 코드"], [rows[0], "2027001,basics-2,0,베낀 코드"]):
        write(tmp_path / "out/overrides.csv", "\n".join(kept))
        grade(tmp_path)
        assert scores(tmp_path) == {"2027001": 2}


@pytest.mark.parametrize("last", ["합계,,4.0,10.017", ",Total,4.0,10.017", "평균,,2.0,5"])
def test_a_row_of_sums_is_no_student(tmp_path, last):
    assignment(tmp_path, "[check-1-2]", "variants: lecture\ndue: 2027-03-01 23:59\nlate_penalty: 50%")
    rows = [f"타임스탬프,{HEADER}", f"2027-02-01 10:00,2027001,{BOTH}", f"2027-02-01 10:00,2027002,{ONE}", last]
    grade(tmp_path, write(tmp_path / "t.csv", "\n".join(rows)))
    assert scores(tmp_path) == {"2027001": 2, "2027002": 1}
