"""What a file's name tells about its versions."""

import re

from grader.lms import read_download_name

_COPY_NUMBER = re.compile(r" ?\((\d{1,2})\)(?=\.\w+(?:/|$))")
_VERSION_SUFFIXES = re.compile(r"(?: ?\(\d+\)|-\d{1,2})+(?=\.\w+$)")


def copy_number(path: str) -> int:
    """The 2 of `과제 (2).ipynb`."""
    found = _COPY_NUMBER.search(path)
    return int(found[1]) if found else 0


def without_copy_number(path: str) -> str:
    return _COPY_NUMBER.sub("", path)


def original_name(path: str) -> str:
    """A file's name without what an LMS or a browser adds to tell its owner and its versions."""
    name = path.rpartition("/")[2]
    if found := read_download_name(name):
        name = found[1].original.lstrip("_")
    return _VERSION_SUFFIXES.sub("", name)


def series(path: str) -> str:
    """The same for all versions of one file."""
    return original_name(path).lower()


def is_receipt(path: str) -> bool:
    found = read_download_name(path.rpartition("/")[2])
    return found is not None and found[1].is_receipt
