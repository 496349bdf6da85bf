"""Runs one submission to its end, starting a new child whenever a step has to be stopped."""

import time
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import NamedTuple

from grader.execution import libraries
from grader.execution.hosts.host import Host
from grader.execution.linux.usage import usage_of
from grader.execution.protocol import (
    Began,
    Called,
    Ended,
    Importing,
    Job,
    Loaded,
    Step,
    StepKind,
    Unconfinable,
    WantsFile,
    to_line,
)
from grader.execution.replies import read_message
from grader.execution.runs import Argument, Fault, FaultKind, FunctionRun, FunctionState, Limits, Run, TopLevel
from grader.submission.cells import Cell, whole_source
from grader.text import shorten

Calls = Mapping[str, list[list[Argument]]]  # function -> the arguments of each case


class Inputs(NamedTuple):
    """All that a child is given."""

    cells: list[Cell]
    modules: Mapping[str, str]  # the student's own, by path
    calls: Calls
    files: Mapping[str, Callable[[], str]]  # name -> its text, made only if the submission reads it
    handed_out: Collection[str]


_POLL_SECONDS = 0.25
_START_SECONDS = 300.0
_IMPORT_SECONDS = 30.0
_SUBMISSION_SECONDS = 600.0
_MAX_CHILDREN = 100
_MAX_MESSAGE_BYTES = 32 * 2**20
_MAX_WRITTEN_BYTES = 256 * 2**20


class HostError(Exception):
    """The child failed before any of the student's code ran: our fault."""


class ConfinementError(HostError):
    """The confinement does not work on this system's files. Right code would fail in it."""


class Runner:
    def __init__(self, host: Host, limits: Limits, private: list[str] | None) -> None:
        """`private` lists paths to keep from the submission; None runs it unconfined."""
        self.host, self.limits, self.private = host, limits, private

    def run(self, inputs: Inputs, meanwhile: Callable[[], None]) -> Run:
        """`meanwhile` is called while each child works."""
        return _Progress(self, inputs).finish(meanwhile)


class _CutOffError(Exception):
    """The child did not end by its own word: it died, wrote nonsense, or passed a limit that is kept from outside."""

    def __init__(self, kind: FaultKind, detail: str = "") -> None:
        self.fault = Fault(kind, detail=detail)


