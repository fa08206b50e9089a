"""Measures the earth that a job moves: cut and fill inside the limits, trenches, traps, topsoil."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import shapely
from shapely import Geometry

from .. import wording
from ..model.control_types import Effect
from ..model.evidence import Doubt, Range
from ..model.geometry import parts, polygon_union, polygons_of
from ..model.grid import Floats
from ..model.grounds import Surface
from ..model.notes import Notes
from ..model.plan import Plan
from ..model.roles import AREA, OPEN_WATER, WATER_ROLES, FeatureKind, missing_layers
from ..terrain.cells import coverage, grown, mean_around
from ..terrain.contours import interval_of_corners
from ..terrain.elevation_units import FEET_PER_UNIT
from ..terrain.raster_surface import RasterSurface
from ..terrain.surfaces import COARSEST_CELL_FT
from ..terrain.tin import TinSurface
from ..text import message
from ..units import CUFT_PER_CY, INCHES_PER_FOOT
from .controls.trap_sections import BASIN_DEPTH_FT, SAME_LEVEL_FT
from .cut_fill import CutFillGrid
from .disturbance import NO_EXISTING_GROUND, THIN_LIFT, WORK_OUTSIDE, Disturbance, LimitsBasis
from .footprints import new_buildings, pile_capacity_cy, trench_cy

# What a surface with coarse cells may be out by, on average, over the work.
COARSE_ERROR_FT = 1
# For contours whose interval is not known: the widest that a plan's maps may have.
USUAL_INTERVAL_FT = 2.0
LEVEL_FT_PER_CELL = 0.001
USUAL_TOPSOIL_IN = 4
STEEPEST_FADE = 0.35
UNTIED_STEP_FT = 0.5
UNTIED_LENGTH_FT = 20
BASEMENT_DEPTH_FT = 8
# A surface shows a foundation's hole if it lies this far below the ground beside the walls.
MIN_HOLE_DEPTH_FT, BESIDE_WALL_FT = 2, 5
# An estimate that is less than this share of the measured grading cannot hold a foundation too.
MIN_ESTIMATE_SHARE = 0.9

CONFIRM = message("Confirm the volume from surveyed surfaces that cover all of the work.")
UNMEASURED = Doubt(
    message("earthwork was not measured"),
    message("Give both surfaces, or an estimate of cut plus fill."),
)
NOISE = Doubt.to_judge(message("the surfaces have some noise or offset"), CONFIRM)
COARSE = Doubt(message("a surface has coarse cells"), CONFIRM)
CONTOURS = Doubt(
    message("a surface was made from contours, which miss what lies between them"),
    message("Give the surface's own triangles or breaklines, as in LandXML."),
)
UNTIED = Doubt(
    message("the proposed surface does not tie in"),
    message("Extend the proposed surface to where it meets the existing ground."),
)
ESTIMATE = Doubt.to_judge(
    message("the user's estimate is more than the surfaces show"),
    message("Give a proposed surface that shows all of the work, or correct the estimate."),
)
IN_ESTIMATE = Doubt.to_judge(
    message("the user's estimate may include the trenches and traps"), CONFIRM
)
STRIPPING = Doubt.to_judge(
    message("stripping the topsoil may count too"),
    message(
        "Draw the limits close around the work, or ask the village engineer whether it counts."
    ),
)
THIN_TOPSOIL = Doubt.to_judge(
    message("the plan states less topsoil than is usual"),
    message("Confirm the depth of the topsoil."),
)
TRAPS_DUG = Doubt(
    message("a trap or a basin has no clear depth and level"),
    message("Give each trap and basin its depth_in, or its bottom_ft, crest_ft and top_ft."),
)
FOUNDATION = Doubt(
    message("a new building may have a basement that no surface shows"),
    message(
        "Estimate the cut plus fill with the foundations ({EARTHWORK_CY}), or show their "
        "excavation in the proposed surface."
    ),
)
UNDUG_POND = Doubt(
    message("a new pond is drawn, but the proposed surface does not dig it"),
    message("Grade the pond into the proposed surface."),
)
PILED = Doubt.to_judge(
    message("the stockpiles can hold more earth than the plan shows to be moved"),
    message("Draw each pile no larger than it will be, or count what is brought in for it."),
)


@dataclass(frozen=True)
class Earthwork:
    """A job's volumes in cubic yards. Cut and fill are None unless two surfaces show them."""

    gross_cy: Range
    """The cut plus fill of the grading: measured, or else as the user estimates."""
    trench_cy: Range
    trap_cy: Range
    """The digging and embankments of traps and basins, beyond what the grading has."""
    moved_cy: Range
    """Grading, trenches and traps, and toward its upper end topsoil, basements and piles."""
    affected_cy: Range
    """The same, but with the topsoil inside the limits counted in any case."""
    cut_cy: float | None = None
    fill_cy: float | None = None
    near_water_cy: float | None = None

    @property
    def net_fill_cy(self) -> float | None:
        """The fill less the cut, with no allowance for shrinkage or swell."""
        return None if self.cut_cy is None or self.fill_cy is None else self.fill_cy - self.cut_cy


