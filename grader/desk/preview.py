"""What writing the outputs would change, in the LMS and since they were last written."""

from pathlib import Path
from typing import NamedTuple

from grader.desk.state import ClassState
from grader.gradebook import changes
from grader.gradebook.decide import GradeStatus
from grader.gradebook.standings import Standing
from grader.lms.platform import NoUploadError
from grader.output_folder import OutputFolder
from grader.publish import uploads
from grader.render.documents.outcome import change_text

_LISTED = 200


class CellChange(NamedTuple):
    student: Standing
    before: str
    after: str


class UploadPreview(NamedTuple):
    name: str
    problem: str = ""
    column: str = ""
    maximum: float = 0
    changed: list[CellChange] = []  # those that replace a grade come first
    changed_count: int = 0
    replaced_count: int = 0
    same_count: int = 0


class Preview(NamedTuple):
    uploads: list[UploadPreview]
    left_out: list[Standing]
    since: list[tuple[Standing, str]]
    since_count: int


def preview(state: ClassState) -> Preview:
    standings = state.standings()
    found = uploads.destinations(state.assignment, list(state.works.values()), standings)
    since = list(changes.changes(state.records.outputs.students, standings, environment_changed=False))
    return Preview(
        [_of_upload(state, destination) for destination in found],
        [student for student in standings if student.status is not GradeStatus.GRADED],
        [(change.after or change.before, change_text(change)) for change in since[:_LISTED]],
        len(since),
    )


def _of_upload(state: ClassState, destination: uploads.Destination) -> UploadPreview:
    try:
        upload = destination.upload(state.assignment)
    except NoUploadError as error:
        return UploadPreview(destination.name, str(error))
    cells = [
        CellChange(student, *upload.cells[work.student.row])
        for work, student in destination.final
        if work.student.row in upload.cells
    ]
    changed = sorted(
        (cell for cell in cells if not _are_equal(cell.before, cell.after)), key=lambda cell: not cell.before
    )
    replaced = sum(bool(cell.before) for cell in changed)
    return UploadPreview(
        destination.name,
        "",
        upload.column,
        upload.maximum,
        changed[:_LISTED],
        len(changed),
        replaced,
        len(cells) - len(changed),
    )


def _are_equal(before: str, after: str) -> bool:
    try:
        return float(before.replace(",", ".")) == float(after.replace(",", "."))
    except ValueError:
        return False


def written_files(output: Path) -> list[str]:
    """Those that the instructor may want to take out of the folder."""
    folder = OutputFolder(output)
    return [name for prefix in (*uploads.PREFIXES, "gradebook.xlsx") for name in sorted(folder.ours(prefix))]
