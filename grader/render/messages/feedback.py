"""What a student's feedback says around the findings."""

from grader.marking.record import PartResult, Reason
from grader.render.messages.findings import STATUS
from grader.render.numbers import points

NOTHING_HANDED_IN = "제출한 답안이 없습니다."
NOT_FINAL = "아직 채점 중입니다."
SO_FAR = "채점이 끝난 문항에서는 {max_score}점 가운데 {score}점을 받았습니다."
EXAM_NUMBER = "{number}번"
FILES = "채점한 답안: {files}"


def score(earned: float | None, maximum: float) -> str:
    """None stands for what is not marked yet."""
    return f"채점 전 ({points(maximum)}점)" if earned is None else f"{points(earned)} / {points(maximum)}점"


def lateness(penalty: float) -> str:
    return "기한을 넘겨 제출했습니다." + (f" {points(penalty)}점을 감점했습니다." if penalty else "")


def verdict(part: PartResult, is_pending: bool) -> str:
    finding, has_all = part.finding, part.score >= part.max_score
    if is_pending:
        return "확인 중"
    if finding.reason in (Reason.DROPPED, Reason.FOR_EVERYONE):
        return "채점에서 제외" if finding.reason is Reason.DROPPED else "전원 정답"
    if finding.carried_from and has_all:
        return "감점 없음"
    word = "부분 점수" if part.score and not has_all else STATUS[finding.status]
    return f"{word} · 담당 교수가 정한 점수" if part.overridden else word
