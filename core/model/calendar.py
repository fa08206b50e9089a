"""Business days: those on which the village engineer's office is open."""

import re
from collections.abc import Set
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache

from ..errors import InputError
from ..text import say
from .columns import MONTH_FIRST, YEAR_FIRST, read_date

MONDAY, THURSDAY, SATURDAY, SUNDAY = 0, 3, 5, 6
DAY = timedelta(days=1)
YEARS = range(1900, 2200)


@dataclass(frozen=True)
class Calendar:
    closed: Set[date] | None = None
    """None for the usual holidays."""

    def is_closed(self, day: date) -> bool:
        """Weekends aside."""
        # New Year's Day can be observed on the last day of the year before.
        usual = holidays(day.year) | holidays(day.year + 1)
        return day in (usual if self.closed is None else self.closed)

    def after(self, start: date, business_days: int) -> date:
        """`start` is day 0, whether or not the office is open on it."""
        day = start
        for _ in range(business_days):
            day += DAY
            while day.weekday() >= SATURDAY or self.is_closed(day):
                day += DAY
        return day

    def closures(self, start: date, end: date) -> list[date]:
        """The weekdays after `start`, up to `end`, that do not count."""
        days = (start + DAY * count for count in range(1, (end - start).days + 1))
        return [day for day in days if day.weekday() < SATURDAY and self.is_closed(day)]


@cache
def holidays(year: int) -> frozenset[date]:
    """Only the six that nearly every office keeps, since too long a list makes an answer late."""

    def observed(month: int, day: int) -> date:
        holiday = date(year, month, day)
        return holiday + DAY * {SATURDAY: -1, SUNDAY: 1}.get(holiday.weekday(), 0)

    def first(weekday: int, month: int, from_day: int) -> date:
        start = date(year, month, from_day)
        return start + DAY * ((weekday - start.weekday()) % 7)

    fixed = (observed(1, 1), observed(7, 4), observed(12, 25))
    return frozenset((*fixed, first(MONDAY, 5, 25), first(MONDAY, 9, 1), first(THURSDAY, 11, 22)))


def date_given(text: str, parameter: str) -> date:
    try:
        day = read_date(text.strip())
        if day.year in YEARS:
            return day
    except ValueError:
        pass
    raise InputError(
        say(
            "{parameter} has '{text}', which is no date: write one as 2027-04-30.",
            parameter=parameter,
            text=text,
        )
    )


def calendar_given(text: str, parameter: str) -> Calendar:
    """Blank for the usual holidays, "none" for no closures, or else a list of dates."""
    words = re.findall(r"[^\s,;]+", text)
    if [word.lower() for word in words] == ["none"]:
        return Calendar(frozenset())
    for word in words:
        # So that a range is never read as its first day alone.
        if not (YEAR_FIRST.fullmatch(word) or MONTH_FIRST.fullmatch(word)):
            raise InputError(
                say(
                    "{parameter} has '{text}', which is not one date: list each day, as in "
                    "2026-12-24, 2026-12-25.",
                    parameter=parameter,
                    text=word,
                )
            )
    return Calendar(frozenset(date_given(word, parameter) for word in words) or None)
