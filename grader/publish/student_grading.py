"""What is done for each student of a class, on all cores: mark, decide, and write their feedback."""

import contextlib
from collections.abc import Callable
from typing import NamedTuple

import msgspec

from grader import parallel
from grader.assignment.assignment import Assignment
from grader.bank.variant import Variant
from grader.errors import InputError
from grader.execution.environment import Environment
from grader.execution.libraries import WELL_KNOWN
from grader.gradebook.attempts import Work
from grader.gradebook.binding import Circumstances, Overrides, bind
from grader.gradebook.class_environment import ClassEnvironment
from grader.gradebook.coincidences import Comparison
from grader.gradebook.decide import Dossier, Grade, decide
from grader.gradebook.decisions import Decision, Offer
from grader.gradebook.examiner import Examiner
from grader.gradebook.holds import HoldKind
from grader.gradebook.paperwork import Paperwork
from grader.gradebook.sitting import Sitting, Sittings
from grader.gradebook.standings import Standing, standing_of
from grader.gradebook.store import Keeping, Store
from grader.intake.roster import Student
from grader.marking.kinds.text import TextTask
from grader.marking.record import Status
from grader.render.documents import feedback_page
from grader.render.documents.results import student_line
from grader.render.messages.findings import fault_cause

_RUNS_PER_WRITE = 50


class Page(NamedTuple):
    """A student's feedback."""

    name: str
    digest: str  # empty if the folder has this very page already


class Graded(msgspec.Struct):
    standing: Standing
    line: bytes  # of results.json
    page: Page
    decisions: list[Decision]
    offers: list[Offer]
    failures: list[str]
    number_keys: list[float] | None  # to compare classmates' numbers with
    keeping: Keeping


class StudentGrader:
    """Each worker has its own copy, and so its own warm host."""

    def __init__(
        self,
        assignment: Assignment,
        store: Store,
        environment: ClassEnvironment,
        private: list[str] | None,
        circumstances: Circumstances,
        write_feedback: Callable[[Assignment, Grade, Variant], Page],
    ) -> None:
        self._assignment, self._circumstances, self._write_feedback = assignment, circumstances, write_feedback
        self.examiner = Examiner(assignment, store, environment, private, _starter_words)
        self._sittings = Sittings(assignment, store, Environment.own().digest())
        self._comparison: Comparison | None = None  # made in the worker, since exercises cannot be pickled

    def __call__(self, task: tuple[Work, Overrides]) -> bytes:
        """A `Graded` as MessagePack, which crosses between processes much faster than a pickle."""
        work, overrides = task
        with self._sittings.of(self._whose_variant(work)) as sitting:
            try:
                graded = self._conclude(self.examiner.examine(work, sitting, overrides.targets), overrides, sitting)
            except InputError:
                raise
            except Exception as error:  # a fault of ours on one student's work must not cost the class its run
                graded = self._conclude(self.examiner.give_up(work, sitting, error), overrides, sitting)
        return msgspec.msgpack.encode(graded)

    def _whose_variant(self, work: Work) -> Student:
        """A group has worked on the variant of one of its members: the one on which its answers do best."""
        if not work.group or not self._assignment.holder(work.student):
            return work.student

        def fit(member: Student) -> tuple[float, bool]:
            with self._sittings.of(member) as sitting:
                score = decide(self.examiner.examine(work, sitting, ()).current, []).result.score
            return score, self._assignment.was_issued(member)

        has_keys = self._assignment.scheme(self._assignment.variant(), self._assignment.graded_cases).typed_tasks()
        return max(work.group, key=fit) if has_keys else work.student

    def _conclude(self, dossier: Dossier, overrides: Overrides, sitting: Sitting) -> Graded:
        decisions = bind(overrides, dossier, self._circumstances)
        grade = decide(dossier.current, decisions)
        standing = standing_of(grade)
        self._comparison = self._comparison or Comparison(self._assignment)
        return Graded(
            standing,
            student_line(grade),
            self._write_feedback(self._assignment, grade, sitting.variant),
            decisions,
            grade.offers,
            _failures(grade),
            # The data are drawn already, so these cost little now.
            self._comparison.keys(sitting.scheme) if self._comparison.is_answered(standing) else None,
            sitting.keeping,
        )


def _starter_words(assignment: Assignment, variant: Variant) -> str:
    # Loading the readers of prose takes longer than grading a small class, so it waits until an essay is missing.
    from grader.render.documents import questions, starter

    with_essays = [
        exercise for exercise in assignment.exercises if any(part.kind == TextTask.kind for part in exercise.parts)
    ]
    views = [questions.question(assignment, variant, exercise) for exercise in assignment.exercises]
    views += [questions.without_variant(assignment, exercise) for exercise in with_essays]
    return starter.own_words(assignment.title, views, list(assignment.data_files))


def _failures(grade: Grade) -> list[str]:
    if not any(hold.kind is HoldKind.UNGRADED for hold in grade.holds):
        return []
    facts = [part.finding.facts for part in grade.result.parts if part.finding.status is Status.UNGRADED]
    causes = [fault_cause(fact["fault"]) if "fault" in fact else fact["cause"] for fact in facts]
    return causes or ["Another attempt, which may be the better one, could not be graded."]


def grade_all(
    grader: StudentGrader, works: list[Work], paperwork: Paperwork, store: Store, jobs: int | None
) -> list[Graded]:
    """In the order of `works`. Runs are stored as they come, so a command that is stopped has not run them in vain."""
    feedback_page.prepare()
    queue = sorted(works, key=lambda work: _library_count(work, store))
    decoder = msgspec.msgpack.Decoder(Graded)
    unsaved: dict[str, bytes] = {}
    graded: dict[str, Graded] = {}
    with contextlib.closing(grader.examiner):
        for packed in parallel.each(grader, [(work, paperwork.of(work.student)) for work in queue], "Grading", jobs):
            one = decoder.decode(packed)
            graded[one.standing.id] = one
            unsaved |= one.keeping.new
            one.keeping.new = {}
            if len(unsaved) >= _RUNS_PER_WRITE:
                store.remember(unsaved)
                unsaved = {}
    store.remember(unsaved)
    return [graded[work.student.id] for work in works]


def _library_count(work: Work, store: Store) -> int:
    """Submissions that need few libraries go first: every library in the server makes each later fork dearer."""
    contents = []
    for attempt in work.attempts:
        if attempt.entry.is_code:
            with contextlib.suppress(OSError):  # marking it will report that
                contents.append(store.copy_of(attempt.entry.path, attempt.entry.digest).read_bytes())
    return sum(any(name.encode() in content for content in contents) for name in WELL_KNOWN)
