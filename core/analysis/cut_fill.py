"""Measures the cut and fill between two grounds, and tells grading from noise and datum offsets."""

import math
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import starmap

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry

from .. import wording
from ..errors import InputError
from ..model.columns import STRUCTURE_KIND
from ..model.evidence import Doubt
from ..model.geometry import EMPTY, polygons_of
from ..model.grid import Bounds, Floats, Grid, Ints, Mask
from ..model.grounds import Condition, Ground, Surface
from ..model.notes import Notes
from ..model.plan import Feature, Plan
from ..model.roles import FeatureKind
from ..model.tiles import TiledElevations, Tiles
from ..terrain.cells import (
    coverage,
    grown,
    large_patches,
    patches,
    robust_deviation,
    roughness_ft,
    shifted,
    shrunk,
    window_around,
)
from ..terrain.contours import feather_edge, outline, rounded_outline
from ..terrain.surfaces import MAX_DATUM_OFFSET_FT, MAX_OFFSET_FT, SITE_MARGIN_FT, LayeredSurface
from ..text import message
from .drainage.windows import SiteAxes

NOTABLE_OFFSET_FT = 0.05
# Two surveys may be this far apart, and waver by this much, if the neighbours' land shows it.
MAX_SURVEY_OFFSET_FT, MAX_SURVEY_SCATTER_FT = 3, 0.15
# That land must be seen on this share of the margin around the site and the limits.
MIN_MARGIN_SHARE, MARGIN_PROBES = 0.5, 4000
EXACT_FT = 0.01
# A patch this large is grading if it stands clear of the noise on average.
MIN_BROAD_SQFT = 400
LARGEST_NOISE_FT = 0.25
ROUNDING_FT = 0.004
SMOOTHING_FT = 3
MIN_GRADING_SQFT = 25
# A patch this much deeper than the noise is grading even if it is as small as this.
DEEP_FT, MIN_DEEP_SQFT = 0.5, 6
FEATHER_FT = 10
# A floor cannot be built across this much fall without grading, nor can paving that is this steep.
MAX_UNGRADED_FALL_FT, MAX_UNGRADED_PAVING_PERCENT = 3, 5
# A structure has been graded for if this share of the ground under and around it changes.
AROUND_STRUCTURE_FT, MIN_GRADED_SHARE = 10, 0.25
STRUCTURE_CELLS = 2500
# Grading is looked for this far off the site, which is as far as a plan file keeps every cell.
SCAN_FT, SCAN_CELL_FT, MAX_SCAN_CELLS = 300, 10, 40_000


@dataclass(frozen=True)
class CutFillGrid:
    """The depth of cut and fill from an earlier ground, `existing`, to a later one, `proposed`.

    It is on the later surface's own cells, so only the earlier one is resampled. Its arrays are
    flat, with a value for each cell of the `Tiles` in `grid`.
    """

    surfaces: tuple[Surface, Surface]
    """The earlier and the later."""
    proposed: TiledElevations
    fill_ft: Floats
    """Negative in cut; NaN where either surface is missing."""
    offset_ft: float | None
    """The median difference over untouched ground; None if too little of it is shared."""
    noise_ft: float
    clearly_graded: Mask
    graded: Mask
    """Followed out from `clearly_graded` to where the grading feathers into the ground."""
    blur_cells: int
    doubts: tuple[Doubt, ...] = ()
    """Why the proposed surface may not be the finished ground. Equal surfaces alone are none."""

    @property
    def grid(self) -> Tiles:
        """The cells on which the two grounds were compared."""
        return self.proposed.grid

    @property
    def built(self) -> Mask:
        """The graded cells and their neighbours, and those with no existing ground to compare."""
        return self.grid.each(grown, self.graded) | np.isnan(self.fill_ft)

    @property
    def designed_area(self) -> Geometry:
        """The ground that the proposed surface covers."""
        is_designed = ~np.isnan(self.proposed.feet)
        if is_designed.all():
            return self.grid.footprint
        return outline(is_designed, self.grid)

    def untied_edges(self, step_ft: float) -> Geometry:
        """Returns the places where the proposed surface ends that far off the existing ground."""
        is_off = self.at_design_edge & (np.abs(self.fill_ft - (self.offset_ft or 0)) > step_ft)
        return outline(self.grid.each(grown, is_off), self.grid)

    @property
    def at_design_edge(self) -> Mask:
        """The cells beside which the proposed surface, or the part of it that was read, ends."""

        def beside(is_beyond: Mask) -> Mask:
            return grown(np.pad(is_beyond, 1, constant_values=True))[1:-1, 1:-1]

        return self.grid.each(beside, np.isnan(self.proposed.feet))

    @cached_property
    def graded_area(self) -> Geometry:
        """The outline of all the grading, out to its daylight line."""
        return self.outline(self.graded)

    @property
    def has_notable_offset(self) -> bool:
        """Whether the untouched ground differs enough to suggest two vertical datums."""
        return abs(self.offset_ft or 0) >= NOTABLE_OFFSET_FT

    def outline(self, cells: Mask) -> Geometry:
        """Returns the ground of some cells, out to where their grading runs out."""

        def in_tile(grid: Grid, cells: Mask, fill_ft: Floats) -> Geometry:
            if not cells.any():
                return EMPTY
            window = window_around(cells, 3)
            cells, fill_ft = cells[window], fill_ft[window]
            grid = grid.part(window[0].start, window[1].start, cells.shape)
            if self.blur_cells:
                return rounded_outline(cells, grid)
            depth_ft = np.abs(np.nan_to_num(fill_ft - (self.offset_ft or 0)))
            return feather_edge(np.where(cells, depth_ft, np.nan), grid)

        return self.grid.joined(starmap(in_tile, self.grid.by_tile(cells, self.fill_ft)))


