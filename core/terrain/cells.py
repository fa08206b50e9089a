"""Operates on the cells of a grid: masks, patches, noise, strips, and the share in a polygon."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy import ndimage
from shapely import Geometry
from shapely.geometry.polygon import orient

from ..model.geometry import parts
from ..model.grid import Floats, Grid, Ints, Mask
from ..model.roles import AREA
from ..model.tiles import Tiles
from ..threads import map_on_two_threads

# (row, column) steps, clockwise from the row above.
STEPS = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))
BLOCK = np.ones((3, 3), dtype=bool)

Result = TypeVar("Result")

STRIP_CELLS = 100_000
# With fewer, handing half of them over costs more than it saves.
SHARED_STRIPS = 8


def shifted(padded: NDArray[Any], step: tuple[int, int], pad: int = 1) -> NDArray[Any]:
    """Returns a view of an array padded by `pad`, in which each cell shows the one `step` away."""
    rows, columns = padded.shape[-2:]
    down, across = step
    return padded[..., pad + down : rows - pad + down, pad + across : columns - pad + across]


def grown(mask: Mask, cells: int = 1) -> Mask:
    """Returns a mask dilated by so many cells, diagonally too."""
    # Shifting is several times quicker than scipy's filters at the sizes used here.
    wide = mask.copy()
    for _ in range(cells):
        wide[1:] |= wide[:-1]
        wide[:-1] |= wide[1:]
        wide[:, 1:] |= wide[:, :-1]
        wide[:, :-1] |= wide[:, 1:]
    return wide


def shrunk(mask: Mask, cells: int = 1) -> Mask:
    """Returns a mask eroded by so many cells. The edge of the array does not erode it."""
    return ~grown(~mask, cells)


def window_around(mask: Mask, cells: int) -> tuple[slice, slice]:
    """Returns the block that holds a mask's cells, of which it must have one, and more around."""
    rows, columns = (np.flatnonzero(mask.any(axis=axis)) for axis in (1, 0))
    top, left = max(rows[0] - cells, 0), max(columns[0] - cells, 0)
    return np.s_[top : rows[-1] + cells + 1, left : columns[-1] + cells + 1]


def patches(mask: Mask) -> tuple[Ints, int]:
    """Numbers the connected patches from 1; cells that touch at a corner are connected."""
    labels, count = ndimage.label(mask, structure=BLOCK)
    return labels, int(count)


def patches_holding(mask: Mask, seeds: Mask) -> Mask:
    """Returns those of a mask's connected patches that hold a seed."""
    labels, count = patches(mask)
    held = np.zeros(count + 1, dtype=bool)
    held[labels[seeds & mask]] = True
    return held[labels]


def large_patches(mask: Mask, min_cells: float) -> Mask:
    """Returns those of a mask's connected patches that have at least so many cells."""
    if not mask.any():
        return mask.copy()
    labels, _ = patches(mask)
    return mask & (np.bincount(labels.ravel()) >= min_cells)[labels]


def coverage(area: Geometry, grid: Grid | Tiles) -> Floats:
    """Returns the exact share of each cell, from 0 to 1, that lies in an area.

    Counting cell centres is 1.1 % off for a 90 ft triangle on 1 ft cells, and neither rasterio nor
    GDAL gives fractions. This is Green's theorem, cell by cell: each piece of the boundary adds its
    signed height to the cells on its right.
    """
    if isinstance(grid, Tiles):
        return grid.gathered(coverage(area, each) for each in grid.grids)
    rows, columns = grid.shape
    shares = np.zeros(grid.shape)
    clipped = grid.to_cells(area).intersection(shapely.box(0, 0, columns, rows))
    polygons = [orient(polygon, sign=-1) for polygon in parts(clipped, AREA)]
    if not polygons:
        return shares
    points, ring = shapely.get_coordinates(shapely.get_rings(polygons), return_index=True)
    is_edge = ring[1:] == ring[:-1]
    start, end = _split_at_cell_edges(points[:-1][is_edge], points[1:][is_edge])

    middle, rise = (start + end) / 2, end[:, 1] - start[:, 1]
    column = np.clip(middle[:, 0].astype(np.intp), 0, columns)
    row = np.clip(middle[:, 1].astype(np.intp), 0, rows - 1)
    left_share = middle[:, 0] - column
    top, left = row.min(), column.min()
    window = shares[top : row.max() + 1, left : column.max() + 1]
    steps = np.zeros((window.shape[0], window.shape[1] + 2))
    np.add.at(steps, (row - top, column - left), rise * (1 - left_share))
    np.add.at(steps, (row - top, column - left + 1), rise * left_share)
    np.cumsum(steps[:, :-2], axis=1, out=window)
    window.round(7, out=window).clip(0, 1, out=window)
    return shares


def cells_in(area: Geometry, grid: Grid) -> Mask:
    """Returns the cells that are at least half inside an area."""
    return coverage(area, grid) >= 0.5


