"""Berms and ditches that lie between the centres of the cells on which runoff is routed."""

import numpy as np
import pytest
from pytest import approx

from support.ground import BASE_FT, meshed, square
from support.in_memory import analysis_of, dem, make_plan, tin

# The ground falls 4 % to the south. Each berm or ditch falls to the east.
GRADE = 0.04


def east_sqft(rise_ft, cell, turn_deg, shift_ft=0.0, gap=None):
    """The land that leaves an 80 ft square to the east, with a strip 1.5 ft wide across it."""
    cos, sin = np.cos(np.radians(turn_deg)), np.sin(np.radians(turn_deg))

    def ground(x, y):
        along_ft, across_ft = x * cos - y * sin, x * sin + y * cos - shift_ft
        is_whole = np.clip(100 * (np.abs(along_ft - gap) - 0.6), 0, 1) if gap else 1
        return (
            BASE_FT + GRADE * y + rise_ft * is_whole * np.clip(1 - np.abs(across_ft) / 0.75, 0, 1)
        )

    if cell:
        surface = dem(ground, 40, cell)
    else:
        stations = [-70, *((gap or 0) + np.array([-0.61, -0.6, 0.6, 0.61])), 70]
        corners = meshed(lambda x, y: 0, stations, shift_ft + np.array([-70, -0.75, 0, 0.75, 70]))
        corners[..., :2] = corners[..., :2] @ [[cos, -sin], [sin, cos]]
        corners[..., 2] = ground(corners[..., 0], corners[..., 1])
        surface = tin(corners)
    flow = analysis_of(make_plan(site=square(80), existing=surface)).runoff.flow
    x, y = flow.network.grid.centres(flow.exits.cells).T
    return flow.exits.total(flow.exits.site_sqft)[(x > 37) & (y > -38)].sum()


@pytest.mark.parametrize("cell", [None, 0.5])
@pytest.mark.parametrize("rise_ft", [1, -1])
@pytest.mark.parametrize(("turn_deg", "shift_ft"), [(10, 0), (25, 0.6), (40, 0)])
def test_a_narrow_berm_or_ditch_turns_all_the_runoff_above_it(cell, rise_ft, turn_deg, shift_ft):
    above_sqft = 80 * (40 - shift_ft / np.cos(np.radians(turn_deg)))
    # A ditch also draws in the cells along its lower side.
    two_cells_sqft = 2 * 2 * 80 / np.cos(np.radians(turn_deg))
    error_sqft = east_sqft(rise_ft, cell, turn_deg, shift_ft) - above_sqft
    assert abs(error_sqft - (rise_ft < 0) * two_cells_sqft / 2) < two_cells_sqft


@pytest.mark.parametrize("cell", [None, 0.5])
def test_a_narrow_gap_in_a_berm_lets_the_runoff_through(cell):
    # The gap is at x = 20.
    below_gap_sqft = 20 * (40 + 30 * np.tan(np.radians(25)))
    assert east_sqft(1, cell, 25, gap=22) == approx(below_gap_sqft, rel=0.15)


def test_runoff_crosses_a_ridge_of_an_inch():
    assert east_sqft(0.08, 0.5, 10) < 0.5 * 80 * 40
