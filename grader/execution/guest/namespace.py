"""What a submission has defined so far, and which of it counts for marking."""

import ast
import builtins
import importlib.util
import sys
from types import ModuleType
from typing import Any

from grader.execution.guest.faults import Faults
from grader.execution.guest.given_answers import GivenAnswers
from grader.execution.runs import Fault, FaultKind, FunctionRun, FunctionState, Given, Lack
from grader.submission.answers import NAME as ANSWERS
from grader.submission.answers import is_misspelt_assignment
from grader.submission.statements import Statement, is_stub

_MAX_DEFINED = 500


class Namespace:
    def __init__(self, names: dict[str, Any], marked_functions: list[str], faults: Faults) -> None:
        self._names, self._marked, self._faults = names, marked_functions, faults
        # Kept apart from `names`, so that `leverage = leverage(X)` does not cost the function.
        self._functions: dict[str, Any] = {}
        self._helpers: dict[str, Any] = {}  # other functions and imports, against `stats = df.describe()`
        self._stubs: dict[str, FunctionState] = {}
        self._answers = GivenAnswers()
        self.unread: list[str] = []

    def note(self, statement: Statement, fault: Fault | None) -> None:
        """Take account of a statement that has just run, or failed."""
        if fault:
            self._undefine(statement, fault)
        elif ANSWERS in self._faults.undefined and ANSWERS in statement.binds():
            del self._faults.undefined[ANSWERS]
        if isinstance(statement.node, ast.stmt) and is_misspelt_assignment(statement.node):
            self.unread.append(ast.unparse(statement.node))
        if isinstance(statement.node, ast.Try):
            self._note_caught_imports(statement, statement.node)
        if isinstance(statement.node, ast.FunctionDef | ast.Import | ast.ImportFrom):
            self._helpers |= {name: self._names.get(name) for name in statement.binds()}
        for name in self._marked:
            value = self._names.get(name)
            if callable(value) and value is not self._functions.get(name):
                was_written = name in self._functions and self._stubs.get(name) is not FunctionState.STUB
                self._functions[name] = value
                self._stubs.pop(name, None)
                if isinstance(statement.node, ast.FunctionDef) and is_stub(statement.node):
                    self._stubs[name] = FunctionState.SHADOWED if was_written else FunctionState.STUB

    def note_missing_file(self, statement: Statement, path: str) -> None:
        """`except FileNotFoundError` or `if exists(…)` hides that a file is not here, and leaves names undefined."""
        fault = Fault(FaultKind.EXCEPTION, "FileNotFoundError", path, lack=Lack.FILE)
        self._blame_for_unbound_names(fault, statement, statement.line)

    def _blame_for_unbound_names(self, fault: Fault, statement: Statement, line: int) -> None:
        unbound = statement.binds() - self._names.keys()
        self._faults.undefined |= dict.fromkeys(unbound, self._faults.at(fault, statement.cell, line))

    def remember_answers(self) -> None:
        """To be called before a statement that may write over them."""
        if isinstance(given := self._names.get(ANSWERS), dict):
            self._answers.remember(given)

    def _note_caught_imports(self, statement: Statement, node: ast.Try) -> None:
        """`except ImportError` hides a missing module, and with it the imports after it."""
        for line in node.body:
            if (module := _imported_by(line)) and module not in sys.modules:
                if not importlib.util.find_spec(module):
                    self._blame_for_unbound_names(Fault(FaultKind.LIBRARY, module), statement, line.lineno)
                return

    def _undefine(self, statement: Statement, fault: Fault) -> None:
        is_unparsed = fault.kind is FaultKind.SYNTAX and ANSWERS in statement.text
        if is_unparsed or (fault.error == "NameError" and f"'{ANSWERS}'" in fault.detail):
            self.unread.append(
                statement.text if isinstance(statement.node, SyntaxError) else ast.unparse(statement.node)
            )
        is_ours = fault.may_not_be_theirs or fault.kind is FaultKind.TIMEOUT
        # The last definition counts, even a broken one. And where the fault may be ours, an old value must not be marked.
        is_definition = isinstance(statement.node, ast.FunctionDef) or "def " in statement.text
        for name in statement.binds():
            self._faults.undefined[name] = fault
            if is_definition or (is_ours and name != ANSWERS and _is_value(self._names.get(name))):
                for known in (self._names, self._functions, self._stubs):
                    known.pop(name, None)
        if is_ours and self._would_fill_answers(statement):
            self._faults.undefined[ANSWERS] = fault

    def _would_fill_answers(self, statement: Statement) -> bool:
        """Whether the statement names ANSWERS, itself or through a function."""
        used = statement.reads()
        codes = [getattr(self._names.get(name), "__code__", None) for name in used]
        return ANSWERS in used or any(code and ANSWERS in code.co_names for code in codes)

    def restore_functions(self, statements: list[Statement]) -> None:
        """Put back the functions, imports and built-ins whose names a later variable has taken, as `sum = 0` does."""
        for name, helper in self._helpers.items():
            if name in self._names and _is_value(self._names[name]) and not _is_value(helper):
                self._names[name] = helper
        self._names.update(self._functions)
        reused = self._names.keys() & vars(builtins).keys()
        if hidden := {name for name in reused if not name.startswith("_") and not callable(self._names[name])}:
            for name in hidden & {name for statement in statements for name in statement.calls()}:
                del self._names[name]

    def function(self, name: str) -> Any:
        return self._functions[name]

    def why_uncallable(self, name: str) -> FunctionRun | None:
        if name in self._stubs:
            return FunctionRun(self._stubs[name], [])
        if name in self._functions:
            return None
        cause = self._faults.undefined.get(name)
        return FunctionRun.failed(cause) if cause else FunctionRun(FunctionState.ABSENT, [])

    def defined(self) -> list[str]:
        names = [name for name, value in self._names.items() if callable(value) or isinstance(value, dict)]
        return [name for name in names if not name.startswith("_")][:_MAX_DEFINED]

    def numbers(self) -> tuple[str, ...]:
        """The names of variables that hold one number."""
        names = [name for name, value in self._names.items() if isinstance(value, int | float)]
        return tuple(names[:_MAX_DEFINED])

    def answers(self) -> tuple[dict[str, Given], Fault | None]:
        """The entries of ANSWERS, and the fault that may have kept some from being there."""
        given, cause = self._names.get(ANSWERS), self._faults.undefined.get(ANSWERS)
        try:
            if isinstance(given, dict):
                self._answers.remember(given)
                return self._answers.entries(), cause
            if given is not None:
                cause = Fault(FaultKind.EXCEPTION, "TypeError", f"{ANSWERS} is a {type(given).__name__}, not a dict")
        except BaseException as error:
            cause = self._faults.of(error)
        return {}, cause


def _imported_by(node: ast.stmt) -> str:
    """The package that an import statement needs first; empty for others, and for the one that we hide."""
    match node:
        case ast.Import([ast.alias(name), *_]) | ast.ImportFrom(str(name)) if not name.startswith("grader"):
            return name.partition(".")[0]
    return ""


def _is_value(item: Any) -> bool:
    return not callable(item) and type(item) is not ModuleType
