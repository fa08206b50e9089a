"""Flow directions and depression filling on bare arrays."""

import numpy as np
import pytest
from pytest import approx

from erosion_control.core.terrain.flow.accumulation import in_loops, path_ends, steps_to
from erosion_control.core.terrain.flow.routing import route
from support.ground import plane

SIZE = 61
ROW, COLUMN = np.indices((SIZE, SIZE))
X, Y = COLUMN - 30.0, 30.0 - ROW
BORDER = np.maximum(np.abs(X), np.abs(Y)) == 30
MIDDLE = SIZE**2 // 2
NO_PIPES = np.empty((0, 2), dtype=int)


@pytest.mark.parametrize("toward_deg", [0, 20, 45, 100, 160, 200, 293])
def test_a_path_down_a_plane_keeps_within_two_cells_of_the_fall_line(toward_deg):
    _, receiver = route(plane(2, toward_deg)(X, Y), BORDER, NO_PIPES)
    end = path_ends(receiver)[MIDDLE]
    east, north = np.sin(np.radians(toward_deg)), np.cos(np.radians(toward_deg))
    assert X.flat[end] * east + Y.flat[end] * north >= 29
    assert abs(X.flat[end] * north - Y.flat[end] * east) < 2


@pytest.mark.parametrize("seed", range(3))
def test_rough_ground_fills_as_a_flood_that_drains_away_leaves_it(seed):
    """By Planchon and Darboux (2001)."""
    ground_ft = 900 + np.random.default_rng(seed).normal(0, 1, X.shape)
    water_ft = np.where(BORDER, ground_ft, np.inf)
    for _ in range(4 * SIZE):
        around = [water_ft[r : r + SIZE - 2, c : c + SIZE - 2] for r in range(3) for c in range(3)]
        water_ft[1:-1, 1:-1] = np.maximum(ground_ft[1:-1, 1:-1], np.min(around, axis=0))
    filled_ft, receiver = route(ground_ft, BORDER, NO_PIPES)
    assert filled_ft == approx(water_ft)
    assert not in_loops(receiver).size
    assert BORDER.flat[path_ends(receiver)].all()


def test_level_ground_all_drains_to_the_border():
    _, receiver = route(np.full(X.shape, 900.0), BORDER, NO_PIPES)
    assert BORDER.flat[path_ends(receiver)].all()


def test_level_ground_drains_by_the_shortest_way_to_its_only_outlet():
    ground_ft = np.where(BORDER & ((X != 30) | (Y != 7)), 905.0, 900)
    _, receiver = route(ground_ft, BORDER, NO_PIPES)
    across, along = np.sort(np.abs([X - 30, Y - 7]), axis=0)
    length = steps_to(receiver, ~BORDER, BORDER, SIZE).reshape(X.shape)
    assert length[~BORDER] == approx((along + (2**0.5 - 1) * across)[~BORDER])


def test_a_pipe_drains_the_pond_behind_a_dam():
    ground_ft = np.where(Y == -5, 905, 900 + 0.05 * Y + 0.5 * np.abs(X))
    inlet, outlet = MIDDLE + 4 * SIZE, MIDDLE + 6 * SIZE
    assert route(ground_ft, BORDER, NO_PIPES)[0].flat[inlet] > ground_ft.flat[inlet] + 1
    filled_ft, receiver = route(ground_ft, BORDER, np.array([[inlet, outlet]]))
    assert filled_ft == approx(ground_ft)
    assert receiver[inlet] == outlet
