"""The scans in a source. They can be large, so those in a zip are unpacked to disk, and none is read whole."""

import shutil
import zipfile
from pathlib import Path
from typing import NamedTuple

from grader.errors import InputError
from grader.intake.archives import MAX_FILES, MAX_SOURCE_BYTES, ZIP_ERRORS, is_clutter, real_name, shown_name, too_large
from grader.messages import grading as grading_words
from grader.submission.cells import SUFFIXES as CODE_SUFFIXES

SUFFIXES = (".pdf", ".tif", ".tiff", ".jpg", ".jpeg", ".png")


class ScanFile(NamedTuple):
    name: str  # within the source
    path: Path | None  # None for a file of another kind


def scan_files(source: Path, skip: Path, scratch: Path) -> list[ScanFile]:
    """Empty if the source holds no scans, or holds code: its PDFs and pictures are then a part of students' work.

    `skip` is the output folder.
    """
    if source.is_dir():
        source, skip = source.resolve(), skip.resolve()
        paths = (path for path in sorted(source.rglob("*")) if skip not in path.parents or skip in source.parents)
        found = {
            path.relative_to(source).as_posix(): path for path in paths if path.is_file() and not path.is_symlink()
        }
    elif is_a_scan(source.name):
        found = {source.name: source}
    else:
        return _unpacked(source, scratch) if zipfile.is_zipfile(source) else []
    return [_scan_file(name, found[name]) for name in _if_scans(list(found), source)]


def is_a_scan(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def _scan_file(name: str, path: Path) -> ScanFile:
    return ScanFile(shown_name(name), path if is_a_scan(name) else None)


def _if_scans(names: list[str], source: Path) -> list[str]:
    names = [name for name in names if not any(map(is_clutter, name.split("/")))]
    if len(names) > MAX_FILES:
        raise too_large(source)
    has_code = any(name.lower().endswith(CODE_SUFFIXES) for name in names)
    return names if any(map(is_a_scan, names)) and not has_code else []


def _unpacked(source: Path, scratch: Path) -> list[ScanFile]:
    try:
        with zipfile.ZipFile(source) as archive:
            members = {real_name(one).replace("\\", "/"): one for one in archive.infolist() if not one.is_dir()}
            names = _if_scans(list(members), source)
            if sum(members[name].file_size for name in names) > MAX_SOURCE_BYTES:
                raise too_large(source)
            files = [_scan_file(name, scratch / f"{n}{Path(name).suffix}") for n, name in enumerate(names)]
            for name, file in zip(names, files):
                if members[name].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise NotImplementedError  # the others unpack without a bound
                if file.path:
                    with archive.open(members[name]) as packed, file.path.open("wb") as unpacked:
                        shutil.copyfileobj(packed, unpacked)
            return files
    except ZIP_ERRORS:
        raise InputError(grading_words.NOT_A_SOURCE.format(source=source)) from None
