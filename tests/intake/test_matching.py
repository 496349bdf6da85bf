import random
import unicodedata
import zipfile

import pytest
from support import RIGHT, write, zipped

from grader.intake.archives import read_source
from grader.intake.matching import Matcher
from grader.intake.roster import read_roster

ROSTER = "학번,이름\n2027001,예시가\n2027002,예시나\n2027003,예시나\n0012345,예시가람\nA202704,Sample Student\n"


@pytest.mark.parametrize(
    ("path", "owner", "candidates"),
    [
        ("2027001.py", "2027001", []),
        ("반/예시나(2027003)/과제 (1).ipynb", "2027003", []),
        ("hw2027002_예시나.py", "2027002", []),
        ("12345.py", "0012345", []),
        ("a202704.py", "A202704", []),
        ("예시가_과제.py", "2027001", []),
        ("student_sample.py", "A202704", []),
        ("과제 1_2027002_attempt_2027-03-10-10-00-00_2027001.py", "2027002", []),
        ("예시가_2027002_55_hw.py", "2027001", []),  # Canvas's user id is no student number
        ("예시나.py", None, ["2027002", "2027003"]),
        ("2027001_예시나.py", None, ["2027001", "2027002", "2027003"]),
        ("2027001/2027002.py", None, ["2027001", "2027002"]),
        ("2027999_예시가.py", None, ["2027001"]),
        ("20270011.py", None, ["2027001"]),
        ("과제.py", None, []),
    ],
)
def test_whose_file(tmp_path, path, owner, candidates):
    match = Matcher(read_roster(write(tmp_path / "r.csv", ROSTER))).of_file(path)
    assert (match.student and match.student.id, [student.id for student in match.candidates]) == (owner, candidates)


def test_a_file_is_never_given_to_the_wrong_student(tmp_path):
    draw = random.Random(0)
    people = [
        (str(2027000 + n), "예시" + draw.choice("가나다라마바사아") + draw.choice(["", "람", "온"])) for n in range(40)
    ]
    matcher = Matcher(read_roster(write(tmp_path / "r.csv", "\n".join(map(",".join, [("학번", "이름"), *people])))))
    forms = [
        "{0}.py",
        "{0}_{1}.ipynb",
        "{1}({0})/과제 ({2}).py",
        "{1}_{3}_assignsubmission_file/{0}.py",
        "{1}_LATE_{3}_{3}_{0}-{2}.py",
    ]
    for _ in range(2000):
        number, name = draw.choice(people)
        values = number, name, draw.randint(1, 9), draw.choice(people)[0]
        assert matcher.of_file(draw.choice(forms).format(*values)).student.id == number
        by_name = matcher.of_file(draw.choice(["{1}.py", "{1}_{3}_assignsubmission_file_a.py"]).format(*values))
        assert by_name.student.id == number if by_name.student else number in [s.id for s in by_name.candidates]


def test_an_instructors_own_pattern(tmp_path):
    matcher = Matcher(read_roster(write(tmp_path / "r.csv", ROSTER)), "*-{number}-*")
    assert matcher.of_file("2027001-2027002-hw.py").student.id == "2027002"


def test_archives_are_read_or_refused_file_by_file(tmp_path):
    link = zipfile.ZipInfo("link.py")
    link.external_attr = 0o120777 << 16
    deep = zipped({"a.py": RIGHT})
    for _ in range(4):
        deep = zipped({"z.zip": deep})
    files = {
        "XXXX.py": RIGHT,
        unicodedata.normalize("NFD", "맥.py"): RIGHT,
        "inner.zip": zipped({"a.py": RIGHT, ".ipynb_checkpoints/a.py": "", "__MACOSX/._a.py": ""}),
        "../escape.py": RIGHT,
        "/root.py": RIGHT,
        link: "target",
        "huge.py": bytes(50_000_001),
        "many.zip": zipped({f"{n}.py": "" for n in range(2001)}),
        "deep.zip": deep,
        "broken.zip": b"PK",
    }
    source = write(tmp_path / "in.zip", zipped(files).replace(b"XXXX", "과제".encode("cp949")))
    uploads = list(read_source(source, tmp_path / "out"))
    assert [upload.path for upload in uploads if not upload.problem] == ["과제.py", "맥.py", "inner.zip/a.py"]
    assert len(uploads) == len(files)
