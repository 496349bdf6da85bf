"""One definition as text in which any node can be replaced."""

import ast
import builtins
import functools
import itertools
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from grader.execution.runs import Kind
from grader.marking.record import Slip
from grader.submission.outline import PROBE, Outline

Node = Any  # a node of the tree that has a position
Change = tuple[Node, str]  # a node, and the text in its place


class Edit(NamedTuple):
    source: str  # the whole definition
    line: int  # in the student's cell; 0 for something that no line holds
    slip: Slip | None = None  # that it would prove
    changes: tuple[Change, ...] = ()
    mends_syntax: bool = False  # so no other line can be the cause

    @property
    def may_make_up_for_another_line(self) -> bool:
        """As an index or an order can. Another function's name, or a statement moved, mends only its own line."""
        return not self.slip and any(
            isinstance(node, ast.expr) and not isinstance(node, ast.Attribute) for node, _ in self.changes
        )


class Definition:
    def __init__(self, name: str, original: ast.stmt, text: str, outline: Outline) -> None:
        """`text` is the original unparsed, and so has one statement on each line."""
        self._name, self.outline = name, outline
        self.kinds: dict[Node, Kind] = {}  # of the expressions that were reached, in the order of `values`
        self._variable_kinds: dict[str, Kind] = {}
        self._never_run: set[Node] = set()  # expressions that an edit would change nothing in
        self._bytes = text.encode()  # as positions count
        self.tree = ast.parse(text).body[0]
        self._line_starts = [0, *itertools.accumulate(len(line) + 1 for line in self._bytes.split(b"\n"))]
        self.nodes: list[Node] = list(ast.walk(self.tree))
        self._lines = {ours: getattr(theirs, "lineno", 0) for ours, theirs in zip(self.nodes, ast.walk(original))}
        self.parents = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}
        self.parameters = [node.arg for node in self.nodes if isinstance(node, ast.arg)]
        self._inner_functions = {node.name for node in self.nodes if isinstance(node, ast.FunctionDef)}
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
        is_own = self.is_local(name) or name in self._inner_functions
        return not (is_own or self.outline.is_bound(name) or hasattr(builtins, name))

    def variables_at(self, node: Node) -> list[str]:
        """The parameters, and the variables that earlier lines have set."""
        return [name for name, line in self._first_bound.items() if line < node.lineno and name != "_"]

    def kind_of_variable(self, name: str) -> Kind:
        return self._variable_kinds.get(name, Kind.UNKNOWN)

    def probed(self) -> str:
        marks = []
        for index, node in enumerate(self.values):  # inner expressions come first
            start, end = self.span(node)
            marks += [(start, 1, -index, f"({PROBE}('{self._name} {index}')(("), (end, 0, index, ")))")]
        text = self._bytes
        for position, _, _, mark in sorted(marks, reverse=True):
            text = text[:position] + mark.encode() + text[position:]
        return text.decode()

    def learn_kinds(self, reported: Mapping[str, str]) -> None:
        found = ((node, reported.get(f"{self._name} {index}")) for index, node in enumerate(self.values))
        self.kinds = {node: Kind(kind) for node, kind in found if kind}
        self._variable_kinds = {node.id: kind for node, kind in self.kinds.items() if isinstance(node, ast.Name)}
        if self.kinds:  # otherwise the probes may not have worked
            skipped = (node for node in self.values if node not in self.kinds and self._is_a_whole_value(node))
            self._never_run = {inner for node in skipped for inner in ast.walk(node)}

    def _is_a_whole_value(self, node: Node) -> bool:
        """Whether it is the first thing that its statement works out."""
        statement = self.parents[node]
        return isinstance(statement, ast.Assign | ast.Return | ast.Expr) and statement.value is node

    def replacing(self, *changes: Change, slip: Slip | None = None) -> Edit:
        """The edit is at the line of the first change."""
        return Edit(self._changed(changes, 0, len(self._bytes)), self.line(changes[0][0]), slip, changes)

    def with_value(self, node: Node, new: str, slip: Slip | None = None) -> Edit:
        return self.replacing((node, f"({new})"), slip=slip)

    def _changed(self, changes: Iterable[Change], start: int, end: int) -> str:
        text = self._bytes[:end]
        for node, new in sorted(changes, key=lambda change: self.span(change[0]), reverse=True):
            first, last = self.span(node)
            text = text[:first] + new.encode() + text[last:]
        return text[start:].decode()

    def alone_then_together(self, edits: Iterable[Edit]) -> Iterator[Edit]:
        """A slip is often made twice. So after the edits come those that make one change wherever it fits."""
        made = []
        for edit in edits:
            if not all(node in self._never_run for node, _ in edit.changes):
                yield edit
            made.append(edit)
        alike: dict[str, list[Edit]] = {}
        for edit in made:
            if isinstance(edit.changes[0][0], ast.expr):
                alike.setdefault(self._pattern(edit), []).append(edit)
        for group in alike.values():
            changes = [change for edit in group for change in edit.changes]
            spans = sorted(self.span(node) for node, _ in changes)
            if len(group) > 1 and all(end <= start for (_, end), (start, _) in itertools.pairwise(spans)):
                yield self.replacing(*changes, slip=group[0].slip)

    def _pattern(self, edit: Edit) -> str:
        """What an edit does, with its variables numbered in place of their names."""
        node = edit.changes[0][0]
        if edit.slip:
            return f"{self.text(node)} {edit.changes[0][1]}"
        if len(edit.changes) > 1 or isinstance(node, ast.Name | ast.Constant):  # it says too little by itself
            node = self.parents[node]
        if not isinstance(node, ast.expr | ast.keyword):
            return edit.source
        pieces = self._local_name.split(f"{self.text(node)} {self._changed(edit.changes, *self.span(node))}")
        names = pieces[1::2]
        pieces[1::2] = [f"#{names.index(name)}" for name in names]
        return "".join(pieces)

    @functools.cached_property
    def _local_name(self) -> re.Pattern[str]:
        return re.compile(rf"(?<![\w.])({'|'.join(self._first_bound) or '_'})(?!\w)")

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
        call = self.parents[parent] if isinstance(parent, ast.keyword) else parent
        if isinstance(node, ast.Constant) and isinstance(call, ast.Call) and self.text(call.func).endswith("round"):
            return False  # more decimals would only hide the rounding
        return not (isinstance(node, ast.Tuple) and isinstance(parent, ast.Subscript) and parent.slice is node)

    def is_library(self, node: ast.AST) -> bool:
        """Whether this is `np`, `np.linalg` or the like."""
        if isinstance(node, ast.Attribute):
            return self.is_library(node.value)
        return isinstance(node, ast.Name) and not self.is_local(node.id) and self.outline.is_imported(node.id)


def _is_assigned(node: Node) -> bool:
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
