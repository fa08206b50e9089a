"""Exact distances between shapes, without trying every pair of their edges."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely import Geometry

from ..model.grid import Floats

# For fewer pairs of vertices than this, an index costs more than it saves.
LEAST_INDEXED_PAIRS = 20_000


def prepared(shape: Geometry) -> Geometry:
    """A copy with an index, since threads may not share one."""
    own = shapely.transform(shape, lambda xy: xy)
    shapely.prepare(own)
    return own


def shortest_line(origin: Geometry, target: Geometry) -> Geometry:
    """As shapely's, which uses an index only from a prepared line."""
    pairs = shapely.get_num_coordinates([origin, target]).prod(dtype=float)
    if pairs >= LEAST_INDEXED_PAIRS and not origin.intersects(target):
        origin = prepared(origin.boundary if origin.geom_type.endswith("Polygon") else origin)
    return shapely.shortest_line(origin, target)


def nearest_of(
    origin: Geometry, shapes: Sequence[Geometry], half_widths_ft: Floats | None = None
) -> tuple[int, float]:
    """The index of the nearest, and its distance less its half-width. Of equals, the first."""
    less_ft = np.zeros(len(shapes)) if half_widths_ft is None else half_widths_ft
    at_least_ft = shapely.distance(origin.envelope, shapely.envelope(shapes)) - less_ft
    best_ft, best = np.inf, 0
    for index in np.argsort(at_least_ft).tolist():
        if not at_least_ft[index] <= best_ft + 1e-6:
            break
        feet = _distance_ft(origin, shapes[index]) - float(less_ft[index])
        best_ft, best = min((best_ft, best), (feet, index))
    return best, best_ft


def _distance_ft(origin: Geometry, target: Geometry) -> float:
    if shapely.get_num_coordinates([origin, target]).prod(dtype=float) < LEAST_INDEXED_PAIRS:
        return float(origin.distance(target))
    return 0.0 if origin.intersects(target) else float(shortest_line(origin, target).length)
