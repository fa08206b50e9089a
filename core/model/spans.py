"""Spans of days. As in the schedule, a span takes in its first day, and stops short of its end."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from .. import wording
from ..text import message


@dataclass(frozen=True, order=True)
class Span:
    """The days from `starts` up to `ends`, which is the first day that is not one of them."""

    starts: date
    ends: date

    def includes(self, day: date) -> bool:
        """Returns whether a day is one of the span's."""
        return self.starts <= day < self.ends

    def overlaps(self, other: "Span") -> bool:
        """Returns whether the two have a day in common."""
        return self.starts < other.ends and other.starts < self.ends

    @property
    def days(self) -> int:
        """Returns its length in days."""
        return (self.ends - self.starts).days

    @property
    def phrase(self) -> str:
        """Returns the span in words, as in "from May 3 to June 12, 2027"."""
        is_one_year = self.starts.year == self.ends.year
        first = (wording.month_and_day if is_one_year else wording.long_date)(self.starts)
        return message("from {first} to {last}", first=first, last=wording.long_date(self.ends))


def merged(spans: Iterable[Span]) -> tuple[Span, ...]:
    """Returns the same days in order, as the fewest spans."""
    found: list[Span] = []
    for span in sorted(each for each in spans if each.starts < each.ends):
        if found and span.starts <= found[-1].ends:
            found[-1] = Span(found[-1].starts, max(found[-1].ends, span.ends))
        else:
            found.append(span)
    return tuple(found)


def in_words(spans: Iterable[Span]) -> str:
    """Returns one or more spans as they end a sentence."""
    return wording.listed(each.phrase for each in merged(spans))


def spans_where(first: date, last: date, holds: Callable[[date], bool]) -> tuple[Span, ...]:
    """Returns the days of which something holds, from the first through the last."""
    days = (first + timedelta(number) for number in range((last - first).days + 1))
    return merged(Span(day, day + timedelta(1)) for day in days if day < date.max and holds(day))
