"""`python check.pyz FILE [--json]`."""

import argparse
import sys
from pathlib import Path

from grader.errors import InputError
from grader.sandbox.launcher import new_launcher
from grader.text import printable, use_utf8


def main() -> int:
    use_utf8()
    parser = argparse.ArgumentParser(prog="python check.pyz", description="Check your answers before you hand them in.")
    parser.add_argument("file", nargs="?", type=Path, help="your .py or .ipynb")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--student", metavar="ID", help="copy this student's sheet and data out of the class's bundle")
    arguments = parser.parse_args()
    if arguments.file is None and arguments.student is None:
        parser.error("검사할 파일의 이름을 적으세요. 예: python check.pyz starter.py")
    home = Path(sys.argv[0]).resolve().parent
    try:
        if arguments.student is not None:
            _unpack(arguments.student, home)
        return _check(arguments.file, arguments.json, home) if arguments.file else 0
    except (InputError, OSError) as error:
        print(printable(str(error)), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def _unpack(number: str, home: Path) -> None:
    from grader.student import bundle, kit

    if kit.contents()["by_student"]:
        mark = kit.contents()["mark"]
        files = bundle.unpack(mark, number, [home, home / bundle.bundle_name(mark)], home)
        print("꺼낸 파일:", ", ".join(files), file=sys.stderr)


def _check(file: Path, as_json: bool, home: Path) -> int:
    with new_launcher() as launcher:  # first, so that the child warms up meanwhile
        from grader.render import feedback
        from grader.student import kit
        from grader.submission.cells import read_file

        result = kit.check(read_file(file), launcher, [home, file.parent])
    print(feedback.as_json(result) if as_json else feedback.as_text(result, file.name))
    return 3 if result.has("ungraded") else 0
