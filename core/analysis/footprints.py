"""Finds the ground that a plan breaks besides its grading: trenches, controls and what is built."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np
import shapely
from shapely import Geometry

from .. import wording
from ..model.columns import (
    COVER,
    DEPTH_IN,
    FATE,
    INVERT_DOWN_FT,
    INVERT_UP_FT,
    RELAID_WORDS,
    STATUS,
    STRUCTURE_KIND,
    TRENCH_DEPTH_FT,
)
from ..model.control_types import OTHER_CONTROL, SOIL_COVERS
from ..model.evidence import Doubt, Range
from ..model.geometry import (
    EMPTY,
    lines_of,
    merged_lines,
    mostly_overlap,
    parts,
    polygon_union,
    polygons_of,
    union_of,
)
from ..model.grid import Bounds, Grid
from ..model.grounds import Condition
from ..model.notes import Notes
from ..model.plan import Feature, Plan
from ..model.roles import AREA, LINE, OPEN_WATER, FeatureKind
from ..text import message
from ..units import CUFT_PER_CY, INCHES_PER_FOOT
from .distances import feature_outline, half_width_ft, site_vicinity
from .unmapped_features import cover_apart_from, covers_of

MIN_TRENCH_DEPTH_FT, MAX_TRENCH_DEPTH_FT = 3.0, 8.0
MIN_TRENCH_WIDTH_FT = 1.0
UNSIZED_PIPE_IN = 12
# A berm or a swale of no stated size: 18 in high, with a top or bottom of 2 ft and sides of 2:1.
USUAL_BERM_WIDTH_FT, BERM_WIDTH_PER_HEIGHT = 8.0, 4
PILE_SIDE_RUN, PILE_LIFTS = 2, 24
PAVED_COVERS = ("impervious", "gravel")
WOODED_COVERS = ("woods", "brush")
# A building this small stands on a slab or on skids.
MAX_SHED_SQFT = 200
# Two outlines that come this near each other were drawn to meet.
RUNS_ON_FT = 1
WALL_WIDTH_FT = 4
PIPE_KINDS = (FeatureKind.CULVERT, FeatureKind.STORM_PIPE, FeatureKind.PIPE)
# The ground over a pipe is read at so many places, on cells that a long pipe coarsens.
COVER_POINTS, COVER_CELL_FT, MAX_COVER_CELLS = 25, 2.0, 40_000
# A line that keeps this near a storm pipe for this long is that pipe, drawn in a second layer.
SAME_TRENCH_FT, MIN_SHARED_FT = 1.5, 10

BACKFILL = Doubt.to_judge(
    message("a trench's backfill and working room may count too"),
    message("Ask the village engineer whether the backfill of a trench counts as fill."),
)
NO_DEPTH = Doubt(
    message("a trench has no stated depth"),
    message("Give each open-cut pipe its diameter, and its depth_ft or its inverts."),
)
UNCLEAR_STATUS = Doubt.to_judge(
    message("a feature that is neither existing nor proposed may be built or removed"),
    message("Give each feature on the site its status: existing, proposed or removed."),
)
UNCLEAR_FATE = Doubt.to_judge(
    message("woodland that is neither kept nor lost may be cleared"),
    message("Give each woodland its fate: kept, lost or transplanted."),
)
UNCLEAR_PIPE = Doubt.to_judge(
    message("a pipe that is neither existing nor proposed may be dug up"),
    message("Give each pipe its status, and ask the village engineer whether a removal counts."),
)


@dataclass(frozen=True)
class Trench:
    """The open cut for all the pipes of one size and depth."""

    line: Geometry
    diameter_ft: float | None
    depth_ft: float | None
    is_certain: bool
    """False for a pipe that is to be removed, or whose status could not be read."""
    unread_diameter_ft: float = 0
    unread_depth_ft: float = 0
    """The most that each may be, if it was stated and could not be read."""
    is_storm_sewer: bool = False

    @property
    def min_depth_ft(self) -> float:
        """The stated or the usual least depth, but never less than the pipe's diameter."""
        return max(self.depth_ft or MIN_TRENCH_DEPTH_FT, self.diameter_ft or 0)

    @property
    def max_depth_ft(self) -> float:
        """The stated depth, or else the greatest that is usual."""
        usual_ft = self.depth_ft or MAX_TRENCH_DEPTH_FT
        return max(usual_ft, self.min_depth_ft, self.unread_depth_ft, self.unread_diameter_ft)

    @property
    def min_footprint(self) -> Geometry:
        """The ground of a trench that is only as wide as its pipe."""
        return _strip(self.line, max(self.diameter_ft or 0, MIN_TRENCH_WIDTH_FT))

    def max_footprint(self, limits: Geometry) -> Geometry:
        """Returns it with its working room, which stays inside the limits where the pipe does."""
        diameter_ft = self.diameter_ft or UNSIZED_PIPE_IN / INCHES_PER_FOOT
        width_ft = trench_width_ft(max(diameter_ft, self.unread_diameter_ft))
        inside = polygons_of(_strip(self.line, width_ft).intersection(limits))
        outside = _strip(lines_of(self.line.difference(limits)), width_ft)
        return shapely.union_all([self.min_footprint, inside, outside])


