"""Reads SSURGO's map and tables into data frames, from a download, a GeoPackage or a geodatabase.

GDAL reads the map, and not `geopandas.read_file`, which cannot be held to one driver. Each table
has the columns of `SSURGO_TABLES`. Numbers are floats, and NaN where they are blank. The rest is
text, and "" where it is blank.
"""

import csv
import io
import sqlite3
import uuid
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

import geopandas
import numpy as np
import pandas as pd
import shapely
from osgeo import gdal, ogr
from pyproj import CRS

from ... import wording
from ...crash_recovery import recovered
from ...errors import InputError
from ...model.geometry import polygons_of
from ...model.notes import Notes
from ...progress import Progress
from ...text import message
from .. import geopackage_screening
from ..archives import ArchiveMember
from ..files import decode_text, excerpt
from . import download
from .download import MAP_TABLE, SSURGO_TABLES, SsurgoTable

MAX_POLYGONS = 500_000
NEEDED_PARTS = (".shp", ".shx", ".dbf")
WGS_84 = 4326

SoilMap = tuple[geopandas.GeoDataFrame, str]
"""The polygons with their `mukey` and `musym`, and the WKT of their CRS."""

# This file lists the columns of the download's own tables.
CATALOGUE = "mstabcol.txt"
# The largest that each number can be. None is under 0.
MAX_VALUES = {"wtdepannmin": 9999, "hzdept_r": 9999, "hydclprs": 100, "comppct_r": 100}
MAX_VALUES |= {"kwfact": 1, "kffact": 1}
# A key that a spreadsheet has written as 281,658 or 281658.0 would join nothing.
KEY = "[0-9A-Za-z:]+"

SoilTables = Mapping[str, pd.DataFrame]


def read_map_and_tables(
    path: Path, label: str, notes: Notes, progress: Progress
) -> tuple[SoilMap, SoilTables]:
    """Reads a survey in any of its forms. The map is first, so a large one is refused at once."""
    file = Path(str(path).partition("|")[0])
    file = file.parent if download.is_geodatabase(file.parent) else file
    held, progress = download.tables_in(file), progress.part(0, 0.8)
    if held.keys().isdisjoint((MAP_TABLE, "mapunit")):
        shapefile, files = download.find_parts(path, label)
        return _shapefile_map(shapefile, label, notes, progress), _text_tables(files, label)
    if missing := [name for name in (MAP_TABLE, *SSURGO_TABLES) if name not in held]:
        raise _incomplete_survey(label, missing)
    try:
        if download.is_geodatabase(file):
            driver, source = "OpenFileGDB", file
        else:
            geopackage_screening.screen(file, label, also_read=(MAP_TABLE, *SSURGO_TABLES))
            driver, source = "GPKG", recovered(file)
        soil_map = _soil_map(driver, str(source), held[MAP_TABLE], label, notes, progress)
        return soil_map, _database_tables(file, label)
    except (OSError, sqlite3.Error):
        raise InputError("{file} is damaged: download it again.", file=label) from None


def _shapefile_map(
    parts: Mapping[str, ArchiveMember], label: str, notes: Notes, progress: Progress
) -> SoilMap:
    """Reads the map from a shapefile's files, given by their endings, without unpacking them."""
    if missing := [ending for ending in NEEDED_PARTS if ending not in parts]:
        raise InputError(
            "{file} has a soil map that lacks its {endings} file: download it again.",
            file=label,
            endings=wording.listed(missing),
        )
    folder = f"/vsimem/{uuid.uuid4().hex}"
    try:
        for ending in parts.keys() & {*NEEDED_PARTS, ".prj"}:
            gdal.FileFromMemBuffer(f"{folder}/soils{ending}", parts[ending].read())
        return _soil_map("ESRI Shapefile", f"{folder}/soils.shp", 0, label, notes, progress)
    finally:
        with gdal.ExceptionMgr(useExceptions=False):
            gdal.RmdirRecursive(folder)


def _soil_map(
    driver: str, source: str, table: str | int, label: str, notes: Notes, progress: Progress
) -> SoilMap:
    try:
        with download.opened_with(driver, source) as dataset:
            if (layer := dataset.GetLayer(table)) is None:
                raise ValueError(table)
            crs, count = layer.GetSpatialRef(), layer.GetFeatureCount()
            # A GeoPackage with no CRS has one of these in its place.
            is_stated = crs and not crs.GetName().lower().startswith("undefined")
            crs_wkt = crs.ExportToWkt(["FORMAT=WKT2_2019"]) if is_stated else ""
            polygons = _polygons(layer, label, progress)
    except (OSError, ValueError, shapely.errors.ShapelyError):
        raise InputError(
            "{file} has a soil map that is damaged: download it again.", file=label
        ) from None
    if polygons.empty:
        raise InputError(
            "{file} has no soil polygons: download it again, for an area that has been mapped.",
            file=label,
        )
    if len(polygons) < count:
        notes.warn(
            "{file} has {polygons} with no shape, left out here: check the map for gaps.",
            file=label,
            polygons=wording.features(count - len(polygons)),
        )
    return polygons, crs_wkt or _assumed_crs(polygons, label, notes)


