"""A result as terminal text and as JSON. This module ships to students, so it needs only the standard library."""

import json
import textwrap
from collections.abc import Callable, Iterator
from typing import Any

from grader.marking.answers import answer_text
from grader.marking.record import PartResult, Result, Status
from grader.render.documents.problems import Problem, problems, wants_a_hint
from grader.render.messages import findings
from grader.render.messages import self_check as words
from grader.render.numbers import points
from grader.text import printable

Style = Callable[[str, str], str]  # text and a colour's name -> the text as it is printed

_LISTED_EXERCISES = 6
_LISTED_PARTS = 3
_DETAILED_PROBLEMS = 3  # that come with a failing case and a hint
_SHOWN_CHARACTERS = 60


def as_text(result: Result, name: str, hint_of: Callable[[str], str], style: Style = lambda text, colour: text) -> str:
    """What to fix comes first; what is right or not begun takes a line each. `hint_of` takes an exercise's id."""
    found = problems(result)
    notes = [style("! ", "yellow") + note.replace("\n", "\n  ") for note in findings.notes(result)]
    closing = [
        *_quiet_lines(result, {problem.item for problem in found}, style),
        f"{printable(name)}: {_score_line(result)}",
    ]
    return "\n\n".join([*_blocks(found, hint_of, style), *notes, "\n".join(closing)])


def _blocks(found: list[Problem], hint_of: Callable[[str], str], style: Style) -> Iterator[str]:
    """Parts that fail for one cause are told once."""
    alike: dict[tuple[str, ...], list[Problem]] = {}
    for problem in found:
        finding = problem.part.finding
        alike.setdefault((finding.status, findings.message(finding), *problem.follower_lines), []).append(problem)
    for position, group in enumerate(alike.values()):
        first, is_detailed = group[0], position < _DETAILED_PROBLEMS
        lines = [style(words.FIX_FIRST, "cyan")] if not position and (first.followers or len(alike) > 1) else []
        lines += [_heading(problem, style) for problem in group[:_LISTED_PARTS]]
        if len(group) > _LISTED_PARTS:
            lines.append("  " + words.MORE.format(count=len(group) - _LISTED_PARTS))
        body = [findings.message(first.part.finding, with_case=is_detailed) or words.NOT_WRITTEN, *first.follower_lines]
        if is_detailed and wants_a_hint(first.part) and (hint := hint_of(first.exercise.id)):
            body.append(words.HINT.format(hint=hint))
        yield "\n".join([*lines, textwrap.indent("\n".join(body), "    ")])


def _heading(problem: Problem, style: Style) -> str:
    exercise, part, status = problem.exercise, problem.part, problem.part.finding.status
    tag = style(f"✗ {findings.STATUS[status]}", "yellow" if status in (Status.UNGRADED, Status.MISSING) else "red")
    line = f"{tag}  {exercise.id} {exercise.title} › {part.id}"
    if part.answer is not None:
        line += " " + words.MY_ANSWER.format(answer=answer_text(part.answer, _SHOWN_CHARACTERS))
    if part.score:
        line += f" ({words.PARTLY_RIGHT.format(score=points(part.score), max_score=points(part.max_score))})"
    return line


def _quiet_lines(result: Result, told: set[str], style: Style) -> list[str]:
    lines = []
    for status, title in words.QUIET_TITLES.items():
        names, count = [], 0
        for exercise in result.exercises:
            parts = [
                part
                for part in exercise.parts
                if part.finding.status is status and f"{exercise.id}.{part.id}" not in told
            ]
            count += len(parts)
            if parts:
                is_whole = len(parts) == len(exercise.parts)
                names.append(exercise.id if is_whole else words.PARTLY.format(exercise=exercise.id))
        if names:
            listed = ", ".join(names[:_LISTED_EXERCISES]) + (" …" if len(names) > _LISTED_EXERCISES else "")
            title = style(title, "green") if status is Status.CORRECT else title
            lines.append(words.COUNTED.format(title=title, count=count, exercises=listed))
    return lines


def _score_line(result: Result) -> str:
    line = words.SCORE.format(score=points(result.score), max_score=points(result.max_score))
    if waiting := sum(part.max_score for part in result.parts if part.finding.status.is_unmarked):
        line += " " + words.NOT_YET_MARKED.format(points=points(waiting))
    return line


def as_data(result: Result) -> dict[str, Any]:
    exercises = [
        {
            "id": exercise.id,
            "score": exercise.score,
            "max_score": exercise.max_score,
            "parts": [*map(_part_data, exercise.parts)],
        }
        for exercise in result.exercises
    ]
    notes = findings.notes(result)
    return {"score": result.score, "max_score": result.max_score, "exercises": exercises, "notes": notes}


def as_json(result: Result) -> str:
    return json.dumps(as_data(result), ensure_ascii=False, indent=1)


def _part_data(part: PartResult) -> dict[str, Any]:
    finding = part.finding
    cell, line = finding.line_at_fault
    data = {
        "id": part.id,
        "kind": part.kind,
        "status": finding.status,
        "score": part.score,
        "max_score": part.max_score,
        "mistake": finding.mistake,
        "carried_from": finding.carried_from,
        "line": line or None,
        "cell": cell or None,
        "message": findings.message(finding),
    }
    if finding.mistake:
        data["mistake_title"] = findings.title_of(finding)
    if part.answer is not None:
        data["answer"] = answer_text(part.answer)
    if part.comment:
        data["comment"] = part.comment
    if part.overridden:
        data["overridden"] = True
    return data