def measure_cut_fill(plan: Plan, before: Ground, after: Ground, notes: Notes) -> CutFillGrid:
    """Returns the depth of cut and fill from any one of a plan's grounds to a later one.

    It raises InputError if they share no ground, or lie too far apart to be of one place.
    """
    existing, proposed = before.surface, after.surface
    if before != (first := plan.grounds.first):
        # Where either has no data it is the first ground, which the other may still differ from.
        existing, proposed = (LayeredSurface(each, first.surface) for each in (existing, proposed))
    drawn = plan.union(FeatureKind.DISTURBANCE)
    area = plan.site.union(drawn)
    beyond = _grading_beyond(plan, area, existing, proposed)
    elevations = proposed.cells_over(area.union(beyond) if beyond else area, SITE_MARGIN_FT)
    grid = elevations.grid
    existing_ft = existing.sample_tiles(grid)
    fill_ft = elevations.feet - existing_ft
    _refuse_mismatch(fill_ft, existing, proposed)

    untouched_ft = np.where(coverage(drawn, grid) > 0, np.nan, fill_ft)
    offset_ft, noise_ft = _offset_and_noise(untouched_ft, fill_ft, grid)
    if offset_ft is not None and _is_a_lift(offset_ft, noise_ft, fill_ft, grid, plan.site):
        offset_ft = None
    quiet: Mask | Ints = np.abs(untouched_ft - (offset_ft or 0)) <= MAX_DATUM_OFFSET_FT
    if offset_ft is None or noise_ft > EXACT_FT:
        margin = _unchanged_margin(area, fill_ft, grid, notes)
        margin_ft = float(np.median(fill_ft[margin])) if margin.size else 0.0
        if margin.size and (offset_ft is None or abs(margin_ft - offset_ft) > NOTABLE_OFFSET_FT):
            quiet, offset_ft, noise_ft = margin, margin_ft, robust_deviation(fill_ft[margin])
    size_ft = np.nan_to_num(fill_ft - (offset_ft or 0))
    blur_cells, blurred_noise_ft = 0, noise_ft
    if noise_ft > 0.02:
        blur_cells = grid.cells_across(SMOOTHING_FT)
        size_ft = grid.each(ndimage.uniform_filter, size_ft, size=2 * blur_cells + 1)
        blurred_noise_ft = robust_deviation(size_ft[quiet])
    lag = grid.cells_across(existing.cell_ft)
    error_ft = grid.each(_resampling_error_ft, existing_ft, lag=lag)
    size_ft = np.abs(size_ft) - error_ft

    min_depth_ft = plan.settings.noise_floor_ft - ROUNDING_FT
    floor_ft = max(min_depth_ft, 5 * blurred_noise_ft)
    clearly = grid.each(_graded_patches, size_ft, floor_ft=floor_ft, cell_sqft=grid.cell_sqft)
    if lag > 1:
        # A crease midway between two coarse cells is cut off by twice as much as they bend.
        clearly = grid.patches_holding(clearly, clearly & (size_ft - error_ft >= floor_ft))
    if floor_ft > min_depth_ft:
        edge_ft = max(min_depth_ft, 2.5 * blurred_noise_ft)
        broad = partial(_broad_patches, edge_ft=edge_ft, mean_ft=edge_ft + blurred_noise_ft)
        clearly |= grid.each(broad, size_ft - error_ft, cell_sqft=grid.cell_sqft)
    feather = grid.each(grown, clearly, cells=grid.cells_across(FEATHER_FT))
    faint = feather & (size_ft > max(ROUNDING_FT, 3 * blurred_noise_ft))
    graded = grid.each(_followed_out, clearly, faint, bridge=max(2, blur_cells + 1))

    cut_fill = CutFillGrid(
        (existing, proposed), elevations, fill_ft, offset_ft, noise_ft, clearly, graded, blur_cells
    )
    _note_offset(cut_fill, notes)
    if np.nanmax(np.abs(fill_ft)) <= ROUNDING_FT and not plan.answers.restore_grade:
        notes.warn(
            "{dem} is the same as the existing ground on and around the site: "
            "unless nothing is to be graded, choose the design surface.",
            dem=proposed.label,
        )
    if after != plan.grounds.proposed:
        return cut_fill
    return replace(cut_fill, doubts=tuple(grading_doubts(plan, cut_fill)))


