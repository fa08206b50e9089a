"""A trap, a basin or a pond as it is cut into the ground: its levels, and the earth that it moves.

The outline is the shore at the crest. From there the sides run down to the bottom, and up to the
ground or to the top of an embankment. Where the grading already digs the hollow, that decides.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry

from ...model.columns import (
    BOTTOM_FT,
    CREST_FT,
    DEPTH_IN,
    ORIFICE_FT,
    SIDE_SLOPE,
    TOP_FT,
    WIDTH_FT,
)
from ...model.control_types import PONDS, Effect
from ...model.geometry import polygons_of
from ...model.grid import Bounds, Floats, Grid, Mask
from ...model.grounds import Surface
from ...model.plan import Plan
from ...model.roles import POINT
from ...terrain.cells import cells_in
from ...terrain.contours import outline as cells_outline
from ...terrain.surfaces import LayeredSurface
from ...units import CUFT_PER_CY, INCHES_PER_FOOT
from .control import Control, controls_of, working_units
from .pools import StageArea

# The usual proportions. None of them is confirmed in a standard.
USUAL_SIDE_SLOPE, BANK_TOP_FT = 2, 4
TRAP_DEPTH_FT, BASIN_DEPTH_FT, SEDIMENT_FT, FREEBOARD_FT = 3, 5, 1, 1
MAX_TRAP_BANK_FT = 5
# This project's own figures: a basin's highest bank, and the usual one above its outlet.
MAX_BASIN_BANK_FT, BASIN_RISE_FT = 10, 3
# A hollow's brim, and ground that an outlet can drain to, are looked for this far out.
AROUND_FT = 30
# A hollow is a trap's own if it fills this share of the outline.
MIN_HOLLOW_SHARE = 1 / 3
# Water that reaches so far has only backed up if the ground rises, and it wets little of it.
MIN_DITCH_RISE_FT, MAX_BACKED_UP_SHARE = 0.08, 0.25
# Two levels that differ by less than this are taken as one.
SAME_LEVEL_FT = 0.25
CELLS_ACROSS, MIN_CELL_FT, RIM_POINTS = 120, 0.5, 96
STEEPEST_SIDE = 0.01

# It gives a ground's elevations on any grid.
Sampler = Callable[[Grid], Floats]


@dataclass(frozen=True, eq=False)
class Hollow:
    """A closed hollow that a surface holds."""

    floor_ft: Floats
    """The elevations of its cells, from the lowest."""
    cell_sqft: float
    spill_ft: float
    shore_ft: float
    """The usual elevation of the outline that is drawn on it."""

    @property
    def bottom_ft(self) -> float:
        """Its lowest elevation."""
        return float(self.floor_ft[0])

    def stage_area(self) -> StageArea:
        """Returns the surface of its water, from the bottom to the brim."""
        count = math.ceil(10 * (self.spill_ft - self.bottom_ft)) + 1
        levels_ft = np.linspace(self.bottom_ft, self.spill_ft, count)
        wet = np.searchsorted(self.floor_ft, levels_ft + 1e-3)
        return StageArea(levels_ft, wet * self.cell_sqft)


@dataclass(frozen=True)
class Rim:
    """The elevations of one ground along an outline."""

    low_ft: float
    high_ft: float
    outfall_ft: float
    """The lowest ground within `AROUND_FT`, to which an outlet can be led."""

    @property
    def fall_ft(self) -> float:
        """How far the ground falls across the outline."""
        return self.high_ft - self.low_ft


@dataclass(frozen=True, eq=False)
class TrapSection:
    """The levels of one trap, basin or pond on one ground. Those not stated are the usual ones."""

    control: Control
    bottom_ft: float
    """As deep as its sides, or the surface, let it be."""
    crest_ft: float
    top_ft: float
    outlet_ft: float
    """Of its lowest outlet, which is the crest unless an orifice lies below that."""
    claimed_depth_ft: float
    """Below that outlet, as it is typed or as is usual."""
    rim: Rim | None
    hollow: Hollow | None = None

    @property
    def depth_ft(self) -> float:
        """The depth of its pool below the lowest outlet. A surface gives it to 0.1 ft."""
        return round(self.outlet_ft - self.bottom_ft, 1 if self.hollow else 2)

    @property
    def side_slope(self) -> float:
        """The run of its sides for each foot of rise."""
        return side_slope_of(self.control)

    @property
    def is_pit(self) -> bool:
        """Whether it is a trap with no stated levels on level ground, which needs no embankment."""
        is_level = self.rim is None or self.rim.fall_ft <= SAME_LEVEL_FT
        return is_level and self.control.effect is Effect.TRAP and not has_levels(self.control)

    @property
    def is_top_open(self) -> bool:
        """Whether its embankment is to be as high as the storms need. A pond's is as graded."""
        is_graded = self.hollow is not None and self.top_ft == self.hollow.spill_ft
        is_fixed = is_graded and self.control.effect is Effect.POND
        return self.control.feature.detail(TOP_FT) is None and not is_fixed

    @cached_property
    def stage_area(self) -> StageArea:
        """The surface of its water at each elevation."""
        if self.hollow:
            return self.hollow.stage_area()
        top_ft = max(self.top_ft, self.crest_ft + BASIN_RISE_FT)
        bottom_ft = min(self.bottom_ft, self.crest_ft)
        shore = _plan_shape(self.control)
        return StageArea.of_outline(shore, self.crest_ft, self.side_slope, bottom_ft, top_ft)

    def finished_ft(self, ground_ft: Floats, outside_ft: Floats) -> Floats:
        """Returns the ground once it is built, by each place's signed distance from the outline."""
        run = self.side_slope
        side_ft = np.maximum(self.crest_ft + outside_ft / run, self.bottom_ft)
        beyond_top_ft = outside_ft - (self.top_ft - self.crest_ft) * run - BANK_TOP_FT
        bank_ft = np.minimum(side_ft, self.top_ft - np.maximum(beyond_top_ft, 0) / run)
        # Ground that is already below the bottom is not filled.
        filled_ft = np.where(side_ft > self.bottom_ft, np.maximum(ground_ft, bank_ft), ground_ft)
        filled_ft = ground_ft if self.is_pit else filled_ft
        if self.hollow:
            is_short = self.top_ft > self.hollow.spill_ft + SAME_LEVEL_FT
            return np.where(is_short & (outside_ft > 0), filled_ft, ground_ft)
        return np.minimum(filled_ft, side_ft)


