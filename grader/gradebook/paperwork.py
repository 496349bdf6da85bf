"""The class's rows in overrides*, shared out by student with their stored decisions, and collected again."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from grader.assignment.assignment import Assignment
from grader.gradebook.attempts import Work
from grader.gradebook.binding import Circumstances, Overrides
from grader.gradebook.decided import Decision, Offer
from grader.gradebook.selection import text_id
from grader.gradebook.store import Records
from grader.intake.matching import Matcher
from grader.intake.overrides import TOTAL, OverrideRow, no_such_student, read_overrides
from grader.intake.roster import Student


def points_by_target(assignment: Assignment) -> dict[str, float]:
    points = {TOTAL: assignment.total_points}
    for exercise in assignment.exercises:
        points[exercise.id] = assignment.points(exercise)
        points |= {exercise.item(part): assignment.points(exercise, part) for part in exercise.parts}
    return points


def read_rows(assignment: Assignment, output: Path) -> list[OverrideRow]:
    others = set(assignment.library.paths) - set(assignment.ids)
    return list(read_overrides(output, Matcher(assignment.roster), points_by_target(assignment), others))


class Paperwork:
    def __init__(
        self, assignment: Assignment, rows: list[OverrideRow], records: Records, works: list[Work], with_totals: bool
    ) -> None:
        """Without `with_totals`, rows and decisions on a total are left out: they are about other exercises too."""
        self._records, self._points = records, points_by_target(assignment)
        self._marked_now = set(assignment.ids) | ({TOTAL} if with_totals else set())
        self._published = {published.standing.id for published in records.outputs.students}
        self.circumstances = Circumstances(self._points, records.outputs.points, records.sightings)
        self._rows: dict[str, list[OverrideRow]] = defaultdict(list)
        self._decisions: dict[str, list[Decision]] = defaultdict(list)
        self._offers: dict[str, list[Offer]] = defaultdict(list)
        self._groups = {work.student.key: [mate.key for mate in work.group] for work in works if work.group}
        students = {work.student.key for work in works}
        for row in rows:
            if row.is_filled and row.student not in students:
                raise no_such_student(row.place, row.student)
            if self._is_marked_now(row.target):
                self._rows[row.student].append(row)
        for work in works:
            self._share_in_group(work)
        for decision in records.decisions:
            if self._is_marked_now(decision.target) and decision.target in self._points:
                self._decisions[decision.student].append(decision)
        for offer in records.offers:
            for student in self._groups.get(offer.student, [offer.student]):
                self._offers[student].append(offer)

    def _share_in_group(self, work: Work) -> None:
        """A row on a part of a group's work serves every member who has no mark of their own on it."""
        own = self._rows[work.student.key]
        marked = {row.target for row in own if row.score is not None} | {TOTAL}
        for mate in self._groups.get(work.student.key, ()):
            theirs = [row for row in self._rows[mate] if mate != work.student.key and row.written_for == ""]
            shared = [row for row in theirs if row.target not in marked]
            own += [row._replace(student=work.student.key, written_for=mate) for row in shared]
            marked |= {row.target for row in shared if row.score is not None}

    def _is_marked_now(self, target: str) -> bool:
        return target.partition(".")[0] in self._marked_now

    def of(self, student: Student) -> Overrides:
        # A row for a student whom no outputs have shown can only be about what has just come.
        seen = self._records.outputs.batch if student.id in self._published else self._records.intake.batches
        rows = [row for row in self._rows[student.key] if row.is_filled]
        return Overrides(
            rows, self._decisions[student.key], self._offers[student.key], seen, self._records.outputs.partial
        )

    def record(self, decisions: Iterable[list[Decision]], offers: Iterable[list[Offer]]) -> None:
        """Put the class's decisions and offers in the records. Decisions on other exercises stay as they are."""
        records = self._records
        elsewhere = [decision for decision in records.decisions if not self._is_marked_now(decision.target)]
        records.decisions = elsewhere + [decision for theirs in decisions for decision in theirs]
        bound = {decision.origin for decision in records.decisions}
        records.sightings = {row: sighting for row, sighting in records.sightings.items() if row not in bound}
        # An offer that is made again replaces its record, which then says what marking makes of the answer now.
        every_offer = [*records.offers, *(offer for theirs in offers for offer in theirs)]
        records.offers = list(
            {(offer.student, offer.subject.target, offer.text): offer for offer in every_offer}.values()
        )

    def has_open_row(self, offer: Offer) -> bool:
        """Whether a file already shows this, with no score beside it."""
        return any(
            row.target == offer.subject.target
            and row.score is None
            and text_id(row.shown_answer) == text_id(offer.text)
            for row in self._rows[offer.student]
        )

    def points_history(self) -> dict[str, list[float]]:
        """The records' history, with the points as they now are."""
        history = dict(self._records.outputs.points)
        for target, points in self._points.items():
            history[target] = [*(earlier for earlier in history.get(target, ()) if earlier != points), points]
        return history
