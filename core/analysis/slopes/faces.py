"""Describes steep ground alike for any surface, and finds that of a raster.

A raster's slopes allow for its noise, its rounding and its resampling.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry

from ... import wording
from ...model.evidence import Doubt
from ...model.geometry import (
    EMPTY,
    polygon_union,
    without_specks,
)
from ...model.grid import Floats, Mask
from ...model.grounds import Surface
from ...model.notes import Notes
from ...model.plan import Plan
from ...model.settings import Settings
from ...model.tiles import TiledElevations
from ...progress import Progress
from ...terrain.cells import (
    coverage,
    grown,
    large_patches,
    nearest_fill,
    patches_holding,
    shifted,
    shrunk,
    spread_over,
)
from ...terrain.contours import outline
from ...terrain.narrow_relief import narrow_relief
from ...terrain.slope import (
    MOTTLE_PERCENT,
    NOISY_SLOPE,
    TENTH_FT,
    TiledSlopeGrid,
    evened_percent,
    is_in_tenths,
    measure_slope_grid,
)
from ...terrain.split_banks import SplitBanks, Strips, split_banks, unit_vectors
from ...terrain.steep_faces import (
    NARROWEST_BERM_FT,
    NarrowBanks,
    face_height_ft,
    face_polygons,
    fall_line_count,
    narrow_banks,
    rising_patches,
)
from ...terrain.surfaces import FULL_COVERAGE_SHARE
from ...text import message
from ...units import SQFT_PER_SQYD
from ..cut_fill import DEEP_FT, CutFillGrid

# Slopes are measured this far around the work.
MARGIN_FT = 20
# A slope this little over the flagged one may fall under it on other cells.
SLOPE_ERROR_PERCENT = 0.25

MAX_SAMPLES = 4000

# Elevations in tenths of a foot make terraces on cells up to this size.
MAX_TENTHS_CELL_FT = 1.25

TERRACED = Doubt(
    message("the surface is terraced"),
    message("Export the proposed surface again, with bilinear resampling and decimal elevations."),
)


class FaceClass(Enum):
    """What a steep face is, which decides whether it needs erosion mat."""

    MATTING = "matting"
    BORDERLINE = "borderline"
    NATURAL = "natural"
    ARMORED = "armored"
    OUTSIDE_LIMITS = "outside_limits"


NEEDS_MAT = (FaceClass.MATTING, FaceClass.OUTSIDE_LIMITS)


@dataclass(frozen=True)
class SlopeFace:
    """One patch of steep ground, with its slope in percent and its height."""

    name: str
    face_class: FaceClass
    polygon: Geometry
    percent: float
    """The median over the face."""
    steepest_percent: float
    """Exceeded by a twentieth of the face."""
    height_ft: float
    """The greatest rise from toe to crest, along the fall line."""
    surface_sqyd: float
    sure_share: float
    """How much of it is steep, high and wide enough beyond the surface's own error."""

    @property
    def ratio(self) -> str:
        """The slope as run to rise, as in "3.0:1"."""
        return f"{100 / self.percent:.1f}:1"


@dataclass(frozen=True)
class SteepGround:
    """The steep parts of one surface, before they are sorted into classes."""

    steep: Geometry
    describe: Callable[[str, FaceClass, Geometry], SlopeFace]
    """Names and measures one polygon of it."""
    grain_ft: float
    """A strip narrower than this is no face."""
    borderline: Geometry = EMPTY
    narrow: NarrowBanks = field(default_factory=NarrowBanks)
    error_ft: float = 0.0
    """How far the edge of a face may lie from where it is found."""
    doubts: tuple[Doubt, ...] = ()
    """Why built faces may have been missed."""

    def with_split_banks(self, banks: SplitBanks | None, min_percent: float) -> "SteepGround":
        """Returns the same with those banks, whose slope is that from toe to crest."""
        if banks is None:
            return self

        def describe(name: str, face_class: FaceClass, polygon: Geometry) -> SlopeFace:
            if polygon.intersection(self.steep).area > polygon.area / 2:
                return self.describe(name, face_class, polygon)
            away_ft = shapely.distance(polygon, shapely.points(banks.middles))
            percent = banks.percent[is_own := away_ft <= away_ft.min()]
            return SlopeFace(
                name=name,
                face_class=face_class,
                polygon=polygon,
                percent=float(np.median(percent)),
                steepest_percent=float(np.percentile(percent, 95)),
                height_ft=float(banks.rise_ft[is_own].max()),
                surface_sqyd=polygon.area * np.hypot(1, percent / 100).mean() / SQFT_PER_SQYD,
                sure_share=float((percent >= min_percent + SLOPE_ERROR_PERCENT).mean()),
            )

        return replace(self, steep=polygon_union([self.steep, banks.area]), describe=describe)


