"""The class as the desk holds it. Work is marked once, when the folder is opened; a ruling only decides grades again."""

import contextlib
import functools
from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import NamedTuple

from grader import parallel
from grader.assignment.assignment import Assignment
from grader.errors import InputError
from grader.gradebook import receiving
from grader.gradebook.attempts import Work
from grader.gradebook.binding import Overrides, bind
from grader.gradebook.decide import Grade, decide
from grader.gradebook.decided import Decision
from grader.gradebook.dossier import Dossier
from grader.gradebook.groups import BY_OUTPUTS, group_of
from grader.gradebook.paperwork import points_by_target
from grader.gradebook.register import Register
from grader.gradebook.rulings import (
    Action,
    AnyRuling,
    DaysLate,
    Dismissal,
    GroupMark,
    Owner,
    OwnMark,
    Precedence,
    QuestionRuling,
    Reading,
    Reveal,
    RubricLine,
    Rulings,
    Waiver,
)
from grader.gradebook.standings import Standing, standing_of
from grader.gradebook.store import Store
from grader.intake.roster import Student
from grader.publish.examining import StudentExaminer, few_libraries_first
from grader.render.documents.feedback_view import FeedbackBuilder
from grader.render.messages.outcome import OPENING

_WORTH_WORKERS = 200  # students. With fewer, starting the workers takes longer than reading their stored runs.


class Options(NamedTuple):
    folder: Path | None  # the assignment's
    output: Path
    confined: bool
    jobs: int | None


class Examined(NamedTuple):
    dossier: Dossier
    rows: list[Decision]  # that overrides* holds
    variant_of: Student  # in a group, the member whose variant was worked on
    new_runs: dict[str, bytes]


class Sheet:
    """One student's grade, as it stands under the rulings."""

    def __init__(self, examined: Examined, rulings: Rulings) -> None:
        self.examined = examined
        self.grade: Grade = decide(examined.dossier, examined.rows, rulings)
        self.student = self.grade.student

    @functools.cached_property
    def standing(self) -> Standing:
        return standing_of(self.grade)


class _Reader:
    def __init__(self, register: Register, options: Options) -> None:
        self._circumstances, self._rulings = register.paperwork.circumstances, register.rulings
        self._targets = set(points_by_target(register.assignment))  # any may be decided on
        environment = register.environment(options.confined)
        hidden: list[Path] | None = [] if options.confined else None
        self.examiner = StudentExaminer(register.assignment, register.store, environment, hidden)

    def __call__(self, task: tuple[Work, Overrides]) -> Examined:
        (work, overrides), examiner = task, self.examiner.examiner
        owner = self.examiner.whose_variant(work)
        with self.examiner.sittings.of(owner) as sitting:
            try:
                dossier = examiner.examine(work, sitting, self._targets)
            except InputError:
                raise
            except Exception as error:
                dossier = examiner.give_up(work, sitting, error)
        rows = bind(overrides, dossier, self._circumstances, self._rulings)
        return Examined(dossier.current, rows, owner, sitting.keeping.new)


