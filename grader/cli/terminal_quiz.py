"""The quiz in a terminal."""

import random

import click

from grader.assignment.assignment import Assignment
from grader.bank.exercise import Exercise
from grader.bank.variant import Variant
from grader.cli.options import columns, say
from grader.marking.kinds.number import NumberTask
from grader.marking.kinds.task import TypedTask
from grader.marking.record import MISSING, Finding, Status
from grader.render.documents import question_text
from grader.render.documents.questions import question
from grader.render.formats.plain import to_text, wrap
from grader.render.messages import findings
from grader.render.messages import quiz as words
from grader.render.messages.questions import EXPLANATION, HINT


class Quiz:
    def __init__(self, assignment: Assignment) -> None:
        self._assignment = assignment
        self._findings: dict[str, dict[str, Finding]] = {}  # exercise -> part -> the first try of its latest round

    def run(self, exercises: list[Exercise]) -> None:
        say(words.OPENING)
        variant = Variant(self._assignment.library)
        try:
            while exercises:
                for number, exercise in enumerate(exercises, 1):
                    self._practise(exercise, variant, f"[{number}/{len(exercises)}]")
                exercises = [exercise for exercise in exercises if exercise.id in self._missed()]
                self._summary()
                if not (exercises and _confirm(words.MISSED_AGAIN)):
                    break
                variant = self._fresh()
        except (KeyboardInterrupt, EOFError):
            say("")
            self._summary()

    def _practise(self, exercise: Exercise, variant: Variant, count: str) -> None:
        self._ask(exercise, variant, count)
        again = words.AGAIN_WITH_NEW_NUMBERS if exercise.datasets else words.AGAIN
        while exercise.id in self._missed() and _confirm(again):
            self._ask(exercise, self._fresh(), count)

    def _fresh(self) -> Variant:
        return Variant.practice(self._assignment.library, random.randrange(10**9))

    def _missed(self) -> list[str]:
        return [name for name, parts in self._findings.items() if not all(map(_is_right, parts.values()))]

    def _ask(self, exercise: Exercise, variant: Variant, count: str) -> None:
        view, width = question(self._assignment, variant, exercise, answers=True), columns()
        click.secho(f"\n{'─' * width}", dim=True)
        say(f"{count} {question_text.heading(view)}\n\n{question_text.stem(view._replace(files=[]), width)}".rstrip())
        for number, (part, shown) in enumerate(zip(exercise.parts, view.parts), 1):
            task = part.task(variant, exercise, 1, self._assignment.practice_cases)
            if isinstance(task, TypedTask) and not part.quiz_obstacle(exercise):
                say("\n" + question_text.part(shown, number, width))
                hint = to_text(view.hint, width - 6)
                finding = _answer(task, hint)
                self._findings.setdefault(exercise.id, {})[part.id] = finding
                _tell(finding, width)
                if finding.status is Status.WRONG:
                    say(f"{HINT}: {hint}\n{words.ONCE_MORE}")
                    _tell(finding := _answer(task, hint), width)
                if not _is_right(finding) and shown.answer:
                    say(question_text.answer(shown.answer, width))
        say(f"\n{EXPLANATION}\n{to_text(view.explanation, width)}")

    def _summary(self) -> None:
        tries = [finding for parts in self._findings.values() for finding in parts.values()]
        say("\n" + words.RESULT.format(asked=len(tries), right=sum(map(_is_right, tries))))
        for name in self._missed():
            line = words.TO_REVISIT.format(exercise=name, title=self._assignment.library.exercise(name).spec.title)
            mistakes = dict.fromkeys(filter(None, map(findings.title_of, self._findings[name].values())))
            say(f"  {line}" + "".join(f" [{title}]" for title in mistakes))


def _is_right(finding: Finding) -> bool:
    return finding.status is Status.CORRECT


def _tell(finding: Finding, width: int) -> None:
    verdict = findings.STATUS[finding.status]
    if _is_right(finding):
        click.secho(f"✓ {verdict}", fg="green", bold=True)
        return
    click.secho(f"✗ {verdict}", fg="red", bold=True)
    if cause := findings.message(finding):
        say(wrap(cause, width))


def _answer(task: TypedTask, hint: str) -> Finding:
    """Ask until the answer can be read: a slip of the keyboard costs nothing."""
    while True:
        typed = input(words.PROMPT).strip()
        if typed.lower() in words.QUIT_WORDS:
            raise EOFError
        if typed.lower() in words.SKIP_WORDS:
            return MISSING
        if typed.lower() in words.HINT_WORDS:
            say(f"{HINT}: {hint}")
        elif (finding := task.mark(typed)).status in (Status.CORRECT, Status.WRONG):
            if "," in typed and isinstance(task, NumberTask):
                say(words.READ_AS.format(value=task.read(typed).value))
            return finding
        else:
            say(findings.message(finding) or words.TYPE_SOMETHING)


def _confirm(text: str) -> bool:
    return input(f"\n{text} [y/N] ").strip().lower() in words.YES_WORDS
