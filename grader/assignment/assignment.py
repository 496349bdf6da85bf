"""The assignment that every command works on: which exercises, for how many points, on whose data."""

from __future__ import annotations

import functools
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from grader.assignment import settings as settings_file
from grader.assignment.issued import Issued
from grader.assignment.points import points_by_item
from grader.assignment.settings import Settings
from grader.bank.case_set import CaseSet
from grader.bank.drawing import stable_hash
from grader.bank.exercise import Exercise
from grader.bank.kinds.part import Part
from grader.bank.library import Library, split_patterns
from grader.bank.source import AuthoringError
from grader.bank.unit import EDITION, NamedData
from grader.bank.variant import Variant
from grader.errors import InputError
from grader.execution.runs import Limits
from grader.marking.credit import CreditPolicy
from grader.marking.record import Slip, tidy, total
from grader.marking.scheme import ExerciseTasks, MarkScheme
from grader.resources import BUILT_IN_UNIT
from grader.text import did_you_mean, fold

if TYPE_CHECKING:  # a self-check needs no roster, and should not wait for its readers to load
    from grader.intake.roster import Roster, Student


class Assignment:
    def __init__(
        self, folder: Path | None = None, only: Sequence[str] = (), roster: Path | None = None, unit: Path | None = None
    ) -> None:
        """With no folder, the current one if it holds an assignment; else the built-in unit on the lecture variant.

        `unit` takes a folder of exercises by itself, outside any assignment.
        """
        self.folder = None if unit else _assignment_folder(folder)
        self.roster_option, self._unit = roster, unit
        self._newer_rosters: Mapping[str, Path] = {}  # by section; "" for the one roster of the class
        if self.folder:
            self.settings = settings_file.load_settings(self.folder / settings_file.FILE)
            self.units = self.settings.unit_folders(self.folder)
        else:
            self.settings = Settings(secret="none", variants="lecture")
            self.units = [unit] if unit and unit.resolve() != BUILT_IN_UNIT.resolve() else []
        self._only = split_patterns(only)
        self._first_graded_in = EDITION

    @functools.cached_property
    def library(self) -> Library:
        return Library(self.units, self.settings.patterns, self.edition)

    @property
    def title(self) -> str:
        return str(self.settings.title or self.library.title)

    def __reduce__(self) -> tuple[object, ...]:
        """Where there is no fork, a worker opens the assignment for itself."""
        return (
            Assignment,
            (self.folder, self._only, self.roster_option, self._unit),
            {name: getattr(self, name) for name in ("ids", "all_ids", "_first_graded_in", "_newer_rosters", "_points")},
        )

    @functools.cached_property
    def all_ids(self) -> list[str]:
        """The assignment's exercises, whatever `--only` says."""
        if not (self._unit and self.units):
            return self.library.assigned_ids
        if ids := [name for name, path in self.library.paths.items() if path.parent == self._unit]:
            return ids
        raise InputError(f"{self._unit}: holds no exercises.")

    @functools.cached_property
    def ids(self) -> list[str]:
        picked = self.library.select(self._only, self.all_ids) if self._only else self.all_ids
        return [name for name in self.all_ids if name in picked]

    def with_exercises(self, ids: list[str]) -> Assignment:
        """The same assignment on other exercises of its library."""
        return self._changed(ids=ids, forget=("exercises", "all_data", "_points"))

    def as_handed_out(self) -> Assignment:
        """Without the exercises that most holders were not given. `--only` outranks that."""
        if self._only or not (self.issued and self.issued.holders):
            return self
        given = Counter(name for holder in self.issued.holders for name in self.issued.given_to(holder, self.exercises))
        ids = [name for name in self.ids if 2 * given[name] >= len(self.issued.holders)]
        if not ids or ids == self.ids:
            return self
        narrower = self.with_exercises(ids)
        narrower.all_ids = ids
        return narrower

    def not_given_to(self, student: Student) -> list[str]:
        """Exercises that are marked now, though this student's hand-out did not have them."""
        if self._only or not (self.issued and self.was_issued(student)):
            return []
        given = self.issued.given_to(self.holder(student), self.exercises)
        return [name for name in self.ids if name not in given]

    def with_rosters(self, paths: Mapping[str, Path]) -> Assignment:
        """`paths` replace the sections' rosters; the one under "", the class's."""
        return self._changed(roster_option=None, _newer_rosters=dict(paths), forget=("roster",))

    def with_points(self, points_of: Callable[[str, float], float]) -> Assignment:
        """`points_of` takes an item, and the points that it has."""
        return self._changed(
            _points={item: tidy(points_of(item, was)) for item, was in self._points.items()}, forget=()
        )

    def as_first_graded_in(self, edition: int) -> Assignment:
        """For a grading folder of that edition, whose marks must stay as they were."""
        contents = ("library", "all_ids", "ids", "exercises", "all_data", "_points", "practice_cases", "graded_cases")
        return self._changed(_first_graded_in=edition, forget=("credit", *(contents if edition < self.edition else ())))

    def _changed(self, forget: tuple[str, ...], **values: object) -> Assignment:
        """A copy with these attributes, and without the cached properties that follow from them."""
        changed = object.__new__(Assignment)
        vars(changed).update({name: value for name, value in vars(self).items() if name not in forget}, **values)
        return changed

    @property
    def edition(self) -> int:
        """Of the built-in unit, as the students had it."""
        return min(self._first_graded_in, self.issued.edition if self.issued else EDITION)

    @functools.cached_property
    def practice_cases(self) -> CaseSet:
        return CaseSet(edition=self.edition)

    @functools.cached_property
    def graded_cases(self) -> CaseSet:
        return CaseSet(self.secret_seed("cases"), self.edition)

    @functools.cached_property
    def credit(self) -> CreditPolicy:
        is_partial, changed = self.settings.partial_credit, self.settings.credit
        if changed:
            exercises = map(self.library.exercise, self.all_ids)
            named = (named for exercise in exercises for listed in exercise.mistakes.values() for named in listed)
            known = {
                *Slip,
                *(name for name, _ in named),
                *(name for unit in self.library.units for name in unit.mistakes),
            }
            for name in changed.keys() - known:
                raise InputError(
                    f"{self.folder}/{settings_file.FILE}: credit: no mistake is named '{name}'.{did_you_mean(name, known)}"
                )
        return CreditPolicy(self._first_graded_in > 1 if is_partial is None else is_partial, dict(changed))

    def secret_seed(self, *purpose: str) -> str:
        return stable_hash(self.settings.secret, *purpose)

    @functools.cached_property
    def exercises(self) -> list[Exercise]:
        exercises = [self.library.exercise(name) for name in self.ids]
        owners: dict[str, str] = {}
        for exercise in exercises:
            for part in exercise.parts:
                if not part.is_typed and owners.setdefault(part.id, exercise.id) != exercise.id:
                    raise AuthoringError(part.heading, f"{owners[part.id]} asks for a function of this name too.")
        return exercises

    @functools.cached_property
    def _points(self) -> dict[str, float]:
        where = f"{self.folder}/{settings_file.FILE}"
        return points_by_item(self.library, self.exercises, self.settings.points, where)

    def points(self, exercise: Exercise, part: Part | None = None) -> float:
        if part:
            return self._points[exercise.item(part)]
        return total(self._points[exercise.item(part)] for part in exercise.parts)

    @property
    def total_points(self) -> float:
        return total(map(self.points, self.exercises))

    @property
    def limits(self) -> Limits:
        given = self.settings.limits
        return Limits(given.function_seconds, given.statement_seconds, given.memory_mb) if given else Limits()

    def private_paths(self, *more: Path) -> list[str]:
        """What a submission must not read, even if it lies among the libraries."""
        return [
            str(path.resolve())
            for path in (self.folder, self.roster_option, *self._newer_rosters.values(), *self.units, *more)
            if path
        ]

    @functools.cached_property
    def roster(self) -> Roster | None:
        if not (self.roster_option or self.folder):
            return None
        from grader.assignment.rosters import class_roster

        return class_roster(self.folder, self.settings, self._newer_rosters, self.roster_option)

    def student(self, number: str | None) -> Student | None:
        """The student whom `--student` names."""
        if number is None:
            return None
        from grader.intake.roster import Student

        if self.folder is None:
            raise InputError("--student needs an assignment, whose secret makes the variants. Run `grader init DIR`.")
        if not fold(number):
            raise InputError("--student needs a student number.")
        if self.roster is None:
            return Student(number.strip(), "")
        if (found := self.roster.by_number(number)) is None:
            fix = did_you_mean(number, [student.id for student in self.roster.students])
            raise InputError(f"{self.roster.path}: has no student {number}.{fix}")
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
        """Whose variant this student has: their own key, or "" for one that the class shares."""
        if student is None or self.settings.variants != "per-student":
            return ""
        return self.issued.holder_for(student.key) if self.issued else student.key

    def was_issued(self, student: Student | None) -> bool:
        return self.issued is not None and self.holder(student) in self.issued.holders

    def variant(self, student: Student | None = None) -> Variant:
        holder = self.holder(student)
        is_lecture = self.settings.variants == "lecture" or self.is_preview(student)
        seed = Variant.LECTURE if is_lecture else self.secret_seed("variant", holder)
        return Variant(self.library, seed, self.issued.verifier(holder)) if self.issued else Variant(self.library, seed)

    def checked_variant(self, student: Student | None) -> Variant:
        """The variant, after comparing all of it with what was handed out."""
        variant = self.variant(student)
        if self.was_issued(student):
            variant.fingerprint(self.exercises)
        return variant

    def issue(self, fingerprints: Mapping[Student | None, Mapping[str, str]]) -> None:
        """Record that these students have been given these variants."""
        real = {self.holder(who): digests for who, digests in fingerprints.items() if not self.is_preview(who)}
        if self.issued and real:
            self.issued.record(real)

    @property
    def data_files(self) -> dict[str, NamedData]:
        """The data sets that a student needs for these exercises, by file name."""
        return {self.library.file_name(data): data for exercise in self.exercises for data in exercise.data_files}

    @functools.cached_property
    def all_data(self) -> dict[str, NamedData]:
        """By file name. Shared data sets count too: a submission may hold work on exercises that are not marked now."""
        shared = {f"{data.name}.csv": data for data in self.library.shared_data()}
        used = (data for exercise in self.exercises for data in exercise.datasets.values())
        return shared | {self.library.file_name(data): data for data in used}

    def files(self, variant: Variant) -> dict[str, bytes]:
        return {name: variant.csv(data).encode() for name, data in self.data_files.items()}

    def scheme(self, variant: Variant, cases: CaseSet) -> MarkScheme:
        exercises = []
        for exercise in self.exercises:
            tasks = [part.task(variant, exercise, self.points(exercise, part), cases) for part in exercise.parts]
            exercises.append(ExerciseTasks(exercise.id, str(exercise.spec.title), tasks))
        files = {name: functools.partial(variant.csv, data) for name, data in self.all_data.items() if data.spec.file}
        return MarkScheme(exercises, files, list(self.data_files), self.library.paths, self.credit)


def _assignment_folder(given: Path | None) -> Path | None:
    if given is None:
        return Path() if Path(settings_file.FILE).exists() else None
    folder = given.parent if given.is_file() else given
    if not (folder / settings_file.FILE).is_file():
        raise InputError(f"{folder}: holds no {settings_file.FILE}. Make one with `grader init {folder}`.")
    return folder
