"""Which work counts when a student hands in several things, or the instructor grades again."""

import os
import time

import pytest
from support import HALF, MODELS, NUMPY, RIGHT, assignment, grader, hand_in, holds, results, scores, write

HEADER = "학번,problem-11.slope\n"
STARTER = "def ols_coef(X, y):\n    raise NotImplementedError"


@pytest.fixture
def grade(tmp_path):
    assignment(tmp_path, "[basics-1, basics-2, problem-11]", "variants: lecture\nlate_penalty: 50%")
    write(
        tmp_path / "roster.csv",
        "Student,ID,SIS User ID,SIS Login ID\n예시가,11,2027001,min\n예시나,12,2027002,kim_min\n",
    )

    def grade(*arguments, **keywords):
        grader("grade", *arguments, "-o", "out", cwd=tmp_path, **keywords)
        # A student with nothing but rows also waits for marks on the functions, which is tested elsewhere.
        waiting = [number for number, kinds in holds(tmp_path).items() if kinds == ["review"]]
        return [
            results(tmp_path)[number]["score"] if number in waiting else score
            for number, score in scores(tmp_path).items()
        ]

    return grade


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (("hw.py", RIGHT), ("utils.py", "def ols_coeff(): pass\nanswers = {'a': 1}"), 4),
        (("hw.py", RIGHT), ("hw-1.py", NUMPY + MODELS["ols_coef"]), 2),
        (("hw.py", RIGHT), ("answers.py", "ANSWERS = {'problem-11': {'slope': 0.516}}"), 5),
        (("starter.py", STARTER), ("hw.pdf", "%PDF"), "held"),
        (("hw.py.txt", RIGHT), ("starter.py", STARTER), "held"),
        (("starter.py", STARTER), ("confounded.csv", "x"), 0),
    ],
    ids=range(6),
)
def test_two_attachments(tmp_path, grade, first, second, expected):
    files = {f"예시가_11_{500 + n}_{name}": text for n, (name, text) in enumerate([first, second])}
    assert grade(hand_in(tmp_path, files))[0] == expected


def test_file_times_outrank_a_copy_number_and_an_assignment(tmp_path, grade):
    hand_in(tmp_path, {"2027001/starter (1).py": HALF, "2027001/final.py": RIGHT, "hw.py": HALF, "2027002.py": RIGHT})
    for old in ("2027001/starter (1).py", "hw.py"):
        os.utime(tmp_path / "in" / old, (0, time.time() - 9999))
    assert grade("in", "--assign", "hw.py=2027002") == [4, 4]
    write(tmp_path / "in/hw.py", HALF + "#")
    assert grade("in") == [4, "held"]
    assert grade("--assign", "hw.py=2027002") == [4, 2]


def test_late_touches_only_what_is_new_and_can_be_taken_back(tmp_path, grade):
    grade(write(tmp_path / "a.csv", HEADER + "2027001,0.516"))
    assert grade(write(tmp_path / "a.csv", HEADER + "2027002,0.516\n2027001,0.516"), "--late") == [1, 0.5]
    assert grade(hand_in(tmp_path, {"2027001.py": RIGHT}), "--late") == [3, 0.5]
    assert grade("in", "--not-late") == [5, 0.5]
    os.utime(tmp_path / "in/2027001.py", (0, time.time() + 999))
    assert grade("in", "--late") == [5, 0.5]


def test_a_corrected_table_replaces_its_rows(tmp_path, grade):
    table = tmp_path / "a.csv"
    assert grade(write(table, HEADER + "2027002,0.516")) == ["missing", 1]
    assert grade(write(table, HEADER + "2027001,0.516")) == [1, "missing"]
    assert grade(write(table, HEADER + "2027001,-\n2027002,9")) == ["missing", 0]
    assert grade(write(tmp_path / "b.csv", HEADER + "2027002,0.5158")) == ["missing", 1]
    assert grade(write(table, HEADER + "2027001,1\n2027002,9")) == [0, 1]
    assert grade(write(table, HEADER + "2027002,9")) == ["held", 1]
    assert grade("--assign", "a.csv:2(2027001)=ignore") == ["missing", 1]


def test_a_functions_column_is_no_typed_answer(tmp_path, grade):
    assert grade(write(tmp_path / "a.csv", "학번,problem-11.y_only_slope,problem-11.slope\n2027001,2,0.516"))[0] == 1


def test_a_zero_for_nothing_does_not_stand_against_later_work(tmp_path, grade):
    grade(hand_in(tmp_path, {"2027001.py": RIGHT}))
    write(tmp_path / "out/overrides.csv", "학번,문항,점수\n2027002,전체,0\n2027001,basics-1,1")
    assert grade() == [3, 0]
    assert grade(hand_in(tmp_path, {"2027001.py": RIGHT + "#", "2027002.py": RIGHT})) == [3, "held"]
    assert [student["holds"] for student in results(tmp_path).values()] == [[], [{"kind": "outdated-total"}]]
    write(tmp_path / "out/overrides.csv", "학번,문항,점수\n2027001,problem-11,0\n2027001,problem-11.slope,1")
    assert "하나만 남기세요" in grader("grade", "-o", "out", cwd=tmp_path, code=2).stderr


@pytest.mark.parametrize("name", ["HW_kim_min_attempt_2027-03-01-00-00-00_a.py", "hw_2027002_1_final.py"])
def test_a_name_that_can_be_read_two_ways_is_held(tmp_path, grade, name):
    assert grade(hand_in(tmp_path, {name: RIGHT}))[1] == "held"


def test_moodle_lateness_follows_the_worksheet(tmp_path, grade):
    hand_in(tmp_path, {"예시가_5_assignsubmission_file_a.py": RIGHT})
    assert grade("in")[0] == 4
    for status, score in ("Submitted - 1 day late", 2), ("Submitted - Extension granted", 4):
        write(
            tmp_path / "roster.csv",
            f"Identifier,ID number,Status,Grade,Maximum Grade\nParticipant 5,2027001,{status},,4",
        )
        assert grade() == [score]
