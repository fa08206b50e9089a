"""Runoff crosses the seams, gaps and furrows of a surface, but not its real walls and berms.

Each is shown by the off-site land that then drains onto a site at the foot of a hill.
"""

import numpy as np
import pytest
from pytest import approx
from shapely import affinity, box

from erosion_control.core.units import SQFT_PER_ACRE
from support.ground import hill, noisy, raised, with_hole
from support.in_memory import Checked, dem, make_plan

FOOT_OF_HILL = box(-150, -350, 150, -150)
HILL_EXTENT = (-170, -360, 170, 470)


def upslope(site, **grounds):
    result = Checked(make_plan(site=site, **grounds))
    return result.figure("upslope_acres"), result.figure("upslope_complete")


def all_of(sqft):
    return approx(sqft / SQFT_PER_ACRE, rel=0.05, abs=0.02), True


@pytest.mark.parametrize(("percent", "step_ft"), [(3, 0), (3, 0.1), (0.5, 0.9)])
def test_runoff_crosses_the_edge_of_a_design_that_does_not_quite_tie_in(percent, step_ft):
    ground = hill(percent, 450)
    design = dem(lambda x, y: ground(x, y) + step_ft, FOOT_OF_HILL.bounds, 2)
    found = upslope(FOOT_OF_HILL, existing=dem(ground, HILL_EXTENT, 2), proposed=design)
    assert found == all_of(300 * 600)


def test_runoff_crosses_a_thin_lift_within_a_larger_design():
    ground = hill(3, 450)
    existing, lifted = (
        dem(each, HILL_EXTENT, 2) for each in (ground, raised(ground, (FOOT_OF_HILL, 0.1)))
    )
    found = upslope(FOOT_OF_HILL, existing=existing, proposed=lifted)
    assert found == all_of(300 * 600)


def test_a_wall_at_the_edge_of_a_design_turns_runoff_aside():
    ground = hill(3, 0)
    design = dem(lambda x, y: ground(x, y) + 4, FOOT_OF_HILL.bounds, 2)
    existing = dem(ground, (-200, -370, 200, 20), 2)
    assert upslope(FOOT_OF_HILL, existing=existing, proposed=design) == all_of(0)


@pytest.mark.parametrize(
    ("gap_ft", "step_ft", "at_ft", "turn_deg", "cell_ft"),
    [
        (1, 0.15, -83.5, 0, 1),
        (1, 0.7, -82.5, 0, 1),
        (0, 0.3, -83, 20, 2),
        (14, 0.8, -83, 10, 2),
        (2, 0.3, 251, 0, 2),
    ],
    ids=["a row of 1 ft", "a row between the cells", "no gap", "a wide gap", "far upslope"],
)
def test_runoff_crosses_the_seam_between_two_tiles(gap_ft, step_ft, at_ft, turn_deg, cell_ft):
    north, gap = (
        affinity.rotate(box(-900, at_ft - gap_ft / 2, 900, top_ft), turn_deg, (0, at_ft))
        for top_ft in (2000, at_ft + gap_ft / 2)
    )
    ground = with_hole(raised(hill(3, 450), (north, -step_ft)), gap)
    assert upslope(FOOT_OF_HILL, existing=dem(ground, HILL_EXTENT, cell_ft)) == all_of(300 * 600)


def test_runoff_crosses_a_seam_that_noise_hides():
    ground = noisy(raised(hill(1, 450), (box(-900, -83, 900, 900), -0.25)), 0.03)
    assert upslope(FOOT_OF_HILL, existing=dem(ground, HILL_EXTENT, 2)) == all_of(300 * 600)


@pytest.mark.parametrize(
    "tile", [box(-900, 200, 900, 900), box(60, -900, 900, 900)], ids=["parallel", "crossing"]
)
def test_runoff_crosses_two_seams(tile):
    ground = raised(hill(3, 450), (box(-900, -83, 900, 900), -0.6), (tile, -0.6))
    assert upslope(FOOT_OF_HILL, existing=dem(ground, HILL_EXTENT, 2)) == all_of(300 * 600)


@pytest.mark.parametrize(
    ("skew", "berm_ft", "length_ft"), [(0, 0, 600), (0.2, 0, 600), (0, 2, 220)]
)
def test_runoff_crosses_furrows_but_not_a_berm_among_them(skew, berm_ft, length_ft):
    def furrowed(x, y):
        return hill(3, 450)(x, y) + 0.15 * np.sin((y + skew * x) * np.pi / 5) * (y > -140)

    ground = raised(furrowed, (box(-900, 70, 900, 80), berm_ft))
    found = upslope(FOOT_OF_HILL, existing=dem(ground, HILL_EXTENT, 2))
    assert found == all_of(300 * length_ft)


def test_a_low_road_is_no_seam():
    ground = raised(hill(3, 450), (box(-900, -110, 900, -80), 0.8))
    assert upslope(FOOT_OF_HILL, existing=dem(ground, HILL_EXTENT, 2)) == all_of(300 * 70)


@pytest.mark.parametrize(("gap_ft", "step_ft"), [(60, 0), (6, 3)], ids=["wide", "at a bank"])
def test_land_beyond_a_gap_that_cannot_be_bridged_is_unknown(gap_ft, step_ft):
    lower = raised(hill(3, 50), (box(-900, -83, 900, 900), -step_ft))
    ground = with_hole(lower, box(-900, -84, 900, gap_ft - 84))
    found = upslope(FOOT_OF_HILL, existing=dem(ground, (-200, -370, 200, 80), 2))
    assert found == (approx(300 * 66 / SQFT_PER_ACRE, rel=0.05), False)
