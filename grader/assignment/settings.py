"""`assignment.yaml`."""

import datetime
import re
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from grader.bank import source
from grader.bank.schema import Keys, Points
from grader.bank.source import AuthoringError
from grader.errors import InputError
from grader.sandbox.messages import Limits

FILE = "assignment.yaml"
OWN_EXERCISES = "exercises"
_DEFAULT = Limits()
Seconds = Annotated[float, Meta(ge=0.1, le=120)]
_TIME = re.compile(
    r"(\d{4})\s*[-./년]\s*(\d{1,2})\s*[-./월]\s*(\d{1,2})\s*[.일]?(?:\s*\(\w\))?[\sT,-]*"
    r"(?:(오전|오후|am|pm)?\s*(\d{1,2})[:-](\d\d)(?:[:-](\d\d)(?:\.\d+)?)?\s*(오전|오후|am|pm)?(?:\s*(?:GMT)?\+0?9(?::?00)?)?)?",
    re.IGNORECASE,
)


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
    due: str = ""
    late_penalty: str = "0%"
    extensions: dict[str, str] = {}
    lms_column: str = ""
    file_pattern: str = ""
    limits: LimitKeys | None = None

    @property
    def penalty(self) -> float:
        """The share of a late attempt's score that is taken off."""
        return float(self.late_penalty.rstrip("% ")) / 100


def load_settings(path: Path) -> Settings:
    settings = source.load(path, Settings)
    written, settings.variants = settings.variants, re.sub(r"[\s_]+", "-", settings.variants.strip().lower())
    if settings.variants not in ("per-student", "common", "lecture"):
        raise AuthoringError(written, "write per-student, common or lecture.")
    if not re.fullmatch(r"\d+(\.\d+)? ?%|0", settings.late_penalty) or settings.penalty > 1:
        raise AuthoringError(settings.late_penalty, "write a percentage from 0% to 100%, with its % sign.")
    for moment in filter(None, (settings.due, *settings.extensions.values())):
        if read_time(moment) is None:
            raise AuthoringError(moment, "write a date and time, year first, such as 2027-03-10 23:59.")
    return settings


def read_time(text: str) -> datetime.datetime | None:
    """A local time written year first. A bare date means the end of that day."""
    if not (found := _TIME.fullmatch(text.strip())):
        return None
    year, month, day, before, hour, minute, second, after = found.groups()
    clock = [23, 59, 59] if hour is None else [int(hour), int(minute), int(second or 0)]
    if half := (before or after or "").lower():
        clock[0] = clock[0] % 12 + 12 * (half in ("오후", "pm"))
    try:
        start = datetime.datetime(int(year), int(month), int(day), 0, clock[1], clock[2])
    except ValueError:
        return None
    return start + datetime.timedelta(hours=clock[0]) if clock[0] <= 24 else None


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
