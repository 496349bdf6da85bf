"""The words around an exercise's own prose: on worksheets, in starters and in quizzes."""

from grader.bank.figures import Diagram, Figure, Plot
from grader.bank.kinds.views import Form

# By kind of part: what is printed beside the answer box, and the comment on its line in a starter.
_NOTES = {"number": "허용 오차 ±{tolerance}", "formula": "입력 예: 2 * A / (B + C^2)"}
_WAYS_TO_TYPE = {"number": "수", "choice": "보기 번호", "formula": "식을 따옴표 안에", "text": "글을 따옴표 안에"}

POINTS = "{points}점"
DATA_FILES = "자료 파일: {files}"
ANSWER = "정답: {answer}"
ACCEPTED = "(인정 범위 {range})"
HINT, EXPLANATION = "힌트", "풀이"
SEE_THE_SOLUTION = "풀이 참조"
ITEM_COUNT = "… ({count}개)"
LECTURE_VARIANT, VARIANT = "강의 자료", "유형 {code}"
SPARE = "여분 {number}"
PREVIEW = "학번(--student)을 지정하지 않아 강의 자료(lecture variant)를 씁니다. 학생마다 자료와 답이 다릅니다."
SETS = "묶음(--only): {sets}"
NUMBER_HEADER, NAME_HEADER, VARIANT_HEADER = "학번", "이름", "유형"
UNROUNDED = "(반올림 전의 자료로는 {value})"
TINY_P_VALUE = "0.0001 미만"
STATEMENT_LETTERS = "ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊ"

SEE_YOUR_WORKSHEET = "내 문제지를 보세요."
CHOICES_ON_YOUR_WORKSHEET = "보기는 내 문제지에 있습니다."
REPLACE_THIS_LINE = "이 줄을 지우고 작성하세요."
KEEP_THIS_LINE = "이 줄은 지우지 마세요."
ESSAY_PLACEHOLDER = "{number}번의 답은 이 셀을 두 번 눌러 여기에 쓰세요. 자가 점검에는 나타나지 않아도 채점됩니다."
HOW_TO_UNPACK = "내 문제지와 자료 꺼내기: python check.pyz --student 학번 --name 이름"
HOW_TO_CHECK = "스스로 점검하기: python check.pyz starter.py"
CHOOSE_THE_FORMULA = "옳은 식을 고르세요."


def note(kind: str, form: Form) -> str:
    """How to answer."""
    if form.several:
        return "부분 점수는 없습니다."
    text = _NOTES.get("number" if form.tolerance else kind, "").format(tolerance=form.tolerance)
    return f"{text} · 컴퓨터 필요" if form.needs_computer else text


def entry_hint(kind: str, choices: int, several: bool) -> str:
    """For whoever types a paper's answers into a workbook."""
    if choices:
        wanted = f"1부터 {choices}까지의 보기 번호" + ("를 쉼표로 나누어" if several else " 하나를")
    else:
        wanted = {"number": "수 하나를", "formula": "식을 2 * A / B처럼", "text": "학생의 글을"}[kind]
    return f"{wanted} 적으세요. 답이 없으면 -를 적습니다."


def way_to_type(kind: str, several: bool) -> str:
    return "보기 번호의 목록, 예: [1, 3]" if several else _WAYS_TO_TYPE[kind]


def describe(figure: Figure) -> str:
    if isinstance(figure, Diagram):
        return "인과 그림: " + ", ".join(f"{start} → {end}" for start, end in figure.edges)
    if not isinstance(figure, Plot):
        return f"그림: {figure.caption}".removesuffix(": ")
    names = figure.caption or " 대 ".join(filter(None, [figure.y_label, figure.x_label]))
    return f"그림: {names}"


def in_place_of(figure: Figure) -> str:
    """Where a figure cannot be drawn. A diagram's arrows say all of it; a plot's description does not."""
    return f"({describe(figure)})" if isinstance(figure, Diagram) else f"({describe(figure)}. 문제지를 보세요.)"
