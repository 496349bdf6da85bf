"""A wrong typed answer among the other parts of its exercise: does it follow from one, or answer one?"""

import itertools
import math
from typing import Any

from grader.marking.kinds.number import NumberTask
from grader.marking.kinds.task import Rule, TypedTask
from grader.marking.record import Finding, PartResult, Reason, Related, Relation, Status, carried_from
from grader.marking.scheme import ExerciseTasks
from grader.marking.typed_numbers import TypedNumber, accepted_range


def among_parts(
    exercise: ExerciseTasks, task: TypedTask, answer: Any, finding: Finding, earlier: list[PartResult]
) -> Finding:
    reading = task.read(answer)
    for rule in task.rules:
        sources = [part for part in earlier if part.id in rule.sources]
        wrong = [part for part in sources if part.finding.status is Status.WRONG]
        are_readable = all(part.finding.status in (Status.CORRECT, Status.WRONG) for part in sources)
        if wrong and are_readable and _follows(exercise, task, reading, rule, sources):
            return carried_from(wrong[0].finding.carried_from or f"{exercise.id}.{wrong[0].id}")
    if isinstance(reading, TypedNumber) and finding.reason is Reason.OUTSIDE_TOLERANCE and not finding.mistake:
        return _with_other_part(exercise, task, reading, finding)
    return finding


def _follows(exercise: ExerciseTasks, task: TypedTask, reading: Any, rule: Rule, sources: list[PartResult]) -> bool:
    tasks = {other.id: other for other in exercise.typed}
    readings = [tasks[part.id].read(part.answer) for part in sources]
    meanings = [_meanings(tasks[part.id], given) for part, given in zip(sources, readings)]
    values = [rule.value(dict(zip((part.id for part in sources), one))) for one in itertools.product(*meanings)]
    if not isinstance(reading, TypedNumber):
        return any(reading == {value} for value in values)
    # Zeros everywhere, or one number in every box, would fit many a rule. That is no work, unless it is a known mistake.
    unexplained = [given for part, given in zip(sources, readings) if not part.finding.mistake]
    if any(isinstance(given, TypedNumber) and given.value in (0, reading.value) for given in unexplained):
        return False
    if any(value is None or not math.isfinite(value) for value in values):
        return False
    assert task.key is not None
    margin = task.key().tolerance
    return bool(accepted_range(min(values), margin)[0] <= reading.value <= accepted_range(max(values), margin)[1])


def _meanings(task: TypedTask, reading: Any) -> list[Any]:
    """What a student may have gone on with: a number's further digits are on their calculator."""
    if not isinstance(reading, TypedNumber):
        return [min(reading)]  # the one name that was chosen
    assert task.key is not None
    slack = min(reading.step / 2, task.key().tolerance)
    return [reading.value - slack, reading.value + slack]


def _with_other_part(exercise: ExerciseTasks, task: TypedTask, reading: TypedNumber, finding: Finding) -> Finding:
    for number, other in enumerate(exercise.tasks, 1):
        key = other.key if isinstance(other, NumberTask) and other is not task else None
        if key and reading.is_plainly_among([key().answer]):
            return finding._replace(relations=(Related(Relation.OTHER_PART, str(number)),))
    return finding
