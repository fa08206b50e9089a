"""Uses `osgeo` without changing its global state, which QGIS and other plugins share with us."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from osgeo import gdal, ogr
from shapely import Geometry


@contextmanager
def gdal_errors() -> Iterator[None]:
    """Makes GDAL's failures OSError in this thread alone, as `UseExceptions` would in all."""
    try:
        with gdal.ExceptionMgr(useExceptions=True), ogr.ExceptionMgr(useExceptions=True):
            yield
    except RuntimeError as error:
        raise OSError(str(error)) from error


@contextmanager
def transaction(dataset: gdal.Dataset) -> Iterator[gdal.Dataset]:
    """Commits what is written to a dataset, or rolls it back on an error, and then closes it."""
    try:
        dataset.StartTransaction()
        yield dataset
        _sync_layers(dataset)
        dataset.CommitTransaction()
    except BaseException:
        # GDAL trips over a table that the rollback took away, which would hide the cause.
        with suppress(RuntimeError):
            dataset.RollbackTransaction()
        raise
    finally:
        close_quietly(dataset)


def _sync_layers(dataset: gdal.Dataset) -> None:
    """Updates the indexes and counts, which GDAL would do as it closes, with a commit for each.

    It is as quiet as closing, so that a damaged table of the user's own stops no save.
    """
    with ogr.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
        for index in range(dataset.GetLayerCount()):
            dataset.GetLayer(index).SyncToDisk()


def close_quietly(dataset: gdal.Dataset) -> None:
    """Closes a dataset with exceptions off. If closing raises, GDAL 3.10 later crashes."""
    with gdal.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
        dataset.Close()


def memory_raster(values: NDArray[Any]) -> gdal.Dataset:
    """Returns an array as a raster of one band in memory, in cell coordinates."""
    rows, columns = values.shape
    raster = gdal.GetDriverByName("MEM").Create("", columns, rows, 1, gdal.GDT_Float64)
    raster.SetGeoTransform((0, 1, 0, 0, 0, 1))
    raster.GetRasterBand(1).WriteRaster(0, 0, columns, rows, values.astype(np.float64).tobytes())
    return raster


def memory_vectors() -> gdal.Dataset:
    """Returns a dataset of one layer with one numeric field, for a GDAL algorithm to fill."""
    # GDAL 3.11 merged the vector driver "Memory" into "MEM".
    driver = "MEM" if int(gdal.VersionInfo()) >= 3_110_000 else "Memory"
    dataset = gdal.GetDriverByName(driver).Create("", 0, 0, 0, gdal.GDT_Unknown)
    dataset.CreateLayer("shapes").CreateField(ogr.FieldDefn("value", ogr.OFTReal))
    return dataset


def valued_shapes(dataset: gdal.Dataset) -> list[tuple[float, Geometry]]:
    """Returns the value and the shape of each feature of a dataset from `memory_vectors`."""
    return [
        (feature.GetField(0), shapely.from_wkb(bytes(feature.GetGeometryRef().ExportToIsoWkb())))
        for feature in dataset.GetLayer(0)
    ]