def trench_width_ft(diameter_ft: float) -> float:
    """Returns the width that it takes to lay and bed a pipe, by ASTM D2321."""
    return max(diameter_ft + 16 / INCHES_PER_FOOT, 1.25 * diameter_ft + 1)


def trenches_of(plan: Plan, limits: Geometry) -> tuple[Trench, ...]:
    """Returns the trenches of open-cut utilities, and of the culverts and pipes that change."""
    around, own_ground = site_vicinity(plan).box(), plan.site | limits
    lines: dict[Trench, list[Geometry]] = defaultdict(list)
    for pipe in plan.of(FeatureKind.OPEN_CUT, *PIPE_KINDS):
        line, is_utility = lines_of(pipe.geometry), pipe.kind is FeatureKind.OPEN_CUT
        is_laid = pipe.only_in is Condition.PROPOSED or is_relaid(pipe)
        # A village's own layer may have an unknown code on every pipe in the street.
        is_unclear = pipe.unknown_word(STATUS) and line.intersects(own_ground)
        if not (is_utility or is_laid or is_unclear or pipe.only_in):
            continue
        if not line.is_empty and (is_utility or line.intersects(around)):
            size_in = pipe.detail(pipe.size_column)
            depth_ft = max(pipe.detail(TRENCH_DEPTH_FT) or 0, _depth_to_inverts_ft(pipe, plan))
            alike = Trench(
                EMPTY,
                size_in / INCHES_PER_FOOT if size_in else None,
                depth_ft or None,
                is_utility or is_laid,
                pipe.unread_bound(pipe.size_column) / INCHES_PER_FOOT,
                pipe.unread_bound(TRENCH_DEPTH_FT),
                pipe.kind is FeatureKind.STORM_PIPE,
            )
            lines[alike].append(line)
    return tuple(
        replace(alike, line=shapely.line_merge(shapely.union_all(each)))
        for alike, each in lines.items()
    )


def _depth_to_inverts_ft(pipe: Feature, plan: Plan) -> float:
    """Returns the mean depth from the finished ground to a pipe's inverts, or 0 if not known.

    What lies above the finished ground is the grading's cut. A depth that no trench can have comes
    of another datum.
    """
    inverts_ft = pipe.detail(INVERT_UP_FT), pipe.detail(INVERT_DOWN_FT)
    if not (all(inverts_ft) and plan.surfaces):
        return 0.0
    shares = (np.arange(COVER_POINTS) + 0.5) / COVER_POINTS
    along = shapely.line_interpolate_point(lines_of(pipe.geometry), shares, normalized=True)
    bounds = Bounds.of(*along).grown(COVER_CELL_FT)
    cell_ft = max(COVER_CELL_FT, math.sqrt(bounds.area_sqft / MAX_COVER_CELLS))
    grid = Grid.covering(bounds, cell_ft, anchor=(bounds.west, bounds.north))
    ground_ft = plan.elevations_ft(grid).final.ravel()[
        grid.cells_at(shapely.get_coordinates(along))
    ]
    depth_ft = float(ground_ft.mean()) - sum(inverts_ft) / 2
    return round(depth_ft, 2) if 0 < depth_ft <= TRENCH_DEPTH_FT.max_size else 0.0


