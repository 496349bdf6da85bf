"""What the desk says, apart from what stands in its templates."""

from collections.abc import Sequence

from grader.gradebook.attempts import Attempt
from grader.gradebook.decided import Decision
from grader.gradebook.entries import IGNORE
from grader.gradebook.groups import BY_OUTPUTS, RIGHT, UNANSWERED
from grader.gradebook.rulings import (
    AnyRuling,
    DaysLate,
    Dismissal,
    GroupMark,
    Owner,
    OwnMark,
    Precedence,
    QuestionRuling,
    Reading,
    Reveal,
    RubricLine,
    Waiver,
)
from grader.intake.scans.pages import HANDWRITING, Unsure
from grader.marking.answers import answer_text
from grader.marking.record import PartResult, Status
from grader.render.messages import findings
from grader.render.messages.grades import HOLDS, TOTAL
from grader.render.numbers import points
from grader.text import shorten

OPENED = "위의 주소를 브라우저에서 여세요. 주소를 아는 사람은 성적을 보고 바꿀 수 있습니다. 끝내려면 Ctrl+C를 누르세요."
PORT_TAKEN = "{port}번 포트를 쓸 수 없습니다({cause}). --port를 빼거나 다른 번호를 적으세요."
REFUSED = "터미널에 나온 주소로 다시 여세요."
STARTING = "준비"
BUSY = "앞의 작업이 아직 끝나지 않았습니다. 끝난 뒤에 다시 해 주세요."
OUR_FAULT = "프로그램 쪽의 문제로 실패했습니다: {error}"
STALE_PAGE = "이 화면을 연 뒤에 답안이나 점수가 바뀌어 저장하지 않았습니다. 돌아가서 새로 고친 뒤 다시 확인하세요."
NO_SUCH_STUDENT = "이 학급에 없는 학생입니다. 학번을 확인하세요."
NO_SUCH_QUESTION = "이 과제에 없는 문항입니다."
NO_SUCH_FILE = "제출물에 없는 파일입니다."
OUT_OF_RANGE = "0부터 {maximum:g}까지의 수를 적으세요(적은 값: {given})."
TOO_LONG = "{limit:,}자까지 적을 수 있습니다."
NO_DEDUCTION = "채점 기준에 감점할 점수를 적으세요. 감점하지 않으려면 0을 적습니다."
UNSURE = {
    Unsure.UNCLEAR: "분명하지 않음",
    Unsure.ALTERED: "고쳤거나 답이 둘임",
    Unsure.OUTSIDE: "칸 밖에도 표시가 있음",
    Unsure.NO_FRAME: "칸을 찾지 못함",
    Unsure.TO_TYPE: "식을 입력하세요.",
}
_SHOWN_CHARACTERS = 50


def question_name(label: str, title: str, number: int) -> str:
    """`number` is 0 for an exercise's only part."""
    return f"{label} ({number}) {title}" if number else f"{label} {title}"


def group_title(name: str, part: PartResult) -> str:
    finding = part.finding
    if name in (RIGHT, UNANSWERED):
        return findings.STATUS[finding.status]
    if finding.carried_from:
        return "앞의 오류가 이어진 답"
    if title := findings.title_of(finding) if finding.credit is not None or "chosen" in finding.facts else "":
        return title
    if name.startswith(BY_OUTPUTS):
        return "결과가 같은 오답"
    if str(part.answer).startswith(HANDWRITING):
        return "손으로 쓴 답"
    if part.answer is None or "chosen" in finding.facts:
        return "읽지 못한 답" if finding.status is Status.MISSING else findings.STATUS[finding.status]
    return f"“{answer_text(part.answer, _SHOWN_CHARACTERS)}”"


def group_description(title: str, first: str, count: int) -> str:
    return f"{title}({first}{f' 외 {count - 1}명' if count > 1 else ''})"


def moment(written: str) -> str:
    """An ISO time, to the minute."""
    return written[:16].replace("T", " ")


def when(attempt: Attempt) -> str:
    """When it was handed in, or else when it reached us."""
    entry = attempt.entry
    if time := attempt.time or (entry.export.time if entry.export else None):
        return f"{time:%Y-%m-%d %H:%M} 제출"
    return f"{entry.received:%Y-%m-%d %H:%M}에 받음" if entry.received else ""


def _mark_text(decision: Decision) -> str:
    score = "" if decision.score is None else f"{points(decision.score)} / {points(decision.out_of or 0)}점"
    said = ", ".join(filter(None, [score, _quoted(decision.comment)]))
    return f"{decision.target or TOTAL}: {said or '정한 점수를 지움'}"


def _quoted(text: str) -> str:
    return f"“{shorten(text, _SHOWN_CHARACTERS)}”" if text else ""


def row_text(decision: Decision) -> str:
    return f"overrides 파일 · {_mark_text(decision)}"


def action_text(rulings: Sequence[AnyRuling]) -> str:
    """By its last ruling, which the others of another kind only prepare."""
    last = rulings[-1]
    others = {ruling.decision.student for ruling in rulings if isinstance(ruling, OwnMark)}
    others |= {ruling.student for ruling in rulings if isinstance(ruling, Waiver | DaysLate)}
    more = len(rulings) - 1 if isinstance(last, Owner | Reading | RubricLine) else len(others) - 1
    return _ruling_text(last) + (f" 외 {more}건" if more > 0 else "")


def _ruling_text(ruling: AnyRuling) -> str:
    match ruling:
        case Owner(_, path, student):
            return f"{path}: {'채점에서 뺌' if student == IGNORE else f'{student}의 답안으로 채점'}"
        case Reading(_, item, text, student):
            return f"{student} {item}의 손글씨: {_quoted(text) or '답 없음'}"
        case DaysLate(_, student, days):
            return f"{student}: {f'{days}일 지각' if days else '기한 안에 제출'}"
        case OwnMark(decision):
            return f"{decision.student} {_mark_text(decision)}"
        case GroupMark(item, _, share, rubric, comment, _, title, out_of):
            by_rubric = "" if rubric is None else f"채점 기준 {len(rubric)}개 적용" if rubric else "만점"
            score = by_rubric if share is None else f"{points(share * out_of)} / {points(out_of)}점"
            return f"{item} {title}: {', '.join(filter(None, [score, _quoted(comment)])) or '자동 채점으로 되돌림'}"
        case RubricLine(item, _, text, deduction, out_of):
            return f"{item}의 채점 기준 {_quoted(text)}: {points(deduction * out_of)}점 감점"
        case QuestionRuling(item):
            return f"{item}: {question_ruling(ruling) or '원래대로'}"
        case Precedence(student, _, _, row_wins):
            return f"{student}: {'overrides 파일' if row_wins else '이 화면'}의 점수를 씀"
        case Waiver(student, hold):
            return f"{student}: {HOLDS[hold.kind].name} 확인함"
        case Reveal(student, is_on):
            return f"{student or '모든 학생'}의 피드백에 정답과 풀이를 {'넣음' if is_on else '넣지 않음'}"
        case Dismissal(student, other):
            return f"닮은 답안 확인: {student}, {other}"


def question_ruling(ruling: QuestionRuling) -> str:
    if ruling.is_dropped:
        return "채점에서 제외"
    worth = "" if ruling.points is None else f"배점 {points(ruling.over)} → {points(ruling.points)}점"
    return ", ".join(filter(None, ["전원 정답" if ruling.for_everyone else "", worth]))
