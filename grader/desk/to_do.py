"""All that waits for the instructor, sorted by what settles it."""

from typing import NamedTuple

from grader.desk.answer_groups import Group, Question, groups_of, questions
from grader.desk.state import ClassState, Sheet
from grader.gradebook.attempts import Unmatched
from grader.gradebook.choosing import Marked
from grader.gradebook.copies import Copy
from grader.gradebook.decide import GradeStatus
from grader.gradebook.decisions import items_under
from grader.gradebook.holds import HOLDS_OF_LATENESS, Hold, HoldKind, RemarkKind
from grader.gradebook.rulings import Dismissal
from grader.intake.roster import Student
from grader.text import fold

_OFFERED_OWNERS = 6
_OF_ANSWERS = (
    HoldKind.REVIEW,
    HoldKind.UNREAD_ANSWER,
    HoldKind.CANNOT_RUN,
    HoldKind.OTHER_VERSIONS,
    HoldKind.SHARED_FAULT,
    HoldKind.UNGRADED,
)
_OF_DECISIONS = (HoldKind.OUTDATED_DECISION, HoldKind.UNCLEAR_POINTS, HoldKind.OUTDATED_TOTAL)
WAIVABLE = (HoldKind.NOT_ISSUED, HoldKind.OTHER_EXERCISES, HoldKind.STALE_DOWNLOAD, HoldKind.MISSING_PAGE)
_SETTLED_BY = {
    **dict.fromkeys(HOLDS_OF_LATENESS, "lateness"),
    **dict.fromkeys(_OF_DECISIONS, "mark"),
    **dict.fromkeys(WAIVABLE, "waiver"),
    HoldKind.DISAGREEMENT: "precedence",
}


class Case(NamedTuple):
    sheet: Sheet
    hold: Hold

    @property
    def files(self) -> list[Marked]:
        attempts = self.sheet.examined.dossier.attempts
        return [marked for marked in attempts if marked.path in self.hold.files]

    def has_an_automatic_mark(self, target: str) -> bool:
        parts = self.sheet.grade.selection.parts
        return not any(parts[item].finding.status.is_unmarked for item in items_under(target, parts))


class Cases(NamedTuple):
    kind: HoldKind
    settled_by: str  # files, lateness, mark, waiver or precedence
    cases: list[Case]


class Waiting(NamedTuple):
    question: Question
    groups: list[Group]

    @property
    def students(self) -> int:
        return sum(group.waiting for group in self.groups)


class ToDo(NamedTuple):
    unmatched: list[Unmatched]
    cases: list[Cases]
    readings: int
    answers: list[Waiting]
    missing: list[Sheet]
    copies: list[Copy]
    empty: list[Sheet]

    @property
    def holds_grades_back(self) -> bool:
        return bool(self.unmatched or self.cases or self.readings or self.answers or self.missing)


def to_do(state: ClassState) -> ToDo:
    sheets = state.sheets()
    by_kind: dict[HoldKind, list[Case]] = {}
    held_on: dict[str, list[Sheet]] = {}
    for sheet in sheets:
        for item in {item for hold in sheet.grade.holds if hold.kind in _OF_ANSWERS for item in hold.items}:
            held_on.setdefault(item, []).append(sheet)
        for hold in sheet.grade.holds:
            if hold.kind not in (*_OF_ANSWERS, HoldKind.UNCONFIRMED, HoldKind.UNCLEAR_OWNER):  # the last has its file
                by_kind.setdefault(hold.kind, []).append(Case(sheet, hold))
    asked = [question for item, question in questions(state.assignment).items() if item in held_on]
    return ToDo(
        state.register.unmatched,
        [Cases(kind, _SETTLED_BY.get(kind, "files"), by_kind[kind]) for kind in HoldKind if kind in by_kind],
        sum(len(hold.items) for sheet in sheets for hold in sheet.grade.holds if hold.kind is HoldKind.UNCONFIRMED),
        [Waiting(one, [group for group in groups_of(state, one, held_on[one.item]) if group.waiting]) for one in asked],
        [sheet for sheet in sheets if sheet.grade.status is GradeStatus.MISSING],
        open_copies(state),
        [sheet for sheet in sheets if any(remark.kind is RemarkKind.EMPTY_FILE for remark in sheet.grade.remarks)],
    )


def likely_owners(state: ClassState, file: Unmatched, opening: str) -> list[Student]:
    """Those whom its name or its first lines point to, or else those who have handed in nothing."""
    text, works = fold(opening), state.works.values()
    named = [work.student for work in works if work.student.key in text or fold(work.student.name or "\0") in text]
    absent = [work.student for work in works if not work.attempts]
    return list(dict.fromkeys([*file.candidates, *named] or absent))[:_OFFERED_OWNERS]


def open_copies(state: ClassState) -> list[Copy]:
    return [
        copy
        for copy in state.records.outputs.copies
        if {fold(copy.student), fold(copy.other)} <= state.works.keys()
        and not state.rulings.on(Dismissal, (copy.student, copy.other))
    ]
