"""Which of a submission's statements each name depends on, read without running anything."""

import ast
import functools
import re
from collections.abc import Callable, Iterable

from grader.submission.cells import Cell
from grader.submission.magics import WRITTEN_FILE_NAME
from grader.submission.statements import Statement, is_stub, split

NUMPY_ALIAS = "numpy__"  # what our edits of a student's code call NumPy, whatever the student does
PROBE = "probe__"  # PROBE(label)(value) reports the kind of the value, and gives it back


class Outline:
    def __init__(self, statements: list[Statement]) -> None:
        self._statements = statements
        self._binders: dict[str, list[int]] = {}
        for index, statement in enumerate(statements):
            for name in statement.binds():
                self._binders.setdefault(name, []).append(index)
        self._reads = functools.cache(lambda index: _names_used(statements[index]))
        self._reached: dict[str, set[str]] = {}

    def is_bound(self, name: str) -> bool:
        return name in self._binders

    def is_imported(self, name: str) -> bool:
        binders = (self._statements[index].node for index in self._binders.get(name, ()))
        return any(isinstance(node, ast.Import | ast.ImportFrom) for node in binders)

    @functools.cached_property
    def functions(self) -> dict[str, Statement]:
        """The definition that counts of each function, broken or not."""
        return {name: self._statements[index] for name, index in self._definitions.items()}

    @functools.cached_property
    def _definitions(self) -> dict[str, int]:
        return {
            name: index
            for name, indices in self._binders.items()
            for index in indices
            if _defines_a_function(self._statements[index])
        }

    def uses(self, name: str) -> set[str]:
        """The names that `name` reads by itself. A function or an import outlasts a variable that takes its name."""
        if name not in self._definitions and self.is_imported(name):
            return set()
        indices = [self._definitions[name]] if name in self._definitions else self._binders.get(name, [])
        return {used for index in indices for used in self._reads(index)}

    def reached_from(self, name: str) -> set[str]:
        """The names that `name` uses, directly or through others. It is among them only if it is in a cycle."""
        if name not in self._reached:
            self._reached[name] = closure(self.uses(name), self.uses)
        return self._reached[name]

    def code_behind(self, name: str) -> str:
        """Every statement that binds `name` or anything that it uses, without comments or layout; empty if none does."""
        return "\n".join(_text(self._statements[index]) for index in sorted(self._behind([name])))

    def needed_by(self, functions: Iterable[str]) -> list[Statement]:
        """What must run before these can be called, or any edit of them: no plot, and no simulation."""
        behind = self._behind([*functions, WRITTEN_FILE_NAME, "*"])
        return [
            statement
            for index, statement in enumerate(self._statements)
            if index in behind or isinstance(statement.node, ast.FunctionDef | ast.Import | ast.ImportFrom)
        ]

    def _behind(self, names: Iterable[str]) -> set[int]:
        def used_by_any_binder(name: str) -> set[str]:
            return {used for index in self._binders.get(name, ()) for used in self._reads(index)}

        return {index for name in closure(names, used_by_any_binder) for index in self._binders.get(name, ())}

    def is_attempted(self, name: str) -> bool:
        """Whether the function computes anything from its arguments."""
        if (statement := self.functions.get(name)) is None:
            return False
        node = statement.node
        if isinstance(node, SyntaxError):
            return bool(re.search(r"[(@*/+-]", statement.text.partition("\n")[2] or statement.text.partition(":")[2]))
        if isinstance(node, ast.FunctionDef) and is_stub(node):
            return False
        computes = any(isinstance(inner, ast.Call | ast.BinOp | ast.Compare) for inner in ast.walk(node))
        return computes and len(self.unused_parameters(name)) < len(_parameters(node))

    def parameters(self, name: str) -> list[str]:
        node = self.functions[name].node if name in self.functions else None
        return _parameters(node) if isinstance(node, ast.stmt) else []

    def unused_parameters(self, name: str) -> list[int]:
        """The positions of those that the function never reads."""
        node = self.functions[name].node if name in self.functions else None
        if not isinstance(node, ast.stmt):
            return []
        read = {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name) and isinstance(inner.ctx, ast.Load)}
        return [position for position, parameter in enumerate(_parameters(node)) if parameter not in read]


def outline_of(cells: Iterable[Cell]) -> Outline:
    return _outline_of(tuple(cells))


@functools.lru_cache(maxsize=1)  # tracing and then feedback ask for the same file's
def _outline_of(cells: tuple[Cell, ...]) -> Outline:
    return Outline(split(cells))


def closure(names: Iterable[str], uses: Callable[[str], Iterable[str]]) -> set[str]:
    """These names, and all that `uses` leads to from them."""
    found = set(names)
    pending = list(found)
    while pending:
        for used in uses(pending.pop()):
            if used not in found:
                found.add(used)
                pending.append(used)
    return found


def _defines_a_function(statement: Statement) -> bool:
    match statement.node:
        case ast.FunctionDef() | ast.Assign(value=ast.Lambda()):
            return True
    return statement.text.lstrip().startswith("def ")


def _parameters(node: ast.stmt) -> list[str]:
    arguments = next(inner for inner in ast.walk(node) if isinstance(inner, ast.arguments))
    return [argument.arg for argument in (*arguments.posonlyargs, *arguments.args)]


def _names_used(statement: Statement) -> set[str]:
    words = set(re.findall(r"\w+", statement.text))  # of a statement that has no tree
    return (words - statement.binds()) | statement.reads()


def _text(statement: Statement) -> str:
    return statement.text.strip() if isinstance(statement.node, SyntaxError) else ast.unparse(statement.node)
