"""The worst slope of each drainage area, on one condition of the ground."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Geometry

from ... import wording
from ...model.controls import SLOPE_BREAKS
from ...model.details import CONTROL_TYPE
from ...model.factors import Factor, Factors, each_once
from ...model.grid import Floats, Ints, Mask
from ...model.plan import Plan
from ...model.roles import Kind
from ...model.shapes import LINE, areal, parts, without_specks
from ..contours import rounded_outline
from ..coverage import coverage
from ..drainage.flow import Flow
from ..drainage.paths import smooth_line
from ..neighbours import grown, large_patches, mean_around
from ..soils import erodibility, first_holding, soil_name
from .search import Stretch, grade_percent, worst_stretches
from .usle import Slope

# Sediment settles in standing water. A shallower dip is the noise of a survey.
SETTLING_DEPTH_FT = 0.25


class Erodibility:
    """K at given points: the user's one value, or else the soil map's."""

    def __init__(self, plan: Plan, factors: Factors) -> None:
        methods, soils = plan.methods, plan.of(Kind.SOIL)
        self._shapes = [soil.geometry for soil in soils]
        self._names = [*map(soil_name, soils), ""]
        self._factors = [*(erodibility(soil, methods, factors) for soil in soils), None]
        if methods.k_factor is not None:
            given = methods.stated("textures", "as given", k=methods.k_factor)
            self._factors = [given] * len(self._names)
        self._k = np.array([each["k"] if each else np.nan for each in self._factors])

    def at(self, xy: Floats) -> Floats:
        """NaN where it is not known."""
        return self._k[first_holding(self._shapes, xy)]

    def along(self, xy: Floats) -> tuple[float, str, tuple[Factor, ...]]:
        """The mean, the soils' names from the commonest down, and the factors used."""
        soils = first_holding(self._shapes, xy)
        met = [index for index, _ in Counter(soils.tolist()).most_common()]
        names = dict.fromkeys(filter(None, (self._names[index] for index in met)))
        used = each_once(filter(None, (self._factors[index] for index in met)))
        return round(float(self._k[soils].mean()), 3), ", ".join(names), tuple(used)

    def lacking(self, xy: Floats) -> str:
        """The map units without a K among the points; blank if no map unit is there."""
        soils = np.unique(first_holding(self._shapes, xy))
        names = sorted({self._names[index] for index in soils if np.isnan(self._k[index])} - {""})
        return wording.listed(names) if names else ""


@dataclass(frozen=True)
class TerrainSlopes:
    by_area: dict[int, Slope]
    too_steep: Geometry
    """Disturbed ground beyond the reach of the equation."""


def terrain_slopes(
    plan: Plan,
    flow: Flow,
    areas: Ints,
    k: Floats,
    soils: Erodibility,
    work: Geometry,
    most_percent: float,
) -> TerrainSlopes:
    """`areas` numbers the disturbed cells by drainage area, and `k` gives each its K."""
    network, grid = flow.network, flow.network.grid
    is_disturbed = (areas > 0).reshape(grid.shape) & network.has_ground
    percent = 100 * np.hypot(*np.gradient(network.ground_ft, grid.cell_ft))
    # A tenth spare, so that rounding does not split a face built just over the limit.
    is_steep = is_disturbed & (percent > most_percent - 0.1)
    is_steep = large_patches(is_steep, plan.settings.least_face_sqft / grid.cell_sqft)
    is_open = is_disturbed & ~grown(is_steep) & (network.ponded_ft < SETTLING_DEPTH_FT)
    is_open = (is_open & ~_breaks(plan, flow)).ravel() & ~flow.concentrated & ~np.isnan(k)
    is_open[[pipe.outlet_cell for pipe in network.pipes]] = False
    stretches = worst_stretches(network, areas * is_open, k, plan.methods.ls_method)
    too_steep = areal(rounded_outline(_to_its_edge(is_steep, percent), grid).intersection(work))
    return TerrainSlopes(
        {area: _slope(each, plan, flow, soils, work) for area, each in stretches.items()},
        without_specks(too_steep, plan.settings.least_face_sqft),
    )


def _to_its_edge(is_steep: Mask, percent: Floats) -> Mask:
    """A cell astride a face's edge reads flatter than the face. It is in if over half as steep."""
    whole, fringe = is_steep.copy(), grown(is_steep) & ~is_steep
    whole[fringe] = percent[fringe] > mean_around(percent, is_steep, fringe) / 2
    return whole


def _breaks(plan: Plan, flow: Flow) -> Mask:
    """Wide enough that no diagonal step slips through."""
    grid = flow.network.grid
    lines = [
        line
        for control in plan.of(Kind.CONTROL)
        if control.detail(CONTROL_TYPE) in SLOPE_BREAKS
        for line in parts(control.geometry, LINE)
    ]
    return coverage(shapely.MultiLineString(lines).buffer(0.75 * grid.cell_ft), grid) >= 0.5


def _slope(stretch: Stretch, plan: Plan, flow: Flow, soils: Erodibility, work: Geometry) -> Slope:
    grid, cells = flow.network.grid, stretch.cells
    xy = grid.centres(cells)
    between = smooth_line(xy, grid.cell_ft).simplify(0.6 * grid.cell_ft)
    top_ft, toe_ft = flow.network.ground_ft.flat[cells[[0, -1]]]
    points = shapely.get_coordinates(between)
    points[0], points[-1] = (
        _carried_on(points[before], points[end], work, grid.cell_ft)
        for before, end in ((1, 0), (-2, -1))
    )
    line, (k, soil, factors) = shapely.LineString(points), soils.along(xy)
    percent = float(grade_percent(top_ft - toe_ft, between.length))
    method, by_length = plan.methods.ls_method, stretch.worst_by_length
    return Slope(percent, round(line.length), k, method, soil, factors, line, None, by_length)


def _carried_on(before: Floats, end: Floats, work: Geometry, cell_ft: float) -> Floats:
    """From a cell's centre to the limits if they are that near, or else to the cell's edge."""
    direction = (end - before) / np.hypot(*(end - before))
    inside_ft = shapely.LineString([end, end + 1.5 * cell_ft * direction]).intersection(work).length
    return end + direction * (inside_ft if inside_ft < 1.49 * cell_ft else cell_ft / 2)
