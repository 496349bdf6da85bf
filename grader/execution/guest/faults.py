"""From an exception to the student's own line, and back along undefined names to the first cause."""

import traceback
from collections.abc import Iterable
from types import FrameType

from grader.execution.runs import Fault, FaultKind, Lack
from grader.submission.cells import Cell
from grader.submission.magics import OUTPUT_NAME

_PREFIX = "<cell "
_LACKS_BY_LIBRARY = {
    **dict.fromkeys(("multiprocessing", "concurrent", "joblib"), Lack.PROCESSES),
    **dict.fromkeys(("urllib", "http", "urllib3", "requests"), Lack.NETWORK),
}


def filename(cell: int) -> str:
    return f"{_PREFIX}{cell}>"


def is_students(file: str) -> bool:
    return file.startswith(_PREFIX)


class Faults:
    """Makes the faults of one submission, each with its place in the source."""

    def __init__(self, cells: list[Cell]) -> None:
        self._sources = dict(cells)
        self.undefined: dict[str, Fault] = {}  # name -> the fault that kept it from being defined

    def at(self, fault: Fault, cell: int, line: int) -> Fault:
        lines = self._sources.get(cell, "").split("\n", line)
        return fault._replace(
            cell=cell, line=line, code=lines[line - 1].strip()[:200] if 0 < line <= len(lines) else ""
        )

    def in_frames(self, fault: Fault, innermost_first: Iterable[tuple[FrameType, int]]) -> Fault:
        for frame, line in innermost_first:
            if is_students(name := frame.f_code.co_filename):
                return self.at(fault, int(name[len(_PREFIX) : -1]), line or 0)
        return fault

    def of_syntax(self, error: SyntaxError, cell: int, line: int) -> Fault:
        return self.at(Fault(FaultKind.SYNTAX, type(error).__name__, str(error.msg)[:300]), cell, error.lineno or line)

    def of(self, error: BaseException) -> Fault:
        if isinstance(error, NameError) and (cause := self.undefined.get(str(error.name)) or self.undefined.get("*")):
            return cause._replace(needed=str(error.name))
        if isinstance(error, ModuleNotFoundError) and error.name and "." not in error.name:
            fault = Fault(FaultKind.LIBRARY, error.name)
        elif isinstance(error, MemoryError):
            fault = Fault(FaultKind.MEMORY)
        else:
            try:
                detail = str(error)[:300]
            except Exception:
                detail = ""
            fault = Fault(FaultKind.EXCEPTION, type(error).__name__, detail, lack=_lack(error))
        return self.in_frames(fault, reversed(list(traceback.walk_tb(error.__traceback__))))


def _lack(error: BaseException) -> Lack | None:
    if isinstance(error, OSError | NotImplementedError):
        for frame, _ in traceback.walk_tb(error.__traceback__):
            if lack := _LACKS_BY_LIBRARY.get(str(frame.f_globals.get("__name__")).partition(".")[0]):
                return lack
    if isinstance(error, NameError) and OUTPUT_NAME.fullmatch(str(error.name)):
        return Lack.OUTPUT
    if isinstance(error, FileNotFoundError):
        return Lack.FILE
    return Lack.INPUT if isinstance(error, EOFError) else None
