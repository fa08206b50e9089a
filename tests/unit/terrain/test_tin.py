"""Triangles as a surface."""

import numpy as np
import pytest
from pytest import approx

from erosion_control.core.model.grid import Grid
from erosion_control.core.terrain.tin import elevations_on, gradients, plan_areas, split_quads
from support.ground import Pad, level, meshed, plane

GRID = Grid((-70, 70), (1, 0), (0, -1), (140, 140))
X, Y = GRID.centres(np.arange(140 * 140)).T.reshape(2, 140, 140)


@pytest.mark.parametrize("turn_deg", [0, 20, 45])
def test_a_pad_s_triangles_give_its_elevations_with_no_gap_at_their_edges(turn_deg):
    pad = Pad(turn_deg=turn_deg)
    assert elevations_on(pad.triangles(apron_ft=80), GRID) == approx(pad(X, Y), abs=1e-9)


def test_there_is_no_ground_beyond_the_triangles():
    elevations_ft = elevations_on(meshed(level, (0, 10), (0, 20)), GRID)
    assert np.isfinite(elevations_ft).sum() == 10 * 20


def test_of_two_triangles_the_higher_counts():
    low = meshed(level, (-70, 70), (-70, 70))
    assert (elevations_on(np.concatenate([low + np.array([0, 0, 3]), low]), GRID) == 903).all()


def test_a_triangle_s_gradient_and_its_area_in_plan():
    corners = meshed(plane(30, 90), (0, 10), (0, 20))
    assert gradients(corners) == approx(np.array([[-0.3, 0]] * 2))
    assert plan_areas(corners) == approx([100, 100])
    assert np.isnan(gradients(np.array([[(0, 0, 0), (9, 0, 0), (9, 0, 4)]], float))).all()


@pytest.mark.parametrize("order", [[0, 1, 2, 3], [0, 1, 3, 2], [0, 2, 1, 3]])
def test_four_corners_in_any_order_make_the_same_area(order):
    trapezoid = np.array([(0, 0, 0), (10, 0, 0), (8, 5, 0), (2, 5, 0)], float)
    assert plan_areas(split_quads(trapezoid[None, order])).sum() == approx(40)
