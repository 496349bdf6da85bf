"""An exam's answer sheets, and the list of where their fields are."""

from collections.abc import Iterator
from typing import Any

import zxingcpp

from grader.assignment import exams
from grader.assignment.assignment import Assignment
from grader.intake.roster import Student
from grader.intake.scans.layout import Code, Layout
from grader.render.documents.worksheet import heading_of
from grader.render.formats import typst


def to_pdf(assignment: Assignment, layout: Layout, student: Student) -> bytes:
    exam, token = exams.exam_id(assignment, layout), exams.token(assignment, student)

    def code(page: int, position: int) -> str:
        text = Code(exam, token, page, position).text
        barcode = zxingcpp.create_barcode(text, zxingcpp.BarcodeFormat.QRCode, ec_level="Q")
        return str(zxingcpp.write_barcode_to_svg(barcode, add_quiet_zones=False))

    heading = heading_of(assignment.variant(student), student)
    source = typst.fill("worksheet/answers.typ.j2", title=assignment.title, who=heading, layout=layout, code=code)
    return typst.to_pdf(source, f"the answer sheet of {student.id} {student.name}")


def places(layout: Layout, students: list[Student]) -> Iterator[dict[str, Any]]:
    """In `answer-sheets.pdf`, where each student's sheet begins on a new leaf."""
    pages_each = layout.pages + layout.pages % 2
    for index, student in enumerate(students):
        for field in layout.fields:
            place = {
                "student": student.id,
                "item": field.item,
                "kind": field.kind,
                "page": index * pages_each + field.page,
            }
            yield from (place | {"box": box, "choice": number} for number, box in enumerate(field.bubbles, 1))
            if not field.bubbles:
                yield place | {"box": field.box}
