"""Finds a table's header, reads its rows by column, and accounts for the columns left unread."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date

from ... import wording
from ...errors import InputError
from ...model.notes import Notes
from ...text import message
from ..files import excerpt
from .worksheet import Cells, Worksheet, read_dates, read_numbers

MAX_TITLE_ROWS = 200
LONGEST_HEADING = 200
BRACKETS = re.compile(r"[(\[{][^()\[\]{}]*[)\]}]")
PERCENT = r"%|percent|pct"
UNIT_AT_END = re.compile(
    r"[\W_](?:us[\W_]?ft|ft[\W_]?us|ft|feet|m|meters|metres|in|inches|mm|usd)[\W_]*$", re.IGNORECASE
)

MAX_NAMED = 12
# These patterns are matched with a whole heading, in lower case and without spaces or brackets.
ALWAYS_IGNORABLE = (
    r"\w*(notes?|remarks?|comments?|memo)\d*|desc|descriptions?|details?|explanation|source|"
    r"ref|reference|initials|\w+edby|by|who|author|observer|inspector|extra\d*|"
    r"no|num|number|n|row|rowno|line|lineno|step|seq|order|index|unnamed\d*|[fuo]?id|objectid|ogcfid"
)

SUMS = ("total", "totals", "subtotal", "grandtotal", "sum", "average", "mean")
UNIT = re.compile(
    r"[(\[].*[)\]]|[-=_ ]*|[%$]|in|inch|inches|mm|cm|m|ft|feet|usd|[mdy]+[-/.][mdy]+[-/.][mdy]+",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class ExpectedColumn:
    """A column that a reader looks for. Case, spacing, punctuation and a unit do not count."""

    name: str
    synonyms: tuple[str, ...] = ()
    """The best comes first. Of two columns that fit, the later must be empty or ignorable."""
    is_required: bool = True
    misleads: str = ""
    """A pattern for what makes a heading that fits mean something else, as "%" does to "cover"."""
    holds: str = ""
    """What it is meant to hold, for the refusal of such a heading."""
    is_offered: bool = True
    """Whether a refusal suggests it. Nobody types the columns of an agency's download."""


@dataclass(frozen=True)
class HeaderRow:
    """The row that names a table's columns, or that comes nearest to it."""

    index: int
    """Its index among the sheet's rows."""
    places: dict[str, int]
    """The place of each expected column that it has."""
    missing: list[ExpectedColumn]
    """The required columns that it lacks."""


@dataclass(frozen=True)
class IgnorableColumns:
    """The columns that a kind of table may have, and that cannot change its result."""

    headings: str = ""
    """A pattern for their headings, besides `ALWAYS_IGNORABLE`."""
    is_one: Callable[[str, Sequence[str]], bool] = lambda heading, cells: False
    """Judges any other heading with its cells, unless it could stand for a column that is read."""


ALL_IGNORABLE = IgnorableColumns(".*")


@dataclass(frozen=True)
class TableRows:
    """The records under a header, read by column.

    Each list has an item for every record. A blank, or a column that is left out, gives "" or None.
    """

    sheet: Worksheet
    header: HeaderRow
    indexes: Sequence[int]
    """The indexes of the records among the sheet's rows."""
    notes: Notes

    def __len__(self) -> int:
        return len(self.indexes)

    def where(self, index: int) -> str:
        """Names a record's place, as in "Line 7 of the file 'x.csv' (SCHEDULE)"."""
        return self.sheet.where(self.indexes[index])

    def heading(self, name: str) -> str:
        """Returns a heading as it is written, with any unit that stands beside or below it."""
        place, below = self.header.places.get(name), self.sheet.rows[self.header.index + 1]
        unit = cell_at(below, place).strip("()[]-=_ ") if _is_units(below, self.header) else ""
        heading = cell_at(self.sheet.rows[self.header.index], place)
        return f"{heading} ({unit})" if unit else heading

    def is_in_percent(self, name: str) -> bool:
        """Returns whether its heading says so."""
        return bool(re.search(PERCENT, self.heading(name).lower()))

    def texts(self, name: str) -> list[str]:
        """Returns a column's cells, with any kind or run of space as one plain space."""
        place = self.header.places.get(name)
        return [" ".join(cell_at(self.sheet.rows[index], place).split()) for index in self.indexes]

    def numbers(self, name: str, *, or_words: bool = False) -> list[float | None]:
        """Returns a column's numbers, and refuses other text unless `or_words` makes it None."""
        texts = self.texts(name)
        if "%" in self.heading(name):
            texts = [text.removesuffix("%").strip() for text in texts]
        numbers = read_numbers(texts, self.sheet.separator, self.where).tolist()
        for index, (text, number) in enumerate(zip(texts, numbers, strict=True)):
            if text and math.isnan(number) and not or_words:
                raise self.refusal(index, name, message("write a plain number, as in 12.5"))
        return [None if math.isnan(number) else number for number in numbers]

    def dates(self, name: str) -> list[date | None]:
        """Returns a column's dates, and refuses any other text in it."""
        texts = self.texts(name)
        days = read_dates(texts, self.sheet.day_zero, self.where, self.notes)
        for index, (text, day) in enumerate(zip(texts, days, strict=True)):
            if text and not day:
                raise self.refusal(index, name, message("write a date as 2027-04-30"))
        return days

    def refusal(self, index: int, name: str, remedy: str) -> InputError:
        """Returns the refusal of one cell, which quotes it and ends in the remedy."""
        return InputError(
            "{line} has '{text}' under '{heading}': {remedy}.",
            line=self.where(index),
            text=excerpt(self.texts(name)[index]),
            heading=excerpt(self.heading(name)),
            remedy=remedy,
        )


