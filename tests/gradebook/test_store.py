"""The grading folder: moved, copied, shared by two commands, and run again."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import (
    HALF,
    RIGHT,
    assignment,
    edit,
    grade,
    grader,
    hand_in,
    holds,
    parts_of,
    python_with_only,
    results,
    scores,
    with_startup_code,
    write,
)

HEADER = "학번,check-2-2.slope\n"


def table(*rows):
    return HEADER + "\n".join(f"2027{number:03},{cell}" for number, cell in rows)


@pytest.fixture
def quiz(tmp_path):
    return assignment(tmp_path / "course", "[check-2-2]", "variants: lecture", students=4)


def test_two_commands_at_once_keep_every_submission(tmp_path):
    assignment(tmp_path)
    sources = [
        hand_in(tmp_path, {f"20270{half}{n}.py": f"{RIGHT}#{half}{n}" for n in range(10)}, half) for half in "12"
    ]
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda source: grade(tmp_path, source), sources))
    assert list(scores(tmp_path).values()) == [4] * 20


@pytest.mark.parametrize("name", ["t.csv", "t (1).csv", "sub/t (2).tsv", "고친 답안.csv"])
@pytest.mark.parametrize("moved", ["nothing", "everything", "the output"])
def test_a_table_is_known_again_under_another_name_or_in_another_place(quiz, name, moved):
    grade(
        quiz, write(quiz / "t.csv", table((1, 0.516), (2, 0.516), (3, 9), (999, 0.516))), "--assign", "t.csv:5=2027004"
    )
    if moved == "everything":
        quiz = quiz.rename(quiz.with_name("moved"))
    elif moved == "the output":
        assignment(quiz.with_name("moved"), "[check-2-2]", "variants: lecture", students=4)
        quiz = (quiz / "out").rename(quiz.with_name("moved") / "out").parent
        name = f"../course/{name}"
    said = grade(quiz, write(quiz / name, table((3, 9), (1, ""), (2, 0.516), (999, 0.5158))))
    assert list(scores(quiz).values()) == ["missing", 1, 0, 1] and "주인을 모르는" not in said


def test_two_peoples_halves_of_one_blank_table_add_up(quiz):
    grade(quiz, write(quiz / "a/t.csv", table((1, 0.516), (2, 9), (3, ""), (4, ""))))
    grade(quiz, write(quiz / "b/t.csv", table((1, ""), (2, ""), (3, 0.516), (4, 9))))
    assert list(scores(quiz).values()) == [1, 0, 1, 0]


def test_a_lone_row_that_is_empty_in_a_like_named_table_is_asked_about(quiz):
    grade(quiz, write(quiz / "t.csv", table((1, 0.516))))
    grade(quiz, write(quiz / "t (1).csv", table((1, ""), (2, 0.516))))
    assert holds(quiz) == {"2027001": ["vanished-row"]}


def test_a_copy_reads_its_own_roster_and_holds_no_absolute_path(tmp_path):
    course = assignment(tmp_path / "course")
    write(course / "list.csv", "학번,이름\n2027001,예시가\n2027002,예시나")
    grade(course, course / hand_in(course, {"2027001.py": RIGHT}), "--roster", course / "list.csv")
    assert not [
        path for path in (course / "out").rglob("*") if path.is_file() and str(tmp_path).encode() in path.read_bytes()
    ]
    copy = shutil.copytree(course, tmp_path / "copy")
    edit(course / "list.csv", "2027002", "2027008")
    edit(copy / "list.csv", "2027002", "2027009")
    grade(copy)
    assert list(scores(copy)) == ["2027001", "2027009"]
    (copy / "list.csv").unlink()
    assert "보관한 사본을 썼습니다" in grade(copy) and list(scores(copy)) == ["2027001", "2027009"]


def test_another_assignments_folder_and_a_damaged_or_later_store_are_refused(tmp_path):
    grade(assignment(tmp_path), hand_in(tmp_path, {"2027001.py": RIGHT}))
    store, before = tmp_path / "out/submissions/store.sqlite", (tmp_path / "out/results.json").read_bytes()

    def refusal():
        return grader("grade", "in", "-o", "out", cwd=tmp_path, code=2).stderr

    edit(tmp_path / "assignment.yaml", "test-secret", "other")
    assert "다른 과제의 성적" in refusal()
    assignment(tmp_path)
    database = sqlite3.connect(store)
    database.execute("PRAGMA user_version = 4")
    database.close()
    assert "더 새로운 버전" in refusal()
    write(store, "not a database" * 20)
    assert "store.sqlite: 쓸 수 없습니다" in refusal()
    store.unlink()
    assert "store.sqlite가 없어졌습니다" in refusal()
    assert (tmp_path / "out/results.json").read_bytes() == before


def test_a_store_of_format_2_gains_its_table_and_keeps_its_marks(tmp_path):
    grade(assignment(tmp_path), hand_in(tmp_path, {"2027001.py": HALF}))
    write(tmp_path / "out/overrides.csv", "학번,문항,점수\n2027001,basics-2,1")
    grade(tmp_path)
    database = sqlite3.connect(tmp_path / "out/submissions/store.sqlite")
    database.executescript("DROP TABLE actions; PRAGMA user_version = 2")
    database.close()
    assert "달라진 점수" not in grade(tmp_path) and scores(tmp_path) == {"2027001": 3}


class TestOnlyWhatChangedRunsAgain:
    """The submission's answer differs every time that it runs."""

    WORK = RIGHT + "import os\nopen('own.csv').read()\nANSWERS = {'own': {'mean': int.from_bytes(os.urandom(6))}}"
    OWN = "title: t\ndata: {rows: 3, columns: {y: normal()}}\nhint: h\nexplanation: e\nparts:\n- {number: mean, prompt: p, solution: y.mean(), tolerance: 0.1}"

    @pytest.fixture(params=["per-student", "common"])
    def course(self, tmp_path, request):
        assignment(tmp_path, "[basics-1, own]", f"variants: {request.param}\n")
        write(tmp_path / "exercises/own.yaml", self.OWN)
        grader("new", "basics-1", cwd=tmp_path)
        grade(tmp_path, hand_in(tmp_path, {"2027001.py": self.WORK, "2027002.py": self.WORK + "#"}))
        return tmp_path

    def ran_again(self, course, *arguments, **keywords):
        def answers():
            return [parts_of(student)["own.mean"]["answer"] for student in results(course).values()]

        before = answers()
        grade(course, *arguments, **keywords)
        return [old != new for old, new in zip(before, answers())]

    def test_marking_changes_run_nothing(self, course):
        edit(course / "assignment.yaml", "variants", "points: {own: 5}\nvariants")
        edit(course / "exercises/basics-1.yaml", "solution: fit(X, y).coef", "solution: -fit(X, y).coef")
        edit(course / "exercises/own.yaml", "tolerance: 0.1", "tolerance: 1e20")
        assert self.ran_again(course, "in", "--reveal") == [False, False]
        assert list(scores(course).values()) == [5, 5]

    def test_each_thing_that_a_run_depends_on(self, course):
        write(course / "in/2027002.py", self.WORK + "##")
        assert self.ran_again(course, "in") == [False, True]
        edit(course / "exercises/own.yaml", "normal()", "normal(1)")
        assert self.ran_again(course) == [True, True]
        edit(course / "exercises/basics-1.yaml", "cases: regression", "cases: inference")
        assert self.ran_again(course) == [True, True]
        edit(course / "assignment.yaml", "variants", "limits: {memory_mb: 900}\nvariants")
        assert self.ran_again(course) == [True, True]
        python = python_with_only(course / "env", "numpy")
        edit(course / "assignment.yaml", "variants", "environment: env/bin/python\nvariants")
        assert self.ran_again(course) == [True, True]
        (next(python.parent.parent.glob("lib/*/site-packages")) / "extra-1.1.dist-info").mkdir()
        assert self.ran_again(course) == [True, True]
        assert self.ran_again(course) == [False, False]

    def test_a_run_whose_child_was_killed_is_not_kept(self, course):
        write(course / "in/2027002.py", self.WORK + "\nos._exit(1)")
        grade(course, "in")
        assert self.ran_again(course) == [False, True]


