"""The practice cases inside `check.pyz`, and a check against them."""

import functools
import json
import pkgutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from grader.checking import check_code
from grader.execution.hosts.host import Host
from grader.execution.runner import Runner
from grader.execution.runs import Limits
from grader.marking.credit import CreditPolicy
from grader.marking.kinds import TASKS
from grader.marking.kinds.task import Task
from grader.marking.record import Result
from grader.marking.scheme import ExerciseTasks, MarkScheme
from grader.render.messages import self_check as words
from grader.student.work import text_of
from grader.submission.cells import Submission
from grader.text import printable

FILE = "kit.json"


class Kit(NamedTuple):
    """All that `check.pyz` knows of its assignment."""

    handout_id: str
    by_student: bool  # each student takes their own files out of the class's bundle
    limits: Limits
    files: list[str]
    exercises: list[ExerciseTasks]
    credit: CreditPolicy
    hints: dict[str, str]  # by exercise, those that are the same for every student

    def hint_of(self, exercise: str) -> str:
        return self.hints.get(exercise, "")

    def asked_hint(self, exercise: str) -> str:
        """For a student who names the exercise."""
        if hint := self.hint_of(exercise.strip().lower()) or self.hint_of(exercise):
            return words.HINT.format(hint=hint)
        return words.NO_HINT.format(exercise=printable(exercise), exercises=", ".join(self.hints))

    def to_json(self) -> bytes:
        exercises = [
            [exercise.id, exercise.title, [[t.kind, t.id, t.points, t.public_facts()] for t in exercise.tasks]]
            for exercise in self.exercises
        ]
        return json.dumps({**self._asdict(), "exercises": exercises}, separators=(",", ":")).encode()

    def check(self, work: Submission, host: Host, folders: Sequence[Path]) -> Result:
        """`folders` is where the student's data files may be, the likeliest first."""
        files = {}
        for name in self.files:
            if path := next((folder / name for folder in folders if (folder / name).is_file()), None):
                files[name] = functools.partial(text_of, path)
        scheme = MarkScheme(self.exercises, files, self.files, credit=self.credit)
        return check_code(scheme, work, Runner(host, self.limits, []))


@functools.cache
def own_kit() -> Kit:
    """The kit of the `check.pyz` that this code runs from."""
    kit = Kit(**json.loads(pkgutil.get_data(__package__, FILE) or b""))
    exercises: list[Any] = kit.exercises
    return kit._replace(
        limits=Limits(*kit.limits),
        credit=CreditPolicy(*kit.credit),
        exercises=[ExerciseTasks(name, title, [_task(*task) for task in tasks]) for name, title, tasks in exercises],
    )


def _task(kind: str, name: str, points: float, facts: dict[str, Any]) -> Task:
    return TASKS[kind].from_public_facts(name, points, facts)
