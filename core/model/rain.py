"""A gauge's record of daily precipitation."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, time, timedelta
from enum import Enum
from functools import cached_property
from itertools import groupby

from ..text import message


class RainUnit(Enum):
    """The order is that of the parameter's options."""

    DETECT = message("Detect")
    INCHES = message("Inches")
    MILLIMETRES = message("Millimetres")
    TENTHS = message("Tenths of a millimetre")


@dataclass(frozen=True)
class RainReading:
    """The total of one day, or of several. A trace is 0."""

    first: date
    last: date
    inches: float
    read_at: time | None = None
    """On the last day, by when all of it had fallen."""


@dataclass(frozen=True)
class RainRecord:
    """All of one gauge's readings, in inches."""

    readings: tuple[RainReading, ...]
    """In order. A day that none covers is unknown, not dry."""
    first: date
    """Of its rows, with a reading or without."""

    @cached_property
    def known(self) -> frozenset[date]:
        """Returns the days that some reading covers."""
        return frozenset(day for each in self.readings for day in each_day(each.first, each.last))

    def gaps(self, first: date, last: date) -> list[tuple[date, date]]:
        """Returns the first and the last day of each run that has no reading."""
        runs = groupby(each_day(first, last), self.known.__contains__)
        unknown = (list(run) for is_known, run in runs if not is_known)
        return [(days[0], days[-1]) for days in unknown]


def each_day(first: date, last: date) -> Iterator[date]:
    """Yields the days from one to another, with both included."""
    return (first + timedelta(number) for number in range((last - first).days + 1))
