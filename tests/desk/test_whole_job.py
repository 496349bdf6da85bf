"""A class goes from download to upload in the browser alone."""

import zipfile

from desk_user import Desk, serving
from sample_class import grade_at_the_desk, number_of, write_messy_class
from support import grade, pdf_pages, rows_of, scores

# ols_coef + ols_se + the essay. The fourth is late, the sixth is the instructor's total, and the last is absent.
MARKS = [2 + 2 + 2, 2 + 1.5 + 1.5, 2 + 1.5 + 1.5, (2 + 1 + 0) * 0.9, 6, 3, 2 + 0 + 2, 0, 6, 0]
EXPECTED = {number_of(index): round(mark, 2) for index, mark in enumerate(MARKS)}


def test_a_messy_class_with_essays_and_its_marks_survive_a_restart_and_a_regrade(tmp_path, page):
    write_messy_class(tmp_path, 10)
    with serving(tmp_path) as url:
        upload, feedback = grade_at_the_desk(Desk(page, url), tmp_path)
    assert {row[2]: float(row[-1]) for row in rows_of(upload)[2:]} == EXPECTED
    with zipfile.ZipFile(feedback) as archive:
        text = "".join(pdf_pages(archive.read("student_102_9002_feedback.pdf")))
        assert "student_105_9009_feedback.pdf" in archive.namelist() and len(archive.namelist()) == 8
    assert all(said in text for said in ("2027002", "5 / 6점", "1을 더했습니다", "나이를 고정한다는", "def ols_se"))
    assert "달라진 점수" not in grade(tmp_path, "submissions.zip") and scores(tmp_path) == EXPECTED
    with serving(tmp_path) as url:
        desk = Desk(page, url)
        assert "모든 학생의 점수가 정해졌습니다" in desk.text() and desk.marks() == EXPECTED
