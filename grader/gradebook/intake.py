"""Everything that has been handed in, and how a further download or table adds to it.

Each time a source is graded, what is new in it becomes a *batch*. Batches are numbered, and nothing is ever deleted,
so what the instructor had before them after any batch can be told later.
"""

import datetime
from collections.abc import Iterable

import msgspec

from grader.errors import InputError
from grader.gradebook.entries import Entry, are_named_alike, row_content
from grader.gradebook.table_versions import NewTable, settle_gone_rows
from grader.messages import grading as grading_words
from grader.messages import perhaps

_CLOCK_STEP_SECONDS = 2  # a zip keeps times no more finely


class Intake(msgspec.Struct):
    sources: list[str] = []  # where each was last read, from the grading folder
    entries: list[Entry] = []
    batches: int = 0

    def add_files(self, location: str, files: list[Entry], late: bool | None) -> None:
        """`late` True declares what is new here late; False takes that back for all that is here."""
        source = self._begin_batch(location, self._same_download(location, files))
        earlier = self._from(source)
        known = {(entry.path, entry.digest): entry for entry in self.entries if not entry.row}
        latest_at_path = {entry.path: entry for entry in sorted(self.entries, key=lambda entry: entry.batch)}
        for file in files:
            entry = known.get((file.path, file.digest)) or self._append(file, source)
            known[file.path, file.digest] = entry
            if file.modified > entry.modified + _CLOCK_STEP_SECONDS:
                if latest_at_path.get(file.path, entry) is entry:
                    entry.saved_again = file.modified
                else:  # changed back, so it is the latest again
                    entry.batch, entry.modified, entry.export = self.batches, file.modified, None
            entry.seen_in, entry.renamed_to = self.batches, ""
            self._declare(entry, late)
        paths = {file.path for file in files}
        new_paths = {file.digest: file.path for file in files if file.batch == self.batches and file.digest}
        for entry in earlier:
            if entry.path not in paths and entry.digest in new_paths:
                entry.renamed_to = new_paths[entry.digest]

    def add_rows(self, table: NewTable, late: bool | None) -> bool:
        """As `add_files`. A table that is graded again has been corrected. False if it has nothing to say."""
        source = self._begin_batch(table.location, self._same_table(table))
        doubted = self._take_over_rows(table, source)
        earlier = self._from(source)
        known = {row_content(entry.row): entry for entry in earlier if entry.row}
        current = []
        for row in table.filled:
            entry = known.get(row_content(row)) or self._append(Entry.of_row(row), source)
            known[row_content(row)] = entry
            entry.path, entry.row, entry.vanished = row.place, row, False
            self._declare(entry, late)
            current.append(entry)
        present = set(map(id, current))
        gone = [entry for entry in earlier if entry.row and id(entry) not in present and not entry.vanished]
        settle_gone_rows(gone, current, table.cleared, self.batches)
        if late is False:
            for entry in current:  # a corrected row has just been given its predecessor's flag
                entry.declared_late = False
        return bool(current) or doubted or any(entry.replaced_in for entry in gone)

    def add_pages(self, location: str, pages: list[Entry], late: bool | None) -> None:
        """As `add_files`. Each scan is a source of its own: a copier gives every file the same name."""
        source = self._begin_batch(f"{location}#{self.batches + 1}", None)
        known = {entry.digest or entry.key: entry for entry in self.entries}
        for page in pages:
            entry = known.get(page.digest or page.key) or self._append(page, source)
            entry.problem, entry.row, entry.scan = page.problem, page.row, page.scan  # it may be readable now
            known[page.digest or page.key] = entry
            self._declare(entry, late)

    def _from(self, source: int) -> list[Entry]:
        return [entry for entry in self.entries if entry.source == source and not (entry.replaced_in or entry.scan)]

    def _begin_batch(self, location: str, source: int | None) -> int:
        self.batches += 1
        if source is None:
            self.sources.append(location)
            return len(self.sources) - 1
        self.sources[source] = location
        return source

    def _append(self, entry: Entry, source: int) -> Entry:
        entry.source, entry.batch = source, self.batches
        entry.received = datetime.datetime.now().replace(microsecond=0)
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
            if are_named_alike(earlier, location) and any(entry.digest in contents for entry in self._from(source)):
                return source
        return None

    def _same_table(self, table: NewTable) -> int | None:
        if table.location in self.sources:
            return self.sources.index(table.location)
        versions = (n for n, location in enumerate(self.sources) if table.is_a_version_of(location, self._from(n)))
        return next(versions, None)

    def _take_over_rows(self, table: NewTable, source: int) -> bool:
        """Move the rows that this table continues to its source. True if one could only be put in doubt."""
        doubted = False
        for other, location in enumerate(self.sources):
            entries = [] if other == source else [entry for entry in self._from(other) if entry.row]
            if taken := table.rows_taken_from(entries):
                for entry in taken:
                    entry.source = source
            elif table.may_have_cleared(location, entries) and not entries[0].vanished:
                entries[0].vanish()
                doubted = True
        return doubted

    def assign(self, path: str, student: str) -> None:
        """Record whose a file or row is, or that it is to be ignored."""
        entries = [entry for entry in self.entries if not entry.replaced_in]
        fits = [entry for entry in entries if entry.path == path]
        fits = fits or [entry for entry in entries if entry.path.endswith("/" + path)]
        if not fits:
            raise InputError(
                grading_words.NOT_HANDED_IN.format(path=path, fix=perhaps(path, [entry.path for entry in entries]))
            )
        if len({entry.path for entry in fits}) > 1:
            raise InputError(grading_words.SEVERAL_FILES.format(path=path))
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
