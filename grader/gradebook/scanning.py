"""Takes a source of scans in: an entry for each page that is not blank, with its pictures kept in the store."""

import functools
import hashlib
import importlib.util
from collections.abc import Iterator
from pathlib import Path

import msgspec

from grader import parallel
from grader.assignment.assignment import Assignment
from grader.assignment.exams import printed_exams
from grader.errors import InputError
from grader.files import digest
from grader.gradebook.entries import Entry
from grader.gradebook.store import Store
from grader.intake.answer_table import Row
from grader.intake.scans.pages import ReadPage
from grader.intake.scans.sources import ScanFile
from grader.messages import grading as grading_words
from grader.submission.problems import MAX_SCAN_PAGES, FileProblem, UnreadableFileError

_EXTRA = ("cv2", "onnxruntime", "rapidocr")


def scanned_entries(
    assignment: Assignment, store: Store, files: list[ScanFile], known: list[Entry], jobs: int | None
) -> Iterator[Entry]:
    """A page that has been read before is not read again, so what a person has confirmed on it stands."""
    if not all(map(importlib.util.find_spec, _EXTRA)):
        raise InputError(grading_words.NO_SCAN_EXTRA)
    from grader.intake.scans.rasters import page_count
    from grader.intake.scans.reading import read_page

    read_before = {entry.digest: entry for entry in known if entry.scan and entry.row}
    due: list[tuple[Entry, tuple[Path, int]]] = []
    for name, path in files:
        try:
            if path is None:
                raise UnreadableFileError(FileProblem.NOT_A_SCAN)
            count = page_count(path)
        except UnreadableFileError as error:
            yield Entry(path=name, digest="", problem=error.problem)
            continue
        if len(due) + count > MAX_SCAN_PAGES:
            raise InputError(grading_words.TOO_MANY_PAGES.format(name=name, pages=MAX_SCAN_PAGES))
        with path.open("rb") as file:
            content = hashlib.file_digest(file, "sha256").digest()
        for index in range(count):
            entry = Entry(path=f"{name}:{index + 1}" if count > 1 else name, digest=digest(b"%s %d" % (content, index)))
            if entry.digest in read_before:
                yield read_before[entry.digest]
            else:
                due.append((entry, (path, index)))
    read = functools.partial(read_page, printed_exams(assignment.folder))
    for page, (entry, _) in zip(parallel.each(read, [place for _, place in due], grading_words.SCANNING, jobs), due):
        if page:
            yield _filled(entry, page, store)


def _filled(entry: Entry, page: ReadPage, store: Store) -> Entry:
    entry.problem = page.problem
    entry.scan = msgspec.structs.replace(page.scan, pictures=store.keep_pictures(page.pictures))
    if not page.problem:
        entry.row = Row(entry.path, page.scan.sheet, "", "", page.cells)
    return entry
