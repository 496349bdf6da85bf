"""The `ANSWERS` dictionary, in which each entry stands alone."""

import ast
import re

NAME = "ANSWERS"
GUARD = "__answer__"

_OPENING = re.compile(rf"{NAME}\b[^=]*=\s*\{{")
_KEY = re.compile(r"""(["'][\w. -]+["'][ \t]*:)""")
_COMMENT = re.compile(r"(?:^[ \t]*#|(?<=[\s,])#[ (]).*", re.MULTILINE)
_QUOTES = "\"'“”‘’"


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


def is_misspelt_assignment(node: ast.stmt) -> bool:
    """Whether `:` or `==` stands for the `=` after `ANSWERS[…]`. Python takes both, and stores nothing."""
    match node:
        case ast.AnnAssign(target=target, value=None) | ast.Expr(ast.Compare(left=target, ops=[ast.Eq()])):
            return _is_answers(target)
    return False


def repaired(lines: list[str]) -> list[str]:
    """`ANSWERS` with the slips of typing mended, entry by entry and on the same lines.

    A missing comma is added. A value that is not Python, such as `②`, `1,997.5` or an essay with quotation marks and
    line breaks, becomes the text that was typed.
    """
    if not _OPENING.match(lines[0]):
        return lines
    text = "\n".join("" if line.lstrip().startswith("#") else line for line in lines)
    opening, *pieces = _KEY.split(text)
    entries = [key + _repaired_value(value) for key, value in zip(pieces[::2], pieces[1::2])]
    return (opening + "".join(entries)).rstrip("\n").removesuffix(",").split("\n")


def _repaired_value(written: str) -> str:
    """`written` is all that stands between one key and the next, with any braces that close there."""
    bare = _COMMENT.sub("", written)
    if bare.strip() == "{":
        return bare
    value = bare.rstrip(" \t\n,}")
    closed = bare[len(value) :].count("}")
    own_braces = min(closed, max(value.count("{") - value.count("}"), 0))
    value = value.strip() + "}" * own_braces
    try:
        ast.parse(f"{{0: {value}\n}}")
    except (SyntaxError, ValueError):
        value = repr(value.strip(_QUOTES))
    return f" {value}," + "}," * (closed - own_braces) + "\n" * (written.count("\n") - value.count("\n"))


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
