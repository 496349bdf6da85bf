"""The files in a folder or a zip. Nothing is unpacked to disk, and a bad file is refused by itself."""

import io
import os
import stat
import time
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO, NamedTuple

from grader.errors import InputError
from grader.messages import grading as grading_words
from grader.submission.cells import SUFFIXES, suffix_problem
from grader.submission.problems import MAX_FILE_BYTES, MAX_INNER_BYTES, MAX_INNER_FILES, MAX_ZIP_DEPTH, FileProblem
from grader.text import decode, printable

MAX_FILES = 50_000
MAX_SOURCE_BYTES = 4 * 10**9
_CLUTTER = ("__MACOSX", "__pycache__", "site-packages", "Thumbs.db", "desktop.ini")
_UTF8_NAMES = 0x800
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, NotImplementedError, RuntimeError, EOFError, ValueError, OSError)


class SourceFile(NamedTuple):
    """One file of a source: its content, or why that was not read."""

    path: str  # within the source, with `/`; an inner zip counts as a folder
    modified: float
    data: bytes = b""
    problem: FileProblem | None = None


class _Allowance:
    """What an archive may still unpack, with all that is inside it."""

    def __init__(self, files: int, size: int) -> None:
        self.files, self.size = files, size


def read_source(source: Path, skip: Path) -> Iterator[SourceFile]:
    """`skip` is the output folder, which may lie inside the source."""
    if source.is_dir():
        files = _folder(source, "", skip.resolve())
    elif source.suffix.lower() in SUFFIXES:
        files = _file(source, source.name)
    elif suffix_problem(source.name) is FileProblem.OTHER_ARCHIVE:
        raise InputError(grading_words.ONLY_ZIP.format(source=source))
    else:
        files = _top_zip(source)
    size = 0
    for count, found in enumerate(files, 1):
        size += len(found.data)
        if count > MAX_FILES or size > MAX_SOURCE_BYTES:
            raise too_large(source)
        yield found._replace(path=shown_name(found.path))


def too_large(source: Path) -> InputError:
    limits = {"files": MAX_FILES, "gigabytes": MAX_SOURCE_BYTES // 10**9}
    return InputError(grading_words.SOURCE_TOO_LARGE.format(source=source, **limits))


def shown_name(path: str) -> str:
    return printable(unicodedata.normalize("NFC", path)).replace("\n", " ")


def is_clutter(name: str) -> bool:
    return name in _CLUTTER or (name.startswith((".", "~$")) and name not in (".", ".."))


def _is_wanted(name: str) -> bool:
    return name.lower().endswith((*SUFFIXES, ".zip"))


def _folder(folder: Path, prefix: str, skip: Path) -> Iterator[SourceFile]:
    for path in sorted(folder.iterdir()):
        if is_clutter(path.name):
            continue
        name = prefix + (path.name if path.name.isprintable() else decode(os.fsencode(path.name)) or path.name)
        if path.is_symlink():
            yield SourceFile(name, 0, problem=FileProblem.LINK)
        elif not path.is_dir():
            yield from _file(path, name)
        elif path.resolve() != skip:
            yield from _folder(path, name + "/", skip)


def _file(path: Path, name: str) -> Iterator[SourceFile]:
    status = path.stat()
    if not _is_wanted(name) or not stat.S_ISREG(status.st_mode):
        yield SourceFile(name, status.st_mtime, problem=suffix_problem(name))
    elif status.st_size > MAX_FILE_BYTES:
        yield SourceFile(name, status.st_mtime, problem=FileProblem.TOO_LARGE)
    else:
        yield from _content(SourceFile(name, status.st_mtime, path.read_bytes()), 1, None)


def _content(found: SourceFile, depth: int, allowance: _Allowance | None) -> Iterator[SourceFile]:
    """The file itself, or what is inside it if it is a zip."""
    if not found.path.lower().endswith(".zip"):
        yield found
        return
    problem: FileProblem | None = FileProblem.ARCHIVE_TOO_DEEP
    if depth <= MAX_ZIP_DEPTH:
        try:
            allowance = allowance or _Allowance(MAX_INNER_FILES, MAX_INNER_BYTES)
            inside = list(_zip(io.BytesIO(found.data), found.path + "/", depth, allowance))
            yield from inside
            problem = None if inside else FileProblem.EMPTY_ARCHIVE
        except InputError:
            problem = FileProblem.ARCHIVE_TOO_LARGE
        except ZIP_ERRORS:
            problem = FileProblem.DAMAGED_ARCHIVE
    if problem:
        yield SourceFile(found.path, found.modified, problem=problem)


def _top_zip(source: Path) -> Iterator[SourceFile]:
    try:
        with source.open("rb") as file:
            yield from _zip(file, "", 1, None)
    except zipfile.BadZipFile:
        raise InputError(grading_words.NOT_A_SOURCE.format(source=source)) from None


def _zip(file: IO[bytes], prefix: str, depth: int, allowance: _Allowance | None) -> Iterator[SourceFile]:
    with zipfile.ZipFile(file) as archive:
        for member in archive.infolist():
            parts = real_name(member).replace("\\", "/").split("/")
            if not parts[-1] or any(map(is_clutter, parts)):
                continue
            found = SourceFile(prefix + "/".join(parts), time.mktime((*member.date_time, 0, 0, -1)))
            problem = _refusal(member, parts)
            if allowance:
                allowance.files -= 1
                allowance.size -= 0 if problem else member.file_size
                if allowance.files < 0 or allowance.size < 0:
                    raise InputError("the archive is too large")
            if not problem:
                try:
                    with archive.open(member) as packed:
                        found = found._replace(data=packed.read(member.file_size + 1))
                except ZIP_ERRORS:
                    problem = FileProblem.LOCKED_MEMBER
            if problem:
                yield found._replace(problem=problem)
            else:
                yield from _content(found, depth + 1, allowance)


def real_name(member: zipfile.ZipInfo) -> str:
    if member.flag_bits & _UTF8_NAMES or member.filename.isascii():
        return member.filename
    # Without the flag, zipfile has read the name as CP437, which gives the bytes back whole.
    return decode(member.filename.encode("cp437", "replace")) or member.filename


def _refusal(member: zipfile.ZipInfo, parts: list[str]) -> FileProblem | None:
    if ".." in parts or not parts[0] or parts[0].endswith(":"):
        return FileProblem.PATH_LEADS_OUTSIDE
    if stat.S_ISLNK(member.external_attr >> 16):
        return FileProblem.LINK
    if not _is_wanted(parts[-1]):
        return suffix_problem(parts[-1])
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # the others unpack without a bound
        return FileProblem.OTHER_COMPRESSION
    return FileProblem.TOO_LARGE if member.file_size > MAX_FILE_BYTES else None
