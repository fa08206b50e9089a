"""The slope of each cell."""

import numpy as np
import pytest
from pytest import approx

from erosion_control.core.terrain.slope import measure_slope_grid
from support.ground import BASE_FT, plane, square
from support.in_memory import dem, surface

SITE = square(40)


def slope_grid(ground, cell=1.0):
    return measure_slope_grid(surface(dem(ground, 20, cell), SITE).cells_over(SITE, 0))


@pytest.mark.parametrize(("percent", "toward_deg", "cell"), [(2, 0, 1), (25, 117, 2), (50, 225, 1)])
def test_a_plane_has_its_slope_in_every_cell(percent, toward_deg, cell):
    assert slope_grid(plane(percent, toward_deg), cell).percent == approx(percent, abs=0.02)


def test_a_face_is_not_flattened_beside_its_toe_and_crest():
    """A centred difference would read 18.75 % and 6.25 % in the cells beside each."""
    percent = slope_grid(lambda x, y: BASE_FT + np.clip(x / 4, 0, 2)).percent.reshape(40, 40)
    assert percent[20] == approx([0] * 20 + [25] * 8 + [0] * 12, abs=0.02)
