"""Walks down the ground from many starts, for the stretch with the greatest K x LS in each area."""

import math
from dataclasses import dataclass

import numpy as np

from ...model.grid import Floats, Ints, Mask
from ...model.methods import LsMethod
from ..drainage.network import Network
from ..neighbours import shrunk
from .slope_factor import slope_factor

# The equation is not advised beyond this length.
LONGEST_FT = 1000
# Nor do rills form on less than this.
SHORTEST_FT = 15
MOST_STARTS = 20_000
# Lengths are summed in chords of this many cells, since single steps zigzag.
CHORD_CELLS = 12


@dataclass(frozen=True)
class Stretch:
    cells: Ints
    """From the top down."""
    worst_by_length: Floats


def worst_stretches(
    network: Network, areas: Ints, k: Floats, method: LsMethod
) -> dict[int, Stretch]:
    """By area. `areas` numbers each cell from 1, and is 0 where no slope may run."""
    grid, receiver, ground_ft = network.grid, network.receiver, network.ground_ft.ravel()
    start = cell = _starts((areas > 0).reshape(grid.shape))
    anchor_xy, done_ft, k_sum = grid.centres(start), np.zeros(start.size), k[start]
    by_length = np.zeros((areas.max() + 1, LONGEST_FT + 1))
    best, best_ends = np.zeros(len(by_length)), dict[int, tuple[int, int]]()
    for steps in range(1, math.ceil(LONGEST_FT / grid.cell_ft) + 1):
        ahead = receiver[cell]
        xy = grid.centres(ahead)
        run_ft = done_ft + np.hypot(*(xy - anchor_xy).T)
        goes_on = (areas[ahead] > 0) & (ahead != cell) & (run_ft + grid.cell_ft <= LONGEST_FT)
        start, cell, xy, run_ft, anchor_xy, done_ft, k_sum = (
            each[goes_on] for each in (start, ahead, xy, run_ft, anchor_xy, done_ft, k_sum)
        )
        if not start.size:
            break
        if steps % CHORD_CELLS == 0:
            anchor_xy, done_ft = xy, run_ft
        k_sum, length_ft, area = k_sum + k[cell], run_ft + grid.cell_ft, areas[cell]
        percent = grade_percent(ground_ft[start] - ground_ft[cell], run_ft)
        k_ls = k_sum / (steps + 1) * slope_factor(percent, length_ft, method)
        k_ls *= length_ft >= SHORTEST_FT
        np.maximum.at(by_length.ravel(), area * (LONGEST_FT + 1) + length_ft.astype(np.intp), k_ls)
        better = np.flatnonzero(k_ls > best[area])
        np.maximum.at(best, area[better], k_ls[better])
        for walker in better[k_ls[better] == best[area[better]]][::-1].tolist():
            best_ends[int(area[walker])] = int(start[walker]), steps
    return {
        area: Stretch(_course(receiver, *ends), np.maximum.accumulate(by_length[area]))
        for area, ends in best_ends.items()
    }


def grade_percent(fall_ft: Floats | float, run_ft: Floats | float) -> Floats:
    """To a tenth, since the equation's exponent steps at whole percents."""
    return np.maximum(100 * np.divide(fall_ft, run_ft), 0).round(1)


def _starts(is_open: Mask) -> Ints:
    """The rim of the open ground, and a lattice that meets every row and column of a bank."""
    rim = np.flatnonzero(is_open & ~shrunk(is_open))
    rows, columns = np.nonzero(is_open)
    spacing = max(7, math.ceil(rows.size / MOST_STARTS)) | 1
    is_picked = (rows + round(spacing * 0.382) * columns + columns // spacing) % spacing == 0
    lattice = rows[is_picked] * is_open.shape[1] + columns[is_picked]
    return np.union1d(rim[:: math.ceil(max(rim.size, 1) / MOST_STARTS)], lattice)


def _course(receiver: Ints, start: int, steps: int) -> Ints:
    cells = [start]
    for _ in range(steps):
        cells.append(int(receiver[cells[-1]]))
    return np.array(cells)