def _split_at_cell_edges(start: Floats, end: Floats) -> tuple[Floats, Floats]:
    count = len(start)
    edges, cuts = [np.arange(count), np.arange(count)], [np.zeros(count), np.ones(count)]
    for axis in (0, 1):
        a, b = start[:, axis], end[:, axis]
        first = np.floor(np.minimum(a, b)) + 1
        crossings = np.maximum(np.ceil(np.maximum(a, b)) - first, 0).astype(np.intp)
        edge = np.repeat(np.arange(count), crossings)
        nth = np.arange(edge.size) - np.repeat(np.cumsum(crossings) - crossings, crossings)
        edges.append(edge)
        cuts.append((first[edge] + nth - a[edge]) / (b - a)[edge])
    edge, cut = np.concatenate(edges), np.concatenate(cuts)
    order = np.lexsort((cut, edge))
    edge, cut = edge[order], cut[order]
    points = start[edge] + cut[:, None] * (end - start)[edge]
    is_piece = edge[1:] == edge[:-1]
    return points[:-1][is_piece], points[1:][is_piece]


def mean_around(values: Floats, source: Mask, at: Mask) -> Floats:
    """Returns, for each cell of `at`, the mean of the `source` cells in its 3 x 3 block, or NaN."""
    rows, columns = np.nonzero(at)
    total, count = np.zeros(rows.size), np.zeros(rows.size)
    for down, across in ((0, 0), *STEPS):
        row = np.clip(rows + down, 0, at.shape[0] - 1)
        column = np.clip(columns + across, 0, at.shape[1] - 1)
        used = source[row, column]
        total += np.where(used, values[row, column], 0)
        count += used
    return np.divide(total, count, out=np.full(rows.size, np.nan), where=count > 0)


def nearest_fill(values: NDArray[Any], missing: Mask) -> NDArray[Any]:
    """Returns the values, with that of the nearest cell that has one in each that is missing."""
    if not missing.any():
        return values
    nearest = ndimage.distance_transform_edt(missing, return_distances=False, return_indices=True)
    return values[tuple(nearest)]


def extended_one_cell(elevations_ft: Floats) -> Floats:
    """Returns the ground padded by a cell, with its slope carried one cell into what is missing."""
    padded = np.pad(elevations_ft, 1, constant_values=np.nan)
    known = ~np.isnan(padded)
    rim = np.flatnonzero(grown(known) > known)
    rows, columns = np.divmod(rim, padded.shape[1])

    def ahead_ft(steps: int) -> Floats:
        """By direction, and then by cell of the rim. Clipping lands on the padding."""
        places = [(rows + steps * down, columns + steps * across) for down, across in STEPS]
        return padded.take([np.ravel_multi_index(at, padded.shape, mode="clip") for at in places])

    near_ft = ahead_ft(1)
    guesses_ft = 2 * near_ft - ahead_ft(2)
    is_lone = np.isnan(guesses_ft).all(axis=0)
    guesses_ft[:, is_lone] = near_ft[:, is_lone]
    padded.flat[rim] = np.nanmean(guesses_ft, axis=0)
    return padded


def robust_deviation(values: Floats) -> float:
    """Returns the standard deviation of normal noise, from its median absolute deviation."""
    values = values[~np.isnan(values)]
    return float(1.4826 * np.median(np.abs(values - np.median(values)))) if values.size else 0.0


def roughness_ft(*blocks_ft: Floats, lag: int = 1) -> float:
    """Returns the noise between cells `lag` apart. Planes and their creases add nothing to it."""
    every = max(1, sum(block.size for block in blocks_ft) // 100_000)
    rows = (block[::every] for block in blocks_ft)
    bends = [(r[:, : -2 * lag] - 2 * r[:, lag:-lag] + r[:, 2 * lag :]).ravel() for r in rows]
    return robust_deviation(np.concatenate(bends)) / 6**0.5


def spread_over(count: int, max_count: int) -> Ints:
    """Returns up to `max_count` indexes with no period, which cannot fall in with the rows."""
    if count <= max_count:
        return np.arange(count)
    return (np.arange(max_count) * 0.6180339887 % 1 * count).astype(np.intp)


def in_strips(
    work: Callable[[slice], Result], start: int, stop: int, cells_each: int = 1
) -> list[Result]:
    """Returns the result of `work` on each slice of a range of cells, or of rows of `cells_each`.

    The slices are small enough to stay in the processor's cache, and are shared between two cores.
    """
    step = max(STRIP_CELLS // cells_each, 1)
    strips = [slice(at, min(at + step, stop)) for at in range(start, stop, step)]
    is_shared = len(strips) >= SHARED_STRIPS
    return map_on_two_threads(work, strips) if is_shared else list(map(work, strips))


def shifted_strip(strip: slice, by: int) -> slice:
    """Returns the cells of a flattened grid that lie so many further on than those of a strip."""
    return slice(strip.start + by, strip.stop + by)
