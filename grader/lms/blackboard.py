"""Blackboard: only its bulk download is read."""

import re

from grader.lms.platform import DownloadName, Lms
from grader.times import read_time

_NAME = re.compile(r"(?P<title_and_user>.*?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?P<original>.*)")


class Blackboard(Lms):
    name = "blackboard"

    def read_name(self, name: str) -> DownloadName | None:
        if not (found := _NAME.fullmatch(name)):
            return None
        # Both the title and the username may hold `_`, so every place to cut is offered.
        words = found["title_and_user"].split("_")
        usernames = tuple("_".join(words[cut:]) for cut in range(1, len(words))) or (words[0],)
        return DownloadName(
            found["original"],
            usernames=usernames,
            stamp=found["time"],
            time=read_time(found["time"]),
            is_receipt=found["original"] == ".txt",
        )
