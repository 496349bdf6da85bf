"""Classes of submissions to time, and the clock."""

import json
import os
import random
import statistics
import subprocess
import sys
import threading
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))
from breaking import broken_versions
from support import LIBRARY, MODELS, NUMPY, assignment, parts_of, results, statuses, write  # noqa: F401  shared with the benchmarks

GRADER = str(Path(sys.executable).with_name("grader"))
FUNCTIONS = [name for name, text in MODELS.items() if "scipy" not in text]
EXERCISES = [name for name in LIBRARY.paths if set(LIBRARY.exercise(name).function_names) & set(FUNCTIONS)]
ENDLESS = "def leverage(X):\n    while True: pass"
HEAVY = "import pandas as pd\nimport statsmodels.api as sm\nimport matplotlib.pyplot as plt\n"


def pieces(number, imports=""):
    """All 20 functions, no two files alike. About one function in ten is wrong, except in file 0."""
    draw = random.Random(number)
    texts = [MODELS[name] for name in FUNCTIONS]
    texts = [text.replace("np.ones(", "np.arange(") if number and draw.random() < 0.13 else text for text in texts]
    return [f"# submission {number}\n{NUMPY}{imports}", *texts]


def as_in_a_real_class(number):
    """A Colab notebook with the usual imports. One line is broken in a third of its functions, and 1 in 50 never ends."""
    draw = random.Random(number)
    imports = "import pandas as pd\nimport seaborn as sns\nfrom sklearn.linear_model import LinearRegression\n"
    head, *texts = pieces(0, imports)
    texts = [draw.choice([*broken_versions(text)])[2] if draw.random() < 1 / 3 else text for text in texts]
    return as_notebook([f"!pip install seaborn  # {number}", head, *texts, ENDLESS if number % 50 == 7 else ""])


def as_notebook(cells, metadata=lambda index: {}):
    cells = [
        {
            "cell_type": "code",
            "id": f"c{n}",
            "metadata": metadata(n),
            "source": text,
            "outputs": [],
            "execution_count": None,
        }
        for n, text in enumerate(cells)
    ]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    return json.dumps({"cells": cells, "metadata": kernel, "nbformat": 4, "nbformat_minor": 5})


def course(folder, count, exercises=EXERCISES, content=lambda number: "\n".join(pieces(number)), suffix="py"):
    assignment(folder, json.dumps(exercises), students=count)
    for number in range(count if content else 0):
        write(folder / f"in/{2027001 + number}.{suffix}", content(number))
    return folder


def run(command, cwd, env=None, codes=(0,)):
    start = time.perf_counter()
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", env={**os.environ, **(env or {})})
    assert done.returncode in codes, done.stdout + done.stderr
    return time.perf_counter() - start, done.stdout


def interleaved(commands, cwd, rounds=41):
    """Median seconds of each command, taken in turns so that they share the machine's moods."""
    codes = {name: (0, 1) if name == "check50" else (0,) for name in commands}  # it ends with 1 on wrong work
    times = [[run(command, cwd, codes=codes[name])[0] for name, command in commands.items()] for _ in range(rounds)]
    return dict(zip(commands, map(statistics.median, zip(*times))))


def with_memory(command, cwd):
    """Seconds, and the peak in MB of the proportional set size of the whole process tree."""
    import psutil

    peak, finished = [0], threading.Event()

    def watch():
        while not finished.wait(0.1):
            try:
                peak.append(sum(p.memory_full_info().pss for p in psutil.Process().children(recursive=True)))
            except psutil.Error:
                continue

    threading.Thread(target=watch).start()
    try:
        return run(command, cwd)[0], max(peak) / 1e6
    finally:
        finished.set()
