"""The class, from a typed list or from an LMS's export."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from grader.errors import InputError
from grader.headers import EMAIL, NAME, STUDENT_NUMBER, SUMMARY_ROWS, HeadedTable, find_tables, header_form
from grader.lms import PLATFORMS
from grader.lms.platform import Lms
from grader.messages import table as table_words
from grader.text import fold, printable

MAX_STUDENTS = 20_000
_TEST_STUDENT = ("studenttest", "teststudent", "학생테스트", "테스트학생")
_MANGLED_NUMBER = re.compile(r"\d(\.\d+)?e\+\d+", re.IGNORECASE)


class Student(NamedTuple):
    id: str
    name: str
    lms_id: str = ""  # Canvas's ID, or the number in Moodle's Identifier
    login: str = ""
    row: int = 0  # in the roster, counted from 1
    email: str = ""
    group: str = ""  # in the export of a group assignment
    has_number: bool = True  # False where an export has none, and `id` is from an e-mail address or the LMS's own id
    section: str = ""
    listed_in: str = ""  # the section whose own roster has them; empty where the class has one roster

    @property
    def key(self) -> str:
        """The number in the form by which students are compared and their variants are drawn."""
        return fold(self.id)


class Export(NamedTuple):
    table: HeadedTable
    lms: Lms | None  # that it was exported from, if any


class Roster:
    def __init__(self, exports: Mapping[str, Export], students: list[Student]) -> None:
        """`exports` are the tables that it was read from, by the students' `listed_in`."""
        self.exports, self.students = exports, students
        self.path = next(iter(exports.values())).table.table.path
        self._by_number = {student.key: student for student in students}
        self._without_zeros: dict[str, list[Student]] = {}
        for number, student in self._by_number.items():
            self._without_zeros.setdefault(number.lstrip("0"), []).append(student)

    def by_number(self, number: str) -> Student | None:
        """A spreadsheet drops leading zeros, so a number without them counts if it fits one student only."""
        number = fold(read_student_number(number))
        fits = self._without_zeros.get(number.lstrip("0"), [])
        return self._by_number.get(number) or (fits[0] if len(fits) == 1 else None)


def name_forms(name: str) -> set[str]:
    """A name without spaces or signs, with the surname first or last."""
    words = name.replace(",", " ").split()
    return {plain_name("".join(words[cut:] + words[:cut])) for cut in range(len(words))}


def plain_name(name: str) -> str:
    return re.sub(r"[\W_]", "", fold(name))


def joined(export: Roster, class_list: Roster) -> Roster:
    """An export whose students without a number have the one that the class list gives their e-mail or their name."""
    by_email = Counter(student.email for student in class_list.students)
    by_name = Counter(
        form for roster in (export, class_list) for one in roster.students for form in name_forms(one.name)
    )
    known = {
        student.email: student for student in class_list.students if student.email and by_email[student.email] == 1
    }
    # A name serves only if one student in each list bears it.
    known |= {form: one for one in class_list.students for form in name_forms(one.name) if by_name[form] == 2}
    taken = {student.key for student in export.students if student.has_number}
    students = []
    for student in export.students:
        same = None
        if not student.has_number:
            same = (
                known.get(student.email) or class_list.by_number(student.login) or known.get(plain_name(student.name))
            )
        if same and same.key not in taken:
            taken.add(same.key)
            student = student._replace(id=same.id, has_number=True)
        students.append(student)
    return Roster(export.exports, students)


def read_student_number(cell: str) -> str:
    """A student number without what a spreadsheet adds: `'0012`, `2027001.0`, `2,027,001`."""
    text = "".join(unicodedata.normalize("NFKC", cell).split()).lstrip("'")
    found = re.fullmatch(r"(\d+|\d{1,3}(?:,\d{3})+)(?:\.0+)?", text)
    return found[1].replace(",", "") if found else text


def read_roster(path: Path) -> Roster:
    headers = (*STUDENT_NUMBER, *(header for lms in PLATFORMS.values() for header in lms.id_headers))
    first, *others = map(_read_tab, find_tables(path, headers))
    # A workbook may have a tab for each section, or the same class again.
    students = {student.key: student for student in first.students}
    for roster in others:
        for student in roster.students:
            known = students.setdefault(student.key, student)
            if known.name and student.name and known.name != student.name:
                tab = roster.exports[""].table.table.tab
                raise InputError(table_words.OTHER_NAME.format(path=path, number=student.id, tab=tab))
    if not 0 < len(students) <= MAX_STUDENTS:
        raise InputError(table_words.CLASS_SIZE.format(path=path, count=len(students), limit=MAX_STUDENTS))
    return Roster(first.exports, list(students.values()))


