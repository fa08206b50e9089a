"""Checks how well a surface covers a site, makes one surface out of two, and compares two."""

import math
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry

from .. import wording
from ..errors import InputError
from ..model.geometry import polygons_of, without_specks
from ..model.grid import Bounds, Floats, Grid
from ..model.grounds import Surface
from ..model.notes import Notes
from ..model.tiles import TiledElevations, Tiles, fills_its_box
from ..text import message
from ..units import CUFT_PER_CY
from .cells import coverage, grown, robust_deviation
from .raster import polygonize
from .raster_surface import RasterSurface, misses_site
from .tin import TinSurface

COARSEST_CELL_FT = 10.0
# The surfaces are compared this far around the site and the limits.
SITE_MARGIN_FT = 50
SHARE_CELLS = 40_000
FULL_COVERAGE_SHARE = 0.995

BLEND_FT = 50
SEAM_CELL_FT, MAX_SEAM_CELLS = 2.0, 500_000
# Lidar and a survey on one datum agree better than this.
MAX_QUIET_OFFSET_FT = 0.5
# Surfaces further apart than this are in different units, or of different places.
MAX_OFFSET_FT = 100

# A larger difference is taken for grading. NGVD 29 and NAVD 88 are closer than this in Wisconsin.
MAX_DATUM_OFFSET_FT = 0.5

MAX_COMPARED_CELLS = 500_000
# Lidar's noise averages out over this width, and a fill does not.
EVENED_FT = 15
NOISE_DEVIATIONS = 3
POINT_CELL_FT, POINT_BLOCK_FT = 1, 250


def check_surface(surface: Surface, site: Geometry, notes: Notes, *, is_overlay: bool) -> float:
    """Returns the share of the site that a surface covers, and warns if it is partial or coarse.

    It raises InputError if the share is none. An overlay may be partial, since it lies on another.
    """
    share = share_covered(site, surface)
    if share == 0:
        raise misses_site(surface.label)
    if share < FULL_COVERAGE_SHARE and is_overlay:
        notes.assume(
            "{dem} covers {share} of the site; the rest keeps its existing ground.",
            dem=surface.label,
            share=wording.percent_of_whole(share),
        )
    elif share < FULL_COVERAGE_SHARE:
        notes.warn(
            "{dem} covers only {share} of the site, and the rest was not measured: "
            "add the missing ground.",
            dem=surface.label,
            share=wording.percent_of_whole(share),
        )
    if surface.is_from_contours:
        notes.warn(
            "{dem} was made from contours, which miss the toes and crests between them, "
            "so its steep faces read small and its volumes are approximate: "
            "use the design's own triangles, as LandXML.",
            dem=surface.label,
        )
    if surface.cell_ft > COARSEST_CELL_FT:
        notes.warn(
            "{dem} has {size} cells, too coarse for 2 ft contours or to see banks, so its "
            "slopes were not checked: use lidar or a survey.",
            dem=surface.label,
            size=wording.feet(surface.cell_ft),
        )
    return share


