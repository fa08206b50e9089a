"""Reads and writes a plan's ground, as a DEM or a TIN, and its USGS map."""

import json
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal

from ...importers.geopackage_screening import is_self_contained
from ...model.grid import Bounds
from ...model.layers import TIN_TABLES
from ...model.settings import ELEVATION_UNIT_SYMBOLS, ElevationUnit
from ...progress import Progress
from ...terrain.gdal_support import close_quietly, gdal_errors
from ...terrain.raster import RasterInfo, RasterWindow, stored_interval
from ...terrain.tin import Tin, TinSource
from .. import checksums
from ..dem_excerpts import Excerpt, ExcerptedDem
from ..geopackage import open_alone, put_values, read_values, without_aux_xml
from ..tin_table import read_tin_table, write_tin_table
from .schema import PLAN

NO_GROUND = -9999.0
# Tiles that hold their table more often than this are those of a damaged record.
MAX_OVERLAPS = 2
Point = tuple[float, float]
# Where a ground has a DEM too, its record is the DEM's, and holds the TIN's under this name.
SURVEY = "survey"


@dataclass(frozen=True)
class StoredDem:
    """A ground as the excerpts of a DEM, which stay in that DEM's own CRS and unit."""

    name: str
    file: ExcerptedDem
    crs_wkt: str
    pin: tuple[Point, Point]
    """One point, in the plan's CRS and in the DEM's. Machines differ in their datum shifts."""
    is_unit_guessed: bool = False


@dataclass(frozen=True)
class StoredTin:
    """A ground as triangles, which a DEM may carry on beyond the survey."""

    tin: Tin
    """Whole, in the plan's CRS, with its elevations in feet."""
    given_unit: ElevationUnit
    is_unit_guessed: bool
    lidar: StoredDem | None = None
    """The DEM that carries the ground on beyond the triangles."""


@dataclass(frozen=True)
class MapImage:
    """A picture of a map, north up in the plan's CRS."""

    rgb: NDArray[np.uint8]
    bounds: Bounds
    crs_wkt: str


StoredSurface = StoredDem | StoredTin | MapImage


def register_surface(plan: gdal.Dataset, key: str, surface: StoredSurface) -> None:
    """Replaces the plan's record of a surface, and drops the old one's tables.

    The plan is not whole again until `append_surface` has written the new tables.
    """
    remove_raster(plan, key)
    tables, record = _tables_and_record(key, surface)
    PLAN.set_extra_tables(plan, [*PLAN.extra_tables(plan), *tables])
    put_values(plan, "surfaces", {key: json.dumps(record)})


def append_surface(path: Path, key: str, surface: StoredSurface, progress: Progress) -> None:
    """Writes a registered surface, to a file that nothing else has open: see `Store.rewriting`."""
    if isinstance(surface, MapImage):
        _append_map(path, key, surface)
    elif isinstance(surface, StoredDem):
        for table, (window, excerpts) in _dem_tables(key, surface).items():
            _append_elevations(path, table, surface, window, excerpts)
    else:
        if surface.lidar:
            append_surface(path, key, surface.lidar, progress)
        write_tin_table(path, TIN_TABLES[key], surface.tin, progress)


def _tables_and_record(key: str, surface: StoredSurface) -> tuple[list[str], dict[str, Any]]:
    if isinstance(surface, MapImage):
        return [key], {"bounds": surface.bounds}
    if isinstance(surface, StoredTin):
        survey = {
            "name": surface.tin.name,
            "unit": ELEVATION_UNIT_SYMBOLS[surface.given_unit],
            "unit_guessed": surface.is_unit_guessed,
            "made_from": surface.tin.made_from.name.lower(),
            # So that a check knows when the ground has been replaced.
            "sha256": checksums.of_elevations([surface.tin.corners]),
        }
        if surface.lidar is None:
            return [TIN_TABLES[key]], survey
        tables, record = _tables_and_record(key, surface.lidar)
        return [*tables, TIN_TABLES[key]], record | {SURVEY: survey}
    blocks, info = _dem_tables(key, surface), surface.file.info
    return list(blocks), {
        "name": surface.name,
        "unit": info.unit,
        "unit_guessed": surface.is_unit_guessed,
        "from_contours": info.is_from_contours,
        "contour_interval": info.contour_interval,
        "crs": surface.crs_wkt,
        "geotransform": list(info.geotransform),
        "shape": list(info.shape),
        "pin": surface.pin,
        "windows": [vars(window) for window, _ in blocks.values()],
        "tiles": [vars(each.window) for each in surface.file.near],
    }


