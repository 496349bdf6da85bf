"""`grader grade`: from a download to every output. Nothing earlier is replaced until all of it is ready."""

import functools
import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from grader import parallel, tables
from grader.assignment import coincidences, lms, overrides, results
from grader.assignment.answer_table import read_answers
from grader.assignment.assignment import Assignment
from grader.assignment.attempts import Unmatched, Work, gather
from grader.assignment.grading import ClassMarker, Grade
from grader.assignment.results import Change, StudentResult
from grader.assignment.roster import Student
from grader.assignment.sources import read_source
from grader.assignment.store import IGNORE, Store
from grader.errors import InputError
from grader.files import OutputFolder, file_stems, free_name, stage, write_atomically
from grader.marking.record import Result
from grader.render import grades, spreadsheets, wording
from grader.render.environment import preload
from grader.sandbox import libraries
from grader.sandbox.confinement import obstacle


class Request(NamedTuple):
    source: Path | None
    output: Path
    assigned: Sequence[tuple[str, str]] = ()
    late: bool | None = None
    reveal: bool = False
    confined: bool = True
    jobs: int | None = None


class Outcome(NamedTuple):
    students: list[StudentResult]
    unmatched: list[Unmatched]
    changes: list[Change]
    failures: list[str]  # why parts are ungraded
    upload: str  # what became of the LMS's export
    kept: list[Path]  # outputs that the instructor had changed, under their new names


class _Done(NamedTuple):
    data: bytes
    page_digest: str
    keys: list[float] | None
    failures: list[str]


class _Worker:
    def __init__(
        self,
        assignment: Assignment,
        request: Request,
        staging: Path,
        pages: dict[str, str],
        by_hand: overrides.Overrides,
    ) -> None:
        private = (
            assignment.private_paths(*filter(None, (request.source, request.output))) if request.confined else None
        )
        self.marker = ClassMarker(assignment, request.output, private)
        self._assignment, self._reveal = assignment, request.reveal
        self._staging, self._pages, self._by_hand = staging, pages, by_hand

    def __call__(self, work: Work) -> _Done:
        try:
            return self._finish(work, self.marker.grade(work, self._by_hand.get(work.student.key, {})))
        except InputError:
            raise
        except Exception as error:  # a fault of ours on one student's work must not cost the class its run
            return self._finish(work, self.marker.ungraded(work, error))

    def _finish(self, work: Work, grade: Grade) -> _Done:
        assignment = self._assignment
        variant = self.marker.paper(work.student)[0]
        page = grades.feedback_page(assignment, grade, variant, self._reveal)
        # The data are drawn already, so the keys that classmates are compared with cost little now.
        drawn = assignment.holder(work.student) and any(
            p.kind == "number" and p.answer is not None for p in grade.result.parts
        )
        return _Done(
            msgspec.json.encode(grades.as_data(grade)),
            stage(self._staging, self._pages[work.student.id], page.encode()),
            coincidences.number_keys(assignment, variant) if drawn else None,
            _failures(grade.result) or ["An earlier attempt could not be graded."]
            if any(r.kind == "ungraded" for r in grade.remarks)
            else [],
        )


def _failures(result: Result) -> list[str]:
    findings = [part.finding for part in result.parts if part.finding.status == "ungraded"]
    return [wording.fault_cause(f.facts["fault"]) if "fault" in f.facts else f.facts["cause"] for f in findings]


def grade_class(assignment: Assignment, request: Request) -> Outcome:
    folder = OutputFolder(request.output)
    store = _updated_store(assignment, request)
    works, unmatched = gather(assignment, store)
    has_code = any(not a.entry.row and not a.entry.problem for work in works for a in work.attempts)
    if has_code and request.confined and (cause := obstacle()):
        raise InputError(
            f"Students' code cannot be confined here: {cause}. On Windows, grade inside WSL2. To run it with your own "
            "rights, which lets it read and change your files, add --unconfined."
        )
    issued = assignment.issued.holders if assignment.issued else {}
    for student in [work.student for work in works if assignment.holder(work.student) in issued][:1]:
        assignment.checked_variant(student)  # the others' are compared as they are used
    by_hand = overrides.read_overrides(request.output, assignment, {work.student.key for work in works}, store)
    earlier = results.read_results(request.output / results.FILE)
    pages = {number: f"feedback/{stem}.html" for number, stem in file_stems(work.student[:2] for work in works).items()}
    preload("grading/feedback.html.j2", "page.html.j2", "page.css")
    with folder.staging() as staging:
        worker = _Worker(assignment, request, staging, pages, by_hand)
        try:
            queue = sorted(works, key=lambda work: _library_count(work, request.output))
            done = dict(
                zip(
                    (work.student.id for work in queue),
                    parallel.each(worker, queue, "Grading", request.jobs),
                    strict=True,
                )
            )
        finally:
            worker.marker.close()
        decode = msgspec.json.Decoder(StudentResult).decode
        students = [decode(done[work.student.id].data) for work in works]
        pairs = _coincidences(assignment, works, students, done, request.jobs)
        failures = list(dict.fromkeys(cause for one in done.values() for cause in one.failures))
        book = grades.gradebook(assignment, students)
        files, upload = _upload(assignment, students, failures)
        files["gradebook.xlsx"], files["gradebook.csv"] = spreadsheets.to_xlsx(book, [0]), spreadsheets.to_csv(book)
        files["report.html"] = grades.report(assignment, students, pages, unmatched, pairs).encode()
        head = json.dumps(
            {"format": 1, "title": assignment.title, "unmatched": [file._asdict() for file in unmatched]},
            ensure_ascii=False,
        )
        lines = b",\n".join(done[work.student.id].data for work in works)
        files[results.FILE] = head[:-1].encode() + b', "students": [\n' + lines + b"\n]}\n"
        digests = {pages[number]: one.page_digest for number, one in done.items()}
        digests |= {name: stage(staging, name, data) for name, data in files.items()}
        store.save()
        kept = folder.adopt(
            staging, digests, [name for name in folder.ours() if name.startswith(("feedback/", "upload-"))]
        )
    _offer_overrides(assignment, request.output, students, by_hand)
    return Outcome(students, unmatched, list(results.changes(earlier, students)), failures, upload, kept)


