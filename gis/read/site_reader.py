"""Reads the features, the land cover and the surfaces around a site into plan coordinates."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np
import shapely
from qgis.core import QgsFeature, QgsFeatureRequest, QgsGeometry, QgsRectangle, QgsWkbTypes
from shapely import Geometry

from ...core import wording
from ...core.errors import InputError
from ...core.importers.agencies.nlcd import NlcdRaster
from ...core.importers.coordinate_systems import unplaceable
from ...core.importers.dem_file import DemFile
from ...core.importers.feature_rows import FeatureRow
from ...core.importers.features import (
    features_from_rows,
    is_field_read,
    note_left_out,
    warn_of_shapeless,
)
from ...core.model.columns import ORIGIN
from ...core.model.geometry import EMPTY
from ...core.model.grid import Bounds
from ...core.model.notes import Notes
from ...core.model.plan import CENTRELINE_MARK, ROAD_EDGE, UNREAD_MARK, Feature
from ...core.model.roles import Role
from ...core.progress import Progress
from ...core.terrain.elevation_units import (
    FEET_PER_UNIT,
    ElevationUnitEvidence,
    decide_elevation_unit,
)
from ...core.terrain.raster_surface import PROBE_MARGIN_FT, DemSource, RasterSurface, misses_site
from ...core.terrain.surfaces import JoinedSurface
from ...core.terrain.tin import TinSurface
from ...core.text import message
from ...core.units import FEET_PER_MILE
from .layer_features import no_elevations
from .layer_inputs import (
    LayerInputs,
    RasterInput,
    SurfaceInput,
    TinInput,
    VectorInput,
    dem_label,
    tin_label,
)
from .layer_source import plain_value, wkt_of
from .reprojection import Reprojection, Reprojector

SEARCH_MILES = 1
# Culverts and inlets matter as far as the upslope area may reach.
SEARCH_MILES_BY_ROLE = {Role.CULVERTS: 6, Role.INLETS: 6}
# With nothing even this near, a layer is of another place or has the wrong CRS.
FAR_MILES = 10
PARCEL_REACH_FT = 10
OF_THE_JOB = (
    *(Role.DISTURBANCE, Role.STOCKPILES, Role.UTILITIES),
    *(Role.CONTROLS, Role.SLOPES, Role.GRADING),
)
ARC_STEP_RAD = math.radians(0.25)


@dataclass(frozen=True)
class SiteReader:
    """Reads any of the user's layers around one site. Use it on a Python thread."""

    site: Geometry
    """It is in plan coordinates."""
    reprojector: Reprojector
    notes: Notes
    progress: Progress

    def features(self, layer: VectorInput) -> list[Feature] | None:
        """Returns the features around the site, and notes how many lie beyond.

        It returns None if the layer lies so far away that it says nothing about the site.
        """
        if (rows := self.rows_near(layer)) is None:
            return None
        return features_from_rows(rows, layer.role, layer.name, layer.label, self.notes)

    def parcels(self, layer: VectorInput) -> list[Feature]:
        """Returns only the features at the site, since a town has thousands within a mile."""
        if not has_rows(layer, self.progress):
            return []
        layer.require_crs()
        note_shapeless(layer, self.notes)
        rows = self._rows_within(layer, PARCEL_REACH_FT)
        return features_from_rows(rows, layer.role, layer.name, layer.label, self.notes)

    def rows_near(self, layer: VectorInput) -> list[FeatureRow] | None:
        """Returns the rows of which `features` are made, in plan coordinates."""
        if not has_rows(layer, self.progress):
            return []
        layer.require_crs()
        shapeless = note_shapeless(layer, self.notes)
        miles = SEARCH_MILES_BY_ROLE.get(layer.role, SEARCH_MILES)
        distance = wording.counted(miles, message("mile"), message("miles"))
        if rows := self._rows_within(layer, miles * FEET_PER_MILE):
            self._note_far_features(layer, len(rows), shapeless, distance)
            return rows
        wider = self._rectangle(layer, FAR_MILES * FEET_PER_MILE)
        if layer.role in OF_THE_JOB or wider is None or not has_rows(layer, self.progress, wider):
            self.notes.warn(
                "{layer} lies far from the site and was not used: check its CRS.", layer=layer.label
            )
            return None
        self.notes.assume(
            "{layer} covers the site, though it has nothing within {distance} of it.",
            layer=layer.label,
            distance=distance,
        )
        return []

    def land_cover(self, raster: RasterInput) -> list[Feature] | None:
        """Returns a feature for each cover in an NLCD raster, or None if it misses the site."""
        raster.require_crs()
        way = self.reprojector.of(raster.crs)
        source = NlcdRaster(
            raster.label, raster.gdal_source, raster.layer_nodata, way.to_layer, way.to_plan
        )
        return source.features(raster.name, self.site, self.notes, self.progress.silent())

    def surface(self, given: SurfaceInput) -> RasterSurface | TinSurface:
        """Opens a DEM, a TIN, or a TIN joined to the lidar around it, with elevations in feet."""
        if not isinstance(given, TinInput):
            return self._dem(given)
        survey = self._tin(given)
        if given.lidar is None:
            return survey
        return JoinedSurface(survey, self._dem(given.lidar), self.site, self.notes)

    def note_left_out(self, inputs: LayerInputs) -> None:
        """Adds what an import could not take to `notes.left_out`."""
        self.notes.left_out += [(role, EMPTY) for role in inputs.unread]
        for layer in inputs.left_out:
            note_left_out(self._rows_within(layer, FEET_PER_MILE), layer.role, self.notes)

    def _rectangle(self, layer: VectorInput, margin_ft: float) -> QgsRectangle | None:
        return self.reprojector.of(layer.crs).rectangle(Bounds.of(self.site).grown(margin_ft))

    def _rows_within(self, layer: VectorInput, margin_ft: float) -> list[FeatureRow]:
        if (rectangle := self._rectangle(layer, margin_ft)) is None:
            return []
        rows = list(rows_as_stored(layer, self.progress, rectangle))
        if layer.role is Role.GRADING:
            # They are graded in their layer's order, which a search by place does not keep.
            near = {row.id for row in rows}
            rows = [row for row in rows_as_stored(layer, self.progress) if row.id in near]
        return rows_in_plan(rows, layer, self.reprojector.of(layer.crs))

    def _note_far_features(
        self, layer: VectorInput, near: int, shapeless: int, distance: str
    ) -> None:
        if layer.role in OF_THE_JOB:
            if far := sum(1 for _ in rows_as_stored(layer, self.progress)) - near:
                self.notes.warn(
                    "{layer} has {features} over a mile from the site, left out here: "
                    "check that they belong to another job.",
                    layer=layer.label,
                    features=wording.features(far),
                )
            return
        far = (layer.count or 0) + len(layer.features.set_apart(layer.label)) - shapeless - near
        # A new site is read whole, wherever its parts lie.
        if far > 0 and layer.count and layer.role is not Role.SITE:
            self.notes.assume(
                "{layer} has {features} over {distance} from the site, left out here.",
                layer=layer.label,
                features=wording.features(far),
                distance=distance,
            )

    def _dem(self, dem: RasterInput) -> RasterSurface:
        dem.require_crs()
        way, label = self.reprojector.of(dem.crs), dem_label(dem.name, dem.parameter)
        file = DemFile(dem.gdal_source, label, dem.layer_nodata, self.notes, self.progress)
        source = DemSource(
            label, file, wkt_of(dem.crs), way.to_layer, way.to_plan, dem.unit, dem.unit_parameter
        )
        return RasterSurface(source, self.site, self.reprojector.working_crs, self.notes)

    def _tin(self, tin: TinInput) -> TinSurface:
        """Refuses one that misses the site."""
        tin.require_crs()
        label, read = tin_label(tin.name, tin.parameter), tin.triangles(self.progress)
        if read.shapeless:
            self.notes.warn(
                "{tin} has {features} with no geometry, left out here: check the surface for gaps.",
                tin=label,
                features=wording.features(read.shapeless),
            )
        corners = read.corners.copy()
        xy = self.reprojector.of(tin.crs).to_plan(corners[..., :2].reshape(-1, 2))
        if not np.isfinite(xy).all():
            raise misses_site(label)
        corners[..., :2] = xy.reshape(-1, 3, 2)
        around = Bounds.of(self.site).grown(PROBE_MARGIN_FT)
        if not len(near := TinSurface(label, corners, read.made_from).faces_over(around)):
            raise misses_site(label)
        if not near[..., 2].any():
            raise no_elevations(label)
        low, high = np.percentile(near[..., 2], [1, 99]).tolist()
        evidence = ElevationUnitEvidence(
            label, tin.unit_parameter, tin.unit, read.declared_unit, wkt_of(tin.crs), low, high
        )
        unit, basis = decide_elevation_unit(evidence, self.reprojector.working_crs, self.notes)
        corners[..., 2] *= FEET_PER_UNIT[unit]
        return TinSurface(label, corners, read.made_from, unit, basis)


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
        is_marked = origin.endswith(CENTRELINE_MARK) or UNREAD_MARK.search(origin)
        if not (is_marked or ROAD_EDGE.match(origin)):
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


def has_rows(layer: VectorInput, progress: Progress, within: QgsRectangle | None = None) -> bool:
    """Tells whether any feature has a shape, anywhere or `within` a box in the layer's CRS."""
    return next(rows_as_stored(layer, progress, within), None) is not None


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


def _flat(geometry: QgsGeometry, label: str) -> Geometry:
    """Returns the shape without curves, Z or M."""
    if geometry.isEmpty():
        return EMPTY
    shape = geometry.constGet()
    is_curved = QgsWkbTypes.isCurvedType(geometry.wkbType()) or shape.hasCurvedSegments()
    shape = shape.segmentize(ARC_STEP_RAD) if is_curved else shape.clone()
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
