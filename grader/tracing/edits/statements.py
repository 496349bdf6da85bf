"""Edits of whole statements and of the signature."""

import ast
import itertools
from collections.abc import Iterator

from grader.marking.record import Slip
from grader.tracing.edits.definition import Definition, Edit, Node

_INDENT = "    "


def edits(definition: Definition) -> Iterator[Edit]:
    if not isinstance(function := definition.tree, ast.FunctionDef):
        return
    yield from _returning(definition, function)
    yield from _with_arguments_kept(definition, function)
    yield from _of_the_signature(definition, function)
    for node in definition.nodes:
        for block in (getattr(node, "body", None), getattr(node, "orelse", None)):
            if isinstance(block, list):
                yield from _of_a_block(definition, node, block)


def _returning(definition: Definition, function: ast.FunctionDef) -> Iterator[Edit]:
    match last := function.body[-1]:
        case ast.Expr(ast.Call(func=ast.Name("print" | "display")) as call):
            yield definition.replacing((last, f"return {_printed(call)}"), slip=Slip.PRINTED_NOT_RETURNED)
        case ast.Return(ast.Call(func=ast.Name("print")) as call):
            yield definition.replacing((last, f"return {_printed(call)}"), slip=Slip.PRINTED_NOT_RETURNED)
        case ast.Expr(value):
            yield definition.replacing((last, f"return {definition.text(value)}"))
        case ast.Assign([target, *_]):
            yield definition.replacing((last, f"{definition.text(last)}; return {definition.text(target)}"))
    prints = [node.value for node in function.body if isinstance(node, ast.Expr) and _is_print(node.value)]
    if len(prints) > 1 and _is_print(getattr(last, "value", None)):
        shown = ", ".join(filter(None, map(_printed, prints)))
        yield definition.replacing((last, f"return {shown}"), slip=Slip.PRINTED_NOT_RETURNED)
    if not isinstance(last, ast.Return):
        for name in reversed(definition.variables_at(last)):
            yield definition.replacing((last, f"{definition.text(last)}\n{_INDENT}return {name}"))


def _is_print(node: Node) -> bool:
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "print"


def _printed(call: Node) -> str:
    """The values in a call of `print`, without its labels."""
    shown = []
    for argument in call.args:
        if isinstance(argument, ast.JoinedStr):
            shown += [part.value for part in argument.values if isinstance(part, ast.FormattedValue)]
        elif not isinstance(argument, ast.Constant):
            shown.append(argument)
    return ", ".join(f"({ast.unparse(value)})" for value in shown)


def _with_arguments_kept(definition: Definition, function: ast.FunctionDef) -> Iterator[Edit]:
    """Without the lines that write the student's own data over the arguments."""
    parameters = {argument.arg for argument in function.args.args}
    overwriting = []
    for node in function.body:
        if isinstance(node, ast.Assign):
            targets, sources = _names_in(node.targets[0]), _names_in(node.value)
            if targets <= parameters and not sources & parameters and isinstance(node.targets[0], ast.Name | ast.Tuple):
                overwriting.append((node, "pass"))
    if overwriting:
        yield definition.replacing(*overwriting, slip=Slip.GLOBAL_FOR_ARGUMENT)


def _names_in(node: ast.AST) -> set[str]:
    return {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)}


def _of_the_signature(definition: Definition, function: ast.FunctionDef) -> Iterator[Edit]:
    arguments, read = function.args.args, _names_in(function)
    for one, other in itertools.combinations(arguments, 2):
        yield definition.replacing((one, other.arg), (other, one.arg))
    undefined = sorted(filter(definition.is_undefined, read))
    for argument, name in itertools.product(arguments, undefined):
        is_used_twice = sum(isinstance(node, ast.Name) and node.id == name for node in definition.nodes) > 1
        if argument.arg not in read and is_used_twice:
            yield definition.replacing((argument, name))


def _of_a_block(definition: Definition, owner: ast.AST, block: list[ast.stmt]) -> Iterator[Edit]:
    is_loop = isinstance(owner, ast.For | ast.While)
    for node, following in itertools.zip_longest(block, block[1:]):
        text = definition.text(node)
        if isinstance(node, ast.Assign | ast.AugAssign | ast.Expr | ast.If | ast.Break | ast.Continue):
            yield definition.replacing((node, "pass"))
        if isinstance(node, ast.Return) and following:
            yield definition.replacing((node, "pass"))
        if isinstance(node, ast.AugAssign):
            target, value = definition.text(node.target), definition.text(node.value)
            yield from (definition.replacing((node, f"{target} {sign}= {value}")) for sign in ("+", "-", "*", "/", ""))
        if isinstance(node, ast.Assign):
            yield from _of_a_target(definition, node, is_loop)
        if isinstance(node, ast.For | ast.While) and following:  # what follows the loop belongs in it
            yield definition.replacing((following, _INDENT + definition.text(following)))
        if is_loop and not following and len(block) > 1:  # and what ends it belongs after it
            yield definition.replacing((node, f"pass\n{' ' * (node.col_offset - len(_INDENT))}{text}"))
        if is_loop and node is block[0] and isinstance(node, ast.Assign):  # or before it
            head = definition.text(owner).partition("\n")[0]
            moved = f"{text}\n{' ' * (node.col_offset - len(_INDENT))}{head}"
            rest = definition.text(owner).removeprefix(head).replace(text, "pass", 1)
            yield definition.replacing((owner, moved + rest))._replace(line=definition.line(node))


def _of_a_target(definition: Definition, node: ast.Assign, is_in_a_loop: bool) -> Iterator[Edit]:
    target = node.targets[0]
    if isinstance(target, ast.Tuple):
        for one, other in itertools.combinations(target.elts, 2):
            yield definition.replacing((one, definition.text(other)), (other, definition.text(one)))
        yield definition.replacing((target, f"(_, {definition.text(target).strip('()')})"))
        yield definition.replacing((target, f"({definition.text(target).strip('()')}, *_)"))
    elif isinstance(target, ast.Name):
        if is_in_a_loop:
            yield definition.replacing((node, f"{target.id} += {definition.text(node.value)}"))
            yield definition.replacing((node, f"{target.id}.append({definition.text(node.value)})"))
        for name in sorted(filter(definition.is_undefined, _names_in(definition.tree))):
            yield definition.replacing((target, name))
