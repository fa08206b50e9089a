"""Finds the row that names a table's columns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ...errors import InputError
from ...text import say
from ..text_file import excerpt
from .sheet import Cells, Sheet

MOST_TITLE_ROWS = 200
LONGEST_HEADING = 200
BRACKETS = re.compile(r"[(\[{][^()\[\]{}]*[)\]}]")
PERCENT = r"%|percent|pct"
UNIT_AT_END = re.compile(
    r"[\W_](?:us[\W_]?ft|ft[\W_]?us|ft|feet|m|meters|metres|in|inches|mm|usd)[\W_]*$", re.IGNORECASE
)


@dataclass(frozen=True)
class Wanted:
    """A column. Case, spacing, punctuation and a unit make no difference to a heading."""

    name: str
    synonyms: tuple[str, ...] = ()
    """The best first. Of two columns that fit, the later must be empty or a remark."""
    is_required: bool = True
    misleads: str = ""
    """A pattern for what makes a heading that fits mean something else, as "%" does to "cover"."""
    holds: str = ""
    """What it is meant to hold, for the refusal of such a heading."""
    is_offered: bool = True
    """Whether a refusal suggests it. Nobody types the columns of an agency's download."""


@dataclass(frozen=True)
class Header:
    index: int
    """Among the sheet's rows."""
    places: dict[str, int]
    """Of the wanted columns that it has."""
    missing: list[Wanted]
    """The required ones that it lacks."""


def best_header(sheet: Sheet, columns: Sequence[Wanted]) -> Header:
    """The first row that has every required column, or else the one that comes nearest."""
    best = Header(0, {}, [column for column in columns if column.is_required])
    for index, row in enumerate(sheet.rows[:MOST_TITLE_ROWS]):
        found = _fits(row, columns)
        missing = [column for column in columns if column.is_required and column.name not in found]
        header = Header(index, {name: places[0] for name, places in found.items()}, missing)
        if found and not missing:
            _refuse_twins(sheet, index, found)
            return header
        if len(missing) < len(best.missing):
            best = header
    return best


def plain(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading.casefold())


def bare(heading: str) -> str:
    """Returns it plain, and without its unit or anything else in brackets."""
    return plain(UNIT_AT_END.sub("", BRACKETS.sub("", heading[:LONGEST_HEADING])))


def fits(heading: str, column: Wanted) -> bool:
    """Returns whether the heading could be that column's."""
    return column.name in _fits((heading,), [column])


def _fits(row: Cells, columns: Sequence[Wanted]) -> dict[str, list[int]]:
    """The places of the headings that fit each column best."""
    # A question, such as "Rain?", is answered yes or no, and so holds no value.
    headings = ["" if "?" in cell else cell[:LONGEST_HEADING] for cell in row]
    whole = [plain(heading) for heading in headings]
    short = [bare(heading) for heading in headings]
    found: dict[str, list[int]] = {}
    for column in columns:
        taken = {places[0] for places in found.values()}
        names = map(plain, (column.name, *column.synonyms))
        for name, forms in ((name, forms) for name in names for forms in (whole, short)):
            if places := [at for at, form in enumerate(forms) if form == name and at not in taken]:
                found[column.name] = places
                break
    return found


def _refuse_twins(sheet: Sheet, index: int, found: dict[str, list[int]]) -> None:
    for first, second, *_ in (places for places in found.values() if len(places) > 1):
        raise InputError(
            say(
                "{line} has the headings '{first}' and '{second}', either of which could be "
                "meant: remove or rename one.",
                line=sheet.where(index),
                first=excerpt(sheet.rows[index][first]),
                second=excerpt(sheet.rows[index][second]),
            )
        )
