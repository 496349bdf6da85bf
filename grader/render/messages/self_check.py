"""What a self-check says around its findings, in a terminal or a notebook."""

from grader.marking.record import Status

QUIET_TITLES = {
    Status.CORRECT: "✓ 정답",
    Status.REVIEW: "· 제출한 뒤에 채점하는 답",
    Status.MISSING: "· 아직 풀지 않은 답",
}
FIX_FIRST = "먼저 고칠 곳"
PARTLY_RIGHT = "부분 점수 {score}/{max_score}"
NOT_WRITTEN = "아직 작성하지 않은 함수입니다."
HINT = "힌트: {hint}"
NO_HINT = "{exercise} 문제의 힌트는 없습니다. 힌트가 있는 문제: {exercises}"
MY_ANSWER = "(내 답: {answer})"
MORE = "외 {count}개"
PARTLY = "{exercise} 일부"
COUNTED = "{title} {count}개: {exercises}"
SCORE = "{score} / {max_score}점"
NOT_YET_MARKED = "({points}점은 아직 채점하지 않았습니다)"

NEEDS_NEWER_PYTHON = "Python 3.11 이상이 필요합니다."
NAME_A_FILE = "검사할 파일의 이름을 적으세요. 예: python check.pyz starter.py"
UNPACKED = "꺼낸 파일: {files}"
FILL_IN_NUMBER = (
    "학번과 이름이 모두 필요합니다. 노트북에서는 첫 셀의 따옴표 안에, 터미널에서는 --student와 --name 뒤에 적으세요."
)
NOT_IN_BUNDLE = "문제지를 찾지 못했습니다({number} {name}). 학번과 이름이 LMS에 있는 것과 같은지, {bundle} 파일이 같은 폴더에 있는지 확인하세요."

NOTEBOOK = "자가 점검"
READY = "준비되었습니다. {files}"
OTHER_CHECKER = "다른 과제의 check.pyz입니다. 이 과제의 파일로 바꾸고 커널(런타임)을 다시 시작하세요."
FILES_ABSENT = "자료 파일을 노트북과 같은 폴더에 두세요: {files}"
STALE_NAMES = "지웠거나 고친 셀에서만 정의한 이름이 있습니다: {names}. 지금은 실행되지만 채점할 때는 없습니다."
UNREPEATABLE = "{exercise} › {part}: 지금 값은 {here}인데 다시 실행한 값은 {there}입니다. 답을 수로 직접 적으세요."
# In a notebook, cells are known by their execution count.
CELL_IN_A_FILE, CELL_IN_A_KERNEL = r"(\d+)번째 코드 셀", r"[\1]번 셀"
