"""Writes tables as Excel workbooks and as CSV, in which users' text never becomes a formula.

openpyxl takes long to import, so it is loaded only when a workbook is written.
"""

import csv
import io
import math
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from lxml import etree

from .document import printable

if TYPE_CHECKING:
    from openpyxl.cell import Cell

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
LINE_PT, MAX_ROW_PT = 15, 400
SHEET_PART = "xl/worksheets/sheet1.xml"
Value = TypeVar("Value")


@dataclass(frozen=True)
class SpreadsheetCell:
    """A text, or a number that is shown with so many `digits` after the point."""

    value: str | float | None = None
    """Text is stored as text, whatever it starts with."""
    digits: int = 0
    is_bold: bool = False
    formula: str = ""
    """Never a user's. `value` is then its result, for readers that do not calculate."""


def escape_formula(value: Value) -> Value | str:
    """Marks a CSV cell such as =1+1 as text with an apostrophe, or a spreadsheet would run it."""
    return f"'{value}" if isinstance(value, str) and value.startswith(FORMULA_STARTS) else value


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """Returns the rows as a CSV file, with the byte order mark by which Excel knows UTF-8."""
    table = io.StringIO()
    csv.writer(table).writerows(rows)
    return table.getvalue().encode("utf-8-sig", "replace")


def workbook_bytes(
    title: str, widths: Sequence[int], rows: Sequence[Sequence[SpreadsheetCell]]
) -> bytes:
    """Returns an `.xlsx` file of one sheet, which prints one page wide.

    `widths` are in characters. A row of one cell runs across all the columns.
    """
    from openpyxl import Workbook
    from openpyxl.utils import get_column_letter

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title = title
    sheet.sheet_properties.pageSetUpPr.fitToPage = True
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    for column, width in enumerate(widths, start=1):
        sheet.column_dimensions[get_column_letter(column)].width = width
    results = {}
    for number, row in enumerate(rows, start=1):
        for column, given in enumerate(row, start=1):
            _fill(cell := sheet.cell(number, column), given)
            if given.formula:
                results[cell.coordinate] = given.value
        if len(row) == 1:
            sheet.merge_cells(f"A{number}:{get_column_letter(len(widths))}{number}")
            # Excel fits no row to a merged cell.
            lines = math.ceil(len(str(row[0].value)) / sum(widths)) or 1
            sheet.row_dimensions[number].height = min(LINE_PT * lines, MAX_ROW_PT)
    workbook.save(saved := io.BytesIO())
    return _with_results(saved, results)


def _fill(cell: "Cell", given: SpreadsheetCell) -> None:
    from openpyxl.styles import Alignment, Font

    if is_text := isinstance(given.value, str):
        cell.value = printable(str(given.value))
        # openpyxl takes =1+1 for a formula, and #N/A for an error.
        cell.data_type = "s"
    else:
        cell.value = f"={given.formula}" if given.formula else given.value
        cell.number_format = f"#,##0.{'0' * given.digits}".rstrip(".")
    cell.font = Font(name="Calibri", size=11, bold=given.is_bold)
    cell.alignment = Alignment("left" if is_text else "right", "top", wrap_text=True, indent=1)


def _with_results(saved: io.BytesIO, results: Mapping[str, str | float | None]) -> bytes:
    """Adds each formula's result, which openpyxl cannot store.

    Without it the amounts are empty in Excel's Protected View, in previews and in QGIS.
    """
    with zipfile.ZipFile(saved) as package:
        parts = {name: package.read(name) for name in package.namelist()}
    sheet = etree.fromstring(parts[SHEET_PART])
    for cell in sheet.iterfind(".//{*}c[{*}f]"):
        if (result := results[cell.get("r")]) is None:
            cell.set("t", "str")
        else:
            cell.find("{*}v").text = repr(float(result))
    parts[SHEET_PART] = etree.tostring(sheet)
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as package:
        for name, content in parts.items():
            package.writestr(name, content)
    return file.getvalue()
