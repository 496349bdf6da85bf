"""Dates and times as people, forms and LMSs write them."""

import datetime
import re

_TIME = re.compile(
    r"(\d{4})\s*[-./년]\s*(\d{1,2})\s*[-./월]\s*(\d{1,2})\s*[.일]?(?:\s*\(\w\))?[\sT,-]*"
    r"(?:(오전|오후|am|pm)?\s*(\d{1,2})[:-](\d\d)(?:[:-](\d\d)(?:\.\d+)?)?\s*(오전|오후|am|pm)?(?:\s*(?:GMT)?\+0?9(?::?00)?)?)?",
    re.IGNORECASE,
)


def read_time(text: str) -> datetime.datetime | None:
    """A local time written year first. A bare date means the end of that day."""
    if not (found := _TIME.fullmatch(text.strip())):
        return None
    year, month, day, before, hour, minute, second, after = found.groups()
    hours, minutes, seconds = (23, 59, 59) if hour is None else (int(hour), int(minute), int(second or 0))
    if half := (before or after or "").lower():
        hours = hours % 12 + (12 if half in ("오후", "pm") else 0)
    try:
        start = datetime.datetime(int(year), int(month), int(day), 0, minutes, seconds)
    except ValueError:
        return None
    return start + datetime.timedelta(hours=hours) if hours <= 24 else None


def now() -> str:
    """This moment, in ISO form with its time zone."""
    return datetime.datetime.now().astimezone().isoformat(timespec="seconds")
