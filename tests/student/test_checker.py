"""`check.pyz`, as a student uses it."""

import hashlib
import json
import subprocess
import sys
import zipfile

import pytest
from nbclient import NotebookClient
from nbformat import read, v4
from support import HALF, MODELS, NUMPY, RIGHT, assignment, grader, key, statuses, write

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
    assert "절편을 빠뜨림" in said and "work.py: 5 / " in said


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
    for student, name in ("2027001", "예시학생나"), ("02027002", "학생다 예시 (통계학과)"):
        grader("starter", "--student", student, "-o", desk / student / "a.py", cwd=course)
        checker(desk, "--student", student, "--name", name)
        assert (desk / "confounded.csv").read_bytes() == (desk / student / "confounded.csv").read_bytes()
    assert (desk / "confounded-old-1.csv").read_bytes() == (desk / "2027001/confounded.csv").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([], "검사할 파일"),
        (["absent.py"], "absent.py: 파일을 열 수 없습니다"),
        (["guide.pdf"], "아닙니다"),
        (["--student", "2027001"], "이름이 모두 필요합니다"),
        (["--student", "2027001", "--name", "예시학생다"], "찾지 못했습니다"),
    ],
)
def test_bad_input_is_explained_in_korean(desk, arguments, said):
    assert said in checker(desk, *arguments, code=2).stderr


def test_the_notebook_warns_of_a_number_that_does_not_repeat(course, desk):
    book = read(desk / "starter.ipynb", 4)
    book.cells[0].source = book.cells[0].source.replace('""', '"2027001"', 1).replace('""', '"예시학생나"', 1)
    steady = key(course, "--student", "2027001")["problem-07"]["without_z"]
    answers = f"ANSWERS['problem-07'] = {{'without_z': {steady}, 'with_z': np.random.default_rng().random()}}"
    book.cells.insert(-1, v4.new_code_cell(answers))
    NotebookClient(book, timeout=120, resources={"metadata": {"path": desk}}).execute()
    said = book.cells[-1].outputs[0].data["text/plain"]
    assert "problem-07 › with_z: 지금 값은" in said and "without_z: 지금 값은" not in said


def test_a_library_that_looks_for_what_check_pyz_carries_is_not_refused(desk):
    lazy = MODELS["t_test"].replace("from scipy import stats", "import scipy").replace("stats.t", "scipy.stats.t")
    assert "scipy.stats.t" in lazy
    write(
        desk / "work.py",
        NUMPY + lazy + "def ols_coef(X, y):\n    return t_test(X, y)[0] * ols_se(X, y)\n" + MODELS["ols_se"],
    )
    assert statuses(json.loads(checker(desk, "work.py", "--json").stdout))["ols_coef"] == "correct"


def test_a_module_beside_the_work_is_found(desk):
    write(desk / "mine/fits.py", RIGHT)
    write(desk / "work.py", "from mine.fits import *")
    assert json.loads(checker(desk, "work.py", "--json").stdout)["score"] == 7


def test_the_notebook_on_an_old_python_says_so(desk, monkeypatch, capsys):
    monkeypatch.chdir(desk)
    monkeypatch.setattr(sys, "version_info", (3, 10, 0))
    names = {"get_ipython": None}
    exec(read("starter.ipynb", 4).cells[0].source, names)
    assert "3.11 이상" in capsys.readouterr().out and "self_check" not in names


def test_the_bundles_folders_cannot_be_told_from_numbers_alone(course, desk, tmp_path_factory):
    folders = {path.name for path in (desk / "students").iterdir()}
    handout_id = next(course.glob("give/*.zip")).stem.partition("-")[2]
    quick = {hashlib.sha256(f"{handout_id} {number}".encode()).hexdigest()[:16] for number in range(2027000, 2027010)}
    assert len(folders) == 2 and not folders & quick
    # A known name leads to the folder only through scrypt, at its cost for interactive use.
    secret = f"2027001 {''.join(sorted('예시학생나'))}".encode()
    assert hashlib.scrypt(secret, salt=handout_id.encode(), n=2**14, r=8, p=1, dklen=8).hex() in folders
    nameless = assignment(tmp_path_factory.mktemp("nameless"))
    write(nameless / "roster.csv", "학번\n2027001")
    assert "no name for 2027001" in grader("handout", "--class", "-o", "give", cwd=nameless, code=2).stderr
