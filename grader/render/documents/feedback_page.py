"""The page that tells one student their grade."""

from grader.assignment.assignment import Assignment
from grader.bank.variant import Variant
from grader.gradebook.decide import Grade
from grader.marking.answers import answer_text
from grader.marking.record import CORRECT, MISSING, Reason, Status
from grader.render.documents.problems import problems
from grader.render.formats.templates import preload, render
from grader.render.messages import findings, grades

_TEMPLATE = "grading/feedback.html.j2"


def prepare() -> None:
    """Call before forking workers, so that they need not each compile the templates."""
    preload(_TEMPLATE, "page.html.j2", "page.css")


def feedback_page(assignment: Assignment, grade: Grade, variant: Variant, reveal: bool) -> str:
    right, untouched, shown = [], [], []
    found = problems(grade.result)
    spared = {id(part) for problem in found for part in problem.followers if part.score == part.max_score}
    for exercise, result in zip(assignment.exercises, grade.result.exercises):
        has_comment = any(part.comment for part in result.parts)
        if not has_comment and all(part.finding == CORRECT for part in result.parts):
            right.append(exercise.label)
        elif not has_comment and not reveal and all(part.finding == MISSING for part in result.parts):
            untouched.append(exercise.label)
        elif has_comment or not all(part.finding == CORRECT or id(part) in spared for part in result.parts):
            shown.append((exercise.label, result))
    return render(
        _TEMPLATE,
        title=assignment.title,
        grade=grade,
        remarks=grades.sentences(grade.holds, grade.remarks, for_the_student=True),
        notes=findings.notes(grade.result),
        leads=[problem for problem in found if problem.followers],
        right=right,
        untouched=untouched,
        shown=shown,
        keys=_keys_of_lost_parts(assignment, grade, variant) if reveal else {},
        message=lambda finding: "" if finding.reason is Reason.DECIDED else findings.message(finding, reveal),
        typed=answer_text,
    )


def _keys_of_lost_parts(assignment: Assignment, grade: Grade, variant: Variant) -> dict[tuple[str, str], str]:
    from grader.render.documents import question_text, questions

    results = grade.result.by_item()
    return {
        (exercise.id, part.id): question_text.answer(questions.key_view(variant, exercise, part))
        for exercise in assignment.exercises
        for part in exercise.parts
        if results[exercise.item(part)].finding.status not in (Status.CORRECT, Status.UNGRADED)
    }
