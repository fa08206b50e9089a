"""Where vehicles can leave the work for a road, and the size of the tracking pads there."""

from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Geometry

from ...model.columns import STRUCTURE_KIND, WIDTH_FT
from ...model.evidence import Doubt, Range
from ...model.geometry import EMPTY, parts, polygon_union, polygons_of, union_of
from ...model.grounds import Condition
from ...model.plan import Plan
from ...model.roles import AREA, LINE, FeatureKind, Role
from ...text import message
from ..distances import half_width_ft
from ..footprints import PIPE_KINDS, paved_before
from .control import NO_SIZE, Control, is_rectangular, sides_ft
from .routes import RunoffRoutes
from .trap_pools import new_paving, obstructions

# The width of a verge: work that is this near a road may be driven off.
ROADSIDE_FT = 40
# An entrance is the paving within this of its nearest point to the road.
ENTRANCE_FT = 5
# A pad that is drawn up to the pavement may lap over it by this much.
LAP_FT = 2
# Vehicles that leave a pad may cross this much of the site's unpaved ground.
MAX_UNPAVED_RUN_FT = 10

ALONG_THE_ROAD = Doubt.to_judge(
    message("it lies along the road, so vehicles may cross it the short way"),
    message("Turn it square to the road, or show that vehicles must drive its whole length."),
)


@dataclass(frozen=True)
class SiteExit:
    """A new drive, or a stretch of work along a road, with the tracking pad that serves it."""

    place: Geometry
    """The part of the work that is beside the road."""
    drive: Geometry
    """The new paving that meets the road there; empty if none does."""
    pad: Control | None

    @property
    def is_on_its_pad(self) -> bool:
        """Whether the pad lies in the way, and not merely near it."""
        return bool(self.pad and self.pad.occupied_ground.dwithin(self.place, ENTRANCE_FT))


def roads_near(plan: Plan, *, are_new: bool = False) -> Geometry:
    """Returns the pavement of the roads that are there, or of those that the job builds.

    A road leads off the site. Where the layer of roads has any, paving that is only called a
    street, or is to be removed, adds what joins them off the site. The rest of it is a drive.
    """
    near, inside = plan.site.envelope.buffer(10 * ROADSIDE_FT), plan.site.buffer(-1)
    roads, named = list[Geometry](), list[Geometry]()
    for road in plan.of(FeatureKind.ROAD):
        is_paving = road.role is Role.STRUCTURES
        is_new = road.only_in is Condition.PROPOSED
        if (is_new and (is_paving or road.geometry.intersects(inside))) == are_new:
            # An edge needs some width to count as an area.
            half_ft = half_width_ft(road, plan) or 0.01 * (not road.geometry.area)
            is_doubtful = is_paving or road.only_in is Condition.EXISTING
            (named if is_doubtful else roads).append((road.geometry & near).buffer(half_ft))
    if are_new:
        return union_of([*roads, *named])
    if mapped := union_of(roads):
        beyond = parts(union_of(named) - plan.site, AREA)
        named = [each for each in beyond if each.dwithin(mapped, LAP_FT)]
    pieces = parts(union_of([mapped, *named]), AREA)
    within = plan.site.buffer(-MAX_UNPAVED_RUN_FT)
    return union_of(each for each in pieces if not within.contains(each))


def roads_beyond_work(plan: Plan, work: Geometry) -> Geometry:
    """Returns the roads, but for what lies on the site and inside the work, such as a stub."""
    return roads_near(plan) - polygons_of(work & plan.site)


def site_exits(plan: Plan, pads: list[Control], work: Geometry) -> list[SiteExit]:
    """Returns each entrance of a new drive, and each other frontage. A pad serves one entrance."""
    roads = roads_near(plan)
    paving = [each.geometry for each in new_paving(plan)]
    paved = shapely.union_all([roads_near(plan, are_new=True), *paving])
    verge, drives = roads.buffer(ROADSIDE_FT), list[Geometry]()
    for drive in parts(paved & verge, AREA):
        mouths = parts(drive & roads.buffer(drive.distance(roads) + ENTRANCE_FT), AREA)
        drives += [drive & e.buffer(ROADSIDE_FT / 2) for e in mouths] if mouths[1:] else [drive]
    places = [(drive, drive) for drive in drives]
    frontages = parts(work.intersection(verge), AREA)
    places += [(each, EMPTY) for each in frontages if not shapely.intersects(each, drives).any()]

    def pad_serving(place: Geometry, drive: Geometry) -> Control | None:
        for pad in (each for each in pads if each.geometry.dwithin(place, ROADSIDE_FT)):
            if not drive or drives[shapely.distance(pad.geometry, drives).argmin()] is drive:
                return pad
        return None

    return [SiteExit(*way, pad_serving(*way)) for way in places]


