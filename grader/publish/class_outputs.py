"""The files that `grader grade` writes."""

import functools
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from grader import parallel
from grader.assignment.assignment import Assignment
from grader.files import free_name, write_atomically
from grader.gradebook.attempts import Unmatched, Work
from grader.gradebook.coincidences import Comparison
from grader.gradebook.copies import Copy, same_files
from grader.gradebook.decided import Offer
from grader.gradebook.paperwork import Paperwork
from grader.gradebook.standings import Standing
from grader.gradebook.store import Store
from grader.intake import overrides
from grader.intake.roster import Student
from grader.output_folder import OutputFolder, stage
from grader.publish import feedback_files, uploads
from grader.publish.student_grading import Graded
from grader.render.documents import class_tables
from grader.render.documents.report import report
from grader.render.documents.results import results_file
from grader.render.formats.spreadsheets import to_csv, to_xlsx
from grader.render.messages.outcome import COMPARING, WAITING


class ClassResult(NamedTuple):
    assignment: Assignment
    works: list[Work]
    graded: list[Graded]  # in the order of `works`
    unmatched: list[Unmatched]

    @property
    def standings(self) -> list[Standing]:
        return [one.standing for one in self.graded]

    @property
    def failures(self) -> list[str]:
        return list(dict.fromkeys(cause for one in self.graded for cause in one.failures))


def tables_and_report(result: ClassResult, store: Store, copies: list[Copy], way_back: str) -> dict[str, bytes]:
    """`way_back` leads from these files to the grading folder."""
    assignment, students = result.assignment, result.standings
    book = class_tables.gradebook(assignment, students)
    pages = {one.standing.id: one.feedback.page for one in result.graded}
    files = {
        work.student.id: [
            (entry.path, way_back + store.copy_of(entry.path, entry.digest).relative_to(store.output).as_posix())
            for entry in (attempt.entry for attempt in work.attempts)
            if entry.is_code
        ]
        for work in result.works
    }
    return {
        "gradebook.xlsx": to_xlsx(book, text_columns=[0]),
        "gradebook.csv": to_csv(book),
        "report.html": report(assignment, students, pages, files, result.unmatched, copies).encode(),
        "results.json": results_file(assignment.title, (one.line for one in result.graded), result.unmatched),
    }


def suspected_copies(result: ClassResult, jobs: int | None) -> list[Copy]:
    same = list(same_files(result.works, result.standings))
    pairs = {frozenset((copy.student, copy.other)) for copy in same}
    return same + [copy for copy in _coincidences(result, jobs) if frozenset((copy.student, copy.other)) not in pairs]


def _coincidences(result: ClassResult, jobs: int | None) -> list[Copy]:
    comparison, students = Comparison(result.assignment), result.standings
    if not any(map(comparison.wrong_numbers, students)):
        return []
    undrawn = [work.student for work, one in zip(result.works, result.graded) if one.number_keys is None]
    drawn = iter(list(parallel.each(functools.partial(_number_keys, result.assignment), undrawn, COMPARING, jobs)))
    keys = [next(drawn) if one.number_keys is None else one.number_keys for one in result.graded]
    return list(comparison.coincidences(students, keys))


def _number_keys(assignment: Assignment, student: Student) -> list[float]:
    return Comparison(assignment).keys(assignment.scheme(assignment.variant(student), assignment.graded_cases))


def pdf_paths(result: ClassResult, folder: OutputFolder, staging: Path) -> dict[str, Path]:
    """Where each student's PDF is, before the new outputs are moved in."""
    files = {one.standing.id: one.feedback for one in result.graded}
    return {number: (staging if one.pdf in one.staged else folder.path) / one.pdf for number, one in files.items()}


def replace(folder: OutputFolder, staging: Path, result: ClassResult, files: Mapping[str, bytes]) -> list[Path]:
    """Move the new outputs in, and remove pages and uploads that no longer hold. Returns users' files moved aside."""
    current = {name for one in result.graded for name in one.feedback.names}
    digests = {name: digest for one in result.graded for name, digest in one.feedback.staged.items()}
    digests |= {name: stage(staging, name, data) for name, data in files.items()}
    earlier = folder.ours(feedback_files.FOLDER, *uploads.PREFIXES)
    return folder.adopt(staging, digests, [name for name in earlier if name not in current])


def offer_for_marking(result: ClassResult, output: Path, paperwork: Paperwork) -> str:
    """Write a row for each thing that waits for a decision, in a new file, since the old is the instructor's."""
    waiting: dict[tuple[Student, str, str], tuple[Student, Offer]] = {}
    for work, one in zip(result.works, result.graded):
        for offer in one.offers:
            if not paperwork.has_open_row(offer):
                owner = work.group[0] if work.group and offer.subject.target != overrides.TOTAL else work.student
                waiting.setdefault((owner, offer.subject.target, offer.text), (work.student, offer))
    offers = list(waiting.values())
    if not offers and overrides.override_files(output):
        return ""
    first = output / f"{overrides.STEM}.xlsx"
    path = free_name(first, "more") if first.exists() else first
    write_atomically(path, to_xlsx(class_tables.offered_rows(result.assignment, offers), text_columns=[0, 2]))
    return WAITING.format(count=len(offers), path=path) if offers else ""
