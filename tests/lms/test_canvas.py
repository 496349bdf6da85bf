from support import RIGHT, assignment, edit, grade, hand_in, holds, rows_of, scores, write

SPLIT = """LastName,FirstName,ID,SIS User ID,SIS Login ID,Section,비고,과제 0 (70),과제 1 (71)
    Points Possible,,,,,,,5.00,10.00
예시,학생가,11,2027001,a,1,메모,3,
예시,학생나,12,2027002,b,1,,4,7
"""


def test_an_export_with_split_names(tmp_path):
    write(assignment(tmp_path) / "roster.csv", SPLIT)
    grade(tmp_path, hand_in(tmp_path, {"예시학생가_11_900_hw.py": RIGHT}))
    assert rows_of(tmp_path / "out/upload-canvas.csv") == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "과제 1 (71)"],
        ["    Points Possible", "", "", "", "", "10.00"],
        ["예시, 학생가", "11", "2027001", "a", "1", "10.00"],
    ]


def test_a_late_flag_does_not_tell_whether_an_extension_was_met(tmp_path):
    assignment(tmp_path, more="late_penalty: 25%\nextensions: {2027001: 2020-03-12, 2027002: 2999-03-12}")
    write(tmp_path / "roster.csv", SPLIT)
    grade(tmp_path, hand_in(tmp_path, {f"예시_LATE_{lms_id}_900_hw.py": RIGHT for lms_id in (11, 12)}))
    assert holds(tmp_path) == {"2027001": ["unclear-extension"]}  # the other's file is here before its extension ends
    edit(tmp_path / "assignment.yaml", "2020-03-12", "any")
    grade(tmp_path)
    assert list(scores(tmp_path).values()) == [4, 4]
