"""Proposes mat, stone, ditch checks and inlet protection, for slopes, channels and pipes."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry
from shapely.ops import substring

from .. import wording
from ..analysis.controls.aprons import Aprons, DrawnStone
from ..analysis.controls.channel_capacity import ChannelCapacity
from ..analysis.controls.control import Control, drawn_shapes
from ..analysis.controls.control_analysis import ControlAnalysis
from ..analysis.controls.lining_classes import DrawnLining, Lining
from ..analysis.controls.linings_and_ditch_checks import (
    ASIDE_FT,
    LiningCoverage,
    check_spacings,
    dry_site,
    lined_area,
    needs_no_checks,
    spans_the_flow,
)
from ..analysis.controls.routed_terrain import RoutedTerrain
from ..analysis.controls.routes import MAX_BERM_IN
from ..analysis.distances import BESIDE_BERM_FT
from ..analysis.hydrology.open_channel import riprap_thickness_in
from ..model.columns import DEPTH_IN
from ..model.control_types import (
    CHANNEL_MAT,
    DITCH_CHECK,
    INLET_PROTECTION,
    LININGS,
    RIPRAP,
    SLOPE_MAT,
    Effect,
)
from ..model.geometry import EMPTY, merged_lines, parts, polygons_of, union_of, without_specks
from ..model.plan import Feature
from ..model.roles import AREA, LINE, FeatureKind
from ..text import message
from ..units import INCHES_PER_FOOT
from .placement import BANK_FT, even_steps, proposed_control

MAT_HALF_WIDTH_FT = 5
PAST_CREST_FT = 2
# Steeper than this, checks would crowd each other, and mat would not hold.
MAX_MATTED_GRADE = 0.1
# A channel is cut into reaches of about this length, each lined for its own grade.
REACH_FT = 15
PAST_APRON_FT = 1
BERM_STEP_IN = 6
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
    grown &= trial.work | steep.buffer(0.1)
    dry, lined = dry_site(trial.plan).buffer(-0.1), lined_area(trial.plan, trial.all, *LININGS)
    reason = message("The slope under it is built steep enough to need mat.")
    for shape in parts(without_specks((grown & dry) - lined, 20), AREA):
        yield proposed_control(SLOPE_MAT, shape, reason)


class LiningNeeds:
    """The mat and the stone that would hold at each station of every channel."""

    def __init__(self, capacity: ChannelCapacity) -> None:
        self.trial, linings = capacity.controls, capacity.classes.by_strength
        self._mats = [each for each in linings if each.effect is Effect.CHANNEL_MAT]
        self._stones = [each for each in linings if each.effect is Effect.STONE]
        self._flows = [each for each in capacity.flows if each.channel.way or not each.overtops]

    def along(self, shape: Geometry) -> tuple[Lining | None, Lining]:
        """Returns the weakest mat that holds by a shape, if any does, and the least stone."""
        near = [
            (flow, is_near)
            for flow in self._flows
            for stations in [shapely.points(flow.channel.reach.bed_xy)]
            if (is_near := shapely.dwithin(shape, stations, MAT_HALF_WIDTH_FT + ASIDE_FT)).any()
        ]

        def holds(lining: Lining) -> bool:
            return all(flow.stresses(lining)[own].max() <= 1 for flow, own in near)

        stone = next(filter(holds, self._stones), self._stones[-1])
        return next(filter(holds, self._mats), None), stone

    def scoured(self) -> Iterator[tuple[Geometry, list[Geometry]]]:
        """Yields each stretch that needs mat and has none, with lines across its scoured ground."""
        for flow in self._flows:
            is_bare = np.array([not each.tag for each in flow.drawn])
            is_bare &= flow.stresses(flow.channel.classes.seed_and_mulch) > 1
            is_bare &= np.array([each.weakest.shear_psf < np.inf for each in flow.drawn])
            for (run,) in ndimage.find_objects(ndimage.label(ndimage.binary_dilation(is_bare))[0]):
                across = shapely.linestrings(flow.scoured_xy[run][is_bare[run]])
                yield shapely.LineString(flow.channel.reach.bed_xy[run]), list(across)


def channel_linings(bare: LiningCoverage, needs: LiningNeeds) -> Iterator[Feature]:
    """Yields the mat that each channel needs and lacks, and riprap where no mat would hold."""
    trial, scoured = needs.trial, list(needs.scoured())
    beside = bare.uncovered.buffer(ASIDE_FT)
    others = merged_lines(union_of(line for line, _ in scoured) - beside)
    reaches: dict[Lining, list[Geometry]] = {}
    piles = trial.plan.union(FeatureKind.STOCKPILE)
    berms = drawn_shapes(trial.of(Effect.DIVERSION))
    along_berms = berms.buffer(BANK_FT / 2) - beside

    def by_pile(reach: Geometry) -> bool:
        """Mat would make a ditch of it, inside the pile's setback."""
        setback_ft = trial.rules.stockpile_setback.limit + 2 * MAT_HALF_WIDTH_FT
        return bool(reach.dwithin(piles, setback_ft)) and not along_berms.covers(reach)

    for line in (*parts(bare.uncovered, LINE), *others):
        ends_ft = np.linspace(0, line.length, max(round(line.length / REACH_FT), 1) + 1)
        xy = shapely.get_coordinates(line.interpolate(ends_ft))
        falls_ft = np.diff(trial.terrains.final.elevations_ft(xy))
        steep, gentle = list[Geometry](), list[Geometry]()
        for (start_ft, end_ft), fall_ft in zip(pairwise(ends_ft), falls_ft, strict=True):
            reach = substring(line, start_ft, end_ft)
            is_steep = abs(fall_ft) > MAX_MATTED_GRADE * (end_ft - start_ft)
            takes_stone = is_steep or not needs.along(reach)[0] or by_pile(reach)
            (steep if takes_stone else gentle).append(reach)
        # One channel takes one class of mat, and one size of stone.
        for own, choice in ((gentle, 0), (steep, 1)):
            if own and (lining := needs.along(shapely.MultiLineString(own))[choice]):
                reaches.setdefault(lining, []).extend(own)
    across = [*parts(bare.floor, LINE), *(each for _, lines in scoured for each in lines)]
    laid = EMPTY
    for lining in sorted(reaches, key=lambda each: (not each.stone_in, -each.shear_psf)):
        strip = _strip(shapely.MultiLineString(reaches[lining]), trial, across)
        for shape in parts(without_specks(strip - laid, 20), AREA):
            reason = message("It lines a channel, and stands the shear of its design storm.")
            mat = proposed_control(CHANNEL_MAT, shape, reason, material=str(lining.name))
            is_by_pile = shape.dwithin(piles, trial.rules.stockpile_setback.limit)
            is_ditch = is_by_pile and not berms.buffer(BESIDE_BERM_FT).covers(shape)
            yield _chute(shape, needs) if lining.stone_in or is_ditch else mat
        laid |= strip


