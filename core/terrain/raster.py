"""Reads, writes and polygonizes rasters. A file that cannot be read or written raises OSError.

QGIS's Windows installer has no rasterio, so each use has a twin on `osgeo.gdal` with equal results.
"""

import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import shapely
from osgeo import gdal
from shapely import Geometry

from ..model.grid import Bounds, Floats, Grid, Ints
from ..model.tiles import CellBlock
from .gdal_support import gdal_errors, memory_raster, memory_vectors, valued_shapes

# The metadata items that an imported surface carries.
MADE_FROM, CONTOURS, CONTOUR_INTERVAL = "MADE_FROM", "contours", "CONTOUR_INTERVAL"

# rasterio swaps the process's warning filters while it polygonizes, so two at once would mix them.
_polygonizing = threading.Lock()


@dataclass(frozen=True)
class RasterInfo:
    """What a raster's header says. Its repr goes into stored digests, so its names must stay."""

    shape: tuple[int, int]
    geotransform: tuple[float, ...]
    """In GDAL's order."""
    bands: int
    is_8_bit: bool
    nodata: float | None
    scale: float
    offset: float
    unit: str
    is_from_contours: bool = False
    contour_interval: float | None = None
    """In the unit of the elevations."""

    @property
    def pixels(self) -> Grid:
        """The raster's cells, in the units of its own CRS."""
        x, x_by_column, x_by_row, y, y_by_column, y_by_row = self.geotransform
        return Grid((x, y), (x_by_column, y_by_column), (x_by_row, y_by_row), self.shape)

    @property
    def is_georeferenced(self) -> bool:
        """Whether it has a geotransform other than the one that GDAL gives for none."""
        return tuple(self.geotransform) != (0, 1, 0, 0, 0, 1)


def stored_interval(stored: object) -> float | None:
    """Returns the contour interval that a file records, or None if it is no positive number."""
    try:
        interval = float(str(stored))
    except ValueError:
        return None
    return interval if 0 < interval < np.inf else None


