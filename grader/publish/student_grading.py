"""What is done for each student of a class, on all cores: mark, decide, and write their feedback."""

import contextlib

import msgspec

from grader import parallel
from grader.errors import InputError
from grader.gradebook.attempts import Work
from grader.gradebook.binding import Overrides, bind
from grader.gradebook.coincidences import Comparison
from grader.gradebook.decide import Grade, decide
from grader.gradebook.decided import Decision, Offer
from grader.gradebook.dossier import Dossier
from grader.gradebook.holds import HoldKind
from grader.gradebook.paperwork import Paperwork
from grader.gradebook.register import Register
from grader.gradebook.sitting import Sitting
from grader.gradebook.standings import Standing, standing_of
from grader.gradebook.store import Keeping, Store
from grader.marking.record import Status
from grader.publish.examining import StudentExaminer, few_libraries_first
from grader.publish.feedback_files import FeedbackFiles, FeedbackWriter
from grader.render.documents import feedback_page
from grader.render.documents.results import student_line
from grader.render.messages.findings import fault_cause
from grader.render.messages.outcome import GRADING, RIVAL_UNGRADED

_RUNS_PER_WRITE = 50


class Graded(msgspec.Struct):
    standing: Standing
    line: bytes  # of results.json
    feedback: FeedbackFiles
    decisions: list[Decision]
    offers: list[Offer]
    failures: list[str]
    number_keys: list[float] | None  # to compare classmates' numbers with
    keeping: Keeping


class StudentGrader:
    def __init__(self, register: Register, examiner: StudentExaminer, write_feedback: FeedbackWriter) -> None:
        self._assignment, self._rulings = register.assignment, register.rulings
        self._circumstances, self._write_feedback = register.paperwork.circumstances, write_feedback
        self.examiner = examiner
        self._comparison: Comparison | None = None  # made in the worker, since exercises cannot be pickled

    def __call__(self, task: tuple[Work, Overrides]) -> bytes:
        """A `Graded` as MessagePack, which crosses between processes much faster than a pickle."""
        (work, overrides), examiner = task, self.examiner.examiner
        own_marks = {decision.target for decision in self._rulings.own_marks(work.student.key)}
        decided = overrides.targets | own_marks | self._rulings.marked_items
        with self.examiner.sittings.of(self.examiner.whose_variant(work)) as sitting:
            try:
                graded = self._conclude(examiner.examine(work, sitting, decided), overrides, sitting)
            except InputError:
                raise
            except Exception as error:  # a fault of ours on one student's work must not cost the class its run
                graded = self._conclude(examiner.give_up(work, sitting, error), overrides, sitting)
        return msgspec.msgpack.encode(graded)

    def _conclude(self, dossier: Dossier, overrides: Overrides, sitting: Sitting) -> Graded:
        decisions = bind(overrides, dossier, self._circumstances, self._rulings)
        grade = decide(dossier.current, decisions, self._rulings)
        standing, line = standing_of(grade), student_line(grade)
        self._comparison = self._comparison or Comparison(self._assignment)
        return Graded(
            standing,
            line,
            self._write_feedback(grade, line, sitting),
            decisions,
            grade.offers,
            _failures(grade),
            # The data are drawn already, so these cost little now.
            self._comparison.keys(sitting.scheme) if self._comparison.is_answered(standing) else None,
            sitting.keeping,
        )


def _failures(grade: Grade) -> list[str]:
    if not any(hold.kind is HoldKind.UNGRADED for hold in grade.holds):
        return []
    facts = [part.finding.facts for part in grade.result.parts if part.finding.status is Status.UNGRADED]
    causes = [fault_cause(fact["fault"]) if "fault" in fact else fact["cause"] for fact in facts]
    return causes or [RIVAL_UNGRADED]


def grade_all(
    grader: StudentGrader, works: list[Work], paperwork: Paperwork, store: Store, jobs: int | None
) -> list[Graded]:
    """In the order of `works`. Runs are stored as they come, so a command that is stopped has not run them in vain."""
    feedback_page.prepare()
    queue = few_libraries_first(works, store)
    decoder = msgspec.msgpack.Decoder(Graded)
    unsaved: dict[str, bytes] = {}
    graded: dict[str, Graded] = {}
    with contextlib.closing(grader.examiner):
        for packed in parallel.each(grader, [(work, paperwork.of(work.student)) for work in queue], GRADING, jobs):
            one = decoder.decode(packed)
            graded[one.standing.id] = one
            unsaved |= one.keeping.new
            one.keeping.new = {}
            if len(unsaved) >= _RUNS_PER_WRITE:
                store.remember(unsaved)
                unsaved = {}
    store.remember(unsaved)
    return [graded[work.student.id] for work in works]
