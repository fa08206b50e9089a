"""Where two surveys of one site differ."""

import numpy as np
from pytest import approx
from shapely import box

from erosion_control.core.terrain.surfaces import (
    grid_over,
    shallow_difference,
    surface_difference,
)
from support.ground import noisy, plane, raised, square, with_hole

SITE, FILL, GROUND = square(200), box(0, 0, 54, 40), plane(2)
GRID = grid_over(SITE, 2)
X, Y = GRID.centres(np.arange(np.prod(GRID.shape))).T.reshape(2, *GRID.shape)


def compared(later, method=surface_difference):
    return method(GRID, SITE, (later(X, Y), GROUND(X, Y)), lambda slope: 0.3, 100)


def test_a_fill_is_found_and_a_speck_is_not():
    found = compared(raised(GROUND, (FILL, 2), (box(-60, -60, -56, -56), 5)))
    assert found.area.symmetric_difference(FILL).area < 1
    assert (found.volume_cy, found.extreme_ft, found.median_ft) == approx((160, 2, 0))


def test_only_shared_ground_is_compared():
    assert compared(with_hole(GROUND, square(100))).share_compared == approx(0.75)
    assert compared(with_hole(GROUND, square(900))) is None


def test_an_offset_of_datums_and_noise_are_no_difference():
    shifted = noisy(raised(GROUND, (square(900), 0.45)), 0.1)
    assert compared(shifted).area.area == approx(SITE.area, rel=0.01)
    assert compared(shifted, shallow_difference).area.is_empty