def _number_keys(assignment: Assignment, student: Student) -> list[float]:
    return coincidences.number_keys(assignment, assignment.variant(student))


def _coincidences(
    assignment: Assignment, works: list[Work], students: list[StudentResult], done: dict[str, _Done], jobs: int | None
) -> list[coincidences.Coincidence]:
    if not (wrong := coincidences.wrong_numbers(assignment, students)):
        return []
    keys = {number: one.keys for number, one in done.items() if one.keys is not None}
    rest = [work.student for work in works if work.student.id not in keys]
    drawn = parallel.each(functools.partial(_number_keys, assignment), rest, "Comparing", jobs)
    keys |= dict(zip((student.id for student in rest), drawn, strict=True))
    return list(coincidences.coincidences(assignment, students, wrong, keys))


def _updated_store(assignment: Assignment, request: Request) -> Store:
    source = request.source
    if source and not source.exists():
        raise InputError(f"{source}: does not exist.")
    if source and source.resolve() == request.output.resolve():
        raise InputError(f"{source}: is both the source and the output. Give -o a folder of its own.")
    store = Store(request.output, assignment.secret_seed("grades")[:12])
    if not source and not store.index.entries:
        raise InputError(f"{request.output}: holds no earlier submissions to regrade. Name a SOURCE.")
    if store.index.roster:  # a regrade that forgets --roster must not lose the class
        assignment.fall_back_on_roster(Path(store.index.roster))
    store.index.roster = str(assignment.roster_option.resolve()) if assignment.roster_option else ""
    if source:
        is_table = source.is_file() and source.suffix.lower() in tables.SUFFIXES
        store.add(
            source, read_answers(source, assignment) if is_table else read_source(source, request.output), request.late
        )
    for path, student in request.assigned:
        store.assign(path, IGNORE if student.lower() == IGNORE else student)
    return store


def _library_count(work: Work, output: Path) -> int:
    """Submissions that need few libraries go first: every library in the server makes each later fork dearer."""
    paths = [a.entry.stored_at(output) for a in work.attempts if not a.entry.row and not a.entry.problem]
    contents = [path.read_bytes() for path in paths if path.exists()]
    return sum(any(name.encode() in content for content in contents) for name in libraries.WELL_KNOWN)


def _upload(assignment: Assignment, students: list[StudentResult], failures: list[str]) -> tuple[dict[str, bytes], str]:
    roster = assignment.roster
    if roster is None or not roster.lms:
        return {}, ""
    if failures:
        return {}, "No upload file: some parts are ungraded."
    try:
        rows, column = lms.filled_export(assignment, roster, students, grades.summary)
    except lms.NoUploadError as error:
        return {}, f"No upload file: {error}"
    name = f"upload-{roster.lms}.csv"
    delimiter = ";" if roster.lms == "canvas" and roster.table.delimiter == ";" else ","
    return {name: spreadsheets.to_csv(rows, delimiter, as_they_are=True)}, f"{name} has the grades in '{column}'."


def _offer_overrides(
    assignment: Assignment, output: Path, students: list[StudentResult], by_hand: overrides.Overrides
) -> None:
    """A row for each answer that waits for review. New ones go in a new file, since the old is the instructor's."""
    rows = []
    for result in students:
        student = Student(result.id, result.name)
        for item, part in result.parts():
            if part.status == "review" and item not in by_hand.get(student.key, {}):
                from grader.render import question_text, questions

                exercise = assignment.library.exercise(item.partition(".")[0])
                spec = next(spec for spec in exercise.spec.parts if spec.id == part.id)
                model = question_text.answer(questions.answer_of(assignment.variant(student), exercise, spec), 10**6)
                rows.append([result.id, result.name, item, None, "", part.max_score, part.answer, model])
    first = output / f"{overrides.STEM}.xlsx"
    if rows or not overrides.override_files(output):
        write_atomically(
            free_name(first, "more") if first.exists() else first,
            spreadsheets.to_xlsx([overrides.HEADER, *rows], [0, 2]),
        )