class ClassState:
    def __init__(self, options: Options) -> None:
        self._options, self.store = options, Store(options.output)
        opened = Assignment(options.folder)
        self.records = receiving.open_records(self.store, opened)
        assignment = receiving.as_kept(opened, self.store, self.records)[0].as_handed_out()
        self.actions = self.store.actions()
        self.rulings = Rulings(self.actions)
        self._examined: dict[str, Examined] = {}
        self._examined_as: dict[str, Hashable] = {}
        self._sheets: dict[str, Sheet] = {}
        self._groups: dict[str, dict[str, str]] = {}  # by item, then by student
        self.register = Register(assignment, self.store, self.records, self.rulings)
        self._examine()

    def _examine(self) -> None:
        """Mark the students whose work is not as it was."""
        self.assignment = self.register.reweighted
        self.works = {work.student.key: work for work in self.register.works}
        changed = [work for key, work in self.works.items() if self._examined_as.get(key) != _signature(work)]
        if not changed:
            return
        reader, queue = _Reader(self.register, self._options), few_libraries_first(changed, self.store)
        tasks = [(work, self.register.paperwork.of(work.student)) for work in queue]
        jobs = self._options.jobs if len(tasks) >= _WORTH_WORKERS and parallel.watcher.get() else 1
        with contextlib.closing(reader.examiner):
            for work, examined in zip(queue, parallel.each(reader, tasks, OPENING, jobs)):
                key = work.student.key
                self.store.remember(examined.new_runs)
                self._examined[key], self._examined_as[key] = examined._replace(new_runs={}), _signature(work)
                self._sheets.pop(key, None)
                for groups in self._groups.values():
                    groups.pop(key, None)

    def sheet(self, student: str) -> Sheet:
        """`student` is a key."""
        if student not in self._sheets:
            self._sheets[student] = Sheet(self._examined[student], self.rulings)
        return self._sheets[student]

    def sheets(self) -> list[Sheet]:
        return [*map(self.sheet, self.works)]

    def standings(self) -> list[Standing]:
        return [sheet.standing for sheet in self.sheets()]

    def group_of(self, item: str, student: str) -> str:
        """Of the answer that counts. Only where a student has several attempts can a ruling change which that is."""
        if len(self.works[student].attempts) > 1:
            return group_of(item, self.sheet(student).grade.selection)
        groups = self._groups.setdefault(item, {})
        if student not in groups:
            groups[student] = group_of(item, self.sheet(student).grade.selection)
        return groups[student]

    def builder(self, sheet: Sheet, grade: Grade | None = None) -> FeedbackBuilder:
        """The instructor's view of a student's work, with the answers."""
        variant = self.assignment.variant(sheet.examined.variant_of)
        return FeedbackBuilder(self.assignment, grade or sheet.grade, variant, self.store, reveal=True)

    def rule(self, rulings: list[AnyRuling]) -> None:
        action = self.store.add_action(rulings)
        self.actions.append(action)
        self.rulings.add(action)
        self._follow(action)

    def undo(self, number: int) -> None:
        self.store.undo(number)
        self.actions = self.store.actions()
        self.rulings = self.register.rulings = Rulings(self.actions)
        for action in self.actions:
            if action.id == number:
                self._follow(action)

    def _follow(self, action: Action) -> None:
        for student in {student for ruling in action.rulings for student in self._reached_by(ruling)}:
            self._sheets.pop(student, None)
        if any(isinstance(ruling, Owner | Reading | DaysLate) for ruling in action.rulings):
            self.register.gather()
            self._examine()
        self.assignment = self.register.reweighted

    def _reached_by(self, ruling: AnyRuling) -> Iterable[str]:
        """The students whose grade it may change, other than through whose files are theirs."""
        match ruling:
            case OwnMark(decision):
                return [decision.student]
            case Precedence(student) | Waiver(student):
                return [student]
            case Owner() | Reading() | DaysLate() | Reveal() | Dismissal():
                return []
            case GroupMark(item, group) if not ruling.members:
                return self._in_groups(item, {group})
            case RubricLine(item):
                marks = (mark for mark in self.rulings.every(GroupMark) if ruling.id in (mark.rubric or ()))
                return self._in_groups(item, {mark.group for mark in marks if mark.item == item})
            case GroupMark(item):
                return self._in_groups(
                    item, {name for name in self._groups.get(item, {}).values() if name.startswith(BY_OUTPUTS)}
                )
            case QuestionRuling():
                return self.works

    def _in_groups(self, item: str, groups: set[str]) -> list[str]:
        known = self._groups.get(item, {})
        return [student for student in self._sheets if student not in known or known[student] in groups]


def _signature(work: Work) -> Hashable:
    attempts = [(one.entry.key, one.entry.assigned, one.late, one.days, one.doubt) for one in work.attempts]
    readings = [
        (item, one.entry.cells[item]) for one in work.attempts if one.entry.scan for item in one.entry.scan.confirmed
    ]
    return tuple(attempts), tuple(readings), tuple(entry.key for entry in work.doubtful), tuple(work.group)
