"""Tells concentrated flow from sheet flow."""

import numpy as np
import shapely
from scipy import ndimage

from ...model.grid import Floats, Ints, Mask
from ...model.plan import Plan
from ...model.roles import CHANNEL_KINDS
from ...units import SQFT_PER_ACRE
from ..coverage import cells_in
from .network import Network

SECTION_WIDTH_FT = 14
BANK_DISTANCES_FT = (3, 5, 7, 10, 14, 19, 25, 32, 40, 50)
SECTION_BEARINGS = 16
DRAWN_HALF_WIDTH_FT = 5
# One thread of a flat-bottomed channel, or of a drawn one, needs this share of the usual area.
THREAD_SHARE = 0.2
LEAST_PIPED_SQFT = 500
# What the cells and their smoothing may take off an area or a depth that is just at its limit.
AREA_ERROR_SHARE, DEPTH_ERROR_FT = 0.03, 0.025
# A thread that runs into this many times its own flow, so soon, is only coming down the bank.
JOINS_TIMES, JOINS_WITHIN_FT = 2, 10


def concentrated_cells(plan: Plan, network: Network, drained_sqft: Floats) -> Mask:
    """In a pipe or a drawn channel, or enough land through a deep enough section; then onwards.

    Flow may spread out again below a channel's end, but a plan should not count on it.
    """
    grid, settings = network.grid, plan.settings
    least_sqft = settings.channel_acres * SQFT_PER_ACRE * (1 - AREA_ERROR_SHARE)
    width = grid.cells_across(SECTION_WIDTH_FT) | 1
    section_sqft = ndimage.uniform_filter(drained_sqft.reshape(grid.shape), width).ravel() * width
    is_thread = (drained_sqft >= THREAD_SHARE * least_sqft) & network.has_ground.ravel()
    small = np.flatnonzero(is_thread & (drained_sqft < least_sqft))
    ahead: Ints = small
    for _ in range(grid.cells_across(JOINS_WITHIN_FT)):
        ahead = network.receiver[ahead]
    is_thread[small] = drained_sqft[ahead] < JOINS_TIMES * drained_sqft[small]

    starts = is_thread & _drawn_channels(plan, network).ravel()
    enough = np.flatnonzero(is_thread & (np.maximum(section_sqft, drained_sqft) >= least_sqft))
    depth_ft = _section_depth_ft(network, enough) + DEPTH_ERROR_FT
    starts[enough[depth_ft >= settings.channel_depth_ft]] = True
    for pipe in (*network.pipes, *network.crossings):
        for cell, other in (
            (pipe.inlet_cell, pipe.outlet_cell),
            (pipe.outlet_cell, pipe.inlet_cell),
        ):
            starts[cell] |= (
                network.receiver[cell] == other and drained_sqft[cell] >= LEAST_PIPED_SQFT
            )

    concentrated, wave = starts.copy(), np.flatnonzero(starts)
    while wave.size:
        wave = np.unique(network.receiver[wave])
        wave = wave[~concentrated[wave]]
        concentrated[wave] = True
    return np.asarray(concentrated)


def _drawn_channels(plan: Plan, network: Network) -> Mask:
    grid = network.grid
    near = [feature.geometry.intersection(grid.footprint) for feature in plan.of(*CHANNEL_KINDS)]
    reach_ft = max(DRAWN_HALF_WIDTH_FT, grid.cell_ft)
    return cells_in(
        shapely.union_all([shape.buffer(reach_ft, quad_segs=2) for shape in near]), grid
    )


def _bed_ft(ground_ft: Floats, cells: Ints) -> Floats:
    """The bottom of a V lies between two cells' centres, and lower than either."""
    here_ft, below_ft = ground_ft.take(cells), np.zeros(cells.size)
    for step in (1, ground_ft.shape[1]):
        one_ft, other_ft = (ground_ft.take(cells + each) - here_ft for each in (step, -step))
        outer_ft = [
            ground_ft.take(cells + 2 * each, mode="clip") - here_ft for each in (step, -step)
        ]
        # Beside a level floor, the ground does not rise again on the lower side.
        rise_ft = np.where(one_ft < other_ft, outer_ft[0] - one_ft, outer_ft[1] - other_ft)
        offset_ft = np.minimum(np.abs(one_ft - other_ft), rise_ft) / 2
        below_ft = np.fmax(below_ft, offset_ft * (np.minimum(one_ft, other_ft) >= 0))
    return np.asarray(here_ft - below_ft)


def _section_depth_ft(network: Network, cells: Ints) -> Floats:
    """How far the ground rises on both sides, in whichever cross-section it rises most."""
    grid, ground_ft = network.grid, network.ground_ft
    rows, columns = np.divmod(cells, grid.shape[1])
    bed_ft, depth_ft = _bed_ft(ground_ft, cells), np.zeros(cells.size)
    steps = np.maximum(np.array(BANK_DISTANCES_FT) / grid.cell_ft, 1)[:, None]
    for angle in np.arange(SECTION_BEARINGS) * np.pi / SECTION_BEARINGS:
        down, across = (
            np.rint(steps * part).astype(np.intp) for part in (np.sin(angle), np.cos(angle))
        )
        banks_ft = []
        for side in (1, -1):
            index = np.ravel_multi_index(
                (rows + side * down, columns + side * across), grid.shape, mode="clip"
            )
            banks_ft.append(np.fmax.reduce(ground_ft.ravel()[index], axis=0))
        depth_ft = np.fmax(depth_ft, np.minimum(*banks_ft) - bed_ft)
    return depth_ft
