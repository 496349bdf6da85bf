"""One question's answers, with like ones together."""

from typing import NamedTuple

from grader.assignment.assignment import Assignment
from grader.bank.exercise import Exercise
from grader.bank.kinds.formula import FormulaPart
from grader.bank.kinds.part import Part
from grader.desk.state import ClassState, Sheet
from grader.errors import InputError
from grader.gradebook.decide import GradeStatus
from grader.gradebook.groups import RIGHT, UNANSWERED, UNCONFIRMED, group_of, mark_on_group
from grader.gradebook.rulings import GroupMark, QuestionRuling
from grader.gradebook.selection import Selection
from grader.gradebook.statistics import share_earned
from grader.intake.roster import Student
from grader.intake.scans.pages import HANDWRITING
from grader.marking.kinds.text import TextTask
from grader.marking.record import PartResult, Status
from grader.render.documents.feedback_view import PartFeedback
from grader.render.messages import desk as words
from grader.render.prose.blocks import Block


class Question(NamedTuple):
    item: str
    exercise: Exercise
    part: Part
    name: str
    points: float

    @property
    def is_essay(self) -> bool:
        return self.part.kind == TextTask.kind

    @property
    def symbols(self) -> list[str]:
        return list(self.part.symbols) if isinstance(self.part, FormulaPart) else []


class Member(NamedTuple):
    sheet: Sheet
    selection: Selection  # the one that counts, or a rival whose answer waits too


class Group:
    def __init__(self, state: ClassState, question: Question, name: str, members: list[Member], waiting: int) -> None:
        self._state, self.question, self.name, self.members, self.waiting = state, question, name, members, waiting
        self.automatic: PartResult = members[0].selection.parts[question.item]
        self.mark: GroupMark | None = mark_on_group(question.item, members[0].selection, state.rulings)
        self.share = state.rulings.share_of(self.mark) if self.mark else None

    @property
    def is_written(self) -> bool:
        return self.name not in (RIGHT, UNANSWERED)

    @property
    def is_read_singly(self) -> bool:
        """As an essay is, and code on paper."""
        return self.is_written and (self.question.is_essay or str(self.automatic.answer).startswith(HANDWRITING))

    @property
    def title(self) -> str:
        return words.group_title(self.name, self.automatic)

    @property
    def description(self) -> str:
        """Tells it from the others in the list of actions."""
        return words.group_description(self.title, self.members[0].sheet.student.id, len(self.members))

    @property
    def exceptions(self) -> list[Student]:
        """Those in it whose mark it does not give: they have their own, or other work of theirs counts."""
        item = self.question.item
        return [
            sheet.student
            for sheet, selection in self.members
            if selection is not sheet.grade.selection
            or any(
                one.target == item and one.score is not None for one in self._state.rulings.own_marks(sheet.student.key)
            )
        ]

    def stem(self) -> list[Block]:
        """What the parts share, as its first student saw it."""
        return self._state.builder(self.members[0].sheet).prose(
            self.question.exercise, self.question.exercise.spec.prompt
        )

    def example(self) -> PartFeedback:
        """Its first answer, as marking left it."""
        (sheet, selection), question = self.members[0], self.question
        grade = sheet.grade._replace(selection=selection, result=selection.result, holds=[])
        return self._state.builder(sheet, grade).part(question.exercise, question.part, self.automatic, whole=True)


class Summary(NamedTuple):
    question: Question
    share: float | None  # of the points, among those who have a mark on it
    short: int  # of full marks
    waiting: int


def summaries(state: ClassState) -> list[Summary]:
    present = [
        [part for exercise in one.exercises for part in exercise.parts]
        for one in state.standings()
        if one.status is not GradeStatus.MISSING
    ]
    found = []
    for position, question in enumerate(questions(state.assignment).values()):
        marked = [parts[position] for parts in present if not parts[position].is_pending]
        waiting, attempted = len(present) - len(marked), sum(part.status is not Status.MISSING for part in marked)
        share = share_earned([part.score for part in marked], question.points, attempted, waiting)
        found.append(Summary(question, share, sum(part.score < part.max_score for part in marked), waiting))
    return found


def questions(assignment: Assignment) -> dict[str, Question]:
    return {
        exercise.item(part): Question(
            exercise.item(part),
            exercise,
            part,
            words.question_name(exercise.label, str(exercise.spec.title), number if len(exercise.parts) > 1 else 0),
            assignment.points(exercise, part),
        )
        for exercise in assignment.exercises
        for number, part in enumerate(exercise.parts, 1)
    }


def question_of(state: ClassState, item: str) -> Question:
    if (found := questions(state.assignment).get(item)) is None:
        raise InputError(words.NO_SUCH_QUESTION)
    return found


def ruling_on(state: ClassState, question: Question) -> QuestionRuling:
    return state.rulings.on_question(question.item, state.register.assignment.points(question.exercise, question.part))


def groups_of(state: ClassState, question: Question, sheets: list[Sheet] | None = None) -> list[Group]:
    """In the order of their first students, which no mark changes."""
    item = question.item
    members: dict[str, list[Member]] = {}
    waiting: dict[str, int] = {}
    for sheet in state.sheets() if sheets is None else sheets:
        grade = sheet.grade
        if not grade.used:
            continue
        found = {state.group_of(item, sheet.student.key): grade.selection}
        for rival in grade.rivals:
            if _waits(sheet, rival, item) or mark_on_group(item, rival, state.rulings):
                found.setdefault(group_of(item, rival), rival)
        for name, selection in found.items():
            members.setdefault(name, []).append(Member(sheet, selection))
            waiting[name] = waiting.get(name, 0) + _waits(sheet, selection, item)
    return [
        Group(state, question, name, found, waiting[name]) for name, found in members.items() if name != UNCONFIRMED
    ]


def _waits(sheet: Sheet, selection: Selection, item: str) -> bool:
    grade = sheet.grade
    if not any(item in hold.items for hold in grade.holds):
        return False
    if selection.parts[item].finding.status is Status.UNGRADED:
        return True
    offered = [offer.subject.answers[item] for offer in grade.offers if offer.subject.target == item]
    return bool(offered) and (not grade.rivals or selection.answer(item).ids in offered)