def test_a_key_that_reads_an_outside_file_is_not_served_stale(tmp_path):
    assignment(tmp_path, "[own]")
    part = """{number: a, prompt: p, solution: 'float(open("key.txt").read())', tolerance: 0.1}"""
    write(tmp_path / "exercises/own.yaml", f"title: t\nhint: h\nexplanation: e\nparts: [{part}]")
    write(tmp_path / "t.csv", "학번,own.a\n2027001,5")
    for right, expected in ("5", 1), ("6", 0):
        write(tmp_path / "key.txt", right)
        grade(tmp_path, "t.csv")
        assert scores(tmp_path) == {"2027001": expected}


BREAK = """import {0} as module
real = module.{1}
def broken(*arguments, **named):
    if {2}:
        raise RuntimeError("planted")
    return real(*arguments, **named)
module.{1} = broken
"""
FAULTS = {
    "reading": BREAK.format("grader.submission.cells", "read_submission", "b'BROKEN' in arguments[1]"),
    "marking": BREAK.format("grader.marking.slips", "slip_of_form", "True"),
    "wording": BREAK.format("grader.render.messages.findings", "message", "arguments[0].status == 'wrong'"),
}


@pytest.mark.parametrize("stage", FAULTS)
def test_a_fault_of_ours_shows_its_traceback_and_keeps_the_instructors_total(tmp_path, stage):
    wrong = HALF.replace("return", "return 2 *") + "# BROKEN"
    hand_in(assignment(tmp_path), {"2027001.py": RIGHT, "2027002.py": wrong, "2027003.py": wrong})
    write(tmp_path / "out/overrides.csv", "학번,문항,점수\n2027003,전체,3")
    environment = with_startup_code(tmp_path, FAULTS[stage])
    assert "planted" in grader("grade", "in", "-o", "out", cwd=tmp_path, env=environment, code=3).stderr
    assert list(scores(tmp_path).values()) == [4, "held", 3]
    traced = grader(
        "grade", "-o", "out", "--unconfined", cwd=tmp_path, env=environment | {"GRADER_TRACEBACK": "1"}, code=3
    )
    assert "Traceback" in traced.stderr and "in broken" in traced.stderr
    grade(tmp_path)
    assert list(scores(tmp_path).values()) == [4, 0, 3]
