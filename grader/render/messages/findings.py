"""Each finding in words. Terminal, JSON and feedback pages all say it in these."""

from collections.abc import Mapping
from typing import Any

from grader.execution.libraries import WELL_KNOWN
from grader.execution.runs import Fault, FaultKind, Lack, Shape
from grader.marking.kinds.task import WrongAnswer
from grader.marking.record import Finding, Reason, Result, Slip, Status
from grader.render.messages.causes import SLIPS, line_name, place_lines, relation_lines
from grader.render.messages.exceptions import next_step
from grader.render.numbers import argument_text, value_text
from grader.text import printable

STATUS = {
    Status.CORRECT: "정답",
    Status.WRONG: "오답",
    Status.INVALID: "형식 오류",
    Status.ERROR: "실행 오류",
    Status.TIMEOUT: "시간 초과",
    Status.MISSING: "답 없음",
    Status.REVIEW: "검토 대기",
    Status.UNGRADED: "채점 보류",
}
_REASONS = {
    Reason.CARRIED: "{source}의 오류가 이어졌을 뿐입니다. 그것만 고치면 맞습니다.",
    Reason.WAITS: "{source} 함수를 부릅니다. 그 함수부터 고친 뒤에 다시 점검하세요.",
    Reason.ALSO_WRONG: "{source} 함수의 오류와는 별도로 이 함수에도 고칠 곳이 있습니다. {source} 함수부터 고친 뒤에 다시 점검하세요.",
    Reason.EITHER_MISTAKE: "다음 가운데 하나로 보입니다: {titles}",
    Reason.SHADOWED: "작성한 함수 뒤에 같은 이름의 빈 함수가 있습니다. 마지막 정의를 채점하므로 빈 함수를 지우세요.",
    Reason.MISSPELT: "{written} 함수가 있습니다. 이름을 잘못 썼다면 이렇게 고치세요: {wanted}",
    Reason.RETURNED_NONE: "함수가 None을 돌려주었습니다. 모든 경우에 return으로 결과를 돌려주는지 확인하세요.",
    Reason.TYPE: "결과에 문제에서 묻지 않은 자료형({type})이 있습니다. 문제에 적힌 형태로 돌려주세요.",
    Reason.SHAPE: "결과의 모양이 다릅니다. 필요한 모양: {expected_shape}. 돌려준 모양: {actual_shape}.",
    Reason.LABELS: "결과의 키나 행·열 이름이 다릅니다. 필요한 이름: {wanted}. 돌려준 이름: {given}.",
    Reason.VALUE: "시험한 입력 {cases}개 가운데 {failed}개에서 값이 다릅니다.",
    Reason.OUTSIDE_TOLERANCE: "허용 오차를 벗어났습니다. 계산 과정을 다시 확인하세요.",
    Reason.OTHER_CHOICE: "정답이 아닙니다.",
    Reason.OTHER_CHOICES: "옳은 것을 빠짐없이, 옳은 것만 골라야 합니다.",
    Reason.CHOICE_LEFT_OUT: "옳은 것 가운데 고르지 않은 것이 있습니다.",
    Reason.OTHER_FORMULA: "정답과 값이 다른 식입니다.",
    Reason.NOT_A_NUMBER: "수로 읽을 수 없습니다. 1.234나 -0.55처럼 수 하나만 쓰세요.",
    Reason.DECIMAL_COMMA: "쉼표가 소수점인지 알 수 없습니다. 소수점은 마침표(.)로 쓰세요.",
    Reason.NOT_A_CHOICE: "보기로 읽을 수 없습니다. 1부터 {count}까지의 번호로 답하세요.",
    Reason.ONE_CHOICE_ONLY: "하나만 고르는 문제입니다.",
    Reason.NOT_A_FORMULA: "식으로 읽을 수 없습니다. 주어진 기호({symbols})와 + - * / ^ 및 괄호로 쓰세요.",
    Reason.UNQUOTED: '식은 "2 * A / B"처럼 따옴표 안에 적으세요.',
    Reason.UNKNOWN_SYMBOL: "주어지지 않은 기호({word})가 있습니다. 쓸 수 있는 기호: {symbols}",
    Reason.AMBIGUOUS_DIVISION: "어디까지 나누는지 알 수 없습니다. *와 괄호를 써서 분명히 하세요.",
    Reason.READABLE: "읽을 수 있는 답입니다. 맞았는지는 제출한 뒤에 채점합니다.",
    Reason.NEEDS_A_READER: "담당 교수가 읽고 채점합니다.",
    Reason.UNQUOTED_TEXT: "글은 따옴표 안에 적으세요.",
    Reason.MISPLACED: "답을 적은 것 같지만 읽지 못했습니다. ANSWERS에 적은 이름과 괄호를 확인하세요.",
    Reason.NO_COLUMN: "답안표에 없는 문항이어서 담당 교수가 따로 채점합니다.",
    Reason.UNCONFIRMED: "답안지에 적은 답을 담당 교수가 확인하고 있습니다.",
    Reason.FOR_EVERYONE: "이 문항은 모두 정답으로 처리했습니다.",
    Reason.DROPPED: "이 문항은 채점하지 않습니다.",
    Reason.DECIDED: "담당 교수가 점수를 정했습니다.",
    Reason.OUR_FAILURE: "채점기 쪽의 문제로 채점하지 못했습니다. 오답으로 처리한 것이 아닙니다. ({cause})",
}
_FAULTS = {
    FaultKind.SYNTAX: "문법 오류가 있습니다. {detail}",
    FaultKind.EXCEPTION: "오류가 났습니다. {error}: {detail}",
    FaultKind.TIMEOUT: "제한 시간을 넘겼습니다. 끝나지 않는 반복문이 있는지 확인하세요.",
    FaultKind.MEMORY: "메모리나 파일 크기의 제한을 넘겼습니다. 지나치게 큰 배열을 만들지 않는지 확인하세요.",
    FaultKind.CRASH: "프로그램이 도중에 종료되었습니다. os._exit처럼 실행을 끝내는 코드가 있는지 확인하세요.",
    FaultKind.LIBRARY: "{error} 모듈이 없어 채점하지 못했습니다. 라이브러리라면 설치해야 하고(pip install {package}), 직접 만든 모듈이라면 함께 있어야 합니다.",
}
_NO_OUTPUT = "채점할 때는 셸 명령(!, %)의 결과나 앞 셀의 출력(_, Out)을 쓸 수 없습니다. 값을 변수에 담아 쓰세요."
_LISTED_FAULTS = 3
_LISTED_FOLLOWERS = 4
_FOLLOWING = (Reason.CARRIED, Reason.WAITS, Reason.ALSO_WRONG)
_OF_THE_FORM = (Reason.SHAPE, Reason.LABELS, Reason.TYPE, Reason.RETURNED_NONE)


