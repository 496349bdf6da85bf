"""What each command prints, and how it ends."""

import re

import pytest
from support import HALF, RIGHT, ROOT, assignment, grader, write

HINT = "정규방정식 S_xx"
COMMANDS = sorted(set(re.findall(r"`grader (\w+)", (ROOT / "docs/commands.md").read_text(encoding="utf-8"))))


def test_help_lists_the_documented_commands(tmp_path):
    listed = grader("--help", cwd=tmp_path).stdout.split("Commands:")[1]
    assert re.findall(r"(?m)^  (\w+)", listed) == COMMANDS
    assert re.fullmatch(r"ols-grader, version \d+\.\d+\.\d+\n", grader("--version", cwd=tmp_path).stdout)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(tmp_path, command):
    assert f"grader {command} [OPTIONS]" in grader(command, "--help", cwd=tmp_path).stdout


def test_list_gives_ids_points_titles_and_functions(tmp_path):
    said = grader("list", cwd=tmp_path)
    lines = said.stdout.splitlines()
    assert lines[0].split() == ["basics-1", "2점", "최소제곱", "계수", "ols_coef"]
    assert (len(lines), sum(int(line.split()[1][:-1]) for line in lines)) == (50, 157)
    assert "checks" in said.stderr
    assignment(tmp_path, "[check-1-2, basics-1]", "points: {check-1-2: 7}")
    assert [line.split()[:2] for line in grader("list", cwd=tmp_path).stdout.splitlines()] == [
        ["check-1-2", "7점"],
        ["basics-1", "2점"],
    ]
    assert "problems" in said.stderr and "problems" not in grader("list", cwd=tmp_path).stderr


def test_show_adds_the_hint_only_when_asked_and_never_the_answer(tmp_path):
    plain, hinted = (grader("show", "check-1-2", *more, cwd=tmp_path).stdout for more in ((), ("--hint",)))
    assert "5761.36" in plain and "허용 오차 ±0.005" in plain and HINT not in plain
    assert hinted.startswith(plain.rstrip()) and HINT in hinted
    assert "1.0167" not in hinted and "풀이" not in hinted


def test_key_prints_every_kind_of_answer(tmp_path):
    said = grader("key", cwd=tmp_path).stdout
    assert said.count("\n풀이\n") == said.count("\n힌트\n") == 50
    for answer in (
        "정답: 1.0167 (인정 범위 1.0117 ~ 1.0217)",
        "정답: gamma * d",
        "np.linalg.lstsq",
        "ols_coef(np.c_[X1, X2], Y) → [",
    ):
        assert answer in said


def test_the_key_of_a_choice_is_its_number_on_that_students_sheet(tmp_path):
    assignment(tmp_path, "[advanced-6]")
    for student in "123":
        said = grader("key", "--student", student, cwd=tmp_path).stdout
        first_part = said[: said.index("(2)")]
        assert re.search("정답: (.)", first_part)[1] == re.search("(.) 더미변수와 교호작용", first_part)[1]


def test_check_says_what_to_fix_then_the_score(tmp_path):
    assignment(tmp_path, "[basics-1, basics-2, basics-3]")
    write(tmp_path / "a.py", HALF)
    lines = grader("check", "a.py", cwd=tmp_path).stdout.splitlines()
    assert lines[0].startswith("✗ 오답  basics-2") and "[절편을 빠뜨림]" in lines[1]
    assert lines[-3:] == ["✓ 정답 1개: basics-1", "· 아직 풀지 않은 답 1개: basics-3", "a.py: 2 / 6점"]
    grader("check", "a.py", "--strict", cwd=tmp_path, code=1)
    grader("check", write(tmp_path / "a.py", RIGHT), "--strict", "--only", "basics-1,basics-2", cwd=tmp_path)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["show", "chek-1-2"], "Did you mean 'check-1-2'?"),
        (["list", "--assignment", "nowhere"], "nowhere: holds no assignment.yaml"),
        (["key", "--student", "1"], "--student needs an assignment"),
        (["check", "absent.py"], "absent.py: 파일을 열 수 없습니다"),
        (["starter", "-o", "a.txt"], "must end in .py or .ipynb"),
        (["worksheet", "--class", "-o", "print"], "--class needs an assignment"),
        (["handout", "--class", "--student", "1", "-o", "give"], "not both"),
        (["export", "moodle", "-o", "a.zip"], "must end in .xml"),
        (["export", "blackboard", "-o", "a.zip"], "not one of"),
        (["export", "canvas", "-o", "a.zip", "--only", "basics-1"], "None of these parts"),
        (["quiz", "--only", "basics-1"], "calculator"),
        (["grade", "-o", "out"], "다시 채점할 제출물이 없습니다"),
        (["grade", "nowhere", "-o", "out"], "nowhere: 그런 파일이나 폴더가 없습니다"),
        (["grade", "-o", "out", "--assign", "a.py"], "FILE=STUDENT"),
        (["new", "../a"], "cannot be an id"),
    ],
)
def test_bad_input_names_its_cause_and_writes_nothing(tmp_path, arguments, said):
    assert said in grader(*arguments, cwd=tmp_path, code=2).stderr
    assert not list(tmp_path.iterdir())
