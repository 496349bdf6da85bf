"""Which files a confined submission may read: Python, its libraries and the system's, without ours."""

import contextlib
import functools
import os
import sys
from collections.abc import Iterator

_SYSTEM_LIBRARIES = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib")
_SYSTEM_FILES = ("/etc/ld.so.cache", "/dev/urandom", "/usr/share/zoneinfo", "/usr/share/fonts")
_SITE_FOLDERS = ("site-packages", "dist-packages")


def library_folders() -> list[str]:
    """The import path without working folders, such as a checkout or the current directory."""
    standard = os.path.dirname(os.__file__)
    numpy_home = os.path.dirname(os.path.dirname(str(sys.modules["numpy"].__file__)))
    return [
        os.path.realpath(folder)
        for folder in sys.path
        if os.path.isdir(folder)
        and (folder in (standard, numpy_home) or os.path.basename(folder) in (*_SITE_FOLDERS, "lib-dynload"))
    ]


def _system_folders() -> set[str]:
    return {os.path.realpath(path) for path in (*_SYSTEM_LIBRARIES, f"{sys.base_prefix}/lib")}


@functools.cache
def _roots() -> tuple[str, ...]:
    return tuple(folder + "/" for folder in (*library_folders(), *_system_folders()))


def within_readable(private: list[str]) -> list[str]:
    """Those of the `private` paths, which are real paths, that would otherwise be granted."""
    return [path for path in private if path.startswith(_roots())]


def readable_paths(hidden: list[str]) -> Iterator[str]:
    """Landlock can only grant, so a folder that holds something private is granted entry by entry."""
    for folder in library_folders():
        yield from _entries(folder, hidden, ("grader", "ols_grader", *_SITE_FOLDERS))
    for folder in _system_folders():
        # Another Python there may have its own copy of this package.
        yield from _entries(folder, hidden, ("python", "pypy"))
    yield from _SYSTEM_FILES


def sample_files(granted: list[str]) -> list[str]:
    """Files that must be readable: one of Python's, one of NumPy's, and a module on any other device."""
    samples = {os.stat(path).st_dev: path for path in (os.__file__, str(sys.modules["numpy"].__file__))}
    for path in granted:
        with contextlib.suppress(OSError):
            module = os.path.join(path, "__init__.py")
            samples.setdefault(os.stat(module).st_dev, module)
    return [os.__file__, str(sys.modules["numpy"].__file__), *samples.values()]


def _entries(folder: str, hidden: list[str], skipped: tuple[str, ...]) -> Iterator[str]:
    try:
        entries = list(os.scandir(folder))
    except OSError:
        return
    for entry in entries:
        path = os.path.realpath(entry.path) if entry.is_symlink() else entry.path
        if entry.name.startswith(skipped) or path in hidden:
            continue
        if not any(private.startswith(path + "/") for private in hidden):
            yield path
        elif not entry.is_symlink():
            yield from _entries(path, hidden, ())
