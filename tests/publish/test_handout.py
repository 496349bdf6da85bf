import json
import os
import re
import subprocess
import zipfile

import nbformat
import pytest
from nbclient import NotebookClient
from support import (
    HALF,
    MODELS,
    RIGHT,
    assignment,
    grader,
    key,
    parts_of,
    pdf_pages,
    python_with_only,
    results,
    write,
    zipped,
)

from grader.assignment.assignment import Assignment

pytestmark = pytest.mark.skipif(os.name != "posix", reason="builds an environment from links")


@pytest.fixture
def student_python(tmp_path):
    python = python_with_only(tmp_path / "env", "numpy")

    def run(folder, *arguments, code=0):
        done = subprocess.run([python, "check.pyz", *arguments], cwd=folder, capture_output=True, encoding="utf-8")
        assert done.returncode == code, done.stderr
        return done.stdout

    return run


def test_the_round_trip(tmp_path, student_python):
    write(
        tmp_path / "export.csv",
        "Student,ID,SIS User ID,Section,hw (1)\nPoints Possible,,,,145\n예시가,11,2027001,1,\n예시나,12,2027002,1,\n",
    )
    grader("init", "hw", "--roster", "export.csv", cwd=tmp_path)
    course, desk = tmp_path / "hw", tmp_path / "desk"
    grader("handout", "--class", "-o", "give", cwd=course)
    with zipfile.ZipFile(next(course.glob("give/*.zip"))) as bundle:
        bundle.extractall(desk)
        listed = " ".join(bundle.namelist()) + "".join(page for path in desk.rglob("*.pdf") for page in pdf_pages(path))
    assert "예시가" not in listed and "2027001" not in listed
    assert len(pdf_pages(desk / "guide.pdf")) == 1
    student_python(desk, "--student", "2027009", "--name", "예시나", code=2)
    student_python(desk, "--student", "2027002", "--name", "예시나")
    functions = "\n".join(text for text in MODELS.values() if "scipy" not in text)
    typed = """d = np.genfromtxt("confounded.csv", delimiter=",", names=True)
ANSWERS["problem-07"]["without_z"], ANSWERS["problem-07"]["with_z"] = short_and_long(d["x"], d["z"], d["y"])
ANSWERS["check-2-2"]["slope"] = "글쎄요"
def leverage(X): return X[99]
"""
    work = (desk / "starter.py").read_text(encoding="utf-8") + functions + HALF + typed
    write(desk / "starter.py", work)
    practice = parts_of(json.loads(student_python(desk, "starter.py", "--json")))
    write(course / "submissions.zip", zipped({"예시나_12_1_starter.py": work}))
    grader("grade", "submissions.zip", "-o", "out", cwd=course)
    graded = parts_of(results(course)["2027002"])
    verdicts = [
        {name: (found[name]["status"], found[name]["mistake"]) for name in MODELS} for found in (practice, graded)
    ]
    assert verdicts[0] == verdicts[1]
    assert (verdicts[0]["ols_se"], verdicts[0]["leverage"]) == (("wrong", "no-intercept"), ("error", None))
    assert [
        found[item]["status"] for found in (practice, graded) for item in ("problem-07.with_z", "check-2-2.slope")
    ] == ["review", "invalid", "correct", "invalid"]
    assert results(course)["2027002"]["score"] == 18 * 2 + 2


PRIVATE = """
title: 공개
data: {rows: 9, parameters: {p: '1  # MARKER'}, columns: {x: 'normal()  # MARKER', y: x + normal()}, require: ['"MARKER"']}
values: {v: '"MARKER"'}
parts:
  - function: f(X, y)
    prompt: 공개
    cases: regression
    solution: 'fit(X, y).sse  # MARKER'
    model_answer: '# MARKER'
    mistakes: [own: {title: 공개, advice: 공개, solution: '1  # MARKER'}]
  - {number: n, prompt: 공개, solution: '7654.321', tolerance: 1, mistakes: [own: {title: MARKER, advice: MARKER, solution: '1'}]}
  - {formula: g, prompt: 공개, symbols: {a: 공개}, solution: 7654.321 * a}
  - {choice: c, prompt: 공개, choices: {b: 공개, a: {text: 공개, why: MARKER}}, answer: b}
  - {text: t, prompt: 공개, model_answer: MARKER}
hint: 공개
explanation: MARKER
"""


