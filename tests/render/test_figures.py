"""Figures and tables, read back from the HTML sheet."""

import re
from xml.etree import ElementTree

import numpy as np
import pytest
from support import assignment, grader, pdf_pages, prose_exercise

X, Y = [1.0, 2.0, 4.0, 7.0, 9.0], [30.0, 10.0, 50.0, 40.0, 80.0]


def drawing(folder, figure):
    prose_exercise(assignment(folder, "[own]", "variants: lecture"), "{{ " + figure + " }}")
    grader("worksheet", "-o", "a.html", cwd=folder)
    markup = re.search("(?s)<svg.*</svg>", (folder / "a.html").read_text(encoding="utf-8"))[0]
    return ElementTree.fromstring(markup)


def pairs(text, pattern=r"([\d.]+)[ ,]([\d.]+)"):
    return np.array(re.findall(pattern, text), dtype=float)


def test_a_scatter_plot_can_be_read_off_its_axes(tmp_path):
    svg = drawing(tmp_path, f"scatter({X}, {Y}, '가로', '세로')")
    axes, points = (path.get("d") for path in svg.findall("{*}path"))
    labels = [text for text in svg.findall("{*}text") if text.text.isdecimal()]
    x_labels = [float(text.text) for text in labels if not text.get("text-anchor")]
    y_labels = [float(text.text) for text in labels if text.get("text-anchor")]
    to_x = np.poly1d(np.polyfit(pairs(axes, r"M([\d.]+) ([\d.]+)v3")[:, 0], x_labels, 1))
    to_y = np.poly1d(np.polyfit(pairs(axes, r"M([\d.]+) ([\d.]+)h-3")[:, 1], y_labels, 1))
    assert to_x[1] > 0 > to_y[1]  # on a page, y grows downwards
    dots, line = pairs(points, r"M([\d.]+) ([\d.]+)m"), pairs(svg.find("{*}polyline").get("points"))
    assert to_x(dots[:, 0]) == pytest.approx(X, abs=0.02)
    assert to_y(dots[:, 1]) == pytest.approx(Y, abs=0.2)
    assert to_y(line[:, 1]) == pytest.approx(np.polyval(np.polyfit(X, Y, 1), [1, 9]), abs=0.2)
    assert [text.text for text in svg.findall("{*}text") if text.get("transform")] == ["세로"]


def test_an_arrow_points_from_cause_to_effect(tmp_path):
    svg = drawing(tmp_path, "diagram({'z': (0, 1), 'y': (2, 0)}, 'z>y')")
    centres = {text.text: np.array([text.get("x"), text.get("y")], dtype=float) for text in svg.findall("{*}text")}
    tip = pairs(next(path.get("d") for path in svg.findall("{*}path") if path.get("fill")))[0]
    assert np.linalg.norm(tip - centres["y"]) < np.linalg.norm(tip - centres["z"])
    assert (centres["z"] < centres["y"]).all()  # z is to the left and above


def test_tables_lists_and_signed_values_keep_their_content_in_every_format(tmp_path):
    prose = (
        "| 변수 | 계수 |\n|---|---|\n| 나이 | {{ -12.5 }} |\n| 소득 | {{ 0.12346 }} |\n\n1. 첫째\n2. 둘째\n\n"
        "{{ -3 | signed }} {{ 4 | signed }} {{ -5 | paren }} {{ 0.00002 | p_value }} {{ 0.0002 | p_value }}"
    )
    prose_exercise(assignment(tmp_path, "[own]", "variants: lecture"), prose)
    for name in ("a.pdf", "a.html"):
        grader("worksheet", "-o", name, cwd=tmp_path)
    texts = [
        pdf_pages(tmp_path / "a.pdf")[0],
        re.sub("<[^>]*>", "", (tmp_path / "a.html").read_text(encoding="utf-8")),
        grader("show", "own", cwd=tmp_path).stdout,
    ]
    for text in texts:
        plain = "".join(text.split()).replace("−", "-")
        assert re.search(r"변수계수나이-12\.5소득0\.1235(1\.)?첫째(2\.)?둘째-3\+4\(-5\)0\.0001미만0\.0002", plain), text
