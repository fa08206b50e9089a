"""Gives every cell one receiver, on a path that runs to the end of the ground.

Each cell first takes its own way downhill, without D8's bias on graded planes. The cells are then
grouped by the pit that they drain to. The minimum spanning tree of the passes between those basins
holds the lowest way out of each (Cordonnier, Bovy and Braun 2019), with no priority queue.
"""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import coo_array, csgraph

from ...model.grid import Floats, Ints, Mask
from ..cells import STEPS, grown, in_strips, patches, shifted_strip
from .accumulation import accumulate, path_ends

GOLDEN_FRACTION = 0.6180339887498949

# A stream of runoff from this much land is wider than a cell, and than two.
STREAM_SQFT, WIDE_STREAM_SQFT = 4000, 15_000
# It takes another way down if that lies this much lower, this far on.
MIN_GAIN_FT, AHEAD_FT = 0.2, 20
# The lengths of the steps between cells, as whole numbers so that equal ways tie exactly.
STRAIGHT, DIAGONAL = 169, 239


@dataclass(frozen=True)
class FilledDepressions:
    """The ground with each depression filled to its spill, and where each one spills."""

    filled_ft: Floats
    pits: Ints
    """Numbers the cells with no lower neighbour, from 1. Those that touch share a number."""
    brinks: Ints
    """For each basin, its own cell at the pass by which it spills."""
    beyond: Ints
    """And the cell on the other side."""


def route(
    ground_ft: Floats, ends: Mask, pipes: Ints, middle: tuple[float, float] = (0, 0)
) -> tuple[Floats, Ints]:
    """Returns the ground with its depressions filled, and the flat index of each cell's receiver.

    In a depression, water runs down to the bottom, and only from there up to the spill.
    """
    receiver = descend(ground_ft, ends, middle)
    depressions = fill_depressions(ground_ft, receiver, ends, pipes)
    level_ft = depressions.filled_ft.ravel()
    level = _level_cells(depressions.pits)
    shores = _level_shores(level, depressions, receiver, ground_ft, ends.ravel())
    bottoms = _turn_round(receiver, depressions.brinks, depressions.beyond)
    _cross_level_ground(level, receiver, depressions.pits, bottoms, shores, ground_ft.shape[1])
    for inlet, outlet in pipes:
        if level_ft[inlet] > level_ft[outlet] and not ends.flat[inlet]:
            receiver[inlet] = outlet
    return depressions.filled_ft, receiver


def steer_streams(receiver: Ints, ground_ft: Floats, filled_ft: Floats, cell_ft: float) -> None:
    """Turns each stream of runoff into any steeper way down that it passes within a cell or two of.

    Otherwise the grid would decide whether acres of runoff enter a swale or pass by its head.
    """
    own_sqft = np.full(receiver.size, cell_ft**2)
    tributary_sqft = accumulate(receiver, own_sqft).reshape(ground_ft.shape)
    is_stream = tributary_sqft >= STREAM_SQFT
    # The cells beside a large one go first, so that it can follow them.
    for cells in (grown(tributary_sqft >= WIDE_STREAM_SQFT) & ~is_stream, is_stream):
        _steer(np.flatnonzero(cells), receiver, ground_ft, filled_ft, cell_ft)


