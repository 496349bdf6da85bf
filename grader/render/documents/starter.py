"""The file that a student begins with, as a script or a notebook."""

import json
from collections.abc import Iterator

from grader.render.documents import question_text
from grader.render.documents.questions import CIRCLED, Question
from grader.render.formats.plain import to_markdown
from grader.render.formats.templates import render
from grader.render.messages import questions as words

_COLUMNS = 96


def _opening(files: list[str]) -> str:
    return render("starter/opening.py.j2", files=files).rstrip()


def _code(question: Question) -> Iterator[str]:
    for part in question.parts:
        if part.signature:
            yield f"def {part.signature}:\n    raise NotImplementedError  # {words.REPLACE_THIS_LINE}"
    entries = [
        f'    "{part.id}": None,  # ({number}) {words.way_to_type(part.kind, part.several)}'
        for number, part in enumerate(question.parts, 1)
        if not part.signature
    ]
    if entries:
        yield "\n".join([f'ANSWERS["{question.id}"] = {{', *entries, "}"])


def script(title: str, questions: list[Question], files: list[str], guide: str = "") -> str:
    pieces = [_comment("\n".join(filter(None, [title, guide]))), _opening(files)]
    for question in questions:
        pieces += [f"# {'-' * _COLUMNS}\n{_comment(question_text.whole(question, _COLUMNS))}", *_code(question)]
    return "\n\n\n".join(pieces) + "\n"


def _comment(text: str) -> str:
    return "\n".join(f"# {line}".rstrip() for line in text.splitlines())


def notebook(title: str, questions: list[Question], files: list[str], first: str = "", last: str = "") -> str:
    """`first` and `last` are a hand-out's own cells."""
    cells = [("code", first), ("markdown", f"# {title}"), ("code", _opening(files))]
    for question in questions:
        cells += [("markdown", _markdown(question)), *(("code", code) for code in _code(question))]
    document = {
        "cells": [_cell(index, *cell) for index, cell in enumerate([*cells, ("code", last)]) if cell[1]],
        "metadata": {"kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(document, ensure_ascii=False, indent=1) + "\n"


def _cell(index: int, cell_type: str, source: str) -> dict[str, object]:
    cell = {"cell_type": cell_type, "id": f"cell-{index}", "metadata": {}, "source": source.splitlines(keepends=True)}
    return {**cell, "execution_count": None, "outputs": []} if cell_type == "code" else {**cell}


def _markdown(question: Question) -> str:
    worth = words.POINTS.format(points=question.points)
    pieces = [f"## {question.label} {question.title} ({worth})", to_markdown(question.prompt)]
    if question.files:
        pieces.append(words.DATA_FILES.format(files=", ".join(f"`{name}`" for name in question.files)))
    for number, part in enumerate(question.parts, 1):
        pieces.append(f"**({number})** {to_markdown(part.prompt)}")
        pieces.append("  \n".join(f"{CIRCLED[index]} {to_markdown(text)}" for index, text in enumerate(part.choices)))
        pieces.append("\n".join(f"- `{name}`: {to_markdown(meaning)}" for name, meaning in part.symbols))
        pieces.append(part.note.replace("*", "\\*"))
    return "\n\n".join(filter(None, pieces))