def _dem_tables(key: str, surface: StoredDem) -> dict[str, tuple[RasterWindow, list[Excerpt]]]:
    """Returns each table's window and excerpts. The first holds the ground in full detail."""
    dem = surface.file
    blocks = [(dem.near_window, dem.near), *((each.window, [each]) for each in dem.others)]
    return {_table_name(key, number): block for number, block in enumerate(blocks)}


@gdal_errors()
def _append_map(path: Path, table: str, image: MapImage) -> None:
    rows, columns, bands = image.rgb.shape
    west, south, east, north = image.bounds
    raster = gdal.GetDriverByName("MEM").Create("", columns, rows, bands, gdal.GDT_Byte)
    raster.SetGeoTransform((west, (east - west) / columns, 0, north, 0, (south - north) / rows))
    raster.SetProjection(image.crs_wkt)
    raster.WriteRaster(0, 0, columns, rows, np.moveaxis(image.rgb, 2, 0).tobytes())
    options = ["APPEND_SUBDATASET=YES", f"RASTER_TABLE={table}", "TILE_FORMAT=JPEG", "QUALITY=90"]
    gdal.GetDriverByName("GPKG").CreateCopy(str(path), raster, options=options).Close()


@contextmanager
def _opened_raster(plan: gdal.Dataset, table: str) -> Iterator[gdal.Dataset]:
    path = Path(plan.GetDescription())
    with without_aux_xml(), open_alone(path, gdal.OF_RASTER, f"TABLE={table}") as raster:
        yield raster


def remove_raster(plan: gdal.Dataset, key: str) -> None:
    """Drops the tables and the record of a surface, whether it is a raster or triangles."""
    tables = [name for name in PLAN.extra_tables(plan) if name.startswith(key)]
    triangles = [name for name in PLAN.extra_tables(plan) if name == TIN_TABLES.get(key)]
    for table in (*_known(key, tables), *triangles):
        plan.ExecuteSQL(f"DELLAYER:{table}")
    PLAN.set_extra_tables(plan, set(PLAN.extra_tables(plan)) - {*tables, *triangles})
    put_values(plan, "surfaces", {key: ""})


def raster_keys(plan: gdal.Dataset) -> list[str]:
    """Returns the keys of the grounds and the map that the plan holds."""
    return [key for key, description in read_values(plan, "surfaces").items() if description]


def elevation_unit(plan: gdal.Dataset, key: str) -> str:
    """Returns "ft" or "m", for a ground that is stored as a raster."""
    with _opened_raster(plan, key) as raster:
        return str(raster.GetRasterBand(1).GetUnitType())


def read_stored_dem(plan: gdal.Dataset, key: str) -> StoredDem | None:
    """Returns a ground's DEM, or None if there is none. A damaged one raises OSError."""
    if key not in raster_keys(plan):
        return None
    try:
        held = json.loads(read_values(plan, "surfaces")[key])
        # Again, in case GDAL reads this row otherwise than the screening did.
        if not is_self_contained(held["crs"]):
            raise ValueError(key)
        rows, columns = held["shape"]
        geotransform = tuple(map(float, held["geotransform"]))
        interval = stored_interval(held.get("contour_interval"))
        about = held["unit"], bool(held.get("from_contours")), interval
        info = RasterInfo((rows, columns), geotransform, 1, False, None, 1, 0, *about)
        first, *rest = map(_window, held["windows"])
        near = _excerpts(plan, key, info, first, [*map(_window, held.get("tiles", []))] or [first])
        others = [
            _excerpts(plan, _table_name(key, number), info, window, [window])[0]
            for number, window in enumerate(rest, start=1)
        ]
        (x, y), (dem_x, dem_y) = held["pin"]
        dem, pin = ExcerptedDem(info, near + others), ((x, y), (dem_x, dem_y))
        return StoredDem(held["name"], dem, held["crs"], pin, bool(held.get("unit_guessed")))
    except (KeyError, RecursionError, TypeError, ValueError):
        raise OSError(f"the record of '{key}' is damaged") from None


def _window(record: dict[str, Any]) -> RasterWindow:
    rows, columns = record["shape"]
    return RasterWindow(record["row"], record["column"], (rows, columns), record["step"])


