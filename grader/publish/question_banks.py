"""Question banks in the formats that Moodle and Canvas import."""

import base64
from decimal import Decimal

from grader.assignment.assignment import Assignment
from grader.bank.drawing import stable_hash
from grader.publish.zips import to_zip
from grader.render.environment import render
from grader.render.pools import Bank, Item, build_bank

_CANVAS_SMALLEST = Decimal("0.0001")


def moodle(assignment: Assignment, count: int) -> tuple[bytes, Bank]:
    bank = build_bank(assignment, count, "@@PLUGINFILE@@", lambda item: True)
    images = {name: base64.b64encode(data).decode() for name, data in bank.images.items()}
    return render("export/moodle.xml.j2", title=assignment.title, pools=bank.pools, images=images).encode(), bank


def _canvas_can_hold(item: Item) -> bool:
    if item.tolerance is None:
        return True
    answer = item.options[0].text
    return not any(
        0 < abs(n) < _CANVAS_SMALLEST
        for n in (answer, item.tolerance, answer - item.tolerance, answer + item.tolerance)
    )


def canvas(assignment: Assignment, count: int) -> tuple[bytes, Bank]:
    bank = build_bank(assignment, count, "$IMS-CC-FILEBASE$/figures", _canvas_can_hold)
    quiz = "q" + stable_hash(assignment.title, *(pool.items[0].id for pool in bank.pools))[:24]
    values = {"title": assignment.title, "quiz": quiz, "pools": bank.pools, "images": bank.images}
    templates = {"imsmanifest.xml": "manifest", f"{quiz}/{quiz}.xml": "items", f"{quiz}/assessment_meta.xml": "meta"}
    files = {
        name: render(f"export/canvas_{template}.xml.j2", **values).encode() for name, template in templates.items()
    }
    return to_zip(files | {f"figures/{name}": data for name, data in bank.images.items()}), bank
