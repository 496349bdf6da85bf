"""Which of a student's other files a submission may import, and under what name."""

import posixpath

from grader.gradebook.attempts import Attempt, latest_first
from grader.intake.file_names import original_name


def importable(attempt: Attempt, attempts: list[Attempt]) -> dict[str, Attempt]:
    """By the path under which Python would find them: the latest version of each script, but no late one for on-time work."""
    scripts = [
        other
        for other in attempts
        if other is not attempt and other.entry.is_code and other.entry.path.lower().endswith(".py")
        if attempt.late or not other.late
    ]
    folder = posixpath.dirname(attempt.entry.path) + "/"
    found: dict[str, Attempt] = {}
    for script in (script for group in latest_first(scripts) for script in group):
        path = script.entry.path
        package = posixpath.dirname(path.removeprefix(folder)) if path.startswith(folder) else ""
        found.setdefault(posixpath.join(package, original_name(path)), script)
        found.setdefault(original_name(path), script)  # its folder may have been put on sys.path
    return {path: script for path, script in found.items() if all(map(str.isidentifier, path[:-3].split("/")))}