def side_slope_of(control: Control) -> float:
    """Returns the run of a trap's sides for each foot of rise."""
    stated = control.feature.detail(SIDE_SLOPE)
    return USUAL_SIDE_SLOPE if stated is None else float(max(stated, STEEPEST_SIDE))


def has_levels(control: Control) -> bool:
    """Returns whether the plan fixes the level of a trap's water."""
    return any(control.feature.detail(each) is not None for each in (CREST_FT, TOP_FT, ORIFICE_FT))


def has_depth(control: Control) -> bool:
    """Returns whether the plan says how deep a trap is dug."""
    return any(control.feature.detail(each) is not None for each in (DEPTH_IN, BOTTOM_FT))


def window_around(outline: Geometry, margin_ft: float = AROUND_FT) -> Grid:
    """Returns fine cells over an outline and a margin."""
    bounds = Bounds.of(outline).grown(margin_ft)
    cell_ft = max(MIN_CELL_FT, math.sqrt(bounds.area_sqft) / CELLS_ACROSS)
    return Grid.covering(bounds.grown(cell_ft), cell_ft, outline.bounds[:2])


def rim_around(outline: Geometry, elevations_ft: Callable[[Floats], Floats]) -> Rim | None:
    """Returns the rim on a ground that gives the elevation at any (x, y); None if it is off it."""
    rings = (outline, *(outline.buffer(AROUND_FT * share, 4) for share in (1 / 3, 2 / 3, 1)))
    edges = (shapely.segmentize(e.boundary, e.length / RIM_POINTS) for e in rings if e.area)
    found_ft = [elevations_ft(shapely.get_coordinates(edge)) for edge in edges]
    if not outline.area or np.isnan(found_ft[0]).all():
        return None
    low_ft, high_ft = np.nanmin(found_ft[0]), np.nanmax(found_ft[0])
    return Rim(float(low_ft), float(high_ft), float(np.nanmin(np.concatenate(found_ft))))


