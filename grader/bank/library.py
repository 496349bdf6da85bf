"""The built-in unit and an instructor's own, as one collection of exercises."""

import fnmatch
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from grader.bank import source
from grader.bank.exercise import ID, Exercise, Shared, load_exercise
from grader.bank.schema import Cases, DataSet, Lecture, Mistake, UnitFile
from grader.bank.source import AuthoringError, Text
from grader.errors import InputError
from grader.resources import BUILT_IN_UNIT
from grader.text import did_you_mean

SHARED_FILES: dict[str, Any] = {
    "datasets": dict[str, DataSet],
    "cases": dict[str, Cases],
    "mistakes": dict[str, Mistake],
}
RESERVED = ("unit", "assignment", *SHARED_FILES)


def split_patterns(options: Iterable[str]) -> list[str]:
    """`--only` may be repeated, and each may hold several patterns between commas."""
    return [piece for text in options for piece in text.split(",") if piece]


class Library:
    def __init__(self, own_units: Sequence[Path] = ()) -> None:
        self.title = ""
        self.shared = Shared({}, {}, {})
        self.sets: dict[str, list[str]] = {}
        self.lectures: dict[str, Lecture] = {}  # data set -> the stream that the lecture variant draws it from
        self.paths: dict[str, Path] = {}
        self._headings: dict[str, str] = {}
        self._loaded: dict[str, Exercise] = {}
        for folder in (BUILT_IN_UNIT, *own_units):
            self._add_unit(folder)

    def _add_unit(self, folder: Path) -> None:
        files: dict[str, Path] = {}
        for path in sorted(folder.iterdir()):
            if path.suffix.lower() not in (".yaml", ".yml") or path.name[0] in ".~#":
                continue
            if files.setdefault(path.stem, path) != path or not ID.fullmatch(path.stem):
                raise AuthoringError(path, "the name is the exercise's id: its own, of letters, digits, '-' and '_'.")
        unit = source.load(files["unit"], UnitFile) if "unit" in files else UnitFile()
        self.title = self.title or unit.title
        self.sets |= unit.sets
        self._headings |= unit.headings
        for name, kind in SHARED_FILES.items():
            if name in files:
                document, known = source.read(files[name]), getattr(self.shared, name)
                for key in document:
                    if key in known or not ID.fullmatch(key):
                        problem = "is defined by another unit too" if key in known else "cannot be a name"
                        raise AuthoringError(source.place_of(document, key), f"{problem}. Rename it.")
                known.update(source.convert(document, kind))
        if unit.lecture:
            for name in unit.lecture.stream:
                if name not in self.shared.datasets or name in self.lectures:
                    raise AuthoringError(name, f"this unit has no data set '{name}'.")
                self.lectures[name] = unit.lecture
        # A later unit's file replaces an earlier one of the same id, in its place: that is how to correct one.
        self.paths |= {name: files[name] for name in sorted(files, key=self._position) if name not in RESERVED}
        for members in unit.sets.values():
            self.select(members, list(self.paths))

    def _position(self, exercise_id: str) -> tuple[int, list[Any]]:
        groups, group = list(self._headings), exercise_id.partition("-")[0]
        natural = [int(piece) if piece.isdecimal() else piece for piece in re.split(r"(\d+)", exercise_id)]
        return groups.index(group) if group in groups else len(groups), natural

    def exercise(self, exercise_id: str) -> Exercise:
        if exercise_id not in self._loaded:
            group, _, number = exercise_id.partition("-")
            label = (
                f"{self._headings[group]} {number.lstrip('0') or number}" if group in self._headings else exercise_id
            )
            self._loaded[exercise_id] = load_exercise(self.paths[exercise_id], label, self.shared)
        return self._loaded[exercise_id]

    def select(self, patterns: Iterable[str], among: Sequence[str]) -> list[str]:
        """The ids that these ids, globs or set names pick, pattern by pattern."""
        chosen: list[str] = []
        for pattern in patterns:
            globs = [glob.strip().lower() for glob in self.sets.get(pattern.lower(), [pattern])]
            found = [name for name in among if any(fnmatch.fnmatchcase(name.lower(), glob) for glob in globs)]
            if not found:
                if pattern in self.paths:
                    fix = " It is not under 'exercises' in assignment.yaml."
                else:
                    fix = did_you_mean(pattern, {*among, *self.sets} - {pattern}) or " Is its folder under 'units'?"
                problem = f"no exercise here matches '{pattern}'.{fix}"
                raise AuthoringError(pattern, problem) if isinstance(pattern, Text) else InputError(problem)
            chosen += found
        return list(dict.fromkeys(chosen))