def _grading_beyond(plan: Plan, area: Geometry, existing: Surface, proposed: Surface) -> Geometry:
    """Where a coarse look at the surfaces shows them to differ, away from the site and limits."""
    shared = proposed.bounds.within(existing.bounds)
    beyond = area.buffer(SCAN_FT, quad_segs=2) & shared.box()
    beyond -= area.buffer(SITE_MARGIN_FT / 2, quad_segs=2)
    if min(shared.width_ft, shared.height_ft) <= 0 or not beyond.buffer(-SCAN_CELL_FT):
        return EMPTY
    axes = SiteAxes.of(plan)
    bounds = axes.bounds_of(beyond)
    grid = axes.grid(bounds, max(SCAN_CELL_FT, math.sqrt(bounds.area_sqft / MAX_SCAN_CELLS)))
    existing_ft = existing.sample(grid)
    fill_ft = proposed.sample(grid) - existing_ft
    if np.isnan(fill_ft).all():
        return EMPTY
    # Two coarse readings of the same ground differ where it bends.
    size_ft = np.abs(fill_ft - np.nanmedian(fill_ft)) - _resampling_error_ft(existing_ft, lag=1)
    is_graded = large_patches(size_ft >= DEEP_FT, min_cells=2)
    if not (is_graded & (coverage(polygons_of(beyond), grid) > 0)).any():
        return EMPTY
    return polygons_of(outline(grown(is_graded), grid) & beyond)


def _graded_patches(size_ft: Floats, floor_ft: float, cell_sqft: float) -> Mask:
    """The patches that change by `floor_ft`, and are too large or too deep to be noise."""
    labels, count = patches(size_ft >= floor_ft)
    sqft = np.bincount(labels.ravel()) * cell_sqft
    is_deep = np.bincount(labels[size_ft >= floor_ft + DEEP_FT], minlength=count + 1) > 0
    is_graded = sqft >= np.where(is_deep, MIN_DEEP_SQFT, MIN_GRADING_SQFT)
    is_graded[0] = False
    return is_graded[labels]


def _broad_patches(size_ft: Floats, edge_ft: float, mean_ft: float, cell_sqft: float) -> Mask:
    """Thin lifts. Noise that passes `edge_ft` does so barely, and falls short of `mean_ft`."""
    labels, _ = patches(size_ft >= edge_ft)
    cells = np.bincount(labels.ravel())
    is_deep = np.bincount(labels.ravel(), size_ft.ravel()) >= mean_ft * cells
    is_graded = is_deep & (cells * cell_sqft >= MIN_BROAD_SQFT)
    is_graded[0] = False
    return is_graded[labels]


def _followed_out(clearly: Mask, faint: Mask, bridge: int) -> Mask:
    graded = np.pad(ndimage.binary_propagation(clearly, mask=faint | clearly), bridge)
    # Closing bridges the line where cut turns to fill.
    return shrunk(grown(graded, bridge), bridge)[bridge:-bridge, bridge:-bridge]


