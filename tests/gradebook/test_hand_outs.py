"""Work is marked against what its student was given."""

import json

import pytest
from support import RIGHT, assignment, edit, grade, grader, hand_in, holds, key, results, scores, write

MOODLE = "Identifier,Full name,Email address,Status,Grade,Maximum Grade\n"


def perfect(folder, student, only="check-1-2"):
    return f"ANSWERS = {json.dumps(key(folder, '--student', student, '--only', only))}"


def test_what_was_handed_out_is_what_is_graded(tmp_path):
    assignment(tmp_path, "'*'", students=3)
    grader("worksheet", "--student", "2027003", "-o", "preview.html", cwd=tmp_path)
    grader("handout", "--class", "--only", "check-1-2", "-o", "give", cwd=tmp_path)
    work = {"2027001.py": perfect(tmp_path, "2027001"), "2027003.py": perfect(tmp_path, "2027003") + "\n" + RIGHT}
    assert "50개 가운데 나누어 준 1개만" in grade(tmp_path, hand_in(tmp_path, work))
    assert (scores(tmp_path)["2027001"], results(tmp_path)["2027001"]["max_score"]) == (2, 2)
    assert holds(tmp_path) == {"2027003": ["other-exercises"]}
    grade(tmp_path, "--only", "basics-1,check-1-2")
    assert list(scores(tmp_path).values()) == [2, "missing", 4]


def test_a_student_who_was_given_less_than_the_class_is_held(tmp_path):
    assignment(tmp_path, "[check-1-1, check-1-2]", students=3)
    for student, only in ("2027001", "check-1-2"), ("2027002", "*"), ("2027003", "*"):
        grader("starter", "--student", student, "--only", only, "-o", f"{student}/a.py", cwd=tmp_path)
    grade(
        tmp_path, hand_in(tmp_path, {f"{student}.py": perfect(tmp_path, student) for student in ("2027001", "2027002")})
    )
    assert list(scores(tmp_path).values()) == ["held", 2, "missing"]


def test_a_roster_that_has_lost_its_leading_zeros_keeps_its_variants(tmp_path):
    write(assignment(tmp_path, "[check-1-2]") / "roster.csv", "학번,이름\n0012345,예시가\n")
    grader("handout", "--class", "-o", "give", cwd=tmp_path)
    hand_in(tmp_path, {"0012345.py": perfect(tmp_path, "0012345")})
    edit(tmp_path / "roster.csv", "0012345", "12345")
    grade(tmp_path, "in")
    assert scores(tmp_path) == {"12345": 2}


@pytest.mark.parametrize("with_emails", [True, False])
def test_an_export_without_numbers_is_joined_to_the_assignments_roster(tmp_path, with_emails):
    people = [("2027001", "예시 학생가"), ("2027002", "예시 학생나"), ("2027003", "예시 학생나")]
    rows = [f"{number},{name},{f'm{n}@example.invalid' * with_emails}" for n, (number, name) in enumerate(people)]
    write(assignment(tmp_path, "[check-1-2]") / "roster.csv", "\n".join(["학번,이름,이메일", *rows]))
    grader("worksheet", "--class", "--html", "-o", "print", cwd=tmp_path)
    names = [" ".join(reversed(name.split())) for _, name in people]
    write(
        tmp_path / "export.csv",
        MOODLE
        + "".join(f"Participant {n},{name},m{n}@example.invalid,Submitted,,10\n" for n, name in enumerate(names)),
    )
    files = {
        f"{names[n]}_{n}_assignsubmission_file/a.py": perfect(tmp_path, number) for n, (number, _) in enumerate(people)
    }
    grade(tmp_path, hand_in(tmp_path, files), "--roster", "export.csv")
    # Without e-mails, nothing tells the namesakes apart.
    assert scores(tmp_path) == (
        {number: 2 for number, _ in people} if with_emails else {"2027001": 2, "m1": "held", "m2": "held"}
    )


def test_blind_marking_holds_only_what_depends_on_the_variant(tmp_path):
    assignment(tmp_path, "[basics-1, check-1-2]", students=2)
    grader("worksheet", "--class", "--html", "-o", "print", cwd=tmp_path)
    blind = "Identifier,Status,Grade,Maximum Grade{}\nParticipant 7,Submitted,,10{}\nParticipant 8,Submitted,,10\n"
    files = {
        "Participant_7_assignsubmission_file/a.py": perfect(tmp_path, "2027001"),
        "Participant_8_assignsubmission_file/a.py": RIGHT,
    }
    grade(tmp_path, hand_in(tmp_path, files), "--roster", write(tmp_path / "export.csv", blind.format("", "")))
    assert holds(tmp_path) == {"Participant7": ["not-issued"]} and scores(tmp_path)["Participant8"] == 2
    write(tmp_path / "export.csv", blind.format(",학번", ",2027001"))
    grade(tmp_path)
    assert scores(tmp_path) == {"2027001": 2, "Participant8": 2}
