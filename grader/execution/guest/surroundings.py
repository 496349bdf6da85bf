"""What the student's code finds around it: its data files, an output that is discarded, and no `grader`."""

import builtins
import io
import os
import re
import sys
from collections.abc import Callable, Collection
from typing import Any

import numpy as np

_COPY = re.compile(r" ?\(\d+\)(?=\.\w+$)")  # Colab names a second upload `data (1).csv`


class Output(io.RawIOBase):
    """Standard output, of which nothing is kept but whether there was any."""

    used = False

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """A wrapper that the student's code drops would close it for the next one."""

    def write(self, data: Any) -> int:
        self.used = True
        return len(data)

    @classmethod
    def install(cls) -> "Output":
        output = cls()
        sys.stdout = io.TextIOWrapper(output, "utf-8", "replace", write_through=True)
        sys.stderr = io.TextIOWrapper(cls(), "utf-8", "replace")
        return output


class _NoGrader:
    @staticmethod
    def find_spec(name: str, *_: object) -> None:
        if name.partition(".")[0] == "grader":
            raise ModuleNotFoundError(f"No module named '{name}'", name=name)


def hide_grader() -> None:
    for name in [name for name in sys.modules if name.partition(".")[0] == "grader"]:
        del sys.modules[name]
    sys.meta_path.insert(0, _NoGrader())


def serve_data_files(names: Collection[str], fetch: Callable[[str], str]) -> None:
    """Make any path that ends in one of `names` read that file. It is fetched when first touched."""
    folder, real_open = os.getcwd(), io.open
    known = {name.casefold(): name for name in names}
    fetched: set[str] = set()

    def redirect(path: Any) -> Any:
        if not isinstance(path, str | os.PathLike):
            return path
        name = known.get(_COPY.sub("", os.fsdecode(path).replace("\\", "/").rpartition("/")[2]).casefold())
        if name is None:
            return path
        target = os.path.join(folder, name)
        if name not in fetched:
            with real_open(target, "w", encoding="utf-8", newline="") as file:
                file.write(fetch(name))
            fetched.add(name)
        return target

    def redirected(function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any, **options: Any) -> Any:
            return function(*map(redirect, arguments[:1]), *arguments[1:], **options)

        return call

    # NumPy's loaders keep their own reference to `open`.
    numpy_source = sys.modules[f"{np.__name__}.lib._datasource"]
    for owner, name in (
        *((module, "open") for module in (builtins, io, numpy_source)),
        (os, "stat"),
        (os.path, "exists"),
        (os.path, "isfile"),
    ):
        setattr(owner, name, redirected(getattr(owner, name)))