@dataclass(frozen=True)
class _CountedCells:
    """The cells of the grading, and the share of each that counts."""

    cut_fill: CutFillGrid
    share: Floats
    fill_ft: Floats

    def volume_cy(self, depth_ft: Floats | float, area: Geometry | None = None) -> float:
        """Sums a depth over the cells that count, or over their part in an area."""
        grid = self.cut_fill.grid
        share = self.share if area is None else np.minimum(self.share, coverage(area, grid))
        return grid.total(depth_ft * share) * grid.cell_sqft / CUFT_PER_CY

    def graded_cy(self, area: Geometry, max_depth_ft: float = math.inf) -> float:
        """Returns the cut plus fill in an area, down to a depth."""
        return self.volume_cy(np.minimum(np.abs(self.fill_ft), max_depth_ft), area)


def measure_earthwork(
    plan: Plan,
    cut_fill: CutFillGrid | None,
    disturbance: Disturbance,
    water_zone: Geometry | None,
    notes: Notes,
) -> Earthwork:
    """Returns the job's volumes. `water_zone` is the ground near water, if that is known."""
    cells = _graded_cells(plan, cut_fill, disturbance, notes) if cut_fill else None
    if plan.answers.restore_grade:
        notes.assume("The ground is restored to its existing grade, as the user states.")
        # Only the ground can tell what a new building's foundation may add.
        if cells or not new_buildings(plan, disturbance.footprint):
            gross = Range(0).widened(ESTIMATE, up=plan.answers.earthwork_cy or 0)
            found = _with_other_work(gross, cells, plan, disturbance, notes)
            near_water_cy = None if water_zone is None else 0.0
            return replace(found, cut_cy=0.0, fill_cy=0.0, near_water_cy=near_water_cy)
    if cells is None:
        gross = Range.unknown(UNMEASURED, high=0 if disturbance.max_extent.is_empty else math.inf)
        if (stated_cy := plan.answers.earthwork_cy) is not None:
            gross, volume = Range(stated_cy), wording.cy(stated_cy)
            notes.assume("Cut plus fill is {volume}, as the user estimates.", volume=volume)
        if cut_fill and disturbance.cells_outside is not None:
            # Surfaces that miss the limits may still show more grading than the estimate holds.
            stray = _CountedCells(cut_fill, disturbance.cells_outside * 1.0, cut_fill.fill_ft)
            gross = gross.widened(WORK_OUTSIDE, up=stray.volume_cy(np.abs(cut_fill.fill_ft)))
        return _with_other_work(gross, None, plan, disturbance, notes)
    cut_cy, fill_cy = (cells.volume_cy(np.maximum(s * cells.fill_ft, 0)) + 0.0 for s in (-1, 1))
    near_water_cy = None if water_zone is None else cells.graded_cy(water_zone)
    if not near_water_cy and plan.unknown(WATER_ROLES):
        near_water_cy = None

    gross = _range_from_noise(cut_cy + fill_cy, cells)
    for doubt, error_ft in _surface_errors_ft(cells.cut_fill):
        unseen = replace(cells, share=coverage(disturbance.max_extent, cells.cut_fill.grid))
        down_cy = cells.volume_cy(np.minimum(np.abs(cells.fill_ft), error_ft))
        gross = gross.widened(doubt, down=down_cy, up=unseen.volume_cy(error_ft))
    for doubt, extra_cy in _uncounted(plan, cells, disturbance, notes):
        gross = gross.widened(doubt, up=extra_cy)
    gross = gross.widened(ESTIMATE, up=(plan.answers.earthwork_cy or 0) - gross.base)
    found = _with_other_work(gross, cells, plan, disturbance, notes)
    return replace(found, cut_cy=cut_cy, fill_cy=fill_cy, near_water_cy=near_water_cy)