def descend(ground_ft: Floats, ends: Mask, middle: tuple[float, float]) -> Ints:
    """Returns the flat index of each cell's lower neighbour; its own in a pit, and at `ends`.

    The true direction comes from the steepest triangular facet (Tarboton 1997). It lies between a
    straight and a diagonal neighbour. Taking the diagonal in the right share of rows, spread by the
    golden ratio, follows it to within a cell, and parallel paths never merge. Rows and columns are
    counted downhill from `middle`, so no path depends on where the grid begins. `ends` must hold
    all of the border.
    """
    (rows, columns), elevations_ft, is_end = ground_ft.shape, ground_ft.ravel(), ends.ravel()
    receiver = np.arange(elevations_ft.size)
    # To the north, east, south and west, and from each of those to its right.
    aheads, rights = np.array([-columns, 1, columns, -1]), np.array([1, columns, -1, -columns])
    longest = max(rows, columns)
    down, across = (np.arange(longest) - place for place in middle)
    shares = np.concatenate([-down, across, down, -across]) * GOLDEN_FRACTION % 1

    def descend_strip(strip: slice) -> None:
        here_ft, cells = elevations_ft[strip], receiver[strip]
        steepest, facet = np.zeros(cells.size, np.float32), np.zeros(cells.size, np.int8)
        for number, (ahead, right) in enumerate(zip(aheads, rights, strict=True)):
            three = (shifted_strip(strip, ahead + side) for side in (0, -right, right))
            slope = _facet_slope(here_ft, *(elevations_ft[each] for each in three))
            np.maximum(facet, (slope > steepest) * np.int8(number), out=facet)
            np.maximum(steepest, slope, out=steepest)
        chosen = facet.astype(np.intp)
        ahead, right = cells + aheads.take(chosen), rights.take(chosen)
        ahead_ft, left_ft, right_ft = map(elevations_ft.take, (ahead, ahead - right, ahead + right))
        side_fall = ahead_ft - np.minimum(left_ft, right_ft)
        row = cells // columns
        along = row + (chosen & 1) * (cells - row * (columns + 1)) + chosen * longest
        turns = (side_fall > 0) & (side_fall > (here_ft - ahead_ft) * shares.take(along))
        ahead += right * (turns * (1 - 2 * (left_ft < right_ft).view(np.int8)))
        cells += (ahead - cells) * ((steepest > 0) & ~is_end[strip])

    in_strips(descend_strip, columns + 1, elevations_ft.size - columns - 1)
    return receiver


def _facet_slope(here_ft: Floats, ahead_ft: Floats, left_ft: Floats, right_ft: Floats) -> Floats:
    """Twice the square of the steepest slope between a straight neighbour and its diagonals."""
    lowest_ft = np.minimum(left_ft, right_ft)
    np.minimum(lowest_ft, ahead_ft, out=lowest_ft)
    # Single precision is ample for a difference, though not for the elevations themselves.
    drop, excess = np.empty((2, here_ft.size), dtype=np.float32)
    np.subtract(here_ft, lowest_ft, out=drop, casting="same_kind")
    np.subtract(here_ft, ahead_ft, out=excess, casting="same_kind")
    # The fall ahead less the fall to the side. Their sum is the drop.
    excess += excess
    excess -= drop
    for part in (drop, excess):
        part *= part * (part > 0)
    drop += excess
    return drop


def fill_depressions(
    ground_ft: Floats, descent: Ints, ends: Mask, pipes: Ints
) -> FilledDepressions:
    """Returns the lowest way out of every depression.

    Water leaves at `ends`, which must hold the border. `pipes` are pairs of joined cells.
    """
    is_pit = np.empty(descent.size, dtype=bool)
    in_strips(
        lambda s: np.equal(descent[s], np.arange(s.start, s.stop), out=is_pit[s]), 0, descent.size
    )
    labels, count = patches(is_pit.reshape(ends.shape) & ~ends)
    pits, elevations_ft = labels.ravel(), ground_ft.ravel()
    if not count:
        return FilledDepressions(ground_ft, pits, descent[:0], descent[:0])
    # 0 is all the ground that reaches an end by itself.
    basin = pits.take(path_ends(descent))
    near, far = _passes(basin, elevations_ft, ground_ft.shape[1], pipes)
    pass_ft = np.maximum(elevations_ft[near], elevations_ft[far])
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
    filled_ft = np.empty(elevations_ft.size)

    def fill(strip: slice) -> None:
        np.maximum(elevations_ft[strip], level_ft.take(basin[strip]), out=filled_ft[strip])

    in_strips(fill, 0, basin.size)
    return FilledDepressions(filled_ft.reshape(ground_ft.shape), pits, brinks, beyond)


