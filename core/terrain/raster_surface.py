"""A raster DEM as a `Surface`.

It is not warped. A warper may convert elevations, widen its kernel or choose another datum shift
than the canvas does. Here QGIS says where each point lies, and the elevation is interpolated there.
"""

import math
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Protocol

import numpy as np
import shapely
from shapely import Geometry

from ..errors import DemMissesSiteError, InputError
from ..model.grid import Bounds, Floats, Grid, Ints, Mask
from ..model.notes import Notes
from ..model.settings import ElevationUnit
from ..model.tiles import (
    CellBlock,
    Tile,
    TiledElevations,
    Tiles,
    count_cells,
    cut_into_tiles,
    fills_its_box,
    overlap_cells,
)
from ..model.working_crs import WorkingCrs
from .cells import extended_one_cell, in_strips
from .elevation_units import FEET_PER_UNIT, ElevationUnitEvidence, decide_elevation_unit
from .raster import RasterInfo, RasterWindow

MAX_NATIVE_CELLS = 12_000_000
MAX_PROBE_CELLS = 500_000
PROBE_MARGIN_FT = 200
# On finer cells, elevations rounded to 0.01 ft scatter a slope by more than its tolerance.
FINEST_CELL_FT = 0.45
LATTICE = 33
# Tiles follow a site by this share of its margin. Their corners reach further, and even that out.
TILED_MARGIN_SHARE = 0.6
# A read is split in two if it is this large, and the halves come to under this share of it.
MIN_SPLIT_CELLS, MAX_SPLIT_SHARE = 250_000, 0.8


class ElevationFile(Protocol):
    """A raster of elevations in its own unit, with NaN where there is no ground."""

    @property
    def info(self) -> RasterInfo:
        """The raster's size, placement and declared unit."""

    def learn_from(self, window: RasterWindow, cell_ft: float) -> Floats:
        """Makes the first read, of the ground near the site, which tells what is not ground."""

    def read(self, window: RasterWindow) -> Floats:
        """Returns the elevations in a window of its cells."""

    def kept_open(self) -> AbstractContextManager[None]:
        """Makes a run of reads quicker."""


@dataclass(frozen=True)
class DemSource:
    """A raster, and where QGIS places it."""

    label: str
    file: ElevationFile
    crs_wkt: str
    to_raster_crs: Callable[[Floats], Floats]
    to_plan: Callable[[Floats], Floats]
    unit: ElevationUnit
    unit_parameter: str


