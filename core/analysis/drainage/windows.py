"""Lays out the grids for routing from the site itself, and not from north or a DEM's cells.

A job that is moved, turned or reprojected is then routed on the same cells. A long site costs as
much at one bearing as at another.
"""

import math
from dataclasses import dataclass, replace

import numpy as np
import shapely
from shapely import Geometry

from ...model.grid import Bounds, Floats, Grid
from ...model.grounds import Ground, PerGround
from ...model.plan import Plan
from ...model.roles import FeatureKind
from ...terrain.cells import window_around
from ...terrain.narrow_relief import with_narrow_relief

LONGEST_PIPE_FT = 1500
# A change of projection moves a vertex off its straight line by less than this.
STRAIGHT_FT = 0.05
# Shares by which envelopes differ: too little for a site to have any axis, or one best axis.
ROUND_SHARE, TIED_SHARE = 0.01, 0.0002
MAX_BEARINGS = 360
# A side's last part of a cell counts from this share. No side that is drawn to whole feet is near.
LAST_CELL_SHARE = 0.47


@dataclass(frozen=True)
class SiteAxes:
    """Axes along the site's sides, from its middle. All its `Bounds` are in feet along them."""

    middle: tuple[float, float]
    x_axis: tuple[float, float]
    """A unit vector within 45 degrees of east."""
    site: Bounds
    core: Bounds
    """What is routed in full detail: the site, and any pipe that carries water on or off it."""

    @classmethod
    def of(cls, plan: Plan) -> "SiteAxes":
        """Returns the axes of the smallest rectangle around the plan's site."""
        first = shapely.get_coordinates(plan.of(FeatureKind.SITE)[0].geometry)[0]
        angle = _axis_angle(plan.site, first)
        unset = Bounds(0, 0, 0, 0)
        axes = cls(tuple(first), (math.cos(angle), math.sin(angle)), unset, unset)
        middle = axes.outline(axes.bounds_of(plan.site)).centroid
        axes = replace(axes, middle=(middle.x, middle.y))
        site = axes.bounds_of(plan.site)
        return replace(axes, site=site, core=site)

    def with_culverts(self, plan: Plan) -> "SiteAxes":
        """Returns the same axes, with a core that holds the culverts that cross the site."""
        culverts = (each.geometry for each in plan.of(FeatureKind.CULVERT))
        pipes = [p for p in culverts if p.intersects(plan.site) and p.length <= LONGEST_PIPE_FT]
        return replace(self, core=self.bounds_of(plan.site, *pipes))

    def bounds_of(self, *shapes: Geometry) -> Bounds:
        """Returns the bounds of shapes that are in plan coordinates."""
        xy = (shapely.get_coordinates(shapes) - self.middle) @ self._axes.T
        return Bounds(*xy.min(axis=0).tolist(), *xy.max(axis=0).tolist())

    def outline(self, bounds: Bounds) -> Geometry:
        """Returns the rectangle in plan coordinates."""
        return shapely.transform(bounds.box(), lambda xy: xy @ self._axes + self.middle)

    def around(self, reach_ft: float) -> Geometry:
        """Returns the rectangle, in plan coordinates, that reaches so far beyond the core."""
        return self.outline(self.core.grown(reach_ft))

    def grid(self, bounds: Bounds, cell_ft: float) -> Grid:
        """Returns square cells over `bounds`, which fit the site as evenly as they can."""
        across, down = (
            math.floor(side_ft / cell_ft + 1 - LAST_CELL_SHARE) * cell_ft / 2
            for side_ft in (self.site.width_ft, self.site.height_ft)
        )
        upright = Grid.covering(bounds, cell_ft, anchor=(across, down))
        x, y = (upright.origin @ self._axes + self.middle).tolist()
        (a, b), (c, d) = (upright.steps @ self._axes).tolist()
        return Grid((x, y), (a, b), (c, d), upright.shape)

    def middle_cell(self, grid: Grid) -> tuple[float, float]:
        """Returns the row and the column of the middle. They are whole at a cell's centre."""
        column, row = (2 * grid.column_row(np.array(self.middle))).round() / 2 - 0.5
        return float(row), float(column)

    @property
    def _axes(self) -> Floats:
        cos, sin = self.x_axis
        return np.array([(cos, sin), (-sin, cos)])


