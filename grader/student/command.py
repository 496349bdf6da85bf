"""`python check.pyz FILE [--json]`, and `--hint EXERCISE`."""

import argparse
import sys
from pathlib import Path

from grader.execution.hosts.host import Host
from grader.marking.record import Status
from grader.render.documents import feedback
from grader.render.messages.self_check import NAME_A_FILE, UNPACKED
from grader.student.kit import own_kit
from grader.student.work import read_work


def run(host: Host) -> int:
    """Returns the exit code."""
    parser = argparse.ArgumentParser(prog="python check.pyz", description="Check your answers before you hand them in.")
    parser.add_argument("file", nargs="?", type=Path, help="your .py or .ipynb")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--student", metavar="ID", help="copy this student's sheet and data out of the class's bundle")
    parser.add_argument("--name", default="", help="with --student: your name, as the LMS has it")
    parser.add_argument("--hint", metavar="EXERCISE", help="show an exercise's hint")
    arguments = parser.parse_args()
    if arguments.hint is not None:
        print(own_kit().asked_hint(arguments.hint))
        return 0
    if arguments.file is None and arguments.student is None:
        parser.error(NAME_A_FILE)
    home = Path(sys.argv[0]).resolve().parent
    if arguments.student is not None:
        _unpack(arguments.student, arguments.name, home)
    return _check(arguments.file, arguments.json, home, host) if arguments.file else 0


def _unpack(number: str, name: str, home: Path) -> None:
    from grader.student import bundle  # its imports are slow, and it is needed once

    kit = own_kit()
    if kit.by_student:
        files = bundle.unpack(kit.handout_id, number, name, [home, home / bundle.bundle_name(kit.handout_id)], home)
        print(UNPACKED.format(files=", ".join(files)), file=sys.stderr)


def _check(file: Path, as_json: bool, home: Path, host: Host) -> int:
    result = own_kit().check(read_work(file), host, [home, file.parent])
    print(feedback.as_json(result) if as_json else feedback.as_text(result, file.name, own_kit().hint_of))
    return 3 if result.has(Status.UNGRADED) else 0
