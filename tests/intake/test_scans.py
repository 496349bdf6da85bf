"""An exam on paper, from its print to its marks. The scans are simulated: see `paper.py`."""

import io
import json
import shutil
import zipfile

import numpy as np
import openpyxl
import pypdfium2
import pytest
from desk_user import Desk, serving
from paper import Pen, add_to_pdf, blank_back, places, printed_page, spoiled
from paper_class import sit_exam
from PIL import Image
from support import add_essay, assignment, edit, grade, grader, holds, key, parts_of, pdf_pages, results, scores

EXAM = "exam: {minutes: 50, instructions: 계산기를 쓸 수 있습니다., spares: 2}\n"
# The code's box is long enough to put it on a second page.
EXERCISES = "[check-1-1, check-1-2, check-1-3, check-5-3, essay, problem-09, basics-2]"


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    folder = assignment(tmp_path_factory.mktemp("exam"), EXERCISES, EXAM, students=3)
    add_essay(folder)
    grader("worksheet", "--class", "--exam", "-o", "print", cwd=folder)
    return folder


@pytest.fixture
def folder(printed, tmp_path):
    return shutil.copytree(printed, tmp_path / "exam")


def written(folder, student, page=1, way="grey", seed=0, **answers):
    """An answer is text for a box or a list of bubbles, with its manner after it if it has one."""
    number, fields = list(places(folder / "print")[student].items())[page - 1]
    draw = np.random.default_rng(seed)
    pen = Pen(printed_page(folder / "print", number), draw)
    for part, answer in answers.items():
        boxes = next(boxes for item, boxes in fields.items() if item.endswith(f".{part}"))
        answer, *manner = answer if isinstance(answer, tuple) else (answer,)
        if isinstance(answer, str):
            pen.in_box(answer, boxes[0], *manner)
        else:
            for position in answer:
                pen.bubble(boxes[position - 1], *manner)
    return spoiled(pen.page, way, draw)


def scan(folder, *pictures, name="scan.pdf"):
    document = pypdfium2.PdfDocument.new()
    for picture in pictures:
        add_to_pdf(document, picture)
    document.save(folder / name)
    return folder / name


def unmatched(folder):
    return {file["path"]: file["cause"] for file in json.loads((folder / "out/results.json").read_bytes())["unmatched"]}


def test_an_exam_has_plain_numbers_its_rules_and_a_leaf_for_each_student(printed):
    questions = "".join(pdf_pages(next(printed.glob("print/sheets/2027001*.pdf"))))
    assert all(said in questions for said in ("시험 시간 50분", "계산기를 쓸 수 있습니다", "def ols_se"))
    assert not any(name in questions for name in ("check-1", "바로 확인", "with_z", "meaning"))
    pages = pdf_pages(printed / "print/answer-sheets.pdf")
    assert len(pages) == 2 * 5 and "2027002" in pages[2] and "여분 2" in pages[8] and "고칠 때" in pages[0]
    header = next(openpyxl.load_workbook(printed / "print/answer-entry.xlsx").active.values)
    assert header[2:5] == ("1 check-1-1.bias", "2-(1) check-1-2.without_z", "2-(2) check-1-2.with_z")


def test_typed_answers_are_checked_in_their_cells_and_graded(folder):
    book = openpyxl.load_workbook(folder / "print/answer-entry.xlsx")
    checks = {str(check.sqref): check for check in book.active.data_validations.dataValidation}
    assert "ISNUMBER(VALUE(D2))" in checks["D2:D4"].formula1
    book.active["E2"] = f"{key(folder, '--student', '2027001')['check-1-2']['with_z']:.3f}"
    book.save(folder / "typed.xlsx")
    grade(folder, "typed.xlsx")
    assert parts_of(results(folder)["2027001"])["check-1-2.with_z"]["status"] == "correct"


def test_no_misreading_decides_a_mark(tmp_path):
    assignment(tmp_path, "[check-1-2, check-1-3, check-2-*, check-3-2, check-4-*, check-5-*]", students=12)
    grader("worksheet", "--class", "--exam", "-o", "print", cwd=tmp_path)
    pictures, _, meant = zip(*sit_exam(tmp_path, seed=13))
    grade(tmp_path, scan(tmp_path, *pictures[::-1], blank_back(np.random.default_rng(0))))
    students = {number: parts_of(student) for number, student in results(tmp_path).items()}
    ends = [(answer, students[number][item]["status"]) for page in meant for (number, item), answer in page.items()]
    assert not unmatched(tmp_path) and len(ends) > 250
    assert {status for answer, status in ends if answer.is_right} == {"correct", "review"}
    assert not [answer for answer, status in ends if not answer.is_right and status == "correct"]
    assert {status for answer, status in ends if answer.manner == "blank"} == {"missing"}
    assert {status for answer, status in ends if answer.manner not in ("plain", "filled", "blank")} == {"review"}
    plain = [status for answer, status in ends if answer.is_right and answer.manner in ("plain", "filled")]
    assert plain.count("correct") >= 0.9 * len(plain)


