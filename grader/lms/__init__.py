"""One module for each LMS: its file names, its export, the upload and the question bank."""

from grader.lms.blackboard import Blackboard
from grader.lms.canvas import Canvas
from grader.lms.moodle import Moodle
from grader.lms.platform import DownloadName, Lms

# File names are tried in this order, the most distinctive form first.
PLATFORMS: dict[str, Lms] = {lms.name: lms for lms in (Blackboard(), Moodle(), Canvas())}


def read_download_name(name: str) -> tuple[Lms, DownloadName] | None:
    """Which LMS gave a file or folder this name, and what the name tells."""
    for lms in PLATFORMS.values():
        if found := lms.read_name(name):
            return lms, found
    return None
