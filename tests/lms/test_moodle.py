"""Moodle's downloads and worksheets, in the forms that Moodle 4.4 writes."""

import json
import zipfile

import pytest
from support import (
    HALF,
    RIGHT,
    add_essay,
    assignment,
    edit,
    essay,
    fill_in,
    grade,
    grader,
    holds,
    key,
    results,
    rows_of,
    scores,
    write,
)

KOREAN = "식별자,전체 이름,id 번호,상태,성적,최대 성적,마지막 수정됨(제출),마지막 수정됨(성적),피드백 코멘트"
ON_TIME = ("채점을 위해 제출되었습니다.", "금요일, 1 1월 2027, 10:39 PM")
LATE = ("채점을 위해 제출되었습니다. - 1 일 늦음 - 채점됨", "토요일, 2 1월 2027, 11:42 PM")


def worksheet(folder, *handings, graded=("", "-")):
    rows = [
        f'참가자{n},예시 학생{"가나다"[n]},202700{n},"{status}",{graded[0]},100.00,"{time}","{graded[1]}",'
        for n, (status, time) in enumerate(handings)
    ]
    write(folder / "roster.csv", "\n".join([KOREAN, *rows]))


def download(folder, files):
    """`files` maps a path to its content and the day on which it was uploaded."""
    with zipfile.ZipFile(folder / "in.zip", "w") as archive:
        for path, (content, day) in files.items():
            archive.writestr(zipfile.ZipInfo(path, (2027, 1, day, 12, 0, 0)), content)
    return "in.zip"


def of(number):
    return f"예시 학생{'가나다'[number]}_{number}_assignsubmission_file/hw.py"


@pytest.fixture
def course(tmp_path):
    return assignment(tmp_path, more="late_penalty: 25%\n")


def test_korean_statuses_and_a_draft(course):
    worksheet(course, ON_TIME, LATE, ("초안(제출 되지 않았음)", ON_TIME[1]))
    said = grade(course, download(course, {of(n): (RIGHT, 1) for n in range(3)}))
    assert list(scores(course).values()) == [4, 3, "held"] and holds(course) == {"2027002": ["draft"]}
    assert results(course)["2027000"]["late"] is False
    grade(course, "--assign", f"{of(2)}=2027002")
    assert scores(course)["2027002"] == 4 and "tick" not in said


def test_a_regraded_row_has_a_date_that_moodle_can_read_or_the_box_is_named(course):
    worksheet(course, ON_TIME, graded=("50.00", "토요일, 2 1월 2027, 11:41 PM"))
    assert "tick" not in grade(course, download(course, {of(0): (RIGHT, 1)}))
    assert rows_of(course / "out/upload-moodle.csv")[1][4::3] == ["100.00", "2027-01-02 23:41"]
    worksheet(course, ON_TIME, graded=("50.00", "sábado, 2 de enero de 2027, 23:41"))
    assert "허용하는 칸을 선택하세요" in grade(course)


def test_a_fresh_worksheet_restores_a_late_penalty(course):
    worksheet(course, ON_TIME, ON_TIME)
    grade(course, download(course, {of(0): (HALF, 1), of(1): (RIGHT, 1)}))
    # Both hand in again, late: the first a better file, the second the same one. The worksheet is still the old one.
    grade(course, download(course, {of(0): (RIGHT, 2), of(1): (RIGHT, 2)}))
    assert holds(course) == {"2027000": ["stale-export"]}
    worksheet(course, LATE, LATE)
    for source in ((), ("in.zip",)):
        grade(course, *source)
        assert list(scores(course).values()) == [3, 4]


def test_a_worksheet_that_is_newer_than_the_download(course):
    worksheet(course, ON_TIME)
    grade(course, download(course, {of(0): (RIGHT, 2)}))
    worksheet(course, LATE)
    grade(course)
    assert holds(course) == {"2027000": ["stale-download"]}
    grade(course, "in.zip")  # so the file that we have is the late one
    assert scores(course) == {"2027000": 3}


def test_an_extension_ends_when_it_ends(course):
    assignment(course, more="late_penalty: 25%\nextensions: {2027000: 2027-01-02 23:42, 2027001: 2027-01-02 23:00}")
    worksheet(course, LATE, LATE)
    grade(course, download(course, {of(n): (RIGHT, 2) for n in range(2)}))
    assert list(scores(course).values()) == [4, 3]


def test_every_member_gets_the_groups_mark_and_nobody_else(tmp_path):
    add_essay(assignment(tmp_path, "[check-1-2, essay]"))
    members = [(15, "13조"), (11, "13조"), (13, "4조"), (14, "4조")]
    rows = [
        f"Participant {lms_id},예시 학생{'가나다라'[n]},202700{n},Submitted,{group},,10"
        for n, (lms_id, group) in enumerate(members)
    ]
    write(
        tmp_path / "roster.csv", "\n".join(["Identifier,Full name,ID number,Status,Group,Grade,Maximum Grade", *rows])
    )
    grader("worksheet", "--class", "--html", "-o", "print", cwd=tmp_path)
    second_members = json.dumps(key(tmp_path, "--student", "2027001")["check-1-2"])
    work = essay("차이") + f"ANSWERS['check-1-2'] = {second_members}"
    grade(tmp_path, download(tmp_path, {"13조_13_assignsubmission_file/hw.py": (work, 1)}))
    assert len(fill_in(tmp_path / "out/overrides.xlsx", 1.5)) == 1
    grade(tmp_path)
    assert list(scores(tmp_path).values()) == [3.5, 3.5, "missing", "missing"]
    edit(tmp_path / "roster.csv", "Group", "Team")  # as if the worksheet did not tell the groups
    assert "모둠" in grade(tmp_path) and holds(tmp_path)["2027002"] == ["unclear-owner"]
