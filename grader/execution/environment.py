"""What a run depends on besides the submission and its inputs."""

import contextlib
import hashlib
import os
import sys

from grader.execution.hosts.host import import_path
from grader.resources import PACKAGE

_LOADER = ("execution/**/*.py", "submission/*.py", "text.py")


def environment_digest() -> str:
    """Changes with the version of Python, of any installed package, and of our own code that loads a submission."""
    facts = [sys.version.encode(), sys.platform.encode()]
    for folder in dict.fromkeys(import_path()):
        with contextlib.suppress(OSError):
            # An installed package's version is in the name of its .dist-info folder.
            facts += [os.fsencode(name) for name in sorted(os.listdir(folder)) if name != "__pycache__"]
    for pattern in _LOADER:
        facts += [path.read_bytes() for path in sorted(PACKAGE.glob(pattern))]
    return hashlib.sha256(b"\0".join(facts)).hexdigest()
