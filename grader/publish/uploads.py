"""What goes back to the LMS: for each roster that is an export, the grades and the feedback."""

import functools
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from grader.assignment.assignment import Assignment
from grader.files import file_stems
from grader.gradebook.attempts import Work
from grader.gradebook.decide import GradeStatus
from grader.gradebook.standings import Standing
from grader.headers import HeadedTable
from grader.lms.platform import FinalGrade, Lms, NoUploadError, Recipient, Target, Upload
from grader.render.formats.spreadsheets import to_csv
from grader.render.messages import outcome as words
from grader.render.messages.grades import summary
from grader.text import shorten
from grader.zips import to_zip

PREFIXES = ("upload-", "feedback-")


class Destination(NamedTuple):
    """One course in an LMS."""

    section: str
    name: str  # as it stands in a file's name
    table: HeadedTable
    lms: Lms
    students: list[tuple[Work, Standing]]

    @property
    def final(self) -> list[tuple[Work, Standing]]:
        return [(work, standing) for work, standing in self.students if standing.status is GradeStatus.GRADED]

    def upload(self, assignment: Assignment) -> Upload:
        """Raises NoUploadError."""
        grades = {
            work.student.row: FinalGrade(
                standing.score / (standing.max_score or 1), functools.partial(summary, standing)
            )
            for work, standing in self.final
        }
        target = Target(assignment.title, assignment.settings.lms_column)
        return self.lms.upload(self.table, [work.student.row for work, _ in self.students], grades, target)


class UploadFiles(NamedTuple):
    files: dict[str, bytes]
    notices: list[str]
    maximum: float | None = None  # of the first


def destinations(assignment: Assignment, works: list[Work], standings: list[Standing]) -> Iterator[Destination]:
    exports = assignment.roster.exports if assignment.roster else {}
    stems = file_stems((section, "") for section in exports)
    for section, (table, lms) in exports.items():
        if lms:
            students = [pair for pair in zip(works, standings) if pair[0].student.listed_in == section]
            yield Destination(section, f"{lms.name}-{stems[section]}" if section else lms.name, table, lms, students)


def upload_files(assignment: Assignment, found: list[Destination], pdfs: Mapping[str, Path]) -> UploadFiles:
    """`pdfs` has each student's feedback, by id."""
    files: dict[str, bytes] = {}
    notices, maxima = [], []
    for destination in found:
        try:
            filled, name = destination.upload(assignment), f"upload-{destination.name}.csv"
            files[name] = to_csv(filled.rows, filled.delimiter, as_they_are=True)
            notices.append(f"{words.UPLOAD.format(name=name, column=filled.column)} {filled.advice}".strip())
            maxima.append(filled.maximum)
        except NoUploadError as error:
            notices.append(words.NO_UPLOAD.format(cause=error))
        try:
            notices.append(_add_feedback(files, destination, pdfs))
        except NoUploadError as error:
            notices.append(str(error))
    return UploadFiles(files, notices, next(iter(maxima), None))


def _add_feedback(files: dict[str, bytes], destination: Destination, pdfs: Mapping[str, Path]) -> str:
    """Only final grades go back. Returns what the instructor is told."""
    members: dict[str, bytes | Path] = {}
    left_out = []
    for work, standing in (pair for pair in destination.final if pair[0].attempts):
        recipient = Recipient(work.student.lms_id, work.student.name, [one.entry.path for one in work.attempts])
        if member := destination.lms.feedback_name(destination.table, recipient):
            members[member] = pdfs[standing.id]
        else:
            left_out.append(standing.id)
    name, notice = f"feedback-{destination.name}.zip", ""
    if members:
        files[name], notice = to_zip(members), words.RETURNED.format(name=name, count=len(members))
    if left_out:
        notice += words.NOT_RETURNED.format(count=len(left_out), numbers=shorten(", ".join(left_out), 80))
    return notice.strip()
