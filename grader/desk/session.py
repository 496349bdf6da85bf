"""Keeps the desk's class in step with the folder, and does one long job at a time in the background."""

import contextlib
import threading
from collections.abc import Callable, Hashable, Iterator
from pathlib import Path

from grader import parallel
from grader.assignment.assignment import Assignment
from grader.desk.state import ClassState, Options
from grader.errors import InputError, trace_our_fault
from grader.gradebook.store import Store
from grader.intake.overrides import override_files
from grader.publish.grading import Request, grade_class
from grader.render.messages import desk as words


class Job:
    def __init__(self) -> None:
        self.label, self.done, self.count = words.STARTING, 0, 0
        self.finished = threading.Event()

    def tell(self, label: str, done: int, count: int) -> None:
        self.label, self.done, self.count = label, done, count


class Session:
    """Whoever reads or changes `state` holds `lock`."""

    def __init__(self, options: Options) -> None:
        self.options, self.store = options, Store(options.output)
        self.lock = threading.RLock()
        self.state: ClassState | None = None
        self.problem = ""  # why there is no state
        self.failure = ""  # of the last job, until it has been shown
        self.notices: list[str] = []  # of the last grading
        self.job: Job | None = None
        self._loaded_as: Hashable = None
        self._written_as: Hashable = None

    @property
    def is_busy(self) -> bool:
        return self.job is not None and not self.job.finished.is_set()

    @property
    def is_written(self) -> bool:
        """Whether the instructor has had the outputs written, and nothing has changed since."""
        return self._written_as == self._loaded_as

    @property
    def is_current(self) -> bool:
        return self._signature() == self._loaded_as

    def refresh(self) -> None:
        """Open the folder again if `grade`, another desk or an editor has changed what the class depends on."""
        if not self.is_busy and not self.is_current:
            self.start(lambda: None)

    @contextlib.contextmanager
    def changing(self) -> Iterator[None]:
        """For an action of this desk's own, which the state follows by itself."""
        was_current = self.is_current
        yield
        if was_current:
            self._loaded_as = self._signature()

    def grade(self, source: Path | None, late: bool | None = None) -> None:
        """To be called within a job."""
        options = self.options
        request = Request(
            source, options.output, (), late, False, options.confined, options.jobs, pdf=not source, offers_rows=False
        )
        self.notices = list(
            filter(None, grade_class(Assignment(options.folder), request, lambda outcome: None).notices)
        )

    def write_outputs(self) -> None:
        self.start(lambda: self.grade(None), writes_outputs=True)

    def start(self, work: Callable[[], None], writes_outputs: bool = False) -> None:
        """Do the work, then open the folder again."""
        if self.is_busy:
            raise InputError(words.BUSY)
        self.job = Job()
        threading.Thread(target=self._run, args=(self.job, work, writes_outputs), daemon=True).start()

    def _run(self, job: Job, work: Callable[[], None], writes_outputs: bool) -> None:
        parallel.watcher.set(job.tell)
        try:
            self.failure = _failure_of(work) or self.failure
            signature, opened = self._signature(), []
            problem = _failure_of(lambda: opened.append(ClassState(self.options)))
            for state in opened:
                state.standings()  # now, while the instructor is waiting anyway
            with self.lock:
                self.state, self.problem, self._loaded_as = next(iter(opened), None), problem, signature
                if self.state:
                    self._loaded_as = (signature[0], self._files_of_the_class())
                    is_shown = self.state.records.outputs.actions == self.store.actions_state()
                    self._written_as = self._loaded_as if writes_outputs and is_shown and not self.failure else None
        finally:
            job.finished.set()

    def _signature(self) -> tuple[Hashable, Hashable]:
        try:
            return (self.store.last_written(), self.store.actions_state()), self._files_of_the_class()
        except InputError:
            return None, self._files_of_the_class()

    def _files_of_the_class(self) -> Hashable:
        """The times of the files that the instructor may edit."""
        folder = self.options.folder or Path()
        paths = [*override_files(self.options.output), *folder.glob("*.yaml"), *folder.glob("issued.json")]
        if self.state:
            assignment = self.state.assignment
            paths += [path for unit in assignment.units for path in unit.glob("*")]
            paths += (
                [export.table.table.path for export in assignment.roster.exports.values()] if assignment.roster else []
            )
        else:
            paths += [*folder.glob("*"), *folder.glob("*/*.yaml")]
        return tuple((path, path.stat().st_mtime_ns) for path in paths if path.is_file())


def _failure_of(work: Callable[[], None]) -> str:
    try:
        work()
    except (InputError, parallel.WorkerLostError) as error:
        return str(error)
    except OSError as error:
        return f"{error.filename or ''}: {error.strerror or error}"
    except Exception as error:
        trace_our_fault(error)
        return words.OUR_FAULT.format(error=repr(error))
    return ""
