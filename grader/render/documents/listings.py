"""A student's own lines of code, with their numbers."""

import ast
from collections.abc import Iterable
from typing import NamedTuple

from grader.marking.record import Finding
from grader.submission.cells import Cell
from grader.submission.outline import outline_of
from grader.submission.statements import Statement
from grader.text import shorten

_MAX_LINES = 60  # of one function


class CodeLine(NamedTuple):
    cell: int
    number: int
    text: str
    is_at_fault: bool


def faulty_lines(findings: Iterable[Finding]) -> set[tuple[int, int]]:
    """Each is a cell and a line."""
    found = set()
    for finding in findings:
        found |= {(place.cell, place.line) for place in finding.places} or {finding.line_at_fault}
    return found


class Listing:
    def __init__(self, cells: list[Cell]) -> None:
        self._lines = {cell.number: cell.source.split("\n") for cell in cells}
        try:
            self._functions = outline_of(cells).functions
        except RecursionError:
            self._functions = {}

    def of_function(self, name: str, finding: Finding) -> list[list[CodeLine]]:
        """The function, after any helper that holds a line at fault."""
        at_fault = faulty_lines([finding])
        statements = [
            statement
            for other, statement in self._functions.items()
            if other != name and any((statement.cell, line) in at_fault for line in _line_numbers(statement))
        ]
        statements += [self._functions[name]] if name in self._functions else []
        return [
            [
                CodeLine(
                    statement.cell,
                    number,
                    shorten(self._text(statement.cell, number)),
                    (statement.cell, number) in at_fault,
                )
                for number in _line_numbers(statement)[:_MAX_LINES]
            ]
            for statement in statements
        ]

    def _text(self, cell: int, number: int) -> str:
        return "".join(self._lines[cell][number - 1 : number]).rstrip().expandtabs(4)


def _line_numbers(statement: Statement) -> range:
    if isinstance(statement.node, ast.stmt):
        return range(statement.line, (statement.node.end_lineno or statement.line) + 1)
    return range(statement.line, statement.line + statement.text.rstrip().count("\n") + 1)
