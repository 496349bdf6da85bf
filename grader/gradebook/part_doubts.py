"""Which findings are not safe to make final. A plainly wrong answer is."""

import re
import sys
from collections.abc import Collection

from grader.execution.runs import Fault, FaultKind
from grader.gradebook.class_environment import Shortfall
from grader.gradebook.holds import HoldKind
from grader.marking.kinds.function import FunctionTask
from grader.marking.record import PartResult, Reason, Status

# Python 3.12 freed the quotes and line breaks in f-strings, and added type parameters.
_NEWER_SYNTAX = re.compile(r"""f-string|\b[rR]?[fF][rR]?["']|^type \w|^(?:def|class) \w+\[""")
# The errors of idioms that newer libraries have dropped: float() of an array, params[0], writing to .values, np.trapz.
_ERRORS_OF_OLD_IDIOMS = ("TypeError", "KeyError", "AttributeError", "ImportError", "ModuleNotFoundError")
_VALUE_ERRORS_OF_OLD_IDIOMS = re.compile("read-only|with a sequence|copy")


def doubt_about(part: PartResult, shortfalls: Collection[Shortfall]) -> HoldKind | None:
    finding, is_typed = part.finding, part.kind != FunctionTask.kind
    if part.overridden or finding.status is Status.CORRECT:
        return None
    if finding.reason is Reason.UNCONFIRMED:
        return HoldKind.UNCONFIRMED
    if finding.status.is_unmarked:
        return HoldKind.REVIEW if finding.status is Status.REVIEW else HoldKind.UNGRADED
    if not part.max_score:
        return None
    if finding.status is Status.MISSING:
        return HoldKind.UNREAD_ANSWER if finding.reason else None  # misspelt, misplaced, or hidden by a stub
    fault = finding.facts.get("fault")
    if fault and (kind := _doubt_about_fault(fault, is_typed, shortfalls)):
        return kind
    if finding.facts.get("may_be_carried"):
        return HoldKind.SHARED_FAULT
    is_unreadable = (
        is_typed and not fault and finding.status is Status.INVALID and finding.reason is not Reason.ONE_CHOICE_ONLY
    )
    return HoldKind.UNREAD_ANSWER if is_unreadable else None


def _doubt_about_fault(fault: Fault, is_typed: bool, shortfalls: Collection[Shortfall]) -> HoldKind | None:
    # A function's limits are part of its task. How long a student may take to work out a number is not.
    if fault.lack or (is_typed and fault.kind in (FaultKind.TIMEOUT, FaultKind.MEMORY)):
        return HoldKind.CANNOT_RUN
    if Shortfall.OLDER_PYTHON in shortfalls and _may_need_newer_python(fault):
        return HoldKind.OTHER_VERSIONS
    if Shortfall.OTHER_LIBRARIES in shortfalls and _may_need_older_libraries(fault):
        return HoldKind.OTHER_VERSIONS
    is_in_answers_itself = is_typed and not fault.needed
    if is_in_answers_itself and (fault.kind is FaultKind.SYNTAX or fault.detail.startswith("ANSWERS is a")):
        return HoldKind.UNREAD_ANSWER
    return None


def _may_need_newer_python(fault: Fault) -> bool:
    if fault.kind is FaultKind.SYNTAX:
        return bool(_NEWER_SYNTAX.search(fault.detail) or _NEWER_SYNTAX.search(fault.code))
    named = re.findall(r"(?:module|from) '(\w+)'", fault.detail)
    return fault.error in ("AttributeError", "ImportError") and any(name in sys.stdlib_module_names for name in named)


def _may_need_older_libraries(fault: Fault) -> bool:
    if fault.error == "ValueError":
        return bool(_VALUE_ERRORS_OF_OLD_IDIOMS.search(fault.detail))
    return fault.error in _ERRORS_OF_OLD_IDIOMS
