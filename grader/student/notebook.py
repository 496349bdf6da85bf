"""The self-check inside Jupyter or Colab. It runs what the kernel has run, so it needs no path to the notebook."""

import html
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from IPython import get_ipython
from IPython.display import display

from grader.errors import InputError
from grader.execution.hosts import new_host
from grader.execution.values import to_answer
from grader.marking.answers import answer_text
from grader.marking.kinds.number import NumberTask
from grader.marking.record import Result
from grader.marking.scheme import MarkScheme
from grader.render.documents import feedback
from grader.render.messages import self_check as words
from grader.student import bundle
from grader.student.kit import own_kit
from grader.student.work import with_modules_in
from grader.submission.answers import NAME as ANSWERS
from grader.submission.cells import Cell, Submission
from grader.submission.statements import split

_current: dict[str, str] = {}  # cell id -> the text that it last ran with
_ever: set[str] = set()
_interrupted: set[str] = set()


def prepare(handout_id: str, bundles: list[str], number: object = "", name: object = "") -> None:
    """The starter's first cell: put the student's files in place, and begin to follow which cells run."""
    shell = get_ipython()
    if _after_cell not in shell.events.callbacks["post_run_cell"]:
        shell.events.register("post_run_cell", _after_cell)
    try:
        print(words.READY.format(files=", ".join(_put_files_in_place(handout_id, bundles, str(number), str(name)))))
    except InputError as error:
        print(error)


def _put_files_in_place(handout_id: str, bundles: list[str], number: str, name: str) -> list[str]:
    kit = own_kit()
    if kit.handout_id != handout_id:
        raise InputError(words.OTHER_CHECKER)
    if kit.by_student:
        return bundle.unpack(handout_id, number, name, [Path(), *map(Path, bundles)], Path())
    if bundles:
        bundle.copy_out([zipfile.Path(bundles[0], file) for file in ("worksheet.pdf", *kit.files)], Path())
    if absent := [file for file in kit.files if not Path(file).exists()]:
        raise InputError(words.FILES_ABSENT.format(files=", ".join(absent)))
    return kit.files


def _after_cell(outcome: Any) -> None:
    """Front ends tell which cell ran and which were deleted, and so what is no longer in the notebook."""
    if outcome is None or outcome.info is None:
        return
    source = outcome.info.raw_cell.strip()
    if isinstance(outcome.error_in_exec, KeyboardInterrupt):
        _interrupted.add(source)
    if cell := _request().get("cellId") or _request().get("colab", {}).get("cell_id"):
        _current[cell] = source
        _ever.add(source)
    _forget_deleted()


def _request() -> dict[str, Any]:
    return dict(getattr(get_ipython(), "parent_header", {}).get("metadata", {}))


def _forget_deleted() -> None:
    for cell in _request().get("deletedCells", ()):
        _current.pop(cell, None)


def self_check() -> None:
    """Check the functions and answers as they now stand, and show the feedback."""
    shell = get_ipython()
    _forget_deleted()
    history = enumerate(shell.history_manager.input_hist_raw)
    cells = [
        Cell(number, source) for number, source in history if source.strip() and source.strip() not in _interrupted
    ]
    with new_host() as host:
        result = own_kit().check(with_modules_in(Path(), Submission(cells)), host, [Path()])
    warnings = [*_stale_names(cells), *_unrepeatable(result, shell.user_ns.get(ANSWERS))]
    # Other lines that failed were seen to fail when they ran, and may have been mended since.
    outside = [fault for fault in result.faults if fault.error in ("FileNotFoundError", "PermissionError")]
    text = feedback.as_text(result._replace(faults=outside[-3:]), words.NOTEBOOK, own_kit().hint_of)
    text = re.sub(
        words.CELL_IN_A_FILE, words.CELL_IN_A_KERNEL, "\n\n".join([*(f"! {line}" for line in warnings), text])
    )
    display({"text/plain": text, "text/html": f'<pre style="white-space:pre-wrap">{html.escape(text)}</pre>'}, raw=True)


def show_hint(exercise: str) -> None:
    print(own_kit().asked_hint(str(exercise)))


def _stale_names(cells: list[Cell]) -> Iterator[str]:
    gone = _ever - set(_current.values())
    present = [cell for cell in cells if cell.source.strip() not in gone]

    def defined(some: list[Cell]) -> set[str]:
        return {name for statement in split(some) for name in statement.binds()}

    needed = {ANSWERS, *(task.id for task in MarkScheme(own_kit().exercises, {}).functions)}
    needed |= {name for statement in split(present) for name in statement.reads()}
    if stale := sorted((defined(cells) - defined(present)) & needed):
        yield words.STALE_NAMES.format(names=", ".join(stale))


def _unrepeatable(result: Result, live: Any) -> Iterator[str]:
    """`live` is the kernel's own ANSWERS."""
    for exercise in result.exercises:
        entries = live.get(exercise.id) if isinstance(live, dict) else None
        if not isinstance(entries, dict):
            continue
        for part in exercise.parts:
            if part.kind == NumberTask.kind and part.answer is not None and part.id in entries:
                # Cut short, since the last digits may differ with the number of threads.
                here, there = answer_text(to_answer(entries[part.id]), 9), answer_text(part.answer, 9)
                if here != there:
                    yield words.UNREPEATABLE.format(exercise=exercise.id, part=part.id, here=here, there=there)
