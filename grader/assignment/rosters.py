"""The class that an assignment names: one roster, or one for each section."""

from collections.abc import Mapping
from pathlib import Path

from grader.assignment.settings import FILE, Settings, path_from
from grader.errors import InputError
from grader.intake.roster import Roster, joined, read_roster
from grader.intake.sections import section_of, united
from grader.messages import perhaps
from grader.messages import table as table_words
from grader.text import fold


def class_roster(
    folder: Path | None, settings: Settings, newer: Mapping[str, Path], given: Path | None
) -> Roster | None:
    """`newer` rosters, by section, replace those of the settings. The one that is `given` replaces the one it fits."""
    own = _own_paths(folder, settings)
    paths = own | {name: path for name, path in newer.items() if name in own or not (name or own)}
    if given:
        paths[place_of(given, folder, settings, newer)] = given
    rosters = {name: _with_numbers(read_roster(path), own.get(name), path) for name, path in paths.items()}
    if "" not in rosters:
        return united(rosters) if rosters else None
    sections = [student.section for student in rosters[""].students]
    for name in settings.sections:
        if fold(name) not in map(fold, sections):
            fix = perhaps(name, sections)
            raise InputError(table_words.EMPTY_SECTION.format(path=f"{folder}/{FILE}", section=name, fix=fix))
    return rosters[""]


def place_of(path: Path, folder: Path | None, settings: Settings, newer: Mapping[str, Path]) -> str:
    """The section that a roster is for; "" where the class has one roster."""
    if not any(section.roster for section in settings.sections.values()):
        return ""
    whole = class_roster(folder, settings, newer, None)
    assert whole is not None
    return section_of(joined(read_roster(path), whole), whole)


def _own_paths(folder: Path | None, settings: Settings) -> dict[str, Path]:
    if folder is None:
        return {}
    by_section = {str(name): path_from(folder, one.roster) for name, one in settings.sections.items() if one.roster}
    if by_section or settings.roster:
        return by_section or {"": path_from(folder, settings.roster)}
    found = next(filter(Path.exists, (folder / "roster.xlsx", folder / "roster.csv")), None)
    return {"": found} if found else {}


def _with_numbers(roster: Roster, own: Path | None, path: Path) -> Roster:
    """An export may lack the student numbers that the assignment's own roster has."""
    if own and own != path and own.is_file() and not all(student.has_number for student in roster.students):
        return joined(roster, read_roster(own))
    return roster
