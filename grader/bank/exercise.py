"""One exercise file, checked and joined to the shared definitions that it names."""

import keyword
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from grader.bank import source
from grader.bank.schema import (
    KINDS,
    AnyPart,
    Cases,
    Choice,
    ChoicePart,
    DataSet,
    ExerciseFile,
    FormulaPart,
    FunctionPart,
    Mistake,
    NumberPart,
    SolvedPart,
)
from grader.bank.source import AuthoringError
from grader.text import did_you_mean, fold

T = TypeVar("T")
ID = re.compile(r"[^\W_][\w-]{0,59}")
_TOLERANCE = re.compile(r"(\d+\.?\d*|\.\d+)([eE][+-]?\d+)? ?%?")


class Shared(NamedTuple):
    datasets: dict[str, DataSet]
    cases: dict[str, Cases]
    mistakes: dict[str, Mistake]


class Exercise(NamedTuple):
    id: str
    label: str  # its heading and number on a sheet
    path: Path
    spec: ExerciseFile
    datasets: dict[str, DataSet]
    cases: dict[str, tuple[str, Cases]]  # part id -> the cases' name, which seeds them, and their generator
    mistakes: dict[str, list[tuple[str, Mistake]]]  # part id -> its named mistakes

    def needs_computer(self, part: AnyPart) -> bool:
        if isinstance(part, NumberPart):
            return not part.by_hand and any(spec.file and (spec.columns or spec.csv) for spec in self.datasets.values())
        return isinstance(part, FunctionPart)

    @property
    def files(self) -> list[str]:
        """The data sets that a student needs as files."""
        parts = [part for part in self.spec.parts if not isinstance(part, FunctionPart) or part.shown]
        needed = any(map(self.needs_computer, parts))
        return [name for name, spec in self.datasets.items() if needed and spec.file and (spec.columns or spec.csv)]


def load_exercise(path: Path, label: str, shared: Shared) -> Exercise:
    document = source.read(path)
    for part in document["parts"] if isinstance(document.get("parts"), list) else ():
        if isinstance(part, dict):
            if len(kinds := [kind for kind in KINDS if kind in part]) != 1:
                fix = "" if kinds else next(filter(None, (did_you_mean(key, KINDS) for key in part)), "")
                raise AuthoringError(source.place_of(part), f"a part has exactly one of {', '.join(KINDS)}.{fix}")
            part["kind"] = kinds[0]
    spec = source.convert(document, ExerciseFile)
    if isinstance(spec.data, DataSet):
        if path.stem in shared.datasets:
            raise AuthoringError(
                path, f"its data would be named '{path.stem}', as a shared data set is. Rename the file."
            )
        datasets = {path.stem: spec.data}
    else:
        names = [spec.data] if isinstance(spec.data, str) else spec.data
        datasets = {str(name): _shared(name, shared.datasets, "data set") for name in names}
    cases, mistakes = {}, {}
    for part in spec.parts:
        _check_part(part)
        if part.id in mistakes:
            raise AuthoringError(getattr(part, part.kind), f"the part id '{part.id}' is repeated. Rename one.")
        mistakes[part.id] = _mistakes(part, shared)
        if isinstance(part, FunctionPart):
            inline = isinstance(part.cases, Cases)
            name = f"{path.stem}.{part.id}" if inline else str(part.cases)
            cases[part.id] = (
                name,
                part.cases if isinstance(part.cases, Cases) else _shared(part.cases, shared.cases, "cases"),
            )
    return Exercise(path.stem, label, path, spec, datasets, cases, mistakes)


def _shared(name: str, known: Mapping[str, T], what: str) -> T:
    if name not in known:
        fix = f" Write several as a list: [{name}]" if "," in name else did_you_mean(name, known)
        fix = fix or f" There are: {', '.join(known)}." * (len(known) <= 12)
        raise AuthoringError(name, f"no {what} named '{name}'.{fix}")
    return known[name]


def _check_part(part: AnyPart) -> None:
    place = getattr(part, part.kind)
    if isinstance(part, FunctionPart):
        names = [part.id, *part.parameters]
        if not place.endswith(")") or not all(name.isidentifier() and not keyword.iskeyword(name) for name in names):
            raise AuthoringError(place, "write a signature with plain names, such as 'slope(x, y)'.")
    elif not ID.fullmatch(place):
        raise AuthoringError(
            place, "this is the part's id: letters, digits, '-' and '_'. The question goes in 'prompt'."
        )
    if isinstance(part, NumberPart) and not _TOLERANCE.fullmatch(part.tolerance):
        raise AuthoringError(part.tolerance, "write a number such as 0.005, or a percentage such as 1%.")
    if isinstance(part, FormulaPart):
        for name in part.positive:
            _shared(name, part.symbols, "symbol")
    if isinstance(part, ChoicePart):
        if bool(part.answer) == bool(part.solution):
            raise AuthoringError(place, "give either 'answer' (a choice's name) or 'solution' (code that returns one).")
        for name, choice in part.choices.items():
            twin = [fold(other) for other in part.choices].count(fold(name)) > 1
            if twin or not re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]*", name):
                text = choice.text if isinstance(choice, Choice) else choice
                raise AuthoringError(text, "a choice's name is its own ASCII word that starts with a letter.")
        for name in part.answer if isinstance(part.answer, list) else filter(None, [part.answer]):
            _shared(name, part.choices, "choice")


def _mistakes(part: AnyPart, shared: Shared) -> list[tuple[str, Mistake]]:
    found = []
    if isinstance(part, ChoicePart):
        for name, choice in part.choices.items():
            if isinstance(choice, Choice) and choice.mistake:
                found.append(
                    (str(choice.mistake), replace(_shared(choice.mistake, shared.mistakes, "mistake"), solution=name))
                )
            elif isinstance(choice, Choice) and choice.why:
                found.append((name, Mistake(title="", advice=choice.why, solution=name)))
    for entry in part.mistakes if isinstance(part, SolvedPart) else ():
        forms: dict[str, Any] = {entry: None} if isinstance(entry, str) else entry
        for name, form in forms.items():
            if isinstance(form, Mistake):
                mistake = form
            else:
                place = source.located(name, form.file, form.line, form.key) if form else name
                mistake = _shared(place, shared.mistakes, "mistake")
                if form:
                    mistake = Mistake(title=mistake.title, advice=mistake.advice, solution=form)
            alters = mistake.statistics or mistake.result or not mistake.intercept
            if not mistake.solution and (not alters or isinstance(part, FormulaPart)):
                place = mistake.title if isinstance(form, Mistake) else name
                raise AuthoringError(place, f"say what this mistake gives here: '{name}: <the wrong solution>'.")
            found.append((str(name), mistake))
    return found
