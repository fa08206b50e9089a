"""Finds the berms and ditches that a surface shows, but that could lie between a grid's centres.

A crest is narrow if it stands above the ground on both sides, and above the slope of each side
carried on to it. So the top of a wide bank, a step and a wide V are none. A ditch is the reverse.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from shapely import Geometry

from ..model.grid import Floats, Grid, Ints, Mask
from ..model.grounds import Surface
from ..model.tiles import TiledElevations
from .cells import grown, large_patches, roughness_ft, shifted
from .flow.conditioning import FURROW_BLOCK_FT, MAX_FURROW_RELIEF_FT
from .surfaces import SITE_MARGIN_FT
from .tin import TinSurface, along_edges, gradients

# A crest stands this far clear, and by this many times the noise, and is at least this long.
MIN_RELIEF_FT, NOISE_TIMES, MIN_LENGTH_FT = 0.25, 6, 4
# Low crests and troughs over more of the ground than this are tillage.
MAX_RELIEF_SHARE = 0.25
BLOCK_CELLS, MAX_FINE_CELLS = 2_000_000, 60_000_000
# Flatter triangles cannot hide so much between cells.
MIN_SIDE_SLOPE = 0.15
# The corners of a fine cell, a little beyond it so that a slanting crest has no diagonal leak.
CORNERS = 0.55 * np.array([(-1, -1), (-1, 1), (1, -1), (1, 1)])
GAP_BEARINGS = 16


@dataclass(frozen=True)
class NarrowRelief:
    """The narrow crests and troughs in one block of a surface's finest cells."""

    grid: Grid
    top_ft: Floats
    bottom_ft: Floats
    """The highest and the lowest ground in each cell. On a raster, they are the same."""
    crest_ft: Floats
    """How far each cell stands above the ground on both sides; 0 if it is no narrow crest."""
    trough_ft: Floats


def narrow_relief(
    surface: Surface, cells: TiledElevations, cell_ft: float
) -> Iterator[NarrowRelief]:
    """Yields, over some of a surface's cells, what cells of `cell_ft` may miss."""
    for grid, centre_ft in _fine_blocks(surface, cells, 2 * cell_ft):
        top_ft = bottom_ft = centre_ft
        if isinstance(surface, TinSurface):
            top_ft, bottom_ft = _extremes_ft(surface, grid, centre_ft)
        min_ft = max(MIN_RELIEF_FT, NOISE_TIMES * roughness_ft(centre_ft))
        crest_ft, trough_ft = (
            _standing_ft(each_ft, cell_ft / grid.cell_ft, min_ft)
            for each_ft in (top_ft, -bottom_ft)
        )
        if not (found := (crest_ft > 0) | (trough_ft > 0)).any():
            continue
        share = ndimage.uniform_filter(np.float32(found), grid.cells_across(FURROW_BLOCK_FT))
        is_tilled = grown(share > MAX_RELIEF_SHARE, grid.cells_across(FURROW_BLOCK_FT / 2))
        for each_ft in (crest_ft, trough_ft):
            each_ft[is_tilled & (each_ft <= 2 * MAX_FURROW_RELIEF_FT + 0.01)] = 0
            each_ft *= large_patches(each_ft > 0, MIN_LENGTH_FT / grid.cell_ft)
        if crest_ft.any() or trough_ft.any():
            yield NarrowRelief(grid, top_ft, bottom_ft, crest_ft, trough_ft)


def with_narrow_relief(surface: Surface, area: Geometry, grid: Grid, sampled_ft: Floats) -> Floats:
    """Returns a surface's elevations on a grid, with those of the narrow berms and ditches.

    On and around an area, each cell that a crest or a trough crosses takes its elevation. Where
    both cross a cell, the berm holds. A gap in a berm stays open.
    """
    if surface.cell_ft > 0.95 * grid.cell_ft or not _may_have_relief(surface):
        return sampled_ft
    cells = surface.cells_over(area, SITE_MARGIN_FT)
    if not (found := list(narrow_relief(surface, cells, grid.cell_ft))):
        return sampled_ft
    ditch_ft, berm_ft, gap_ft = (np.full(sampled_ft.size, np.nan) for _ in range(3))
    for relief in found:
        fine, is_crest, is_trough = relief.grid, relief.crest_ft > 0, relief.trough_ft > 0
        xy = fine.centres(np.flatnonzero(is_trough))
        np.fmin.at(ditch_ft, grid.cells_at(xy), relief.bottom_ft[is_trough])
        xy = fine.centres(np.flatnonzero(is_crest))
        for corner in CORNERS @ fine.steps:
            np.fmax.at(berm_ft, grid.cells_at(xy + corner), relief.top_ft[is_crest])
        for ways in _ways_through(is_crest, grid.cell_ft / fine.cell_ft):
            sill_ft = relief.top_ft.take(ways).max(axis=1, keepdims=True)
            np.fmin.at(gap_ft, grid.cells_at(fine.centres(ways)), sill_ft)
    centre_ft = sampled_ft.ravel()
    is_berm = ~np.isnan(berm_ft) & np.isnan(gap_ft)
    kept_ft = np.fmin(centre_ft, np.fmin(ditch_ft, gap_ft))
    kept_ft[is_berm] = np.fmax(centre_ft[is_berm], berm_ft[is_berm])
    return np.where(np.isnan(centre_ft), np.nan, kept_ft).reshape(grid.shape)


