"""The desk serves its one user, and what students write stays text."""

import urllib.error
import urllib.request
from urllib.parse import urlsplit

import pytest
from desk_user import Desk, serving
from sample_class import course
from support import RIGHT, essay, grade, grader, hand_in, pdf_pages, write

MARKUP = "<img src=x onerror=alert(1)><script>alert(1)</script> #panic() $x$ {{ 7 * 7 }} \\ 😀"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = course(tmp_path_factory.mktemp("class"))
    write(folder / "roster.csv", "학번,이름\n2027001,<img src=x>\n2027002,예시학생나")
    work = f"# {MARKUP}\n{RIGHT.replace('return', f'raise ValueError({MARKUP!r}) #', 1)}{essay(MARKUP)}"
    grade(folder, hand_in(folder, {"2027001.py": work, "2027002.py": work, "<img src=x>'\"&.py": work}), "--pdf")
    return folder


@pytest.fixture(scope="module")
def url(folder):
    with serving(folder) as url:
        yield url


def status(url, data=None, **headers):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        return opener.open(urllib.request.Request(url, data, headers)).status
    except urllib.error.HTTPError as error:
        return error.code


def test_it_wants_its_token_its_host_and_its_origin(url):
    address = urlsplit(url)
    own, command = f"http://{address.netloc}", url.replace("/?", "/undo/1?")
    assert address.hostname == "127.0.0.1" and status(url) == status(command, b"", Origin=own) == 200
    for path in (
        "/",
        "/students",
        "/assets/desk.js",
        "/download/gradebook.xlsx",
        "/progress",
        "/?token=x",
        "/?token=%ff",
    ):
        assert status(own + path) == 403
    assert status(url, Host=f"example.invalid:{address.port}") == 403
    assert status(command, b"", Origin="http://example.invalid") == status(command, b"", Origin="null") == 403
    assert status(url.replace("/?", "/download/..%2Fassignment.yaml?")) == 404


def test_students_text_stays_text_on_every_page(url, folder, page):
    desk, seen = Desk(page, url), set()
    waiting = {url}
    while waiting:
        seen.add(address := waiting.pop())
        assert page.goto(address).status == 200
        assert page.locator("img, main script").count() == 0, address
        links = page.eval_on_selector_all("a", "links => links.map(link => link.href)")
        waiting |= {link for link in links if "/download/" not in link} - seen
    assert {urlsplit(address).path.split("/")[1] for address in seen} >= {"files", "compare", "students", "questions"}
    desk.go("할 일", "읽고 채점하기")
    assert desk.text(".essay") == MARKUP
    for path in (folder / "out/report.html", *folder.glob("out/feedback/*.html")):
        page.goto(path.as_uri())
        assert page.locator("img, script").count() == 0
    assert "#panic() $x$ {{ 7 * 7 }}" in "".join(pdf_pages(next(folder.glob("out/feedback/2027001*.pdf"))))


def test_a_port_that_is_taken_is_named(url, folder):
    port = urlsplit(url).port
    assert f"{port}번 포트" in grader("review", "-o", "out", "--port", port, cwd=folder, code=2).stderr
