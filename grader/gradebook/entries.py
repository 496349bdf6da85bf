"""Everything that has been handed in, and how a further download or table adds to it.

Each time a source is graded, what is new in it becomes a *batch*. Batches are numbered, and nothing is ever deleted,
so what the instructor had before them after any batch can be told later.
"""

from collections.abc import Iterable

import msgspec

from grader.errors import InputError
from grader.files import digest
from grader.intake.answer_table import Row
from grader.intake.archives import SourceFile
from grader.intake.file_names import series
from grader.submission.problems import FileProblem
from grader.text import did_you_mean

IGNORE = "ignore"
_CLOCK_STEP_SECONDS = 2  # a zip keeps times no more finely


class Entry(msgspec.Struct, kw_only=True, omit_defaults=True):
    """A file, or a row of typed answers."""

    path: str
    digest: str  # of its content; empty for a file that was not read
    source: int = 0  # an index into `Intake.sources`
    batch: int = 0
    modified: float = 0
    problem: FileProblem | None = None
    row: Row | None = None
    replaced_in: int = 0  # the batch in which this row was corrected or cleared
    vanished: bool = False  # a row that its table no longer has
    declared_late: bool = False  # by the instructor
    export_says_late: bool | None = None
    assigned: str = ""  # by the instructor: a student number, or IGNORE

    @classmethod
    def of_file(cls, file: SourceFile) -> "Entry":
        content = "" if file.problem else digest(file.data)
        return cls(path=file.path, digest=content, modified=file.modified, problem=file.problem)

    @classmethod
    def of_row(cls, row: Row) -> "Entry":
        return cls(path=row.place, digest=digest(_content(row)), row=row)

    @property
    def is_code(self) -> bool:
        return self.row is None and self.problem is None

    @property
    def cells(self) -> dict[str, str]:
        return self.row.answers if self.row else {}

    def counted_after(self, batch: int) -> bool:
        """Whether this had come, and had not been replaced, once that batch was in."""
        return self.batch <= batch and not 0 < self.replaced_in <= batch


def _content(row: Row) -> bytes:
    # Where a row stands is no part of it: a row inserted above does not make it new.
    return msgspec.json.encode([row.number, row.name, row.time, row.answers], order="sorted")