def graded_hollow(control: Control, final: Sampler, first: Sampler | None) -> Hollow | None:
    """Returns the hollow that the final ground holds under a control, if that decides its shape.

    A trap may be dug deeper in a natural hollow, so one that the first ground has too is not its.
    Nor is one that a fill merely dams, if the outline runs across it and not along its shore.
    """
    if not (outline := polygons_of(control.occupied_ground)):
        return None
    grid = window_around(outline)
    ground_ft = final(grid)
    before_ft = None if first is None or control.effect is Effect.POND else first(grid)
    if before_ft is not None and not (np.abs(ground_ft - before_ft) > SEDIMENT_FT / 2).any():
        return None
    core = outline.buffer(-outline.area / outline.length / 2)
    rings = (core, outline.buffer(AROUND_FT / 3, 4), outline.buffer(AROUND_FT, 4))
    zones = [cells_in(each, grid) for each in rings]
    spill_ft, is_wet = _flooded(ground_ft, *zones)
    wet_sqft = np.count_nonzero(is_wet & cells_in(outline, grid)) * grid.cell_sqft
    if wet_sqft < MIN_HOLLOW_SHARE * outline.area:
        return None
    floor_ft = np.sort(ground_ft[is_wet])
    if before_ft is not None:
        natural_ft, was_wet = _flooded(before_ft, *zones)
        natural_ft -= float(before_ft[was_wet].min(initial=natural_ft))
        if spill_ft - floor_ft[0] < natural_ft + SEDIMENT_FT / 2:
            return None
    if spill_ft - floor_ft[0] <= SEDIMENT_FT:
        return None
    edge = shapely.segmentize(outline.boundary, outline.length / RIM_POINTS)
    along_ft = _interpolated(ground_ft, grid)(shapely.get_coordinates(edge))
    low_ft, shore_ft, high_ft = np.nanpercentile(along_ft, (10, 50, 90)).tolist()
    is_across = high_ft - low_ft > SEDIMENT_FT and low_ft < floor_ft[0] + 2 * SEDIMENT_FT
    if (
        is_across
        and before_ft is not None
        and np.median((before_ft - ground_ft)[is_wet]) < SAME_LEVEL_FT
    ):
        return None
    return Hollow(floor_ft, grid.cell_sqft, spill_ft, shore_ft)


def _flooded(ground_ft: Floats, inner: Mask, beside: Mask, near: Mask) -> tuple[float, Mask]:
    """The level at which water on the lowest inner cell would run away, and what it wets."""
    is_wet, is_known = np.zeros_like(near), ~np.isnan(ground_ft)
    if not (inner := inner & is_known).any():
        return 0.0, is_wet
    seed = int(np.where(inner, ground_ft, np.inf).argmin())
    low_ft, high_ft = float(ground_ft.flat[seed]), float(np.nanmax(ground_ft))
    ground_ft, is_out = np.nan_to_num(ground_ft, nan=-np.inf), ~(near & is_known)

    def runs_away(pool: Mask) -> bool:
        """Water that only backs up a ditch which feeds it does not."""
        if not (beyond := pool & is_out).any():
            return False
        if beyond.sum() > MAX_BACKED_UP_SHARE * is_out.sum() or (beyond & beside).any():
            return True
        arms, _ = ndimage.label(pool & ~beside)
        return any(
            ground_ft[arm & is_out].min() < ground_ft[arm].min() + MIN_DITCH_RISE_FT
            for arm in (arms == each for each in np.unique(arms[beyond]))
        )

    level_ft = low_ft + SEDIMENT_FT / 2
    while high_ft - low_ft > 0.002:
        labels, _ = ndimage.label(ground_ft < level_ft)
        if not runs_away(pool := labels == labels.flat[seed]):
            low_ft, is_wet = level_ft, pool & near
        elif is_wet.any():
            high_ft = level_ft
        else:
            break
        level_ft = (low_ft + high_ft) / 2
    return round(low_ft, 2), is_wet


def _interpolated(ground_ft: Floats, grid: Grid) -> Callable[[Floats], Floats]:
    def at(xy: Floats) -> Floats:
        columns, rows = (grid.column_row(xy) - 0.5).T
        return ndimage.map_coordinates(ground_ft, [rows, columns], order=1, cval=np.nan)

    return at


def usual_crest_ft(rim: Rim) -> float:
    """Returns the crest at which a pool is half cut into the slope, and half held by a bank."""
    if rim.fall_ft <= SAME_LEVEL_FT:
        return round(rim.low_ft, 2)
    return round(rim.low_ft + min(rim.fall_ft / 2, MAX_TRAP_BANK_FT - FREEBOARD_FT - 0.1), 1)


