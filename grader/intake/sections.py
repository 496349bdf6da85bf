"""One class from its sections' rosters."""

from collections.abc import Mapping

from grader.errors import InputError
from grader.intake.roster import Export, Roster, Student
from grader.messages import table as table_words


def united(sections: Mapping[str, Roster]) -> Roster:
    students: dict[str, Student] = {}
    exports: dict[str, Export] = {}
    for name, roster in sections.items():
        exports[name] = roster.exports[""]
        for student in roster.students:
            if other := students.get(student.key):
                message = table_words.IN_TWO_SECTIONS.format(path=roster.path, number=student.id, section=other.section)
                raise InputError(message)
            students[student.key] = student._replace(section=name, listed_in=name)
    return Roster(exports, list(students.values()))


def section_of(roster: Roster, whole: Roster) -> str:
    """The section of the `whole` class that a newer roster is for: the one that has most of its students."""
    known = [found.listed_in for student in roster.students if (found := whole.by_number(student.id))]
    if len(set(known)) > 1 and 2 * max(map(known.count, set(known))) <= len(known) or not known:
        raise InputError(table_words.NO_ONE_SECTION.format(path=roster.path))
    return max(set(known), key=known.count)
