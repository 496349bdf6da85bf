import json
import random
from pathlib import Path

import pytest
from support import parts_of

from grader.marking.formula_parser import read_formula
from grader.marking.kinds.choice import read_choices
from grader.marking.kinds.formula import same_formula
from grader.marking.reading import UnreadableError
from grader.marking.typed_numbers import read_number

# What each text is read as, or null. The quiz page is held to the same table.
NUMBERS = json.loads(Path(__file__).with_name("typed_numbers.json").read_bytes())


@pytest.mark.parametrize(("typed", "value"), [*NUMBERS.items(), ([2.0], 2), (True, None), ([1, 2], None)])
def test_numbers_as_people_type_them(typed, value):
    if value is None:
        with pytest.raises(UnreadableError):
            read_number(typed)
    else:
        assert read_number(typed) == pytest.approx(value)


def test_any_formatted_number_reads_back():
    draw = random.Random(1)
    for _ in range(2000):
        value = round(draw.uniform(-1, 1) * 10 ** draw.randint(0, 7), 3)
        text = format(value, draw.choice([",.3f", ".3f", "+.3f", ".12e"]))
        wide = "".join(chr(ord(letter) + 0xFEE0) for letter in text)
        assert read_number(draw.choice([text, wide, text.replace("-", "−"), f" {text}\u00a0"])) == value


@pytest.mark.parametrize(
    "typed", [[1, 3], "1,3", "①③", "1번, 3번", ["Alpha", "③"], "[3, 1]", "alpha and up-and-down", [1.0, 3]]
)
def test_choices_by_name_or_number(typed):
    assert read_choices(typed, ["alpha", "beta", "up-and-down"]) == {"alpha", "up-and-down"}


def test_readers_never_crash_on_noise():
    draw = random.Random(2)
    pieces = [*"ab()+-*/^.,=e019 _²①√\\{}%\n\0٣", "sqrt", "**", "9" * 30, "gamma"]
    outcomes = set()
    for _ in range(5000):
        text = "".join(draw.choices(pieces, k=draw.randint(0, 9)))
        for read in (read_number, lambda t: read_choices(t, ["a", "b"]), lambda t: same(t, "a * b", "ab")):
            try:
                outcomes.add(type(read(text)))
            except UnreadableError:
                outcomes.add(None)
    assert outcomes == {float, set, bool, None}


def same(given, expected, symbols, positive=()):
    return same_formula(read_formula(given, symbols), read_formula(expected, symbols), symbols, positive)


def test_formulas_have_the_values_that_python_gives_them():
    draw = random.Random(3)

    def expression(depth):
        if not depth:
            return draw.choice(["a", "b", "2", "0.5"])
        form = draw.choice(["{} + {}", "{} - {}", "{} * {}", "{} / ({})", "-{}", "({})**2", "({})", "a**-b * {}"])
        return form.format(expression(depth - 1), expression(depth - 1))

    for _ in range(500):
        text, point = expression(3), {"a": draw.uniform(1, 2), "b": draw.uniform(3, 4)}
        try:
            expected = eval(text, {}, point)
        except ZeroDivisionError:
            continue
        assert read_formula(text.replace("**", draw.choice(["^", "**"])), "ab")(point) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("typed", "status", "mistake"),
    [
        *[
            (text, "correct", None)
            for text in ("sx/sy*b", "b × s_x ÷ s_y", "β* = b·Sx/Sy", "b sqrt(sx²/sy^2)", "b(sx/sy)")
        ],
        ("b*sy/sx", "wrong", "sd-ratio-inverted"),
        ("abs(b)*sx/sy", "wrong", None),
        ("9^9^9^9", "wrong", None),
        *[(text, "invalid", None) for text in ("b/sy sx", "b*sz", "__import__('os')", "(" * 200 + "b", "b*")],
    ],
)
def test_a_formula_is_judged_by_its_values(mark, typed, status, mistake):
    part = parts_of(mark(f"ANSWERS = {{'check-3-1': {{'standardized': {typed!r}}}}}", ["check-3-1"]))[
        "check-3-1.standardized"
    ]
    assert (part["status"], part["mistake"]) == (status, mistake)


@pytest.mark.parametrize(
    ("item", "typed", "status", "mistake"),
    [
        ("check-1-2.without_z", 2.0045, "correct", None),  # 1.999538 ± 0.005
        ("check-1-2.without_z", 2.0046, "wrong", None),
        ("check-1-2.with_z", "0.516", "wrong", "only-y-residualised"),
        ("check-1-1.bias", "γd", "correct", None),
        ("check-2-3.total_model", "t-u", "correct", None),
        ("check-2-3.total_model", "t-c", "wrong", "collider-in"),
        ("check-2-3.total_model", [1, 2, 3, 4, 5], "invalid", None),
        ("check-2-3.total_model", 0, "invalid", None),
        ("check-1-3.conditions", ["no-effect"], "wrong", None),
        ("check-1-3.conditions", ["no-effect", "uncorrelated", "large-sample"], "wrong", "large-sample"),
        ("check-1-3.conditions", "", "missing", None),
    ],
)
def test_typed_parts(mark, item, typed, status, mistake):
    exercise, part = item.split(".")
    result = mark(f"ANSWERS = {{{exercise!r}: {{{part!r}: {typed!r}}}}}", [exercise])
    assert (parts_of(result)[item]["status"], parts_of(result)[item]["mistake"]) == (status, mistake)
    assert result["score"] == (status == "correct")
