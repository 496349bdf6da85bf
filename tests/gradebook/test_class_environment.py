"""Code that is right where the student wrote it is right here, or its student is held."""

import subprocess
import sys

import pytest
from support import (
    HALF,
    NUMPY,
    QUICK_LIMITS,
    RIGHT,
    assignment,
    grade,
    grader,
    hand_in,
    holds,
    key,
    needs_confinement,
    notebook,
    python_with_only,
    scores,
    write,
    zipped,
)

from grader.gradebook.class_environment import Shortfall, built_environment

FIT = "np.linalg.lstsq(np.c_[np.ones(len(y)), X], y, rcond=None)[0]"


def coef(*lines, head=""):
    body = "\n    ".join([f"b = {FIT}", *lines])
    return f"{NUMPY}{head}\ndef ols_coef(X, y):\n    {body}\n"


OLDER_IDIOMS = {
    "float of an array": coef("return [float(row) for row in b[:, None]]"),
    "a Series by position": coef(
        "s = pd.Series(b).add_prefix('x')", "return [s[i] for i in range(len(s))]", head="import pandas as pd"
    ),
    "writing to .values": coef(
        "d = pd.DataFrame({'b': 0 * b})", "d.values[:, 0] = b", "return d.b", head="import pandas as pd"
    ),
}
NEWER_SYNTAX = coef("d = {'k': 1}", "print(f'{d['k']}')", "return b")
AS_IN_COLAB = {
    "tqdm": coef("return list(tqdm(b))", head="from tqdm import tqdm"),
    "tqdm's widget": coef("return [b[i] for i in trange(len(b))]", head="from tqdm.notebook import trange"),
    "colab in a try": "try:\n    from google.colab import drive\n    import numpy as np\n    drive.mount('/content/drive')\n"
    f"    import os; os.chdir('/content/drive/MyDrive/과제')\nexcept KeyError:\n    pass\ndef ols_coef(X, y): return {FIT}",
    "display": coef(
        "display(Markdown('**b**'), raw=False)", "return b", head="from IPython.display import display, Markdown"
    ),
    "get_ipython": coef("return b * sign", head="sign = 1 if 'google.colab' in str(get_ipython()) else -1"),
    "the starter's first cell": coef("return b") + "if 'get_ipython' in globals():\n    np = None",
    "a built-in hidden later": coef("return b") + "len = 5",
    "pylab": notebook("%pylab inline", "def ols_coef(X, y): return lstsq(c_[ones(len(y)), X], y)[0] * np.ones(1)"),
    "prompts": notebook(f">>> import numpy as np\n>>> def ols_coef(X, y):\n...     return {FIT}\n...\n>>> 1 + 1\n2"),
    "writefile": notebook(
        "def fit(X, y): return lib.fit(X, y)",
        f"%%writefile /content/lib.py\n{NUMPY}",
        f"%%writefile -a lib.py\ndef fit(X, y): return {FIT}",
        "import lib\ndef ols_coef(X, y): return fit(X, y)",
    ),
    "exported writefile": f"get_ipython().run_cell_magic('writefile', 'lib.py', {coef('return b')!r})\nfrom lib import ols_coef",
}
# Right only on libraries that are newer than the class's.
NEWER_IDIOM = coef("return np.matvec(np.eye(len(b)), b)")


def graded(folder, works, **keywords):
    """Each work's score, or its holds."""
    files = {
        f"{2027000 + n}.{'zip' if isinstance(work, bytes) else 'ipynb' if work.startswith('{') else 'py'}": work
        for n, work in enumerate(works.values())
    }
    grade(folder, hand_in(folder, files), **keywords)
    return {name: holds(folder).get(number, score) for name, (number, score) in zip(works, scores(folder).items())}


@pytest.fixture(scope="module")
def class_environment():
    built = built_environment([])
    assert Shortfall.OTHER_LIBRARIES not in built.shortfalls, built.notice
    return built


def test_what_works_in_colab_gets_full_marks(tmp_path, class_environment):
    works = OLDER_IDIOMS | AS_IN_COLAB | {"f-string": NEWER_SYNTAX}
    expected = dict.fromkeys(works, 2)
    if class_environment.environment.version < (3, 12) and sys.version_info < (3, 12):
        expected["f-string"] = ["other-versions"]
    assert graded(assignment(tmp_path, "[basics-1]"), works) == expected


