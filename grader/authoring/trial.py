"""One exercise tried on one variant and one draw of cases: what is wrong there, and what the sweep must count."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from grader.assignment.assignment import Assignment
from grader.assignment.tasks import FunctionTasks, typed_task
from grader.bank.exercise import Exercise
from grader.bank.schema import AnyPart, FunctionPart, NumberPart
from grader.bank.slots import names_in, run
from grader.bank.source import AuthoringError
from grader.bank.toolkit import TOOLS
from grader.bank.variant import Variant
from grader.errors import InputError
from grader.marking.functions import agrees, mark_function
from grader.marking.typed import mark_typed
from grader.render import question_text
from grader.render.html import Html
from grader.render.prose import printed
from grader.render.questions import question
from grader.sandbox.messages import Fault, FunctionRun, Returned
from grader.sandbox.values import to_value, unpack


class Trial(NamedTuple):
    problems: list[str]
    numbers: dict[str, tuple[float, float]]  # part -> its answer and tolerance
    told_apart: set[tuple[str, str]]  # (part, mistake) that were named as themselves
    draws: dict[str, tuple[int, str]]  # data set -> attempts, and the digest of what came


def try_exercise(assignment: Assignment, exercise: Exercise, variant: Variant, cases: FunctionTasks) -> Trial:
    trial = Trial([], {}, set(), {})
    try:
        for name, spec in exercise.datasets.items():
            draw = variant.draw(name, spec)
            trial.draws[name] = draw.attempts, "" if variant.is_lecture else draw.digest()
        view = question(assignment, variant, exercise, answers=True)
        question_text.whole(view)
        Html()(view.prompt + view.explanation)
        for part, shown in zip(exercise.spec.parts, view.parts):
            if isinstance(part, FunctionPart):
                trial.problems.extend(map(str, _function(exercise, part, cases, trial)))
            else:
                text = question_text.stem(view, 10**6) + question_text.part(shown, 1, 10**6)
                trial.problems.extend(map(str, _typed(variant, exercise, part, text, trial)))
    except InputError as error:
        trial.problems.append(str(error))
    except Exception as error:
        trial.problems.append(
            f"{exercise.path}:1: cannot be drawn or rendered ({error!r}). Check its figures and values."
        )
    return trial


def _function(exercise: Exercise, part: FunctionPart, cases: FunctionTasks, trial: Trial) -> Iterator[AuthoringError]:
    task = cases.task(exercise, part, 1)
    expected, returns = task.expected(), []
    if all(agrees(value, expected[0]) for value in expected):
        yield AuthoringError(part.solution, "gives one result on every case, so a constant passes. Vary the cases.")
    for case in task.cases():
        try:
            names: dict[str, Any] = {"np": np}
            exec(part.model_answer, names)
            returns.append(Returned(to_value(names[part.id](*map(unpack, case.arguments)))))
        except Exception as error:
            returns.append(Returned(fault=Fault("exception", detail=repr(error))))
    if (finding := mark_function(task, FunctionRun("called", returns))).status != "correct":
        cause = (
            finding.facts["fault"].detail
            if "fault" in finding.facts
            else finding.mistake or f"another {finding.reason}"
        )
        yield AuthoringError(
            part.model_answer, f"does not pass ({cause}). Make it define {part.function} as 'solution' does."
        )
    for mistake in task.mistakes():
        returns = [Returned(value) for value in mistake.output]
        if mark_function(task, FunctionRun("called", returns)).mistake == mistake.id:
            trial.told_apart.add((part.id, mistake.id))


def _typed(variant: Variant, exercise: Exercise, part: AnyPart, text: str, trial: Trial) -> Iterator[AuthoringError]:
    task = typed_task(variant, exercise, part, 1)
    assert task.key is not None
    key = task.key()
    if part.kind == "text":
        return
    if mark_typed(task, key.answer).status != "correct":
        yield AuthoringError(getattr(part, part.kind), "its own answer is not accepted. Check 'solution' or 'answer'.")
    trial.told_apart.update((part.id, m.id) for m in key.mistakes() if mark_typed(task, m.output).mistake == m.id)
    if isinstance(part, NumberPart):
        trial.numbers[part.id] = key.answer, key.tolerance
        if part.by_hand:
            value = float(run(part.by_hand, {**TOOLS, **_givens(variant, exercise, part, text)}))
            if mark_typed(task, value).status != "correct":
                problem = f"on the printed values it gives {value:.6g}, and misses the answer {key.answer:.6g}"
                yield AuthoringError(
                    part.by_hand, f"{problem}. Print more decimals, widen the tolerance, or correct it."
                )


def _givens(variant: Variant, exercise: Exercise, part: NumberPart, text: str) -> dict[str, Any]:
    """The values that `by_hand` uses, read back from how they are printed."""
    scope = variant.scope(exercise)

    def as_printed(name: str, value: Any) -> Any:
        if isinstance(value, list):
            return [as_printed(name, item) for item in value]
        if not isinstance(value, float | int | np.number):
            fix = "Name each number that it needs under 'values', print those, and use them."
            raise AuthoringError(part.by_hand, f"uses '{name}', which the question does not print as a number. {fix}")
        if (digits := printed(value).replace("−", "-")).lstrip("-") not in text:
            raise AuthoringError(
                part.by_hand, f"uses '{name}', which the question does not print. Add {{{{ {name} }}}}."
            )
        return float(digits)

    return {name: as_printed(name, scope[name]) for name in names_in(part.by_hand) if name in scope.lazy}
