"""What keeps steep faces and channels from scouring: mat, stone and ditch checks."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry
from shapely.ops import substring

from ...model.columns import STRUCTURE_KIND, WIDTH_FT
from ...model.control_types import BASINS, CHANNEL_LININGS, LININGS, Effect
from ...model.evidence import Doubt
from ...model.geometry import EMPTY, lines_of, parts, polygons_of, union_of
from ...model.grid import Floats, Ints, Mask
from ...model.grounds import Condition
from ...model.plan import Plan
from ...model.roles import AREA, LINE, POINT, FeatureKind
from ...terrain.flow.accumulation import downstream_path, main_donors
from ...text import message
from ..distances import half_width_ft
from ..drainage.runoff import BESIDE_FT, Runoff
from ..slopes.faces import SlopeFace
from .control import MAX_STRIP_FT, Control, covered_area, drawn_shapes
from .routed_terrain import water_area
from .routes import ACROSS_CHANNEL_FT, RunoffRoutes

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

BED_WITHIN_FT = 3
# The channel of a check is looked for this far from it.
CHANNEL_WITHIN_FT = 10
MIN_SPAN_FT = 3
# DNR standard 1062.
MIN_CHECK_IN = 10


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


def channel_coverage(
    plan: Plan, controls: list[Control], drawn: list[Control], graded: Runoff | None, work: Geometry
) -> LiningCoverage:
    """Returns the drainage ways that the work builds or disturbs, and those with no lining.

    `controls` are those that last, and `drawn` are all of them.
    """
    ways = [_centreline(each.geometry) for each in drawn if each.effect is Effect.CHANNEL]
    for ditch in plan.present(Condition.PROPOSED, FeatureKind.DITCH):
        line = _centreline(ditch.geometry)
        is_new = ditch.only_in is Condition.PROPOSED
        ways.append(line if is_new else (line & work) - _no_channel(plan, drawn, []))
    lines, found = lines_of(union_of(ways)), EMPTY
    if graded:
        ponds = [pond.polygon for pond in graded.ponds]
        found = shapely.MultiLineString(graded.channels) & work
        found = lines_of(found - lines.buffer(3 * ASIDE_FT) - _no_channel(plan, drawn, ponds))
    half_ft, lined = MIN_MAT_WIDTH_FT / 2, lined_area(plan, controls, *CHANNEL_LININGS)
    cover = lined.buffer(0.1).buffer(-half_ft).buffer(half_ft)
    needed = _merged(lines, found)
    bare = _merged(lines - cover.buffer(half_ft / 2), found - cover.buffer(ASIDE_FT))
    floor = EMPTY
    if graded and needed:
        pieces, across, is_lined = _floor_sections(needed, graded, cover)
        bare = _merged(
            bare | shapely.MultiLineString(list(pieces[~is_lined])).difference(bare.buffer(0.01))
        )
        floor = shapely.MultiLineString([line for line in across[~is_lined] if line.length])
    pools = (each.occupied_ground.buffer(ASIDE_FT) for each in drawn if each.effect is Effect.TRAP)
    dry = dry_site(plan) - union_of(pools)
    if bare.length < SLIVER_FT:
        return LiningCoverage(needed if needed.length >= SLIVER_FT else EMPTY, EMPTY, EMPTY)
    return LiningCoverage(needed, _merged(bare & dry), _merged(bare - dry), floor=floor)


def _floor_sections(ways: Geometry, graded: Runoff, cover: Geometry) -> tuple[Any, Any, Mask]:
    """Returns short pieces of the ways, the floor across each, and whether that is lined.

    A floor between banks must be lined from toe to toe. One with no banks has no edges, so any
    of its lowest ground will do. Where the surface shows no low point, the drawing alone counts.
    """
    network, lines = graded.flow.network, parts(ways.segmentize(SECTION_EVERY_FT), LINE)
    vertices = [shapely.get_coordinates(line) for line in lines]
    ends = np.concatenate([np.stack([xy[:-1], xy[1:]], axis=1) for xy in vertices])
    middles, along = ends.mean(axis=1), ends[:, 1] - ends[:, 0]
    normals = along[:, ::-1] * (1, -1) / np.maximum(np.hypot(*along.T), 1e-9)[:, None]
    aside_ft = np.arange(-SECTION_REACH_FT, SECTION_REACH_FT + 0.01, SECTION_STEP_FT)
    xy = middles[:, None] + aside_ft[:, None] * normals[:, None]
    columns, rows = (network.grid.column_row(xy.reshape(-1, 2)) - 0.5).T
    ground_ft = network.ground_ft.reshape(network.grid.shape)
    profiles_ft = ndimage.map_coordinates(ground_ft, [rows, columns], order=1, cval=np.nan)
    is_floor, is_banked = _floors(profiles_ft.reshape(len(xy), -1), aside_ft)
    # A toe is found to half a cell.
    reach = cover.buffer(max(MIN_MAT_WIDTH_FT / 4, network.grid.cell_ft / 2))
    is_under = is_floor.copy()
    is_under[is_floor] = shapely.intersects_xy(reach, xy[is_floor])
    is_whole = (is_under == is_floor).all(axis=1)
    is_lined = is_whole | (~is_banked & is_under.any(axis=1))
    toes = np.stack([is_floor.argmax(axis=1), -1 - is_floor[:, ::-1].argmax(axis=1)], axis=1)
    across = xy[np.arange(len(xy))[:, None], toes * is_banked[:, None]]
    return shapely.linestrings(ends), shapely.linestrings(across), is_lined


def _floors(profiles_ft: Floats, aside_ft: Floats) -> tuple[Mask, Mask]:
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

    def floor(rise_ft: float) -> tuple[Mask, Floats]:
        """With the elevation of the lower of its banks."""
        is_high = (profiles_ft > low_ft[:, None] + rise_ft) | np.isinf(profiles_ft)
        left = np.where(is_high & (steps < at[:, None]), steps, -1).max(axis=1)
        right = np.where(is_high & (steps > at[:, None]), steps, steps.size).min(axis=1)
        run = round(BANK_RUN_FT / SECTION_STEP_FT)
        banks_ft = np.minimum(elevations_ft(left - run), elevations_ft(right + run))
        is_floor = (steps > left[:, None]) & (steps < right[:, None]) & ~is_high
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
    return bool(np.ptp(aside_ft) >= MIN_SPAN_FT and aside_ft.min() <= slack_ft >= -aside_ft.max())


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
