"""The code and the prose in a submitted file."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from grader.submission.problems import MAX_CODE_CHARACTERS, MAX_FILE_BYTES, FileProblem, UnreadableFileError
from grader.text import decode

SUFFIXES = (".py", ".ipynb")
_OTHER_ARCHIVES = (".7z", ".alz", ".egg", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz")
_COMMENT = re.compile(r"#+[ \t]*([^\r\n]*)")


class Cell(NamedTuple):
    number: int  # counts a notebook's code cells from 1; a script is the one cell 0
    source: str


class Prose(NamedTuple):
    """A Markdown cell, or the comments of a cell of code."""

    text: str
    is_markdown: bool


class Submission(NamedTuple):
    cells: list[Cell]  # of code
    prose: Sequence[Prose] = ()
    modules: Mapping[str, str] = MappingProxyType({})  # of the student's own that it imports, by path


def whole_source(cells: Iterable[Cell], modules: Mapping[str, str]) -> str:
    """All of a submission's code as one text, to search in."""
    return "\n".join([*(cell.source for cell in cells), *modules.values()])


def suffix_problem(name: str) -> FileProblem:
    """Why a file whose name is neither code's nor a zip's is not read."""
    return FileProblem.OTHER_ARCHIVE if name.lower().endswith(_OTHER_ARCHIVES) else FileProblem.OTHER_SUFFIX


def read_file(path: Path) -> Submission:
    try:
        with path.open("rb") as file:
            return read_submission(path.name, file.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        raise UnreadableFileError(FileProblem.CANNOT_OPEN, str(error.strerror)) from None


def read_submission(name: str, data: bytes) -> Submission:
    if not name.lower().endswith(SUFFIXES):
        raise UnreadableFileError(suffix_problem(name))
    if len(data) > MAX_FILE_BYTES:
        raise UnreadableFileError(FileProblem.TOO_LARGE)
    if data.startswith((b"%PDF", b"PK\x03\x04", b"{\\rtf")) or (text := decode(data)) is None or "\0" in text:
        raise UnreadableFileError(FileProblem.NOT_TEXT)
    if not text.strip():
        raise UnreadableFileError(FileProblem.EMPTY)
    # Browsers and students rename files, so the content decides which kind this is.
    named_notebook = name.lower().endswith(".ipynb")
    if text.lstrip().startswith("{") and (named_notebook or '"cell_type"' in text):
        cells, prose = _notebook(text)
    elif named_notebook:
        raise UnreadableFileError(FileProblem.NOT_A_NOTEBOOK)
    else:
        cells, prose = [Cell(0, text)], [_comments(text)]
    if sum(len(cell.source) for cell in cells) > MAX_CODE_CHARACTERS:
        raise UnreadableFileError(FileProblem.TOO_MUCH_CODE)
    return Submission([Cell(number, _with_plain_spaces(source)) for number, source in cells], prose)


def _with_plain_spaces(source: str) -> str:
    # No-break spaces come with code that is pasted from a web page or a PDF.
    return source.replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")


def _comments(source: str) -> Prose:
    return Prose("\n".join(_COMMENT.findall(source)), is_markdown=False)


def _notebook(text: str) -> tuple[list[Cell], list[Prose]]:
    try:
        cells = [(cell["cell_type"] == "code", "".join(cell.get("source", ""))) for cell in json.loads(text)["cells"]]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise UnreadableFileError(FileProblem.DAMAGED_NOTEBOOK) from None
    sources = [source for is_code, source in cells if is_code]
    if not any(source.strip() for source in sources):
        raise UnreadableFileError(FileProblem.NOTEBOOK_WITHOUT_CODE)
    prose = [_comments(source) if is_code else Prose(source, is_markdown=True) for is_code, source in cells]
    return [Cell(number, source) for number, source in enumerate(sources, 1)], prose
