"""Typed answers in a table: a paper quiz keyed in, or a form's responses."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from grader.assignment.assignment import Assignment
from grader.assignment.columns import NAME, STUDENT_NUMBER, Sheet, find_sheets
from grader.assignment.roster import read_student_number
from grader.assignment.settings import read_time
from grader.errors import InputError
from grader.text import did_you_mean, fold, printable

_TIMESTAMP = ("타임스탬프", "timestamp", "제출시각", "제출시간", "제출일시", "완료시간", "completiontime")


class Row(NamedTuple):
    place: str
    number: str
    name: str
    time: str  # ISO, or empty
    answers: dict[str, str]  # "exercise.part" -> the cell, even an empty one


def read_answers(path: Path, assignment: Assignment) -> Iterator[Row]:
    sheets = find_sheets(path, STUDENT_NUMBER, "student numbers, such as 학번 or Student ID")
    with_answers = [(sheet, columns) for sheet in sheets if (columns := _answer_columns(sheet, assignment))]
    if not with_answers:
        raise InputError(f"{path}: no header names a part of this assignment. Head each column EXERCISE.PART.")
    numbers = {f"{item.id}.{p.id}" for item in assignment.exercises for p in item.spec.parts if p.kind == "number"}
    for sheet, columns in with_answers:
        number, name, stamp = (sheet.column(names) for names in (STUDENT_NUMBER, NAME, _TIMESTAMP))
        if sheet.columns(["유형"]):
            raise InputError(f"{path}: this is the answer key (it has a 유형 column), not the students' answers.")
        _refuse_decimal_commas(sheet, [index for item, index in columns.items() if item in numbers])
        for line, row in sheet.body():
            time = read_time(row[stamp]) if stamp is not None else None
            if stamp is not None and row[stamp] and not time and assignment.settings.due:
                raise InputError(f"{sheet.place(line)}: write the time '{row[stamp]}' year first, as 2027-03-10 23:59.")
            yield Row(
                f"{path.name}{f'/{sheet.table.sheet}' * (len(with_answers) > 1)}:{line}",
                printable(read_student_number(row[number or 0])),
                "" if name is None else printable(row[name]),
                time.isoformat() if time else "",
                {part: printable(row[index]) if row[index].strip("-–—") else "" for part, index in columns.items()},
            )


def _refuse_decimal_commas(sheet: Sheet, columns: list[int]) -> None:
    """In a table saved with decimal commas, 1,017 would be marked as a thousand and seventeen."""
    cells = [(line, row[index]) for line, row in sheet.body() for index in columns]
    commas = [(line, cell) for line, cell in cells if re.fullmatch(r"\W?\d+,\d+", cell)]
    if len(commas) > 1 and not any(re.search(r"\d\.\d", cell) for _, cell in cells):
        line, cell = commas[0]
        raise InputError(
            f"{sheet.place(line)}: the comma in '{cell}' may be a decimal mark. Save the numbers with points."
        )


def _answer_columns(sheet: Sheet, assignment: Assignment) -> dict[str, int]:
    columns: dict[str, int] = {}
    for index, cell in enumerate(sheet.header):
        where = f"{sheet.table.path}: the column '{printable(cell)}'"
        if (item := _item_named(cell, assignment, where)) and columns.setdefault(item, index) != index:
            raise InputError(f"{where} is repeated. Remove one of the two.")
    return columns


def _item_named(header: str, assignment: Assignment, where: str) -> str | None:
    """A header names its exercise and part anywhere in its text, so a form may put the question beside them."""
    known = {fold(name): name for name in assignment.library.paths}
    words = [fold(word) for word in re.findall(r"[\w-]+", header)]
    if (at := next((at for at, word in enumerate(words) if word in known), None)) is None:
        groups = {name.partition("-")[0] for name in known}
        for word in words:
            if "-" in word and (word.partition("-")[0] in groups or f"{word}." in fold(header)):
                raise InputError(f"{where} names no exercise.{did_you_mean(word, assignment.ids)}")
        return None
    name = known[words[at]]
    parts = assignment.library.exercise(name).spec.parts if name in assignment.ids else []
    typed = [part for part in parts if part.kind != "function"]
    following = "".join(words[at + 1 : at + 2]).replace("_", "-")
    fits = [part for part in parts if fold(part.id).replace("_", "-") == following] or typed
    if len(fits) > 1:
        raise InputError(f"{where} must name one of the parts {', '.join(part.id for part in typed)}.")
    return f"{name}.{fits[0].id}" if fits and fits[0] in typed else None