def grading_doubts(plan: Plan, cut_fill: CutFillGrid | None) -> list[Doubt]:
    """Returns a doubt if something new stands on ground that would have to be graded for it."""
    falls = [
        (_ungraded_fall_ft(plan, cut_fill, each), each)
        for each in plan.of(FeatureKind.STRUCTURE)
        if each.only_in is Condition.PROPOSED and each.geometry.area
        if each.detail(STRUCTURE_KIND) != "envelope"
    ]
    fall_ft, worst = max(falls, key=lambda pair: pair[0], default=(0, None))
    if worst is None or fall_ft < MAX_UNGRADED_FALL_FT:
        return []
    is_paving = worst.detail(STRUCTURE_KIND) == "paving"
    unnamed = message("the new paving") if is_paving else message("the new building")
    cause = message(
        "the plan shows no grading for {structure}, which lies across {fall} of fall",
        structure=worst.name or unnamed,
        fall=wording.feet(fall_ft),
    )
    if cut_fill is None:
        return [Doubt(cause, message("Give the existing ground as well as the finished ground."))]
    return [Doubt(cause, message("Give the finished ground as the proposed surface."))]


def _ungraded_fall_ft(plan: Plan, cut_fill: CutFillGrid | None, structure: Feature) -> float:
    """The fall of the ground under it; 0 if it is graded for, or is paving at a usable grade."""
    around = structure.geometry.buffer(AROUND_STRUCTURE_FT, quad_segs=2)
    bounds = Bounds.of(around)
    cell_ft = max(1, math.sqrt(bounds.area_sqft / STRUCTURE_CELLS))
    grid = Grid.covering(bounds, cell_ft, anchor=(bounds.west, bounds.north))
    xy = grid.centres(np.arange(math.prod(grid.shape)))
    near = xy[shapely.contains_xy(around, xy)]
    if not len(near):
        return 0.0
    if cut_fill and cut_fill.graded[cut_fill.grid.cells_at(near)].mean() >= MIN_GRADED_SHARE:
        return 0.0
    ground_ft = plan.elevations_ft(grid).final
    percent = 100 * np.hypot(*np.gradient(ground_ft, cell_ft))
    is_under = shapely.contains_xy(structure.geometry, xy).reshape(grid.shape) & ~np.isnan(percent)
    is_paving = structure.detail(STRUCTURE_KIND) == "paving"
    if not is_under.any() or (
        is_paving and np.median(percent[is_under]) <= MAX_UNGRADED_PAVING_PERCENT + 0.05
    ):
        return 0.0
    return float(np.ptp(ground_ft[is_under]))


