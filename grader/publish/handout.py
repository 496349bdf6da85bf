"""What students receive: no solution, no secret and no graded case."""

from pathlib import Path

from grader import parallel
from grader.assignment.assignment import Assignment
from grader.bank.variant import Variant
from grader.errors import InputError
from grader.intake.roster import Student
from grader.output_folder import open_output, stage
from grader.publish.checker import build_checker
from grader.publish.sheets import SheetForm, render_sheet
from grader.render.documents import starter, worksheet
from grader.render.documents.questions import Question, question, without_variant
from grader.render.formats.templates import render
from grader.render.messages.questions import HOW_TO_CHECK, HOW_TO_UNPACK
from grader.student.bundle import bundle_name, folder_of
from grader.zips import to_zip


def _handout_id(assignment: Assignment) -> str:
    return assignment.secret_seed("handout")[:6]


def _shared_files(assignment: Assignment, questions: list[Question], by_student: bool) -> dict[str, bytes]:
    handout_id, files = _handout_id(assignment), list(assignment.data_files)
    uploads = bundle_name(handout_id) if by_student else ", ".join(["check.pyz", *files])
    pattern = bundle_name(handout_id).replace(".zip", "*.zip")  # a browser may save it as `… (1).zip`
    first = render(
        "starter/first_cell.py.j2", handout_id=handout_id, by_student=by_student, uploads=uploads, bundle_glob=pattern
    )
    advice = f"{HOW_TO_UNPACK}\n{HOW_TO_CHECK}" if by_student else HOW_TO_CHECK
    return {
        "starter.ipynb": starter.notebook(
            assignment.title, questions, files, first, render("starter/last_cell.py.j2")
        ).encode(),
        "starter.py": starter.script(assignment.title, questions, files, advice).encode(),
        "check.pyz": build_checker(assignment, handout_id, by_student),
        "guide.pdf": worksheet.student_guide(),
    }


def _own_files(assignment: Assignment, variant: Variant, printed_for: Student | None) -> dict[str, bytes]:
    return {
        "worksheet.pdf": render_sheet(assignment, variant, printed_for, SheetForm("pdf", is_typed_in=True)),
        **assignment.files(variant),
    }


def _whole_handout(assignment: Assignment, variant: Variant, printed_for: Student | None) -> dict[str, bytes]:
    questions = [question(assignment, variant, exercise) for exercise in assignment.exercises]
    return _own_files(assignment, variant, printed_for) | _shared_files(assignment, questions, by_student=False)


def write_handout(assignment: Assignment, student: Student | None, output: Path) -> list[Path]:
    variant = assignment.variant(student)
    files = _whole_handout(assignment, variant, student)
    with open_output(output) as folder:
        folder.refuse_users(files)
        assignment.issue({student: variant.fingerprint(assignment.exercises)})
        folder.write(files)
    return [output / name for name in files]


class _Packer:
    """Stages one student's own files, and returns their names and the variant's fingerprint."""

    def __init__(self, assignment: Assignment, staging: Path) -> None:
        self._assignment, self._staging = assignment, staging

    def __call__(self, student: Student) -> tuple[list[str], dict[str, str]]:
        assignment = self._assignment
        variant, place = assignment.variant(student), folder_of(_handout_id(assignment), student.id, student.name)
        files = {f"{place}/{name}": data for name, data in _own_files(assignment, variant, None).items()}
        for name, data in files.items():
            stage(self._staging, name, data)
        return list(files), variant.fingerprint(assignment.exercises)


def write_bundle(assignment: Assignment, output: Path, jobs: int | None) -> list[Path]:
    """One zip for the whole class."""
    students, name = assignment.class_list(), bundle_name(_handout_id(assignment))
    with open_output(output) as folder:
        folder.refuse_users([name])
        if assignment.settings.variants == "per-student":
            with folder.staging() as staging:
                bundle = _bundle_by_student(assignment, students, staging, jobs)
        else:  # everyone has the same, so no student number is needed
            variant = assignment.variant()
            bundle = to_zip(_whole_handout(assignment, variant, None))
            assignment.issue({None: variant.fingerprint(assignment.exercises)})
        folder.write({name: bundle})
    return [output / name]


def _bundle_by_student(assignment: Assignment, students: list[Student], staging: Path, jobs: int | None) -> bytes:
    if nameless := [student.id for student in students if not any(map(str.isalpha, student.name))]:
        raise InputError(
            f"the roster has no name for {nameless[0]}. A student opens their sheet by number and name, since numbers "
            "alone can be counted through. Add a 이름 column, or hand out with --student."
        )
    packed = list(parallel.each(_Packer(assignment, staging), students, "Packing", jobs))
    questions = [without_variant(assignment, exercise) for exercise in assignment.exercises]
    # Sorted by their hashes, so that the order does not give the roster away.
    own = {name: staging / name for name in sorted(name for names, _ in packed for name in names)}
    bundle = to_zip({**_shared_files(assignment, questions, by_student=True), **own})
    assignment.issue({student: fingerprint for student, (_, fingerprint) in zip(students, packed)})
    return bundle
