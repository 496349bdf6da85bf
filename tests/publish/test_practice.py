"""The terminal quiz and the LMS question banks."""

import json
import re
import zipfile
from decimal import Decimal
from xml.etree import ElementTree

import pytest
from support import assignment, grader, write

QTI = {"": "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"}
OWN = "title: < & ]]>\nhint: h\nexplanation: e\nparts: [{number: a, prompt: '**가** **나**', solution: '1', tolerance: 1}]"


def with_z(text):
    sxx, szz, sxz, sxy, szy = map(float, re.findall(r"\d+\.\d\d\b", text)[:5])
    return (szz * sxy - sxz * szy) / (sxx * szz - sxz**2), sxy / sxx


def test_the_terminal_quiz(tmp_path):
    typed = ["?", "이천", "2.0", "0.516", "1.017", "n", "y", "/skip", "/quit"]
    said = grader("quiz", "--only", "check-1-2", cwd=tmp_path, input="\n".join(typed)).stdout
    for expected in ("힌트: ", "수로 읽을 수 없습니다", "✓ 정답", "y만 잔차로 바꿈", "풀이", "2개 가운데 1개 정답"):
        assert expected in said
    before_the_second_try = said.partition("한 번 더")[0]
    assert "y만 잔차로 바꿈" in before_the_second_try and "1.0167" not in before_the_second_try
    assert said.count("S_zy") > 1 and "5761.36" not in said.partition("다시 풀까요")[2] and "\\" not in said
    assert "결과" in grader("quiz", cwd=tmp_path, input="").stdout


def test_moodle_export(tmp_path):
    said = grader(
        "export",
        "moodle",
        "-o",
        "a.xml",
        "--variants",
        "4",
        "--only",
        "check-1-[123],check-2-3,problem-07",
        cwd=tmp_path,
    ).stdout
    assert all(name in said for name in ("check-1-1.bias", "problem-07.short_and_long", "problem-07.with_z"))
    pools = {}
    for question in ElementTree.parse(tmp_path / "a.xml").getroot():
        if question.get("type") == "category":
            pool = pools[question.findtext("category/text").rpartition("/")[2]] = []
        else:
            pool.append(question)
            assert [answer.get("fraction") for answer in question.findall("answer")].count("100") == 1
            for name in re.findall(r"@@PLUGINFILE@@/([^\"]+)", question.findtext("questiontext/text")):
                assert question.findtext(f"questiontext/file[@name='{name}']").startswith("iVBOR")
    assert [len(pool) for pool in pools.values()] == [4] * 7
    assert "PLUGINFILE" in pools["check-2-3.total"][0].findtext("questiontext/text")
    for question in pools["check-1-2.with_z"]:
        text, (right, mistake, _) = question.findtext("questiontext/text"), question.findall("answer")
        assert r"\(S_{xx}\)" in text and "통제변수를 넣지 않음" in mistake.findtext("feedback/text")
        assert [float(answer.findtext("text")) for answer in (right, mistake)] == pytest.approx(with_z(text), abs=0.002)
        assert float(right.findtext("tolerance")) == 0.005
    for question in pools["check-1-3.conditions"]:
        statements = dict(re.findall(r"<p>([ㄱ-ㅎ])\. (.*?)</p>", question.findtext("questiontext/text")))
        chosen = [statements[letter] for letter in question.findtext("answer[@fraction='100']/text").split(", ")]
        assert len(chosen) == 2 and all(re.search("상관이 0|영향을 주지 않", statement) for statement in chosen)


def test_moodle_gets_its_html_without_entities(tmp_path):
    """Its parser drops white space that stands between two entities."""
    write(assignment(tmp_path, "[own]") / "exercises/own.yaml", OWN)
    grader("export", "moodle", "-o", "a.xml", "--variants", "1", cwd=tmp_path)
    written = (tmp_path / "a.xml").read_text(encoding="utf-8")
    assert "&" not in re.sub(r"(?s)<!\[CDATA\[.*?]]>", "", written)
    question = ElementTree.fromstring(written.encode()).findall("question")[1]
    assert "<strong>가</strong> <strong>나</strong>" in question.findtext("questiontext/text")
    assert question.findtext("name/text") == "own < & ]]> (1) #1"


def test_canvas_export(tmp_path):
    grader("export", "canvas", "-o", "a.zip", "--variants", "3", "--only", "check-1-2,check-2-3", cwd=tmp_path)
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        documents = {
            name: ElementTree.fromstring(archive.read(name)) for name in archive.namelist() if name.endswith(".xml")
        }
        listed = {file.get("href") for file in documents["imsmanifest.xml"].iterfind(".//{*}file")}
        assert listed == set(archive.namelist()) - {"imsmanifest.xml"}
    quiz = next(tree for name, tree in documents.items() if re.fullmatch(r"(\w+)/\1\.xml", name))
    groups = quiz.findall("assessment/section/section", QTI)
    assert [len(group.findall("item", QTI)) for group in groups] == [3] * 6
    for item in groups[1].findall("item", QTI):
        exact, low, high = (
            [Decimal(node.text) for node in item.findall(f".//{tag}", QTI)] for tag in ("varequal", "vargte", "varlte")
        )
        assert (len(exact), exact[0] - low[0], high[0] - exact[0]) == (1, Decimal("0.005"), Decimal("0.005"))
        assert float(exact[0]) == pytest.approx(
            with_z(item.findtext("presentation/material/mattext", namespaces=QTI))[0], abs=0.002
        )
    for item in groups[2].findall("item", QTI):
        right = item.findtext(".//respcondition[setvar]//varequal", namespaces=QTI)
        assert item.findtext(f".//response_label[@ident='{right}']//mattext", namespaces=QTI).count(r"\(t, u\)") == 1


def test_help_imports_nothing_heavy(tmp_path):
    loaded = grader("--help", cwd=tmp_path, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "click" in loaded and not re.search("numpy|yaml|jinja|msgspec|rich", loaded)


def test_the_readmes_sample(tmp_path):
    from support import ROOT, parts_of

    result = json.loads(grader("check", ROOT / "examples/submission.py", "--json", cwd=tmp_path).stdout)
    assert result["score"] > 0 and {"sse-over-n", "only-y-residualised"} <= {
        p["mistake"] for p in parts_of(result).values()
    }
