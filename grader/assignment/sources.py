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
from grader.submission.cells import MAX_FILE_BYTES, NOT_CODE, SUFFIXES
from grader.text import decode, printable

MAX_FILES = 50_000
MAX_SOURCE_BYTES = 4 * 10**9
MAX_INNER_FILES = 2_000
MAX_INNER_BYTES = 200 * 10**6
MAX_ZIP_DEPTH = 3
_CLUTTER = ("__MACOSX", "__pycache__", "site-packages", "Thumbs.db", "desktop.ini")
_UTF8_NAMES = 0x800
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, NotImplementedError, RuntimeError, EOFError, ValueError, OSError)
_TOO_LARGE = f"파일이 {MAX_FILE_BYTES // 10**6}MB를 넘습니다."
_LINK = "링크는 읽지 않습니다."


class Upload(NamedTuple):
    path: str  # within the source, with `/`; an inner zip counts as a folder
    modified: float
    data: bytes = b""
    problem: str = ""


class _Allowance:
    """What an archive may still unpack, with all that is inside it."""

    def __init__(self, files: int, size: int) -> None:
        self.files, self.size = files, size


def read_source(source: Path, skip: Path) -> Iterator[Upload]:
    """`skip` is the output folder, which may lie inside the source."""
    if source.is_dir():
        uploads = _folder(source, "", skip.resolve())
    elif source.suffix.lower() in SUFFIXES:
        uploads = _file(source, source.name)
    else:
        uploads = _top_zip(source)
    size = 0
    for count, upload in enumerate(uploads, 1):
        if count > MAX_FILES or (size := size + len(upload.data)) > MAX_SOURCE_BYTES:
            raise InputError(f"{source}: holds more than {MAX_FILES:,} files or {MAX_SOURCE_BYTES // 10**9} GB.")
        yield upload._replace(path=printable(unicodedata.normalize("NFC", upload.path)).replace("\n", " "))


def _is_clutter(name: str) -> bool:
    return name in _CLUTTER or (name.startswith((".", "~$")) and name not in (".", ".."))


def _is_wanted(name: str) -> bool:
    return name.lower().endswith((*SUFFIXES, ".zip"))


def _folder(folder: Path, prefix: str, skip: Path) -> Iterator[Upload]:
    for path in sorted(folder.iterdir()):
        if _is_clutter(path.name):
            continue
        name = prefix + (path.name if path.name.isprintable() else decode(os.fsencode(path.name)) or path.name)
        if path.is_symlink():
            yield Upload(name, 0, problem=_LINK)
        elif not path.is_dir():
            yield from _file(path, name)
        elif path.resolve() != skip:
            yield from _folder(path, name + "/", skip)


def _file(path: Path, name: str) -> Iterator[Upload]:
    status = path.stat()
    if not _is_wanted(name) or not stat.S_ISREG(status.st_mode):
        yield Upload(name, status.st_mtime, problem=NOT_CODE)
    elif status.st_size > MAX_FILE_BYTES:
        yield Upload(name, status.st_mtime, problem=_TOO_LARGE)
    else:
        yield from _content(Upload(name, status.st_mtime, path.read_bytes()), 1, None)


def _content(upload: Upload, depth: int, allowance: _Allowance | None) -> Iterator[Upload]:
    if not upload.path.lower().endswith(".zip"):
        yield upload
        return
    problem = f"압축이 {MAX_ZIP_DEPTH}겹을 넘습니다."
    if depth <= MAX_ZIP_DEPTH:
        try:
            allowance = allowance or _Allowance(MAX_INNER_FILES, MAX_INNER_BYTES)
            inside = list(_zip(io.BytesIO(upload.data), upload.path + "/", depth, allowance))
            yield from inside
            problem = "" if inside else "빈 압축 파일입니다."
        except InputError:
            problem = f"압축을 풀면 파일 {MAX_INNER_FILES:,}개나 {MAX_INNER_BYTES // 10**6}MB를 넘습니다."
        except _ZIP_ERRORS:
            problem = "압축 파일이 손상되었습니다."
    if problem:
        yield Upload(upload.path, upload.modified, problem=problem)


def _top_zip(source: Path) -> Iterator[Upload]:
    try:
        with source.open("rb") as file:
            yield from _zip(file, "", 1, None)
    except zipfile.BadZipFile:
        raise InputError(f"{source}: is not a folder, a table of answers or a whole zip. Download it again.") from None


def _zip(file: IO[bytes], prefix: str, depth: int, allowance: _Allowance | None) -> Iterator[Upload]:
    with zipfile.ZipFile(file) as archive:
        for member in archive.infolist():
            # Without the flag, zipfile has read the name as CP437, which gives the bytes back whole.
            name = (
                member.filename if member.flag_bits & _UTF8_NAMES or member.filename.isascii() else _real_name(member)
            )
            parts = name.replace("\\", "/").split("/")
            if not parts[-1] or any(map(_is_clutter, parts)):
                continue
            upload = Upload(prefix + "/".join(parts), time.mktime((*member.date_time, 0, 0, -1)))
            problem = _refusal(member, parts)
            if allowance:
                allowance.files -= 1
                allowance.size -= 0 if problem else member.file_size
                if allowance.files < 0 or allowance.size < 0:
                    raise InputError("the archive is too large")
            if not problem:
                try:
                    with archive.open(member) as packed:
                        upload = upload._replace(data=packed.read(member.file_size + 1))
                except _ZIP_ERRORS:
                    problem = "압축 파일이 손상되었거나 암호가 걸려 있습니다."
            yield from [upload._replace(problem=problem)] if problem else _content(upload, depth + 1, allowance)


def _real_name(member: zipfile.ZipInfo) -> str:
    return decode(member.filename.encode("cp437", "replace")) or member.filename


def _refusal(member: zipfile.ZipInfo, parts: list[str]) -> str:
    if ".." in parts or not parts[0] or parts[0].endswith(":"):
        return "압축 파일 밖을 가리키는 경로입니다."
    if stat.S_ISLNK(member.external_attr >> 16):
        return _LINK
    if not _is_wanted(parts[-1]):
        return NOT_CODE
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # the others unpack without a bound
        return "지원하지 않는 압축 방식입니다."
    return _TOO_LARGE if member.file_size > MAX_FILE_BYTES else ""
