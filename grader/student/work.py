"""Reading the file that a student asks to have checked."""

import functools
from pathlib import Path

from grader.errors import InputError
from grader.render.messages.files import file_problem
from grader.submission.cells import Submission, read_file
from grader.submission.modules import imported_modules
from grader.submission.problems import UnreadableFileError
from grader.text import decode, printable


def read_work(path: Path) -> Submission:
    try:
        return with_modules_in(path.parent, read_file(path))
    except UnreadableFileError as error:
        raise InputError(f"{printable(str(path))}: {file_problem(error.problem, error.detail)}") from None


def with_modules_in(folder: Path, work: Submission) -> Submission:
    """The work with those of the folder's modules and packages that it imports."""
    paths = [*folder.glob("*.py"), *folder.glob("*/*.py")]
    available = {path.relative_to(folder).as_posix(): functools.partial(text_of, path) for path in paths}
    return work._replace(modules=imported_modules(work.cells, available))


def text_of(path: Path) -> str:
    return decode(path.read_bytes()) or ""