class RasterSteepFinder:
    """Finds ground at least as steep as `min_percent` on planes fitted to a raster's cells."""

    def __init__(
        self, surface: Surface, elevations: TiledElevations, plan: Plan, progress: Progress
    ) -> None:
        progress.stop_if_cancelled()
        self._surface, self._settings, self._progress = surface, plan.settings, progress
        self._elevations_ft, self._slope_grid = elevations.feet, measure_slope_grid(elevations)
        self._grid = self._slope_grid.grid
        self.is_terraced = self._slope_grid.is_terraced

    def natural(self, min_percent: float) -> SteepGround:
        """Returns the patches that are steep, large and high enough to be faces."""
        slope_grid, settings = self._slope_grid, self._settings
        steep = slope_grid.percent >= min_percent
        cells = rising_patches(steep, slope_grid, settings, settings.least_face_sqft)
        self._progress.stop_if_cancelled()
        polygons = face_polygons(cells, slope_grid, among=np.zeros_like(cells))
        return SteepGround(polygons, _describer(cells, slope_grid, min_percent), self._grid.cell_ft)

    def built(self, min_percent: float, cut_fill: CutFillGrid | None, notes: Notes) -> SteepGround:
        """Returns the steep, borderline and narrow ground that is graded: all, with no cut_fill."""
        slope_grid, settings, tiles = self._slope_grid, self._settings, self._grid
        is_built = cut_fill.built if cut_fill else np.ones(tiles.size, dtype=bool)
        percent = slope_grid.each(evened_percent, is_built, around_percent=min_percent)
        slope_grid = replace(slope_grid, percent=percent)
        is_near = is_built & (percent >= min_percent - settings.borderline_band_percent)
        steep = is_built & (percent >= min_percent)
        self._progress.stop_if_cancelled()
        # Rounded elevations nick the edge of a face built at the limit.
        steep |= is_near & tiles.each(lambda cells: shrunk(grown(cells)), steep)
        min_cells = settings.least_face_sqft / tiles.cell_sqft
        steep = tiles.each(_without_mottle, steep, percent - min_percent, min_cells=min_cells)
        strips, steep = steep, rising_patches(steep, slope_grid, settings, 0)
        borderline = tiles.each(lambda cells: grown(shrunk(cells)), is_near & ~steep)
        borderline = rising_patches(borderline, slope_grid, settings, settings.least_face_sqft)
        self._progress.stop_if_cancelled()
        # Where the best planes are under two cells wide, they are not those of a face.
        steep = tiles.patches_holding(steep, tiles.each(_two_cells_wide, steep))
        narrow = narrow_banks(slope_grid, is_built, steep, min_percent, settings)
        if thinned_out := self._thinned_out(cut_fill, steep):
            narrow = replace(narrow, banks=narrow.banks | thinned_out)
        self._progress.stop_if_cancelled()
        # Noise makes specks of its own.
        speck_sqft = settings.least_face_sqft * (slope_grid.scatter_percent > 100 * NOISY_SLOPE)
        ground = SteepGround(
            without_specks(face_polygons(steep, slope_grid, is_built), speck_sqft),
            _describer(steep | borderline, slope_grid, min_percent),
            tiles.cell_ft,
            borderline=face_polygons(borderline, slope_grid, among=np.zeros_like(steep)),
            narrow=narrow,
            error_ft=tiles.cell_ft / 2,
            doubts=tuple(self._doubts(is_built, min_percent, notes)),
        )
        cells = np.flatnonzero(strips & ~steep & tiles.own)
        if speck_sqft or not cells.size:
            return ground
        slope = np.column_stack([slope_grid.east[cells], slope_grid.north[cells]])
        found = Strips(
            tiles.centres(cells), unit_vectors(slope), np.full(cells.size, 1.5 * tiles.cell_ft)
        )
        rise_ft = settings.least_face_rise_ft
        banks = split_banks(found, self._between_cells_ft, ground.steep, min_percent, rise_ft)
        return ground.with_split_banks(banks, min_percent)

    def _between_cells_ft(self, xy: Floats) -> Floats:
        """The elevations at any points, by bilinear interpolation."""
        lattice, elevations_ft = self._grid.grids[0], np.zeros(len(xy))
        first, share = np.divmod(lattice.column_row(xy) - 0.5, 1)
        for corner in np.array([(0, 0), (0, 1), (1, 0), (1, 1)]):
            cells = self._grid.cells_at(lattice.xy(first + corner + 0.5))
            weights = np.abs(1 - corner - share).prod(axis=1)
            elevations_ft += weights * self._slope_grid.elevations_ft[cells]
        return elevations_ft

    def _thinned_out(self, cut_fill: CutFillGrid | None, faces: Mask) -> Geometry:
        """The built berms and ditches that a DEM shows only between the cells that were read."""
        tiles, found = self._grid, list[Geometry]()
        if tiles.cell_ft < 2 * self._surface.cell_ft:
            return EMPTY
        is_seen = tiles.each(grown, faces, cells=2)
        for relief in narrow_relief(
            self._surface, TiledElevations(tiles, self._elevations_ft), tiles.cell_ft
        ):
            # Even the finest cells cut off a crest, of sides as steep as 1:1.
            high_ft = self._settings.least_face_rise_ft - relief.grid.cell_ft
            is_high = np.maximum(relief.crest_ft, relief.trough_ft) >= max(high_ft, DEEP_FT / 2)
            if cut_fill and is_high.any():
                before_ft = cut_fill.surfaces[0].sample(relief.grid) + (cut_fill.offset_ft or 0)
                is_high &= ~(np.abs(relief.top_ft - before_ft) < DEEP_FT / 2)
            is_high[is_high] = ~is_seen[
                tiles.cells_at(relief.grid.centres(np.flatnonzero(is_high)))
            ]
            wide = grown(is_high, relief.grid.cells_across(tiles.cell_ft))
            found.append(outline(wide, relief.grid))
        return polygon_union(found)

    def _doubts(self, is_built: Mask, min_percent: float, notes: Notes) -> list[Doubt]:
        scatter_percent, cell_ft = self._slope_grid.scatter_percent, self._grid.cell_ft
        is_unclear = self.is_terraced and not self._is_only_rounded(is_built, min_percent)
        doubts = [TERRACED] if is_unclear else []
        if scatter_percent > 2 * max(self._settings.slope_tolerance_percent, 0.5):
            percent = f"{scatter_percent:.0f}"
            cause = message("noise scatters its slopes by about {percent} %", percent=percent)
            doubts.append(Doubt(cause, message("Give the design's own surface, free of noise.")))
        if cell_ft > max(2 * self._surface.cell_ft, 1.5):
            size = wording.feet(cell_ft)
            cause = message("the surface was thinned to {size} cells", size=size)
            doubts.append(Doubt(cause, message("Review the site in parts.")))
            notes.warn(
                "The site is so large that {dem} was thinned to {size} cells: "
                "review it in parts for the full detail.",
                dem=wording.uncapitalized(self._surface.label),
                size=size,
            )
        return doubts

    def _is_only_rounded(self, is_built: Mask, min_percent: float) -> bool:
        """Whether the terraces are tenths of a foot, on ground too gentle to hide a face."""
        cell_ft, elevations_ft, slope = self._grid.cell_ft, self._elevations_ft, min_percent / 100
        if cell_ft > MAX_TENTHS_CELL_FT or not is_in_tenths(elevations_ft):
            return False
        run_cells = max(self._settings.least_face_rise_ft / max(slope, 0.1) / cell_ft, 1)
        may_be_steep = self._grid.each(
            _may_be_steep, elevations_ft, cell_rise_ft=slope * cell_ft, run_cells=run_cells
        )
        return not may_be_steep[is_built].any()

    def covers(self, area: Geometry) -> bool:
        """Returns whether the cells have data over an area, but for one cell along its edge."""
        seen = outline(~np.isnan(self._slope_grid.elevations_ft), self._grid)
        unseen = area.difference(seen.buffer(self._grid.cell_ft))
        if unseen.area > (1 - FULL_COVERAGE_SHARE) * area.area:
            return False
        return not hides_a_bank(
            TiledElevations(self._grid, self._elevations_ft), area, self._settings
        )

    def note_limits(self, steps: Geometry, notes: Notes) -> None:
        """Notes the walls and narrow banks, or that cells so coarse may hide a berm."""

        if not steps.is_empty:
            notes.warn(
                "The proposed surface has about {length} ft of walls or of banks under three "
                "cells ({width}) wide, too narrow to measure and left out of the matting: "
                "give walls as {ARMORED}, or use finer cells.",
                length=wording.number(steps.length / 2),
                width=wording.feet(3 * self._grid.cell_ft),
            )
        elif self._grid.cell_ft >= NARROWEST_BERM_FT:
            notes.assume(
                "No berm or ditch lies unseen between the centres of the {size} cells.",
                size=wording.feet(self._grid.cell_ft),
            )


