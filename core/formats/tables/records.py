"""The rows under a header, read by column."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise

from ...errors import InputError
from ...model.notes import Notes
from ...text import say
from ...wording import listed
from ..text_file import excerpt
from .date_column import read_dates
from .header import PERCENT, Header, Wanted, best_header, plain
from .numbers import read_numbers
from .sheet import Cells, Sheet
from .unread import ALL_REMARKS, Remarks, account_for_unread

SUMS = ("total", "totals", "subtotal", "grandtotal", "sum", "average", "mean")
UNIT = re.compile(
    r"[(\[].*[)\]]|[-=_ ]*|[%$]|in|inch|inches|mm|cm|m|ft|feet|usd|[mdy]+[-/.][mdy]+[-/.][mdy]+",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Records:
    """Each list has an item for every record. A blank, or a column left out, gives "" or None."""

    sheet: Sheet
    header: Header
    indexes: Sequence[int]
    """Of the records, among the sheet's rows."""
    notes: Notes
    repeats: Sequence[int] = ()
    """Where the header comes again."""

    def __len__(self) -> int:
        return len(self.indexes)

    def where(self, index: int) -> str:
        """As in "Line 7 of the file 'x.csv' (SCHEDULE)"."""
        return self.sheet.where(self.indexes[index])

    def heading(self, name: str) -> str:
        """As it is written, with any unit that stands beside or below it."""
        place, below = self.header.places.get(name), self.sheet.rows[self.header.index + 1]
        unit = _cell(below, place).strip("()[]-=_ ") if _is_units(below, self.header) else ""
        heading = _cell(self.sheet.rows[self.header.index], place)
        return f"{heading} ({unit})" if unit else heading

    def is_in_percent(self, name: str) -> bool:
        """Returns whether its heading says so."""
        return bool(re.search(PERCENT, self.heading(name).lower()))

    def texts(self, name: str) -> list[str]:
        """With any kind or run of space as one plain space."""
        place = self.header.places.get(name)
        return [" ".join(_cell(self.sheet.rows[index], place).split()) for index in self.indexes]

    def numbers(self, name: str, *, or_words: bool = False) -> list[float | None]:
        """With `or_words`, other text gives None, for the caller to look up in `texts`."""
        texts = self.texts(name)
        if "%" in self.heading(name):
            texts = [text.removesuffix("%").strip() for text in texts]
        numbers = read_numbers(texts, self.sheet.separator, self.where).tolist()
        for index, (text, number) in enumerate(zip(texts, numbers, strict=True)):
            if text and math.isnan(number) and not or_words:
                raise self.refusal(index, name, say("write a plain number, as in 12.5"))
        return [None if math.isnan(number) else number for number in numbers]

    def dates(self, name: str) -> list[date | None]:
        texts = self.texts(name)
        days = read_dates(texts, self.sheet.day_zero, self.where, self.notes)
        for index, (text, day) in enumerate(zip(texts, days, strict=True)):
            if text and not day:
                raise self.refusal(index, name, say("write a date as 2027-04-30"))
        return days

    def blocks(self) -> list["Records"]:
        """For a file of several tables with one header: the records under each copy of it."""
        starts = (self.header.index, *self.repeats, len(self.sheet.rows))
        return [
            replace(self, indexes=[at for at in self.indexes if start < at < end], repeats=())
            for start, end in pairwise(starts)
        ]

    def refusal(self, index: int, name: str, remedy: str) -> InputError:
        return InputError(
            say(
                "{line} has '{text}' under '{heading}': {remedy}.",
                line=self.where(index),
                text=excerpt(self.texts(name)[index]),
                heading=excerpt(self.heading(name)),
                remedy=remedy,
            )
        )


