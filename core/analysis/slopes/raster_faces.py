"""Finds steep ground on a raster, allowing for its noise, its rounding and its resampling."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
import shapely
from shapely import Geometry

from ... import wording
from ...model.evidence import Doubt
from ...model.geometry import without_specks
from ...model.grid import Floats, Mask
from ...model.grounds import Surface
from ...model.notes import Notes
from ...model.plan import Plan
from ...model.tiles import TiledElevations
from ...progress import Progress
from ...terrain.cells import grown, large_patches, patches_holding, shifted, shrunk, spread_over
from ...terrain.contours import outline
from ...terrain.narrow_banks import NARROWEST_BERM_FT, narrow_banks
from ...terrain.slope import (
    MOTTLE_PERCENT,
    NOISY_SLOPE,
    TENTH_FT,
    TiledSlopeGrid,
    evened_percent,
    is_in_tenths,
    measure_slope_grid,
)
from ...terrain.steep_faces import face_height_ft, face_polygons, fall_line_count, rising_patches
from ...terrain.surfaces import FULL_COVERAGE_SHARE
from ...text import message
from ...units import SQFT_PER_SQYD
from ..cut_fill import CutFillGrid
from .faces import SLOPE_ERROR_PERCENT, FaceClass, SlopeFace, SteepGround

MAX_SAMPLES = 4000


# Elevations in tenths of a foot make terraces on cells up to this size.
MAX_TENTHS_CELL_FT = 1.25

TERRACED = Doubt(
    message("the surface is terraced"),
    message("Export the proposed surface again, with bilinear resampling and decimal heights."),
)


class RasterSteepFinder:
    """A `SteepFinder` on the planes that are fitted to a raster's cells."""

    def __init__(
        self, surface: Surface, elevations: TiledElevations, plan: Plan, progress: Progress
    ) -> None:
        progress.stop_if_cancelled()
        self._progress = progress
        self._surface, self._settings = surface, plan.settings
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
        """Returns the steep and the borderline ground in the grading, and its narrow banks."""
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
        steep = rising_patches(steep, slope_grid, settings, 0)
        borderline = tiles.each(lambda cells: grown(shrunk(cells)), is_near & ~steep)
        borderline = rising_patches(borderline, slope_grid, settings, settings.least_face_sqft)
        self._progress.stop_if_cancelled()
        # Where the best planes are under two cells wide, they are not those of a face.
        steep = tiles.patches_holding(steep, tiles.each(_two_cells_wide, steep))
        narrow = narrow_banks(slope_grid, is_built, steep, min_percent, settings)
        self._progress.stop_if_cancelled()
        # Noise makes specks of its own.
        speck_sqft = settings.least_face_sqft * (slope_grid.scatter_percent > 100 * NOISY_SLOPE)
        return SteepGround(
            without_specks(face_polygons(steep, slope_grid, is_built), speck_sqft),
            _describer(steep | borderline, slope_grid, min_percent),
            tiles.cell_ft,
            borderline=face_polygons(borderline, slope_grid, among=np.zeros_like(steep)),
            narrow=narrow,
            error_ft=tiles.cell_ft / 2,
            doubts=tuple(self._doubts(is_built, min_percent, notes)),
        )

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
        seen = outline((~np.isnan(self._slope_grid.elevations_ft)).astype(float), self._grid)
        unseen = area.difference(seen.buffer(self._grid.cell_ft))
        return bool(unseen.area <= (1 - FULL_COVERAGE_SHARE) * area.area)

    def note_limits(self, steps: Geometry, notes: Notes) -> None:
        """Notes the walls and narrow banks, or that cells so coarse may hide a berm."""
        narrowest_ft = 3 * self._grid.cell_ft
        if not steps.is_empty:
            notes.warn(
                "The proposed surface has about {length} ft of walls or of banks under three "
                "cells ({width}) wide, too narrow to measure and left out of the matting: "
                "give walls as {ARMORED}, or use finer cells.",
                length=wording.number(steps.length / 2),
                width=wording.feet(narrowest_ft),
            )
        elif self._grid.cell_ft >= NARROWEST_BERM_FT:
            notes.assume(
                "No berm or ditch lies unseen between the centres of the {size} cells.",
                size=wording.feet(self._grid.cell_ft),
            )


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
    xy = slope_grid.grid.centres(
        np.flatnonzero(cells & slope_grid.grid.own & ~np.isnan(slope_grid.percent))
    )
    sure_percent = min_percent + SLOPE_ERROR_PERCENT
    return partial(_describe_face, slope_grid=slope_grid, xy=xy, sure_percent=sure_percent)


def _describe_face(
    name: str,
    face_class: FaceClass,
    polygon: Geometry,
    slope_grid: TiledSlopeGrid,
    xy: Floats,
    sure_percent: float,
) -> SlopeFace:
    """`xy` are the centres of the steep cells, this face's among them."""
    west, south, east, north = polygon.bounds
    xy = xy[(xy[:, 0] > west) & (xy[:, 0] < east) & (xy[:, 1] > south) & (xy[:, 1] < north)]
    xy = xy[spread_over(len(xy), MAX_SAMPLES)]
    shapely.prepare(polygon)
    xy = xy[shapely.contains_xy(polygon, xy)]
    if not len(xy):
        xy = shapely.get_coordinates(polygon.point_on_surface())
    percent = np.nan_to_num(slope_grid.percent[slope_grid.grid.cells_at(xy)])
    starts = xy[spread_over(len(xy), fall_line_count(polygon))]
    return SlopeFace(
        name=name,
        face_class=face_class,
        polygon=polygon,
        percent=max(float(np.median(percent)), 0.1),
        steepest_percent=float(np.percentile(percent, 95)),
        height_ft=face_height_ft(polygon, starts, slope_grid),
        surface_sqyd=polygon.area * float(np.hypot(1, percent / 100).mean()) / SQFT_PER_SQYD,
        sure_share=float((percent >= sure_percent).mean()),
    )
