"""`grader grade` and `grader check` beside their peers. Usage: grading.py FOLDER_WITH_THE_PEERS_COMMANDS"""

import json
import operator
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

import peers
from workload import (
    ENDLESS,
    FUNCTIONS,
    GRADER,
    HEAVY,
    as_in_a_real_class,
    as_notebook,
    course,
    interleaved,
    pieces,
    results,
    run,
    statuses,
    with_memory,
    write,
)

from grader.assignment.assignment import Assignment

GRADE = [GRADER, "grade", "in", "-o", "out"]


def grade(folder, rounds=3):
    def once():
        shutil.rmtree(folder / "out", ignore_errors=True)
        return run(GRADE, folder)[0]

    return statistics.median(once() for _ in range(rounds))


def beside_peers(tools, folder, label, imports, counts):
    """The machine's speed drifts within a minute, so each of a peer's runs is set against one of ours just before it."""
    course(folder, 200, content=lambda number: "\n".join(pieces(number, imports)))
    for peer, count in counts.items():
        our_rates, their_rates = [], []
        for _ in range(5 if peer is peers.check50 else 1):
            our_rates.append(200 / grade(folder, 1))
            rate, passed = peer(tools, folder, count, imports)
            their_rates.append(rate)
        ours = [list(statuses(student).values()).count("correct") for student in results(folder).values()]
        assert passed == ours[:count], (peer, passed, ours[:count])
        ratios = sorted(map(operator.truediv, our_rates, their_rates))
        print(
            f"{label}: grader {statistics.median(our_rates):.1f}/s, {peer.__name__} {statistics.median(their_rates):.2f}/s "
            f"on {count}: {statistics.median(ratios):.1f} times as fast ({ratios[0]:.1f} to {ratios[-1]:.1f})",
            flush=True,
        )


def self_check(tools, folder):
    course(folder, 1)
    run([GRADER, "handout", "-o", "give"], folder)
    check = [GRADER, "check", "submission.py"]
    commands = {
        "import numpy": [sys.executable, "-c", "import numpy"],
        "check.pyz": [sys.executable, str(folder / "give/check.pyz"), "submission.py"],
        "grader check": check,
        "grader check, with nothing kept": ["env", "XDG_CACHE_HOME=/dev/null", *check],
        "check50": peers.check50_command(tools, folder, practice=True),
    }
    for label, number in (("All right", 0), ("Three wrong", 1)):
        desk = write(folder / label / "submission.py", "\n".join(pieces(number))).parent
        times = interleaved(commands, desk)
        for name, seconds in times.items():
            print(f"{label}, {name}: {seconds * 1000:.0f} ms, {times['check50'] / seconds:.2f} x as fast as check50")


def typed_class(folder, count):
    course(folder, count, ["check-*"], content=None)
    opened = Assignment(folder)
    for student in opened.class_list():
        variant = opened.variant(student)
        write(
            folder / f"in/{student.id}.py",
            "ANSWERS = " + json.dumps({e.id: variant.answers(e) for e in opened.exercises}),
        )
    return folder


def other_classes(root):
    print(f"200 per-student variants, the 15 check questions typed: {grade(typed_class(root / 'typed', 200)):.2f} s")
    folder = course(root / "notebooks", 200, content=lambda number: as_notebook(pieces(number)), suffix="ipynb")
    print(f"200 notebooks: {grade(folder):.2f} s")
    folder = course(root / "right", 200, content=lambda number: "\n".join([f"# {number}", *pieces(0)]))
    print(f"200 scripts, all right: {grade(folder):.2f} s")
    print(f"200 scripts, with PDFs: {run([*GRADE, '--pdf'], course(root / 'pdf', 200))[0]:.2f} s")
    folder = course(root / "real", 200, content=as_in_a_real_class, suffix="ipynb")
    print(f"200 notebooks as in a real class: {grade(folder, 1):.2f} s")
    folder = course(root / "loops", 200, content=lambda n: "\n".join([*pieces(n), ENDLESS * (n % 10 == 3)]))
    print(f"200, one in ten looping forever: {grade(folder, 1):.2f} s")
    for name, folder in {
        "functions": course(root / "again", 1000),
        "typed": typed_class(root / "typed again", 1000),
    }.items():
        first = grade(folder, 1)
        again = run(GRADE, folder)[0]
        print(f"1000, {name}: {first:.1f} s, and again with nothing changed {again:.1f} s ({again / first:.2f})")
    for count in (200, 2000):
        folder = course(root / str(count), count)
        seconds = grade(folder, 1)
        shutil.rmtree(folder / "out")
        print(f"{count} submissions: {seconds:.2f} s, {with_memory(GRADE, folder)[1]:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        root, tools = Path(temporary), Path(sys.argv[1]).resolve()
        print(f"{len(FUNCTIONS)} functions, {peers.CORES} cores")
        self_check(tools, root / "self")
        beside_peers(tools, root / "numpy", "NumPy only", "", {peers.check50: 40, peers.otter: 8, peers.nbgrader: 10})
        beside_peers(
            tools, root / "heavy", "With libraries", HEAVY, {peers.check50: 8, peers.otter: 6, peers.nbgrader: 10}
        )
        other_classes(root)
