"""`check.pyz`, as a student uses it."""

import json
import subprocess
import sys
import zipfile

import pytest
from nbclient import NotebookClient
from nbformat import read, v4
from support import HALF, assignment, grader, key, statuses, write

EXERCISES = "[basics-1, basics-2, check-1-1, check-1-3, check-2-1, problem-07]"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = assignment(tmp_path_factory.mktemp("course"), EXERCISES, "points: {basics-1: 5}", students=2)
    grader("handout", "--class", "-o", "give", cwd=folder)
    return folder


@pytest.fixture
def desk(course, tmp_path):
    with zipfile.ZipFile(next(course.glob("give/*.zip"))) as bundle:
        bundle.extractall(tmp_path)
    return tmp_path


def checker(desk, *arguments, code=0):
    done = subprocess.run([sys.executable, "check.pyz", *arguments], cwd=desk, capture_output=True, encoding="utf-8")
    assert done.returncode == code and "Traceback" not in done.stderr, done.stderr
    return done


def test_it_says_what_the_installed_command_says(course, desk):
    work = write(desk / "work.py", HALF)
    said = checker(desk, "work.py").stdout
    assert said == grader("check", work, cwd=course).stdout
    assert "SSE를 n으로 나눔" in said and "work.py: 5 / " in said


def test_a_typed_answer_is_only_told_to_be_readable(desk):
    def told(formula, several, one, number):
        answers = {
            "check-1-1": {"bias": formula},
            "check-1-3": {"conditions": several},
            "check-2-1": {"same_slope": one},
            "problem-07": {"with_z": number},
        }
        write(desk / "work.py", f"ANSWERS = {answers}")
        found = statuses(json.loads(checker(desk, "work.py", "--json").stdout))
        return [found[f"{exercise}.{part}"] for exercise, parts in answers.items() for part in parts]

    assert told("gamma * d", [1, 2], 1, 1.5) == told("gamma", [2], 2, -7) == ["review"] * 4
    assert told("alpha * q", [1, 9], [1, 2], "1,5") == ["invalid"] * 4


def test_each_student_gets_their_own_data_and_keeps_what_was_there(course, desk):
    for student in ("2027001", "2027002"):
        grader("starter", "--student", student, "-o", desk / student / "a.py", cwd=course)
        checker(desk, "--student", student)
        assert (desk / "confounded.csv").read_bytes() == (desk / student / "confounded.csv").read_bytes()
    assert (desk / "confounded-old-1.csv").read_bytes() == (desk / "2027001/confounded.csv").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([], "검사할 파일"),
        (["absent.py"], "absent.py: 파일을 열 수 없습니다"),
        (["guide.pdf"], "아닙니다"),
        (["--student", "7"], "찾지 못했습니다"),
    ],
)
def test_bad_input_is_explained_in_korean(desk, arguments, said):
    assert said in checker(desk, *arguments, code=2).stderr


def test_the_notebook_warns_of_a_number_that_does_not_repeat(course, desk):
    book = read(desk / "starter.ipynb", 4)
    book.cells[0].source = book.cells[0].source.replace('""', '"2027001"', 1)
    steady = key(course, "--student", "2027001")["problem-07"]["without_z"]
    answers = f"ANSWERS['problem-07'] = {{'without_z': {steady}, 'with_z': np.random.default_rng().random()}}"
    book.cells.insert(-1, v4.new_code_cell(answers))
    NotebookClient(book, timeout=120, resources={"metadata": {"path": desk}}).execute()
    said = book.cells[-1].outputs[0].data["text/plain"]
    assert "problem-07 › with_z: 지금 값은" in said and "without_z: 지금 값은" not in said
