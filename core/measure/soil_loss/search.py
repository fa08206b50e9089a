"""Walks down the ground from many starts, for the worst stretch of slope that ends at each cell."""

import math
from dataclasses import dataclass

import numpy as np

from ...model.grid import Floats, Grid, Ints, Mask
from ...model.methods import LsMethod
from .slope_factor import segment_factor, slope_factor

# The equation is not advised beyond this length.
LONGEST_FT = 1000
# Over less length and less fall than this, a grade is as much the survey's noise as the ground's.
SHORTEST_FT, MIN_BANK_FT = 15, 1.5
MOST_STARTS = 20_000
# Lengths are summed in chords of this many cells, since single steps zigzag.
CHORD_CELLS = 12


@dataclass(frozen=True, eq=False)
class Hillside:
    """The ground on which slopes are looked for. Each array has a value for each cell."""

    grid: Grid
    ground_ft: Floats
    ahead: Ints
    """The next cell of the same slope, or -1 where the slope ends."""
    is_open: Mask
    """Where a slope may run at all."""
    is_narrow: Mask
    """Where the whole slope is under `SHORTEST_FT` long, and counts all the same."""
    is_bank: Mask
    """Where a shorter slope counts if it is high enough."""
    max_percent: Floats
    """The most that the grade of a short slope can be, apart from noise."""
    k: Floats
    run_on_ft: Floats
    """The overland flow above a slope that starts here."""
    tables: Ints
    """The row of `Stretches.by_length` in which a slope that ends here is counted."""


@dataclass(frozen=True, eq=False)
class Stretches:
    """For each cell, the stretch ending there that has the greatest K x LS; 0 if none does."""

    k_ls: Floats
    top: Ints
    percent: Floats
    run_on_ft: Floats
    by_length: Floats
    """For each row of `Hillside.tables`, the greatest K x LS of at most 0, 1, 2... ft."""
    diverted_k_ls: Floats
    """For each such row, the greatest K x LS with no runoff from above."""


def worst_stretches(hill: Hillside, method: LsMethod) -> Stretches:
    grid, ground_ft, size = hill.grid, hill.ground_ft, hill.ahead.size
    is_top = hill.is_open.copy()
    is_top[hill.ahead[hill.ahead >= 0]] = False
    start = cell = _starts(is_top, hill.is_open, grid.shape[1])
    anchor_xy, done_ft, k_sum = grid.centres(start), np.zeros(start.size), hill.k[start]
    rows = int(hill.tables.max()) + 1
    found = Stretches(
        np.zeros(size),
        np.zeros(size, dtype=np.intp),
        np.zeros(size, dtype=np.float32),
        np.zeros(size, dtype=np.float32),
        by_length=np.zeros((rows, LONGEST_FT + 1)),
        diverted_k_ls=np.zeros(rows),
    )
    for steps in range(1, math.ceil(LONGEST_FT / grid.cell_ft) + 1):
        xy = grid.centres(ahead := hill.ahead[cell])
        run_ft = done_ft + np.hypot(*(xy - anchor_xy).T)
        goes_on = (ahead >= 0) & (run_ft + grid.cell_ft <= LONGEST_FT)
        start, cell, xy, run_ft, anchor_xy, done_ft, k_sum = (
            each[goes_on] for each in (start, ahead, xy, run_ft, anchor_xy, done_ft, k_sum)
        )
        if not start.size:
            break
        if steps % CHORD_CELLS == 0:
            anchor_xy, done_ft = xy, run_ft
        k_sum, length_ft = k_sum + hill.k[cell], run_ft + grid.cell_ft
        percent = grade_percent(ground_ft[start] - ground_ft[cell], run_ft)
        k, run_on_ft = (
            k_sum / (steps + 1),
            np.minimum(hill.run_on_ft[start], LONGEST_FT - length_ft),
        )
        if (is_short := length_ft < SHORTEST_FT).any():
            is_whole = is_top[start] & hill.is_narrow[cell] & (hill.ahead[cell] < 0)
            is_high = percent * length_ft >= 100 * MIN_BANK_FT
            k = k * (~is_short | is_whole | (is_high & hill.is_bank[start] & hill.is_bank[cell]))
            percent = np.where(is_short, np.minimum(percent, hill.max_percent[cell]), percent)
        k_ls = alone = k * slope_factor(percent, length_ft, method)
        if (fed := np.flatnonzero(run_on_ft)).size:
            k_ls = alone.copy()
            k_ls[fed] = k[fed] * segment_factor(
                percent[fed], length_ft[fed], run_on_ft[fed], method
            )
        row = hill.tables[cell]
        np.maximum.at(found.diverted_k_ls, row, alone)
        # A break is placed only to the nearest cell, so a stretch counts from a cell shorter.
        np.maximum.at(found.by_length.ravel(), row * (LONGEST_FT + 1) + run_ft.astype(int), k_ls)
        better = np.flatnonzero(k_ls > found.k_ls[cell])
        np.maximum.at(found.k_ls, cell[better], k_ls[better])
        better = better[k_ls[better] == found.k_ls[cell[better]]]
        found.top[feet := cell[better]] = start[better]
        found.percent[feet], found.run_on_ft[feet] = percent[better], run_on_ft[better]
    np.maximum.accumulate(found.by_length, axis=1, out=found.by_length)
    return found


def grade_percent(fall_ft: Floats | float, run_ft: Floats | float) -> Floats:
    """To a tenth, since the equation's exponent steps at whole percents."""
    return np.maximum(100 * np.divide(fall_ft, run_ft), 0).round(1)


def greatest_above(ahead: Ints, values: Floats) -> Floats:
    """Returns the greatest of the values of each cell and of all that drain to it.

    `ahead` is the index of each one's next, or -1. Each pass doubles the reach (Wyllie 1979).
    """
    greatest, ahead = values.copy(), ahead.copy()
    flowing = np.flatnonzero(ahead >= 0)
    while flowing.size:
        np.maximum.at(greatest, target := ahead[flowing], greatest[flowing])
        ahead[flowing] = further = ahead[target]
        flowing = flowing[further >= 0]
    return greatest


def longest_above_ft(ahead: Ints, step_ft: Floats) -> Floats:
    """Returns the length of the longest path that ends at each cell's upper edge."""
    to_end_ft = _to_the_end_ft(ahead, step_ft)
    return np.asarray(greatest_above(ahead, to_end_ft) - to_end_ft)


def longest_through_ft(ahead: Ints, step_ft: Floats) -> Floats:
    """Returns the length of the longest path through each cell, from end to end."""
    return greatest_above(ahead, _to_the_end_ft(ahead, step_ft))


def _to_the_end_ft(ahead: Ints, step_ft: Floats) -> Floats:
    to_end_ft, reach = step_ft.astype(float), ahead.copy()
    flowing = np.flatnonzero(reach >= 0)
    while flowing.size:
        to_end_ft[flowing] += to_end_ft[target := reach[flowing]]
        reach[flowing] = further = reach[target]
        flowing = flowing[further >= 0]
    return to_end_ft


def _starts(is_top: Mask, is_open: Mask, columns: int) -> Ints:
    """The tops of the slopes, and a lattice that meets every row and column of a bank."""
    tops, cells = np.flatnonzero(is_top), np.flatnonzero(is_open)
    row, column = np.divmod(cells, columns)
    spacing = max(7, math.ceil(cells.size / MOST_STARTS)) | 1
    is_picked = (row + round(spacing * 0.382) * column + column // spacing) % spacing == 0
    return np.union1d(tops[:: math.ceil(max(tops.size, 1) / MOST_STARTS)], cells[is_picked])
