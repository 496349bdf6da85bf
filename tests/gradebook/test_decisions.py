"""A mark in overrides* belongs to the answer that it was made on, and is a share of the points as they then stood."""

import pytest
from support import (
    HALF,
    MODELS,
    NUMPY,
    RIGHT,
    SLIPPED,
    add_essay,
    assignment,
    edit,
    essay,
    fill_in,
    grade,
    grader,
    hand_in,
    holds,
    parts_of,
    results,
    scores,
    write,
)

from grader.tables import read_table

EXERCISES = "[basics-1, basics-2, essay]"
OTHER_HALF = RIGHT.replace("np.sqrt", "")
HELPED = NUMPY + MODELS["ols_coef"] + "def helper(X): return 1\ndef ols_se(X, y): return helper(X)\n"


@pytest.fixture
def course(tmp_path):
    add_essay(assignment(tmp_path, EXERCISES, "variants: lecture\nlate_penalty: 25%"))
    return tmp_path


def submit(course, work, *options):
    """Each call is a later download."""
    name = f"in{len(list(course.glob('in*')))}"
    return grade(course, hand_in(course, {"2027001.py": work}, name), *options)


def override(course, *rows, header="학번,문항,점수,의견"):
    write(course / "out/overrides.csv", "\n".join([header, *(f"2027001,{row}" for row in rows)]))


def score(course):
    return scores(course)["2027001"]


@pytest.mark.parametrize("graded_between", [True, False])
def test_partial_credit_ends_when_the_function_is_right(course, graded_between):
    submit(course, HALF)
    override(course, "basics-2,1.5,자유도를 보세요")
    if graded_between:
        grade(course)
        assert score(course) == 3.5
    assert "→ 4 (다른 답안을 채점함: basics-2.ols_se" in submit(course, RIGHT)
    assert score(course) == 4 and "comment" not in parts_of(results(course)["2027001"])["ols_se"]
    override(course, "basics-2,1.5,자유도를 다시 보세요")  # which answer is this about?
    grade(course)
    assert holds(course) == {"2027001": ["outdated-decision"]}


@pytest.mark.parametrize(
    ("first", "second", "stands"),
    [
        (HALF, "# 다시 냅니다\n" + HALF.replace("\n    ", "\n\n    ") + "def unused(): pass", True),
        (HALF, OTHER_HALF, False),
        (HELPED, HELPED.replace("return 1", "return 2"), False),
        (NUMPY + MODELS["ols_coef"] + "# 풀이 1", NUMPY + MODELS["ols_coef"] + "# 풀이 2", False),
    ],
    ids=["same code", "other code", "other helper", "no code but another file"],
)
def test_a_mark_follows_the_code_of_its_function(course, first, second, stands):
    submit(course, first)
    override(course, "basics-2.ols_se,1.5,")
    grade(course)
    said = submit(course, second)
    if stands:
        assert score(course) == 3.5
        return
    assert (
        holds(course) == {"2027001": ["outdated-decision"]} and "3.5 → 확인 필요" in said and "overrides-more-1" in said
    )
    fill_in(course / "out/overrides-more-1.xlsx", 1.5)  # the same mark again, now for this answer
    assert "3.5 → 3.5" in grade(course) and score(course) == 3.5
    assert not (course / "out/overrides-more-2.xlsx").exists()


def test_points_that_were_taken_away_do_not_come_back_unseen(course):
    submit(course, RIGHT)
    override(course, "basics-1,0,베낀 코드")
    grade(course)
    submit(course, RIGHT.replace("A", "B"))
    assert score(course) == "held"
    override(course)
    grade(course)
    assert score(course) == 4


@pytest.mark.parametrize("marked", ["before the new essay", "with it", "after it"])
def test_a_new_essay_is_offered_and_inherits_nothing(course, marked):
    submit(course, essay("나이가 같을 때의 차이"))
    if marked != "after it":
        fill_in(course / "out/overrides.xlsx", 2, 의견="좋습니다")
    if marked == "before the new essay":
        grade(course)
        assert score(course) == 2
    submit(course, essay("모르겠습니다"))
    if marked == "after it":
        fill_in(course / "out/overrides.xlsx", 2, 의견="좋습니다")
        grade(course)
    assert score(course) == "held" and "좋습니다" not in (course / "out/feedback/2027001.html").read_text(
        encoding="utf-8"
    )
    newest = max(course.glob("out/overrides-more-*.xlsx"))
    assert fill_in(newest, 0)[0][6].startswith("모르겠습니다")
    grade(course)
    assert score(course) == 0


def test_an_unchanged_essay_keeps_its_mark_and_is_offered_once(course):
    submit(course, essay("차이 ✓"))
    submit(course, RIGHT + essay("차이  ✓"))
    assert [path.name for path in course.glob("out/overrides*")] == ["overrides.xlsx"]
    rows = read_table(course / "out/overrides.xlsx").rows
    rows[1][3] = "1"
    # Saved as CSV by Korean Excel, which loses a character of the essay.
    write(course / "out/overrides.csv", "\n".join(",".join(row[:7]) for row in rows).encode("cp949", "replace"))
    submit(course, HALF + essay("차이 ✓"))
    assert score(course) == 3


