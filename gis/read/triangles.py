"""Reads the corners of a layer of 3D triangles. Call it on a Python thread."""

import struct
from dataclasses import dataclass

import numpy as np
import shapely
from osgeo import ogr
from qgis.core import Qgis, QgsFeatureRequest, QgsFeatureSource, QgsFields, QgsWkbTypes

from ...core.errors import InputError
from ...core.model.grid import Floats
from ...core.progress import Progress
from ...core.storage.tin_table import MADE_FROM_FIELD, UNIT_FIELD
from ...core.terrain.tin import MAX_FACES, TinSource, split_faces
from .layer_features import features_of

FEATURES_AT_A_TIME = 50_000


# The WKB of a polygon, and of a multipolygon, with Z. Asking QGIS for each type is slow.
PLAIN_STARTS = tuple(struct.pack("<BI", 1, kind) for kind in (1003, 1006))


@dataclass(frozen=True)
class LayerTriangles:
    """The triangles of a TIN as a layer has them, with what it says of their unit and source."""

    corners: Floats
    """They are in the layer's own CRS and unit of elevation."""
    declared_unit: str
    made_from: TinSource
    shapeless: int = 0
    """How many of the layer's features have no geometry."""


def read_triangles(
    source: QgsFeatureSource, fields: QgsFields, label: str, progress: Progress
) -> LayerTriangles:
    """Returns all of a layer's triangles, and refuses other shapes and mixed units."""
    unit_at, from_at = columns = list(map(fields.lookupField, (UNIT_FIELD, MADE_FROM_FIELD)))
    request = QgsFeatureRequest().setSubsetOfAttributes([each for each in columns if each >= 0])
    batches, wkbs, stated = [], [], set[tuple[str, ...]]()
    shapeless = 0
    for feature in features_of(source, request, label):
        if (geometry := feature.geometry()).isEmpty():
            shapeless += 1
            continue
        wkb = geometry.asWkb().data()
        is_plain = wkb.startswith(PLAIN_STARTS)
        wkbs.append(wkb if is_plain else _as_polygons(wkb, geometry.wkbType(), label))
        values = feature.attributes()
        stated.add(
            (
                str(values[unit_at]) if unit_at >= 0 else "",
                str(values[from_at]) if from_at >= 0 else "",
            )
        )
        if len(wkbs) == FEATURES_AT_A_TIME:
            progress.stop_if_cancelled()
            batches.append(_corners(wkbs, label))
            wkbs.clear()
            if sum(map(len, batches)) > MAX_FACES:
                raise _too_many(label)
    corners = np.concatenate([*batches, _corners(wkbs, label)])
    if not len(corners):
        raise InputError(
            "{tin} is empty: choose the imported surface, or clear its filter.", tin=label
        )
    units, origins = ({each[column].upper() for each in stated} for column in (0, 1))
    if {"FT", "M"} <= units:
        raise InputError(
            "{tin} has elevations in both feet and metres: import them in one unit.", tin=label
        )
    is_contours = TinSource.CONTOURS.name in origins
    made_from = TinSource.CONTOURS if is_contours else TinSource.FACES
    return LayerTriangles(corners, " ".join(units), made_from, shapeless)


def no_elevations(label: str) -> InputError:
    """Returns the refusal of a TIN whose shapes are flat."""
    return InputError(
        "{tin} has shapes with no elevations: choose a layer of 3D triangles, such as "
        "'Import a surface' makes.",
        tin=label,
    )


def _as_polygons(wkb: bytes, kind: Qgis.WkbType, label: str) -> bytes:
    """GEOS reads no triangle, TIN or polyhedral surface."""
    if not QgsWkbTypes.hasZ(kind):
        raise no_elevations(label)
    polygons = ogr.ForceToMultiPolygon(ogr.CreateGeometryFromWkb(wkb))
    polygons.SetMeasured(False)
    return bytes(polygons.ExportToIsoWkb())


def _corners(wkbs: list[bytes], label: str) -> Floats:
    """A four-sided face, as CAD draws them, is two triangles."""
    faces = shapely.get_parts(shapely.from_wkb(np.array(wkbs, dtype=object), on_invalid="ignore"))
    counts = shapely.get_num_coordinates(faces)
    if len(faces) < len(wkbs) or (counts > 5).any() or (shapely.get_dimensions(faces) < 2).any():
        raise InputError(
            "{tin} holds other shapes than triangles: make a TIN of it with 'Import a surface'.",
            tin=label,
        )
    corners = split_faces(faces)
    if not np.isfinite(corners).all():
        raise no_elevations(label)
    return corners


def _too_many(label: str) -> InputError:
    return InputError(
        "{tin} has over {most} faces: clip it to the site and the land above it.",
        tin=label,
        most=f"{MAX_FACES:,}",
    )
