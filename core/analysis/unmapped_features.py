"""Finds ground that may be wetland, water, ditch, floodplain or corridor, with no outline.

An open line has no inside, and land cover or the grading may show what a layer leaves out. None of
these is a fact, so each only widens the distances and areas that it bears on.
"""

import math
from collections.abc import Collection, Iterator, Sequence

import numpy as np
import shapely
from shapely import Geometry

from ..model.columns import COVER
from ..model.control_types import TRAPS
from ..model.evidence import Doubt
from ..model.geometry import EMPTY, covering_buffer, lines_of, parts, polygon_union, polygons_of
from ..model.grid import Bounds, Floats, Grid
from ..model.grounds import Condition
from ..model.notes import Notes
from ..model.plan import SHORE_FT, Feature, Plan
from ..model.roles import (
    AREA,
    CHANNEL_KINDS,
    LINE,
    OPEN_WATER,
    OUTLINED_KINDS,
    POINT,
    WATER_KINDS,
    FeatureKind,
    Role,
)
from ..text import message
from ..units import FEET_PER_MILE
from .cut_fill import CutFillGrid
from .distances import (
    PossibleArea,
    feature_outline,
    features_with_controls,
    find_channel_banks,
    site_vicinity,
)
from .drainage.channels import SAME_CHANNEL_FT

# Lines are looked for in this many directions from the work, and this far.
BEARINGS, SIGHT_FT = 72, 1000
# A straight edge takes up half of the directions at most.
SURROUNDED_SHARE = 0.6
MAX_PLACES = 20
GROUND_CELL_FT, MIN_RISE_FT = 10, 0.5
# Two maps of one edge differ by this much.
EDGE_FT = 10
NLCD_CELL_FT, MIN_NLCD_SIDES, MIN_NLCD_SHARE = 98.4, 20, 0.3
# A heap falls away from this share of a pile's outline, at least this steeply and this far.
MIN_HEAP_SHARE, MIN_HEAP_GRADE, MIN_HEAP_FALL_FT, MAX_HEAP_SIDE_FT = 0.7, 0.12, 1, 100

WET_BASIN = Doubt.to_judge(
    message("a trap or a basin is described as a pond"),
    message("Keep the pile clear of it, or ask the village engineer whether it counts as a pond."),
)
GRADED_DITCH = Doubt.to_judge(
    message("the grading builds a channel that may be a ditch, though none is drawn"),
    message("Draw the channel as a ditch or a swale, and keep the pile clear of its bank."),
)
UNKNOWN_SHORE = Doubt(
    message("a lake or a wide river is given only as its centreline"),
    message(
        "Give the polygons of open water too, or give the line its width_ft from bank to bank."
    ),
)
UNMAPPED_WETLAND = Doubt.to_judge(
    message("the land cover shows wetland where none is mapped"),
    message("Give the wetland's outline, or correct the land cover."),
)
UNMAPPED_WATER = Doubt.to_judge(
    message("the land cover shows open water where none is mapped"),
    message("Give the water's outline, or correct the land cover."),
)


def possible_areas(plan: Plan, work: Geometry, notes: Notes) -> list[PossibleArea]:
    """Returns the ground at and around the work that may be of a kind that it must keep from."""
    return [*_inside_open_lines(plan, work, notes), *_wet_cover(plan), *_around_centrelines(plan)]


def graded_ditches(plan: Plan, centrelines: Sequence[Geometry]) -> list[PossibleArea]:
    """Returns the channels that the grading builds and no layer shows, from bank to bank."""
    drawn = [feature_outline(each, plan) for each in features_with_controls(plan, *CHANNEL_KINDS)]
    found = []
    for line in centrelines:
        near = [each for each in drawn if each.dwithin(line, SAME_CHANNEL_FT)]
        rest = parts(line - covering_buffer(near, SAME_CHANNEL_FT) if near else line, LINE)
        if lines := shapely.MultiLineString([e for e in rest if e.length > SAME_CHANNEL_FT]):
            ditch = Feature("", Role.DITCHES, FeatureKind.DITCH, lines, only_in=Condition.PROPOSED)
            banks = [each.area for each in find_channel_banks(plan, [ditch], lines, 0)]
            area = shapely.union_all([lines.buffer(1, quad_segs=2), *banks])
            found.append(PossibleArea(FeatureKind.DITCH, area, GRADED_DITCH))
    return found


