"""A class's key as a workbook, and the empty one in which answers on paper are typed."""

from typing import Any

from grader.assignment import exams
from grader.assignment.assignment import Assignment
from grader.render.formats.spreadsheets import THIS_CELL, to_xlsx
from grader.render.messages import questions as words


def _headers(assignment: Assignment, is_exam: bool) -> list[str]:
    items = [exercise.item(part) for exercise in assignment.exercises for part in exercise.parts if part.is_typed]
    labels = exams.labels(assignment)
    return [f"{labels[item]} {item}" for item in items] if is_exam else items


def key_table(assignment: Assignment, rows: list[list[str]], is_exam: bool) -> bytes:
    header = [words.NUMBER_HEADER, words.NAME_HEADER, words.VARIANT_HEADER, *_headers(assignment, is_exam)]
    return to_xlsx([header, *rows], range(len(header)))


def entry_table(assignment: Assignment, is_exam: bool) -> bytes:
    header = [words.NUMBER_HEADER, words.NAME_HEADER, *_headers(assignment, is_exam)]
    rows = [[student.id, student.name, *[""] * (len(header) - 2)] for student in assignment.class_list()]
    variant = assignment.variant()
    checks = [
        _check(part.kind, len(form.choices), form.several)
        for exercise in assignment.exercises
        for part in exercise.parts
        if part.is_typed and (form := part.form(variant, exercise))
    ]
    return to_xlsx([header, *rows], range(len(header)), dict(enumerate(checks, 2)))


def _check(kind: str, choices: int, several: bool) -> dict[str, Any]:
    """A cell that was skipped shifts the rest of its row, and the next value then fits its column no longer."""
    hint = words.entry_hint(kind, choices, several)
    told = {"input_message": hint, "error_message": hint}
    if choices and not several:
        return {"validate": "list", "source": [*map(str, range(1, choices + 1)), "-"], **told}
    if choices:
        rest = THIS_CELL
        for allowed in (*range(choices, 0, -1), ",", " "):
            rest = f'SUBSTITUTE({rest},"{allowed}","")'
        return {"validate": "custom", "value": f'=LEN({rest})<=1*({THIS_CELL}="-")', **told}
    if kind == "number":  # a warning, since a student may have written something else
        is_a_number = f'=OR({THIS_CELL}="-",ISNUMBER(VALUE({THIS_CELL})))'
        return {"validate": "custom", "value": is_a_number, "error_type": "warning", **told}
    return {"validate": "any", **told}
