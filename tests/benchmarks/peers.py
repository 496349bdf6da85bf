"""check50, Otter and nbgrader, set up with our functions and our graded cases. Each must tell right from wrong."""

import json
import os
import pickle
import time
from concurrent.futures import ThreadPoolExecutor

from workload import FUNCTIONS, as_notebook, pieces, run, write

from grader.assignment.assignment import Assignment
from grader.execution.arguments import unpack

CORES = len(os.sched_getaffinity(0))
VERIFY = """
import pickle, numpy as np
with open({cases!r}, "rb") as file:
    CASES = pickle.load(file)
def verify(function, name):
    for arguments, expected in CASES[name]:
        result = function(*[np.copy(a) if isinstance(a, np.ndarray) else a for a in arguments])
        flat = np.concatenate([np.ravel(r) for r in result]) if isinstance(result, tuple) else np.ravel(result)
        np.testing.assert_allclose(flat.astype(float), expected, rtol=1e-7, atol=1e-8)
"""


def verifier(folder, practice=False):
    opened = Assignment(folder)
    scheme = opened.scheme(opened.variant(), opened.practice_cases if practice else opened.graded_cases)
    tasks = [task for task in scheme.functions if task.id in FUNCTIONS]
    cases = {t.id: [(unpack(c.arguments), e.numbers) for c, e in zip(t.cases(), t.expected())] for t in tasks}
    return VERIFY.format(cases=str(write(folder / f"cases-{practice}.pickle", pickle.dumps(cases))))


def _on_all_cores(work, count):
    start = time.perf_counter()
    with ThreadPoolExecutor(CORES) as pool:
        passed = list(pool.map(work, range(count)))
    return count / (time.perf_counter() - start), passed


def check50_command(tools, folder, imports="", practice=False):
    body = """
@check50.check()
def {0}():
    '''{0}'''
    try:
        verify(check50.py.import_("submission.py").{0}, "{0}")
    except Exception as error:
        raise check50.Failure(str(error))
"""
    # A library that the submission imports is loaded once here, before check50 forks its checks.
    head = f"import check50, check50.py\n{verifier(folder, practice)}{imports}"
    write(folder / "checks/__init__.py", head + "".join(map(body.format, FUNCTIONS)))
    write(folder / "checks/.cs50.yml", "check50: true\n")
    return [f"{tools}/check50", "--dev", str(folder / "checks"), "-o", "json", "--log-level", "error"]


def check50(tools, folder, count, imports):
    command = check50_command(tools, folder, imports)
    places = [write(folder / f"check50/{n}/submission.py", "\n".join(pieces(n, imports))).parent for n in range(count)]

    def one(number):
        return sum(check["passed"] for check in json.loads(run(command, places[number], codes=(0, 1))[1])["results"])

    return _on_all_cores(one, count)


def otter(tools, folder, count, imports):
    body = "from otter.test_files import test_case\nOK_FORMAT = False\nname = '{0}'\n{1}\n@test_case()\ndef test({0}):\n    verify({0}, '{0}')\n"
    for name in FUNCTIONS:
        write(folder / f"otter/tests/{name}.py", body.format(name, verifier(folder)))
    for number in range(count):
        write(folder / f"otter/{number}.py", "\n".join(pieces(number, imports)))
    path = {"PATH": f"{tools}:{os.environ['PATH']}"}

    def one(number):
        said = run([f"{tools}/otter", "check", f"{number}.py"], folder / "otter", path)[1]
        return (
            len(FUNCTIONS)
            if "All tests passed" in said and "Failed" not in said
            else said.count("All test cases passed")
        )

    return _on_all_cores(one, count)


def nbgrader(tools, folder, count, imports):
    """One course for each core, since a course's database takes one writer."""
    import sqlite3

    tests = [verifier(folder), *(f"verify({name}, '{name}')" for name in FUNCTIONS)]
    answers = len(FUNCTIONS) + 1

    def metadata(index):
        graded = index > answers
        flags = {"grade": graded, "solution": index < answers, "locked": index >= answers, "task": False}
        return {
            "nbgrader": {"schema_version": 3, "grade_id": f"c{index}", **flags, **({"points": 1} if graded else {})}
        }

    path = {"PATH": f"{tools}:{os.environ['PATH']}"}
    for core in range(CORES):
        root = folder / f"nbgrader/{core}"
        write(root / "source/hw/hw.ipynb", as_notebook([*pieces(0, imports), *tests], metadata))
        run([f"{tools}/nbgrader", "generate_assignment", "hw", "--CourseDirectory.course_id=c"], root, path)
        for number in range(core, count, CORES):
            write(root / f"submitted/{number}/hw/hw.ipynb", as_notebook([*pieces(number, imports), *tests], metadata))

    def one(core):
        run(
            [f"{tools}/nbgrader", "autograde", "hw", "--CourseDirectory.course_id=c"], folder / f"nbgrader/{core}", path
        )
        query = """select a.student_id, sum(g.auto_score) from grade g join submitted_notebook n on g.notebook_id = n.id
                   join submitted_assignment a on n.assignment_id = a.id group by 1"""
        return sqlite3.connect(folder / f"nbgrader/{core}/gradebook.db").execute(query).fetchall()

    rate, courses = _on_all_cores(one, CORES)
    return rate * count / CORES, [int(score) for _, score in sorted((int(s), v) for rows in courses for s, v in rows)]
