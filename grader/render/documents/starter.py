"""The file that a student begins with, as a script or a notebook."""

import json
from collections.abc import Iterator

from grader.bank.kinds.views import AnswerSpace
from grader.render.documents import question_text
from grader.render.documents.questions import CIRCLED, Question
from grader.render.formats.plain import to_markdown
from grader.render.formats.templates import render
from grader.render.messages import questions as words
from grader.submission.essays import labelled_cell

_COLUMNS = 96


def _opening(files: list[str]) -> str:
    return render("starter/opening.py.j2", files=files).rstrip()


def _code(question: Question, with_essays: bool) -> Iterator[str]:
    for part in question.parts:
        if part.signature:
            yield f"def {part.signature}:\n    raise NotImplementedError  # {words.REPLACE_THIS_LINE}"
    entries = [
        f'    "{part.id}": None,  # ({number}) {words.way_to_type(part.kind, part.several)}'
        for number, part in enumerate(question.parts, 1)
        if not part.signature and (with_essays or part.space is not AnswerSpace.WRITING_BOX)
    ]
    if entries:
        yield "\n".join([f'ANSWERS["{question.id}"] = {{', *entries, "}"])


def _essay_cells(question: Question) -> Iterator[str]:
    for number, part in enumerate(question.parts, 1):
        if part.space is AnswerSpace.WRITING_BOX:
            placeholder = words.ESSAY_PLACEHOLDER.format(number=number)
            yield labelled_cell(f"{question.id}.{part.id}", words.KEEP_THIS_LINE, placeholder)


def own_words(title: str, questions: list[Question], files: list[str]) -> str:
    """All that a starter of these questions says, in either form."""
    first_cell = render("starter/first_cell.py.j2", handout_id="", by_student=True, uploads="", bundle_glob="")
    pieces = [script(title, questions, files, f"{words.HOW_TO_UNPACK}\n{words.HOW_TO_CHECK}"), first_cell]
    for question in questions:
        pieces += [_markdown(question), *_essay_cells(question)]
    return "\n".join([*pieces, render("starter/last_cell.py.j2")])


def script(title: str, questions: list[Question], files: list[str], guide: str = "") -> str:
    pieces = [_comment("\n".join(filter(None, [title, guide]))), _opening(files)]
    for question in questions:
        pieces += [
            f"# {'-' * _COLUMNS}\n{_comment(question_text.whole(question, _COLUMNS))}",
            *_code(question, with_essays=True),
        ]
    return "\n\n\n".join(pieces) + "\n"


def _comment(text: str) -> str:
    return "\n".join(f"# {line}".rstrip() for line in text.splitlines())


def notebook(title: str, questions: list[Question], files: list[str], first: str = "", last: str = "") -> str:
    """`first` and `last` are a hand-out's own cells."""
    cells = [("code", first), ("markdown", f"# {title}"), ("code", _opening(files))]
    for question in questions:
        cells += [("markdown", _markdown(question)), *(("code", code) for code in _code(question, with_essays=False))]
        cells += [("markdown", cell) for cell in _essay_cells(question)]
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
