"""Chooses the library that reads and writes rasters: rasterio if it is there, and else GDAL."""

from .raster import RasterLibrary


def raster_library() -> RasterLibrary:
    try:
        import rasterio  # noqa: F401
    except ImportError:
        from . import raster_gdal

        return raster_gdal
    from . import raster_rasterio

    return raster_rasterio