def _with_other_work(
    gross: Range, cells: _CountedCells | None, plan: Plan, disturbance: Disturbance, notes: Notes
) -> Earthwork:
    """Adds what no surface shows. Earth that the grading or a trench moves counts once."""
    limits = disturbance.limits
    trenches = trench_cy(disturbance.trenches, limits, notes)
    footprints = [trench.min_footprint for trench in disturbance.trenches if trench.is_certain]
    unbroken = polygons_of(limits - shapely.union_all(footprints)) if footprints else limits
    stated_in = plan.methods.topsoil_in
    topsoil_ft = (USUAL_TOPSOIL_IN if stated_in is None else stated_in) / INCHES_PER_FOOT
    if not disturbance.max_extent.is_empty:
        notes.assume(
            "For the triggers, {depth} in of topsoil is stripped from the work.",
            depth=wording.trimmed(topsoil_ft * INCHES_PER_FOOT),
        )
    topsoil = disturbance.area_sqft * (topsoil_ft / CUFT_PER_CY)
    if plan.methods.is_applicants:
        short_ft = USUAL_TOPSOIL_IN / INCHES_PER_FOOT - topsoil_ft
        topsoil = topsoil.widened(THIN_TOPSOIL, up=short_ft * limits.area / CUFT_PER_CY)
    trenched_cy = (limits.area - unbroken.area) * topsoil_ft / CUFT_PER_CY
    traps, pits = _traps_cy(disturbance)
    pits = polygons_of(pits & unbroken)

    dug = gross + trenches + traps
    if cells:
        dug = dug.or_more(*cells.cut_fill.doubts)
        counted_cy = trenched_cy + cells.graded_cy(unbroken, topsoil_ft)
        if pits:
            counted_cy += pits.area * topsoil_ft / CUFT_PER_CY - cells.graded_cy(pits, topsoil_ft)
    else:
        # An estimate says nothing of where the earth is moved, so it may hold the topsoil too.
        counted_cy = trenched_cy + gross.base
        dug = dug.widened(IN_ESTIMATE, down=min(gross.base, trenches.base + traps.low))
    rest = topsoil.widened(FOUNDATION, up=_basements_cy(gross, cells, plan, disturbance, notes))
    rest = rest.widened(UNDUG_POND, up=_undug_ponds_cy(cells, plan, disturbance) if cells else 0)
    rest = rest.mapped(lambda cy: max(cy - counted_cy, 0))
    moved = dug.widened(STRIPPING, up=rest.base)
    for each in rest.widenings:
        moved = moved.widened(each.doubt, up=each.up)
    # However little of the grading is real, the topsoil is stripped and the trenches are dug.
    floor_cy = max(topsoil.low - trenched_cy, 0) + trenches.low
    affected = (dug + rest).mapped(lambda cy: max(cy, floor_cy))
    affected = replace(affected, is_measured=gross.is_measured)
    # What is dug on the site may be all that is piled, and that is counted already.
    piled_cy = pile_capacity_cy(plan)
    moved, affected = (each.widened(PILED, up=piled_cy - each.high) for each in (moved, affected))
    unread = missing_layers(plan.incomplete_work())
    return Earthwork(gross, trenches, traps, moved.or_more(*unread), affected.or_more(*unread))


def _traps_cy(disturbance: Disturbance) -> tuple[Range, Geometry]:
    """With the outlines of those that are surely dug."""
    sure = [each for each in disturbance.traps if each.is_certain]
    unsure = [each for each in disturbance.traps if not each.is_certain]
    usual_cy = sum(each.cut_cy + each.fill_cy for each in unsure if not each.is_astray)
    max_cy = sum(each.deepest_cy + each.fill_cy for each in unsure)
    found = Range(usual_cy + sum(each.cut_cy + each.fill_cy for each in sure))
    pits = polygon_union(each.control.occupied_ground for each in sure)
    return found.widened(TRAPS_DUG, down=usual_cy, up=max_cy - usual_cy), pits


def _basements_cy(
    gross: Range, cells: _CountedCells | None, plan: Plan, disturbance: Disturbance, notes: Notes
) -> float:
    """The most that foundations may add to the grading. The user's estimate holds them."""
    buildings = new_buildings(plan, disturbance.footprint)
    # In the village's review an applicant's estimate spares no permit.
    stated_cy = None if cells and plan.methods.is_applicants else plan.answers.earthwork_cy
    if buildings and stated_cy is not None and stated_cy >= MIN_ESTIMATE_SHARE * gross.low:
        notes.assume("The user's estimate of cut plus fill includes the foundations.")
        return 0.0
    if cells is None:
        return 0.0
    return sum(each.area * _undug_ft(each, cells.cut_fill) for each in buildings) / CUFT_PER_CY


