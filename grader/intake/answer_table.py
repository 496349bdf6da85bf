"""Typed answers in a table: a paper quiz keyed in, or a form's responses."""

import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from grader.bank.exercise import Exercise
from grader.bank.kinds.number import NumberPart
from grader.errors import InputError
from grader.headers import NAME, STUDENT_NUMBER, HeadedTable, find_tables
from grader.intake.roster import read_student_number
from grader.text import did_you_mean, fold, printable
from grader.times import read_time

_TIMESTAMP = ("타임스탬프", "timestamp", "제출시각", "제출시간", "제출일시", "완료시간", "completiontime")
_KEY_ONLY = "유형"  # a column that only the answer key has


class Row(NamedTuple):
    place: str
    number: str
    name: str
    time: str  # ISO, or empty
    answers: dict[str, str]  # EXERCISE.PART -> the cell, even an empty one


def read_answers(path: Path, exercises: list[Exercise], all_ids: Collection[str], needs_times: bool) -> Iterator[Row]:
    """Columns of exercises that are only in `all_ids` are passed over. `needs_times` refuses an unreadable time."""
    by_id = {exercise.id: exercise for exercise in exercises}
    tables = find_tables(path, STUDENT_NUMBER, "student numbers, such as 학번 or Student ID")
    with_answers = [(table, columns) for table in tables if (columns := _answer_columns(table, by_id, all_ids))]
    if not with_answers:
        raise InputError(f"{path}: no header names a part of this assignment. Head each column EXERCISE.PART.")
    numbers = {exercise.item(part) for exercise in exercises for part in exercise.parts if isinstance(part, NumberPart)}
    for table, columns in with_answers:
        if table.columns([_KEY_ONLY]):
            raise InputError(
                f"{path}: this is the answer key (it has a {_KEY_ONLY} column), not the students' answers."
            )
        _refuse_decimal_commas(table, [index for item, index in columns.items() if item in numbers])
        where = f"{path.name}/{table.table.tab}" if len(with_answers) > 1 else path.name
        yield from _rows(table, columns, where, needs_times)


def _rows(table: HeadedTable, columns: Mapping[str, int], where: str, needs_times: bool) -> Iterator[Row]:
    number, name, stamp = table.columns(STUDENT_NUMBER)[0], table.column(NAME), table.column(_TIMESTAMP)
    for line, row in table.body():
        written_time = "" if stamp is None else row[stamp]
        time = read_time(written_time)
        if written_time and not time and needs_times:
            raise InputError(f"{table.place(line)}: write the time '{written_time}' year first, as 2027-03-10 23:59.")
        yield Row(
            f"{where}:{line}",
            printable(read_student_number(row[number])),
            "" if name is None else printable(row[name]),
            time.isoformat() if time else "",
            {item: printable(row[index]) if row[index].strip("-–—") else "" for item, index in columns.items()},
        )


def _refuse_decimal_commas(table: HeadedTable, columns: list[int]) -> None:
    """In a table saved with decimal commas, 1,017 would be marked as a thousand and seventeen."""
    cells = [(line, row[index]) for line, row in table.body() for index in columns]
    commas = [(line, cell) for line, cell in cells if re.fullmatch(r"\W?\d+,\d+", cell)]
    if len(commas) > 1 and not any(re.search(r"\d\.\d", cell) for _, cell in cells):
        line, cell = commas[0]
        raise InputError(
            f"{table.place(line)}: the comma in '{cell}' may be a decimal mark. Save the numbers with points."
        )


def _answer_columns(table: HeadedTable, exercises: Mapping[str, Exercise], all_ids: Collection[str]) -> dict[str, int]:
    columns: dict[str, int] = {}
    for index, header in enumerate(table.header):
        where = f"{table.table.path}: the column '{printable(header)}'"
        if item := _item_named(header, exercises, all_ids, where):
            if item in columns:
                raise InputError(f"{where} is repeated. Remove one of the two.")
            columns[item] = index
    return columns


def _item_named(header: str, exercises: Mapping[str, Exercise], all_ids: Collection[str], where: str) -> str | None:
    """A header names its exercise and part anywhere in its text, so a form may put the question beside them."""
    known = {fold(name): name for name in all_ids}
    words = [fold(word) for word in re.findall(r"[\w-]+", header)]
    position = next((position for position, word in enumerate(words) if word in known), None)
    if position is None:
        groups = {name.partition("-")[0] for name in known}
        for word in words:
            if "-" in word and (word.partition("-")[0] in groups or f"{word}." in fold(header)):
                raise InputError(f"{where} names no exercise.{did_you_mean(word, exercises)}")
        return None
    if (exercise := exercises.get(known[words[position]])) is None:
        return None
    typed = [part for part in exercise.parts if part.is_typed]
    following = "".join(words[position + 1 : position + 2]).replace("_", "-")
    fits = [part for part in exercise.parts if fold(part.id).replace("_", "-") == following] or typed
    if len(fits) > 1:
        raise InputError(f"{where} must name one of the parts {', '.join(part.id for part in typed)}.")
    return exercise.item(fits[0]) if fits and fits[0].is_typed else None
