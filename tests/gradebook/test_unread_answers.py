"""An answer that was given is read, or waits for a person."""

import json
import random

import openpyxl
import pytest
import xlsxwriter
from support import (
    HALF,
    MODELS,
    NUMPY,
    RIGHT,
    add_essay,
    assignment,
    fill_in,
    grade,
    grader,
    hand_in,
    holds,
    notebook,
    parts_of,
    results,
    scores,
    statuses,
    write,
    zipped,
)

from grader.tables import read_table

ESSAY = "나이가 같은 가구끼리 비교한 교육비의 차이"


def answers(folder, item):
    return [parts_of(student)[item].get("answer") for student in results(folder).values()]


def test_any_commas_may_be_missing_from_the_starters_form(mark):
    draw = random.Random(0)
    entries = ['"without_z": 2.0', "'with_z': 'b = 1.017'"]
    for _ in range(60):
        first, second = (entry + draw.choice(["", ",", " ,"]) for entry in entries)
        between = draw.choice(["  # (1) 수\n    ", "\n\n", " ", '\n    # "with_z": 9,\n    '])
        source = f'ANSWERS = {{}}\nANSWERS["check-1-2"] = {{\n    {first}{between}{second}  # (2) 수\n}}\n\n# 다음 문제\nx = 1'
        assert set(statuses(mark(source, ["check-1-2"])).values()) == {"correct"}, source


@pytest.mark.parametrize(
    "later",
    [
        "ANSWERS = {}",
        "ANSWERS['check-1-2'] = {'without_z': None, 'with_z': ''}",
        "ANSWERS['check-1-2'] = {'without_z': ' ', 'with_z': '\\n'}",
        "ANSWERS['check-1-2'] = {'with_z': 5}\nANSWERS['check-1-2'] = {'with_z': 1.017}",
    ],
)
def test_a_later_blank_does_not_erase_an_answer(mark, later):
    given = "ANSWERS = {'check-1-2': {'without_z': 2.0, 'with_z': 1.017}}"
    assert set(statuses(mark(f"{given}\n{later}", ["check-1-2"])).values()) == {"correct"}
    changed = mark(f"{given}\n{later}\nANSWERS['check-1-2'] = {{'with_z': 5, 'without_z': 5}}", ["check-1-2"])
    assert set(statuses(changed).values()) == {"wrong"}


def test_answers_that_never_reached_the_dictionary_wait_for_a_person(tmp_path):
    start = "ANSWERS = {'check-1-2': {'without_z': None, 'with_z': None}}\n"
    files = {
        "2027001.py": start + "ANSWERS['check-1-2']: {'with_z': 1.017}",
        "2027002.py": start + "ANSWERS['check-1-2'] == {'with_z': 1.017}",
        "2027003.py": start + "with_z = 1.017",
        "2027004.py": start + "n = 1000",
    }
    grade(assignment(tmp_path, "[check-1-2]"), hand_in(tmp_path, files))
    assert holds(tmp_path) == {f"202700{n}": ["unread-answer"] for n in (1, 2, 3)}


def test_an_essay_reaches_review_wherever_and_however_it_is_written(tmp_path):
    add_essay(assignment(tmp_path, "[check-1-2, essay, check-2-1]"))
    for name in ("a.py", "a.ipynb"):
        grader("starter", "-o", name, "--student", "2027000", cwd=tmp_path)
    (tmp_path / "issued.json").unlink()
    script, book = ((tmp_path / name).read_text(encoding="utf-8") for name in ("a.py", "a.ipynb"))

    def with_cell(change):
        document = json.loads(book)
        change(document["cells"], next(n for n, cell in enumerate(document["cells"]) if "<!--" in cell["source"][0]))
        return json.dumps(document)

    markdown = {"cell_type": "markdown", "source": [ESSAY]}
    given = {
        "quotes.py": script.replace('"meaning": None', f'"meaning": "이른바 "{ESSAY}"입니다"'),
        "break.py": script.replace('"meaning": None', f'"meaning": "무엇일까?\n\n{ESSAY}\n입니다."'),
        "curly.py": script.replace('"meaning": None', f'"meaning": “{ESSAY}”'),
        "bare.py": script.replace('"meaning": None', f'"meaning": {ESSAY}'),
        "comment.py": script.replace('ANSWERS["essay"]', f'# {ESSAY}\nANSWERS["essay"]'),
        "own-cell.ipynb": with_cell(lambda cells, at: cells[at]["source"].append(f"\n{ESSAY}")),
        "rewritten.ipynb": with_cell(lambda cells, at: cells[at].update(markdown)),
        "new-cell.ipynb": with_cell(lambda cells, at: cells.insert(at, markdown)),
        "in-the-question.ipynb": with_cell(lambda cells, at: cells[at - 1]["source"].append(f"\n\n{ESSAY}")),
        "no-starter.ipynb": json.dumps({"cells": [markdown, {"cell_type": "code", "source": "x = 1"}]}),
    }
    not_given = {
        "blank.py": script,
        "blank.ipynb": book,
        "elsewhere.py": script.replace('ANSWERS["check-2-1"]', f'# {ESSAY}\nANSWERS["check-2-1"]'),
        "code.py": f"# {ESSAY}\n{RIGHT}",
    }
    works = given | not_given
    grade(tmp_path, hand_in(tmp_path, {f"{2027000 + n}_{name}": work for n, (name, work) in enumerate(works.items())}))
    found = dict(zip(works, answers(tmp_path, "essay.meaning")))
    assert {name for name, answer in found.items() if answer and ESSAY in answer and len(answer) < 50} == set(given), (
        found
    )
    assert list(scores(tmp_path).values()) == ["held"] * len(given) + [0] * len(not_given)
    assert len(read_table(tmp_path / "out/overrides.xlsx").rows) == 1 + len(given)


