"""Whatever changes a grade that may have been uploaded is listed, and a partial run changes none."""

import json

import pytest
from support import HALF, RIGHT, assignment, edit, grade, hand_in, rows_of, scores, write

ROSTER = """Student,ID,SIS User ID,Section,과제 1 (71)
Points Possible,,,,10
예시가,11,2027001,1,
예시나,12,2027002,1,
예시다,13,2027003,1,
"""


@pytest.fixture
def course(tmp_path):
    assignment(tmp_path, more="variants: lecture\nlate_penalty: 25%\n")
    write(tmp_path / "roster.csv", ROSTER)
    grade(tmp_path, hand_in(tmp_path, {"예시가_11_1_a.py": HALF, "예시나_LATE_12_2_a.py": RIGHT}))
    return tmp_path


def listed(said):
    return [line.strip() for line in said.partition("지난번과 달라진 점수")[2].splitlines() if line.startswith("  ")]


def outputs(course):
    files = [path for path in (course / "out").rglob("*") if not {"submissions", "partial"} & set(path.parts)]
    return {path: path.read_bytes() for path in files if path.is_file()}


@pytest.mark.parametrize(
    ("file", "old", "new", "expected"),
    [
        ("assignment.yaml", "25%", "50%", ["2027002 예시나: 3 → 2 (지각 감점이 바뀜)"]),
        (
            "assignment.yaml",
            "25%",
            "25%\nextensions: {2027002: any}",
            ["2027002 예시나: 3 → 4 (지각 감점이 바뀜)"],
        ),
        (
            "assignment.yaml",
            "basics-2]",
            "basics-2, check-2-2]",
            [
                "2027001 예시가: 2/4 → 2/5 (문제나 배점이 바뀜: check-2-2.slope 없음 → 0/1)",
                "2027002 예시나: 3/4 → 3/5 (문제나 배점이 바뀜: check-2-2.slope 없음 → 0/1)",
            ],
        ),
        ("roster.csv", "예시가,11,2027001,1,\n", "", ["2027001 예시가: 2 → 없음 (명단에서 빠짐)"]),
        ("roster.csv", "예시다", "예시라", []),
    ],
)
def test_a_change_is_listed_once_with_its_cause(course, file, old, new, expected):
    edit(course / file, old, new)
    assert listed(grade(course)) == expected
    assert listed(grade(course)) == []
    assert len(list(course.glob("out/feedback/*"))) == 2 * len(scores(course))  # no page stays under an old name


def test_another_maximum_in_the_lms_is_told(course):
    edit(course / "roster.csv", ",10", ",20")
    assert "10점에서 20점으로" in grade(course)


def test_a_grade_that_passes_through_a_hold_is_compared_with_the_one_before_it(course):
    assert listed(grade(course, hand_in(course, {"2027001_예시다.py": RIGHT}, "more"))) == [
        "2027001 예시가: 2 → 확인 필요 (확인이 필요해짐)",
        "2027003 예시다: 미제출 → 확인 필요 (확인이 필요해짐)",
    ]
    assert listed(grade(course, "--assign", "2027001_예시다.py=2027001")) == [
        "2027001 예시가: 2 → 4 (다른 답안을 채점함: basics-2.ols_se 0 → 2)",
        "2027003 예시다: 확인 필요 → 미제출 (확인이 끝남)",
    ]


def test_a_total_that_is_set_and_withdrawn(course):
    write(course / "out/overrides.csv", "학번,문항,점수\n2027003,전체,0\n2027002,전체,4")
    assert listed(grade(course)) == [
        "2027002 예시나: 3 → 4 (담당 교수가 정한 점수)",
        "2027003 예시다: 미제출 → 0 (담당 교수가 정한 점수)",
    ]
    (course / "out/overrides.csv").unlink()
    assert listed(grade(course)) == [
        "2027002 예시나: 4 → 3 (담당 교수가 정한 점수)",
        "2027003 예시다: 0 → 미제출 (담당 교수가 정한 점수)",
    ]


def test_a_partial_run_leaves_the_whole_assignments_outputs_alone(course):
    write(course / "out/overrides.csv", "학번,문항,점수\n2027001,basics-2,1\n2027002,전체,1")
    grade(course)
    before = outputs(course)
    said = grade(course, hand_in(course, {"예시다_13_3_a.py": RIGHT}, "more"), "--only", "basics-1")
    assert outputs(course) == before and "partial" in said and not list(course.glob("out/partial/upload*"))
    partial = json.loads((course / "out/partial/results.json").read_bytes())["students"]
    assert [(student["score"], student["max_score"]) for student in partial] == [(2, 2), (1.5, 2), (2, 2)]
    assert listed(grade(course)) == [
        "2027003 예시다: 미제출 → 4 (다른 답안을 채점함: basics-1.ols_coef 0 → 2, basics-2.ols_se 0 → 2)"
    ]
    assert [row[4] for row in rows_of(course / "out/upload-canvas.csv")[2:]] == ["7.50", "2.50", "10.00"]


def test_a_folder_that_was_only_ever_graded_in_part_is_written_as_usual(tmp_path):
    assignment(tmp_path, "[check-1-2, check-2-2]", "variants: lecture")
    write(tmp_path / "t.csv", "학번,check-1-2.without_z,check-1-2.with_z,check-2-2.slope\n2027001,,1.017,0.516")
    for arguments, expected in (["t.csv", "--only", "check-2-2"], 1), (["--only", "check-2-2"], 1), ([], 2):
        grade(tmp_path, *arguments)
        assert scores(tmp_path) == {"2027001": expected} and not (tmp_path / "out/partial").exists()


def test_a_withheld_upload_does_not_stay_behind(course):
    edit(course / "roster.csv", "Points Possible,,,,10\n", "")
    assert "업로드 파일을 만들지 못했습니다" in grade(course) and not list(course.glob("out/upload*"))
