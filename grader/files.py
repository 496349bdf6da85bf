"""Naming files, and writing them atomically."""

import contextlib
import hashlib
import os
from collections.abc import Iterable
from pathlib import Path

from grader.errors import InputError
from grader.messages import folder as folder_words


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
        raise InputError(folder_words.UNWRITABLE.format(path=path, cause=error.strerror)) from None
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()


def file_kind(path: Path, *kinds: str) -> str:
    """The suffix of `path` without its point, which must be one of `kinds`."""
    if (kind := path.suffix.lower()[1:]) not in kinds:
        raise InputError(f"{path}: the name must end in {' or '.join('.' + kind for kind in kinds)}.")
    return kind


def free_name(path: Path, word: str) -> Path:
    """`NAME-WORD-1`, or the first number after it that is not taken."""
    number = 1
    while (candidate := path.with_name(f"{path.stem}-{word}-{number}{path.suffix}")).exists():
        number += 1
    return candidate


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
