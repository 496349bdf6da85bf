"""Marks each of a student's attempts by itself."""

import contextlib
import functools
from collections.abc import Callable, Collection, Mapping

from grader.assignment.assignment import Assignment
from grader.bank.variant import Variant
from grader.execution.environment import Environment
from grader.execution.runs import Fault, FaultKind, FunctionRun, Given, Run
from grader.files import digest
from grader.gradebook.attempts import Attempt, Work
from grader.gradebook.choosing import Marked
from grader.gradebook.class_environment import ClassEnvironment
from grader.gradebook.dossier import Dossier
from grader.gradebook.entries import Entry
from grader.gradebook.own_modules import importable
from grader.gradebook.paper import mark_pages
from grader.gradebook.running import ClassRunner, KeptExecution
from grader.gradebook.sitting import Sitting
from grader.gradebook.store import Store
from grader.marking.answers import holds_an_answer
from grader.marking.marker import leave_ungraded, mark_answers, mark_run
from grader.marking.record import PartResult, Result, Status
from grader.marking.scheme import StopMarkingError
from grader.submission.cells import Submission, read_submission
from grader.submission.essays import Starter, labelled_essays, unlabelled_essay
from grader.submission.modules import imported_modules
from grader.submission.outline import outline_of
from grader.submission.problems import UnreadableFileError
from grader.text import decode

# No other version of Python or of a library would end these differently.
_ERRORS_EVERYWHERE = ("NameError", "UnboundLocalError", "ZeroDivisionError", "NotImplementedError", "RecursionError")


