"""One exercise tried on one variant and one draw of cases: what is wrong there, and what the sweep must count."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from grader.assignment.assignment import Assignment
from grader.authoring.rules import try_rules
from grader.bank.case_set import CaseSet
from grader.bank.exercise import Exercise
from grader.bank.kinds.function import FunctionPart
from grader.bank.kinds.number import NumberPart
from grader.bank.kinds.part import Part
from grader.bank.slots import evaluate, names_in
from grader.bank.source import AuthoringError
from grader.bank.toolkit import TOOLS
from grader.bank.variant import Variant
from grader.errors import InputError
from grader.execution.arguments import unpack
from grader.execution.runs import Fault, FaultKind, FunctionRun, FunctionState, Returned
from grader.execution.values import to_returned
from grader.marking.cases import MIN_VERDICTS, Case, can_show_a_cause, is_same
from grader.marking.kinds.function import FunctionTask
from grader.marking.kinds.task import TypedTask
from grader.marking.record import Status
from grader.render.documents import question_text
from grader.render.documents.question_text import UNWRAPPED
from grader.render.documents.questions import question
from grader.render.formats.html import Html
from grader.render.prose.blocks import overfull_rows
from grader.render.prose.values import printed
from grader.text import shorten

_ITERATIVE = re.compile(
    r"\bwhile\b|\brange\(\s*\d{2,}\s*\):|\b(logistic|minimize|optimize|Logit|GLM|LogisticRegression|Lasso)\b"
)


class DrawFacts(NamedTuple):
    attempts: int
    digest: str


class Trial(NamedTuple):
    problems: list[str]
    numbers: dict[str, float]  # the answers of number parts
    told_apart: set[tuple[str, str]]  # (part, mistake) that were named as themselves
    carrying: set[str]  # the rules that carried a wrong answer to another
    draws: dict[str, DrawFacts]  # by data set


def try_exercise(assignment: Assignment, exercise: Exercise, variant: Variant, cases: CaseSet) -> Trial:
    trial = Trial([], {}, set(), set(), {})
    try:
        for problem in _problems(assignment, exercise, variant, cases, trial):
            trial.problems.append(str(problem))
    except InputError as error:
        trial.problems.append(str(error))
    except Exception as error:
        trial.problems.append(
            f"{exercise.path}:1: cannot be drawn or rendered ({error!r}). Check its figures and values."
        )
    return trial


def _problems(
    assignment: Assignment, exercise: Exercise, variant: Variant, cases: CaseSet, trial: Trial
) -> Iterator[AuthoringError]:
    for name, data in exercise.datasets.items():
        draw = variant.draw(data)
        trial.draws[name] = DrawFacts(draw.attempts, "" if variant.is_lecture else draw.digest())
    view = question(assignment, variant, exercise, answers=True)
    # Rendered only to see that they can be.
    question_text.whole(view)
    Html()(view.prompt + view.explanation)
    for text in exercise.prose:
        for row in overfull_rows(text, variant.scope(exercise)):
            yield AuthoringError(
                text, f"the row '{shorten(row, 40)}' has more cells than its header. Write \\| for a bar."
            )
    for part, shown in zip(exercise.parts, view.parts):
        task = part.task(variant, exercise, 1, cases)
        if isinstance(task, TypedTask):
            yield from _typed(part, task, trial)
            yield from try_rules(part, task, exercise, variant, trial.carrying)
        if isinstance(part, FunctionPart):
            yield from _function(exercise, part, part.task(variant, exercise, 1, cases), trial)
        if isinstance(part, NumberPart):
            trial.numbers[part.id] = part.key(variant, exercise).answer
            text = question_text.stem(view, UNWRAPPED) + question_text.part(shown, 1, UNWRAPPED)
            yield from _by_hand(variant, exercise, part, text, cases)


def _function(exercise: Exercise, part: FunctionPart, task: FunctionTask, trial: Trial) -> Iterator[AuthoringError]:
    expected = task.expected()
    if all(is_same(value, expected[0]) for value in expected):
        yield AuthoringError(part.solution, "gives one result on every case, so a constant passes. Vary the cases.")
    if not part.tolerance and _ITERATIVE.search(f"{part.solution}\n{part.model_answer}"):
        fix = "Right methods stop at different points: give it a 'tolerance', such as 0.01 or 1%."
        yield AuthoringError(part.heading, f"its solution is iterative. {fix}")
    finding = task.mark(FunctionRun(FunctionState.CALLED, [_model_result(part, case) for case in task.cases()]))
    if finding.status is not Status.CORRECT:
        fault = finding.facts.get("fault")
        cause = fault.detail if fault else finding.mistake or f"another {finding.reason}"
        yield AuthoringError(
            part.model_answer, f"does not pass ({cause}). Make it define {part.function} as 'solution' does."
        )
    if exercise.mistakes[part.id] and not can_show_a_cause(expected):
        fix = f"A mistake is named only on {MIN_VERDICTS} or more. Add cases, or remove the mistakes."
        yield AuthoringError(
            part.heading, f"its {len(expected)} yes-or-no results could match a mistake by chance. {fix}"
        )
    for wrong in task.wrong_answers():
        # Within the margin, it would be recognised only when made exactly so, and otherwise pass.
        is_apart = not task.target.is_met_by(wrong.value)
        if (
            is_apart
            and task.mark(FunctionRun(FunctionState.CALLED, [*map(Returned, wrong.value)])).mistake == wrong.mistake
        ):
            trial.told_apart.add((part.id, wrong.mistake))


def _model_result(part: FunctionPart, case: Case) -> Returned:
    try:
        names: dict[str, Any] = {"np": np}
        exec(part.model_answer, names)
        return to_returned(names[part.id](*map(unpack, case.arguments)))
    except Exception as error:
        return Returned(fault=Fault(FaultKind.EXCEPTION, detail=repr(error)))


def _typed(part: Part, task: TypedTask, trial: Trial) -> Iterator[AuthoringError]:
    assert task.key is not None
    key = task.key()
    if task.mark(key.answer).status not in (Status.CORRECT, Status.REVIEW):
        yield AuthoringError(part.heading, "its own answer is not accepted. Check 'solution' or 'answer'.")
    for wrong in key.wrong_answers():
        if task.mark(wrong.value).mistake == wrong.mistake:
            trial.told_apart.add((part.id, wrong.mistake))


def _by_hand(
    variant: Variant, exercise: Exercise, part: NumberPart, text: str, cases: CaseSet
) -> Iterator[AuthoringError]:
    """`text` is the question as it is printed."""
    if not part.by_hand:
        return
    value = float(evaluate(part.by_hand, {**TOOLS, **_givens(variant, exercise, part, text)}))
    if part.task(variant, exercise, 1, cases).mark(value).status is not Status.CORRECT:
        answer = part.key(variant, exercise).answer
        problem = f"on the printed values it gives {value:.6g}, and misses the answer {answer:.6g}"
        yield AuthoringError(part.by_hand, f"{problem}. Print more decimals, widen the tolerance, or correct it.")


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
