"""Running the product as its users do, and submissions to run it on."""

import csv
import io
import json
import os
import subprocess
import sys
import textwrap
import zipfile
from pathlib import Path

import pypdfium2
import pytest

from grader.bank.library import Library
from grader.execution.linux.confinement import obstacle
from grader.render.formats.spreadsheets import to_xlsx
from grader.resources import TEMPLATES
from grader.tables import read_table

ROOT = Path(__file__).parent.parent
LIBRARY = Library()
MODELS = {
    part.id: str(part.model_answer)
    for name in LIBRARY.paths
    for part in LIBRARY.exercise(name).spec.parts
    if part.kind == "function"
}
NUMPY = "import numpy as np\n"
RIGHT = NUMPY + MODELS["ols_coef"] + MODELS["ols_se"]  # 4 points of basics-1 and basics-2
HALF = (
    NUMPY + MODELS["ols_coef"] + MODELS["ols_se"].replace("np.column_stack([np.ones(len(y)), X])", "X")
)  # no intercept
SLIPPED = RIGHT.replace("(A.shape[0] - A.shape[1])", "A.shape[0]")  # ols_se divides by n, for 1 of its 2 points
BASICS = ("--only", "basics-1", "--only", "basics-2")
QUICK_LIMITS = "limits: {function_seconds: 0.4, statement_seconds: 0.4}\n"
needs_confinement = pytest.mark.skipif(bool(obstacle()), reason=str(obstacle()))


def grader(*arguments, cwd, code=0, env=None, input=None):
    if arguments[0] == "grade" and obstacle():
        arguments = (*arguments, "--unconfined")
    done = subprocess.run(
        [sys.executable, "-m", "grader", *map(str, arguments)],
        cwd=cwd,
        capture_output=True,
        encoding="utf-8",
        input=input,
        env={**os.environ, **(env or {})},
    )
    assert "Traceback" not in done.stderr or "GRADER_TRACEBACK" in (env or {}), done.stderr
    assert done.returncode == code, done.stdout + done.stderr
    return done


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def parts_of(result):
    """By function name, or by exercise.part."""
    return {
        part["id"] if part["kind"] == "function" else f"{exercise['id']}.{part['id']}": part
        for exercise in result["exercises"]
        for part in exercise["parts"]
    }


def check(folder, source, *options, name="work.py", **keywords):
    write(folder / name, source)
    return json.loads(grader("check", name, "--json", *options, cwd=folder, **keywords).stdout)


def statuses(result):
    return {name: part["status"] for name, part in parts_of(result).items()}


def key(folder, *options):
    return json.loads(grader("key", "--json", *options, cwd=folder).stdout)


def notebook(*cells, output=""):
    shown = [{"output_type": "stream", "name": "stdout", "text": output}]
    code = [{"cell_type": "code", "metadata": {}, "source": cell.splitlines(True), "outputs": shown} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# 과제"}, *code], "nbformat": 4})


def assignment(folder, exercises="[basics-1, basics-2]", more="", students=0, title="과제 1"):
    text = f"title: '{title}'\nsecret: test-secret\nexercises: {exercises}\n{more}"
    write(folder / "assignment.yaml", text)
    if students:
        rows = [
            f"{2027000 + number},예시학생{'가나다라마바사아자차'[number % 10]}{number // 10 or ''}"
            for number in range(1, students + 1)
        ]
        write(folder / "roster.csv", "\n".join(["학번,이름", *rows]))
    return folder


def prose_exercise(folder, prompt):
    """An exercise `own` that is nothing but its prompt."""
    parts = "parts:\n- {text: a, prompt: p, model_answer: m}"
    text = f"title: t\nhint: h\nexplanation: e\n{parts}\nprompt: |\n{textwrap.indent(prompt, '  ')}"
    write(folder / "exercises/own.yaml", text)


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def hand_in(folder, files, name="in"):
    for path, content in files.items():
        write(folder / name / path, content)
    return name


def results(folder):
    return {student["id"]: student for student in json.loads((folder / "out/results.json").read_bytes())["students"]}


def scores(folder):
    return {number: s["score"] if s["status"] == "graded" else s["status"] for number, s in results(folder).items()}


def rows_of(path, delimiter=","):
    return list(csv.reader(io.StringIO(path.read_bytes().decode("utf-8-sig"), newline=""), delimiter=delimiter))


def pdf_pages(source):
    return [page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(source)]


def without_fork(folder):
    """The environment of a Python that has neither fork nor timer signals."""
    return with_startup_code(folder, "import os, signal\ndel os.fork, signal.setitimer, signal.alarm\n")


def python_with_only(folder, *packages):
    """A Python environment that has these top-level packages of ours, and nothing else."""
    import numpy

    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    site = next(folder.glob("lib/python*/site-packages"))
    for entry in Path(numpy.__file__).parent.parent.iterdir():
        if entry.name.lower().startswith(packages):
            (site / entry.name).symlink_to(entry)
    return folder / "bin/python"


def grade(folder, *arguments, **keywords):
    """Grade into `out`, and return what was printed."""
    return grader("grade", *arguments, "-o", "out", cwd=folder, **keywords).stdout


def holds(folder):
    return {number: [hold["kind"] for hold in s["holds"]] for number, s in results(folder).items() if s["holds"]}


def edit(path, old, new):
    assert old in path.read_text(encoding="utf-8")
    write(path, path.read_text(encoding="utf-8").replace(old, new))


def add_essay(folder):
    """The exercise `essay`, whose one part `meaning` is worth 2 points."""
    write(folder / "exercises/essay.yaml", (TEMPLATES / "new/text.yaml").read_bytes())


def essay(text):
    return f"\nANSWERS = {{'essay': {{'meaning': {text!r}}}}}\n"


def fill_in(path, *scores, **cells):
    """Type scores into the rows of an offered workbook, from the top, and other cells into its first row."""
    header, *rows = read_table(path).rows
    for row, score in zip(rows, scores):
        row[header.index("점수")] = score
    for name, cell in cells.items():
        rows[0][header.index(name)] = cell
    write(path, to_xlsx([header, *rows]))
    return rows


def with_startup_code(folder, code):
    """The environment of a Python that runs this first."""
    return {"PYTHONPATH": str(write(folder / "startup/sitecustomize.py", code).parent)}
