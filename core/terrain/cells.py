"""Operations on each cell and the cells around it.

Works through a large array in pieces that stay in the processor's cache, on two cores.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from ..model.grid import Floats, Ints, Mask
from ..threads import map_on_two_threads

# (row, column) steps, clockwise from the row above.
STEPS = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))
BLOCK = np.ones((3, 3), dtype=bool)


Result = TypeVar("Result")

STRIP_CELLS = 100_000
# With fewer, handing half of them over costs more than it saves.
SHARED_STRIPS = 8


def spread_over(count: int, most: int) -> Ints:
    """Indices that follow no period, so they cannot fall into step with the rows."""
    if count <= most:
        return np.arange(count)
    return (np.arange(most) * 0.6180339887 % 1 * count).astype(np.intp)


def shifted(padded: NDArray[Any], step: tuple[int, int], pad: int = 1) -> NDArray[Any]:
    """A view of an array padded by `pad`, in which each cell shows the one `step` away."""
    rows, columns = padded.shape[-2:]
    down, across = step
    return padded[..., pad + down : rows - pad + down, pad + across : columns - pad + across]


def grown(mask: Mask, cells: int = 1) -> Mask:
    # Shifting is several times quicker than scipy's filters at the sizes used here.
    wide = mask.copy()
    for _ in range(cells):
        wide[1:] |= wide[:-1]
        wide[:-1] |= wide[1:]
        wide[:, 1:] |= wide[:, :-1]
        wide[:, :-1] |= wide[:, 1:]
    return wide


def shrunk(mask: Mask, cells: int = 1) -> Mask:
    return ~grown(~mask, cells)


def window_around(mask: Mask, cells: int) -> tuple[slice, slice]:
    """Returns the block that holds a mask's cells, of which it must have one, and more around."""
    rows, columns = (np.flatnonzero(mask.any(axis=axis)) for axis in (1, 0))
    return (
        slice(max(rows[0] - cells, 0), rows[-1] + cells + 1),
        slice(max(columns[0] - cells, 0), columns[-1] + cells + 1),
    )


def patches(mask: Mask) -> tuple[Ints, int]:
    """Numbers the connected patches from 1; cells that touch at a corner are connected."""
    labels, count = ndimage.label(mask, structure=BLOCK)
    return labels, int(count)


def patches_holding(mask: Mask, seeds: Mask) -> Mask:
    labels, count = patches(mask)
    held = np.zeros(count + 1, dtype=bool)
    held[labels[seeds & mask]] = True
    return np.asarray(held[labels])


def large_patches(mask: Mask, least_cells: float) -> Mask:
    if not mask.any():
        return mask.copy()
    labels, _ = patches(mask)
    return np.asarray(mask & (np.bincount(labels.ravel()) >= least_cells)[labels])


def mean_around(values: Floats, source: Mask, at: Mask) -> Floats:
    """For each cell of `at`, the mean of the `source` cells in its 3 x 3 block; NaN if none."""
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
    if not missing.any():
        return values
    nearest = ndimage.distance_transform_edt(missing, return_distances=False, return_indices=True)
    return np.asarray(values[tuple(nearest)])


def extended_one_cell(heights_ft: Floats) -> Floats:
    """Padded by one cell, and with the ground's slope carried one cell into whatever is missing."""
    padded = np.pad(heights_ft, 1, constant_values=np.nan)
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
    """The standard deviation of normal noise, from its median absolute deviation."""
    values = values[~np.isnan(values)]
    return float(1.4826 * np.median(np.abs(values - np.median(values)))) if values.size else 0.0


def roughness_ft(*blocks_ft: Floats, lag: int = 1) -> float:
    """The noise between cells `lag` apart. Planes, and the creases between them, add nothing."""
    every = max(1, sum(block.size for block in blocks_ft) // 100_000)
    bends = [
        (some[:, : -2 * lag] - 2 * some[:, lag:-lag] + some[:, 2 * lag :]).ravel()
        for some in (block[::every] for block in blocks_ft)
    ]
    return robust_deviation(np.concatenate(bends)) / 6**0.5


def in_strips(
    work: Callable[[slice], Result], start: int, stop: int, cells_each: int = 1
) -> list[Result]:
    """`work` gets each slice of that range: of a flattened grid's cells, or of its rows."""
    step = max(STRIP_CELLS // cells_each, 1)
    strips = [slice(at, min(at + step, stop)) for at in range(start, stop, step)]
    return (
        map_on_two_threads(work, strips)
        if len(strips) >= SHARED_STRIPS
        else list(map(work, strips))
    )


def shifted_strip(strip: slice, by: int) -> slice:
    return slice(strip.start + by, strip.stop + by)
