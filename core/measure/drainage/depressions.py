"""Fills depressions to their spill level, with no priority queue.

Cells are grouped by the pit that they drain to. The minimum spanning tree of the passes between
those basins holds the lowest way out of each (Cordonnier, Bovy and Braun 2019).
"""

import numpy as np
from scipy.sparse import coo_array, csgraph

from ...model.grid import Floats, Ints, Mask
from ..neighbours import STEPS, patches, shifted
from .trees import follow


def fill_depressions(ground_ft: Floats, ends: Mask, pipes: Ints) -> Floats:
    """Water leaves at `ends`, which must hold the border. `pipes` are pairs of joined cells."""
    basin, count = _basins(ground_ft, ends)
    if not count:
        return ground_ft
    first, second, pass_ft = _lowest_passes(basin, ground_ft, pipes)
    # Ranks stand in for heights: the solver drops zero weights, and the heights stay exact.
    order = np.argsort(pass_ft, kind="stable")
    ranks = coo_array(
        (
            np.arange(1.0, order.size + 1),
            (first[order].astype(np.int32), second[order].astype(np.int32)),
        ),
        shape=(count + 1, count + 1),
    )
    tree = csgraph.minimum_spanning_tree(ranks).tocoo()
    _, parent = csgraph.breadth_first_order(tree, 0, directed=False)
    parent[0] = 0

    level_ft = np.full(count + 1, -np.inf)
    child = np.where(parent[tree.row] == tree.col, tree.row, tree.col)
    level_ft[child] = pass_ft[order][tree.data.astype(np.intp) - 1]
    while parent.any():
        level_ft, parent = np.maximum(level_ft, level_ft[parent]), parent[parent]
    return np.maximum(ground_ft, level_ft[basin])


def _basins(ground_ft: Floats, ends: Mask) -> tuple[Ints, int]:
    """Numbered from 1; 0 for all ground that reaches an end by itself."""
    padded = np.pad(ground_ft, 1, constant_values=np.inf)
    lowest_ft, offset = ground_ft.copy(), np.zeros(ground_ft.shape, dtype=np.intp)
    for down, across in STEPS:
        neighbour_ft = shifted(padded, (down, across))
        np.copyto(offset, down * ground_ft.shape[1] + across, where=neighbour_ft < lowest_ft)
        np.minimum(lowest_ft, neighbour_ft, out=lowest_ft)
    offset[ends] = 0
    pits, count = patches((offset == 0) & ~ends)
    bottom = follow(np.arange(offset.size) + offset.ravel())
    return pits.ravel()[bottom].reshape(pits.shape), count


def _lowest_passes(basin: Ints, ground_ft: Floats, pipes: Ints) -> tuple[Ints, Ints, Floats]:
    basins, heights_ft, columns = basin.ravel(), ground_ft.ravel(), basin.shape[1]
    here, there = [pipes[:, 0]], [pipes[:, 1]]
    # A pair that wraps round the border is of two ends, and so of one basin.
    for offset in (1, columns - 1, columns, columns + 1):
        cells = np.flatnonzero(basins[:-offset] != basins[offset:])
        here.append(cells)
        there.append(cells + offset)
    a, b = np.concatenate(here), np.concatenate(there)
    first, second = np.minimum(basins[a], basins[b]), np.maximum(basins[a], basins[b])
    pass_ft = np.maximum(heights_ft[a], heights_ft[b])
    pair = first.astype(np.int64) * (int(basins.max()) + 1) + second
    order = np.argsort(pair)
    starts = np.flatnonzero(np.diff(pair[order], prepend=-1))
    kept = order[starts]
    return first[kept], second[kept], np.minimum.reduceat(pass_ft[order], starts)
