"""Runs one submission to its end, starting a new child whenever a step has to be stopped."""

from collections.abc import Callable, Mapping

from grader.execution import libraries
from grader.execution.conversation import SUBMISSION_SECONDS, Conversation, CutOffError, HostError, Inputs
from grader.execution.hosts.host import Host
from grader.execution.protocol import Called, Ended, Job, Loaded, Ready, Step, StepKind
from grader.execution.runs import Fault, FaultKind, FunctionRun, Limits, Run, TopLevel

_MAX_CHILDREN = 100


class Runner:
    def __init__(self, host: Host, limits: Limits, private: list[str] | None) -> None:
        """`private` lists paths to keep from the submission; None runs it unconfined."""
        self.host, self.limits, self.private = host, limits, private

    def run(
        self,
        inputs: Inputs,
        conversation: Conversation,
        known: Mapping[str, FunctionRun],
        meanwhile: Callable[[], None],
    ) -> Run:
        """A child that finishes is left in the `conversation`, waiting for requests.

        The `known` functions are not called again. `meanwhile` is called while each child works.
        """
        return _Progress(self, inputs, conversation, known).finish(meanwhile)

    def job(self, inputs: Inputs) -> Job:
        """The job of loading the submission, and no more."""
        handed_out = [name for name in inputs.handed_out if name in inputs.files]
        return Job(inputs.cells, self.limits, list(inputs.calls), dict(inputs.modules), list(inputs.files), handed_out)


class _Progress:
    """What one submission's children have reported so far."""

    def __init__(
        self, runner: Runner, inputs: Inputs, conversation: Conversation, known: Mapping[str, FunctionRun]
    ) -> None:
        self._runner, self._inputs, self._calls = runner, inputs, inputs.calls
        self._conversation = conversation
        self._top_level: TopLevel | None = None
        self._functions = dict(known)
        self._stopped: dict[Step, Fault] = {}
        self._repeatable = True

    def finish(self, meanwhile: Callable[[], None]) -> Run:
        for _ in range(_MAX_CHILDREN):
            fault = self._run_child(meanwhile)
            if fault is None or not self._fail_step(fault):
                break
            if self._conversation.seconds_spent > SUBMISSION_SECONDS or (self._top_level and not self._pending()):
                break
        fault = fault or Fault(FaultKind.CRASH)
        unfinished = dict.fromkeys(self._pending(), FunctionRun.failed(fault))
        run = Run(
            self._top_level or TopLevel.empty(fault),
            self._functions | unfinished,
            tuple(sorted(self._conversation.files_read)),
            self._repeatable,
        )
        return libraries.without_false_claims(run, self._runner.host.environment)

    def _pending(self) -> list[str]:
        return [name for name in self._calls if name not in self._functions]

    def _fail_step(self, fault: Fault) -> bool:
        """Charge the fault to the last step. False if another child would get no further."""
        match self._conversation.step:
            case Step(StepKind.FUNCTION, name) if name in self._pending():
                self._functions[name] = FunctionRun.failed(fault)
            case Step(StepKind.ANSWERS) if self._top_level is None:
                self._top_level = TopLevel.empty(fault)
            case Step(StepKind.STATEMENT | StepKind.ENTRY) as step if step not in self._stopped:
                self._stopped[step] = fault
            case _:
                return False
        return True

    def _run_child(self, meanwhile: Callable[[], None]) -> Fault | None:
        """Why the child ended early; None if it finished the job."""
        job = self._runner.job(self._inputs)._replace(
            calls={name: self._calls[name] for name in self._pending()},
            stopped=list(self._stopped.items()),
            report_top_level=self._top_level is None,
        )
        fault: Fault | None
        try:
            self._conversation.begin(job, self._runner.private)
            meanwhile()
            fault = self._listen()
        except CutOffError as error:
            fault, self._repeatable = error.fault, False
        except OSError as error:
            fault, self._repeatable = Fault(FaultKind.CRASH, detail=str(error)), False
        if fault:
            self._conversation.end()
        if fault and self._conversation.step is None:
            raise HostError(f"the sandbox did not start: {fault.detail or fault.kind}")
        return fault

    def _listen(self) -> Fault | None:
        while True:
            match self._conversation.next_message():
                case Loaded(top_level):
                    self._top_level = top_level
                case Called(name, run) if name in self._calls and run.covers(len(self._calls[name])):
                    self._functions[name] = run
                case Ready() if self._top_level and not self._pending():
                    return None
                case Ended(fault):
                    return fault
                case other:
                    raise CutOffError(FaultKind.CRASH, type(other).__name__)
