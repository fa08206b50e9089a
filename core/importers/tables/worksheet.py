"""Reads delimited text or a workbook into cells, and a column of cells as numbers or dates.

GDAL reads xlsx, ods and xls. In text, `csv.Sniffer` is misled by title rows and by decimal commas,
so each separator is tried, and judged by the numbers and dates that it leaves whole. A column's
notation is decided from all of it.
"""

import csv
import io
import math
import re
import tempfile
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from itertools import groupby
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from lxml import etree
from osgeo import gdal, ogr

from ...errors import InputError
from ...model.dates import DAY_ZERO, YEARS, DateReading, date_reading, serial_date
from ...model.grid import Floats
from ...model.notes import Notes
from ...progress import Progress
from ...terrain.gdal_support import gdal_errors
from ...text import message
from ...wording import uncapitalized
from ..files import BYTES_PER_MB, decode_text, empty_file, excerpt, read_start, require_size

MAX_BYTES = 200_000_000
MAX_LINES = 2_500_000
MAX_CELLS = 20_000_000

Cells: TypeAlias = tuple[str, ...]

SPACES, WIDE_SPACES = " ", "  "
# Of two that do equally well, the earlier is the less likely to be part of a cell.
SEPARATORS = ("\t", ";", "|", ",", WIDE_SPACES, SPACES)
SAMPLE_LINES = 100
LONGEST_LINE = 100_000
MAX_LINES_IN_A_CELL = 20
LINES_AT_A_TIME = 50_000
STATED_SEPARATOR = re.compile(r'"?sep=(.)"?[,;\t ]*', re.IGNORECASE)
WIDE_GAP = re.compile(r"\s{2,}|\t|(?<=\d) (?=-?\d+[.,]\d)")
WORD = re.compile(r'"([^"]*)"(?!\S)|(\S+(?: [(\[][^\s()\[\]]*[)\]](?!\S))?)')

ZIP_START = b"PK\x03\x04"
XLS_START = b"\xd0\xcf\x11\xe0"
TELLTALE_MEMBERS = {"xl/workbook.xml": "XLSX", "content.xml": "ODS"}
CELL_MEMBERS = re.compile(r"xl/(?:worksheets/)?[^/]+\.xml|content\.xml")
DAMAGE = (
    *(OSError, ValueError, EOFError, RuntimeError),
    *(zipfile.BadZipFile, zlib.error, etree.XMLSyntaxError),
)
ROWS_AT_A_TIME = 10_000
# How GDAL writes out a date.
GDAL_DATE = re.compile(r"^(\d{4})/(\d\d)/(\d\d)\b")
FROM_1904 = re.compile(rb"""date1904\s*=\s*["'](?:1|true)""")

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


@dataclass(frozen=True)
class Worksheet:
    """The rows of a table that are not empty, as text with no space around it."""

    label: str
    """The words that begin each message, as in "The file 'x.csv' (SCHEDULE)"."""
    line_numbers: Sequence[int]
    rows: Sequence[Cells]
    separator: str = ""
    """A space stands for any run of them. Empty unless the cells came from text."""
    others: tuple["Worksheet", ...] = ()
    """The later sheets of a workbook."""
    name: str = ""
    """Only a sheet in a workbook has a name."""
    day_zero: date = DAY_ZERO
    """A date that is a plain number counts from this day."""

    @classmethod
    def from_rows(cls, rows: Iterable[Iterable[Any]], label: str) -> "Worksheet":
        """Makes a sheet of plain Python values, or None. A layer's field names come first."""
        lines = (tuple(map(_as_text, row)) for row in rows)
        return cls.from_lines(enumerate(lines, start=1), label)

    @classmethod
    def from_lines(
        cls, lines: Iterable[tuple[int, Cells]], label: str, separator: str = ""
    ) -> "Worksheet":
        """Makes a sheet of numbered rows, and refuses more of them than the limits allow."""
        numbers, rows, cells = [], [], 0
        for number, row in lines:
            cells += len(row)
            _require_few_cells(number, cells, label)
            if any(row):
                numbers.append(number)
                rows.append(row)
        return cls(label, numbers, rows, separator)

    def where(self, index: int) -> str:
        """Names a row's place, as in "Line 7 of the file 'x.csv' (SCHEDULE)"."""
        about = {"number": self.line_numbers[index], "table": uncapitalized(self.label)}
        if self.separator:
            return message("Line {number} of {table}", **about)
        if not self.name:
            return message("Row {number} of {table}", **about)
        return message("Row {number} of the sheet '{name}' in {table}", name=self.name, **about)


class _DiscardingTarget:
    """A parser's target that keeps nothing."""

    def close(self) -> None:
        """lxml requires this of a target, and nothing else."""