class Intake(msgspec.Struct):
    sources: list[str] = []  # where each was last read, from the grading folder
    entries: list[Entry] = []
    batches: int = 0

    def add_files(self, location: str, files: list[Entry], late: bool | None) -> None:
        """`late` True declares what is new here late; False takes that back for all that is here."""
        source = self._begin_batch(location, self._same_download(location, files))
        known = {(entry.path, entry.digest): entry for entry in self.entries if not entry.row}
        by_batch = sorted(self._from(source), key=lambda entry: entry.batch)
        latest_at_path = {entry.path: entry for entry in by_batch}
        for file in files:
            entry = known.get((file.path, file.digest)) or self._append(file, source)
            known[file.path, file.digest] = entry
            was_superseded = latest_at_path.get(file.path, entry) is not entry
            if was_superseded and file.modified > entry.modified + _CLOCK_STEP_SECONDS:
                entry.batch, entry.modified = self.batches, file.modified  # changed back, so it is the latest again
            self._declare(entry, late)

    def add_rows(self, location: str, rows: list[Row], late: bool | None) -> bool:
        """As `add_files`. A table that is graded again has been corrected. False if it has nothing to say."""
        filled = [row for row in rows if any(row.answers.values())]
        cleared = {row.number for row in rows if not any(row.answers.values())}
        source = self._begin_batch(location, self._same_table(location, rows, filled))
        earlier = self._from(source)
        known = {_content(entry.row): entry for entry in earlier if entry.row}
        current = []
        for row in filled:
            entry = known.get(_content(row)) or self._append(Entry.of_row(row), source)
            known[_content(row)] = entry
            entry.path, entry.vanished = row.place, False
            self._declare(entry, late)
            current.append(entry)
        self._retire_rows(earlier, current, cleared)
        doubted = self._doubt_lone_rows(location, source, rows, cleared)
        return bool(filled) or doubted or any(entry.replaced_in for entry in earlier)

    def _from(self, source: int) -> list[Entry]:
        return [entry for entry in self.entries if entry.source == source and not entry.replaced_in]

    def _begin_batch(self, location: str, source: int | None) -> int:
        self.batches += 1
        if source is None:
            self.sources.append(location)
            return len(self.sources) - 1
        self.sources[source] = location
        return source

    def _append(self, entry: Entry, source: int) -> Entry:
        entry.source, entry.batch = source, self.batches
        self.entries.append(entry)
        return entry

    def _declare(self, entry: Entry, late: bool | None) -> None:
        if late is False or (late and entry.batch == self.batches):
            entry.declared_late = late

    def _same_download(self, location: str, files: list[Entry]) -> int | None:
        """The earlier source that this is again: at the same place, or of a like name and with a file in common."""
        if location in self.sources:
            return self.sources.index(location)
        contents = {file.digest for file in files} - {""}
        for source, earlier in enumerate(self.sources):
            if _are_named_alike(earlier, location) and any(entry.digest in contents for entry in self._from(source)):
                return source
        return None

    def _same_table(self, location: str, rows: list[Row], filled: list[Row]) -> int | None:
        """The earlier table that this is a version of, wherever it has been moved and however it has been renamed.

        A name alone proves nothing: two people may each fill in their own half of `answer-entry.xlsx`.
        """
        if location in self.sources:
            return self.sources.index(location)
        columns = {item for row in rows for item in row.answers}
        contents, students = set(map(_content, filled)), {row.number for row in filled}
        likeness = {}
        for source, earlier in enumerate(self.sources):
            old = [entry.row for entry in self._from(source) if entry.row and columns & entry.cells.keys()]
            unchanged = sum(_content(row) in contents for row in old)
            still_filled = sum(row.number in students for row in old)
            if _are_named_alike(earlier, location):
                is_a_version = unchanged > 0 or 2 * still_filled >= len(old) > 0
            else:
                is_a_version = 2 * unchanged >= len(old) and unchanged > 0
            if is_a_version:
                likeness[source] = unchanged, still_filled
        return max(likeness, key=lambda source: likeness[source], default=None)

    def _retire_rows(self, earlier: list[Entry], current: list[Entry], cleared: set[str]) -> None:
        """Settle the rows that a table had before and no longer has."""
        present = set(map(id, current))
        successors = {entry.row.number: entry for entry in current if entry.row}
        new_answers = [entry.cells for entry in current if entry.batch == self.batches]
        for entry in earlier:
            if entry.row is None or id(entry) in present or entry.vanished:
                continue
            if successor := successors.get(entry.row.number):
                if successor.row and successor.row.name == entry.row.name:
                    successor.assigned = successor.assigned or entry.assigned
                # A form's earlier response, or the row from before a late one, is an attempt of its own.
                is_an_attempt = bool(entry.row.time) or successor.declared_late
                if not is_an_attempt and entry.cells.keys() <= successor.cells.keys():
                    entry.replaced_in = self.batches
            elif entry.row.number in cleared or entry.cells in new_answers:  # or typed against the wrong student
                entry.replaced_in = self.batches
            else:  # it may be another section's, so the instructor is asked
                _vanish(entry)

    def _doubt_lone_rows(self, location: str, source: int, rows: list[Row], cleared: set[str]) -> bool:
        """A like-named table of one row leaves nothing to know it by. If that row is empty here, ask."""
        columns, doubted = {item for row in rows for item in row.answers}, False
        for other, earlier in enumerate(self.sources):
            if other != source and _are_named_alike(earlier, location):
                match self._from(other):
                    case [Entry(row=Row() as row, vanished=False) as entry]:
                        if row.number in cleared and columns & row.answers.keys():
                            _vanish(entry)
                            doubted = True
        return doubted

    def assign(self, path: str, student: str) -> None:
        """Record whose a file or row is, or that it is to be ignored."""
        entries = [entry for entry in self.entries if not entry.replaced_in]
        fits = [entry for entry in entries if entry.path == path]
        fits = fits or [entry for entry in entries if entry.path.endswith("/" + path)]
        if not fits:
            raise InputError(f"--assign: '{path}' was not handed in.{did_you_mean(path, [e.path for e in entries])}")
        if len({entry.path for entry in fits}) > 1:
            raise InputError(f"--assign: '{path}' fits several files; give its whole path.")
        # Two sources may each have an `hw.py`, of two students. Each --assign settles one source's.
        source = max(fits, key=lambda entry: (not entry.assigned, entry.batch)).source
        fits = [entry for entry in fits if entry.source == source]
        for entry in [entry for entry in fits if not entry.assigned] or fits:
            entry.assigned = student

    def renamed(self, entries: Iterable[Entry]) -> list[Entry]:
        """Those of these files that have since come again from the same source under another name."""
        last_batch: dict[tuple[int, str], int] = {}
        for entry in self.entries:
            content = entry.source, entry.digest
            last_batch[content] = max(entry.batch, last_batch.get(content, 0))
        return [entry for entry in entries if entry.is_code and last_batch[entry.source, entry.digest] > entry.batch]


def _vanish(entry: Entry) -> None:
    assert entry.row is not None
    # Its line number now belongs to another row, so the student's number is added to tell the two apart.
    entry.path, entry.vanished = f"{entry.path}({entry.row.number})", True


def _are_named_alike(one: str, other: str) -> bool:
    """As `t.csv` and `t (1).xlsx` are."""

    def stem(location: str) -> str:
        name = series(location)
        return name.rpartition(".")[0] or name

    return stem(one) == stem(other)