def _may_have_relief(surface: Surface) -> bool:
    return type(surface) is not TinSurface or bool(_is_side(surface.corners_ft).any())


def _is_side(corners_ft: Floats) -> Mask:
    return ~(np.hypot(*gradients(corners_ft).T) < MIN_SIDE_SLOPE)


def _fine_blocks(
    surface: Surface, cells: TiledElevations, overlap_ft: float
) -> Iterator[tuple[Grid, Floats]]:
    """The tiles, with any cells that were thinned out of them put back, a strip at a time."""
    tiles = cells.grid
    times = min(round(tiles.cell_ft / surface.cell_ft), math.isqrt(MAX_FINE_CELLS // tiles.size))
    if times <= 1:
        yield from zip(tiles.grids, tiles.split(cells.feet), strict=True)
        return
    for tile in tiles.grids:
        (a, b), (c, d) = (tile.steps / times).tolist()
        rows, columns = (times * size for size in tile.shape)
        whole = Grid(tile.origin, (a, b), (c, d), (rows, columns))
        step, overlap = max(BLOCK_CELLS // columns, 1), 2 * whole.cells_across(overlap_ft) + 2
        for top in range(0, rows, step):
            strip = whole.part(top, 0, (min(step + overlap, rows - top), columns))
            yield strip, surface.sample(strip)


def _extremes_ft(surface: TinSurface, grid: Grid, centre_ft: Floats) -> tuple[Floats, Floats]:
    """A TIN's crests and troughs are its edges, which need not pass through any centre."""
    corners_ft = surface.faces_on(grid)
    _, xyz = along_edges(corners_ft[_is_side(corners_ft)], grid.cell_ft / 2)
    places = grid.column_row(xyz[:, :2])
    xyz = xyz[((places >= 0) & (places < grid.shape[::-1])).all(axis=1)]
    top_ft, bottom_ft, cells = centre_ft.copy(), centre_ft.copy(), grid.cells_at(xyz[:, :2])
    np.fmax.at(top_ft.ravel(), cells, xyz[:, 2])
    np.fmin.at(bottom_ft.ravel(), cells, xyz[:, 2])
    return top_ft, bottom_ft


def _steps(lag: float) -> Ints:
    """About so many cells along a row, a column and each diagonal."""
    straight, slant = max(round(lag), 1), max(round(lag / math.sqrt(2)), 1)
    return np.array([(0, straight), (straight, 0), (slant, slant), (slant, -slant)])


def _standing_ft(own_ft: Floats, lag: float, min_ft: float) -> Floats:
    """How far each cell of a narrow crest is above the higher side, `lag` cells away; else 0."""
    steps = _steps(lag)
    pad = 2 * int(steps.max())
    padded_ft = np.pad(own_ft.astype(np.float32), pad, constant_values=np.nan)
    standing_ft, lowered_ft = np.zeros(own_ft.shape, np.float32), np.float32(own_ft - min_ft / 2)
    for down, across in steps.tolist():
        one, other, *outer = (
            shifted(padded_ft, (n * down, n * across), pad) for n in (1, -1, 2, -2)
        )
        if not (is_above := lowered_ft >= np.maximum(one, other)).any():
            continue
        at = np.unravel_index(np.flatnonzero(is_above), own_ft.shape)
        sides_ft = np.array([one[at], other[at]])
        carried_ft = 2 * sides_ft - [each[at] for each in outer]
        is_narrow = own_ft[at] - carried_ft.max(axis=0) >= min_ft
        over_ft = np.where(is_narrow, own_ft[at] - sides_ft.max(axis=0), 0)
        standing_ft[at] = np.maximum(standing_ft[at], over_ft)
    return standing_ft


def _ways_through(is_crest: Mask, lag: float) -> Iterator[Ints]:
    """Yields rows of cells that lead through the gaps in a crest, of up to twice `lag` cells."""
    beside = np.argwhere(grown(is_crest, math.ceil(lag)) & ~is_crest)

    def cells_at(places: Ints, angle: float, distances: Floats) -> Ints:
        steps = np.rint(np.outer(distances, (math.sin(angle), math.cos(angle)))).astype(np.intp)
        rows, columns = np.moveaxis(places[:, None] + steps, -1, 0)
        return np.ravel_multi_index((rows, columns), is_crest.shape, mode="clip")

    across = np.arange(-3 * math.ceil(lag), 3 * math.ceil(lag) + 1) / 2
    for angle in np.arange(GAP_BEARINGS) * math.pi / GAP_BEARINGS:
        along = cells_at(beside, angle, lag * np.array([-2, -1.25, 1.25, 2]))
        ways = cells_at(beside[is_crest.take(along).all(axis=1)], angle + math.pi / 2, across)
        yield ways[~is_crest.take(ways).any(axis=1)]