def _undug_ponds_cy(cells: _CountedCells, plan: Plan, disturbance: Disturbance) -> float:
    """The most that is dug for new ponds which have no depth, and which the grading leaves out."""
    drawn = [e for e in plan.of(FeatureKind.CONTROL) if e.control_type.effect is Effect.POND]
    ponds = polygon_union(polygons_of(e.geometry) for e in (*drawn, *plan.added(*OPEN_WATER)))
    dug = polygon_union(each.footprint for each in disturbance.traps)
    undug_sqft = sum(
        each.area
        for each in parts(polygons_of(ponds & disturbance.limits) - dug, AREA)
        if cells.graded_cy(each) * CUFT_PER_CY < SAME_LEVEL_FT * each.area
    )
    return float(undug_sqft * BASIN_DEPTH_FT / CUFT_PER_CY)


def _undug_ft(building: Geometry, cut_fill: CutFillGrid) -> float:
    """The mean depth of existing ground in a basement under the finished grade."""
    shares = np.linspace(0, 1, 32, endpoint=False)
    core = building.buffer(-BESIDE_WALL_FT) or building
    rings = core.boundary, building.buffer(BESIDE_WALL_FT).boundary
    points = (shapely.line_interpolate_point(ring, shares, normalized=True) for ring in rings)
    inside, beside = (cut_fill.grid.cells_at(shapely.get_coordinates(each)) for each in points)
    ground_ft = cut_fill.proposed.feet
    if (ground_ft[beside][:, None] - ground_ft[inside] >= MIN_HOLE_DEPTH_FT).mean() > 0.5:
        return 0.0
    fill_ft = np.nan_to_num(cut_fill.fill_ft[inside]).clip(0, BASEMENT_DEPTH_FT)
    return float(BASEMENT_DEPTH_FT - fill_ft.mean())


def regraded_cy(cut_fill: CutFillGrid, beyond_ft: float, cleaned_out: Geometry) -> float:
    """Returns the cut and fill beyond a depth, but for the cut on ground that is cleaned out."""
    is_restored = (cut_fill.fill_ft < 0) * coverage(cleaned_out, cut_fill.grid)
    cells = _CountedCells(cut_fill, cut_fill.graded * (1 - is_restored), cut_fill.fill_ft)
    return cells.volume_cy(np.maximum(np.abs(cut_fill.fill_ft) - beyond_ft, 0))


def _graded_cells(
    plan: Plan, cut_fill: CutFillGrid, disturbance: Disturbance, notes: Notes
) -> _CountedCells | None:
    grid, fill_ft = cut_fill.grid, cut_fill.fill_ft
    if disturbance.basis is LimitsBasis.DRAFT:
        share = grid.each(grown, cut_fill.graded) * coverage(plan.site, grid)
    else:
        share = coverage(disturbance.limits, grid)
        fill_ft = grid.each(_fill_to_limits_ft, fill_ft, share, cell_ft=grid.cell_ft)
    if disturbance.limits.is_empty or share[~np.isnan(fill_ft)].any():
        return _CountedCells(cut_fill, share, fill_ft)
    notes.warn(
        "The two surfaces share no ground inside the limits of disturbance, so cut and "
        "fill were not measured: give surfaces that cover the work."
    )
    return None


def _fill_to_limits_ft(fill_ft: Floats, share: Floats, cell_ft: float) -> Floats:
    """A cell whose centre is outside the limits says nothing of its part inside them."""
    is_inside = (share > 0.5 + 1e-6) & ~np.isnan(fill_ft)
    is_edge = (share > 0) & (share < 1) & ~is_inside
    inside_ft = mean_around(fill_ft, is_inside, is_edge)
    own_ft = fill_ft[is_edge]
    # Where grading fades out across the limit, the cell's own depth is the better guess.
    is_step = np.abs(inside_ft) > STEEPEST_FADE * cell_ft
    is_abrupt = np.isnan(own_ft) | (is_step & (np.abs(own_ft) < 0.01))
    fill_ft = fill_ft.copy()
    fill_ft[is_edge] = np.where(is_abrupt, inside_ft, own_ft)
    return fill_ft


def _range_from_noise(gross_cy: float, cells: _CountedCells) -> Range:
    depth_ft = np.abs(cells.fill_ft - (cells.cut_fill.offset_ft or 0))
    above_noise_cy = cells.volume_cy(np.where(depth_ft > 3 * cells.cut_fill.noise_ft, depth_ft, 0))
    down_cy, up_cy = gross_cy - above_noise_cy, cells.volume_cy(depth_ft) - gross_cy
    return Range(gross_cy).widened(NOISE, down=round(down_cy, 2), up=round(up_cy, 2))


