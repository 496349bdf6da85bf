"""A new interpreter for each child, where there is no fork."""

import json
import queue
import subprocess
import threading

from grader.execution.hosts.host import Host


class SpawnHost(Host):
    def _start_process(self) -> None:
        self._exec("serve_once()", stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        self._used = False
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

    def child_pid(self) -> int:
        return self._process.pid

    def send(self, data: bytes) -> None:
        assert self._process.stdin is not None
        rest = memoryview(data)
        while rest:
            rest = rest[self._process.stdin.write(rest) :]

    def receive(self, seconds: float) -> bytes:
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
