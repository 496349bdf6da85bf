"""Cells into top-level statements, so that a syntax error costs only the statement that has it."""

import ast
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from grader.submission import answers, magics
from grader.submission.cells import Cell, whole_source
from grader.submission.modules import is_imported

_CONTINUATION = re.compile(r"[\s#)\]}]|$|(?:else|elif|except|finally)\b")
_DEFINITION = re.compile(r"(?:def|class|import|from)\s")
_BOUND_NAME = re.compile(r"^\s*(?:def|class)\s+(\w+)|\A\s*(\w+)\s*=(?!=)", re.MULTILINE)
_QUOTES_OR_COMMENT = re.compile(r"""'[^'\n]*'|"[^"\n]*"|#.*""")
_MAX_JOINS = 8


class Statement(NamedTuple):
    cell: int
    line: int
    node: ast.stmt | SyntaxError
    text: str = ""  # kept only where there is no tree

    def binds(self) -> set[str]:
        """The names that this statement would have defined; `*` for a star import."""
        if isinstance(self.node, SyntaxError):
            found = _BOUND_NAME.search(self.text)
            return {found[1] or found[2]} if found else set()
        return set(_bound_names(self.node))

    def reads(self) -> set[str]:
        """The names that this statement uses, other than its own parameters and variables."""
        nodes = [] if isinstance(self.node, SyntaxError) else list(ast.walk(self.node))
        own = {node.arg for node in nodes if isinstance(node, ast.arg)}
        own |= {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
        return {node.id for node in nodes if isinstance(node, ast.Name)} - own

    def calls(self) -> set[str]:
        nodes = [] if isinstance(self.node, SyntaxError) else ast.walk(self.node)
        return {node.func.id for node in nodes if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)}


class _Piece(NamedTuple):
    """Some lines of a cell that were parsed together."""

    line: int
    text: str
    parsed: list[ast.stmt] | SyntaxError


def split(cells: Iterable[Cell]) -> list[Statement]:
    cells = list(cells)
    whole = whole_source(cells, {})
    return [statement for cell in cells for statement in _statements(cell.number, cell.source, 0, whole)]


def is_stub(function: ast.FunctionDef) -> bool:
    """Whether the body is still a placeholder."""
    for node in function.body:
        match node:
            case ast.Pass() | ast.Expr(ast.Constant()) | ast.Import() | ast.ImportFrom():
                continue
            case ast.Return(None) | ast.Return(ast.Constant(None)):
                continue
            case ast.Raise(ast.Name("NotImplementedError") | ast.Call(ast.Name("NotImplementedError"))):
                continue
        return False
    return True


def _statements(cell: int, source: str, offset: int, submission: str) -> Iterator[Statement]:
    if written := magics.written_file(source):
        yield Statement(cell, offset + 1, written.statement())
        if is_imported(written.name, submission):  # otherwise the file is the work itself, and is run in place
            return
    code = magics.without_cell_magic(source)
    at_once = _parse(_dedented(code.split("\n")), offset, repairs=0)
    if isinstance(at_once, list):
        pieces: Iterable[_Piece] = [_Piece(0, "", at_once)]
    else:
        pieces = _pieces(_dedented(magics.without_prompts(code).split("\n")), offset)
    for line, text, parsed in pieces:
        if isinstance(parsed, SyntaxError):
            yield Statement(cell, line, parsed, text)
            continue
        for node in parsed:
            if (inner := magics.exported_magic(node)) is not None:
                yield from _statements(cell, inner, node.lineno - 1, submission)
            elif isinstance(node, ast.Import):
                # `import seaborn, numpy` must not lose NumPy.
                for alias in node.names:
                    yield Statement(cell, node.lineno, ast.copy_location(ast.Import([alias]), node))
            else:
                yield Statement(cell, node.lineno, node)


def _dedented(lines: list[str]) -> list[str]:
    """Ignore an indent that all the code has, as IPython does, or that only its first line has."""
    code = [index for index, line in enumerate(lines) if line.strip() and not line.lstrip().startswith("#")]
    first = lines[code[0]] if code else ""
    indent = first[: len(first) - len(first.lstrip())]
    indented = set(code if all(lines[index].startswith(indent) for index in code) else code[:1])
    return [line.removeprefix(indent) if index in indented else line for index, line in enumerate(lines)]


