"""Edits that put something around an expression: what the student may have left out."""

import ast
import itertools
from collections.abc import Iterator, Mapping

from grader.execution.runs import Kind
from grader.submission.outline import NUMPY_ALIAS as NP
from grader.tracing.edits.definition import Definition, Edit, Node

_SCALARS = {Kind.COUNT, Kind.NUMBER}
_ARRAYS = {Kind.VECTOR, Kind.MATRIX}
_AMOUNTS = {Kind.NUMBER, *_ARRAYS}
_NUMERIC = _SCALARS | _ARRAYS
_HOLDERS = {Kind.SEQUENCE, *_ARRAYS}
# Each form, and the kinds of value that it makes sense around.
Forms = Mapping[str, set[Kind]]
_COMMON: Forms = {
    "{} + 1": _NUMERIC,
    "{} - 1": _NUMERIC,
    f"{NP}.abs({{}})": _AMOUNTS,
    f"{NP}.sqrt({{}})": _NUMERIC,
    "{} ** 2": _AMOUNTS,
    "{}.T": {Kind.MATRIX},
    f"{NP}.column_stack([{NP}.ones(len({{0}})), {{0}}])": _ARRAYS,
    "{}.reshape(-1, 1)": {Kind.VECTOR},
    "{}[0]": _HOLDERS,
}
_RARER: Forms = {
    "-{}": _AMOUNTS,
    "1 - {}": _AMOUNTS,
    "2 * {}": _AMOUNTS,
    "{} / 2": _AMOUNTS,
    "1 / {}": _AMOUNTS,
    "{}[1]": _HOLDERS,
    "{}[1:]": _HOLDERS,
    "{}[0, 1]": {Kind.MATRIX},
    f"{NP}.ravel({{}})": {Kind.MATRIX},
    f"{NP}.array({{}})": {Kind.SEQUENCE},
    f"{NP}.array({{}}) + 1": {Kind.SEQUENCE},
    f"{NP}.diag({{}})": {Kind.MATRIX},
    f"{NP}.linalg.inv({{}})": {Kind.MATRIX},
    f"{NP}.eye(len({{0}})) - {{0}}": {Kind.MATRIX},
    f"{NP}.sum({{}})": _HOLDERS,
    f"{NP}.mean({{}})": _HOLDERS,
    "len({})": _HOLDERS,
    f"{{0}} - {NP}.mean({{0}}, axis=0)": _ARRAYS,
    "(1 + {}) / 2": {Kind.NUMBER},
}
# {1} is a variable, of these kinds.
_WITH_A_VARIABLE: Forms = {
    "{0} - {1}": _NUMERIC,
    "{0} / {1}": _NUMERIC,
    "{0} * {1}": _NUMERIC,
    "{0} + {1}": _NUMERIC,
    "{1} - {0}": _AMOUNTS,
    "{0} - {1} - 1": {Kind.COUNT},
    "{0} @ {1}": _ARRAYS,
    "{1} @ {0}": {Kind.MATRIX},
}
_WITH_AN_ARGUMENT: Forms = {
    "{0} - {1}.shape[1]": {Kind.MATRIX},
    "{0} - {1}.shape[1] - 1": {Kind.MATRIX},
    "{0} / len({1})": _HOLDERS,
    f"{{0}} / {NP}.std({{1}}, axis=0)": _ARRAYS,
    f"{{0}} / {NP}.std({{1}}, axis=0, ddof=1)": _ARRAYS,
}


def common(definition: Definition) -> Iterator[Edit]:
    return _wrapped(definition, _COMMON)


def rarer(definition: Definition) -> Iterator[Edit]:
    return _wrapped(definition, _RARER)


def of_variables(definition: Definition) -> Iterator[Edit]:
    """A term or a factor that is missing: first from whole values and from divisors, then from other operands."""
    nodes = [node for node in _open_to_additions(definition) if definition.kinds[node] in _NUMERIC]
    for node in sorted(nodes, key=lambda node: not _is_whole_or_divisor(definition, node)):
        text, is_a_count = f"({definition.text(node)})", definition.kinds[node] is Kind.COUNT
        for forms, names in (
            (_WITH_A_VARIABLE, definition.variables_at(node)),
            (_WITH_AN_ARGUMENT, definition.parameters),
        ):
            for name, (form, kinds) in itertools.product(names, forms.items()):
                kind = definition.kind_of_variable(name)
                is_of_sizes = ".shape" in form or form.endswith("- 1")
                fits = is_a_count if is_of_sizes else not is_a_count or kind not in _ARRAYS
                if fits and kind in (*kinds, Kind.UNKNOWN):
                    yield definition.with_value(node, form.format(text, name))


def _wrapped(definition: Definition, forms: Forms) -> Iterator[Edit]:
    for node in _open_to_additions(definition):
        for form, kinds in forms.items():
            if definition.kinds[node] in kinds:
                yield definition.with_value(node, form.format(f"({definition.text(node)})"))


def _is_whole_or_divisor(definition: Definition, node: Node) -> bool:
    parent = definition.parents[node]
    is_divisor = isinstance(parent, ast.BinOp) and isinstance(parent.op, ast.Div) and parent.right is node
    return is_divisor or isinstance(parent, ast.stmt)


def _open_to_additions(definition: Definition) -> list[Node]:
    def is_open(node: Node) -> bool:
        match definition.parents[node]:
            # `n = len(y)` is never at fault, though an edit there can make up for one in what divides by n.
            case ast.Assign([ast.Name("n" | "N" | "m" | "n_obs" | "nobs" | "n_samples")]):
                return False
            case ast.Attribute(attr="shape") | ast.Expr():
                return False
        is_shape = isinstance(node, ast.Attribute) and node.attr == "shape"
        return not is_shape and not isinstance(node, ast.Constant | ast.Tuple)

    return [node for node in definition.kinds if is_open(node)]
