"""Runs one submission to its end, starting a new child whenever a step has to be stopped."""

import json
import time
from collections.abc import Callable, Mapping
from typing import Any

from grader.sandbox import libraries
from grader.sandbox.launcher import Launcher
from grader.sandbox.messages import Argument, Fault, FunctionRun, Limits, Returned, Run
from grader.sandbox.replies import read_answers, read_fault, read_function_run
from grader.submission.cells import Cell
from grader.text import shorten

_POLL_SECONDS = 0.25
_START_SECONDS = 300.0
_SUBMISSION_SECONDS = 600.0
_MAX_CHILDREN = 100
_MAX_MESSAGE_BYTES = 32 * 2**20
_MAX_WRITTEN_BYTES = 256 * 2**20


class SandboxError(Exception):
    """The child failed before any of the student's code ran: our fault."""


class Runner:
    def __init__(self, launcher: Launcher, limits: Limits, private: list[str] | None) -> None:
        """`private` lists paths to keep from the submission; None runs it unconfined."""
        self.launcher, self.limits, self.private = launcher, limits, private

    def run(
        self,
        cells: list[Cell],
        calls: Mapping[str, list[list[Argument]]],
        files: Mapping[str, Callable[[], str]],
        meanwhile: Callable[[], None] = lambda: None,
    ) -> Run:
        """`meanwhile` is called while each child works."""
        return _Session(self, cells, calls, files).run(meanwhile)


class _Session:
    def __init__(
        self,
        runner: Runner,
        cells: list[Cell],
        calls: Mapping[str, list[list[Argument]]],
        files: Mapping[str, Callable[[], str]],
    ) -> None:
        self._runner, self._launcher = runner, runner.launcher
        self._cells, self._calls, self._files = cells, calls, files
        self._stopped: dict[str, Fault] = {}
        self._functions: dict[str, FunctionRun] = {}
        self._loaded: Run | None = None
        self._seconds = 0.0  # spent on the student's code, without waiting for a processor

    def run(self, meanwhile: Callable[[], None]) -> Run:
        for _ in range(_MAX_CHILDREN):
            step, fault = self._one_child(meanwhile)
            if fault is None:
                break
            if step.startswith("function ") and step[9:] in self._pending():
                self._functions[step[9:]] = FunctionRun("called", [Returned(fault=fault)])
            elif step == "answers" and self._loaded is None:
                self._loaded = Run({}, {}, fault, [], [])
            elif step.startswith(("statement", "entry")) and step not in self._stopped:
                self._stopped[step] = fault
            else:
                break
            if self._seconds > _SUBMISSION_SECONDS or (self._loaded and not self._pending()):
                break
        fault = fault or Fault("crash")
        unfinished = dict.fromkeys(self._pending(), FunctionRun("called", [Returned(fault=fault)]))
        return (self._loaded or Run({}, {}, fault, [], []))._replace(functions=self._functions | unfinished)

    def _pending(self) -> list[str]:
        return [name for name in self._calls if name not in self._functions]

    def _one_child(self, meanwhile: Callable[[], None]) -> tuple[str, Fault | None]:
        """The step at which the child ended, and why if it was not done."""
        job = {
            "cells": self._cells,
            "limits": self._runner.limits,
            "stopped": self._stopped,
            "load": self._loaded is None,
            "functions": list(self._calls),
            "calls": {name: self._calls[name] for name in self._pending()},
            "files": list(self._files),
        }
        self._step, self._allowed = "", _START_SECONDS
        fault: Fault | None
        try:
            self._launcher.begin(libraries.preloads(cell.source for cell in self._cells), self._runner.private)
            self._launcher.send(json.dumps(job).encode() + b"\n")
            meanwhile()
            fault = self._listen()
        except OSError as error:
            fault = Fault("crash", detail=str(error))
        finally:
            self._launcher.end()
        if fault and not self._step:
            raise SandboxError(f"the sandbox did not start: {fault.detail or fault.kind}")
        return self._step, fault

    def _listen(self) -> Fault | None:
        buffer, received, queued = b"", 0, 0.0
        before = polled = time.monotonic()
        while True:
            try:
                if not (chunk := self._launcher.receive(_POLL_SECONDS)):
                    return Fault("crash")
            except TimeoutError:
                chunk = b""
            now = time.monotonic()
            # A longer gap means that this process was not running either, as when a laptop sleeps.
            elapsed, before = min(now - before, 4 * _POLL_SECONDS), now
            if now - polled >= _POLL_SECONDS:
                waited, written = _usage(self._launcher.pid)
                elapsed, queued, polled = elapsed - (waited - queued), waited, now
                if written > _MAX_WRITTEN_BYTES:
                    return Fault("memory")
            self._allowed -= elapsed
            self._seconds += elapsed if self._step else 0
            if (received := received + len(chunk)) > _MAX_MESSAGE_BYTES:
                return Fault("memory")
            *lines, rest = chunk.split(b"\n")
            for line in lines:
                line, buffer = buffer + line, b""
                kind, outcome = self._handle(line)
                if kind == "end":
                    return outcome if isinstance(outcome, Fault) else None
                if kind == "file":
                    self._launcher.send(json.dumps(self._files[str(outcome)]()).encode() + b"\n")
            buffer += rest
            if self._allowed < 0 or self._seconds > _SUBMISSION_SECONDS:
                return Fault("timeout")

    def _handle(self, line: bytes) -> tuple[str, Any]:
        """Take in one line, and say what it asks for: the `end`, a `file`, or nothing."""
        try:
            match json.loads(line):
                case ["step", str(step), int(seconds) | float(seconds)]:
                    # The backstop for code that sleeps, or that keeps the watchdog thread from running.
                    self._step, self._allowed = step or "?", 2 * min(seconds, max(self._runner.limits[:2])) + 4
                case ["importing"]:
                    self._allowed = max(self._allowed, 30.0)
                case ["file", str(name)] if name in self._files:
                    return "file", name
                case ["loaded", dict(answers), cause, list(defined), list(faults)]:
                    names = [shorten(str(name), 100) for name in defined]
                    self._loaded = Run(
                        {}, read_answers(answers), cause and read_fault(cause), names, [*map(read_fault, faults)]
                    )
                case ["function", str(name), dict(run)] if name in self._calls:
                    self._functions[name] = read_function_run(run, len(self._calls[name]))
                case ["stopped", fault]:
                    return "end", read_fault(fault)
                case ["done"]:
                    return "end", None
                case other:
                    return "end", Fault("crash", detail=shorten(str(other)))
        except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError):
            return "end", Fault("crash")
        return "", None


def _usage(pid: int) -> tuple[float, int]:
    """Seconds spent waiting for a processor, and bytes written, where the system tells."""
    try:
        with open(f"/proc/{pid}/schedstat") as scheduler, open(f"/proc/{pid}/io") as transfers:
            return int(scheduler.read().split()[1]) / 1e9, int(transfers.read().split()[3])
    except (OSError, IndexError):
        return 0.0, 0
