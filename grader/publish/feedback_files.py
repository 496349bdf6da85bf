"""Each student's page and PDF. Laying them out costs more than marking, so one that would not change is left alone."""

import functools
from collections.abc import Callable, Collection
from pathlib import Path

import msgspec

from grader.assignment.assignment import Assignment
from grader.files import digest, file_stems
from grader.gradebook.attempts import Work
from grader.gradebook.decide import Grade
from grader.gradebook.kept_keys import definitions_digest
from grader.gradebook.sitting import Sitting
from grader.gradebook.store import Store
from grader.output_folder import OutputFolder, stage
from grader.render.documents import feedback_page
from grader.render.documents.feedback_view import FeedbackBuilder
from grader.resources import PACKAGE, TEMPLATES

FOLDER = "feedback/"


class FeedbackFiles(msgspec.Struct):
    page: str
    pdf: str  # empty if none is wanted
    staged: dict[str, str]  # the digests of those that the folder does not have yet

    @property
    def names(self) -> list[str]:
        return [name for name in (self.page, self.pdf) if name]


class FeedbackWriter:
    def __init__(
        self,
        assignment: Assignment,
        store: Store,
        folder: OutputFolder,
        staging: Path,
        works: list[Work],
        revealed: Collection[str],
        with_pdf: bool,
    ) -> None:
        """`revealed` are the keys of the students who are shown the answers."""
        self._assignment, self._store, self._folder, self._staging = assignment, store, folder, staging
        self._revealed, self._with_pdf = revealed, with_pdf
        self._stems = file_stems((work.student.id, work.student.name) for work in works)

    def __call__(self, grade: Grade, result_line: bytes, sitting: Sitting) -> FeedbackFiles:
        stem, reveal = FOLDER + self._stems[grade.student.id], grade.student.key in self._revealed
        files = FeedbackFiles(f"{stem}.html", f"{stem}.pdf" if self._with_pdf else "", {})
        scans = [attempt.entry.scan.pictures for attempt in grade.used if attempt.entry.scan]
        key = digest(f"{self._layout} {sitting.holder} {reveal} {files.names} {scans}".encode() + result_line)
        sitting.keeping.in_use.append(key)
        known = self._store.recall(key, dict[str, str]) or {}
        if known and all(self._folder.already_holds(name, content) for name, content in known.items()):
            return files
        view = FeedbackBuilder(self._assignment, grade, sitting.variant, self._store, reveal).feedback()
        layouts: list[Callable[..., bytes]] = [feedback_page.to_html, feedback_page.to_pdf]
        files.staged = {name: stage(self._staging, name, lay_out(view)) for name, lay_out in zip(files.names, layouts)}
        if not any(exercise.id in self._with_images for exercise in view.exercises):
            sitting.keeping.new[key] = msgspec.msgpack.encode(files.staged)
        return files

    @functools.cached_property
    def _with_images(self) -> set[str]:
        """Exercises that show an image file. It may be replaced at any time, so their pages are always laid out."""
        return {exercise.id for exercise in self._assignment.exercises if any("![" in text for text in exercise.prose)}

    @functools.cached_property
    def _layout(self) -> str:
        """A digest of all that a page depends on, apart from the student's own result."""
        paths = [
            *PACKAGE.glob("render/**/*.py"),
            *TEMPLATES.glob("figures/*"),
            *TEMPLATES.glob("grading/*"),
            *TEMPLATES.glob("worksheet/*"),
            *TEMPLATES.glob("page.*"),
        ]
        ours = [path.read_bytes() for path in sorted(paths)]
        return digest(
            b"\0".join([self._assignment.title.encode(), definitions_digest(self._assignment).encode(), *ours])
        )
