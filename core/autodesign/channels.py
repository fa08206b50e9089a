"""Proposes mat, stone, ditch checks and inlet protection, for slopes, channels and pipes."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import shapely
from shapely import Geometry
from shapely.ops import substring

from .. import wording
from ..analysis.controls.control_analysis import ControlAnalysis
from ..analysis.controls.inlets_and_outlets import outlets
from ..analysis.controls.linings_and_ditch_checks import (
    LiningCoverage,
    check_spacings,
    dry_site,
    lined_area,
    needs_no_checks,
)
from ..analysis.controls.routed_terrain import RoutedTerrain
from ..model.control_types import (
    CHANNEL_LININGS,
    CHANNEL_MAT,
    DITCH_CHECK,
    INLET_PROTECTION,
    LININGS,
    PROTECTED_WITHIN_FT,
    RIPRAP,
    SLOPE_MAT,
    Effect,
)
from ..model.geometry import EMPTY, parts, polygons_of, without_specks
from ..model.plan import Feature
from ..model.roles import AREA, LINE
from ..text import message
from .placement import even_steps, proposed_control

MAT_HALF_WIDTH_FT = 5
PAST_CREST_FT = 2
# Steeper than this, checks would crowd each other, and mat would not hold.
MAX_MATTED_GRADE = 0.1
# A channel is cut into reaches of about this length, each lined for its own grade.
REACH_FT = 15
APRON_FT, APRON_HALF_WIDTH_FT = 12, 4
STONE = {"material": "riprap on fabric", "depth_in": 18}
CHECK = {"material": "stone", "length_ft": 12, "depth_in": 18}
# Of the fall that the rule allows.
FALL_SHARE = 0.85
MIN_CHECK_SPACING_FT = 13
MAX_PASSES = 3


def slope_mats(
    bare: LiningCoverage, banks: list[Geometry], trial: ControlAnalysis
) -> Iterator[Feature]:
    """Yields mat for the steep faces that have none, carried a little past their crests.

    `banks` are too narrow for the surface to show how steep they are, and get mat too.
    """
    if (steep := shapely.union_all([bare.uncovered, *banks])).is_empty:
        return
    grown = steep.buffer(PAST_CREST_FT + 3, quad_segs=4).buffer(-3, quad_segs=4).simplify(0.8)
    dry, lined = dry_site(trial.plan).buffer(-0.1), lined_area(trial.plan, trial.all, *LININGS)
    reason = message("The slope under it is built steep enough to need mat.")
    for shape in parts(without_specks((grown & dry) - lined, 20), AREA):
        yield proposed_control(SLOPE_MAT, shape, reason)


def channel_linings(bare: LiningCoverage, trial: ControlAnalysis) -> Iterator[Feature]:
    """Yields mat for the channels that have no lining, and riprap where they are too steep."""
    steep, gentle = list[Geometry](), list[Geometry]()
    for line in parts(bare.uncovered, LINE):
        ends_ft = np.linspace(0, line.length, max(round(line.length / REACH_FT), 1) + 1)
        xy = shapely.get_coordinates(line.interpolate(ends_ft))
        falls_ft = np.diff(trial.terrains.final.elevations_ft(xy))
        for (start_ft, end_ft), fall_ft in zip(pairwise(ends_ft), falls_ft, strict=True):
            is_steep = abs(fall_ft) > MAX_MATTED_GRADE * (end_ft - start_ft)
            (steep if is_steep else gentle).append(substring(line, start_ft, end_ft))
    stone, mat = (_strip(shapely.MultiLineString(e), trial, bare.floor) for e in (steep, gentle))
    yield from (_chute(shape) for shape in parts(stone, AREA))
    for shape in parts(without_specks(mat - stone, 20), AREA):
        yield proposed_control(CHANNEL_MAT, shape, message("It lines a permanent drainage way."))


def ditch_checks(ways: Geometry, trial: ControlAnalysis) -> list[Feature]:
    """Returns checks along each drainage way that has none, and between two too far apart.

    Where there is no room for another, a riprap chute takes its place.
    """
    terrain, rule = trial.terrains.final, trial.rules.ditch_checks
    reason = message("It keeps the fall from check to check within {fall}.", fall=rule.amount)
    placed = [each.geometry for each in trial.of(Effect.DITCH_CHECK)]
    is_barred, dry = needs_no_checks(trial.final_routes), dry_site(trial.plan).buffer(-3)
    drafted: list[Feature] = []

    def place(line: Geometry) -> bool:
        count = len(drafted)
        for point in _at_even_falls(line, terrain, FALL_SHARE * rule.limit):
            cell = terrain.grid.cells_at(shapely.get_coordinates(point))[0]
            is_crowded = shapely.dwithin(point, placed, MIN_CHECK_SPACING_FT).any()
            if not (is_barred[cell] or is_crowded) and dry.contains(point):
                placed.append(point)
                drafted.append(proposed_control(DITCH_CHECK, point, reason, **CHECK))
        return len(drafted) > count

    drawn = shapely.GeometryCollection(placed)
    for line in parts(ways, LINE):
        if not line.dwithin(drawn, MIN_CHECK_SPACING_FT):
            place(line)
    for _ in range(MAX_PASSES):
        spacings = check_spacings(trial.with_controls(drafted).final_routes)
        if not (apart := [each for each in spacings if not rule.holds(each.fall_ft)]):
            break
        for spacing in apart:
            if not place(spacing.line):
                middle = substring(spacing.line, 0.3, 0.7, normalized=True)
                drafted += map(_chute, parts(_strip(middle, trial), AREA))
    return drafted


def inlet_protection(trial: ControlAnalysis) -> list[Feature]:
    """Returns a device for each unprotected opening on the site that the work drains to."""
    dry, drafted = dry_site(trial.plan), list[Feature]()
    for opening in (load.opening for load in trial.inlet_loads):
        is_done = any(each.geometry.dwithin(opening.place, 1) for each in drafted)
        if opening.protection is None and dry.intersects(opening.place) and not is_done:
            inlet = wording.capitalized(opening.structure.phrase)
            reason = message("{inlet} takes runoff from disturbed ground.", inlet=inlet)
            drafted.append(proposed_control(INLET_PROTECTION, opening.place, reason))
    return drafted


def outlet_aprons(trial: ControlAnalysis) -> Iterator[Feature]:
    """Yields a riprap apron for each unprotected outlet on the dry part of the site."""
    dry = dry_site(trial.plan)
    for outlet in outlets(trial.final_routes, trial.inlet_loads):
        if not outlet.is_protected and dry.intersects(outlet.place):
            reason = message("It slows the flow from {name}.", name=outlet.name)
            yield from _apron(outlet.place, outlet.behind, reason, dry)


def berm_aprons(trial: ControlAnalysis) -> Iterator[Feature]:
    """Yields a riprap apron wherever a berm's end lets its water go on bare ground."""
    dry, devices = dry_site(trial.plan), lined_area(trial.plan, trial.all, *CHANNEL_LININGS)
    for outflow in trial.diversion_outflows:
        if not (outflow.overtops or devices.dwithin(outflow.place, PROTECTED_WITHIN_FT)):
            uphill = trial.terrains.final.uphill(xy := shapely.get_coordinates(outflow.place), 30)
            reason = message("It spreads the flow at the end of a diversion.")
            for apron in _apron(outflow.place, shapely.Point((xy + uphill)[0]), reason, dry):
                devices |= apron.geometry
                yield apron


