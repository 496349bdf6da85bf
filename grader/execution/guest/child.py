"""The child's whole life: load a submission statement by statement, then call its functions."""

import __future__

import _thread
import ast
import functools
import json
import math
import os
import sys
import traceback
import warnings
from collections.abc import Callable
from types import FrameType, ModuleType
from typing import Any, BinaryIO

from grader.execution.arguments import unpack
from grader.execution.guest import stand_ins, surroundings
from grader.execution.guest.data_files import DataFiles
from grader.execution.guest.faults import Faults, filename
from grader.execution.guest.inspection import inspect_function
from grader.execution.guest.namespace import Namespace
from grader.execution.guest.trials import Trials, stand_in
from grader.execution.guest.watchdog import Watchdog, cap_resources
from grader.execution.protocol import (
    Began,
    Call,
    Called,
    Ended,
    Importing,
    Job,
    Loaded,
    Measure,
    Message,
    Ready,
    Screened,
    Step,
    StepKind,
    WantsAnswer,
    WantsFile,
    message_line,
    read_request,
)
from grader.execution.runs import Argument, Fault, FaultKind, FunctionRun, FunctionState, Returned, TopLevel
from grader.execution.values import to_returned
from grader.submission import answers
from grader.submission.cells import whole_source
from grader.submission.outline import Outline
from grader.submission.statements import Statement, split

# After this many stopped statements only definitions still run, so that a file of endless loops ends soon.
_MAX_STOPPED_STATEMENTS = 6
_MAX_REPORTED_FAULTS = 50