def _polygons(layer: ogr.Layer, label: str, progress: Progress) -> geopandas.GeoDataFrame:
    if (count := layer.GetFeatureCount()) > MAX_POLYGONS:
        raise InputError(
            "{file} has over {most} soil polygons: download a smaller area.",
            file=label,
            most=wording.number(MAX_POLYGONS),
        )
    mukey, musym = map(layer.GetLayerDefn().GetFieldIndex, ("mukey", "musym"))
    if min(mukey, musym) < 0:
        raise InputError(
            "{file} has a soil map without the fields MUKEY and MUSYM: download it again.",
            file=label,
        )
    keys, wkbs = [], []
    for index, feature in enumerate(layer):
        if index % 500 == 0:
            progress.report(index / count)
        if (geometry := feature.GetGeometryRef()) is not None:
            geometry = geometry.GetLinearGeometry() if geometry.HasCurveGeometry() else geometry
            geometry.FlattenTo2D()
            geometry.CloseRings()
            keys.append((_map_key(feature, mukey), _map_key(feature, musym)))
            wkbs.append(bytes(geometry.ExportToIsoWkb()))
    with np.errstate(invalid="ignore"):
        shapes = shapely.from_wkb(np.array(wkbs, dtype=object))
    # No place on Earth is this far out in any CRS, and NaN fails the test too.
    if not (np.abs(shapely.get_coordinates(shapes)) < 1e9).all():
        raise ValueError(label)
    areas = [polygons_of(shape) for shape in shapely.make_valid(shapes)]
    polygons = geopandas.GeoDataFrame(keys, columns=["mukey", "musym"], geometry=areas)
    return polygons[~polygons.is_empty]


def _map_key(feature: ogr.Feature, field: int) -> str:
    """A key that another program has made a real number still reads as the tables write it."""
    value = feature.GetField(field)
    text = f"{value:.0f}" if isinstance(value, float) else str(value or "")
    return text.strip().encode(errors="replace").decode()


def _assumed_crs(polygons: geopandas.GeoDataFrame, label: str, notes: Notes) -> str:
    if (np.abs(polygons.total_bounds) > (180, 90, 180, 90)).any():
        raise InputError(
            "{file} has a soil map that lacks its .prj file: download it again.", file=label
        )
    notes.assume("{file} names no CRS, and is in WGS 84 like every download.", file=label)
    return CRS.from_epsg(WGS_84).to_wkt()


def _text_tables(files: Mapping[str, ArchiveMember], label: str) -> SoilTables:
    """Reads a download's tables, which have `|` between their fields and no header."""
    catalogue: dict[str, dict[str, int]] = {}
    for _, fields in _lines(files[CATALOGUE], label) if CATALOGUE in files else ():
        with suppress(ValueError):
            name, position, column = (field.strip().lower() for field in fields[:3])
            catalogue.setdefault(name, {})[column] = int(position)
    return {
        name: _text_table(files[usual.file], _as_listed(usual, catalogue.get(name, {})), label)
        for name, usual in SSURGO_TABLES.items()
    }


def _database_tables(path: Path, label: str) -> SoilTables:
    """Reads the tables of a geodatabase, or of a GeoPackage that has been screened."""
    tables = {}
    for name, layout in SSURGO_TABLES.items():
        read = _geodatabase_table if download.is_geodatabase(path) else _package_table
        stored = read(path, name, list(layout.positions))
        if missing := [f"{name}.{column}" for column in layout.positions if column not in stored]:
            raise _incomplete_survey(label, missing)
        texts = {column: list(map(_as_text, values)) for column, values in stored.items()}
        table = pd.DataFrame(texts, dtype=object)
        for row, column in _impossible_cells(table):
            raise InputError(
                "{file} has a table, {table}, with '{text}' as a {column}: "
                "download it again, and leave its tables as they come.",
                file=label,
                table=name,
                text=excerpt(table.at[row, column]),
                column=column,
            )
        tables[name] = _with_numbers(table)
    return tables


