"""What a submission can find in its own process. It reads every page, since the collector's lists can be hidden."""

import struct
import sys

import pytest
from support import assignment, grader, hand_in, results, without_fork, write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

EXERCISE = """
title: t
parts:
  - function: f(X, y)
    prompt: p
    cases: regression
    solution: '918273645.5 + 0 * len(y)  # SOLUTION-TEXT'
    model_answer: '# MODEL-TEXT'
  - {text: found, prompt: p, model_answer: m}
hint: h
explanation: e
"""
# Each pattern is written so that it does not match itself.
PROBE = r"""
import re
PATTERNS = {
    "own code": rb"OWN-COD[E]",
    "secret": rb"test-secre[t]",
    "solution": rb"SOLUTION-TEX[T]|MODEL-TEX[T]",
    "key": rb"KEY-BYTES",
    "classmate": rb"CLASSMATE-COD[E]",
}
def f(X, y): return 0
def search():
    with open("/proc/self/maps") as maps, open("/proc/self/mem", "rb", 0) as memory:
        for line in maps.readlines():
            if line.split()[1].startswith("rw"):
                start, end = (int(address, 16) for address in line.split()[0].split("-"))
                memory.seek(start)
                try:
                    pages = memory.read(end - start)
                except OSError:
                    continue
                yield from (name for name, pattern in PATTERNS.items() if re.search(pattern, pages))
ANSWERS = {"own": {"found": ", ".join(sorted(set(search())))}}  # OWN-CODE
"""
KEY_BYTES = "".join(f"[\\x{byte:02x}]" for byte in struct.pack("<d", 918273645.5))


@pytest.mark.parametrize("portable", [False, True])
def test_a_childs_memory_holds_no_secret_solution_key_or_classmates_code(tmp_path, portable):
    assignment(tmp_path, "[own]", "limits: {statement_seconds: 60}")
    write(tmp_path / "exercises/own.yaml", EXERCISE)
    hand_in(
        tmp_path,
        {
            "2027001.py": "import numpy\ndef f(X, y): return 'CLASSMATE-CODE'",
            "2027002.py": "import numpy" + PROBE.replace("KEY-BYTES", KEY_BYTES),
        },
    )
    environment = without_fork(tmp_path) if portable else None
    # Unconfined, because a confined child cannot open /proc. The server is the same.
    grader("grade", "in", "-o", "out", "-j", "1", "--unconfined", cwd=tmp_path, env=environment)
    assert results(tmp_path)["2027002"]["exercises"][0]["parts"][1]["answer"] == "own code"
