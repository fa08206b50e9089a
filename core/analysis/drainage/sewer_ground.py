"""The ground and the ponds at the ends of storm pipes, as elevations in feet. NaN is unknown."""

import math
from collections.abc import Sequence

import numpy as np
import shapely
from shapely import Geometry

from ...model.columns import BOTTOM_FT, CREST_FT, DEPTH_IN, ORIFICE_FT
from ...model.control_types import PONDS, TRAPS
from ...model.grid import Bounds, Grid
from ...model.grounds import Condition, Surface
from ...model.plan import Feature, Plan
from ...model.roles import FeatureKind
from ...units import INCHES_PER_FOOT

# A pipe's end that is this near a pond, a channel or a culvert is in it.
BESIDE_FT = 15
# The most cells across a pond's outline at which its ground is read.
MAX_CELLS_ACROSS = 60
# The grading digs a pond if it lowers its ground by this much.
DUG_FT = 1
# The pool under a surface that may show only the water, and that of a basin of no stated depth.
POOL_FT, BASIN_FT = 3, 5


def nearest(
    features: list[Feature], place: Geometry, within_ft: float = BESIDE_FT
) -> Feature | None:
    """Returns the nearest of some features to a place, if any is so near."""
    near = [each for each in features if each.geometry.dwithin(place, within_ft)]
    return min(near, key=lambda each: each.geometry.distance(place), default=None)


class SewerGround:
    """Reads the surfaces before or after the work, with no routing."""

    def __init__(self, plan: Plan, condition: Condition) -> None:
        surfaces = [plan.proposed, plan.existing][condition is Condition.EXISTING :]
        self._surfaces = [each for each in surfaces if each]
        basins = [
            each for each in plan.of(FeatureKind.CONTROL) if each.control_type.effect in PONDS
        ]
        kinds = FeatureKind.STORMWATER_POND, FeatureKind.POND
        self.ponds = plan.present(condition, *kinds) + basins * (condition is Condition.PROPOSED)
        self._sampled_ft: dict[tuple[Geometry, float], float] = {}

    def lowest_ft(self, place: Geometry, within_ft: float = 0) -> float:
        """Returns the lowest ground so near a point or an outline."""
        if (place, within_ft) not in self._sampled_ft:
            self._sampled_ft[place, within_ft] = _lowest_ft(self._surfaces, place, within_ft)
        return self._sampled_ft[place, within_ft]

    def level_ft(self, place: Geometry) -> float:
        """Returns the ground at a point, or the shore of the pond that it lies in."""
        if (pond := nearest(self.ponds, place)) and pond.geometry.area:
            place = shapely.get_point(shapely.shortest_line(pond.geometry.boundary, place), 0)
        return self.lowest_ft(place)

    def grate_ft(self, place: Geometry) -> float:
        """Returns the highest that an inlet's grate may be. In a pond, it may be on a riser."""
        return float(np.fmax(self.lowest_ft(place), self.level_ft(place)))

    def water_ft(self, pond: Feature) -> float:
        """Returns the lowest that water may stand in a pond: at its ground, or a lower outlet."""
        stated_ft = [pond.detail(each) or math.inf for each in (CREST_FT, ORIFICE_FT)]
        return float(np.min([self.lowest_ft(pond.geometry, 1), *stated_ft]))

    def bottom_ft(self, pond: Feature) -> float:
        """Returns the lowest that the bottom of a trap or a graded pond may be."""
        before_ft = _lowest_ft(self._surfaces[1:], pond.geometry, 1)
        if self.lowest_ft(pond.geometry, 1) <= before_ft - DUG_FT:
            return self.lowest_ft(pond.geometry, 1) - POOL_FT
        if pond.kind is not FeatureKind.CONTROL or pond.control_type.effect not in TRAPS:
            return math.nan
        depth_ft = max((pond.detail(DEPTH_IN) or 0) / INCHES_PER_FOOT, BASIN_FT)
        return pond.detail(BOTTOM_FT) or self.water_ft(pond) - depth_ft

    def bed_ft(self, channel: Feature, place: Geometry) -> float:
        """Returns the lowest that the bed of a water or a ditch may be, beside a place."""
        nearest_point = shapely.get_point(shapely.shortest_line(channel.geometry, place), 0)
        depth_ft = max((channel.detail(DEPTH_IN) or 0) / INCHES_PER_FOOT, POOL_FT)
        return self.lowest_ft(nearest_point, BESIDE_FT) - depth_ft


def _lowest_ft(surfaces: Sequence[Surface], place: Geometry, within_ft: float) -> float:
    """Each surface fills the gaps of those before it."""
    (west, south, east, north), middle = place.bounds, place.representative_point()
    cell_ft = max(1, (east - west) / MAX_CELLS_ACROSS, (north - south) / MAX_CELLS_ACROSS)
    corner = middle.x - cell_ft / 2, middle.y + cell_ft / 2
    grid = Grid.covering(Bounds.of(place).grown(within_ft + cell_ft / 2), cell_ft, corner)
    centres = shapely.points(grid.centres(np.arange(math.prod(grid.shape))))
    is_near, feet = shapely.dwithin(place, centres, within_ft + 0.01), np.full(1, np.nan)
    for surface in surfaces:
        feet = np.where(np.isnan(feet), surface.sample(grid).ravel()[is_near], feet)
    return float(np.fmin.reduce(feet))