def test_the_desk_settles_what_was_not_read_as_right(folder, page):
    right = key(folder, "--student", "2027001")
    first = written(
        folder,
        "2027001",
        bias="12",
        without_z="7.5",
        with_z=("1.234 3.456", "struck"),
        mean="0.3",
        distance="5.1",
        meaning="123",
    )
    pages = scan(folder, written(folder, "2027001", 2, "upside down", ols_se="456"), first)
    with serving(folder) as url:
        desk = Desk(page, url)
        desk.drop(pages)
        desk.click("손글씨 확인하기")
        assert page.evaluate("[...document.images].map(image => image.naturalWidth > 100)") == [True] * 5
        assert page.input_value("[data-item='check-1-2.without_z'] [name=text]") == "7.5"
        desk.press("Enter")  # what has no reading is not confirmed as a blank
        desk.click("손글씨 확인하기")
        typed = {"check-1-1.bias": "gamma * d", "check-1-2.with_z": f"{right['check-1-2']['without_z']:.3f}"}
        assert page.locator("[data-item]").count() == len(typed)
        for item, text in typed.items():
            page.fill(f"[data-item='{item}'] [name=text]", text)
        desk.press("Enter")
        for keys in (["Enter"], ["0", "Enter"]):  # the essay, then the code
            desk.click("읽고 채점하기")
            assert page.locator("img.handwriting").count() == 1
            desk.press(*keys)
        assert desk.marks() == {"2027001": 3, "2027002": "미제출", "2027003": "미제출"}
    grade(folder, "scan.pdf", "--pdf")
    parts = parts_of(results(folder)["2027001"])
    assert scores(folder)["2027001"] == 3 and parts["check-1-2.with_z"]["mistake"]
    feedback = next(folder.glob("out/feedback/2027001*.html"))
    assert feedback.read_text().count('class="handwriting"') == 5 and ">2번<" in feedback.read_text()
    pictures = [one for sheet in pypdfium2.PdfDocument(feedback.with_suffix(".pdf")) for one in sheet.get_objects([3])]
    assert len(pictures) == 5  # of the parts that lost points


def test_each_page_that_is_amiss_is_listed_and_costs_no_one_else(folder, tmp_path):
    other = assignment(tmp_path / "other", "[check-1-2]", students=1)
    grader("worksheet", "--class", "--exam", "-o", "print", cwd=other)
    whole = [written(folder, "2027001", conditions=[1]), written(folder, "2027001", 2)]
    twice, altered = written(folder, "2027001", seed=1, conditions=[1]), written(folder, "2027003", conditions=[2])
    without_codes = np.array(written(folder, "2027002", conditions=[1]))
    without_codes[: len(without_codes) // 7] = without_codes[-len(without_codes) // 7 :] = 255
    half_of_one = written(folder, "2027002", conditions=[1])
    thirds = [written(folder, "2027003", conditions=[1]), written(folder, "2027003", 2), altered]
    unused_spare = written(folder, "spare-2")
    grade(
        folder,
        scan(
            folder,
            *whole,
            twice,
            written(other, "2027001"),
            Image.fromarray(without_codes),
            half_of_one,
            *thirds,
            unused_spare,
        ),
    )
    causes = unmatched(folder)
    expected = {
        "scan.pdf:3": "이미 스캔",
        "scan.pdf:4": "다른 시험",
        "scan.pdf:5": "QR 코드",
        "scan.pdf:9": "답이 다릅니다",
    }
    assert causes.keys() == expected.keys() and all(said in causes[path] for path, said in expected.items())
    assert (
        holds(folder) == {"2027002": ["missing-page"], "2027003": ["unclear-owner"]} and scores(folder)["2027001"] == 0
    )
    written(folder, "2027002", 2, "phone").save(folder / "photo.jpg")
    grade(folder, "photo.jpg", "--assign", "scan.pdf:9=2027003")
    assert not holds(folder) and results(folder)["2027003"]["files"] == ["scan.pdf:9"]


def test_a_spare_sheet_is_marked_on_its_own_variant(folder):
    answer = next(
        row for row in openpyxl.load_workbook(folder / "print/answer-key.xlsx").active.values if row[0] == "spare-1"
    )
    circled = [ord(letter) - ord("①") + 1 for letter in answer[6] if letter not in ", "]
    grade(folder, scan(folder, written(folder, "spare-1", conditions=circled), written(folder, "spare-1", 2)))
    assert set(scores(folder).values()) == {"missing"} and "여분" in unmatched(folder)["scan.pdf:1"]
    edit(folder / "roster.csv", "학번,이름\n", "학번,이름\n2027099,예시학생\n")
    grade(folder, "--assign", "scan.pdf:1=2027099")
    assert scores(folder)["2027099"] == 1 and not unmatched(folder)


def test_images_in_a_zip_are_read_and_a_huge_or_damaged_one_is_refused_by_itself(folder):
    def saved(picture, kind, **options):
        picture.save(buffer := io.BytesIO(), kind, **options)
        return buffer.getvalue()

    both = [
        written(folder, "2027001", page, "black and white", conditions=[1])
        if page == 1
        else written(folder, "2027001", 2, "black and white")
        for page in (1, 2)
    ]
    with zipfile.ZipFile(folder / "scans.zip", "w") as archive:
        archive.writestr(
            "1반/a.TIF", saved(both[0], "TIFF", save_all=True, append_images=both[1:], compression="group4")
        )
        archive.writestr(
            "b.png", saved(written(folder, "2027002", way="150 dpi", conditions=[1]).convert("RGBA"), "PNG")
        )
        archive.writestr("huge.png", saved(Image.new("1", (20000, 20000)), "PNG"))
        archive.writestr("cut.pdf", b"%PDF-1.4")
        archive.writestr("photo.heic", b"")
    grade(folder, "scans.zip")
    assert list(scores(folder).values()) == [0, "held", "missing"]
    causes = unmatched(folder)
    assert "화소" in causes["huge.png"] and "손상" in causes["cut.pdf"] and "PNG만" in causes["photo.heic"]


def test_a_scan_of_an_exam_that_was_never_printed_is_refused(folder):
    (folder / "exams.json").unlink()
    assert "--exam" in grader("grade", scan(folder, written(folder, "2027001")), "-o", "out", cwd=folder, code=2).stderr
