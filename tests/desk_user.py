"""The desk as its user has it: a `grader review` of its own, and a browser."""

import contextlib
import subprocess
import sys

from grader.execution.linux.confinement import obstacle

LAPTOP = {"width": 1280, "height": 720}


@contextlib.contextmanager
def serving(folder):
    """Gives the address, with its token."""
    command = [
        sys.executable,
        "-m",
        "grader",
        "review",
        "-o",
        "out",
        "--no-browser",
        *["--unconfined"] * bool(obstacle()),
    ]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.kill()


class Desk:
    def __init__(self, page, url):
        self.page, self.url, self.actions = page, url, 0
        page.set_viewport_size(LAPTOP)
        page.goto(url)
        self.settle()

    def settle(self):
        self.page.wait_for_selector("main:not(:has(#stage))", timeout=120_000)
        self.page.wait_for_load_state()

    @contextlib.contextmanager
    def acting(self):
        self.actions += 1
        with self.page.expect_navigation(timeout=120_000):
            yield
        self.settle()

    def drop(self, *paths):
        with self.acting():
            self.page.set_input_files("[type=file]", paths)

    def click(self, name, within="main"):
        """`within` is a selector, or a locator."""
        area = self.page.locator(within) if isinstance(within, str) else within
        with self.acting():
            area.locator("button, a").filter(has_text=name, visible=True).first.click()

    def go(self, tab, *links):
        self.click(tab, "nav")
        for link in links:
            self.click(link)

    def fill(self, within, **fields):
        for name, value in fields.items():
            self.actions += 1
            within.locator(f"[name={name.replace('_', '-')}]").first.fill(str(value))

    def press(self, *keys):
        """The last one saves."""
        for key in keys[:-1]:
            self.actions += 1
            self.page.keyboard.press(key)
        with self.acting():
            self.page.keyboard.press(keys[-1])

    def card(self, text):
        return self.page.locator(".card").filter(has_text=text).first

    def text(self, selector="main"):
        return self.page.inner_text(selector)

    def marks(self):
        """By student number: the score, or else the status."""
        self.go("학생별")
        rows = [row.split("\t") for row in self.text("table").splitlines() if row[:4].isdecimal()]
        return {row[0]: float(row[-2]) if row[-2] else row[-3].split(" · ")[0] for row in rows}

    def download(self, name):
        self.actions += 1
        with self.page.expect_download() as download:
            self.page.get_by_role("link", name=name).click()
        return download.value.path()
