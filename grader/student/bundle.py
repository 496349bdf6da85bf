"""Finding one student's sheet and data in the class's bundle, which names no one."""

import hashlib
import zipfile
from collections.abc import Iterable
from pathlib import Path

from grader.errors import InputError
from grader.files import free_name, write_atomically
from grader.render.messages import self_check as words
from grader.text import fold


def folder_of(handout_id: str, number: str) -> str:
    """Where in the bundle this student's files are."""
    return "students/" + hashlib.sha256(f"{handout_id} {fold(number)}".encode()).hexdigest()[:16]


def bundle_name(handout_id: str) -> str:
    return f"handout-{handout_id}.zip"


def unpack(handout_id: str, number: str, places: list[Path], target: Path) -> list[str]:
    """Copy the student's files into `target` from the first of `places`, folders or zips, that has them."""
    if not fold(number):
        raise InputError(words.FILL_IN_NUMBER)
    for place in places:
        root = zipfile.Path(place) if zipfile.is_zipfile(place) else place
        if (folder := root / f"{folder_of(handout_id, number)}/").exists():
            return copy_out(folder.iterdir(), target)
    raise InputError(words.NOT_IN_BUNDLE.format(number=number, bundle=bundle_name(handout_id)))


def copy_out(files: Iterable[Path | zipfile.Path], target: Path) -> list[str]:
    """Copy files into `target`, keeping any other of the same name. Returns their names."""
    contents = {file.name: file.read_bytes() for file in files}
    for name, data in contents.items():
        if (path := target / name).exists() and path.read_bytes() != data:
            path.rename(free_name(path, "old"))  # last week's, perhaps
        write_atomically(path, data)
    return sorted(contents)
