"""Making commands that work on one folder take turns."""

import contextlib
import sqlite3
import sys
from collections.abc import Iterator
from pathlib import Path

from grader.errors import InputError
from grader.messages import folder as folder_words

_PATIENCE_SECONDS = 2.0


@contextlib.contextmanager
def lock(path: Path) -> Iterator[None]:
    """Wait until no other process holds the lock on this file, and hold it.

    The file is an empty database: SQLite's locks work on every system, and end with a process that is killed.
    """
    with contextlib.ExitStack() as stack:
        try:
            database = stack.enter_context(contextlib.closing(sqlite3.connect(path, timeout=_PATIENCE_SECONDS)))
            if not _try_to_lock(database):
                print(folder_words.WAITING.format(folder=path.parent), file=sys.stderr, flush=True)
                while not _try_to_lock(database):
                    pass
        except sqlite3.Error as error:
            raise InputError(folder_words.UNLOCKABLE.format(folder=path.parent, cause=error)) from None
        yield


def _try_to_lock(database: sqlite3.Connection) -> bool:
    try:
        database.execute("PRAGMA journal_mode = OFF")  # or a second file would appear beside it
        database.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True
