"""The keys of what exercises share. `Code` is Python; `Prose` is Markdown with $LaTeX$ and {{ values }}."""

import re
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from grader.bank.source import Text

Code = str
Prose = str
Points = Annotated[float, Meta(ge=0, le=1000)]
Share = Annotated[float, Meta(ge=0, le=1)]
ID = re.compile(r"[^\W_][\w-]{0,59}")


def listed(written: str | list[str]) -> list[str]:
    """The value of a key that takes one text or a list of them."""
    return [written] if isinstance(written, str) else written


class Keys(Struct, forbid_unknown_fields=True, kw_only=True):
    """A YAML mapping, in which an unknown key is an error."""


class ByVariant(Keys, kw_only=True):
    """One value for the lecture variant and another, usually drawn, for every other."""

    lecture: Code
    students: Code


class DataSet(Keys, kw_only=True):
    """A seeded generator, or a CSV file."""

    rows: Code | ByVariant = "0"
    parameters: dict[str, Code | ByVariant] = {}
    csv: str = ""
    sample: Code | ByVariant = ""  # how many of its rows each variant has
    columns: dict[str, Code | list[float]] = {}
    decimals: int | None = None
    values: dict[str, Code] = {}
    require: list[Code] = []
    file: bool = True

    @property
    def csv_path(self) -> Path | None:
        return self.csv.file.parent / self.csv if isinstance(self.csv, Text) and self.csv else None

    @property
    def can_be_handed_out(self) -> bool:
        return self.file and bool(self.columns or self.csv)


class Cases(Keys, kw_only=True):
    """A function's test cases: one draw of `columns` for each entry of `each`."""

    each: Annotated[list[dict[str, Code]], Meta(min_length=1)]
    added_in: dict[int, list[dict[str, Code]]] = {}  # further entries, by the edition whose prompt first promised them
    parameters: dict[str, Code] = {}
    columns: dict[str, Code] = {}
    decimals: int | None = None
    require: list[Code] = []


class Mistake(Keys, kw_only=True):
    """A wrong solution, or a change that makes the right one wrong. `title` and `advice` are plain text."""

    title: str
    advice: str
    credit: Share = 0
    solution: Code = ""
    intercept: bool = True
    statistics: dict[str, Code] = {}
    result: Code = ""


class Lecture(Keys, kw_only=True):
    """The lecture variant draws these data sets, in order, from one generator with this seed."""

    seed: int
    stream: list[str]


class UnitFile(Keys, kw_only=True):
    title: str = ""
    headings: dict[str, str] = {}
    preface: Prose = ""
    sets: dict[str, list[str]] = {}
    topics: dict[str, list[str]] = {}
    order: list[str] = []
    added_in: dict[int, list[str]] = {}  # exercises, by the edition that first had them
    lecture: Lecture | None = None