def pad_width_ft(pad: Control, plan: Plan) -> Range:
    """Returns the lesser of the width that is drawn and the one that is typed."""
    drawn_ft = _widest_ft(pad.geometry) if pad.dimension == AREA else None
    return _min_size_ft([pad.feature.detail(WIDTH_FT), drawn_ft], plan)


def pad_length_ft(pad: Control, plan: Plan, min_width_ft: float) -> Range:
    """Returns the length over which it is wide enough and clear, or the typed length if less.

    A pad that lies along the road may be crossed the short way.
    """
    shape, typed_ft = pad.geometry, pad.feature.details.get("length_ft")
    if pad.dimension != AREA:
        return _min_size_ft([typed_ft, shape.length if pad.dimension == LINE else None], plan)
    roads, half_ft = roads_near(plan), 0.99 * min_width_ft / 2
    taken = [roads.buffer(-LAP_FT), *(each.geometry for each in obstructions(pad, plan))]
    if (clear := polygons_of(shape - shapely.union_all(taken))).is_empty:
        return Range(0)
    core = clear.buffer(-half_ft, join_style="mitre")
    # The limit gives square corners back, but not a tip that tapers to nothing.
    wide = core.buffer(half_ft, join_style="mitre", mitre_limit=1.5)
    body = max(parts(wide or clear, AREA), key=lambda part: part.area)
    length = _min_size_ft([typed_ft, sides_ft(body)[1]], plan)
    if not roads.dwithin(shape, ROADSIDE_FT) or roads.intersects(shape.centroid):
        return length
    corners = shapely.points(shapely.get_coordinates(body))
    inward_ft = float(np.ptp(shapely.distance(corners, roads)))
    inward_ft += roads.intersection(body).area / sides_ft(body)[0]
    return length.widened_to(ALONG_THE_ROAD, inward_ft) if inward_ft < 0.7 * length.base else length


def lies_in_a_channel(pad: Control, plan: Plan, routes: list[RunoffRoutes]) -> bool:
    """Returns whether a ditch or concentrated flow runs over it, with no pipe to carry that."""
    stone = pad.occupied_ground
    if any(
        each.geometry.intersects(stone)
        for each in plan.of(*PIPE_KINDS)
        if each.only_in is not Condition.EXISTING
    ):
        return False
    inner = stone.buffer(-LAP_FT)
    if any(
        each.geometry.intersects(inner)
        for each in plan.present(Condition.PROPOSED, FeatureKind.DITCH)
    ):
        return True
    return bool(inner) and any(
        each.concentrated[each.terrain.shared_mask(inner)].any() for each in routes
    )


def is_at_an_exit(pad: Control, plan: Plan, work: Geometry) -> bool:
    """Returns whether it lies where the site is nearest a road; with no road, by the boundary."""
    shape, roads = pad.geometry, roads_near(plan)
    if not shape.dwithin(plan.site, ROADSIDE_FT):
        return False
    if shapely.shortest_line(shape, plan.site).intersection(roads).length > ENTRANCE_FT:
        return False
    if roads.is_empty:
        return bool(shape.dwithin(plan.site.boundary, ROADSIDE_FT))
    is_near = shape.dwithin(roads_beyond_work(plan, work), plan.site.distance(roads) + ROADSIDE_FT)
    return bool(is_near) and reaches_road(shape, roads, plan, work)


def reaches_road(pad: Geometry, roads: Geometry, plan: Plan, work: Geometry) -> bool:
    """Returns whether vehicles get from a pad to the road with no pile or soil in their way.

    Ground outside the limits turns to mud under them too, so only paving that stays is clean.
    """
    run = shapely.shortest_line(pad, roads)
    if run.length and run.intersects(plan.union(FeatureKind.STOCKPILE)):
        return False
    if (run & plan.site).length <= MAX_UNPAVED_RUN_FT:
        return True
    paving = polygon_union(
        each.geometry
        for each in paved_before(plan)
        if each.geometry.dwithin(pad, run.length) and not each.only_in
        if each.kind is not FeatureKind.STRUCTURE or each.detail(STRUCTURE_KIND) == "paving"
    )
    return any(
        drive.distance(pad) + (shapely.shortest_line(drive, roads) & plan.site).length
        <= MAX_UNPAVED_RUN_FT
        for drive in parts(paving - work, AREA)
    )


def _min_size_ft(sizes_ft: list[float | None], plan: Plan) -> Range:
    known = [size for size in sizes_ft if size is not None]
    return plan.crs.drawn_ft(min(known)) if known else Range.unknown(NO_SIZE)


def _widest_ft(area: Geometry) -> float:
    """Of the largest circle that fits in it."""
    low_ft, high_ft = 0.0, sides_ft(area)[0]
    if is_rectangular(area):
        return high_ft
    while high_ft - low_ft > 0.01:
        middle_ft = (low_ft + high_ft) / 2
        fits = not area.buffer(-middle_ft / 2).is_empty
        low_ft, high_ft = (middle_ft, high_ft) if fits else (low_ft, middle_ft)
    return high_ft
