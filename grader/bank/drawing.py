"""Drawing a data set or a function's cases from a seed."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from typing import Any, NamedTuple

from grader.bank.datafiles import read_columns
from grader.bank.schema import ByVariant, Cases, DataSet
from grader.bank.slots import Scope, evaluate
from grader.bank.source import AuthoringError
from grader.bank.toolkit import TOOLS, rounded
from grader.errors import InputError
from grader.late_imports import np
from grader.ols import SingularDesignError

MAX_DRAWS = 300


class Draw(NamedTuple):
    """What a generator gave, after this many tries to meet its conditions."""

    parameters: dict[str, Any]
    columns: dict[str, Any]
    attempts: int = 1

    def digest(self) -> str:
        """Single precision, so that another machine's last bit does not count as other data."""
        digest = hashlib.sha256()
        for name, value in sorted({**self.parameters, **self.columns}.items()):
            array = np.asarray(value)
            data = (array + 0.0).astype("<f4").tobytes() if array.dtype.kind in "fiub" else str(array.tolist()).encode()
            digest.update(f"{name}{array.shape}".encode() + data)
        return digest.hexdigest()[:12]


def stable_hash(*words: str) -> str:
    return hashlib.sha256("\0".join(words).encode()).hexdigest()


def stream(*words: str) -> np.random.Generator:
    """A generator that these words alone determine."""
    return np.random.default_rng(int(stable_hash(*words), 16))


def _random_tools(rng: np.random.Generator, rows: int | None) -> dict[str, Any]:
    """Only distributions whose streams NumPy has kept. In a column, `size` is the number of rows unless given."""
    return {
        "normal": lambda mean=0.0, sd=1.0, size=rows: rng.normal(mean, sd, size),
        "uniform": lambda low=0.0, high=1.0, size=rows: rng.uniform(low, high, size),
        "integers": lambda low, high, size=rows: rng.integers(low, high + 1, size),
        "bernoulli": lambda p=0.5, size=rows: np.less(rng.random(size), p).astype(float),
        "between": lambda low, high, decimals=2: rounded(rng.uniform(low, high), decimals),
        "shuffled": lambda values: np.asarray(values)[rng.random(len(values)).argsort()],
        "pick": lambda *options: options[int(rng.integers(len(options)))],
    }


def _draw_once(
    spec: DataSet | Cases, first: Mapping[str, str | ByVariant], rng: np.random.Generator, lecture: bool
) -> Draw:
    """`first` holds parameters that are drawn before the generator's own, and replace those of the same name."""
    names = {**TOOLS, **_random_tools(rng, None)}
    parameters = {}
    columns = _read_csv(spec) if isinstance(spec, DataSet) else {}
    later = {name: code for name, code in spec.parameters.items() if name not in first}
    for name, code in {**first, **later}.items():
        names[name] = parameters[name] = evaluate(_for_variant(code, lecture), names)
    if isinstance(spec, DataSet) and spec.sample:
        columns = _sampled(columns, _for_variant(spec.sample, lecture), names, rng)
    if columns:
        names["n"] = parameters["n"] = len(next(iter(columns.values())))
    names |= _random_tools(rng, names.get("n") or None) | columns
    for name, column in spec.columns.items():
        value = evaluate(column, names) if isinstance(column, str) else np.array(column)
        if isinstance(value, np.ndarray) and value.dtype.kind in "fiub":
            value = value.astype(float, copy=False)
            if spec.decimals is not None:
                value = value.round(spec.decimals)
        names[name] = columns[name] = value
    if isinstance(spec, DataSet) and not parameters["n"]:
        parameters["n"] = next((len(value) for value in columns.values() if np.ndim(value)), 0)
    return Draw(parameters, columns)


def _for_variant(written: str | ByVariant, lecture: bool) -> str:
    if isinstance(written, ByVariant):
        return written.lecture if lecture else written.students
    return written


def _sampled(columns: dict[str, Any], size: str, names: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    """Without replacement, and in the file's order."""
    count, available = evaluate(size, names), len(next(iter(columns.values()), ()))
    if not isinstance(count, int | np.integer) or not 1 <= count <= available:
        raise AuthoringError(size, f"must be a number of rows from 1 to the {available} that 'csv' has.")
    rows = np.sort(rng.random(available).argsort()[:count])
    return {name: column[rows] for name, column in columns.items()}


def _draw_until_good(
    spec: DataSet | Cases, first: Mapping[str, str | ByVariant], rng: np.random.Generator, lecture: bool = False
) -> Draw:
    failures: list[str] = []
    for attempt in range(1, MAX_DRAWS + 1):
        draw = _draw_once(spec, first, rng, lecture)
        if not spec.require:
            return draw
        names = Scope({**TOOLS, **draw.parameters, **draw.columns}, spec.values if isinstance(spec, DataSet) else {})
        failed = next((condition for condition in spec.require if not _holds(condition, names)), None)
        if failed is None:
            return draw._replace(attempts=attempt)
        failures.append(failed)
    worst = max(failures, key=failures.count)
    raise AuthoringError(worst, f"no draw in {MAX_DRAWS} met every condition. Loosen this one, or move the parameters.")


def _holds(condition: str, names: Scope) -> bool:
    """A condition on a fit fails on a draw that cannot be fitted."""
    try:
        return bool(evaluate(condition, names))
    except AuthoringError as error:
        if isinstance(error.__context__, SingularDesignError):
            return False
        raise


def draw_data(spec: DataSet, rng: np.random.Generator, lecture: bool) -> Draw:
    return _draw_until_good(spec, {"n": spec.rows}, rng, lecture)


def draw_cases(spec: Cases, rng: np.random.Generator, edition: int) -> list[Draw]:
    added = [settings for since, entries in spec.added_in.items() if since <= edition for settings in entries]
    return [_draw_until_good(spec, settings, rng) for settings in (*spec.each, *added)]


def _read_csv(spec: DataSet) -> dict[str, Any]:
    if spec.csv_path is None:
        return {}
    try:
        return read_columns(spec.csv_path)
    except InputError as error:
        raise AuthoringError(spec.csv, str(error)) from None
