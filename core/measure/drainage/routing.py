"""Gives every cell one receiver, without D8's bias on graded planes."""

import numpy as np
from scipy.sparse import coo_array, csgraph

from ...model.grid import Floats, Ints, Mask
from ..neighbours import STEPS, shifted

GOLDEN_FRACTION = 0.6180339887498949


def route(ground_ft: Floats, filled_ft: Floats, ends: Mask, pipes: Ints) -> Ints:
    """The flat index of each cell's receiver. Every path runs to one of `ends`."""
    cells = np.arange(filled_ft.size)
    receiver = cells + np.where(ends, 0, _downhill_offsets(filled_ft)).ravel()
    level_ft = filled_ft.ravel()
    for inlet, outlet in pipes:
        if level_ft[inlet] > level_ft[outlet] and not ends.flat[inlet]:
            receiver[inlet] = outlet
        elif (
            level_ft[outlet] > level_ft[inlet]
            and receiver[outlet] == outlet
            and not ends.flat[outlet]
        ):
            receiver[outlet] = inlet
    flats = np.flatnonzero((receiver == cells) & ~ends.ravel())
    if flats.size:
        receiver[flats] = _across_flats(flats, ground_ft, filled_ft, pipes)
        _follow_the_bed(receiver, flats, ground_ft)
    return receiver


def _follow_the_bed(receiver: Ints, flats: Ints, ground_ft: Floats) -> None:
    """In a depression, water runs down to the bottom, and only from there to the spill."""
    downhill = _downhill_offsets(ground_ft).ravel()
    is_free = np.zeros(receiver.size, dtype=bool)
    is_free[flats] = downhill[flats] != 0
    wave = flats[downhill[flats] == 0]
    while wave.size:
        wave = np.unique(receiver[wave])
        wave = wave[is_free[wave]]
        is_free[wave] = False
    free = np.flatnonzero(is_free)
    receiver[free] = free + downhill[free]


def _downhill_offsets(filled_ft: Floats) -> Ints:
    """The true direction comes from the steepest triangular facet (Tarboton 1997).

    It lies between a straight and a diagonal neighbour. Taking the diagonal in the right share of
    rows, spread by the golden ratio, follows it to within a cell, and parallel paths never merge.
    """
    rows, columns = filled_ft.shape
    padded = np.pad(filled_ft, 1, mode="edge")
    steepest = np.zeros(filled_ft.shape)
    offsets = np.zeros(filled_ft.shape, dtype=np.intp)
    for index in (0, 2, 4, 6):
        straight, left, right = STEPS[index], STEPS[index - 1], STEPS[index + 1]
        ahead_ft, left_ft, right_ft = (shifted(padded, step) for step in (straight, left, right))
        fall = filled_ft - ahead_ft
        side_fall = np.maximum(ahead_ft - np.minimum(left_ft, right_ft), 0)
        slope = np.where(
            side_fall >= fall, (fall + side_fall) * 0.5**0.5, np.sqrt(fall**2 + side_fall**2)
        )
        along = np.arange(rows)[:, None] if straight[0] else np.arange(columns)
        turns = (side_fall > 0) & (side_fall > fall * (along * GOLDEN_FRACTION % 1))
        to_ahead, to_left, to_right = (r * columns + c for r, c in (straight, left, right))
        offset = np.where(turns, np.where(left_ft < right_ft, to_left, to_right), to_ahead)
        np.copyto(offsets, offset, where=slope > steepest)
        np.maximum(steepest, slope, out=steepest)
    return offsets


def _across_flats(flats: Ints, ground_ft: Floats, filled_ft: Floats, pipes: Ints) -> Ints:
    """The shortest way off level ground; across a filled depression, the deepest."""
    level_ft, columns = filled_ft.ravel(), filled_ft.shape[1]
    is_flat = np.zeros(level_ft.size, dtype=bool)
    is_flat[flats] = True
    piped = np.concatenate([pipes, pipes[:, ::-1]])
    piped = piped[is_flat[piped[:, 1]]]
    moves = [(flats + r * columns + c, flats, np.hypot(r, c)) for r, c in STEPS]
    moves.append((piped[:, 0], piped[:, 1], 1.0))

    sources, targets, costs = [], [], []
    for source, target, length in moves:
        is_level = level_ft[source] == level_ft[target]
        reached = target[is_level]
        sources.append(source[is_level])
        targets.append(reached)
        costs.append(length / (0.05 + level_ft[reached] - ground_ft.flat[reached]))
    source, target = (np.concatenate(cells).astype(np.int32) for cells in (sources, targets))
    graph = coo_array((np.concatenate(costs), (source, target)), shape=(level_ft.size,) * 2)
    outlets = np.unique(source[~is_flat[source]])
    _, previous, _ = csgraph.dijkstra(
        graph.tocsr(), indices=outlets, min_only=True, return_predecessors=True
    )
    return np.asarray(previous[flats])
