"""Modules of the student's own that a submission imports."""

import re
from collections.abc import Callable, Mapping

from grader.submission.cells import Cell

_IMPORTING_LINE = re.compile(r"^.*(?:\bimport\b|%run\b).*$", re.MULTILINE)
_MAX_MODULES = 200


def is_imported(path: str, source: str) -> bool:
    """Whether the source names this file, or the package that holds it, on a line that imports."""
    name = path.partition("/")[0].removesuffix(".py")
    return any(name in re.findall(r"\w+", line) for line in _IMPORTING_LINE.findall(source) if name in line)


def imported_modules(cells: list[Cell], available: Mapping[str, Callable[[], str]]) -> dict[str, str]:
    """The text of those `available`, by path, that the cells import, themselves or through one another."""
    found: dict[str, str] = {}
    unread = [cell.source for cell in cells]
    while unread and len(found) < _MAX_MODULES:
        source = unread.pop()
        for path, text in available.items():
            if path not in found and is_imported(path, source):
                found[path] = text()
                unread.append(found[path])
    return found
