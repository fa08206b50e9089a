"""Reads delimited text or a workbook into cells, before anything is known of their meaning.

GDAL reads xlsx, ods and xls. In text, `csv.Sniffer` is misled by title rows and by decimal commas,
so each separator is tried, and judged by the numbers and dates that it leaves whole.
"""

import csv
import io
import re
import tempfile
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
from ...model.dates import DAY_ZERO, date_reading
from ...progress import Progress
from ...terrain.gdal_support import gdal_errors
from ...text import message
from ...wording import uncapitalized
from ..files import BYTES_PER_MB, decode_text, empty_file, read_start, require_size
from .values import is_number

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
        number, table = self.line_numbers[index], uncapitalized(self.label)
        if self.separator:
            return message("Line {number} of {table}", number=number, table=table)
        if not self.name:
            return message("Row {number} of {table}", number=number, table=table)
        return message(
            "Row {number} of the sheet '{name}' in {table}",
            number=number,
            name=self.name,
            table=table,
        )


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
        screen(text := _text(content, label))
        sheet = _read_delimited(text, label, progress)
    if not sheet.rows:
        raise empty_file(label)
    return sheet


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
        day_zero = DAY_ZERO
        # GDAL takes no notice of this setting, and would give every date four years early.
        if driver == "XLSX" and _counts_from_1904(content):
            content, day_zero = _without_styles(content), date(1904, 1, 1)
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


def _counts_from_1904(content: bytes) -> bool:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return bool(FROM_1904.search(archive.read("xl/workbook.xml")))


def _without_styles(content: bytes) -> bytes:
    """Returns the workbook without its styles, so that GDAL gives each date as a count."""
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as archive, zipfile.ZipFile(result, "w") as copy:
        for name in set(archive.namelist()) - {"xl/styles.xml"}:
            copy.writestr(name, archive.read(name))
    return result.getvalue()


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


def _text(content: bytes, label: str) -> str:
    # DOS ended a file with a mark of its own.
    text = decode_text(content).rstrip("\x1a\0")
    if "\0" in text:
        raise InputError(
            "{file} is neither text nor a workbook: save it as CSV or xlsx.", file=label
        )
    return text
