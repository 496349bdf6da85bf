"""Writing worksheets and starters with their data, for one student."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from grader.assignment.assignment import Assignment
from grader.bank.variant import Variant
from grader.errors import InputError
from grader.files import file_kind, free_name
from grader.intake.roster import Student
from grader.output_folder import open_output
from grader.render.documents import starter
from grader.render.documents.questions import question


class SheetForm(NamedTuple):
    """Which form of a worksheet is wanted."""

    suffix: str
    answers: bool = False
    is_exam: bool = False
    is_typed_in: bool = False


def render_sheet(assignment: Assignment, variant: Variant, student: Student | None, form: SheetForm) -> bytes:
    from grader.render.documents import worksheet

    if form.is_exam and form.suffix != "pdf":
        raise InputError("An exam is written as PDF only.")
    view = worksheet.worksheet(assignment, variant, student, form.answers, form.is_exam, form.is_typed_in)
    return worksheet.to_pdf(view) if form.suffix == "pdf" else worksheet.to_html(view)


def write_sheet(
    assignment: Assignment, student: Student | None, path: Path, answers: bool, is_exam: bool
) -> list[Path]:
    variant = assignment.checked_variant(student)
    content = render_sheet(assignment, variant, student, SheetForm(file_kind(path, "pdf", "html"), answers, is_exam))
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
