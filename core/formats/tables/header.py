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
UNIT_AT_END = re.compile(
    r"[\W_](?:us[\W_]?ft|ft[\W_]?us|ft|feet|m|meters|metres|in|inches|mm|usd)[\W_]*$", re.IGNORECASE
)


@dataclass(frozen=True)
class Wanted:
    """A column. Case, spacing, punctuation and a unit make no difference to a heading."""

    name: str
    synonyms: tuple[str, ...] = ()
    """The best first. Of two columns that fit, the one with the earlier name is read."""
    is_required: bool = True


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
        fits = _fits(row, columns)
        missing = [column for column in columns if column.is_required and column.name not in fits]
        header = Header(index, {name: places[0] for name, places in fits.items()}, missing)
        if fits and not missing:
            _refuse_twins(sheet, index, fits)
            return header
        if len(missing) < len(best.missing):
            best = header
    return best


def plain(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading.casefold())


def _fits(row: Cells, columns: Sequence[Wanted]) -> dict[str, list[int]]:
    """The places of the headings that fit each column best."""
    headings = [cell[:LONGEST_HEADING] for cell in row]
    whole = [plain(heading) for heading in headings]
    bare = [plain(UNIT_AT_END.sub("", BRACKETS.sub("", heading))) for heading in headings]
    fits: dict[str, list[int]] = {}
    for column in columns:
        taken = {places[0] for places in fits.values()}
        names = map(plain, (column.name, *column.synonyms))
        for name, forms in ((name, forms) for name in names for forms in (whole, bare)):
            if places := [at for at, form in enumerate(forms) if form == name and at not in taken]:
                fits[column.name] = places
                break
    return fits


def _refuse_twins(sheet: Sheet, index: int, fits: dict[str, list[int]]) -> None:
    for first, second, *_ in (places for places in fits.values() if len(places) > 1):
        raise InputError(
            say(
                "{line} has the headings '{first}' and '{second}', either of which could be "
                "meant: remove or rename one.",
                line=sheet.where(index),
                first=excerpt(sheet.rows[index][first]),
                second=excerpt(sheet.rows[index][second]),
            )
        )
