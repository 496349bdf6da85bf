"""The sweep that tells an author, before class, whether exercises grade fairly."""

import bisect
import re
from collections.abc import Iterator

from grader import parallel
from grader.assignment.assignment import Assignment
from grader.authoring.give_aways import give_aways
from grader.authoring.trial import Trial, try_exercise
from grader.bank.case_set import CaseSet
from grader.bank.exercise import Exercise
from grader.bank.kinds.function import FunctionPart
from grader.bank.kinds.number import NumberPart
from grader.bank.source import AuthoringError
from grader.bank.variant import Variant
from grader.checking import check_code
from grader.errors import InputError
from grader.execution.hosts import new_host
from grader.execution.runner import Runner
from grader.marking.record import Status
from grader.render.documents import starter, worksheet
from grader.render.documents.questions import question
from grader.submission.cells import Cell, Submission

MAX_MEAN_DRAWS = 20
MAX_GUESSED_SHARE = 0.12
MIN_GUESSED = 5  # fewer coincidences than this say nothing


class _Sweep:
    def __init__(self, assignment: Assignment) -> None:
        self._assignment = assignment

    def __call__(self, number: int) -> list[Trial]:
        """Number 0 is the lecture variant with the practice cases."""
        assignment = self._assignment
        variant = Variant.practice(assignment.library, number) if number else Variant(assignment.library)
        cases = CaseSet(variant.seed) if number else CaseSet()
        return [try_exercise(assignment, exercise, variant, cases) for exercise in assignment.exercises]


def lint(assignment: Assignment, variants: int, jobs: int | None = None) -> list[str]:
    """The findings, each with its file and line."""
    findings, sound = [], []
    for name in assignment.ids:
        try:
            assignment.library.exercise(name)
            sound.append(name)
        except InputError as error:
            findings.append(str(error))
    assignment = assignment.with_exercises(sound)
    sweeps = list(parallel.each(_Sweep(assignment), range(variants + 1), "Sweeping", jobs))
    clean = []
    for exercise, trials in zip(assignment.exercises, zip(*sweeps)):
        # One finding for each place, whatever numbers its message holds on each variant.
        problems = {problem.split(": ")[0]: problem for trial in reversed(trials) for problem in trial.problems}
        if problems:
            findings += problems.values()
        else:
            clean.append(exercise.id)
            findings += map(str, _over_variants(exercise, trials))
            findings += map(str, [*_stray_dollars(exercise), *_unrepeatable(assignment, exercise)])
    assignment = assignment.with_exercises(clean)
    return list(dict.fromkeys([*findings, *map(str, [*give_aways(assignment), *_as_delivered(assignment)])]))


def _stray_dollars(exercise: Exercise) -> Iterator[AuthoringError]:
    spec = exercise.spec
    for text in exercise.prose:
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
    drawn = trials[1:]  # without the lecture variant
    for name, data in exercise.datasets.items():
        if (mean := sum(trial.draws[name].attempts for trial in drawn) / len(drawn)) > MAX_MEAN_DRAWS:
            fix = "Loosen the conditions, or move the parameters towards them."
            yield AuthoringError(data.spec.require[0], f"a variant takes {mean:.0f} draws on average. {fix}")
    varies = any(len({trial.draws[name].digest for trial in drawn}) > 1 for name in exercise.datasets)
    for part in exercise.parts:
        if isinstance(part, NumberPart) and varies:
            yield from _guessable(part, [trial.numbers[part.id] for trial in drawn])
        for rule in part.rules():
            if not any(rule in trial.carrying for trial in trials):
                yield AuthoringError(
                    rule, "gives the right answer, or none, whatever the earlier answers are. Remove it."
                )
        for name in dict(exercise.mistakes[part.id]):
            told = sum((part.id, name) in trial.told_apart for trial in trials)
            if told < part.told_apart_share * len(trials):
                problem = f"the mistake '{name}' gives the right answer, or another mistake's, on {len(trials) - told}"
                fix = "Remove it, or choose data, cases or a tolerance that expose it."
                yield AuthoringError(part.heading, f"{problem} of {len(trials)} variants. {fix}")


def _guessable(part: NumberPart, answers: list[float]) -> Iterator[AuthoringError]:
    lows = sorted(answer - part.margin(answer) for answer in answers)
    highs = sorted(answer + part.margin(answer) for answer in answers)
    # The best guess is at the low end of some range, and passes those that have begun there and not ended.
    passed, guess = max((bisect.bisect_right(lows, low) - bisect.bisect_left(highs, low), low) for low in lows)
    if passed >= MIN_GUESSED and passed > MAX_GUESSED_SHARE * len(answers):
        fix = "Tighten the tolerance, or draw the parameters from a wider range."
        yield AuthoringError(
            part.tolerance, f"a guess near {guess:.4g} passes on {passed} of {len(answers)} variants. {fix}"
        )


def _as_delivered(assignment: Assignment) -> Iterator[InputError]:
    """Typeset each exercise, and put its starter and its model answer through the real runner."""
    with new_host() as host:
        runner = Runner(host, assignment.limits, assignment.private_paths())
        variant = Variant.practice(assignment.library, 1)
        for exercise in assignment.exercises:
            alone = assignment.with_exercises([exercise.id])
            try:
                worksheet.to_pdf(worksheet.worksheet(alone, variant, None, answers=True))
            except InputError as error:
                yield AuthoringError(f"{exercise.path}:1", str(error))
            yield from _as_submitted(alone, exercise, variant, runner)


def _as_submitted(alone: Assignment, exercise: Exercise, variant: Variant, runner: Runner) -> Iterator[InputError]:
    scheme = alone.scheme(variant, alone.practice_cases)
    blank = starter.script("", [question(alone, variant, exercise)], [])
    if any(
        part.finding.status is not Status.MISSING
        for part in check_code(scheme, Submission([Cell(0, blank)]), runner).parts
    ):
        yield AuthoringError(f"{exercise.path}:1", "its untouched starter does not count as unattempted.")
    if functions := [part for part in exercise.parts if isinstance(part, FunctionPart)]:
        models = "\n".join([blank, *(part.model_answer for part in functions)])
        results = check_code(scheme, Submission([Cell(0, models)]), runner).by_item()
        for part in functions:
            if (status := results[exercise.item(part)].finding.status) is not Status.CORRECT:
                fix = "It may use only what a student can: its own imports, and no file."
                yield AuthoringError(part.model_answer, f"is '{status}' as a submission. {fix}")