def find_table(
    sheet: Sheet, columns: Sequence[Wanted], notes: Notes, remarks: Remarks = ALL_REMARKS
) -> Records:
    """Passes over titles, units, comments, totals, repeated headers and rows with none of these.

    Any other filled column is named in the notes if it is among `remarks`, and else refused.
    """
    sheet, header = _holder(sheet, columns, notes)
    headings = sheet.rows[header.index]
    indexes, repeats = [], []
    for index in range(header.index + 1, len(sheet.rows)):
        row = sheet.rows[index]
        if all(plain(_cell(row, at)) == plain(headings[at]) for at in header.places.values()):
            repeats.append(index)
        elif index - 1 in (header.index, *repeats[-1:]) and _is_units(row, header):
            continue
        elif any(_cell(row, at) for at in header.places.values()) and not _is_aside(row):
            _require_in_line(sheet, index, header, columns)
            indexes.append(index)
    if not indexes:
        raise InputError(
            say("{line} has headings with no rows below: add them.", line=sheet.where(header.index))
        )
    records = Records(sheet, header, indexes, notes, repeats)
    for column in columns:
        _require_meant(records, column)
    account_for_unread(sheet, header, [sheet.rows[at] for at in indexes], columns, remarks, notes)
    return records


def _require_meant(records: Records, column: Wanted) -> None:
    heading = records.heading(column.name)
    if column.misleads and re.search(column.misleads, heading.lower().replace("_", " ")):
        raise InputError(
            say(
                "{line} has the column '{heading}', which is not what '{name}' means here: give "
                "{holds}, under the heading '{name}'.",
                line=records.sheet.where(records.header.index),
                heading=excerpt(heading),
                name=column.name,
                holds=column.holds,
            )
        )


def _holder(workbook: Sheet, columns: Sequence[Wanted], notes: Notes) -> tuple[Sheet, Header]:
    found = [(sheet, best_header(sheet, columns)) for sheet in (workbook, *workbook.others)]
    found.sort(key=lambda each: (len(each[1].missing), each[1].index + 1 == len(each[0].rows)))
    sheet, header = found[0]
    if header.missing or not header.places:
        raise InputError(
            say(
                "{table} has no column headed {missing}: put a row above the values that names "
                "{names}.",
                table=sheet.label,
                missing=listed([f"'{column.name}'" for column in header.missing or columns], "or"),
                names=listed(f"'{column.name}'" for column in columns if column.is_offered),
            )
        )
    if any(other.places and not other.missing for _, other in found[1:]):
        warn_of_other_sheets(sheet, notes)
    return sheet, header


def warn_of_other_sheets(sheet: Sheet, notes: Notes) -> None:
    notes.warn(
        say(
            "{table} has more than one sheet that could be meant, and only '{name}' was read. To "
            "use another, move it to the front.",
            table=sheet.label,
            name=sheet.name,
        )
    )


def _require_in_line(sheet: Sheet, index: int, header: Header, columns: Sequence[Wanted]) -> None:
    """A comma within a value, or a blank between spaces, would shift the cells after it."""
    row, headings = sheet.rows[index], sheet.rows[header.index]
    if sheet.separator in (",", " ") and any(row[len(headings) :]):
        raise InputError(
            say(
                "{line} has more values than there are headings, ending in '{text}': put "
                "quotation marks around any value that holds a comma or a space.",
                line=sheet.where(index),
                text=excerpt(sheet.separator.join(row[len(headings) - 1 :])),
            )
        )
    if sheet.separator == " ":
        optional = {header.places.get(column.name) for column in columns if not column.is_required}
        if not optional.issuperset(range(len(row), len(headings))):
            raise InputError(
                say(
                    "{line} has fewer values than there are headings, and spaces do not show "
                    "which is missing: fill it in, or save the table as CSV.",
                    line=sheet.where(index),
                )
            )


def _is_units(row: Cells, header: Header) -> bool:
    """Or a rule drawn under the headings."""
    return all(UNIT.fullmatch(_cell(row, place)) for place in header.places.values())


def _is_aside(row: Cells) -> bool:
    """A total, a comment or a pasted code fence, unlike "#2 stone" or a spreadsheet's "#N/A"."""
    first = next(filter(None, row))
    return plain(first) in SUMS or row[0] == "#" or row[0].startswith(("# ", "//", "```"))


def _cell(row: Cells, place: int | None) -> str:
    return row[place] if place is not None and place < len(row) else ""
