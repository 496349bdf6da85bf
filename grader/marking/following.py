"""A wrong typed answer among the other parts of its exercise: does it follow from one, or answer one?"""

import itertools
import math
from typing import Any

from grader.marking.kinds.number import NumberTask
from grader.marking.kinds.task import Rule, TypedTask
from grader.marking.record import Finding, PartResult, Reason, Related, Relation, Status, carried_from
from grader.marking.scheme import ExerciseTasks
from grader.marking.typed_numbers import TypedNumber, accepted_range

_TELLING_DIGITS = 3


def among_parts(
    exercise: ExerciseTasks, task: TypedTask, answer: Any, finding: Finding, earlier: list[PartResult]
) -> Finding:
    reading = task.read(answer)
    for rule in task.rules:
        sources = [part for part in earlier if part.id in rule.sources]
        wrong = [part for part in sources if part.finding.status is Status.WRONG]
        are_readable = all(part.finding.status in (Status.CORRECT, Status.WRONG) for part in sources)
        if wrong and are_readable and _follows(exercise, task, reading, rule, earlier):
            return carried_from(wrong[0].finding.carried_from or f"{exercise.id}.{wrong[0].id}")
    if isinstance(reading, TypedNumber) and finding.reason is Reason.OUTSIDE_TOLERANCE and not finding.mistake:
        return _with_other_part(exercise, task, reading, finding)
    return finding


def _follows(exercise: ExerciseTasks, task: TypedTask, reading: Any, rule: Rule, earlier: list[PartResult]) -> bool:
    tasks = {other.id: other for other in exercise.typed}
    sources = {part.id: tasks[part.id].read(part.answer) for part in earlier if part.id in rule.sources}
    meanings = [_meanings(tasks[name], given) for name, given in sources.items()]
    values = [rule.value(dict(zip(sources, one))) for one in itertools.product(*meanings)]
    if not isinstance(reading, TypedNumber):
        return any(reading == {value} for value in values)
    if not _is_among(task, reading, values):
        return False
    # A guess fits many a rule. It is no work, unless it starts from a known mistake.
    unexplained = [part.id for part in earlier if part.finding.status is Status.WRONG and not part.finding.mistake]
    numbers = {name: given.value for name, given in sources.items() if isinstance(given, TypedNumber)}
    for name in numbers.keys() & unexplained:
        is_in_every_box = numbers[name] == reading.value and reading.digits < _TELLING_DIGITS
        from_half = rule.value({other: one[0] for other, one in zip(sources, meanings)} | {name: numbers[name] / 2})
        if is_in_every_box or _is_among(task, reading, [from_half]):  # as a zero does, or a p-value of 1
            return False
    return True


def _is_among(task: TypedTask, reading: TypedNumber, values: list[Any]) -> bool:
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
