"""Simulated scans of an exam: how often a reading errs, and the time against rasterising and recognising alone.

scanning.py FOLDER STUDENTS FIRST LAST uses the samples FIRST to LAST of each digit's 500.
"""

import pickle
import shutil
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import pypdfium2
import workload
from paper import add_to_pdf, blank_back
from paper_class import sit_exam

from grader.intake.scans.rasters import page_count, raster
from grader.intake.scans.recogniser import recognise

EXERCISES = "[check-1-2, check-1-3, check-2-*, check-3-2, check-3-3, check-4-*, check-5-*]"


def make(folder, students, writers):
    workload.assignment(folder, EXERCISES, students=students)
    workload.run([workload.GRADER, "worksheet", "--class", "--exam", "-o", "print"], folder)
    pages, meant, ways, draw = pypdfium2.PdfDocument.new(), {}, {}, np.random.default_rng(writers[0])
    for picture, way, on_the_page in sit_exam(folder, writers[0], writers):
        add_to_pdf(pages, picture)
        if draw.random() < 0.2:
            add_to_pdf(pages, blank_back(draw))
        meant |= on_the_page
        ways |= dict.fromkeys(on_the_page, way)
    shuffled = pypdfium2.PdfDocument.new()
    shuffled.import_pages(pages, draw.permutation(len(pages)).tolist())
    shuffled.save(folder / "scan.pdf")
    (folder / "meant.pickle").write_bytes(pickle.dumps((meant, ways)))


def report_errors(folder):
    meant, ways = pickle.loads((folder / "meant.pickle").read_bytes())
    students, counts, waiting = workload.results(folder), Counter(), Counter()
    for (number, item), answer in meant.items():
        part = workload.parts_of(students[number])[item]
        is_unscanned = students[number]["status"] == "missing"
        outcome = (
            "waits"
            if part["status"] == "review" or is_unscanned
            else "right"
            if part["status"] == "correct"
            else "wrong"
        )
        counts["right" if answer.is_right else "blank" if answer.manner == "blank" else "wrong", outcome] += 1
        if answer.is_right:
            waiting[ways[number, item], outcome == "waits"] += 1
            waiting[answer.manner, outcome == "waits"] += 1
        if outcome == ("wrong" if answer.is_right else "right"):
            print("misread:", number, item, answer, ways[number, item])
    for (truth, outcome), count in sorted(counts.items()):
        print(f"{truth} answers that end as {outcome}: {count}")
    for name in dict.fromkeys(name for name, _ in waiting):
        print(f"right answers, {name}: {waiting[name, True]} of {waiting[name, True] + waiting[name, False]} wait")
    print("pages not read:", sum(student["status"] == "missing" for student in students.values()))
    return sum(answer.manner != "blank" and "." in answer.text for answer in meant.values())


def bare(task):
    path, index, numbers = task
    page = raster(path, index)
    for _ in range(numbers):
        recognise(np.ascontiguousarray(255 - page[400:456, 400:570]))  # as large as a number of five characters


if __name__ == "__main__":
    folder, students, first, last = Path(sys.argv[1]), *map(int, sys.argv[2:])
    if not (folder / "meant.pickle").exists():
        make(folder, students, range(first, last))
    shutil.rmtree(folder / "out", ignore_errors=True)
    seconds, megabytes = workload.with_memory([workload.GRADER, "grade", "scan.pdf", "-o", "out"], folder)
    numbers, pages, start = report_errors(folder), page_count(folder / "scan.pdf"), time.perf_counter()
    with ProcessPoolExecutor() as pool:
        shares = map(len, np.array_split(range(numbers), pages))
        list(pool.map(bare, [(folder / "scan.pdf", index, share) for index, share in enumerate(shares)]))
    alone = time.perf_counter() - start
    print(f"{pages} pages: {seconds:.1f} s and {megabytes:.0f} MB; alone {alone:.1f} s; ratio {seconds / alone:.2f}")
