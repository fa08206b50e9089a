"""Gives every cell one receiver, on a path that runs to the end of the ground."""

import numpy as np
from scipy.sparse import coo_array, csgraph

from ...model.grid import Floats, Ints, Mask
from ..neighbours import STEPS, grown
from .depressions import Depressions, find_depressions
from .descent import descend
from .trees import accumulate

# A stream of runoff from this much land is wider than a cell, and than two.
STREAM_SQFT, WIDE_STREAM_SQFT = 4000, 15_000
# It takes another way down if that lies this much lower, this far on.
MIN_GAIN_FT, AHEAD_FT = 0.2, 20


def route(
    ground_ft: Floats, ends: Mask, pipes: Ints, middle: tuple[float, float] = (0, 0)
) -> tuple[Floats, Ints]:
    """The ground with its depressions filled, and the flat index of each cell's receiver.

    In a depression, water runs down to the bottom, and only from there up to the spill.
    """
    receiver = descend(ground_ft, ends, middle)
    depressions = find_depressions(ground_ft, receiver, ends, pipes)
    level_ft = depressions.filled_ft.ravel()
    shores = _level_shores(depressions, receiver, ground_ft, ends.ravel())
    bottoms = _turn_round(receiver, depressions.brinks, depressions.beyond)
    _cross_level_ground(receiver, depressions.pits, bottoms, shores, ground_ft.shape[1])
    for inlet, outlet in pipes:
        if level_ft[inlet] > level_ft[outlet] and not ends.flat[inlet]:
            receiver[inlet] = outlet
    return depressions.filled_ft, receiver


def steer_streams(receiver: Ints, ground_ft: Floats, filled_ft: Floats, cell_ft: float) -> None:
    """Turns each stream of runoff into any steeper way down that it passes within a cell or two of.

    Otherwise the grid would decide whether acres of runoff enter a swale or pass by its head.
    """
    drained_sqft = accumulate(receiver, np.full(receiver.size, cell_ft**2)).reshape(ground_ft.shape)
    is_stream = drained_sqft >= STREAM_SQFT
    # The cells beside a large one go first, so that it can follow them.
    for cells in (grown(drained_sqft >= WIDE_STREAM_SQFT) & ~is_stream, is_stream):
        _steer(np.flatnonzero(cells), receiver, ground_ft, filled_ft, cell_ft)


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
    apart_ft = cell_ft * np.hypot(
        *np.subtract(np.divmod(ends, columns), np.divmod(cells[None], columns))
    )
    fall_ft = (
        is_open * (elevations_ft[cells] - level_ft[ends]) * AHEAD_FT / np.maximum(apart_ft, cell_ft)
    )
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
    return cells[np.bincount(pits[cells])[pits[cells]] > 1]


def _level_shores(depressions: Depressions, descent: Ints, ground_ft: Floats, ends: Mask) -> Ints:
    """Pairs of a cell of dead-level ground, and a neighbour as high that water runs off."""
    heights_ft, level_ft = ground_ft.ravel(), depressions.filled_ft.ravel()
    cells = _level_cells(depressions.pits)
    cells, pairs = cells[level_ft[cells] == heights_ft[cells]], []
    for down, across in STEPS:
        beside = cells + down * ground_ft.shape[1] + across
        runs_off = ends[beside] | (level_ft[descent[beside]] < heights_ft[cells])
        is_shore = runs_off & (heights_ft[beside] == heights_ft[cells])
        pairs.append(np.array([beside[is_shore], cells[is_shore]]))
    return np.hstack(pairs)


def _cross_level_ground(
    receiver: Ints, pits: Ints, bottoms: Ints, shores: Ints, columns: int
) -> None:
    """By the shortest way to a shore; with none, to where the path to the spill starts."""
    if not (cells := _level_cells(pits)).size:
        return
    pairs = [shores]
    for down, across in STEPS:
        beside = cells + down * columns + across
        pairs.append(np.array([beside, cells])[:, pits[beside] > 0])
    source, target = np.hstack(pairs)
    nodes = np.union1d(cells, shores[0])
    place = np.empty(pits.size, dtype=np.int32)
    place[nodes] = np.arange(nodes.size)
    is_straight = np.isin(np.abs(source - target), (1, columns))
    lengths = np.where(is_straight, 1, 2**0.5)
    graph = coo_array((lengths, (place[source], place[target])), shape=(nodes.size,) * 2)
    is_shoreless = np.bincount(pits[cells], minlength=int(pits[bottoms].max()) + 1) > 0
    is_shoreless[pits[shores[1]]] = False
    starts = place[np.union1d(shores[0], bottoms[is_shoreless[pits[bottoms]]])]
    _, previous, _ = csgraph.dijkstra(
        graph.tocsr(), indices=starts, min_only=True, return_predecessors=True
    )
    receiver[nodes[previous >= 0]] = nodes[previous[previous >= 0]]
