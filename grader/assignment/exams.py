"""`exams.json`: the answer sheets that have been printed, without which their scans cannot be read."""

from pathlib import Path

import msgspec

from grader.assignment.assignment import Assignment
from grader.assignment.issued import LOCK
from grader.errors import InputError
from grader.files import write_atomically
from grader.intake.roster import Student
from grader.intake.scans.layout import Asked, Exam, Layout, lay_out
from grader.intake.scans.pages import SPARE
from grader.locks import lock
from grader.messages import issued as issued_words

FILE = "exams.json"


def labels(assignment: Assignment) -> dict[str, str]:
    """Each part's number on an exam, by item."""
    return {
        exercise.item(part): f"{number}-({position})" if len(exercise.parts) > 1 else str(number)
        for number, exercise in enumerate(assignment.exercises, 1)
        for position, part in enumerate(exercise.parts, 1)
    }


def layout_of(assignment: Assignment) -> Layout:
    variant, numbers, asked = assignment.variant(), labels(assignment), []
    for exercise in assignment.exercises:
        for part in exercise.parts:
            form, item = part.form(variant, exercise), exercise.item(part)
            lines = 2 * form.lines + 2 if form.signature else form.lines  # a student's code is longer than the model's
            asked.append(Asked(item, part.kind, numbers[item], len(form.choices), form.several, lines))
    return lay_out(asked)


def exam_id(assignment: Assignment, layout: Layout) -> str:
    return assignment.secret_seed("exam", msgspec.json.encode(layout).decode())[:8].upper()


def token(assignment: Assignment, student: Student) -> str:
    """Stands for the student in a code. It is of one length, and no one can make a classmate's."""
    return assignment.secret_seed("sheet", student.key)[:8].upper()


def spares(assignment: Assignment) -> list[Student]:
    """Each has a variant, as a student does."""
    return [Student(f"{SPARE}{number}", "") for number in range(1, assignment.settings.exam.spares + 1)]


def printed_exams(folder: Path | None) -> dict[str, Exam]:
    if folder is None or not (folder / FILE).exists():
        return {}
    try:
        return msgspec.json.decode((folder / FILE).read_bytes(), type=dict[str, Exam])
    except msgspec.DecodeError:
        raise InputError(issued_words.DAMAGED.format(path=folder / FILE)) from None


def record_exam(assignment: Assignment, layout: Layout, students: list[Student]) -> None:
    assert assignment.folder is not None
    with lock(assignment.folder / LOCK):
        exams = printed_exams(assignment.folder)
        exam = exams.setdefault(exam_id(assignment, layout), Exam(layout))
        exam.students |= {token(assignment, student): student.id for student in students}
        write_atomically(assignment.folder / FILE, msgspec.json.encode(exams))
