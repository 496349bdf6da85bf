"""Writing files: atomically, and never over a user's own work."""

import contextlib
import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from grader.errors import InputError

_MANIFEST = ".grader-files.json"


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]


def write_atomically(path: Path, data: bytes, mode: int = 0o666) -> None:
    temporary = path.with_name(f".{digest(os.fsencode(path.name))[:8]}-{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(temporary, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
        os.replace(temporary, path)
    except OSError as error:
        raise InputError(f"{path}: cannot be written ({error.strerror}). If it is open, close it.") from None
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()


class OutputFolder:
    """A folder that remembers what we wrote there, so that only our own untouched files are ever replaced."""

    def __init__(self, path: Path) -> None:
        if path.exists() and not path.is_dir():
            raise InputError(f"{path}: is a file, where a folder is needed.")
        self.path = path
        try:
            self._ours: dict[str, list[str]] = dict(json.loads((path / _MANIFEST).read_bytes()))
        except (OSError, ValueError, TypeError):
            self._ours = {}

    def ours(self) -> list[str]:
        return list(self._ours)

    def is_users(self, name: str, same_as: str = "") -> bool:
        """Whether a file there was written or changed by someone else."""
        path = self.path / name
        return path.exists() and (
            path.is_dir() or digest(path.read_bytes()) not in (*self._ours.get(name, ()), same_as)
        )

    def refuse_users(self, names: Iterable[str]) -> None:
        for name in names:
            if self.is_users(name):
                raise InputError(
                    f"{self.path / name}: exists, and is not as grader wrote it. Move it, or choose another name."
                )

    def write(self, files: Mapping[str, bytes]) -> None:
        digests = {name: digest(data) for name, data in files.items()}
        self.refuse_users(name for name in files if self.is_users(name, digests[name]))
        self._claim(digests)
        for name, data in files.items():
            write_atomically(self.path / name, data)

    @contextlib.contextmanager
    def staging(self) -> Iterator[Path]:
        """A place on the same disk, from which finished files can be moved in at once."""
        self.path.mkdir(parents=True, exist_ok=True)
        for abandoned in self.path.glob(".staging-*"):  # by a run that was killed
            shutil.rmtree(abandoned, ignore_errors=True)
        with tempfile.TemporaryDirectory(dir=self.path, prefix=".staging-", ignore_cleanup_errors=True) as place:
            yield Path(place)

    def adopt(self, staged: Path, digests: Mapping[str, str], stale: Iterable[str] = ()) -> list[Path]:
        """Move finished files in from `staged`, and remove the `stale`. A user's file in the way is kept beside."""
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
            raise InputError(f"{target}: cannot be written ({error.strerror}). If it is open, close it.") from None
        return kept

    def _claim(self, digests: Mapping[str, str]) -> None:
        # The version before stays ours too, in case this run is killed between the manifest and the file.
        self._ours |= {name: [*self._ours.get(name, [])[-1:], new] for name, new in digests.items()}
        write_atomically(self.path / _MANIFEST, json.dumps(self._ours).encode())


def file_kind(path: Path, *kinds: str) -> str:
    if (kind := path.suffix.lower()[1:]) not in kinds:
        raise InputError(f"{path}: the name must end in {' or '.join('.' + kind for kind in kinds)}.")
    return kind


def write_own(path: Path, data: bytes) -> None:
    OutputFolder(path.parent).write({path.name: data})


def free_name(path: Path, word: str) -> Path:
    number = 1
    while (candidate := path.with_name(f"{path.stem}-{word}-{number}{path.suffix}")).exists():
        number += 1
    return candidate


def stage(folder: Path, name: str, data: bytes) -> str:
    """Write a file for `OutputFolder.adopt`, and return its digest."""
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(data)
    return digest(data)


def file_stems(students: Iterable[tuple[str, str]]) -> dict[str, str]:
    """For each (number, name), a file name that any system takes and that no other shares, even ignoring case."""
    stems: dict[str, str] = {}
    taken = set()
    for number, name in students:
        stem = "".join(c if c.isalnum() or c == "-" else "_" for c in f"{number} {name[:40]}".strip())
        while stem.lower() in taken:
            stem += "_"
        taken.add(stem.lower())
        stems[number] = stem
    return stems