def test_nothing_private_is_handed_out(tmp_path, student_python):
    write(assignment(tmp_path, "[own]") / "exercises/own.yaml", PRIVATE)
    grader("handout", "--student", "2027001", "-o", "give", cwd=tmp_path)
    with zipfile.ZipFile(tmp_path / "give/check.pyz") as archive:
        contents = [archive.read(name) for name in archive.namelist() if name.startswith("grader")]
        kit = json.loads(archive.read("grader/student/kit.json"))
        assert not [name for name in archive.namelist() if re.search("ols|bank|assignment|yaml", name)]
    contents += [
        "".join(pdf_pages(path)).encode() if path.suffix == ".pdf" else path.read_bytes()
        for path in (tmp_path / "give").iterdir()
    ]
    opened = Assignment(tmp_path)
    cases = opened.scheme(opened.variant(), opened.graded_cases).functions[0].cases()
    hidden = [case.arguments[1]["float64"] for case in cases if not case.public]
    assert len(hidden) == 5
    for secret in ("MARKER", "7654.3", "test-secret", "SingularDesignError", opened.secret_seed("cases"), *hidden):
        assert not any(secret.encode() in content for content in contents), secret

    function = kit["exercises"][0][2][0][3]
    memory = {case[1]["shape"][0]: value[1] for case, value in zip(function["cases"], function["expected"])}
    write(tmp_path / "in/2027001.py", f"def f(X, y):\n    return {memory}[len(y)]")
    assert json.loads(student_python(tmp_path / "give", "../in/2027001.py", "--json"))["score"] == 2
    grader("grade", "in", "-o", "out", cwd=tmp_path)
    assert results(tmp_path)["2027001"]["score"] == 0


def test_the_self_check_in_a_real_kernel(tmp_path):
    assignment(tmp_path, "[basics-1, basics-2, problem-07]", students=2)
    grader("handout", "--class", "-o", "give", cwd=tmp_path)
    bundle = next(tmp_path.glob("give/*.zip"))
    # As after a Colab reset: only the notebook, and the bundle uploaded again.
    desk = write(tmp_path / "desk" / f"{bundle.stem} (1).zip", bundle.read_bytes()).parent
    book = nbformat.reads(zipfile.ZipFile(bundle).read("starter.ipynb").decode(), 4)
    nbformat.validate(book)
    book.cells[0].source = book.cells[0].source.replace('""', '"2027002"', 1).replace('""', '"예시학생다"', 1)
    write(desk / "mine.txt", "1.5")
    answer = key(tmp_path, "--student", "2027002")["problem-07"]["without_z"]
    typed = f"ANSWERS['problem-07'] = {{'without_z': {answer}, 'with_z': float(open('mine.txt').read())}}"
    book.cells[-1:] = [
        *map(nbformat.v4.new_code_cell, [HALF, typed]),
        book.cells[-1],
        nbformat.v4.new_code_cell(RIGHT),
        nbformat.v4.new_code_cell(book.cells[-1].source),
    ]
    NotebookClient(book, timeout=120, resources={"metadata": {"path": desk}}).execute()
    first, second = (cell.outputs[0].data["text/plain"] for cell in (book.cells[-3], book.cells[-1]))
    assert "절편을 빠뜨림" in first and "절편을 빠뜨림" not in second
    assert "mine.txt" in second and "나누어 준 자료 파일만" in second and "4 / 8점" in second
    assert (desk / "worksheet.pdf").exists() and (desk / "confounded.csv").exists()
    write(tmp_path / "in/2027002.ipynb", nbformat.writes(book))
    grader("grade", "in", "-o", "out", cwd=tmp_path)
    assert (results(tmp_path)["2027002"]["score"], results(tmp_path)["2027002"]["notes"]) == (5, [])


def test_the_self_check_warns_of_a_deleted_cell(tmp_path):
    from jupyter_client.manager import run_kernel

    assignment(tmp_path, more="variants: common")
    grader("handout", "-o", "give", cwd=tmp_path)
    first = nbformat.read(tmp_path / "give/starter.ipynb", 4).cells[0].source
    cells = [first, "def helper(b): return b", RIGHT.replace("    A =", "    helper(0); A ="), "self_check()"]
    with run_kernel(cwd=tmp_path / "give") as client:
        for number, code in enumerate(cells):
            metadata = {"cellId": str(number), "deletedCells": ["1"] * (number == 3)}
            client.shell_channel.send(
                client.session.msg("execute_request", {"code": code, "silent": False}, metadata=metadata)
            )
        while (message := client.get_iopub_msg(timeout=60))["msg_type"] not in ("display_data", "error"):
            pass
    assert "정의한 이름이 있습니다: helper" in message["content"]["data"]["text/plain"]