class _Progress:
    """What one submission's children have reported so far."""

    def __init__(self, runner: Runner, inputs: Inputs) -> None:
        self._runner, self._host = runner, runner.host
        self._inputs, self._calls, self._files = inputs, inputs.calls, inputs.files
        self._top_level: TopLevel | None = None
        self._functions: dict[str, FunctionRun] = {}
        self._stopped: dict[Step, Fault] = {}
        self._files_read: set[str] = set()
        self._repeatable = True
        self._step: Step | None = None  # the last that the current child announced
        self._seconds_left = 0.0  # for that step
        self._seconds_spent = 0.0  # on the student's code in all, without waiting for a processor

    def finish(self, meanwhile: Callable[[], None]) -> Run:
        for _ in range(_MAX_CHILDREN):
            fault = self._run_child(meanwhile)
            if fault is None or not self._fail_step(fault):
                break
            if self._seconds_spent > _SUBMISSION_SECONDS or (self._top_level and not self._pending()):
                break
        fault = fault or Fault(FaultKind.CRASH)
        unfinished = dict.fromkeys(self._pending(), FunctionRun.failed(fault))
        run = Run(
            self._top_level or TopLevel.empty(fault),
            self._functions | unfinished,
            tuple(sorted(self._files_read)),
            self._repeatable,
        )
        return libraries.without_false_claims(run, self._host.environment)

    def _pending(self) -> list[str]:
        return [name for name in self._calls if name not in self._functions]

    def _fail_step(self, fault: Fault) -> bool:
        """Charge the fault to the last step. False if another child would get no further."""
        match self._step:
            case Step(StepKind.FUNCTION, name) if name in self._pending():
                self._functions[name] = FunctionRun.failed(fault)
            case Step(StepKind.ANSWERS) if self._top_level is None:
                self._top_level = TopLevel.empty(fault)
            case Step(StepKind.STATEMENT | StepKind.ENTRY) as step if step not in self._stopped:
                self._stopped[step] = fault
            case _:
                return False
        return True

    def _run_child(self, meanwhile: Callable[[], None]) -> Fault | None:
        """Why the child ended early; None if it finished the job."""
        job = Job(
            self._inputs.cells,
            self._runner.limits,
            functions=list(self._calls),
            calls={name: self._calls[name] for name in self._pending()},
            modules=dict(self._inputs.modules),
            files=list(self._files),
            handed_out=[name for name in self._inputs.handed_out if name in self._files],
            stopped=list(self._stopped.items()),
            report_top_level=self._top_level is None,
        )
        self._step, self._seconds_left = None, _START_SECONDS
        fault: Fault | None
        try:
            self._host.begin(libraries.preloads(whole_source(job.cells, job.modules)), self._runner.private)
            self._host.send(to_line(job))
            meanwhile()
            fault = self._listen()
        except _CutOffError as error:
            fault, self._repeatable = error.fault, False
        except OSError as error:
            fault, self._repeatable = Fault(FaultKind.CRASH, detail=str(error)), False
        finally:
            self._host.end()
        if fault and self._step is None:
            raise HostError(f"the sandbox did not start: {fault.detail or fault.kind}")
        return fault

    def _listen(self) -> Fault | None:
        limits = self._runner.limits
        longest_step = max(limits.function_seconds, limits.statement_seconds)
        for line in self._lines():
            match read_message(line):
                case Began(step, seconds):
                    # The backstop for code that sleeps, or that keeps the child's own watchdog from running.
                    self._step, self._seconds_left = step, 2 * min(seconds, longest_step) + 4
                case Unconfinable(path) if self._step is None:
                    raise ConfinementError(f"a confined submission cannot use {path}")
                case Importing():
                    self._seconds_left = max(self._seconds_left, _IMPORT_SECONDS)
                case WantsFile(name) if name in self._files:
                    self._files_read.add(name)
                    self._host.send(to_line(self._files[name]()))
                case Loaded(top_level):
                    self._top_level = top_level
                case Called(name, run) if name in self._calls and _covers(run, len(self._calls[name])):
                    self._functions[name] = run
                case Ended(fault):
                    return fault
                case _:
                    raise _CutOffError(FaultKind.CRASH, shorten(line.decode(errors="replace")))
        raise _CutOffError(FaultKind.CRASH)

    def _lines(self) -> Iterator[bytes]:
        """The child's output until it closes, with the limits on time and size kept meanwhile."""
        partial, received, queued = b"", 0, 0.0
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
                usage = usage_of(self._host.pid)
                elapsed -= usage.seconds_queued - queued
                queued, polled = usage.seconds_queued, now
                if usage.bytes_written > _MAX_WRITTEN_BYTES:
                    raise _CutOffError(FaultKind.MEMORY)
            self._seconds_left -= elapsed
            if self._step:
                self._seconds_spent += elapsed
            received += len(chunk)
            if received > _MAX_MESSAGE_BYTES:
                raise _CutOffError(FaultKind.MEMORY)
            *lines, rest = chunk.split(b"\n")
            for line in lines:
                yield partial + line
                partial = b""
            partial += rest
            if self._seconds_left < 0 or self._seconds_spent > _SUBMISSION_SECONDS:
                raise _CutOffError(FaultKind.TIMEOUT)


def _covers(run: FunctionRun, case_count: int) -> bool:
    """Whether this is an account of every case."""
    failed_whole = len(run.returns) == 1 and run.returns[0].fault is not None
    return run.state is not FunctionState.CALLED or len(run.returns) == case_count or failed_whole
