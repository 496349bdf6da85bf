"""The rows of the gradebook, and of what is offered for the instructor to mark."""

from typing import Any

from grader.assignment.assignment import Assignment
from grader.gradebook.decide import GradeStatus
from grader.gradebook.decided import Offer
from grader.gradebook.standings import ExerciseStanding, Standing
from grader.intake.roster import Student
from grader.render.messages import grades as words


def gradebook(assignment: Assignment, students: list[Standing]) -> list[list[Any]]:
    """An empty cell, never a zero, stands for what has not been marked."""
    sections = [words.SECTION_HEADER] if len({student.section for student in students}) > 1 else []
    rows: list[list[Any]] = [[*words.GRADEBOOK_HEADER, *assignment.ids, words.REMARKS_HEADER, *sections]]
    for student in students:
        is_missing = student.status is GradeStatus.MISSING
        rows.append(
            [
                student.id,
                student.name,
                words.GRADE_STATUS[student.status],
                _number(student.score) if student.status is GradeStatus.GRADED else None,
                _number(student.max_score),
                words.LATE if student.late else "",
                _number(student.penalty) or None,
                *(None if is_missing else _exercise_score(exercise) for exercise in student.exercises),
                words.in_one_line(student),
                *([student.section] if sections else []),
            ]
        )
    return rows


def _exercise_score(exercise: ExerciseStanding) -> float | None:
    return _number(exercise.score) if exercise.is_marked else None


def _number(value: float) -> float:
    return int(value) if value == int(value) else round(value, 4)


def offered_rows(assignment: Assignment, offers: list[tuple[Student, Offer]]) -> list[list[Any]]:
    rows: list[list[Any]] = [list(words.OVERRIDES_HEADER)]
    for student, offer in offers:
        target, model = offer.subject.target, _model_answer(assignment, student, offer.subject.target)
        rows.append([student.id, student.name, target or words.TOTAL, None, "", offer.points, offer.text, model])
    return rows


def _model_answer(assignment: Assignment, student: Student, target: str) -> str:
    # Loading the readers of prose takes longer than grading a small class, so it waits until there is a row.
    from grader.render.documents import question_text, questions

    variant, answers = assignment.variant(student), []
    for exercise in assignment.exercises:
        for part in exercise.parts:
            if target in (exercise.id, exercise.item(part)):
                answers.append(question_text.answer(questions.key_view(variant, exercise, part)))
    return "\n".join(answers)
