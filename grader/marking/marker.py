"""A run or typed answers in, a result out. Nothing here starts a process."""

from collections.abc import Callable, Mapping
from typing import Any

from grader.errors import trace_our_fault
from grader.execution.runs import Fault, FunctionRun, FunctionState, Run
from grader.marking.answers import sort_answers
from grader.marking.following import among_parts
from grader.marking.kinds.function import FunctionTask
from grader.marking.kinds.task import Task, TypedTask
from grader.marking.record import (
    MISSING,
    ExerciseResult,
    Finding,
    PartResult,
    Reason,
    Result,
    Status,
    of_fault,
    of_our_failure,
)
from grader.marking.scheme import MarkScheme, StopMarkingError
from grader.submission.answers import NAME as ANSWERS
from grader.text import near_match

_ABSENT = FunctionRun(FunctionState.ABSENT, [])
_MAX_NAMES_TRIED = 100


def mark_run(scheme: MarkScheme, run: Run, essays: Mapping[str, str]) -> Result:
    """Mark a submission by what running it gave, and by the `essays` that stand outside its code."""
    answers, stray, intended = sort_answers(scheme, run.top_level.answers)
    for item in essays.keys() & scheme.essays:
        typed = answers.get(item)
        answers[item] = f"{typed}\n{essays[item]}" if isinstance(typed, str) else essays[item]
    misspelt = _misspelt_names(scheme, run)
    ids = [exercise.id for exercise in scheme.exercises]
    for statement in run.top_level.unread:
        intended.update([name for name in ids if name in statement] or ids)
    intended.update(_answered_in_variables(scheme, run, answers))
    if ANSWERS in misspelt:
        stray.append((misspelt[ANSWERS], ANSWERS))
        intended.update(ids)

    def finding_of(exercise: str, task: Task, answer: Any) -> Finding:
        if isinstance(task, FunctionTask):
            if task.id in misspelt:
                return Finding(Status.MISSING, Reason.MISSPELT, {"written": misspelt[task.id], "wanted": task.id})
            return task.mark(run.functions.get(task.id, _ABSENT))
        if answer is None and run.top_level.answers_fault:
            return of_fault(run.top_level.answers_fault)
        if answer is None and exercise in intended:
            return Finding(Status.MISSING, Reason.MISPLACED)
        return _mark_typed(exercise, task, answer)

    return Result(_mark_each(scheme, answers, finding_of), run.top_level.faults, stray)


def mark_answers(scheme: MarkScheme, answers: Mapping[str, Any]) -> Result:
    """Mark answers that came without code, under their `EXERCISE.PART` names."""
    return Result(_mark_each(scheme, answers, _mark_typed), [], [])


def leave_ungraded(scheme: MarkScheme, error: Exception) -> Result:
    """The result of work that a fault of ours kept from being marked at all."""
    trace_our_fault(error)
    return Result(_mark_each(scheme, {}, lambda *_: of_our_failure(error)), [], [])


def _mark_typed(exercise: str, task: Task, answer: Any) -> Finding:
    return task.mark(answer) if isinstance(task, TypedTask) else MISSING


def _mark_each(
    scheme: MarkScheme, answers: Mapping[str, Any], finding_of: Callable[[str, Task, Any], Finding]
) -> list[ExerciseResult]:
    exercises = []
    for exercise in scheme.exercises:
        parts: list[PartResult] = []
        for task in exercise.tasks:
            answer = answers.get(f"{exercise.id}.{task.id}")
            try:
                finding = finding_of(exercise.id, task, answer)
                if isinstance(task, TypedTask) and finding.status is Status.WRONG:
                    finding = among_parts(exercise, task, answer, finding, parts)
            except StopMarkingError:
                raise
            except Exception as error:
                trace_our_fault(error)
                finding = of_our_failure(error)
            typed = answer if isinstance(task, TypedTask) and not isinstance(answer, Fault) else None
            parts.append(scheme.credit.part_result(task, finding, typed))
        exercises.append(ExerciseResult(exercise.id, exercise.title, parts))
    return exercises


def _answered_in_variables(scheme: MarkScheme, run: Run, answers: Mapping[str, Any]) -> list[str]:
    """The exercises with nothing in ANSWERS, and a number in a variable that is named after one of their parts."""
    used_for_another_exercise = {item.partition(".")[2] for item in answers}
    variables = set(run.top_level.numbers) - used_for_another_exercise
    return [
        exercise.id
        for exercise in scheme.exercises
        if any(task.id in variables for task in exercise.typed)
        and not any(f"{exercise.id}.{task.id}" in answers for task in exercise.typed)
    ]


def _misspelt_names(scheme: MarkScheme, run: Run) -> dict[str, str]:
    """Wanted name -> what the student wrote for it."""
    wanted = [task.id for task in scheme.functions]
    unwritten = (FunctionState.ABSENT, FunctionState.STUB)
    absent = [name for name in wanted if run.functions.get(name, _ABSENT).state in unwritten]
    if not run.top_level.answers:
        absent.append(ANSWERS)
    known = {*wanted, ANSWERS, *scheme.other_exercises}
    unknown = [name for name in run.top_level.defined if name not in known][:_MAX_NAMES_TRIED]
    return {match: name for name in unknown if absent and (match := near_match(name, absent, 0.8))}
