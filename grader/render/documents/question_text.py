"""Questions and their keys for a terminal."""

import textwrap

from grader.render.documents.questions import CIRCLED, KeyView, PartView, Question
from grader.render.formats.plain import to_text
from grader.render.messages import questions as words

UNWRAPPED = 10**6  # columns


def heading(question: Question) -> str:
    return f"{question.label}  {question.title}  [{question.id}, {words.POINTS.format(points=question.points)}]"


def stem(question: Question, columns: int) -> str:
    """What all the parts share."""
    files = words.DATA_FILES.format(files=", ".join(question.files)) if question.files else ""
    return "\n\n".join(filter(None, [to_text(question.prompt, columns), files]))


def part(view: PartView, number: int, columns: int) -> str:
    lines = [to_text(view.prompt, columns - 4)]
    if view.signature:
        lines.append(f"def {view.signature}")
    for circled, choice in zip(CIRCLED, view.choices):
        lines.append(f"{circled} {to_text(choice, columns - 7)}".replace("\n", "\n   "))
    lines += [f"{name}: {to_text(meaning)}" for name, meaning in view.symbols]
    facts = [view.id, words.POINTS.format(points=view.points), view.note]
    lines.append(f"[{' · '.join(filter(None, facts))}]")
    return f"({number}) " + textwrap.indent("\n".join(lines), "    ").lstrip()


def answer(key: KeyView, columns: int = UNWRAPPED) -> str:
    short = words.ANSWER.format(answer=key.text) if key.text else ""
    if key.accepted:
        short += " " + words.ACCEPTED.format(range=key.accepted)
    lines = [short, key.code, to_text(key.model, columns), *(f"{call} → {result}" for call, result in key.results)]
    return "\n".join(filter(None, lines)).replace("−", "-")


def whole(question: Question, columns: int = 100) -> str:
    pieces = [heading(question), stem(question, columns)]
    for number, view in enumerate(question.parts, 1):
        key = "\n" + textwrap.indent(answer(view.answer, columns - 4), "    ") if view.answer else ""
        pieces.append(part(view, number, columns) + key)
    for title, text in ((words.HINT, question.hint), (words.EXPLANATION, question.explanation)):
        if text:
            pieces.append(f"{title}\n{to_text(text, columns)}")
    return "\n\n".join(filter(None, pieces))
