"""What students receive: no solution, no secret and no graded case."""

from pathlib import Path

from grader import parallel
from grader.assignment.assignment import Assignment
from grader.assignment.roster import Student
from grader.bank.variant import Variant
from grader.files import OutputFolder, stage
from grader.publish.checker import build_checker
from grader.publish.sheets import render_sheet
from grader.publish.zips import to_zip
from grader.render import starter, worksheet
from grader.render.environment import render
from grader.render.questions import Question, question, without_variant
from grader.student.bundle import bundle_name, folder_of


def _mark(assignment: Assignment) -> str:
    return assignment.secret_seed("handout")[:6]


def _shared_files(assignment: Assignment, questions: list[Question], by_student: bool) -> dict[str, bytes]:
    mark, files = _mark(assignment), assignment.file_names
    uploads = bundle_name(mark) if by_student else ", ".join(["check.pyz", *files])
    pattern = bundle_name(mark).replace(".zip", "*.zip")  # a browser may save it as `… (1).zip`
    first = render("starter/first_cell.py.j2", mark=mark, by_student=by_student, uploads=uploads, bundle_glob=pattern)
    advice = (
        "내 문제지와 자료 꺼내기: python check.pyz --student 학번\n" * by_student
        + "스스로 점검하기: python check.pyz starter.py"
    )
    return {
        "starter.ipynb": starter.notebook(
            assignment.title, questions, files, first, render("starter/last_cell.py.j2")
        ).encode(),
        "starter.py": starter.script(assignment.title, questions, files, advice).encode(),
        "check.pyz": build_checker(assignment, mark, by_student),
        "guide.pdf": worksheet.student_guide(),
    }


def _own_files(assignment: Assignment, variant: Variant, printed_for: Student | None) -> dict[str, bytes]:
    return {
        "worksheet.pdf": render_sheet(assignment, variant, printed_for, "pdf", answers=False),
        **assignment.files(variant),
    }


def _whole_handout(assignment: Assignment, variant: Variant, printed_for: Student | None) -> dict[str, bytes]:
    questions = [question(assignment, variant, exercise) for exercise in assignment.exercises]
    return _own_files(assignment, variant, printed_for) | _shared_files(assignment, questions, by_student=False)


def write_handout(assignment: Assignment, student: Student | None, output: Path) -> list[Path]:
    folder, variant = OutputFolder(output), assignment.variant(student)
    files = _whole_handout(assignment, variant, student)
    folder.refuse_users(files)
    assignment.issue({student: variant.fingerprint(assignment.exercises)})
    folder.write(files)
    return [output / name for name in files]


class _Packer:
    def __init__(self, assignment: Assignment, staging: Path) -> None:
        self._assignment, self._staging = assignment, staging

    def __call__(self, student: Student) -> tuple[list[str], dict[str, str]]:
        assignment = self._assignment
        variant, place = assignment.variant(student), folder_of(_mark(assignment), student.id)
        files = {f"{place}/{name}": data for name, data in _own_files(assignment, variant, None).items()}
        for name, data in files.items():
            stage(self._staging, name, data)
        return list(files), variant.fingerprint(assignment.exercises)


def write_bundle(assignment: Assignment, output: Path, jobs: int | None) -> list[Path]:
    students, folder, name = assignment.class_list(), OutputFolder(output), bundle_name(_mark(assignment))
    folder.refuse_users([name])
    if assignment.settings.variants != "per-student":  # everyone has the same, so no student number is needed
        variant = assignment.variant()
        bundle = to_zip(_whole_handout(assignment, variant, None))
        assignment.issue({None: variant.fingerprint(assignment.exercises)})
    else:
        with folder.staging() as staging:
            packed = list(parallel.each(_Packer(assignment, staging), students, "Packing", jobs))
            shared = _shared_files(
                assignment, [without_variant(assignment, item) for item in assignment.exercises], True
            )
            # Sorted by their hashes, so that the order does not give the roster away.
            bundle = to_zip(
                {**shared, **{path: staging / path for path in sorted(p for paths, _ in packed for p in paths)}}
            )
        assignment.issue({student: fingerprint for student, (_, fingerprint) in zip(students, packed)})
    folder.write({name: bundle})
    return [output / name]