def is_relaid(feature: Feature) -> bool:
    """Returns whether a pipe is there before and after, and is dug up in between."""
    return feature.kind in PIPE_KINDS and bool(RELAID_WORDS.fullmatch(feature.detail(STATUS)))


def trench_centrelines(trenches: Iterable[Trench], *, is_certain: bool = True) -> Geometry:
    """Returns the lines of the trenches that are certain to be dug, or else of the others."""
    chosen = [trench for trench in trenches if trench.is_certain is is_certain]
    sewer = lines_of(shapely.union_all([each.line for each in chosen if each.is_storm_sewer]))
    others = lines_of(shapely.union_all([each.line for each in chosen if not each.is_storm_sewer]))
    if not (sewer and others):
        return sewer or others
    beside = merged_lines(others & sewer.buffer(SAME_TRENCH_FT, cap_style="flat"))
    twice = shapely.MultiLineString([line for line in beside if line.length > MIN_SHARED_FT])
    return lines_of(sewer | (others - twice.buffer(1e-6, cap_style="flat")))


def trench_cy(trenches: tuple[Trench, ...], limits: Geometry, notes: Notes) -> Range:
    """Returns the earth that trenches move, from their excavation alone to that plus backfill."""
    if any(trench.diameter_ft is None for trench in trenches):
        notes.assume(
            "An open-cut pipe of no stated diameter is {size} in across or less.",
            size=wording.trimmed(UNSIZED_PIPE_IN),
        )
    wide = [(trench, trench.max_footprint(limits)) for trench in trenches]
    certain = [(trench, footprint) for trench, footprint in wide if trench.is_certain]
    volume = Range(_prisms_cy((t.min_footprint, t.min_depth_ft) for t, _ in certain))
    for doubt, prisms in (
        (BACKFILL, [(footprint, t.min_depth_ft) for t, footprint in certain]),
        (NO_DEPTH, [(footprint, t.max_depth_ft) for t, footprint in certain]),
        (UNCLEAR_PIPE, [(footprint, t.max_depth_ft) for t, footprint in wide]),
    ):
        volume = volume.widened(doubt, up=round(2 * _prisms_cy(prisms) - volume.high, 6))
    return volume


def changed_features(plan: Plan, limits: Geometry) -> list[Feature]:
    """Returns what the job builds or razes, each with the ground that is this job's.

    A layer may show other people's projects too. So off the site, only that counts which runs on
    from the limits, or from other work, and no road or channel that goes on out of the vicinity.
    """
    drawn = [
        replace(each, geometry=piece)
        for each in plan.of(FeatureKind.STRUCTURE, FeatureKind.ROAD, FeatureKind.DITCH, *OPEN_WATER)
        if each.only_in and each.detail(STRUCTURE_KIND) != "envelope"
        for piece in parts(_ground_of(each, plan, limits), AREA)
    ]
    drawn += _new_paved_cover(plan)
    around = site_vicinity(plan).box()
    found, others = list[Feature](), list[Feature]()
    for each in drawn:
        is_compact = each.kind in (FeatureKind.STRUCTURE, FeatureKind.COVER)
        is_own = is_compact or around.covers(each.geometry)
        on_site = polygons_of(each.geometry & plan.site)
        if is_own and on_site.area < 1:
            others.append(each)
        elif on_site:
            found.append(each if is_own else replace(each, geometry=on_site))
    reached = [limits or plan.site, *(each.geometry for each in found)]
    while reached and others:
        tree = shapely.STRtree([each.geometry for each in others])
        joined = set(tree.query(reached, "dwithin", RUNS_ON_FT)[1].tolist())
        found += [others[index] for index in sorted(joined)]
        reached = [others[index].geometry for index in joined]
        others = [each for index, each in enumerate(others) if index not in joined]
    return found


def _ground_of(feature: Feature, plan: Plan, limits: Geometry) -> Geometry:
    """A line of no stated width is as wide as a swale, except where the limits show its room."""
    outline = feature_outline(feature, plan)
    if not (line := lines_of(outline)):
        return polygons_of(outline)
    width_ft = WALL_WIDTH_FT if feature.kind is FeatureKind.ARMOR else USUAL_BERM_WIDTH_FT
    outside = _strip(lines_of(line - limits), width_ft)
    return polygon_union([polygons_of(outline), _strip(line, MIN_TRENCH_WIDTH_FT), outside])


