"""Worksheets beside Typst alone, hand-outs beside worksheets, and every other command once."""

import shutil
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from workload import GRADER, course, interleaved, run, with_memory, write

from grader.assignment.assignment import Assignment
from grader.render.documents import worksheet
from grader.render.formats import typst

FIVE = ["check-1-2", "check-2-3", "check-3-2", "check-4-3", "problem-07"]


def typst_alone(folder):
    """The same sources, fonts and PDF standard, on all cores; no start-up, no files, no merging."""
    opened = Assignment(folder)
    sources = [worksheet.typst_source(worksheet.worksheet(opened, opened.variant(s), s)) for s in opened.class_list()]
    start = time.perf_counter()
    with ProcessPoolExecutor(mp_context=get_context("fork")) as pool:
        list(pool.map(typst.to_pdf, sources, ["sheet"] * len(sources), chunksize=4))
    return time.perf_counter() - start


def classes(root):
    folder = course(root / "200", 200, FIVE, content=None)
    command = [GRADER, "worksheet", "--class", "-o", "print"]
    alone, sheets = typst_alone(folder), run(command, folder)[0]
    handouts = run([GRADER, "handout", "--class", "-o", "give"], folder)[0]
    print(
        f"200 sheets: {sheets:.2f} s, {sheets / alone:.2f} x Typst alone ({alone:.2f} s), {with_memory(command, folder)[1]:.0f} MB"
    )
    print(f"200 hand-outs: {handouts:.2f} s, {handouts / sheets:.2f} x their sheets")
    folder = course(root / "2000", 2000, FIVE, content=None)
    seconds = run(command, folder)[0]
    print(f"2000 sheets: {seconds:.1f} s, {seconds / sheets:.1f} x the 200, {with_memory(command, folder)[1]:.0f} MB")


def commands(root):
    """On the whole built-in unit. Cold is with no bytecode cached for any module."""
    write(root / "all.py", "ANSWERS = " + run([GRADER, "key", "--json"], root)[1])
    lines = ["--help", "list", "show check-1-2", "key", "starter -o s.ipynb", "check all.py", "worksheet -o a.pdf"]
    lines += [
        "worksheet --answers -o a.html",
        "handout -o give",
        "quiz -o q.html",
        "export moodle -o m.xml",
        "export canvas -o c.zip",
    ]
    for line in lines:
        shutil.rmtree(root / "cache", ignore_errors=True)
        cold = run([GRADER, *line.split()], root, {"PYTHONPYCACHEPREFIX": str(root / "cache")})[0]
        print(f"{line}: {interleaved({line: [GRADER, *line.split()]}, root, 3)[line]:.2f} s warm, {cold:.2f} s cold")
    print(
        f"check all.py: {with_memory([GRADER, 'check', 'all.py'], root)[1]:.0f} MB; lint: {run([GRADER, 'lint'], root)[0]:.1f} s"
    )


if __name__ == "__main__":
    for part in sys.argv[1:] or ["classes", "commands"]:
        with tempfile.TemporaryDirectory() as temporary:
            {"classes": classes, "commands": commands}[part](Path(temporary))
