"""The assignment that every command works on: which exercises, for how many points, on whose data."""

from __future__ import annotations

import functools
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from grader.assignment import settings as settings_file
from grader.assignment.issued import Issued
from grader.assignment.settings import Settings
from grader.assignment.tasks import FunctionTasks, typed_task
from grader.bank.drawing import stable_hash
from grader.bank.exercise import Exercise
from grader.bank.library import Library, split_patterns
from grader.bank.schema import AnyPart, FunctionPart
from grader.bank.source import AuthoringError
from grader.bank.variant import Variant
from grader.errors import InputError
from grader.marking.marker import Paper
from grader.marking.record import total
from grader.marking.tasks import ExerciseTask
from grader.resources import BUILT_IN_UNIT
from grader.sandbox.messages import Limits
from grader.text import did_you_mean, fold

if TYPE_CHECKING:
    from grader.assignment.roster import Roster, Student


class Assignment:
    def __init__(
        self, folder: Path | None = None, only: Sequence[str] = (), roster: Path | None = None, unit: Path | None = None
    ) -> None:
        """With no folder, the current one if it holds an assignment; else the built-in unit on the lecture variant.

        `unit` takes a folder of exercises by itself, outside any assignment.
        """
        if folder is None and unit is None and Path(settings_file.FILE).exists():
            folder = Path()
        if folder and folder.is_file():
            folder = folder.parent
        if folder and not (folder / settings_file.FILE).is_file():
            raise InputError(f"{folder}: holds no {settings_file.FILE}. Make one with `grader init {folder}`.")
        self.folder, self.roster_option, self._unit = folder, roster, unit
        self.settings = Settings(secret="none", variants="lecture")
        self.units = [unit] if unit and unit.resolve() != BUILT_IN_UNIT.resolve() else []
        if folder:
            self.settings = settings_file.load_settings(folder / settings_file.FILE)
            self.units = _own_units(folder, self.settings)
        self.library = Library(self.units)
        self.title = str(self.settings.title or self.library.title)
        self._only = split_patterns(only)
        self.practice_cases = FunctionTasks()
        self.graded_cases = FunctionTasks(self.secret_seed("cases"))

    def __reduce__(self) -> tuple[object, ...]:
        """Where there is no fork, a worker opens the assignment for itself."""
        return Assignment, (self.folder, (), self.roster_option, self._unit), {"ids": self.ids}

    @functools.cached_property
    def ids(self) -> list[str]:
        offered = [
            name
            for name, path in self.library.paths.items()
            if not (self._unit and self.units) or path.parent == self._unit
        ]
        if not offered:
            raise InputError(f"{self._unit}: holds no exercises.")
        patterns = ["*"] if self.settings.exercises in ([], "all", ["all"]) else _listed(self.settings.exercises)
        ids = self.library.select(patterns, offered)
        picked = self.library.select(self._only, ids) if self._only else ids
        return [name for name in ids if name in picked]

    def narrowed(self, ids: list[str]) -> Assignment:
        narrow = object.__new__(Assignment)
        vars(narrow).update(
            {key: value for key, value in vars(self).items() if key not in ("exercises", "_points")}, ids=ids
        )
        return narrow

    def secret_seed(self, *purpose: str) -> str:
        return stable_hash(self.settings.secret, *purpose)

    @functools.cached_property
    def exercises(self) -> list[Exercise]:
        exercises = [self.library.exercise(name) for name in self.ids]
        owners: dict[str, str] = {}
        for exercise in exercises:
            for part in exercise.spec.parts:
                if isinstance(part, FunctionPart) and owners.setdefault(part.id, exercise.id) != exercise.id:
                    raise AuthoringError(part.function, f"{owners[part.id]} asks for a function of this name too.")
        return exercises

    @functools.cached_property
    def _points(self) -> dict[tuple[str, str], float]:
        points = {(exercise.id, part.id): part.points for exercise in self.exercises for part in exercise.spec.parts}
        for target, value in sorted(self.settings.points.items(), key=lambda item: "." in item[0]):
            name, _, part_id = target.partition(".")
            known = self.library.paths
            parts = {part.id: part.points for part in self.library.exercise(name).spec.parts} if name in known else {}
            if not parts or (part_id and part_id not in parts):
                fix = did_you_mean(part_id, parts) if parts else did_you_mean(name, known)
                raise InputError(f"{self.folder}/{settings_file.FILE}: points: there is no '{target}'.{fix}")
            weights = {part_id: 1.0} if part_id else parts if sum(parts.values()) else dict.fromkeys(parts, 1.0)
            points |= {(name, part): value * weight / sum(weights.values()) for part, weight in weights.items()}
        return {key: int(value) if value == int(value) else value for key, value in points.items()}

    def points(self, exercise: Exercise, part: AnyPart | None = None) -> float:
        if part:
            return self._points[exercise.id, part.id]
        return total([self._points[exercise.id, part.id] for part in exercise.spec.parts])

    @property
    def limits(self) -> Limits:
        given = self.settings.limits
        return Limits(given.function_seconds, given.statement_seconds, given.memory_mb) if given else Limits()

    def private_paths(self, *more: Path) -> list[str]:
        return [str(path.resolve()) for path in (self.folder, self.roster_option, *self.units, *more) if path]

    @functools.cached_property
    def roster(self) -> Roster | None:
        path = self.roster_option
        if path is None and self.folder:
            usual = (self.folder / name for name in ("roster.xlsx", "roster.csv"))
            named = self.settings.roster.replace("\\", "/")
            path = self.folder / Path(named).expanduser() if named else next(filter(Path.exists, usual), None)
        if path is None:
            return None
        from grader.assignment.roster import read_roster

        return read_roster(path)

    def fall_back_on_roster(self, path: Path) -> None:
        if self.roster_option is None:
            self.roster_option = path
            vars(self).pop("roster", None)

    def student(self, number: str | None) -> Student | None:
        if number is None:
            return None
        from grader.assignment.roster import Student

        if self.folder is None:
            raise InputError("--student needs an assignment, whose secret makes the variants. Run `grader init DIR`.")
        if not fold(number):
            raise InputError("--student needs a student number.")
        if self.roster is None:
            return Student(number.strip(), "")
        if (found := self.roster.by_number(number)) is None:
            fix = did_you_mean(number, [student.id for student in self.roster.students])
            raise InputError(f"{self.roster.table.path}: has no student {number}.{fix}")
        return found

    def class_list(self) -> list[Student]:
        if self.folder is None or self.roster is None:
            raise InputError("--class needs an assignment (`grader init DIR`) whose assignment.yaml names a roster.")
        return self.roster.students

    @functools.cached_property
    def issued(self) -> Issued | None:
        return Issued(self.folder, self.settings) if self.folder else None

    def is_preview(self, student: Student | None) -> bool:
        """Whether the lecture variant stands in because no student was named."""
        return self.settings.variants == "per-student" and student is None

    def holder(self, student: Student | None) -> str:
        return student.key if student and self.settings.variants == "per-student" else ""

    def variant(self, student: Student | None = None) -> Variant:
        drawn = self.settings.variants != "lecture" and not self.is_preview(student)
        holder = self.holder(student)
        variant = Variant(self.library, self.secret_seed("variant", holder)) if drawn else Variant(self.library)
        if self.issued:
            variant.verify = self.issued.verifier(holder)
        return variant

    def checked_variant(self, student: Student | None) -> Variant:
        """The variant, after comparing all of it with what was handed out."""
        variant = self.variant(student)
        if self.issued and self.holder(student) in self.issued.holders:
            variant.fingerprint(self.exercises)
        return variant

    def issue(self, fingerprints: Mapping[Student | None, Mapping[str, str]]) -> None:
        real = {self.holder(who): items for who, items in fingerprints.items() if not self.is_preview(who)}
        if self.issued and real:
            self.issued.record(real)

    @property
    def file_names(self) -> list[str]:
        return list(dict.fromkeys(f"{name}.csv" for exercise in self.exercises for name in exercise.files))

    def files(self, variant: Variant) -> dict[str, bytes]:
        """The CSV files that a student needs for these exercises."""
        specs = {name: exercise.datasets[name] for exercise in self.exercises for name in exercise.files}
        return {f"{name}.csv": variant.csv(name, spec).encode() for name, spec in specs.items()}

    def paper(self, variant: Variant, cases: FunctionTasks) -> Paper:
        tasks = [
            ExerciseTask(
                exercise.id,
                str(exercise.spec.title),
                [
                    cases.task(exercise, part, self._points[exercise.id, part.id])
                    if isinstance(part, FunctionPart)
                    else typed_task(variant, exercise, part, self._points[exercise.id, part.id])
                    for part in exercise.spec.parts
                ],
            )
            for exercise in self.exercises
        ]
        specs = self.library.shared.datasets | {k: v for item in self.exercises for k, v in item.datasets.items()}
        files = {f"{name}.csv": functools.partial(variant.csv, name, spec) for name, spec in specs.items() if spec.file}
        return Paper(tasks, files, self.library.paths)


def _listed(value: str | list[str]) -> list[str]:
    return [value] if isinstance(value, str) else value


def _own_units(folder: Path, settings: Settings) -> list[Path]:
    units = []
    for name in _listed(settings.units):
        units.append(folder / Path(name.replace("\\", "/")).expanduser())
        if not units[-1].is_dir():
            raise AuthoringError(name, f"{units[-1]} is not a folder. Give its path from the assignment's folder.")
    own = folder / settings_file.OWN_EXERCISES
    listed = own.resolve() in [unit.resolve() for unit in units]
    return [*units, own] if own.is_dir() and not listed else units
