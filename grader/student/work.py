"""Reading the file that a student asks to have checked."""

from pathlib import Path

from grader.errors import InputError
from grader.render.messages.files import file_problem
from grader.submission.cells import Cell, read_file
from grader.submission.problems import UnreadableFileError
from grader.text import printable


def read_work(path: Path) -> list[Cell]:
    try:
        return read_file(path)
    except UnreadableFileError as error:
        raise InputError(f"{printable(str(path))}: {file_problem(error.problem, error.detail)}") from None
