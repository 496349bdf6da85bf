"""Limits on CPU time and memory, kept by a thread: it needs neither signals nor fork."""

import _thread
import sys
import time
from collections.abc import Callable
from types import FrameType

from grader.execution.runs import FaultKind

_TICK_SECONDS = 0.02
_IMPORT_SECONDS = 60.0  # so that a module of the student's own cannot loop forever


class Watchdog:
    """Calls `stop` when a limit is passed, and `alive` while the main thread is inside an import."""

    def __init__(self, memory_mb: int, stop: Callable[[FaultKind, FrameType | None], None], alive: Callable[[], None]):
        self._memory_limit = _peak_memory() + memory_mb * 2**20
        self._stop, self._alive = stop, alive
        self._main = _thread.get_ident()
        self._clock = time.process_time
        self.deadline = float("inf")
        _thread.start_new_thread(self._watch, (time.sleep, sys._current_frames))

    def allow(self, seconds: float) -> None:
        self.deadline = self._clock() + seconds

    def check_memory(self, frame: FrameType | None = None) -> None:
        if _peak_memory() > self._memory_limit:
            self._stop(FaultKind.MEMORY, frame)

    def _watch(self, sleep: Callable[[float], None], frames: Callable[[], dict[int, FrameType]]) -> None:
        before, importing = self._clock(), 0.0
        while True:
            sleep(_TICK_SECONDS)
            now, frame = self._clock(), frames().get(self._main)
            if importing < _IMPORT_SECONDS and _is_importing(frame):
                self.deadline += now - before
                importing += max(now - before, _TICK_SECONDS / 4)
                self._alive()
            elif now > self.deadline:
                self._stop(FaultKind.TIMEOUT, frame)
            self.check_memory(frame)
            before = now


def _is_importing(frame: FrameType | None) -> bool:
    while frame and frame.f_code.co_filename != "<frozen importlib._bootstrap>":
        frame = frame.f_back
    return frame is not None


if sys.platform == "win32":
    import ctypes

    def _peak_memory() -> int:
        # PROCESS_MEMORY_COUNTERS: two 32-bit fields, then eight sizes, of which the first is the peak working set.
        counters = (ctypes.c_size_t * 10)()
        ctypes.windll.kernel32.K32GetProcessMemoryInfo(ctypes.c_void_p(-1), counters, ctypes.sizeof(counters))
        return int(counters[8 // ctypes.sizeof(ctypes.c_size_t)])

    def cap_resources(memory_mb: int) -> None:
        """Windows has no such caps; the watchdog is the limit."""

else:
    import contextlib
    import resource

    def _peak_memory() -> int:
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)

    def cap_resources(memory_mb: int) -> None:
        """Let the kernel refuse what one call could take before the watchdog wakes."""
        caps = {resource.RLIMIT_CORE: 0, resource.RLIMIT_FSIZE: 64 * 2**20}
        with contextlib.suppress(OSError), open("/proc/self/statm", "rb") as statm:
            caps[resource.RLIMIT_AS] = int(statm.read().split()[0]) * resource.getpagesize() + 2 * memory_mb * 2**20
        for kind, cap in caps.items():
            with contextlib.suppress(ValueError):  # a lower cap is in force already
                resource.setrlimit(kind, (cap, cap))