def hides_a_bank(elevations: TiledElevations, area: Geometry, settings: Settings) -> bool:
    """Returns whether gaps in an area, as large as a face in all, have a rise across them."""
    tiles = elevations.grid
    if not (is_gap := np.isnan(elevations.feet) & (coverage(area, tiles) == 1)).any():
        return False

    def across_ft(feet: Floats) -> Floats:
        filled_ft = np.nan_to_num(nearest_fill(feet, np.isnan(feet)))
        return ndimage.morphological_gradient(filled_ft, size=3)

    is_step = tiles.each(across_ft, elevations.feet) >= settings.least_face_rise_ft
    hidden = tiles.patches_holding(is_gap, is_step)
    return tiles.total(hidden) * tiles.cell_sqft >= settings.least_face_sqft


def _may_be_steep(elevations_ft: Floats, cell_rise_ft: float, run_cells: float) -> Mask:
    """Where rounded ground may reach the limit over the run of the lowest face, or has a step."""
    angles = np.linspace(0, np.pi, 8, endpoint=False)
    runs = np.rint(run_cells * np.column_stack([np.sin(angles), np.cos(angles)])).astype(int)
    max_rises_ft = {(r, c): cell_rise_ft * np.hypot(r, c) - TENTH_FT for r, c in runs.tolist()}
    max_rises_ft = dict.fromkeys([(0, 1), (1, 0)], cell_rise_ft) | max_rises_ft
    pad = int(runs.max())
    padded_ft = np.pad(elevations_ft, pad, constant_values=np.nan)
    found = np.zeros(elevations_ft.shape, dtype=bool)
    for step, max_rise_ft in max_rises_ft.items():
        found |= np.abs(shifted(padded_ft, step, pad) - elevations_ft) > max_rise_ft
    return found


