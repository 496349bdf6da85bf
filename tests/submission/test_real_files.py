"""Files as students really hand them in. Each fault costs only what it breaks."""

import random

import pytest
from support import BASICS, MODELS, NUMPY, RIGHT, check, grader, notebook, parts_of, statuses, write

TWO = ["basics-1", "basics-2"]
HARMLESS = [
    "1 / 0",
    "name = input()",
    "import sys; sys.exit(1)",
    "import os; os._exit(0)",
    "from google.colab import drive\ndrive.mount('/content/drive')",
    "import no_such_module, numpy",
    "data = np.loadtxt('my-own.txt')",
    "for _ in range(3000): print('x' * 10000)",
    "%matplotlib inline",
    "!pip install something",
    "pip install something",
    "files = !ls",
    "np.ones?",
    "if True:\n    !echo hello\n    %cd ..",
    "get_ipython().system('ls')",
    "text = '''\ndef ols_coef(X, y):\n    return 0\n'''",
    "values = [\n1,\n2,\n]",
    "def broken(x:\n    return (1 +",
    "def empty(x):",
    'def unclosed():\n    """no end',
    "print('a' 'b' c)",
    ")",
    "else 문은 쓰지 않았습니다",
    "import numpy as np\n print('stray space')",
    "여기에 답을 씁니다.",
    "import sys, io\nsys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8')",
    "x = " + "(" * 300 + ")" * 300,
]


@pytest.mark.parametrize(
    "line", [*HARMLESS, "while True: pass", "import matplotlib.pyplot as plt\nplt.plot([1]); plt.show()"]
)
def test_a_top_level_fault_costs_nothing(mark, line):
    assert mark(f"{NUMPY}{MODELS['ols_coef']}{line}\n{MODELS['ols_se']}", TWO)["score"] == 4


def test_any_mix_of_faults_costs_nothing(mark):
    draw = random.Random(0)
    for _ in range(60):
        # Two triple quotes in one script would make a string of all that lies between them.
        pieces = [
            *draw.sample([line for line in HARMLESS if "no end" not in line], 5),
            MODELS["ols_coef"],
            MODELS["ols_se"],
            NUMPY,
        ]
        draw.shuffle(pieces)
        assert mark("\n".join(pieces), TWO)["score"] == 4, "\n".join(pieces)
        assert mark(notebook(*pieces), TWO, "work.ipynb")["score"] == 4


def test_damage_to_one_function_never_reaches_another(mark):
    draw = random.Random(1)
    for _ in range(150):
        damaged = list(MODELS["r_squared"])
        for _ in range(draw.randint(1, 3)):
            damaged[draw.randrange(25, len(damaged) - 1)] = draw.choice([*"()[]'\":\t#!%", "", "\n"])
        source = f"{NUMPY}{MODELS['ols_coef']}{''.join(damaged)}\n{MODELS['ols_se']}"
        assert mark(source, TWO)["score"] == 4, source


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ("    return X +* y", "error"),
        ("    return np.array([1, 2", "error"),
        ("", "error"),
        ("    pass", "missing"),
        ("    while True: pass", "timeout"),
        ("    while True:\n        try: print('x')\n        except BaseException: pass", "timeout"),
        ("    import os; os._exit(1)", "error"),
        ("    import ctypes; ctypes.string_at(0)", "error"),
        ("    return np.ones((10**6, 10**6))", "error"),
        ("    return ols_coef(X, y)", "error"),
    ],
)
def test_a_broken_function_costs_only_itself_and_the_last_definition_counts(mark, body, status):
    source = f"{NUMPY}{MODELS['ols_coef']}def ols_coef(X, y):\n{body}\n{MODELS['ols_se']}"
    assert statuses(mark(source, TWO)) == {"ols_coef": status, "ols_se": "correct"}


def test_the_feedback_gives_the_first_cause(mark):
    source = f"{NUMPY}raw = np.loadtxt('mine.txt')\nscale = raw.std()\ndef ols_coef(X, y):\n    return scale\n"
    message = parts_of(mark(source, TWO))["ols_coef"]["message"]
    assert message.startswith("2행") and "FileNotFoundError" in message and "scale" in message


def test_what_should_still_count(mark):
    cells = [
        "%%time\n" + NUMPY + MODELS["ols_coef"],
        "%%bash\nols_coef = 1",
        "  " + MODELS["ols_se"].replace("\n", "\n  "),
    ]
    assert mark(notebook(*cells, "ols_se = ols_se(np.eye(5)[:, :2], np.arange(5.0))"), TWO, "a.ipynb")["score"] == 4
    assert mark(f"get_ipython().run_cell_magic('time', '', {RIGHT!r})", TWO)["score"] == 4
    assert mark(RIGHT.replace(" ", "\u00a0"), TWO)["score"] == 4
    assert mark(RIGHT.replace("(X, y)", "(X: pd.DataFrame, y)"), TWO)["score"] == 4


