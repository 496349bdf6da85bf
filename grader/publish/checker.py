"""`check.pyz`. It is built from lists of what may go in, so that nothing private gets in by being added elsewhere."""

import importlib.metadata
import importlib.util
import marshal
from pathlib import Path

import charset_normalizer

from grader.assignment.assignment import Assignment
from grader.bank.variant import Variant
from grader.render.documents.hints import hint_text
from grader.render.messages.self_check import NEEDS_NEWER_PYTHON
from grader.render.prose.values import is_constant
from grader.resources import PACKAGE
from grader.student import kit
from grader.zips import to_zip

_MODULES = (
    *("__init__.py", "checking.py", "errors.py", "files.py", "late_imports.py", "process.py", "text.py"),
    *("messages/__init__.py", "messages/folder.py"),
    *("student/*.py", "submission/*.py", "execution/**/*.py", "marking/**/*.py", "tracing/**/*.py"),
    *(
        "render/__init__.py",
        "render/numbers.py",
        "render/documents/__init__.py",
        "render/documents/feedback.py",
        "render/documents/problems.py",
    ),
    *(f"render/messages/{name}.py" for name in ("__init__", "causes", "exceptions", "files", "findings", "self_check")),
)
_MAIN = f"""\
import sys

if sys.version_info < (3, 11):
    sys.exit({NEEDS_NEWER_PYTHON!r})
from grader.student.start import main

main()
"""
_UNCHECKED_PYC = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def build_checker(assignment: Assignment, handout_id: str, by_student: bool) -> bytes:
    variant = Variant(assignment.library)
    scheme = assignment.scheme(variant, assignment.practice_cases)
    hints = {
        exercise.id: hint_text(variant, exercise)
        for exercise in assignment.exercises
        if is_constant(exercise.spec.hint)
    }
    contents = kit.Kit(
        handout_id, by_student, assignment.limits, list(assignment.data_files), scheme.exercises, scheme.credit, hints
    )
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
    return to_zip(files | {f"grader/student/{kit.FILE}": contents.to_json()})
