"""Between a layer's CRS and plan coordinates, by the same transform that the canvas uses."""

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

from ..core.model.frame import Frame
from ..core.model.grid import Bounds, Floats
from .job import horizontal


class Reprojection:
    """Points that cannot be transformed come back as NaN."""

    def __init__(
        self,
        crs: QgsCoordinateReferenceSystem,
        frame: Frame,
        context: QgsCoordinateTransformContext,
    ) -> None:
        working = QgsCoordinateReferenceSystem.fromWkt(frame.crs_wkt)
        self._transform = QgsCoordinateTransform(horizontal(crs), working, context)
        self._feet_per_unit = frame.feet_per_unit

    def to_plan(self, xy: Floats) -> Floats:
        return self._apply(xy, Qgis.TransformDirection.Forward) * self._feet_per_unit

    def to_layer(self, xy: Floats) -> Floats:
        return self._apply(xy / self._feet_per_unit, Qgis.TransformDirection.Reverse)

    def rectangle(self, bounds: Bounds) -> QgsRectangle | None:
        """In the layer's CRS; None if that cannot hold it."""
        ring = bounds.box().exterior.segmentize(bounds.width_ft / 8)
        xy = self.to_layer(np.array(ring.coords))
        return QgsRectangle(*xy.min(axis=0), *xy.max(axis=0)) if np.isfinite(xy).all() else None

    def _apply(self, xy: Floats, direction: Qgis.TransformDirection) -> Floats:
        if self._transform.isShortCircuited() and self._transform.isValid():
            return xy
        if not len(xy) or not self._transform.isValid():
            return np.full(xy.shape, np.nan)
        line = QgsLineString(xy[:, 0].tolist(), xy[:, 1].tolist())
        try:
            line.transform(self._transform, direction)
        except QgsCsException:
            return np.full(xy.shape, np.nan)
        # Through WKB, whose header for a line is 9 bytes: a call for each point is far slower.
        return np.frombuffer(bytes(line.asWkb()), dtype=np.float64, offset=9).reshape(-1, 2).copy()
