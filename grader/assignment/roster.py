"""The class, from a typed list or from an LMS's export."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from grader.assignment.columns import NAME, STUDENT_NUMBER, Sheet, find_sheets, header_form
from grader.errors import InputError
from grader.text import fold, printable

MAX_STUDENTS = 20_000
MOODLE_IDENTIFIER = ("identifier", "식별자")
MOODLE_STATUS = ("status", "상태")
MOODLE_GRADE = ("grade", "성적", "점수")
_EMAIL = ("emailaddress", "email", "이메일주소", "이메일")
_SUMMARY_ROWS = ("합계", "총계", "계", "평균", "총원", "total", "sum", "average")
_TEST_STUDENT = ("studenttest", "teststudent", "학생테스트", "테스트학생")
_MANGLED_NUMBER = re.compile(r"\d(\.\d+)?e\+\d+", re.IGNORECASE)


class Student(NamedTuple):
    id: str
    name: str
    lms_id: str = ""  # Canvas's ID, or the number in Moodle's Identifier
    login: str = ""
    row: int = 0  # in the roster, counted from 1

    @property
    def key(self) -> str:
        """The number in the form by which students are compared and their variants are drawn."""
        return fold(self.id)


class Roster:
    def __init__(self, sheet: Sheet, lms: str, students: list[Student]) -> None:
        self.sheet, self.table, self.lms, self.students = sheet, sheet.table, lms, students
        self._by_number = {student.key: student for student in students}
        self._without_zeros: dict[str, list[Student]] = {}
        for number, student in self._by_number.items():
            self._without_zeros.setdefault(number.lstrip("0"), []).append(student)

    def by_number(self, number: str) -> Student | None:
        """A spreadsheet drops leading zeros, so a number without them counts if it fits one student only."""
        number = fold(read_student_number(number))
        fits = self._without_zeros.get(number.lstrip("0"), [])
        return self._by_number.get(number) or (fits[0] if len(fits) == 1 else None)


def read_student_number(cell: str) -> str:
    """A student number without what a spreadsheet adds: `'0012`, `2027001.0`, `2,027,001`."""
    text = "".join(unicodedata.normalize("NFKC", cell).split()).lstrip("'")
    found = re.fullmatch(r"(\d+|\d{1,3}(?:,\d{3})+)(?:\.0+)?", text)
    return found[1].replace(",", "") if found else text


def read_roster(path: Path) -> Roster:
    sheets = find_sheets(path, (*STUDENT_NUMBER, *MOODLE_IDENTIFIER), "student numbers, such as 학번 or Student ID")
    rosters = [_read_sheet(sheet) for sheet in sheets]
    # A workbook may have a sheet for each section, or the same class again.
    first = {student.key: student for student in rosters[0].students}
    for roster in rosters[1:]:
        for student in roster.students:
            known = first.setdefault(student.key, student)
            if known.name and student.name and known.name != student.name:
                raise InputError(f"{path}: the student number {student.id} has another name on '{roster.table.sheet}'.")
    if not 0 < len(first) <= MAX_STUDENTS:
        raise InputError(f"{path}: lists {len(first):,} students; a roster has from 1 to {MAX_STUDENTS:,}.")
    return Roster(sheets[0], rosters[0].lms, list(first.values()))


def _lms_of(sheet: Sheet) -> tuple[str, int | None]:
    """Whose export this is, if any, and the column of that LMS's own ids."""
    if sheet.columns(MOODLE_IDENTIFIER) and sheet.columns(MOODLE_GRADE):
        return "moodle", sheet.column(MOODLE_IDENTIFIER)
    if sheet.columns(["student"]) and sheet.columns(["id"]) and sheet.columns(["section", "sisuserid", "sisloginid"]):
        return "canvas", sheet.column(["id"])
    return "", None


def _read_sheet(sheet: Sheet) -> Roster:
    lms, lms_column = _lms_of(sheet)
    body = [(number, row) for number, row in sheet.body() if _is_student(row, lms_column)]
    candidates = [index for index in sheet.columns(STUDENT_NUMBER) if index != lms_column]
    filled = [
        index for index in candidates + sheet.columns(_EMAIL if lms else ()) if any(row[index] for _, row in body)
    ]
    if len({sheet.header[index] for index in filled}) < len(filled):
        raise InputError(f"{sheet.table.path}: has two '{sheet.header[filled[0]]}' columns. Put the class in one list.")
    # An export may lack some numbers, as for an auditor, and cannot be corrected by hand. Its own id then serves.
    numbers = filled[:1] if lms_column is None else [*filled, lms_column]
    names = sheet.columns(["lastname", "성"])[:1] + sheet.columns(["firstname", *NAME])[:1]
    logins = sheet.columns(["username", "sisloginid", *_EMAIL])
    students: dict[str, Student] = {}
    for line, row in body:
        name = printable(" ".join(" ".join(row[index] for index in names).split()))
        number = read_student_number(next((row[index] for index in numbers if row[index]), "").partition("@")[0])
        if not name and not (sum(map(bool, row)) > 1 and number or re.fullmatch(r"[\w.+-]+", number, re.ASCII)):
            continue  # a remark under the list
        lms_id = "" if lms_column is None else re.findall(r"\d+", read_student_number(row[lms_column]))[-1]
        student = Student(number, name, lms_id, row[logins[0]].partition("@")[0] if logins else "", line)
        if problem := _problem(student, students.get(student.key)):
            raise InputError(f"{sheet.place(line)}: {problem}")
        students[student.key] = student
    return Roster(sheet, lms, list(students.values()))


def _problem(student: Student, earlier: Student | None) -> str:
    if not student.id:
        return f"{student.name} has no student number. Add it, or delete the row."
    if _MANGLED_NUMBER.fullmatch(student.id):
        return f"a spreadsheet has shortened a student number to {student.id}. Retype it as text."
    if not re.fullmatch(r"[\w.-]{1,40}", student.id) or len(student.name) > 200:
        return f"'{printable(student.id)[:50]}' cannot be a student number, or the name is too long."
    return f"the student number {student.id} is repeated from row {earlier.row}." if earlier else ""


def _is_student(row: list[str], lms_column: int | None) -> bool:
    first = header_form(next(filter(None, row)))
    if lms_column is None:
        return first not in _SUMMARY_ROWS
    # Canvas has rows for the maximum and the posting policy, and its own test student.
    return any(map(str.isdecimal, row[lms_column])) and first not in _TEST_STUDENT
