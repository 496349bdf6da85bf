"""`check.pyz`. It is built from lists of what may go in, so that nothing private gets in by being added elsewhere."""

import importlib.metadata
import importlib.util
import json
import marshal
from pathlib import Path
from typing import Any

import charset_normalizer

from grader.assignment.assignment import Assignment
from grader.bank.variant import Variant
from grader.marking.tasks import FunctionTask, TypedTask
from grader.publish.zips import to_zip
from grader.resources import PACKAGE
from grader.student import kit

_MODULES = (
    *("__init__.py", "errors.py", "files.py", "text.py"),
    *("student/*.py", "submission/*.py", "sandbox/*.py", "marking/*.py"),
    *("render/__init__.py", "render/wording.py", "render/feedback.py"),
)
_MAIN = """\
import sys

if sys.version_info < (3, 11):
    sys.exit("Python 3.11 이상이 필요합니다.")
from grader.student.command import main

sys.exit(main())
"""
_UNCHECKED_PYC = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def _part(task: FunctionTask | TypedTask) -> dict[str, Any]:
    common = {"id": task.id, "kind": task.kind, "points": task.points}
    if isinstance(task, TypedTask):
        # Sorted, since an author tends to write the right choice first.
        return common | {"options": sorted(task.options()), "several": task.several}
    return common | {
        "parameters": task.parameters,
        "cases": [case.arguments for case in task.cases()],
        "expected": task.expected(),
        "mistakes": list(task.mistakes()),
        "data_sizes": task.data_sizes,
    }


def build_checker(assignment: Assignment, mark: str, by_student: bool) -> bytes:
    paper = assignment.paper(Variant(assignment.library), assignment.practice_cases)
    contents = {
        "mark": mark,
        "by_student": by_student,
        "limits": assignment.limits,
        "files": assignment.file_names,
        "exercises": [
            {"id": item.id, "title": item.title, "parts": [*map(_part, item.parts)]} for item in paper.exercises
        ],
    }
    files = {"__main__.py": _MAIN.encode()}
    files |= {
        f"grader/{path.relative_to(PACKAGE).as_posix()}": path.read_bytes()
        for glob in _MODULES
        for path in sorted(PACKAGE.glob(glob))
    }
    files |= {
        f"charset_normalizer/{path.name}": path.read_bytes()
        for path in sorted(Path(charset_normalizer.__file__).parent.glob("*.py"))
    }
    # Python cannot cache what it compiles from a zip. Another version of it ignores these and reads the source.
    files |= {
        f"{name}c": _UNCHECKED_PYC + marshal.dumps(compile(text, name, "exec", dont_inherit=True))
        for name, text in files.items()
    }
    licences = [path for path in importlib.metadata.files("charset-normalizer") or () if path.name == "LICENSE"]
    files |= {f"charset_normalizer/{path.name}": path.read_binary() for path in licences}
    return to_zip(files | {f"grader/student/{kit.FILE}": json.dumps(contents, separators=(",", ":")).encode()})