def _incomplete_survey(label: str, missing: list[str]) -> InputError:
    return InputError(
        "{file} is a soil survey that lacks {names}: export it again with all its "
        "tables, or choose the zip from Web Soil Survey.",
        file=label,
        names=wording.listed(missing),
    )


def _as_listed(usual: SsurgoTable, listed: Mapping[str, int]) -> SsurgoTable:
    """Returns the layout that the catalogue gives, unless that has gaps."""
    is_whole = sorted(listed.values()) == list(range(1, len(listed) + 1))
    if is_whole and usual.positions.keys() <= listed.keys():
        positions = {column: listed[column] for column in usual.positions}
        return SsurgoTable(usual.file, len(listed), positions)
    return usual


def _text_table(file: ArchiveMember, layout: SsurgoTable, label: str) -> pd.DataFrame:
    """pandas would pad a short line without a word, so `csv` splits them."""
    rows, columns = {}, list(layout.positions)
    for line, fields in _lines(file, label):
        # With a field more or less, every position after it would be another column's.
        if len(fields) != layout.width:
            cause = message("{count} fields, not {width}", count=len(fields), width=layout.width)
            raise _damaged_line(file, line, cause, label)
        row = [fields[position - 1].strip() for position in layout.positions.values()]
        # Other tools add a header.
        if list(map(str.lower, row)) != columns:
            rows[line] = row
    table = pd.DataFrame(list(rows.values()), list(rows), columns, dtype=object)
    for line, column in _impossible_cells(table):
        text = excerpt(table.at[line, column])
        cause = message("'{text}' as its {column}", text=text, column=column)
        raise _damaged_line(file, line, cause, label)
    return _with_numbers(table)


def _lines(file: ArchiveMember, label: str) -> Iterator[tuple[int, list[str]]]:
    text = io.StringIO(decode_text(file.read()), newline="")
    reader = csv.reader(text, delimiter="|", skipinitialspace=True)
    try:
        for fields in reader:
            if any(field.strip() for field in fields):
                yield reader.line_num, fields
    except csv.Error:
        cause = message("text that cannot be read")
        raise _damaged_line(file, reader.line_num, cause, label) from None


def _damaged_line(file: ArchiveMember, line: int, cause: str, label: str) -> InputError:
    return InputError(
        "{file} has a table, {table}, whose line {line} has {cause}: "
        "download it again, and leave its tables as they come.",
        file=label,
        table=file.name,
        line=line,
        cause=cause,
    )


def _package_table(path: Path, name: str, wanted: list[str]) -> pd.DataFrame:
    """SQLite reads it, since not every writer registers its tables for GDAL."""
    with geopackage_screening.connected(path) as package:
        held = {row[1].lower() for row in package.execute(f"PRAGMA table_xinfo({name})")}
        columns = [column for column in wanted if column in held]
        query = f"SELECT {', '.join(columns)} FROM {name}"  # nosec B608
        rows = package.execute(query).fetchall() if columns else []
    return pd.DataFrame(rows, columns=columns, dtype=object)


def _geodatabase_table(path: Path, name: str, wanted: list[str]) -> pd.DataFrame:
    with download.opened_with("OpenFileGDB", str(path)) as geodatabase:
        layer = geodatabase.GetLayerByName(name)
        held = [field.name.lower() for field in layer.schema]
        layer.SetIgnoredFields([column for column in held if column not in wanted])
        columns = [column for column in wanted if column in held]
        rows = [[row.GetField(column) for column in columns] for row in layer]
    return pd.DataFrame(rows, columns=columns, dtype=object)


def _as_text(value: object) -> str:
    """Returns a database's value as the text tables would have it."""
    if isinstance(value, float):
        # A column of single precision holds 0.32 as 0.3199999928.
        return str(int(value)) if value.is_integer() else f"{value:.6g}"
    return "" if value is None else str(value).strip()


def _impossible_cells(table: pd.DataFrame) -> Iterator[tuple[int, str]]:
    """Yields the row and the column of each key or number that no survey could hold."""
    for column, texts in table.items():
        if column.endswith("key"):
            is_possible = texts.str.fullmatch(KEY).astype(bool)
        elif column in MAX_VALUES:
            numbers = pd.to_numeric(texts, errors="coerce")
            is_possible = texts.eq("") | numbers.between(0, MAX_VALUES[column])
        else:
            continue
        yield from ((row, column) for row in table.index[~is_possible])


def _with_numbers(table: pd.DataFrame) -> pd.DataFrame:
    """`astype` rounds as Python does, which `to_numeric` does not promise."""
    numbers = table.filter(list(MAX_VALUES))
    return table.assign(**numbers.mask(numbers.eq(""), "nan").astype(float))
