"""Reads a vector layer's features, or a TIN's triangles, into plan coordinates."""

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
    QgsWkbTypes,
)
from shapely import Geometry

from ...core import wording
from ...core.errors import InputError
from ...core.importers.coordinate_systems import unplaceable
from ...core.importers.feature_rows import FeatureRow
from ...core.importers.features import is_field_read, warn_of_shapeless
from ...core.model.columns import ORIGIN
from ...core.model.geometry import EMPTY
from ...core.model.grid import Bounds
from ...core.model.notes import Notes
from ...core.model.plan import CENTRELINE_MARK, ROAD_EDGE
from ...core.model.roles import Role
from ...core.progress import Progress
from ...core.terrain.elevation_units import (
    FEET_PER_UNIT,
    ElevationUnitEvidence,
    decide_elevation_unit,
)
from ...core.terrain.raster_surface import PROBE_MARGIN_FT, misses_site
from ...core.terrain.tin import TinSurface
from ...core.text import message
from ...core.units import FEET_PER_MILE
from .layer_inputs import LayerInputs, TinInput, VectorInput, tin_label
from .layer_source import plain_value, wkt_of
from .reprojection import Reprojection, Reprojector
from .triangles import no_elevations

SEARCH_MILES = 1
# Culverts and inlets matter as far as the upslope area may reach.
SEARCH_MILES_BY_ROLE = {Role.CULVERTS: 6, Role.INLETS: 6}
# With nothing even this near, a layer is of another place or has the wrong CRS.
FAR_MILES = 10
OF_THE_JOB = (Role.DISTURBANCE, Role.STOCKPILES, Role.UTILITIES, Role.CONTROLS, Role.SLOPES)
ARC_STEP_RAD = math.radians(0.25)


def rows_near(
    layer: VectorInput, site: Bounds, reprojector: Reprojector, notes: Notes, progress: Progress
) -> list[FeatureRow] | None:
    """Returns the rows around the site in plan coordinates, and notes how many lie beyond.

    It returns None if the layer lies so far away that it says nothing about the site.
    """
    if next(rows_as_stored(layer, progress), None) is None:
        return []
    layer.require_crs()
    shapeless = note_shapeless(layer, notes)
    reprojection = reprojector.of(layer.crs)
    miles = SEARCH_MILES_BY_ROLE.get(layer.role, SEARCH_MILES)
    distance = wording.counted(miles, message("mile"), message("miles"))
    if rows := _rows_within(layer, site.grown(miles * FEET_PER_MILE), reprojection, progress):
        _note_far_features(layer, len(rows), shapeless, distance, notes, progress)
        return rows
    wider = reprojection.rectangle(site.grown(FAR_MILES * FEET_PER_MILE))
    if (
        layer.role in OF_THE_JOB
        or wider is None
        or next(rows_as_stored(layer, progress, wider), None) is None
    ):
        notes.warn(
            "{layer} lies far from the site and was not used: check its CRS.", layer=layer.label
        )
        return None
    notes.assume(
        "{layer} covers the site, though it has nothing within {distance} of it.",
        layer=layer.label,
        distance=distance,
    )
    return []


def rows_as_stored(
    layer: VectorInput, progress: Progress, within: QgsRectangle | None = None
) -> Iterator[FeatureRow]:
    """Yields a layer's rows in its own CRS, and refuses a layer that has rows but no shapes.

    Features with no shape are passed over, and `note_shapeless` names them.
    """
    indexes = {
        field.name().lower(): index
        for index, field in enumerate(layer.fields)
        if is_field_read(field.name()) or field.name() == ORIGIN.name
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
            "{layer} has no geometry that can be read: choose a layer of points, lines or "
            "polygons.",
            layer=layer.label,
        )


def rows_in_plan(
    rows: list[FeatureRow], layer: VectorInput, reprojection: Reprojection
) -> list[FeatureRow]:
    """Returns rows that are in a layer's CRS in plan coordinates."""
    if not rows:
        return []
    shapes = np.array([row.geometry for row in rows], dtype=object)
    xy = reprojection.to_plan(shapely.get_coordinates(shapes))
    if not np.isfinite(xy).all():
        raise unplaceable(layer.label)
    moved = shapely.set_coordinates(shapes, xy)
    return [replace(row, geometry=shape) for row, shape in zip(rows, moved, strict=True)]