def mistake_title(mistake: str | None, authors_title: str) -> str:
    """Empty for a wrong choice that has advice but no title."""
    return authors_title or (SLIPS[mistake][0] if mistake in SLIPS else "")


def title_of(finding: Finding) -> str:
    return mistake_title(finding.mistake, finding.facts.get("title", ""))


def named_advice(title: str, advice: str) -> str:
    return f"[{title}] {advice}" if title else advice


def advice_on(wrong: WrongAnswer | None) -> str:
    """Empty for an option that no mistake explains."""
    return named_advice(wrong.title, wrong.advice) if wrong else ""


def message(finding: Finding, reveal: bool = False, with_case: bool = True) -> str:
    """What to fix, then the evidence. Without `reveal`, nothing of a graded case is shown."""
    if finding.reason is None:
        return ""
    facts = finding.facts
    visible = reveal or facts.get("public", True)
    lines = _cause(finding, visible)
    if finding.source and finding.reason not in _FOLLOWING:
        lines.insert(0, f"{_part_of(finding.source)} 함수의 오류를 고친 뒤에도 남는 문제입니다.")
    if suspect := facts.get("suspect"):
        lines.append(f"{suspect} 함수를 쓰는 함수가 모두 틀렸습니다. 그 함수부터 확인하세요.")
    return "\n".join([*lines, *case_lines(finding, reveal)] if with_case else lines)


def case_lines(finding: Finding, reveal: bool) -> list[str]:
    """The failing case. Where the cause is proved, or lies elsewhere, the numbers would only distract."""
    facts = finding.facts
    if "arguments" not in facts or (not reveal and (finding.credit is not None or finding.reason in _FOLLOWING)):
        return []
    return _case(facts) if reveal or facts["public"] else ["채점용 입력에서 생긴 일이므로 입력값은 공개하지 않습니다."]


def _cause(finding: Finding, visible: bool) -> list[str]:
    assert finding.reason is not None
    facts, places = finding.facts, finding.places
    if finding.reason in _FOLLOWING:
        return [_REASONS[finding.reason].format(source=_part_of(finding.source or ""))]
    lines = []
    if finding.reason is Reason.MISTAKE:
        lines.append(named_advice(facts["title"], facts["advice"]))
        lines += [f"[{SLIPS[slip][0]}] 이것도 함께 고치세요." for slip in facts.get("slips", ())]
    elif finding.mistake in SLIPS:
        lines.append(named_advice(*SLIPS[finding.mistake]))
    fault = facts["fault"] if finding.reason is Reason.FAULT else None
    is_raised_there = fault is not None and all(
        (fault.cell, fault.line) == (place.cell, place.line) for place in places
    )
    if places and not is_raised_there:
        lines += place_lines(places, facts["has_more_faults"])
    lines += relation_lines(finding.relations, is_typed=finding.reason is Reason.OUTSIDE_TOLERANCE)
    if fault:
        # An exception's text can quote the arguments. Advice on it would mislead where the cause is on another line.
        lines.append(fault_message(fault, with_detail=visible, with_advice=is_raised_there))
    elif not lines or (
        finding.reason in _OF_THE_FORM and finding.mistake is not Slip.PRINTED_NOT_RETURNED and finding.credit is None
    ):
        lines.append(_REASONS[finding.reason].format_map(_words(facts)))
    return lines