def _passes(basin: Ints, elevations_ft: Floats, columns: int, pipes: Ints) -> tuple[Ints, Ints]:
    """Neighbours in different basins, without most of those that a lower pass makes needless."""

    def in_strip(strip: slice) -> Ints:
        """Each cell is the northwest corner of a square of four."""
        corners = (0, 1, columns + 1, columns)
        z_ft = [elevations_ft[shifted_strip(strip, step)] for step in corners]
        basins = [basin[shifted_strip(strip, step)] for step in corners]
        found = []
        for a, b, c, d in ((0, 2, 1, 3), (1, 3, 0, 2)):
            # A diagonal matters only in a saddle. Elsewhere, a way round the corner is as low.
            is_saddle = np.maximum(z_ft[a], z_ft[b]) < np.minimum(z_ft[c], z_ft[d])
            found.append((is_saddle & (basins[a] != basins[b]), corners[a], corners[b]))
        for a, b, c, d in ((0, 1, 3, 2), (0, 3, 1, 2)):
            # So does a side, unless the opposite one joins the same basins and is lower.
            is_lower = np.maximum(z_ft[c], z_ft[d]) < np.maximum(z_ft[a], z_ft[b])
            is_needless = is_lower & (basins[a] == basins[c]) & (basins[b] == basins[d])
            found.append(((basins[a] != basins[b]) & ~is_needless, corners[a], corners[b]))
        pairs = [np.flatnonzero(mask) + np.array([[a], [b]]) for mask, a, b in found]
        return _lowest_of_each(np.hstack(pairs) + strip.start, basin, elevations_ft)

    # A square that wraps round the border is all of ends, and so of one basin.
    near, far = np.hstack([*in_strips(in_strip, 0, basin.size - columns - 1), pipes.T])
    return near, far


def _lowest_of_each(passes: Ints, basin: Ints, elevations_ft: Floats) -> Ints:
    """For each two basins. That leaves little for the tree, which runs on one core."""
    (one, other), pass_ft = basin.take(passes), np.maximum(*elevations_ft.take(passes))
    pair = np.minimum(one, other).astype(np.int64) << 32 | np.maximum(one, other)
    order = np.argsort(pair)
    pair, pass_ft = pair.take(order), pass_ft.take(order)
    starts = np.flatnonzero(np.diff(pair, prepend=-1))
    min_ft = np.minimum.reduceat(pass_ft, starts).repeat(np.diff(starts, append=pair.size))
    return passes[:, order[pass_ft == min_ft]]


def _spanning_tree(first: Ints, second: Ints, weights: Floats, count: int) -> Ints:
    """The indexes of its edges, by Borůvka's method. SciPy's sorts them all, which is slower."""
    edges: Ints = np.arange(first.size)
    chosen = []
    first, second = first.astype(np.intp), second.astype(np.intp)
    while (apart := np.flatnonzero(first != second)).size:
        first, second, edges = (each.take(apart) for each in (first, second, edges))
        weights = weights.take(apart)
        min_weights, best = np.full(count, np.inf), np.full(count, first.size)
        for group in (first, second):
            np.minimum.at(min_weights, group, weights)
        for group in (first, second):
            lowest = np.flatnonzero(weights == min_weights.take(group))
            np.minimum.at(best, group[lowest], lowest)
        groups = np.arange(count)
        target = first[best] + second[best] - groups
        # Two groups that choose each other's edge keep it once.
        is_root = (target[target] == groups) & (groups < target)
        chosen.append(edges[best[~is_root]])
        merged = (np.cumsum(is_root) - 1)[path_ends(np.where(is_root, groups, target))]
        first, second, count = merged.take(first), merged.take(second), int(is_root.sum())
    return np.concatenate(chosen)


def _steer(
    cells: Ints, receiver: Ints, ground_ft: Floats, filled_ft: Floats, cell_ft: float
) -> None:
    columns, elevations_ft, level_ft = ground_ft.shape[1], ground_ft.ravel(), filled_ft.ravel()
    steps = np.array([down * columns + across for down, across in STEPS])
    is_free = level_ft[receiver[cells]] < elevations_ft[cells]
    cells = cells[is_free & np.isin(receiver[cells] - cells, steps)]
    # The first is the way that it has.
    ends = firsts = np.vstack([receiver[cells], cells + steps[:, None]])
    is_open = level_ft[firsts] < elevations_ft[cells]
    for _ in range(round(AHEAD_FT / cell_ft) - 1):
        ends = receiver[ends]
    apart = np.hypot(*np.subtract(np.divmod(ends, columns), np.divmod(cells[None], columns)))
    apart_ft = np.maximum(cell_ft * apart, cell_ft)
    fall_ft = is_open * (elevations_ft[cells] - level_ft[ends]) * AHEAD_FT / apart_ft
    turns = np.flatnonzero(fall_ft.max(axis=0) >= fall_ft[0] + MIN_GAIN_FT)
    receiver[cells[turns]] = firsts[fall_ft[:, turns].argmax(axis=0), turns]


