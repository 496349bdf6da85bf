"""The code in a submitted file."""

import json
from pathlib import Path
from typing import NamedTuple

from grader.submission.problems import MAX_CODE_CHARACTERS, MAX_FILE_BYTES, FileProblem, UnreadableFileError
from grader.text import decode

SUFFIXES = (".py", ".ipynb")


class Cell(NamedTuple):
    number: int  # counts a notebook's code cells from 1; a script is the one cell 0
    source: str


def read_file(path: Path) -> list[Cell]:
    try:
        with path.open("rb") as file:
            return read_cells(path.name, file.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        raise UnreadableFileError(FileProblem.CANNOT_OPEN, str(error.strerror)) from None


def read_cells(name: str, data: bytes) -> list[Cell]:
    if not name.lower().endswith(SUFFIXES):
        raise UnreadableFileError(FileProblem.OTHER_SUFFIX)
    if len(data) > MAX_FILE_BYTES:
        raise UnreadableFileError(FileProblem.TOO_LARGE)
    if data.startswith((b"%PDF", b"PK\x03\x04", b"{\\rtf")) or (text := decode(data)) is None or "\0" in text:
        raise UnreadableFileError(FileProblem.NOT_TEXT)
    if not text.strip():
        raise UnreadableFileError(FileProblem.EMPTY)
    # Browsers and students rename files, so the content decides which kind this is.
    named_notebook = name.lower().endswith(".ipynb")
    if text.lstrip().startswith("{") and (named_notebook or '"cell_type"' in text):
        cells = _notebook_cells(text)
    elif named_notebook:
        raise UnreadableFileError(FileProblem.NOT_A_NOTEBOOK)
    else:
        cells = [Cell(0, text)]
    if sum(len(cell.source) for cell in cells) > MAX_CODE_CHARACTERS:
        raise UnreadableFileError(FileProblem.TOO_MUCH_CODE)
    return [Cell(number, _with_plain_spaces(source)) for number, source in cells]


def _with_plain_spaces(source: str) -> str:
    # No-break spaces come with code that is pasted from a web page or a PDF.
    return source.replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")


def _notebook_cells(text: str) -> list[Cell]:
    try:
        sources = ["".join(cell["source"]) for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise UnreadableFileError(FileProblem.DAMAGED_NOTEBOOK) from None
    if not any(source.strip() for source in sources):
        raise UnreadableFileError(FileProblem.NOTEBOOK_WITHOUT_CODE)
    return [Cell(number, source) for number, source in enumerate(sources, 1)]
