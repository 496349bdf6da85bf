"""Writing worksheets and starters with their data, for one student or for the class."""

import io
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from grader import parallel
from grader.assignment.assignment import Assignment
from grader.bank.variant import Variant
from grader.files import file_kind, file_stems, free_name
from grader.intake.roster import Student
from grader.output_folder import OutputFolder, open_output, stage
from grader.render.documents import starter
from grader.render.documents.questions import key_view, question
from grader.render.messages.questions import NAME_HEADER, NUMBER_HEADER, VARIANT_HEADER


def render_sheet(
    assignment: Assignment, variant: Variant, student: Student | None, suffix: str, answers: bool
) -> bytes:
    from grader.render.documents import worksheet

    view = worksheet.worksheet(assignment, variant, student, answers)
    return worksheet.to_pdf(view) if suffix == "pdf" else worksheet.to_html(view)


def write_sheet(assignment: Assignment, student: Student | None, path: Path, answers: bool) -> list[Path]:
    suffix, variant = file_kind(path, "pdf", "html"), assignment.checked_variant(student)
    content = render_sheet(assignment, variant, student, suffix, answers)
    return _write_with_data(assignment, student, variant, path, content, issue=not answers)


def write_starter(assignment: Assignment, student: Student | None, path: Path) -> list[Path]:
    write = starter.script if file_kind(path, "py", "ipynb") == "py" else starter.notebook
    variant = assignment.checked_variant(student)
    questions = [question(assignment, variant, exercise) for exercise in assignment.exercises]
    content = write(assignment.title, questions, list(assignment.data_files)).encode()
    return _write_with_data(assignment, student, variant, path, content, issue=True)


def _write_with_data(
    assignment: Assignment, student: Student | None, variant: Variant, path: Path, content: bytes, issue: bool
) -> list[Path]:
    with open_output(path.parent) as folder:
        folder.refuse_users([path.name])
        data = assignment.files(variant)
        place = _place_for(data, path).relative_to(path.parent)
        files = {path.name: content} | {(place / name).as_posix(): text for name, text in data.items()}
        if issue:
            assignment.issue({student: variant.fingerprint(assignment.exercises)})
        folder.write(files)
    return [path.parent / name for name in files]


def _place_for(data: Mapping[str, bytes], document: Path) -> Path:
    """Beside the document, unless another variant's data lie there under the same names: another sheet may need it."""
    for place in (document.parent, document.parent / f"{document.stem}-data"):
        if all(not (place / name).exists() or (place / name).read_bytes() == text for name, text in data.items()):
            return place
    return free_name(document.parent / document.stem, "data")


class _Printed(NamedTuple):
    digests: Mapping[str, str]  # the sheet comes first
    fingerprint: Mapping[str, str]
    answers: list[str]


class _Printer:
    def __init__(self, assignment: Assignment, staging: Path, suffix: str, answers: bool) -> None:
        self._assignment, self._staging, self._suffix, self._answers = assignment, staging, suffix, answers
        self._stems = file_stems((student.id, student.name) for student in assignment.class_list())

    def __call__(self, student: Student) -> _Printed:
        assignment, stem = self._assignment, self._stems[student.id]
        variant = assignment.variant(student)
        fingerprint = variant.fingerprint(assignment.exercises)
        name = f"{'keys' if self._answers else 'sheets'}/{stem}.{self._suffix}"
        files = {name: render_sheet(assignment, variant, student, self._suffix, self._answers)}
        if not self._answers:
            files |= {f"sheets/{stem}/{name}": data for name, data in assignment.files(variant).items()}
        answers = [
            key_view(variant, exercise, part).text.replace("−", "-")
            for exercise in assignment.exercises
            for part in exercise.parts
            if part.is_typed
        ]
        digests = {name: stage(self._staging, name, data) for name, data in files.items()}
        return _Printed(digests, fingerprint, [student.id, student.name, variant.code, *answers])


def write_class(assignment: Assignment, output: Path, suffix: str, answers: bool, jobs: int | None) -> list[Path]:
    """Returns the files that the instructor had changed, under their new names."""
    import pypdfium2

    import grader.render.documents.worksheet  # noqa: F401  loaded once here, not in each worker

    students = assignment.class_list()
    with open_output(output) as folder, folder.staging() as staging:
        merged, printed = pypdfium2.PdfDocument.new(), []
        for one in parallel.each(_Printer(assignment, staging, suffix, answers), students, "Printing", jobs):
            printed.append(one)
            if suffix == "pdf":
                _append_on_a_new_leaf(merged, pypdfium2.PdfDocument((staging / next(iter(one.digests))).read_bytes()))
        files = _answer_tables(assignment, printed, folder)
        if suffix == "pdf":
            merged.save(buffer := io.BytesIO())
            files["all-keys.pdf" if answers else "all-sheets.pdf"] = buffer.getvalue()
        digests = {name: digest for one in printed for name, digest in one.digests.items()}
        digests |= {name: stage(staging, name, data) for name, data in files.items()}
        if not answers:
            assignment.issue({student: one.fingerprint for student, one in zip(students, printed)})
        earlier = folder.ours("keys/", "all-keys") if answers else folder.ours("sheets/", "all-sheets")
        return folder.adopt(staging, digests, earlier)


def _append_on_a_new_leaf(merged: Any, sheet: Any) -> None:
    merged.import_pages(sheet)
    if len(sheet) % 2:
        merged.new_page(*sheet.get_page_size(0)).close()
    sheet.close()


def _answer_tables(assignment: Assignment, printed: list[_Printed], folder: OutputFolder) -> dict[str, bytes]:
    from grader.render.formats.spreadsheets import to_xlsx

    items = [exercise.item(part) for exercise in assignment.exercises for part in exercise.parts if part.is_typed]
    key = [[NUMBER_HEADER, NAME_HEADER, VARIANT_HEADER, *items], *(one.answers for one in printed)]
    every_column = range(len(key[0]))
    files = {"answer-key.xlsx": to_xlsx(key, every_column)}
    if not folder.is_users("answer-entry.xlsx"):  # once answers are keyed in, it is the instructor's
        blank = [[student.id, student.name, *[""] * len(items)] for student in assignment.class_list()]
        files["answer-entry.xlsx"] = to_xlsx([[NUMBER_HEADER, NAME_HEADER, *items], *blank], every_column)
    return files
