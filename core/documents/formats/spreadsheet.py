"""Writes tables as Excel workbooks and as CSV, in which users' text never becomes a formula."""

import io
import math
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from typing import TypeVar

from ..document import printable

Value = TypeVar("Value")
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
PACKAGE = "http://schemas.openxmlformats.org/package/2006"
RELATED = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
TYPES = "application/vnd.openxmlformats-officedocument.spreadsheetml"
LONGEST_TEXT = 32_767
MAX_DIGITS = 2
LINE_PT = 15


def escape_formula(value: Value) -> Value | str:
    """A spreadsheet would run a CSV cell such as =1+1; an apostrophe marks it as text."""
    return f"'{value}" if isinstance(value, str) and value.startswith(FORMULA_STARTS) else value


@dataclass(frozen=True)
class SpreadsheetCell:
    value: str | float | None = None
    """Text is stored as text, whatever it starts with."""
    digits: int = 0
    is_bold: bool = False
    formula: str = ""
    """Ours alone. `value` is then its result, for readers that do not calculate."""


def workbook(title: str, widths: Sequence[int], rows: Sequence[Sequence[SpreadsheetCell]]) -> bytes:
    """`widths` are in letters. A row of one cell runs across all the columns."""
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{PACKAGE}/content-types">'
        '<Default Extension="rels" '
        'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        f'<Override PartName="/xl/workbook.xml" ContentType="{TYPES}.sheet.main+xml"/>'
        f'<Override PartName="/xl/worksheets/sheet1.xml" ContentType="{TYPES}.worksheet+xml"/>'
        f'<Override PartName="/xl/styles.xml" ContentType="{TYPES}.styles+xml"/></Types>',
        "_rels/.rels": _links(officeDocument="xl/workbook.xml"),
        "xl/workbook.xml": f'<workbook xmlns="{MAIN}" xmlns:r="{RELATED}"><sheets>'
        f'<sheet name="{escape(title)}" sheetId="1" r:id="rId1"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": _links(
            worksheet="worksheets/sheet1.xml", styles="styles.xml"
        ),
        "xl/styles.xml": _styles(),
        "xl/worksheets/sheet1.xml": _sheet(widths, rows),
    }
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, xml in parts.items():
            archive.writestr(name, f'<?xml version="1.0" encoding="UTF-8"?>\n{xml}')
    return file.getvalue()


def _links(**targets: str) -> str:
    links = "".join(
        f'<Relationship Id="rId{number}" Type="{RELATED}/{kind}" Target="{target}"/>'
        for number, (kind, target) in enumerate(targets.items(), start=1)
    )
    return f'<Relationships xmlns="{PACKAGE}/relationships">{links}</Relationships>'


def _styles() -> str:
    """After the default come text and then numbers by their digits, each plain and bold."""
    kinds = [(0, "left"), (3, "right"), (164, "right"), (4, "right")]
    styles = "".join(
        f'<xf numFmtId="{number_format}" fontId="{font}" fillId="0" borderId="0" xfId="0" '
        'applyNumberFormat="1" applyFont="1" applyAlignment="1">'
        f'<alignment horizontal="{side}" vertical="top" wrapText="1" indent="1"/></xf>'
        for number_format, side in kinds
        for font in (0, 1)
    )
    font = '<sz val="11"/><name val="Calibri"/>'
    plain = '<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>'
    return (
        f'<styleSheet xmlns="{MAIN}">'
        '<numFmts count="1"><numFmt numFmtId="164" formatCode="#,##0.0"/></numFmts>'
        f'<fonts count="2"><font>{font}</font><font><b/>{font}</font></fonts>'
        '<fills count="2"><fill><patternFill patternType="none"/></fill>'
        '<fill><patternFill patternType="gray125"/></fill></fills>'
        '<borders count="1"><border/></borders>'
        f'<cellStyleXfs count="1">{plain}</cellStyleXfs>'
        f'<cellXfs count="{1 + 2 * len(kinds)}">{plain}{styles}</cellXfs>'
        '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>'
        "</styleSheet>"
    )


def _sheet(widths: Sequence[int], rows: Sequence[Sequence[SpreadsheetCell]]) -> str:
    columns = "".join(
        f'<col min="{place}" max="{place}" width="{width}" customWidth="1"/>'
        for place, width in enumerate(widths, start=1)
    )
    lines, merged = [], []
    for number, row in enumerate(rows, start=1):
        height = ""
        if len(row) == 1:
            merged.append(f'<mergeCell ref="A{number}:{_letter(len(widths) - 1)}{number}"/>')
            # Excel fits no row to a merged cell.
            count = math.ceil(len(str(row[0].value)) / sum(widths)) or 1
            height = f' ht="{min(LINE_PT * count, 400)}" customHeight="1"'
        cells = "".join(_cell(f"{_letter(at)}{number}", cell) for at, cell in enumerate(row))
        lines.append(f'<row r="{number}"{height}>{cells}</row>')
    merges = f"<mergeCells>{''.join(merged)}</mergeCells>" if merged else ""
    return (
        f'<worksheet xmlns="{MAIN}"><sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>'
        f"<cols>{columns}</cols><sheetData>{''.join(lines)}</sheetData>{merges}"
        '<pageSetup orientation="landscape" fitToHeight="0"/></worksheet>'
    )


def _cell(place: str, cell: SpreadsheetCell) -> str:
    if isinstance(cell.value, str):
        text = escape(printable(cell.value)[:LONGEST_TEXT])
        return f'<c r="{place}" s="{1 + cell.is_bold}" t="inlineStr"><is><t>{text}</t></is></c>'
    start = f'<c r="{place}" s="{3 + 2 * min(cell.digits, MAX_DIGITS) + cell.is_bold}"'
    formula = f"<f>{escape(cell.formula)}</f>" if cell.formula else ""
    if cell.value is None:
        return f'{start} t="str">{formula}<v></v></c>' if formula else f"{start}/>"
    return f"{start}>{formula}<v>{float(cell.value)!r}</v></c>"


def _letter(place: int) -> str:
    return chr(ord("A") + place)
