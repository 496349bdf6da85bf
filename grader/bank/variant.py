"""One draw of everything that differs between students: data, true coefficients and the order of choices."""

from __future__ import annotations

import functools
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from msgspec.structs import replace

from grader.bank import datafiles
from grader.bank.drawing import Draw, draw_data, stable_hash, stream
from grader.bank.exercise import Exercise
from grader.bank.library import Library
from grader.bank.schema import ChoicePart, DataSet
from grader.bank.slots import Scope
from grader.bank.toolkit import TOOLS

LECTURE = "lecture"


def data_names(exercise: Exercise) -> str:
    return " ".join(sorted(exercise.datasets))


class _Attributes:
    """A data set's names as attributes, for an exercise that uses several."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope

    def __getattr__(self, name: str) -> Any:
        if name not in self._scope:
            raise AttributeError(f"the data set has no '{name}'")
        return self._scope[name]


class Variant:
    def __init__(self, library: Library, seed: str = LECTURE) -> None:
        self.library, self.seed = library, seed
        # Told of each item before it is used, so that an assignment can compare it with what was handed out.
        self.verify: Callable[[str, Callable[[], str]], None] = lambda item, digest: None
        self._draws: dict[str, Draw] = {}
        self._lecture_streams: dict[int, np.random.Generator] = {}
        self._data_scopes: dict[str, Scope] = {}
        self._scopes: dict[str, Scope] = {}

    @classmethod
    def practice(cls, library: Library, number: int) -> Variant:
        """Drawn like a student's, from no secret."""
        return cls(library, f"practice {number}")

    @property
    def is_lecture(self) -> bool:
        return self.seed == LECTURE

    @property
    def mark(self) -> str:
        """A short public name, from which the seed cannot be recovered."""
        return LECTURE if self.is_lecture else stable_hash(self.seed, "mark")[:6].upper()

    def draw(self, name: str, spec: DataSet) -> Draw:
        if name not in self._draws:
            lecture = self.library.lectures.get(name) if self.is_lecture else None
            if lecture:
                for earlier in lecture.stream[: lecture.stream.index(name)]:
                    self.draw(earlier, self.library.shared.datasets[earlier])
                rng = self._lecture_streams.setdefault(id(lecture), np.random.default_rng(lecture.seed))
                spec = replace(spec, decimals=None, require=[])  # the published figures are of the draws as they came
            else:
                rng = stream(self.seed, name)
            draw = draw_data(spec, rng, self.is_lecture)
            for column in draw.columns.values():
                if isinstance(column, np.ndarray):
                    column.flags.writeable = False  # exercises share these arrays
            self.verify(f"data {name}", draw.digest)
            self._draws[name] = draw
        return self._draws[name]

    def csv(self, name: str, spec: DataSet) -> str:
        return datafiles.to_csv(self.draw(name, spec).columns)

    def order(self, exercise: Exercise, part: ChoicePart) -> list[str]:
        names = [str(name) for name in part.choices]
        if part.shuffle:
            names.sort(key=lambda name: stable_hash(self.seed, exercise.id, part.id, name))
        self.verify(f"choices {exercise.id}.{part.id}", lambda: stable_hash(*names)[:8])
        return names

    def fingerprint(self, exercises: list[Exercise]) -> dict[str, str]:
        """A digest of every item that these exercises draw."""
        items: dict[str, str] = {}
        for exercise in exercises:
            if exercise.datasets:
                items[f"exercise {exercise.id}"] = data_names(exercise)
                self.scope(exercise)
            for name, spec in exercise.datasets.items():
                if f"data {name}" not in items:
                    items[f"data {name}"] = self.draw(name, spec).digest()
            for part in exercise.spec.parts:
                if isinstance(part, ChoicePart):
                    items[f"choices {exercise.id}.{part.id}"] = stable_hash(*self.order(exercise, part))[:8]
        return items

    def scope(self, exercise: Exercise, tools: Mapping[str, Any] = TOOLS) -> Scope:
        """The names that the exercise's code and prose see. With a mistake's tools, values are worked out afresh."""
        if tools is TOOLS and exercise.id in self._scopes:
            return self._scopes[exercise.id]
        self.verify(f"exercise {exercise.id}", lambda: data_names(exercise))
        lazy: dict[str, Any] = {}
        for name, spec in reversed(exercise.datasets.items()):  # the first data set's names win
            data = functools.cache(functools.partial(self._data_scope, name, spec, tools))
            keys = ["n", *spec.parameters, *(self.draw(name, spec).columns if spec.csv else spec.columns), *spec.values]
            lazy |= {key: lambda data=data, key=key: data()[key] for key in keys}
            lazy.setdefault(name, lambda data=data: _Attributes(data()))
        scope = Scope(tools, lazy | exercise.spec.values)
        if tools is TOOLS:
            self._scopes[exercise.id] = scope
        return scope

    def _data_scope(self, name: str, spec: DataSet, tools: Mapping[str, Any]) -> Scope:
        draw = self.draw(name, spec)
        scope = Scope({**tools, **draw.parameters, **draw.columns}, spec.values)
        return self._data_scopes.setdefault(name, scope) if tools is TOOLS else scope