def _apron(start: Geometry, behind: Geometry, reason: str, dry: Geometry) -> Iterator[Feature]:
    xy, back = shapely.get_coordinates([start, behind])
    ahead = (xy - back) / np.hypot(*(xy - back)) if (xy != back).any() else np.array([0, -1])
    line = shapely.LineString([xy - 2 * ahead, xy + APRON_FT * ahead])
    shapes = parts(line.buffer(APRON_HALF_WIDTH_FT, cap_style="flat") & dry.buffer(-0.1), AREA)
    if shapes:
        yield proposed_control(RIPRAP, min(shapes, key=start.distance), reason, **STONE)


def _chute(shape: Geometry) -> Feature:
    reason = message("The channel is too steep here for mat and checks.")
    return proposed_control(RIPRAP, shape, reason, **STONE)


def _strip(lines: Geometry, trial: ControlAnalysis, floor: Geometry = EMPTY) -> Geometry:
    """It is wider where the `floor` of a channel needs that."""
    strip = lines.buffer(MAT_HALF_WIDTH_FT, quad_segs=3)
    wider = [e for e in parts(floor, LINE) if e.intersects(strip) and not strip.covers(e)]
    strip = shapely.union_all([strip, *(e.buffer(2, cap_style="square") for e in wider)])
    strip = strip.simplify(0.3)
    return polygons_of(strip & dry_site(trial.plan).buffer(-0.1))


def _at_even_falls(line: Geometry, terrain: RoutedTerrain, max_fall_ft: float) -> list[Geometry]:
    """Between its ends, and not at them."""
    elevations_ft = terrain.elevations_ft(xy := terrain.stations(line))
    if np.isnan(elevations_ft).any():
        return []
    if elevations_ft[0] < elevations_ft[-1]:
        xy, elevations_ft = xy[::-1], elevations_ft[::-1]
    fallen_ft = elevations_ft[0] - np.minimum.accumulate(elevations_ft)
    return list(shapely.points(xy[even_steps(fallen_ft, fallen_ft[-1] / max_fall_ft)]))