def wet_basins(plan: Plan) -> list[PossibleArea]:
    """Returns the traps and basins whose material says that they are ponds."""
    return [
        PossibleArea(FeatureKind.STORMWATER_POND, each.geometry, WET_BASIN)
        for each in plan.of(FeatureKind.CONTROL)
        if each.control_type.effect in TRAPS and "pond" in each.details.get("material", "").lower()
    ]


def stockpile_toes(plan: Plan, cut_fill: CutFillGrid) -> dict[str, Geometry]:
    """Returns, by name, the ground out to the toe of each pile that is outlined above its toe."""
    step_ft, found = max(2, 1.5 * cut_fill.grid.cell_ft), dict[str, Geometry]()
    stations_ft = np.arange(0, MAX_HEAP_SIDE_FT + step_ft, step_ft)
    for pile in plan.of(FeatureKind.STOCKPILE):
        ring = pile.geometry.buffer(step_ft).boundary
        places = ring.interpolate(np.arange(BEARINGS) / BEARINGS, normalized=True)
        lines = shapely.shortest_line(pile.geometry, places)
        starts, ends = shapely.get_coordinates(lines).reshape(-1, 2, 2).transpose(1, 0, 2)
        outward = (ends - starts) / shapely.length(lines)[:, None]
        xy = starts[:, None] + outward[:, None] * stations_ft[:, None]
        fill_ft = cut_fill.fill_ft[cut_fill.grid.cells_at(xy.reshape(-1, 2))].reshape(BEARINGS, -1)
        falls_ft = -np.diff(np.nan_to_num(fill_ft).clip(min=0))
        is_side = np.logical_and.accumulate(falls_ft >= MIN_HEAP_GRADE * step_ft, axis=1)
        is_heap = (falls_ft * is_side).sum(axis=1) >= max(MIN_HEAP_FALL_FT, step_ft / 4)
        if is_heap.mean() >= MIN_HEAP_SHARE:
            toes = starts + outward * (step_ft * is_side.sum(axis=1))[:, None]
            sides = shapely.linestrings(np.stack([starts, toes], axis=1)[is_heap])
            strips = shapely.buffer(sides, 0.1, cap_style="flat")
            found[pile.name] = shapely.union_all([pile.geometry, *strips])
    return found


def covers_of(plan: Plan, words: Collection[str], *, is_proposed: bool = False) -> list[Feature]:
    """Returns the land cover of some kinds: that before the work, or else what is proposed."""
    return [
        each
        for each in plan.of(FeatureKind.COVER)
        if (each.detail(COVER) or COVER.read(each.name)) in words
        and (each.only_in is Condition.PROPOSED) is is_proposed
    ]


def cover_apart_from(
    plan: Plan, words: Collection[str], mapped: list[Feature], within: Geometry
) -> Geometry:
    """Returns the land of some covers in an area, but for what the mapped features explain.

    Of NLCD's cover only the inside of a patch counts, since one cell of it shows nothing.
    """
    shapes = [each.geometry for each in covers_of(plan, words) if each.geometry.intersects(within)]
    if not shapes:
        return EMPTY
    around = Bounds.of(within).grown(NLCD_CELL_FT).box()
    land, edge_ft = polygon_union(shapely.intersection(shapes, around)), float(EDGE_FT)
    if _is_from_nlcd(plan):
        land, edge_ft = land.buffer(-0.55 * NLCD_CELL_FT, join_style="mitre"), NLCD_CELL_FT
    near = [feature_outline(f, plan) & around for f in mapped if f.geometry.intersects(around)]
    explained = shapely.union_all(shapely.buffer([EMPTY, *near], edge_ft, quad_segs=4))
    return polygons_of(polygons_of(land - explained) & within)


def _is_from_nlcd(plan: Plan) -> bool:
    """A plan file keeps only the polygons, whose sides are as long as the raster's cells."""
    xy = shapely.get_coordinates([each.geometry for each in plan.of(FeatureKind.COVER)])
    is_one_cell = np.abs(np.hypot(*np.diff(xy, axis=0).T) / NLCD_CELL_FT - 1) < 0.012
    return bool(is_one_cell.sum() >= MIN_NLCD_SIDES and is_one_cell.mean() >= MIN_NLCD_SHARE)


def _wet_cover(plan: Plan) -> Iterator[PossibleArea]:
    for word, kind, doubt in (
        ("wetland", FeatureKind.WETLAND, UNMAPPED_WETLAND),
        ("water", FeatureKind.WATER, UNMAPPED_WATER),
    ):
        if covers_of(plan, [word]):
            mapped = features_with_controls(plan, FeatureKind.WETLAND, *OPEN_WATER)
            if area := cover_apart_from(plan, [word], mapped, site_vicinity(plan).box()):
                yield PossibleArea(kind, area, doubt)