def test_passing_in_the_graders_own_environment_counts_too(tmp_path):
    import numpy

    works = {"newer": NEWER_IDIOM, "wrong in both": NEWER_IDIOM.replace("np.eye", "2 * np.eye")}
    works["beside a loop"] = NEWER_IDIOM + "\ndef ols_se(X, y):\n    while True: pass"
    assert graded(assignment(tmp_path, "[basics-1, basics-2]", QUICK_LIMITS), works) == {
        "newer": 2 * hasattr(numpy, "matvec"),
        "beside a loop": 2 * hasattr(numpy, "matvec"),
        "wrong in both": 0,
    }


def test_modules_of_the_students_own(tmp_path):
    helper, main = coef("return b").replace("ols_coef", "fit"), "def ols_coef(X, y): return helper.fit(X, y)"
    works = {
        "beside it": zipped({"hw.py": f"import helper\n{main}", "helper.py": helper}),
        "a package": zipped(
            {"a/hw.ipynb": notebook("from lib import helper", main), "a/lib/helper.py": helper, "a/lib/__init__.py": ""}
        ),
        "through another": zipped(
            {"hw.py": f"from one import *\n{main}", "one.py": "import helper", "helper.py": helper}
        ),
        "%run": zipped({"hw.ipynb": notebook("%run helper.py", "ols_coef = fit"), "helper.py": helper}),
        "named as a library": zipped({"hw.py": coef("return b"), "numpy.py": "raise SystemExit"}),
        "not handed in": f"import helper\n{main}",
    }
    found = graded(assignment(tmp_path, "[basics-1]"), works, code=3)
    assert found == dict.fromkeys(works, 2) | {"not handed in": ["ungraded"]}
    hand_in(tmp_path, {"2027005/helper.py": helper})
    grade(tmp_path, "in")
    assert scores(tmp_path)["2027005"] == 2


def test_what_only_the_students_notebook_had_holds_them(tmp_path):
    starts = {
        "a caught read": "try:\n    d = pd.read_csv('data.csv')\nexcept FileNotFoundError:\n    print('없음')",
        "a guarded read": "import os\nif os.path.exists('/content/data.csv'):\n    d = pd.read_csv('/content/data.csv')",
        "the shell's output": "names = !ls *.csv\nd = pd.read_csv(names[0])",
        "a cell's output": "d = Out[1]",
        "never defined": "if 0:\n    d = pd.read_csv('data.csv')",
    }
    answer = "ANSWERS = {'problem-07': {'without_z': d.x.cov(d.y) / d.x.var()}}"
    works = {name: notebook("import pandas as pd", start, answer) for name, start in starts.items()}
    found = graded(assignment(tmp_path, "[problem-07]"), works)
    assert found == {name: ["cannot-run"] for name in works} | {"never defined": 0}


def test_the_data_file_is_found_however_it_is_looked_for(tmp_path):
    reads = {
        "upload by name": "import io\nfrom google.colab import files\nup = files.upload()\npath = io.BytesIO(up['confounded (1).csv'])",
        "the one upload": "from google.colab import files\npath = list(files.upload().keys())[0]",
        "glob": "from glob import glob\npath = glob('conf*.csv')[0]",
        "glob in Drive": "import glob\npath = glob.glob('/content/drive/**/*.csv', recursive=True)[0]",
        "pathlib": "from pathlib import Path\npath = next(Path('data').glob('*.csv'))",
        "listdir": "import os\npath = [name for name in os.listdir('/content') if name.endswith('.csv')][0]",
        "a sample of its name": "path = 'confounded.csv'\npd.read_csv(path).head().to_csv('sample/confounded.csv')\n"
        "assert len(pd.read_csv('sample/confounded.csv')) == 5 or (path := None)",
        "saved and read back": "path = '/content/drive/MyDrive/clean.csv'\npd.read_csv('confounded.csv').to_csv(path)",
    }
    answer = "\nd = pd.read_csv(path)\nANSWERS = {'problem-07': {'without_z': d.x.cov(d.y) / d.x.var()}}"
    works = {name: f"import pandas as pd\n{read}{answer}" for name, read in reads.items()}
    assert graded(assignment(tmp_path, "[problem-07]"), works) == dict.fromkeys(works, 1)


