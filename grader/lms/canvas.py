"""Canvas: its bulk download, its gradebook export and import, and QTI 1.2."""

import hashlib
import re
from collections.abc import Collection, Mapping
from decimal import Decimal

from grader.headers import HeadedTable
from grader.lms.platform import (
    DownloadName,
    FinalGrade,
    Lms,
    NoUploadError,
    Recipient,
    Render,
    Target,
    Upload,
    read_scale,
    written_row,
)
from grader.lms.question_bank import PoolQuestion, QuestionBank
from grader.messages import grading as grading_words
from grader.text import fold
from grader.zips import to_zip

_NAME = re.compile(r"(?P<student>[^_]*)_(?P<late>LATE_)?(?P<lms_id>\d+)_(?P<attachment>\d+)_(?P<original>.+)")
_ASSIGNMENT = re.compile(r"(?P<title>.*) \((?P<id>\d+)\)")
_MAXIMUM_ROW = re.compile("points ?possible|배점|만점", re.IGNORECASE)
_IDENTITY = ("id", "sisuserid", "sisloginid", "integrationid", "rootaccount", "section")
_EXCUSED = "ex"
_SMALLEST_NUMBER = Decimal("0.0001")


class Canvas(Lms):
    name = "canvas"
    bank_suffix = "zip"
    bank_images = "$IMS-CC-FILEBASE$/figures"

    def read_name(self, name: str) -> DownloadName | None:
        if not (found := _NAME.fullmatch(name)):
            return None
        return DownloadName(
            found["original"],
            found["lms_id"],
            found["student"],
            stamp=found["attachment"].zfill(20),
            late=bool(found["late"]),
            may_be_chance=True,  # as `hw_2027001_1_final.py` is
        )

    def id_column(self, export: HeadedTable) -> int | None:
        is_export = export.columns(["student", "lastname"]) and export.columns(["section", "sisuserid", "sisloginid"])
        return export.column(["id"]) if is_export else None

    def upload(
        self, export: HeadedTable, student_rows: Collection[int], grades: Mapping[int, FinalGrade], target: Target
    ) -> Upload:
        column = _grade_column(export, student_rows, target)
        maxima = [number for number, row in export.body() if _MAXIMUM_ROW.search(" ".join(row[:2]))][:1]
        scale = read_scale(export, column, [export.row(number)[column] for number in maxima])
        header = ["Student", *_identity(export, export.header_row + 1)[1:], export.header[column]]
        rows = [header, *([*_identity(export, number), export.row(number)[column]] for number in maxima)]
        cells = {number: (export.row(number)[column], scale.cell(grade.share)) for number, grade in grades.items()}
        cells = {number: (old, new) for number, (old, new) in cells.items() if fold(old) != _EXCUSED}
        rows += ([*_identity(export, number), new] for number, (_, new) in cells.items())
        delimiter = ";" if export.table.delimiter == ";" else ","
        return Upload(rows, delimiter, export.header[column], scale.maximum, cells)

    def feedback_name(self, export: HeadedTable, recipient: Recipient) -> str | None:
        """Canvas takes the first two numbers in a name for the user, and for a file of their current submission."""
        found = (_NAME.fullmatch(segment) for path in recipient.paths for segment in path.split("/"))
        attachments = [int(name["attachment"]) for name in found if name and name["lms_id"] == recipient.lms_id]
        return f"student_{recipient.lms_id}_{max(attachments)}_feedback.pdf" if attachments else None

    def can_hold(self, question: PoolQuestion) -> bool:
        if question.tolerance is None:
            return True
        answer, margin = question.answers[0].text, question.tolerance
        return not any(0 < abs(n) < _SMALLEST_NUMBER for n in (answer, margin, answer - margin, answer + margin))

    def question_bank(self, bank: QuestionBank, render: Render) -> bytes:
        names = [bank.title, *(pool.questions[0].id for pool in bank.pools)]
        quiz = "q" + hashlib.sha256("\0".join(names).encode()).hexdigest()[:24]
        templates = {
            "imsmanifest.xml": "export/canvas_manifest.xml.j2",
            f"{quiz}/{quiz}.xml": "export/canvas_items.xml.j2",
            f"{quiz}/assessment_meta.xml": "export/canvas_meta.xml.j2",
        }
        files = {name: render(template, quiz=quiz, **bank._asdict()).encode() for name, template in templates.items()}
        return to_zip(files | {f"figures/{name}": data for name, data in bank.images.items()})


def _identity(export: HeadedTable, number: int) -> list[str]:
    """The cells that say who a row is about. The name is one cell: only some accounts can import it as two."""
    row = written_row(export, number)
    name = ", ".join(filter(None, (row[index] for index in export.columns(["student", "lastname", "firstname"]))))
    return [name, *(row[index] for index in export.columns(_IDENTITY))]


def _grade_column(export: HeadedTable, student_rows: Collection[int], target: Target) -> int:
    header, wanted = export.header, target.column or target.title
    assignments = {index: found for index, cell in enumerate(header) if (found := _ASSIGNMENT.fullmatch(cell))}
    fits = [index for index, found in assignments.items() if fold(wanted) in map(fold, found.group(0, "title", "id"))]
    if not fits and not target.column and len(assignments) == 1:
        # The only column is this assignment's, unless it has been graded already.
        (only,) = assignments
        if all(fold(export.row(number)[only]) in ("", _EXCUSED) for number in student_rows):
            fits = [only]
    if len(fits) != 1:
        offered = ", ".join(f"'{header[index]}'" for index in assignments) or "-"
        raise NoUploadError(
            grading_words.NO_GRADE_COLUMN.format(path=export.table.path, wanted=wanted, offered=offered)
        )
    return fits[0]
