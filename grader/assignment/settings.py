"""`assignment.yaml`."""

import re
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from grader.bank import source
from grader.bank.schema import Keys, Points, Share, listed
from grader.bank.source import AuthoringError
from grader.errors import InputError
from grader.execution.runs import Limits
from grader.times import read_time

FILE = "assignment.yaml"
OWN_EXERCISES = "exercises"
WHENEVER = "any"  # an extension without an end
_DEFAULT = Limits()
Seconds = Annotated[float, Meta(ge=0.1, le=120)]


class LimitKeys(Keys, kw_only=True):
    function_seconds: Seconds = _DEFAULT.function_seconds
    statement_seconds: Seconds = _DEFAULT.statement_seconds
    memory_mb: Annotated[int, Meta(ge=64, le=65536)] = _DEFAULT.memory_mb


class Settings(Keys, kw_only=True):
    format: Literal[1] = 1
    title: str = ""
    exercises: str | list[str] = "*"
    roster: str = ""
    secret: Annotated[str, Meta(min_length=1)]
    variants: str = "per-student"
    units: str | list[str] = []
    points: dict[str, Points] = {}
    partial_credit: bool | None = None  # by default on, except in a folder that was first graded without it
    credit: dict[str, Share] = {}  # by a mistake's name
    due: str = ""
    late_penalty: str = "0%"
    extensions: dict[str, str] = {}
    lms_column: str = ""
    file_pattern: str = ""
    limits: LimitKeys | None = None
    environment: str | list[str] = []  # an interpreter, or packages to add to the class's environment

    @property
    def penalty(self) -> float:
        """The share of a late attempt's score that is taken off."""
        return float(self.late_penalty.rstrip("% ")) / 100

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
    if not re.fullmatch(r"\d+(\.\d+)? ?%|0", settings.late_penalty) or settings.penalty > 1:
        raise AuthoringError(settings.late_penalty, "write a percentage from 0% to 100%, with its % sign.")
    for moment in filter(None, (settings.due, *settings.extensions.values())):
        if read_time(moment) is None and not (moment == WHENEVER and moment is not settings.due):
            raise AuthoringError(moment, "write a date and time, year first, such as 2027-03-10 23:59.")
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
