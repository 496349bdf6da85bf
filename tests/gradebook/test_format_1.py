"""A folder that the first release wrote opens whole, wherever it has been put and whenever the command is killed."""

import json
import shutil
from pathlib import Path

import pytest
from support import (
    MODELS,
    NUMPY,
    RIGHT,
    edit,
    fill_in,
    grade,
    grader,
    hand_in,
    holds,
    parts_of,
    results,
    rows_of,
    scores,
    with_startup_code,
    write,
)

from grader.files import digest

FIXTURE = Path(__file__).with_name("format-1")
STORED = json.loads((FIXTURE / "graded/results.json").read_bytes())
MARKS = {
    student["id"]: student["score"] if student["status"] == "graded" else student["status"]
    for student in STORED["students"]
}


def copy_to(folder):
    shutil.copytree(FIXTURE, folder)
    (folder / "graded").rename(folder / "out")
    return folder


@pytest.fixture
def course(tmp_path):
    return copy_to(tmp_path / "course")


def assert_as_stored(course):
    now = json.loads((course / "out/results.json").read_bytes())
    assert [bool(student.pop("holds")) for student in now["students"]] == [mark == "held" for mark in MARKS.values()]
    for student in now["students"]:
        for part in parts_of(student).values():
            del part["carried_from"], part["line"], part["cell"]  # keys that have been added
    assert now == STORED
    uploaded = [row for row in rows_of(FIXTURE / "graded/upload-canvas.csv") if row[-1]]
    assert rows_of(course / "out/upload-canvas.csv") == uploaded
    for name in ("gradebook.csv", "overrides.xlsx", "overrides.csv"):
        assert (course / "out" / name).read_bytes() == (FIXTURE / "graded" / name).read_bytes()
    assert not [*course.glob("out/overrides-*"), *course.glob("out/**/*edited*")]


def test_every_mark_is_as_before_also_after_a_move(course):
    assert "달라진 점수" not in grade(course)
    assert_as_stored(course)
    assert (course / "out/submissions/index-format-1.json").read_bytes() == (
        FIXTURE / "graded/submissions/index.json"
    ).read_bytes()
    course = course.rename(course.with_name("moved"))
    for source in ("download", "quiz.csv", "late"):
        assert "달라진 점수" not in grade(course, source)
    assert_as_stored(course)


def test_its_table_its_offers_and_its_marks_go_on_working(course):
    edit(course / "quiz.csv", "2027008,2.855,1.442", "2027008,,")
    fill_in(course / "out/overrides.xlsx", 1.5, 1)
    grade(course, "quiz.csv")
    assert scores(course) == MARKS | {"2027007": 7, "2027008": "missing"}
    edit(course / "assignment.yaml", "basics-1: 3", "basics-1: 3, essay: 4")
    grade(course, hand_in(course, {"2027002.py": RIGHT, "2027005.py": RIGHT}))
    assert [parts_of(results(course)[number])["essay.meaning"]["score"] for number in ("2027001", "2027007")] == [3, 2]
    assert parts_of(results(course)["2027002"])["ols_se"]["score"] == 2
    assert holds(course) == {"2027002": ["split", "outdated-decision"], "2027005": ["outdated-total"]}


def test_a_mark_that_had_already_outlived_its_answer_is_found(course):
    """As if 2027002's file had come in the last run, after the marks were written."""
    index = json.loads((course / "out/submissions/index.json").read_bytes())
    next(entry for entry in index["entries"] if "_102_" in entry["path"])["run"] = index["runs"] = 4
    write(course / "out/submissions/index.json", json.dumps(index))
    assert "2027002 예시학생나: 7 → 확인 필요" in grade(course)


def test_a_copy_reads_the_roster_that_came_with_it(tmp_path):
    original = copy_to(tmp_path / "original")
    edit(original / "out/submissions/index.json", "/course/export.csv", (original / "export.csv").as_posix())
    copy = shutil.copytree(original, tmp_path / "copy")
    edit(original / "export.csv", "예시학생차", "원본")
    grade(copy)
    assert_as_stored(copy)


def test_a_roster_that_was_left_behind_is_asked_for(course):
    (course / "export.csv").rename(course / "new.csv")
    assert "명단(export.csv)이 전에 있던 곳에 없습니다" in grader("grade", "-o", "out", cwd=course, code=2).stderr
    grade(course, "--roster", "new.csv")
    assert_as_stored(course)


# Kills the command, and not its workers, just before its n-th change to a file or visit to a database.
KILL = """import os, sys
main, left = os.getpid(), {moment}
def count(event, arguments):
    global left
    if event in ("os.rename", "sqlite3.connect") and os.getpid() == main:
        left -= 1
        if not left:
            os._exit(9)
sys.addaudithook(count)
"""


@pytest.mark.parametrize("moment", range(2, 19, 2))
def test_a_command_that_is_killed_can_be_given_again(course, moment):
    command = [hand_in(course, {"2027010.py": RIGHT}), "--late", "-j", "2"]
    write(course / "out/overrides-mine.csv", "학번,문항,점수\n2027007,essay,2")
    killed = grade(course, *command, env=with_startup_code(course, KILL.format(moment=moment)), code=9)
    assert scores(course) in (MARKS, MARKS | {"2027007": 8, "2027010": 4.5})
    said = killed + grade(course, *command)
    assert scores(course) == MARKS | {"2027007": 8, "2027010": 4.5}
    assert "2027007 예시학생사: 확인 필요 → 8" in said and "2027010 예시학생차: 미제출 → 4.5" in said
    assert not [*course.glob("out/**/*edited*"), *course.glob("out/.staging*")]


def test_a_mark_on_a_row_that_was_corrected_since_stays(course):
    """As if 2027008's row had been replaced after a point was taken off it."""
    index = json.loads((course / "out/submissions/index.json").read_bytes())
    index["overrides"][digest(repr(("2027008", "check-1-2.with_z", "0", "")).encode())] = 1
    write(course / "out/submissions/index.json", json.dumps(index))
    write(course / "out/overrides-more.csv", "학번,문항,점수\n2027008,check-1-2.with_z,0")
    grade(course)
    assert scores(course)["2027008"] == 1


def test_a_total_is_not_rescaled_from_a_partial_run(course):
    partial = [student | {"exercises": student["exercises"][:1], "max_score": 3} for student in STORED["students"]]
    write(course / "out/results.json", json.dumps(STORED | {"students": partial}))
    grade(course)
    assert holds(course)["2027004"] == ["unreadable", "unclear-points"] and scores(course)["2027005"] == 0


def test_partial_credit_waits_until_the_instructor_turns_it_on(course):
    rounded = NUMPY + MODELS["ols_coef"].replace("[0]", "[0].round(2)")
    assert "partial_credit: true" in grade(course, hand_in(course, {"2027010.py": rounded}))
    assert scores(course)["2027010"] == 0
    edit(course / "assignment.yaml", "secret:", "partial_credit: true\nsecret:")
    assert "partial_credit" not in grade(course)
    part = parts_of(results(course)["2027010"])["ols_coef"]
    assert part["score"] == 0.75 * part["max_score"] > 0
