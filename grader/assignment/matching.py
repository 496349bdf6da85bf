"""Whose file is this? The answer is one student, or the cause and everyone it may belong to. Never a guess."""

import datetime
import re
from collections.abc import Iterable
from typing import NamedTuple

from grader.assignment.roster import Roster, Student, read_student_number
from grader.assignment.settings import read_time
from grader.bank.source import AuthoringError
from grader.text import fold

_MOODLE = re.compile(r"(?P<name>.*)_(?P<lms_id>\d+)_assignsubmission_[a-z]+(?P<rest>.*)")
_CANVAS = re.compile(r"(?P<name>[^_]*)_(?P<late>LATE_)?(?P<lms_id>\d+)_(?P<attachment>\d+)_(?P<rest>.+)")
_BLACKBOARD = re.compile(r"(?P<user>.*?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?P<rest>.*)")
_COPY_NUMBER = re.compile(r" ?\((\d{1,2})\)(?=\.\w+(?:/|$))")
_LIKE_A_NUMBER = re.compile(r"(?:(?<![A-Za-z])[A-Za-z])?(?<![0-9])[0-9]{5,12}(?![0-9])")
_FIELDS = {
    "{number}": r"(?P<number>[^\W_]+?)",
    "{lms_id}": r"(?P<lms_id>\d+)",
    "{name}": "(?P<name>[^/]+?)",
    "*": ".*?",
}


class Match(NamedTuple):
    student: Student | None
    cause: str = ""
    candidates: tuple[Student, ...] = ()
    lms: str = ""
    stamp: str = ""  # sorts a student's attempts, where the LMS tells their order
    time: datetime.datetime | None = None
    late: bool | None = None

    @property
    def possible_owners(self) -> tuple[Student, ...]:
        return (self.student,) if self.student else self.candidates


def copy_number(path: str) -> int:
    """The 2 of `과제 (2).ipynb`."""
    found = _COPY_NUMBER.search(path)
    return int(found[1]) if found else 0


def series(path: str) -> str:
    """A file's name without what an LMS or a browser adds to tell its versions apart."""
    name = path.rpartition("/")[2]
    found = _BLACKBOARD.fullmatch(name) or _MOODLE.fullmatch(name) or _CANVAS.fullmatch(name)
    return re.sub(r"(?: ?\(\d+\)|-\d{1,2})+(?=\.\w+$)", "", found["rest"] if found else name).lower()


def is_receipt(path: str) -> bool:
    found = _BLACKBOARD.fullmatch(path.rpartition("/")[2])
    return bool(found and found["rest"] == ".txt")


def _name_form(name: str) -> str:
    return re.sub(r"[\W_]", "", fold(name))


