"""Accounts for the filled columns that are not read, so that none is passed over in silence."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from ... import wording
from ...errors import InputError
from ...model.notes import Notes
from ...text import say
from ..text_file import excerpt
from .header import Header, Wanted, bare, fits
from .sheet import Cells, Sheet

MAX_NAMED = 12
# These patterns are matched with a whole heading, in lower case and without spaces or brackets.
ALWAYS_REMARKS = (
    r"\w*(notes?|remarks?|comments?|memo)\d*|desc|descriptions?|details?|explanation|source|"
    r"ref|reference|initials|\w+edby|by|who|author|observer|inspector|extra\d*|"
    r"no|num|number|n|row|rowno|line|lineno|step|seq|order|index|unnamed\d*|[fuo]?id|objectid|ogcfid"
)


@dataclass(frozen=True)
class Remarks:
    """The columns that a kind of table may have, and that cannot change its result."""

    headings: str = ""
    """A pattern, besides `ALWAYS_REMARKS`."""
    is_one: Callable[[str, Sequence[str]], bool] = lambda heading, cells: False
    """Judges any other heading with its cells, unless it could stand for a column that is read."""


ALL_REMARKS = Remarks(".*")


def account_for_unread(
    sheet: Sheet,
    header: Header,
    rows: Sequence[Cells],
    columns: Sequence[Wanted],
    remarks: Remarks,
    notes: Notes,
) -> None:
    """Names each filled column of `rows` that is a remark in the notes, and refuses any other."""
    headings, line, named = sheet.rows[header.index], sheet.where(header.index), []
    for place in sorted({*range(max(map(len, rows), default=0))} - {*header.places.values()}):
        cells = [row[place] for row in rows if place < len(row) and row[place]]
        if not cells:
            continue
        heading = headings[place] if place < len(headings) else ""
        title = f"'{excerpt(heading)}'" if heading else say("number {place}", place=place + 1)
        named.append(title)
        if re.fullmatch(f"{ALWAYS_REMARKS}|{remarks.headings or '(?!)'}", bare(heading)):
            continue
        if rival := next(
            (c for c in columns if c.name in header.places and fits(heading, c)), None
        ):
            raise InputError(
                say(
                    "{line} has the headings '{first}' and '{second}', either of which could be "
                    "meant: remove or rename one.",
                    line=line,
                    first=excerpt(headings[header.places[rival.name]]),
                    second=excerpt(heading),
                )
            )
        if not (remarks.is_one(heading, cells) or _numbers_rows(heading, cells)):
            raise InputError(
                say(
                    "{line} has a filled column, {column}, that the plugin does not know: head it "
                    "{names} if it is one of those, or 'notes' to have it passed over.",
                    line=line,
                    column=title,
                    names=_names(column.name for column in columns if column.is_offered),
                )
            )
    if len(named) > MAX_NAMED:
        named[MAX_NAMED:] = [say("{count} more", count=len(named) - MAX_NAMED)]
    if named:
        notes.assume(
            say(
                "{table} has columns that are not needed, and were not read: {columns}.",
                table=sheet.label,
                columns=wording.listed(named),
            )
        )


def _numbers_rows(heading: str, cells: Sequence[str]) -> bool:
    counts = ([str(start + n) for n in range(len(cells))] for start in (0, 1))
    return heading in ("", "#") and list(cells) in counts


def _names(names: Iterable[str]) -> str:
    return wording.listed((f"'{name}'" for name in names), "or")