def read_sheet(
    path: Path,
    label: str,
    progress: Progress | None = None,
    screen: Callable[[str], None] = lambda text: None,
) -> Worksheet:
    """Reads a table's file as what it is, whatever its ending.

    Of a workbook it returns the first sheet that is not empty, which holds the others. `screen` may
    refuse a text file before it is split, which is the slow part.
    """
    progress = progress or Progress()
    content = read_start(path, label, MAX_BYTES)
    if content.startswith((ZIP_START, XLS_START)):
        sheet = _read_workbook(content, label, progress)
    else:
        # DOS ended a file with a mark of its own.
        if "\0" in (text := decode_text(content).rstrip("\x1a\0")):
            raise InputError(
                "{file} is neither text nor a workbook: save it as CSV or xlsx.", file=label
            )
        screen(text)
        sheet = _read_delimited(_in_usual_width(text), label, progress)
    if not sheet.rows:
        raise empty_file(label)
    return sheet


def _in_usual_width(text: str) -> str:
    """Narrows full-width letters and digits. Unicode's own folding would also make 22 of 2²."""
    return re.sub("[\uff01-\uff5e]", lambda wide: unicodedata.normalize("NFKC", wide[0]), text)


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
        reads_both_ways = is_open and spelling.month_first != spelling.day_first
        if days[index] and (could_be_year or reads_both_ways):
            notes.assume(
                "{line} has '{text}', which is taken as {day}, and the other dates in the "
                "same order. If that is wrong, write them as 2027-04-30.",
                line=where(index),
                text=excerpt(texts[index]),
                day=str(days[index]),
            )
            break
    return [day if day and FIRST_YEAR <= day.year < YEARS.stop else None for day in days]


def _require_few_cells(lines: int, cells: int, label: str) -> None:
    if lines > MAX_LINES or cells > MAX_CELLS:
        raise InputError(
            "{table} has more than the limit of {lines:,} lines or {cells:,} cells: keep only "
            "the part that the site needs.",
            table=label,
            lines=MAX_LINES,
            cells=MAX_CELLS,
        )


def _as_text(value: Any) -> str:
    if isinstance(value, float):
        return "" if np.isnan(value) else np.format_float_positional(value, trim="-")
    return "" if value is None else str(value).strip()


def _read_delimited(text: str, label: str, progress: Progress) -> Worksheet:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    _require_few_cells(text.count("\n"), 0, label)
    lines = text.split("\n")
    if max(map(len, lines)) > LONGEST_LINE:
        raise InputError(
            "{file} has a line of over {limit:,} characters, so it is no table: save it as CSV "
            "or xlsx.",
            file=label,
            limit=LONGEST_LINE,
        )
    if stated := STATED_SEPARATOR.fullmatch(lines[0]):
        lines[0] = ""
    separator = stated[1] if stated and stated[1] != '"' else _best_separator(lines)
    return Worksheet.from_lines(_split_lines(lines, separator, progress), label, separator[0])


