"""What keeps steep faces and channels from scouring: mat, stone and ditch checks."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry
from shapely.ops import substring

from ... import wording
from ...model.columns import DEPTH_IN, SIDE_SLOPE, STRUCTURE_KIND, WIDTH_FT
from ...model.control_types import BASINS, CHANNEL_LININGS, LININGS, Effect
from ...model.evidence import Doubt
from ...model.geometry import EMPTY, lines_of, parts, polygons_of, union_of
from ...model.grid import Floats, Ints, Mask
from ...model.grounds import Condition
from ...model.plan import Feature, Plan
from ...model.roles import AREA, LINE, POINT, FeatureKind
from ...terrain.flow.accumulation import downstream_path, main_donors
from ...terrain.surfaces import elevations_at
from ...text import message
from ...units import INCHES_PER_FOOT
from ..distances import half_width_ft
from ..drainage.nested_grids import TARGET_CELL_FT
from ..drainage.runoff import BESIDE_FT, Runoff
from ..slopes.faces import SlopeFace
from .control import MAX_STRIP_FT, Control, covered_area, drawn_shapes
from .routed_terrain import RoutedTerrain, water_area
from .routes import ACROSS_CHANNEL_FT, MAX_BERM_IN, MIN_SWALE_IN, RunoffRoutes

# A face's edge is found to about a cell, and mat is drawn by hand.
EDGE_FT = 1.5
# A flow path that is found may lie this far beside the channel that was drawn.
ASIDE_FT = 4
# This much bare channel in all is the ends of flow paths, which are found to a cell or so.
SLIVER_FT = 15
# Mat that is narrower than this lines no channel.
MIN_MAT_WIDTH_FT = 3
# A channel's floor is sought on sections this far apart, which reach this far to each side.
SECTION_EVERY_FT, SECTION_REACH_FT, SECTION_STEP_FT = 2, 30, 0.5
# Ground this little above the lowest point is floor. Between banks, it allows for a rough bed.
FLOOR_RISE_FT, BANKED_FLOOR_RISE_FT = 0.05, 0.2
# A floor has banks if the ground rises this much, within this distance of both of its edges.
BANK_RISE_FT, BANK_RUN_FT = 0.5, 5

# A lining may stop this far short of a toe.
SHORT_OF_TOE_FT = 0.75
# The surface shows a swale if it has this share of its depth. Else mat goes so far up a bank.
SHOWN_SHARE, LINED_BANK_FT = 1 / 3, 1
# The sides of a swale that states none, as run per rise.
SWALE_SIDE_SLOPE = 3
MIN_REACH_FT = 10

BED_WITHIN_FT = 3
# The channel of a check is looked for this far from it.
CHANNEL_WITHIN_FT = 10
MIN_SPAN_FT = 3
# DNR standard 1062.
MIN_CHECK_IN = 10
# The middle of a check is so much lower than its ends, and water ponds at least so deep behind it.
NOTCH_FT = 0.5


@dataclass(frozen=True)
class LiningCoverage:
    """What needs a lining and what lacks one: areas for slopes, and lines for channels.

    Bare pieces that are a sliver all together are left out.
    """

    needed: Geometry
    uncovered: Geometry
    out_of_reach: Geometry
    """Uncovered too, but off the site, in water or, of a channel, in a trap."""
    under_typed_width: Geometry = EMPTY
    """The part of `uncovered` that a line of mat would cover, if it were as wide as it says."""
    floor: Geometry = EMPTY
    """Lines across the floor of the uncovered channels, where it has banks."""


@dataclass(frozen=True)
class StatedSection:
    """The trapezoid of a channel that the surface does not show."""

    bottom_ft: float
    side_slope: float
    depth_ft: float
    is_standard: bool
    """Whether its depth was not stated."""

    @property
    def top_ft(self) -> float:
        """Its width from bank to bank."""
        return self.bottom_ft + 2 * self.side_slope * self.depth_ft

    @property
    def area_sqft(self) -> float:
        """Its area when it is full."""
        return (self.bottom_ft + self.top_ft) / 2 * self.depth_ft

    @classmethod
    def of(cls, channel: Feature) -> "StatedSection":
        """Reads its width as from bank to bank. With no width it is a V, and with no depth 1 ft."""
        depth_in, shape = channel.detail(DEPTH_IN), channel.geometry
        depth_ft = (
            min(MIN_SWALE_IN if depth_in is None else depth_in, MAX_BERM_IN) / INCHES_PER_FOOT
        )
        side_slope = channel.detail(SIDE_SLOPE) or SWALE_SIDE_SLOPE
        widths_ft = channel.detail(WIDTH_FT), shape.area and 2 * shape.area / shape.length
        top_ft = min(filter(None, widths_ft), default=2 * side_slope * depth_ft)
        side_slope = min(side_slope, top_ft / 2 / depth_ft) if depth_ft else side_slope
        return cls(top_ft - 2 * side_slope * depth_ft, side_slope, depth_ft, depth_in is None)


@dataclass(frozen=True, eq=False)
class DrainageWay:
    """A swale, a ditch, or concentrated flow over graded ground, which has no `feature`."""

    name: str
    lines: Geometry
    feature: Feature | None = None
    control: Control | None = None

    @property
    def is_new(self) -> bool:
        """Whether it is drawn as part of the design."""
        return bool(self.control or (self.feature and self.feature.only_in is Condition.PROPOSED))

    @property
    def stated_section(self) -> StatedSection:
        """Its section, for where the surface shows none."""
        if self.feature is None:
            return StatedSection(0, SWALE_SIDE_SLOPE, MIN_SWALE_IN / INCHES_PER_FOOT, True)
        return StatedSection.of(self.feature)


def lined_area(
    plan: Plan, controls: list[Control], *effects: Effect, max_width_ft: float = MAX_STRIP_FT
) -> Geometry:
    """Returns the ground under the controls that have those effects, and under the plan's armor."""
    shapes = [covered_area(each, max_width_ft) for each in controls if each.effect in effects]
    return union_of([*shapes, polygons_of(plan.union(FeatureKind.ARMOR))])


