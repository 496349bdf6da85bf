"""The sweep that tells an author, before class, whether exercises grade fairly."""

import bisect
import re
from collections.abc import Iterator

from grader import parallel
from grader.assignment.assignment import Assignment
from grader.assignment.tasks import FunctionTasks
from grader.authoring.trial import Trial, try_exercise
from grader.bank.exercise import Exercise
from grader.bank.schema import Choice, ChoicePart, FunctionPart, NumberPart
from grader.bank.source import AuthoringError
from grader.bank.variant import Variant
from grader.errors import InputError
from grader.marking.marker import mark_code
from grader.render import starter, worksheet
from grader.render.questions import question
from grader.sandbox.launcher import new_launcher
from grader.sandbox.runner import Runner
from grader.submission.cells import Cell

MAX_MEAN_DRAWS = 20
MAX_GUESSED_SHARE = 0.12
MIN_GUESSED = 5  # fewer coincidences than this say nothing
MIN_TOLD_APART_SHARE = 0.2  # of a number's mistake; a function's or a formula's must be told apart always


class _Sweep:
    def __init__(self, assignment: Assignment) -> None:
        self._assignment = assignment

    def __call__(self, number: int) -> list[Trial]:
        """Number 0 is the lecture variant with the practice cases."""
        assignment = self._assignment
        variant = Variant.practice(assignment.library, number) if number else Variant(assignment.library)
        cases = FunctionTasks(variant.seed) if number else FunctionTasks()
        return [try_exercise(assignment, exercise, variant, cases) for exercise in assignment.exercises]


def lint(assignment: Assignment, variants: int, jobs: int | None = None) -> list[str]:
    findings, sound = [], []
    for name in assignment.ids:
        try:
            assignment.library.exercise(name)
            sound.append(name)
        except InputError as error:
            findings.append(str(error))
    assignment = assignment.narrowed(sound)
    sweeps = list(parallel.each(_Sweep(assignment), range(variants + 1), "Sweeping", jobs))
    clean = []
    for exercise, trials in zip(assignment.exercises, zip(*sweeps)):
        # One finding for each place, whatever numbers its message holds on each variant.
        problems = {problem.split(": ")[0]: problem for trial in reversed(trials) for problem in trial.problems}
        findings += problems.values() or map(str, _over_variants(exercise, trials))
        findings += map(str, [] if problems else [*_stray_dollars(exercise), *_unrepeatable(assignment, exercise)])
        clean += [] if problems else [exercise.id]
    return list(dict.fromkeys([*findings, *map(str, _as_delivered(assignment.narrowed(clean)))]))


def _stray_dollars(exercise: Exercise) -> Iterator[AuthoringError]:
    spec = exercise.spec
    choices = [choice for part in spec.parts if isinstance(part, ChoicePart) for choice in part.choices.values()]
    prose = [spec.prompt, spec.hint, spec.explanation, *(part.prompt for part in spec.parts)]
    for text in (*prose, *(choice.text if isinstance(choice, Choice) else choice for choice in choices)):
        if re.sub(r"\\\$|`[^`]*`", "", text).count("$") % 2:
            yield AuthoringError(text, "a $ is not closed. Close the formula, or write \\$ for a dollar sign.")
    mistakes = [mistake for named in exercise.mistakes.values() for _, mistake in named]
    for text in (spec.title, *(words for mistake in mistakes for words in (mistake.title, mistake.advice))):
        if re.search(r"\$\S.*\$|\{\{", text):
            yield AuthoringError(
                text, "is plain text, where $…$ and {{ … }} print as they are. Write R² or x₁ directly."
            )


def _unrepeatable(assignment: Assignment, exercise: Exercise) -> Iterator[AuthoringError]:
    first, second = (Variant.practice(assignment.library, 1).fingerprint([exercise]) for _ in range(2))
    if first != second:
        yield AuthoringError(f"{exercise.path}:1", "its data differ from run to run. Draw only with the toolkit.")


def _over_variants(exercise: Exercise, trials: tuple[Trial, ...]) -> Iterator[AuthoringError]:
    drawn = trials[1:]
    for name, spec in exercise.datasets.items():
        if (mean := sum(trial.draws[name][0] for trial in drawn) / len(drawn)) > MAX_MEAN_DRAWS:
            fix = "Loosen the conditions, or move the parameters towards them."
            yield AuthoringError(spec.require[0], f"a variant takes {mean:.0f} draws on average. {fix}")
    varies = any(len({trial.draws[name][1] for trial in drawn}) > 1 for name in exercise.datasets)
    for part in exercise.spec.parts:
        if isinstance(part, NumberPart) and varies:
            lows = sorted(answer - margin for answer, margin in (trial.numbers[part.id] for trial in drawn))
            highs = sorted(answer + margin for answer, margin in (trial.numbers[part.id] for trial in drawn))
            passed, guess = max((bisect.bisect_right(lows, low) - bisect.bisect_left(highs, low), low) for low in lows)
            if passed >= MIN_GUESSED and passed > MAX_GUESSED_SHARE * len(drawn):
                fix = "Tighten the tolerance, or draw the parameters from a wider range."
                yield AuthoringError(
                    part.tolerance, f"a guess near {guess:.4g} passes on {passed} of {len(drawn)} variants. {fix}"
                )
        needed = MIN_TOLD_APART_SHARE if isinstance(part, NumberPart | ChoicePart) else 1
        for name in dict(exercise.mistakes[part.id]):
            if (told := sum((part.id, name) in trial.told_apart for trial in trials)) < needed * len(trials):
                problem = f"the mistake '{name}' gives the right answer, or another mistake's, on {len(trials) - told}"
                fix = "Remove it, or choose data, cases or a tolerance that expose it."
                yield AuthoringError(getattr(part, part.kind), f"{problem} of {len(trials)} variants. {fix}")


def _as_delivered(assignment: Assignment) -> Iterator[InputError]:
    """Typeset each exercise, and put its starter and its model answer through the real runner."""
    with new_launcher() as launcher:
        runner = Runner(launcher, assignment.limits, assignment.private_paths())
        variant = Variant.practice(assignment.library, 1)
        for exercise in assignment.exercises:
            alone = assignment.narrowed([exercise.id])
            try:
                worksheet.to_pdf(worksheet.sheet(alone, variant, None, answers=True))
            except InputError as error:
                yield AuthoringError(f"{exercise.path}:1", str(error))
            paper = alone.paper(variant, assignment.practice_cases)
            blank = starter.script("", [question(alone, variant, exercise)], [])
            if any(part.finding.status != "missing" for part in mark_code(paper, [Cell(0, blank)], runner).parts):
                yield AuthoringError(f"{exercise.path}:1", "its untouched starter does not count as unattempted.")
            functions = {part.id: part for part in exercise.spec.parts if isinstance(part, FunctionPart)}
            models = "\n".join([blank, *(part.model_answer for part in functions.values())])
            for result in mark_code(paper, [Cell(0, models)], runner).parts if functions else ():
                if result.id in functions and result.finding.status != "correct":
                    fix = "It may use only what a student can: its own imports, and no file."
                    yield AuthoringError(
                        functions[result.id].model_answer, f"is '{result.finding.status}' as a submission. {fix}"
                    )