def _surface_errors_ft(cut_fill: CutFillGrid) -> Iterator[tuple[Doubt, Floats | float]]:
    """Yields how far each cell's depth may be out, with the cause."""
    if max(surface.cell_ft for surface in cut_fill.surfaces) > COARSEST_CELL_FT:
        yield COARSE, COARSE_ERROR_FT
    for surface, is_earlier in zip(cut_fill.surfaces, (True, False), strict=True):
        if surface.is_from_contours:
            ground_ft = cut_fill.proposed.feet - (cut_fill.fill_ft if is_earlier else 0)
            rises_ft = (
                cut_fill.grid.each(np.diff, ground_ft, axis=n, append=np.nan) for n in (0, 1)
            )
            # Beyond the last contour the surface is level, and the ground may reach the next.
            is_level = sum(map(np.abs, rises_ft)) < LEVEL_FT_PER_CELL
            yield CONTOURS, contour_interval_ft(surface) * np.where(is_level, 1, 0.5)


def contour_interval_ft(surface: Surface) -> float:
    """Returns the interval of the contours that a surface was made from."""
    if isinstance(surface, TinSurface):
        return interval_of_corners(surface.corners_ft) or USUAL_INTERVAL_FT
    if isinstance(surface, RasterSurface):
        interval = surface.source.file.info.contour_interval or 0
        return interval * FEET_PER_UNIT[surface.unit] or USUAL_INTERVAL_FT
    return USUAL_INTERVAL_FT


def _uncounted(
    plan: Plan, cells: _CountedCells, disturbance: Disturbance, notes: Notes
) -> Iterator[tuple[Doubt, float]]:
    """Yields the grading that there may be besides the measured volume, with its cause."""
    cut_fill, is_draft = cells.cut_fill, disturbance.basis is LimitsBasis.DRAFT
    if disturbance.cells_outside is not None and disturbance.cells_outside.any():
        outside = replace(cells, share=disturbance.cells_outside * (1 - cells.share))
        yield WORK_OUTSIDE, outside.volume_cy(np.abs(cut_fill.fill_ft))

    judged = coverage(plan.site, cut_fill.grid) if is_draft else cells.share
    is_designed = ~np.isnan(cut_fill.proposed.feet)
    blind_share = cut_fill.grid.total(judged * (is_designed & np.isnan(cells.fill_ft)))
    blind_share /= max(cut_fill.grid.total(judged), 1)
    if blind_share > 0.005:
        notes.warn(
            "The existing ground is missing under {share} of the design, so cut and fill are "
            "those of the rest: add the missing ground.",
            share=wording.percent_of_whole(blind_share),
        )
    if blind_share > 0.005 or disturbance.uncompared_sqft:
        yield NO_EXISTING_GROUND, math.inf
    if _ends_untied(plan, cut_fill, plan.site if is_draft else disturbance.limits):
        notes.warn(
            "The proposed surface ends without meeting the existing ground, so cut and fill "
            "may be short: extend it to where it ties in."
        )
        yield UNTIED, math.inf
    if cut_fill.has_notable_offset and (is_draft or THIN_LIFT in disturbance.area_sqft.doubts):
        lifted = replace(cells, share=coverage(plan.site, cut_fill.grid) * is_designed)
        yield THIN_LIFT, lifted.volume_cy(abs(cut_fill.offset_ft or 0))


def _ends_untied(plan: Plan, cut_fill: CutFillGrid, limits: Geometry) -> bool:
    """A surface that is clipped to the limits may end in a step only along a wall."""
    grid = cut_fill.grid
    step_ft = max(UNTIED_STEP_FT, grid.cell_ft * 0.75)
    is_step = cut_fill.at_design_edge & (np.abs(cut_fill.fill_ft) > step_ft)
    steps = np.flatnonzero(is_step & grid.own)
    xy, band_ft = grid.centres(steps), 2 * grid.cell_ft
    walls = plan.union(FeatureKind.ARMOR, FeatureKind.STRUCTURE) & limits.buffer(2 * band_ft)
    unwalled = limits.buffer(band_ft) - walls.buffer(2 * band_ft)
    inside = shapely.contains_xy(limits.buffer(-band_ft) | unwalled, xy)
    return bool(inside.sum() * grid.cell_ft > UNTIED_LENGTH_FT)