def dry_site(plan: Plan) -> Geometry:
    """Returns the site, less the waters of the state."""
    return plan.site.difference(water_area(plan, 0.5))


def face_coverage(plan: Plan, controls: list[Control], faces: list[SlopeFace]) -> LiningCoverage:
    """Returns the steep faces that need mat, and the part of them that has none.

    Mat may stop just short of a face's own edge, by no more than the width that it does cover. A
    gap inside the face is a gap.
    """
    needed = union_of(face.polygon for face in faces)
    cover = lined_area(plan, controls, *LININGS).buffer(0.1, quad_segs=1)
    on_face, reaches_ft = polygons_of(cover & needed), (EDGE_FT / 3, EDGE_FT)
    near = union_of(on_face.buffer(-e / 2).buffer(1.5 * e, join_style="mitre") for e in reaches_ft)
    fringe = (needed - needed.buffer(-EDGE_FT)) & cover.buffer(EDGE_FT) & near
    bare = polygons_of(polygons_of(needed - cover) - polygons_of(fringe).buffer(0.01, quad_segs=1))
    if bare.area < plan.settings.least_face_sqft:
        return LiningCoverage(needed, EMPTY, EMPTY)
    typed, dry = lined_area(plan, controls, *LININGS, max_width_ft=math.inf), dry_site(plan)
    on_site = polygons_of(bare & dry)
    return LiningCoverage(needed, on_site, polygons_of(bare - dry), polygons_of(on_site & typed))


def drainage_ways(
    plan: Plan, drawn: list[Control], graded: Runoff | None, work: Geometry
) -> list[DrainageWay]:
    """Returns the swales, the ditches that the work builds or disturbs, and those graded."""
    ways = [
        DrainageWay(each.tag, _centreline(each.geometry), each.feature, each)
        for each in drawn
        if each.effect is Effect.CHANNEL
    ]
    ditches = plan.present(Condition.PROPOSED, FeatureKind.DITCH)
    closed = _no_channel(plan, drawn, []) if ditches else EMPTY
    for ditch in ditches:
        line = _centreline(ditch.geometry)
        lines = line if ditch.only_in is Condition.PROPOSED else lines_of((line & work) - closed)
        ways += [DrainageWay(ditch.phrase, lines, ditch)] * (not lines.is_empty)
    if graded:
        taken = union_of(each.lines for each in ways).buffer(3 * ASIDE_FT)
        taken |= _no_channel(plan, drawn, [pond.polygon for pond in graded.ponds])
        for line in graded.channels:
            if lines := lines_of(lines_of(line & work) - taken):
                east, north = shapely.get_coordinates([plan.site.centroid, lines.centroid]).T
                side = wording.compass(math.degrees(math.atan2(*np.diff([east, north])[:, 0])))
                ways.append(DrainageWay(message("graded channel, {side}", side=side), lines))
    return ways


