"""Reads the sheets of an xlsx, ods or xls file, through GDAL."""

import io
import re
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from osgeo import gdal, ogr

from ...errors import InputError
from ...progress import Progress
from ...text import say
from ..gdal_support import gdal_errors
from ..text_file import require_size
from .sheet import MOST_BYTES, Cells, Sheet, require_few

ZIP_START = b"PK\x03\x04"
XLS_START = b"\xd0\xcf\x11\xe0"
TELLTALE_MEMBERS = {"xl/workbook.xml": "XLSX", "content.xml": "ODS"}
ROWS_AT_A_TIME = 10_000
# How GDAL writes out a date.
GDAL_DATE = re.compile(r"^(\d{4})/(\d\d)/(\d\d)\b")
ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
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
        sheets = [sheet for sheet in _sheets(content, driver, label, progress) if sheet.rows]
        if driver == "XLSX":
            _refuse_dates_from_1904(content, sheets, label)
    except (OSError, ValueError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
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
        for member, driver in TELLTALE_MEMBERS.items():
            if member in archive.namelist():
                return driver
    raise zipfile.BadZipFile


def _refuse_dates_from_1904(content: bytes, sheets: list[Sheet], label: str) -> None:
    """GDAL 3.12 takes no notice of this setting, and gives every date four years early."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if not FROM_1904.search(archive.read("xl/workbook.xml")):
            return
    if any(ISO_DATE.match(cell) for sheet in sheets for row in sheet.rows for cell in row):
        raise InputError(
            say("{file} counts its dates from 1904, as old Macs did: save it as CSV.", file=label)
        )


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
