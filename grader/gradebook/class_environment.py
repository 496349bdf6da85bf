"""The class's environment: the Python and libraries that students write in, built once with uv and kept for the user."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from grader.errors import InputError
from grader.execution.environment import Environment
from grader.files import digest, write_atomically
from grader.locks import lock
from grader.messages import grading as grading_words
from grader.resources import cache_folder

PYTHON = (3, 13)
_OLDEST_PYTHON = (3, 11)
_PACKAGES = Path(__file__).with_name("class_packages.txt")
_DESCRIBE = "import importlib.util as u, json, sys; print(json.dumps([sys.version_info[:3], sys.path, bool(u.find_spec('numpy'))]))"


class Shortfall(StrEnum):
    """How an environment differs from the one that was wanted."""

    OLDER_PYTHON = "older-python"
    OTHER_LIBRARIES = "other-libraries"


class ClassEnvironment(NamedTuple):
    environment: Environment
    shortfalls: frozenset[Shortfall] = frozenset()
    notice: str = ""


class _BuildError(Exception):
    pass


def named_environment(python: Path) -> ClassEnvironment:
    """An interpreter of the instructor's own, as it is."""
    try:
        return ClassEnvironment(_describe(python))
    except _BuildError as error:
        raise InputError(f"environment: {python} cannot run submissions: {error}") from None


def built_environment(more_packages: Sequence[str]) -> ClassEnvironment:
    """Where the wanted Python or libraries cannot be had, the nearest, with what it falls short in."""
    requirements = "\n".join([_PACKAGES.read_text(encoding="utf-8"), *more_packages])
    try:
        home = cache_folder() / f"class-{digest(requirements.encode())[:12]}"
        home.mkdir(parents=True, exist_ok=True)
        with lock(home / "lock"):
            environment = _best_environment(home, requirements)
    except (_BuildError, OSError, InputError) as error:
        own = Environment.own()
        notice = grading_words.NO_ENVIRONMENT.format(cause=error)
        return ClassEnvironment(own, _shortfalls(own) | {Shortfall.OTHER_LIBRARIES}, notice)
    return ClassEnvironment(environment, _shortfalls(environment))


def _shortfalls(environment: Environment) -> frozenset[Shortfall]:
    return frozenset([Shortfall.OLDER_PYTHON] if environment.version < PYTHON else [])


def _best_environment(home: Path, requirements: str) -> Environment:
    wanted, nearest = home / "wanted", home / "nearest"
    if environment := _ready(wanted):
        return environment
    fallback = _ready(nearest)
    # A download is tried only the first time. After that, a Python that has been installed since is still noticed.
    if python := _find_python(PYTHON) or (None if fallback else _download_python(home.parent / "python")):
        try:
            return _build(wanted, python, requirements)
        except _BuildError:
            if fallback is None:
                raise
    return fallback or _build(nearest, _find_python((3, 12)) or sys.executable, requirements)


def _ready(folder: Path) -> Environment | None:
    """The environment in this folder, if its build was finished and its Python is still there."""
    try:
        return _describe(_python_in(folder)) if (folder / "ready").exists() else None
    except _BuildError:
        return None


def _python_in(folder: Path) -> Path:
    return folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def _build(folder: Path, python: str, requirements: str) -> Environment:
    print(grading_words.BUILDING.format(folder=folder), file=sys.stderr, flush=True)
    shutil.rmtree(folder, ignore_errors=True)
    _uv("venv", "--no-project", "--quiet", "--python", python, str(folder))
    write_atomically(folder / "requirements.txt", requirements.encode())
    # Compiled now, because a confined child cannot save what it compiles.
    install = ["pip", "install", "--compile-bytecode", "--python", str(_python_in(folder))]
    _uv(*install, "--requirement", str(folder / "requirements.txt"), show=True)
    environment = _describe(_python_in(folder))
    write_atomically(folder / "ready", b"")
    return environment


def _find_python(version: tuple[int, int]) -> str | None:
    if sys.version_info[:2] == version:
        return sys.executable
    name = ".".join(map(str, version))
    try:
        # pyenv's stand-ins refuse to run a version that is installed but not selected.
        return _uv("python", "find", "--system", "--no-project", "--no-python-downloads", name, PYENV_VERSION=name)
    except _BuildError:
        return None


def _download_python(folder: Path) -> str | None:
    name = ".".join(map(str, PYTHON))
    print(grading_words.LOOKING_FOR_PYTHON.format(version=name), file=sys.stderr, flush=True)
    try:
        _uv("python", "install", "--no-bin", "--no-registry", name, UV_PYTHON_INSTALL_DIR=str(folder))
        return _uv("python", "find", "--managed-python", "--no-project", name, UV_PYTHON_INSTALL_DIR=str(folder))
    except _BuildError:
        return None


def _uv(*arguments: str, show: bool = False, **variables: str) -> str:
    """What uv prints. With `show`, a terminal sees its progress."""
    from uv import find_uv_bin

    # A university's proxy may sign with a certificate that only the system knows.
    variables = {"UV_SYSTEM_CERTS": "1", **os.environ, **variables}
    errors = None if show and sys.stderr.isatty() else subprocess.PIPE
    command = [find_uv_bin(), *arguments]
    done = subprocess.run(
        command, env=variables, stdout=subprocess.PIPE, stderr=errors, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        last_cause = " ".join((done.stderr or "see uv's message above").split()).rpartition("cause: ")[2]
        raise _BuildError(last_cause[-300:])
    return done.stdout.strip()


def _describe(python: Path) -> Environment:
    try:
        done = subprocess.run(
            [python, "-I", "-c", _DESCRIBE], capture_output=True, stdin=subprocess.DEVNULL, timeout=120
        )
        version, path, has_numpy = json.loads(done.stdout.splitlines()[-1])
    except (OSError, ValueError, IndexError, subprocess.TimeoutExpired):
        raise _BuildError("it is not a Python that starts.") from None
    if tuple(version) < _OLDEST_PYTHON or not has_numpy:
        raise _BuildError("it must be Python 3.11 or newer, with NumPy.")
    return Environment(os.path.abspath(python), tuple(version), tuple(path))
