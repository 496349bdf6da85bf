"""What the student's code finds around it: its own modules, an output that is discarded, and no `grader`."""

import io
import os
import sys
from collections.abc import Mapping
from typing import Any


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


def write_modules(modules: Mapping[str, str]) -> None:
    """Put the student's own modules where they can be imported, but cannot hide a library."""
    for path, text in modules.items():
        os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
        with open(path, "w", encoding="utf-8") as file:
            file.write(text)
    sys.path.append(os.getcwd())
    sys.dont_write_bytecode = True
