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
    vanished: bool = False  # a row that its table no longer has
    declared_late: bool = False  # by the instructor
    late: bool | None = None  # as Moodle's worksheet has said
    assigned: str = ""  # by the instructor: a student number, or `ignore`

    @property
    def identity(self) -> tuple[str, str]:
        return "" if self.row else self.path, self.digest

    def stored_at(self, output: Path) -> Path:
        return output / FOLDER / f"{self.digest}{Path(self.path).suffix.lower()}"


class Index(msgspec.Struct, kw_only=True):
    format: Literal[1] = 1
    assignment: str
    roster: str = ""
    runs: int = 0
    entries: list[Entry] = []
    overrides: dict[str, int] = {}  # a digest of each override -> the run in which it was first read


class Store:
    def __init__(self, output: Path, assignment_mark: str) -> None:
        self._output, self._path = output, output / FOLDER / "index.json"
        self.index = Index(assignment=assignment_mark)
        if self._path.exists():
            try:
                self.index = msgspec.json.decode(self._path.read_bytes(), type=Index)
            except msgspec.DecodeError as error:
                raise InputError(f"{self._path}: is damaged, or from a later release ({error}).") from None
        if self.index.assignment != assignment_mark:
            problem = "holds the grades of another assignment, or the secret has changed"
            raise InputError(f"{output}: {problem}. Check --assignment, or choose another folder.")
        self._runs_before = self.index.runs

    def add(self, source: Path, items: Iterable[Upload | Row], late: bool | None) -> None:
        """`late` True declares what is new here late; False takes that back for all that is here."""
        self.index.runs += 1
        origin, run = str(source.resolve()), self.index.runs
        known = {entry.identity: entry for entry in self.index.entries}
        newest = {(entry.source, entry.path): entry for entry in sorted(self.index.entries, key=lambda e: e.run)}
        seen, cleared = [], set()
        for item in items:
            if isinstance(item, Row) and not any(item.answers.values()):
                cleared.add(item.number)
            elif isinstance(item, Row) or not is_receipt(item.path):
                entry = self._entry(item, origin, run)
                if (same := known.setdefault(entry.identity, entry)) is entry:
                    self.index.entries.append(entry)
                elif (
                    not entry.row
                    and newest.get((origin, entry.path), same) is not same
                    and entry.modified > same.modified + 2
                ):
                    same.run, same.modified = run, entry.modified  # changed back, so it is the latest again
                same.path, same.vanished = entry.path, False
                same.declared_late = same.declared_late if late is None or (late and same.run < run) else late
                seen.append(same)
        if not seen:
            raise InputError(f"{source}: holds no submissions.")
        self._retire_rows(origin, seen, cleared)

    def _entry(self, item: Upload | Row, origin: str, run: int) -> Entry:
        if isinstance(item, Row):
            # Where a row stands is no part of it: a row inserted above does not make it new.
            mark = digest(msgspec.json.encode([origin, *item[1:]]))
            return Entry(path=item.place, digest=mark, source=origin, run=run, row=item)
        mark = "" if item.problem else digest(item.data)
        entry = Entry(path=item.path, digest=mark, source=origin, run=run, modified=item.modified, problem=item.problem)
        if not item.problem and not entry.stored_at(self._output).exists():
            write_atomically(entry.stored_at(self._output), item.data)
        return entry

    def _retire_rows(self, origin: str, seen: list[Entry], cleared: set[str]) -> None:
        """A table that is graded again has been corrected. A row that is simply gone may be another section's."""
        present, kept = set(map(id, seen)), []
        current = {entry.row.number: entry for entry in seen if entry.row}
        new_answers = [entry.row.answers for entry in seen if entry.row and entry.run == self.index.runs]
        for entry in self.index.entries:
            if (row := entry.row) and entry.source == origin and id(entry) not in present and not entry.vanished:
                if (successor := current.get(row.number)) and successor.row:
                    if not (row.time or successor.declared_late) and set(row.answers) <= set(successor.row.answers):
                        continue
                elif row.number in cleared or row.answers in new_answers:  # typed against the wrong student
                    continue
                else:
                    entry.path, entry.vanished = f"{entry.path}({row.number})", True
            kept.append(entry)
        self.index.entries = kept

    def assign(self, path: str, student: str) -> None:
        entries = self.index.entries
        fits = [e for e in entries if e.path == path] or [e for e in entries if e.path.endswith("/" + path)]
        if len({entry.path for entry in fits}) != 1:
            fix = did_you_mean(path, [entry.path for entry in entries])
            raise InputError(
                f"--assign: '{path}' "
                + ("fits several files; give its whole path." if fits else f"was not handed in.{fix}")
            )
        # Two sources may each have an `hw.py`, of two students. Each --assign settles one source's.
        source = max(fits, key=lambda entry: (not entry.assigned, entry.run)).source
        open_ones = [entry for entry in fits if entry.source == source and not entry.assigned]
        for entry in open_ones or [entry for entry in fits if entry.source == source]:
            entry.assigned = student

    def is_renamed(self, entry: Entry) -> bool:
        """Whether this file has since come again from the same source under another name."""
        later = (other for other in self.index.entries if other.run > entry.run and other.source == entry.source)
        return any(other.digest == entry.digest != "" for other in later)

    def first_seen(self, *override: object) -> int:
        """The last run whose submissions the instructor can have seen when writing this override."""
        return self.index.overrides.setdefault(digest(repr(override).encode()), self._runs_before or self.index.runs)

    def save(self) -> None:
        write_atomically(self._path, msgspec.json.encode(self.index))
