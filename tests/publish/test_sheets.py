import re

import pytest
from support import assignment, fill_in, grader, key, pdf_pages, scores, write

from grader.render.formats.spreadsheets import to_xlsx
from grader.render.prose.maths import in_pieces, last_spoken, to_text
from grader.render.prose.particles import fit_particles
from grader.tables import read_table

NAMES = ["示例學生", "Học Sinh Mẫu", '#panic() $x$ <b> "\\', "样本学生"]


def test_a_class_is_printed_and_its_paper_answers_are_graded(tmp_path):
    assignment(tmp_path, "[check-1-2, check-2-1, problem-11]")
    write(tmp_path / "roster.xlsx", to_xlsx([["학번", "성명"], *([f"00{n}", name] for n, name in enumerate(NAMES))]))
    grader("worksheet", "--class", "-o", "print", cwd=tmp_path)
    pages = pdf_pages(tmp_path / "print/all-sheets.pdf")
    firsts = [index for index, page in enumerate(pages) if "학번" in page]
    assert len(pages) % 2 == 0 and all(index % 2 == 0 for index in firsts)
    table = read_table(tmp_path / "print/answer-key.xlsx").rows
    for name, first, row in zip(NAMES, firsts, table[1:], strict=True):
        assert name in pages[first] and f"유형 {row[2]}" in pages[first]
    assert len({path.read_bytes() for path in tmp_path.glob("print/sheets/*/confounded.csv")}) == 4
    blank = read_table(tmp_path / "print/answer-entry.xlsx").rows
    filled = write(
        tmp_path / "print/answer-entry.xlsx", to_xlsx([blank[0], *(row[:2] + row[3:] for row in table[1:4])])
    ).read_bytes()
    grader("worksheet", "--class", "-o", "print", cwd=tmp_path)
    assert (tmp_path / "print/answer-entry.xlsx").read_bytes() == filled
    grader("grade", "print/answer-entry.xlsx", "-o", "out", cwd=tmp_path)
    assert list(scores(tmp_path).values()) == ["held"] * 3 + ["missing"]  # the function was answered on paper
    offered = fill_in(tmp_path / "out/overrides.xlsx", 2, 1, 0)
    assert [row[2] for row in offered] == ["problem-11.y_only_slope"] * 3
    grader("grade", "-o", "out", cwd=tmp_path)
    assert scores(tmp_path) == {"000": 6, "001": 5, "002": 4, "003": "missing"}


def test_a_glyph_that_no_font_has_is_an_error(tmp_path):
    assignment(tmp_path, "[check-1-1]")
    write(tmp_path / "roster.csv", "학번,이름\n1,예시\n2,예시ก\n")
    assert "U+0E01" in grader("worksheet", "--class", "-o", "print", cwd=tmp_path, code=2).stderr
    assert not (tmp_path / "issued.json").exists()


@pytest.mark.parametrize("kind", ["pdf", "html"])
def test_only_the_key_holds_answers(tmp_path, kind):
    for options, shown in ((), False), (("--answers",), True):
        grader("worksheet", "-o", f"a.{kind}", "--only", "check-1-2,problem-13", *options, cwd=tmp_path)
        path = tmp_path / f"a.{kind}"
        text = "".join(pdf_pages(path)) if kind == "pdf" else path.read_text(encoding="utf-8")
        assert [word in text for word in ("1.0167", "인정 범위", "풀이", "lstsq")] == [shown] * 4


def test_paper_names_a_part_only_where_it_is_typed_and_the_key_opens_with_its_answers(tmp_path):
    grader("worksheet", "-o", "a.pdf", "--only", "check-1-*,problem-08,case-1", cwd=tmp_path)
    sheet = "".join(pdf_pages(tmp_path / "a.pdf"))
    assert "without_z" not in sheet and "gamma" not in sheet and "age_slope" in sheet and "(계속)" in sheet
    grader("worksheet", "--answers", "-o", "a.pdf", "--only", "check-1-*", cwd=tmp_path)
    first = pdf_pages(tmp_path / "a.pdf")[0]
    assert first.index("1.0167") < first.index("누락변수 편향의 공식") and "gamma" not in first


