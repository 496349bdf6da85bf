"""One decision marks a group, a question or a student, and can be undone."""

import shutil

import pytest
from desk_user import Desk, serving
from sample_class import ESSAYS, OFF_BY_ONE, course, export, member
from support import RIGHT, SLIPPED, edit, essay, grade, hand_in, holds, scores, write, zipped

WORK = [RIGHT + essay(ESSAYS[0]), OFF_BY_ONE + essay(ESSAYS[1]), "#\n" + OFF_BY_ONE + essay(ESSAYS[1]), SLIPPED]
WAITS, ABSENT = "확인 필요", "미제출"


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    folder = course(tmp_path_factory.mktemp("class"))
    write(folder / "roster.csv", export(range(5)))
    grade(folder, hand_in(folder, {member(index): work for index, work in enumerate(WORK)}))
    return folder


@pytest.fixture
def folder(graded, tmp_path):
    return shutil.copytree(graded, tmp_path / "class")


@pytest.fixture
def desk(folder, page):
    with serving(folder) as url:
        yield Desk(page, url)


def marks(desk):
    return list(desk.marks().values())


def give_everyone_the_essay(desk):
    desk.go("문항별", "계수 해석하기", "전원 정답")


def test_a_groups_mark_reaches_work_that_comes_later_and_can_be_undone(desk, folder):
    give_everyone_the_essay(desk)
    desk.go("문항별", "표준오차")
    assert "2명" in desk.card("결과가 같은 오답").inner_text()
    desk.click("절반", desk.card("결과가 같은 오답"))
    desk.click("만점", desk.card("SSE를 n으로 나눔"))
    assert marks(desk) == [6, 5, 5, 6, ABSENT]
    # `grade` runs while the desk is open, on other code with the same outputs.
    grade(folder, hand_in(folder, {member(4): OFF_BY_ONE.replace("1 + np", "2 - 1 + np")}, "more"))
    assert list(scores(folder).values()) == [6, 5, 5, 6, 5] == marks(desk)
    desk.go("기록")
    desk.click("되돌리기", desk.page.locator("tr", has_text="1 / 2점"))
    assert marks(desk) == [6, 4, 4, 6, 4]


def test_a_rubric_line_is_repriced_for_all(desk):
    desk.click("읽고 채점하기")
    desk.fill(desk.page, text_new="단위가 없습니다.", lost_new=0.5)
    desk.press("Enter")
    desk.press("1", "Enter")
    assert marks(desk) == [5.5, 3.5, 3.5, 3, ABSENT]
    desk.go("문항별", "계수 해석하기", "읽고 채점하기")
    desk.page.locator("[name^=lost-]").first.fill("1")
    desk.click("기준만 저장")
    assert marks(desk) == [5, 3, 3, 3, ABSENT]
    # The line was made on the first essay, and outlasts that essay's mark.
    desk.go("기록")
    desk.click("되돌리기", desk.page.locator("tr", has_text="(2027001)"))
    assert marks(desk) == [WAITS, 3, 3, 3, ABSENT]


def test_an_older_tab_does_not_put_a_price_back(desk):
    desk.click("읽고 채점하기")
    desk.fill(desk.page, text_new="단위가 없습니다.", lost_new=0.5)
    desk.press("Enter")
    newer = Desk(desk.page.context.browser.new_page(), desk.page.url)
    newer.page.locator("[name^=lost-]").first.fill("1")
    newer.click("기준만 저장")
    desk.press("1", "Enter")
    assert marks(desk) == [5, 3, 3, 3, ABSENT]


def test_everyone_right_outranks_a_students_own_mark_and_leaves_a_new_weight(desk, folder):
    desk.go("학생별", "2027001")
    desk.click("절반", "[id='essay.meaning']")
    desk.go("문항별", "계수 해석하기")
    desk.fill(desk.page, worth=4)
    desk.click("배점 바꾸기")
    desk.click("전원 정답")
    assert marks(desk) == [8, 6, 6, 7, ABSENT]
    desk.go("문항별", "계수 해석하기", "원래대로")
    assert marks(desk)[0] == 6
    desk.go("문항별", "계수 해석하기", "채점에서 제외")
    edit(folder / "assignment.yaml", "late_penalty", "points: {essay: 9}\nlate_penalty")
    assert marks(desk) == [4, 2, 2, 3, ABSENT]