def _without_mottle(steep: Mask, over_percent: Floats, min_cells: float) -> Mask:
    """Resampling leaves specks just over the limit on a plane that is just under it."""
    if not (steep.any() and (specks := steep & ~large_patches(steep, min_cells)).any()):
        return steep
    planes = large_patches(over_percent >= -MOTTLE_PERCENT / 2, 4 * min_cells)
    return steep & ~specks | patches_holding(specks, ~planes | (over_percent > MOTTLE_PERCENT))


def _two_cells_wide(cells: Mask) -> Mask:
    return np.pad(cells[1:, 1:] & cells[1:, :-1] & cells[:-1, 1:] & cells[:-1, :-1], (0, 1))


def _describer(
    cells: Mask, slope_grid: TiledSlopeGrid, min_percent: float
) -> Callable[[str, FaceClass, Geometry], SlopeFace]:
    """Returns what measures any face that is made of some of the cells."""
    tiles = slope_grid.grid
    centres = tiles.centres(np.flatnonzero(cells & tiles.own & ~np.isnan(slope_grid.percent)))

    def describe(name: str, face_class: FaceClass, polygon: Geometry) -> SlopeFace:
        (west, south, east, north), (x, y) = polygon.bounds, centres.T
        xy = centres[(x > west) & (x < east) & (y > south) & (y < north)]
        xy = xy[spread_over(len(xy), MAX_SAMPLES)]
        shapely.prepare(polygon)
        if not len(xy := xy[shapely.contains_xy(polygon, xy)]):
            xy = shapely.get_coordinates(polygon.point_on_surface())
        percent = np.nan_to_num(slope_grid.percent[tiles.cells_at(xy)])
        starts = xy[spread_over(len(xy), fall_line_count(polygon))]
        return SlopeFace(
            name=name,
            face_class=face_class,
            polygon=polygon,
            percent=max(float(np.median(percent)), 0.1),
            steepest_percent=float(np.percentile(percent, 95)),
            height_ft=face_height_ft(polygon, starts, slope_grid),
            surface_sqyd=polygon.area * float(np.hypot(1, percent / 100).mean()) / SQFT_PER_SQYD,
            sure_share=float((percent >= min_percent + SLOPE_ERROR_PERCENT).mean()),
        )

    return describe
