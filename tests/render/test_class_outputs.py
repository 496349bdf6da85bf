"""The report, the gradebook and the feedback of a class whose every mark is known."""

import re
import statistics
from urllib.parse import unquote

import pytest
from support import HALF, MODELS, NUMPY, RIGHT, assignment, grader, hand_in, rows_of

SLOPE = "\nANSWERS = {'check-2-2': {'slope': 0.516}}"
NO_INTERCEPT = NUMPY + "def ols_coef(X, y):\n    return np.linalg.lstsq(X, y, rcond=None)[0]\n"
# The work of each student, and its points on basics-1, basics-2 and check-2-2.
CLASS = [
    (RIGHT + SLOPE, [2, 2, 1]),
    (RIGHT + SLOPE + "#", [2, 2, 1]),
    (RIGHT + SLOPE + "##", [2, 2, 1]),
    (RIGHT, [2, 2, 0]),
    (HALF, [2, 0, 0]),
    (HALF + "#", [2, 0, 0]),
    (NO_INTERCEPT + SLOPE, [0, 0, 1]),
    (NUMPY + MODELS["ols_coef"], [2, 0, 0]),
]
TOTALS = [sum(points) for _, points in CLASS]


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    assignment(folder, "[basics-1, basics-2, check-2-2]", "variants: lecture\nlate_penalty: 50%", students=10)
    grader(
        "grade",
        hand_in(folder, {f"{2027001 + n}.py": work for n, (work, _) in enumerate(CLASS)}),
        "-o",
        "out",
        cwd=folder,
    )
    return folder / "out"


def section(out, heading):
    return (out / "report.html").read_text(encoding="utf-8").split(f"<h2>{heading}</h2>")[1].split("<h2>")[0]


def cells(markup):
    return [re.findall("<td[^>]*>(.*?)</td>", row) for row in re.findall("<tr>(<td.*?)</tr>", markup)]


def test_the_centre_and_spread_cover_those_who_handed_in(out):
    figures = re.search(r"(\d+)명의 평균 ([\d.]+)점, 중앙값 ([\d.]+)점, 표준편차 ([\d.]+)점", section(out, "점수 분포"))
    expected = [8, statistics.mean(TOTALS), statistics.median(TOTALS), statistics.pstdev(TOTALS)]
    assert [*map(float, figures.groups())] == pytest.approx(expected, abs=0.0051)


def test_each_bar_of_the_histogram_stands_over_its_own_scores(out):
    markup = section(out, "점수 분포")
    ticks = {int(label): float(x) for x, label in re.findall(r'<text x="([\d.]+)" y="166">(\d+)<', markup)}
    bars = [(float(x), float(height)) for x, height in re.findall(r'<rect x="([\d.]+)".*?height="([\d.]+)"', markup)]
    heights = {max(label for label, place in ticks.items() if place <= x): height for x, height in bars if height}
    assert heights == pytest.approx({20: 130 / 3, 40: 130, 80: 130 / 3, 90: 130}, abs=0.1)
    assert re.findall(r">(\d)명</text>", markup) == ["1", "3", "1", "3"]


def test_difficulty_and_discrimination(out):
    rows = cells(section(out, "문제별 난이도와 변별도"))
    assert [row[1:4] for row in rows] == [["8명", "6명", "50%"], ["8명", "4명", "50%"], ["8명", "8명", "88%"]]
    for index, row in zip((1, 2, 0), rows):
        own = [points[index] for _, points in CLASS]
        rest = [total - points for total, points in zip(TOTALS, own)]
        assert float(row[5]) == pytest.approx(statistics.correlation(own, rest), abs=0.0051)


def test_the_commonest_mistake_comes_first(out):
    rows = cells(section(out, "자주 나온 실수"))
    assert [(row[1], row[2]) for row in rows] == [("3명", "기초 2, 기초 1")]
    assert "절편" in rows[0][0] and re.findall(r">(2027\d+) ", rows[0][3]) == ["2027005", "2027006", "2027007"]


def test_the_gradebook_has_each_mark_under_its_own_heading(out):
    header, *rows = rows_of(out / "gradebook.csv")
    students = [dict(zip(header, row)) for row in rows]
    found = [[student[name] for name in ("점수", "만점", "basics-1", "basics-2", "check-2-2")] for student in students]
    assert found[:8] == [[str(number) for number in (sum(points), 5, *points)] for _, points in CLASS]
    assert (found[8], students[8]["상태"]) == (["", "5", "", "", ""], "미제출")


def test_a_students_link_opens_their_own_feedback(out):
    for row, total in zip(cells(section(out, "학생별 결과")), TOTALS):
        target, number = re.fullmatch(r'<a href="(.*)">(\d+)</a>', row[0]).groups()
        page = (out / unquote(target)).read_text(encoding="utf-8")
        assert f"<p>{number} {row[1]}</p>" in page and f'class="score">{total} / 5점' in page and row[3] == str(total)