def _excerpts(
    plan: gdal.Dataset,
    table: str,
    info: RasterInfo,
    window: RasterWindow,
    parts: list[RasterWindow],
) -> list[Excerpt]:
    """Reads those parts of the table that holds `window`."""
    excerpts: list[Excerpt] = []
    with _opened_raster(plan, table) as raster:
        is_placed = np.allclose(raster.GetGeoTransform(), _geotransform(info, window), 1e-9, 0)
        if (raster.RasterYSize, raster.RasterXSize) != window.shape or not is_placed:
            raise OSError(f"'{table}' was replaced by another program")
        band = raster.GetRasterBand(1)
        if sum(math.prod(part.shape) for part in parts) > MAX_OVERLAPS * math.prod(window.shape):
            raise ValueError(table)
        for part in parts:
            if part.step != window.step or not window.covers(part) or min(part.shape) < 1:
                raise ValueError(table)
            stored = band.ReadRaster(*_place(info, part, window), buf_type=gdal.GDT_Float32)
            elevations = np.frombuffer(stored, np.float32).reshape(part.shape)[:: _row_order(info)]
            elevations = np.where(elevations == NO_GROUND, np.float32("nan"), elevations)
            excerpts.append(Excerpt(part, elevations, is_tile=bool(excerpts)))
    return excerpts


@gdal_errors()
def _append_elevations(
    path: Path, table: str, surface: StoredDem, window: RasterWindow, excerpts: list[Excerpt]
) -> None:
    """Where no excerpt lies, the table has no tiles, and so takes no room."""
    info, (rows, columns) = surface.file.info, window.shape
    options = [
        "APPEND_SUBDATASET=YES",
        f"RASTER_TABLE={table}",
        f"UOM={info.unit}",
        "TILE_FORMAT=TIFF",
    ]
    driver = gdal.GetDriverByName("GPKG")
    raster = driver.Create(str(path), columns, rows, 1, gdal.GDT_Float32, options)
    try:
        raster.SetProjection(surface.crs_wkt)
        raster.SetGeoTransform(_geotransform(info, window))
        raster.GetRasterBand(1).SetNoDataValue(NO_GROUND)
        for excerpt in excerpts:
            elevations = np.nan_to_num(excerpt.elevations[:: _row_order(info)], nan=NO_GROUND)
            raster.WriteRaster(*_place(info, excerpt.window, window), elevations.tobytes())
        raster.FlushCache()
    finally:
        close_quietly(raster)


def _place(info: RasterInfo, part: RasterWindow, window: RasterWindow) -> tuple[int, int, int, int]:
    """Returns a part's first column and row in its window's table, and its width and height."""
    rows, columns = part.shape
    row = (part.row - window.row) // window.step
    column = (part.column - window.column) // window.step
    return column, row if _row_order(info) == 1 else window.shape[0] - row - rows, columns, rows


def _table_name(key: str, number: int) -> str:
    return f"{key}_{number + 1}" if number else key


def _known(key: str, tables: list[str]) -> Iterator[str]:
    """Yields only names that the plugin itself gives, since they go into a command."""
    return (name for number in range(len(tables)) if (name := _table_name(key, number)) in tables)


def _row_order(info: RasterInfo) -> int:
    """A GeoPackage's rows run from the north, and some DEMs' from the south."""
    return -1 if info.geotransform[5] > 0 else 1


def _geotransform(info: RasterInfo, window: RasterWindow) -> tuple[float, ...]:
    x, width, _, y, _, height = info.geotransform
    edges = (y + height * (window.row + rows * window.step) for rows in (0, window.shape[0]))
    west = x + width * window.column
    return (west, width * window.step, 0, max(edges), 0, -abs(height) * window.step)


def holds_tin(plan: gdal.Dataset, key: str) -> bool:
    """Tells whether a ground is stored as triangles."""
    return TIN_TABLES.get(key) in PLAN.extra_tables(plan)


def read_stored_tin(plan: gdal.Dataset, key: str) -> StoredTin:
    """Returns a ground's triangles and any DEM around them. Damaged ones raise OSError."""
    table, crs = TIN_TABLES[key], PLAN.crs_of(plan)
    layer = plan.GetLayerByName(table)
    if layer is None or not layer.GetFeatureCount() or not crs.IsSame(layer.GetSpatialRef()):
        raise OSError(f"'{table}' was replaced by another program")
    try:
        record = json.loads(read_values(plan, "surfaces")[key])
        held = record.get(SURVEY, record)
        name, made_from = str(held["name"]), TinSource[held["made_from"].upper()]
        unit = {word: unit for unit, word in ELEVATION_UNIT_SYMBOLS.items()}[held["unit"]]
    except (AttributeError, KeyError, RecursionError, TypeError, ValueError):
        raise OSError(f"the record of '{key}' is damaged") from None
    tin = Tin(name, read_tin_table(plan, table), crs.ExportToWkt(), ElevationUnit.FEET, made_from)
    lidar = None if held is record else read_stored_dem(plan, key)
    return StoredTin(tin, unit, bool(held.get("unit_guessed")), lidar)
