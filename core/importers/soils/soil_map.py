"""Reads the soil map from a shapefile, a GeoPackage or a geodatabase.

GDAL reads it, and not `geopandas.read_file`, which cannot be held to one driver.
"""

import uuid
from collections.abc import Mapping

import geopandas
import numpy as np
import shapely
from osgeo import gdal, ogr
from pyproj import CRS

from ... import wording
from ...errors import InputError
from ...model.geometry import polygons_of
from ...model.notes import Notes
from ...progress import Progress
from ..archives import ArchiveMember
from .download import opened_with

MAX_POLYGONS = 500_000
NEEDED_PARTS = (".shp", ".shx", ".dbf")
WGS_84 = 4326

SoilMap = tuple[geopandas.GeoDataFrame, str]
"""The polygons with their `mukey` and `musym`, and the WKT of their CRS."""


def read_shapefile_map(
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
        return read_soil_map("ESRI Shapefile", f"{folder}/soils.shp", 0, label, notes, progress)
    finally:
        with gdal.ExceptionMgr(useExceptions=False):
            gdal.RmdirRecursive(folder)


def read_soil_map(
    driver: str, source: str, table: str | int, label: str, notes: Notes, progress: Progress
) -> SoilMap:
    """Reads one table as the map, with its polygons made valid."""
    try:
        with opened_with(driver, source) as dataset:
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
            keys.append((_text(feature, mukey), _text(feature, musym)))
            wkbs.append(bytes(geometry.ExportToIsoWkb()))
    with np.errstate(invalid="ignore"):
        shapes = shapely.from_wkb(np.array(wkbs, dtype=object))
    # No place on Earth is this far out in any CRS, and NaN fails the test too.
    if not (np.abs(shapely.get_coordinates(shapes)) < 1e9).all():
        raise ValueError(label)
    areas = [polygons_of(shape) for shape in shapely.make_valid(shapes)]
    polygons = geopandas.GeoDataFrame(keys, columns=["mukey", "musym"], geometry=areas)
    return polygons[~polygons.is_empty]


def _text(feature: ogr.Feature, field: int) -> str:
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
