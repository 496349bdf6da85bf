"""Formulas on the printed page, judged by where their glyphs stand."""

from typing import NamedTuple

import pypdfium2
import pytest
from support import assignment, grader, prose_exercise

FORMULAS = {
    "fraction": r"\frac{41}{42}",
    "root": r"\sqrt{43} + 44",
    "cube root": r"\sqrt[9]{46}",
    "scripts": r"47^{48} + 49_{51}",
    "both scripts": r"52_{53}^{54}",
    "limits": r"\sum_{55}^{56} 57",
    "matrix": r"\begin{pmatrix} 61 & 62 \\ 63 & 64 \end{pmatrix}",
    "signs": r"71 - 72 \times 73 \le 74",
    "accents": r"\hat\beta + \bar\gamma",
}


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float


class Page:
    def __init__(self, path):
        self._glyphs = pypdfium2.PdfDocument(path)[0].get_textpage()
        self.text = self._glyphs.get_text_range()

    def __getitem__(self, text):
        """The box of the first character of `text`."""
        found = self._glyphs.search(text).get_next()
        assert found, f"{text} is not on the page"
        return Box(*self._glyphs.get_charbox(found[0]))

    def roots_beside(self, text):
        inside, search = self[text], self._glyphs.search("√")
        signs = [Box(*self._glyphs.get_charbox(index)) for index, _ in iter(search.get_next, None)]
        return [sign for sign in signs if sign.bottom < inside.top and sign.top > inside.top]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = assignment(tmp_path_factory.mktemp("formulas"), "[own]", "variants: lecture")
    prose_exercise(folder, "\n\n".join(f"$${latex}$$" for latex in FORMULAS.values()))
    return folder


@pytest.fixture(scope="module")
def pdf(folder):
    grader("worksheet", "-o", "a.pdf", cwd=folder)
    return Page(folder / "a.pdf")


def test_a_numerator_stands_over_its_denominator(pdf):
    assert pdf["41"].bottom > pdf["42"].top


def test_a_root_has_its_sign_and_its_index(pdf):
    (sign,) = pdf.roots_beside("43")
    assert sign.left < pdf["43"].left < pdf["44"].left
    (sign,) = pdf.roots_beside("46")
    assert pdf["9"].left < sign.right <= pdf["46"].right and pdf["9"].bottom > pdf["46"].bottom


@pytest.mark.parametrize(("upper", "lower"), [("48", "47"), ("49", "51"), ("54", "52"), ("52", "53"), ("56", "55")])
def test_scripts_and_limits_are_on_their_own_side(pdf, upper, lower):
    assert pdf[upper].bottom > pdf[lower].bottom + 1


def test_a_matrix_keeps_its_rows_and_columns(pdf):
    assert pdf["61"].right < pdf["62"].left and pdf["63"].right < pdf["64"].left
    assert pdf["61"].bottom > pdf["63"].top and pdf["62"].bottom > pdf["64"].top


def test_signs_and_accents_are_printed(pdf):
    assert "71−72×73≤74" in "".join(pdf.text.split())
    assert "\u0302" in pdf.text and "\u0304" in pdf.text


def test_the_same_formulas_in_a_terminal(folder):
    lines = [" ".join(line.split()) for line in grader("show", "own", cwd=folder).stdout.splitlines()]
    for expected in ("41/42", "√43 + 44", "46^(1/9)", "47⁴⁸ + 49₅₁", "52₅₃⁵⁴", "(61 62; 63 64)", "71 - 72 × 73 ≤ 74"):
        assert expected in lines


def test_the_same_formulas_in_a_browser(folder, page):
    grader("worksheet", "-o", "a.html", cwd=folder)
    page.goto((folder / "a.html").as_uri())
    numerator, denominator = (page.locator(f"mn:text-is('{number}')").bounding_box() for number in (41, 42))
    assert numerator["y"] < denominator["y"]
    assert page.locator("msqrt").text_content() == "43"