@needs_confinement
def test_what_cannot_be_run_holds_its_student_and_plain_errors_do_not(tmp_path):
    right = key(
        assignment(
            tmp_path,
            "[basics-1, check-2-2]",
            "variants: lecture\nlimits: {statement_seconds: 0.5, function_seconds: 0.5}",
        )
    )
    typed = "\nANSWERS = {'check-2-2': {'slope': %s * one}}" % right["check-2-2"]["slope"]  # noqa: UP031
    works = {
        "numba": (coef("return b", head="from numba import njit\n@njit").replace("@njit\n\n", "@njit\n"), ["ungraded"]),
        "a caught import": (
            f"try:\n    import koreanize\n    {NUMPY}except ImportError:\n    pass\ndef ols_coef(X, y): return {FIT}",
            ["ungraded"],
        ),
        "a pool": (
            coef("with Pool(2) as pool:", "    return pool.map(float, b)", head="from multiprocessing import Pool"),
            ["cannot-run"],
        ),
        "another file": ("one = 0\none = float(open('mine.txt').read())" + typed, ["cannot-run"]),
        "input": ("one = float(input())" + typed, ["cannot-run"]),
        "a long simulation": ("one = sum(1 for _ in range(10**10)) / 10**10" + typed, ["cannot-run"]),
        "an unused library": (coef("return b", head="import numba\nname = input()"), 2),
        "a misspelt library": (coef("return b").replace("numpy", "nunpy"), 0),
        "an endless loop": (coef("while True: pass"), 0),
        "a wrong shape": (coef("return X @ y"), 0),
        "an undefined name": (typed, 0),
    }
    found = graded(tmp_path, {name: work for name, (work, _) in works.items()}, code=3)
    assert found == {name: expected for name, (_, expected) in works.items()}


def test_without_the_class_environment_what_may_have_failed_for_that_is_held(tmp_path):
    offline = {"XDG_CACHE_HOME": str(tmp_path / "cache"), "UV_OFFLINE": "1", "UV_NO_CACHE": "1"}
    works = OLDER_IDIOMS | {"f-string": NEWER_SYNTAX, "right": RIGHT, "wrong": coef("return X @ y"), "also wrong": HALF}
    found = graded(assignment(tmp_path), works, env=offline)
    assert [found.pop(name) for name in ("right", "wrong", "also wrong")] == [4, 0, 2]
    assert all(outcome in (2, ["other-versions"]) for outcome in found.values()), found
    assert "채점 환경을 만들지 못했습니다" in grade(tmp_path, env=offline)


def test_a_table_needs_no_environment_and_a_bad_interpreter_is_named(tmp_path):
    assignment(tmp_path, "[check-2-2]", "environment: nowhere/python")
    grade(tmp_path, write(tmp_path / "t.csv", "학번,check-2-2.slope\n2027001,1"))
    error = grader("grade", hand_in(tmp_path, {"2027002.py": RIGHT}), "-o", "out", cwd=tmp_path, code=2).stderr
    assert "nowhere/python cannot run submissions" in error


@needs_confinement
def test_a_grant_that_has_no_effect_stops_grading_but_not_a_self_check(tmp_path):
    python = python_with_only(tmp_path / "env", "numpy")
    fail_to_grant = """import os
def no_grant(path, flags, *more, real=os.open):
    if flags == os.O_PATH and "numpy" in path:
        raise OSError
    return real(path, flags, *more)
os.open = no_grant"""
    write(next((tmp_path / "env").glob("lib/*/site-packages")) / "sitecustomize.py", fail_to_grant)
    lazy = coef("import numpy.polynomial", "return b")
    assignment(tmp_path, "[basics-1]", "variants: common\nenvironment: env/bin/python")
    error = grader("grade", hand_in(tmp_path, {"2027001.py": lazy}), "-o", "out", cwd=tmp_path, code=2).stderr
    assert "격리가 동작하지 않습니다" in error and "numpy" in error and not (tmp_path / "out/results.json").exists()
    grader("handout", "-o", "give", cwd=tmp_path)
    said = subprocess.run(
        [python, "give/check.pyz", "in/2027001.py"], cwd=tmp_path, capture_output=True, encoding="utf-8"
    ).stdout
    assert "2 / 2점" in said
