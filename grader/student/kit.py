"""The practice cases inside `check.pyz`, and a check against them."""

import functools
import json
import pkgutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from grader.marking.marker import Paper, mark_code
from grader.marking.record import Result
from grader.marking.tasks import Case, ExerciseTask, FunctionTask, Mistake, TypedTask
from grader.sandbox.launcher import Launcher
from grader.sandbox.messages import Limits, Value
from grader.sandbox.runner import Runner
from grader.submission.cells import Cell
from grader.text import decode

FILE = "kit.json"


@functools.cache
def contents() -> dict[str, Any]:
    return dict(json.loads(pkgutil.get_data("grader.student", FILE) or b""))


def _task(part: dict[str, Any]) -> FunctionTask | TypedTask:
    if part["kind"] != "function":
        return TypedTask(part["id"], part["points"], part["kind"], None, part["options"].copy, part["several"])
    return FunctionTask(
        part["id"],
        part["points"],
        part["parameters"],
        lambda: [Case(arguments, True) for arguments in part["cases"]],
        lambda: [Value(*value) for value in part["expected"]],
        lambda: [Mistake(*item)._replace(output=[v and Value(*v) for v in item[-1]]) for item in part["mistakes"]],
        part["data_sizes"],
    )


def check(cells: list[Cell], launcher: Launcher, folders: Sequence[Path]) -> Result:
    """`folders` is where the student's data files may be."""
    kit = contents()
    exercises = [ExerciseTask(item["id"], item["title"], [*map(_task, item["parts"])]) for item in kit["exercises"]]
    found = {name: folder / name for folder in reversed(folders) for name in kit["files"] if (folder / name).is_file()}
    files = {name: functools.partial(_text, path) for name, path in found.items()}
    return mark_code(Paper(exercises, files), cells, Runner(launcher, Limits(*kit["limits"]), []))


def _text(path: Path) -> str:
    return decode(path.read_bytes()) or ""
