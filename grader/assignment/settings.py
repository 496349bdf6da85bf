"""`assignment.yaml`."""

import re
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, field

from grader.bank import source
from grader.bank.schema import Keys, Points, Prose, Share, listed
from grader.bank.source import AuthoringError
from grader.errors import InputError
from grader.execution.runs import Limits
from grader.times import read_time

FILE = "assignment.yaml"
OWN_EXERCISES = "exercises"
WHENEVER = "any"  # an extension without an end
_PENALTY = re.compile(
    r"0|(?P<before>하루에? ?)?(?P<percent>\d+(\.\d+)?) ?%(?P<after> ?(/ ?|per |a )(day|일))?", re.IGNORECASE
)
_DEFAULT = Limits()
Seconds = Annotated[float, Meta(ge=0.1, le=120)]


class LimitKeys(Keys, kw_only=True):
    function_seconds: Seconds = _DEFAULT.function_seconds
    statement_seconds: Seconds = _DEFAULT.statement_seconds
    memory_mb: Annotated[int, Meta(ge=64, le=65536)] = _DEFAULT.memory_mb


class Section(Keys, kw_only=True):
    roster: str = ""  # without one, the students whose 분반 or Section column has its name
    due: str = ""


class ExamKeys(Keys, kw_only=True):
    minutes: Annotated[int, Meta(ge=0, le=1440)] = 0
    instructions: Prose = ""
    spares: Annotated[int, Meta(ge=0, le=100)] = 3


class LatePenalty(NamedTuple):
    rate: float
    is_daily: bool

    def step(self, days: int) -> int:
        """Attempts on one step lose the same share. Late ones are on another than the rest, even with no penalty."""
        return days if self.is_daily else min(days, 1)

    def share(self, days: int) -> float:
        """Of a score that is this many days late."""
        return min(1.0, self.rate * self.step(days))


class Settings(Keys, kw_only=True):
    format: Literal[1] = 1
    title: str = ""
    exercises: str | list[str] = "*"
    roster: str = ""
    sections: dict[str, Section] = {}
    secret: Annotated[str, Meta(min_length=1)]
    variants: str = "per-student"
    units: str | list[str] = []
    points: dict[str, Points] = {}
    partial_credit: bool | None = None  # by default on, except in a folder that was first graded without it
    credit: dict[str, Share] = {}  # by a mistake's name
    due: str = ""
    late_penalty: str = "0%"
    extensions: dict[str, str] = {}
    exam: ExamKeys = field(default_factory=ExamKeys)
    lms_column: str = ""
    file_pattern: str = ""
    limits: LimitKeys | None = None
    environment: str | list[str] = []  # an interpreter, or packages to add to the class's environment

    @property
    def penalty(self) -> LatePenalty:
        found = _PENALTY.fullmatch(self.late_penalty)
        if not found or float(found["percent"] or 0) > 100:
            raise AuthoringError(self.late_penalty, "write a percentage from 0% to 100%, such as 10% or 10%/day.")
        return LatePenalty(float(found["percent"] or 0) / 100, bool(found["before"] or found["after"]))

    @property
    def deadlines(self) -> list[str]:
        return list(filter(None, [self.due, *(section.due for section in self.sections.values())]))

    @property
    def patterns(self) -> list[str]:
        """What picks the exercises."""
        return ["*"] if self.exercises in ([], "all", ["all"]) else listed(self.exercises)

    def unit_folders(self, folder: Path) -> list[Path]:
        """The instructor's own units, for an assignment in `folder`."""
        units = []
        for name in listed(self.units):
            unit = path_from(folder, name)
            if not unit.is_dir():
                raise AuthoringError(name, f"{unit} is not a folder. Give its path from the assignment's folder.")
            units.append(unit)
        if (folder / OWN_EXERCISES).is_dir():
            units.append(folder / OWN_EXERCISES)
        first_mentions: dict[Path, Path] = {}
        for unit in units:
            first_mentions.setdefault(unit.resolve(), unit)
        return list(first_mentions.values())


def path_from(folder: Path, written: str) -> Path:
    """A path in the settings, which may have been written on Windows."""
    return folder / Path(written.replace("\\", "/")).expanduser()


def load_settings(path: Path) -> Settings:
    settings = source.load(path, Settings)
    written, settings.variants = settings.variants, re.sub(r"[\s_]+", "-", settings.variants.strip().lower())
    if settings.variants not in ("per-student", "common", "lecture"):
        raise AuthoringError(written, "write per-student, common or lecture.")
    if settings.penalty.is_daily and not settings.deadlines:
        raise AuthoringError(settings.late_penalty, "days are counted from 'due'. Add it.")
    extensions = [moment for moment in settings.extensions.values() if moment != WHENEVER]
    for moment in filter(None, (*settings.deadlines, *extensions)):
        if read_time(moment) is None:
            raise AuthoringError(moment, "write a date and time, year first, such as 2027-03-10 23:59.")
    if len({bool(section.roster) for section in settings.sections.values()}) > 1:
        raise AuthoringError(path, "sections: give every section a roster, or none.")
    return settings


def create(folder: Path, title: str, exercises: list[str], roster: str, variants: str) -> Path:
    import secrets

    from grader.files import write_atomically

    def quoted(text: str) -> str:
        return "'" + text.replace("'", "''") + "'"

    path = folder / FILE
    if path.exists():
        raise InputError(f"{path}: exists already. A new secret would change every student's data.")
    text = f"""\
format: 1
title: {quoted(title)}
# Ids, globs or set names, in the order of the sheet. `grader list` shows them.
exercises: [{", ".join(map(quoted, exercises))}]
# A CSV or xlsx file with student numbers, or the LMS's own export.
roster:{" " + quoted(roster) if roster else ""}
# Every student's data follows from this. Keep it private, and never change it.
secret: {quoted(secrets.token_hex(16))}
# per-student, common (one draw for the class) or lecture (the published figures).
variants: {variants}
"""
    write_atomically(path, text.encode(), mode=0o600)
    return path
