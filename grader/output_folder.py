"""Writing into a folder that a user works in too: never over their own files, and one command at a time."""

import contextlib
import json
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from grader.errors import InputError
from grader.files import digest, free_name, write_atomically
from grader.locks import lock
from grader.messages import folder as folder_words

_MANIFEST = ".grader-files.json"
_LOCK = ".grader-lock"


class OutputFolder:
    """A folder that remembers what we wrote there, so that only our own untouched files are ever replaced."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self._ours: dict[str, list[str]] = dict(json.loads((path / _MANIFEST).read_bytes()))
        except (OSError, ValueError, TypeError):
            self._ours = {}

    def ours(self, *prefixes: str) -> list[str]:
        """The files that we wrote whose names start with one of these."""
        return [name for name in self._ours if name.startswith(prefixes)]

    def is_users(self, name: str, same_as: str = "") -> bool:
        """Whether a file there was written or changed by someone else, and is not the one with this digest."""
        path = self.path / name
        if not path.exists():
            return False
        return path.is_dir() or digest(path.read_bytes()) not in (*self._ours.get(name, ()), same_as)

    def already_holds(self, name: str, content: str) -> bool:
        """Whether we have written this file, with content of this digest."""
        path = self.path / name
        return content in self._ours.get(name, ()) and path.is_file() and digest(path.read_bytes()) == content

    def refuse_users(self, names: Iterable[str]) -> None:
        for name in names:
            if self.is_users(name):
                raise InputError(folder_words.NOT_OURS.format(path=self.path / name))

    def write(self, files: Mapping[str, bytes]) -> None:
        digests = {name: digest(data) for name, data in files.items()}
        self.refuse_users(name for name in files if self.is_users(name, digests[name]))
        self._claim(digests)
        for name, data in files.items():
            write_atomically(self.path / name, data)

    @contextlib.contextmanager
    def staging(self) -> Iterator[Path]:
        """A place on the same disk, from which finished files can be moved in at once."""
        for abandoned in self.path.glob(".staging-*"):  # by a command that was killed
            shutil.rmtree(abandoned, ignore_errors=True)
        with tempfile.TemporaryDirectory(dir=self.path, prefix=".staging-", ignore_cleanup_errors=True) as place:
            yield Path(place)

    def adopt(self, staged: Path, digests: Mapping[str, str], stale: Iterable[str] = ()) -> list[Path]:
        """Move finished files in from `staged`, and remove the `stale`. Returns users' files that were moved aside."""
        kept = []
        stale = [name for name in stale if name not in digests]
        try:
            for name in (*digests, *stale):
                if self.is_users(name, digests.get(name, "")):
                    kept.append(free_name(self.path / name, "edited"))
                    os.rename(self.path / name, kept[-1])
            for name in stale:
                (self.path / name).unlink(missing_ok=True)
                self._ours.pop(name, None)
            self._claim(digests)
            for folder in {(self.path / name).parent for name in digests}:
                folder.mkdir(parents=True, exist_ok=True)
            for name in digests:
                os.replace(staged / name, self.path / name)
        except OSError as error:
            target = error.filename2 or error.filename
            raise InputError(folder_words.UNWRITABLE.format(path=target, cause=error.strerror)) from None
        return kept

    def _claim(self, digests: Mapping[str, str]) -> None:
        # The version before stays ours too, in case this command is killed between the manifest and the file.
        for name, new in digests.items():
            earlier = [old for old in self._ours.get(name, ()) if old != new]
            self._ours[name] = [*earlier[-1:], new]
        write_atomically(self.path / _MANIFEST, json.dumps(self._ours).encode())


@contextlib.contextmanager
def open_output(path: Path) -> Iterator[OutputFolder]:
    """The folder, made if need be, and kept from other commands until the block ends."""
    if path.exists() and not path.is_dir():
        raise InputError(folder_words.NOT_A_FOLDER.format(path=path))
    path.mkdir(parents=True, exist_ok=True)
    with lock(path / _LOCK):
        yield OutputFolder(path)


def write_own(path: Path, data: bytes) -> None:
    """Write one file, unless that would replace a user's."""
    with open_output(path.parent) as folder:
        folder.write({path.name: data})


def stage(staging: Path, name: str, data: bytes) -> str:
    """Write a file for `OutputFolder.adopt`, and return its digest."""
    (staging / name).parent.mkdir(parents=True, exist_ok=True)
    (staging / name).write_bytes(data)
    return digest(data)