def test_what_stays_unread_waits_for_a_person_and_what_is_wrong_does_not(tmp_path):
    assignment(tmp_path, "[basics-1, check-1-1, check-2-1, check-2-2]", "variants: lecture")
    unread = [
        "ANSWERS = {'check-2-2': {'slope': '0,516'}}",
        "ANSWERS = {'check-2-2': {'slope': '0.5에서 0.52 사이'}}",
        "ANSWERS = {'check-1-1': {'bias': gamma * d}}",
        "ANSWERS = {'check-2-1': {'same_slope': '둘째'}}",
        "ANSWERS = {'chek-2-2': {'slope': 0.516}}",
        "ANSWERS = {'check-2-2': {'slop': 0.516}}",
        "answers = {'check-2-2': {'slope': 0.516}}",
        "ANSWERS['check-2-2'] = {'slope': 0.516}",
        "ANSWERS = {}\nANSWERS['check-2-2']['slope'] = 0.516 )",
        NUMPY + MODELS["ols_coef"].replace("ols_coef", "ols_coeff"),
        NUMPY + MODELS["ols_coef"] + "def ols_coef(X, y):\n    raise NotImplementedError",
    ]
    wrong = [
        "ANSWERS = {'check-2-2': {'slope': 7}, 'check-2-1': {'same_slope': [1, 2]}}",
        "ANSWERS = {'check-2-2': {'slope': 1 / 0}}",
        "def ols_coef(X, y):\n    return 'b'",
        "def ols_coef(X, y:\n    return 1\nANSWERS = {'check-2-2': {'slope': ols_coef(1, 2)}}",
    ]
    said = grade(tmp_path, hand_in(tmp_path, {f"{2027000 + n}.py": work for n, work in enumerate(unread + wrong)}))
    assert list(holds(tmp_path).values()) == [["unread-answer"]] * len(unread) and "읽지 못한 답 11명" in said
    assert list(scores(tmp_path).values())[len(unread) :] == [0] * len(wrong)
    rows = read_table(tmp_path / "out/overrides.xlsx").rows[1:]
    assert rows[0][6] == "0,516" and "0.5158" in rows[0][7]
    fill_in(tmp_path / "out/overrides.xlsx", *[1] * len(rows))
    grade(tmp_path)
    assert not holds(tmp_path) and scores(tmp_path)["2027000"] == 1