def open_lines(way: DrainageWay, plan: Plan, drawn: list[Control]) -> list[Geometry]:
    """Returns the unbroken lengths of a way that are not in a pipe, on paving or in a pond."""
    lines = _merged(way.lines - _no_channel(plan, drawn, []) if way.feature else way.lines)
    return [each for each in parts(lines, LINE) if each.length >= MIN_REACH_FT]


def channel_coverage(
    plan: Plan,
    controls: list[Control],
    drawn: list[Control],
    graded: Runoff | None,
    ways: Sequence[DrainageWay],
) -> LiningCoverage:
    """Returns the `drainage_ways`, and the parts of them that have no lining.

    `controls` are those that last, and `drawn` are all of them.
    """
    lines = lines_of(union_of(each.lines for each in ways if each.feature))
    found = lines_of(union_of(each.lines for each in ways if not each.feature))
    half_ft, lined = MIN_MAT_WIDTH_FT / 2, lined_area(plan, controls, *CHANNEL_LININGS)
    cover = lined.buffer(0.1).buffer(-half_ft).buffer(half_ft)
    needed = _merged(lines, found)
    bare = _merged(lines - cover.buffer(half_ft / 2), found - cover.buffer(ASIDE_FT))
    floor = EMPTY
    if graded and needed:
        ungraded = (_stated_floor(way, graded, cover) for way in ways if way.is_new)
        sections = [_floor_sections(needed, graded, cover), *filter(None, ungraded)]
        pieces, across, is_lined = map(np.concatenate, zip(*sections, strict=True))
        bare = _merged(
            bare | shapely.MultiLineString(list(pieces[~is_lined])).difference(bare.buffer(0.01))
        )
        floor = shapely.MultiLineString([line for line in across[~is_lined] if line.length])
    pools = (each.occupied_ground.buffer(ASIDE_FT) for each in drawn if each.effect is Effect.TRAP)
    dry = dry_site(plan) - union_of(pools)
    if bare.length < SLIVER_FT:
        return LiningCoverage(needed if needed.length >= SLIVER_FT else EMPTY, EMPTY, EMPTY)
    return LiningCoverage(needed, _merged(bare & dry), _merged(bare - dry), floor=floor)


def stated_banks(ways: Sequence[DrainageWay], graded: Runoff, min_percent: float) -> Geometry:
    """Returns the banks of the swales that are typed so steep, and are not in the surface."""
    banks = []
    for way in (each for each in ways if each.control and each.control.feature.detail(SIDE_SLOPE)):
        section = way.stated_section
        if section.side_slope * min_percent <= 100 and _stated_floor(way, graded, EMPTY):
            halves_ft = section.top_ft / 2, section.bottom_ft / 2
            top, floor = shapely.buffer(way.lines, halves_ft, cap_style="flat")
            banks.append(top - floor)
    return union_of(banks)


