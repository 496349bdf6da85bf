"""Writing worksheets and starters with their data, for one student or for the class."""

import io
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from grader import parallel
from grader.assignment.assignment import Assignment
from grader.assignment.roster import Student
from grader.bank.schema import FunctionPart
from grader.bank.variant import Variant
from grader.files import OutputFolder, file_kind, file_stems, free_name, stage
from grader.render import starter
from grader.render.questions import answer_of, question


def render_sheet(assignment: Assignment, variant: Variant, student: Student | None, kind: str, answers: bool) -> bytes:
    from grader.render import worksheet

    view = worksheet.sheet(assignment, variant, student, answers)
    return worksheet.to_pdf(view) if kind == "pdf" else worksheet.to_html(view)


def write_sheet(assignment: Assignment, student: Student | None, path: Path, answers: bool) -> list[Path]:
    kind, variant = file_kind(path, "pdf", "html"), assignment.checked_variant(student)
    content = render_sheet(assignment, variant, student, kind, answers)
    return _write_with_data(assignment, student, variant, path, content, issue=not answers)


def write_starter(assignment: Assignment, student: Student | None, path: Path) -> list[Path]:
    write = starter.script if file_kind(path, "py", "ipynb") == "py" else starter.notebook
    variant = assignment.checked_variant(student)
    questions = [question(assignment, variant, exercise) for exercise in assignment.exercises]
    content = write(assignment.title, questions, assignment.file_names).encode()
    return _write_with_data(assignment, student, variant, path, content, issue=True)


def _write_with_data(
    assignment: Assignment, student: Student | None, variant: Variant, path: Path, content: bytes, issue: bool
) -> list[Path]:
    folder = OutputFolder(path.parent)
    folder.refuse_users([path.name])
    data = assignment.files(variant)
    # Another variant's data may lie here under the same names, and another sheet may need it.
    for place in (path.parent, path.parent / f"{path.stem}-data", free_name(path.parent / path.stem, "data")):
        if all(not (place / name).exists() or (place / name).read_bytes() == text for name, text in data.items()):
            break
    files = {path.name: content} | {
        (place / name).relative_to(path.parent).as_posix(): text for name, text in data.items()
    }
    if issue:
        assignment.issue({student: variant.fingerprint(assignment.exercises)})
    folder.write(files)
    return [path.parent / name for name in files]


class _Printed(NamedTuple):
    digests: Mapping[str, str]  # the sheet comes first
    fingerprint: Mapping[str, str]
    answers: list[str]


class _Printer:
    def __init__(self, assignment: Assignment, staging: Path, kind: str, answers: bool) -> None:
        self._assignment, self._staging, self._kind, self._answers = assignment, staging, kind, answers
        self._stems = file_stems(student[:2] for student in assignment.class_list())

    def __call__(self, student: Student) -> _Printed:
        assignment, stem = self._assignment, self._stems[student.id]
        variant = assignment.variant(student)
        fingerprint = variant.fingerprint(assignment.exercises)
        name = f"{'keys' if self._answers else 'sheets'}/{stem}.{self._kind}"
        files = {name: render_sheet(assignment, variant, student, self._kind, self._answers)}
        if not self._answers:
            files |= {f"sheets/{stem}/{name}": data for name, data in assignment.files(variant).items()}
        answers = [
            answer_of(variant, exercise, part).text.replace("−", "-")
            for exercise in assignment.exercises
            for part in exercise.spec.parts
            if not isinstance(part, FunctionPart)
        ]
        digests = {name: stage(self._staging, name, data) for name, data in files.items()}
        return _Printed(digests, fingerprint, [student.id, student.name, variant.mark, *answers])


def write_class(assignment: Assignment, output: Path, kind: str, answers: bool, jobs: int | None) -> list[Path]:
    """Returns the files that the instructor had changed, under their new names."""
    import pypdfium2

    import grader.render.worksheet  # noqa: F401  loaded once here, not in each worker
    from grader.render.spreadsheets import to_xlsx

    students, folder = assignment.class_list(), OutputFolder(output)
    columns = [
        f"{item.id}.{part.id}" for item in assignment.exercises for part in item.spec.parts if part.kind != "function"
    ]
    with folder.staging() as staging:
        merged, printed = pypdfium2.PdfDocument.new(), []
        for one in parallel.each(_Printer(assignment, staging, kind, answers), students, "Printing", jobs):
            printed.append(one)
            if kind == "pdf":
                source = pypdfium2.PdfDocument((staging / next(iter(one.digests))).read_bytes())
                merged.import_pages(source)
                if len(source) % 2:  # the next student starts on a new leaf
                    merged.new_page(*source.get_page_size(0)).close()
                source.close()
        everything = range(len(columns) + 3)
        files = {
            "answer-key.xlsx": to_xlsx(
                [["학번", "이름", "유형", *columns], *(one.answers for one in printed)], everything
            )
        }
        if not folder.is_users("answer-entry.xlsx"):  # once answers are keyed in, it is the instructor's
            blank = [[student.id, student.name, *[""] * len(columns)] for student in students]
            files["answer-entry.xlsx"] = to_xlsx([["학번", "이름", *columns], *blank], everything)
        if kind == "pdf":
            merged.save(buffer := io.BytesIO())
            files["all-keys.pdf" if answers else "all-sheets.pdf"] = buffer.getvalue()
        digests = {name: digest for one in printed for name, digest in one.digests.items()}
        digests |= {name: stage(staging, name, data) for name, data in files.items()}
        if not answers:
            assignment.issue({student: one.fingerprint for student, one in zip(students, printed)})
        mine = ("keys/", "all-keys") if answers else ("sheets/", "all-sheets")
        return folder.adopt(staging, digests, [name for name in folder.ours() if name.startswith(mine)])
