"""A result as terminal text and as JSON. This module ships to students, so it needs only the standard library."""

import json
import textwrap
from collections.abc import Callable
from typing import Any

from grader.marking.record import PartResult, Result
from grader.render import wording
from grader.render.wording import points
from grader.text import printable, shorten

_LISTED = 6


def as_text(result: Result, name: str, style: Callable[[str, str], str] = lambda text, colour: text) -> str:
    """What to fix comes first; what is right or not begun takes a line each."""
    problems: dict[tuple[str, str], list[str]] = {}
    quiet: dict[str, dict[str, list[str]]] = {"correct": {}, "review": {}, "missing": {}}
    for exercise in result.exercises:
        for part in exercise.parts:
            status = part.finding.status
            if status in quiet and (status != "missing" or not part.finding.reason):
                quiet[status].setdefault(exercise.id, []).append(part.id)
            else:  # parts that fail for one cause are told once
                typed = f" (내 답: {typed_answer(part.answer)})" if part.answer is not None else ""
                label = f"{exercise.id} {exercise.title} › {part.id}{typed}"
                problems.setdefault((status, wording.message(part.finding)), []).append(label)
    blocks = []
    for (status, message), labels in problems.items():
        tag = style(f"✗ {wording.STATUS[status]}", "yellow" if status in ("ungraded", "missing") else "red")
        heads = [f"{tag}  {label}" for label in labels[:3]] + [f"  외 {len(labels) - 3}개"] * (len(labels) > 3)
        blocks.append("\n".join([*heads, textwrap.indent(message, "    ")]))
    blocks += [style("! ", "yellow") + note.replace("\n", "\n  ") for note in wording.notes(result)]
    lines, sizes = [], {exercise.id: len(exercise.parts) for exercise in result.exercises}
    for status, title in (
        ("correct", "✓ 정답"),
        ("review", "· 제출한 뒤에 채점하는 답"),
        ("missing", "· 아직 풀지 않은 답"),
    ):
        if ids := [name + " 일부" * (len(parts) < sizes[name]) for name, parts in quiet[status].items()]:
            count = sum(map(len, quiet[status].values()))
            title = style(title, "green") if status == "correct" else title
            lines.append(f"{title} {count}개: {', '.join(ids[:_LISTED])}" + " …" * (len(ids) > _LISTED))
    return "\n\n".join([*blocks, "\n".join([*lines, f"{printable(name)}: {_score_line(result)}"])])


def _score_line(result: Result) -> str:
    waiting = sum(part.max_score for part in result.parts if part.finding.status in ("review", "ungraded"))
    line = f"{points(result.score)} / {points(result.max_score)}점"
    return f"{line} ({points(waiting)}점은 아직 채점하지 않았습니다)" if waiting else line


def typed_answer(answer: Any, limit: int = 60) -> str:
    if isinstance(answer, list):
        text = ", ".join(typed_answer(item, limit) for item in answer)
    elif isinstance(answer, float):
        text = f"{answer:.12g}"
    else:
        text = "?" if answer is Ellipsis else " ".join(str(answer).split())
    return shorten(text, limit)


def as_data(result: Result) -> dict[str, Any]:
    exercises = [
        {"id": item.id, "score": item.score, "max_score": item.max_score, "parts": [*map(_part_data, item.parts)]}
        for item in result.exercises
    ]
    return {
        "score": result.score,
        "max_score": result.max_score,
        "exercises": exercises,
        "notes": wording.notes(result),
    }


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
        "message": wording.message(finding),
    }
    if finding.mistake:
        data["mistake_title"] = wording.mistake_title(finding)
    if part.answer is not None:
        data["answer"] = typed_answer(part.answer, 20_000)
    if part.comment:
        data["comment"] = part.comment
    if part.overridden:
        data["overridden"] = True
    return data
