"""The lines that pass between the grader and one child, with the limits on time and size kept from outside."""

import time
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import NamedTuple

from grader.execution import libraries
from grader.execution.hosts.host import Host
from grader.execution.linux.usage import usage_of
from grader.execution.protocol import Began, Importing, Job, Message, Screened, Step, Unconfinable, WantsFile, to_line
from grader.execution.replies import read_message
from grader.execution.runs import Argument, Fault, FaultKind
from grader.submission.cells import Cell, whole_source
from grader.text import shorten

SUBMISSION_SECONDS = 600.0
_POLL_SECONDS = 0.25
_START_SECONDS = 300.0
_IMPORT_SECONDS = 30.0
_MAX_REPLY_BYTES = 32 * 2**20
_MAX_WRITTEN_BYTES = 256 * 2**20

Calls = Mapping[str, list[list[Argument]]]  # function -> the arguments of each case


class Inputs(NamedTuple):
    """All that a child is given."""

    cells: list[Cell]
    modules: Mapping[str, str]  # the student's own, by path
    calls: Calls
    files: Mapping[str, Callable[[], str]]  # name -> its text, made only if the submission reads it
    handed_out: Collection[str]


class HostError(Exception):
    """The child failed before any of the student's code ran: our fault."""


class ConfinementError(HostError):
    """The confinement does not work on this system's files. Right code would fail in it."""


class CutOffError(Exception):
    """The child did not end by its own word: it died, wrote nonsense, or passed a limit that is kept from outside."""

    def __init__(self, kind: FaultKind, detail: str = "") -> None:
        self.fault = Fault(kind, detail=detail)


class Conversation:
    """One submission's children, one after another. Whoever makes one must call `end`."""

    def __init__(self, host: Host, files: Mapping[str, Callable[[], str]]) -> None:
        self._host, self._files = host, files
        self.files_read: set[str] = set()
        self.has_child = False
        self.step: Step | None = None  # the last that the current child announced
        self.seconds_spent = 0.0  # on the student's code in all, without waiting for a processor
        self._seconds_left = 0.0  # for the current step
        self._longest_step = 0.0
        self._received = 0  # bytes since the child was last given work

    def begin(self, job: Job, private: list[str] | None) -> None:
        self.step, self._incoming, self.has_child = None, self._lines(), True
        self._longest_step = max(job.limits.function_seconds, job.limits.statement_seconds)
        self._host.begin(libraries.preloads(whole_source(job.cells, job.modules)), private)
        self.give_work(to_line(job))

    def give_work(self, line: bytes) -> None:
        self._seconds_left, self._received = _START_SECONDS, 0
        self._host.send(line)

    def reply(self, line: bytes) -> None:
        self._host.send(line)

    def end(self) -> None:
        if self.has_child:
            self.has_child = False
            self._host.end()

    def next_message(self) -> Message:
        """The next that the caller has to act on. Raises CutOffError."""
        for line in self._incoming:
            match message := read_message(line):
                case Began(step, seconds):
                    # The backstop for code that sleeps, or that keeps the child's own watchdog from running.
                    self.step, self._seconds_left = step, 2 * min(seconds, self._longest_step) + 4
                case Unconfinable(path) if self.step is None:
                    raise ConfinementError(f"a confined submission cannot use {path}")
                case Importing():
                    self._seconds_left = max(self._seconds_left, _IMPORT_SECONDS)
                case WantsFile(name) if name in self._files:
                    self.files_read.add(name)
                    self.reply(to_line(self._files[name]()))
                case None:
                    raise CutOffError(FaultKind.CRASH, shorten(line.decode(errors="replace")))
                case Screened():  # the next edit has as long
                    self._seconds_left = 2 * self._longest_step + 4
                    return message
                case _:
                    return message
        raise CutOffError(FaultKind.CRASH)

    def _lines(self) -> Iterator[bytes]:
        """The child's output until it closes."""
        partial, queued = b"", 0.0
        before = polled = time.monotonic()
        while True:
            try:
                if not (chunk := self._host.receive(_POLL_SECONDS)):
                    return
            except TimeoutError:
                chunk = b""
            now = time.monotonic()
            # A longer gap means that this process was not running either, as when a laptop sleeps.
            elapsed, before = min(now - before, 4 * _POLL_SECONDS), now
            if now - polled >= _POLL_SECONDS:
                usage = usage_of(self._host.child_pid())
                elapsed -= usage.seconds_queued - queued
                queued, polled = usage.seconds_queued, now
                if usage.bytes_written > _MAX_WRITTEN_BYTES:
                    raise CutOffError(FaultKind.MEMORY)
            self._seconds_left -= elapsed
            if self.step:
                self.seconds_spent += elapsed
            self._received += len(chunk)
            if self._received > _MAX_REPLY_BYTES:
                raise CutOffError(FaultKind.MEMORY)
            *lines, rest = chunk.split(b"\n")
            for line in lines:
                yield partial + line
                partial = b""
            partial += rest
            if self._seconds_left < 0 or self.seconds_spent > SUBMISSION_SECONDS:
                raise CutOffError(FaultKind.TIMEOUT)
