"""Which exercises a quiz takes."""

from grader.assignment.assignment import Assignment
from grader.bank.exercise import Exercise
from grader.bank.kinds.part import Part
from grader.errors import InputError


def quiz_parts(exercise: Exercise) -> list[Part]:
    return [part for part in exercise.parts if not part.quiz_obstacle(exercise)]


def quiz_exercises(assignment: Assignment, chosen: bool) -> list[Exercise]:
    """Those that can be answered whole. Where the user has `chosen`, or there are none, any with a part to answer."""
    partly = [exercise for exercise in assignment.exercises if quiz_parts(exercise)]
    if not partly:
        raise InputError("None of these exercises has a part that can be answered with a calculator.")
    whole = [exercise for exercise in partly if len(quiz_parts(exercise)) == len(exercise.parts)]
    return partly if chosen or not whole else whole
