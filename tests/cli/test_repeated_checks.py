"""A self-check keeps the built-in unit's solved cases. That may change how long it takes, and nothing else."""

import random
import sys

import pytest
from breaking import broken_versions
from support import MODELS, NUMPY, RIGHT, ROOT, SLIPPED, assignment, check, grader, statuses, write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="moves the cache folder as Linux does")


@pytest.fixture
def kept(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache/ols-grader/practice-cases.msgpack"


def test_a_second_check_says_the_same(tmp_path, kept):
    draw = random.Random(15)
    broken = [draw.choice([*broken_versions(text)])[2] for text in MODELS.values() if "scipy" not in text]
    work = "\n".join([NUMPY, *broken, SLIPPED])
    first = check(tmp_path, work)
    assert kept.exists() and {"wrong", "error", "correct"} <= set(statuses(first).values())
    assert check(tmp_path, work) == first


def test_a_second_check_does_without_numpy(tmp_path, kept):
    write(tmp_path / "work.py", SLIPPED)
    imports = [grader("check", "work.py", cwd=tmp_path, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr for _ in range(2)]
    assert ["numpy" in listed for listed in imports] == [True, False]


def test_a_cache_that_is_damaged_or_cannot_be_written_costs_nothing(tmp_path, kept):
    first = check(tmp_path, SLIPPED)
    kept.write_bytes(kept.read_bytes()[:1000])
    assert check(tmp_path, SLIPPED) == first
    assert check(tmp_path, SLIPPED, env={"XDG_CACHE_HOME": str(tmp_path / "work.py")}) == first


def test_an_instructors_version_of_a_built_in_exercise_is_solved_afresh(tmp_path, kept):
    assignment(tmp_path, "[basics-1]")
    assert statuses(check(tmp_path, RIGHT)) == {"ols_coef": "correct"}
    built_in = (ROOT / "exercises/regression/basics-1.yaml").read_text(encoding="utf-8")
    for factor, status in ((2, "wrong"), (1, "correct")):
        write(tmp_path / "exercises/basics-1.yaml", built_in.replace("fit(X, y).coef", f"{factor} * fit(X, y).coef"))
        assert statuses(check(tmp_path, RIGHT)) == {"ols_coef": status}
