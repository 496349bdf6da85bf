"""The rows of `overrides*`: the instructor's own marks and comments. The files are never written again."""

import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from grader import tables
from grader.errors import InputError
from grader.files import digest
from grader.headers import STUDENT_NUMBER, HeadedTable, find_tables, header_form
from grader.intake.matching import Matcher
from grader.marking.reading import UnreadableError
from grader.marking.typed_numbers import read_number
from grader.messages import perhaps
from grader.messages import table as table_words
from grader.text import fold, printable

STEM = "overrides"
TOTAL = ""  # the target of a row that sets the final mark
_TOTAL_WORDS = ("전체", "총점", "total")
_COLUMNS = {
    "number": STUDENT_NUMBER,
    "item": ("문항", "item", "exercise"),
    "part": ("파트", "part"),
    "score": ("점수", "score", "mark", "points"),
    "comment": ("의견", "코멘트", "comment", "comments"),
    "out_of": ("배점",),
    "answer": ("학생의답",),
}


class OverrideRow(NamedTuple):
    place: str
    student: str  # the student's key
    target: str  # EXERCISE, EXERCISE.PART or TOTAL
    written_score: str
    comment: str
    out_of: float | None  # the points that the row says the target is worth
    shown_answer: str  # where the row is one that we offered
    file: str = ""
    written_for: str = ""  # the member of the student's group whose row this is, if not their own

    @property
    def score(self) -> float | None:
        """None for a row without one. A score that is no plain number is negative, and so in no range."""
        if not self.written_score:
            return None
        number = _plain_number(self.written_score)
        return -1.0 if number is None else number

    @property
    def is_filled(self) -> bool:
        return bool(self.written_score or self.comment)

    @property
    def identity(self) -> str:
        """Stays the same while the row means the same decision, in whichever file and line it stands.

        Rewording the comment on a part's mark decides nothing anew. Rewording a total's is how to confirm it.
        """
        comment = self.comment if self.score is None or self.target == TOTAL else ""
        out_of = None if self.out_of is None else round(self.out_of, 2)
        return digest(repr((self.student, self.target, self.score, comment, out_of, fold(self.shown_answer))).encode())


def override_files(output: Path) -> list[Path]:
    paths = (path for path in output.glob("*") if path.name.lower().startswith(STEM))
    return sorted(path for path in paths if path.suffix.lower() in tables.SUFFIXES)


def read_overrides(
    output: Path, matcher: Matcher, targets: Collection[str], other_exercises: Collection[str]
) -> Iterator[OverrideRow]:
    """Rows for `other_exercises` are passed over, and so are empty rows that name no student or target."""
    by_name = {fold(target): target for target in targets} | dict.fromkeys(_TOTAL_WORDS, TOTAL)
    for path in override_files(output):
        for table in find_tables(path, STUDENT_NUMBER, _is_a_header):
            columns = _columns(table)
            for line, row in table.body():
                if (line - 1, columns["score"]) in table.table.merged and not _repeats_its_item(table, line, columns):
                    raise InputError(table_words.MERGED_SCORE.format(place=table.place(line)))
                cells = {name: "" if index is None else row[index] for name, index in columns.items()}
                if found := _read_row(table.place(line), cells, matcher, by_name, other_exercises):
                    yield found._replace(file=path.name)


def _is_a_header(row: list[str]) -> bool:
    forms = set(map(header_form, row))
    return bool(forms & set(_COLUMNS["item"]) and forms & set(_COLUMNS["score"]))


def _repeats_its_item(table: HeadedTable, line: int, columns: Mapping[str, int | None]) -> bool:
    indices = [index for name in ("item", "part") if (index := columns[name]) is not None]
    return all(table.row(line)[index] == table.row(line - 1)[index] for index in indices)


def _columns(table: HeadedTable) -> dict[str, int | None]:
    columns = {name: table.column(headers) for name, headers in _COLUMNS.items()}
    forms = [header_form(cell) for cell in table.header]
    is_repeated = any(forms.count(forms[index]) > 1 for index in columns.values() if index is not None)
    if columns["item"] is None or columns["score"] is None or is_repeated:
        raise InputError(table_words.OVERRIDE_COLUMNS.format(path=table.table.path))
    return columns


def _read_row(
    place: str, cells: Mapping[str, str], matcher: Matcher, targets: Mapping[str, str], others: Collection[str]
) -> OverrideRow | None:
    written = ".".join(filter(None, [cells["item"], cells["part"]]))
    student, target = matcher.of_number(cells["number"]), targets.get(fold(re.sub(r"\s*[/:› ]\s*", ".", written)))
    if not (cells["score"] or cells["comment"]) and (student is None or target is None):
        return None
    if student is None:
        raise no_such_student(place, cells["number"])
    if target is None:
        if written.partition(".")[0] in others:
            return None
        raise InputError(
            table_words.NO_SUCH_ITEM.format(place=place, item=written, fix=perhaps(written, targets.values()))
        )
    if cells["score"] and not written:
        raise InputError(table_words.NO_ITEM.format(place=place))
    comment, out_of = printable(cells["comment"]), _plain_number(cells["out_of"])
    return OverrideRow(place, student.key, target, cells["score"], comment, out_of, cells["answer"])


def no_such_student(place: str, number: str) -> InputError:
    return InputError(table_words.NO_SUCH_STUDENT.format(place=place, number=number))


def _plain_number(cell: str) -> float | None:
    if re.search("[/%]", cell):  # 1/2 and 50% would read as half a point, which may not be what was meant
        return None
    try:
        return read_number(cell.removesuffix("점"))
    except UnreadableError:
        return None
