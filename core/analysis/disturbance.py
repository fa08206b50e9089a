"""Measures the limits of disturbance, and whatever work lies outside them."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry

from .. import wording
from ..model.columns import FATE
from ..model.evidence import Doubt, Range
from ..model.geometry import EMPTY, parts, polygon_union, polygons_of, without_specks
from ..model.grid import Floats, Mask
from ..model.notes import Notes
from ..model.plan import Feature, Plan
from ..model.roles import AREA, FeatureKind, Role, missing_layers
from ..terrain.cells import coverage, grown, large_patches, shrunk
from ..text import message
from .controls.trap_sections import TrapEarthwork, trap_earthworks
from .cut_fill import MIN_GRADING_SQFT, CutFillGrid
from .distances import note_road_width, widen_down_to
from .footprints import (
    UNCLEAR_FATE,
    UNCLEAR_PIPE,
    UNCLEAR_STATUS,
    Trench,
    built_footprints,
    cleared_ground,
    empty_envelopes,
    reseeded_ground,
    trench_centrelines,
    trenches_of,
    unclear_features,
    unclear_woodland,
    warn_of_unknown_words,
    wooded_ground,
)

# Two lines meant to coincide are rarely snapped.
DRAFTING_TOLERANCE_FT = 0.1
MIN_ISLAND_SQFT = 400
# The working strip of a plow, or the pits of a bore, on either side of the run.
BORE_HALF_WIDTH_FT = 15
# Other work that is longer than a bore's pit has a working strip of its own, just as wide.
MAX_PIT_LENGTH_FT = 50

DRAW_LIMITS = message(
    "Draw the limits of disturbance, or state that the whole site will be disturbed."
)
NO_LIMITS = Doubt(message("no limits of disturbance are drawn"), DRAW_LIMITS)
DRAFT_LIMITS = Doubt(message("the limits are only a draft from the surfaces"), DRAW_LIMITS)
WORK_OUTSIDE = Doubt.to_judge(
    message("some work lies outside the limits"),
    message("Redraw the limits around all of the work, or keep the work inside them."),
)
SEEDED_OUTSIDE = Doubt.to_judge(
    message("ground outside the limits is to be seeded or matted"),
    message(
        "Redraw the limits around all ground that is disturbed, and the seed and mat inside them."
    ),
)
CLEARED_OUTSIDE = Doubt.to_judge(
    message("the proposed land cover shows ground outside the limits as cleared"),
    message("Redraw the limits around all ground that is cleared, or correct the land cover."),
)
EMPTY_ENVELOPE = Doubt.to_judge(
    message("something may be built in an envelope outside the limits, under the same plan"),
    message("Draw the building, or extend the limits around where it will stand."),
)
WHOLE_SITE = Doubt.to_judge(
    message("the user states that the whole site will be disturbed, but draws smaller limits"),
    message("Redraw the limits, or withdraw the statement ({WHOLE_SITE})."),
)
NO_EXISTING_GROUND = Doubt(
    message("the existing ground is missing under part of the design"),
    message("Give an existing surface that covers all of the proposed one."),
)
UNPLACED_EARTHWORK = Doubt(
    message("nothing shows whether the ground along the plowed or bored runs is graded"),
    message("Give both surfaces, or state that there is no cut or fill."),
)
THIN_LIFT = Doubt.to_judge(
    message("the offset between the surfaces may be a thin cut or fill"),
    message("Put both surfaces on one datum, or draw the limits around all of the grading."),
)


class LimitsBasis(Enum):
    """Where the limits come from. A draft is the outline of the grading that the surfaces show."""

    DRAWN = "drawn"
    WHOLE_SITE = "whole site"
    DRAFT = "draft"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class PossibleExtent:
    """All the ground that is disturbed, if a doubt and those before it come true."""

    doubt: Doubt
    ground: Geometry


@dataclass(frozen=True)
class Disturbance:
    """The ground that a job disturbs: what its limits hold, and what more it may turn out to be."""

    basis: LimitsBasis
    limits: Geometry
    area_sqft: Range
    """That of the limits, and toward its upper end that of all the ground in `max_extent`."""
    extents: tuple[PossibleExtent, ...]
    """Each holds the limits and the extent before it."""
    trenches: tuple[Trench, ...]
    works: Geometry
    """The footprints of piles, trenches, traps, berms, pads and buildings, wherever they lie."""
    traps: tuple[TrapEarthwork, ...] = ()
    beyond_site: Geometry = EMPTY
    grading_outside: Geometry = EMPTY
    cells_outside: Mask | None = None
    stockpiles_outside: tuple[tuple[Feature, Geometry], ...] = ()
    """Each pile with its part outside the limits."""
    building_outside: Geometry = EMPTY
    """The parts of traps, berms, pads, swales, buildings and paving outside the limits."""
    clearing_outside: Geometry = EMPTY
    """The woodland that is lost, and the cover that is stripped, outside the limits."""
    uncompared_sqft: float = 0.0
    """Of the site outside the limits, where there is a design but no existing ground."""
    is_designed: bool = True
    """False if there is a proposed surface, and it misses the limits altogether."""
    edge_error_ft: float = 0.0
    """How far the edge of a draft may lie from that of the grading."""

    @cached_property
    def bare_ground(self) -> Geometry:
        """The bare soil that sheds runoff: the limits, with the grading and piles outside them."""
        piles = [part for _, part in self.stockpiles_outside]
        return polygon_union([self.limits, self.grading_outside, *piles])

    @cached_property
    def footprint(self) -> Geometry:
        """All the ground on which the plan shows work, with its trenches and controls."""
        return polygons_of(self.bare_ground.union(self.works))

    @property
    def max_extent(self) -> Geometry:
        """All the ground on which work may turn out to be, if every doubt comes true."""
        return self.extents[-1].ground if self.extents else self.limits

    @property
    def limits_and_trenches(self) -> Geometry:
        """The limits and the open trenches, from which a distance is certain."""
        return self.limits.union(trench_centrelines(self.trenches))

    def extended_to(self, ground: Geometry, doubt: Doubt) -> "Disturbance":
        """Returns it with more ground that the work may turn out to disturb."""
        max_extent = polygons_of(self.max_extent | ground)
        area_sqft = self.area_sqft.widened(doubt, up=max_extent.area - self.area_sqft.high)
        extents = (*self.extents, PossibleExtent(ground=max_extent, doubt=doubt))
        return replace(self, area_sqft=area_sqft, extents=extents)

    def widened(self, measured: Range, quantity: Callable[[Geometry], float]) -> Range:
        """Returns a measurement of the limits, widened to what it would be over each extent."""
        before = measured.low
        for extent in self.extents:
            after = quantity(extent.ground)
            measured, before = measured.widened(extent.doubt, up=after - before), after
        return measured

    def distance_ft(self, measure: Callable[[Geometry], Range]) -> Range:
        """Returns the distance of the work from something, given that of any piece of ground."""
        found = measure(self.limits_and_trenches)
        if math.isfinite(found.base):
            found = found.widened(DRAFT_LIMITS, up=self.edge_error_ft)
        for extent in self.extents:
            found = widen_down_to(found, extent.doubt, measure(extent.ground).low)
        return found


def measure_disturbance(
    plan: Plan, cut_fill: CutFillGrid | None, notes: Notes, exempt: Geometry = EMPTY
) -> Disturbance:
    """Returns the ground that the work disturbs, leaving `exempt` out of its limits."""
    basis, limits = _limits(plan, cut_fill, notes)
    note_road_width(plan, notes, [road for road in plan.of(FeatureKind.ROAD) if road.only_in])
    warn_of_unknown_words(plan, notes)
    drawn, limits = limits, limits if exempt.is_empty else polygons_of(limits.difference(exempt))
    trenches, built = trenches_of(plan, limits), built_footprints(plan, drawn)
    traps = tuple(trap_earthworks(plan))
    built += [trap.footprint for trap in traps]
    piles = plan.of(FeatureKind.STOCKPILE)
    dug = [trench.min_footprint for trench in trenches if trench.is_certain]
    works = polygon_union([*built, *dug, *(pile.geometry for pile in piles)])
    area_sqft = plan.crs.drawn_sqft(limits.area)
    found = Disturbance(basis, limits, area_sqft, (), trenches, works, traps)
    if basis is LimitsBasis.UNKNOWN:
        found = replace(found, area_sqft=replace(area_sqft, is_measured=False))
    else:
        outside = [(pile, _outside(pile.geometry, limits)) for pile in piles]
        found = replace(
            _compared(found, plan, cut_fill) if cut_fill else found,
            beyond_site=_outside(limits, plan.site),
            stockpiles_outside=tuple((pile, part) for pile, part in outside if not part.is_empty),
            building_outside=_outside(polygon_union(built), limits),
            clearing_outside=_outside(_lost_woodland(plan) | cleared_ground(plan, drawn), limits),
        )
    found = replace(found, extents=_extents(found, drawn, plan, cut_fill))
    area_sqft = found.widened(found.area_sqft, lambda ground: ground.area)
    edge_sqft = limits.length * found.edge_error_ft
    return replace(found, area_sqft=area_sqft.widened(DRAFT_LIMITS, down=edge_sqft))


def bored_strip(
    plan: Plan, cut_fill: CutFillGrid | None, disturbance: Disturbance, bores: Geometry
) -> Geometry:
    """Returns the ground that plowing or boring takes, without any other work that lies in it."""
    strip = bores.buffer(BORE_HALF_WIDTH_FT, cap_style="square", join_style="mitre")
    graded = cut_fill.graded_area if cut_fill else EMPTY
    others = parts(disturbance.works.union(graded), AREA)
    margins = [
        each.buffer(BORE_HALF_WIDTH_FT, join_style="mitre")
        for each in others
        if 2 * shapely.minimum_bounding_radius(each) > MAX_PIT_LENGTH_FT
    ]
    cleared = wooded_ground(plan, polygons_of(strip & disturbance.limits))
    return polygons_of(strip.difference(shapely.union_all([cleared, *others, *margins])))


def _extents(
    found: Disturbance, drawn: Geometry, plan: Plan, cut_fill: CutFillGrid | None
) -> tuple[PossibleExtent, ...]:
    """No sliver is forgiven here, since many may add up to a trigger."""
    limits, site, basis = found.limits, plan.site, found.basis
    footprints = {True: [found.works, found.grading_outside], False: []}
    for trench in found.trenches:
        footprints[trench.is_certain].append(trench.max_footprint(limits))
    is_lifted = cut_fill is not None and _may_be_a_lift(cut_fill, site, limits)
    may_be_graded = plan.answers.earthwork_cy != 0 and not plan.answers.restore_grade
    extents, ground = [], limits
    for doubt, shapes in (
        (NO_LIMITS, [site, *footprints[True]] * (basis is LimitsBasis.UNKNOWN)),
        (WORK_OUTSIDE, [*footprints[True], _lost_woodland(plan)]),
        (UNPLACED_EARTHWORK, [drawn] * (cut_fill is None and may_be_graded)),
        (CLEARED_OUTSIDE, [cleared_ground(plan, drawn)]),
        (SEEDED_OUTSIDE, [reseeded_ground(plan).difference(drawn)]),
        (UNCLEAR_PIPE, footprints[False]),
        (UNCLEAR_STATUS, [each.geometry for each in unclear_features(plan, drawn)]),
        (UNCLEAR_FATE, [unclear_woodland(plan)]),
        (EMPTY_ENVELOPE, [empty_envelopes(plan, drawn)]),
        # The surfaces cannot show clearing, stripping or haul roads.
        (DRAFT_LIMITS, [site] * (basis is LimitsBasis.DRAFT)),
        (NO_EXISTING_GROUND, [site] * bool(found.uncompared_sqft)),
        (WHOLE_SITE, [site] * (basis is LimitsBasis.DRAWN and plan.answers.whole_site)),
        (THIN_LIFT, [site] * is_lifted),
        *((doubt, [site]) for doubt in missing_layers(plan.incomplete_work())),
    ):
        wider = polygon_union([ground, *shapes]) if any(shapes) else ground
        if wider.area > ground.area + 0.01:
            extents.append(PossibleExtent(doubt, ground := wider))
    return tuple(extents)


def _lost_woodland(plan: Plan) -> Geometry:
    woods = plan.of(FeatureKind.WOODLAND)
    lost = (each for each in woods if each.detail(FATE) in ("lost", "transplanted"))
    return polygon_union([each.geometry & plan.site for each in lost])


def _limits(plan: Plan, cut_fill: CutFillGrid | None, notes: Notes) -> tuple[LimitsBasis, Geometry]:
    drawn = polygons_of(plan.union(FeatureKind.DISTURBANCE))
    if plan.answers.whole_site and drawn.is_empty:
        notes.assume("The whole site will be disturbed, as the user states.")
        return LimitsBasis.WHOLE_SITE, plan.site
    if drawn.is_empty and Role.DISTURBANCE in plan.known and (why := _sign_of_work(plan, cut_fill)):
        notes.warn(
            "The empty layer of limits was ignored, since {cause}: draw the limits.", cause=why
        )
    elif Role.DISTURBANCE in plan.known:
        if plan.answers.whole_site:
            notes.warn(
                message("The drawn limits were measured, though {WHOLE_SITE} is set: clear it.")
            )
        return LimitsBasis.DRAWN, drawn
    # Ground that is put back as it was shows nothing of where it was dug.
    if cut_fill is None or plan.answers.restore_grade:
        return LimitsBasis.UNKNOWN, EMPTY
    graded = without_specks(cut_fill.graded_area, MIN_GRADING_SQFT)
    filled = [graded, without_specks(graded, MIN_ISLAND_SQFT)]
    notes.assume(
        "No limits of disturbance are drawn, so a draft was taken from where the surfaces "
        "differ by {depth} ft or more, above their noise. It cannot see clearing, stripping or "
        "haul roads.",
        depth=wording.trimmed(plan.settings.noise_floor_ft),
    )
    return LimitsBasis.DRAFT, polygons_of(shapely.union_all(filled).intersection(plan.site))


def _sign_of_work(plan: Plan, cut_fill: CutFillGrid | None) -> str:
    """What shows that some ground is disturbed, though not where. It is blank if nothing does."""
    if plan.answers.earthwork_cy:
        return message("{EARTHWORK_CY} says that earth is moved")
    if plan.answers.one_two_family:
        return message("the job is a home")
    return message("there is a proposed surface") if plan.proposed and cut_fill is None else ""


def _outside(geometry: Geometry, limits: Geometry) -> Geometry:
    if geometry.difference(limits.buffer(DRAFTING_TOLERANCE_FT)).area < 1:
        return EMPTY
    return polygons_of(geometry.difference(limits))


def _compared(found: Disturbance, plan: Plan, cut_fill: CutFillGrid) -> Disturbance:
    """Adds what the surfaces show outside the limits, and where they can show nothing."""
    share = coverage(found.limits, cut_fill.grid)
    cells_outside, grading_outside = _cells_outside(share, cut_fill, plan), EMPTY
    if cells_outside.any():
        fringe = cut_fill.grid.each(grown, cells_outside, cells=2) & cut_fill.graded
        grading_outside = polygons_of(cut_fill.outline(fringe | cells_outside) - found.limits)
    has_design = ~np.isnan(cut_fill.proposed.feet)
    uncompared = has_design & np.isnan(cut_fill.fill_ft) & (share == 0)
    is_draft = found.basis is LimitsBasis.DRAFT
    return replace(
        found,
        grading_outside=grading_outside,
        cells_outside=cells_outside,
        uncompared_sqft=_on_site_sqft(uncompared, plan, cut_fill),
        is_designed=found.limits.is_empty or bool(share[has_design].any()),
        edge_error_ft=cut_fill.grid.cell_ft * (0.5 + cut_fill.blur_cells) if is_draft else 0.0,
    )


def _cells_outside(limits_share: Floats, cut_fill: CutFillGrid, plan: Plan) -> Mask:
    grid, min_cells = cut_fill.grid, MIN_GRADING_SQFT / cut_fill.grid.cell_sqft
    is_clear = ~grid.each(grown, limits_share > 0, cells=cut_fill.blur_cells)
    seeds = grid.each(large_patches, cut_fill.clearly_graded & is_clear, min_cells=min_cells)
    stray = grid.patches_holding(cut_fill.graded & (limits_share < 1), seeds)
    # Patches that are each too small to be taken for grading add up, unless they may be noise.
    depth_ft = np.abs(cut_fill.fill_ft - (cut_fill.offset_ft or 0))
    specks = is_clear & ~stray & (depth_ft >= plan.settings.noise_floor_ft)
    if cut_fill.blur_cells or grid.total(specks) < min_cells:
        return stray
    # Two readings of the same ground differ by as much as it rises from one cell to the next.
    lag = grid.cells_across(max(surface.cell_ft for surface in cut_fill.surfaces))
    existing_ft = np.nan_to_num(cut_fill.proposed.feet - cut_fill.fill_ft)
    specks &= depth_ft > grid.each(ndimage.morphological_gradient, existing_ft, size=2 * lag + 1)
    return stray | specks if grid.total(specks) >= min_cells else stray


def _may_be_a_lift(cut_fill: CutFillGrid, site: Geometry, limits: Geometry) -> bool:
    """Only an offset that goes on over the neighbours' land is surely one of datums."""
    if not cut_fill.has_notable_offset:
        return False
    is_near = cut_fill.grid.each(grown, coverage(site.union(limits), cut_fill.grid) > 0, cells=2)
    beyond_ft = cut_fill.fill_ft[~is_near]
    beyond_ft = beyond_ft[~np.isnan(beyond_ft)]
    offset_ft = cut_fill.offset_ft or 0
    return not beyond_ft.size or bool(abs(np.median(beyond_ft) - offset_ft) > abs(offset_ft) / 2)


def _on_site_sqft(cells: Mask, plan: Plan, cut_fill: CutFillGrid) -> float:
    """A mere fringe, where a DEM was clipped to the site, counts as none."""
    grid = cut_fill.grid
    if not (inner := grid.each(shrunk, cells)).any():
        return 0.0
    return grid.total(coverage(plan.site, grid) * grid.each(grown, inner)) * grid.cell_sqft
