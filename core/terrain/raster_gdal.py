"""Implements `raster.RasterLibrary` on `osgeo.gdal`, for a QGIS without rasterio."""

from functools import partial

import numpy as np
from osgeo import gdal
from shapely import Geometry

from ..model.grid import Floats, Ints
from .gdal_support import gdal_errors, memory_raster, memory_vectors, valued_shapes
from .raster import (
    CONTOUR_INTERVAL,
    CONTOURS,
    MADE_FROM,
    RasterInfo,
    RasterReader,
    RasterWindow,
    stored_interval,
)


@gdal_errors()
def opened(path: str) -> tuple[RasterInfo, RasterReader]:
    """Returns a file's header, and a reader that keeps the file open."""
    raster = gdal.Open(path)
    band = raster.GetRasterBand(1)
    info = RasterInfo(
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
    )
    return info, partial(_read, raster)


@gdal_errors()
def _read(raster: gdal.Dataset, window: RasterWindow) -> "np.ma.MaskedArray":
    band = raster.GetRasterBand(1)
    rows, columns = window.shape
    block = (window.column, window.row, columns * window.step, rows * window.step, columns, rows)
    values = np.frombuffer(band.ReadRaster(*block, gdal.GDT_Float64), np.float64)
    valid = np.frombuffer(band.GetMaskBand().ReadRaster(*block, gdal.GDT_Byte), np.uint8)
    return np.ma.MaskedArray(values.reshape(window.shape), valid.reshape(window.shape) == 0)


@gdal_errors()
def write(path: str, elevations: Floats, info: RasterInfo, crs_wkt: str) -> None:
    """Writes elevations as a tiled GeoTIFF, by way of a raster in memory."""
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
        creationOptions=["TILED=YES", "COMPRESS=DEFLATE", "PREDICTOR=3"],
    ).FlushCache()


@gdal_errors()
def polygonize(labels: Ints) -> list[tuple[int, Geometry]]:
    """Returns each patch of one non-zero label, by `gdal.Polygonize`."""
    raster, patches = memory_raster(labels), memory_vectors()
    gdal.Polygonize(raster.GetRasterBand(1), None, patches.GetLayer(0), 0)
    return [(int(label), patch) for label, patch in valued_shapes(patches) if label != 0]