def _pieces(lines: list[str], offset: int) -> Iterator[_Piece]:
    """Cut before each line that starts in column 0, and join pieces where that cut through a bracket or string."""
    starts = [0, *(index for index, line in enumerate(lines) if index and not _CONTINUATION.match(line)), len(lines)]
    first = 0
    while first < len(starts) - 1:
        start, end = starts[first], first + 1
        parsed = _parse(lines[start : starts[end]], offset + start)
        head = _before_stray_line(lines, start, offset, parsed)
        if isinstance(parsed, SyntaxError) and not head:
            for longer in _possible_ends(lines, starts, first, parsed):
                joined = _parse(lines[start : starts[longer]], offset + start)
                if (head := _before_stray_line(lines, start, offset, joined)) or isinstance(joined, list):
                    parsed, end = joined, longer
                    break
        if head:
            yield _Piece(offset + start + 1, "", head)
            start = (head[-1].end_lineno or 0) - offset
        yield _Piece(offset + start + 1, "\n".join(lines[start : starts[end]]), parsed)
        first = end


def _before_stray_line(lines: list[str], start: int, offset: int, parsed: object) -> list[ast.stmt]:
    """The finished statements before a line that is at fault alone. One that is indented into a block is not."""
    if not isinstance(parsed, SyntaxError) or (stray := (parsed.lineno or 0) - offset - 1) <= start:
        return []
    head = _parse(lines[start:stray], offset + start)
    if isinstance(head, SyntaxError):  # Python may report a later error first
        return _before_stray_line(lines, start, offset, head) if (head.lineno or 0) < (parsed.lineno or 0) else []
    return [] if head and hasattr(head[-1], "body") and lines[stray][:1].isspace() else head


def _possible_ends(lines: list[str], starts: list[int], first: int, error: SyntaxError) -> Iterator[int]:
    """Where a piece that does not parse may really end: a few tries, so that broken files stay quick."""
    in_string = "triple-quoted" in error.msg
    depth = tries = 0
    for piece in range(first, min(len(starts) - 1, first + 2000)):
        text = "\n".join(lines[starts[piece] : starts[piece + 1]])
        if piece > first and depth > 0 and not in_string and _DEFINITION.match(text):
            return
        code = _QUOTES_OR_COMMENT.sub("", text)
        depth += sum(map(code.count, "([{")) - sum(map(code.count, ")]}"))
        may_close = ('"""' in text or "'''" in text) if in_string else depth <= 0
        if piece > first and may_close:
            yield piece + 1
            tries += 1
            if tries == _MAX_JOINS:
                return


def _parse(lines: list[str], offset: int, repairs: int = 100) -> list[ast.stmt] | SyntaxError:
    """`offset` is the number of lines before these, and `repairs` how many of them may still be mended."""
    try:
        tree = ast.parse("\n".join(lines))
    except SyntaxError as error:
        index = min(error.lineno or 1, len(lines)) - 1
        error.lineno = offset + index + 1
        if not repairs:
            return error
        if (repaired := answers.repaired(lines)) != lines and isinstance(again := _parse(repaired, offset, 0), list):
            return again
        # Only a line that Python refuses is taken for a magic: `% 2` may continue an expression.
        if stand_in := magics.python_for(lines[index]):
            return _parse([*lines[:index], stand_in, *lines[index + 1 :]], offset, repairs - 1)
        return error
    except (ValueError, RecursionError, MemoryError) as error:
        return SyntaxError(str(error) or "too deeply nested", ("", offset + 1, 0, ""))
    return (ast.increment_lineno(tree, offset) if offset else tree).body


def _bound_names(root: ast.AST) -> Iterator[str]:
    pending = [root]
    while pending:
        match node := pending.pop():
            case ast.FunctionDef() | ast.ClassDef():
                yield node.name
            case ast.alias():
                yield (node.asname or node.name).partition(".")[0]
            case ast.Name(ctx=ast.Store()):
                yield node.id
            case _:
                pending.extend(ast.iter_child_nodes(node))
