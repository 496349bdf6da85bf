"""A folder of exercises, and the names that they can use: its own first, then other units'."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from grader.bank import source
from grader.bank.schema import ID, Cases, DataSet, Mistake, UnitFile
from grader.bank.source import AuthoringError, unknown_name

T = TypeVar("T")

BUILT_IN = "built-in"
# Rises whenever the built-in unit gains something that an assignment which is already handed out must not get.
EDITION = 2
OWN_DATA_SINCE = ORDER_SINCE = 2
SHARED_FILES: dict[str, Any] = {
    "datasets": dict[str, DataSet],
    "cases": dict[str, Cases],
    "mistakes": dict[str, Mistake],
}
RESERVED = ("unit", "assignment", *SHARED_FILES)


class NamedData(NamedTuple):
    """A data set. Its name seeds it; two may share one if they have different homes."""

    name: str
    home: Path  # the unit's folder, or the exercise that holds it
    spec: DataSet
    drawn_for: str = ""  # the exercise that has a draw of it to itself

    @property
    def identity(self) -> tuple[str, Path]:
        return self.seed_name, self.home

    @property
    def seed_name(self) -> str:
        return f"{self.drawn_for}.{self.name}" if self.drawn_for else self.name


class NamedCases(NamedTuple):
    """A generator of cases, named as a data set is."""

    name: str
    home: Path
    spec: Cases


class Unit:
    def __init__(self, folder: Path, name: str) -> None:
        self.folder, self.name = folder, name
        self.others: list[Unit] = []  # whose names this unit can use too
        files = _yaml_files(folder)
        self.files = list(files.values())
        self.exercises = {stem: path for stem, path in files.items() if stem not in RESERVED}
        self.spec = source.load(files["unit"], UnitFile) if "unit" in files else UnitFile()
        self.datasets: dict[str, DataSet] = _read_shared(files, "datasets")
        self.cases: dict[str, Cases] = _read_shared(files, "cases")
        self.mistakes: dict[str, Mistake] = _read_shared(files, "mistakes")

    def find_data(self, reference: str) -> NamedData:
        return NamedData(*self._find(reference, "data set", lambda unit: unit.datasets))

    def find_cases(self, reference: str) -> NamedCases:
        return NamedCases(*self._find(reference, "cases", lambda unit: unit.cases))

    def find_mistake(self, reference: str) -> tuple[str, Mistake]:
        name, _, mistake = self._find(reference, "mistake", lambda unit: unit.mistakes)
        return name, mistake

    def _find(self, reference: str, what: str, defined_by: Callable[["Unit"], dict[str, T]]) -> tuple[str, Path, T]:
        """`reference` is NAME or UNIT/NAME. The built-in unit comes last, so that a name added to it changes nothing."""
        unit_name, _, name = reference.rpartition("/")
        visible = [self, *self.others]
        homes = [unit for unit in visible if name in defined_by(unit) and unit_name in ("", unit.name)]
        if not homes:
            raise unknown_name(reference, dict.fromkeys(known for unit in visible for known in defined_by(unit)), what)
        if self in homes:
            homes = [self]
        elif len(homes) > 1:
            homes = [unit for unit in homes if unit.name != BUILT_IN]
        if len(homes) > 1:
            options = " or ".join(f"{unit.name}/{name}" for unit in homes)
            raise AuthoringError(reference, f"several units define '{name}'. Write {options}.")
        return name, homes[0].folder, defined_by(homes[0])[name]


def _yaml_files(folder: Path) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for path in sorted(folder.iterdir()):
        if path.suffix.lower() not in (".yaml", ".yml") or path.name[0] in ".~#":
            continue
        if path.stem in files or not ID.fullmatch(path.stem):
            raise AuthoringError(path, "the name is the exercise's id: its own, of letters, digits, '-' and '_'.")
        files[path.stem] = path
    return files


def _read_shared(files: dict[str, Path], stem: str) -> Any:
    if stem not in files:
        return {}
    document = source.read(files[stem])
    for name in document:
        if not ID.fullmatch(name):
            raise AuthoringError(source.place_of(document, name), "cannot be a name. Rename it.")
    return source.convert(document, SHARED_FILES[stem])
