"""All that one student's grade depends on, apart from what the instructor has decided."""

from typing import NamedTuple

from grader.assignment.settings import LatePenalty
from grader.gradebook.choosing import Marked
from grader.gradebook.class_environment import Shortfall
from grader.gradebook.decided import Subject
from grader.gradebook.entries import Entry
from grader.gradebook.groups import reweighted
from grader.gradebook.rulings import QuestionRuling, Rulings
from grader.gradebook.selection import text_id
from grader.intake.overrides import TOTAL
from grader.intake.roster import Student
from grader.marking.record import Result


class Dossier(NamedTuple):
    student: Student
    attempts: list[Marked]
    doubtful: list[Entry]  # unmatched, and perhaps this student's
    blank: Result  # of handing in nothing
    late_penalty: LatePenalty
    never_issued: bool  # other students' variants have been handed out, and this one's has not
    not_given: list[str]  # exercises that were handed out to others only
    shortfalls: frozenset[Shortfall]  # of the environment that the code ran in

    @property
    def current(self) -> "Dossier":
        """Without the rows that have been replaced."""
        return self._replace(attempts=[marked for marked in self.attempts if not marked.attempt.entry.replaced_in])

    def after(self, batch: int, batch_of_rows: int) -> "Dossier":
        """What had come, and had not been replaced, once that batch was in. Rows may be taken as of another."""

        def counted(entry: Entry) -> bool:
            return entry.counted_after(batch_of_rows if entry.row else batch)

        return self._replace(
            attempts=[marked for marked in self.attempts if counted(marked.attempt.entry)],
            doubtful=[entry for entry in self.doubtful if counted(entry)],
        )

    def under(self, rulings: Rulings) -> "Dossier":
        """With the points that the desk has given to questions."""
        if not rulings.has(QuestionRuling):
            return self
        attempts = [
            marked._replace(result=marked.result and reweighted(marked.result, rulings)) for marked in self.attempts
        ]
        return self._replace(attempts=attempts, blank=reweighted(self.blank, rulings))

    @property
    def handed_in(self) -> list[Entry]:
        return [*(marked.attempt.entry for marked in self.attempts), *self.doubtful]

    @property
    def whole_subject(self) -> Subject:
        """What a total is about."""
        seen = []
        for entry in self.handed_in:
            cells = [f"{item} {text_id(cell)}" for item, cell in entry.cells.items() if cell and not entry.scan]
            seen += cells or [entry.digest or entry.path]
        if seen:  # a total for handing in nothing holds whatever the exercises are
            seen += [f"exercise {exercise.id}" for exercise in self.blank.exercises]
        return Subject(TOTAL, dict.fromkeys(seen, ()))