class RasterSurface:
    """The ground in a DEM, in feet and in plan coordinates, read a window at a time."""

    def __init__(
        self, source: DemSource, site: Geometry, working_crs: WorkingCrs, notes: Notes
    ) -> None:
        self.source, self.label, self._file = source, source.label, source.file
        self.is_from_contours = self._file.info.is_from_contours
        self._pixels = self._file.info.pixels

        around = Bounds.of(site).grown(PROBE_MARGIN_FT)
        self.reads: list[tuple[RasterWindow, Geometry]] = []
        """Each window that was read, with the part of it that was needed, in the file's cells."""
        self._kept: tuple[Geometry, float, TiledElevations] | None = None
        """The area, the margin and the elevations that were last read along a long site."""
        is_compact = fills_its_box(site, 0, cell_ft=1)
        # The box around a long site is mostly other ground, so one spot on it is tried first.
        spot = Bounds.of(site.point_on_surface()).grown(PROBE_MARGIN_FT)
        probes = (self._probe(each) for each in ([around] if is_compact else [spot, around]))
        if (probe := next(filter(None, probes), None)) is None:
            raise misses_site(self.label)
        elevations, self.cell_ft = probe
        self.bounds = self._footprint(around)

        low, high = np.nanpercentile(elevations, [1, 99]).tolist()
        declared = self._file.info.unit
        evidence = ElevationUnitEvidence(
            self.label, source.unit_parameter, source.unit, declared, source.crs_wkt, low, high
        )
        self.unit, self.unit_basis = decide_elevation_unit(evidence, working_crs, notes)

    def _probe(self, bounds: Bounds) -> tuple[Floats, float] | None:
        """Returns the first elevations, in the file's unit, and its cell size, or else None."""
        if (window := self._window(_lattice(bounds), MAX_PROBE_CELLS)) is None:
            return None
        self.reads.append((window, window.box))
        cell_ft = self._grid(window).cell_ft
        elevations = self._file.learn_from(window, cell_ft)
        return None if np.isnan(elevations).all() else (elevations, cell_ft / window.step)

    def cells_over(self, area: Geometry, margin_ft: float) -> TiledElevations:
        """Returns the DEM's own cells over an area and its margin, thinned if they are too many.

        The tiles along a long site are slow to read, so they are kept for the next caller.
        """
        if self._kept:
            kept_area, kept_margin_ft, elevations = self._kept
            if margin_ft <= kept_margin_ft and area.difference(kept_area).area < 1:
                return elevations
        whole, tiles = self.tiles_over(area, margin_ft, MAX_NATIVE_CELLS, TILED_MARGIN_SHARE)
        windows = [whole.part(tile.cells) for tile in tiles]
        tiled = Tiles([self._grid(window) for window in windows], tiles)
        with self._file.kept_open():
            elevations = TiledElevations(tiled, tiled.gathered(map(self._read_ft, windows)))
        if len(tiles) > 1:
            self._kept = area, margin_ft, elevations
        return elevations

    def kept_open(self) -> AbstractContextManager[None]:
        """Lets a run of reads share one opening of the file."""
        return self._file.kept_open()

    def sample_tiles(self, tiles: Tiles) -> Floats:
        """Returns the elevation in feet at the centre of every cell of some tiles."""
        if self._kept and (elevations := self._kept[-1]).grid.grids == tiles.grids:
            return elevations.feet
        with self._file.kept_open():
            return tiles.gathered(map(self.sample, tiles.grids))

    def tiles_over(
        self, area: Geometry, margin_ft: float, max_cells: int, margin_share: float = 1
    ) -> tuple[RasterWindow, list[Tile]]:
        """Returns the window around an area and its margin, and the tiles of it that are needed."""
        bounds, step = Bounds.of(area).grown(margin_ft), math.ceil(FINEST_CELL_FT / self.cell_ft)
        reach = None
        if not fills_its_box(area, margin_ft, step * self.cell_ft):
            reach = area.buffer(margin_share * margin_ft, join_style="mitre", mitre_limit=2)
        while reach and (whole := self._window(_lattice(bounds), 2**62, step)):
            cells = Grid((whole.column, whole.row), (whole.step, 0), (0, whole.step), whole.shape)
            overlap = overlap_cells(whole.step * self.cell_ft)
            tiles = cut_into_tiles(cells.to_cells(self.in_pixels(reach)), whole.shape, overlap)
            if count_cells(tiles) <= max_cells or whole.step < step:
                return whole, tiles
            step = whole.step + 2
        whole = self.window_over(bounds, max_cells)
        block = CellBlock(0, 0, whole.shape[1], whole.shape[0])
        return whole, [Tile(block, block)]

    def in_pixels(self, shape: Geometry) -> Geometry:
        """Returns a shape in the file's columns and rows."""
        return shapely.transform(shape, self._pixel_at)

    def window_over(self, bounds: Bounds, max_cells: int) -> RasterWindow:
        """Returns the file's cells around some bounds, thinned to about a number of them."""
        min_step = math.ceil(FINEST_CELL_FT / self.cell_ft)
        if (window := self._window(_lattice(bounds), max_cells, min_step)) is None:
            raise misses_site(self.label)
        return window

    def sample(self, grid: Grid) -> Floats:
        """Returns bilinear elevations in feet at a grid's centres, with NaN off the ground.

        A long grid that lies askew of the raster is read in pieces, each with a small window.
        """
        axis = int(grid.shape[1] > grid.shape[0])
        if grid.shape[axis] > 1 and (spanned := self._cells_spanned(grid)) > MIN_SPLIT_CELLS:
            halves = grid.halves(axis)
            if sum(map(self._cells_spanned, halves)) < MAX_SPLIT_SHARE * spanned:
                with self._file.kept_open():
                    return np.concatenate([self.sample(half) for half in halves], axis)
        return self._sample_whole(grid)

    def _cells_spanned(self, grid: Grid) -> float:
        """Counts the raster's cells in a window around the grid, as if it had no edge."""
        rows, columns = grid.shape
        corners = grid.xy(np.array([(0, 0), (columns, 0), (0, rows), (columns, rows)], float))
        return float(np.ptp(self._pixel_at(corners), axis=0).prod())

    def _sample_whole(self, grid: Grid) -> Floats:
        rows, columns = grid.shape
        centres = _lattice(Bounds(0.5, 0.5, columns - 0.5, rows - 0.5))
        xy = grid.xy(centres)
        min_step = max(1, int(grid.cell_ft / self.cell_ft) - 1)
        if (window := self._window(xy, MAX_NATIVE_CELLS, min_step)) is None:
            return np.full(grid.shape, np.nan)
        pixels = self._pixel_at(xy)
        corners = shapely.multipoints(pixels[[0, -1]][:, [0, -1]].reshape(-1, 2))
        needed = corners.convex_hull.buffer(4 * window.step, quad_segs=1) & window.box
        elevations_ft = self._read_ft(window, needed)

        # Places in the padded window, exact on the lattice and linear between its points.
        places = (pixels - (window.column, window.row)) / window.step + 0.5
        first = places[0, 0].round().astype(int) - 1
        is_on_cells = np.abs(places - (centres + 0.5 + first)).max() < 1e-6
        if is_on_cells and (first >= 0).all() and (first[::-1] + grid.shape <= window.shape).all():
            return elevations_ft[first[1] :, first[0] :][:rows, :columns].copy()
        is_inside = bool(((places >= 1) & (places < window.shape[::-1])).all())
        ground, sampled_ft = _PaddedElevations(elevations_ft, is_inside), np.empty(grid.shape)
        across = [_spread(places[..., axis].T, np.arange(columns), columns).T for axis in (0, 1)]
        across = [np.ascontiguousarray(each) for each in across]

        def sample_rows(strip: slice) -> None:
            own = np.arange(strip.start, strip.stop)
            column, row = (_spread(each, own, rows).round(6) for each in across)
            sampled_ft[strip] = ground.bilinear(column, row)

        in_strips(sample_rows, 0, rows, columns)
        return sampled_ft

    def _read_ft(self, window: RasterWindow, needed: Geometry | None = None) -> Floats:
        self.reads.append((window, needed or window.box))
        elevations, feet_per_unit = self._file.read(window), FEET_PER_UNIT[self.unit]
        return elevations if feet_per_unit == 1 else elevations * feet_per_unit

    def _pixel_at(self, xy: Floats) -> Floats:
        flat = self.source.to_raster_crs(xy.reshape(-1, 2))
        if not np.isfinite(flat).all():
            raise misses_site(self.label)
        return self._pixels.column_row(flat).reshape(xy.shape)

    def _window(self, xy: Floats, max_cells: int, min_step: int = 1) -> RasterWindow | None:
        """Returns the raster's cells around the points, or None if it has none there."""
        pixels = self._pixel_at(xy).reshape(-1, 2)
        size = np.array(self._pixels.shape[::-1])
        low, high = np.clip(pixels.min(axis=0), 0, size), np.clip(pixels.max(axis=0), 0, size)
        if (high <= low).any() and ((pixels < 0) | (pixels > size)).any(axis=1).all():
            return None
        step = max(min_step, math.ceil(math.sqrt((high - low).prod() / max_cells))) | 1
        step = min(step, (int(size.min()) - 1) | 1)
        first = np.maximum(np.floor(low / step) - 2, 0).astype(int)
        count = np.minimum(np.ceil(high / step) + 2, size // step).astype(int) - first
        column, row = (first * step).tolist()
        return RasterWindow(row, column, (int(count[1]), int(count[0])), step)

    def _grid(self, window: RasterWindow) -> Grid:
        """Over one site, any change of CRS is affine to a fraction of an inch."""
        rows, columns = window.shape
        cells = _lattice(Bounds(0, 0, columns, rows)).reshape(-1, 2)
        xy = self.source.to_plan(self._pixels.xy(cells * window.step + (window.column, window.row)))
        terms = np.column_stack([cells, np.ones(len(cells))])
        column_step, row_step, offset = np.linalg.lstsq(terms, xy - xy[0], rcond=None)[0]
        return Grid(tuple(xy[0] + offset), tuple(column_step), tuple(row_step), window.shape)

    def _footprint(self, around: Bounds) -> Bounds:
        """Reaches as far as any analysis looks, since a mosaic's corners may not project."""
        if (window := self._window(_lattice(around.grown(60_000)), max_cells=2**62)) is None:
            raise misses_site(self.label)
        xy = self.source.to_plan(self._pixels.xy(_lattice(Bounds.of(window.box)).reshape(-1, 2)))
        return Bounds(*xy.min(axis=0).tolist(), *xy.max(axis=0).tolist())


class _PaddedElevations:
    """Elevations that can be interpolated right up to their edge. The first is at (1, 1)."""

    def __init__(self, elevations_ft: Floats, is_inside: bool) -> None:
        """If all that is asked for `is_inside` whole ground, it needs no padding."""
        self._is_missing: Mask | None = None
        self._elevations_ft, is_missing = elevations_ft, np.isnan(elevations_ft)
        if is_missing.any() or not is_inside:
            self._is_missing = np.pad(is_missing, 1, constant_values=True)
            self._elevations_ft = extended_one_cell(elevations_ft)
            self._elevations_ft[self._is_missing & np.isnan(self._elevations_ft)] = 0
        self._elevations_ft = np.ascontiguousarray(self._elevations_ft)

    def bilinear(self, column: Floats, row: Floats) -> Floats:
        """Interpolates, and gives NaN where the nearest cell has no elevation."""
        (rows, columns), take = self._elevations_ft.shape, self._elevations_ft.take
        if self._is_missing is None:
            column, row = (
                (column - 1).clip(0, columns - 1 - 1e-9),
                (row - 1).clip(0, rows - 1 - 1e-9),
            )
        else:
            column, row = column.clip(0, columns - 1.25), row.clip(0, rows - 1.25)
        left, top = column.astype(np.intp), row.astype(np.intp)
        across, down, first = column - left, row - top, top * columns + left
        upper, lower = (
            (1 - across) * take(at) + across * take(at + 1) for at in (first, first + columns)
        )
        elevations_ft = (1 - down) * upper + down * lower
        if self._is_missing is not None:
            nearest = first + (across >= 0.5) + columns * (down >= 0.5)
            elevations_ft[self._is_missing.take(nearest)] = np.nan
        return elevations_ft


def misses_site(label: str) -> InputError:
    """Returns the refusal of a DEM or a TIN that has no ground on the site."""
    return DemMissesSiteError(
        "{dem} has no elevations on the site: choose one that covers it, or correct its CRS.",
        dem=label,
    )


def _lattice(bounds: Bounds) -> Floats:
    """Returns evenly spaced (x, y), with y growing down the first axis."""
    x = np.linspace(bounds.west, bounds.east, LATTICE)
    y = np.linspace(bounds.south, bounds.north, LATTICE)
    return np.stack(np.meshgrid(x, y), axis=-1)


def _spread(lattice: Floats, points: Ints, count: int) -> Floats:
    """Interpolates the lattice's rows to some of `count` evenly spaced points."""
    place = points * ((LATTICE - 1) / max(count - 1, 1))
    first = np.minimum(place.astype(np.intp), LATTICE - 2)
    return lattice[first] + (place - first)[:, None] * np.diff(lattice, axis=0)[first]
