"""The built-in unit and an instructor's own, as one collection of exercises."""

import fnmatch
import functools
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from grader.bank.exercise import Exercise, load_exercise
from grader.bank.source import AuthoringError, Text
from grader.bank.unit import BUILT_IN, EDITION, ORDER_SINCE, NamedData, Unit
from grader.errors import InputError
from grader.resources import BUILT_IN_UNIT
from grader.text import did_you_mean


class LectureStream(NamedTuple):
    """Data sets that the lecture variant draws, in order, from one generator."""

    seed: int
    members: list[NamedData]


def split_patterns(options: Iterable[str]) -> list[str]:
    """`--only` may be repeated, and each may hold several patterns between commas."""
    return [piece for text in options for piece in text.split(",") if piece]


def _matching(globs: Sequence[str], names: Sequence[str]) -> list[str]:
    return [name for glob in globs for name in names if fnmatch.fnmatchcase(name.lower(), glob.lower())]


class Library:
    def __init__(
        self, own_units: Sequence[Path] = (), assigned: Sequence[str] = ("*",), edition: int = EDITION
    ) -> None:
        """`assigned` holds the patterns that pick an assignment's exercises."""
        self.units = [Unit(BUILT_IN_UNIT, BUILT_IN), *(Unit(folder, folder.resolve().name) for folder in own_units)]
        self.edition, self.title = edition, self.units[0].spec.title
        self.sets: dict[str, list[str]] = {}
        self.paths: dict[str, Path] = {}
        self._assigned = assigned
        self._unit_of: dict[str, Unit] = {}
        self._headings: dict[str, str] = {}
        self._lectures: dict[tuple[str, Path], LectureStream] = {}
        self._loaded: dict[str, Exercise] = {}
        for unit in self.units[1:]:
            unit.others = [other for other in self.units if other is not unit]
        for unit in self.units:
            self._add(unit)

    def _add(self, unit: Unit) -> None:
        self._headings |= unit.spec.headings
        # A later unit's file replaces an earlier one of the same id, in its place: that is how to correct one.
        later = {name for edition, names in unit.spec.added_in.items() if edition > self.edition for name in names}
        names = sorted(unit.exercises.keys() - later, key=self._position)
        first = _matching(unit.spec.order, names) if self.edition >= ORDER_SINCE else []
        for name in dict.fromkeys([*first, *names]):
            self.paths[name], self._unit_of[name] = unit.exercises[name], unit
            self.sets.pop(name.lower(), None)  # an earlier unit's set must not hide this exercise
        self.sets |= unit.spec.sets
        for members in unit.spec.sets.values():
            self.select(members, list(self.paths))  # for its error, if a member matches nothing
        if lecture := unit.spec.lecture:
            stream = LectureStream(lecture.seed, [unit.find_data(name) for name in lecture.stream])
            for name, data in zip(lecture.stream, stream.members):
                if data.identity in self._lectures:
                    raise AuthoringError(name, f"'{name}' is in a lecture's stream already.")
                self._lectures[data.identity] = stream

    def _position(self, exercise_id: str) -> tuple[int, list[int | str]]:
        groups, group = list(self._headings), exercise_id.partition("-")[0]
        natural = [int(piece) if piece.isdecimal() else piece for piece in re.split(r"(\d+)", exercise_id)]
        return groups.index(group) if group in groups else len(groups), natural

    @functools.cached_property
    def assigned_ids(self) -> list[str]:
        return self.select(self._assigned, list(self.paths))

    def exercise(self, exercise_id: str) -> Exercise:
        if exercise_id not in self._loaded:
            path, unit = self.paths[exercise_id], self._unit_of[exercise_id]
            self._loaded[exercise_id] = load_exercise(path, self._label(exercise_id), unit, self.edition)
        return self._loaded[exercise_id]

    def _label(self, exercise_id: str) -> str:
        group, _, number = exercise_id.partition("-")
        if group not in self._headings:
            return exercise_id
        return f"{self._headings[group]} {number.lstrip('0') or number}"

    def topic(self, exercise_id: str) -> str:
        """The first that a unit lists it under; else its heading, or its unit's title."""
        listed = (
            topic for unit in self.units for topic, globs in unit.spec.topics.items() if _matching(globs, [exercise_id])
        )
        heading = self._headings.get(exercise_id.partition("-")[0])
        return str(next(listed, None) or heading or self._unit_of[exercise_id].spec.title or self.title)

    def lecture_stream(self, data: NamedData) -> LectureStream | None:
        return self._lectures.get(data.identity)

    def shared_data(self) -> list[NamedData]:
        return [NamedData(name, unit.folder, spec) for unit in self.units for name, spec in unit.datasets.items()]

    def public_name(self, data: NamedData) -> str:
        """What a data set is handed out and recorded as. Of namesakes, the assignment's first is NAME, the next NAME.2."""
        if data.drawn_for:
            return data.seed_name
        definitions = [unit for unit in self.units if data.name in unit.datasets]
        if len(definitions) + (data.name in self.paths) <= 1:
            return data.name
        used = (self.exercise(name).datasets.get(data.name) for name in self.assigned_ids)
        homes = list(dict.fromkeys([*(namesake.home for namesake in used if namesake), data.home]))
        number = homes.index(data.home) + 1
        return data.name if number == 1 else f"{data.name}.{number}"

    def file_name(self, data: NamedData) -> str:
        return f"{self.public_name(data)}.csv"

    def select(self, patterns: Iterable[str], among: Sequence[str]) -> list[str]:
        """The ids that these ids, globs or set names pick, pattern by pattern."""
        chosen: list[str] = []
        for pattern in patterns:
            if not (found := self._picked_by(pattern, among)):
                raise self._no_match(pattern, among)
            chosen += found
        return list(dict.fromkeys(chosen))

    def sets_among(self, ids: Sequence[str]) -> list[str]:
        """The names of the sets that have any of these exercises."""
        return [name for name in self.sets if self._picked_by(name, ids)]

    def _picked_by(self, pattern: str, among: Sequence[str]) -> list[str]:
        globs = [glob.strip().lower() for glob in self.sets.get(pattern.lower(), [pattern])]
        return [name for name in among if any(fnmatch.fnmatchcase(name.lower(), glob) for glob in globs)]

    def _no_match(self, pattern: str, among: Sequence[str]) -> InputError:
        if pattern in self.paths:
            fix = " It is not under 'exercises' in assignment.yaml."
        else:
            fix = did_you_mean(pattern, {*among, *self.sets} - {pattern}) or " Is its folder under 'units'?"
        problem = f"no exercise here matches '{pattern}'.{fix}"
        return AuthoringError(pattern, problem) if isinstance(pattern, Text) else InputError(problem)
