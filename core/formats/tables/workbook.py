"""Reads the sheets of an xlsx, ods or xls file, through GDAL."""

import io
import re
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from pathlib import Path

from lxml import etree
from osgeo import gdal, ogr

from ...errors import InputError
from ...model.dates import DAY_ZERO
from ...progress import Progress
from ...text import say
from ..gdal_support import gdal_errors
from ..text_file import BYTES_PER_MB, require_size
from .sheet import MOST_BYTES, Cells, Sheet, require_few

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


def is_workbook(content: bytes) -> bool:
    return content.startswith((ZIP_START, XLS_START))


def read_workbook(content: bytes, label: str, progress: Progress) -> Sheet:
    try:
        driver = "XLS" if content.startswith(XLS_START) else _zipped_kind(content, label)
        if not gdal.GetDriverByName(driver):
            raise InputError(
                say(
                    "{file} is an {kind} workbook, which this QGIS cannot read: save it as CSV "
                    "or xlsx.",
                    file=label,
                    kind=driver.lower(),
                )
            )
        day_zero = DAY_ZERO
        # GDAL takes no notice of this setting, and would give every date four years early.
        if driver == "XLSX" and _counts_from_1904(content):
            content, day_zero = _without_styles(content), date(1904, 1, 1)
        found = _sheets(content, driver, label, progress)
        sheets = [replace(sheet, day_zero=day_zero) for sheet in found if sheet.rows]
    except DAMAGE as error:
        raise InputError(
            say(
                "{file} is damaged, has a password or is no workbook: save it again as CSV or "
                "xlsx.",
                file=label,
            )
        ) from error
    return replace(sheets[0], others=tuple(sheets[1:])) if sheets else Sheet(label, [], [])


def _zipped_kind(content: bytes, label: str) -> str:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        require_size(sum(member.file_size for member in archive.infolist()), MOST_BYTES, label)
        # Of a damaged sheet, GDAL gives the rows up to the damage, and no error.
        for name in filter(CELL_MEMBERS.fullmatch, archive.namelist()):
            parser = etree.XMLParser(target=_Unheard(), resolve_entities=False, no_network=True)
            with archive.open(name) as member:
                while piece := member.read(BYTES_PER_MB):
                    parser.feed(piece)
            parser.close()
        for name, driver in TELLTALE_MEMBERS.items():
            if name in archive.namelist():
                return driver
    raise zipfile.BadZipFile


class _Unheard:
    """A parser's target that keeps nothing."""

    def close(self) -> None:
        pass


def _counts_from_1904(content: bytes) -> bool:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return bool(FROM_1904.search(archive.read("xl/workbook.xml")))


def _without_styles(content: bytes) -> bytes:
    """GDAL then gives each date as its count of days."""
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as archive, zipfile.ZipFile(result, "w") as copy:
        for name in set(archive.namelist()) - {"xl/styles.xml"}:
            copy.writestr(name, archive.read(name))
    return result.getvalue()


def _sheets(content: bytes, driver: str, label: str, progress: Progress) -> list[Sheet]:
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
                require_few(count, cells, label)
                lines = _lines(layer, progress)
                sheets.append(replace(Sheet.from_lines(lines, label), name=layer.GetName()))
            return sheets


def _lines(layer: ogr.Layer, progress: Progress) -> Iterator[tuple[int, Cells]]:
    columns = range(layer.GetLayerDefn().GetFieldCount())
    for feature in layer:
        if feature.GetFID() % ROWS_AT_A_TIME == 0:
            progress.stop_if_cancelled()
        cells = (feature.GetFieldAsString(column).strip() for column in columns)
        yield feature.GetFID(), tuple(GDAL_DATE.sub(r"\1-\2-\3", cell) for cell in cells)
