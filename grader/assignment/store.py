"""Everything handed in so far. It lives in the output folder, so that a later run adds to it."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

import msgspec

from grader.assignment.answer_table import Row
from grader.assignment.matching import is_receipt
from grader.assignment.sources import Upload
from grader.errors import InputError
from grader.files import digest, write_atomically
from grader.text import did_you_mean

FOLDER = "submissions"
IGNORE = "ignore"


class Entry(msgspec.Struct, kw_only=True, omit_defaults=True):
    """A file, or a row of typed answers."""

    path: str
    digest: str
    source: str
    run: int
    modified: float = 0
    problem: str = ""
    row: Row | None = None
    late: bool | None = None  # as an LMS's export or the instructor has said
    assigned: str = ""  # by the instructor: a student number, or `ignore`

    def stored_at(self, output: Path) -> Path:
        return output / FOLDER / f"{self.digest}{Path(self.path).suffix.lower()}"


class Index(msgspec.Struct, kw_only=True):
    format: Literal[1] = 1
    assignment: str
    roster: str = ""
    runs: int = 0
    entries: list[Entry] = []


class Store:
    def __init__(self, output: Path, assignment_mark: str) -> None:
        self._output, self._path = output, output / FOLDER / "index.json"
        self.index = Index(assignment=assignment_mark)
        self.seen: list[Entry] = []  # in this run's source
        if self._path.exists():
            try:
                self.index = msgspec.json.decode(self._path.read_bytes(), type=Index)
            except msgspec.DecodeError as error:
                raise InputError(f"{self._path}: is damaged, or from a later release ({error}).") from None
        if self.index.assignment != assignment_mark:
            problem = "holds the grades of another assignment, or the secret has changed"
            raise InputError(f"{output}: {problem}. Check --assignment, or choose another folder.")
        self._known = {(entry.path, entry.digest): entry for entry in self.index.entries}

    def add(self, source: Path, items: Iterable[Upload | Row]) -> None:
        self.index.runs += 1
        origin, run = str(source.resolve()), self.index.runs
        for item in items:
            if isinstance(item, Row):
                entry = Entry(
                    path=item.place, digest=digest(msgspec.json.encode(item)), source=origin, run=run, row=item
                )
            elif is_receipt(item.path):
                continue
            else:
                mark = "" if item.problem else digest(item.data)
                entry = Entry(
                    path=item.path, digest=mark, source=origin, run=run, modified=item.modified, problem=item.problem
                )
                if not item.problem and not entry.stored_at(self._output).exists():
                    write_atomically(entry.stored_at(self._output), item.data)
            known = self._known.setdefault((entry.path, entry.digest), entry)
            if known is entry:
                self.index.entries.append(entry)
            elif entry.modified > known.modified + 2 or (entry.row and known.source == origin):
                known.run, known.modified = run, entry.modified  # saved again, so it is the latest again
            self.seen.append(known)
        if not self.seen:
            raise InputError(f"{source}: holds no submissions.")

    def assign(self, path: str, student: str) -> None:
        entries = self.index.entries
        fits = [e for e in entries if e.path == path] or [e for e in entries if e.path.endswith("/" + path)]
        if len({entry.path for entry in fits}) != 1:
            problem = "fits several files; give its whole path." if fits else "was not handed in."
            raise InputError(
                f"--assign: '{path}' {problem}{did_you_mean(path, [e.path for e in entries]) * (not fits)}"
            )
        max(fits, key=lambda entry: entry.run).assigned = student

    def is_superseded(self, entry: Entry) -> bool:
        """Whether the instructor has since renamed this unmatched file, or corrected this unmatched row."""
        later = (other for other in self.index.entries if other.run > entry.run and other.source == entry.source)
        return any(other.row if entry.row else other.digest == entry.digest != "" for other in later)

    def save(self) -> None:
        write_atomically(self._path, msgspec.json.encode(self.index))
