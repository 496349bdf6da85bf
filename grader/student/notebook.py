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
from grader.marking.record import Result
from grader.render import feedback
from grader.sandbox.launcher import new_launcher
from grader.sandbox.values import to_answer
from grader.student import bundle, kit
from grader.submission.answers import NAME as ANSWERS
from grader.submission.cells import Cell
from grader.submission.statements import split

_current: dict[str, str] = {}  # cell id -> the text that it last ran with
_ever: set[str] = set()
_interrupted: set[str] = set()


def prepare(mark: str, bundles: list[str], number: object = "") -> None:
    shell = get_ipython()
    if _after_cell not in shell.events.callbacks["post_run_cell"]:
        shell.events.register("post_run_cell", _after_cell)
    try:
        if kit.contents()["mark"] != mark:
            raise InputError("다른 과제의 check.pyz입니다. 이 과제의 파일로 바꾸고 커널(런타임)을 다시 시작하세요.")
        files = kit.contents()["files"]
        if kit.contents()["by_student"]:
            files = bundle.unpack(mark, str(number), [Path(), *map(Path, bundles)], Path())
        elif bundles:
            bundle.copy_out([zipfile.Path(bundles[0], name) for name in ("worksheet.pdf", *files)], Path())
        if absent := [name for name in files if not Path(name).exists()]:
            raise InputError(f"자료 파일을 노트북과 같은 폴더에 두세요: {', '.join(absent)}")
        print("준비되었습니다.", ", ".join(files))
    except InputError as error:
        print(error)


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
    with new_launcher() as launcher:
        result = kit.check(cells, launcher, [Path()])
    warnings = [*_stale_names(cells), *_unrepeatable(result, shell.user_ns.get(ANSWERS))]
    # Other lines that failed were seen to fail when they ran, and may have been mended since.
    outside = [fault for fault in result.faults if fault.error in ("FileNotFoundError", "PermissionError")]
    text = feedback.as_text(result._replace(faults=outside[-3:]), "자가 점검")
    text = re.sub(r"(\d+)번째 코드 셀", r"[\1]번 셀", "\n\n".join([*(f"! {line}" for line in warnings), text]))
    display({"text/plain": text, "text/html": f'<pre style="white-space:pre-wrap">{html.escape(text)}</pre>'}, raw=True)


def _stale_names(cells: list[Cell]) -> Iterator[str]:
    gone = _ever - set(_current.values())
    present = [cell for cell in cells if cell.source.strip() not in gone]

    def defined(some: list[Cell]) -> set[str]:
        return {name for statement in split(some) for name in statement.binds()}

    needed = {
        ANSWERS,
        *(part["id"] for item in kit.contents()["exercises"] for part in item["parts"] if part["kind"] == "function"),
    }
    needed |= {name for statement in split(present) for name in statement.reads()}
    if stale := sorted((defined(cells) - defined(present)) & needed):
        yield f"지웠거나 고친 셀에서만 정의한 이름이 있습니다: {', '.join(stale)}. 지금은 실행되지만 채점할 때는 없습니다."


def _unrepeatable(result: Result, live: Any) -> Iterator[str]:
    for exercise in result.exercises:
        entries = live.get(exercise.id) if isinstance(live, dict) else None
        for part in exercise.parts:
            if isinstance(entries, dict) and part.answer is not None and part.id in entries and part.kind == "number":
                here, there = (
                    feedback.typed_answer(answer, 9) for answer in (to_answer(entries[part.id]), part.answer)
                )
                if here != there:
                    yield f"{exercise.id} › {part.id}: 지금 값은 {here}인데 다시 실행한 값은 {there}입니다. 답을 수로 직접 적으세요."
