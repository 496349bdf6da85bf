"""One draw of everything that differs between students: data, true coefficients and the order of choices."""

from __future__ import annotations

import functools
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from grader.bank import datafiles
from grader.bank.drawing import Draw, draw_data, stable_hash, stream
from grader.bank.exercise import Exercise
from grader.bank.library import Library
from grader.bank.slots import Scope
from grader.bank.toolkit import TOOLS
from grader.bank.unit import NamedData
from grader.late_imports import np

# Is told of each thing that a variant draws, with a way to get its digest, and raises if that was issued otherwise.
Verifier = Callable[[str, Callable[[], str]], None]


class _Attributes:
    """A data set's names as attributes, for an exercise that uses several."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope

    def __getattr__(self, name: str) -> Any:
        if name not in self._scope:
            raise AttributeError(f"the data set has no '{name}'")
        return self._scope[name]


class Variant:
    LECTURE = "lecture"  # the seed of the variant with the published figures

    def __init__(self, library: Library, seed: str = LECTURE, verify: Verifier = lambda drawn, digest: None) -> None:
        self.library, self.seed, self._verify = library, seed, verify
        self._draws: dict[tuple[str, Path], Draw] = {}
        self._lecture_generators: dict[int, np.random.Generator] = {}
        self._data_scopes: dict[tuple[str, Path], Scope] = {}
        self._scopes: dict[str, Scope] = {}

    @classmethod
    def practice(cls, library: Library, number: int) -> Variant:
        """Drawn like a student's, from no secret."""
        return cls(library, f"practice {number}")

    @property
    def is_lecture(self) -> bool:
        return self.seed == self.LECTURE

    @property
    def code(self) -> str:
        """A short public name, from which the seed cannot be recovered."""
        # The word is part of every code that has been printed, so it stays.
        return self.LECTURE if self.is_lecture else stable_hash(self.seed, "mark")[:6].upper()

    def draw(self, data: NamedData) -> Draw:
        if data.identity not in self._draws:
            draw = self._fresh_draw(data)
            for column in draw.columns.values():
                if isinstance(column, np.ndarray):
                    column.flags.writeable = False  # exercises share these arrays
            self._verify(f"data {self.library.public_name(data)}", draw.digest)
            self._draws[data.identity] = draw
        return self._draws[data.identity]

    def _fresh_draw(self, data: NamedData) -> Draw:
        if self.is_lecture and data.drawn_for:  # the published figures are all of one draw
            return self.draw(data._replace(drawn_for=""))
        lecture = self.library.lecture_stream(data) if self.is_lecture else None
        if lecture is None:
            return draw_data(data.spec, stream(self.seed, data.seed_name), self.is_lecture)
        for earlier in lecture.members[: lecture.members.index(data)]:
            self.draw(earlier)
        generator = self._lecture_generators.setdefault(id(lecture), np.random.default_rng(lecture.seed))
        # The published figures are of the draws as they came.
        return draw_data(replace(data.spec, decimals=None, require=[]), generator, lecture=True)

    def csv(self, data: NamedData) -> str:
        return datafiles.to_csv(self.draw(data).columns)

    def order(self, exercise: Exercise, part_id: str, names: list[str], shuffle: bool) -> list[str]:
        """A part's choices in the order in which this variant prints them."""
        if shuffle:
            names = sorted(names, key=lambda name: stable_hash(self.seed, exercise.id, part_id, name))
        self._verify(f"choices {exercise.id}.{part_id}", lambda: _order_digest(names))
        return names

    def answers(self, exercise: Exercise) -> dict[str, Any]:
        """The exercise's right answers, as they would stand in ANSWERS."""
        keys = {part.id: part.json_key(self, exercise) for part in exercise.parts}
        return {name: key for name, key in keys.items() if key is not None}

    def fingerprint(self, exercises: list[Exercise]) -> dict[str, str]:
        """A digest of everything that these exercises draw."""
        digests: dict[str, str] = {}
        for exercise in exercises:
            digests[f"exercise {exercise.id}"] = _data_names(exercise)
            self._verify_data_names(exercise)
            for data in exercise.datasets.values():
                if (drawn := f"data {self.library.public_name(data)}") not in digests:
                    digests[drawn] = self.draw(data).digest()
            for part in exercise.parts:
                if names := part.choice_order(self, exercise):
                    digests[f"choices {exercise.item(part)}"] = _order_digest(names)
        return digests

    def scope(self, exercise: Exercise, tools: Mapping[str, Any] = TOOLS) -> Scope:
        """The names that the exercise's code and prose see. With a mistake's tools, values are worked out afresh."""
        if tools is TOOLS and exercise.id in self._scopes:
            return self._scopes[exercise.id]
        self._verify_data_names(exercise)
        lazy: dict[str, Any] = {}
        for data in reversed(exercise.datasets.values()):  # the first data set's names win
            spec, own_scope = data.spec, functools.cache(functools.partial(self._data_scope, data, tools))
            columns = self.draw(data).columns if spec.csv else spec.columns
            for name in ("n", *spec.parameters, *columns, *spec.values):
                lazy[name] = lambda own_scope=own_scope, name=name: own_scope()[name]
            lazy.setdefault(data.name, lambda own_scope=own_scope: _Attributes(own_scope()))
        scope = Scope(tools, lazy | exercise.spec.values)
        if tools is TOOLS:
            self._scopes[exercise.id] = scope
        return scope

    def _data_scope(self, data: NamedData, tools: Mapping[str, Any]) -> Scope:
        draw = self.draw(data)
        scope = Scope({**tools, **draw.parameters, **draw.columns}, data.spec.values)
        return self._data_scopes.setdefault(data.identity, scope) if tools is TOOLS else scope

    def _verify_data_names(self, exercise: Exercise) -> None:
        self._verify(f"exercise {exercise.id}", lambda: _data_names(exercise))


def _data_names(exercise: Exercise) -> str:
    return " ".join(sorted(data.seed_name for data in exercise.datasets.values()))


def _order_digest(names: list[str]) -> str:
    return stable_hash(*names)[:8]
