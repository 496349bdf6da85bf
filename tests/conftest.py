import shutil

import pytest

from grader.execution.hosts import new_host
from grader.execution.runner import Runner
from grader.execution.runs import Limits


@pytest.fixture(scope="session")
def runner():
    with new_host() as host:
        yield Runner(host, Limits(0.5, 0.5), [])


@pytest.fixture(scope="session")
def mark(runner):
    """Marks source code as `grader check` does, without starting a process for each."""
    from grader.assignment.assignment import Assignment
    from grader.checking import check_code
    from grader.render.documents.feedback import as_data
    from grader.submission.cells import read_submission

    whole = Assignment()
    variant = whole.variant()

    def mark(source, only=None, name="work.py", cases=whole.practice_cases):
        work = read_submission(name, source if isinstance(source, bytes) else source.encode())
        return as_data(check_code((whole.with_exercises(only) if only else whole).scheme(variant, cases), work, runner))

    return mark


@pytest.fixture
def page():
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not path:
        pytest.skip("Chromium is not on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        opened = browser.new_page(viewport={"width": 375, "height": 700})
        problems = []
        opened.on("pageerror", lambda error: problems.append(error))
        opened.on(
            "request",
            lambda request: (
                request.url.startswith(("file:", "data:", "http://127.0.0.1:")) or problems.append(request.url)
            ),
        )
        yield opened
        browser.close()
        assert not problems
