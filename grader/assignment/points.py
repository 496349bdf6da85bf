"""What each part is worth, after the assignment's `points:`."""

from collections.abc import Mapping

from grader.bank.exercise import Exercise
from grader.bank.library import Library
from grader.errors import InputError
from grader.text import did_you_mean


def points_by_item(
    library: Library, exercises: list[Exercise], changed: Mapping[str, float], where: str
) -> dict[str, float]:
    """`changed` is by exercise or by EXERCISE.PART; a part's own entry outranks its exercise's."""
    points = {exercise.item(part): part.points for exercise in exercises for part in exercise.parts}
    for target in sorted(changed, key=lambda target: "." in target):
        weights = _weights(library, target, where)
        points |= {item: changed[target] * weight / sum(weights.values()) for item, weight in weights.items()}
    return {item: int(value) if value == int(value) else value for item, value in points.items()}


def _weights(library: Library, target: str, where: str) -> dict[str, float]:
    """The parts among which a target's points are shared out, and in what proportion."""
    name, _, part_id = target.partition(".")
    if name not in library.paths:
        raise InputError(f"{where}: points: there is no '{target}'.{did_you_mean(name, library.paths)}")
    exercise = library.exercise(name)
    weights = {exercise.item(part): part.points for part in exercise.parts}
    if not part_id:
        return weights if any(weights.values()) else dict.fromkeys(weights, 1.0)
    if target not in weights:
        fix = did_you_mean(part_id, [part.id for part in exercise.parts])
        raise InputError(f"{where}: points: there is no '{target}'.{fix}")
    return {target: 1.0}
