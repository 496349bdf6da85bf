"""Nothing in prose vanishes: images, figures in lists, and links' addresses."""

import io

import numpy as np
import pypdfium2
import pytest
import scipy.stats
from PIL import Image
from support import assignment, grade, grader, pdf_pages, prose_exercise, write

from grader.bank import figures

PROSE = """
![붉은 그림](<그림 1.png>)

- 첫째 {{ histogram([1, 2, 2, 3, 9], '막대 가로', '세로') }}
- 둘째 {{ qq_plot([1, 2, 2, 3, 9], '정규 가로', '세로') }}

{{ residual_plot(fit([1, 2, 3, 4], [2, 1, 5, 4]), '잔차 가로', '세로') }}

[자료](https://example.org/data)를 보세요.
"""


def plain(colour, kind="PNG"):
    data = io.BytesIO()
    Image.new("RGB", (300, 200), colour).save(data, kind)
    return data.getvalue()


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_every_picture_and_address_is_on_the_sheet(tmp_path, kind):
    prose_exercise(assignment(tmp_path, "[own]"), PROSE)
    write(tmp_path / "exercises/그림 1.png", plain("red", kind))
    for name in ("sheet.pdf", "sheet.html"):
        grader("worksheet", "-o", name, cwd=tmp_path)
    for text in ("".join(pdf_pages(tmp_path / "sheet.pdf")), (tmp_path / "sheet.html").read_text(encoding="utf-8")):
        assert all(shown in text for shown in ("붉은 그림", "막대 가로", "정규 가로", "잔차 가로", "example.org/data"))
    pixels = np.asarray(pypdfium2.PdfDocument(tmp_path / "sheet.pdf")[0].render().to_pil().convert("RGB"))
    assert ((pixels[..., 0] > 240) & (pixels[..., 1] < 20)).sum() > 5000


@pytest.mark.parametrize(
    ("prose", "cause"),
    [
        ("![](none.png)", "none.png"),
        ("![](own.yaml)", "PNG or JPEG"),
        ("![](cut.png)", "cut.png"),
        ("![](https://example.org/a.png)", "Download it"),
        ("| a | b |\n|---|---|\n| 1 | 2 | 3 |", "more cells"),
    ],
)
def test_lint_names_what_cannot_be_shown(tmp_path, prose, cause):
    prose_exercise(assignment(tmp_path, "[own]"), prose)
    write(tmp_path / "exercises/cut.png", plain("red", "PNG")[:-200])
    assert cause in grader("lint", "--variants", 1, cwd=tmp_path, code=1).stdout


def test_a_qq_plot_puts_each_value_at_its_normal_quantile():
    points = figures.qq_plot([5, np.nan, 1, 3, 2], "x", "y").series[0]
    np.testing.assert_allclose(points.x, scipy.stats.norm.ppf([1 / 8, 3 / 8, 5 / 8, 7 / 8]))
    assert list(points.y) == [1, 2, 3, 5]


def test_a_picture_that_is_replaced_reaches_the_feedback(tmp_path):
    prose_exercise(assignment(tmp_path, "[own]"), "![](a.png)")
    source = write(tmp_path / "answers.csv", "학번,own.a\n2027001,서술형 답")
    pages = []
    for colour in ("red", "blue", "red"):
        write(tmp_path / "exercises/a.png", plain(colour))
        grade(tmp_path, source)
        pages.append((tmp_path / "out/feedback/2027001.html").read_bytes())
    assert pages[0] == pages[2] != pages[1]
