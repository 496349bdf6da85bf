"""One module for each kind of part: how its answer is read, and compared with the key."""

from grader.marking.kinds.choice import ChoiceTask
from grader.marking.kinds.formula import FormulaTask
from grader.marking.kinds.function import FunctionTask
from grader.marking.kinds.number import NumberTask
from grader.marking.kinds.task import Task
from grader.marking.kinds.text import TextTask

TASKS: dict[str, type[Task]] = {
    task.kind: task for task in (FunctionTask, NumberTask, FormulaTask, ChoiceTask, TextTask)
}
