import pytest
import xlsxwriter
from support import write

from grader.errors import InputError
from grader.intake.roster import read_roster

CLASS = [("0012345", "예시학생"), ("2027002", "예시학생"), ("2027003", "示例, 學生")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        '학번,이름\n0012345,예시학생\n2027002,예시학생\n2027003,"示例, 學生"',
        "2027학년도 회귀분석, 1분반\r\n\r\n번호;성 명;학 번\r\n1;예시학생;0012345\r\n;;\r\n2; 예시학생 ;2027002.0\r\n3;示例, 學生;2027003\r\n",
        'NAME\tStudent_ID\t\n예시학생\t="0012345"\n예시학생\t２０２７００２\n示例, 學生\t2027003\n\t-\n합계\t3\n',
    ],
)
def test_rosters_as_instructors_have_them(tmp_path, text, encoding):
    assert [student[:2] for student in read_roster(write(tmp_path / "a.csv", text.encode(encoding))).students] == CLASS


def test_a_workbook_with_a_cover_sheet_and_numeric_cells(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        book.add_worksheet().write(0, 0, "안내")
        sheet = book.add_worksheet()
        for index, row in enumerate([["출석부"], [], ["학번", "성명"], CLASS[0], (2027002, CLASS[1][1]), CLASS[2]]):
            sheet.write_row(index, 1, row)
    assert [student[:2] for student in read_roster(tmp_path / "a.xlsx").students] == CLASS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("학번,이름\n1,가\n2,나\n1,다", "4행: 같은 학번.1.이 2행에도"),
        ("학번,이름\n1,가\n,나", "3행: 나 학생의 학번이 없습니다"),
        ("학번,이름\n2.02701E+09,가", "줄여 적었습니다"),
        ("학번,이름\n../x,가", "학번으로 쓸 수 없는"),
        ("번호,이름\n1,가", "열 제목이 없습니다"),
        ('학번,이름\n1,"가\n2,나', "따옴표"),
        ("학번,이름\n", "학생이 0명"),
        ("PK\x03\x04", "엑셀 파일"),
    ],
)
def test_a_bad_roster_names_its_cause(tmp_path, text, cause):
    with pytest.raises(InputError, match=f"a.csv.*{cause}"):
        read_roster(write(tmp_path / "a.csv", text))
