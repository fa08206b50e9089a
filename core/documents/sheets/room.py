"""The room left on a map: where text may go, and what it would cover there."""

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Geometry

from ...model.grid import Floats, Mask
from ...model.pens import pens
from ...model.shapes import AREA, POINT
from ...progress import Progress
from .drawing import Mark

Shapes = NDArray[np.object_]
PIECE_IN = 0.15
CORNERS = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) / 2


def boxes(centres: Floats, width: float, height: float, angles_rad: Floats | float = 0) -> Shapes:
    cos, sin = (np.broadcast_to(f(angles_rad), len(centres))[:, None] for f in (np.cos, np.sin))
    x, y = (CORNERS * (width, height)).T
    offsets = np.stack([x * cos - y * sin, x * sin + y * cos], axis=-1)
    return shapely.polygons(centres[:, None] + offsets)


class Room:
    def __init__(
        self, frame: Geometry, marks: list[Mark], feet_per_inch: float, progress: Progress
    ) -> None:
        self._progress = progress
        self._frame = frame
        shapely.prepare(frame)
        self._taken: list[Geometry] = []
        self._taken_tree = shapely.STRtree([])
        pieces, weights, owners = [], [], []
        for number, mark in enumerate(marks):
            pen = pens()[mark.pen]
            if shapely.get_dimensions(mark.geometry) == POINT:
                self.take(mark.geometry.buffer(pen.size_mm / 25.4 / 2 * feet_per_inch, quad_segs=2))
            elif pen.clear:
                found, shares = _pieces(mark.geometry, PIECE_IN * feet_per_inch)
                if shapely.get_dimensions(mark.geometry) == AREA and (pen.hatch or pen.stipple):
                    found, shares = np.append(found, mark.geometry), np.append(shares, 1)
                pieces.append(found)
                weights.append(shares * pen.clear)
                owners.append(np.full(len(found), number))
        self._linework = shapely.STRtree(np.concatenate([np.empty(0, object), *pieces]))
        self._weights = np.concatenate([[], *weights])
        self._owners = np.concatenate([[], *owners])

    def take(self, *shapes: Geometry) -> None:
        self._taken += shapes

    def is_free(self, shapes: Shapes) -> Mask:
        """Inside the frame, and clear of all text, leaders and symbols."""
        is_free = shapely.contains(self._frame, shapes)
        indexed = len(self._taken_tree)
        if len(self._taken) > indexed + 16:
            self._taken_tree, indexed = shapely.STRtree(self._taken), len(self._taken)
        is_free[self._taken_tree.query(shapes, "intersects")[0]] = False
        is_free[shapely.STRtree(self._taken[indexed:]).query(shapes, "intersects")[0]] = False
        return is_free

    def cost(self, shapes: Shapes, but_mark: int = -1) -> Floats:
        """How much linework each would cover, weighed by how much that matters."""
        self._progress.stop_if_cancelled()
        which, pieces = self._linework.query(shapes, "intersects")
        weights = self._weights[pieces] * (self._owners[pieces] != but_mark)
        return np.bincount(which, weights, len(shapes)).astype(float)


def _pieces(geometry: Geometry, longest_ft: float) -> tuple[Shapes, Floats]:
    """Short straight pieces of its lines, each with its length as a share of the longest."""
    is_area = shapely.get_dimensions(geometry) == AREA
    rough = (geometry.boundary if is_area else geometry).simplify(longest_ft / 8)
    xy, line = shapely.get_coordinates(
        shapely.get_parts(rough.segmentize(longest_ft)), return_index=True
    )
    pairs = np.stack([xy[:-1], xy[1:]], axis=1)[line[:-1] == line[1:]]
    pieces = shapely.linestrings(pairs) if len(pairs) else np.empty(0, object)
    return pieces, np.maximum(shapely.length(pieces) / longest_ft, 0.3)
