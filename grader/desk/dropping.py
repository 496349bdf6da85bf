"""Files that are dropped on the desk: kept in the grading folder, and graded as a SOURCE would be."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from werkzeug.datastructures import FileStorage

from grader import tables
from grader.assignment.assignment import Assignment
from grader.desk.session import Session
from grader.errors import InputError
from grader.files import free_name
from grader.gradebook import receiving
from grader.intake.matching import Matcher
from grader.intake.roster import read_roster
from grader.output_folder import open_output
from grader.text import printable

_FOLDER = "received"
_MAX_NAME_BYTES = 240


def save(output: Path, files: Sequence[FileStorage], times: Sequence[str]) -> list[Path]:
    """Each drop has a folder of its own, so that two tables of one name are not taken for one that was corrected."""
    folder = free_name(output / _FOLDER / "drop", "no")
    folder.mkdir(parents=True)
    paths = []
    for file, milliseconds in zip(files, [*times, *[""] * len(files)]):
        name = re.sub(r'[\\/:*?"<>|\s]', " ", printable(file.filename or "")).strip(". ") or "file"
        path = folder / name.encode()[-_MAX_NAME_BYTES:].decode(errors="ignore")
        paths.append(path := free_name(path, "copy") if path.exists() else path)
        file.save(path)
        if milliseconds.isdecimal() and len(milliseconds) <= 13:  # a file's time tells which version is the later
            os.utime(path, (int(milliseconds) / 1000,) * 2)
    return paths


def take_in(session: Session, paths: list[Path], late: bool) -> None:
    """An LMS's export becomes the roster. A zip or a table is a source by itself, and the other files are one together."""
    exports = [path for path in paths if _is_an_export(path)]
    for path in exports:
        with open_output(session.options.output):
            receiving.keep_roster(Assignment(session.options.folder, roster=path), session.store)
    rest = [path for path in paths if path not in exports]
    # A zip with a student's number in its name is their work, and must keep that name.
    sources = [path for path in rest if path.suffix.lower() in tables.SUFFIXES or _is_a_download(path, session)]
    if loose := [path for path in rest if path not in sources]:
        (together := loose[0].parent / "files").mkdir()
        for path in loose:
            path.rename(together / path.name)
        sources.append(together)
    for source in sources:
        session.grade(source, late or None)


def _is_a_download(path: Path, session: Session) -> bool:
    roster = session.state.assignment.roster if session.state else None
    return path.suffix.lower() == ".zip" and (roster is None or Matcher(roster).of_file(path.name).student is None)


def _is_an_export(path: Path) -> bool:
    try:
        return path.suffix.lower() in tables.SUFFIXES and read_roster(path).exports[""].lms is not None
    except InputError:
        return False
