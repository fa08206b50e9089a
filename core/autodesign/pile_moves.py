"""Finds the shortest moves that put a stockpile on allowed ground."""

from collections.abc import Iterator

import numpy as np
import shapely
from shapely import Geometry, affinity

from ..analysis.site_analysis import SiteAnalysis
from ..analysis.woodland import KEPT
from ..model.control_types import Effect
from ..model.geometry import EMPTY, parts, polygons_of, union_of
from ..model.grid import Floats
from ..model.grounds import Condition
from ..model.plan import Feature
from ..model.roles import AREA, LINE, FeatureKind
from .placement import site_constraints

# From a building, a control, a bank or another pile.
CLEAR_FT = 3
# Beyond each setback. Outlines are simplified by less than half of this.
SPARE_FT, SIMPLIFIED_FT = 0.5, 0.2
MAX_PLACES = 3


def pile_moves(analysis: SiteAnalysis, pile: Feature) -> Iterator[Floats]:
    """Yields moves east and north in feet: to the nearest places, then to those in the limits."""
    ground = _allowed_ground(analysis, pile)
    anywhere = shortest_moves(pile.geometry, ground)
    yield from anywhere[:1]
    inside = shortest_moves(pile.geometry, ground & analysis.disturbance.limits)
    for move in sorted([*anywhere[1:], *inside], key=lambda each: float(np.hypot(*each))):
        if not np.allclose(move, anywhere[0], atol=SPARE_FT):
            yield move


def shortest_moves(shape: Geometry, ground: Geometry) -> list[Floats]:
    """Returns the shortest move that fits a shape into each piece of ground, the least first.

    The moves that make it cross an edge of the ground are that edge's Minkowski sum with the
    shape's reflected hull (Lozano-Perez, 1983). All others that end on the ground fit.
    """
    inner = polygons_of(ground).buffer(-SPARE_FT, quad_segs=2).simplify(SIMPLIFIED_FT)
    if inner.is_empty:
        return []
    hull = shape.convex_hull.simplify(SIMPLIFIED_FT)
    corners, centre = shapely.get_coordinates(hull), hull.centroid
    rings = map(shapely.get_coordinates, parts(inner.boundary, LINE))
    edges = np.vstack([np.stack([xy[:-1], xy[1:]], axis=1) for xy in rings])
    sums = (edges[:, :, None] - corners).reshape(len(edges), -1, 2)
    crossing = shapely.union_all(shapely.convex_hull(shapely.linestrings(sums)))
    fitting = parts(affinity.translate(inner, -centre.x, -centre.y) - crossing, AREA)
    lines = sorted(shapely.shortest_line(shapely.Point(0, 0), fitting), key=shapely.length)
    return [shapely.get_coordinates(line)[1] for line in lines[:MAX_PLACES]]


def _allowed_ground(analysis: SiteAnalysis, pile: Feature) -> Geometry:
    plan, constraints = analysis.plan, site_constraints(analysis, [])
    standing = [
        *plan.present(Condition.EXISTING, FeatureKind.STRUCTURE),
        *plan.present(Condition.PROPOSED, FeatureKind.STRUCTURE),
        *(each for each in plan.of(FeatureKind.STOCKPILE) if each is not pile),
        *plan.of(FeatureKind.OPEN_CUT, FeatureKind.INLET),
    ]
    obstacles = [
        *(each.geometry for each in standing),
        *(e.occupied_ground for e in analysis.controls.all if e.effect is not Effect.SEEDING),
        *(pond.polygon for runoff in analysis.runoffs for pond in runoff.ponds),
        constraints.steep,
        analysis.woodland.by_fate[KEPT],
    ]
    barred = [
        analysis.stockpile_exclusion or EMPTY,
        analysis.near_flow_zone,
        polygons_of(plan.union(FeatureKind.FLOODPLAIN)),
        *shapely.buffer(obstacles, CLEAR_FT, quad_segs=2),
    ]
    return polygons_of(constraints.free - union_of(barred))
