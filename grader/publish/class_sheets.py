"""Everyone's worksheets or keys, and an exam's answer sheets."""

import io
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import pypdfium2

from grader import parallel
from grader.assignment import exams
from grader.assignment.assignment import Assignment
from grader.files import file_stems
from grader.intake.roster import Student
from grader.intake.scans.layout import Layout
from grader.output_folder import open_output, stage
from grader.publish.answer_tables import entry_table, key_table
from grader.publish.sheets import SheetForm, render_sheet
from grader.render.documents import answer_sheet
from grader.render.documents.questions import key_view


class _Printed(NamedTuple):
    digests: Mapping[str, str]  # the sheet comes first
    fingerprint: Mapping[str, str]
    answers: list[str]
    answer_sheet: bytes


class _Printer:
    def __init__(
        self, assignment: Assignment, students: list[Student], staging: Path, form: SheetForm, layout: Layout | None
    ) -> None:
        self._assignment, self._staging, self._form, self._layout = assignment, staging, form, layout
        self._stems = file_stems((student.id, student.name) for student in students)

    def __call__(self, student: Student) -> _Printed:
        assignment, form, stem = self._assignment, self._form, self._stems[student.id]
        variant = assignment.variant(student)
        fingerprint = variant.fingerprint(assignment.exercises)
        name = f"{'keys' if form.answers else 'sheets'}/{stem}.{form.suffix}"
        files = {name: render_sheet(assignment, variant, student, form)}
        if not form.answers:
            files |= {f"sheets/{stem}/{name}": data for name, data in assignment.files(variant).items()}
        answers = [
            key_view(variant, exercise, part).text.replace("−", "-")
            for exercise in assignment.exercises
            for part in exercise.parts
            if part.is_typed
        ]
        return _Printed(
            {name: stage(self._staging, name, data) for name, data in files.items()},
            fingerprint,
            [student.id, student.name, variant.code, *answers],
            answer_sheet.to_pdf(assignment, self._layout, student) if self._layout else b"",
        )


def write_class(assignment: Assignment, output: Path, form: SheetForm, jobs: int | None) -> list[Path]:
    """Returns the files that the instructor had changed, under their new names."""
    students = [*assignment.class_list(), *(exams.spares(assignment) if form.is_exam else ())]
    layout = exams.layout_of(assignment) if form.is_exam and not form.answers else None
    with open_output(output) as folder, folder.staging() as staging:
        sheets, answer_sheets, printed = pypdfium2.PdfDocument.new(), pypdfium2.PdfDocument.new(), []
        for one in parallel.each(_Printer(assignment, students, staging, form, layout), students, "Printing", jobs):
            printed.append(one._replace(answer_sheet=b""))
            if form.suffix == "pdf":
                _append_on_a_new_leaf(sheets, (staging / next(iter(one.digests))).read_bytes())
            if layout:
                _append_on_a_new_leaf(answer_sheets, one.answer_sheet)
        files = {"answer-key.xlsx": key_table(assignment, [one.answers for one in printed], form.is_exam)}
        if not folder.is_users("answer-entry.xlsx"):  # once answers are keyed in, it is the instructor's
            files["answer-entry.xlsx"] = entry_table(assignment, form.is_exam)
        if form.suffix == "pdf":
            files["all-keys.pdf" if form.answers else "all-sheets.pdf"] = _saved(sheets)
        if layout:
            files["answer-sheets.pdf"] = _saved(answer_sheets)
            files["answer-sheets.json"] = json.dumps(list(answer_sheet.places(layout, students))).encode()
            exams.record_exam(assignment, layout, students)
        digests = {name: digest for one in printed for name, digest in one.digests.items()}
        digests |= {name: stage(staging, name, data) for name, data in files.items()}
        if form.answers:
            return folder.adopt(staging, digests, folder.ours("keys/", "all-keys"))
        assignment.issue({student: one.fingerprint for student, one in zip(students, printed)})
        return folder.adopt(staging, digests, folder.ours("sheets/", "all-sheets", "answer-sheets"))


def _append_on_a_new_leaf(merged: Any, pdf: bytes) -> None:
    with pypdfium2.PdfDocument(pdf) as sheet:
        merged.import_pages(sheet)
        if len(sheet) % 2:
            merged.new_page(*sheet.get_page_size(0)).close()


def _saved(document: Any) -> bytes:
    document.save(buffer := io.BytesIO())
    return buffer.getvalue()