def cut_section(
    control: Control, rim: Rim | None, hollow: Hollow | None, invert_ft: float | None = None
) -> TrapSection:
    """Returns a control's levels on a ground. `invert_ft` is that of a pipe that drains it."""
    columns = BOTTOM_FT, CREST_FT, TOP_FT, ORIFICE_FT, DEPTH_IN
    bottom_ft, crest_ft, top_ft, orifice_ft, depth_in = map(control.feature.detail, columns)
    is_trap = control.effect is Effect.TRAP
    low_ft = max((each for each in (orifice_ft, invert_ft) if each is not None), default=None)
    rise_ft = FREEBOARD_FT if is_trap else BASIN_RISE_FT - FREEBOARD_FT * (low_ft is not None)
    if hollow:
        crest_ft, top_ft = _held_levels(control, hollow, low_ft)
    elif crest_ft is None:
        if low_ft is not None:
            crest_ft = low_ft
            rise_ft = BASIN_RISE_FT
        elif top_ft is not None:
            crest_ft = top_ft - rise_ft
        elif bottom_ft is not None and (depth_in is not None or not rim):
            crest_ft = bottom_ft + (depth_in or 0) / INCHES_PER_FOOT
        else:
            crest_ft = usual_crest_ft(rim) if rim else 0.0
    top_ft = crest_ft + rise_ft if top_ft is None else top_ft
    outlet_ft = crest_ft if low_ft is None else min(low_ft, crest_ft)
    depths_ft = [] if bottom_ft is None else [outlet_ft - bottom_ft]
    depths_ft += [] if depth_in is None else [depth_in / INCHES_PER_FOOT]
    usual_ft = TRAP_DEPTH_FT if is_trap else BASIN_DEPTH_FT
    claimed_ft = min(depths_ft, default=outlet_ft - hollow.bottom_ft if hollow else usual_ft)
    if hollow:
        bottom_ft = hollow.bottom_ft
    else:
        bottom_ft = crest_ft - _reach_ft(control, crest_ft - outlet_ft + claimed_ft)
    return TrapSection(control, bottom_ft, crest_ft, top_ft, outlet_ft, claimed_ft, rim, hollow)


def _held_levels(
    control: Control, hollow: Hollow, low_ft: float | None
) -> tuple[float, float | None]:
    """The crest, which is no higher than the surface holds water, and the top if it is known."""
    crest_ft, top_ft = map(control.feature.detail, (CREST_FT, TOP_FT))
    spill_ft = hollow.spill_ft
    if crest_ft is None:
        is_shore = hollow.shore_ft > hollow.bottom_ft + SEDIMENT_FT
        crest_ft = round(hollow.shore_ft, 2) if is_shore else spill_ft
        crest_ft = crest_ft if low_ft is None else low_ft
    if crest_ft > spill_ft + SAME_LEVEL_FT:
        crest_ft = spill_ft
    # A brim at the crest is the spillway, and says nothing of the embankment.
    if control.effect is Effect.POND and spill_ft > crest_ft + SAME_LEVEL_FT:
        top_ft = top_ft if top_ft and top_ft <= spill_ft + SAME_LEVEL_FT else spill_ft
    elif top_ft is None and spill_ft >= crest_ft + FREEBOARD_FT:
        top_ft = spill_ft
    return crest_ft, top_ft


def _plan_shape(control: Control) -> Geometry:
    """A point with a length and a width has the shape of their rectangle."""
    if control.dimension == POINT and control.area_sqft:
        width_ft = control.feature.detail(WIDTH_FT)
        return shapely.box(0, 0, control.area_sqft / width_ft, width_ft)
    return polygons_of(control.occupied_ground)


def _reach_ft(control: Control, depth_ft: float) -> float:
    """That depth below the outline, or else the depth at which its sides meet."""
    shape, run = _plan_shape(control), side_slope_of(control)
    if depth_ft <= 0 or not shape or shape.buffer(-(depth_ft - 0.004) * run, join_style="mitre"):
        return depth_ft
    open_ft, closed_ft = 0.0, min(depth_ft, math.sqrt(shape.area) / run)
    while closed_ft - open_ft > 0.004:
        trial_ft = (open_ft + closed_ft) / 2
        is_open = shape.buffer(-trial_ft * run, join_style="mitre")
        open_ft, closed_ft = (trial_ft, closed_ft) if is_open else (open_ft, trial_ft)
    return closed_ft


