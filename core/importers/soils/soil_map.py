"""Reads the soil map from a shapefile, a GeoPackage or a geodatabase."""

import uuid
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass

import numpy as np
import shapely
from osgeo import gdal, ogr
from pyproj import CRS
from shapely import Geometry

from ... import wording
from ...errors import InputError
from ...model.geometry import polygons_of
from ...model.notes import Notes
from ...progress import Progress
from ...terrain.gdal_support import gdal_errors
from ...text import message
from ..archives import ArchiveMember

MAX_POLYGONS = 500_000
NEEDED_PARTS = (".shp", ".shx", ".dbf")
WGS_84 = 4326


@dataclass(frozen=True)
class SoilPolygon:
    mukey: str
    musym: str
    shape: Geometry


def read_polygons(
    parts: Mapping[str, ArchiveMember], label: str, notes: Notes, progress: Progress
) -> tuple[str, list[SoilPolygon]]:
    """The CRS, as WKT, and the polygons. `parts` are the shapefile's files, by their endings."""
    if missing := [ending for ending in NEEDED_PARTS if ending not in parts]:
        raise InputError(
            message(
                "{file} has a soil map that lacks its {endings} file: download it again.",
                file=label,
                endings=wording.listed(missing),
            )
        )
    return read_map(_in_memory(parts), "ESRI Shapefile", 0, label, notes, progress)


def read_map(
    file: AbstractContextManager[str],
    driver: str,
    table: str | int,
    label: str,
    notes: Notes,
    progress: Progress,
) -> tuple[str, list[SoilPolygon]]:
    """Returns the CRS, as WKT, and the polygons of one table. Entering `file` gives its path."""
    try:
        with file as path, gdal_errors(), gdal.quiet_errors():
            dataset = gdal.OpenEx(path, gdal.OF_VECTOR, allowed_drivers=[driver])
            if (layer := dataset.GetLayer(table)) is None:
                raise ValueError(table)
            crs, count = layer.GetSpatialRef(), layer.GetFeatureCount()
            # A GeoPackage with no CRS has one of these in its place.
            crs = None if crs and crs.GetName().lower().startswith("undefined") else crs
            polygons = list(_polygons(layer, label, progress))
            crs_wkt = crs.ExportToWkt(["FORMAT=WKT2_2019"]) if crs else ""
    except (OSError, ValueError, shapely.errors.ShapelyError):
        raise InputError(
            message("{file} has a soil map that is damaged: download it again.", file=label)
        ) from None
    if not polygons:
        raise InputError(
            message(
                "{file} has no soil polygons: download it again, for an area that has been mapped.",
                file=label,
            )
        )
    if len(polygons) < count:
        notes.warn(
            message(
                "{file} has {polygons} with no shape, left out here: check the map for gaps.",
                file=label,
                polygons=wording.counted(
                    count - len(polygons), message("feature"), message("features")
                ),
            )
        )
    return crs_wkt or _assumed_crs(polygons, label, notes), polygons


@contextmanager
def _in_memory(parts: Mapping[str, ArchiveMember]) -> Iterator[str]:
    folder = f"/vsimem/{uuid.uuid4().hex}"
    try:
        for ending in parts.keys() & {*NEEDED_PARTS, ".prj"}:
            gdal.FileFromMemBuffer(f"{folder}/soils{ending}", parts[ending].read())
        yield f"{folder}/soils.shp"
    finally:
        for name in gdal.ReadDir(folder) or ():
            gdal.Unlink(f"{folder}/{name}")
        with gdal.ExceptionMgr(useExceptions=False):
            gdal.Rmdir(folder)


def _polygons(layer: ogr.Layer, label: str, progress: Progress) -> Iterator[SoilPolygon]:
    if (count := layer.GetFeatureCount()) > MAX_POLYGONS:
        raise InputError(
            message(
                "{file} has over {most} soil polygons: download a smaller area.",
                file=label,
                most=wording.number(MAX_POLYGONS),
            )
        )
    mukey, musym = map(layer.GetLayerDefn().GetFieldIndex, ("mukey", "musym"))
    if min(mukey, musym) < 0:
        raise InputError(
            message(
                "{file} has a soil map without the fields MUKEY and MUSYM: download it again.",
                file=label,
            )
        )
    for index, feature in enumerate(layer):
        if index % 500 == 0:
            progress.report(index / count)
        if (geometry := feature.GetGeometryRef()) is None:
            continue
        geometry = geometry.GetLinearGeometry() if geometry.HasCurveGeometry() else geometry
        geometry.FlattenTo2D()
        geometry.CloseRings()
        with np.errstate(invalid="ignore"):
            shape = shapely.from_wkb(bytes(geometry.ExportToIsoWkb()))
        # No place on Earth is this far out in any CRS, and NaN fails the test too.
        if not (np.abs(shapely.get_coordinates(shape)) < 1e9).all():
            raise ValueError(index)
        if not (
            area := polygons_of(shape if shape.is_valid else shapely.make_valid(shape))
        ).is_empty:
            yield SoilPolygon(_text(feature, mukey), _text(feature, musym), area)


def _text(feature: ogr.Feature, field: int) -> str:
    """A key that another program has made a real number still reads as the tables write it."""
    value = feature.GetField(field)
    text = f"{value:.0f}" if isinstance(value, float) else str(value or "")
    return text.strip().encode(errors="replace").decode()


def _assumed_crs(polygons: list[SoilPolygon], label: str, notes: Notes) -> str:
    bounds = shapely.total_bounds([polygon.shape for polygon in polygons])
    if (np.abs(bounds) > (180, 90, 180, 90)).any():
        raise InputError(
            message(
                "{file} has a soil map that lacks its .prj file: download it again.", file=label
            )
        )
    notes.assume(message("{file} names no CRS, and is in WGS 84 like every download.", file=label))
    return CRS.from_epsg(WGS_84).to_wkt()
