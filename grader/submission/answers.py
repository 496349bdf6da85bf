"""The `ANSWERS` dictionary, in which each entry stands alone."""

import ast
import re

NAME = "ANSWERS"
GUARD = "__answer__"

_OPENING = re.compile(rf"{NAME}\b[^=]*=\s*\{{")
_ENTRY = re.compile(r"""(\s*(?:"[^"]*"|'[^']*')\s*:)([^#{}]*)(#.*)?""")
# Strings and comments are matched first, so that what is in them is passed over.
_BARE = re.compile(
    r""""[^"]*"|'[^']*'|#.*|([①-⑳]+|[−－]?[０-９][０-９．.]*|−[\d.]+|(?<=:)\ *-?\d{1,3}(?:,\d{3})+(?:\.\d+)?|(?<=:)\ *(?=[,}]))"""
)
_CLOSING = re.compile(r"(\s+.*\})\s*(#.*)?")


def guard_entries(node: ast.stmt) -> None:
    """Rewrite each computed entry `value` as `GUARD(lambda: value, line, column)`, for the runner to catch."""
    match node:
        case ast.Assign(targets=[target]) | ast.AnnAssign(target=target) | ast.AugAssign(target=target):
            whole = isinstance(target, ast.Name)
            if node.value and _is_answers(target) and (not whole or isinstance(node.value, ast.Dict | ast.Call)):
                node.value = _guarded(node.value, whole)
        case ast.Expr(ast.Call(func=ast.Attribute(value=target, attr="update")) as call) if _is_answers(target):
            _guard_arguments(call)
        case ast.If() | ast.With() | ast.Try():
            for inner in node.body:
                guard_entries(inner)


def repaired(lines: list[str]) -> list[str]:
    """`ANSWERS` with the slips of typing mended: a missing comma, or an unquoted `②`, `1,997.5` or nothing at all."""
    if not _OPENING.match(lines[0]):
        return lines
    first, *rest = (_BARE.sub(lambda found: found[0] if found[1] is None else repr(found[1]), line) for line in lines)
    return [first, *map(_repaired_line, rest)]


def _repaired_line(line: str) -> str:
    if entry := _ENTRY.fullmatch(line):
        value = entry[2].strip().removesuffix(",")
        if value.endswith(("(", "[")):
            return line
        try:
            ast.parse(f"{{0: {value}}}")
        except (SyntaxError, ValueError):
            value = repr(value)
        return f"{entry[1]} {value},"
    closing = _CLOSING.fullmatch(line)
    return closing[1] + "," if closing and line.startswith((" ", "\t")) else line


def _is_answers(target: ast.expr) -> bool:
    while isinstance(target, ast.Subscript):
        target = target.value
    return isinstance(target, ast.Name) and target.id == NAME


def _guard_arguments(call: ast.Call) -> None:
    call.args = [_guarded(argument, whole=True) for argument in call.args]
    for keyword in call.keywords:
        keyword.value = _guarded(keyword.value, whole=keyword.arg is None)


def _guarded(value: ast.expr, whole: bool) -> ast.expr:
    """`whole` marks a place that needs a real dictionary, where a failure cannot be stored."""
    match value:
        case ast.Dict():
            value.values = [_guarded(item, whole=key is None) for key, item in zip(value.keys, value.values)]
            return value
        case ast.Call(func=ast.Name("dict")):
            _guard_arguments(value)
            return value
    if whole or isinstance(value, ast.Constant):
        return value
    no_arguments = ast.arguments(posonlyargs=[], args=[], kwonlyargs=[], kw_defaults=[], defaults=[])
    arguments = [ast.Lambda(no_arguments, value), ast.Constant(value.lineno), ast.Constant(value.col_offset)]
    return ast.fix_missing_locations(ast.copy_location(ast.Call(ast.Name(GUARD, ast.Load()), arguments, []), value))
