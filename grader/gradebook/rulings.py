"""What the instructor has ruled at the desk. Each click is an action, which is kept for good and can be undone."""

from collections.abc import Hashable, Iterable
from typing import TypeVar

from msgspec import Struct, structs

from grader.gradebook.decided import Decision
from grader.gradebook.holds import Hold


class Ruling(Struct, tag=True, frozen=True):
    @property
    def matter(self) -> Hashable:
        """Of the rulings of one kind on one matter, the latest stands."""
        raise NotImplementedError


class Owner(Ruling, frozen=True):
    entry: str  # its key
    path: str
    student: str  # a student number, or IGNORE
    over: str  # what `--assign` had said by then. A later `--assign` outranks this.
    was_of: str = ""  # the student whose it had been taken to be

    @property
    def matter(self) -> Hashable:
        return self.entry


class Reading(Ruling, frozen=True):
    """What stands in one field of a scanned page."""

    entry: str
    item: str
    text: str  # empty for no answer
    student: str  # whose page it was then

    @property
    def matter(self) -> Hashable:
        return self.entry, self.item


class DaysLate(Ruling, frozen=True):
    entry: str
    student: str
    days: int  # 0 for on time

    @property
    def matter(self) -> Hashable:
        return self.entry, self.student


class OwnMark(Ruling, frozen=True):
    """A mark or a comment for one student."""

    decision: Decision

    @property
    def matter(self) -> Hashable:
        subject = self.decision.subject
        return self.decision.student, subject.target, tuple(subject.answers.items())


class GroupMark(Ruling, frozen=True):
    """A mark or a comment for every answer of one group, also those that come later."""

    item: str
    group: str
    share: float | None = None  # None for a comment alone, or where the rubric gives it
    rubric: tuple[str, ...] | None = None  # the ids of the lines that apply
    comment: str = ""
    # The ids of the functions that were in it. A group of like outputs gets another name if the cases change.
    members: tuple[str, ...] = ()
    title: str = ""  # what the group was called, and what the question was worth, for the list of actions
    out_of: float = 1

    @property
    def matter(self) -> Hashable:
        return self.item, self.group


class RubricLine(Ruling, frozen=True):
    item: str
    id: str
    text: str
    deduction: float  # a share of the points
    out_of: float = 1  # the points then

    @property
    def matter(self) -> Hashable:
        return self.item, self.id


class QuestionRuling(Ruling, frozen=True):
    item: str
    over: float  # the points that the assignment's files gave it then. If they change, they outrank `points`.
    points: float | None = None
    for_everyone: bool = False
    is_dropped: bool = False

    @property
    def ignores_answers(self) -> bool:
        return self.for_everyone or self.is_dropped

    @property
    def matter(self) -> Hashable:
        return self.item


class Precedence(Ruling, frozen=True):
    """Which stands, where a row of overrides* and the desk disagree."""

    student: str
    row: str  # the origin of its decision
    desk_score: float
    row_wins: bool

    @property
    def matter(self) -> Hashable:
        return self.student, self.row


class Waiver(Ruling, frozen=True):
    """The grade may stand in spite of this hold."""

    student: str
    hold: Hold
    seen: str  # a digest of all that the student had handed in

    @property
    def matter(self) -> Hashable:
        return self.student, self.hold


class Reveal(Ruling, frozen=True):
    student: str  # empty for the class
    is_on: bool

    @property
    def matter(self) -> Hashable:
        return self.student


class Dismissal(Ruling, frozen=True):
    """A suspected copy has been looked at."""

    student: str
    other: str

    @property
    def matter(self) -> Hashable:
        return self.student, self.other


AnyRuling = (
    Owner
    | Reading
    | DaysLate
    | OwnMark
    | GroupMark
    | RubricLine
    | QuestionRuling
    | Precedence
    | Waiver
    | Reveal
    | Dismissal
)
R = TypeVar("R", bound=Ruling)


class Action(Struct):
    id: int
    made_at: str
    rulings: list[AnyRuling]
    undone_at: str | None = None


class Rulings:
    """Those that stand."""

    def __init__(self, actions: Iterable[Action] = ()) -> None:
        self._standing: dict[type[Ruling], dict[Hashable, Ruling]] = {}
        self._own_marks: dict[str, dict[Hashable, Decision]] = {}
        self._by_member: dict[tuple[str, str], str] = {}
        self.marked_items: set[str] = set()  # that some group's mark is on
        for action in actions:
            if not action.undone_at:
                self.add(action)

    def add(self, action: Action) -> None:
        for ruling in action.rulings:
            self._standing.setdefault(type(ruling), {})[ruling.matter] = ruling
            if isinstance(ruling, OwnMark):
                marks = self._own_marks.setdefault(ruling.decision.student, {})
                marks.pop(ruling.matter, None)  # so that the latest is last
                marks[ruling.matter] = ruling.decision
            elif isinstance(ruling, GroupMark):
                self.marked_items.add(ruling.item)
                self._by_member |= {(ruling.item, member): ruling.group for member in ruling.members}

    def on(self, kind: type[R], matter: Hashable) -> R | None:
        found = self._standing.get(kind, {}).get(matter)
        return found if isinstance(found, kind) else None

    def has(self, kind: type[Ruling]) -> bool:
        return kind in self._standing

    def every(self, kind: type[R]) -> list[R]:
        return [ruling for ruling in self._standing.get(kind, {}).values() if isinstance(ruling, kind)]

    def own_marks(self, student: str) -> list[Decision]:
        """One with neither a score nor a comment takes back the one before it."""
        marks = self._own_marks.get(student, {}).values()
        return [decision for decision in marks if decision.score is not None or decision.comment]

    def group_mark(self, item: str, group: str, answer_ids: Iterable[str] = ()) -> GroupMark | None:
        earlier_groups = (self._by_member.get((item, answer)) for answer in answer_ids)
        marks = (self.on(GroupMark, (item, name)) for name in (group, *earlier_groups))
        return next(filter(None, marks), None)

    def rubric(self, item: str) -> list[RubricLine]:
        return [line for line in self.every(RubricLine) if line.item == item]

    def share_of(self, mark: GroupMark) -> float | None:
        if mark.share is not None or mark.rubric is None:
            return mark.share
        return max(0.0, 1 - sum(line.deduction for line in self._lines_of(mark)))

    def comment_of(self, mark: GroupMark, points: float) -> str:
        lines = [
            f"{line.text} (−{round(line.deduction * points, 2):g})"
            if line.deduction and mark.share is None
            else line.text
            for line in self._lines_of(mark)
        ]
        return "\n".join(filter(None, [*lines, mark.comment]))

    def _lines_of(self, mark: GroupMark) -> list[RubricLine]:
        return list(filter(None, (self.on(RubricLine, (mark.item, name)) for name in mark.rubric or ())))

    def points_of(self, item: str, written: float) -> float:
        """`written` is what the assignment's files give it."""
        ruling = self.on_question(item, written)
        return 0 if ruling.is_dropped else written if ruling.points is None else ruling.points

    def on_question(self, item: str, written: float) -> QuestionRuling:
        """What still holds of the ruling on it, now that the files give it these points."""
        ruling = self.on(QuestionRuling, item) or QuestionRuling(item, written)
        return ruling if ruling.over == written else structs.replace(ruling, over=written, points=None)

    def reveals(self, student: str) -> bool:
        return any(ruling.is_on for ruling in filter(None, (self.on(Reveal, ""), self.on(Reveal, student))))
