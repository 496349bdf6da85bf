"""Holds, remarks and doubts in words, and the headings of a class's tables."""

from grader.gradebook.attempts import Unmatched
from grader.gradebook.decide import GradeStatus
from grader.gradebook.holds import Hold, HoldKind, Remark, RemarkKind
from grader.gradebook.standings import PartStanding, Standing
from grader.intake.matching import DoubtKind
from grader.marking.record import Status
from grader.render.messages import findings
from grader.render.messages.files import file_problem
from grader.render.numbers import points

GRADE_STATUS = {GradeStatus.GRADED: "채점 완료", GradeStatus.MISSING: "미제출", GradeStatus.HELD: "확인 필요"}
TOTAL, LATE = "전체", "지각"
GRADEBOOK_HEADER, REMARKS_HEADER = ["학번", "이름", "상태", "점수", "만점", "지각", "감점"], "비고"
OVERRIDES_HEADER = ["학번", "이름", "문항", "점수", "의견", "배점", "학생의 답", "모범 답안"]

_HOLDS = {
    HoldKind.UNGRADED: "채점기 쪽의 문제로 채점하지 못한 답이 있습니다.",
    HoldKind.REVIEW: "담당 교수가 읽고 채점할 답이 있습니다.",
    HoldKind.UNCLEAR_OWNER: "이 학생의 것일 수 있는 파일이 있습니다: {files}",
    HoldKind.UNCLEAR_ORDER: "어느 것이 마지막 제출인지 알 수 없고 내용이 서로 다릅니다: {files}",
    HoldKind.SPLIT: "답이 여러 파일에 나뉘어 있습니다: {files}",
    HoldKind.UNREADABLE: "제출한 파일을 읽을 수 없습니다: {files}. {problem}",
    HoldKind.VANISHED_ROW: "전에 채점한 행이 답안표에서 없어졌습니다: {files}",
    HoldKind.OUTDATED_DECISION: "담당 교수가 점수를 적은 뒤에 답안이나 정답이 바뀌어 다시 확인해야 합니다: {items}",
    HoldKind.UNCLEAR_POINTS: "배점이 바뀌어, 담당 교수가 적은 점수가 몇 점 만점인지 확인해야 합니다: {items}",
    HoldKind.OUTDATED_TOTAL: "담당 교수가 총점을 정한 뒤에 답안이나 문제가 바뀌어 다시 확인해야 합니다.",
}
_REMARKS = {
    RemarkKind.SKIPPED_FILE: "채점하지 않은 파일: {files}. {problem}",
    RemarkKind.EMPTY_FILE: "답이 들어 있지 않은 파일: {files}",
    RemarkKind.EARLIER_IS_BETTER: "함께 낸 다른 파일의 점수가 더 높습니다: {files}",
    RemarkKind.UNREAD_CELLS: "답안표에 읽을 수 없는 칸이 있습니다: {items}",
    RemarkKind.NOT_ISSUED: "이 학번으로 문제지를 발급한 기록이 없습니다. 다른 유형을 풀었을 수 있습니다.",
    RemarkKind.ON_TIME_KEPT: "늦게 낸 답안으로는 점수가 오르지 않아, 기한 안에 낸 답안을 채점했습니다.",
    RemarkKind.LAPSED_DECISION: "새 답안이 들어와, 담당 교수가 이전 답안에 적은 점수나 의견은 쓰지 않았습니다: {items}",
    RemarkKind.TOTAL_SET: "총점은 담당 교수가 정했습니다.",
}
_DOUBTS = {
    DoubtKind.SEVERAL_LOGINS: "아이디에 맞는 학생이 여럿입니다.",
    DoubtKind.UNKNOWN_LMS_ID: "LMS 번호({number})가 명단에 없습니다.",
    DoubtKind.UNREADABLE_NUMBER: "학번을 읽을 수 없습니다.",
    DoubtKind.NO_NUMBER: "이름에 학번이 없습니다.",
    DoubtKind.SEVERAL_LIKE_NUMBERS: "학번처럼 보이는 수가 여럿입니다.",
    DoubtKind.SEVERAL_NUMBERS: "학번이 여럿입니다.",
    DoubtKind.NUMBER_AGAINST_NAME: "학번과 이름이 서로 다른 학생의 것입니다.",
    DoubtKind.UNKNOWN_NUMBER: "학번({number})이 명단에 없습니다.",
    DoubtKind.SEVERAL_NAMES: "이름에 맞는 학생이 여럿입니다.",
    DoubtKind.NOBODY: "명단에 있는 학번이나 이름이 없습니다.",
}
_LISTED_PARTS = 8


def _filled(sentence: str, facts: Hold | Remark) -> str:
    items = ", ".join(item or TOTAL for item in facts.items)
    return sentence.format(files=", ".join(facts.files), items=items, problem=file_problem(facts.problem))


def sentences(holds: list[Hold], remarks: list[Remark], for_the_student: bool = False) -> list[str]:
    """The holds, then the remarks."""
    lines = []
    for hold in holds:
        if for_the_student and hold.kind is HoldKind.UNCLEAR_OWNER:
            # The file may be a classmate's, with their name and number in its name.
            lines.append("제출 파일을 담당 교수가 확인하고 있습니다.")
        else:
            lines.append(_filled(_HOLDS[hold.kind], hold))
    return lines + [_filled(_REMARKS[remark.kind], remark) for remark in remarks]


def in_one_line(student: Standing) -> str:
    return " / ".join(sentences(student.holds, student.remarks))


def why_unmatched(file: Unmatched) -> str:
    causes = [file_problem(file.problem)]
    if file.doubt:
        causes.append(_DOUBTS[file.doubt.kind].format(number=file.doubt.number))
        if file.doubt.needs_export:
            causes.append("LMS에서 내려받은 성적표를 --roster로 지정하세요.")
    return " ".join(filter(None, causes))


def mistake_title(exercise: str, part: PartStanding) -> str:
    return findings.mistake_title(part.mistake, part.mistake_title) or f"{exercise}의 오답 보기({part.mistake})"


def summary(student: Standing) -> list[str]:
    """A few lines for an LMS's comment field."""
    score = f"{points(student.score)} / {points(student.max_score)}점"
    lines = [f"{score} (지각 감점 {points(student.penalty)}점)" if student.penalty else score]
    lost = [(item, part) for item, part in student.parts() if part.status not in (Status.CORRECT, Status.MISSING)]
    for item, part in lost[:_LISTED_PARTS]:
        lines.append(
            f"{item}: {findings.mistake_title(part.mistake, part.mistake_title) or findings.STATUS[part.status]}"
        )
    if len(lost) > _LISTED_PARTS:
        lines.append(f"외 {len(lost) - _LISTED_PARTS}개")
    if blank := sum(part.status is Status.MISSING for _, part in student.parts()):
        lines.append(f"답하지 않은 문제 {blank}개")
    if student.comment:
        lines.append(student.comment)
    return lines