def _best_separator(lines: list[str]) -> str:
    filled = [line for line in lines if line and not line.isspace()]
    sample = [line[:1000] for line in filled[:: len(filled) // SAMPLE_LINES + 1]]
    scores = {each: float(sum(_score(line, each) for line in sample)) for each in SEPARATORS}
    # Spaces also part what tabs do, and find numbers in descriptions, so they must win clearly.
    scores[SPACES] *= 0.8
    scores[WIDE_SPACES] *= 0.8
    return max(scores, key=scores.__getitem__) if any(scores.values()) else ","


def _score(line: str, separator: str) -> int:
    cells = _split(line, separator)
    if len(cells) < 2 or line.startswith("# "):
        return 0
    # A date counts for its three numbers, which another separator might leave apart.
    values = [1 if is_number(cell) else 3 * date_reading(cell).is_date for cell in cells]
    longest_run = max(sum(run) for _, run in groupby(values, bool))
    # Any sentence has spaces, and may have a number in it.
    return 0 if separator == SPACES and longest_run < 2 else 1 + longest_run


def _split_lines(
    lines: list[str], separator: str, progress: Progress
) -> Iterator[tuple[int, Cells]]:
    next_index = 0
    for index, line in enumerate(lines):
        if index % LINES_AT_A_TIME == 0:
            progress.report(index / len(lines))
        if index < next_index or not line:
            continue
        if line.count('"') % 2 and separator not in (SPACES, WIDE_SPACES):
            whole = _wrapped_record(lines[index : index + MAX_LINES_IN_A_CELL], separator)
            line, next_index = " ".join(whole), index + len(whole)
        yield index + 1, _split(line, separator)


def _wrapped_record(lines: list[str], separator: str) -> list[str]:
    """Returns the lines of a record with line breaks in a quoted cell, or else the first.

    A stray quotation mark must not swallow the rows below it, so a cell runs on only over words.
    """
    with suppress(csv.Error):
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
        next(reader)
        record = lines[: reader.line_num]
        if not any(_score(line.partition('"')[0], separator) > 1 for line in record[1:]):
            return record
    return lines[:1]


def _split(line: str, separator: str) -> Cells:
    if separator in (SPACES, WIDE_SPACES):
        return _split_at_spaces(line.strip(), separator)
    cells = line.split(separator)
    if '"' in line:
        with suppress(csv.Error):
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return tuple(map(str.strip, cells))


def _split_at_spaces(line: str, separator: str) -> Cells:
    if separator == WIDE_SPACES:
        return tuple(cell.strip('" ') for cell in WIDE_GAP.split(line))
    if '"' in line or "(" in line or "[" in line:
        # A unit in brackets stays with its heading.
        return tuple(quoted.strip() or bare for quoted, bare in WORD.findall(line))
    return tuple(line.split())


def _read_workbook(content: bytes, label: str, progress: Progress) -> Worksheet:
    try:
        driver = "XLS" if content.startswith(XLS_START) else _zipped_kind(content, label)
        if not gdal.GetDriverByName(driver):
            raise InputError(
                "{file} is an {kind} workbook, which this QGIS cannot read: save it as CSV "
                "or xlsx.",
                file=label,
                kind=driver.lower(),
            )
        content, day_zero = _with_day_zero(content) if driver == "XLSX" else (content, DAY_ZERO)
        found = _sheets(content, driver, label, progress)
        sheets = [replace(sheet, day_zero=day_zero) for sheet in found if sheet.rows]
    except DAMAGE as error:
        raise InputError(
            "{file} is damaged, has a password or is no workbook: save it again as CSV or xlsx.",
            file=label,
        ) from error
    return replace(sheets[0], others=tuple(sheets[1:])) if sheets else Worksheet(label, [], [])


def _zipped_kind(content: bytes, label: str) -> str:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        require_size(sum(member.file_size for member in archive.infolist()), MAX_BYTES, label)
        # Of a damaged sheet, GDAL gives the rows up to the damage, and no error.
        for name in filter(CELL_MEMBERS.fullmatch, archive.namelist()):
            parser = etree.XMLParser(
                target=_DiscardingTarget(), resolve_entities=False, no_network=True
            )
            with archive.open(name) as member:
                while piece := member.read(BYTES_PER_MB):
                    parser.feed(piece)
            parser.close()
        for name, driver in TELLTALE_MEMBERS.items():
            if name in archive.namelist():
                return driver
    raise zipfile.BadZipFile


def _with_day_zero(xlsx: bytes) -> tuple[bytes, date]:
    """GDAL takes no notice that a workbook counts from 1904, and gives its dates four years early.

    Such a one is returned without its styles, so that GDAL gives each date as a count.
    """
    with zipfile.ZipFile(io.BytesIO(xlsx)) as archive:
        if not FROM_1904.search(archive.read("xl/workbook.xml")):
            return xlsx, DAY_ZERO
        with zipfile.ZipFile(result := io.BytesIO(), "w") as copy:
            for name in set(archive.namelist()) - {"xl/styles.xml"}:
                copy.writestr(name, archive.read(name))
    return result.getvalue(), date(1904, 1, 1)


def _sheets(content: bytes, driver: str, label: str, progress: Progress) -> list[Worksheet]:
    options = {f"OGR_{driver}_HEADERS": "DISABLE", f"OGR_{driver}_FIELD_TYPES": "STRING"}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        # GDAL goes by the extension, which the user's file may not have.
        copy = Path(folder) / f"table.{driver.lower()}"
        copy.write_bytes(content)
        with (
            gdal.quiet_errors(),
            gdal_errors(),
            gdal.config_options(options),
            gdal.OpenEx(str(copy), gdal.OF_VECTOR, allowed_drivers=[driver]) as workbook,
        ):
            sheets, cells = [], 0
            for index in range(workbook.GetLayerCount()):
                layer = workbook.GetLayer(index)
                count = layer.GetFeatureCount()
                cells += count * layer.GetLayerDefn().GetFieldCount()
                _require_few_cells(count, cells, label)
                lines = _layer_rows(layer, progress)
                sheets.append(replace(Worksheet.from_lines(lines, label), name=layer.GetName()))
            return sheets


def _layer_rows(layer: ogr.Layer, progress: Progress) -> Iterator[tuple[int, Cells]]:
    columns = range(layer.GetLayerDefn().GetFieldCount())
    for feature in layer:
        if feature.GetFID() % ROWS_AT_A_TIME == 0:
            progress.stop_if_cancelled()
        cells = (feature.GetFieldAsString(column).strip() for column in columns)
        yield feature.GetFID(), tuple(GDAL_DATE.sub(r"\1-\2-\3", cell) for cell in cells)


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
