"""A handed-in file or row, whole, to be read. A student's text is only ever shown as text."""

import itertools
from collections.abc import Collection
from typing import NamedTuple

import pygments
from markupsafe import Markup, escape
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from grader.gradebook.entries import Entry
from grader.gradebook.store import Store
from grader.render.documents.listings import CodeLine
from grader.render.messages.files import file_problem
from grader.submission.cells import Cell, read_submission
from grader.submission.problems import UnreadableFileError
from grader.text import printable, shorten

_MAX_COLOURED_CHARACTERS = 30_000  # of a file; colouring more would keep the page waiting
_OPENING_LINES = 4
_LEXER, _FORMATTER = PythonLexer(stripnl=False), HtmlFormatter(nowrap=True)


class ShownFile(NamedTuple):
    entry: Entry
    problem: str = ""
    cells: list[list[CodeLine]] = []
    prose: list[str] = []  # a notebook's Markdown cells


def shown_file(store: Store, entry: Entry, at_fault: Collection[tuple[int, int]] = ()) -> ShownFile:
    if not entry.is_code:
        return ShownFile(entry, file_problem(entry.problem))
    try:
        work = read_submission(entry.path, store.read(entry.path, entry.digest))
    except UnreadableFileError as error:
        return ShownFile(entry, file_problem(error.problem, error.detail))
    except OSError as error:
        return ShownFile(entry, str(error))
    is_coloured = sum(len(cell.source) for cell in work.cells) <= _MAX_COLOURED_CHARACTERS
    cells = [_lines(cell, is_coloured, at_fault) for cell in work.cells if cell.source.strip()]
    return ShownFile(entry, "", cells, [printable(prose.text) for prose in work.prose if prose.is_markdown])


def opening(store: Store, entry: Entry) -> str:
    """The first few lines, where a student tends to write their name."""
    if entry.row:
        return " ".join(filter(None, [entry.row.number, entry.row.name, entry.row.email]))
    lines = (
        (line for cell in store.cells_of(entry) for line in cell.source.splitlines() if line.strip())
        if entry.is_code
        else ()
    )
    return "\n".join(map(shorten, itertools.islice(lines, _OPENING_LINES)))


def _lines(cell: Cell, is_coloured: bool, at_fault: Collection[tuple[int, int]]) -> list[CodeLine]:
    text = printable(cell.source.replace("\r", "").rstrip().expandtabs(4))
    markup = pygments.highlight(text, _LEXER, _FORMATTER).removesuffix("\n") if is_coloured else str(escape(text))
    return [
        CodeLine(cell.number, number, Markup(line), (cell.number, number) in at_fault)
        for number, line in enumerate(markup.split("\n"), 1)
    ]
