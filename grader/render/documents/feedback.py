"""A result as terminal text and as JSON. This module ships to students, so it needs only the standard library."""

import json
import textwrap
from collections.abc import Callable
from typing import Any

from grader.marking.answers import answer_text
from grader.marking.record import Finding, PartResult, Result, Status
from grader.render.messages import findings
from grader.render.messages import self_check as words
from grader.render.numbers import points
from grader.text import printable

Style = Callable[[str, str], str]  # text and a colour's name -> the text as it is printed

_LISTED_EXERCISES = 6
_LISTED_PARTS = 3
_SHOWN_CHARACTERS = 60


def as_text(result: Result, name: str, style: Style = lambda text, colour: text) -> str:
    """What to fix comes first; what is right or not begun takes a line each."""
    notes = [style("! ", "yellow") + note.replace("\n", "\n  ") for note in findings.notes(result)]
    closing = [*_quiet_lines(result, style), f"{printable(name)}: {_score_line(result)}"]
    return "\n\n".join([*_problems(result, style), *notes, "\n".join(closing)])


def _is_quiet(finding: Finding) -> bool:
    """Whether there is nothing to fix."""
    is_explained_absence = finding.status is Status.MISSING and finding.reason is not None
    return finding.status in words.QUIET_TITLES and not is_explained_absence


def _problems(result: Result, style: Style) -> list[str]:
    """Parts that fail for one cause are told once."""
    labels: dict[tuple[Status, str], list[str]] = {}
    for exercise in result.exercises:
        for part in exercise.parts:
            if not _is_quiet(part.finding):
                label = f"{exercise.id} {exercise.title} › {part.id}"
                if part.answer is not None:
                    label += " " + words.MY_ANSWER.format(answer=answer_text(part.answer, _SHOWN_CHARACTERS))
                labels.setdefault((part.finding.status, findings.message(part.finding)), []).append(label)
    blocks = []
    for (status, message), parts in labels.items():
        tag = style(f"✗ {findings.STATUS[status]}", "yellow" if status in (Status.UNGRADED, Status.MISSING) else "red")
        lines = [f"{tag}  {label}" for label in parts[:_LISTED_PARTS]]
        if len(parts) > _LISTED_PARTS:
            lines.append("  " + words.MORE.format(count=len(parts) - _LISTED_PARTS))
        blocks.append("\n".join([*lines, textwrap.indent(message, "    ")]))
    return blocks


def _quiet_lines(result: Result, style: Style) -> list[str]:
    lines = []
    for status, title in words.QUIET_TITLES.items():
        names, count = [], 0
        for exercise in result.exercises:
            parts = [part for part in exercise.parts if part.finding.status is status and _is_quiet(part.finding)]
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
    data = {
        "id": part.id,
        "kind": part.kind,
        "status": finding.status,
        "score": part.score,
        "max_score": part.max_score,
        "mistake": finding.mistake,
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