class Examiner:
    def __init__(
        self,
        assignment: Assignment,
        store: Store,
        environment: ClassEnvironment,
        private: list[str] | None,
        starter_words: Callable[[Assignment, Variant], str],
    ) -> None:
        """`starter_words` gives all that a student's starter says, to tell their own words from."""
        self._assignment, self._store, self._starter_words = assignment, store, starter_words
        self._shortfalls = environment.shortfalls
        self._runner = ClassRunner(assignment, store, environment.environment, private)
        own = Environment.own()
        self._second_runner = (
            None if own.python == environment.environment.python else ClassRunner(assignment, store, own, private)
        )

    def close(self) -> None:
        for runner in filter(None, (self._runner, self._second_runner)):
            runner.close()

    def examine(self, work: Work, sitting: Sitting, decided: Collection[str]) -> Dossier:
        """`decided` are the targets on which the instructor has decided."""
        attempts = []
        for attempt in work.attempts:
            if decided or not attempt.entry.replaced_in:  # a replaced row matters only as what a decision was made on
                try:
                    attempts.append(self._mark(attempt, work, sitting, decided))
                except UnreadableFileError as error:
                    attempts.append(Marked(attempt, None, error.problem))
                except StopMarkingError:
                    raise
                except Exception as error:
                    attempts.append(Marked(attempt, leave_ungraded(sitting.scheme, error)))
        return self._dossier(work, sitting, attempts)

    def give_up(self, work: Work, sitting: Sitting, error: Exception) -> Dossier:
        """The dossier of a student on whose work a fault of ours has come up."""
        ungraded = leave_ungraded(sitting.scheme, error)
        return self._dossier(work, sitting, [Marked(attempt, ungraded) for attempt in work.attempts])

    def _dossier(self, work: Work, sitting: Sitting, attempts: list[Marked]) -> Dossier:
        assignment, issued = self._assignment, self._assignment.issued
        never_issued = bool(issued and issued.holders and sitting.holder and sitting.holder not in issued.holders)
        return Dossier(
            work.student,
            attempts,
            work.doubtful,
            self._blank,
            assignment.settings.penalty,
            never_issued,
            assignment.not_given_to(work.student),
            self._shortfalls,
        )

    @functools.cached_property
    def _blank(self) -> Result:
        return mark_answers(self._assignment.scheme(self._assignment.variant(), self._assignment.graded_cases), {})

    def _mark(self, attempt: Attempt, work: Work, sitting: Sitting, decided: Collection[str]) -> Marked:
        entry = attempt.entry
        if entry.problem:
            raise UnreadableFileError(entry.problem)
        if entry.scan:
            pages = [one.entry for one in work.attempts if _are_of_one_sheet(one.entry, entry)]
            return Marked(attempt, mark_pages(sitting.scheme, pages))
        if entry.row:
            filled = {item: cell for item, cell in entry.cells.items() if cell}
            others = tuple(name for name in self._withheld if any(item.startswith(f"{name}.") for item in filled))
            return Marked(attempt, mark_answers(sitting.scheme, filled), other_exercises=others)
        submission = read_submission(entry.path, self._store.read(entry.path, entry.digest))
        scripts = importable(attempt, work.attempts)
        texts = {path: functools.partial(self._text_of, script) for path, script in scripts.items()}
        submission = submission._replace(modules=imported_modules(submission.cells, texts))
        with contextlib.closing(KeptExecution(self._runner, submission, sitting, known={})) as execution:
            return Marked(
                attempt,
                self._result(submission, execution, sitting),
                code=self._decided_code(submission, decided),
                imports=[scripts[path].entry.path for path in submission.modules],
                other_exercises=self._withheld_but_attempted(execution.run),
            )

    def _text_of(self, script: Attempt) -> str:
        return decode(self._store.read(script.entry.path, script.entry.digest)) or ""

    def _result(self, submission: Submission, execution: KeptExecution, sitting: Sitting) -> Result:
        essays = labelled_essays(submission.prose)
        result = mark_run(sitting.scheme, execution.run, essays)
        if found := self._essays_elsewhere(submission, result, sitting):
            essays |= found
            result = mark_run(sitting.scheme, execution.run, essays)
        runner = self._second_runner
        failed = [item for item, part in result.by_item().items() if runner and self._may_pass_in(runner, part)]
        if not (runner and failed):
            return execution.traced(result)
        with contextlib.closing(KeptExecution(runner, submission, sitting, _timed_out(execution.run))) as second:
            again = mark_run(sitting.scheme, second.run, essays)
            if _faults(again) == _faults(result):  # the versions are not the cause
                return execution.traced(result)
            parts = second.traced(again).by_item()
        result = execution.traced(result)
        first = result.by_item()
        return result.with_parts({item: parts[item] for item in failed if _is_better(parts[item], first[item])})

    def _may_pass_in(self, other: ClassRunner, part: PartResult) -> bool:
        """Code may have been written for newer libraries than the class's, as the grader's own are."""
        if (fault := part.finding.facts.get("fault")) is None:
            return False
        if fault.kind is FaultKind.SYNTAX:
            return other.environment.version[:2] > self._runner.environment.version[:2]
        if fault.kind is FaultKind.LIBRARY:
            return other.environment.has(fault.error)
        return fault.kind is FaultKind.EXCEPTION and not fault.lack and fault.error not in _ERRORS_EVERYWHERE

    def _essays_elsewhere(self, submission: Submission, result: Result, sitting: Sitting) -> dict[str, str]:
        """For essays that seem unanswered, whatever the student has written under their question."""
        parts = result.by_item()
        unanswered = [item for item in sitting.scheme.essays if parts[item].answer is None]
        if not unanswered or not any(prose.text for prose in submission.prose):
            return {}
        starter = Starter(self._starter_words(self._assignment, sitting.variant))
        names = {
            exercise.id: (exercise.id, exercise.label, exercise.spec.title) for exercise in self._assignment.exercises
        }
        found = {}
        for item in unanswered:
            own = item.partition(".")[0]
            others = [name for exercise, theirs in names.items() if exercise != own for name in theirs[:2]]
            if essay := unlabelled_essay(submission.prose, names[own], others, starter):
                found[item] = essay
        return found

    @functools.cached_property
    def _withheld(self) -> Mapping[str, list[str]]:
        """The assignment's exercises that were not handed out, with their functions."""
        library, graded = self._assignment.library, self._assignment.all_ids
        return {name: library.exercise(name).function_names for name in library.assigned_ids if name not in graded}

    def _withheld_but_attempted(self, run: Run) -> tuple[str, ...]:
        def is_attempted(name: str, functions: list[str]) -> bool:
            given = run.top_level.answers.get(name, Given())
            return holds_an_answer(given) or any(function in run.top_level.defined for function in functions)

        return tuple(name for name, functions in self._withheld.items() if is_attempted(name, functions))

    def _decided_code(self, submission: Submission, decided: Collection[str]) -> dict[str, str]:
        functions = {
            f"{exercise.id}.{name}": name
            for exercise in (self._assignment.exercises if decided else ())
            for name in exercise.function_names
            if exercise.id in decided or f"{exercise.id}.{name}" in decided
        }
        if functions:
            with contextlib.suppress(RecursionError):  # the whole file then stands for its functions
                outline = outline_of(submission.cells)
                modules = "".join(f"\n# {path} {digest(text.encode())}" for path, text in submission.modules.items())
                return {item: code + modules for item, name in functions.items() if (code := outline.code_behind(name))}
        return {}


def _are_of_one_sheet(one: Entry, other: Entry) -> bool:
    return bool(one.row and one.scan and other.scan and one.scan.sheet_id == other.scan.sheet_id)


def _timed_out(run: Run) -> dict[str, FunctionRun]:
    """Other versions are tried only for errors, so an endless loop need not be waited for twice."""
    faults = {name: function.returns[0].fault for name, function in run.functions.items() if len(function.returns) == 1}
    return {name: run.functions[name] for name, fault in faults.items() if fault and fault.kind is FaultKind.TIMEOUT}


def _faults(result: Result) -> set[Fault]:
    return {part.finding.facts["fault"]._replace(detail="") for part in result.parts if "fault" in part.finding.facts}


def _is_better(again: PartResult, first: PartResult) -> bool:
    if first.finding.status is Status.UNGRADED:
        return again.finding.status in (Status.CORRECT, Status.REVIEW, Status.WRONG)
    return again.score > first.score or again.finding.status in (Status.CORRECT, Status.REVIEW)
