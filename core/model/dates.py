"""The ways in which people and spreadsheets write a date."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, time, timedelta

from .. import wording

# As in `strptime`, 68 is 2068 and 69 is 1969.
FIRST_SHORT_YEAR = 1969
# Of most spreadsheets.
DAY_ZERO = date(1899, 12, 30)

_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? )?"
_TIME = (
    r"(?:(?:t|,? | at )\d\d?(?::\d\d){1,2}(?:[.,]\d+)?(?: ?[ap]\.?m\.?)?"
    r"(?: ?(?:z|utc|gmt|[ecmp][sd]t))?(?: ?[-+]\d\d(?::?\d\d)?)?)?"
)
_YEAR = r"(?P<year>\d{4}|\d\d)"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_NAME = r"(?P<month>[a-z]{3,9})\.?"
_SPELLINGS = tuple(
    re.compile(_WEEKDAY + spelling + _TIME, re.ASCII)
    for spelling in (
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?|[a-z]{3,9})[-/.](?P<day>\d\d?)",
        r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)",
        rf"(?P<month>\d\d?)(?P<mark>[-/.]) ?(?P<day>\d\d?)(?P=mark) ?{_YEAR}",
        rf"{_DAY}\.?[-/ ]?{_NAME},?[-/ ]?{_YEAR}",
        rf"{_NAME}[-/ ]{_DAY}(?:[-/ ]|, ?){_YEAR}",
    )
)
_CLOCK = re.compile(r"(?:^|[t ])(\d\d?)(?=:| ?[ap])(?::(\d\d)(?::\d\d)?)? ?(?:([ap])\.?m\.?)?$")
# From 1927 to 2146.
_SERIAL = re.compile(r"([1-8]\d{4})(?:[.,]\d+)?", re.ASCII)


@dataclass(frozen=True)
class Spelling:
    """The day that a text means in each order. Both are None if it is no date."""

    month_first: date | None = None
    day_first: date | None = None
    mark: str = ""
    """What parts the numbers, where the order is open to doubt."""
    has_short_year: bool = False

    @property
    def is_date(self) -> bool:
        return bool(self.month_first or self.day_first)


def spelling_of(text: str) -> Spelling:
    """A time of day is passed over, and the date stays as written whatever the zone."""
    text = " ".join(text.lower().split())
    found = next(filter(None, (spelling.fullmatch(text) for spelling in _SPELLINGS)), None)
    if not found:
        return Spelling()
    year, month, day = int(found["year"]), _month(found["month"]), int(found["day"])
    if is_short := len(found["year"]) == 2:
        year = FIRST_SHORT_YEAR + (year - FIRST_SHORT_YEAR) % 100
    if mark := found.groupdict().get("mark"):
        return Spelling(_date(year, month, day), _date(year, day, month), mark, is_short)
    return Spelling(_date(year, month, day), _date(year, month, day))


def time_of(text: str) -> time | None:
    """Returns the time of day that ends a text, unless it has a zone and so may not be local."""
    if not (found := _CLOCK.search(text.lower().strip())):
        return None
    hour = int(found[1]) % 12 + 12 * (found[3] == "p") if found[3] else int(found[1])
    with suppress(ValueError):
        return time(hour, int(found[2] or 0))
    return None


def serial_date(text: str, day_zero: date) -> date | None:
    """From a spreadsheet's count of days."""
    found = _SERIAL.fullmatch(text)
    return day_zero + timedelta(days=int(found[1])) if found else None


def _month(text: str) -> int:
    if text.isdigit():
        return int(text)
    names = enumerate(wording.MONTHS, 1)
    return next((number for number, name in names if name.lower().startswith(text)), 0)


def _date(year: int, month: int, day: int) -> date | None:
    with suppress(ValueError):
        return date(year, month, day)
    return None
