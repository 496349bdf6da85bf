"""Children forked from a warm server, which has the libraries loaded and can confine them."""

import contextlib
import json
import os
import shutil
import socket
import subprocess

from grader.execution.hosts.host import Host

_START_SECONDS = 300
_SEND_SECONDS = 60


class ForkHost(Host):
    def _start_process(self) -> None:
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._control.settimeout(_START_SECONDS)
        with theirs:
            self._exec(f"serve_forks({theirs.fileno()})", pass_fds=[theirs.fileno()], stdin=subprocess.DEVNULL)

    def begin(self, preload: list[str], private: list[str] | None) -> None:
        self._channel, theirs = socket.socketpair()
        self._pid: int | None = None  # the server tells it when it has forked
        with theirs:
            request = json.dumps({"preload": preload, "private": private}).encode()
            socket.send_fds(self._control, [request], [theirs.fileno()])

    def child_pid(self) -> int:
        if self._pid is None:
            self._pid = int(self._control.recv(16) or 0)
        return self._pid

    def send(self, data: bytes) -> None:
        self._channel.settimeout(_START_SECONDS if self._pid is None else _SEND_SECONDS)
        self._channel.sendall(data)

    def receive(self, seconds: float) -> bytes:
        self._channel.settimeout(seconds)
        chunk = self._channel.recv(1 << 16)
        self.child_pid()  # there is a child by now
        return chunk

    def end(self) -> None:
        self._channel.close()
        with contextlib.suppress(OSError, RecursionError):
            self.child_pid()
            self._control.send(b"end")
            if self._control.recv(16):
                for entry in os.scandir(self._scratch.name):
                    remove = shutil.rmtree if entry.is_dir(follow_symlinks=False) else os.unlink
                    remove(entry.path)
                return
        # What cannot be removed must not reach the next student, so the server goes, with its folder.
        self.close()
        self._start_process()

    def close(self) -> None:
        self._control.close()
        super().close()
