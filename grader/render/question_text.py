"""Questions and their keys for a terminal."""

import textwrap

from grader.render.plain import to_text
from grader.render.questions import CIRCLED, Answer, PartView, Question


def heading(question: Question) -> str:
    return f"{question.label}  {question.title}  [{question.id}, {question.points}점]"


def stem(question: Question, columns: int) -> str:
    files = f"자료 파일: {', '.join(question.files)}" if question.files else ""
    return "\n\n".join(filter(None, [to_text(question.prompt, columns), files]))


def part(view: PartView, number: int, columns: int) -> str:
    lines = [to_text(view.prompt, columns - 4)]
    lines += [f"def {view.signature}"] * bool(view.signature)
    lines += [
        f"{CIRCLED[index]} {to_text(choice, columns - 7)}".replace("\n", "\n   ")
        for index, choice in enumerate(view.choices)
    ]
    lines += [f"{name}: {to_text(meaning)}" for name, meaning in view.symbols]
    lines.append(f"[{' · '.join(filter(None, [view.id, f'{view.points}점', view.note]))}]")
    return f"({number}) " + textwrap.indent("\n".join(lines), "    ").lstrip()


def answer(key: Answer, columns: int) -> str:
    lines = [f"정답: {key.text}" + f" (인정 범위 {key.accepted})" * bool(key.accepted)] if key.text else []
    lines += [key.code, to_text(key.model, columns), *(f"{call} → {result}" for call, result in key.results)]
    return "\n".join(filter(None, lines)).replace("−", "-")


def whole(question: Question, columns: int = 100) -> str:
    pieces = [heading(question), stem(question, columns)]
    for number, view in enumerate(question.parts, 1):
        key = "\n" + textwrap.indent(answer(view.answer, columns - 4), "    ") if view.answer else ""
        pieces.append(part(view, number, columns) + key)
    pieces += [
        f"{name}\n{to_text(text, columns)}"
        for name, text in (("힌트", question.hint), ("풀이", question.explanation))
        if text
    ]
    return "\n\n".join(filter(None, pieces))