def _lms_of(table: HeadedTable) -> tuple[Lms | None, int | None]:
    """Whose export this is, if any, and the column of that LMS's own ids."""
    for lms in PLATFORMS.values():
        if (column := lms.id_column(table)) is not None:
            return lms, column
    return None, None


def _read_tab(table: HeadedTable) -> Roster:
    lms, id_column = _lms_of(table)
    body = [(line, row) for line, row in table.body() if _is_student(row, id_column)]
    numbers = _number_columns(table, [row for _, row in body], id_column)
    names = table.columns(["lastname", "성"])[:1] + table.columns(["firstname", *NAME])[:1]
    login = table.column(["username", "sisloginid", *EMAIL])
    emails, group = table.columns(EMAIL), lms.group_column(table) if lms else None
    section = table.column(["분반", "section", "섹션"])
    students: dict[str, Student] = {}
    for line, row in body:
        name = printable(" ".join(" ".join(row[index] for index in names).split()))
        number = read_student_number(next((row[index] for index in numbers if row[index]), "").partition("@")[0])
        if not name and _is_a_remark(row, number):
            continue
        lms_id = "" if id_column is None else re.findall(r"\d+", read_student_number(row[id_column]))[-1]
        student = Student(
            number,
            name,
            lms_id,
            "" if login is None else row[login].partition("@")[0],
            line,
            next((fold(row[index]) for index in emails if "@" in row[index]), ""),
            "" if group is None else row[group],
            has_number=any(row[index] for index in numbers if index != id_column and index not in emails),
            section="" if section is None else printable(row[section]),
        )
        if (line - 1, numbers[0] if numbers else 0) in table.table.merged:
            continue  # the second line of one student's entry
        if problem := _problem(student, students.get(student.key)):
            raise InputError(f"{table.place(line)}: {problem}")
        students[student.key] = student
    return Roster({"": Export(table, lms)}, list(students.values()))


def _number_columns(table: HeadedTable, rows: list[list[str]], id_column: int | None) -> list[int]:
    """Where to look for a student's number, in order."""
    candidates = [index for index in table.columns(STUDENT_NUMBER) if index != id_column]
    if id_column is not None:
        candidates += table.columns(EMAIL)
    filled = [index for index in candidates if any(row[index] for row in rows)]
    if len({table.header[index] for index in filled}) < len(filled):
        raise InputError(table_words.TWO_LISTS.format(path=table.table.path, header=table.header[filled[0]]))
    # An export may lack some numbers, as for an auditor, and cannot be corrected by hand. Its own id then serves.
    return filled[:1] if id_column is None else [*filled, id_column]


def _is_a_remark(row: list[str], number: str) -> bool:
    """Whether a row without a name is only some words under the list, or a rule of dashes."""
    if not any(map(str.isalnum, "".join(row))):
        return True
    has_more_than_a_number = bool(number) and sum(map(bool, row)) > 1
    return not has_more_than_a_number and not re.fullmatch(r"[\w.+-]+", number, re.ASCII)


def _problem(student: Student, earlier: Student | None) -> str:
    if not student.id:
        return table_words.NO_NUMBER.format(name=student.name)
    if _MANGLED_NUMBER.fullmatch(student.id):
        return table_words.SHORTENED_NUMBER.format(number=student.id)
    if not re.fullmatch(r"[\w.-]{1,40}", student.id) or len(student.name) > 200:
        return table_words.NOT_A_NUMBER.format(number=printable(student.id)[:50])
    return table_words.REPEATED_NUMBER.format(number=student.id, row=earlier.row) if earlier else ""


def _is_student(row: list[str], id_column: int | None) -> bool:
    first = header_form(next(filter(None, row)))
    if id_column is None:
        return first not in SUMMARY_ROWS
    # Canvas has rows for the maximum and the posting policy, and its own test student.
    return any(map(str.isdecimal, row[id_column])) and first not in _TEST_STUDENT
