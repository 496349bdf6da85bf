"""Finding one student's sheet and data in the class's bundle, which names no one."""

import hashlib
import re
import zipfile
from collections.abc import Iterable
from pathlib import Path

from grader.errors import InputError
from grader.files import free_name, write_atomically
from grader.render.messages import self_check as words
from grader.text import fold


def folder_of(handout_id: str, number: str, name: str) -> str:
    """Where in the bundle this student's files are. The hash is slow, so that numbers and names cannot be tried through."""
    # A spreadsheet drops leading zeros. An LMS turns names round, and adds numbers or a department in brackets.
    letters = sorted(re.sub(r"\(.*?\)|[\W\d_]", "", fold(name)))
    secret = f"{fold(number).lstrip('0')} {''.join(letters)}".encode()
    return "students/" + hashlib.scrypt(secret, salt=handout_id.encode(), n=2**14, r=8, p=1, dklen=8).hex()


def bundle_name(handout_id: str) -> str:
    return f"handout-{handout_id}.zip"


def unpack(handout_id: str, number: str, name: str, places: list[Path], target: Path) -> list[str]:
    """Copy the student's files into `target` from the first of `places`, folders or zips, that has them."""
    if not fold(number) or not fold(name):
        raise InputError(words.FILL_IN_NUMBER)
    own = folder_of(handout_id, number, name)
    for place in places:
        root = zipfile.Path(place) if zipfile.is_zipfile(place) else place
        if (folder := root / f"{own}/").exists():
            return copy_out(folder.iterdir(), target)
    raise InputError(words.NOT_IN_BUNDLE.format(number=number, name=name, bundle=bundle_name(handout_id)))


def copy_out(files: Iterable[Path | zipfile.Path], target: Path) -> list[str]:
    """Copy files into `target`, keeping any other of the same name. Returns their names."""
    contents = {file.name: file.read_bytes() for file in files}
    for name, data in contents.items():
        if (path := target / name).exists() and path.read_bytes() != data:
            path.rename(free_name(path, "old"))  # last week's, perhaps
        write_atomically(path, data)
    return sorted(contents)
