"""`grader grade`: take a source in, grade each student, and write the outputs.

The folder is locked throughout. The records are saved before any output is replaced, and what the instructor has
been shown is saved last, so a command that is killed at any moment can simply be given again.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from grader import times
from grader.assignment.assignment import Assignment
from grader.errors import InputError
from grader.gradebook import changes, format_1, receiving
from grader.gradebook.attempts import Unmatched
from grader.gradebook.changes import Change
from grader.gradebook.copies import Copy
from grader.gradebook.register import Register
from grader.gradebook.rulings import Dismissal, Rulings
from grader.gradebook.standings import Standing
from grader.gradebook.store import Outputs, Store
from grader.intake.matching import Matcher
from grader.marking.record import Status
from grader.output_folder import OutputFolder, open_output
from grader.publish import class_outputs, uploads
from grader.publish.class_outputs import ClassResult
from grader.publish.examining import StudentExaminer
from grader.publish.feedback_files import FeedbackWriter
from grader.publish.student_grading import Graded, StudentGrader, grade_all
from grader.publish.uploads import UploadFiles
from grader.render.messages import outcome as words
from grader.render.messages.grades import NO_PARTIAL_CREDIT_YET, NOTHING_ISSUED

PARTIAL_FOLDER = "partial"


class Request(NamedTuple):
    source: Path | None
    output: Path
    assigned: Sequence[tuple[str, str]] = ()
    late: bool | None = None
    reveal: bool = False
    confined: bool = True
    jobs: int | None = None
    revealed_to: Sequence[str] = ()  # with `reveal`, these students alone
    pdf: bool = False  # also where no LMS takes them
    offers_rows: bool = True  # in a new overrides file, for what waits


class Outcome(NamedTuple):
    students: list[Standing]
    unmatched: list[Unmatched]
    changes: list[Change]
    failures: list[str]  # why parts are ungraded
    folder: Path  # that holds the outputs
    notices: list[str]  # what became of the upload, the roster and the answers that wait
    kept: list[Path]  # outputs that the instructor had changed, under their new names


def grade_class(assignment: Assignment, request: Request, tell: Callable[[Outcome], None]) -> Outcome:
    """`tell` is given the outcome before its changes are recorded as told."""
    store = Store(request.output)
    receiving.check_request(store, request.source)
    with open_output(request.output) as folder:
        records = receiving.open_records(store, assignment)
        assignment, notices = receiving.as_kept(assignment, store, records)
        receiving.receive(assignment, store, records, request.source, request.late, request.assigned, request.jobs)
        if request.late and not any(entry.batch == records.intake.batches for entry in records.intake.entries):
            notices.append(words.LATE_CHANGED_NOTHING)
        if assignment.settings.partial_credit is None and not assignment.credit.is_partial:
            notices.append(NO_PARTIAL_CREDIT_YET)
        if (handed_out := assignment.as_handed_out()) is not assignment:
            notices.append(words.ONLY_HANDED_OUT.format(count=len(handed_out.ids), all=len(assignment.ids)))
        actions = store.actions_state()  # first, so that an action made meanwhile counts as not yet written
        register = Register(handed_out, store, records, Rulings(store.actions()), request.source is not None)
        return _Job(register, request, notices, actions).finish(folder, tell)


class _Job:
    def __init__(self, register: Register, request: Request, notices: list[str], actions: str) -> None:
        self._register, self._request, self._notices, self._actions = register, request, notices, actions
        self._assignment, self._store, self._records = register.reweighted, register.store, register.records
        self._environment = register.environment(request.confined)
        notices.append(self._environment.notice)

    def finish(self, folder: OutputFolder, tell: Callable[[Outcome], None]) -> Outcome:
        register = self._register
        if register.is_partial:
            folder = OutputFolder(folder.path / PARTIAL_FOLDER)
            folder.path.mkdir(exist_ok=True)
        with folder.staging() as staging:
            result = ClassResult(self._assignment, register.works, self._grade(folder, staging), register.unmatched)
            dismissed = {ruling.matter for ruling in register.rulings.every(Dismissal)}
            copies = class_outputs.suspected_copies(result, self._request.jobs)
            open_copies = [copy for copy in copies if (copy.student, copy.other) not in dismissed]
            files = class_outputs.tables_and_report(
                result, self._store, open_copies, "../" if register.is_partial else ""
            )
            destinations = (
                [] if register.is_partial else uploads.destinations(self._assignment, register.works, result.standings)
            )
            upload = uploads.upload_files(
                self._assignment, list(destinations), class_outputs.pdf_paths(result, folder, staging)
            )
            self._save_records(result.graded)
            kept = class_outputs.replace(folder, staging, result, files | upload.files)
        if open_copies:
            self._notices.append(words.COPIES.format(count=len(open_copies)))
        outcome = Outcome(result.standings, register.unmatched, [], result.failures, folder.path, self._notices, kept)
        if register.is_partial:
            self._notices.append(words.PARTIAL.format(folder=self._store.output))
            tell(outcome)
            return outcome
        return self._conclude(outcome, result, upload, copies, tell)

    def _grade(self, folder: OutputFolder, staging: Path) -> list[Graded]:
        request, register = self._request, self._register
        hidden = list(filter(None, [request.source])) if request.confined else None
        examiner = StudentExaminer(register.assignment, self._store, self._environment, hidden)
        roster = self._assignment.roster
        goes_to_an_lms = roster and any(export.lms for export in roster.exports.values()) and not register.is_partial
        writer = FeedbackWriter(
            self._assignment,
            self._store,
            folder,
            staging,
            register.works,
            self._revealed(),
            bool(request.pdf or goes_to_an_lms),
        )
        return grade_all(
            StudentGrader(register, examiner, writer), register.works, register.paperwork, self._store, request.jobs
        )

    def _revealed(self) -> set[str]:
        """The keys of the students whose feedback has the answers."""
        request, students = self._request, {work.student.key for work in self._register.works}
        named = set()
        for number in request.revealed_to:
            student = Matcher(self._assignment.roster).of_number(number)
            if student is None or student.key not in students:
                raise InputError(words.NO_SUCH_STUDENT.format(number=number))
            named.add(student.key)
        return (named or students if request.reveal else set()) | set(filter(self._register.rulings.reveals, students))

    def _may_be_on_other_variants(self, students: list[Standing]) -> bool:
        assignment = self._assignment
        if assignment.settings.variants == "lecture" or (assignment.issued and assignment.issued.holders):
            return False
        return any(part.answer and part.status is Status.WRONG for student in students for _, part in student.parts())

    def _save_records(self, graded: list[Graded]) -> None:
        self._register.paperwork.record([one.decisions for one in graded], [one.offers for one in graded])
        if self._register.is_partial:
            self._records.outputs.partial |= dict.fromkeys(self._assignment.ids, self._records.intake.batches)
        self._store.save(**msgspec.structs.asdict(self._records))
        format_1.supersede(self._store.output)

    def _conclude(
        self,
        outcome: Outcome,
        result: ClassResult,
        upload: UploadFiles,
        copies: list[Copy],
        tell: Callable[[Outcome], None],
    ) -> Outcome:
        earlier, paperwork = self._records.outputs, self._register.paperwork
        self._notices += upload.notices
        if self._may_be_on_other_variants(result.standings):
            self._notices.append(NOTHING_ISSUED)
        if upload.maximum and earlier.upload_maximum and upload.maximum != earlier.upload_maximum:
            self._notices.append(words.MAXIMUM_CHANGED.format(before=earlier.upload_maximum, after=upload.maximum))
        if self._request.offers_rows:
            self._notices.append(class_outputs.offer_for_marking(result, self._store.output, paperwork))
        environment = f"{self._environment.environment.digest()} {self._assignment.limits}"
        environment_changed = earlier.environment not in ("", environment)
        outcome = outcome._replace(
            changes=list(changes.changes(earlier.students, result.standings, environment_changed))
        )
        tell(outcome)
        shown = Outputs(
            batch=self._records.intake.batches,
            students=changes.published_after(earlier.students, result.standings),
            points=paperwork.points_history(),
            environment=environment,
            upload_maximum=upload.maximum or earlier.upload_maximum,
            copies=copies,
            written_at=times.now(),
            actions=self._actions,
        )
        self._store.save(outputs=shown)
        self._store.forget_all_but({name for one in result.graded for name in one.keeping.in_use})
        return outcome
