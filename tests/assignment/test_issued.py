import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support import assignment, edit, grader, hand_in, key, with_startup_code, write

from grader.assignment.assignment import Assignment
from grader.bank.variant import Variant
from grader.intake.roster import Student
from grader.resources import TEMPLATES


@pytest.fixture
def issued(tmp_path):
    assignment(tmp_path, "[own, pick]", "variants: per-student\n", students=2)
    write(tmp_path / "exercises/own.yaml", (TEMPLATES / "new/number.yaml").read_bytes())
    write(tmp_path / "exercises/pick.yaml", (TEMPLATES / "new/choice.yaml").read_bytes())
    grader("starter", "--student", "2027001", "-o", "in/2027001.py", cwd=tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("assignment.yaml", "test-secret", "other", "secret이 바뀌었습니다"),
        ("assignment.yaml", "per-student", "common", "per-student → common"),
        ("exercises/own.yaml", "normal(10, 2)", "normal(10, 3)", "'own' 자료를 만드는 규칙"),
        ("exercises/pick.yaml", "half-positive", "half", "pick.always의 보기"),
    ],
)
def test_grading_stops_when_the_variant_is_not_the_one_handed_out(issued, file, old, new, said):
    edit(issued / file, old, new)
    assert said in grader("check", "in/2027001.py", "--student", "2027001", cwd=issued, code=2).stderr
    assert said in grader("grade", "in", "-o", "out", cwd=issued, code=2).stderr
    assert not (issued / "out/results.json").exists()


def test_a_change_to_a_later_students_data_alone_stops_grading_too(issued):
    grader("starter", "--student", "2027002", "-o", "b.py", cwd=issued)
    record = json.loads((issued / "issued.json").read_bytes())
    record["numpy"], record["students"]["2027002"]["data own"] = "0.1", "other"
    write(issued / "issued.json", json.dumps(record))
    hand_in(issued, {"2027002.py": "ANSWERS = {'own': {'slope': 1}}"})
    assert "NumPy의 버전(0.1 →" in grader("grade", "in", "-o", "out", cwd=issued, code=2).stderr


def test_corrections_and_roster_changes_leave_the_variant_alone(issued):
    before = key(issued, "--student", "2027001")["own"]["slope"]
    edit(issued / "exercises/own.yaml", "solution: slope(x, y)", "solution: 2 * slope(x, y)")
    edit(issued / "exercises/own.yaml", "구하세요", "계산하세요")
    edit(issued / "roster.csv", "이름\n", "이름\n2026999,예시\n")
    edit(issued / "assignment.yaml", "[own", "[check-1-2, own")
    assert key(issued, "--student", "2027001")["own"]["slope"] == 2 * before


def as_handed_out_by_the_first_release(folder):
    grader("starter", "--only", "basics-1", "--student", "1", "-o", "a.py", cwd=assignment(folder, "'*'"))
    edit(folder / "issued.json", '"edition":2,', "")
    return folder


def test_what_the_first_release_handed_out_keeps_its_answers_and_its_total(tmp_path):
    """The file is that release's `key --json` for this assignment and student, with its lists emptied."""
    then = json.loads(Path(__file__).with_name("first_release_key.json").read_bytes())
    now = key(as_handed_out_by_the_first_release(tmp_path), "--student", "2027001")
    assert [(name, list(parts)) for name, parts in now.items()] == [(name, list(parts)) for name, parts in then.items()]
    for name, parts in then.items():
        assert {part: now[name][part] for part in parts if not isinstance(parts[part], list)} == pytest.approx(
            {part: answer for part, answer in parts.items() if not isinstance(answer, list)}
        )
    assert Assignment(tmp_path).total_points == 145
    assert (
        "its answer is printed in worked-1"
        in grader("lint", "--only", "worked-1,check-1-2", cwd=tmp_path, code=1).stdout
    )


def test_pinned_variants(tmp_path):
    """If these change, every sheet that has been handed out is void."""
    opened = Assignment(as_handed_out_by_the_first_release(tmp_path))
    found = {}
    for name, variant in {
        "student": opened.variant(Student("2027001", "")),
        "lecture": Variant(opened.library),
    }.items():
        items = variant.fingerprint(opened.exercises)
        found[name] = " ".join(digest for item, digest in items.items() if item.startswith(("data", "choices check-2")))
    assert found == PINNED


PINNED = {
    "lecture": "20f1637c50ea ecf5f91a35b9 0deec061 ca0eecb4fa13 eb3d64c4 96b3e665 6b3ceb6904e9 60c7c28ddca1 "
    "36dfd91a9b4e 0c6fad35b03f d0daa040b4c9 1101a7729b94 c8ebbd8fee57 1ab32a5e0b37",
    "student": "20f1637c50ea d45d8af1138c 36932223 f7ee02d507bc d3b2faf3 185ed45b 4190d365300c 19c20701636f "
    "5a173626d97b 66fda40acf1e f12e4d36b84d 78e528988400 d72405346ac9 e44131ae5d6f",
}


def test_variant_modes(tmp_path):
    def answer(mode, student):
        return key(assignment(tmp_path, "[check-2-2]", f"variants: {mode}"), "--student", student)["check-2-2"]["slope"]

    assert answer("lecture", "1") == pytest.approx(0.515823, abs=1e-6)
    assert answer("common", "1") == answer("common", "2") != answer("per-student", "1") != answer("per-student", "2")
    assert "강의 자료" in grader("show", "check-2-2", cwd=tmp_path).stderr


def test_init_never_replaces_a_secret(tmp_path):
    grader("init", "hw", "--title", "it's #1: 과제", "--only", "checks", cwd=tmp_path)
    opened = Assignment(tmp_path / "hw")
    assert (opened.title, len(opened.ids), len(opened.settings.secret)) == ("it's #1: 과제", 19, 32)
    assert os.name != "posix" or (tmp_path / "hw/assignment.yaml").stat().st_mode & 0o077 == 0
    assert "exists already" in grader("init", "hw", cwd=tmp_path, code=2).stderr


def test_starters_written_at_once_are_all_recorded_and_keep_their_own_data(tmp_path):
    assignment(tmp_path, "[problem-07]")
    # Each waits for the others just before it writes, so that all of them meet there.
    meet = """import glob, os, sys, time
def wait(event, arguments):
    if event == "os.mkdir" and not os.path.exists(f"ready-{os.getpid()}"):
        open(f"ready-{os.getpid()}", "w").close()
        while len(glob.glob("ready-*")) < 8:
            time.sleep(0.001)
sys.addaudithook(wait)"""
    environment, numbers = with_startup_code(tmp_path, meet), [str(number) for number in range(8)]

    def starter(number):
        place = "shared" if int(number) % 2 else number
        return grader("starter", "--student", number, "-o", f"{place}/{number}.py", cwd=tmp_path, env=environment)

    with ThreadPoolExecutor(8) as pool:
        data_files = [done.stdout.split()[1] for done in pool.map(starter, numbers)]
    assert sorted(json.loads((tmp_path / "issued.json").read_bytes())["students"]) == numbers
    assert len({(tmp_path / name).read_bytes() for name in data_files}) == 8
