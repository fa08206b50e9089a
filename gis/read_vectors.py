"""Reads a vector layer's features near the site into plan coordinates."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np
import shapely
from qgis.core import (
    QgsFeature,
    QgsFeatureRequest,
    QgsGeometry,
    QgsRectangle,
    QgsVariantUtils,
    QgsWkbTypes,
)
from shapely import Geometry

from ..core import wording
from ..core.errors import InputError
from ..core.formats.features import Row, is_read, warn_of_shapeless
from ..core.model.details import ORIGIN
from ..core.model.grid import Bounds
from ..core.model.notes import Notes
from ..core.model.plan import CENTRELINE_MARK, ROAD_EDGE
from ..core.model.roles import Role
from ..core.model.shapes import EMPTY
from ..core.progress import Progress
from ..core.text import say
from ..core.units import FEET_PER_MILE
from .attributes import plain
from .job import Job, VectorInput
from .reprojection import Placer, Reprojection

SEARCH_MILES = 1
# Culverts and inlets matter as far as the upslope area may reach.
SEARCH_MILES_BY_ROLE = {Role.CULVERTS: 6, Role.INLETS: 6}
# With nothing even this near, a layer is of another place or has the wrong CRS.
FAR_MILES = 10
OF_THE_JOB = (Role.DISTURBANCE, Role.STOCKPILES, Role.UTILITIES, Role.CONTROLS, Role.SLOPES)
ARC_STEP_RAD = math.radians(0.25)


def rows_as_stored(
    layer: VectorInput, progress: Progress, within: QgsRectangle | None = None
) -> Iterator[Row]:
    """In the layer's own CRS. One with no shapes is refused, unless it is merely empty.

    Features with no shape are passed over, and `note_shapeless` names them.
    """
    indexes = {
        field.name().lower(): index
        for index, field in enumerate(layer.fields)
        if is_read(field.name()) or field.name() == ORIGIN.name
    }
    request = QgsFeatureRequest().setSubsetOfAttributes(list(indexes.values()))
    if within is not None:
        request.setFilterRect(within)
    has_shapes = within is not None
    for feature in layer.features.read(request, layer.label):
        progress.stop_if_cancelled()
        has_shapes = True
        values = {name: feature.attribute(index) for name, index in indexes.items()}
        # A plan's own layer may be given as a loose one, and its origins tell what a line is.
        origin = str(values.get(ORIGIN.name))
        if not (origin.endswith(CENTRELINE_MARK) or ROAD_EDGE.match(origin)):
            values.pop(ORIGIN.name, None)
        yield row_of(feature, values, layer.label)
    if not has_shapes and (layer.features.is_plain_table or layer.features.shapeless(layer.label)):
        raise InputError(
            say(
                "{layer} has no geometry that can be read: choose a layer of points, lines or "
                "polygons.",
                layer=layer.label,
            )
        )


def note_shapeless(layer: VectorInput, notes: Notes) -> int:
    """Warns of the features that have no shape, and returns how many there are."""
    rows = [
        row_of(each, {k.lower(): v for k, v in each.attributeMap().items()}, layer.label)
        for each in layer.features.shapeless(layer.label)
    ]
    warn_of_shapeless(rows, layer.role, layer.label, notes)
    return len(rows)


def row_of(feature: QgsFeature, values: Mapping[str, object], label: str) -> Row:
    text = {name: _text(value) for name, value in values.items() if not _is_null(value)}
    return Row(str(feature.id()), _flat(feature.geometry(), label), text)


def rows_near(
    layer: VectorInput, site: Bounds, placer: Placer, notes: Notes, progress: Progress
) -> list[Row] | None:
    """None if the layer lies so far away that it says nothing about the site."""
    if next(rows_as_stored(layer, progress), None) is None:
        return []
    layer.require_crs()
    shapeless = note_shapeless(layer, notes)
    reprojection = placer.of(layer.crs)
    miles = SEARCH_MILES_BY_ROLE.get(layer.role, SEARCH_MILES)
    near = reprojection.rectangle(site.grown(miles * FEET_PER_MILE))
    rows = (
        []
        if near is None
        else in_plan(list(rows_as_stored(layer, progress, near)), layer, reprojection)
    )

    if rows and layer.role in OF_THE_JOB:
        if far := sum(1 for _ in rows_as_stored(layer, progress)) - len(rows):
            notes.warn(
                say(
                    "{layer} has {features} over a mile from the site, left out here: "
                    "check that they belong to another job.",
                    layer=layer.label,
                    features=wording.counted(far, say("feature"), say("features")),
                )
            )
    elif rows:
        # A new site is read whole, wherever its parts lie.
        total = (layer.count or 0) + len(layer.features.set_apart(layer.label))
        if (
            (far := total - shapeless - len(rows)) > 0
            and layer.count
            and layer.role is not Role.SITE
        ):
            notes.assume(
                say(
                    "{layer} has {features} over {distance} from the site, left out here.",
                    layer=layer.label,
                    features=wording.counted(far, say("feature"), say("features")),
                    distance=wording.counted(miles, say("mile"), say("miles")),
                )
            )
    else:
        wider = reprojection.rectangle(site.grown(FAR_MILES * FEET_PER_MILE))
        if (
            layer.role in OF_THE_JOB
            or wider is None
            or next(rows_as_stored(layer, progress, wider), None) is None
        ):
            notes.warn(
                say(
                    "{layer} lies far from the site and was not used: check its CRS.",
                    layer=layer.label,
                )
            )
            return None
        notes.assume(
            say(
                "{layer} covers the site, though it has nothing within {distance} of it.",
                layer=layer.label,
                distance=wording.counted(miles, say("mile"), say("miles")),
            )
        )
    return rows


def note_left_out(
    job: Job, site: Geometry, placer: Placer, notes: Notes, progress: Progress
) -> None:
    """Adds what an import could not take to `notes.left_out`."""
    notes.left_out += [(role, EMPTY) for role in job.unread]
    for layer in job.left_out:
        reprojection = placer.of(layer.crs)
        if (near := reprojection.rectangle(Bounds.of(site).grown(FEET_PER_MILE))) is not None:
            rows = in_plan(list(rows_as_stored(layer, progress, near)), layer, reprojection)
            notes.left_out += [(layer.role, row.geometry) for row in rows]


def in_plan(rows: list[Row], layer: VectorInput, reprojection: Reprojection) -> list[Row]:
    if not rows:
        return []
    shapes = np.array([row.geometry for row in rows], dtype=object)
    xy = reprojection.to_plan(shapely.get_coordinates(shapes))
    if not np.isfinite(xy).all():
        raise InputError(
            say(
                "{layer} has coordinates that cannot be placed from its CRS: "
                "correct the CRS, or choose a transformation that is installed.",
                layer=layer.label,
            )
        )
    moved = shapely.set_coordinates(shapes, xy)
    return [replace(row, geometry=shape) for row, shape in zip(rows, moved, strict=True)]


def _flat(geometry: QgsGeometry, label: str) -> Geometry:
    """Without curves, Z or M."""
    if geometry.isEmpty():
        return EMPTY
    shape = geometry.constGet()
    shape = (
        shape.segmentize(ARC_STEP_RAD)
        if QgsWkbTypes.isCurvedType(geometry.wkbType()) or shape.hasCurvedSegments()
        else shape.clone()
    )
    shape.dropZValue()
    shape.dropMValue()
    flat = QgsGeometry(shape)
    # GEOS cannot even read an unclosed or two-point ring until QGIS has mended it.
    for candidate in (lambda: flat, flat.makeValid):
        if (read := shapely.from_wkb(bytes(candidate().asWkb()), on_invalid="ignore")) is not None:
            return read
    raise InputError(
        say(
            "{layer} has a geometry that cannot be read: run Fix Geometries on it.",
            layer=label,
        )
    )


def _is_null(value: object) -> bool:
    return value is None or bool(QgsVariantUtils.isNull(value))


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(plain(value))
