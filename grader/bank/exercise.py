"""One exercise file, checked and joined to the shared definitions that it names."""

from pathlib import Path
from typing import Annotated, Any, NamedTuple

from msgspec import Meta

from grader.bank import source
from grader.bank.kinds import KINDS, AnyPart
from grader.bank.kinds.part import NamedMistake, Part
from grader.bank.rules import validate_rules
from grader.bank.schema import Code, DataSet, Keys, Prose
from grader.bank.source import AuthoringError
from grader.bank.unit import OWN_DATA_SINCE, NamedData, Unit
from grader.text import did_you_mean


class ExerciseFile(Keys, kw_only=True):
    """One exercise. Its id is the file's name."""

    title: str
    data: str | list[str] | DataSet = []
    own_data: bool = False
    values: dict[str, Code] = {}
    prompt: Prose = ""
    parts: Annotated[list[AnyPart], Meta(min_length=1)]
    hint: Prose
    explanation: Prose = ""


class Exercise(NamedTuple):
    id: str
    label: str  # its heading and number on a worksheet
    path: Path
    unit: Unit
    spec: ExerciseFile
    datasets: dict[str, NamedData]
    mistakes: dict[str, list[NamedMistake]]  # by part id

    @property
    def parts(self) -> list[Part]:
        return list(self.spec.parts)

    @property
    def prose(self) -> list[Prose]:
        of_parts = (text for part in self.parts for text in (*part.prose(), part.explanation))
        return [self.spec.prompt, self.spec.hint, self.spec.explanation, *of_parts]

    @property
    def function_names(self) -> list[str]:
        return [part.id for part in self.parts if not part.is_typed]

    @property
    def data_files(self) -> list[NamedData]:
        """The data sets that a student needs as files."""
        if not any(part.needs_data_files(self) for part in self.parts):
            return []
        return [data for data in self.datasets.values() if data.spec.can_be_handed_out]

    def item(self, part: Part) -> str:
        """The name by which answers, overrides and settings refer to a part."""
        return f"{self.id}.{part.id}"


def load_exercise(path: Path, label: str, unit: Unit, edition: int) -> Exercise:
    document = source.read(path)
    if isinstance(document.get("parts"), list):
        for written in document["parts"]:
            if isinstance(written, dict):
                written["kind"] = _kind_of(written)
    spec = source.convert(document, ExerciseFile)
    spec.parts = [part for part in spec.parts if part.is_in(edition)]
    if not spec.parts:
        raise AuthoringError(path, "none of its parts is in this assignment's edition. Remove 'added_in'.")
    if not (spec.explanation or any(part.explanation for part in spec.parts)):
        raise AuthoringError(source.place_of(document), "add 'explanation', here or in the parts.")
    datasets = _datasets(spec, path, unit)
    if spec.own_data and edition >= OWN_DATA_SINCE and not isinstance(spec.data, DataSet):
        datasets = {name: data._replace(drawn_for=path.stem) for name, data in datasets.items()}
    mistakes: dict[str, list[NamedMistake]] = {}
    for part in spec.parts:
        part.validate(unit)
        if part.id in mistakes:
            raise AuthoringError(part.heading, f"the part id '{part.id}' is repeated. Rename one.")
        validate_rules(part, earlier=spec.parts[: len(mistakes)])
        mistakes[part.id] = part.named_mistakes(unit)
    return Exercise(path.stem, label, path, unit, spec, datasets, mistakes)


def _kind_of(written: dict[str, Any]) -> str:
    kinds = [kind for kind in KINDS if kind in written]
    if len(kinds) == 1:
        return kinds[0]
    fix = "" if kinds else next(filter(None, (did_you_mean(key, KINDS) for key in written)), "")
    raise AuthoringError(source.place_of(written), f"a part has exactly one of {', '.join(KINDS)}.{fix}")


def _datasets(spec: ExerciseFile, path: Path, unit: Unit) -> dict[str, NamedData]:
    if isinstance(spec.data, DataSet):
        return {path.stem: NamedData(path.stem, path, spec.data)}
    datasets: dict[str, NamedData] = {}
    for reference in [spec.data] if isinstance(spec.data, str) else spec.data:
        data = unit.find_data(reference)
        if datasets.setdefault(str(data.name), data).home != data.home:
            raise AuthoringError(reference, f"one exercise cannot use two data sets named '{data.name}'.")
    return datasets
