"""Reads the village's layers near one site, and moves geometry to and from the village's CRS."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import numpy as np
import shapely
from qgis.core import QgsCoordinateReferenceSystem, QgsCoordinateTransformContext
from shapely import Geometry

from ...core.errors import DemMissesSiteError, InputError
from ...core.importers.agencies.codes import without_artificial_centrelines
from ...core.model.grid import Floats
from ...core.model.grounds import Surface
from ...core.model.notes import Notes
from ...core.model.plan import InputSource, Plan, with_unique_ids
from ...core.model.result_table import OutputCrs
from ...core.model.roles import Role
from ...core.model.working_crs import WorkingCrs
from ...core.progress import Progress
from ...core.terrain.surfaces import share_covered
from ...core.text import message
from ...core.village.discrepancies import VillageData
from .layer_inputs import LayerInputs, SurfaceInput
from .layer_source import horizontal_crs, wkt_of
from .reprojection import plan_reprojector
from .site_layers import dem_source, vector_source
from .site_reader import SiteReader, has_rows


class VillageTransform:
    """Moves geometry between a plan's coordinates and the CRS of a file of the village's."""

    def __init__(
        self, working_crs: WorkingCrs, crs_wkt: str, context: QgsCoordinateTransformContext
    ) -> None:
        self._working_crs = working_crs
        self._crs = horizontal_crs(QgsCoordinateReferenceSystem.fromWkt(crs_wkt))
        self.points = plan_reprojector(working_crs, context).of(self._crs)

    def to_plan(self, geometry: Geometry) -> Geometry:
        """Returns the geometry in the plan's coordinates, in feet."""
        return self._moved(geometry, self.points.to_plan)

    def to_village(self, geometry: Geometry) -> Geometry:
        """Returns the geometry in the village's CRS. Raises if that does not cover it."""
        return self._moved(geometry, self.points.to_layer)

    @property
    def output_crs(self) -> OutputCrs:
        """The village's CRS, as the one in which result layers are written."""
        return OutputCrs(
            self._crs.description() or self._crs.authid(),
            wkt_of(self._crs),
            lambda geometry: self.to_village(self._working_crs.from_crs(geometry)),
        )

    def _moved(self, geometry: Geometry, move: Callable[[Floats], Floats]) -> Geometry:
        if geometry.is_empty:
            return geometry
        moved = shapely.transform(geometry, move)
        if not np.isfinite(shapely.get_coordinates(moved)).all():
            raise InputError(
                "The site cannot be placed in the CRS '{crs}': choose one that covers it.",
                crs=self._crs.description(),
            )
        return moved


def read_village(inputs: LayerInputs, plan: Plan, progress: Progress) -> VillageData:
    """Reads what the village's layers hold around the plan, and if the plan seems misplaced."""
    progress.report(0, message("Reading the village's layers"))
    features, sources, given, unusable = [], [], set[Role](), set[Role]()
    has_data, notes, context = set[Role](), Notes(), inputs.transform_context
    reader = SiteReader(plan.site, plan_reprojector(plan.crs, context), notes, progress)
    for layer in inputs.vectors:
        found = reader.parcels(layer) if layer.role is Role.PARCELS else reader.features(layer)
        given.add(layer.role)
        if found is None:
            unusable.add(layer.role)
        if found or has_rows(layer, progress):
            has_data.add(layer.role)
        features += found or []
        sources.append(vector_source(layer, found))
    ground = None
    if inputs.existing and (read := _ground(inputs.existing, reader)):
        ground, source = read
        sources.append(source)
    is_off_parcels = Role.PARCELS in has_data and not any(
        each.role is Role.PARCELS and each.geometry.intersects(plan.site) for each in features
    )
    # A mile with no wetland proves nothing, but roads, soils and ground are everywhere.
    is_telling = bool(inputs.existing or has_data & (unusable | {Role.ROADS, Role.SOILS}))
    is_far = is_telling and not (features or ground)
    return VillageData(
        features=with_unique_ids(without_artificial_centrelines(features, notes)),
        given=frozenset(given),
        # Where the plan is misplaced, that a layer has nothing near it proves nothing.
        known=frozenset(() if is_off_parcels or is_far else given - unusable),
        ground=ground,
        sources=tuple(replace(each, layer=f"The village's {each.layer}") for each in sources),
        from_crs=lambda wkt: VillageTransform(plan.crs, wkt, context).points.to_plan,
        is_off_parcels=is_off_parcels,
        is_far=is_far,
        notes=notes.frozen(),
    )


def _ground(dem: SurfaceInput, reader: SiteReader) -> tuple[Surface, InputSource] | None:
    """None if it misses this site, which need not stop a review."""
    with suppress(DemMissesSiteError):
        if share_covered(reader.site, surface := reader.surface(dem)):
            return surface, dem_source(dem, surface, reader.site)
    reader.notes.warn(
        "The village's DEM has no elevations on the site, and was not used: check its CRS."
    )
    return None
