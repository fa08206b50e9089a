"""Reads a column of numbers or of dates, whose notation is decided from all of it."""

import math
import re
from collections.abc import Callable, Sequence
from datetime import date

import numpy as np

from ...errors import InputError
from ...model.dates import YEARS, DateReading, date_reading, serial_date
from ...model.grid import Floats
from ...model.notes import Notes
from ..files import excerpt

_GAPS = " '\N{RIGHT SINGLE QUOTATION MARK}\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}\N{THIN SPACE}"
_OTHER_MARK = {".": ",", ",": "."}
_NUMBER = {
    mark: re.compile(
        rf"(?P<sign>[-+\N{{MINUS SIGN}}]?)(?:\$ ?)?"
        rf"(?P<digits>(?:[1-9]\d{{0,2}}(?:[{other}{_GAPS}]\d{{3}})+|\d+|(?=[{mark}]\d))"
        rf"(?:[{mark}]\d*)?(?:[eE][-+]?\d+)?)(?P<percent>\s?%)?",
        re.ASCII,
    )
    for mark, other in _OTHER_MARK.items()
}
_AS_PYTHON = {mark: str.maketrans(mark, ".", other + _GAPS) for mark, other in _OTHER_MARK.items()}

# Gauges' records go back further than the office's calendar does.
FIRST_YEAR = 1800


def is_number(text: str) -> bool:
    """Tells whether text is a number, with either decimal mark."""
    return any(pattern.fullmatch(text) for pattern in _NUMBER.values())


def read_numbers(texts: Sequence[str], separator: str, where: Callable[[int], str]) -> Floats:
    """Returns a column's numbers, with NaN for other text. As in a spreadsheet, 80% is 0.8."""
    mark = _decimal_mark(texts, separator, where)
    numbers = np.array([_number(text, mark) for text in texts], dtype=float)
    return np.where(np.isfinite(numbers), numbers, np.nan)


def read_dates(
    texts: Sequence[str], day_zero: date, where: Callable[[int], str], notes: Notes
) -> list[date | None]:
    """Returns a column's dates, with None for other text. All are read in one order."""
    spellings = [date_reading(text) for text in texts]
    is_day_first = _shown_order(spellings, texts, where)
    is_open = is_day_first is None
    if is_open:
        # Those who write dates with points put the day first. Wisconsin puts the month first.
        is_day_first = {spelling.separator for spelling in spellings} - {""} == {"."}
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
                "{line} has '{text}', which is taken as {day}, and the other dates in the "
                "same order. If that is wrong, write them as 2027-04-30.",
                line=where(index),
                text=excerpt(texts[index]),
                day=str(days[index]),
            )
            break
    return [day if day and FIRST_YEAR <= day.year < YEARS.stop else None for day in days]


def _number(text: str, mark: str) -> float:
    if _OTHER_MARK[mark] not in text and "_" not in text:
        # Not `suppress`, which would double the time that a million points take.
        try:
            return float(text.replace(mark, "."))
        except ValueError:
            pass
    if not (found := _NUMBER[mark].fullmatch(text)):
        return math.nan
    size = float(found["digits"].translate(_AS_PYTHON[mark])) / (100 if found["percent"] else 1)
    return size if found["sign"] in ("", "+") else -size


def _decimal_mark(texts: Sequence[str], separator: str, where: Callable[[int], str]) -> str:
    # Only where semicolons part the cells is a point likely to part thousands.
    if separator != ";" and not any("," in text for text in texts):
        return "."
    point, comma = _first_that_needs(".", texts), _first_that_needs(",", texts)
    if point is not None and comma is not None:
        earlier, later = sorted((point, comma))
        raise InputError(
            "{line} has '{text}' where another number is written '{other}': use one decimal "
            "mark throughout.",
            line=where(later),
            text=excerpt(texts[later]),
            other=excerpt(texts[earlier]),
        )
    if comma is not None:
        return ","
    if point is None and separator != ",":
        _refuse_doubtful(texts, ".," if separator == ";" else ",", where)
    return "."


def _first_that_needs(mark: str, texts: Sequence[str]) -> int | None:
    """Returns the index of the first number that only this decimal mark can read."""
    this, other = _NUMBER[mark].fullmatch, _NUMBER[_OTHER_MARK[mark]].fullmatch
    for index, text in enumerate(texts):
        # With the mark itself, or with the other one twice, as in 1,234,567.
        could_show = mark in text or text.count(_OTHER_MARK[mark]) > 1
        if could_show and this(text) and not other(text):
            return index
    return None


def _refuse_doubtful(texts: Sequence[str], marks: str, where: Callable[[int], str]) -> None:
    for index, text in enumerate(texts):
        # Dollars are written in the American way.
        if any(mark in text for mark in marks) and is_number(text) and "$" not in text:
            raise InputError(
                "{line} has '{text}', and nothing in the column shows whether its mark parts "
                "decimals or thousands: write {decimal} or {whole}.",
                line=where(index),
                text=text,
                decimal=re.sub(r"([.,]\d{3})", r"\g<1>0", text),
                whole=re.sub("[.,]", "", text),
            )


def _shown_order(
    spellings: list[DateReading], texts: Sequence[str], where: Callable[[int], str]
) -> bool | None:
    """Tells whether the day comes first, or returns None if every date reads both ways."""
    first_showing: dict[bool, int] = {}
    for index, spelling in enumerate(spellings):
        if bool(spelling.day_first) != bool(spelling.month_first):
            first_showing.setdefault(bool(spelling.day_first), index)
    if len(first_showing) == 2:
        earlier, later = sorted(first_showing.values())
        raise InputError(
            "{line} has '{text}', with day and month in the other order from '{other}' above "
            "it: write every date as 2027-04-30.",
            line=where(later),
            text=excerpt(texts[later]),
            other=excerpt(texts[earlier]),
        )
    return next(iter(first_showing), None)
