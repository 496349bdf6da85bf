"""What a grading folder remembers: one SQLite file, and beside it a copy of each file under the digest of its content.

Every path in it is relative to the folder, which can therefore be moved or copied. A command that changes `Records`
holds the folder's lock from reading them to writing them, and each write is one transaction.
"""

import contextlib
import os
import sqlite3
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple, TypeVar

import msgspec

from grader.errors import InputError
from grader.files import digest, write_atomically
from grader.gradebook.binding import Sighting
from grader.gradebook.changes import Published
from grader.gradebook.copies import Copy
from grader.gradebook.decided import Decision, Offer
from grader.gradebook.entries import Entry
from grader.gradebook.intake import Intake
from grader.gradebook.rulings import Action, AnyRuling
from grader.messages import grading as grading_words
from grader.submission.cells import Cell, read_submission
from grader.submission.problems import UnreadableFileError
from grader.times import now

T = TypeVar("T")

FOLDER = "submissions"
FORMAT = 3
_PICTURES = "page.pictures"  # MessagePack: a JPEG of the page, and of each field with writing
_WAIT_SECONDS = 60
_RULINGS = msgspec.json.Decoder(list[AnyRuling])
_SCHEMA = (
    "CREATE TABLE IF NOT EXISTS records (name TEXT PRIMARY KEY, json TEXT NOT NULL)",
    # Runs, and students' right answers: what is costly to work out again, under a digest of all that could change it.
    "CREATE TABLE IF NOT EXISTS kept (key TEXT PRIMARY KEY, data BLOB NOT NULL)",
    # What was done at the desk. `grade` only reads it, so the desk need not wait for the folder's lock.
    "CREATE TABLE IF NOT EXISTS actions (id INTEGER PRIMARY KEY, made_at TEXT NOT NULL, json TEXT NOT NULL, undone_at TEXT)",
    f"PRAGMA user_version = {FORMAT}",
)


class KeptRoster(NamedTuple):
    """A roster that was named with --roster."""

    location: str
    copy: str  # the digest of the copy that serves if the file is no longer there


class Keeping(msgspec.Struct):
    """What grading one student has used of the runs and keys that are kept, and has added to them."""

    in_use: list[str] = []
    new: dict[str, bytes] = {}  # MessagePack, which the main process writes


class Outputs(msgspec.Struct, kw_only=True):
    """What the instructor was last shown."""

    batch: int = 0
    students: list[Published] = []
    points: dict[str, list[float]] = {}  # by target, every value that it has had, the latest last
    partial: dict[str, int] = {}  # by exercise, the batch that a run with --only has shown since
    environment: str = ""
    upload_maximum: float | None = None
    copies: list[Copy] = []
    written_at: str = ""
    actions: str = ""  # the state of the desk's actions that they show

    @property
    def exercises(self) -> list[str]:
        return [exercise.id for published in self.students[:1] for exercise in published.standing.exercises]


class Records(msgspec.Struct, kw_only=True):
    assignment: str  # follows from its secret
    edition: int = 1  # of the release that first graded here
    roster: KeptRoster | None = None
    section_rosters: dict[str, KeptRoster] = {}
    intake: Intake = msgspec.field(default_factory=Intake)
    decisions: list[Decision] = []
    offers: list[Offer] = []
    sightings: dict[str, Sighting] = {}  # of rows that have yet to become decisions
    outputs: Outputs = msgspec.field(default_factory=Outputs)


