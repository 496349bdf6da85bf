"""Edits that put something around an expression: what the student may have left out."""

import ast
from collections.abc import Iterator, Sequence

from grader.submission.outline import NUMPY_ALIAS as NP
from grader.tracing.edits.definition import Definition, Edit, Node

_COMMON = (
    "{} + 1",
    "{} - 1",
    f"{NP}.abs({{}})",
    f"{NP}.sqrt({{}})",
    "{} ** 2",
    "{}.T",
    f"{NP}.column_stack([{NP}.ones(len({{0}})), {{0}}])",
    "{}.reshape(-1, 1)",
    "{}[0]",
)
_RARER = (
    "-{}",
    "1 - {}",
    "2 * {}",
    "{} / 2",
    "1 / {}",
    "{}[1]",
    "{}[1:]",
    "{}[0, 1]",
    f"{NP}.ravel({{}})",
    f"{NP}.array({{}})",
    f"{NP}.diag({{}})",
    f"{NP}.linalg.inv({{}})",
    f"{NP}.sum({{}})",
    f"{NP}.mean({{}})",
    "len({})",
    f"{{0}} - {NP}.mean({{0}}, axis=0)",
    "(1 + {}) / 2",
)
_WITH_A_VARIABLE = (
    "{0} - {1}",
    "{0} / {1}",
    "{0} * {1}",
    "{0} + {1}",
    "{1} - {0}",
    "{0} - {1} - 1",
    "{0} @ {1}",
    "{1} @ {0}",
)
_WITH_AN_ARGUMENT = (
    "{0} - {1}.shape[1]",
    "{0} - {1}.shape[1] - 1",
    "{0} / len({1})",
    f"{{0}} / {NP}.std({{1}}, axis=0)",
    f"{{0}} / {NP}.std({{1}}, axis=0, ddof=1)",
)


def common(definition: Definition) -> Iterator[Edit]:
    return _wrapped(definition, _open_to_additions(definition), _COMMON)


def rarer(definition: Definition) -> Iterator[Edit]:
    return _wrapped(definition, _open_to_additions(definition), _RARER)


def of_variables(definition: Definition) -> Iterator[Edit]:
    """A term or a factor that is missing: first from whole values and from divisors, then from other operands."""
    nodes = sorted(_open_to_additions(definition), key=lambda node: not _is_whole_or_divisor(definition, node))
    for node in nodes:
        text = f"({definition.text(node)})"
        for forms, names in (
            (_WITH_A_VARIABLE, definition.variables_at(node)),
            (_WITH_AN_ARGUMENT, definition.parameters),
        ):
            for name in names:
                for form in forms:
                    yield from definition.with_value(node, form.format(text, name))


def _wrapped(definition: Definition, nodes: list[Node], forms: Sequence[str]) -> Iterator[Edit]:
    for node in nodes:
        for form in forms:
            yield from definition.with_value(node, form.format(f"({definition.text(node)})"))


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

    return [node for node in definition.values if is_open(node)]
