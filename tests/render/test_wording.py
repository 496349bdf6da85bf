"""Korean sentences live in `render/messages` and the templates, and every kind in a record has one."""

import ast
import re

import pytest

from grader.execution.runs import Fault, FaultKind
from grader.gradebook.attempts import Unmatched
from grader.gradebook.entries import Entry
from grader.gradebook.holds import Hold, HoldKind, Remark, RemarkKind
from grader.intake.matching import Doubt, DoubtKind
from grader.marking.record import Finding, Reason, Status
from grader.render.messages import findings, grades
from grader.resources import PACKAGE
from grader.submission.problems import FileProblem

SENTENCE = re.compile("니다|세요|까요")
# These read Korean and do not say it: headers, and the endings of a typed answer.
READERS = {"headers.py", "moodle.py", "typed_numbers.py", "choice.py"}


def test_no_other_module_holds_a_korean_sentence():
    found = [
        (path.name, node.value)
        for path in PACKAGE.rglob("*.py")
        if path.parent.name != "messages"
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and SENTENCE.search(node.value)
    ]
    assert [(name, text) for name, text in found if name not in READERS or "니다." in text] == []


def every_wording():
    fault = Fault(FaultKind.CRASH)
    facts = dict.fromkeys(["written", "wanted", "type", "count", "word", "cause", "cases", "failed", "title"], "x")
    facts |= {"fault": fault, "expected_shape": "x", "actual_shape": "x", "advice": "보세요"}
    return {
        Reason: [findings.message(Finding(Status.WRONG, reason, facts)) for reason in Reason],
        FaultKind: [findings.fault_cause(Fault(kind)) for kind in FaultKind],
        HoldKind: grades.sentences([*map(Hold, HoldKind)], []),
        RemarkKind: grades.sentences([], [*map(Remark, RemarkKind)]),
        FileProblem: [
            grades.why_unmatched(Unmatched(Entry(path="", digest="", problem=problem), None, ()))
            for problem in FileProblem
        ],
        DoubtKind: [grades.why_unmatched(Unmatched(Entry(path="", digest=""), Doubt(kind), ())) for kind in DoubtKind],
    }


@pytest.mark.parametrize("kinds", [Reason, FaultKind, HoldKind, RemarkKind, FileProblem, DoubtKind])
def test_each_kind_has_its_own_words(kinds):
    said = every_wording()[kinds]
    assert len(set(said)) == len(kinds) and all(re.search("[가-힣]", text) for text in said)
