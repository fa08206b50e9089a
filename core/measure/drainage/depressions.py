"""Finds the way out of every depression, with no priority queue.

Cells are grouped by the pit that they drain to. The minimum spanning tree of the passes between
those basins holds the lowest way out of each (Cordonnier, Bovy and Braun 2019).
"""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import coo_array, csgraph

from ...model.grid import Floats, Ints, Mask
from ..neighbours import patches
from ..strips import in_strips, moved
from .trees import follow


@dataclass(frozen=True)
class Depressions:
    filled_ft: Floats
    pits: Ints
    """Numbers the cells with no lower neighbour, from 1. Those that touch share a number."""
    brinks: Ints
    """For each basin, its own cell at the pass by which it spills."""
    beyond: Ints
    """And the cell on the other side."""


def find_depressions(ground_ft: Floats, descent: Ints, ends: Mask, pipes: Ints) -> Depressions:
    """Water leaves at `ends`, which must hold the border. `pipes` are pairs of joined cells."""
    is_pit = np.empty(descent.size, dtype=bool)
    in_strips(
        lambda s: np.equal(descent[s], np.arange(s.start, s.stop), out=is_pit[s]), 0, descent.size
    )
    labels, count = patches(is_pit.reshape(ends.shape) & ~ends)
    pits, heights_ft = labels.ravel(), ground_ft.ravel()
    if not count:
        return Depressions(ground_ft, pits, descent[:0], descent[:0])
    # 0 is all the ground that reaches an end by itself.
    basin = pits.take(follow(descent))
    near, far = _passes(basin, heights_ft, ground_ft.shape[1], pipes)
    pass_ft = np.maximum(heights_ft[near], heights_ft[far])
    tree = _spanning_tree(basin[near], basin[far], pass_ft, count + 1)
    near, far, pass_ft = near[tree], far[tree], pass_ft[tree]

    links = coo_array((np.ones(count), (basin[near], basin[far])), shape=(count + 1, count + 1))
    _, parent = csgraph.breadth_first_order(links.tocsr(), 0, directed=False)
    parent[0] = 0
    spills_far = parent[basin[near]] == basin[far]
    brinks, beyond = np.where(spills_far, near, far), np.where(spills_far, far, near)
    level_ft = np.full(count + 1, -np.inf)
    level_ft[basin[brinks]] = pass_ft
    while parent.any():
        level_ft, parent = np.maximum(level_ft, level_ft[parent]), parent[parent]
    filled_ft = np.empty(heights_ft.size)
    in_strips(
        lambda s: np.maximum(heights_ft[s], level_ft.take(basin[s]), out=filled_ft[s]),
        0,
        basin.size,
    )
    return Depressions(filled_ft.reshape(ground_ft.shape), pits, brinks, beyond)


def _passes(basin: Ints, heights_ft: Floats, columns: int, pipes: Ints) -> tuple[Ints, Ints]:
    """Neighbours in different basins, without most of those that a lower pass makes needless."""

    def in_strip(strip: slice) -> Ints:
        """Each cell is the northwest corner of a square of four."""
        corners = (0, 1, columns + 1, columns)
        heights = [heights_ft[moved(strip, step)] for step in corners]
        basins = [basin[moved(strip, step)] for step in corners]
        found = []
        for a, b, c, d in ((0, 2, 1, 3), (1, 3, 0, 2)):
            # A diagonal matters only in a saddle. Elsewhere, a way round the corner is as low.
            is_saddle = np.maximum(heights[a], heights[b]) < np.minimum(heights[c], heights[d])
            found.append((is_saddle & (basins[a] != basins[b]), corners[a], corners[b]))
        for a, b, c, d in ((0, 1, 3, 2), (0, 3, 1, 2)):
            # So does a side, unless the opposite one joins the same basins and is lower.
            is_lower = np.maximum(heights[c], heights[d]) < np.maximum(heights[a], heights[b])
            is_needless = is_lower & (basins[a] == basins[c]) & (basins[b] == basins[d])
            found.append(((basins[a] != basins[b]) & ~is_needless, corners[a], corners[b]))
        pairs = [np.flatnonzero(mask) + np.array([[a], [b]]) for mask, a, b in found]
        return _lowest_of_each(np.hstack(pairs) + strip.start, basin, heights_ft)

    # A square that wraps round the border is all of ends, and so of one basin.
    near, far = np.hstack([*in_strips(in_strip, 0, basin.size - columns - 1), pipes.T])
    return near, far


def _lowest_of_each(passes: Ints, basin: Ints, heights_ft: Floats) -> Ints:
    """For each two basins. That leaves little for the tree, which runs on one core."""
    (one, other), pass_ft = basin.take(passes), np.maximum(*heights_ft.take(passes))
    pair = np.minimum(one, other).astype(np.int64) << 32 | np.maximum(one, other)
    order = np.argsort(pair)
    pair, pass_ft = pair.take(order), pass_ft.take(order)
    starts = np.flatnonzero(np.diff(pair, prepend=-1))
    least_ft = np.minimum.reduceat(pass_ft, starts).repeat(np.diff(starts, append=pair.size))
    return passes[:, order[pass_ft == least_ft]]


def _spanning_tree(first: Ints, second: Ints, weights: Floats, count: int) -> Ints:
    """The indexes of its edges, by Borůvka's method. SciPy's sorts them all, which is slower."""
    edges: Ints = np.arange(first.size)
    chosen = []
    first, second = first.astype(np.intp), second.astype(np.intp)
    while (apart := np.flatnonzero(first != second)).size:
        first, second, edges = (each.take(apart) for each in (first, second, edges))
        weights = weights.take(apart)
        least, best = np.full(count, np.inf), np.full(count, first.size)
        for group in (first, second):
            np.minimum.at(least, group, weights)
        for group in (first, second):
            lowest = np.flatnonzero(weights == least.take(group))
            np.minimum.at(best, group[lowest], lowest)
        groups = np.arange(count)
        target = first[best] + second[best] - groups
        # Two groups that choose each other's edge keep it once.
        is_root = (target[target] == groups) & (groups < target)
        chosen.append(edges[best[~is_root]])
        merged = (np.cumsum(is_root) - 1)[follow(np.where(is_root, groups, target))]
        first, second, count = merged.take(first), merged.take(second), int(is_root.sum())
    return np.concatenate(chosen)