def raised_berms(features: list[Feature], capacity: ChannelCapacity) -> list[Feature]:
    """Returns the features, with each berm among them as high as its design storm needs."""
    needed_in: dict[int, float] = {}
    flows = (*capacity.controls.overtopped.values(), *capacity.diversions)
    for flow in (each for each in flows if each.fill.base > 1):
        steps = math.ceil(flow.needed_depth_ft * INCHES_PER_FOOT / BERM_STEP_IN)
        for key in (id(each.feature) for each in flow.channel.controls):
            needed_in[key] = max(needed_in.get(key, 0), min(steps * BERM_STEP_IN, MAX_BERM_IN))
    return [
        replace(each, details={**each.details, DEPTH_IN.name: needed_in[id(each)]})
        if needed_in.get(id(each), 0) > (each.detail(DEPTH_IN) or 0)
        else each
        for each in features
    ]


def proposed_check(place: Geometry, reason: str) -> Feature:
    """Returns a stone ditch check of the usual size."""
    return proposed_control(DITCH_CHECK, place, reason, **CHECK)


def ditch_checks(ways: Geometry, trial: ControlAnalysis, needs: LiningNeeds) -> list[Feature]:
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
            check = proposed_check(point, reason)
            has_room = not (is_barred[cell] or is_crowded) and dry.contains(point)
            if has_room and spans_the_flow(trial.final_routes, Control("", check)):
                placed.append(point)
                drafted.append(check)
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
                drafted += (_chute(each, needs) for each in parts(_strip(middle, trial), AREA))
    return drafted


def inlet_protection(trial: ControlAnalysis) -> list[Feature]:
    """Returns a device for each unprotected opening on the site that the work drains to."""
    dry, drafted = dry_site(trial.plan), list[Feature]()
    for opening in (load.opening for load in trial.inlet_loads if not load.outlet_of):
        is_done = any(each.geometry.dwithin(opening.place, 1) for each in drafted)
        if opening.protection is None and dry.intersects(opening.place) and not is_done:
            inlet = wording.capitalized(opening.structure.phrase)
            reason = message("{inlet} takes runoff from disturbed ground.", inlet=inlet)
            drafted.append(proposed_control(INLET_PROTECTION, opening.place, reason))
    return drafted


def outlet_aprons(aprons: Aprons, needs: LiningNeeds) -> Iterator[Feature]:
    """Yields the apron that each outlet on the dry part of the site needs and lacks."""
    dry, laid = dry_site(needs.trial.plan), list[DrawnStone]()
    for outlet in sorted(aprons.outlets, key=lambda each: -each.apron.d50_in):
        apron, stones = outlet.apron, aprons.sound_stones(outlet, outlet.apron, at_best=False)
        is_done = outlet.pool_ft is not None or aprons.covers(outlet, apron, [*stones, *laid])
        if is_done or not dry.intersects(outlet.place):
            continue
        # Of the ways in which it may lie, the straightest that keeps to the site.
        outlines = outlet.outlines(apron)
        outline = outlines[shapely.covers(dry.buffer(-0.1), outlines).argmax()]
        whole = (outline | outlet.place).convex_hull.buffer(PAST_APRON_FT, join_style="mitre")
        if shapes := parts(whole & dry.buffer(-0.1), AREA):
            shape = min(shapes, key=outlet.place.distance)
            lining = needs.along(shape)[1]
            reason = message("It slows the flow from {name}.", name=outlet.name)
            laid.append(DrawnStone(shape, DrawnLining("", lining, lining)))
            yield _riprap(shape, reason, max(apron.stone_in, round(lining.stone_in or 0)))


def _chute(shape: Geometry, needs: LiningNeeds) -> Feature:
    reason = message("The channel is too steep here for mat and checks, or too near a pile.")
    return _riprap(shape, reason, round(needs.along(shape)[1].stone_in or 0))


def _riprap(shape: Geometry, reason: str, stone_in: int) -> Feature:
    sizes = {"stone_in": stone_in, "depth_in": math.ceil(riprap_thickness_in(stone_in))}
    return proposed_control(RIPRAP, shape, reason, material="riprap on fabric", **sizes)


def _strip(lines: Geometry, trial: ControlAnalysis, across: Sequence[Geometry] = ()) -> Geometry:
    """It is wider where a line `across` the floor of a channel needs that."""
    strip = lines.buffer(MAT_HALF_WIDTH_FT, quad_segs=3)
    wider = [e for e in across if e.intersects(strip) and not strip.covers(e)]
    strip = shapely.union_all([strip, *(e.buffer(3, cap_style="square") for e in wider)])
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