@dataclass(frozen=True)
class RoutingWindow:
    """The elevations of every ground on one grid, whose border is given over to the rim."""

    axes: SiteAxes
    bounds: Bounds
    """What was asked for. The grid is smaller where the data end."""
    grid: Grid
    elevations_ft: PerGround[Floats]
    fill_ft: PerGround[Floats | None]
    """Each later surface less the first ground. It is NaN where either is missing."""

    @property
    def inside_edge(self) -> Geometry:
        """The rectangle within which ground that ends does so for want of data."""
        return self.axes.outline(self.bounds.grown(-2 * self.grid.cell_ft))


def sample_window(
    plan: Plan, axes: SiteAxes, bounds: Bounds, cell_ft: float, *, in_detail: bool = False
) -> RoutingWindow:
    """Returns the ground within `bounds`, without the rows and columns that have none.

    In detail, it keeps the berms and ditches around the site that lie between its cells' centres.
    """
    data = axes.bounds_of(*(surface.bounds.box() for surface in plan.surfaces))
    grid = axes.grid(bounds.within(data).grown(cell_ft), cell_ft)

    def sampled_ft(ground: Ground) -> Floats:
        with (surface := ground.surface).kept_open():
            feet = surface.sample(grid)
            return with_narrow_relief(surface, plan.site, grid, feet) if in_detail else feet

    by_surface = {id(each.surface): each for each in plan.grounds}
    sampled = {key: sampled_ft(ground) for key, ground in by_surface.items()}
    own_ft = plan.grounds.map(lambda ground: sampled[id(ground.surface)].view())
    is_known = ~np.logical_and.reduce([np.isnan(each) for each in own_ft])
    if is_known.any():
        # With a cell more each way, for the rim.
        rows, columns = window_around(is_known, 1)
        own_ft = own_ft.map(lambda each: np.ascontiguousarray(each[rows, columns]))
        grid = grid.part(rows.start, columns.start, own_ft.first.shape)
    first_ft = own_ft.first
    elevations_ft = own_ft.map(lambda each: np.where(np.isnan(each), first_ft, each))
    fill_ft = own_ft.map(lambda each: None if each is first_ft else each - first_ft)
    return RoutingWindow(axes, bounds, grid, elevations_ft, fill_ft)


def coarse_window(
    plan: Plan, axes: SiteAxes, bounds: Bounds, min_cell_ft: float, max_cells: int
) -> RoutingWindow:
    """Returns the ground within `bounds`, on the finest multiple of the cell that is few enough.

    What counts is the ground that is known, which only a first sample shows.
    """

    def cell_ft(area_sqft: float) -> float:
        return min_cell_ft * max(math.ceil(math.sqrt(area_sqft / max_cells) / min_cell_ft), 1)

    window = sample_window(plan, axes, bounds, first_ft := cell_ft(bounds.area_sqft))
    known = axes.bounds_of(window.grid.footprint).grown(2 * first_ft).within(bounds)
    if (finer_ft := cell_ft(known.area_sqft)) < 0.75 * first_ft:
        return replace(sample_window(plan, axes, known, finer_ft), bounds=bounds)
    return window


def _axis_angle(site: Geometry, first: Floats) -> float:
    """In radians from east. Where the shape cannot choose, the vertex `first` does."""
    hull = shapely.simplify(site.convex_hull, STRAIGHT_FT)
    xy = shapely.get_coordinates(hull)[:-1]
    xy = np.roll(xy, -int(np.hypot(*(xy - first).T).argmin()), axis=0) - xy.mean(axis=0)
    sides = np.roll(xy, -1, axis=0) - xy
    sides = sides[np.sort(np.argsort(-np.hypot(*sides.T), kind="stable")[:MAX_BEARINGS])]
    to_first = first - shapely.get_coordinates(site.centroid)[0]
    x, y = np.vstack([sides, to_first]).T
    angles = (np.arctan2(y, x) + math.pi / 4) % (math.pi / 2) - math.pi / 4

    def girths_ft(angles: Floats) -> Floats:
        cos, sin = np.cos(angles), np.sin(angles)
        return np.ptp(xy @ [cos, sin], axis=0) + np.ptp(xy @ [-sin, cos], axis=0)

    own_ft = girths_ft(angles[:-1])
    is_round = girths_ft(np.radians(np.arange(90))).max() <= (1 + ROUND_SHARE) * own_ft.min()
    angle = angles[-1 if is_round else (own_ft <= (1 + TIED_SHARE) * own_ft.min()).argmax()]
    return 0.0 if abs(angle) * own_ft.min() < STRAIGHT_FT else float(angle)