class Child:
    def __init__(self, incoming: BinaryIO, outgoing: BinaryIO, confine: Callable[[], None]) -> None:
        self._incoming, self._outgoing = incoming, outgoing
        self._sending = _thread.allocate_lock()  # the watchdog's thread sends too
        self._job = Job.from_line(incoming.readline())
        self._stopped = dict(self._job.stopped)
        self._faults = Faults(self._job.cells)
        self._module = ModuleType("__main__")
        self._namespace = Namespace(vars(self._module), self._job.functions, self._faults)
        self._step = Step(StepKind.PARSE)
        self._cell = 0
        cap_resources(self._job.limits.memory_mb)
        confine()
        source = whole_source(self._job.cells, self._job.modules)
        self._data_files = DataFiles(self._job.files, self._job.handed_out, source, self._fetch)
        self._watchdog = Watchdog(self._job.limits.memory_mb, self._stop, lambda: self._send(Importing()))

    def run(self) -> None:
        self._prepare()
        self._begin(Step(StepKind.PARSE))
        statements = split(self._job.cells)
        if self._job.is_lean:
            statements = Outline(statements).needed_by(self._job.functions)
        faults = [self._load(index, statement) for index, statement in enumerate(statements)]
        self._namespace.restore_functions(statements)
        if self._job.report_top_level:
            self._begin(Step(StepKind.ANSWERS))
            first_causes = [fault for fault in faults if fault and not fault.needed]
            given, cause = self._namespace.answers()
            defined, unread = self._namespace.defined(), tuple(self._namespace.unread[:_MAX_REPORTED_FAULTS])
            numbers = self._namespace.numbers()
            self._send(Loaded(TopLevel(given, cause, defined, first_causes[:_MAX_REPORTED_FAULTS], unread, numbers)))
        for name, cases in self._job.calls.items():
            self._send(Called(name, self._call(name, cases)), at_once=False)
        self._take_requests()

    def _prepare(self) -> None:
        warnings.simplefilter("ignore")
        surroundings.write_modules(self._job.modules)
        self._data_files.install()
        stand_ins.install(self._data_files.upload)
        surroundings.Output.install()
        given = {answers.GUARD: self._entry, "display": stand_ins.display, "__file__": os.path.abspath("submission.py")}
        vars(self._module).update(given)
        sys.modules["__main__"], sys.argv = self._module, ["submission.py"]
        for generator in ("random", "numpy.random"):  # so that the same file gets the same marks
            if generator in sys.modules:
                sys.modules[generator].seed(0)

    def _send(self, message: Message, at_once: bool = True) -> None:
        """Each write wakes the runner, so a message that no code of the student's follows can wait for the next."""
        with self._sending:
            self._outgoing.write(message_line(message))
            if at_once:
                self._outgoing.flush()

    def _fetch(self, name: str) -> str:
        self._send(WantsFile(name))
        return str(json.loads(self._incoming.readline()))

    def _ask_for_answer(self, name: str, arguments: list[Argument]) -> Argument:
        self._send(WantsAnswer(name, arguments))
        return json.loads(self._incoming.readline())

    def _begin(self, step: Step, at_once: bool = True) -> None:
        limits = self._job.limits
        seconds = limits.function_seconds if step.kind is StepKind.FUNCTION else limits.statement_seconds
        self._step = step
        self._watchdog.allow(seconds)
        self._send(Began(step, seconds), at_once)

    def _stop(self, kind: FaultKind, frame: FrameType | None) -> None:
        self._send(Ended(self._faults.in_frames(Fault(kind), traceback.walk_stack(frame) if frame else ())))
        os._exit(0)

    def _load(self, index: int, statement: Statement) -> Fault | None:
        self._cell, self._data_files.missed = statement.cell, None
        fault = self._execute(Step(StepKind.STATEMENT, str(index)), statement)
        if fault and not fault.line:
            fault = self._faults.at(fault, statement.cell, statement.line)
        self._namespace.note(statement, fault)
        if self._data_files.missed and not fault:
            self._namespace.note_missing_file(statement, self._data_files.missed)
        return fault

    def _execute(self, step: Step, statement: Statement) -> Fault | None:
        node = statement.node
        if isinstance(node, SyntaxError):
            return self._faults.of_syntax(node, statement.cell, statement.line)
        if step in self._stopped:
            return self._stopped[step]
        stopped = [fault for earlier, fault in self._stopped.items() if earlier.kind is StepKind.STATEMENT]
        if len(stopped) >= _MAX_STOPPED_STATEMENTS and not _is_quick(node):
            return stopped[0]._replace(needed="*")
        self._begin(step, at_once=not _only_defines(node))
        try:
            answers.guard_entries(node)
            # Annotations stay unevaluated: `X: pd.DataFrame` must not need pandas.
            flags = __future__.annotations.compiler_flag
            code = compile(ast.Module([node], []), filename(statement.cell), "exec", flags, dont_inherit=True)
            if answers.NAME in code.co_names:
                self._namespace.remember_answers()
            exec(code, vars(self._module))
        except SyntaxError as error:
            return self._faults.of_syntax(error, statement.cell, statement.line)
        except BaseException as error:
            return self._faults.of(error)
        finally:
            self._watchdog.check_memory()
        return None

    def _entry(self, compute: Callable[[], Any], line: int, column: int) -> Any:
        """The value of one entry of ANSWERS, or the fault of computing it."""
        outer, step = self._step, Step(StepKind.ENTRY, f"{self._cell}:{line}:{column}")
        try:
            if step not in self._stopped:
                self._begin(step)
                return compute()
            fault = self._stopped[step]
        except BaseException as error:
            fault = self._faults.of(error)
        finally:
            self._watchdog.check_memory()
            self._begin(outer)
        return fault if fault.line else self._faults.at(fault, self._cell, line)

    def _call(self, name: str, cases: list[list[Argument]]) -> FunctionRun:
        return self._namespace.why_uncallable(name) or self._run_of(name, self._namespace.function(name), cases)

    def _run_of(self, name: str, function: Any, cases: list[list[Argument]]) -> FunctionRun:
        self._begin(Step(StepKind.FUNCTION, name))
        output = surroundings.Output.install()
        returns = []
        for arguments in cases:
            try:
                returns.append(to_returned(function(*map(unpack, arguments))))
            except BaseException as error:
                returns.append(Returned(fault=self._faults.of(error)))
        self._watchdog.check_memory()
        return FunctionRun(FunctionState.CALLED, returns, output.used, inspect_function(function))

    def _take_requests(self) -> None:
        names = vars(self._module)
        trials = Trials(names)
        self._watchdog.allow(math.inf)  # how long the first request takes to come must not matter
        self._send(Ready())
        for request in map(read_request, self._incoming):
            step = Step(StepKind.FUNCTION, request.name)
            self._begin(step)
            if isinstance(request, Call):
                answered = {
                    name: stand_in(names.get(name), parameters, functools.partial(self._ask_for_answer, name))
                    for name, parameters in request.answered.items()
                }
                with trials.patched(request.patches, answered):
                    self._send(Called(request.name, self._run_of(request.name, names.get(request.name), request.cases)))
            elif isinstance(request, Measure):
                with trials.patched(request.patches):
                    self._send(trials.measure(request))
            else:
                with trials.patched(request.patches):
                    for edit in request.edits:
                        self._watchdog.allow(self._job.limits.function_seconds)
                        with trials.patched([edit]):
                            self._send(Screened(trials.values(request.name, request.cases, request.max_lines)))


def _only_defines(node: ast.stmt) -> bool:
    """Whether this is a function's definition that evaluates nothing."""
    return isinstance(node, ast.FunctionDef) and not (
        node.decorator_list or node.args.defaults or node.args.kw_defaults
    )


def _is_quick(node: ast.stmt) -> bool:
    """Whether this is a definition, an assignment that calls nothing, or one of a dictionary, as ANSWERS is."""
    if isinstance(node, ast.Assign):
        return isinstance(node.value, ast.Dict) or not any(isinstance(inner, ast.Call) for inner in ast.walk(node))
    return isinstance(node, ast.FunctionDef | ast.Import | ast.ImportFrom)
