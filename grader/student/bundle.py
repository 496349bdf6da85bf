"""Finding one student's sheet and data in the class's bundle, which names no one."""

import hashlib
import zipfile
from collections.abc import Iterable
from pathlib import Path

from grader.errors import InputError
from grader.files import free_name, write_atomically
from grader.text import fold


def folder_of(mark: str, number: str) -> str:
    return "students/" + hashlib.sha256(f"{mark} {fold(number)}".encode()).hexdigest()[:16]


def bundle_name(mark: str) -> str:
    return f"handout-{mark}.zip"


def unpack(mark: str, number: str, places: list[Path], target: Path) -> list[str]:
    """Copy the student's files into `target` from the first of `places`, folders or zips, that has them."""
    if not fold(number):
        raise InputError('STUDENT_ID = "" 의 따옴표 안에 학번을 적고 다시 실행하세요.')
    for place in places:
        root = zipfile.Path(place) if zipfile.is_zipfile(place) else place
        if (folder := root / f"{folder_of(mark, number)}/").exists():
            return copy_out(folder.iterdir(), target)
    raise InputError(
        f"이 학번({number})의 문제지를 찾지 못했습니다. 학번이 맞는지, {bundle_name(mark)} 파일이 같은 폴더에 있는지 확인하세요."
    )


def copy_out(files: Iterable[Path | zipfile.Path], target: Path) -> list[str]:
    contents = {file.name: file.read_bytes() for file in files}
    for name, data in contents.items():
        if (path := target / name).exists() and path.read_bytes() != data:
            path.rename(free_name(path, "old"))  # last week's, perhaps
        write_atomically(path, data)
    return sorted(contents)
