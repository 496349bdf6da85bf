"""The desk: the actions that a messy class of 120 takes, and how long a page or a decision takes with 2,000."""

import shutil
import statistics
import tempfile
import time
from pathlib import Path

import workload
from desk_user import Desk, serving
from playwright.sync_api import sync_playwright
from sample_class import grade_at_the_desk, write_messy_class

# From the click, through any redirect, until the next page has loaded.
LOADING = "performance.getEntriesByType('navigation')[0].duration / 1000"


def count_actions(folder, page):
    with serving(write_messy_class(folder, 120)) as url:
        desk, start = Desk(page, url), time.perf_counter()
        grade_at_the_desk(desk, folder)
        print(f"120 students: {desk.actions} actions, {time.perf_counter() - start:.0f} s without thinking")


def time_pages(folder, page):
    write_messy_class(folder, 2000)
    command = [workload.GRADER, "grade", "submissions.zip", "-o", "out", "--roster", "export.csv"]
    print(f"2,000 students, graded with PDFs: {workload.run(command, folder)[0]:.0f} s")
    with serving(folder) as url:
        start = time.perf_counter()
        desk, seconds = Desk(page, url), {}
        print(f"opening: {time.perf_counter() - start:.1f} s")

        def note(name):
            page.wait_for_function(LOADING)
            seconds.setdefault(name, []).append(page.evaluate(LOADING))

        for _ in range(5):
            for tab in ("할 일", "학생별", "통계", "성적 올리기", "문항별"):
                desk.go(tab)
                note(f"page {tab}")
            for name, links in {
                "page of a student": ("학생별", "2027002"),
                "page of a question": ("문항별", "표준오차"),
                "a group's mark": ("문항별", "표준오차", "절반"),
                "an essay's page": ("할 일", "읽고 채점하기"),
                "an essay's mark": ("할 일", "읽고 채점하기", "저장하고 다음"),
                "zero for the absent": ("할 일", "선택한 학생 0점"),
                "whose file": ("할 일", "2027007"),
                "everyone right": ("문항별", "표준오차", "전원 정답"),
                "a question dropped": ("문항별", "표준오차", "채점에서 제외"),
            }.items():
                desk.go(*links)
                note(name)
                if "page" not in name:
                    desk.click("되돌리기", "header")
                    note(f"undoing {name}")
        for name, times in seconds.items():
            print(f"{name}: median {statistics.median(times):.2f} s, worst {max(times):.2f} s")


if __name__ == "__main__":
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        count_actions(Path(scratch, "small"), page)
        time_pages(Path(scratch, "large"), page)
