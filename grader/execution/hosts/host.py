"""What every host does: start an interpreter in a clean environment, and carry lines to and from its child."""

import contextlib
import os
import subprocess
import sys
import tempfile
from abc import ABC, abstractmethod
from typing import Any

from grader.execution.environment import LOADER, Environment

_INHERITED = (
    "SYSTEMROOT",
    "LD_LIBRARY_PATH",
    "DYLD_LIBRARY_PATH",
    "OPENBLAS_CORETYPE",
    "OPENBLAS_L2_SIZE",
    "PYTHONHOME",
)
_ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


class Host(ABC):
    """Holds one child at a time. The interpreter starts at once, so that it warms up while the caller works."""

    def __init__(self, environment: Environment) -> None:
        self.environment = environment
        self._start_process()

    def __enter__(self) -> "Host":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @abstractmethod
    def begin(self, preload: list[str], private: list[str] | None) -> None:
        """Get a fresh child; a confined one, if `private` is given and the system can confine.

        This does not wait for the libraries to load, so the caller can work meanwhile.
        """

    @abstractmethod
    def child_pid(self) -> int: ...

    @abstractmethod
    def send(self, data: bytes) -> None: ...

    @abstractmethod
    def receive(self, seconds: float) -> bytes:
        """Some output, or b"" at its end. Raises TimeoutError."""

    @abstractmethod
    def end(self) -> None:
        """Kill the child and remove what it wrote."""

    @abstractmethod
    def _start_process(self) -> None: ...

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        with contextlib.suppress(RecursionError):
            self._scratch.cleanup()

    def _exec(self, call: str, **streams: Any) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="ols-scratch-", ignore_cleanup_errors=True)
        home = self._scratch.name
        variables = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        variables |= dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "MPLCONFIGDIR"), home)
        variables |= _ONE_THREAD | {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "MPLBACKEND": "Agg"}
        if sys.platform == "win32":
            variables["PATH"] = os.environ.get("PATH", "")  # conda finds its DLLs there
        # Our package is taken from where it is, without putting what lies beside it on the child's path.
        code = (
            f"import gc, sys; gc.disable(); sys.path[:] = {[LOADER, *self.environment.path]!a}; import grader; "
            f"del sys.path[0]; from grader.execution.guest import server; server.{call}"
        )
        self._process: subprocess.Popen[bytes] = subprocess.Popen(
            [self.environment.python, "-s", "-P", "-c", code],
            cwd=home,
            env=variables,
            start_new_session=True,
            **streams,
        )
