"""Edits that replace or remove something: an operator, a number, a name, a call, an argument or an item."""

import ast
import itertools
from collections.abc import Iterator

from grader.execution.runs import Kind
from grader.marking.record import Slip
from grader.submission.outline import NUMPY_ALIAS as NP
from grader.text import near_match
from grader.tracing.edits.definition import Definition, Edit, Node

_OPERATORS: dict[type, str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.MatMult: "@",
    ast.Pow: "**",
    ast.FloorDiv: "//",
    ast.BitXor: "^",
    ast.Mod: "%",
}
_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
# Names that are taken for one another.
_SIBLINGS = (
    ("ones", "zeros", "arange"),
    ("sum", "mean", "median", "max", "cumsum"),
    ("std", "var", "mean"),
    ("min", "max"),
    ("sqrt", "square", "abs"),
    ("sf", "cdf", "pdf"),
    ("ppf", "isf", "cdf"),
    ("inv", "pinv", "det", "matrix_rank"),
    ("diag", "trace"),
    ("cov", "corrcoef"),
    ("dot", "outer", "multiply"),
    ("column_stack", "hstack", "vstack", "array", "concatenate"),
    ("c_", "r_"),
    ("append", "extend"),
    ("all", "any"),
    ("rsquared", "rsquared_adj"),
    ("params", "bse", "tvalues", "pvalues"),
    ("resid", "fittedvalues"),
    ("ssr", "ess"),
    ("df_resid", "df_model"),
    ("fvalue", "f_pvalue", "pvalues"),
    ("slope", "intercept", "rvalue"),
    ("t", "f"),
)
_KNOWN_ATTRIBUTES = {"T", "shape", "reshape", "linalg", "lstsq", "solve", "delete", "coef_"}.union(*_SIBLINGS)
_AXIS, _DDOF = ("axis=0", "axis=1"), ("ddof=0", "ddof=1")
_KEYWORDS = {
    **dict.fromkeys(("std", "var"), _AXIS + _DDOF),
    **dict.fromkeys(("mean", "sum", "delete", "concatenate", "append", "insert"), _AXIS),
    "cov": (*_DDOF, "rowvar=False"),
    "corrcoef": ("rowvar=False",),
    "add_constant": ("has_constant='add'",),
}
_MIN_SIZE = 3  # smaller numbers are more often part of a formula


def edits(definition: Definition) -> Iterator[Edit]:
    """Names come last: they have the most replacements, and the most that pass by a roundabout way."""
    has_failed = Kind.UNKNOWN in definition.kinds.values()
    reached = definition.values if has_failed else list(definition.kinds)  # a failure may hide its own twin
    for node in definition.values:
        yield from _of_a_slip(definition, node)
    for node in definition.nodes:
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load):
            yield from _with_other_attributes(definition, node)
    for node in reached:
        yield from (definition.with_value(node, new) for new in _other_values(definition, node))
    for node in definition.nodes:
        yield from _in_place(definition, node)
    for node, kind in definition.kinds.items():
        if isinstance(node, ast.Name):
            for name in definition.variables_at(node):
                if name != node.id and (has_failed or _may_stand_for(definition.kind_of_variable(name), kind)):
                    yield definition.with_value(node, name)
                    if repeats := _repeats_in_line(definition, node):
                        yield definition.replacing(*((one, name) for one in repeats))


def _repeats_in_line(definition: Definition, name: ast.Name) -> list[Node]:
    """Every use of the name in its statement, if this is the first of several."""
    uses = [
        node
        for node in definition.values
        if isinstance(node, ast.Name) and (node.id, node.lineno) == (name.id, name.lineno)
    ]
    return uses if len(uses) > 1 and uses[0] is name else []


def _may_stand_for(one: Kind, other: Kind) -> bool:
    families = ({Kind.COUNT, Kind.NUMBER}, {Kind.VECTOR, Kind.MATRIX, Kind.SEQUENCE}, {Kind.OTHER})
    return one is Kind.UNKNOWN or any({one, other} <= family for family in families)


def _of_a_slip(definition: Definition, node: Node) -> Iterator[Edit]:
    """The student's own data, or its size, where the arguments' belong."""
    is_global = isinstance(node, ast.Name) and not definition.is_local(node.id) and definition.outline.is_bound(node.id)
    is_a_size = isinstance(node, ast.Constant) and type(node.value) is int and node.value >= _MIN_SIZE
    for name in definition.parameters:
        if is_global:
            for new in (name, f"len({name})", f"{name}.shape[1]"):
                yield definition.with_value(node, new, Slip.GLOBAL_FOR_ARGUMENT)
        if is_a_size:
            for new in (
                f"len({name})",
                f"{name}.shape[1]",
                f"{name}.shape[1] + 1",
                f"len({name}) - {name}.shape[1] - 1",
            ):
                yield definition.with_value(node, new, Slip.HARD_CODED_SIZE)


