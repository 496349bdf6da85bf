"""How a function's wrong results stand to the right ones. Each relation holds on every case, so it is a fact."""

import functools
import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from grader.execution.runs import Value
from grader.marking.cases import Case, Target, are_verdicts, item_shapes
from grader.marking.record import Related, Relation

_EXACTLY = 1e-6
_NEARLY = 0.02
_MIN_NUMBERS = 3  # fewer would fit a factor or an offset by chance
_TRANSFORMS: dict[Relation, Callable[[float], float]] = {
    Relation.SIGN: lambda right: -right,
    Relation.ABSOLUTE: abs,
    Relation.RECIPROCAL: lambda right: 1 / right if right else math.nan,
    Relation.SQUARE: lambda right: right * right,
    Relation.ROOT: lambda right: math.sqrt(right) if right >= 0 else math.nan,
    Relation.COMPLEMENT: lambda right: 1 - right,
}


class _Number(NamedTuple):
    case: int
    offset: int  # within its component
    got: float
    wanted: float


class _Size(NamedTuple):
    """An expression in n, the rows of the first array, and k, the columns of the first matrix."""

    text: str
    rows: int
    columns: int
    constant: int


class _SizeFactor(NamedTuple):
    related: Related
    by_case: list[float]


_SIZES = (
    _Size("n", 1, 0, 0),
    _Size("(n − 1)", 1, 0, -1),
    _Size("(n − k − 1)", 1, -1, -1),
    _Size("(n − k)", 1, -1, 0),
    _Size("(n − k + 1)", 1, -1, 1),
    _Size("(n − k − 2)", 1, -1, -2),
    _Size("(n − 2)", 1, 0, -2),
    _Size("(n − 3)", 1, 0, -3),
    _Size("(n − 4)", 1, 0, -4),
    _Size("1", 0, 0, 1),
    _Size("k", 0, 1, 0),
    _Size("(k + 1)", 0, 1, 1),
    _Size("(k − 1)", 0, 1, -1),
)


def relations(values: Sequence[Value], target: Target, cases: Sequence[Case]) -> list[Related]:
    """One for each component, or none if nothing can be said."""
    if are_verdicts(target.values):
        return _of_verdicts(values, target)
    items = [(item_shapes(value.shape), item_shapes(right.shape)) for value, right in zip(values, target.values)]
    if target.has_components and all(len(got) == len(wanted) for got, wanted in items):
        misshapen = {at for got, wanted in items for at in range(len(wanted)) if got[at] != wanted[at]}
    elif any(value.shape != right.shape for value, right in zip(values, target.values)):
        return list(_of_other_lengths(values, target))
    else:
        misshapen = set()
    found = []
    for position in range(len(target.components(values[0]))):
        if position in misshapen:
            found.append(Related(Relation.OTHER_SHAPE, component=position + 1))
            continue
        numbers = [
            _Number(case, index, got, wanted)
            for case, (value, right) in enumerate(zip(values, target.values))
            for index, (got, wanted) in enumerate(
                zip(target.components(value)[position], target.components(right)[position])
            )
        ]
        wrong = [number for number in numbers if not target.is_close_number(position, number.got, number.wanted)]
        related = _of_component(numbers, wrong, cases)
        found.append(related._replace(component=position + 1) if target.has_components else related)
    return found if any(related.relation is not Relation.DIFFERS for related in found) else []


def is_a_wrong_divisor(found: Sequence[Related]) -> bool:
    """Whether all that is wrong is n for n − p, or the like."""
    kinds = {related.relation for related in found}
    return kinds - {Relation.RIGHT} == {Relation.DIVISOR}


def _of_component(numbers: list[_Number], wrong: list[_Number], cases: Sequence[Case]) -> Related:
    if not all(math.isfinite(number.got) for number in numbers):
        return Related(Relation.NOT_FINITE)
    is_exact = all(_is_exactly(number.got, number.wanted) for number in numbers)
    # A divisor is a slip even where many rows bring it within the margin.
    if not is_exact and (by_size := _size_factor(numbers, cases)):
        return by_size
    if not wrong:
        return Related(Relation.RIGHT)
    if len(numbers) < _MIN_NUMBERS:
        return Related(Relation.DIFFERS)
    for relation, transform in _TRANSFORMS.items():
        if all(_is_exactly(number.got, transform(number.wanted)) for number in numbers):
            return Related(relation)
    return _by_a_constant(numbers) or Related(_roughly(numbers, wrong))


def _by_a_constant(numbers: list[_Number]) -> Related | None:
    largest = max(numbers, key=lambda number: abs(number.wanted))
    if all(_is_exactly(number.got, largest.got) for number in numbers):
        return Related(Relation.CONSTANT, f"{round(largest.got, 10) + 0.0:.6g}")
    factor = largest.got / (largest.wanted or math.nan)
    if all(_is_exactly(number.got, factor * number.wanted) for number in numbers):
        return Related(Relation.FACTOR, f"{factor:.6g}")
    offset = largest.got - largest.wanted
    if all(_is_exactly(number.got, number.wanted + offset) for number in numbers):
        return Related(Relation.OFFSET, f"{offset:.6g}")
    return None


