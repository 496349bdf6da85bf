"""A sample class as untidy as a real one: Canvas's export, and its download of code with an essay."""

import random

from support import HALF, RIGHT, SLIPPED, add_essay, assignment, essay, write, zipped

# Right but for a constant, which no listed mistake explains.
OFF_BY_ONE = RIGHT.replace("np.sqrt(", "1 + np.sqrt(")
ESSAYS = (
    "나이가 같을 때 소득이 1 높으면 교육비가 평균적으로 그만큼 많다.",
    "소득이 1 오르면 교육비가 계수만큼 오른다.",
    "소득이 교육비의 원인이라는 뜻이다.",
)
RUBRIC = {ESSAYS[1]: ("나이를 고정한다는 말이 없습니다.", 0.5), ESSAYS[2]: ("계수만으로 인과를 말할 수 없습니다.", 2)}


def number_of(index):
    return str(2027001 + index)


def name_of(index):
    return f"예시학생{'가나다라마바사아자차'[index % 10]}{index // 10 or ''}"


def export(indices, section="01분반"):
    rows = [f"{name_of(n)},{101 + n},{number_of(n)},{number_of(n)},{section}," for n in indices]
    return "\n".join(["Student,ID,SIS User ID,SIS Login ID,Section,과제 1 (301)", "Points Possible,,,,,6", *rows])


def member(index, name="hw.py", attachment=0, late=False):
    return f"{name_of(index)}_{'LATE_' if late else ''}{101 + index}_{9000 + 2 * index + attachment}_{name}"


def course(folder, more="late_penalty: 10%\n"):
    """Worth 6 points: two functions and an essay."""
    add_essay(assignment(folder, "[basics-1, basics-2, essay]", more))
    return folder


def messy_download(size, seed=12):
    """The first ten students each have their own trouble. Of the rest, 3% are absent and a third make a mistake."""
    draw = random.Random(seed)

    def work(index, code=RIGHT, text=None):
        return f"# sample {index}\n{code}{essay(text or f'{draw.choice(ESSAYS)} (예시 {index})')}"

    files = {
        member(0): work(0, text=ESSAYS[0]),
        member(1): work(1, OFF_BY_ONE, ESSAYS[1]),
        member(2): work(2, OFF_BY_ONE.replace("def ols_se", "\n\ndef ols_se"), ESSAYS[1]),
        member(3, late=True): work(3, SLIPPED, ESSAYS[2]),
        member(4): work(4, text=ESSAYS[0]),
        member(4, "hw.pdf", 1): b"%PDF-1.4",
        member(5, "hw.hwp"): b"HWP Document File",
        "과제 최종.py": f"# {name_of(6)}\n{work(6, HALF, ESSAYS[0])}",
        member(7): "# 아직 풀지 못했습니다\n",
        member(8): work(0, text=ESSAYS[0]),
    }
    for index in range(10, size):
        if draw.random() > 0.03:
            code = draw.choices([RIGHT, SLIPPED, HALF, OFF_BY_ONE], [20, 5, 2, 3])[0]
            files[member(index, late=draw.random() < 0.05)] = work(index, code)
    return files


def write_messy_class(folder, size):
    write(course(folder) / "export.csv", export(range(size)))
    write(folder / "submissions.zip", zipped(messy_download(size)))
    return folder


def grade_at_the_desk(desk, folder):
    """All that the messy class needs, from the download to the upload. Returns the two files that go to Canvas."""
    desk.drop(folder / "export.csv", folder / "submissions.zip")
    desk.click(number_of(6), "[data-unmatched]")
    desk.click("절반", "[data-hold=unreadable]")
    desk.click("선택한 학생 0점")
    desk.click("확인함")
    desk.click("읽고 채점하기")
    keys = {ESSAYS[0]: []}
    while desk.page.locator("#reading").count():
        kind = next(text for text in ESSAYS if text in desk.text(".essay"))
        if kind not in keys:
            line, lost = RUBRIC[kind]
            desk.fill(desk.page, text_new=line, lost_new=lost)
            desk.press("Enter")
            keys[kind] = [str(len(keys))]
        else:
            desk.press(*keys[kind], "Enter")
    desk.go("문항별", "표준오차")
    group = desk.card("결과가 같은 오답")
    desk.fill(group, score=1.5, comment="1을 더했습니다.")
    desk.click("저장", group)
    desk.go("성적 올리기", "업로드 파일과 피드백 만들기")
    return desk.download("upload-canvas.csv"), desk.download("feedback-canvas.zip")
