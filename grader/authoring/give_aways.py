"""Answers that another question on the same sheet prints."""

import re
from collections.abc import Iterator

from grader.assignment.assignment import Assignment
from grader.bank.kinds.number import NumberPart
from grader.bank.source import AuthoringError
from grader.bank.variant import Variant
from grader.render.documents import question_text
from grader.render.documents.questions import question

_VARIANTS = 6  # on all of which the two must agree, which chance would not bring about
_DECIMAL = re.compile(r"-?\d+\.\d{2,}")


def give_aways(assignment: Assignment) -> Iterator[AuthoringError]:
    """Among all the exercises, and so within any set of them."""
    library = assignment.library
    is_of_the_lecture = bool(assignment.folder) and assignment.settings.variants == "lecture"
    variants = [Variant(library)] if is_of_the_lecture else [Variant.practice(library, n + 1) for n in range(_VARIANTS)]
    always = set.intersection(*(set(_on(assignment, variant)) for variant in variants))
    fix = "Leave one of them out." if is_of_the_lecture else "Give that one 'own_data: true', or leave it out."
    for exercise in assignment.exercises:
        for part in exercise.parts:
            if printers := sorted(other for item, other in always if item == exercise.item(part)):
                yield AuthoringError(part.heading, f"its answer is printed in {', '.join(printers)}. {fix}")


def _on(assignment: Assignment, variant: Variant) -> Iterator[tuple[str, str]]:
    """Each item, with an exercise that prints its answer to the last digit."""
    printed = {
        exercise.id: _DECIMAL.findall(question_text.whole(question(assignment, variant, exercise)))
        for exercise in assignment.exercises
    }
    for exercise in assignment.exercises:
        for part in (part for part in exercise.parts if isinstance(part, NumberPart)):
            key = part.key(variant, exercise)
            for other, numbers in printed.items():
                if other != exercise.id and any(_shows(text, key.answer, key.tolerance) for text in numbers):
                    yield exercise.item(part), other


def _shows(text: str, answer: float, tolerance: float) -> bool:
    return abs(float(text) - answer) <= min(tolerance, 10 ** -len(text.partition(".")[2]))