def _refuse_mismatch(fill_ft: Floats, existing: Surface, proposed: Surface) -> None:
    shared_ft = fill_ft[~np.isnan(fill_ft)]
    if not shared_ft.size:
        raise InputError(
            "{dem} shares no ground with the existing surface: "
            "give an existing surface that covers the graded ground.",
            dem=proposed.label,
        )
    apart_ft = float(np.median(np.abs(shared_ft[:: max(1, shared_ft.size // 100_000)])))
    if apart_ft > MAX_OFFSET_FT:
        raise InputError(
            "{dem} lies about {number} ft {above_or_below} the existing ground: check that "
            "they are a pair, put both on one datum, or set their units with {Z_UNIT} and "
            "{PROPOSED_Z_UNIT}.",
            dem=proposed.label,
            above_or_below=message("above") if shared_ft.mean() > 0 else message("below"),
            number=wording.number(apart_ft),
        )


def _offset_and_noise(
    untouched_ft: Floats, fill_ft: Floats, grid: Tiles
) -> tuple[float | None, float]:
    """Believed only where much ground agrees and its scatter is rough, unlike shallow grading."""
    is_quiet = np.abs(untouched_ft) <= MAX_DATUM_OFFSET_FT
    if not is_quiet.any() or grid.total(is_quiet) < 0.15 * grid.total(~np.isnan(fill_ft)):
        return None, 0.0
    quiet_ft = untouched_ft[is_quiet]
    quiet_ft = quiet_ft[:: max(1, quiet_ft.size // 100_000)]
    scatter_ft = robust_deviation(quiet_ft)
    blocks_ft = grid.split(np.where(is_quiet, untouched_ft, np.nan))
    rough_ft = roughness_ft(*blocks_ft, lag=grid.cells_across(10))
    if scatter_ft > max(EXACT_FT, min(LARGEST_NOISE_FT, 4 * rough_ft)):
        return None, 0.0
    return float(np.median(quiet_ft)), scatter_ft


def _unchanged_margin(area: Geometry, fill_ft: Floats, grid: Tiles, notes: Notes) -> Ints:
    """A sample of the cells around `area`, if they show two surveys of the same ground; or none.

    Nobody grades all of the neighbours' land, so even a smooth difference there is the surveys'.
    """
    margin = area.buffer(SITE_MARGIN_FT, quad_segs=2) - area.buffer(2 * grid.cell_ft, quad_segs=2)
    probes = np.random.default_rng(0).integers(fill_ft.size, size=MARGIN_PROBES)
    cells = probes[grid.own[probes] & ~np.isnan(fill_ft[probes])]
    cells = cells[shapely.contains_xy(margin, grid.centres(cells))]
    if not cells.size:
        return cells
    offset_ft, scatter_ft = float(np.median(fill_ft[cells])), robust_deviation(fill_ft[cells])
    cells = cells[np.abs(fill_ft[cells] - offset_ft) <= MAX_DATUM_OFFSET_FT]
    seen_sqft = cells.size / MARGIN_PROBES * fill_ft.size * grid.cell_sqft
    if seen_sqft < MIN_MARGIN_SHARE * margin.area:
        return cells[:0]
    if scatter_ft > EXACT_FT:
        is_surveys = abs(offset_ft) <= MAX_SURVEY_OFFSET_FT and scatter_ft <= MAX_SURVEY_SCATTER_FT
    else:
        # One surface is a copy of the other here, so a large step between them was designed.
        is_surveys = NOTABLE_OFFSET_FT <= abs(offset_ft) <= MAX_DATUM_OFFSET_FT
        if abs(offset_ft) > MAX_DATUM_OFFSET_FT:
            notes.warn(
                "The two surfaces are {step} apart on the land around the site too, and that "
                "was taken for grading: check the vertical datums.",
                step=wording.feet(abs(offset_ft)),
            )
    return cells if is_surveys else cells[:0]


def _is_a_lift(
    offset_ft: float, noise_ft: float, fill_ft: Floats, grid: Tiles, site: Geometry
) -> bool:
    """A surface of part of the site, offset all over and with no other grading, is a design."""
    shared_ft = fill_ft[grid.own & ~np.isnan(fill_ft)]
    is_whole = shared_ft.size * grid.cell_sqft > 0.9 * site.area
    if is_whole or abs(offset_ft) < max(NOTABLE_OFFSET_FT, 3 * noise_ft):
        return False
    return bool((np.abs(shared_ft - offset_ft) > LARGEST_NOISE_FT + 3 * noise_ft).mean() < 0.02)


def _resampling_error_ft(existing_ft: Floats, lag: int) -> Floats:
    """How far two fair interpolations of the same ground can differ: most at banks and ditches."""
    padded = np.pad(existing_ft, lag, constant_values=np.nan)
    bends = (
        np.abs(shifted(padded, (r, c), lag) + shifted(padded, (-r, -c), lag) - 2 * existing_ft)
        for r, c in ((lag, 0), (0, lag))
    )
    error_ft = np.asarray(sum(bends)) / 4
    is_edge, error_ft = np.isnan(error_ft), np.nan_to_num(error_ft)
    if lag > 1:
        # A bank runs on to the edge, where its bend cannot be measured.
        error_ft[is_edge] = ndimage.maximum_filter(error_ft, 2 * lag + 3)[is_edge]
    return error_ft


def _note_offset(cut_fill: CutFillGrid, notes: Notes) -> None:
    if cut_fill.offset_ft is None:
        notes.assume(
            "The two surfaces are on one vertical datum. They share too little untouched "
            "ground to check that."
        )
    elif cut_fill.has_notable_offset:
        notes.warn(
            "Over untouched ground the proposed surface has a median offset of {number} ft "
            "{above_or_below} the existing one, and volumes inside the limits include it: "
            "check the vertical datums.",
            number=f"{abs(cut_fill.offset_ft):.2f}",
            above_or_below=message("above") if cut_fill.offset_ft > 0 else message("below"),
        )