def test_parts_that_a_table_has_no_column_for_are_marked_together(desk, folder):
    desk.drop(write(folder / "form.csv", f"학번,essay.meaning\n2027005,{ESSAYS[0]}"))
    desk.click("만점", "[data-group]")
    desk.click("절반", "[data-group]")
    give_everyone_the_essay(desk)
    assert marks(desk)[4] == 5


def test_a_question_is_dropped_reweighted_and_restored(desk, folder):
    desk.go("문항별", "계수 해석하기", "채점에서 제외")
    assert marks(desk) == [4, 2, 2, 3, ABSENT]
    desk.go("문항별", "표준오차")
    desk.fill(desk.page, worth=8)
    desk.click("배점 바꾸기")
    assert marks(desk) == [10, 2, 2, 6, ABSENT]
    desk.go("성적 올리기")
    assert "2027004 예시학생라\t–\t3.60" in desk.text()
    grade(folder)
    assert list(scores(folder).values()) == [10, 2, 2, 6, "missing"]
    desk.go("문항별", "계수 해석하기", "원래대로")
    assert marks(desk) == [WAITS, WAITS, WAITS, 6, ABSENT]


def test_neither_a_row_nor_the_desk_wins_silently(desk, folder):
    desk.go("문항별", "표준오차")
    desk.click("만점", desk.card("SSE를 n으로 나눔"))
    write(folder / "out/overrides.csv", "학번,문항,점수\n2027004,basics-2,0.5")
    assert marks(desk)[3] == WAITS
    grade(folder)
    assert holds(folder)["2027004"] == ["disagreement"]
    desk.go("할 일", "overrides 파일의 0.5점")
    assert marks(desk)[3] == 2.5
    edit(folder / "out/overrides.csv", "0.5", "0.25")
    assert marks(desk)[3] == WAITS
    desk.go("할 일", "이 화면에서 정한 2점")
    grade(folder)
    assert scores(folder)["2027004"] == 4


def test_an_appeal_shows_the_work_and_a_mark_there_is_one_students(desk, folder):
    give_everyone_the_essay(desk)
    desk.go("학생별", "2027002")
    assert "1 + np.sqrt" in desk.text(".pinned .fault") and "import numpy" in desk.text(".pinned")
    part = desk.page.locator("[id='basics-2.ols_se']")
    assert "기대한 값" in part.text_content() and "모범 답안" in part.text_content()
    part.get_by_text("이 학생의 점수 고치기").click()
    desk.fill(part, score=1.25)
    desk.click("저장", part)
    desk.click("정답과 풀이 넣기")
    desk.click("지각", "[data-attempt]")
    assert "basics-2.ols_se: 1.25 / 2점" in desk.text() and "전원 정답" in desk.text("table")
    assert marks(desk) == pytest.approx([6, 5.25 * 0.9, 4, 5, ABSENT], abs=0.0051)
    grade(folder)
    revealed = [path.name[:7] for path in folder.glob("out/feedback/*.html") if "모범 답안" in path.read_text()]
    assert revealed == ["2027002"]


def test_a_zero_for_the_absent_ends_when_their_work_is_dropped(desk, folder):
    desk.click("선택한 학생 0점")
    assert marks(desk)[4] == 0
    desk.go("할 일")
    desk.page.check("[name=late]")
    desk.drop(write(folder / "2027005.py", RIGHT))
    assert marks(desk)[4] == 3.6


def test_a_mark_on_a_page_that_is_out_of_date_does_not_count_for_newer_work(desk, folder):
    desk.go("학생별", "2027004")
    grade(folder, hand_in(folder, {member(3, attachment=1): OFF_BY_ONE}, "more"))
    desk.page.get_by_text("총점을 직접 정하기").click()
    desk.click("만점")
    assert marks(desk)[3] == WAITS and "총점을 정한 뒤에" in desk.text()


def test_a_bad_drop_is_named_and_loses_nothing(desk, folder):
    before = marks(desk)
    desk.go("할 일")
    desk.drop(write(folder / "broken.zip", zipped({"a.py": RIGHT})[:40]))
    assert "broken.zip" in desk.text(".alert") and marks(desk) == before
