"""What one student is told of their grade. The page, the PDF and the desk lay out this same view."""

import functools
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from grader.assignment.assignment import Assignment
from grader.bank.exercise import Exercise
from grader.bank.kinds.part import Part
from grader.bank.variant import Variant
from grader.errors import InputError
from grader.gradebook.decide import Grade, GradeStatus
from grader.gradebook.store import Store
from grader.intake.scans.pages import HANDWRITING
from grader.marking.answers import answer_text
from grader.marking.kinds.function import FunctionTask
from grader.marking.record import MISSING, ExerciseResult, PartResult, Reason, Status, total
from grader.marking.scheme import StopMarkingError
from grader.render.documents.listings import CodeLine, Listing
from grader.render.documents.problems import problems, wants_a_hint
from grader.render.documents.questions import CIRCLED, KeyView, PartView, explanation, part_view
from grader.render.messages import feedback as words
from grader.render.messages import findings, grades
from grader.render.numbers import points
from grader.render.prose.blocks import Block, blocks

T = TypeVar("T")


class ChoiceFeedback(NamedTuple):
    number: str
    text: list[Block]
    is_chosen: bool


class PartFeedback(NamedTuple):
    item: str
    number: int
    tone: str  # right, partly, wrong or pending
    verdict: str
    score: str
    question: PartView | None = None  # None where the part is only listed
    answer: str = ""
    choices: list[ChoiceFeedback] = []
    code: list[list[CodeLine]] = []
    handwriting: bytes = b""  # JPEG
    advice: list[str] = []
    evidence: str = ""
    comment: str = ""
    key: KeyView | None = None


class ExerciseFeedback(NamedTuple):
    id: str
    label: str
    title: str
    score: str
    prompt: list[Block]
    parts: list[PartFeedback]
    hint: list[Block]
    explanation: list[Block]


class Lead(NamedTuple):
    """A part that others fail because of."""

    exercise: str
    name: str
    lines: list[str]


class Feedback(NamedTuple):
    title: str
    number: str
    name: str
    headline: str
    lines: list[str]  # on the grade as a whole
    comment: str
    leads: list[Lead]
    exercises: list[ExerciseFeedback]
    notes: list[str]
    right: list[str]  # the labels of exercises that need no word
    untouched: list[str]