def _turn_round(receiver: Ints, brinks: Ints, beyond: Ints) -> Ints:
    """Reverses the path from each brink down to its pit. Returns where those paths arrive."""
    bottoms = [brinks[:0]]
    while brinks.size:
        below = receiver[brinks]
        receiver[brinks] = beyond
        goes_on = below != brinks
        bottoms.append(brinks[~goes_on])
        brinks, beyond = below[goes_on], brinks[goes_on]
    return np.concatenate(bottoms)


def _level_cells(pits: Ints) -> Ints:
    """Those of the pits that are wider than one cell."""
    cells = np.flatnonzero(pits)
    own = pits.take(cells)
    return cells[(np.bincount(own) > 1).take(own)]


def _level_shores(
    cells: Ints, depressions: FilledDepressions, descent: Ints, ground_ft: Floats, ends: Mask
) -> Ints:
    """Pairs of a cell of dead-level ground, and a neighbour as high that water runs off."""
    elevations_ft, level_ft = ground_ft.ravel(), depressions.filled_ft.ravel()
    cells = cells[grown(depressions.pits.reshape(ground_ft.shape) == 0).take(cells)]
    cells, pairs = cells[level_ft[cells] == elevations_ft[cells]], []
    for down, across in STEPS:
        beside = cells + down * ground_ft.shape[1] + across
        runs_off = ends[beside] | (level_ft[descent[beside]] < elevations_ft[cells])
        is_shore = runs_off & (elevations_ft[beside] == elevations_ft[cells])
        pairs.append(np.array([beside[is_shore], cells[is_shore]]))
    return np.hstack(pairs)


def _cross_level_ground(
    cells: Ints, receiver: Ints, pits: Ints, bottoms: Ints, shores: Ints, columns: int
) -> None:
    """By the shortest way to a shore; with none, to where the path to the spill starts.

    This is Dijkstra's search, a whole wave at a time (Dial 1969): no cell can shorten the way of
    another that is less than one step further out.
    """
    if not cells.size:
        return
    is_shoreless = np.bincount(pits[cells], minlength=int(pits[bottoms].max()) + 1) > 0
    is_shoreless[pits[shores[1]]] = False
    # No way is shorter than 0, so the cells that are not level keep their receivers.
    way = np.zeros(pits.size, np.int32)
    way[cells] = np.iinfo(np.int32).max

    def reach(sources: Ints, targets: Ints, lengths: Ints) -> Ints:
        """Returns the targets that these ways bring nearer."""
        np.minimum.at(way, targets, lengths)
        is_best = lengths == way.take(targets)
        receiver[targets[is_best]] = sources[is_best]
        return targets[is_best]

    steps = np.array([down * columns + across for down, across in STEPS])
    step_lengths = np.array([DIAGONAL if all(step) else STRAIGHT for step in STEPS], np.int32)
    starts = bottoms[is_shoreless[pits[bottoms]]]
    way[starts], limit = 0, 0
    is_straight = np.isin(np.abs(shores[0] - shores[1]), (1, columns))
    first = reach(shores[0], shores[1], np.where(is_straight, STRAIGHT, DIAGONAL).astype(np.int32))
    waiting = np.append(starts, first)
    while waiting.size:
        limit += STRAIGHT
        is_due = way.take(waiting) < limit
        wave = np.sort(waiting[is_due])
        wave = wave[np.diff(wave, prepend=-1) > 0]
        targets, lengths = wave + steps[:, None], way.take(wave) + step_lengths[:, None]
        nearer = np.flatnonzero(lengths < way.take(targets))
        reached = reach(np.tile(wave, 8)[nearer], targets.take(nearer), lengths.take(nearer))
        waiting = np.append(waiting[~is_due], reached)