def test_shell_commands_never_run(tmp_path):
    target = tmp_path / "ran"
    assert (
        check(tmp_path, notebook(f"!touch {target}", f"%%sh\ntouch {target}", RIGHT), *BASICS, name="a.ipynb")["score"]
        == 4
    )
    assert not target.exists()


def test_each_entry_of_answers_stands_alone(mark):
    source = """
def forever():
    while True: pass
ANSWERS = {"check-1-2": {"without_z": 1 / 0, "with_z": 1.0167}, "check-4-3": dict(sigma_3=forever(), sigma_30=1.0556)}
ANSWERS["check-3-2"] = {
    "coef": 2,963.66
    "t": ,  # 모르겠음
}
ANSWERS.update({"check-2-2": {"slope": 0.5158}, "check-5-3": undefined})
"""
    found = statuses(mark(source, ["check-1-2", "check-2-2", "check-3-2", "check-4-3", "check-5-3"]))
    assert list(found.values()) == [
        "error",
        "correct",
        "correct",
        "correct",
        "missing",
        "timeout",
        "correct",
        "error",
        "error",
        "error",
    ]


@pytest.mark.parametrize(
    "read",
    [
        "pd.read_csv('/content/drive/MyDrive/회귀/confounded.csv')",
        r"pd.read_csv(r'C:\Users\me\confounded.csv')",
        "pd.read_csv(pathlib.Path('data') / 'confounded.csv')",
        "np.genfromtxt('C:/Users/me/confounded.csv', delimiter=',', names=True)",
        "dict(zip('zxy', np.loadtxt('../confounded.csv', delimiter=',', skiprows=1).T))",
    ],
)
def test_data_files_are_found_under_any_path(mark, read):
    source = f"""import pathlib, numpy as np, pandas as pd, statsmodels.api as sm
from sklearn.linear_model import LinearRegression
d = {read}
ANSWERS = {{"problem-07": {{
    "without_z": sm.OLS(d["y"], sm.add_constant(np.array(d["x"]))).fit().params.tolist()[1],
    "with_z": LinearRegression().fit(np.c_[d["x"], d["z"]], d["y"]).coef_[0]}}}}"""
    assert mark(source, ["problem-07"])["score"] == 2


@pytest.mark.parametrize("encoding", ["cp949", "utf-8-sig", "utf-16"])
def test_encodings_line_ends_and_paths(tmp_path, encoding):
    source = ("# 똠방각하 회귀\n" + RIGHT.replace("A", "행렬")).replace("\n", "\r\n").encode(encoding)
    assert (
        check(tmp_path, source, *BASICS, name="내 과제/과제 1.PY", env={"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0"})[
            "score"
        ]
        == 4
    )


def test_a_notebook_of_several_megabytes(mark):
    assert mark(notebook(RIGHT, output="x" * 8_000_000), TWO, "big.ipynb")["score"] == 4


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.pdf", b"%PDF-1.7", "아닙니다"),
        ("a.py", b"%PDF-1.7\n", "PDF"),
        ("a.py", b" \n", "빈 파일"),
        ("a.ipynb", b'{"cells": [', "손상"),
        ("a.ipynb", b'{"cells": ' + b"[" * 100_000, "손상"),
        ("a.ipynb", b"<html>", "노트북"),
    ],
    ids=range(6),
)
def test_what_is_no_submission_gets_a_clear_error(tmp_path, name, content, cause):
    write(tmp_path / name, content)
    error = grader("check", name, cwd=tmp_path, code=2).stderr
    assert name in error and cause in error


def test_a_students_text_cannot_drive_the_terminal(tmp_path):
    write(tmp_path / "a.py", "def ols_coef(X, y):\n    raise ValueError('\\x1b]0;title\\x07\\ud800')")
    assert "\x07" not in grader("check", "a.py", *BASICS, cwd=tmp_path).stdout


@pytest.mark.parametrize(
    "source",
    [
        "ANSWERS = {'check-2-2': {'slope': 0.516}}\n print('stray space')",
        "    import math\ndef f():\n    return 0.516\nANSWERS = {'check-2-2': {'slope': f()}}",
        "ANSWERS = {'check-2-2': {'slope': 0.516}, 'check-2-1': {'same_slope': ②}, 'check-3-2': {'coef': 1,000.5, 't': }}",
        "value = %time 0.516\nANSWERS = {'check-2-2': {'slope': value}}",
        "import numpy\nANSWERS = {'check-2-2': {'slope': 0.516}, 'check-3-2': {'t': numpy.ndarray}}",
        "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nANSWERS = {'check-2-2': {'slope': print(flush=True) or 0.516}}",
        "ANSWERS = {'check-2-2': {'slope': open('confounded (1).csv').read() and 0.516}}",
    ],
)
def test_a_slip_elsewhere_leaves_a_right_answer_right(mark, source):
    assert statuses(mark(source))["check-2-2.slope"] == "correct"
