"""Whose file is this? The answer is one student, or the doubt and everyone it may belong to. Never a guess."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from grader.bank.source import AuthoringError
from grader.intake.file_names import without_copy_number
from grader.intake.roster import Roster, Student, name_forms, plain_name, read_student_number
from grader.lms import read_download_name
from grader.lms.platform import DownloadName, Lms
from grader.text import fold

_LIKE_A_NUMBER = re.compile(r"(?:(?<![A-Za-z])[A-Za-z])?(?<![0-9])[0-9]{5,12}(?![0-9])")
_FIELDS = {
    "{number}": r"(?P<number>[^\W_]+?)",
    "{lms_id}": r"(?P<lms_id>\d+)",
    "{name}": "(?P<name>[^/]+?)",
    "*": ".*?",
}


class DoubtKind(StrEnum):
    SPARE_SHEET = "spare-sheet"
    SCANNED_TWICE = "scanned-twice"
    OTHER_SCAN = "other-scan"  # of the same page, with other writing
    SEVERAL_LOGINS = "several-logins"
    UNKNOWN_LMS_ID = "unknown-lms-id"
    UNREADABLE_NUMBER = "unreadable-number"
    NO_NUMBER = "no-number"  # these two arise only without a roster
    SEVERAL_LIKE_NUMBERS = "several-like-numbers"
    SEVERAL_NUMBERS = "several-numbers"
    NUMBER_AGAINST_NAME = "number-against-name"
    UNKNOWN_NUMBER = "unknown-number"
    SEVERAL_NAMES = "several-names"
    ID_AGAINST_NAME = "id-against-name"
    NOBODY = "nobody"


class Doubt(NamedTuple):
    """Why a file or row has no one owner."""

    kind: DoubtKind
    number: str = ""  # the one that is unknown
    needs_export: bool = False  # the LMS's export would settle it


class Match(NamedTuple):
    student: Student | None
    doubt: Doubt | None = None
    candidates: tuple[Student, ...] = ()
    lms: Lms | None = None
    download_name: DownloadName | None = None
    group: tuple[Student, ...] = ()  # everyone who handed it in together; `student` is the first

    @property
    def possible_owners(self) -> tuple[Student, ...]:
        return (self.student,) if self.student else self.candidates


class Matcher:
    def __init__(self, roster: Roster | None, pattern: str = "") -> None:
        """`pattern` is the instructor's own form of file names."""
        self._roster = roster
        self._pattern = _compile(pattern) if pattern else None
        self._students = roster.students if roster else []
        self._by_lms_id = {student.lms_id: student for student in self._students if student.lms_id}
        self._by_login: dict[str, list[Student]] = {}
        self._by_name: dict[str, list[Student]] = {}
        self._groups: dict[str, list[Student]] = {}
        for student in self._students:
            if student.group:
                self._groups.setdefault(plain_name(student.group), []).append(student)
            self._by_login.setdefault(fold(student.login), []).append(student)
            for form in name_forms(student.name):
                self._by_name.setdefault(form, []).append(student)
        self._number_lengths = {len(student.id) + slip for student in self._students for slip in (-1, 0, 1)}

    def of_number(self, number: str) -> Student | None:
        return self.of_row(number, "").student

    def of_row(self, number: str, name: str) -> Match:
        number = read_student_number(number.partition("@")[0])
        if self._roster is None:
            readable = re.fullmatch(r"[\w.-]{1,40}", number) and not re.search(r"\de\d", number, re.IGNORECASE)
            return Match(Student(number, name)) if readable else Match(None, Doubt(DoubtKind.UNREADABLE_NUMBER))
        student = self._roster.by_number(number) if number else None
        named = self._by_name.get(plain_name(name), [])
        return self._weigh([student] if student else [], [named] if named else [], [number] if number else [])

    def of_file(self, path: str) -> Match:
        segments = path.split("/")
        if self._pattern and (own := self._pattern.fullmatch(path) or self._pattern.fullmatch(segments[-1])):
            fields = own.groupdict("")
            if student := self._by_lms_id.get(fields.get("lms_id", "")):
                return Match(student)
            return self.of_row(fields.get("number", ""), fields.get("name", ""))
        for index, segment in enumerate(segments):
            if found := read_download_name(segment):
                lms, name = found
                if name.usernames:
                    match = self._of_usernames(name.usernames)
                else:
                    match = self._of_lms_id(lms, name, segments[index + 1 :])
                if name.may_be_chance and not match.possible_owners:
                    match = match._replace(candidates=self._of_text(path).possible_owners)
                return match._replace(lms=lms, download_name=name)
        return self._of_text(path)

    def _of_usernames(self, usernames: tuple[str, ...]) -> Match:
        owners = {student for user in usernames if user for student in self._by_login.get(fold(user), ())}
        if len(owners) > 1:
            return Match(None, Doubt(DoubtKind.SEVERAL_LOGINS), tuple(sorted(owners)))
        return Match(owners.pop()) if owners else self.of_row(usernames[-1], "")

    def _of_lms_id(self, lms: Lms, name: DownloadName, below: list[str]) -> Match:
        has_export = self._roster is not None and any(export.lms is lms for export in self._roster.exports.values())
        # A group's folder bears the group's id, which may be some other student's too.
        if members := self._groups.get(plain_name(name.student_name)):
            if len({member.listed_in for member in members}) > 1:  # each section may have a group of this name
                return Match(None, Doubt(DoubtKind.SEVERAL_NAMES), tuple(members))
            return Match(members[0], group=tuple(members))
        student = self._by_lms_id.get(name.lms_id) if has_export else None
        if student and (not lms.names_groups or _may_be_named(student, name.student_name)):
            mates = self._groups.get(plain_name(student.group), ())
            return Match(student, group=tuple(mate for mate in mates if mate.listed_in == student.listed_in))
        match = self._of_text("/".join([name.student_name, name.original, *below]))
        if student:
            return Match(None, Doubt(DoubtKind.ID_AGAINST_NAME, name.lms_id), (student, *match.possible_owners))
        if has_export:
            return Match(None, Doubt(DoubtKind.UNKNOWN_LMS_ID, name.lms_id), match.possible_owners)
        if match.doubt and not match.candidates:
            return match._replace(doubt=match.doubt._replace(needs_export=True))
        return match

    def _of_text(self, path: str) -> Match:
        text = without_copy_number(path)
        like_numbers = list(dict.fromkeys(_LIKE_A_NUMBER.findall(text)))
        if self._roster is None:
            if len(like_numbers) == 1:
                return Match(Student(like_numbers[0], ""))
            kind = DoubtKind.SEVERAL_LIKE_NUMBERS if like_numbers else DoubtKind.NO_NUMBER
            return Match(None, Doubt(kind), tuple(Student(number, "") for number in like_numbers))
        # A number may touch a word (hw2027001), or hold a hyphen (2027-12345).
        tokens = {
            *re.findall(r"[A-Za-z0-9]+", text),
            *re.findall(r"\d{4,}", text),
            *re.findall(r"(?=(?<![A-Za-z0-9])([A-Za-z0-9]+-\d+))", text),
        }
        numbered = {
            student
            for token in tokens
            if (student := self._roster.by_number(token)) and (len(token) >= 5 or fold(token) == student.key)
        }
        words = re.findall(r"[가-힣]+|[^\W\d_가-힣]+", text)[:60]
        phrases = {"".join(words[start : start + size]) for start in range(len(words)) for size in range(1, 5)}
        named = [self._by_name[form] for form in set(map(plain_name, phrases)) if form in self._by_name]
        return self._weigh(numbered, named, [number for number in like_numbers if len(number) in self._number_lengths])

    def _weigh(self, numbered: Iterable[Student], named: list[list[Student]], numbers: list[str]) -> Match:
        """`named` has, for each name found, everyone who bears it; `numbers` is whatever looks like a student number."""
        numbered, bearers = set(numbered), {student for group in named for student in group}
        if len(numbered) == 1 and all(numbered <= set(group) for group in named):
            return Match(numbered.pop())
        if numbered:
            doubt = Doubt(DoubtKind.SEVERAL_NUMBERS if len(numbered) > 1 else DoubtKind.NUMBER_AGAINST_NAME)
        elif numbers:
            doubt = Doubt(DoubtKind.UNKNOWN_NUMBER, numbers[0])
            bearers = bearers or {student for student in self._students if _one_slip(student.id, numbers[0])}
        elif len(bearers) == 1:
            return Match(bearers.pop())
        else:
            doubt = Doubt(DoubtKind.SEVERAL_NAMES if bearers else DoubtKind.NOBODY)
        return Match(None, doubt, tuple(sorted(numbered | bearers)))


def _may_be_named(student: Student, written: str) -> bool:
    return not student.name or any(form in plain_name(written) for form in name_forms(student.name))


def _one_slip(number: str, typed: str) -> bool:
    """Whether one digit too many or too few, or two exchanged, would make `typed` of `number`.

    One wrong digit does not count: consecutive numbers would then hold up dozens of classmates.
    """
    if len(number) == len(typed):
        return any(number[:i] + number[i + 1] + number[i] + number[i + 2 :] == typed for i in range(len(number) - 1))
    shorter, longer = sorted((number, typed), key=len)
    return any(longer[:i] + longer[i + 1 :] == shorter for i in range(len(longer)))


def _compile(pattern: str) -> re.Pattern[str]:
    pieces = re.split(r"(\{\w*\}|\*)", pattern)
    fields = [piece for piece in pieces[1::2] if piece != "*"]
    if not fields or len(set(fields)) < len(fields) or not set(fields) <= set(_FIELDS):
        raise AuthoringError(pattern, "use {number}, {lms_id} or {name}, each at most once, and * for anything.")
    return re.compile("".join(_FIELDS.get(piece) or re.escape(piece) for piece in pieces), re.IGNORECASE)