def test_a_mark_is_a_share_of_the_points(course):
    submit(course, HALF + essay("차이"))
    fill_in(course / "out/overrides.xlsx", 2)
    override(course, "basics-2,1.5,")
    grade(course)
    assignment(course, EXERCISES, "variants: lecture\npoints: {essay: 10, basics-2: 1}")
    said = grade(course)
    assert score(course) == 12.75
    assert "5.5/6 → 12.75/13 (문제나 배점이 바뀜: basics-2.ols_se 1.5/2 → 0.75/1, essay.meaning 2/2 → 10/10)" in said
    assert "달라진 점수" not in grade(course)


def test_an_offered_row_says_what_it_is_out_of(course):
    submit(course, essay("차이"))
    assignment(course, EXERCISES, "variants: lecture\npoints: {essay: 10}")
    fill_in(course / "out/overrides.xlsx", 8)
    assert (
        "0부터 2까지" in (error := grader("grade", "-o", "out", cwd=course, code=2).stderr)
        and "배점 칸을 10점으로" in error
    )
    for written, out_of, expected in (1, 2, 5), (1, 10, 1):
        fill_in(course / "out/overrides.xlsx", written, 배점=out_of)
        grade(course)
        assert score(course) == expected


@pytest.mark.parametrize(("written", "expected"), [(8, 10), (0, 2), (1.5, "held")])
def test_a_typed_mark_that_comes_with_new_points_is_not_guessed(course, written, expected):
    submit(course, HALF)
    assignment(course, EXERCISES, "variants: lecture\npoints: {basics-2: 10}")
    override(course, f"basics-2,{written},")
    for _ in range(2):
        grade(course)
        assert score(course) == expected
    if expected == "held":
        assert holds(course) == {"2027001": ["unclear-points"]}
        override(course, "basics-2,1.5,2", header="학번,문항,점수,배점")
        grade(course)
        assert score(course) == 9.5


def test_points_copied_from_another_row_are_not_believed(course):
    assignment(course, EXERCISES, "variants: lecture\npoints: {basics-2: 10}")
    submit(course, HALF)
    override(course, "basics-2,2,2,다른 행의 답", header="학번,문항,점수,배점,학생의 답")
    grade(course)
    assert score(course) == 4


def test_a_mark_on_an_exercise_is_shared_among_its_parts(tmp_path):
    submit(assignment(tmp_path, "[problem-11]"), "ANSWERS = {'problem-11': {'slope': 99}}")
    override(tmp_path, "problem-11,1.5,")
    grade(tmp_path)
    assert [part["score"] for part in parts_of(results(tmp_path)["2027001"]).values()] == [1, 0.5]


def test_partial_credit_is_questioned_when_a_corrected_key_makes_the_answer_right(course):
    submit(course, SLIPPED)
    override(course, "basics-2,1.5,")
    grade(course)
    grader("new", "basics-2", cwd=course)
    edit(
        course / "exercises/basics-2.yaml",
        "solution: fit(X, y).se",
        "solution: fit(X, y).se * (fit(X, y).df / len(y)) ** 0.5",
    )
    grade(course)
    assert holds(course) == {"2027001": ["outdated-decision"]}
    fill_in(course / "out/overrides-more-1.xlsx", 2)
    grade(course)
    assert score(course) == 4


def test_a_total_belongs_to_the_work_that_it_was_set_on(course):
    submit(course, HALF)
    override(course, "전체,3,")
    grade(course)
    assignment(course, EXERCISES, "variants: lecture\npoints: {essay: 8}")
    grade(course, "in0")
    assert score(course) == 6
    submit(course, RIGHT)
    assert holds(course) == {"2027001": ["outdated-total"]}
    override(course, "전체,3,새 답안을 보았습니다")
    grade(course)
    assert score(course) == 3


def test_late_and_on_time_essays_are_each_marked(course):
    submit(course, essay("먼저 낸 답"))
    fill_in(course / "out/overrides.xlsx", 1)
    submit(course, essay("늦게 낸 답"), "--late")
    assert score(course) == "held"
    override(course, "essay.meaning,2,")  # a typed row is about the essay that waits
    grade(course)
    assert score(course) == 1.5
    override(course)
    fill_in(course / "out/overrides-more-1.xlsx", 1.2)
    grade(course)
    assert score(course) == 1


def test_a_mark_typed_together_with_a_correction_of_another_cell(tmp_path):
    assignment(tmp_path, "[check-1-2]", "variants: lecture")
    table = "학번,check-1-2.without_z,check-1-2.with_z\n2027001,{},{}"
    grade(tmp_path, write(tmp_path / "t.csv", table.format(20, 1.1)))
    override(tmp_path, "check-1-2.with_z,0.5,")
    grade(tmp_path, write(tmp_path / "t.csv", table.format(2.0, 1.1)))
    assert score(tmp_path) == 1.5
    grade(tmp_path, write(tmp_path / "t.csv", table.format(2.0, 7)))
    assert score(tmp_path) == "held"


def test_two_marks_on_one_answer_are_refused(course):
    submit(course, HALF)
    override(course, "basics-2,1,", "basics-2,1.5,")
    assert "3행: out/overrides.csv 2행과 점수가 다릅니다" in grader("grade", "-o", "out", cwd=course, code=2).stderr