@dataclass(frozen=True, eq=False)
class TrapEarthwork:
    """What it takes to build one trap, basin or pond, in cubic yards."""

    section: TrapSection
    cut_cy: float
    fill_cy: float
    """Its digging and its embankment, but for what the proposed surface has already."""
    footprint: Geometry
    """Out to where its sides meet the ground."""
    deepest_cy: float
    """The cut, were it as deep as any trap usually is."""

    @property
    def control(self) -> Control:
        """The control that is built."""
        return self.section.control

    @property
    def is_astray(self) -> bool:
        """Whether its levels cannot belong to this ground."""
        crest_ft, rim, off_ft = self.section.crest_ft, self.section.rim, 2 * MAX_BASIN_BANK_FT
        return bool(rim and not rim.low_ft - off_ft < crest_ft < rim.high_ft + off_ft)

    @property
    def is_certain(self) -> bool:
        """Whether the plan gives its depth, and a level that belongs to this ground."""
        return (has_depth(self.control) or self.section.hollow is not None) and not self.is_astray


def dug_controls(plan: Plan) -> list[Control]:
    """Returns the traps and basins that have a size, and the ponds that also have a depth."""
    sized = (each for each in working_units(controls_of(plan, *PONDS)) if each.area_sqft)
    return [each for each in sized if each.effect is not Effect.POND or has_depth(each)]


def trap_earthworks(plan: Plan) -> list[TrapEarthwork]:
    """Returns the earthwork of each of the `dug_controls`."""
    if not (controls := dug_controls(plan)):
        return []
    surfaces = [each for each in (plan.existing, plan.proposed) if each]
    if surfaces[1:]:
        surfaces[1] = LayeredSurface(surfaces[1], surfaces[0])
    return [_earthwork(control, surfaces, plan.proposed is not None) for control in controls]


def _earthwork(control: Control, surfaces: Sequence[Surface], is_designed: bool) -> TrapEarthwork:
    """It is cut into the ground that its levels suit best, or with none into the final ground."""
    outline = polygons_of(control.occupied_ground)
    grid = window_around(outline)
    grounds_ft = [surface.sample(grid) for surface in surfaces]
    hollow = None
    if is_designed:
        first = (lambda _: grounds_ft[0]) if surfaces[1:] else None
        hollow = graded_hollow(control, lambda _: grounds_ft[-1], first)
    xy = grid.centres(np.arange(math.prod(grid.shape)))
    outside_ft = shapely.distance(outline.boundary, shapely.points(xy)).reshape(grid.shape)
    outside_ft[cells_in(outline, grid)] *= -1
    trials = []
    for ground_ft in grounds_ft if has_levels(control) and not hollow else grounds_ft[-1:]:
        if rim := rim_around(outline, _interpolated(ground_ft, grid)):
            section = cut_section(control, rim, hollow)
            if hollow and control.feature.detail(TOP_FT) is None:
                section = replace(section, top_ft=hollow.spill_ft)
            change_ft = section.finished_ft(ground_ft, outside_ft) - ground_ft
            trials.append((section, ground_ft, np.nan_to_num(change_ft)))
    if not trials:
        section = cut_section(control, None, None)
        grounds_ft = [level_ft := np.full(grid.shape, section.crest_ft)]
        trials = [(section, level_ft, section.finished_ft(level_ft, outside_ft) - level_ft)]
    section, ground_ft, change_ft = min(trials, key=lambda trial: np.abs(trial[2]).sum())
    footprint = _footprint(
        outline,
        np.abs(change_ft) > SAME_LEVEL_FT * (1 if section.is_pit else 0.25),
        outside_ft,
        grid,
    )
    graded_ft = np.nan_to_num(grounds_ft[-1] - ground_ft)

    def beyond_grading_cy(change_ft: Floats, sign: int) -> float:
        extra_ft = np.nan_to_num(sign * change_ft) - np.maximum(sign * graded_ft, 0)
        return float(np.maximum(extra_ft, 0).sum() * grid.cell_sqft / CUFT_PER_CY)

    deepest = replace(section, bottom_ft=section.outlet_ft - BASIN_DEPTH_FT)
    deepest_cy = beyond_grading_cy(deepest.finished_ft(ground_ft, outside_ft) - ground_ft, -1)
    cut_cy, fill_cy = (beyond_grading_cy(change_ft, sign) for sign in (-1, 1))
    return TrapEarthwork(section, cut_cy, fill_cy, footprint, deepest_cy)


def _footprint(outline: Geometry, is_changed: Mask, outside_ft: Floats, grid: Grid) -> Geometry:
    """The outline, and the ground around it whose level changes."""
    if not (is_changed & (outside_ft > 0)).any():
        return outline
    around = cells_outline(is_changed, grid)
    return polygons_of(outline | around.simplify(grid.cell_ft))
