"""Drafts what lines and guards the ways of water: mat, stone, ditch checks and inlet protection."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import shapely
from shapely import Geometry
from shapely.ops import substring

from .. import wording
from ..measure.protection.ditch_checks import unchecked
from ..measure.protection.linings import Bare, covered, dry_site
from ..measure.protection.protection import Protection
from ..measure.protection.terrain import Terrain
from ..model.controls import CHANNEL_LININGS, LININGS, PROTECTED_WITHIN_FT
from ..model.plan import Feature
from ..model.rules import Rules
from ..model.shapes import AREA, LINE, areal, parts, without_specks
from ..text import say
from .proposal import control

MAT_HALF_WIDTH_FT = 5
PAST_CREST_FT = 2
# Steeper than this, checks would crowd each other, and mat would not hold.
STEEPEST_MATTED = 0.1
REACH_FT = 15
APRON_FT, APRON_HALF_WIDTH_FT = 12, 4
STONE = {"material": "riprap on fabric", "depth_in": 18}
CHECK = {"material": "stone", "length_ft": 12, "depth_in": 18}
# Of the fall that the rule allows.
FALL_SHARE = 0.85
CLOSEST_CHECKS_FT = 13
MOST_PASSES = 3


def slope_mats(bare: Bare, banks: list[Geometry], tried: Protection) -> Iterator[Feature]:
    """`banks` are too narrow for the surface to show how steep they are."""
    if (steep := shapely.union_all([bare.uncovered, *banks])).is_empty:
        return
    grown = steep.buffer(PAST_CREST_FT + 3, quad_segs=4).buffer(-3, quad_segs=4).simplify(0.8)
    shapes = (grown & dry_site(tried.plan).buffer(-0.1)) - covered(
        tried.plan, tried.controls, *LININGS
    )
    for shape in parts(without_specks(shapes, 20), AREA):
        yield control(
            "slope_mat", shape, say("The slope under it is built steep enough to need mat.")
        )


def channel_linings(bare: Bare, tried: Protection) -> Iterator[Feature]:
    steep, gentle = list[Geometry](), list[Geometry]()
    for line in parts(bare.uncovered, LINE):
        ends_ft = np.linspace(0, line.length, max(round(line.length / REACH_FT), 1) + 1)
        heights_ft = tried.terrains[-1].heights_ft(
            shapely.get_coordinates(line.interpolate(ends_ft))
        )
        for (start_ft, end_ft), fall_ft in zip(pairwise(ends_ft), np.diff(heights_ft), strict=True):
            is_steep = abs(fall_ft) > STEEPEST_MATTED * (end_ft - start_ft)
            (steep if is_steep else gentle).append(substring(line, start_ft, end_ft))
    stone, mat = (_strip(shapely.MultiLineString(lines), tried) for lines in (steep, gentle))
    yield from (_chute(shape) for shape in parts(stone, AREA))
    for shape in parts(without_specks(mat - stone, 20), AREA):
        yield control("channel_mat", shape, say("It lines a permanent drainage way."))


def ditch_checks(ways: Geometry, tried: Protection, rules: Rules) -> list[Feature]:
    """Along each way that has none, and then wherever two are too far apart."""
    terrain, step_ft = tried.terrains[-1], FALL_SHARE * rules.ditch_checks.limit
    reason = say(
        "It keeps the fall from check to check within {fall}.", fall=rules.ditch_checks.amount
    )
    placed = [each.feature.geometry for each in tried.of("ditch_check")]
    is_barred, dry = unchecked(tried.final), dry_site(tried.plan).buffer(-3)
    drafted: list[Feature] = []

    def place(line: Geometry) -> bool:
        count = len(drafted)
        for point in _at_even_falls(line, terrain, step_ft):
            cell = terrain.grid.cells_at(shapely.get_coordinates(point))[0]
            is_crowded = shapely.dwithin(point, placed, CLOSEST_CHECKS_FT).any()
            if not (is_barred[cell] or is_crowded) and dry.contains(point):
                placed.append(point)
                drafted.append(control("ditch_check", point, reason, **CHECK))
        return len(drafted) > count

    drawn = shapely.GeometryCollection(placed)
    for line in parts(ways, LINE):
        if not line.dwithin(drawn, CLOSEST_CHECKS_FT):
            place(line)
    for _ in range(MOST_PASSES):
        apart = [
            e for e in tried.adding(drafted).spacings if not rules.ditch_checks.holds(e.fall_ft)
        ]
        if not apart:
            break
        for spacing in apart:
            if not place(spacing.line):
                middle = substring(spacing.line, 0.3, 0.7, normalized=True)
                drafted += map(_chute, parts(_strip(middle, tried), AREA))
    return drafted


def inlet_guards(tried: Protection) -> list[Feature]:
    dry, drafted = dry_site(tried.plan), list[Feature]()
    for load in tried.inlet_loads:
        mouth = load.mouth
        is_done = any(each.geometry.dwithin(mouth.place, 1) for each in drafted)
        if mouth.guard is None and dry.intersects(mouth.place) and not is_done:
            reason = say(
                "{inlet} takes runoff from disturbed ground.",
                inlet=wording.capitalized(mouth.structure.phrase),
            )
            drafted.append(control("inlet_protection", mouth.place, reason))
    return drafted


def outlet_aprons(tried: Protection) -> Iterator[Feature]:
    dry = dry_site(tried.plan)
    for outlet in tried.outlets:
        if not outlet.is_protected and dry.intersects(outlet.place):
            reason = say("It slows the flow from {name}.", name=outlet.name)
            yield from _apron(outlet.place, outlet.behind, reason, dry)


def berm_aprons(tried: Protection) -> Iterator[Feature]:
    dry, guards = dry_site(tried.plan), covered(tried.plan, tried.controls, *CHANNEL_LININGS)
    for spill in tried.spills:
        if not (spill.overtops or guards.dwithin(spill.place, PROTECTED_WITHIN_FT)):
            uphill = tried.terrains[-1].uphill(xy := shapely.get_coordinates(spill.place), 30)
            reason = say("It spreads the flow at the end of a diversion.")
            for apron in _apron(spill.place, shapely.Point((xy + uphill)[0]), reason, dry):
                guards |= apron.geometry
                yield apron


def _apron(start: Geometry, behind: Geometry, reason: str, dry: Geometry) -> Iterator[Feature]:
    xy, back = shapely.get_coordinates([start, behind])
    ahead = (xy - back) / np.hypot(*(xy - back)) if (xy != back).any() else np.array([0, -1])
    line = shapely.LineString([xy - 2 * ahead, xy + APRON_FT * ahead])
    shapes = parts(line.buffer(APRON_HALF_WIDTH_FT, cap_style="flat") & dry.buffer(-0.1), AREA)
    if shapes:
        yield control("riprap", min(shapes, key=start.distance), reason, **STONE)


def _chute(shape: Geometry) -> Feature:
    return control(
        "riprap", shape, say("The channel is too steep here for mat and checks."), **STONE
    )


def _strip(lines: Geometry, tried: Protection) -> Geometry:
    strip = lines.buffer(MAT_HALF_WIDTH_FT, quad_segs=3).simplify(0.3)
    return areal(strip & dry_site(tried.plan).buffer(-0.1))


def _at_even_falls(line: Geometry, terrain: Terrain, most_fall_ft: float) -> list[Geometry]:
    """Between its ends, and not at them."""
    xy = terrain.stations(line)
    heights_ft = terrain.heights_ft(xy)
    if np.isnan(heights_ft).any():
        return []
    if heights_ft[0] < heights_ft[-1]:
        xy, heights_ft = xy[::-1], heights_ft[::-1]
    fallen_ft = heights_ft[0] - np.minimum.accumulate(heights_ft)
    count = int(np.ceil(fallen_ft[-1] / most_fall_ft))
    at = np.searchsorted(fallen_ft, fallen_ft[-1] * np.arange(1, count) / max(count, 1))
    return list(shapely.points(xy[at]))