def _around_centrelines(plan: Plan) -> Iterator[PossibleArea]:
    """The shore of a centreline that no polygon of water covers may be anywhere."""
    if not (lines := [each.geometry for each in plan.of(*WATER_KINDS) if each.is_centreline]):
        return
    # Polygons are read only this far, though a line that is read may run on.
    read = Bounds.of(plan.site).grown(FEET_PER_MILE).box()
    kinds = *OPEN_WATER, FeatureKind.WETLAND, FeatureKind.DITCH
    waters = [polygons_of(each.geometry) for each in plan.of(*kinds)]
    bodies, stubs = shapely.STRtree(waters), []
    for line in lines:
        over = polygon_union(waters[n] for n in bodies.query(line, "intersects"))
        bare = lines_of(line - over.buffer(SHORE_FT, quad_segs=2))
        if not (near := lines_of(bare & read)):
            continue
        # A line that is mostly covered has its polygon, from a map that differs at the ends.
        if near.length > (line & over).length:
            yield PossibleArea(FeatureKind.WATER, read, UNKNOWN_SHORE)
            return
        stubs += [stub.buffer(stub.length) for stub in parts(near, LINE)]
    if stubs:
        yield PossibleArea(FeatureKind.WATER, shapely.union_all(stubs), UNKNOWN_SHORE)


def _inside_open_lines(plan: Plan, work: Geometry, notes: Notes) -> Iterator[PossibleArea]:
    for kind in OUTLINED_KINDS:
        drawn = shapely.GeometryCollection([each.geometry for each in plan.of(kind)])
        if not (lines := lines_of(drawn)) or not lines.dwithin(work, SIGHT_FT):
            continue
        notes.assume(
            "Where the {kind} is drawn as an open line, that is its edge, and the work is "
            "outside it unless the line bends around the work or stands above it.",
            kind=kind.value,
        )
        doubt = Doubt.to_judge(
            message(
                "the work may lie inside the {kind} that is drawn as open lines", kind=kind.value
            ),
            message("Draw the {kind} as a polygon, or close its outline.", kind=kind.value),
        )
        pieces = sorted(parts(work, AREA), key=lambda piece: -piece.area)[:MAX_PLACES]
        for piece in (*pieces, *(pile.geometry for pile in plan.of(FeatureKind.STOCKPILE))):
            place = shapely.get_coordinates(piece.point_on_surface())[0]
            edge = _edge_seen_from(place, lines)
            if len(edge) and _may_be_inside(place, edge, kind, plan):
                yield PossibleArea(kind, shapely.multipoints([place, *edge]).convex_hull, doubt)


def _edge_seen_from(place: Floats, lines: Geometry) -> Floats:
    """The nearest point of the lines in each direction in which there is one."""
    angles = (np.arange(BEARINGS) + 0.5) * math.tau / BEARINGS
    ends = place + SIGHT_FT * np.column_stack([np.cos(angles), np.sin(angles)])
    centre = shapely.Point(place)
    near = lines & Bounds.of(centre).grown(SIGHT_FT).box()
    crossings = (parts(shapely.LineString([place, end]) & near, POINT) for end in ends)
    return shapely.get_coordinates([min(each, key=centre.distance) for each in crossings if each])


def _may_be_inside(place: Floats, edge: Floats, kind: FeatureKind, plan: Plan) -> bool:
    """A wetland or a floodplain lies below its edge. A corridor may lie at any elevation."""
    is_surrounded = len(edge) > SURROUNDED_SHARE * BEARINGS
    if kind is FeatureKind.CORRIDOR or not plan.surfaces:
        return is_surrounded
    xy = np.vstack([place, edge])
    bounds = Bounds.of(shapely.multipoints(xy)).grown(GROUND_CELL_FT)
    grid = Grid.covering(bounds, GROUND_CELL_FT, anchor=tuple(place + GROUND_CELL_FT / 2))
    ground_ft = plan.grounds.first.surface.sample(grid).ravel()[grid.cells_at(xy)]
    rise_ft = ground_ft[1:] - ground_ft[0]
    if is_surrounded:
        is_upland = (rise_ft <= -MIN_RISE_FT).sum() > 0.75 * max(np.isfinite(rise_ft).sum(), 1)
        return not is_upland
    on_site = shapely.intersects_xy(plan.site, edge)
    return bool(on_site.any() and (rise_ft[on_site] >= MIN_RISE_FT).all())
