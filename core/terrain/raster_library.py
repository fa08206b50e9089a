"""Chooses the library that reads and writes rasters: rasterio if it is there, and else GDAL."""

from .raster import RasterLibrary


def raster_library() -> RasterLibrary:
    """Returns the module that works on rasters here. Neither is imported before it is needed."""
    try:
        import rasterio  # noqa: F401
    except ImportError:
        from . import raster_gdal

        return raster_gdal
    from . import raster_rasterio

    return raster_rasterio
