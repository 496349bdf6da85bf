"""Typed answers in a table: a paper quiz keyed in, or a form's responses."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from grader.assignment.assignment import Assignment
from grader.assignment.columns import NAME, STUDENT_NUMBER, Sheet, find_sheets
from grader.assignment.roster import read_number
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
            if not any(row[index] for index in columns.values()):
                continue
            time = read_time(row[stamp]) if stamp is not None else None
            if stamp is not None and row[stamp] and not time and assignment.settings.due:
                raise InputError(f"{sheet.place(line)}: write the time '{row[stamp]}' year first, as 2027-03-10 23:59.")
            yield Row(
                f"{path.name}{f'/{sheet.table.sheet}' * (len(with_answers) > 1)}:{line}",
                printable(read_number(row[number or 0])),
                "" if name is None else printable(row[name]),
                time.isoformat() if time else "",
                {part: printable(row[index]) for part, index in columns.items()},
            )


def _refuse_decimal_commas(sheet: Sheet, columns: list[int]) -> None:
    """In a table saved with decimal commas, 1,017 would be marked as a thousand and seventeen."""
    cells = [(line, row[index]) for line, row in sheet.body() for index in columns]
    commas = [(line, cell) for line, cell in cells if re.fullmatch(r"\W?\d+,\d+", cell)]
    if commas and not any(re.search(r"\d\.\d", cell) for _, cell in cells):
        line, cell = commas[0]
        raise InputError(
            f"{sheet.place(line)}: the comma in '{cell}' may be a decimal mark. Save the numbers with points."
        )


def _answer_columns(sheet: Sheet, assignment: Assignment) -> dict[str, int]:
    """A header names its exercise and part anywhere in its text, so a form may put the question beside them."""
    typed = {item.id: [part.id for part in item.spec.parts if part.kind != "function"] for item in assignment.exercises}
    known = {fold(name): name for name in assignment.library.paths}
    groups = {name.partition("-")[0] for name in known}
    columns: dict[str, int] = {}
    for index, cell in enumerate(sheet.header):
        words = [fold(word) for word in re.findall(r"[\w-]+", cell)]
        at = next((at for at, word in enumerate(words) if word in known), None)
        where = f"{sheet.table.path}: the column '{printable(cell)}'"
        if at is None:
            if suspect := next(
                (
                    word
                    for word in words
                    if "-" in word and (word.partition("-")[0] in groups or f"{word}." in fold(cell))
                ),
                None,
            ):
                raise InputError(f"{where} names no exercise.{did_you_mean(suspect, typed)}")
        elif parts := typed.get(known[words[at]]):
            following = "".join(words[at + 1 : at + 2])
            fits = [part for part in parts if fold(part).replace("_", "-") == following.replace("_", "-")]
            if not fits and len(parts) > 1:
                raise InputError(f"{where} must name one of the parts {', '.join(parts)}.")
            if columns.setdefault(f"{known[words[at]]}.{(fits or parts)[0]}", index) != index:
                raise InputError(f"{where} is repeated. Remove one of the two.")
    return columns
