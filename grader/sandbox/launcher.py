"""Starts children and carries lines to and from them: forked from a warm server on Linux, spawned elsewhere."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import grader

_START_SECONDS = 300
_INHERITED = (
    "SYSTEMROOT",
    "LD_LIBRARY_PATH",
    "DYLD_LIBRARY_PATH",
    "OPENBLAS_CORETYPE",
    "OPENBLAS_L2_SIZE",
    "PYTHONHOME",
)
ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


def can_fork() -> bool:
    return sys.platform == "linux" and hasattr(os, "fork")


def new_launcher() -> "Launcher":
    return ForkLauncher() if can_fork() else SpawnLauncher()


class Launcher(ABC):
    """Holds one child at a time. The interpreter starts at once, so that it warms up while the caller works."""

    pid = 0

    def __init__(self) -> None:
        self._start_process()

    def __enter__(self) -> "Launcher":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @abstractmethod
    def begin(self, preload: list[str], private: list[str] | None) -> None:
        """Get a fresh child; a confined one, if `private` is given and the system can confine."""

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
        environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        environment |= dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "MPLCONFIGDIR"), home)
        environment |= ONE_THREAD | {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "MPLBACKEND": "Agg"}
        if sys.platform == "win32":
            environment["PATH"] = os.environ.get("PATH", "")  # conda finds its DLLs there
        # The working folder is left out: a student's `numpy.py` or `random.py` may lie in it.
        path = [os.path.abspath(entry) for entry in sys.path if os.path.abspath(entry) != os.getcwd()]
        path.append(os.path.abspath(os.path.dirname(grader.__path__[0])))
        code = f"import gc, sys; gc.disable(); sys.path[:] = {path!a}; from grader.sandbox import server; server.{call}"
        self._process: subprocess.Popen[bytes] = subprocess.Popen(
            [sys.executable, "-s", "-P", "-c", code], cwd=home, env=environment, start_new_session=True, **streams
        )


class ForkLauncher(Launcher):
    def _start_process(self) -> None:
        import socket

        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._control.settimeout(_START_SECONDS)
        with theirs:
            self._exec(f"serve_forks({theirs.fileno()})", pass_fds=[theirs.fileno()], stdin=subprocess.DEVNULL)

    def begin(self, preload: list[str], private: Sequence[str] | None) -> None:
        import socket

        self._channel, theirs = socket.socketpair()
        with theirs:
            request = json.dumps({"preload": preload, "private": private}).encode()
            socket.send_fds(self._control, [request], [theirs.fileno()])
        self.pid = int(self._control.recv(16) or 0)

    def send(self, data: bytes) -> None:
        self._channel.settimeout(60)
        self._channel.sendall(data)

    def receive(self, seconds: float) -> bytes:
        self._channel.settimeout(seconds)
        return self._channel.recv(1 << 16)

    def end(self) -> None:
        self._channel.close()
        with contextlib.suppress(OSError, RecursionError):
            self._control.send(b"end")
            if self._control.recv(16):
                for entry in os.scandir(self._scratch.name):
                    (shutil.rmtree if entry.is_dir(follow_symlinks=False) else os.unlink)(entry.path)
                return
        # What cannot be removed must not reach the next student, so the server goes, with its folder.
        self.close()
        self._start_process()

    def close(self) -> None:
        self._control.close()
        super().close()


class SpawnLauncher(Launcher):
    def _start_process(self) -> None:
        import queue
        import threading

        self._exec("serve_once()", stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        self.pid, self._used = self._process.pid, False
        chunks: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._chunks, output = chunks, self._process.stdout
        assert output is not None

        def read() -> None:  # Windows cannot wait on a pipe with a timeout
            with output:
                for chunk in iter(lambda: output.read(1 << 16), b""):
                    chunks.put(chunk)
            chunks.put(b"")

        threading.Thread(target=read, daemon=True).start()

    def begin(self, preload: list[str], private: list[str] | None) -> None:
        if self._used:
            self._start_process()
        self._used = True
        self.send(json.dumps(preload).encode() + b"\n")

    def send(self, data: bytes) -> None:
        assert self._process.stdin is not None
        rest = memoryview(data)
        while rest:
            rest = rest[self._process.stdin.write(rest) :]

    def receive(self, seconds: float) -> bytes:
        import queue

        try:
            return self._chunks.get(timeout=seconds)
        except queue.Empty:
            raise TimeoutError from None

    def end(self) -> None:
        self.close()

    def close(self) -> None:
        assert self._process.stdin is not None
        self._process.stdin.close()
        super().close()