class FeedbackBuilder:
    def __init__(self, assignment: Assignment, grade: Grade, variant: Variant, store: Store, reveal: bool) -> None:
        self._assignment, self._grade, self._variant, self._reveal = assignment, grade, variant, reveal
        self._pending, self._problems = grade.pending_items(), problems(grade.result)
        self._store, self._listings, self._pictures = store, dict[str, Listing](), functools.cache(store.pictures)
        self._exam_labels = next((attempt.entry.scan.labels for attempt in grade.used if attempt.entry.scan), {})

    def feedback(self) -> Feedback:
        grade, shown, right, untouched = self._grade, [], [], []
        pairs = list(zip(self._assignment.exercises, grade.result.exercises))
        for exercise, result in pairs if grade.status is not GradeStatus.MISSING or self._reveal else ():
            is_quiet = not any(part.comment or f"{result.id}.{part.id}" in self._pending for part in result.parts)
            if is_quiet and not self._reveal and all(part.finding == MISSING for part in result.parts):
                untouched.append(self._label(exercise))
            elif is_quiet and all(
                part.finding.status is Status.CORRECT and not part.finding.reason for part in result.parts
            ):
                right.append(self._label(exercise))
            else:
                shown.append(self.exercise(exercise, result))
        labels = {exercise.id: self._label(exercise) for exercise, _ in pairs}
        leads = [
            Lead(found.exercise.id, f"{labels[found.exercise.id]} {found.exercise.title}", found.follower_lines)
            for found in self._problems
            if found.followers
        ]
        return Feedback(
            self._assignment.title,
            grade.student.id,
            grade.student.name,
            self._headline(),
            self._lines(),
            grade.comment,
            leads,
            shown,
            findings.notes(grade.result),
            right,
            untouched if grade.used else [],
        )

    def _label(self, exercise: Exercise) -> str:
        """As the student's paper had it."""
        on_the_exam = self._exam_labels.get(exercise.item(exercise.parts[0]))
        return words.EXAM_NUMBER.format(number=on_the_exam.partition("-")[0]) if on_the_exam else exercise.label

    def _headline(self) -> str:
        grade = self._grade
        if grade.status is GradeStatus.GRADED:
            return words.score(grade.score, grade.result.max_score)
        return words.NOTHING_HANDED_IN if grade.status is GradeStatus.MISSING else words.NOT_FINAL

    def _lines(self) -> list[str]:
        grade, lines = self._grade, []
        marked = [part for item, part in grade.result.by_item().items() if item not in self._pending]
        if grade.status is GradeStatus.HELD and any(part.finding.status is not Status.MISSING for part in marked):
            earned, possible = total(part.score for part in marked), total(part.max_score for part in marked)
            lines.append(words.SO_FAR.format(score=points(earned), max_score=points(possible)))
        if files := [attempt.entry.path for attempt in grade.used if not attempt.entry.scan]:
            lines.append(words.FILES.format(files=", ".join(files)))
        if grade.late:
            lines.append(words.lateness(grade.penalty if grade.status is GradeStatus.GRADED else 0))
        return lines + grades.sentences(grade.holds, grade.remarks, for_the_student=True)

    def exercise(self, exercise: Exercise, result: ExerciseResult, whole: bool = False) -> ExerciseFeedback:
        """Unless it is wanted `whole`, a part that has lost nothing is only listed, and a blank needs no givens."""
        parts = [self.part(exercise, part, marked, whole) for part, marked in zip(exercise.parts, result.parts)]
        is_pending = any(part.tone == "pending" for part in parts)
        is_asked, prose = any(part.question for part in parts), functools.partial(self.prose, exercise)
        is_discussed = any(part.question and marked.finding != MISSING for part, marked in zip(parts, result.parts))
        needs_a_hint = any(part.score < part.max_score and wants_a_hint(part) for part in result.parts)
        return ExerciseFeedback(
            exercise.id,
            self._label(exercise),
            result.title,
            words.score(None if is_pending else result.score, result.max_score),
            prose(exercise.spec.prompt) if is_discussed or (is_asked and (whole or self._reveal)) else [],
            parts,
            prose(exercise.spec.hint) if needs_a_hint and not self._reveal else [],
            (_unless_broken(lambda: explanation(self._variant, exercise)) or []) if is_asked and self._reveal else [],
        )

    def prose(self, exercise: Exercise, text: str) -> list[Block]:
        return _unless_broken(lambda: blocks(text, self._variant.scope(exercise))) or []

    def part(self, exercise: Exercise, part: Part, marked: PartResult, whole: bool) -> PartFeedback:
        item, finding = exercise.item(part), marked.finding
        is_pending, has_all = item in self._pending, marked.score >= marked.max_score
        listed = PartFeedback(
            item,
            [other.id for other in exercise.parts].index(part.id) + 1,
            "pending" if is_pending else "right" if has_all else "partly" if marked.score else "wrong",
            words.verdict(marked, is_pending),
            words.score(None if is_pending else marked.score, marked.max_score),
            advice=self._advice(marked),
            comment=marked.comment,
        )
        if has_all and not (whole or is_pending or marked.comment):
            return listed
        question = _unless_broken(lambda: part_view(self._variant, exercise, part, marked.max_score, self._reveal))
        chosen = self._chosen(exercise, part, can_be_shown=question is not None)
        choices = zip(CIRCLED, question.choices, part.choice_order(self._variant, exercise)) if question else ()
        code = self._code(item, marked)
        is_unread = finding.reason is Reason.UNCONFIRMED or str(marked.answer).startswith(HANDWRITING)
        return listed._replace(
            question=question,
            answer="" if marked.answer is None or chosen or is_unread else _as_written(marked.answer),
            handwriting=self._handwriting(item),
            choices=[ChoiceFeedback(number, text, name in chosen) for number, text, name in choices],
            code=code,
            advice=_without_quotes_of(code, listed.advice),
            evidence="\n".join(findings.case_lines(finding, self._reveal)),
            key=question.answer if question else None,
        )

    def _chosen(self, exercise: Exercise, part: Part, can_be_shown: bool) -> list[str]:
        """The names of the student's choices. Only a wrong answer's finding lists them."""
        finding = self._grade.selection.parts[exercise.item(part)].finding
        if "chosen" in finding.facts:
            return list(finding.facts["chosen"])
        if can_be_shown and finding.status is Status.CORRECT and (names := part.choice_order(self._variant, exercise)):
            return [names[position] for position in part.shown_key(self._variant, exercise).positions]
        return []

    def _advice(self, marked: PartResult) -> list[str]:
        is_said_by_the_verdict = marked.finding.reason in (Reason.DECIDED, Reason.OTHER_CHOICE)
        text = "" if is_said_by_the_verdict else findings.message(marked.finding, self._reveal, with_case=False)
        return text.splitlines()

    def _handwriting(self, item: str) -> bytes:
        source = self._grade.selection.source_of(item)
        if source is None or not (scan := source.attempt.entry.scan):
            return b""
        return self._pictures(scan.pictures).get(item, b"")

    def _code(self, item: str, marked: PartResult) -> list[list[CodeLine]]:
        source = self._grade.selection.source_of(item)
        if marked.kind != FunctionTask.kind or source is None or not source.attempt.entry.is_code:
            return []
        if self._grade.selection.parts[item].finding.reason is Reason.OUR_FAILURE:  # reading it may be what failed
            return []
        entry = source.attempt.entry
        if entry.digest not in self._listings:
            self._listings[entry.digest] = Listing(self._store.cells_of(entry))
        return self._listings[entry.digest].of_function(marked.finding.facts.get("written", marked.id), marked.finding)


def _without_quotes_of(code: list[list[CodeLine]], advice: list[str]) -> list[str]:
    """Advice quotes a line at fault by indenting it. Where the code is listed, that line is marked there instead."""
    at_fault = tuple(line.text.strip() for lines in code for line in lines if line.is_at_fault)
    return [line for line in advice if not (line.startswith(" ") and line.strip().endswith(at_fault))]


def _as_written(answer: object) -> str:
    """An essay keeps its lines."""
    return answer.strip() if isinstance(answer, str) else answer_text(answer)


def _unless_broken(render: Callable[[], T]) -> T | None:
    """A fault in an exercise's prose must not cost the class its grades."""
    try:
        return render()
    except StopMarkingError:
        raise
    except InputError:
        return None
