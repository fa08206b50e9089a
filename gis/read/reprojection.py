"""Goes between a layer's CRS and plan coordinates, by the transform that the canvas uses."""

import math
from dataclasses import dataclass, replace

import numpy as np
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsCsException,
    QgsLineString,
    QgsRectangle,
)

from ...core.model.grid import Bounds, Floats
from ...core.model.working_crs import WorkingCrs
from .layer_source import horizontal_crs

LINE_WKB_HEADER_BYTES = 9


@dataclass(frozen=True)
class Reprojection:
    """The way between one layer's CRS and plan coordinates. What it cannot place is NaN."""

    steps: tuple[QgsCoordinateTransform, ...]
    feet_per_unit: float
    shift_ft: tuple[float, float] = (0.0, 0.0)

    def pinned(self, plan_xy: Floats, layer_xy: Floats) -> "Reprojection":
        """Shifts it to put one point where another machine did, whatever its datum shift."""
        east, north = (plan_xy - self.to_plan(layer_xy))[0].tolist()
        return replace(self, shift_ft=(east, north)) if math.hypot(east, north) > 0.001 else self

    def to_plan(self, xy: Floats) -> Floats:
        """Returns rows of x and y in the layer's CRS as plan coordinates, in feet."""
        for step in self.steps:
            xy = _apply(step, xy, Qgis.TransformDirection.Forward)
        return xy * self.feet_per_unit + self.shift_ft

    def to_layer(self, xy: Floats) -> Floats:
        """Returns rows of plan coordinates, in feet, as x and y in the layer's CRS."""
        xy = (xy - self.shift_ft) / self.feet_per_unit
        for step in reversed(self.steps):
            xy = _apply(step, xy, Qgis.TransformDirection.Reverse)
        return xy

    def rectangle(self, bounds: Bounds) -> QgsRectangle | None:
        """Returns the box around some bounds in the layer's CRS, or None if it has none."""
        ring = bounds.box().exterior.segmentize(bounds.width_ft / 8)
        xy = self.to_layer(np.array(ring.coords))
        return QgsRectangle(*xy.min(axis=0), *xy.max(axis=0)) if np.isfinite(xy).all() else None


@dataclass(frozen=True)
class Reprojector:
    """Makes the `Reprojection` of any layer into one plan's working CRS."""

    working_crs: WorkingCrs
    site_crs: QgsCoordinateReferenceSystem
    context: QgsCoordinateTransformContext

    def of(self, crs: QgsCoordinateReferenceSystem) -> Reprojection:
        """Goes through the site's own CRS, for which the project may have chosen a datum shift."""
        steps = [QgsCoordinateTransform(horizontal_crs(crs), self.site_crs, self.context)]
        if self.working_crs.is_local:
            local = QgsCoordinateReferenceSystem.fromWkt(self.working_crs.crs_wkt)
            steps.append(QgsCoordinateTransform(self.site_crs, local, self.context))
        return Reprojection(tuple(steps), self.working_crs.feet_per_unit)


def plan_reprojector(
    working_crs: WorkingCrs, context: QgsCoordinateTransformContext
) -> Reprojector:
    """Returns what moves other layers into a plan file's own CRS."""
    crs = QgsCoordinateReferenceSystem.fromWkt(working_crs.crs_wkt)
    return Reprojector(replace(working_crs, is_local=False), crs, context)


def _apply(step: QgsCoordinateTransform, xy: Floats, direction: Qgis.TransformDirection) -> Floats:
    if not step.isValid() or not np.isfinite(xy).all():
        return np.full(xy.shape, np.nan)
    if step.isShortCircuited():
        return xy
    line = QgsLineString(xy[:, 0].tolist(), xy[:, 1].tolist())
    try:
        line.transform(step, direction)
    except QgsCsException:
        return np.full(xy.shape, np.nan)
    # Through WKB, since a call for each point is far slower.
    points = np.frombuffer(bytes(line.asWkb()), dtype=np.float64, offset=LINE_WKB_HEADER_BYTES)
    return points.reshape(-1, 2).copy()
