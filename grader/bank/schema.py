"""The keys of a unit's files. `Code` is Python; `Prose` is Markdown with $LaTeX$ and {{ values }}."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct

Code = str
Prose = str
Points = Annotated[float, Meta(ge=0, le=1000)]


class Keys(Struct, forbid_unknown_fields=True, kw_only=True):
    pass


class ByVariant(Keys, kw_only=True):
    """One value for the lecture variant and another, usually drawn, for every other."""

    lecture: Code
    students: Code


class DataSet(Keys, kw_only=True):
    """A seeded generator, or a CSV file."""

    rows: Code | ByVariant = "0"
    parameters: dict[str, Code | ByVariant] = {}
    csv: str = ""
    columns: dict[str, Code | list[float]] = {}
    decimals: int | None = None
    values: dict[str, Code] = {}
    require: list[Code] = []
    file: bool = True


class Cases(Keys, kw_only=True):
    """A function's test cases: one draw of `columns` for each entry of `each`."""

    each: Annotated[list[dict[str, Code]], Meta(min_length=1)]
    parameters: dict[str, Code] = {}
    columns: dict[str, Code] = {}
    decimals: int | None = None
    require: list[Code] = []


class Mistake(Keys, kw_only=True):
    """A wrong solution, or a change that makes the right one wrong. `title` and `advice` are plain text."""

    title: str
    advice: str
    solution: Code = ""
    intercept: bool = True
    statistics: dict[str, Code] = {}
    result: Code = ""


class Part(Keys, kw_only=True, tag_field="kind"):
    kind: ClassVar[str]
    prompt: Prose
    points: Points = 1

    @property
    def id(self) -> str:
        return str(getattr(self, self.kind)).partition("(")[0].strip()


class SolvedPart(Part, kw_only=True):
    solution: Code
    # A shared mistake's name; `name: code` for its form here; or `name:` with a mistake of this part's own.
    mistakes: list[str | dict[str, Code | Mistake]] = []


class FunctionPart(SolvedPart, kw_only=True, tag="function"):
    """A function that the student writes. `function` is its signature."""

    kind: ClassVar[str] = "function"
    function: str
    cases: str | Cases
    model_answer: str
    shown: Code | list[Code] = []
    points: Points = 2

    @property
    def parameters(self) -> list[str]:
        return [name.strip() for name in self.function.partition("(")[2].rstrip(") ").split(",") if name.strip()]


class NumberPart(SolvedPart, kw_only=True, tag="number"):
    """One number. `tolerance` is absolute (0.005) or relative (1%)."""

    kind: ClassVar[str] = "number"
    number: str
    tolerance: str
    by_hand: Code = ""


class FormulaPart(SolvedPart, kw_only=True, tag="formula"):
    """A formula in the given symbols. Its solution and mistakes are formulas too."""

    kind: ClassVar[str] = "formula"
    formula: str
    symbols: Annotated[dict[str, Prose], Meta(min_length=1)]
    positive: list[str] = []


class Choice(Keys, kw_only=True):
    """A wrong choice with its feedback: a shared mistake's name, or plain text that says why it is wrong."""

    text: Prose
    mistake: str = ""
    why: str = ""


class ChoicePart(Part, kw_only=True, tag="choice"):
    """One choice, or all that apply if `answer` is a list. `solution` computes the name from the data instead."""

    kind: ClassVar[str] = "choice"
    choice: str
    choices: Annotated[dict[str, Prose | Choice], Meta(min_length=2, max_length=10)]
    answer: str | list[str] = ""
    solution: Code = ""
    shuffle: bool = True


class TextPart(Part, kw_only=True, tag="text"):
    """Free text, which waits for the instructor."""

    kind: ClassVar[str] = "text"
    text: str
    model_answer: Prose


AnyPart = FunctionPart | NumberPart | FormulaPart | ChoicePart | TextPart
KINDS = ("function", "number", "formula", "choice", "text")


class ExerciseFile(Keys, kw_only=True):
    """One exercise. Its id is the file's name."""

    title: str
    data: str | list[str] | DataSet = []
    values: dict[str, Code] = {}
    prompt: Prose = ""
    parts: Annotated[list[AnyPart], Meta(min_length=1)]
    hint: Prose
    explanation: Prose


class Lecture(Keys, kw_only=True):
    """The lecture variant draws these data sets, in order, from one generator with this seed."""

    seed: int
    stream: list[str]


class UnitFile(Keys, kw_only=True):
    title: str = ""
    headings: dict[str, str] = {}
    sets: dict[str, list[str]] = {}
    lecture: Lecture | None = None
