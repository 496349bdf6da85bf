import random

import pytest

from grader.text import decode


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949", "utf-16"])
def test_short_files_read_back(encoding):
    draw = random.Random(0)
    words = ["# 회귀", "학번,이름", "기울기", "γ", "×", "β·x", "②", "R²", "x = 1", "示例"]
    for _ in range(300):
        text = "답 " * (encoding == "cp949") + draw.choice(" \n").join(draw.choices(words, k=draw.randint(1, 4)))
        assert decode(text.encode(encoding)) == text


def test_an_empty_file_is_empty_text():
    assert decode(b"") == ""
