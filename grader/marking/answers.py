"""Finding the part that each entry of `ANSWERS` is meant for."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from grader.execution.runs import MAX_ANSWER_CHARACTERS, UNSUPPORTED, Given, is_blank
from grader.marking.scheme import ExerciseTasks, MarkScheme
from grader.text import fold, near_match, shorten

_MAX_STRAY = 20


class SortedAnswers(NamedTuple):
    by_item: dict[str, Any]  # EXERCISE.PART -> a JSON value or a Fault
    stray: list[tuple[str, str | None]]  # an id that belongs nowhere, with what may have been meant
    intended: set[str]  # the exercises that stray answers seem to be for


def sort_answers(scheme: MarkScheme, given: Mapping[str, Given]) -> SortedAnswers:
    """Case, width, a leading zero and `_` for `-` do not matter in an id."""
    answers = SortedAnswers({}, [], set())
    exercises = {_id_form(exercise.id): exercise for exercise in scheme.exercises} if given else {}
    for written, entry in given.items():
        if exercise := exercises.get(_id_form(written)):
            _sort_exercise(exercise, written, entry, answers)
        elif written not in scheme.other_exercises and len(answers.stray) < _MAX_STRAY:
            ids = [exercise.id for exercise in scheme.exercises]
            unanswered = [name for name in ids if name not in given]
            near = near_match(written, unanswered) or near_match(written, ids)
            answers.stray.append((written, near))
            if holds_an_answer(entry):
                answers.intended.update([near] if near else unanswered)
    return answers


def holds_an_answer(entry: Given) -> bool:
    return not is_blank(entry.value) or any(map(holds_an_answer, (entry.entries or {}).values()))


def _sort_exercise(exercise: ExerciseTasks, written: str, entry: Given, answers: SortedAnswers) -> None:
    typed = [task.id for task in exercise.typed]
    if entry.entries is not None:
        entries = entry.entries
    elif entry.fault or len(typed) == 1:  # a fault stands for every part, and a bare value for the only one
        entries = dict.fromkeys(typed, entry)
    else:
        if typed and not is_blank(entry.value):
            answers.stray.append((written, f'"{exercise.id}": {{"{typed[0]}": …}}'))
            answers.intended.add(exercise.id)
        return
    parts = {_id_form(task.id): task.id for task in exercise.tasks}
    for name, given in entries.items():
        answer = given.fault or given.value
        if is_blank(answer):
            continue
        if part := parts.get(_id_form(name)):
            answers.by_item[f"{exercise.id}.{part}"] = answer
        elif len(answers.stray) < _MAX_STRAY:
            answers.stray.append((f"{written}.{name}", near_match(name, typed, 0.4)))
            answers.intended.add(exercise.id)


def _id_form(text: str) -> str:
    return re.sub(r"(?<=-)0+(?=\d)", "", fold(text).replace("_", "-"))


def answer_text(answer: Any, limit: int = MAX_ANSWER_CHARACTERS) -> str:
    """A typed answer on one line, for people to read."""
    if isinstance(answer, list):
        text = ", ".join(answer_text(item, limit) for item in answer)
    elif isinstance(answer, float):
        text = f"{answer:.12g}"
    else:
        text = "?" if answer == UNSUPPORTED else " ".join(str(answer).split())
    return shorten(text, limit)
