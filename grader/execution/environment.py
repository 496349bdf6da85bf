"""A Python that submissions run in."""

import contextlib
import importlib.machinery
import os
import sys
from typing import NamedTuple

import grader

# The folder or zip that holds this package.
LOADER = os.path.abspath(os.path.dirname(grader.__path__[0]))
_LOADER_FILES = ("execution/**/*.py", "submission/*.py", "late_imports.py", "text.py")


class Environment(NamedTuple):
    python: str
    version: tuple[int, ...]
    path: tuple[str, ...]  # where it looks for modules

    @classmethod
    def own(cls) -> "Environment":
        """The one that this process runs in."""
        # Not the working folder, where a student's `numpy.py` may lie; nor check.pyz, which a child may not read.
        folders = (os.path.abspath(entry) for entry in sys.path)
        path = tuple(folder for folder in folders if folder != os.getcwd() and not os.path.isfile(folder))
        return cls(sys.executable, tuple(sys.version_info[:3]), path)

    def has(self, module: str) -> bool:
        found = importlib.machinery.PathFinder.find_spec(module, list(self.path))
        return found is not None or module in sys.stdlib_module_names

    def digest(self) -> str:
        """Changes with the version of Python, of any installed package, and of our code that loads a submission."""
        import hashlib

        from grader.resources import package_files

        facts = [repr((self.version, sys.platform)).encode()]
        for folder in dict.fromkeys(self.path):
            with contextlib.suppress(OSError):
                # An installed package's version is in the name of its .dist-info folder.
                facts += [os.fsencode(name) for name in sorted(os.listdir(folder)) if name != "__pycache__"]
        facts += [path.read_bytes() for path in package_files(*_LOADER_FILES)]
        return hashlib.sha256(b"\0".join(facts)).hexdigest()