def _part_of(item: str) -> str:
    return item.partition(".")[2]


def _listed(names: list[str]) -> str:
    return ", ".join(names[:_LISTED_FOLLOWERS]) + (" 등" if len(names) > _LISTED_FOLLOWERS else "")


def carried_line(names: list[str], is_typed: bool, have_points: bool) -> str:
    if is_typed:
        line = f"이 답에서 이어지는 답({_listed(names)})은 계산 과정이 맞습니다."
    else:
        line = f"이 코드를 쓰는 함수 {len(names)}개({_listed(names)})도 여기만 고치면 맞습니다."
    return f"{line} 그래서 따로 감점하지 않았습니다." if have_points else line


def waiting_line(names: list[str]) -> str:
    return f"이 함수를 부르는 함수 {len(names)}개({_listed(names)})는 이것부터 고친 뒤에 다시 점검하세요."


def fault_cause(fault: Fault) -> str:
    if fault.lack is Lack.OUTPUT:
        return _NO_OUTPUT
    return (
        _FAULTS[fault.kind]
        .format(**fault._asdict(), package=WELL_KNOWN.get(fault.error, fault.error))
        .removesuffix(": ")
    )


def fault_message(fault: Fault, with_detail: bool = True, with_advice: bool = True) -> str:
    where = f"{line_name(fault.cell, fault.line)}: " if fault.line else ""
    lines = [where + fault_cause(fault._replace(detail=fault.detail.partition("\n")[0] if with_detail else ""))]
    if fault.code:
        lines.append(f"    {fault.code}")
    if (
        with_advice
        and fault.kind is FaultKind.EXCEPTION
        and fault.lack is not Lack.OUTPUT
        and (advice := next_step(fault))
    ):
        lines.append(advice)
    if fault.needed.isidentifier():
        lines.append(f"이 줄이 실행되지 않아 {fault.needed}도 쓸 수 없게 되었습니다.")
    return "\n".join(lines)


def notes(result: Result) -> list[str]:
    """What went wrong outside any part: lines that were skipped, and ids that nothing asks for."""
    blamed = {part.finding.facts["fault"]._replace(needed="") for part in result.parts if "fault" in part.finding.facts}
    skipped = [fault for fault in result.faults if fault not in blamed]
    lines = ["다음 줄은 건너뛰고 채점했습니다. " + fault_message(fault) for fault in skipped[:_LISTED_FAULTS]]
    if len(skipped) > _LISTED_FAULTS:
        lines.append(f"이 밖에도 {len(skipped) - _LISTED_FAULTS}곳을 건너뛰었습니다.")
    for written, near in result.stray_answers:
        fix = f" 이렇게 쓰려던 것인가요? {near}" if near else ""
        lines.append(f"문제에 없는 이름({written})으로 적은 답은 채점하지 않았습니다.{fix}")
    return lines


def _words(facts: Mapping[str, Any]) -> dict[str, Any]:
    words = {**facts, "symbols": ", ".join(facts.get("symbols", ())), "titles": " / ".join(facts.get("titles", ()))}
    words["given"] = printable(facts.get("given", "")) or "없음"
    if facts.get("actual"):
        words |= {f"{side}_shape": _shape(facts[side].shape) for side in ("expected", "actual")}
    return words


def _shape(shape: Shape, depth: int = 0) -> str:
    if not isinstance(shape, list):
        return f"수 {shape or 1}개"
    if not shape:
        return "빈 값"
    if depth > 2:
        return "…"
    if all(item == shape[0] for item in shape):
        if not isinstance(shape[0], list):
            return f"({len(shape)}, {shape[0] or 1}) 배열"
        return f"{_shape(shape[0], depth + 1)}씩 {len(shape)}묶음"
    return "(" + ", ".join(_shape(item, depth + 1) for item in shape[:5]) + ")"


def _case(facts: Mapping[str, Any]) -> list[str]:
    lines = [f"입력  {name} = {argument_text(value)}" for name, value in facts["arguments"].items()]
    expected, actual = facts["expected"], facts["actual"]
    if actual and facts["is_verdict"] and actual.numbers in ([0], [1]):
        lines += [f"기대한 값  {bool(expected.numbers[0])}", f"돌려준 값  {bool(actual.numbers[0])}"]
    elif actual:
        look_alike = all(f"{a:.6g}" == f"{b:.6g}" for a, b in zip(expected.numbers, actual.numbers))
        digits = 10 if look_alike else 6
        lines += [f"기대한 값  {value_text(expected, digits)}", f"돌려준 값  {value_text(actual, digits)}"]
    return lines