class Store:
    def __init__(self, output: Path) -> None:
        self.output, self._path = output, output / FOLDER / "store.sqlite"

    def exists(self) -> bool:
        return self._path.exists()

    @contextlib.contextmanager
    def _transaction(self, writing: bool = False) -> Iterator[sqlite3.Connection]:
        """On a connection of its own, so that none is ever carried into a forked worker."""
        try:
            if writing:
                self._path.parent.mkdir(parents=True, exist_ok=True)
            with contextlib.closing(sqlite3.connect(self._path, timeout=_WAIT_SECONDS)) as database, database:
                database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                version = database.execute("PRAGMA user_version").fetchone()[0]
                if version > FORMAT:
                    raise InputError(grading_words.LATER_RELEASE.format(path=self._path))
                if version < FORMAT:  # each format has only added a table
                    for statement in _SCHEMA:
                        database.execute(statement)
                yield database
        except (sqlite3.Error, msgspec.DecodeError) as error:
            raise InputError(grading_words.DAMAGED.format(path=self._path, cause=error)) from None

    def load(self) -> Records | None:
        """None if nothing has been saved. Call it before anything else, since it sets the file up."""
        with self._transaction(writing=True) as database:
            fields = {name: msgspec.Raw(text) for name, text in database.execute("SELECT name, json FROM records")}
            return msgspec.json.decode(msgspec.json.encode(fields), type=Records) if fields else None

    def save(self, **fields: Any) -> None:
        """Replace these fields of the records, all or none."""
        rows = [(name, msgspec.json.encode(value).decode()) for name, value in fields.items()]
        with self._transaction(writing=True) as database:
            database.executemany("INSERT OR REPLACE INTO records VALUES (?, ?)", rows)

    def last_written(self) -> str:
        """Changes whenever `grade` has saved the records."""
        with self._transaction() as database:
            return str(database.execute("SELECT max(rowid) FROM records").fetchone()[0])

    def actions(self) -> list[Action]:
        with self._transaction() as database:
            rows = database.execute("SELECT id, made_at, json, undone_at FROM actions ORDER BY id").fetchall()
            return [Action(number, made, _RULINGS.decode(text), undone) for number, made, text, undone in rows]

    def actions_state(self) -> str:
        """Changes with each action, and each undoing."""
        with self._transaction() as database:
            return str(database.execute("SELECT count(*), count(undone_at) FROM actions").fetchone())

    def add_action(self, rulings: list[AnyRuling]) -> Action:
        made_at = now()
        with self._transaction(writing=True) as database:
            row = (made_at, msgspec.json.encode(rulings).decode())
            added = database.execute("INSERT INTO actions (made_at, json) VALUES (?, ?)", row)
            return Action(added.lastrowid or 0, made_at, rulings)

    def undo(self, action: int) -> None:
        with self._transaction(writing=True) as database:
            database.execute("UPDATE actions SET undone_at = ? WHERE id = ? AND undone_at IS NULL", (now(), action))

    def recall(self, key: str, kind: type[T]) -> T | None:
        with self._transaction() as database:
            found = database.execute("SELECT data FROM kept WHERE key = ?", (key,)).fetchone()
            return msgspec.msgpack.decode(found[0], type=kind) if found else None

    def remember(self, packed: Mapping[str, bytes]) -> None:
        """`packed` holds MessagePack, by key."""
        if packed:
            with self._transaction(writing=True) as database:
                database.executemany("INSERT OR REPLACE INTO kept VALUES (?, ?)", packed.items())

    def forget_all_but(self, keys: Collection[str]) -> None:
        with self._transaction(writing=True) as database:
            unused = [row for row in database.execute("SELECT key FROM kept").fetchall() if row[0] not in keys]
            database.executemany("DELETE FROM kept WHERE key = ?", unused)

    def copy_of(self, name: str, content: str) -> Path:
        """Where the file of this name and digest is kept."""
        return self.output / FOLDER / f"{content}{PurePosixPath(name).suffix.lower()}"

    def keep(self, name: str, data: bytes) -> str:
        """Keep a copy of a file, and return its digest."""
        content = digest(data)
        path = self.copy_of(name, content)
        if not path.exists() or path.read_bytes() != data:
            write_atomically(path, data)
        return content

    def read(self, name: str, content: str) -> bytes:
        path = self.copy_of(name, content)
        data = path.read_bytes()
        if digest(data) != content:
            raise OSError(grading_words.COPY_CHANGED.format(path=path, name=name))
        return data

    def keep_pictures(self, pictures: Mapping[str, bytes]) -> str:
        return self.keep(_PICTURES, msgspec.msgpack.encode(pictures))

    def pictures(self, content: str) -> dict[str, bytes]:
        """Of a scanned page, by item; none if they are lost, since the marks do not depend on them."""
        try:
            return dict(msgspec.msgpack.decode(self.read(_PICTURES, content))) if content.isalnum() else {}
        except OSError:
            return {}

    def cells_of(self, entry: Entry) -> list[Cell]:
        """A file's code; none if it cannot be read, which marking has reported."""
        try:
            return read_submission(entry.path, self.read(entry.path, entry.digest)).cells
        except (OSError, UnreadableFileError):
            return []

    def location_of(self, path: Path) -> str:
        """The way to `path` from the grading folder; only its name if there is none, as from another drive."""
        try:
            return Path(os.path.relpath(path.resolve(), self.output.resolve())).as_posix()
        except ValueError:
            return path.name
