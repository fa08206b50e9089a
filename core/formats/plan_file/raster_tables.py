"""Reads and writes a plan's surfaces and its USGS map."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal

from ...model.grid import Bounds
from ...model.topics import TIN_TABLES, USGS_MAP
from ..excerpts import Excerpt, ExcerptedDem
from ..gdal_support import gdal_errors
from ..raster import RasterInfo, Window, stored_interval
from .access import editing
from .opening import open_raster
from .records import put_values, read_values
from .schema import extra_tables, set_extra_tables
from .screening import is_self_contained

NO_GROUND = -9999.0
Point = tuple[float, float]


@dataclass(frozen=True)
class StoredSurface:
    name: str
    file: ExcerptedDem
    crs_wkt: str
    pin: tuple[Point, Point]
    """One point, in the plan's CRS and in the DEM's. Machines differ in their datum shifts."""
    is_unit_guessed: bool = False


@dataclass(frozen=True)
class Picture:
    """North up, in the plan's CRS."""

    rgb: NDArray[np.uint8]
    bounds: Bounds
    crs_wkt: str


def write_surface(path: Path, key: str, surface: StoredSurface) -> None:
    """`path` must be a copy that nothing else has open: see `access.rewriting`."""
    info = surface.file.info
    tables = {_table_name(key, n): each for n, each in enumerate(surface.file.excerpts)}
    description = {
        "name": surface.name,
        "unit": info.unit,
        "unit_guessed": surface.is_unit_guessed,
        "from_contours": info.is_from_contours,
        "contour_interval": info.contour_interval,
        "crs": surface.crs_wkt,
        "geotransform": list(info.geotransform),
        "shape": list(info.shape),
        "pin": surface.pin,
        "windows": [vars(excerpt.window) for excerpt in tables.values()],
    }
    _drop(path, key)
    for table, excerpt in tables.items():
        heights = np.nan_to_num(excerpt.heights[:: _row_order(info)], nan=NO_GROUND)
        raster = _in_memory(heights[None], _geotransform(info, excerpt.window), surface.crs_wkt)
        raster.GetRasterBand(1).SetNoDataValue(NO_GROUND)
        _append(path, table, raster, f"UOM={info.unit}", "TILE_FORMAT=TIFF")
    _register(path, key, tables, json.dumps(description))


def write_usgs_map(path: Path, picture: Picture) -> None:
    """`path` must be a copy that nothing else has open: see `access.rewriting`."""
    rows, columns = picture.rgb.shape[:2]
    west, south, east, north = picture.bounds
    geotransform = (west, (east - west) / columns, 0, north, 0, (south - north) / rows)
    raster = _in_memory(np.moveaxis(picture.rgb, 2, 0), geotransform, picture.crs_wkt)
    _drop(path, USGS_MAP)
    _append(path, USGS_MAP, raster, "TILE_FORMAT=JPEG", "QUALITY=90")
    _register(path, USGS_MAP, [USGS_MAP], json.dumps({"bounds": picture.bounds}))


def remove_raster(plan: gdal.Dataset, key: str) -> None:
    """Or the triangles that stand in for it."""
    tables = [name for name in extra_tables(plan) if name.startswith(key)]
    triangles = [name for name in extra_tables(plan) if name == TIN_TABLES.get(key)]
    for table in (*_known(key, tables), *triangles):
        plan.ExecuteSQL(f"DELLAYER:{table}")
    set_extra_tables(plan, set(extra_tables(plan)) - {*tables, *triangles})
    put_values(plan, "surfaces", {key: ""})


def raster_keys(plan: gdal.Dataset) -> list[str]:
    return [key for key, description in read_values(plan, "surfaces").items() if description]


def height_unit(plan: gdal.Dataset, key: str) -> str:
    """Of a surface: "ft" or "m"."""
    with open_raster(plan, key) as raster:
        return str(raster.GetRasterBand(1).GetUnitType())


def read_surface(plan: gdal.Dataset, key: str) -> StoredSurface | None:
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
        windows = [Window(**each | {"shape": tuple(each["shape"])}) for each in held["windows"]]
        excerpts = [
            Excerpt(window, _heights(plan, _table_name(key, number), info, window))
            for number, window in enumerate(windows)
        ]
        (x, y), (dem_x, dem_y) = held["pin"]
        dem, pin = ExcerptedDem(info, excerpts), ((x, y), (dem_x, dem_y))
        return StoredSurface(held["name"], dem, held["crs"], pin, bool(held.get("unit_guessed")))
    except (KeyError, RecursionError, TypeError, ValueError):
        raise OSError(f"the record of '{key}' is damaged") from None


def _heights(plan: gdal.Dataset, table: str, info: RasterInfo, window: Window) -> NDArray[Any]:
    with open_raster(plan, table) as raster:
        is_placed = np.allclose(raster.GetGeoTransform(), _geotransform(info, window), 1e-9, 0)
        if (raster.RasterYSize, raster.RasterXSize) != window.shape or not is_placed:
            raise OSError(f"'{table}' was replaced by another program")
        stored = raster.GetRasterBand(1).ReadRaster(buf_type=gdal.GDT_Float32)
    heights = np.frombuffer(stored, np.float32).reshape(window.shape)[:: _row_order(info)]
    return np.where(heights == NO_GROUND, np.float32("nan"), heights)


def _table_name(key: str, number: int) -> str:
    return f"{key}_{number + 1}" if number else key


def _known(key: str, tables: list[str]) -> Iterator[str]:
    """Only names that the plugin itself gives, since they go into a command."""
    return (name for number in range(len(tables)) if (name := _table_name(key, number)) in tables)


def _row_order(info: RasterInfo) -> int:
    """A GeoPackage's rows run from the north, and some DEMs' from the south."""
    return -1 if info.geotransform[5] > 0 else 1


def _geotransform(info: RasterInfo, window: Window) -> tuple[float, ...]:
    x, width, _, y, _, height = info.geotransform
    edges = (y + height * (window.row + rows * window.step) for rows in (0, window.shape[0]))
    west = x + width * window.column
    return (west, width * window.step, 0, max(edges), 0, -abs(height) * window.step)


@gdal_errors()
def _in_memory(bands: NDArray[Any], geotransform: tuple[float, ...], crs_wkt: str) -> gdal.Dataset:
    count, rows, columns = bands.shape
    kind = gdal.GDT_Byte if bands.dtype == np.uint8 else gdal.GDT_Float32
    raster = gdal.GetDriverByName("MEM").Create("", columns, rows, count, kind)
    raster.SetGeoTransform(geotransform)
    raster.SetProjection(crs_wkt)
    raster.WriteRaster(0, 0, columns, rows, bands.tobytes())
    return raster


@gdal_errors()
def _append(path: Path, table: str, raster: gdal.Dataset, *options: str) -> None:
    every = ["APPEND_SUBDATASET=YES", f"RASTER_TABLE={table}", *options]
    gdal.GetDriverByName("GPKG").CreateCopy(str(path), raster, options=every).Close()


def _drop(path: Path, key: str) -> None:
    with editing(path) as plan:
        remove_raster(plan, key)


def _register(path: Path, key: str, tables: Iterable[str], description: str) -> None:
    with editing(path) as plan:
        set_extra_tables(plan, [*extra_tables(plan), *tables])
        put_values(plan, "surfaces", {key: description})
