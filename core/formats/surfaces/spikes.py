"""Finds the spikes among a point cloud's ground points, by the rule for survey points.

There are too many points to judge each one. So the ground is cut into blocks of a few points, and
only those that stand out from the blocks around them are judged.
"""

import math
from collections.abc import Callable, Iterator

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from ...model.grid import Bounds, Floats, Grid, Ints
from .blunders import CLEAR_FT, FEWEST_TO_JUDGE, Blunder, standing_clear

POINTS_PER_BLOCK = 10
MAX_BLOCKS = 1_500_000
MAX_POINTS_HELD = 2_000_000
AROUND = np.array([[1, 1, 1], [1, 0, 1], [1, 1, 1]], bool)


def spikes(
    batches_ft: Callable[[], Iterator[Floats]], bounds_ft: Bounds, count: int
) -> dict[Blunder, Floats]:
    """Returns each spike with its point. Its index counts through all of the batches."""
    if count < FEWEST_TO_JUDGE:
        return {}
    bounds_ft = bounds_ft.grown(1)
    block_ft = math.sqrt(bounds_ft.area_sqft / min(count / POINTS_PER_BLOCK, MAX_BLOCKS))
    grid = Grid.covering(bounds_ft, block_ft, anchor=(0, 0))

    def blocks_of(xyz_ft: Floats) -> Ints:
        whole = grid.column_row(xyz_ft[:, :2]).astype(np.intp)
        return np.ravel_multi_index((whole[:, 1], whole[:, 0]), grid.shape, mode="clip")

    # The second of each pair is for the ground upside down, where a pit is a peak.
    tops_ft = np.full((2, *grid.shape), -np.inf)
    counts = np.zeros(grid.shape)
    for xyz_ft in batches_ft():
        blocks = blocks_of(xyz_ft)
        np.add.at(counts.ravel(), blocks, 1.0)
        np.maximum.at(tops_ft[0].ravel(), blocks, xyz_ft[:, 2])
        np.maximum.at(tops_ft[1].ravel(), blocks, -xyz_ft[:, 2])
    # Two of the blocks around may hold spikes too.
    limits_ft = CLEAR_FT + ndimage.rank_filter(tops_ft, -3, footprint=AROUND[None], mode="mirror")
    over_ft = np.subtract(tops_ft, limits_ft, where=counts > 0, out=np.zeros_like(tops_ft))
    worst_ft = over_ft.max(axis=0).ravel()
    if not (doubtful := np.flatnonzero(worst_ft > 0)).size:
        return {}
    doubtful = doubtful[np.argsort(-worst_ft[doubtful], kind="stable")]
    held = np.cumsum(ndimage.convolve(counts, np.ones((3, 3)), mode="constant").ravel()[doubtful])
    is_doubtful = np.zeros(grid.shape, bool)
    is_doubtful.ravel()[doubtful[: max(1, int((held <= MAX_POINTS_HELD).sum()))]] = True
    is_near = ndimage.maximum_filter(is_doubtful, 3).ravel()

    points, numbers, start = [], [], 0
    for xyz_ft in batches_ft():
        near = np.flatnonzero(is_near[blocks_of(xyz_ft)])
        points.append(xyz_ft[near])
        numbers.append(start + near)
        start += len(xyz_ft)
    xyz_ft, indices = np.concatenate(points), np.concatenate(numbers)
    if len(xyz_ft) < FEWEST_TO_JUDGE:
        return {}
    blocks = blocks_of(xyz_ft)
    is_beyond = (xyz_ft[:, 2] * [[1], [-1]] > limits_ft.reshape(2, -1)[:, blocks]).any(axis=0)
    judged = np.flatnonzero(is_beyond & is_doubtful.ravel()[blocks])
    off_ft = standing_clear(KDTree(xyz_ft[:, :2], balanced_tree=False), xyz_ft, judged)
    return {
        Blunder(int(indices[n]), float(off)): xyz_ft[n]
        for n, off in zip(judged, off_ft, strict=True)
        if off
    }