def paved_before(plan: Plan) -> list[Feature]:
    """Returns the buildings, paving, roads and hard cover that are there before the work."""
    built = [
        each
        for each in plan.of(FeatureKind.STRUCTURE, FeatureKind.ROAD)
        if each.only_in is not Condition.PROPOSED and each.detail(STRUCTURE_KIND) != "envelope"
    ]
    return [*built, *covers_of(plan, PAVED_COVERS)]


def _new_paved_cover(plan: Plan) -> Iterator[Feature]:
    """A map of the finished cover shows the paving that stays, too."""
    for cover in covers_of(plan, PAVED_COVERS, is_proposed=True):
        kept = polygon_union(
            polygons_of(feature_outline(each, plan))
            for each in paved_before(plan)
            if each.geometry.dwithin(cover.geometry, half_width_ft(each, plan))
        )
        for piece in parts(cover.geometry - kept, AREA):
            if piece.buffer(-RUNS_ON_FT / 2):
                yield replace(cover, geometry=piece)


def unclear_features(plan: Plan, limits: Geometry) -> list[Feature]:
    """Returns the site's part of all that covers ground, and whose status is no known word."""
    kinds = FeatureKind.STRUCTURE, FeatureKind.ROAD, FeatureKind.DITCH
    return [
        replace(each, geometry=on_site)
        for each in plan.of(*kinds, *OPEN_WATER, FeatureKind.COVER)
        if each.unknown_word(STATUS)
        and each.detail(COVER) not in WOODED_COVERS
        and (on_site := polygons_of(_ground_of(each, plan, limits) & plan.site)).area >= 1
    ]


def unclear_woodland(plan: Plan) -> Geometry:
    """Returns the site's part of the woodland whose fate is no known word."""
    woods = (each for each in plan.of(FeatureKind.WOODLAND) if each.unknown_word(FATE))
    return polygon_union([each.geometry & plan.site for each in woods])


def warn_of_unknown_words(plan: Plan, notes: Notes) -> None:
    """Names each status or fate on the site that is no known word, in whichever layer."""
    for each in plan.features:
        status, fate = each.unknown_word(STATUS), each.unknown_word(FATE)
        if status and not is_relaid(each) and each.geometry.intersects(plan.site):
            notes.warn(
                "One of the {features} has the status '{status}', so it may be built or removed: "
                "write existing, proposed or removed.",
                features=each.role.value,
                status=status,
            )
        if fate and each.geometry.intersects(plan.site):
            notes.warn(
                "A tree or a woodland has the fate '{fate}', so it may be cleared: "
                "write kept, lost or transplanted.",
                fate=fate,
            )


def empty_envelopes(plan: Plan, limits: Geometry) -> Geometry:
    """Returns the site's proposed envelopes that hold neither a building nor room for one."""
    structures = plan.of(FeatureKind.STRUCTURE)
    buildings = [each.geometry for each in structures if each.detail(STRUCTURE_KIND) == "building"]
    empty = [
        each.geometry & plan.site
        for each in structures
        if each.only_in is Condition.PROPOSED
        and each.detail(STRUCTURE_KIND) == "envelope"
        and not any(mostly_overlap(each.geometry, shape) for shape in (*buildings, limits))
    ]
    return polygon_union(empty)


def new_buildings(plan: Plan, work: Geometry) -> list[Geometry]:
    """Returns the ground in the work that may be dug out for the foundation of a building.

    A building that is not drawn may fill its envelope, and a new home that has neither, the work.
    """
    drawn: dict[str, list[Geometry]] = defaultdict(list)
    for each in plan.of(FeatureKind.STRUCTURE):
        if each.only_in is Condition.PROPOSED and each.geometry.intersects(work):
            drawn[each.detail(STRUCTURE_KIND)].append(each.geometry)
    envelopes = drawn.pop("envelope", [])
    buildings = [shape for kind in drawn if kind != "paving" for shape in drawn[kind]]
    buildings += [e & work for e in envelopes if not any(mostly_overlap(e, b) for b in buildings)]
    found = [e for e in parts(shapely.union_all(buildings), AREA) if e.area > MAX_SHED_SQFT]
    return found or parts(work, AREA) * plan.answers.one_two_family


