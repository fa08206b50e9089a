"""Reads a layer of 3D triangles. Call these through `on_python_thread`."""

import struct
from dataclasses import dataclass

import numpy as np
import shapely
from osgeo import ogr
from qgis.core import Qgis, QgsFeatureRequest, QgsFeatureSource, QgsFields, QgsWkbTypes
from shapely import Geometry

from ..core import wording
from ..core.errors import InputError
from ..core.formats.dem import PROBE_MARGIN_FT, misses_site
from ..core.formats.height_unit import FEET_PER, HeightEvidence, decide_height_unit
from ..core.formats.tin_table import MADE_FROM_FIELD, UNIT_FIELD
from ..core.model.grid import Bounds, Floats
from ..core.model.notes import Notes
from ..core.model.tin import MOST_FACES, MadeFrom
from ..core.model.tin_surface import TinSurface
from ..core.progress import Progress
from ..core.text import say
from .job import TinInput, tin_label
from .layer_source import wkt_of
from .read_features import features_of
from .reprojection import Placer

FEATURES_AT_A_TIME = 50_000
# The WKB of a polygon, and of a multipolygon, with Z. Asking QGIS for each type is slow.
PLAIN_STARTS = tuple(struct.pack("<BI", 1, kind) for kind in (1003, 1006))


@dataclass(frozen=True)
class Triangles:
    corners: Floats
    """In the layer's own CRS and unit of height."""
    declared_unit: str
    made_from: MadeFrom
    shapeless: int = 0
    """How many of the layer's features have no geometry."""


def read_triangles(
    source: QgsFeatureSource, fields: QgsFields, label: str, progress: Progress
) -> Triangles:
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
            if sum(map(len, batches)) > MOST_FACES:
                raise _too_many(label)
    corners = np.concatenate([*batches, _corners(wkbs, label)])
    if not len(corners):
        raise InputError(
            say("{tin} is empty: choose the imported surface, or clear its filter.", tin=label)
        )
    units, origins = ({each[column].upper() for each in stated} for column in (0, 1))
    if {"FT", "M"} <= units:
        raise InputError(
            say("{tin} has heights in both feet and metres: import them in one unit.", tin=label)
        )
    is_contours = MadeFrom.CONTOURS.name in origins
    made_from = MadeFrom.CONTOURS if is_contours else MadeFrom.FACES
    return Triangles(corners, " ".join(units), made_from, shapeless)


def read_tin(
    tin: TinInput, site: Geometry, placer: Placer, notes: Notes, progress: Progress
) -> TinSurface:
    tin.require_crs()
    label, read = tin_label(tin.name, tin.parameter), tin.triangles(progress)
    if read.shapeless:
        notes.warn(
            say(
                "{tin} has {features} with no geometry, left out here: check the surface for gaps.",
                tin=label,
                features=wording.counted(read.shapeless, say("feature"), say("features")),
            )
        )
    corners = read.corners.copy()
    xy = placer.of(tin.crs).to_plan(corners[..., :2].reshape(-1, 2))
    if not np.isfinite(xy).all():
        raise misses_site(label)
    corners[..., :2] = xy.reshape(-1, 3, 2)
    around = Bounds.of(site).grown(PROBE_MARGIN_FT)
    if not len(near := TinSurface(label, corners, read.made_from).faces_over(around)):
        raise misses_site(label)
    low, high = np.percentile(near[..., 2], [1, 99]).tolist()
    if not near[..., 2].any():
        raise _flat(label)
    crs_wkt = wkt_of(tin.crs)
    evidence = HeightEvidence(
        label, tin.unit_parameter, tin.unit, read.declared_unit, crs_wkt, low, high
    )
    unit, basis = decide_height_unit(evidence, placer.frame, notes)
    corners[..., 2] *= FEET_PER[unit]
    return TinSurface(label, corners, read.made_from, unit, basis)


def _as_polygons(wkb: bytes, kind: Qgis.WkbType, label: str) -> bytes:
    """GEOS reads no triangle, TIN or polyhedral surface."""
    if not QgsWkbTypes.hasZ(kind):
        raise _flat(label)
    polygons = ogr.ForceToMultiPolygon(ogr.CreateGeometryFromWkb(wkb))
    polygons.SetMeasured(False)
    return bytes(polygons.ExportToIsoWkb())


def _corners(wkbs: list[bytes], label: str) -> Floats:
    """A four-sided face, as CAD draws them, is two triangles."""
    faces = shapely.get_parts(shapely.from_wkb(np.array(wkbs, dtype=object), on_invalid="ignore"))
    counts = shapely.get_num_coordinates(faces)
    if len(faces) < len(wkbs) or (counts > 5).any() or (shapely.get_dimensions(faces) < 2).any():
        raise InputError(
            say(
                "{tin} holds other shapes than triangles: make a TIN of it with "
                "'Import a surface'.",
                tin=label,
            )
        )
    triangles, quads = (
        shapely.get_coordinates(faces[counts == count], include_z=True).reshape(-1, count, 3)
        for count in (4, 5)
    )
    corners = np.concatenate([triangles[:, :3], _halves(quads)])
    if not np.isfinite(corners).all():
        raise _flat(label)
    return corners


def _halves(quads: Floats) -> Floats:
    """Split on the diagonal that lies inside."""
    (ax, ay), (bx, by), (cx, cy) = ((quads[:, n, :2] - quads[:, 0, :2]).T for n in (1, 2, 3))
    is_outside = (ax * by - ay * bx) * (bx * cy - by * cx) < 0
    quads = np.where(is_outside[:, None, None], quads[:, 1:], quads[:, :4])
    return np.concatenate([quads[:, [0, 1, 2]], quads[:, [0, 2, 3]]])


def _flat(label: str) -> InputError:
    return InputError(
        say(
            "{tin} has shapes with no heights: choose a layer of 3D triangles, such as "
            "'Import a surface' makes.",
            tin=label,
        )
    )


def _too_many(label: str) -> InputError:
    return InputError(
        say(
            "{tin} has over {most} faces: clip it to the site and the land above it.",
            tin=label,
            most=f"{MOST_FACES:,}",
        )
    )
