"""What `grader grade` tells the instructor."""

from grader.gradebook.changes import Cause

CAUSES = {
    Cause.SUBMISSION: "다른 답안을 채점함",
    Cause.OVERRIDE: "담당 교수가 정한 점수",
    Cause.GRADED_NOW: "이번에는 채점할 수 있었음",
    Cause.UNGRADED_NOW: "이번에는 채점하지 못함",
    Cause.EXERCISE: "문제나 배점이 바뀜",
    Cause.ENVIRONMENT: "채점 환경, 제한 또는 문제가 바뀜",
    Cause.LATENESS: "지각 감점이 바뀜",
    Cause.HELD: "확인이 필요해짐",
    Cause.RELEASED: "확인이 끝남",
    Cause.LEFT: "명단에서 빠짐",
}
COUNTS = "채점 완료 {graded}명{mean}, 미제출 {missing}명, 확인 필요 {held}명"
MEAN = "(평균 {mean} / {max_score}점)"
MISSING = "미제출: {students}"
LATE = "지각: {students}"
UNTIMED = "{count}명은 내려받은 파일만으로는 지각 여부를 알 수 없어 감점하지 않았습니다."
HELD = "확인이 필요하여 성적표와 업로드 파일에 점수를 적지 않았습니다."
NOTED = "채점은 했지만 살펴볼 것이 있습니다."
TOPIC = "{name} {count}명"
MORE = " 외 {count}명"
MORE_LINES = "이 밖의 {count}가지는 보고서에 있습니다."
UNMATCHED = '주인을 모르는 파일이 있습니다. --assign "파일=학번"이나 --assign "파일=ignore"로 정하세요.'
CHANGED = "지난번과 달라진 점수"
NONE, PENDING = "없음", "채점 전"
COPIES = "서로 닮은 답안이 {count}쌍 있습니다. 점수에는 반영하지 않았습니다."
WROTE = "보고서({report})와 성적표, 학생별 피드백을 만들었습니다."
OPEN_THE_DESK = "답안을 보면서 처리하려면: grader review -o {folder}"
KEPT = "직접 고친 파일은 다른 이름으로 남겨 두었습니다: {path}"
UNGRADED = "채점 보류: {cause}"
RIVAL_UNGRADED = "더 나을 수도 있는 다른 답안을 채점하지 못했습니다."

GRADING, COMPARING, OPENING = "채점", "답안 비교", "답안 읽기"
LATE_CHANGED_NOTHING = "--late는 새로 들어온 제출물에만 적용되어 아무것도 바뀌지 않았습니다. 이미 채점한 답안의 지각 여부는 grader review에서 정하세요."
ONLY_HANDED_OUT = (
    "과제의 문제 {all}개 가운데 나누어 준 {count}개만 채점했습니다. 모두 채점하려면 --only '*'를 붙이세요."
)
PARTIAL = "--only로 일부 문제만 채점했으므로 {folder}의 나머지 파일은 그대로입니다."
MAXIMUM_CHANGED = "LMS의 만점이 {before:g}점에서 {after:g}점으로 바뀌어, 올릴 점수도 모두 달라졌습니다."
NO_UPLOAD = "업로드 파일을 만들지 못했습니다. {cause}"
UPLOAD = "{name}의 '{column}' 열에 점수를 적었습니다."
RETURNED = "{name}에 {count}명의 피드백을 담았습니다."
NOT_RETURNED = " LMS에 낸 파일이 없는 {count}명({numbers})은 feedback 폴더에서 따로 전하세요."
WAITING = "직접 채점할 답 {count}개를 {path}에도 적었습니다."
NO_SUCH_STUDENT = "--student: 이 학급에 없는 학번({number})입니다."
