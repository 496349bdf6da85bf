import json
import os
import random
import re
import signal
import subprocess
import sys
import time

import pytest
from support import (
    HALF,
    RIGHT,
    ROOT,
    SLIPPED,
    assignment,
    grade,
    grader,
    hand_in,
    needs_confinement,
    notebook,
    parts_of,
    results,
    rows_of,
    scores,
    write,
    zipped,
)

from grader.assignment.assignment import Assignment
from grader.resources import TEMPLATES
from grader.tables import read_table

CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,과제 0 (70),과제 1 (71),Current Score
    Points Possible,,,,,5.00,10.00,(read only)
"예시, 가",11,2027001,a,1,5,,50
예시나,12,2027002,b,1,4,,40
예시다,13,2027003,c,1,3,EX,30
예시라,14,2027004,d,1,2,,20
예시마,15,2027005,e,1,1,,10
"Student, Test",99,,x,1,,,
"""
MOODLE = """Identifier,Full name,ID number,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments
Participant 501,예시가,2027001,Submitted for grading,,100.00,Yes,-,수고했습니다
Participant 502,예시가,2027002,Submitted for grading - 2 hours late,,100.00,Yes,-,
Participant 503,예시다,2027003,No submission,,100.00,Yes,-,
"""


@pytest.mark.parametrize("delimiter", [",", ";"])
def test_canvas(tmp_path, delimiter):
    assignment(tmp_path, more="late_penalty: 25%")
    write(tmp_path / "export.csv", CANVAS.replace(",", delimiter))
    files = {
        "예시가_11_900_hw.py": RIGHT,
        "예시가_11_1000_hw-1.py": HALF,
        "예시가_11_1001_helper.py": "x = 1",
        "예시나_LATE_12_902_과제.ipynb": notebook(RIGHT),
        "예시다_13_903_hw.py": RIGHT,
        "예시라_14_904_hw.pdf": "%PDF",
    }
    write(tmp_path / "submissions.zip", zipped(files))
    grade(tmp_path, "submissions.zip", "--roster", "export.csv")
    assert scores(tmp_path) == {"2027001": 2, "2027002": 3, "2027003": 4, "2027004": "held", "2027005": "missing"}
    # Nothing but the grades that were decided: other columns and rows may be stale by the time of the upload.
    assert rows_of(tmp_path / "out/upload-canvas.csv", delimiter) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "과제 1 (71)"],
        ["    Points Possible", "", "", "", "", "10.00"],
        [f"예시{delimiter} 가", "11", "2027001", "a", "1", "5.00"],
        ["예시나", "12", "2027002", "b", "1", "7.50"],
    ]
    grade(tmp_path)  # a regrade remembers the files and the roster
    assert scores(tmp_path)["2027002"] == 3


def test_grades_never_go_in_another_assignments_column(tmp_path):
    assignment(tmp_path, title="숙제")
    write(tmp_path / "roster.csv", CANVAS)
    assert "lms_column" in grade(tmp_path, hand_in(tmp_path, {"예시가_11_900_hw.py": RIGHT}))
    assert not list(tmp_path.glob("out/upload*"))
    assignment(tmp_path, title="숙제", more="lms_column: 71")
    grade(tmp_path)
    assert [row[5:] for row in rows_of(tmp_path / "out/upload-canvas.csv")] == [["과제 1 (71)"], ["10.00"], ["10.00"]]


def test_moodle(tmp_path):
    assignment(tmp_path)
    write(tmp_path / "roster.csv", MOODLE)
    files = {
        "예시가_501_assignsubmission_file_/a.zip": zipped({"hw.py": HALF}),
        "예시가_502_assignsubmission_file_hw.py": RIGHT,
    }
    write(tmp_path / "download.zip", zipped(files))
    grade(tmp_path, "download.zip")
    rows = rows_of(tmp_path / "out/upload-moodle.csv")
    assert [row[4] for row in rows[1:]] == ["50.00", "100.00"]
    assert rows[1][8].startswith("수고했습니다") and "절편을 빠뜨림" in rows[1][8]
    assert [student["late"] for student in results(tmp_path).values()] == [False, True, False]


def test_blackboard_lateness_extensions_and_on_time_marks(tmp_path):
    settings = "due: 2027-03-10 23:59\nlate_penalty: 25%\nextensions: {2027003: 2027-03-12}"
    assignment(tmp_path, more=settings, students=5)
    attempts = [
        (1, "10-23-59-30", RIGHT),
        (1, "11-01-00-00", HALF),
        (2, "09-00-00-00", HALF),
        (2, "11-01-00-00", RIGHT),
    ]
    attempts += [
        (3, "12-10-00-00", RIGHT),
        (4, "11-00-00-00", RIGHT),
        (5, "08-00-00-00", RIGHT),
        (5, "09-00-00-00", HALF),
    ]
    files = {
        f"과제_202700{n}_attempt_2027-03-{when}{end}": code for n, when, code in attempts for end in ("_hw.py", ".txt")
    }
    write(tmp_path / "bb.zip", zipped(files))
    assert "주인을 모르는" not in grade(tmp_path, "bb.zip")
    assert list(scores(tmp_path).values()) == [4, 3, 4, 3, 2]


def test_doubt_holds_a_student_until_the_instructor_decides(tmp_path):
    assignment(tmp_path)
    write(tmp_path / "roster.csv", "학번,이름\n2027001,예시가\n2027002,예시가\n2027003,예시다\n")
    said = grade(
        tmp_path,
        hand_in(tmp_path, {"2027001.py": HALF, "예시가.py": RIGHT, "2027003_a.py": HALF, "2027003_b.py": RIGHT}),
    )
    assert set(scores(tmp_path).values()) == {"held"}
    assert "예시가.py" in said and "지각 여부를 알 수 없어" in said
    assert [row[3] for row in rows_of(tmp_path / "out/gradebook.csv")] == ["점수", "", "", ""]
    grade(tmp_path, "--assign", "예시가.py=2027002", "--assign", "2027003_b.py=2027003")
    grade(tmp_path, "in")
    assert list(scores(tmp_path).values()) == [2, 4, 4]


def test_a_later_source_adds_and_says_what_changed(tmp_path):
    assignment(tmp_path, more="late_penalty: 10%")
    grade(tmp_path, hand_in(tmp_path, {"2027001.py": HALF, "2027002/과제.py": HALF, "2027002/과제 (1).py": RIGHT}))
    said = grade(tmp_path, hand_in(tmp_path, {"2027001.py": RIGHT, "2027003.py": RIGHT}, "more"), "--late")
    assert scores(tmp_path) == {"2027001": 3.6, "2027002": 4, "2027003": 3.6}
    assert "2027001: 2 → 3.6 (다른 답안을" in said
    grade(tmp_path, "in")
    assert scores(tmp_path)["2027001"] == 3.6


def test_a_corrected_exercise_and_a_broken_one(tmp_path):
    assignment(tmp_path)
    grade(tmp_path, hand_in(tmp_path, {"2027001.py": SLIPPED}))
    grader("new", "basics-2", cwd=tmp_path)
    copy = tmp_path / "exercises/basics-2.yaml"
    text = copy.read_text(encoding="utf-8")
    write(copy, text.replace("solution: fit(X, y).se", "solution: fit(X, y).se * (fit(X, y).df / len(y)) ** 0.5"))
    assert "3 → 4 (문제나 배점이 바뀜: basics-2.ols_se 1 → 2)" in grade(tmp_path)
    write(copy, text.replace("solution: fit(X, y).se", "solution: fit(X, y).oops"))
    grade(tmp_path, code=3)
    student = results(tmp_path)["2027001"]
    assert (student["status"], [part["status"] for part in parts_of(student).values()]) == (
        "held",
        ["correct", "ungraded"],
    )


def test_review_and_overrides_survive_regrades(tmp_path):
    assignment(tmp_path, "[basics-1, essay]", students=3)
    write(tmp_path / "exercises/essay.yaml", (TEMPLATES / "new/text.yaml").read_bytes())
    essay = "ANSWERS = {'essay': {'meaning': '=1+1 <script>나이가 같을 때'}}"
    grade(tmp_path, hand_in(tmp_path, {"2027001.py": RIGHT + essay, "2027002.py": RIGHT}))
    assert list(scores(tmp_path).values()) == ["held", 2, "missing"]
    offered = (tmp_path / "out/overrides.xlsx").read_bytes()
    row = read_table(tmp_path / "out/overrides.xlsx").rows[1]
    assert row[2] == "essay.meaning" and row[6].startswith("=1+1") and "0.6627" in row[7]
    marks = "학번,문항,점수,의견\n2027001,essay.meaning,1.5,<b>좋습니다\n2027002,basics-1,1,\n2027003,전체,3,병결\n"
    write(tmp_path / "out/overrides.csv", marks.encode("cp949"))
    assert "담당 교수가 정한 점수" in grade(tmp_path)
    grade(tmp_path, "in")
    assert list(scores(tmp_path).values()) == [3.5, 1, 3]
    assert (tmp_path / "out/overrides.xlsx").read_bytes() == offered
    page = next(tmp_path.glob("out/feedback/2027001*.html")).read_text(encoding="utf-8")
    assert "&lt;b&gt;좋습니다" in page and "<script>" not in page
    for bad, cause in (
        ("2027001,essay,9,", "0부터 2까지"),
        ("2027009,essay,1,", "없는 학번"),
        ("2027001,esay,1,", "essay"),
    ):
        write(tmp_path / "out/overrides.csv", f"학번,문항,점수,의견\n{bad}")
        assert cause in grader("grade", "-o", "out", cwd=tmp_path, code=2).stderr


def test_feedback_keeps_the_key_unless_asked(tmp_path):
    assignment(tmp_path, "[basics-1, check-2-2]", "variants: lecture")
    peek = "if len(y) > 6: raise ValueError('LEAK')\n    A ="
    hand_in(tmp_path, {"2027001.py": RIGHT.replace("A =", peek, 1) + "ANSWERS = {'check-2-2': {'slope': 7}}"})
    for options, shown in ((), False), (("--reveal",), True):
        grade(tmp_path, "in", *options)
        page = (tmp_path / "out/feedback/2027001.html").read_text(encoding="utf-8")
        assert [text in page for text in ("0.5158", "모범 답안", "ValueError: LEAK", "입력  X")] == [shown] * 4


def test_a_table_of_answers_and_who_matches_whom(tmp_path):
    opened = Assignment(assignment(tmp_path, "[check-1-2, check-2-3, check-3-2, check-4-3]", students=40))
    draw, rows = random.Random(0), []
    for index, student in enumerate(opened.class_list()):
        variant = opened.variant(opened.class_list()[5] if index == 0 else student)
        key = {f"{e.id}.{part}": value for e in opened.exercises for part, value in variant.answers(e).items()}
        slip = (lambda value: value * draw.uniform(0.7, 1.3)) if index > 20 else (lambda value: value)
        rows.append(
            [student.id, *(f"{slip(value):.3f}" if isinstance(value, float) else value for value in key.values())]
        )
    write(tmp_path / "quiz.csv", "\n".join(map(",".join, [["학번", *key], *rows])))
    grade(tmp_path, "quiz.csv")
    assert list(scores(tmp_path).values())[1:21] == [10] * 20
    report = (tmp_path / "out/report.html").read_text(encoding="utf-8")
    assert (
        re.findall(r"2027\d+", report.split("서로 닮은 답안")[1].split("점수 분포")[0])
        == ["2027001"] * 2 + ["2027006"] * 2
    )


def test_a_forms_latest_response_counts_and_a_repeated_row_is_held(tmp_path):
    assignment(tmp_path, "[check-2-2]", "variants: lecture\ndue: 2027-03-10", students=2)
    form = "타임스탬프,학번,[check-2-2 slope] 기울기는?\n2027. 3. 10 오후 1:00:00,2027001,0.516\n2027. 3. 10 오전 11:00:00,2027001,9\n"
    grade(tmp_path, write(tmp_path / "form.csv", form + ",2027002,0.516\n,2027002,1\n"))
    assert list(scores(tmp_path).values()) == [1, "held"]
    write(tmp_path / "form.csv", "학번,chek-2-2.slope\n2027001,1")
    assert "check-2-2" in grader("grade", "form.csv", "-o", "out", cwd=tmp_path, code=2).stderr


def test_names_stay_text_and_an_edited_output_is_kept(tmp_path):
    assignment(tmp_path)
    write(tmp_path / "roster.csv", "학번,이름\n0012345,=SUM(A1)/../<i>\n")
    grade(tmp_path, hand_in(tmp_path, {"0012345.py": RIGHT}))
    assert rows_of(tmp_path / "out/gradebook.csv")[1][:4] == ["0012345", "'=SUM(A1)/../<i>", "채점 완료", "4"]
    assert read_table(tmp_path / "out/gradebook.xlsx").rows[1][:2] == ["0012345", "=SUM(A1)/../<i>"]
    assert "<i>" not in (tmp_path / "out/report.html").read_text(encoding="utf-8")
    write(tmp_path / "out/gradebook.csv", "mine")
    grade(tmp_path)
    assert (tmp_path / "out/gradebook-edited-1.csv").read_text() == "mine"


def test_the_same_marks_at_any_number_of_workers(tmp_path):
    assignment(tmp_path)
    noisy = RIGHT.replace("return", "return (np.random.rand() > 0.1) *")
    hand_in(tmp_path, {f"{2027000 + n}.py": [RIGHT, HALF, noisy, "import os; os._exit(0)"][n % 4] for n in range(24)})
    outputs = set()
    for jobs in (1, 5):
        grade(tmp_path, "in", "-j", jobs)
        outputs.add((tmp_path / "out/results.json").read_bytes())
    assert len(outputs) == 1


@needs_confinement
def test_killing_a_run_leaves_the_earlier_results_and_no_process(tmp_path):
    assignment(tmp_path)
    grade(tmp_path, hand_in(tmp_path, {"2027001.py": RIGHT}))
    before = (tmp_path / "out/results.json").read_bytes()
    hand_in(tmp_path, {f"202700{n}.py": "open('started', 'w')\nimport time\ntime.sleep(100)" for n in (2, 3)})
    (scratch := tmp_path / "tmp").mkdir()
    command = [sys.executable, "-m", "grader", "grade", "in", "-o", "out"]
    process = subprocess.Popen(command, cwd=tmp_path, env={**os.environ, "TMPDIR": str(scratch)})

    def wait_for(condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.05)

    wait_for(lambda: list(scratch.glob("*/started")))
    process.send_signal(signal.SIGKILL)
    process.wait()
    wait_for(lambda: not list(scratch.iterdir()))  # each server removes its folder after it has ended its child
    assert (tmp_path / "out/results.json").read_bytes() == before


def test_the_sample_class(tmp_path):
    sample = ROOT / "examples/class"
    grader("grade", sample / "download", "--assignment", sample, "-o", "out", cwd=tmp_path)
    found = json.loads((tmp_path / "out/results.json").read_bytes())
    assert scores(tmp_path) == {
        "2027001": 17,
        "2027002": 14,
        "2027003": 14,
        "2027004": 13.5,
        "2027005": 5.5,
        "2027006": 0,
        "2027007": "held",
        "2027008": "missing",
        "2027009": "missing",
        "2027010": "missing",
    }
    assert found["unmatched"] and (tmp_path / "out/upload-canvas.csv").exists()


def test_a_tables_unreadable_numbers_are_never_silent(tmp_path):
    assignment(tmp_path, "[check-1-2]", students=1)
    header = "학번;check-1-2.without_z;check-1-2.with_z\n"
    write(tmp_path / "a.csv", header + "2027001;1,9995;1,017")
    assert "쉼표가 소수점일" in grader("grade", "a.csv", "-o", "out", cwd=tmp_path, code=2).stderr
    said = grade(tmp_path, write(tmp_path / "a.csv", header + "2027001;1..9;99.5"))
    assert "check-1-2.without_z" in said and "발급한 기록이 없습니다" in said


def test_korean_file_names_in_an_ascii_locale(tmp_path):
    assignment(tmp_path, students=1)
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    grade(tmp_path, hand_in(tmp_path, {"예시학생나.py": RIGHT}), env=ascii_only)
    assert scores(tmp_path) == {"2027001": 4} and (tmp_path / "out/feedback/2027001_예시학생나.html").exists()


def test_a_fault_of_ours_on_one_student_leaves_the_others_graded(tmp_path):
    assignment(tmp_path)
    grade(tmp_path, hand_in(tmp_path, {"2027001.py": RIGHT, "2027002.py": HALF}))
    next(path for path in tmp_path.glob("out/submissions/*.py") if path.read_text() == HALF).unlink()
    grade(tmp_path, code=3)
    assert scores(tmp_path) == {"2027001": 4, "2027002": "held"}


def test_a_grade_that_moodle_has_locked_is_left_alone(tmp_path):
    assignment(tmp_path)
    write(tmp_path / "roster.csv", MOODLE.replace(",,100.00,Yes,-,수고", ",7.00,100.00,No,-,수고"))
    grade(tmp_path, hand_in(tmp_path, {f"예시가_{n}_assignsubmission_file_hw.py": RIGHT for n in (501, 502)}))
    assert [(row[0], row[4]) for row in rows_of(tmp_path / "out/upload-moodle.csv")[1:]] == [
        ("Participant 502", "100.00")
    ]


def test_feedback_never_names_a_classmate(tmp_path):
    assignment(tmp_path, students=2)
    grade(tmp_path, hand_in(tmp_path, {"2027001.py": RIGHT, "2027001_예시학생다.py": HALF}))
    own, other = (path.read_text(encoding="utf-8") for path in sorted(tmp_path.glob("out/feedback/*")))
    assert "예시학생다" not in own and "2027001" not in other and "확인하고 있습니다" in other