def find_table(
    sheet: Worksheet,
    columns: Sequence[ExpectedColumn],
    notes: Notes,
    remarks: IgnorableColumns = ALL_IGNORABLE,
) -> TableRows:
    """Returns the records under the header that has these columns, on whichever sheet it is.

    It passes over titles, units, comments, totals, repeated headers and rows with none of the
    columns. Any other filled column is named in the notes if it is among `remarks`, and else
    refused.
    """
    sheet, header = _sheet_with_table(sheet, columns, notes)
    headings = [plain_heading(sheet.rows[header.index][at]) for at in header.places.values()]
    indexes, last_header = [], header.index
    for index in range(header.index + 1, len(sheet.rows)):
        row = sheet.rows[index]
        cells = [cell_at(row, at) for at in header.places.values()]
        if list(map(plain_heading, cells)) == headings:
            last_header = index
        elif index - 1 == last_header and _is_units(row, header):
            continue
        elif any(cells) and not _is_aside(row):
            _require_in_line(sheet, index, header, columns)
            indexes.append(index)
    if not indexes:
        raise InputError(
            "{line} has headings with no rows below: add them.", line=sheet.where(header.index)
        )
    records = TableRows(sheet, header, indexes, notes)
    for column in columns:
        _require_meant(records, column)
    account_for_unread(sheet, header, [sheet.rows[at] for at in indexes], columns, remarks, notes)
    return records


def best_header(sheet: Worksheet, columns: Sequence[ExpectedColumn]) -> HeaderRow:
    """Returns the first row that has every required column, or else the one that comes nearest."""
    best = HeaderRow(0, {}, [column for column in columns if column.is_required])
    for index, row in enumerate(sheet.rows[:MAX_TITLE_ROWS]):
        found = _fitting_places(row, columns)
        missing = [column for column in columns if column.is_required and column.name not in found]
        header = HeaderRow(index, {name: places[0] for name, places in found.items()}, missing)
        if found and not missing:
            if twins := next((places for places in found.values() if places[1:]), None):
                raise _twin_headings(sheet.where(index), row[twins[0]], row[twins[1]])
            return header
        if len(missing) < len(best.missing):
            best = header
    return best


def cell_at(row: Cells, place: int | None) -> str:
    """Returns a blank where the row is too short, or the column has no place."""
    return row[place] if place is not None and place < len(row) else ""


def plain_heading(heading: str) -> str:
    """Returns only the letters and digits of a heading, in lower case."""
    return re.sub(r"[\W_]", "", heading.casefold())


def _bare_heading(heading: str) -> str:
    """Returns it plain, and without its unit or anything else in brackets."""
    return plain_heading(UNIT_AT_END.sub("", BRACKETS.sub("", heading[:LONGEST_HEADING])))


def account_for_unread(
    sheet: Worksheet,
    header: HeaderRow,
    rows: Sequence[Cells],
    columns: Sequence[ExpectedColumn],
    remarks: IgnorableColumns,
    notes: Notes,
) -> None:
    """Names each filled column of `rows` that is a remark in the notes, and refuses any other."""
    headings, line, named = sheet.rows[header.index], sheet.where(header.index), []
    for place in sorted({*range(max(map(len, rows), default=0))} - {*header.places.values()}):
        cells = [row[place] for row in rows if place < len(row) and row[place]]
        if not cells:
            continue
        heading = headings[place] if place < len(headings) else ""
        title = f"'{excerpt(heading)}'" if heading else message("number {place}", place=place + 1)
        named.append(title)
        if re.fullmatch(f"{ALWAYS_IGNORABLE}|{remarks.headings or '(?!)'}", _bare_heading(heading)):
            continue
        for column in columns:
            if column.name in header.places and _fitting_places((heading,), [column]):
                raise _twin_headings(line, headings[header.places[column.name]], heading)
        if not (remarks.is_one(heading, cells) or _numbers_rows(heading, cells)):
            raise InputError(
                "{line} has a filled column, {column}, that the plugin does not know: head it "
                "{names} if it is one of those, or 'notes' to have it passed over.",
                line=line,
                column=title,
                names=wording.quoted((c.name for c in columns if c.is_offered), "or"),
            )
    if named:
        notes.assume(
            "{table} has columns that are not needed, and were not read: {columns}.",
            table=sheet.label,
            columns=wording.listed(wording.first_few(named, MAX_NAMED)),
        )


