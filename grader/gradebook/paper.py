"""Scanned pages as attempts: whose each is, which of two scans counts, and which readings wait for a person."""

from collections.abc import Iterable, Iterator, Mapping

import msgspec

from grader.gradebook.entries import Entry
from grader.gradebook.rulings import Reading, Rulings
from grader.intake.matching import Doubt, DoubtKind, Match, Matcher
from grader.intake.scans.pages import HANDWRITING, Scan
from grader.marking.kinds.number import NumberTask
from grader.marking.marker import mark_answers
from grader.marking.record import Finding, Reason, Result, Status
from grader.marking.scheme import MarkScheme

_SETTLED = (Status.CORRECT, Status.MISSING, Status.UNGRADED)


def as_confirmed(entry: Entry, rulings: Rulings) -> Entry:
    """A copy, with the readings that a person has typed or accepted."""
    if not (entry.scan and entry.row and rulings.has(Reading)):
        return entry
    key = entry.key
    typed = {item: reading.text for item in entry.cells if (reading := rulings.on(Reading, (key, item)))}
    row, scan = (
        entry.row._replace(answers=entry.cells | typed),
        msgspec.structs.replace(entry.scan, confirmed=tuple(typed)),
    )
    return msgspec.structs.replace(entry, row=row, scan=scan)


def match_pages(pages: list[Entry], matcher: Matcher) -> Iterator[tuple[Entry, Match]]:
    """An owner that is given to one page of a sheet has its other pages too. A sheet that is all blank was not used."""
    sheets: dict[tuple[str, str], list[tuple[Entry, Scan]]] = {}
    for entry in pages:
        assert entry.scan is not None
        if entry.row:
            sheets.setdefault(entry.scan.sheet_id, []).append((entry, entry.scan))
        else:
            owner = matcher.of_number(entry.scan.sheet) if entry.scan.sheet and not entry.scan.is_spare else None
            yield entry, Match(matcher.of_number(entry.assigned), None, tuple(filter(None, [owner])))
    for scans in sheets.values():
        if any(any(entry.cells.values()) for entry, _ in scans):
            yield from _match_sheet(sorted(scans, key=lambda pair: not pair[0].assigned), matcher)


def _match_sheet(scans: list[tuple[Entry, Scan]], matcher: Matcher) -> Iterator[tuple[Entry, Match]]:
    """Of two scans of a page the first counts, unless the instructor has chosen: paper can be altered later."""
    chosen, scan = scans[0]
    if scan.is_spare and not chosen.assigned:
        match = Match(None, Doubt(DoubtKind.SPARE_SHEET))
    else:
        match = matcher.of_row(chosen.assigned or scan.sheet, "")
    counted: dict[int, Entry] = {}
    for entry, scan in scans:
        if (first := counted.setdefault(scan.page, entry)) is entry:
            yield entry, match
        elif not first.assigned and _differ(first, entry):
            yield entry, Match(None, Doubt(DoubtKind.OTHER_SCAN), match.possible_owners)
        else:
            yield entry, Match(None, Doubt(DoubtKind.SCANNED_TWICE))


def _differ(one: Entry, other: Entry) -> bool:
    """Whether a field is blank on only one of them, or is clearly read as two things."""
    assert one.scan and other.scan
    unsure = one.scan.unsure.keys() | other.scan.unsure.keys()
    clear = [item for item, cell in one.cells.items() if item not in unsure and not cell.startswith(HANDWRITING)]
    typed = {*one.scan.confirmed, *other.scan.confirmed}
    return any(
        cell != other.cells[item] if item in clear else bool(cell) != bool(other.cells[item])
        for item, cell in one.cells.items()
        if item not in typed
    )


def mark_pages(scheme: MarkScheme, pages: Iterable[Entry]) -> Result:
    """All of a sheet together, since an answer may follow from one on its other page.

    A number that is read as right is accepted. A misreading would hardly be right, and so any other waits.
    """
    cells: dict[str, str] = {}
    waiting, unchecked = set[str](), set[str]()
    for entry in pages:
        assert entry.scan is not None
        cells |= {item: cell for item, cell in entry.cells.items() if cell}
        unchecked |= entry.cells.keys() - set(entry.scan.confirmed)
        waiting |= entry.scan.unsure.keys() - set(entry.scan.confirmed)
    result = mark_answers(scheme, cells)
    for item, part in result.by_item().items():
        if item in unchecked and part.kind == NumberTask.kind and part.finding.status not in _SETTLED:
            waiting.add(item)
    if waiting:  # nothing is carried from a reading that may be wrong
        result = mark_answers(scheme, {item: cell for item, cell in cells.items() if item not in waiting})
    return _with_reviews(result, cells, waiting)


def _with_reviews(result: Result, cells: Mapping[str, str], waiting: set[str]) -> Result:
    reviews = {}
    for item, part in result.by_item().items():
        if item in waiting or cells.get(item, "").startswith(HANDWRITING):
            finding = Finding(Status.REVIEW, Reason.UNCONFIRMED if item in waiting else Reason.NEEDS_A_READER)
            reviews[item] = part._replace(score=0, finding=finding, answer=cells[item])
    return result.with_parts(reviews)