class TestTables:
    @pytest.fixture
    def quiz(self, tmp_path):
        return assignment(tmp_path, "[check-1-2, check-2-2]", "variants: lecture", students=3)

    HEADER = ["학번", "check-1-2.without_z", "check-1-2.with_z", "check-2-2.slope"]

    def workbook(self, folder, *tabs):
        with xlsxwriter.Workbook(folder / "t.xlsx") as book:
            for rows in tabs:
                tab = book.add_worksheet()
                for index, row in enumerate(rows):
                    tab.write_row(index, 0, row)
        return folder / "t.xlsx"

    def test_columns_headed_as_on_the_worksheet(self, quiz):
        grade(
            quiz,
            write(quiz / "t.csv", "학번,바로 확인 1-2 (1),바로확인 1-2(2) 계수,바로 확인 2-2\n2027001,2.0,1.017,0.516"),
        )
        assert scores(quiz)["2027001"] == 3

    def test_a_part_without_a_column_waits_until_a_table_has_it(self, quiz):
        grade(quiz, write(quiz / "a.csv", "학번,check-1-2.without_z,check-1-2.with_z,셋째 문제\n2027001,2.0,,0.516"))
        assert results(quiz)["2027001"]["holds"] == [{"kind": "review", "items": ["check-2-2.slope"]}]
        grade(quiz, write(quiz / "b.csv", "학번,check-2-2.slope\n2027001,0.516"))
        assert scores(quiz)["2027001"] == 2

    def test_a_tab_of_answers_without_student_numbers_is_refused(self, quiz):
        path = self.workbook(
            quiz, [self.HEADER, ["2027001", 2]], [["번호", *self.HEADER[1:]], ["2027002", 2]], [["안내"]]
        )
        assert (
            "'Sheet2' 시트에 학번 열의 제목이 없습니다" in grader("grade", path, "-o", "out", cwd=quiz, code=2).stderr
        )

    @pytest.mark.parametrize(
        ("name", "email"), [("다른 사람", "a@example.invalid"), ("예시학생나", "b@example.invalid")]
    )
    def test_googles_quiz_export_and_a_response_in_anothers_number(self, quiz, name, email):
        questions = ["학번을 입력하세요", "이름을 입력해 주세요.", *self.HEADER[1:]]
        header = [
            "타임스탬프",
            "사용자 이름",
            "총점",
            *(q + tag for q in questions for tag in ("", " [점수]", " [의견]")),
        ]

        def response(hour, email, *cells):
            return [
                f"2027/03/10 {hour}:00:00 오후 GMT+9",
                email,
                "0.00 / 0",
                *(c for cell in cells for c in (cell, "-- / 0", "")),
            ]

        rows = [
            header,
            response(1, "a@example.invalid", "2027001", "예시학생나", "2", "1.017", "0.516"),
            response(1, "c@example.invalid", "2027002", "예시학생다", "9", "9", "9"),
            response(2, email, "2027001", name, "9", "9", "9"),
            response(2, "C@example.invalid", "2027002", "예시 학생다", "2", "9", "9"),
        ]
        grade(quiz, write(quiz / "t.csv", "\n".join(map(",".join, rows))))
        assert holds(quiz) == {"2027001": ["other-respondent"]} and scores(quiz)["2027002"] == 1
        grade(quiz, "--assign", "t.csv:4=ignore")
        assert scores(quiz)["2027001"] == 3

    def test_a_workbook_is_read_as_it_is_shown(self, quiz):
        book = openpyxl.Workbook()
        for row in [
            self.HEADER,
            ["2027001", 2, "#N/A", 0.516],
            ["2027002", "=B2", 1.017],
            ["2027003", 2, 1.017, 0.516],
        ]:
            book.active.append(row)
        book.active["D4"].number_format = "0.0%"
        hidden = book.create_sheet()
        hidden.sheet_state = "hidden"
        for row in [self.HEADER, ["2027003", 9, 9, 9]]:
            hidden.append(row)
        book.save(quiz / "t.xlsx")
        grade(quiz, "t.xlsx")
        assert list(scores(quiz).values()) == ["held", "held", 3]
        assert (answers(quiz, "check-1-2.with_z")[0], answers(quiz, "check-1-2.without_z")[1]) == ("#N/A", "=B2")

    def test_marks_in_a_workbook(self, quiz):
        grade(quiz, self.workbook(quiz, [self.HEADER, ["2027001", 9, 9, 9], ["2027002", 9, 9, 9]]))

        def overrides(*rows, merge=None, percent=None, code=0):
            book = openpyxl.Workbook()
            for row in [["학번", "문항", "점수"], *rows]:
                book.active.append(row)
            if merge:
                book.active.merge_cells(merge)
            if percent:
                book.active[percent].number_format = "0%"
            book.save(quiz / "out/overrides.xlsx")
            return grader("grade", "-o", "out", cwd=quiz, code=code).stderr

        assert "점수(80%)" in overrides(["2027001", "check-1-2", 0.8], percent="C2", code=2)
        assert "점수(#N/A)" in overrides(["2027001", "check-1-2", "#N/A"], code=2)
        assert "점수(=1+1)" in overrides(["2027001", "check-1-2", "=1+1"], code=2)
        assert "병합되어" in overrides(["2027001", "check-1-2", 1], ["2027001", "check-2-2"], merge="C2:C3", code=2)
        overrides(["2027001", "check-1-2", 1.5], [None, "check-2-2", 1], merge="A2:A3")
        assert list(scores(quiz).values())[:2] == [2.5, 0]
        overrides(["2027001", "check-1-2", 1], ["2027002", "check-1-2"], merge="C2:C3")
        assert list(scores(quiz).values())[:2] == [1, 1]

    def test_a_saved_formula_is_its_value_even_an_empty_one(self, quiz):
        with xlsxwriter.Workbook(quiz / "t.xlsx") as book:
            tab = book.add_worksheet()
            tab.write_row(0, 0, self.HEADER)
            tab.write(1, 0, "2027001")
            tab.write_formula(1, 1, "=1+1", None, 2)
            tab.write_formula(1, 2, "=1/0", None, "#DIV/0!")
        grade(quiz, "t.xlsx")
        assert [part["status"] for part in parts_of(results(quiz)["2027001"]).values()] == [
            "correct",
            "invalid",
            "missing",
        ]

    def test_a_huge_table_is_refused_before_it_is_parsed(self, quiz):
        import tracemalloc

        from grader.errors import InputError

        path = write(quiz / "t.csv", b"1,2,3,4\n" * 6_000_000)
        tracemalloc.start()
        with pytest.raises(InputError, match="넘습니다"):
            read_table(path)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert peak < 2 * path.stat().st_size


