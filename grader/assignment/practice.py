"""Which parts can be answered on the spot, with a calculator: what a quiz or an LMS can ask."""

from grader.assignment.assignment import Assignment
from grader.bank.exercise import Exercise
from grader.bank.schema import AnyPart
from grader.errors import InputError


def obstacle(exercise: Exercise, part: AnyPart) -> str:
    """Why this part cannot be asked on the spot; empty if it can."""
    if part.kind in ("function", "text"):
        return "a function is marked by running it" if part.kind == "function" else "free text waits for the instructor"
    return "it needs a data file and a computer" if exercise.needs_computer(part) else ""


def quiz_exercises(assignment: Assignment, chosen: bool) -> list[Exercise]:
    """Those that can be answered whole. Where the user has `chosen`, or there are none, any with a part to answer."""
    askable = [(item, [not obstacle(item, part) for part in item.spec.parts]) for item in assignment.exercises]
    whole = [] if chosen else [item for item, parts in askable if all(parts)]
    if exercises := whole or [item for item, parts in askable if any(parts)]:
        return exercises
    raise InputError("None of these exercises has a part that can be answered with a calculator.")
