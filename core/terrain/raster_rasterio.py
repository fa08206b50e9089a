"""Implements `raster.RasterLibrary` on rasterio."""

import threading
from functools import partial

import numpy as np
import rasterio
import rasterio.features
import shapely.geometry
from shapely import Geometry

from ..model.grid import Floats, Ints
from .raster import (
    CONTOUR_INTERVAL,
    CONTOURS,
    MADE_FROM,
    RasterInfo,
    RasterReader,
    RasterWindow,
    stored_interval,
)

# rasterio swaps the process's warning filters while it polygonizes, so two at once would mix them.
_polygonizing = threading.Lock()


def opened(path: str) -> tuple[RasterInfo, RasterReader]:
    """Returns a file's header, and a reader that keeps the file open."""
    raster = rasterio.open(path)
    info = RasterInfo(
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
    )
    return info, partial(_read, raster)


def _read(raster: rasterio.DatasetReader, window: RasterWindow) -> "np.ma.MaskedArray":
    rows, columns = window.shape
    block = (
        (window.row, window.row + rows * window.step),
        (window.column, window.column + columns * window.step),
    )
    with rasterio.Env():
        bands = raster.read([1], window=block, out_shape=(1, rows, columns), masked=True)
    return np.ma.asarray(bands[0])


def write(path: str, elevations: Floats, info: RasterInfo, crs_wkt: str) -> None:
    """Writes elevations as a tiled, compressed GeoTIFF."""
    with rasterio.open(
        path,
        "w",
        driver="GTiff",
        height=info.shape[0],
        width=info.shape[1],
        count=1,
        dtype="float32",
        crs=crs_wkt,
        transform=rasterio.Affine.from_gdal(*info.geotransform),
        nodata=info.nodata,
        tiled=True,
        compress="deflate",
        predictor=3,
    ) as raster:
        raster.write(elevations.astype(np.float32), 1)
        raster.units = (info.unit,)


def polygonize(labels: Ints) -> list[tuple[int, Geometry]]:
    """Returns each patch of one non-zero label, by `rasterio.features.shapes`."""
    with _polygonizing:
        patches = list(rasterio.features.shapes(labels.astype(np.int32), mask=labels != 0))
    return [(int(label), shapely.geometry.shape(patch)) for patch, label in patches]