def _roughly(numbers: list[_Number], wrong: list[_Number]) -> Relation:
    if all(0 <= number.wanted <= 1 for number in numbers) and any(
        abs(number.got - 0.5) > 0.5 + _EXACTLY for number in wrong
    ):
        return Relation.OUTSIDE_UNIT
    if any(number.offset for number in numbers):
        if not any(number.offset for number in wrong):
            return Relation.FIRST_DIFFERS
        if all(number.offset for number in wrong):
            return Relation.ONLY_FIRST_RIGHT
    if all(abs(number.got - number.wanted) <= _NEARLY * abs(number.wanted) for number in wrong):
        return Relation.NEARLY
    return Relation.DIFFERS


def _size_factor(numbers: list[_Number], cases: Sequence[Case]) -> Related | None:
    """A ratio of two sizes, or its root, by which every number is off."""
    sizes = tuple(map(_sizes_of, cases))
    if len(set(sizes)) < 2 or len(numbers) < _MIN_NUMBERS:  # one size would fit any constant
        return None
    first = numbers[0]  # rules out nearly all
    likely = (one for one in _size_factors(sizes) if _is_exactly(first.got, first.wanted * one.by_case[first.case]))
    for related, by_case in likely:
        if all(_is_exactly(number.got, number.wanted * by_case[number.case]) for number in numbers):
            return related
    return None


@functools.lru_cache(maxsize=256)
def _size_factors(sizes: tuple[tuple[int, int], ...]) -> list[_SizeFactor]:
    """`sizes` are each case's rows and columns."""
    usable = [size for size in _SIZES if all(_at(size, *pair) > 0 and (pair[1] or not size.columns) for pair in sizes)]
    factors = []
    for above, below in itertools.permutations(usable, 2):
        relation = Relation.DIVISOR if above.rows and below.rows else Relation.SIZE_FACTOR
        text = f"{above.text}/{below.text}".removesuffix("/1")
        root = f"√({text})" if "/" in text else f"√{text}"
        ratios = [_at(above, *pair) / _at(below, *pair) for pair in sizes]
        factors.append(_SizeFactor(Related(relation, text), ratios))
        factors.append(_SizeFactor(Related(relation, root), [*map(math.sqrt, ratios)]))
    return factors


def _sizes_of(case: Case) -> tuple[int, int]:
    shapes = [array["shape"] for array in case.arrays if array["shape"]]
    return (shapes[0][0] if shapes else 0), next((shape[1] for shape in shapes if len(shape) == 2), 0)


def _at(size: _Size, rows: int, columns: int) -> int:
    return size.rows * rows + size.columns * columns + size.constant


def _is_exactly(got: float, wanted: float) -> bool:
    return abs(got - wanted) <= _EXACTLY * abs(wanted) + 1e-12 < math.inf


def _of_other_lengths(values: Sequence[Value], target: Target) -> Iterator[Related]:
    """Right numbers with some missing or added, at one end."""
    pairs = [(value.numbers, wanted.numbers) for value, wanted in zip(values, target.values)]
    if all(0 < len(got) <= len(wanted) for got, wanted in pairs):
        if all(all(map(_is_exactly, got, wanted)) for got, wanted in pairs):
            yield Related(Relation.END_MISSING)
        elif all(all(map(_is_exactly, reversed(got), reversed(wanted))) for got, wanted in pairs):
            yield Related(Relation.START_MISSING)
    elif all(len(got) >= len(wanted) for got, wanted in pairs):
        if all(all(map(_is_exactly, got, wanted)) for got, wanted in pairs):
            yield Related(Relation.END_ADDED)
        elif all(all(map(_is_exactly, reversed(got), reversed(wanted))) for got, wanted in pairs):
            yield Related(Relation.START_ADDED)


def _of_verdicts(values: Sequence[Value], target: Target) -> list[Related]:
    if not are_verdicts(values) or any(value.shape or wanted.shape for value, wanted in zip(values, target.values)):
        return []
    pairs = [(value.numbers[0], wanted.numbers[0]) for value, wanted in zip(values, target.values)]
    if all(got != wanted for got, wanted in pairs):
        return [Related(Relation.OPPOSITE)]
    if len({got for got, _ in pairs}) == 1:
        return [Related(Relation.CONSTANT, str(bool(pairs[0][0])))]
    mistaken = {got for got, wanted in pairs if got != wanted}
    return [Related(Relation.TOO_OFTEN, str(not mistaken.pop()))] if len(mistaken) == 1 else []
