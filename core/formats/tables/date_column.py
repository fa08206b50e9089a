"""Reads a column of dates, whose order of day and month is decided from all of it."""

from collections.abc import Callable, Sequence
from datetime import date

from ...errors import InputError
from ...model.calendar import YEARS
from ...model.dates import Spelling, serial_date, spelling_of
from ...model.notes import Notes
from ...text import say
from ..text_file import excerpt

# Gauges' records go back further than the office's calendar does.
FIRST_YEAR = 1800


def read_dates(
    texts: Sequence[str], day_zero: date, where: Callable[[int], str], notes: Notes
) -> list[date | None]:
    """None for each text that is no date."""
    spellings = [spelling_of(text) for text in texts]
    is_day_first = _shown_order(spellings, texts, where)
    is_open = is_day_first is None
    if is_open:
        # Those who write dates with points put the day first. Wisconsin puts the month first.
        is_day_first = {spelling.mark for spelling in spellings} - {""} == {"."}
    days = [
        (spelling.day_first if is_day_first else spelling.month_first)
        or serial_date(text, day_zero)
        for spelling, text in zip(spellings, texts, strict=True)
    ]
    for index, spelling in enumerate(spellings):
        # 27-05-01 may also have its year first.
        could_be_year = is_day_first and spelling.has_short_year
        if days[index] and (
            could_be_year or (is_open and spelling.month_first != spelling.day_first)
        ):
            notes.assume(
                say(
                    "{line} has '{text}', which is taken as {day}, and the other dates in the "
                    "same order. If that is wrong, write them as 2027-04-30.",
                    line=where(index),
                    text=excerpt(texts[index]),
                    day=str(days[index]),
                )
            )
            break
    return [day if day and FIRST_YEAR <= day.year < YEARS.stop else None for day in days]


def _shown_order(
    spellings: list[Spelling], texts: Sequence[str], where: Callable[[int], str]
) -> bool | None:
    """Whether the day comes first. None if every date can be read both ways."""
    first_showing: dict[bool, int] = {}
    for index, spelling in enumerate(spellings):
        if bool(spelling.day_first) != bool(spelling.month_first):
            first_showing.setdefault(bool(spelling.day_first), index)
    if len(first_showing) == 2:
        earlier, later = sorted(first_showing.values())
        raise InputError(
            say(
                "{line} has '{text}', with day and month in the other order from '{other}' above "
                "it: write every date as 2027-04-30.",
                line=where(later),
                text=excerpt(texts[later]),
                other=excerpt(texts[earlier]),
            )
        )
    return next(iter(first_showing), None)