def row_of(feature: QgsFeature, values: Mapping[str, object], label: str) -> FeatureRow:
    """Returns a feature as a flat shape, with those of `values` that are not null as text."""
    text = {name: _text(value) for name, value in values.items() if plain_value(value) is not None}
    return FeatureRow(str(feature.id()), _flat(feature.geometry(), label), text)


def note_shapeless(layer: VectorInput, notes: Notes) -> int:
    """Warns of the features that have no shape, and returns how many there are."""
    rows = [
        row_of(each, {k.lower(): v for k, v in each.attributeMap().items()}, layer.label)
        for each in layer.features.shapeless(layer.label)
    ]
    warn_of_shapeless(rows, layer.role, layer.label, notes)
    return len(rows)


def note_left_out(
    inputs: LayerInputs, site: Geometry, reprojector: Reprojector, notes: Notes, progress: Progress
) -> None:
    """Adds what an import could not take to `notes.left_out`."""
    notes.left_out += [(role, EMPTY) for role in inputs.unread]
    around = Bounds.of(site).grown(FEET_PER_MILE)
    for layer in inputs.left_out:
        rows = _rows_within(layer, around, reprojector.of(layer.crs), progress)
        notes.left_out += [(layer.role, row.geometry) for row in rows]


def read_tin(
    tin: TinInput, site: Geometry, reprojector: Reprojector, notes: Notes, progress: Progress
) -> TinSurface:
    """Returns a TIN as a surface in feet, and refuses one that misses the site."""
    tin.require_crs()
    label, read = tin_label(tin.name, tin.parameter), tin.triangles(progress)
    if read.shapeless:
        notes.warn(
            "{tin} has {features} with no geometry, left out here: check the surface for gaps.",
            tin=label,
            features=wording.features(read.shapeless),
        )
    corners = read.corners.copy()
    xy = reprojector.of(tin.crs).to_plan(corners[..., :2].reshape(-1, 2))
    if not np.isfinite(xy).all():
        raise misses_site(label)
    corners[..., :2] = xy.reshape(-1, 3, 2)
    around = Bounds.of(site).grown(PROBE_MARGIN_FT)
    if not len(near := TinSurface(label, corners, read.made_from).faces_over(around)):
        raise misses_site(label)
    low, high = np.percentile(near[..., 2], [1, 99]).tolist()
    if not near[..., 2].any():
        raise no_elevations(label)
    crs_wkt = wkt_of(tin.crs)
    evidence = ElevationUnitEvidence(
        label, tin.unit_parameter, tin.unit, read.declared_unit, crs_wkt, low, high
    )
    unit, basis = decide_elevation_unit(evidence, reprojector.working_crs, notes)
    corners[..., 2] *= FEET_PER_UNIT[unit]
    return TinSurface(label, corners, read.made_from, unit, basis)


def _rows_within(
    layer: VectorInput, bounds: Bounds, reprojection: Reprojection, progress: Progress
) -> list[FeatureRow]:
    if (rectangle := reprojection.rectangle(bounds)) is None:
        return []
    return rows_in_plan(list(rows_as_stored(layer, progress, rectangle)), layer, reprojection)


def _note_far_features(
    layer: VectorInput, near: int, shapeless: int, distance: str, notes: Notes, progress: Progress
) -> None:
    if layer.role in OF_THE_JOB:
        if far := sum(1 for _ in rows_as_stored(layer, progress)) - near:
            notes.warn(
                "{layer} has {features} over a mile from the site, left out here: "
                "check that they belong to another job.",
                layer=layer.label,
                features=wording.features(far),
            )
        return
    far = (layer.count or 0) + len(layer.features.set_apart(layer.label)) - shapeless - near
    # A new site is read whole, wherever its parts lie.
    if far > 0 and layer.count and layer.role is not Role.SITE:
        notes.assume(
            "{layer} has {features} over {distance} from the site, left out here.",
            layer=layer.label,
            features=wording.features(far),
            distance=distance,
        )


def _flat(geometry: QgsGeometry, label: str) -> Geometry:
    """Returns the shape without curves, Z or M."""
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
        "{layer} has a geometry that cannot be read: run Fix Geometries on it.", layer=label
    )


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(plain_value(value))