def _floor_sections(ways: Geometry, graded: Runoff, cover: Geometry) -> tuple[Any, Any, Mask]:
    """Returns short pieces of the ways, the floor across each, and whether that is lined.

    A floor between banks must be lined from toe to toe. One with no banks has no edges, so any
    of its lowest ground will do. Where the surface shows no low point, the drawing alone counts.
    """
    aside_ft = np.arange(-SECTION_REACH_FT, SECTION_REACH_FT + 0.01, SECTION_STEP_FT)
    ends, xy, profiles_ft = _across(ways, aside_ft, graded)
    cell_ft = max(graded.flow.network.grid.cell_ft, graded.ground.surface.cell_ft)
    is_floor, is_banked = _floors(profiles_ft, aside_ft, cell_ft)
    # A toe is found to half a cell, but the width between two of them more closely.
    reach = cover.buffer(max(SHORT_OF_TOE_FT, cell_ft / 2))
    is_under = is_floor.copy()
    is_under[is_floor] = shapely.intersects_xy(reach, xy[is_floor])
    is_whole = (is_under == is_floor).all(axis=1)
    if (close := np.flatnonzero(is_whole & is_banked)).size:
        covered = shapely.intersects_xy(cover, *xy[close].T).sum(axis=0)
        short_ft = (is_floor[close].sum(axis=1) - covered) * SECTION_STEP_FT
        is_whole[close] = short_ft <= 2 * SHORT_OF_TOE_FT
    is_lined = is_whole | (~is_banked & is_under.any(axis=1))
    toes = np.stack([is_floor.argmax(axis=1), -1 - is_floor[:, ::-1].argmax(axis=1)], axis=1)
    across = xy[np.arange(len(xy))[:, None], toes * is_banked[:, None]]
    return shapely.linestrings(ends), shapely.linestrings(across), is_lined


def _stated_floor(
    way: DrainageWay, graded: Runoff, cover: Geometry
) -> tuple[Any, Any, Mask] | None:
    """As `_floor_sections`, for a channel that the surface does not show; else None.

    Its lining must cover its stated floor, and its banks up to `LINED_BANK_FT`.
    """
    section = way.stated_section
    half_ft = section.bottom_ft / 2 + section.side_slope * min(section.depth_ft, LINED_BANK_FT)
    bank_ft = max(section.top_ft / 2, ACROSS_CHANNEL_FT)
    if not way.lines.length:
        return None
    aside_ft = np.array([-bank_ft, *np.linspace(-half_ft, half_ft, 9), bank_ft])
    ends, xy, profiles_ft = _across(way.lines, aside_ft, graded)
    depths_ft = profiles_ft[:, [0, -1]].min(axis=1) - profiles_ft[:, 1:-1].min(axis=1)
    if np.median(np.nan_to_num(depths_ft)) >= SHOWN_SHARE * section.depth_ft:
        return None
    is_lined = shapely.intersects_xy(cover.buffer(SHORT_OF_TOE_FT), *xy[:, 1:-1].T).all(axis=0)
    return shapely.linestrings(ends), shapely.linestrings(xy[:, [1, -2]]), is_lined


def _across(ways: Geometry, aside_ft: Floats, graded: Runoff) -> tuple[Floats, Floats, Floats]:
    """The ends of short pieces of the ways, and the points across each, with their elevations."""
    network, lines = graded.flow.network, parts(ways.segmentize(SECTION_EVERY_FT), LINE)
    vertices = [shapely.get_coordinates(line) for line in lines]
    ends = np.concatenate([np.stack([xy[:-1], xy[1:]], axis=1) for xy in vertices])
    middles, along = ends.mean(axis=1), ends[:, 1] - ends[:, 0]
    normals = along[:, ::-1] * (1, -1) / np.maximum(np.hypot(*along.T), 1e-9)[:, None]
    xy = middles[:, None] + aside_ft[:, None] * normals[:, None]
    columns, rows = (network.grid.column_row(points := xy.reshape(-1, 2)) - 0.5).T
    ground_ft = network.ground_ft.reshape(network.grid.shape)
    profiles_ft = ndimage.map_coordinates(ground_ft, [rows, columns], order=1, cval=np.nan)
    # The routing's cells even out the noise of a fine surface, but only blur a coarse one.
    if (surface := graded.ground.surface).cell_ft > 1.05 * TARGET_CELL_FT:
        own_ft = elevations_at(surface, points)
        profiles_ft = np.where(np.isnan(own_ft), profiles_ft, own_ft)
    return ends, xy, profiles_ft.reshape(len(xy), -1)


