"""A submission in, a record out."""

import contextlib
import re
from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

from grader.errors import InputError
from grader.marking.functions import mark_function
from grader.marking.reading import is_blank
from grader.marking.record import MISSING, ExerciseResult, Finding, PartResult, Result, of_fault, of_our_failure
from grader.marking.tasks import ExerciseTask, FunctionTask, TypedTask
from grader.marking.typed import mark_typed
from grader.sandbox.messages import Fault, FunctionRun, Run
from grader.sandbox.runner import Runner, SandboxError
from grader.submission.answers import NAME as ANSWERS
from grader.submission.cells import Cell
from grader.text import fold, near_match

NOTHING = Run({}, {}, None, [], [])
_ABSENT = FunctionRun("absent", [])


class StopMarkingError(InputError):
    """Nothing may be marked until the instructor has acted. Any other error costs only its own part."""


class Paper(NamedTuple):
    """All that one student is marked against."""

    exercises: list[ExerciseTask]
    files: Mapping[str, Callable[[], str]]
    known_names: Collection[str] = ()  # exercise ids and functions that are not marked now, and are no misspelling


def mark_code(paper: Paper, cells: list[Cell], runner: Runner, typed: Mapping[str, Any] | None = None) -> Result:
    """`typed` holds answers that were keyed in apart from the file; they replace the file's."""
    text = "\n".join(cell.source for cell in cells)
    tasks = [p for item in paper.exercises for p in item.parts if isinstance(p, FunctionTask) and p.id in text]
    calls: dict[str, list[list[Any]]] = {}
    failures: dict[str, Finding] = {}
    for task in tasks:
        try:
            calls[task.id] = [case.arguments for case in task.cases()]
        except InputError as error:
            failures[task.id] = of_our_failure(error)

    def solve() -> None:
        for task in tasks:
            with contextlib.suppress(InputError):  # marking that part will report it
                if task.id in written:
                    task.expected()

    # Solving a stub's cases would be wasted, and may mean importing SciPy.
    written = set(re.findall(r"def (\w+)\(.*\n(?!\s*raise NotImplementedError)", text))
    try:
        run = runner.run(cells, calls, paper.files, solve)
    except StopMarkingError:
        raise
    except (SandboxError, InputError) as error:
        return all_parts(paper, of_our_failure(error))
    return mark_run(paper, run, typed or {}, failures)


def all_parts(paper: Paper, finding: Finding) -> Result:
    exercises = [
        ExerciseResult(task.id, task.title, [PartResult(p.id, p.kind, 0, p.points, finding) for p in task.parts])
        for task in paper.exercises
    ]
    return Result(exercises, [], [])


def mark_run(paper: Paper, run: Run, typed: Mapping[str, Any], failures: Mapping[str, Finding]) -> Result:
    answers, stray = _sort_answers(paper, run.answers)
    for exercise_id, parts in typed.items():
        answers.setdefault(exercise_id, {}).update(parts)
    misspelt = _misspelt_names(paper, run)
    exercises = []
    for exercise in paper.exercises:
        parts, given = [], answers.get(exercise.id, {})
        for task in exercise.parts:
            answer = None
            try:
                if isinstance(task, FunctionTask):
                    finding = failures.get(task.id) or mark_function(task, run.functions.get(task.id, _ABSENT))
                    if task.id in misspelt:
                        finding = Finding("missing", "misspelt", {"written": misspelt[task.id], "wanted": task.id})
                else:
                    answer = given.get(task.id)
                    finding = MISSING if answer is None else mark_typed(task, answer)
                    if finding is MISSING and run.answers_fault:
                        finding = of_fault(run.answers_fault)
            except StopMarkingError:
                raise
            except Exception as error:
                finding = of_our_failure(error)
            score = task.points if finding.status == "correct" else 0
            shown = None if isinstance(answer, Fault) else answer
            parts.append(PartResult(task.id, task.kind, score, task.points, finding, shown))
        exercises.append(ExerciseResult(exercise.id, exercise.title, parts))
    if ANSWERS in misspelt:
        stray.append((misspelt[ANSWERS], ANSWERS))
    return Result(exercises, run.faults, stray)


def _sort_answers(
    paper: Paper, given: Mapping[str, Any]
) -> tuple[dict[str, dict[str, Any]], list[tuple[str, str | None]]]:
    """The answers under their right ids, and the ids that belong nowhere. Case, width and `_` for `-` do not matter."""
    answers: dict[str, dict[str, Any]] = {}
    stray: list[tuple[str, str | None]] = []
    exercises = {_id_form(exercise.id): exercise for exercise in paper.exercises} if given else {}
    for written, entries in given.items():
        if (exercise := exercises.get(_id_form(written))) is None:
            if written not in paper.known_names and len(stray) < 20:
                ids = [other.id for other in paper.exercises]
                stray.append(
                    (written, near_match(written, [i for i in ids if i not in given]) or near_match(written, ids))
                )
            continue
        typed = [part.id for part in exercise.parts if isinstance(part, TypedTask)]
        if isinstance(entries, Fault) or (not isinstance(entries, dict) and len(typed) == 1):
            entries = dict.fromkeys(typed, entries)
        elif not isinstance(entries, dict):
            if typed and not is_blank(entries):
                stray.append((written, f'"{exercise.id}": {{"{typed[0]}": …}}'))
            continue
        parts = {_id_form(part.id): part.id for part in exercise.parts}
        for name, answer in entries.items():
            if is_blank(answer):
                continue
            if part_id := parts.get(_id_form(name)):
                answers.setdefault(exercise.id, {})[part_id] = answer
            elif len(stray) < 20:
                stray.append((f"{written}.{name}", near_match(name, typed, 0.4)))
    return answers, stray


def _id_form(text: str) -> str:
    return re.sub(r"(?<=-)0+(?=\d)", "", fold(text).replace("_", "-"))


def _misspelt_names(paper: Paper, run: Run) -> dict[str, str]:
    """Wanted name -> what the student wrote for it."""
    wanted = [part.id for exercise in paper.exercises for part in exercise.parts if isinstance(part, FunctionTask)]
    absent = [name for name in wanted if run.functions.get(name, _ABSENT).state in ("absent", "stub")]
    absent += [] if run.answers else [ANSWERS]
    unknown = [name for name in run.defined if name not in (*wanted, ANSWERS) and name not in paper.known_names]
    return {match: name for name in unknown[:100] if absent and (match := near_match(name, absent, 0.8))}
