import importlib.util
import json
import os
import subprocess

import pytest
from support import (
    BASICS,
    MODELS,
    NUMPY,
    QUICK_LIMITS,
    RIGHT,
    assignment,
    check,
    python_with_only,
    rows_of,
    scores,
    statuses,
    without_fork,
    write,
)

from grader.resources import BUILT_IN_UNIT, PACKAGE, TEMPLATES

TROUBLE = f"""{NUMPY}while True: pass
def r_squared(X, y):
    while True: pass
def t_test(X, y):
    import os; os._exit(0)
def leverage(X):
    blocks = [np.ones(10**6) for _ in range(40)]
{RIGHT}
ANSWERS = {{"problem-11": {{"slope": len(open("/x/confounded.csv").readlines()) * 0 + 0.5158}}}}
"""


@pytest.mark.parametrize("portable", [False, True])
def test_limits_hold_with_and_without_fork(tmp_path, portable):
    limits = "variants: lecture\nlimits: {function_seconds: 1, statement_seconds: 0.4, memory_mb: 200}"
    assignment(tmp_path, "[basics-*, advanced-1, problem-11]", limits)
    found = statuses(check(tmp_path, TROUBLE, env=without_fork(tmp_path) if portable else None))
    expected = {
        "ols_coef": "correct",
        "ols_se": "correct",
        "r_squared": "timeout",
        "t_test": "error",
        "leverage": "error",
    }
    assert found.items() >= (expected | {"problem-11.slope": "correct"}).items()


@pytest.mark.parametrize("body", ["import time; time.sleep(1000)", "import itertools; sum(itertools.count())"])
def test_the_backstop_ends_what_the_watchdog_cannot(mark, body):
    source = f"{NUMPY}def ols_coef(X, y):\n    {body}\n{MODELS['ols_se']}"
    assert statuses(mark(source, ["basics-1", "basics-2"])) == {"ols_coef": "timeout", "ols_se": "correct"}


def test_waiting_and_importing_do_not_count(tmp_path):
    assignment(tmp_path, more=QUICK_LIMITS)
    slow = "    import time; time.sleep(0.2); sm = __import__('stats' + 'models.api')\n    A ="
    assert check(tmp_path, RIGHT.replace("    A =", slow, 1))["score"] == 4


@pytest.mark.skipif(os.name != "posix", reason="builds an environment from links")
def test_a_library_that_we_lack_leaves_parts_ungraded_and_holds_that_student_alone(tmp_path):
    needed = (
        "numpy",
        "scipy",
        "click",
        "yaml",
        "msgspec",
        "platformdirs",
        "charset",
        "jinja",
        "markupsafe",
        "xlsx",
        "markdown",
        "mdit",
        "mdurl",
        "math_core",
        "typst",
    )
    python = python_with_only(tmp_path / "env", *needed, *(f"{digit:x}" for digit in range(10)))
    site = next((tmp_path / "env").glob("lib/*/site-packages"))
    for folder in (PACKAGE, TEMPLATES, BUILT_IN_UNIT.parent):
        (site / folder.name).symlink_to(folder)
    source = (
        "import numpy as np, pandas as pd\n"
        + MODELS["ols_se"]
        + MODELS["ols_coef"].replace("return ", "return pd.Series(")[:-1]
        + ")"
    )
    write(tmp_path / "in/a_11_1_hw.py", source)
    write(
        tmp_path / "roster.csv",
        "Student,ID,SIS User ID,Section,과제 1 (5)\nPoints Possible,,,,10\nA,11,2027001,1,\nB,12,2027002,1,\n",
    )
    write(tmp_path / "in/b_12_2_hw.py", RIGHT)
    assignment(tmp_path, more="environment: env/bin/python")

    def run(*arguments):
        return subprocess.run([python, "-m", "grader", *arguments], cwd=tmp_path, capture_output=True, encoding="utf-8")

    checked = run("check", "in/a_11_1_hw.py", "--json", *BASICS)
    assert (checked.returncode, statuses(json.loads(checked.stdout))) == (
        3,
        {"ols_coef": "ungraded", "ols_se": "correct"},
    )
    graded = run("grade", "in", "-o", "out", "--unconfined")
    assert graded.returncode == 3 and "pip install pandas" in graded.stderr
    assert scores(tmp_path) == {"2027001": "held", "2027002": 4}
    assert [row[::4] for row in rows_of(tmp_path / "out/upload-canvas.csv")[2:]] == [["B", "10.00"]]


def test_a_student_cannot_claim_that_the_fault_is_ours(mark):
    source = "def ols_coef(X, y):\n    raise ModuleNotFoundError('no', name='pandas')"
    assert statuses(mark(source, ["basics-1"])) == {"ols_coef": "error"}


@pytest.mark.parametrize(
    "line",
    [
        '["Called","ols_coef",["called",[],false,[[],[],[]]]]',
        '["Ended",["library","numpy","",0,0,"","",null]]',
        '["Unconfinable","x"]',
        "[[[",
        '["Ended",null]',
        '["Ready"]',
    ],
)
def test_writing_on_the_channel_earns_nothing_and_blames_no_one_else(mark, line):
    source = f"import os\nfor fd in range(3, 20):\n    try: os.write(fd, b'{line}\\n')\n    except OSError: pass\ndef ols_coef(X, y): return 0"
    result = mark(source, ["basics-1"])
    assert result["score"] == 0 and statuses(result)["ols_coef"] != "ungraded"


@pytest.mark.skipif(bool(importlib.util.find_spec("sympy")), reason="needs a well-known library to be missing")
@pytest.mark.parametrize(
    "lines",
    [
        "if True:\n    sympy.init_printing()\n    ANSWERS['check-2-2'] = {'slope': 0.516}",
        "def main():\n    sympy.init_printing()\n    ANSWERS['check-2-2'] = {'slope': 0.516}\nmain()",
        "value = 0\nvalue = sympy.Float(0.516)\nANSWERS['check-2-2'] = {'slope': value}",
    ],
)
def test_an_answer_that_our_missing_library_prevents_is_ungraded(mark, lines):
    assert statuses(mark(f"import sympy\nANSWERS = {{}}\n{lines}", ["check-2-2"])) == {"check-2-2.slope": "ungraded"}