@dataclass(frozen=True)
class RasterWindow:
    """Every `step`th cell of a block. The step is odd, so each is the middle of those it skips."""

    row: int
    column: int
    shape: tuple[int, int]
    step: int = 1

    def covers(self, other: "RasterWindow") -> bool:
        """Returns whether another window lies within this one's outline, whatever their steps."""
        wanted = Bounds.of(other.box)
        return wanted.within(Bounds.of(self.box)) == wanted

    @property
    def box(self) -> Geometry:
        """Its outline, in the file's columns and rows."""
        rows, columns = (count * self.step for count in self.shape)
        return shapely.box(self.column, self.row, self.column + columns, self.row + rows)

    def part(self, block: CellBlock) -> "RasterWindow":
        """Returns a block of these cells."""
        row, column = self.row + block.top * self.step, self.column + block.left * self.step
        return RasterWindow(row, column, block.shape, self.step)

    def strips(self, max_cells: int) -> list["RasterWindow"]:
        """Returns it in strips from the top down, each of about so many of the file's cells."""
        rows, columns = self.shape
        height = max(1, max_cells // max(1, columns * self.step**2))
        return [
            replace(self, row=self.row + top * self.step, shape=(min(height, rows - top), columns))
            for top in range(0, max(1, rows), height)
        ]

    def holds(self, other: "RasterWindow") -> bool:
        """Returns whether all of another's cells are these. Each starts at a multiple of a step."""
        return other.step % self.step == 0 and self.covers(other)


RasterReader = Callable[[RasterWindow], "np.ma.MaskedArray"]


def open_raster(path: str) -> tuple[RasterInfo, RasterReader]:
    """Returns a file's header, and a reader of its first band, masked where it has no data.

    The file is open for as long as the reader is kept. One thread at a time may use it.
    """
    if not (rasterio := _rasterio()):
        return _open_with_gdal(path)
    raster = rasterio.open(path)

    def read(window: RasterWindow) -> "np.ma.MaskedArray":
        left, top, right, bottom = map(int, window.box.bounds)
        block, shape = ((top, bottom), (left, right)), (1, *window.shape)
        with rasterio.Env():
            return raster.read([1], window=block, out_shape=shape, masked=True)[0]

    return RasterInfo(
        shape=raster.shape,
        geotransform=raster.transform.to_gdal(),
        bands=raster.count,
        is_8_bit=raster.dtypes[0] in ("uint8", "int8"),
        nodata=raster.nodata,
        scale=raster.scales[0],
        offset=raster.offsets[0],
        unit=raster.units[0] or "",
        is_from_contours=raster.tags().get(MADE_FROM) == CONTOURS,
        contour_interval=stored_interval(raster.tags().get(CONTOUR_INTERVAL)),
    ), read


@gdal_errors()
def _open_with_gdal(path: str) -> tuple[RasterInfo, RasterReader]:
    raster = gdal.Open(path)

    @gdal_errors()
    def read(window: RasterWindow) -> "np.ma.MaskedArray":
        band, (rows, columns), step = raster.GetRasterBand(1), window.shape, window.step
        block = (window.column, window.row, columns * step, rows * step, columns, rows)
        values = np.frombuffer(band.ReadRaster(*block, gdal.GDT_Float64), np.float64)
        valid = np.frombuffer(band.GetMaskBand().ReadRaster(*block, gdal.GDT_Byte), np.uint8)
        return np.ma.MaskedArray(values.reshape(window.shape), valid.reshape(window.shape) == 0)

    band = raster.GetRasterBand(1)
    return RasterInfo(
        shape=(raster.RasterYSize, raster.RasterXSize),
        geotransform=raster.GetGeoTransform(),
        bands=raster.RasterCount,
        is_8_bit=gdal.GetDataTypeName(band.DataType) in ("Byte", "Int8"),
        nodata=band.GetNoDataValue(),
        scale=band.GetScale() or 1.0,
        offset=band.GetOffset() or 0.0,
        unit=band.GetUnitType(),
        is_from_contours=raster.GetMetadataItem(MADE_FROM) == CONTOURS,
        contour_interval=stored_interval(raster.GetMetadataItem(CONTOUR_INTERVAL)),
    ), read


def write_raster(path: str, elevations: Floats, info: RasterInfo, crs_wkt: str) -> None:
    """Writes elevations as a tiled, compressed, single-precision GeoTIFF."""
    options = {"tiled": "YES", "compress": "DEFLATE", "predictor": "3"}
    if rasterio := _rasterio():
        (rows, columns), transform = info.shape, rasterio.Affine.from_gdal(*info.geotransform)
        place = {"height": rows, "width": columns, "crs": crs_wkt, "transform": transform}
        band = {"count": 1, "dtype": "float32", "nodata": info.nodata}
        with rasterio.open(path, "w", driver="GTiff", **place, **band, **options) as raster:
            raster.write(elevations.astype(np.float32), 1)
            raster.units = (info.unit,)
        return
    with gdal_errors():
        raster = memory_raster(elevations)
        raster.SetGeoTransform(info.geotransform)
        raster.SetProjection(crs_wkt)
        raster.GetRasterBand(1).SetUnitType(info.unit)
        gdal.Translate(
            path,
            raster,
            format="GTiff",
            outputType=gdal.GDT_Float32,
            noData=info.nodata,
            creationOptions=options,
        ).FlushCache()


def polygonize(labels: Ints) -> list[tuple[int, Geometry]]:
    """Returns each edge-connected patch of one non-zero label, in cell coordinates."""
    if rasterio := _rasterio():
        with _polygonizing:
            found = list(rasterio.features.shapes(labels.astype(np.int32), mask=labels != 0))
        return [(int(label), shapely.geometry.shape(patch)) for patch, label in found]
    with gdal_errors():
        raster, patches = memory_raster(labels), memory_vectors()
        gdal.Polygonize(raster.GetRasterBand(1), None, patches.GetLayer(0), 0)
        return [(int(label), patch) for label, patch in valued_shapes(patches) if label != 0]


def _rasterio() -> Any:
    """The library, or None where it is not installed. It is slow to import."""
    try:
        import rasterio
        import rasterio.features
    except ImportError:
        return None
    return rasterio