def _other_values(definition: Definition, node: Node) -> Iterator[str]:
    text = definition.text
    if isinstance(node, ast.Call) and text(node.func).endswith(("mean", "var")):
        yield from _over_degrees_of_freedom(definition, node)
    match node:
        case ast.BinOp():
            yield from _other_operations(definition, node)
        case ast.UnaryOp(operand=operand):
            yield text(operand)
        case ast.BoolOp(operator, values):
            yield (" or " if isinstance(operator, ast.And) else " and ").join(f"({text(value)})" for value in values)
        case ast.Compare(left, [_], [right]):
            yield from (f"({text(left)}) {sign} ({text(right)})" for sign in _COMPARISONS)
            yield f"abs(({text(left)}) - ({text(right)})) < 1e-8"
        case ast.Constant(bool(value)):
            yield str(not value)
        case ast.Constant(int(value) | float(value)):
            yield from map(repr, dict.fromkeys([value + 1, value - 1, value + 2, value - 2, -value, 0, 1, 2, -1, 0.5]))
            if isinstance(value, float):
                yield from (repr(value * 10.0**power) for power in (-1, 1, -2, 2, -3, -4, -5, -6))
                yield from definition.parameters
        case ast.Call(ast.Attribute(receiver), arguments) if not definition.is_library(receiver):
            yield from map(text, [receiver, *arguments[:1]])
        case ast.Call(args=arguments):
            yield from map(text, arguments[:1])
        case ast.Subscript(value, index) if not definition.is_library(value):
            yield text(value)
            yield from _other_indices(definition, text(value), index)
        case ast.Attribute(value):
            yield text(value)
        case ast.IfExp(_, body, orelse):
            yield from (text(body), text(orelse))


def _over_degrees_of_freedom(definition: Definition, mean: ast.Call) -> Iterator[str]:
    for name in definition.variables_at(mean):
        if definition.kind_of_variable(name) is Kind.MATRIX:
            for lost in (f"{name}.shape[1]", f"{name}.shape[1] - 1"):
                yield f"{definition.text(mean)} * len({name}) / (len({name}) - {lost})"


def _other_operations(definition: Definition, node: ast.BinOp) -> Iterator[str]:
    left, right = f"({definition.text(node.left)})", f"({definition.text(node.right)})"
    own = _OPERATORS.get(type(node.op), "+")
    yield from (f"{left} {sign} {right}" for sign in ("+", "-", "*", "/", "@") if sign != own)
    if own == "^" or isinstance(node.right, ast.Constant):  # a power of anything else can take for ever
        yield f"{left} ** {right}"
    if own in ("-", "/", "@"):
        yield f"{right} {own} {left}"
    yield from (left, right)
    if own == "+" and isinstance(node.left, ast.List):  # lists are joined by +, and arrays added
        yield f"{NP}.r_[{left}, {right}]"
    if isinstance(inner := node.right, ast.BinOp) and (sign := _OPERATORS.get(type(inner.op))):
        yield f"({left} {own} ({definition.text(inner.left)})) {sign} ({definition.text(inner.right)})"
    if isinstance(inner := node.left, ast.BinOp) and (sign := _OPERATORS.get(type(inner.op))) and sign != "**":
        yield f"({definition.text(inner.left)}) {sign} (({definition.text(inner.right)}) {own} {right})"
    yield from _with_brackets(definition, node)


def _with_brackets(definition: Definition, node: ast.BinOp) -> Iterator[str]:
    """Brackets from any operand to the end, as in `a / n - k - 1`."""
    start = definition.span(node)[0]
    text = definition.text(node).encode()
    for inner in ast.walk(node):
        if isinstance(inner, ast.BinOp) and inner is not node:
            cut = definition.span(inner.right)[0] - start
            if text[:cut].count(b"(") == text[:cut].count(b")") and text[:cut].count(b"[") == text[:cut].count(b"]"):
                yield (text[:cut] + b"(" + text[cut:] + b")").decode()


def _other_indices(definition: Definition, array: str, index: ast.expr) -> Iterator[str]:
    text = definition.text
    match index:
        case ast.Tuple([rows, columns]):
            yield from (f"{array}[{text(part)}]" for part in (rows, columns))
            if isinstance(rows, ast.Slice) and not isinstance(columns, ast.Slice):
                yield from (f"{array}[:, :({text(columns)}) + {more}]" for more in (0, 1))
                yield f"{NP}.delete({array}, {text(columns)}, axis=1)"
            elif isinstance(columns, ast.Slice):
                yield from (f"{array}[{text(rows)}, {other}]" for other in _other_slices(definition, columns))
        case ast.Slice():
            yield f"{array}[:, {text(index)}]"
            yield from (f"{array}[{other}]" for other in _other_slices(definition, index))
        case _:
            yield from (f"{array}[:, {text(index)}]", f"{array}[{text(index)}:]")