def _floors(profiles_ft: Floats, aside_ft: Floats, cell_ft: float) -> tuple[Mask, Mask]:
    """Returns which points of each section are its floor, and whether that floor has banks."""
    profiles_ft, steps = np.nan_to_num(profiles_ft, nan=np.inf), np.arange(aside_ft.size)

    def lowest(within_ft: float) -> tuple[Ints, Mask]:
        at = np.where(np.abs(aside_ft) <= within_ft, profiles_ft, np.inf).argmin(axis=1)
        return at, np.abs(aside_ft[at]) < within_ft

    def elevations_ft(at: Ints) -> Floats:
        return np.take_along_axis(profiles_ft, at.clip(0, steps[-1])[:, None], axis=1)[:, 0]

    (near, is_near), (far, _) = lowest(ASIDE_FT), lowest(3 * ASIDE_FT)
    is_near |= elevations_ft(near) <= elevations_ft(far) + FLOOR_RISE_FT
    low_ft = elevations_ft(at := np.where(is_near, near, far))

    def toe(edge: Ints, side: int) -> Ints:
        """Cells round a toe off. It is where the bank, a cell farther out, would meet the floor."""
        foot = edge + side * round(0.7 * cell_ft / SECTION_STEP_FT)
        with np.errstate(invalid="ignore", divide="ignore"):
            rises_ft = elevations_ft(foot + 2 * side) - elevations_ft(foot)
            back = np.nan_to_num(2 * (elevations_ft(foot) - low_ft) / rises_ft, nan=np.inf)
        moved = np.where(rises_ft > 0, side * (foot - edge) - back + 1.5, 0).clip(0).astype(int)
        return np.asarray(edge + side * moved)

    def floor(rise_ft: float) -> tuple[Mask, Floats]:
        """With the elevation of the lower of its banks."""
        is_high = (profiles_ft > low_ft[:, None] + rise_ft) | np.isinf(profiles_ft)
        left = np.where(is_high & (steps < at[:, None]), steps, -1).max(axis=1)
        right = np.where(is_high & (steps > at[:, None]), steps, steps.size).min(axis=1)
        run = round(max(BANK_RUN_FT, 1.5 * cell_ft) / SECTION_STEP_FT)
        banks_ft = np.minimum(elevations_ft(left - run), elevations_ft(right + run))
        is_floor = (steps > toe(left, -1)[:, None]) & (steps < toe(right, 1)[:, None])
        is_floor &= np.isfinite(profiles_ft) & np.isfinite(low_ft)[:, None]
        return is_floor, np.where(np.isfinite(banks_ft), banks_ft, -np.inf)

    (wide, banks_ft), (narrow, sides_ft) = floor(BANKED_FLOOR_RISE_FT), floor(FLOOR_RISE_FT)
    is_banked = banks_ft >= low_ft + BANKED_FLOOR_RISE_FT + BANK_RISE_FT
    is_hollow = is_near & (sides_ft > low_ft + FLOOR_RISE_FT)
    return np.where(is_banked[:, None], wide, narrow & is_hollow[:, None]), is_banked


def _centreline(ditch: Geometry) -> Geometry:
    """A ditch that is drawn by its outline is shrunk to a thread, and one side of that taken."""
    lines = parts(ditch, LINE)
    for strip in parts(ditch, AREA):
        thread = strip.buffer(-0.9 * strip.area / strip.length, join_style="mitre")
        for ring in shapely.get_exterior_ring(parts(thread, AREA)):
            xy = shapely.get_coordinates(ring)[:-1]
            xy = np.roll(xy, -int(np.hypot(*(xy - xy.mean(axis=0)).T).argmax()), axis=0)
            lines.append(substring(shapely.LineString([*xy, xy[0]]), 0, 0.5, normalized=True))
    return shapely.MultiLineString(lines)


def _no_channel(plan: Plan, controls: list[Control], ponds: list[Geometry]) -> Geometry:
    """Where water runs in a pipe, over paving, or through a pond."""
    kinds = FeatureKind.CULVERT, FeatureKind.STRUCTURE, FeatureKind.STORMWATER_POND
    shapes = [
        (each.geometry, half_width_ft(each, plan) if each.detail(WIDTH_FT) else 0)
        for each in plan.present(Condition.PROPOSED, *kinds, FeatureKind.ROAD)
        if each.detail(STRUCTURE_KIND) != "envelope"
    ]
    shapes += [(each.geometry, 0) for each in controls if each.effect in BASINS]
    shapes += [(pond, 0) for pond in ponds]
    near = [
        shape.buffer(ASIDE_FT + half_ft)
        for shape, half_ft in shapes
        if shape.dwithin(plan.site, BESIDE_FT)
    ]
    return shapely.union_all([*near, water_area(plan, ASIDE_FT)])


