"""Dates and times as people write them, and the business days of the village engineer's office."""

import re
from collections.abc import Set
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cache

from .. import wording
from ..errors import InputError

YEAR_FIRST = re.compile(r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?!\d)")
MONTH_FIRST = re.compile(r"(?P<month>\d\d?)/(?P<day>\d\d?)/(?P<year>\d{4})(?!\d)")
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

MONDAY, THURSDAY, SATURDAY, SUNDAY = 0, 3, 5, 6
DAY = timedelta(days=1)
YEARS = range(1900, 2200)


@dataclass(frozen=True)
class DateReading:
    """The day that a text means in each order. Both are None if it is no date."""

    month_first: date | None = None
    day_first: date | None = None
    separator: str = ""
    """What parts the numbers, where the order is open to doubt."""
    has_short_year: bool = False

    @property
    def is_date(self) -> bool:
        """Tells whether the text is a date in either order."""
        return bool(self.month_first or self.day_first)


def date_reading(text: str) -> DateReading:
    """Returns what a text may mean as a date. A time of day and its zone are passed over."""
    text = " ".join(text.lower().split())
    found = next(filter(None, (spelling.fullmatch(text) for spelling in _SPELLINGS)), None)
    if not found:
        return DateReading()
    year, month, day = int(found["year"]), _month(found["month"]), int(found["day"])
    if is_short := len(found["year"]) == 2:
        year = FIRST_SHORT_YEAR + (year - FIRST_SHORT_YEAR) % 100
    if mark := found.groupdict().get("mark"):
        return DateReading(_date(year, month, day), _date(year, day, month), mark, is_short)
    return DateReading(_date(year, month, day), _date(year, month, day))


def read_date(text: str) -> date:
    """Reads a date with its year first, with its month's name, or as 4/30/2027 in Wisconsin's way.

    It raises ValueError for anything else.
    """
    start = YEAR_FIRST.match(text) or MONTH_FIRST.match(text)
    spelling = date_reading(start[0] if start else text)
    # One date alone cannot show whether 1.5.2027 is in January or in May.
    if spelling.month_first and spelling.separator in ("", "/"):
        return spelling.month_first
    raise ValueError(text)


def time_of(text: str) -> time | None:
    """Returns the time of day that ends a text, unless it has a zone and so may not be local."""
    if not (found := _CLOCK.search(text.lower().strip())):
        return None
    hour = int(found[1]) % 12 + 12 * (found[3] == "p") if found[3] else int(found[1])
    with suppress(ValueError):
        return time(hour, int(found[2] or 0))
    return None


def serial_date(text: str, day_zero: date) -> date | None:
    """Returns the date for a spreadsheet's count of days, or None if the text is not one."""
    found = _SERIAL.fullmatch(text)
    return day_zero + timedelta(days=int(found[1])) if found else None


def parse_date_parameter(text: str, parameter: str) -> date:
    """Reads the date that was typed for an input, or refuses it by that input's name."""
    with suppress(ValueError):
        if (day := read_date(text.strip())).year in YEARS:
            return day
    raise InputError(
        "{parameter} has '{text}', which is no date: write one as 2027-04-30.",
        parameter=parameter,
        text=text,
    )


def parse_time_parameter(text: str) -> time:
    """Reads a time of day with a colon or with am or pm, since a bare "2" could be either."""
    plain = text.replace(" ", "").replace(".m.", "m").lower()
    with suppress(ValueError):
        if not plain.endswith(("am", "pm")):
            return datetime.strptime(plain, "%H:%M:%S" if plain.count(":") == 2 else "%H:%M").time()
        # Not by %p, which many locales leave empty.
        clock = datetime.strptime(plain[:-2], "%I:%M" if ":" in plain else "%I").time()
        return clock.replace(hour=clock.hour % 12 + 12 * plain.endswith("pm"))
    raise InputError("The time is '{text}' ({TIME}): write it as 14:30 or 2:30 pm.", text=text)


def _month(text: str) -> int:
    if text.isdigit():
        return int(text)
    names = enumerate(wording.MONTHS, 1)
    return next((number for number, name in names if name.lower().startswith(text)), 0)


def _date(year: int, month: int, day: int) -> date | None:
    with suppress(ValueError):
        return date(year, month, day)
    return None


@dataclass(frozen=True)
class BusinessCalendar:
    """The days on which the village engineer's office is open."""

    closed: Set[date] | None = None
    """None for the usual holidays."""

    def is_closed(self, day: date) -> bool:
        """Tells whether the day is a holiday or another closure. Weekends are not counted here."""
        # New Year's Day can be observed on the last day of the year before.
        usual = holidays(day.year) | holidays(day.year + 1)
        return day in (usual if self.closed is None else self.closed)

    def after(self, start: date, business_days: int) -> date:
        """Returns the day so many business days on. `start` is day 0, even if it is a day off."""
        day = start
        for _ in range(business_days):
            day += DAY
            while day.weekday() >= SATURDAY or self.is_closed(day):
                day += DAY
        return day

    def closures(self, start: date, end: date) -> list[date]:
        """Returns the weekdays after `start`, up to `end`, that do not count."""
        days = (start + DAY * count for count in range(1, (end - start).days + 1))
        return [day for day in days if day.weekday() < SATURDAY and self.is_closed(day)]


@cache
def holidays(year: int) -> frozenset[date]:
    """Returns only the six that nearly every office keeps, since too many make an answer late."""

    def observed(month: int, day: int) -> date:
        holiday = date(year, month, day)
        return holiday + DAY * {SATURDAY: -1, SUNDAY: 1}.get(holiday.weekday(), 0)

    def first(weekday: int, month: int, from_day: int) -> date:
        start = date(year, month, from_day)
        return start + DAY * ((weekday - start.weekday()) % 7)

    fixed = (observed(1, 1), observed(7, 4), observed(12, 25))
    return frozenset((*fixed, first(MONDAY, 5, 25), first(MONDAY, 9, 1), first(THURSDAY, 11, 22)))


def parse_closed_days(text: str, parameter: str) -> BusinessCalendar:
    """Reads a list of dates. A blank means the usual holidays, and "none" no closures at all."""
    words = re.findall(r"[^\s,;]+", text)
    if [word.lower() for word in words] == ["none"]:
        return BusinessCalendar(frozenset())
    for word in words:
        # So that a range is never read as its first day alone.
        if not (YEAR_FIRST.fullmatch(word) or MONTH_FIRST.fullmatch(word)):
            raise InputError(
                "{parameter} has '{text}', which is not one date: list each day, as in "
                "2026-12-24, 2026-12-25.",
                parameter=parameter,
                text=word,
            )
    closed = frozenset(parse_date_parameter(word, parameter) for word in words)
    return BusinessCalendar(closed or None)