def elevation_step_ft(site: Geometry, surface: Surface) -> float:
    """Returns the step that the elevations around a site are rounded to, or 0 if none shows."""
    ground_ft = surface.cells_over(site, SITE_MARGIN_FT).feet
    ground_ft = ground_ft[:: max(1, ground_ft.size // SHARE_CELLS) | 1]
    levels_ft = np.unique(ground_ft[~np.isnan(ground_ft)].round(2))
    if levels_ft.size < 2:
        return 0.0
    step_ft = float(np.diff(levels_ft).min())
    steps = (levels_ft - levels_ft[0]) / step_ft
    return step_ft if np.abs(steps - steps.round()).max() < 0.1 else 0.0


def share_covered(area: Geometry, surface: Surface) -> float:
    """Returns the share of an area, from 0 to 1, on which a surface has data."""
    if isinstance(surface, RasterSurface) and not fills_its_box(area, 0, cell_ft=1):
        return _share_along(area, surface)
    bounds = Bounds.of(area)
    cell_ft = math.sqrt(bounds.area_sqft / SHARE_CELLS)
    grid = Grid.covering(bounds, cell_ft, anchor=(bounds.west, bounds.north))
    on_site = coverage(area, grid)
    return float(on_site[~np.isnan(surface.sample(grid))].sum() / on_site.sum())


def _share_along(area: Geometry, surface: RasterSurface) -> float:
    """Of a long site, without reading the rest of its box."""
    if not area.intersection(surface.bounds.box()).area:
        return 0.0
    elevations = surface.cells_over(area, SITE_MARGIN_FT)
    tiles, is_known = elevations.grid, ~np.isnan(elevations.feet)
    if is_known.all():
        return float(area.intersection(tiles.footprint).area / area.area)
    return tiles.total(coverage(area, tiles) * is_known) * tiles.cell_sqft / area.area


class LayeredSurface:
    """One surface laid on another, which shows wherever the upper one has no data."""

    def __init__(self, upper: Surface, lower: Surface) -> None:
        self._upper, self._lower = upper, lower
        self.label, self.cell_ft = upper.label, max(upper.cell_ft, lower.cell_ft)
        self.bounds = Bounds.of(upper.bounds.box(), lower.bounds.box())
        self.is_from_contours = upper.is_from_contours or lower.is_from_contours

    def cells_over(self, area: Geometry, margin_ft: float) -> TiledElevations:
        """Returns it on the upper surface's cells if they span the area, and else the lower's."""
        spanning = self._upper if self._upper.bounds.box().covers(area) else self._lower
        tiles = spanning.cells_over(area, margin_ft).grid
        return TiledElevations(tiles, self.sample_tiles(tiles))

    @contextmanager
    def kept_open(self) -> Iterator[None]:
        """Lets a run of reads share one opening of each file."""
        with self._upper.kept_open(), self._lower.kept_open():
            yield

    def sample_tiles(self, tiles: Tiles) -> Floats:
        """Returns the elevations at the centres of the cells of some tiles."""
        return tiles.gathered(map(self.sample, tiles.grids))

    def sample(self, grid: Grid) -> Floats:
        """Returns the elevations at the centres of a grid's cells."""
        upper_ft = self._upper.sample(grid)
        return np.where(np.isnan(upper_ft), self._lower.sample(grid), upper_ft)


class JoinedSurface(TinSurface):
    """The survey wherever it has ground, and elsewhere the lidar, moved to the survey's datum.

    What still differs along the seam is faded out of the lidar over `BLEND_FT`.
    """

    def __init__(
        self, survey: TinSurface, lidar: RasterSurface, site: Geometry, notes: Notes
    ) -> None:
        super().__init__(
            survey.label, survey.corners_ft, survey.made_from, survey.unit, survey.unit_basis
        )
        self.survey, self.lidar = survey, lidar
        self.bounds = Bounds.of(survey.bounds.box(), lidar.bounds.box())
        if share_covered(site, survey) < FULL_COVERAGE_SHARE:
            self.cell_ft = max(self.cell_ft, lidar.cell_ft)
        around = survey.bounds.grown(1.5 * BLEND_FT)
        cell_ft = max(SEAM_CELL_FT, math.sqrt(around.area_sqft / MAX_SEAM_CELLS))
        self._seam = Grid.covering(around.grown(cell_ft), cell_ft, (around.west, around.north))
        self.offset_ft, self._blend_ft = _mismatch(
            survey.sample(self._seam), lidar.sample(self._seam), cell_ft
        )
        self._note_offset(notes)

    def kept_open(self) -> AbstractContextManager[None]:
        """Lets a run of reads share one opening of the lidar's file."""
        return self.lidar.kept_open()

    @property
    def is_from_contours(self) -> bool:
        """Whether either the survey or the lidar was rebuilt from contours."""
        return self.survey.is_from_contours or self.lidar.is_from_contours

    def sample(self, grid: Grid) -> Floats:
        """Returns the elevations at a grid's cell centres, the survey's where it has any."""
        elevations_ft = self.survey.sample(grid)
        if (cells := np.flatnonzero(np.isnan(elevations_ft))).size:
            columns, rows = (self._seam.column_row(grid.centres(cells)) - 0.5).T
            blend_ft = ndimage.map_coordinates(self._blend_ft, (rows, columns), order=1)
            moved_ft = self.lidar.sample(grid).take(cells) + (self.offset_ft or 0)
            elevations_ft.flat[cells] = moved_ft + blend_ft
        return elevations_ft

    def _note_offset(self, notes: Notes) -> None:
        if self.offset_ft is None:
            notes.warn(
                "{dem} carries the survey on, but shares no ground with it, so their datums "
                "could not be compared: give a DEM that overlaps the survey.",
                dem=self.lidar.label,
            )
            return
        words = {
            "dem": self.lidar.label,
            "number": wording.number(abs(self.offset_ft), 2),
            "above_or_below": message("above") if self.offset_ft < 0 else message("below"),
        }
        if abs(self.offset_ft) > MAX_OFFSET_FT:
            raise InputError(
                "{dem} lies about {number} ft {above_or_below} the survey: check that they are "
                "of one place, and that each declares its unit.",
                **words,
            )
        notes.assume(
            "{dem} carries the existing ground on beyond the survey. It lies {number} ft "
            "{above_or_below} the survey where they meet, and was moved by that, and blended "
            "in over {width} ft.",
            width=BLEND_FT,
            **words,
        )
        if abs(self.offset_ft) > MAX_QUIET_OFFSET_FT:
            notes.warn(
                "{dem} lies {number} ft {above_or_below} the survey, and was moved to meet it: "
                "check their vertical datums.",
                **words,
            )


def _mismatch(survey_ft: Floats, lidar_ft: Floats, cell_ft: float) -> tuple[float | None, Floats]:
    """The survey less the lidar: its median near the seam, and the rest as it fades outward."""
    apart_ft, is_surveyed = survey_ft - lidar_ft, ~np.isnan(survey_ft)
    is_shared = ~np.isnan(apart_ft)
    if not is_shared.any():
        return None, np.zeros(apart_ft.shape)
    # Further in, the site may have been graded since the lidar was flown.
    is_near = is_shared & grown(~is_surveyed, math.ceil(BLEND_FT / cell_ft))
    offset_ft = float(np.median(apart_ft[is_near if is_near.any() else is_shared]))
    away_cells, nearest = ndimage.distance_transform_edt(~is_shared, return_indices=True)
    rest_ft, away = apart_ft[tuple(nearest)] - offset_ft, away_cells * cell_ft / BLEND_FT
    # Each bump along the seam would otherwise run out as a ridge.
    evened_ft = ndimage.uniform_filter(rest_ft, round(BLEND_FT / cell_ft / 2) | 1)
    rest_ft += (evened_ft - rest_ft) * np.minimum(4 * away, 1)
    return offset_ft, rest_ft * np.maximum(1 - away, 0)


@dataclass(frozen=True)
class SurfaceDifference:
    """How two surfaces differ over an area, as the first one's elevations less the second's."""

    share_compared: float
    median_ft: float
    area: Geometry
    """Where they differ by more than the tolerance."""
    extreme_ft: float
    volume_cy: float
    """Between them, in `area`, above and below alike."""


def grid_over(area: Geometry, cell_ft: float) -> Grid:
    """Returns a north-up grid over an area, with larger cells if there would be very many."""
    bounds = Bounds.of(area)
    cell_ft = max(cell_ft, math.sqrt(bounds.area_sqft / MAX_COMPARED_CELLS))
    return Grid.covering(bounds.grown(cell_ft), cell_ft, anchor=(bounds.west, bounds.north))


def surface_difference(
    grid: Grid,
    over: Geometry,
    elevations_ft: tuple[Floats, Floats],
    tolerance_ft: Callable[[Floats], Floats | float],
    min_sqft: float,
) -> SurfaceDifference | None:
    """Returns where two grounds differ by more than a tolerance, or None if they share none.

    `tolerance_ft` is given the steeper slope of the two, in rise over run.
    """
    inside, apart_ft = coverage(over, grid), elevations_ft[0] - elevations_ft[1]
    compared = (inside > 0) & ~np.isnan(apart_ft)
    if not compared.any():
        return None
    slopes = [np.hypot(*np.gradient(each, grid.cell_ft)) for each in elevations_ft]
    differs = compared & (np.abs(apart_ft) > tolerance_ft(np.nan_to_num(np.fmax(*slopes))))
    patches = [grid.to_plan(patch) for _, patch in polygonize(differs.astype(np.int32))]
    area = without_specks(shapely.MultiPolygon(patches), min_sqft)
    area = polygons_of(shapely.make_valid(area).intersection(over))
    weights = coverage(area, grid) * compared
    counted_ft = np.where(weights > 0, apart_ft, 0)
    return SurfaceDifference(
        share_compared=float(inside[compared].sum() / inside.sum()),
        median_ft=float(np.median(apart_ft[compared])),
        area=area,
        extreme_ft=float(counted_ft.flat[np.abs(counted_ft).argmax()]),
        volume_cy=float((np.abs(counted_ft) * weights).sum() * grid.cell_sqft / CUFT_PER_CY),
    )


def shallow_difference(
    grid: Grid,
    over: Geometry,
    elevations_ft: tuple[Floats, Floats],
    tolerance_ft: Callable[[Floats], Floats | float],
    min_sqft: float,
) -> SurfaceDifference | None:
    """Returns what still differs once the offset of the datums and the noise are taken out.

    The offset is that of the whole grid, so the land around `over` should be on it.
    """
    is_shared = ~np.isnan(elevations_ft[0] - elevations_ft[1])
    if not (is_inside := is_shared & (coverage(over, grid) > 0)).any():
        return None
    cells = grid.cells_across(EVENED_FT) | 1
    shares = np.where(is_shared, ndimage.uniform_filter(is_shared.astype(float), cells), np.nan)
    first_ft, second_ft = (
        ndimage.uniform_filter(np.where(is_shared, each, 0).astype(float), cells) / shares
        for each in elevations_ft
    )
    apart_ft = first_ft - second_ft
    # A broad fill changes little from place to place, so this is of the noise alone.
    steps_ft = (apart_ft[:, 2 * cells :] - apart_ft[:, : -2 * cells]).ravel()
    noise_ft = NOISE_DEVIATIONS * robust_deviation(steps_ft) / math.sqrt(2)
    offset_ft = float(np.nanmedian(apart_ft))
    low_ft, own_ft, high_ft = np.percentile(apart_ft[is_inside], (10, 50, 90))
    is_uniform = high_ft - low_ft <= np.maximum(tolerance_ft(np.zeros(())), noise_ft)
    if is_uniform and abs(own_ft - offset_ft) <= MAX_DATUM_OFFSET_FT:
        # A survey on its own datum, set into the lidar around it.
        offset_ft = own_ft
    moved_ft = first_ft - offset_ft, second_ft
    return surface_difference(
        grid, over, moved_ft, lambda slope: np.maximum(tolerance_ft(slope), noise_ft), min_sqft
    )


def elevations_at(surface: Surface, xy: Floats) -> Floats:
    """Returns a surface's elevations in feet at points, in all its detail; NaN where it has none.

    It is read a block at a time, so that a long, winding line of points costs only its length.
    """
    found_ft = np.empty(len(xy))
    blocks = (xy // POINT_BLOCK_FT) @ (1, 1j)
    with surface.kept_open():
        for block in np.unique(blocks):
            own = xy[is_own := blocks == block]
            bounds = Bounds(*own.min(axis=0), *own.max(axis=0)).grown(2 * POINT_CELL_FT)
            grid = Grid.covering(bounds, POINT_CELL_FT, anchor=(0, 0))
            columns, rows = (grid.column_row(own) - 0.5).T
            found_ft[is_own] = ndimage.map_coordinates(
                surface.sample(grid), [rows, columns], order=1
            )
    return found_ft
