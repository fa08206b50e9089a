"""Lists the layers and the heights in a GIS file, with only the drivers that read no other."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from osgeo import gdal, ogr

from ...core import wording
from ...core.errors import InputError
from ...core.formats.agencies.recognition import agency_of
from ...core.formats.gdal_support import gdal_errors
from ...core.formats.plan_file import screening
from ...core.formats.plan_file.schema import INFO
from ...core.formats.recovery import recovered
from ...core.formats.surfaces.contour_heights import height_fields
from ...core.formats.tin_table import UNIT_FIELD
from ...core.model.dimensions import AREA, LINE, POINT
from ...core.model.topics import USGS_MAP
from ...core.text import joined, say
from ..role_guess import TOPIC_BY_KEY, among, guess_by_name, guess_for_features, suits
from .ground_names import ground_named
from .items import GROUNDS, GisLayer, GisRaster, Item, Unplaced, label_of

DRIVERS = [
    *("GPKG", "ESRI Shapefile", "GeoJSON", "OpenFileGDB", "FlatGeobuf"),
    *("GTiff", "HFA", "AAIGrid", "USGSDEM", "AIG"),
]
# An agency's download holds more than its subject, under names that sound like it: NHD's
# catchments, the wetland inventory's map sheets, the outlines of FEMA's zones.
ASIDES = re.compile(r"^nhd|^s_|junction|metadata|map_?info|index|watershed", re.IGNORECASE)


def is_gis_file(path: Path) -> bool:
    with gdal.quiet_errors(), suppress(RuntimeError, UnicodeError):
        return gdal.IdentifyDriverEx(str(path), allowed_drivers=DRIVERS) is not None
    return False


def gis_items(path: Path) -> list[Item]:
    path = recovered(path)
    try:
        _screen(path)
        with gdal_errors(), gdal.OpenEx(str(path), allowed_drivers=DRIVERS) as dataset:
            layers = (dataset.GetLayer(number) for number in range(dataset.GetLayerCount()))
            found = [item for layer in layers if (item := _layer(path, layer))]
            return [*found, *_rasters(path, dataset)]
    except (OSError, sqlite3.Error, UnicodeError) as error:
        raise InputError(
            say(
                "{dem} cannot be read ({cause}): get or export the file again.",
                dem=label_of(path),
                cause=str(error).splitlines()[0].rstrip("."),
            )
        ) from None


def _screen(path: Path) -> None:
    if gdal.IdentifyDriverEx(str(path), allowed_drivers=["GPKG"]) is None:
        return
    with screening.connected(path) as package:
        names = [name for (name,) in package.execute("SELECT name FROM sqlite_master")]
    if INFO in names:
        raise InputError(say("{file} is a plan already: open it as one.", file=label_of(path)))
    screening.screen(path, label_of(path), also_read=names)


def _layer(path: Path, layer: ogr.Layer) -> Item | None:
    """None for one with no shapes."""
    if (first := next(filter(None, (row.geometry() and row for row in layer)), None)) is None:
        return None
    name, shape = layer.GetName(), first.geometry()
    dimension = (POINT, LINE, AREA)[shape.GetDimension()]
    fields = [column.name for column in layer.schema]
    roles = [key for key in TOPIC_BY_KEY if suits(key, dimension)]
    suggested = guess_for_features(name, fields, dimension) or ""
    if not (agency := agency_of(fields)) and ASIDES.search(name):
        suggested = ""
    is_tin = dimension == AREA and shape.Is3D()
    has_heights = dimension == LINE and (shape.Is3D() or height_fields(fields, "", ""))
    if (is_tin or has_heights) and not agency:
        roles = [*GROUNDS, *roles]
        if UNIT_FIELD in fields or re.search("contour|topo", name, re.IGNORECASE):
            suggested = ground_named(name, path.stem, otherwise="existing" if has_heights else "")
    count = wording.counted(layer.GetFeatureCount(), say("feature"), say("features"))
    crs = layer.GetSpatialRef()
    west, east, south, north = layer.GetExtent()
    return Item(
        path,
        name,
        joined([count, agency.title if agency else ""], ", "),
        GisLayer(f"{path}|layername={name}", name, crs.ExportToWkt() if crs else "", dimension),
        tuple(roles),
        suggested,
        None if crs else Unplaced(((west + east) / 2, (south + north) / 2)),
    )


def _rasters(path: Path, dataset: gdal.Dataset) -> Iterator[Item]:
    if not dataset.RasterCount:
        return
    band, name, crs_wkt = dataset.GetRasterBand(1), path.stem, dataset.GetProjection()
    roles, suggested = tuple(GROUNDS), ground_named(name, otherwise="existing")
    if dataset.RasterCount > 2 or (band.DataType == gdal.GDT_Byte and not band.GetScale()):
        roles = ("land_cover", USGS_MAP)
        suggested = guess_by_name(name, among(*roles)) or ""
    columns, rows = dataset.RasterXSize, dataset.RasterYSize
    middle = gdal.ApplyGeoTransform(dataset.GetGeoTransform(), columns / 2, rows / 2)
    yield Item(
        path,
        name,
        say("{columns} by {rows} cells", columns=f"{columns:,}", rows=f"{rows:,}"),
        GisRaster(str(path), "", crs_wkt),
        roles,
        suggested,
        None if crs_wkt else Unplaced(tuple(middle)),
    )
