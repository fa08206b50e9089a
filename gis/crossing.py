"""Geometry between a plan's coordinates and the CRS of one of the village's files."""

from collections.abc import Callable

import numpy as np
import shapely
from qgis.core import QgsCoordinateReferenceSystem, QgsCoordinateTransformContext
from shapely import Geometry

from ..core.errors import InputError
from ..core.model.frame import Frame
from ..core.model.grid import Floats
from ..core.model.placing import Placing
from ..core.text import say
from .layer_source import horizontal, wkt_of
from .read_plan_file import placer_of


class Crossing:
    def __init__(self, frame: Frame, crs_wkt: str, context: QgsCoordinateTransformContext) -> None:
        self._frame, self._crs = frame, horizontal(QgsCoordinateReferenceSystem.fromWkt(crs_wkt))
        self.points = placer_of(frame, context).of(self._crs)

    def inward(self, geometry: Geometry) -> Geometry:
        return self._moved(geometry, self.points.to_plan)

    def outward(self, geometry: Geometry) -> Geometry:
        return self._moved(geometry, self.points.to_layer)

    @property
    def placing(self) -> Placing:
        return Placing(
            self._crs.description() or self._crs.authid(),
            wkt_of(self._crs),
            lambda geometry: self.outward(self._frame.from_crs(geometry)),
        )

    def _moved(self, geometry: Geometry, move: Callable[[Floats], Floats]) -> Geometry:
        if geometry.is_empty:
            return geometry
        moved = shapely.transform(geometry, move)
        if not np.isfinite(shapely.get_coordinates(moved)).all():
            raise InputError(
                say(
                    "The site cannot be placed in the CRS '{crs}': choose one that covers it.",
                    crs=self._crs.description(),
                )
            )
        return moved
