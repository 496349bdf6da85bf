"""The file that a student begins with, as a script or a notebook."""

import json
from collections.abc import Iterator

from grader.render import question_text
from grader.render.environment import render
from grader.render.plain import to_markdown
from grader.render.questions import CIRCLED, Question

_COLUMNS = 96


def _opening(files: list[str]) -> str:
    return render("starter/opening.py.j2", files=files).rstrip()


def _code(question: Question) -> Iterator[str]:
    for part in question.parts:
        if part.signature:
            yield f"def {part.signature}:\n    raise NotImplementedError  # 이 줄을 지우고 작성하세요."
    ways = {"number": "수", "choice": "보기 번호", "formula": "식을 따옴표 안에", "text": "글을 따옴표 안에"}
    entries = [
        f'    "{part.id}": None,  # ({number}) {"보기 번호의 목록, 예: [1, 3]" if part.several else ways[part.kind]}'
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
        "cells": [
            {"cell_type": kind, "id": f"cell-{index}", "metadata": {}, "source": source.splitlines(keepends=True)}
            | ({"execution_count": None, "outputs": []} if kind == "code" else {})
            for index, (kind, source) in enumerate([*cells, ("code", last)])
            if source
        ],
        "metadata": {"kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(document, ensure_ascii=False, indent=1) + "\n"


def _markdown(question: Question) -> str:
    pieces = [f"## {question.label} {question.title} ({question.points}점)", to_markdown(question.prompt)]
    pieces += ["자료 파일: " + ", ".join(f"`{name}`" for name in question.files)] * bool(question.files)
    for number, part in enumerate(question.parts, 1):
        pieces.append(f"**({number})** {to_markdown(part.prompt)}")
        pieces.append("  \n".join(f"{CIRCLED[index]} {to_markdown(text)}" for index, text in enumerate(part.choices)))
        pieces.append("\n".join(f"- `{name}`: {to_markdown(meaning)}" for name, meaning in part.symbols))
        pieces.append(part.note.replace("*", "\\*"))
    return "\n\n".join(filter(None, pieces))