def test_a_question_is_solved_from_the_pdf_alone(tmp_path):
    assignment(tmp_path, "[check-1-2]")
    for student in "123":
        grader("worksheet", "--student", student, "-o", "a.pdf", cwd=tmp_path)
        sxx, szz, sxz, sxy, szy = map(float, re.findall(r"\d+\.\d\d\b", pdf_pages(tmp_path / "a.pdf")[0]))
        expected = key(tmp_path, "--student", student)["check-1-2"]["with_z"]
        assert (szz * sxy - sxz * szy) / (sxx * szz - sxz**2) == pytest.approx(expected, abs=0.005)


def test_no_word_is_split_at_a_line_end(tmp_path):
    words = ["누락변수편향을", "표준화계수라고", "통제하면", "프리슈-워-로벨"]
    text = f"title: t\nprompt: {' '.join(words * 40)}\nhint: h\nexplanation: e\nparts:\n- {{text: a, prompt: p, model_answer: m}}"
    write(assignment(tmp_path, "[long]") / "exercises/long.yaml", text)
    grader("worksheet", "-o", "a.pdf", cwd=tmp_path)
    assert [pdf_pages(tmp_path / "a.pdf")[0].count(word) for word in words] == [40] * 4


def test_a_users_files_are_never_overwritten(tmp_path):
    assignment(tmp_path, "[problem-07]")
    grader("starter", "-o", "a.py", "--student", "1", cwd=tmp_path)
    first = (tmp_path / "confounded.csv").read_bytes()
    write(tmp_path / "a.py", "my work")
    assert "a.py" in grader("starter", "-o", "a.py", "--student", "1", cwd=tmp_path, code=2).stderr
    grader("worksheet", "-o", "b.pdf", "--student", "2", cwd=tmp_path)
    assert (tmp_path / "a.py").read_text() == "my work"
    assert (tmp_path / "confounded.csv").read_bytes() == first != (tmp_path / "b-data/confounded.csv").read_bytes()


def test_the_html_key_fits_a_phone(tmp_path, page):
    grader("worksheet", "--answers", "-o", "a.html", cwd=tmp_path)
    page.goto((tmp_path / "a.html").as_uri())
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert (page.locator("section").count(), page.locator("merror").count()) == (50, 0)
    cut = "[...document.querySelectorAll('.display')].filter(one => one.scrollWidth > one.clientWidth + 1).length"
    assert page.evaluate(cut) == 0
    assert page.locator("svg").count() > 10 and page.locator("math").count() > 500


@pytest.mark.parametrize(
    ("written", "fitted"),
    [
        ("0.5은 1.3는 2이 10가", "0.5는 1.3은 2가 10이"),
        ("1으로 3로 7으로서 6와는 9과", "1로 3으로 7로서 6과는 9와"),
        ("R²는 x₁를 ③가 ②을 5%이 n가 x은", "R²은 x₁을 ③이 ②를 5%가 n이 x는"),
        ("0.6였습니다. 0.5이었다", "0.6이었습니다. 0.5였다"),
        ("2이고 3가지 2과목 5이하", "2이고 3가지 2과목 5이하"),
    ],
)
def test_particles(written, fitted):
    assert fit_particles(written) == fitted


@pytest.mark.parametrize(
    ("latex", "text", "particle"),
    [
        ("R^2", "R²", "은"),
        ("x_2", "x₂", "는"),
        (r"\frac{a + 1}{2}", "(a + 1)/2", "은"),
        (r"\hat y", "ŷ", "은"),
        (r"\frac{1}{2n}", "1/(2n)", "은"),
        (r"\log \frac{p}{1-p}", "log (p/(1 − p))", "는"),
        (r"\frac{\mathrm{SSE}}{S_{xx}}", "SSE/S_xx", "는"),
        (r"\sqrt{n}\sigma", "(√n)σ", "는"),
        (r"\sqrt{n\sigma}", "√(nσ)", "는"),
        (r"\frac{a}{b}c", "(a/b)c", "는"),
    ],
)
def test_formulas_as_text_and_as_read_aloud(latex, text, particle):
    assert (to_text(latex), fit_particles("는", last_spoken(latex))) == (text, particle)


def test_a_line_may_break_after_a_squared_bracket_but_not_inside_it():
    assert len(in_pieces("(a - b)^2 + c = d", display=False)) == 3