def _other_slices(definition: Definition, index: ast.Slice) -> Iterator[str]:
    lower, upper = (definition.text(end) if end else "" for end in (index.lower, index.upper))
    yield from (f"{upper}:{lower}", f":{upper}", f"{lower}:", f"1:{upper}", f"{lower}:-1")
    yield from filter(None, (lower, upper))


def _in_place(definition: Definition, node: Node) -> Iterator[Edit]:
    """Changes within a call or a list, and to what is called."""
    if isinstance(node, ast.Call) and node in definition.kinds:
        yield from _reordered(definition, node.args)
        yield from _with_other_arguments(definition, node)
        if isinstance(node.func, ast.Name):
            names = [name for name, other in definition.outline.functions.items() if _may_take(other.node, node)]
            names += _siblings(node.func.id)
            names += (
                [f"{NP}.{node.func.id}", f"{NP}.linalg.{node.func.id}"] if definition.is_undefined(node.func.id) else []
            )
            yield from (definition.replacing((node.func, name)) for name in names if name != node.func.id)
    elif isinstance(node, ast.List | ast.Tuple) and isinstance(node.ctx, ast.Load):
        # The intercept's column belongs in front, though a move of it can make up for a wrong index further on.
        has_ones_first = bool(node.elts) and "ones(" in definition.text(node.elts[0])
        yield from _reordered(definition, node.elts[has_ones_first:])
        yield from _with_other_items(definition, node)


def _may_take(function: object, call: ast.Call) -> bool:
    """False only where the number of arguments rules the call out."""
    if not isinstance(function, ast.FunctionDef) or function.decorator_list or function.args.vararg:
        return True
    if call.keywords or any(isinstance(argument, ast.Starred) for argument in call.args):
        return True
    most = len(function.args.posonlyargs) + len(function.args.args)
    return most - len(function.args.defaults) <= len(call.args) <= most


def _with_other_attributes(definition: Definition, node: ast.Attribute) -> Iterator[Edit]:
    names = _siblings(node.attr)
    if node.attr not in _KNOWN_ATTRIBUTES and (meant := near_match(node.attr, sorted(_KNOWN_ATTRIBUTES))):
        names.append(meant)
    if definition.is_library(node):
        names += [f"linalg.{node.attr}"] if node.attr in ("inv", "pinv", "solve", "lstsq", "matrix_rank") else []
    yield from (definition.replacing((node, f"({definition.text(node.value)}).{name}")) for name in names)
    if node.attr in ("mean", "std", "var", "sum") and node in definition.kinds:
        yield definition.replacing((node, f"{definition.text(node)}()"))


def _siblings(name: str) -> list[str]:
    return [other for group in _SIBLINGS if name in group for other in group if other != name]


def _reordered(definition: Definition, items: list[ast.expr]) -> Iterator[Edit]:
    for one, other in itertools.combinations(items[:5], 2):
        yield definition.replacing((one, definition.text(other)), (other, definition.text(one)))


def _with_other_arguments(definition: Definition, call: ast.Call) -> Iterator[Edit]:
    called, positional = definition.text(call.func), [*map(definition.text, call.args)]
    named = [*map(definition.text, call.keywords)]
    lists = [[*positional, *named[:index], *named[index + 1 :]] for index in range(len(named))]
    for keyword in _KEYWORDS.get(called.rpartition(".")[2], ()):
        if not any(other.startswith(keyword.partition("=")[0]) for other in named):
            lists.append([*positional, *named, keyword])
    if len(positional) > 1:  # as in np.ones(n, 1)
        lists.append([f"({', '.join(positional)})", *named])
        lists += ([*positional[:index], *positional[index + 1 :], *named] for index in range(len(positional)))
    yield from (definition.replacing((call, f"{called}({', '.join(arguments)})")) for arguments in lists)


def _with_other_items(definition: Definition, node: ast.List | ast.Tuple) -> Iterator[Edit]:
    items = [*map(definition.text, node.elts)]
    if not items or any(isinstance(item, ast.Slice) for item in node.elts):
        return
    lists = [[*items[:index], *items[index + 1 :]] for index in range(len(items))]
    lists.append([f"{NP}.ones(len({items[0]}))", *items])
    for name in definition.variables_at(node):
        if name not in items:
            lists += ([*items[:index], name, *items[index:]] for index in range(len(items) + 1))
    opening, closing = "[]" if isinstance(node, ast.List) else ("(", ",)")
    yield from (definition.replacing((node, opening + ", ".join(new) + closing)) for new in lists if new)
