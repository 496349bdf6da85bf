import datetime
import random

import pytest
from support import assignment, check, parts_of, statuses, write

from grader.times import read_time


@pytest.mark.parametrize(
    ("points", "expected"),
    [
        ("{}", [2, 1]),
        ("{problem-11: 6}", [4, 2]),
        ("{problem-11.slope: 5, problem-11: 6}", [4, 5]),
        ("{problem-11.slope: 0}", [2, 0]),
    ],
)
def test_an_exercises_points_are_shared_out_in_proportion(tmp_path, points, expected):
    result = check(assignment(tmp_path, "[problem-11]", f"points: {points}"), "x = 1")
    assert [part["max_score"] for part in parts_of(result).values()] == expected


@pytest.mark.parametrize(
    ("tolerance", "inside", "outside"), [("2%", -204, -204.1), ("2", -198, -197.9), ("0", -200, -200.001)]
)
def test_a_tolerance_is_absolute_or_a_share_of_the_answer(tmp_path, tolerance, inside, outside):
    parts = "".join(f"- {{number: {name}, prompt: p, solution: '-200', tolerance: {tolerance}}}\n" for name in "ab")
    write(assignment(tmp_path, "[own]") / "exercises/own.yaml", f"title: t\nhint: h\nexplanation: e\nparts:\n{parts}")
    result = check(tmp_path, f"ANSWERS = {{'own': {{'a': {inside}, 'b': {outside}}}}}")
    assert statuses(result) == {"own.a": "correct", "own.b": "wrong"}


def test_any_moment_reads_back_however_it_is_written():
    draw = random.Random(0)
    for _ in range(1000):
        moment = datetime.datetime(2027, 1, 1) + datetime.timedelta(minutes=draw.randrange(500_000))
        english, korean = ("AM", "오전") if moment.hour < 12 else ("PM", "오후")
        clock = f"{moment:%I}".lstrip("0") + f":{moment:%M}:00"
        forms = [
            f"{moment:%Y-%m-%d %H:%M}",
            f"{moment:%Y-%m-%d-%H-%M-%S}",
            f"{moment:%Y/%m/%d} {clock} {english} GMT+9",
            f"{moment.year}. {moment.month}. {moment.day} {korean} {clock}",
            f"{moment.year}년 {moment.month}월 {moment.day}일 {clock} {english.lower()}",
        ]
        assert [read_time(text) for text in forms] == [moment] * len(forms)
