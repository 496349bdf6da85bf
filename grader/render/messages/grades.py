"""Holds, remarks and doubts in words, and the headings of a class's tables."""

from typing import NamedTuple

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
TOTAL, LATE, STUDENTS = "전체", "지각", "학생"
GRADEBOOK_HEADER, REMARKS_HEADER = ["학번", "이름", "상태", "점수", "만점", "지각", "감점"], "비고"
SECTION_HEADER = "분반"
OVERRIDES_HEADER = ["학번", "이름", "문항", "점수", "의견", "배점", "학생의 답", "모범 답안"]


class Wording(NamedTuple):
    name: str
    sentence: str
    action: str = ""  # that settles it without the desk


_MARK_IT = "overrides 파일에 나온 줄에 점수를 적으세요."
_CHOOSE = '채점할 것은 --assign "파일=학번"으로, 버릴 것은 --assign "파일=ignore"로 정하세요.'
HOLDS = {
    HoldKind.UNGRADED: Wording(
        "채점 보류",
        "채점기 쪽의 문제로 채점하지 못한 답이 있습니다: {items}",
        "없는 라이브러리는 assignment.yaml에 environment: [이름]으로 적고, 학생이 만든 모듈은 받아서 함께 채점하세요. "
        "overrides 파일에 점수를 직접 적어도 됩니다.",
    ),
    HoldKind.REVIEW: Wording(
        "직접 채점할 답", "담당 교수가 읽고 채점할 답이 있습니다.", f"모범 답안과 견주어 읽고 {_MARK_IT}"
    ),
    HoldKind.UNCONFIRMED: Wording(
        "확인할 손글씨", "답안지에 적은 답을 사람이 확인해야 합니다.", "grader review에서 그림을 보고 확인하세요."
    ),
    HoldKind.MISSING_PAGE: Wording(
        "빠진 쪽",
        "답안지에서 다음 문항이 있는 쪽이 스캔에 없습니다: {items}",
        "빠진 쪽만 스캔하여 더 넣으세요. 그 쪽에 답이 없다면 이대로 확정해도 됩니다.",
    ),
    HoldKind.UNREAD_ANSWER: Wording(
        "읽지 못한 답",
        "답을 적었지만 자동으로 읽지 못했습니다: {items}",
        f"답안을 보고 {_MARK_IT}",
    ),
    HoldKind.CANNOT_RUN: Wording(
        "실행할 수 없는 코드",
        "다른 파일, 입력, 셀의 출력, 인터넷, 병렬 처리가 필요하거나 너무 오래 걸려 실행하지 못했습니다: {items}",
        f"코드를 보고 {_MARK_IT} 시간이 모자랐다면 assignment.yaml의 limits를 늘려도 됩니다.",
    ),
    HoldKind.OTHER_VERSIONS: Wording(
        "버전 차이",
        "Python이나 라이브러리의 버전이 달라 실패했을 수 있습니다: {items}",
        f"인터넷에 연결하고 Python 3.13을 설치하세요. 그럴 수 없으면 {_MARK_IT}",
    ),
    HoldKind.SHARED_FAULT: Wording(
        "여러 함수에 번진 오류",
        "보조 함수 하나의 오류 때문에 여러 함수가 함께 틀렸을 수 있습니다: {items}",
        f"코드를 보고, 같은 실수가 한 번만 감점되도록 {_MARK_IT}",
    ),
    HoldKind.UNCLEAR_OWNER: Wording("주인이 불분명한 파일", "이 학생의 것일 수 있는 파일이 있습니다: {files}", _CHOOSE),
    HoldKind.OTHER_RESPONDENT: Wording(
        "다른 사람의 응답",
        "학번은 같은데 이름이나 이메일이 다른 응답이 있습니다: {files}",
        _CHOOSE,
    ),
    HoldKind.UNCLEAR_ORDER: Wording(
        "순서가 불분명한 제출",
        "어느 것이 마지막 제출인지 알 수 없고 내용이 서로 다릅니다: {files}",
        _CHOOSE,
    ),
    HoldKind.SPLIT: Wording(
        "겹치는 파일",
        "답이 여러 파일에 나뉘어 있고 일부가 겹칩니다: {files}",
        '겹치는 문제에서 우선할 파일을 --assign "파일=학번"으로 정하면 합쳐서 채점합니다. 버릴 파일은 "파일=ignore"로 정하세요.',
    ),
    HoldKind.UNREADABLE: Wording(
        "읽을 수 없는 파일",
        "제출한 파일을 읽을 수 없습니다: {files}. {problem}",
        "파일을 다시 받거나, overrides 파일의 문항 칸에 '전체'라고 쓰고 총점을 적으세요. "
        '이 파일을 빼고 채점하려면 --assign "파일=ignore"로 정하세요.',
    ),
    HoldKind.EMPTY_RESUBMISSION: Wording(
        "빈 재제출",
        "나중에 낸 파일에 답이 없습니다: {files}",
        '파일을 다시 받으세요. 이전 제출로 채점하려면 --assign "파일=ignore"로 정하세요.',
    ),
    HoldKind.VANISHED_ROW: Wording("없어진 행", "전에 채점한 행이 답안표에서 없어졌습니다: {files}", _CHOOSE),
    HoldKind.RENAMED_FILE: Wording(
        "이름이 바뀐 파일",
        "전에 채점한 파일의 이름이 다른 학생의 것으로 바뀌었습니다: {files}",
        _CHOOSE,
    ),
    HoldKind.DRAFT: Wording("초안", "LMS에 초안으로만 올리고 제출하지 않은 파일입니다: {files}", _CHOOSE),
    HoldKind.NOT_ISSUED: Wording(
        "발급 기록 없음",
        "이 학번으로 문제지를 발급한 기록이 없습니다. 다른 유형을 풀었을 수 있습니다.",
        "문제지를 나누어 줄 때 쓴 학번을 명단에 넣으세요(채점표에는 '학번' 열을 더하면 됩니다). "
        "학번이 맞다면 grader worksheet --student 학번으로 발급을 기록하세요.",
    ),
    HoldKind.OTHER_EXERCISES: Wording(
        "다른 문제 구성",
        "이 학생이 받은 문제와 채점하는 문제가 다른 것 같습니다: {items}",
        "실제로 낸 문제로 grader handout을 다시 실행하여 기록하세요. 또는 채점할 때마다 --only로 문제를 지정하세요.",
    ),
    HoldKind.STALE_EXPORT: Wording(
        "오래된 채점표",
        "채점표가 이 파일보다 오래되어 지각 여부를 알 수 없습니다: {files}",
        "LMS에서 채점표를 새로 내려받아 명단으로 쓰세요.",
    ),
    HoldKind.STALE_DOWNLOAD: Wording(
        "오래된 제출물",
        "채점표에는 이 파일보다 나중의 제출이 있습니다: {files}",
        "LMS에서 제출물을 새로 내려받아 채점하세요.",
    ),
    HoldKind.UNCLEAR_EXTENSION: Wording(
        "개인·분반별 기한",
        "LMS에는 지각으로 나온 답안이 이 학생의 기한 안에 들어왔는지 알 수 없습니다: {files}",
        "LMS에서 제출 시각을 보고, grader review에서 지각 여부를 고르세요. 기한 안이면 extensions에 any라고 적어도 됩니다.",
    ),
    HoldKind.UNCLEAR_DAYS: Wording(
        "지각 일수",
        "늦게 낸 답안이 며칠 늦었는지 알 수 없습니다: {files}",
        "LMS에서 제출 시각을 보고 grader review에서 일수를 고르세요.",
    ),
    HoldKind.DISAGREEMENT: Wording(
        "서로 다른 점수",
        "직접 정한 점수가 두 곳에 서로 다르게 적혀 있습니다: {items}",
        "overrides 파일과 grader review의 점수가 다릅니다. grader review에서 하나를 고르거나 그 줄을 지우세요.",
    ),
    HoldKind.OUTDATED_DECISION: Wording(
        "바뀐 답안",
        "담당 교수가 점수를 적은 뒤에 답안이나 정답이 바뀌어 다시 확인해야 합니다: {items}",
        "overrides 파일에 새로 나온 줄에 점수를 적으세요. 자동 채점에 맡기려면 예전 줄을 지우세요.",
    ),
    HoldKind.UNCLEAR_POINTS: Wording(
        "바뀐 배점",
        "배점이 바뀌어, 담당 교수가 적은 점수가 몇 점 만점인지 확인해야 합니다: {items}",
        "그 줄의 배점 칸에 몇 점 만점인지 적거나, 새로 나온 줄에 점수를 적으세요.",
    ),
    HoldKind.OUTDATED_TOTAL: Wording(
        "총점을 정한 뒤 바뀐 답안",
        "담당 교수가 총점을 정한 뒤에 답안이나 문제가 바뀌어 다시 확인해야 합니다.",
        "overrides 파일에서 문항이 '전체'인 줄을 고치거나 지우세요.",
    ),
}
REMARKS = {
    RemarkKind.SKIPPED_FILE: Wording("건너뛴 파일", "채점하지 않은 파일: {files}. {problem}"),
    RemarkKind.EMPTY_FILE: Wording(
        "빈 파일", "답이 들어 있지 않은 파일: {files}", "파일을 열어 보고, 잘못 낸 것이라면 학생에게 다시 받으세요."
    ),
    RemarkKind.ON_TIME_KEPT: Wording(
        "늦은 재제출", "늦게 낸 답안으로는 점수가 오르지 않아, 먼저 낸 답안을 채점했습니다."
    ),
    RemarkKind.LAPSED_DECISION: Wording(
        "쓰지 않은 점수", "새 답안이 들어와, 담당 교수가 이전 답안에 적은 점수나 의견은 쓰지 않았습니다: {items}"
    ),
    RemarkKind.TOTAL_SET: Wording("직접 정한 총점", "총점은 담당 교수가 정했습니다."),
}
NO_PARTIAL_CREDIT_YET = (
    "이 폴더는 부분 점수 없이 채점해 왔으므로 그대로 채점했습니다. "
    "부분 점수를 주려면 assignment.yaml에 partial_credit: true를 적으세요(false를 적으면 이 안내가 없어집니다)."
)
NOTHING_ISSUED = "문제지를 발급한 기록이 없습니다. 학생들이 각자 자기 학번의 유형을 풀었다고 보고 채점했습니다."
_DOUBTS = {
    DoubtKind.SPARE_SHEET: "여분 답안지입니다. 적힌 학번이 명단에 없으면 명단에 먼저 넣으세요.",
    DoubtKind.SCANNED_TWICE: "같은 쪽이 이미 스캔되어 있어 먼저 것으로 채점했습니다.",
    DoubtKind.OTHER_SCAN: "같은 쪽이 이미 스캔되어 있는데 읽은 답이 다릅니다. 이것을 쓰지 않으면 먼저 것으로 채점합니다.",
    DoubtKind.SEVERAL_LOGINS: "아이디가 일치하는 학생이 여럿입니다.",
    DoubtKind.UNKNOWN_LMS_ID: "LMS 번호({number})가 명단에 없습니다.",
    DoubtKind.UNREADABLE_NUMBER: "학번을 읽을 수 없습니다.",
    DoubtKind.NO_NUMBER: "파일 이름에 학번이 없습니다.",
    DoubtKind.SEVERAL_LIKE_NUMBERS: "학번처럼 보이는 수가 여럿입니다.",
    DoubtKind.SEVERAL_NUMBERS: "학번이 여럿입니다.",
    DoubtKind.NUMBER_AGAINST_NAME: "학번과 이름이 서로 다른 학생의 것입니다.",
    DoubtKind.UNKNOWN_NUMBER: "학번({number})이 명단에 없습니다.",
    DoubtKind.SEVERAL_NAMES: "이름이 일치하는 학생이 여럿입니다.",
    DoubtKind.ID_AGAINST_NAME: "LMS 번호({number})의 학생과 이름이 다릅니다. 모둠 과제라면 모둠 열이 있는 채점표를 --roster로 지정하세요.",
    DoubtKind.NOBODY: "명단에 있는 학번이나 이름이 없습니다.",
}
_LISTED_PARTS = 8


