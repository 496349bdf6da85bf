"""The quiz page, played on a phone-sized screen."""

import contextlib
import json
import random
import re

import pytest
from support import ROOT, assignment, grader, key

from grader.marking.reading import UnreadableError
from grader.marking.typed_numbers import read_number

AFTER_A_TAP = 450  # ms, in which a second tap counts as the same one


@pytest.fixture(scope="module")
def quiz(tmp_path_factory):
    folder = assignment(tmp_path_factory.mktemp("quiz"), "[check-1-2, check-1-3, check-3-1]", "variants: common")
    grader("quiz", "-o", "quiz.html", cwd=folder)
    assert f"{key(folder)['check-1-2']['with_z']:.4f}" not in (folder / "quiz.html").read_text(encoding="utf-8")
    return (folder / "quiz.html").as_uri()


def answers(page):
    """check-1-2's, from the table on the screen."""
    sxx, szz, sxz, sxy, szy = map(float, re.findall(r"\d+\.\d\d\b", page.inner_text("table"))[:5])
    return f"{sxy}/{sxx}", f"{(szz * sxy - sxz * szy) / (sxx * szz - sxz**2):.3f}"


def answer(page, number, text):
    form = page.locator("form").nth(number - 1)
    form.locator("input").fill(text)
    form.locator("input").press("Enter")
    return form.inner_text()


def tap(page, text):
    page.wait_for_timeout(AFTER_A_TAP)
    page.get_by_role("button", name=text).last.click()


def test_the_page_reads_numbers_as_python_does(quiz, page):
    page.goto(quiz)
    table = json.loads((ROOT / "tests/marking/typed_numbers.json").read_bytes())
    draw, pieces = random.Random(14), [*"0123456789" * 2, *".,-/ %e×^()=b답약배²−", "10", "000", "입니다"]
    for _ in range(20_000):
        text = "".join(draw.choices(pieces, k=draw.randint(1, 7)))
        table.setdefault(text, None)
        with contextlib.suppress(UnreadableError):
            table[text] = table[text] or read_number(text)
    read = page.evaluate("texts => texts.map(text => readNumber(text)?.value ?? null)", list(table))
    assert dict(zip(table, read)) == pytest.approx(table)


def test_a_miss_gets_its_cause_and_a_second_try_and_returns_with_new_numbers(quiz, page):
    page.goto(quiz)
    page.keyboard.press("Tab")
    assert page.evaluate("document.activeElement.type") == "text"
    without_z, with_z = answers(page)
    assert "✓" in answer(page, 1, without_z)
    assert "천 단위" in answer(page, 2, with_z.replace(".", ","))
    first_miss = answer(page, 2, without_z)
    assert "통제변수를 넣지 않음" in first_miss and "정규방정식" in first_miss and "정답:" not in first_miss
    assert not page.is_visible("#solution") and "✓" in answer(page, 2, with_z) and page.is_visible("#solution")
    page.click("nav >> text=결과")
    assert "3문제 가운데 0문제" in page.inner_text("main") and "누락변수 편향 0 / 2" in page.inner_text("main")
    page.click("#mistakes a")
    assert answers(page)[0] != without_z
    for number, text in enumerate(answers(page), 1):
        answer(page, number, text)
    tap(page, "새 숫자로 다시 풀기")
    assert "맞힌 문제 1 / 3" in page.inner_text("nav")
    page.click("nav >> text=결과")
    tap(page, "남은 2문제 풀기")
    page.click("text=상관이 0")
    tap(page, "확인")
    assert "고르지 않은 것이 있습니다" in page.inner_text("output")
    page.click("text=평균이 0")
    tap(page, "확인")
    assert "절편에만 영향" in page.inner_text("output") and "정답:" in page.inner_text("output")
    assert "새 숫자" not in page.inner_text("main") and page.evaluate("document.documentElement.scrollWidth") <= 375


def test_nothing_is_lost_to_another_tab_a_reload_a_double_tap_or_back(quiz, page):
    context = page.context.browser.new_context(viewport=page.viewport_size)
    older, newer = context.new_page(), context.new_page()
    older.goto(quiz + "#check-1-3")
    newer.goto(quiz)
    for number, text in enumerate(answers(newer), 1):
        answer(newer, number, text)
    mark = newer.locator("output").last.bounding_box()
    assert mark["y"] >= 0 and mark["y"] + mark["height"] <= newer.viewport_size["height"]
    older.click("text=상관이 0")
    older.reload()
    assert older.locator(":checked").count() == 1 and "맞힌 문제 1 / 3" in older.inner_text("nav")
    newer.wait_for_timeout(AFTER_A_TAP)
    newer.get_by_role("button", name="다음 문제").click()
    newer.wait_for_url("**#check-1-3")
    newer.evaluate(
        "show(); [...main.querySelectorAll('button')].at(-1).dispatchEvent(new MouseEvent('click', {detail: 2}))"
    )
    assert newer.url.endswith("#check-1-3")
    newer.go_back()
    assert "변수를 넣기 전과 후" in newer.inner_text("h2")
    newer.click("nav >> text=결과")
    tap(newer, "기록 지우기")
    assert "맞힌 문제 1 / 3" in newer.inner_text("nav")
    tap(newer, "지우기")
    assert "맞힌 문제 0 / 3" in newer.inner_text("nav")
