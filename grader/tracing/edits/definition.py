"""One definition as text in which any node can be replaced."""

import ast
import builtins
import functools
import itertools
from collections.abc import Iterator
from typing import Any, NamedTuple

from grader.marking.record import Slip
from grader.submission.outline import Outline

Node = Any  # a node of the tree that has a position


class Edit(NamedTuple):
    source: str  # the whole definition
    line: int  # in the student's cell; 0 for something that no line holds
    slip: Slip | None = None  # that it would prove


class Definition:
    def __init__(self, original: ast.stmt, text: str, outline: Outline) -> None:
        """`text` is the original unparsed, and so has one statement on each line."""
        self.outline = outline
        self._bytes = text.encode()  # as positions count
        self.tree = ast.parse(text).body[0]
        self._line_starts = [0, *itertools.accumulate(len(line) + 1 for line in self._bytes.split(b"\n"))]
        self.nodes: list[Node] = list(ast.walk(self.tree))
        self._lines = {ours: getattr(theirs, "lineno", 0) for ours, theirs in zip(self.nodes, ast.walk(original))}
        self.parents = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}
        self.parameters = [node.arg for node in self.nodes if isinstance(node, ast.arg)]
        self._first_bound = dict.fromkeys(self.parameters, 0)
        for node in sorted(filter(_is_assigned, self.nodes), key=self.span):
            self._first_bound.setdefault(node.id, 0 if self._is_looped_over(node) else node.lineno)

    def _is_looped_over(self, node: ast.AST) -> bool:
        parent = self.parents[node]
        return isinstance(parent, ast.comprehension) or (isinstance(parent, ast.Tuple) and self._is_looped_over(parent))

    def span(self, node: Node) -> tuple[int, int]:
        starts = self._line_starts
        return starts[node.lineno - 1] + node.col_offset, starts[node.end_lineno - 1] + node.end_col_offset

    def text(self, node: Node) -> str:
        return self._bytes[slice(*self.span(node))].decode()

    def line(self, node: Node) -> int:
        return self._lines.get(node, 0)

    def is_local(self, name: str) -> bool:
        return name in self._first_bound

    def is_undefined(self, name: str) -> bool:
        return not (self.is_local(name) or self.outline.is_bound(name) or hasattr(builtins, name))

    def variables_at(self, node: Node) -> list[str]:
        """The parameters, and the variables that earlier lines have set."""
        return [name for name, line in self._first_bound.items() if line < node.lineno and name != "_"]

    def replacing(self, *changes: tuple[Node, str], slip: Slip | None = None) -> Edit:
        """The edit is at the line of the first change."""
        text = self._bytes
        for node, new in sorted(changes, key=lambda change: self.span(change[0]), reverse=True):
            start, end = self.span(node)
            text = text[:start] + new.encode() + text[end:]
        return Edit(text.decode(), self.line(changes[0][0]), slip)

    def with_value(self, node: Node, new: str, slip: Slip | None = None) -> Iterator[Edit]:
        """The expression replaced; then its twins too, since a slip is often made twice."""
        yield self.replacing((node, f"({new})"), slip=slip)
        twins = self._twins[self.text(node)]
        is_too_common = isinstance(node, ast.Name | ast.Constant) and slip is None
        if len(twins) > 1 and twins[0] is node and not is_too_common:
            yield self.replacing(*((twin, f"({new})") for twin in twins), slip=slip)

    @functools.cached_property
    def _twins(self) -> dict[str, list[Node]]:
        twins: dict[str, list[Node]] = {}
        for node in self.values:
            twins.setdefault(self.text(node), []).append(node)
        return twins

    @functools.cached_property
    def values(self) -> list[Node]:
        """The expressions that hold data, in the order in which they are worked out."""
        return list(self._values_in(self.tree))

    def _values_in(self, node: ast.AST) -> Iterator[Node]:
        match node:
            case ast.Call(func=ast.Name("print")) | ast.JoinedStr() | ast.arg() | ast.keyword("rcond"):
                return
            case ast.Raise() | ast.Assert() | ast.Expr(ast.Constant()):
                return
        for child in ast.iter_child_nodes(node):
            yield from self._values_in(child)
        if isinstance(node, ast.expr) and self._holds_data(node):
            yield node

    def _holds_data(self, node: ast.expr) -> bool:
        parent = self.parents[node]
        if isinstance(getattr(node, "ctx", None), ast.Store | ast.Del) or getattr(parent, "func", None) is node:
            return False
        if isinstance(node, ast.Slice | ast.Starred | ast.Lambda) or self.is_library(node):
            return False
        return not (isinstance(node, ast.Tuple) and isinstance(parent, ast.Subscript) and parent.slice is node)

    def is_library(self, node: ast.AST) -> bool:
        """Whether this is `np`, `np.linalg` or the like."""
        if isinstance(node, ast.Attribute):
            return self.is_library(node.value)
        return isinstance(node, ast.Name) and not self.is_local(node.id) and self.outline.is_imported(node.id)


def _is_assigned(node: Node) -> bool:
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