def _filled(sentence: str, facts: Hold | Remark) -> str:
    items = ", ".join(item or TOTAL for item in facts.items[:_LISTED_PARTS])
    if len(facts.items) > _LISTED_PARTS:
        items += f" 외 {len(facts.items) - _LISTED_PARTS}개"
    return sentence.format(files=", ".join(facts.files), items=items, problem=file_problem(facts.problem))


def hold_sentence(hold: Hold) -> str:
    return _filled(HOLDS[hold.kind].sentence, hold)


def remark_sentence(remark: Remark) -> str:
    return _filled(REMARKS[remark.kind].sentence, remark)


def sentences(holds: list[Hold], remarks: list[Remark], for_the_student: bool = False) -> list[str]:
    """The holds, then the remarks."""
    lines = []
    for hold in holds:
        if for_the_student and hold.kind is HoldKind.UNCLEAR_OWNER:
            # The file may be a classmate's, with their name and number in its name.
            lines.append("제출 파일을 담당 교수가 확인하고 있습니다.")
        else:
            lines.append(hold_sentence(hold))
    return lines + [*map(remark_sentence, remarks)]


def in_one_line(student: Standing) -> str:
    return " / ".join(sentences(student.holds, student.remarks))


def why_unmatched(file: Unmatched) -> str:
    causes = [file_problem(file.entry.problem)]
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
    lost = [
        (item, part)
        for item, part in student.parts()
        if part.score < part.max_score and part.status is not Status.MISSING
    ]
    for item, part in lost[:_LISTED_PARTS]:
        lines.append(
            f"{item}: {findings.mistake_title(part.mistake, part.mistake_title) or findings.STATUS[part.status]}"
        )
    if len(lost) > _LISTED_PARTS:
        lines.append(f"외 {len(lost) - _LISTED_PARTS}개")
    if blank := sum(part.status is Status.MISSING for _, part in student.parts()):
        lines.append("채점할 답이 없음" if blank == len(list(student.parts())) else f"답하지 않은 문항 {blank}개")
    if student.comment:
        lines.append(student.comment)
    return lines
