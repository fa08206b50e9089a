"""Survey points and contours that cannot be right."""

import numpy as np
import pytest
from pytest import approx

from erosion_control.core.terrain.blunders import BlunderKind, contour_blunders_ft, point_blunders
from support.ground import Pad, plane


def survey(ground):
    x, y = (each.ravel() for each in np.meshgrid(*[np.arange(-70.0, 71, 10)] * 2))
    return np.column_stack([x, y, ground(x, y)])


@pytest.mark.parametrize("ground", [plane(5), Pad(h=8, s=2)], ids=["plane", "steep pad"])
def test_a_sound_survey_has_none(ground):
    assert point_blunders(survey(ground)) == []


@pytest.mark.parametrize("off_ft", [10, -100])
def test_a_mistyped_elevation(off_ft):
    points = survey(plane(2))
    points[112, 2] += off_ft
    [blunder] = point_blunders(points)
    assert (blunder.index, blunder.kind) == (112, BlunderKind.ELEVATION)
    assert blunder.off_ft == approx(off_ft, abs=0.3)


def test_a_mistyped_northing():
    points = survey(plane(2))
    points[112, 1] += 100_000
    assert [(each.index, each.kind) for each in point_blunders(points)] == [
        (112, BlunderKind.PLACE)
    ]


def test_a_mistyped_contour_stands_out_on_both_sides():
    elevations_ft = [900, 902, 904, 960, 908, 910, 912]
    lines = [
        np.array([(x, 20 * number, z) for x in range(0, 201, 10)], float)
        for number, z in enumerate(elevations_ft)
    ]
    assert np.flatnonzero(contour_blunders_ft(lines)).tolist() == [3]
