"""The files that `grader grade` writes."""

import functools
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from grader import parallel
from grader.assignment.assignment import Assignment
from grader.bank.variant import Variant
from grader.files import file_stems, free_name, write_atomically
from grader.gradebook.attempts import Unmatched, Work
from grader.gradebook.coincidences import Coincidence, Comparison
from grader.gradebook.decide import Grade, GradeStatus
from grader.gradebook.decisions import Offer
from grader.gradebook.paperwork import Paperwork
from grader.gradebook.standings import Standing
from grader.intake import overrides
from grader.intake.roster import Student
from grader.lms.platform import FinalGrade, NoUploadError, Target
from grader.output_folder import OutputFolder, stage
from grader.publish.student_grading import Graded, Page
from grader.render.documents import class_tables
from grader.render.documents.feedback_page import feedback_page
from grader.render.documents.report import report
from grader.render.documents.results import results_file
from grader.render.formats.spreadsheets import to_csv, to_xlsx
from grader.render.messages.grades import summary

_FEEDBACK, _UPLOAD = "feedback/", "upload-"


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


class UploadFile(NamedTuple):
    files: dict[str, bytes]  # one or none
    notice: str = ""
    maximum: float | None = None


NO_UPLOAD = UploadFile({})


class FeedbackWriter:
    """Stages a student's page, unless the folder has it already."""

    def __init__(self, folder: OutputFolder, staging: Path, works: list[Work], reveal: bool) -> None:
        self._folder, self._staging, self._reveal = folder, staging, reveal
        self._stems = file_stems((work.student.id, work.student.name) for work in works)

    def __call__(self, assignment: Assignment, grade: Grade, variant: Variant) -> Page:
        name = f"{_FEEDBACK}{self._stems[grade.student.id]}.html"
        page = feedback_page(assignment, grade, variant, self._reveal).encode()
        return Page(name, "" if self._folder.already_holds(name, page) else stage(self._staging, name, page))


def tables_and_report(result: ClassResult, jobs: int | None) -> dict[str, bytes]:
    assignment, students = result.assignment, result.standings
    book = class_tables.gradebook(assignment, students)
    pages = {one.standing.id: one.page.name for one in result.graded}
    return {
        "gradebook.xlsx": to_xlsx(book, text_columns=[0]),
        "gradebook.csv": to_csv(book),
        "report.html": report(assignment, students, pages, result.unmatched, _coincidences(result, jobs)).encode(),
        "results.json": results_file(assignment.title, (one.line for one in result.graded), result.unmatched),
    }


def _coincidences(result: ClassResult, jobs: int | None) -> list[Coincidence]:
    comparison, students = Comparison(result.assignment), result.standings
    if not any(map(comparison.wrong_numbers, students)):
        return []
    undrawn = [work.student for work, one in zip(result.works, result.graded) if one.number_keys is None]
    drawn = iter(list(parallel.each(functools.partial(_number_keys, result.assignment), undrawn, "Comparing", jobs)))
    keys = [next(drawn) if one.number_keys is None else one.number_keys for one in result.graded]
    return list(comparison.coincidences(students, keys))


def _number_keys(assignment: Assignment, student: Student) -> list[float]:
    return Comparison(assignment).keys(assignment.scheme(assignment.variant(student), assignment.graded_cases))


def upload(result: ClassResult) -> UploadFile:
    """The roster with the final grades filled in, if it is an LMS's export."""
    assignment, roster = result.assignment, result.assignment.roster
    if roster is None or roster.lms is None:
        return NO_UPLOAD
    grades = {
        work.student.row: FinalGrade(student.score / (student.max_score or 1), functools.partial(summary, student))
        for work, student in zip(result.works, result.standings)
        if student.status is GradeStatus.GRADED
    }
    target = Target(assignment.title, assignment.settings.lms_column)
    try:
        filled = roster.lms.upload(roster.export, [student.row for student in roster.students], grades, target)
    except NoUploadError as error:
        return UploadFile({}, f"No upload file: {error}")
    name, data = f"{_UPLOAD}{roster.lms.name}.csv", to_csv(filled.rows, filled.delimiter, as_they_are=True)
    return UploadFile(
        {name: data}, f"{name} has the grades in '{filled.column}'. {filled.advice}".strip(), filled.maximum
    )


def replace(folder: OutputFolder, staging: Path, result: ClassResult, files: Mapping[str, bytes]) -> list[Path]:
    """Move the new outputs in, and remove pages and uploads that no longer hold. Returns users' files moved aside."""
    pages = dict(one.page for one in result.graded)
    digests = {name: digest for name, digest in pages.items() if digest}
    digests |= {name: stage(staging, name, data) for name, data in files.items()}
    return folder.adopt(staging, digests, [name for name in folder.ours(_FEEDBACK, _UPLOAD) if name not in pages])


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
    return f"{len(offers)} answer(s) wait for your mark in {path}." if offers else ""
