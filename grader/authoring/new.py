"""A new exercise to start from, and the JSON Schemas that give editors completion."""

import json
from pathlib import Path
from typing import Any

import msgspec

from grader.assignment.assignment import Assignment
from grader.assignment.settings import OWN_EXERCISES, Settings
from grader.bank.exercise import ExerciseFile
from grader.bank.schema import ID, UnitFile
from grader.bank.unit import RESERVED, SHARED_FILES
from grader.errors import InputError
from grader.files import write_atomically
from grader.output_folder import open_output
from grader.resources import TEMPLATES

SCHEMAS = {"exercise": ExerciseFile, "unit": UnitFile, "assignment": Settings, **SHARED_FILES}


def json_schema(kind: Any) -> dict[str, Any]:
    return dict(_as_yaml_has_it(msgspec.json.schema(kind)))


def _as_yaml_has_it(node: Any) -> Any:
    """A part's kind is told by its first key, and a slot for text may hold a bare number."""
    if isinstance(node, list):
        return [_as_yaml_has_it(item) for item in node if item != "kind"]
    if not isinstance(node, dict):
        return node
    if node.get("type") == "string":
        return {**node, "type": ["string", "number", "boolean", "null"]}
    return {key: _as_yaml_has_it(value) for key, value in node.items() if key not in ("kind", "discriminator")}


def new_exercise(assignment: Assignment, name: str, kind: str, unit: Path | None) -> Path:
    if not ID.fullmatch(name) or name in RESERVED:
        raise InputError(f"'{name}' cannot be an id. Use letters, digits and '-', as in week5-1.")
    if unit is None and assignment.folder is None:
        raise InputError("There is no assignment here. Run `grader init DIR`, or name a folder with --unit.")
    path = (unit or (assignment.folder or Path()) / OWN_EXERCISES) / f"{name}.yaml"
    original = assignment.library.paths.get(name)
    if path.exists() or (original and original.parent.resolve() == path.parent.resolve()):
        raise InputError(f"{path}: exists already.")
    # An id that exists is copied, to be corrected: the copy then takes the original's place.
    text = (original or TEMPLATES / "new" / f"{kind}.yaml").read_bytes()
    schemas = {
        f".schemas/{title}.json": json.dumps(json_schema(schema), indent=1).encode()
        for title, schema in SCHEMAS.items()
    }
    with open_output(path.parent) as folder:
        folder.write(schemas)
    header = b"# yaml-language-server: $schema=.schemas/exercise.json\n"
    write_atomically(path, text if original and original.parent in assignment.units else header + text)
    return path
