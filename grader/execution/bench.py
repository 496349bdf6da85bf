"""A child that has loaded a submission, and calls its functions again with some of its code replaced."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from grader.execution.conversation import SUBMISSION_SECONDS, Conversation, CutOffError, HostError, Inputs
from grader.execution.protocol import (
    Call,
    Called,
    Ended,
    Measure,
    Measured,
    Ready,
    Request,
    Screen,
    Screened,
    WantsAnswer,
    message_line,
    to_line,
)
from grader.execution.runner import Runner
from grader.execution.runs import Argument, FaultKind, FunctionRun, Value

Reply = TypeVar("Reply")

_MAX_CHILDREN = 30
_MAX_ANSWERS = 2000  # to one function, over all its cases


class Answerer(NamedTuple):
    """Stands in for one of the student's functions."""

    parameters: list[str]
    answer: Callable[[list[Argument]], Argument]  # gives None for arguments that have no answer


class Bench:
    """A request that has to be stopped gets no reply, and the next one a new child."""

    def __init__(
        self, runner: Runner, inputs: Inputs, conversation: Conversation, answerers: Mapping[str, Answerer]
    ) -> None:
        """If the `conversation` has a child waiting, that is the first.

        The child is told the right results of the `answerers`, so none of them may be marked on this bench.
        """
        self._runner, self._inputs, self._answerers = runner, inputs, answerers
        self._conversation = conversation
        self._conversation.seconds_spent = 0.0  # each bench has as long as the run had
        self._children = 0
        self._answers_left = 0
        self.repeatable = True  # False once a child was killed or vanished

    def __enter__(self) -> "Bench":
        return self

    def __exit__(self, *_: object) -> None:
        self._conversation.end()

    def call(self, name: str, patches: Sequence[str]) -> FunctionRun | None:
        """The function's run on all its cases. `patches` are definitions that replace the student's."""
        assert name not in self._answerers
        cases = self._inputs.calls[name]
        answered = {callee: answerer.parameters for callee, answerer in self._answerers.items()}
        self._answers_left = _MAX_ANSWERS
        replies = self._ask(Call(name, cases, list(patches), answered), Called, 1)
        return replies[0].run if replies and replies[0].run.covers(len(cases)) else None

    def measure(self, request: Measure) -> Measured | None:
        replies = self._ask(request, Measured, 1)
        return replies[0] if replies else None

    def screen(self, request: Screen) -> list[list[Value | None]]:
        """The values under each edit in turn. The list ends before an edit that had to be stopped."""
        return [reply.values for reply in self._ask(request, Screened, len(request.edits))]

    def _ask(self, request: Request, kind: type[Reply], count: int) -> list[Reply]:
        replies: list[Reply] = []
        try:
            if self._conversation.has_child or self._begin_child():
                self._conversation.give_work(message_line(request))
                while len(replies) < count and (reply := self._next(kind)) is not None:
                    replies.append(reply)
        except (CutOffError, OSError) as error:
            if self._conversation.step is None:
                raise HostError(f"the sandbox did not start: {error}") from None
            self.repeatable = False
        if len(replies) < count:
            self._conversation.end()
        return replies

    def _begin_child(self) -> bool:
        if self._children >= _MAX_CHILDREN or self._conversation.seconds_spent > SUBMISSION_SECONDS:
            return False
        children, self._children = self._children, _MAX_CHILDREN  # what does not load now never will
        self._conversation.begin(self._runner.job(self._inputs)._replace(is_lean=True), self._runner.private)
        if self._next(Ready) is None:
            return False
        self._children = children + 1
        return True

    def _next(self, kind: type[Reply]) -> Reply | None:
        """None if the child has stopped itself."""
        while True:
            message: Any = self._conversation.next_message()
            if isinstance(message, kind):
                return message
            if isinstance(message, Ended):
                return None
            if not isinstance(message, WantsAnswer) or message.name not in self._answerers:
                raise CutOffError(FaultKind.CRASH)
            self._answers_left -= 1
            answer = self._answerers[message.name].answer(message.arguments) if self._answers_left >= 0 else None
            self._conversation.reply(to_line(answer))
