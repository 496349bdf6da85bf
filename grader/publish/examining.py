"""From what one student handed in to their dossier. Each worker has its own copy, and so its own warm host."""

import contextlib
from collections.abc import Collection
from pathlib import Path

from grader.assignment.assignment import Assignment
from grader.bank.variant import Variant
from grader.execution.environment import Environment
from grader.execution.libraries import WELL_KNOWN
from grader.gradebook.attempts import Work
from grader.gradebook.class_environment import ClassEnvironment
from grader.gradebook.decide import decide
from grader.gradebook.examiner import Examiner
from grader.gradebook.rulings import Rulings
from grader.gradebook.sitting import Sittings
from grader.gradebook.store import Store
from grader.intake.roster import Student
from grader.marking.kinds.text import TextTask
from grader.render.documents import questions, starter


class StudentExaminer:
    def __init__(
        self, assignment: Assignment, store: Store, environment: ClassEnvironment, hidden: Collection[Path] | None
    ) -> None:
        """`hidden` are further paths to keep from students' code; None runs it unconfined."""
        self._assignment = assignment
        private = None if hidden is None else assignment.private_paths(store.output, *hidden)
        self.examiner = Examiner(assignment, store, environment, private, _starter_words)
        self.sittings = Sittings(assignment, store, Environment.own().digest())

    def close(self) -> None:
        self.examiner.close()

    def whose_variant(self, work: Work) -> Student:
        """Where it may be another's, the one on which the answers do best.

        A group has worked on one member's. An answer sheet, such as a spare, may have come with its own questions.
        """
        printed_for = [Student(one.entry.scan.sheet, "") for one in work.attempts if one.entry.scan and one.entry.row]
        possible = list({student.key: student for student in (*printed_for, *(work.group or [work.student]))}.values())
        if len(possible) == 1 or not self._assignment.holder(work.student):
            return work.student

        def fit(member: Student) -> tuple[float, bool]:
            with self.sittings.of(member) as sitting:
                score = decide(self.examiner.examine(work, sitting, ()).current, [], Rulings()).result.score
            return score, self._assignment.was_issued(member)

        has_keys = self._assignment.scheme(self._assignment.variant(), self._assignment.graded_cases).typed_tasks()
        return max(possible, key=fit) if has_keys or printed_for else work.student


def _starter_words(assignment: Assignment, variant: Variant) -> str:
    with_essays = [
        exercise for exercise in assignment.exercises if any(part.kind == TextTask.kind for part in exercise.parts)
    ]
    views = [questions.question(assignment, variant, exercise) for exercise in assignment.exercises]
    views += [questions.without_variant(assignment, exercise) for exercise in with_essays]
    return starter.own_words(assignment.title, views, list(assignment.data_files))


def few_libraries_first(works: list[Work], store: Store) -> list[Work]:
    """Every library in the server makes each later fork dearer."""

    def library_count(work: Work) -> int:
        contents = []
        for attempt in work.attempts:
            if attempt.entry.is_code:
                with contextlib.suppress(OSError):  # marking it will report that
                    contents.append(store.copy_of(attempt.entry.path, attempt.entry.digest).read_bytes())
        return sum(any(name.encode() in content for content in contents) for name in WELL_KNOWN)

    return sorted(works, key=library_count)
