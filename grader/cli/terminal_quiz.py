"""The quiz in a terminal."""

import random

import click

from grader.assignment.assignment import Assignment
from grader.assignment.practice import obstacle
from grader.assignment.tasks import typed_task
from grader.bank.exercise import Exercise
from grader.bank.variant import Variant
from grader.cli.options import columns, say
from grader.marking.record import Finding
from grader.marking.tasks import TypedTask
from grader.marking.typed import mark_typed
from grader.render import question_text, wording
from grader.render.plain import to_text, wrap
from grader.render.questions import question


class Quiz:
    def __init__(self, assignment: Assignment) -> None:
        self._assignment = assignment
        self._findings: dict[str, dict[str, Finding]] = {}  # exercise -> part -> its latest try

    def run(self, exercises: list[Exercise]) -> None:
        say("답을 입력하고 Enter를 누르세요.  ? 힌트   /skip 건너뛰기   /quit 끝내기")
        variant = Variant(self._assignment.library)
        try:
            while exercises:
                for number, exercise in enumerate(exercises, 1):
                    count, current = f"[{number}/{len(exercises)}]", variant
                    again = "새 숫자로 다시 풀까요?" if exercise.datasets else "다시 풀까요?"
                    while not self._ask(exercise, current, count) and _confirm(again):
                        current = self._fresh()
                exercises = [exercise for exercise in exercises if exercise.id in self._missed()]
                self._summary()
                if not (exercises and _confirm("틀린 문제를 새 숫자로 다시 풀까요?")):
                    break
                variant = self._fresh()
        except (KeyboardInterrupt, EOFError):
            say("")
            self._summary()

    def _fresh(self) -> Variant:
        return Variant.practice(self._assignment.library, random.randrange(10**9))

    def _missed(self) -> list[str]:
        return [name for name, parts in self._findings.items() if any(f.status != "correct" for f in parts.values())]

    def _ask(self, exercise: Exercise, variant: Variant, count: str) -> bool:
        view, width = question(self._assignment, variant, exercise, answers=True), columns()
        click.secho(f"\n{'─' * width}", dim=True)
        say(f"{count} {question_text.heading(view)}\n\n{question_text.stem(view._replace(files=[]), width)}".rstrip())
        for number, (part, shown) in enumerate(zip(exercise.spec.parts, view.parts), 1):
            if obstacle(exercise, part):
                continue
            say("\n" + question_text.part(shown, number, width))
            finding = _answer(typed_task(variant, exercise, part, 1), to_text(view.hint, width - 6))
            self._findings.setdefault(exercise.id, {})[part.id] = finding
            right = finding.status == "correct"
            click.secho(
                "✓ 정답" if right else f"✗ {wording.STATUS[finding.status]}", fg="green" if right else "red", bold=True
            )
            if not right and shown.answer:
                say(
                    "\n".join(
                        filter(None, [wrap(wording.message(finding), width), question_text.answer(shown.answer, width)])
                    )
                )
        say(f"\n풀이\n{to_text(view.explanation, width)}")
        return exercise.id not in self._missed()

    def _summary(self) -> None:
        findings = [finding for parts in self._findings.values() for finding in parts.values()]
        say(f"\n결과: {len(findings)}개 가운데 {sum(finding.status == 'correct' for finding in findings)}개 정답")
        for name in self._missed():
            titles = dict.fromkeys(filter(None, map(wording.mistake_title, self._findings[name].values())))
            say(
                f"  다시 볼 문제: {name} {self._assignment.library.exercise(name).spec.title}"
                + "".join(f" [{t}]" for t in titles)
            )


def _answer(task: TypedTask, hint: str) -> Finding:
    """Ask until the answer can be read: a slip of the keyboard costs nothing."""
    while True:
        typed = input("답> ").strip()
        if typed.lower() in ("/quit", "/q", "quit", "끝"):
            raise EOFError
        if typed.lower() in ("/skip", "/s", "skip"):
            return Finding("missing")
        if typed.lower() in ("?", "？", "hint", "힌트"):
            say(f"힌트: {hint}")
        elif (finding := mark_typed(task, typed)).status in ("correct", "wrong"):
            return finding
        else:
            say(wording.message(finding) or "답을 입력하세요. 건너뛰려면 /skip")


def _confirm(text: str) -> bool:
    # ㅛ is the y key with the Korean keyboard on.
    return input(f"\n{text} [y/N] ").strip().lower() in ("y", "yes", "ㅛ", "예", "네")
