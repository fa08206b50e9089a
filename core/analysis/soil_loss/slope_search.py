"""Walks down the ground from many starts, for the worst stretch of slope that ends at each cell."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...model.grid import Floats, Grid, Ints, Mask
from ...model.settings import LsMethod
from .usle import segment_factor, slope_factor

# The equation is not advised beyond this length.
MAX_SLOPE_FT = 1000
# Over less length and less fall than this, a grade is as much the survey's noise as the ground's.
MIN_SLOPE_FT, MIN_BANK_FT = 15, 1.5
MAX_STARTS = 20_000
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
    """Where the whole slope is under `MIN_SLOPE_FT` long, and counts all the same."""
    is_bank: Mask
    """Where a shorter slope counts if it is high enough."""
    max_percent: Floats
    """The most that the grade of a short slope can be, apart from noise."""
    k: Floats
    run_on_ft: Floats
    """The overland flow above a slope that starts here."""
    is_top: Mask
    is_start: Mask
    """Where a slope begins, and where a walk does."""


@dataclass(frozen=True, eq=False)
class WorstStretches:
    """For each cell, the stretch ending there that has the greatest K x LS; 0 if none does."""

    k_ls: Floats
    top: Ints
    percent: Floats
    run_on_ft: Floats
    by_length: Floats
    """For each table, the greatest K x LS of the stretches of 0, 1, 2... ft."""
    diverted_k_ls: Floats
    """For each table, the greatest K x LS with no runoff from above."""

    @classmethod
    def none(cls, cells: int, tables: int) -> "WorstStretches":
        """Returns those of a hillside that has no slopes."""
        percent, run_on_ft = np.zeros((2, cells), dtype=np.float32)
        by_length = np.zeros((tables, MAX_SLOPE_FT + 1))
        top = np.zeros(cells, dtype=np.int32)
        return cls(np.zeros(cells), top, percent, run_on_ft, by_length, np.zeros(tables))


class _Walks(NamedTuple):
    """Some stretches, each from its start to the cell that its walk has reached."""

    start: Ints
    cell: Ints
    k: Floats
    """The mean along it."""
    run_ft: Floats
    """Between the centres of the two cells."""


def worst_stretches(
    hill: Hillside, tables: Ints, method: LsMethod, known: WorstStretches, cells: Ints
) -> WorstStretches:
    """Returns the stretch with the greatest K x LS that ends at each cell of a hillside.

    Only `cells` are searched, and the rest are as `known`. No slope may join those to the rest, nor
    any of `tables`, which has for each cell the one in which a slope that ends there is counted.
    """
    found, cell_ft = WorstStretches(*map(np.copy, vars(known).values())), hill.grid.cell_ft
    found.k_ls[cells] = found.top[cells] = found.percent[cells] = found.run_on_ft[cells] = 0
    is_redone = np.bincount(tables[cells], minlength=found.diverted_k_ls.size) > 0
    found.by_length[is_redone] = found.diverted_k_ls[is_redone] = 0
    for walks, stride_ft in _strides(hill, cells[hill.is_open[cells]]):
        start, cell, k, run_ft = _long_enough(walks, hill)
        length_ft = run_ft + cell_ft
        percent = grade_percent(hill.ground_ft[start] - hill.ground_ft[cell], run_ft)
        if (is_short := length_ft < MIN_SLOPE_FT).any():
            percent = np.where(is_short, np.minimum(percent, hill.max_percent[cell]), percent)
        run_on_ft = np.minimum(hill.run_on_ft[start], MAX_SLOPE_FT - length_ft)
        alone = k * slope_factor(percent, length_ft, method)
        k_ls = alone.copy()
        if (fed := np.flatnonzero(run_on_ft)).size:
            fed_ls = segment_factor(percent[fed], length_ft[fed], run_on_ft[fed], method)
            k_ls[fed] = k[fed] * fed_ls
        row = tables[cell]
        np.maximum.at(found.diverted_k_ls, row, alone)
        # It stands for the stretches that end within its last stride too.
        from_ft = np.maximum(length_ft - stride_ft, 0).astype(int)
        np.maximum.at(found.by_length.ravel(), row * (MAX_SLOPE_FT + 1) + from_ft, k_ls)
        better = np.flatnonzero(k_ls > found.k_ls[cell])
        np.maximum.at(found.k_ls, cell[better], k_ls[better])
        better = better[k_ls[better] == found.k_ls[cell[better]]]
        found.top[feet := cell[better]] = start[better]
        found.percent[feet], found.run_on_ft[feet] = percent[better], run_on_ft[better]
    return found


def _long_enough(walks: _Walks, hill: Hillside) -> _Walks:
    start, cell, length_ft = walks.start, walks.cell, walks.run_ft + hill.grid.cell_ft
    if (counts := length_ft >= MIN_SLOPE_FT).all():
        return walks
    counts |= hill.is_top[start] & hill.is_narrow[cell] & (hill.ahead[cell] < 0)
    height_ft = (hill.ground_ft[start] - hill.ground_ft[cell]) * length_ft / walks.run_ft
    counts |= hill.is_bank[start] & hill.is_bank[cell] & (height_ft >= MIN_BANK_FT)
    kept = np.flatnonzero(counts)
    return _Walks._make(each.take(kept) for each in walks)


def _strides(hill: Hillside, cells: Ints) -> Iterator[tuple[_Walks, float]]:
    """Yields the walks after each stride, with the stride's length in feet.

    The stride doubles as the walks get longer, and the last one stops at the end of the slope.
    """
    grid, place = hill.grid, np.full(hill.ahead.size + 1, -1)
    place[cells] = own = np.arange(cells.size)
    linked, k = place[hill.ahead[cells]], hill.k[cells]
    leap, k_above = np.where(linked < 0, own, linked), k * (linked >= 0)
    count = (linked >= 0).astype(float)
    points = np.ascontiguousarray(grid.centres(cells)).view(complex).ravel()
    start = at = anchor = np.flatnonzero(hill.is_start[cells])
    done_ft, k_sum, counted = np.zeros((3, start.size))
    stride, walked = 1, 0
    while start.size:
        if walked >= stride * CHORD_CELLS:
            k_above, count = k_above + k_above[leap], count + count[leap]
            stride, leap = 2 * stride, leap[leap]
        ahead, walked = leap[at], walked + stride
        run_ft = done_ft + np.abs(points[ahead] - points[anchor])
        kept = np.flatnonzero((ahead != at) & (run_ft + grid.cell_ft <= MAX_SLOPE_FT))
        k_sum, counted = (k_sum + k_above[at])[kept], (counted + count[at])[kept]
        start, at, anchor = start[kept], ahead[kept], anchor[kept]
        run_ft, done_ft = run_ft[kept], done_ft[kept]
        if walked % CHORD_CELLS < stride:
            anchor, done_ft = at, run_ft
        mean_k = (k_sum + k[at]) / (counted + 1)
        yield _Walks(cells[start], cells[at], mean_k, run_ft), stride * grid.cell_ft


def grade_percent(fall_ft: Floats | float, run_ft: Floats | float) -> Floats:
    """Returns a grade to a tenth, since the equation's exponent steps at whole percents."""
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
    below_ft = to_the_end_ft(ahead, step_ft)
    return np.asarray(greatest_above(ahead, below_ft) - below_ft)


def to_the_end_ft(ahead: Ints, step_ft: Floats) -> Floats:
    """Returns the length of each cell's path, from its upper edge to the end."""
    to_end_ft, reach = step_ft.astype(float), ahead.copy()
    flowing = np.flatnonzero(reach >= 0)
    while flowing.size:
        to_end_ft[flowing] += to_end_ft[target := reach[flowing]]
        reach[flowing] = further = reach[target]
        flowing = flowing[further >= 0]
    return to_end_ft


def walk_starts(is_top: Mask, is_open: Mask, grid: Grid) -> Mask:
    """Returns the tops of the slopes, and a lattice that meets every row and column of a bank."""
    spacing = max(7, math.ceil(np.count_nonzero(is_open) / MAX_STARTS)) | 1
    rows, columns = map(np.arange, grid.shape)
    turns = (round(spacing * 0.382) * columns + columns // spacing) % spacing
    is_start, tops = (-rows[:, None] % spacing == turns).ravel() & is_open, np.flatnonzero(is_top)
    is_start[tops[:: math.ceil(max(tops.size, 1) / MAX_STARTS)]] = True
    return np.asarray(is_start)
