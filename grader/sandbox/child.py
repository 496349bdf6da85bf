"""Inside the child: load a submission statement by statement, then call its functions.

Every piece of student code is a *step*, announced before it starts. When a step has to be stopped the child ends,
and the runner starts another that is told to treat that step as failed.
"""

import __future__

import _thread
import ast
import json
import os
import sys
import traceback
import warnings
from collections.abc import Callable
from types import FrameType, ModuleType
from typing import Any, BinaryIO

from grader.sandbox import surroundings
from grader.sandbox.faults import Faults, filename
from grader.sandbox.inspection import inspect_function
from grader.sandbox.messages import Fault, Limits
from grader.sandbox.values import to_answer, to_value, unpack
from grader.sandbox.watchdog import Watchdog, cap_resources
from grader.submission import answers
from grader.submission.cells import Cell
from grader.submission.statements import Statement, is_stub, split

# After this many stopped statements only definitions still run, so that a file of endless loops ends soon.
_MAX_STOPPED_STATEMENTS = 6
_DEFINITIONS = (ast.FunctionDef, ast.Import, ast.ImportFrom)
_encode = json.JSONEncoder(separators=(",", ":")).encode


class Child:
    def __init__(self, incoming: BinaryIO, outgoing: BinaryIO, confine: Callable[[], None]) -> None:
        self._incoming, self._outgoing, self._sending = incoming, outgoing, _thread.allocate_lock()
        self._job = json.loads(incoming.readline())
        self._limits = Limits(*self._job["limits"])
        self._stopped = {step: Fault(*fault) for step, fault in self._job["stopped"].items()}
        self._cells = [Cell(*cell) for cell in self._job["cells"]]
        self._faults = Faults(self._cells)
        self._module = ModuleType("__main__")
        self._names = vars(self._module)
        self._functions: dict[str, Any] = {}
        self._stubs: dict[str, str] = {}
        self._step = ""
        self._cell = 0
        cap_resources(self._limits.memory_mb)
        confine()
        self._watchdog = Watchdog(self._limits.memory_mb, self._stop, lambda: self._send("importing"))

    def run(self) -> None:
        self._prepare()
        self._begin("parse", self._limits.statement_seconds)
        statements = split(self._cells)
        faults = [fault for index, statement in enumerate(statements) if (fault := self._load(index, statement))]
        self._names.update(self._functions)
        if self._job["load"]:
            self._begin("answers", self._limits.statement_seconds)
            defined = [name for name, value in self._names.items() if callable(value) or isinstance(value, dict)]
            self._send("loaded", *self._answers(), [name for name in defined if name[0] != "_"][:500], faults[:50])
        for name, cases in self._job["calls"].items():
            self._send("function", name, self._call(name, cases))
        self._send("done")

    def _prepare(self) -> None:
        warnings.simplefilter("ignore")
        surroundings.serve_data_files(self._job["files"], self._fetch)
        surroundings.Output.install()
        self._names.update({answers.GUARD: self._entry, "display": print, "__file__": os.path.abspath("submission.py")})
        sys.modules["__main__"], sys.argv = self._module, ["submission.py"]
        for generator in ("random", "numpy.random"):  # so that the same file gets the same marks
            if generator in sys.modules:
                sys.modules[generator].seed(0)

    def _send(self, *message: Any) -> None:
        with self._sending:
            self._outgoing.write(_encode(message).encode() + b"\n")
            self._outgoing.flush()

    def _fetch(self, name: str) -> str:
        self._send("file", name)
        return str(json.loads(self._incoming.readline()))

    def _begin(self, step: str, seconds: float) -> None:
        self._step = step
        self._watchdog.allow(seconds)
        self._send("step", step, seconds)

    def _stop(self, kind: str, frame: FrameType | None) -> None:
        self._send("stopped", self._faults.in_frames(Fault(kind), traceback.walk_stack(frame) if frame else ()))
        os._exit(0)

    def _load(self, index: int, statement: Statement) -> Fault | None:
        node, self._cell = statement.node, statement.cell
        fault = self._execute(f"statement {index}", statement)
        if fault:
            fault = fault if fault.line else self._faults.at(fault, statement.cell, statement.line)
            self._undefine(statement, fault)
        elif answers.NAME in self._faults.undefined and answers.NAME in statement.binds():
            del self._faults.undefined[answers.NAME]
        # `leverage = leverage(X)` must not cost the function.
        for name in self._job["functions"]:
            value = self._names.get(name)
            if callable(value) and value is not self._functions.get(name):
                written = name in self._functions and self._stubs.get(name) != "stub"
                self._functions[name] = value
                self._stubs.pop(name, None)
                if isinstance(node, ast.FunctionDef) and is_stub(node):
                    self._stubs[name] = "shadowed" if written else "stub"
        return None if fault and fault.needed else fault

    def _undefine(self, statement: Statement, fault: Fault) -> None:
        node, ours = statement.node, fault.kind == "library"
        # The last definition counts, even a broken one. And where the fault is ours, an old value must not be marked.
        replaces = isinstance(node, ast.FunctionDef) or (isinstance(node, SyntaxError) and "def " in statement.text)
        for name in statement.binds():
            self._faults.undefined[name] = fault
            value = self._names.get(name)
            if replaces or (ours and name != answers.NAME and not callable(value) and type(value) is not ModuleType):
                for known in (self._names, self._functions, self._stubs):
                    known.pop(name, None)
        # The statement may have been about to fill ANSWERS in, itself or through a function.
        used = statement.reads() if ours else set()
        codes = [getattr(self._names.get(name), "__code__", None) for name in used]
        if answers.NAME in used or any(code and answers.NAME in code.co_names for code in codes):
            self._faults.undefined[answers.NAME] = fault

    def _execute(self, step: str, statement: Statement) -> Fault | None:
        node = statement.node
        if isinstance(node, SyntaxError):
            return self._faults.of_syntax(node, statement.cell, statement.line)
        if step in self._stopped:
            return self._stopped[step]
        stopped = [fault for name, fault in self._stopped.items() if name.startswith("statement")]
        if len(stopped) >= _MAX_STOPPED_STATEMENTS and not (isinstance(node, _DEFINITIONS) or _is_plain(node)):
            return stopped[0]._replace(needed="*")
        self._begin(step, self._limits.statement_seconds)
        try:
            answers.guard_entries(node)
            # Annotations stay unevaluated: `X: pd.DataFrame` must not need pandas.
            flags = __future__.annotations.compiler_flag
            code = compile(ast.Module([node], []), filename(statement.cell), "exec", flags, dont_inherit=True)
            exec(code, self._names)
        except SyntaxError as error:
            return self._faults.of_syntax(error, statement.cell, statement.line)
        except BaseException as error:
            return self._faults.of(error)
        finally:
            self._watchdog.check_memory()
        return None

    def _entry(self, compute: Callable[[], Any], line: int, column: int) -> Any:
        outer, step = self._step, f"entry {self._cell} {line} {column}"
        try:
            if step not in self._stopped:
                self._begin(step, self._limits.statement_seconds)
                return compute()
            fault = self._stopped[step]
        except BaseException as error:
            fault = self._faults.of(error)
        finally:
            self._watchdog.check_memory()
            self._begin(outer, self._limits.statement_seconds)
        return fault if fault.line else self._faults.at(fault, self._cell, line)

    def _answers(self) -> tuple[dict[str, Any], Fault | None]:
        def plain(item: Any, depth: int) -> Any:
            if isinstance(item, Fault):
                return {"fault": item}
            if isinstance(item, dict) and depth < 2:
                return {
                    "entries": {str(key)[:100]: plain(value, depth + 1) for key, value in list(item.items())[:2000]}
                }
            return to_answer(item)

        given, cause = self._names.get(answers.NAME), self._faults.undefined.get(answers.NAME)
        try:
            if isinstance(given, dict):
                return plain(given, 0)["entries"], cause
            if given is not None:
                cause = Fault("exception", "TypeError", f"{answers.NAME} is a {type(given).__name__}, not a dict")
        except BaseException as error:
            cause = self._faults.of(error)
        return {}, cause

    def _call(self, name: str, cases: list[list[Any]]) -> dict[str, Any]:
        if name not in self._functions:
            cause = self._faults.undefined.get(name)
            return {"state": "called", "returns": [{"fault": cause}]} if cause else {"state": "absent", "returns": []}
        if name in self._stubs:
            return {"state": self._stubs[name], "returns": []}
        self._begin(f"function {name}", self._limits.function_seconds)
        function, output = self._functions[name], surroundings.Output.install()
        returns: list[dict[str, Any]] = []
        for arguments in cases:
            try:
                returns.append(_described(function(*map(unpack, arguments))))
            except BaseException as error:
                returns.append({"fault": self._faults.of(error)})
        self._watchdog.check_memory()
        return {"state": "called", "returns": returns, "printed": output.used, **inspect_function(function)}


def _described(result: Any) -> dict[str, Any]:
    try:
        return {"value": to_value(result)}
    except TypeError as error:
        return {"type": str(error)[:50]}


def _is_plain(node: ast.stmt) -> bool:
    """Whether this is an assignment that calls nothing, or one of a dictionary, as ANSWERS is."""
    return isinstance(node, ast.Assign) and (
        isinstance(node.value, ast.Dict) or not any(isinstance(inner, ast.Call) for inner in ast.walk(node))
    )
