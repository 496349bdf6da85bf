"""All that one student is marked against."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from grader.errors import InputError
from grader.marking.credit import CreditPolicy
from grader.marking.kinds.function import FunctionTask
from grader.marking.kinds.task import Task, TypedTask


class StopMarkingError(InputError):
    """Nothing may be marked until the instructor has acted. Any other error costs only its own part."""


class ExerciseTasks(NamedTuple):
    id: str
    title: str
    tasks: list[Task]

    @property
    def typed(self) -> list[TypedTask]:
        return [task for task in self.tasks if isinstance(task, TypedTask)]


class MarkScheme(NamedTuple):
    exercises: list[ExerciseTasks]
    files: Mapping[str, Callable[[], str]]  # the student's data files
    handed_out: Collection[str] = ()  # those that come with the worksheet
    other_exercises: Collection[str] = ()  # ids that are not marked now, and so are no misspelling
    credit: CreditPolicy = CreditPolicy()

    @property
    def functions(self) -> list[FunctionTask]:
        return [task for exercise in self.exercises for task in exercise.tasks if isinstance(task, FunctionTask)]

    def function_items(self) -> dict[str, str]:
        """Each function's `EXERCISE.PART` name."""
        return {
            task.id: f"{exercise.id}.{task.id}"
            for exercise in self.exercises
            for task in exercise.tasks
            if isinstance(task, FunctionTask)
        }

    @property
    def essays(self) -> list[str]:
        """The items that a person reads."""
        return [item for item, task in self.typed_tasks().items() if task.is_read_by_a_person]

    def typed_tasks(self) -> dict[str, TypedTask]:
        """Under their `EXERCISE.PART` names."""
        return {f"{exercise.id}.{task.id}": task for exercise in self.exercises for task in exercise.typed}