def wooded_ground(plan: Plan, within: Geometry) -> Geometry:
    """Returns the woodland and the wooded cover in an area, but for what is stated to be kept."""
    woods = [each for each in plan.of(FeatureKind.WOODLAND) if each.geometry.intersects(within)]
    kept = union_of(each.geometry for each in woods if each.detail(FATE) == "kept")
    mapped = union_of(each.geometry for each in woods)
    found = polygons_of(mapped & within) | cover_apart_from(plan, ["woods"], [], within)
    return polygons_of(found - kept)


def cleared_ground(plan: Plan, limits: Geometry) -> Geometry:
    """Returns the site outside the limits that the proposed land cover shows cleared or bare."""
    found = []
    for word in COVER.choices:
        if word in WOODED_COVERS or not (new := covers_of(plan, [word], is_proposed=True)):
            continue
        # A map of the finished cover shows what stays, too.
        stays = [*covers_of(plan, [word]), *covers_of(plan, WOODED_COVERS, is_proposed=True)]
        on_site = polygons_of(union_of(each.geometry for each in new) & plan.site)
        if ground := polygons_of(on_site - union_of([limits, *(s.geometry for s in stays)])):
            found.append(ground if word == "bare" else wooded_ground(plan, ground))
    return polygon_union(found)


def pile_capacity_cy(plan: Plan) -> float:
    """Returns the most that the piles can hold, heaped to a ridge or a peak."""
    toes, volume_cuft = parts(plan.union(FeatureKind.STOCKPILE), AREA), 0.0
    for toe in toes:
        # No point of a shape with no holes lies further inside it than this.
        step_ft = 2 * toe.area / toe.length / PILE_LIFTS
        insets_ft = (np.arange(PILE_LIFTS) + 0.5) * step_ft
        volume_cuft += shapely.area(shapely.buffer(toe, -insets_ft)).sum() * step_ft / PILE_SIDE_RUN
    return float(volume_cuft / CUFT_PER_CY)


def built_footprints(plan: Plan, limits: Geometry) -> list[Geometry]:
    """Returns the ground of each control that is dug or heaped, and of what is built or razed."""
    changed = [each.geometry for each in changed_features(plan, limits)]
    changed += [_ground_of(each, plan, limits) for each in plan.features if each.is_new_armor]
    controls = [
        _footprint(control)
        for control in plan.of(FeatureKind.CONTROL)
        if control.control_type.disturbs_ground
        if control.control_type is not OTHER_CONTROL or control.geometry.area
    ]
    return [shape for shape in (*changed, *controls) if not shape.is_empty]


def reseeded_ground(plan: Plan) -> Geometry:
    """Returns the ground that is seeded or matted, as only bare ground needs to be."""
    covers = [c for c in plan.of(FeatureKind.CONTROL) if c.control_type.effect in SOIL_COVERS]
    return polygon_union([_footprint(cover) for cover in covers])


def _footprint(control: Feature) -> Geometry:
    """A control that is drawn as a line or a point covers the size that is stated for it."""
    shape, dimension = control.geometry, shapely.get_dimensions(control.geometry)
    if dimension == AREA:
        return polygons_of(shape)
    if dimension == LINE:
        sides_ft = BERM_WIDTH_PER_HEIGHT * (control.detail(DEPTH_IN) or 0) / INCHES_PER_FOOT
        return _strip(shape, max(control.width_ft or USUAL_BERM_WIDTH_FT, sides_ft))
    area_sqft = (control.details.get("length_ft") or 0) * (control.width_ft or 0)
    return shape.buffer(math.sqrt(area_sqft / math.pi))


def _strip(line: Geometry, width_ft: float) -> Geometry:
    return line.buffer(width_ft / 2, cap_style="flat")


def _prisms_cy(prisms: Iterable[tuple[Geometry, float]]) -> float:
    """Each is an outline and a depth. Where they overlap, the deepest counts."""
    dug, volume_cuft = shapely.Polygon(), 0.0
    for footprint, depth_ft in sorted(prisms, key=lambda prism: -prism[1]):
        before_sqft, dug = dug.area, dug.union(footprint)
        volume_cuft += (dug.area - before_sqft) * depth_ft
    return volume_cuft / CUFT_PER_CY