def _merged(*shapes: Geometry) -> Geometry:
    return lines_of(shapely.line_merge(lines_of(shapely.GeometryCollection(shapes))))


@dataclass(frozen=True)
class CheckSpacing:
    """Two ditch checks in a row, with the channel between them and the fall of its bed."""

    upper: Control
    lower: Control
    fall_ft: float
    line: Geometry


@dataclass(frozen=True)
class UncheckedReach:
    """The disturbed channel above the first check of a row, or below the last."""

    check: Control
    fall_ft: float
    line: Geometry


def unknown_heights(tags: str) -> Doubt:
    """Returns the doubt on whatever rests on ditch checks that have no height."""
    cause = message("the height of {tags} is not known", tags=tags)
    return Doubt(cause, message("Give the height of each ditch check as its depth_in."))


def _bed_cell(routes: RunoffRoutes, check: Control) -> int | None:
    """Where the channel passes it."""
    if not (cells := routes.terrain.cells_near(check.geometry, BED_WITHIN_FT)).size:
        return None
    main = cells[routes.tributary_sqft[cells] >= 0.5 * routes.tributary_sqft[cells].max()]
    return int(main[shapely.distance(routes.terrain.points(main), check.geometry).argmin()])


def spans_the_flow(routes: RunoffRoutes, check: Control) -> bool:
    """Returns whether it reaches past the bottom of the channel on both sides."""
    terrain, shape = routes.terrain, check.geometry
    sizes_ft = [check.length_ft or 0, check.feature.detail(WIDTH_FT) or 0]
    if check.dimension != AREA and 0 < max(sizes_ft) < MIN_SPAN_FT:
        return False
    near = terrain.cells_near(shape, CHANNEL_WITHIN_FT)
    if not near.size or (check.dimension == POINT and not routes.concentrated[near].any()):
        return True
    if routes.on_berm[terrain.cells_near(shape)].any():
        # The ground does not show a swale that is only drawn.
        berms = [berm.line for berm in routes.berms]
        return bool(check.dimension == POINT or shapely.crosses(shape, berms).any())
    main = near[routes.tributary_sqft[near] >= 0.5 * routes.tributary_sqft[near].max()]
    xy = terrain.grid.centres(main)
    bed = xy[shapely.distance(shapely.points(xy), shape.centroid).argmin()]
    if check.dimension == POINT:
        return bool(shape.dwithin(shapely.Point(bed), ACROSS_CHANNEL_FT))
    # Another line of flow may pass the far end of the check.
    xy = xy[np.hypot(*(xy - bed).T) <= max(CHANNEL_WITHIN_FT, 2 * terrain.grid.cell_ft)]
    along = np.linalg.svd(xy - xy.mean(axis=0), full_matrices=False)[2][0]
    aside_ft = (shapely.get_coordinates(shape) - bed) @ (along[::-1] * (1, -1))
    slack_ft = terrain.grid.cell_ft
    is_across = np.ptp(aside_ft) >= MIN_SPAN_FT and aside_ft.min() <= slack_ft >= -aside_ft.max()
    return bool(is_across) and _spans_the_pool(check, terrain)


def _spans_the_pool(check: Control, terrain: RoutedTerrain) -> bool:
    """Whether it reaches to within a cell of the edges of the water that it ponds between banks."""
    xy, cell_ft = shapely.get_coordinates(check.geometry), terrain.grid.cell_ft
    middle = shapely.get_coordinates(check.geometry.centroid)[0]
    axis = np.linalg.svd(xy - middle, full_matrices=False)[2][0]
    aside_ft = np.arange(-SECTION_REACH_FT, SECTION_REACH_FT + 0.01, SECTION_STEP_FT)
    profile_ft = terrain.elevations_ft(middle + aside_ft[:, None] * axis)
    is_floor, is_banked = _floors(profile_ft[None], aside_ft, cell_ft)
    if not (is_banked[0] and (floor := is_floor[0]).any()):
        return True
    height_ft = (check.feature.detail(DEPTH_IN) or MIN_CHECK_IN) / INCHES_PER_FOOT
    level_ft = profile_ft[floor].min() + max(height_ft - NOTCH_FT, NOTCH_FT)
    # Where a bank levels off below the water, the channel ends.
    is_bank = np.abs(np.gradient(profile_ft, aside_ft)) >= BANK_RISE_FT / BANK_RUN_FT
    runs, _ = ndimage.label(floor | (is_bank & (profile_ft <= level_ft)))
    wet_ft, own_ft = aside_ft[np.isin(runs, runs[floor])], (xy - middle) @ axis
    return bool(wet_ft.min() >= own_ft.min() - cell_ft and wet_ft.max() <= own_ft.max() + cell_ft)


