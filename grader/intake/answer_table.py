"""Typed answers in a table: a paper quiz keyed in, or a form's responses."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from grader.bank.exercise import Exercise
from grader.bank.kinds.number import NumberPart
from grader.bank.kinds.part import Part
from grader.bank.library import Library
from grader.errors import InputError
from grader.headers import (
    EMAIL,
    NAME,
    STUDENT_NUMBER,
    SUMMARY_ROWS,
    HeadedTable,
    find_tables,
    header_form,
    is_quiz_column,
)
from grader.intake.roster import read_student_number
from grader.messages import perhaps
from grader.messages import table as table_words
from grader.text import fold, printable
from grader.times import read_time

_TIMESTAMP = ("타임스탬프", "timestamp", "제출시각", "제출시간", "제출일시", "완료시간", "completiontime")
_KEY_ONLY = "유형"  # a column that only the answer key has


class Row(NamedTuple):
    place: str
    number: str
    name: str
    time: str  # ISO, or empty
    answers: dict[str, str]  # EXERCISE.PART -> the cell, even an empty one
    email: str = ""


def read_answers(path: Path, library: Library, needs_times: bool) -> Iterator[Row]:
    """With the columns of every exercise, since one may be added to the assignment later.

    `needs_times` refuses a timestamp that cannot be read.
    """
    headers = _Headers(library)
    tables = find_tables(path, STUDENT_NUMBER, headers.name_an_exercise)
    with_answers = [(table, columns) for table in tables if (columns := _answer_columns(table, headers))]
    if not any(item.partition(".")[0] in library.assigned_ids for _, columns in with_answers for item in columns):
        raise InputError(table_words.NO_PART_COLUMN.format(path=path))
    exercises = [library.exercise(name) for name in library.assigned_ids]
    numbers = {exercise.item(part) for exercise in exercises for part in exercise.parts if isinstance(part, NumberPart)}
    for table, columns in with_answers:
        if table.columns([_KEY_ONLY]):
            raise InputError(table_words.IS_THE_KEY.format(path=path, column=_KEY_ONLY))
        _refuse_decimal_commas(table, [index for item, index in columns.items() if item in numbers])
        where = f"{path.name}/{table.table.tab}" if len(with_answers) > 1 else path.name
        yield from _rows(table, columns, where, needs_times)


def _rows(table: HeadedTable, columns: Mapping[str, int], where: str, needs_times: bool) -> Iterator[Row]:
    number, name, stamp = table.columns(STUDENT_NUMBER)[0], table.column(NAME), table.column(_TIMESTAMP)
    emails = table.columns([*EMAIL, "username"])
    for line, row in table.body():
        if header_form(next(filter(None, row))) in SUMMARY_ROWS and not any(map(str.isdecimal, row[number])):
            continue
        written_time = "" if stamp is None else row[stamp]
        time = read_time(written_time)
        if written_time and not time and needs_times:
            raise InputError(table_words.UNREADABLE_TIME.format(place=table.place(line), time=written_time))
        yield Row(
            f"{where}:{line}",
            printable(read_student_number(row[number])),
            "" if name is None else printable(row[name]),
            time.isoformat() if time else "",
            {item: printable(row[index]) if row[index].strip("-–—") else "" for item, index in columns.items()},
            printable(next((row[index] for index in emails if "@" in row[index]), "")),
        )


def _refuse_decimal_commas(table: HeadedTable, columns: list[int]) -> None:
    """In a table saved with decimal commas, 1,017 would be marked as a thousand and seventeen."""
    cells = [(line, row[index]) for line, row in table.body() for index in columns]
    commas = [(line, cell) for line, cell in cells if re.fullmatch(r"\W?\d+,\d+", cell)]
    if len(commas) > 1 and not any(re.search(r"\d\.\d", cell) for _, cell in cells):
        line, cell = commas[0]
        raise InputError(table_words.DECIMAL_COMMA.format(place=table.place(line), cell=cell))


def _answer_columns(table: HeadedTable, headers: "_Headers") -> dict[str, int]:
    columns: dict[str, int] = {}
    for index, header in enumerate(table.header):
        where = table_words.COLUMN.format(path=table.table.path, header=printable(header))
        if not is_quiz_column(header) and (item := headers.item(header, where)):
            if item in columns:
                raise InputError(table_words.REPEATED_COLUMN.format(column=where))
            columns[item] = index
    return columns


class _Headers:
    """A header names its exercise, by id or as the worksheet does, and then its part, by id or number.

    They may stand anywhere in its text, so a form may put the question beside them.
    """

    def __init__(self, library: Library) -> None:
        self._library = library
        self._ids = {fold(name): name for name in library.paths}
        labels = {name: library.exercise(name).label for name in library.assigned_ids}
        self._labels = {
            name: re.compile(rf"{_loosely(label)}(?![\d-])", re.IGNORECASE) for name, label in labels.items()
        }

    def name_an_exercise(self, row: list[str]) -> bool:
        return any(len(cell) < 40 and self._exercise(cell) for cell in row)

    def _exercise(self, header: str) -> tuple[str, str] | None:
        """Its id, and the text after its name."""
        for word in re.finditer(r"[\w-]+", header):
            if name := self._ids.get(fold(word[0])):
                return name, header[word.end() :]
        labelled = [
            (name, header[found.end() :]) for name, label in self._labels.items() if (found := label.search(header))
        ]
        return labelled[0] if len(labelled) == 1 else None

    def item(self, header: str, where: str) -> str | None:
        if (found := self._exercise(header)) is None:
            self._refuse_a_misspelling(header, where)
            return None
        name, rest = found
        exercise = self._library.exercise(name)
        typed = [part for part in exercise.parts if part.is_typed]
        fits = _parts_named(exercise, rest) or typed
        if len(fits) > 1 and name in self._library.assigned_ids:
            raise InputError(table_words.UNCLEAR_PART.format(column=where, parts=", ".join(part.id for part in typed)))
        return exercise.item(fits[0]) if len(fits) == 1 and fits[0].is_typed else None

    def _refuse_a_misspelling(self, header: str, where: str) -> None:
        groups = {name.partition("-")[0] for name in self._ids}
        for word in map(fold, re.findall(r"[\w-]+", header)):
            if "-" in word and (word.partition("-")[0] in groups or f"{word}." in fold(header)):
                raise InputError(
                    table_words.NO_SUCH_EXERCISE.format(column=where, fix=perhaps(word, self._library.assigned_ids))
                )


def _loosely(label: str) -> str:
    """A pattern for the label with any spacing."""
    return r"(?<![A-Za-z])" + r"\s*".join(map(re.escape, label.replace(" ", "")))


def _parts_named(exercise: Exercise, text: str) -> list[Part]:
    """`text` follows the exercise's name, as `.with_z` or ` (2)` does."""
    word = fold(next(iter(re.findall(r"[\w-]+", text)), "")).replace("_", "-")
    by_id = [part for part in exercise.parts if fold(part.id).replace("_", "-") == word]
    numbered = re.match(r"\s*\((\d+)\)", text)
    return by_id or [part for number, part in enumerate(exercise.parts, 1) if numbered and number == int(numbered[1])]