class TestFiles:
    COEF, SE = NUMPY + MODELS["ols_coef"], NUMPY + MODELS["ols_se"]

    def test_files_that_do_not_overlap_are_combined(self, tmp_path):
        assignment(tmp_path, more="late_penalty: 50%")
        first = {"2027001_a.py": self.COEF, "2027001_b.ipynb": notebook(self.SE), "2027002_a.py": self.COEF}
        grade(tmp_path, hand_in(tmp_path, first | {"2027003_a.py": self.COEF, "2027003_b.py": RIGHT}))
        grade(tmp_path, hand_in(tmp_path, {"2027002_rest.py": self.SE}, "later"), "--late")
        assert list(scores(tmp_path).values()) == [4, 3, 4]

    def test_choosing_between_overlapping_files_keeps_what_the_other_adds(self, tmp_path):
        grade(
            assignment(tmp_path),
            hand_in(tmp_path, {"2027001_a.py": RIGHT.replace("[0]", "[0] + 1", 1), "2027001_b.py": self.COEF}),
        )
        assert holds(tmp_path) == {"2027001": ["unclear-order"]}
        grade(tmp_path, "--assign", "2027001_b.py=2027001")
        assert scores(tmp_path) == {"2027001": 4}

    @pytest.mark.parametrize(
        ("name", "content", "hold"),
        [
            ("hw.pdf", "%PDF", "unreadable"),
            ("hw.ipynb", '{"cells": [', "unreadable"),
            ("hw.py", "x = 1", "empty-resubmission"),
        ],
    )
    def test_a_resubmission_without_readable_work_does_not_leave_the_older_mark(self, tmp_path, name, content, hold):
        grade(
            assignment(tmp_path),
            hand_in(tmp_path, {"2027001.py": self.COEF, "2027002.py": RIGHT, "2027002.pdf": "%PDF"}),
        )
        grade(tmp_path, hand_in(tmp_path, {f"2027001_{name}": content}, "later"))
        assert holds(tmp_path) == {"2027001": [hold]}
        grade(tmp_path, "--assign", f"2027001_{name}=ignore")
        assert list(scores(tmp_path).values()) == [2, 4]

    def test_an_unread_file_beside_the_work_holds_only_if_it_may_change_the_mark(self, tmp_path):
        beside = {
            2027001: (HALF, "hw_ipynb의_사본"),
            2027002: (HALF, "hw.py.txt"),
            2027003: (self.COEF, "basics-2 풀이.pdf"),
            2027004: (RIGHT, "hw.py.txt"),
            2027005: (HALF, "보고서.pdf"),
            2027006: (self.COEF, "hw.py - Colab.pdf"),
        }
        files = {f"{number}/hw.py": work for number, (work, _) in beside.items()}
        files |= {f"{number}/{name}": RIGHT for number, (_, name) in beside.items()}
        grade(assignment(tmp_path), write(tmp_path / "in.zip", zipped(files)))
        assert list(scores(tmp_path).values()) == ["held", "held", "held", 4, 2, 2]

    def test_other_archives_are_told_to_come_as_a_zip(self, tmp_path):
        assert "zip으로 압축하여" in grade(assignment(tmp_path), hand_in(tmp_path, {"2027001.alz": "ALZ"}))
        assert (
            "zip으로 다시 압축하세요"
            in grader("grade", write(tmp_path / "a.7z", "7z"), "-o", "out", cwd=tmp_path, code=2).stderr
        )