def needs_no_checks(routes: RunoffRoutes) -> Mask:
    """Returns where no check is needed: in stone, a pipe, a trap or a berm, or off the work."""
    terrain = routes.terrain
    pipes = np.array([pipe.inlet_cell for pipe in terrain.pipes], dtype=np.intp)
    hard = terrain.mask(drawn_shapes(routes.of(Effect.STONE))) | routes.mask_of(pipes)
    return np.asarray(hard | routes.in_trap | routes.on_berm | ~terrain.disturbed)


def _check_at_each_cell(routes: RunoffRoutes, checks: list[Control]) -> Ints:
    """For each cell, the index of the check across it; -1 where there is none."""
    found = np.full(routes.receiver.size, -1)
    for number, check in enumerate(checks):
        found[routes.terrain.cells_near(check.geometry, ACROSS_CHANNEL_FT)] = number
    return found


def check_spacings(routes: RunoffRoutes) -> list[CheckSpacing]:
    """Returns a spacing for each check that has another below it on its path of flow."""
    checks, terrain = routes.of(Effect.DITCH_CHECK), routes.terrain
    if len(checks) < 2:
        return []
    beds, across = [_bed_cell(routes, each) for each in checks], _check_at_each_cell(routes, checks)
    stop, found = needs_no_checks(routes), []
    for number, bed in enumerate(beds):
        if bed is None:
            continue
        path = downstream_path(routes.receiver, bed, stop | ((across >= 0) & (across != number)))
        lower = int(across[path[-1]])
        if lower not in (-1, number) and (lower_bed := beds[lower]) not in (None, bed):
            fall_ft = float(terrain.ground_ft[bed] - terrain.ground_ft[lower_bed])
            line = terrain.line_through(np.append(path, lower_bed))
            found.append(CheckSpacing(checks[number], checks[lower], fall_ft, line))
    return found


def unchecked_reaches(routes: RunoffRoutes) -> list[UncheckedReach]:
    """Returns the disturbed channel above and below each check, where no other check follows."""
    checks, terrain = routes.of(Effect.DITCH_CHECK), routes.terrain
    across = _check_at_each_cell(routes, checks)
    donor = main_donors(routes.receiver, routes.tributary_sqft)
    uphill = np.where(donor < 0, np.arange(donor.size), donor)
    stop, found = needs_no_checks(routes) | ~routes.concentrated, []
    for number, check in enumerate(checks):
        if (bed := _bed_cell(routes, check)) is None:
            continue
        is_other = (across >= 0) & (across != number)
        for way in (routes.receiver, uphill):
            path = downstream_path(way, bed, stop | is_other)
            if not is_other[path[-1]] and (cells := path[:-1]).size > 1:
                line = terrain.line_through(cells)
                found.append(UncheckedReach(check, float(np.ptp(terrain.filled_ft[cells])), line))
    return found


def falls_in_the_work(routes: RunoffRoutes, ways: Geometry) -> Iterator[tuple[Geometry, float]]:
    """Yields each stretch of those drainage ways that could take checks, with its fall in feet."""
    terrain, needs_none = routes.terrain, needs_no_checks(routes)
    for way in parts(ways & terrain.grid.footprint, LINE):
        cells = terrain.grid.cells_at(xy := terrain.stations(way))
        stretches, _ = ndimage.label(~needs_none[cells] & terrain.has_ground[cells])
        for (stretch,) in ndimage.find_objects(stretches):
            if stretch.stop - stretch.start > 1:
                line = shapely.LineString(xy[stretch]).simplify(terrain.grid.cell_ft / 4)
                yield line, float(np.ptp(terrain.filled_ft[cells[stretch]]))
