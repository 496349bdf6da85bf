"""`grader grade`: take a source in, grade each student, and write the outputs.

The folder is locked throughout. The records are saved before any output is replaced, and what the instructor has
been shown is saved last, so a command that is killed at any moment can simply be given again.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from grader.assignment.assignment import Assignment
from grader.assignment.settings import path_from
from grader.errors import InputError
from grader.execution.environment import Environment
from grader.execution.linux.confinement import obstacle
from grader.gradebook import changes, format_1, receiving
from grader.gradebook.attempts import Unmatched, gather
from grader.gradebook.changes import Change
from grader.gradebook.class_environment import ClassEnvironment, built_environment, named_environment
from grader.gradebook.paperwork import Paperwork
from grader.gradebook.standings import Standing
from grader.gradebook.store import Outputs, Records, Store
from grader.marking.record import Status
from grader.output_folder import OutputFolder, open_output
from grader.publish import class_outputs
from grader.publish.class_outputs import ClassResult
from grader.publish.student_grading import Graded, StudentGrader, grade_all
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
        assignment, notices = receiving.with_kept_roster(assignment.as_first_graded_in(records.edition), store, records)
        if assignment.settings.partial_credit is None and not assignment.credit.is_partial:
            notices.append(NO_PARTIAL_CREDIT_YET)
        receiving.receive(assignment, store, records, request.source, request.late, request.assigned)
        if request.late and not any(entry.batch == records.intake.batches for entry in records.intake.entries):
            notices.append(
                "--late changed nothing: it is for what is new in SOURCE. Set 전체 to charge work that is in."
            )
        if (handed_out := assignment.as_handed_out()) is not assignment:
            counts = f"{len(handed_out.ids)} of the assignment's {len(assignment.ids)} exercises"
            notices.append(f"Only {counts} were handed out, and only those are graded. --only '*' grades all.")
        return _Job(handed_out, request, store, records, notices).finish(folder, tell)


class _Job:
    def __init__(self, assignment: Assignment, request: Request, store: Store, records: Records, notices: list[str]):
        self._assignment, self._request, self._store, self._records = assignment, request, store, records
        self._notices = notices
        # Outputs that cover more than --only does are the real ones, and are left alone.
        self._is_partial = bool(set(records.outputs.exercises) & set(assignment.all_ids) - set(assignment.ids))
        self._works, self._unmatched = gather(assignment, records.intake, has_source=request.source is not None)
        self._check_one_variant()
        self._paperwork = Paperwork(assignment, store.output, records, self._works, with_totals=not self._is_partial)
        self._environment = self._environment_for_code()
        notices.append(self._environment.notice)

    def _environment_for_code(self) -> ClassEnvironment:
        if not any(attempt.entry.is_code for work in self._works for attempt in work.attempts):
            return ClassEnvironment(Environment.own())
        self._refuse_to_run_unsafely()
        wanted = self._assignment.settings.environment
        if isinstance(wanted, list):
            return built_environment(wanted)
        return named_environment(path_from(self._assignment.folder or Path(), wanted))

    def _refuse_to_run_unsafely(self) -> None:
        if self._request.confined and (cause := obstacle()):
            raise InputError(
                f"Students' code cannot be confined here: {cause}. On Windows, grade inside WSL2. To run it with your "
                "own rights, which lets it read and change your files, add --unconfined."
            )

    def _check_one_variant(self) -> None:
        """Compare all of one variant with what was handed out. The others are compared as they are used."""
        if first := next((work for work in self._works if self._assignment.was_issued(work.student)), None):
            self._assignment.checked_variant(first.student)

    def finish(self, folder: OutputFolder, tell: Callable[[Outcome], None]) -> Outcome:
        if self._is_partial:
            folder = OutputFolder(folder.path / PARTIAL_FOLDER)
            folder.path.mkdir(exist_ok=True)
        with folder.staging() as staging:
            result = ClassResult(self._assignment, self._works, self._grade(folder, staging), self._unmatched)
            files = class_outputs.tables_and_report(result, self._request.jobs)
            upload = class_outputs.NO_UPLOAD if self._is_partial else class_outputs.upload(result)
            self._save_records(result.graded)
            kept = class_outputs.replace(folder, staging, result, files | upload.files)
        outcome = Outcome(result.standings, self._unmatched, [], result.failures, folder.path, self._notices, kept)
        if self._is_partial:
            self._notices.append(f"--only left out some exercises, so the rest of {self._store.output} is unchanged.")
            tell(outcome)
            return outcome
        return self._conclude(outcome, result, upload, tell)

    def _grade(self, folder: OutputFolder, staging: Path) -> list[Graded]:
        request = self._request
        hidden = filter(None, (request.source, request.output))
        grader = StudentGrader(
            self._assignment,
            self._store,
            self._environment,
            self._assignment.private_paths(*hidden) if request.confined else None,
            self._paperwork.circumstances,
            class_outputs.FeedbackWriter(folder, staging, self._works, request.reveal),
        )
        return grade_all(grader, self._works, self._paperwork, self._store, request.jobs)

    def _may_be_on_other_variants(self, students: list[Standing]) -> bool:
        assignment = self._assignment
        if assignment.settings.variants == "lecture" or (assignment.issued and assignment.issued.holders):
            return False
        return any(part.answer and part.status is Status.WRONG for student in students for _, part in student.parts())

    def _save_records(self, graded: list[Graded]) -> None:
        self._paperwork.record([one.decisions for one in graded], [one.offers for one in graded])
        if self._is_partial:
            self._records.outputs.partial |= dict.fromkeys(self._assignment.ids, self._records.intake.batches)
        self._store.save(**msgspec.structs.asdict(self._records))
        format_1.supersede(self._store.output)

    def _conclude(
        self, outcome: Outcome, result: ClassResult, upload: class_outputs.UploadFile, tell: Callable[[Outcome], None]
    ) -> Outcome:
        earlier, output = self._records.outputs, self._store.output
        self._notices.append(upload.notice)
        if self._may_be_on_other_variants(result.standings):
            self._notices.append(NOTHING_ISSUED)
        if upload.maximum and earlier.upload_maximum and upload.maximum != earlier.upload_maximum:
            change = f"from {earlier.upload_maximum:g} to {upload.maximum:g}"
            self._notices.append(f"The LMS's maximum has changed {change}, and every uploaded grade with it.")
        self._notices.append(class_outputs.offer_for_marking(result, output, self._paperwork))
        environment = f"{self._environment.environment.digest()} {self._assignment.limits}"
        environment_changed = earlier.environment not in ("", environment)
        outcome = outcome._replace(
            changes=list(changes.changes(earlier.students, result.standings, environment_changed))
        )
        tell(outcome)
        shown = Outputs(
            batch=self._records.intake.batches,
            students=changes.published_after(earlier.students, result.standings),
            points=self._paperwork.points_history(),
            environment=environment,
            upload_maximum=upload.maximum or earlier.upload_maximum,
        )
        self._store.save(outputs=shown)
        self._store.forget_all_but({name for one in result.graded for name in one.keeping.in_use})
        return outcome
