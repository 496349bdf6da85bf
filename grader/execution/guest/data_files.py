"""The student's data files, found under whatever path their code has from their own machine or Drive."""

import builtins
import glob
import io
import os
import pathlib
import re
import sys
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any

import numpy as np

_COPY = re.compile(r" ?\(\d+\)(?=\.\w+$)")  # Colab names a second upload `data (1).csv`
_ON_THEIR_MACHINE = re.compile(r"/content\b|/Users/|[A-Za-z]:[\\/]")


def _file_name(path: str) -> str:
    return _COPY.sub("", path.replace("\\", "/").rpartition("/")[2]).casefold()


class DataFiles:
    def __init__(self, names: Collection[str], handed_out: list[str], source: str, fetch: Callable[[str], str]) -> None:
        """Any of `names` can be read; those `handed_out` are also what a listing or an upload gives."""
        self._known = {name.casefold(): name for name in names}
        self._handed_out, self._source, self._fetch = handed_out, source, fetch
        self._home, self._open, self._stat = os.getcwd(), io.open, os.stat
        self._fetched: set[str] = set()
        self._written: dict[str, str] = {}  # a path that the code wrote to -> where that really went
        self.missed: str | None = None  # the last file that the code named and that is not here

    def install(self) -> None:
        # NumPy's loaders keep their own reference to `open`.
        for owner in (builtins, io, sys.modules[f"{np.__name__}.lib._datasource"]):
            self._wrap(owner, "open", self._opening)
        for owner, name in ((os, "stat"), (os.path, "exists"), (os.path, "isfile"), (os.path, "isdir")):
            self._wrap(owner, name, self._looking)
        self._wrap(os, "chdir", self._entering)
        if "csv" in self._source.lower():  # other code has no reason to look for them
            for name in ("listdir", "scandir"):
                self._wrap(os, name, self._listing)
            for name in ("glob", "iglob"):
                self._wrap(glob, name, self._globbing)
            for name in ("glob", "rglob"):
                self._wrap(pathlib.Path, name, self._globbing_in)

    @staticmethod
    def _wrap(owner: Any, name: str, wrapper: Callable[..., Any]) -> None:
        real = getattr(owner, name)

        def call(*arguments: Any, **options: Any) -> Any:
            return wrapper(real, *arguments, **options)

        setattr(owner, name, call)

    def _opening(self, real: Callable[..., Any], /, *arguments: Any, **options: Any) -> Any:
        mode = str(arguments[1] if len(arguments) > 1 else options.get("mode", "r"))
        if "file" in options:
            arguments = (options.pop("file"), *arguments)
        if arguments and isinstance(arguments[0], str | os.PathLike):
            path = os.fsdecode(arguments[0])
            arguments = (self._to_write(path, mode) if set(mode) & set("wax+") else self._to_read(path), *arguments[1:])
        return real(*arguments, **options)

    def _looking(self, real: Callable[..., Any], /, *arguments: Any, **options: Any) -> Any:
        if arguments and isinstance(arguments[0], str | os.PathLike):
            path = self._to_read(os.fsdecode(arguments[0]))
            # Libraries ask whether any text is a path, so here it must look like a folder too.
            is_folder = _ON_THEIR_MACHINE.match(path) or f"{path.rstrip('/')}/" in self._source
            arguments = (self._home if is_folder and self._is_their_folder(path) else path, *arguments[1:])
        return real(*arguments, **options)

    def _entering(self, real: Callable[..., Any], path: Any) -> Any:
        return real(self._home if self._is_their_folder(str(path)) else path)

    def _listing(self, real: Callable[..., Any], path: Any = ".") -> Any:
        if isinstance(path, str | os.PathLike):
            path = self._home if self._is_their_folder(os.fsdecode(path)) else path
            if os.path.abspath(path) == self._home:
                self._fetch_all()
        return real(path)

    def _globbing(self, real: Callable[..., Any], pathname: Any, **options: Any) -> Any:
        found = list(real(pathname, **options))
        folder, _, pattern = str(pathname).replace("\\", "/").rpartition("/")
        if folder and not found:  # the folder is on the student's machine
            found = list(real(pattern, **options))
        return found if real.__name__ == "glob" else iter(found)

    def _globbing_in(self, real: Callable[..., Any], folder: pathlib.Path, pattern: Any, **options: Any) -> Any:
        if self._is_their_folder(str(folder)):
            folder = pathlib.Path(self._home)
        if os.path.abspath(folder) == self._home:
            self._fetch_all()
        return real(folder, pattern, **options)

    def _exists(self, path: str) -> bool:
        try:
            self._stat(path)
        except (OSError, ValueError):
            return False
        return True

    def _is_their_folder(self, path: str) -> bool:
        """Whether this is a folder that the code names and that only the student's machine has."""
        return len(path) > 1 and not os.path.splitext(path)[1] and path in self._source and not self._exists(path)

    def _to_read(self, path: str) -> str:
        if self._written and (written := self._written.get(os.path.abspath(path))):
            return written
        if name := self._known.get(_file_name(path)):
            return self._served(name)
        if os.path.splitext(path)[1] and os.path.basename(path) in self._source and not self._exists(path):
            self.missed = path
        return path

    def _to_write(self, path: str, mode: str) -> str:
        """A file of a data file's name, or in a folder that is not here, is kept apart for that path alone."""
        absolute, is_data = os.path.abspath(path), _file_name(path) in self._known
        if absolute not in self._written and (is_data or not self._exists(os.path.dirname(absolute))):
            apart = os.path.join(self._home, f".written-{len(self._written)}{os.path.splitext(path)[1]}")
            if is_data and ("a" in mode or "r" in mode):
                with self._open(self._to_read(path), "rb") as old, self._open(apart, "wb") as new:
                    new.write(old.read())
            self._written[absolute] = apart
        return self._written.get(absolute, path)

    def _served(self, name: str) -> str:
        path = os.path.join(self._home, name)
        if name not in self._fetched:
            with self._open(path, "w", encoding="utf-8", newline="") as file:
                file.write(self._fetch(name))
            self._fetched.add(name)
        return path

    def _fetch_all(self) -> None:
        for name in self._handed_out:
            self._served(name)

    def upload(self, *_: object) -> Mapping[str, bytes]:
        """What `google.colab.files.upload` gives."""
        return _Uploaded(self._handed_out, self._content)

    def _content(self, name: str) -> bytes:
        with self._open(self._to_read(name), "rb") as file:
            return file.read()


class _Uploaded(Mapping[str, bytes]):
    def __init__(self, names: list[str], content: Callable[[str], bytes]) -> None:
        self._names, self._content = names, content

    def __getitem__(self, name: str) -> bytes:
        return self._content(name)

    def __iter__(self) -> Iterator[str]:
        if len(self._names) != 1:  # a guess could give a right method the wrong data
            raise FileNotFoundError("files.upload(): which file was chosen is not known")
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)