class Matcher:
    def __init__(self, roster: Roster | None, pattern: str = "") -> None:
        self._roster = roster
        self._pattern = _compile(pattern) if pattern else None
        self._students = roster.students if roster else []
        self._by_lms_id = {student.lms_id: student for student in self._students if student.lms_id}
        self._by_login: dict[str, list[Student]] = {}
        self._by_name: dict[str, list[Student]] = {}
        for student in self._students:
            self._by_login.setdefault(fold(student.login), []).append(student)
            words = student.name.replace(",", " ").split()
            for form in {
                _name_form("".join(words[cut:] + words[:cut])) for cut in range(len(words))
            }:  # surname first or last
                self._by_name.setdefault(form, []).append(student)
        self._lengths = {len(student.id) + slip for student in self._students for slip in (-1, 0, 1)}

    def of_file(self, path: str) -> Match:
        parts = path.split("/")
        if self._pattern and (own := self._pattern.fullmatch(path) or self._pattern.fullmatch(parts[-1])):
            fields = own.groupdict("")
            if student := self._by_lms_id.get(fields.get("lms_id", "")):
                return Match(student)
            return self.of_row(fields.get("number", ""), fields.get("name", ""))
        for index, part in enumerate(parts):
            below = "/".join(["", *parts[index + 1 :]])
            if found := _BLACKBOARD.fullmatch(part):
                match = self._of_username(found["user"])
                return match._replace(lms="blackboard", stamp=found["time"], time=read_time(found["time"]))
            if found := _MOODLE.fullmatch(part):
                return self._of_lms("moodle", found, below)
            if found := _CANVAS.fullmatch(part):
                match = self._of_lms("canvas", found, below)
                if not match.possible_owners:  # `hw_2027001_1_final.py` only looks like Canvas's
                    match = match._replace(candidates=self._of_text(path).possible_owners)
                return match._replace(stamp=found["attachment"].zfill(20), late=bool(found["late"]))
        return self._of_text(path)

    def _of_username(self, title_and_user: str) -> Match:
        """Both may hold `_`, so every place to cut is tried."""
        words = title_and_user.split("_")
        users = ["_".join(words[cut:]) for cut in range(min(1, len(words) - 1), len(words))]
        owners = {student for user in filter(None, users) for student in self._by_login.get(fold(user), ())}
        if len(owners) > 1:
            return Match(None, "아이디에 맞는 학생이 여럿입니다.", tuple(sorted(owners)))
        return Match(owners.pop()) if owners else self.of_row(words[-1], "")

    def _of_lms(self, lms: str, found: re.Match[str], below: str) -> Match:
        """The LMS's own id is never read as a student number."""
        exported = self._roster is not None and self._roster.lms == lms
        if exported and (student := self._by_lms_id.get(found["lms_id"])):
            return Match(student, lms=lms)
        match = self._of_text(f"{found['name']}/{found['rest']}{below}")
        if exported:
            return Match(None, f"LMS 번호({found['lms_id']})가 명단에 없습니다.", match.possible_owners, lms)
        if not match.possible_owners:
            match = match._replace(cause=f"{match.cause} LMS에서 내려받은 성적표를 --roster로 지정하세요.")
        return match._replace(lms=lms)

    def of_row(self, number: str, name: str) -> Match:
        number = read_student_number(number.partition("@")[0])
        if self._roster is None:
            readable = re.fullmatch(r"[\w.-]{1,40}", number) and not re.search(r"\de\d", number, re.IGNORECASE)
            return Match(Student(number, name)) if readable else Match(None, "학번을 읽을 수 없습니다.")
        student = self._roster.by_number(number) if number else None
        named = self._by_name.get(_name_form(name), [])
        return self._decide([student] if student else [], [named] if named else [], [number] if number else [])

    def _of_text(self, path: str) -> Match:
        text = _COPY_NUMBER.sub("", path)
        like_numbers = list(dict.fromkeys(_LIKE_A_NUMBER.findall(text)))
        if self._roster is None:
            if len(like_numbers) == 1:
                return Match(Student(like_numbers[0], ""))
            cause = "학번처럼 보이는 수가 여럿입니다." if like_numbers else "이름에 학번이 없습니다."
            return Match(None, cause, tuple(Student(number, "") for number in like_numbers))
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
        runs = {_name_form("".join(words[start : start + size])) for start in range(len(words)) for size in range(1, 5)}
        named = [self._by_name[run] for run in runs if run in self._by_name]
        return self._decide(numbered, named, [number for number in like_numbers if len(number) in self._lengths])

    def _decide(self, numbered: Iterable[Student], named: list[list[Student]], numbers: list[str]) -> Match:
        """`named` has, for each name found, everyone who bears it; `numbers` is whatever looks like a student number."""
        numbered, bearers = set(numbered), {student for group in named for student in group}
        if len(numbered) == 1 and all(numbered <= set(group) for group in named):
            return Match(numbered.pop())
        if numbered:
            cause = "학번이 여럿입니다." if len(numbered) > 1 else "학번과 이름이 서로 다른 학생의 것입니다."
        elif numbers:
            cause = f"학번({numbers[0]})이 명단에 없습니다."
            bearers = bearers or {student for student in self._students if _one_slip(student.id, numbers[0])}
        elif len(bearers) == 1:
            return Match(bearers.pop())
        else:
            cause = "이름에 맞는 학생이 여럿입니다." if bearers else "명단에 있는 학번이나 이름이 없습니다."
        return Match(None, cause, tuple(sorted(numbered | bearers)))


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