def warn_of_other_sheets(sheet: Worksheet, notes: Notes) -> None:
    """Warns that of several sheets that would do, only this one was read."""
    notes.warn(
        "{table} has more than one sheet that could be meant, and only '{name}' was read. To "
        "use another, move it to the front.",
        table=sheet.label,
        name=sheet.name,
    )


def _fitting_places(row: Cells, columns: Sequence[ExpectedColumn]) -> dict[str, list[int]]:
    """Returns the places of the headings that fit each column best."""
    # A question, such as "Rain?", is answered yes or no, and so holds no value.
    headings = ["" if "?" in cell else cell[:LONGEST_HEADING] for cell in row]
    whole = [plain_heading(heading) for heading in headings]
    short = [_bare_heading(heading) for heading in headings]
    found: dict[str, list[int]] = {}
    for column in columns:
        taken = {places[0] for places in found.values()}
        names = map(plain_heading, (column.name, *column.synonyms))
        for name, forms in ((name, forms) for name in names for forms in (whole, short)):
            if places := [at for at, form in enumerate(forms) if form == name and at not in taken]:
                found[column.name] = places
                break
    return found


def _twin_headings(line: str, first: str, second: str) -> InputError:
    return InputError(
        "{line} has the headings '{first}' and '{second}', either of which could be "
        "meant: remove or rename one.",
        line=line,
        first=excerpt(first),
        second=excerpt(second),
    )


def _numbers_rows(heading: str, cells: Sequence[str]) -> bool:
    counts = ([str(start + n) for n in range(len(cells))] for start in (0, 1))
    return heading in ("", "#") and list(cells) in counts


def _require_meant(records: TableRows, column: ExpectedColumn) -> None:
    heading = records.heading(column.name)
    if column.misleads and re.search(column.misleads, heading.lower().replace("_", " ")):
        raise InputError(
            "{line} has the column '{heading}', which is not what '{name}' means here: give "
            "{holds}, under the heading '{name}'.",
            line=records.sheet.where(records.header.index),
            heading=excerpt(heading),
            name=column.name,
            holds=column.holds,
        )


def _sheet_with_table(
    workbook: Worksheet, columns: Sequence[ExpectedColumn], notes: Notes
) -> tuple[Worksheet, HeaderRow]:
    found = [(sheet, best_header(sheet, columns)) for sheet in (workbook, *workbook.others)]
    found.sort(key=lambda each: (len(each[1].missing), each[1].index + 1 == len(each[0].rows)))
    sheet, header = found[0]
    if header.missing or not header.places:
        raise InputError(
            "{table} has no column headed {missing}: put a row above the values that names "
            "{names}.",
            table=sheet.label,
            missing=wording.quoted((column.name for column in header.missing or columns), "or"),
            names=wording.quoted(column.name for column in columns if column.is_offered),
        )
    if any(other.places and not other.missing for _, other in found[1:]):
        warn_of_other_sheets(sheet, notes)
    return sheet, header


def _require_in_line(
    sheet: Worksheet, index: int, header: HeaderRow, columns: Sequence[ExpectedColumn]
) -> None:
    """A comma within a value, or a blank between spaces, would shift the cells after it."""
    row, headings = sheet.rows[index], sheet.rows[header.index]
    if sheet.separator in (",", " ") and any(row[len(headings) :]):
        raise InputError(
            "{line} has more values than there are headings, ending in '{text}': put "
            "quotation marks around any value that holds a comma or a space.",
            line=sheet.where(index),
            text=excerpt(sheet.separator.join(row[len(headings) - 1 :])),
        )
    if sheet.separator == " ":
        optional = {header.places.get(column.name) for column in columns if not column.is_required}
        if not optional.issuperset(range(len(row), len(headings))):
            raise InputError(
                "{line} has fewer values than there are headings, and spaces do not show "
                "which is missing: fill it in, or save the table as CSV.",
                line=sheet.where(index),
            )


def _is_units(row: Cells, header: HeaderRow) -> bool:
    """Tells whether a row holds only units, or a rule drawn under the headings."""
    return all(UNIT.fullmatch(cell_at(row, place)) for place in header.places.values())


def _is_aside(row: Cells) -> bool:
    """Tells a total, a comment or a pasted code fence from "#2 stone" or a spreadsheet's "#N/A"."""
    first = next(filter(None, row))
    return plain_heading(first) in SUMS or row[0] == "#" or row[0].startswith(("# ", "//", "```"))
