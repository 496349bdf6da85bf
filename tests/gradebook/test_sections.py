"""Sections have their own rosters, deadlines and uploads; feedback goes back under the names that an LMS takes."""

import zipfile

from sample_class import course, export, member
from support import RIGHT, SLIPPED, assignment, essay, grade, grader, hand_in, holds, pdf_pages, rows_of, scores, write

SECTIONS = """variants: lecture
late_penalty: 10%/day
sections:
  A: {roster: a.csv, due: 2027-03-10}
  B: {roster: b.csv, due: 2027-03-12 18:00}
"""


def test_each_section_has_its_deadline_and_its_upload(tmp_path):
    assignment(tmp_path, "[check-2-2]", SECTIONS)
    write(tmp_path / "a.csv", export([0, 1]))
    write(tmp_path / "b.csv", export([2, 3, 4]))
    times = ["03-10 23:59", "03-12 00:01", "03-12 00:01", "03-12 18:01", "03-30 00:00"]
    rows = [f"2027-{time},{2027001 + index},0.516" for index, time in enumerate(times)]
    grade(tmp_path, write(tmp_path / "form.csv", "\n".join(["타임스탬프,학번,check-2-2.slope", *rows])))
    assert list(scores(tmp_path).values()) == [1, 0.8, 1, 0.9, 0]
    uploads = [[row[-1] for row in rows_of(tmp_path / f"out/upload-canvas-{name}.csv")[2:]] for name in "AB"]
    assert uploads == [["6.00", "4.80"], ["6.00", "5.40", "0.00"]]
    assert [row[-1] for row in rows_of(tmp_path / "out/gradebook.csv")] == ["분반", "A", "A", "B", "B", "B"]
    write(tmp_path / "b.csv", export([1, 2, 3, 4]))
    assert "2027002" in grader("grade", "-o", "out", cwd=tmp_path, code=2).stderr


def test_a_penalty_by_the_day_holds_a_student_whose_days_are_unknown(tmp_path):
    write(assignment(tmp_path, more="due: 2020-03-10\nlate_penalty: 10%/day") / "roster.csv", export([0, 1]))
    grade(tmp_path, hand_in(tmp_path, {member(0): RIGHT, member(1, late=True): RIGHT}))
    assert holds(tmp_path) == {"2027002": ["unclear-days"]}


def test_moodle_gets_the_final_feedback_alone_and_what_waits_is_no_zero(tmp_path):
    rows = [f"Participant {70 + n},예시 학생{n},202700{n},Submitted for grading,,100.00,-" for n in (1, 2)]
    header = "Identifier,Full name,ID number,Status,Grade,Maximum Grade,Last modified (grade)"
    write(course(tmp_path) / "roster.csv", "\n".join([header, *rows]))
    works = {1: SLIPPED, 2: RIGHT + essay("소득이 1 높으면")}
    grade(tmp_path, hand_in(tmp_path, {f"예시 학생{n}_{70 + n}_assignsubmission_file/a.py": works[n] for n in works}))
    with zipfile.ZipFile(tmp_path / "out/feedback-moodle.zip") as archive:
        assert archive.namelist() == ["예시 학생1_71_assignsubmission_file_/feedback.pdf"]
        assert "SSE를 n으로 나눔" in "".join(pdf_pages(archive.read(archive.namelist()[0])))
    waiting = next(tmp_path.glob("out/feedback/2027002*.html")).read_text(encoding="utf-8")
    assert "채점 전 (2점)" in waiting and "0 / 2점" not in waiting and "소득이 1 높으면" in waiting
    book = dict(zip(*rows_of(tmp_path / "out/gradebook.csv")[::2]))
    assert (book["점수"], book["basics-2"], book["essay"]) == ("", "2", "")
    assert '<td class="n">0%' not in (tmp_path / "out/report.html").read_text(encoding="utf-8")


def test_feedback_has_the_choices_text_and_reveals_to_one_student(tmp_path):
    assignment(tmp_path, "[check-2-1]", "variants: lecture", students=2)
    hand_in(tmp_path, {f"202700{n}.py": f"#{n}\nANSWERS = {{'check-2-1': 'y-residuals'}}" for n in (1, 2)})
    grade(tmp_path, "in", "--reveal", "--student", "2027002")
    pages = [path.read_text(encoding="utf-8") for path in sorted(tmp_path.glob("out/feedback/*"))]
    assert [('class="chosen"' in page, 'class="key"' in page) for page in pages] == [(True, False), (True, True)]
