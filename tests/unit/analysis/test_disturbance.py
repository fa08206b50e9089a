"""Limits of disturbance that are drafted from the surfaces, and grading outside drawn ones."""

import numpy as np
import pytest
from pytest import approx
from shapely import box

from erosion_control.core.checks.limits import check_limits
from support.ground import Pad, level, noisy, plane, raised, square, with_hole
from support.in_memory import Checked, dem, make_plan
from support.place import FEET_PER_METRE


def measure(proposed, limits=None, existing=level, site=None):
    grounds = {"existing": dem(existing), "proposed": dem(proposed)}
    return Checked(make_plan(site=site or square(190), disturbance=limits, **grounds), check_limits)


def test_limits_are_drafted_from_the_surfaces():
    pad = Pad(turn_deg=20)
    result = measure(pad)
    [limits] = result.table("limits")
    assert limits["basis"] == "draft"
    assert limits["shape"].symmetric_difference(pad.toe).area < 0.02 * pad.toe.area
    assert result.figure("disturbed_sqft") == approx(pad.toe.area, rel=0.01)
    assert result.figure("fill_cy") == approx(pad.volume_cy, rel=0.005)


def test_a_draft_is_whole_where_cut_turns_to_fill():
    ground = plane(5, 90)
    result = measure(
        lambda x, y: np.where((abs(x) < 50) & (abs(y) < 30), 900, ground(x, y)), existing=ground
    )
    [limits] = result.table("limits")
    assert len(limits["shape"].geoms) == 1
    assert result.figure("disturbed_sqft") == approx(6000, rel=0.01)
    assert (
        result.figure("cut_cy")
        == result.figure("fill_cy")
        == approx(60 * 50 * 2.5 / 2 / 27, rel=0.005)
    )


def test_lidar_noise_alone_is_not_disturbance():
    ground, three_cm = plane(2), 0.03 * FEET_PER_METRE
    result = measure(dem(ground, 340), existing=dem(noisy(ground, three_cm), 340), site=square(660))
    assert (result.figure("disturbed_sqft"), result.figure("gross_cy")) == (0, 0)


def test_a_pad_is_drafted_through_noise():
    pad = Pad()
    result = measure(pad, existing=noisy(level, 0.1))
    assert result.figure("disturbed_sqft") == approx(pad.toe.area, rel=0.1)
    assert result.figure("fill_cy") == approx(pad.volume_cy, rel=0.01)


@pytest.mark.parametrize("covers", ["everything", "only the grading"])
def test_grading_outside_the_limits_is_shown(covers):
    limits, stray = box(0, 0, 60, 65), box(60, 0, 70, 50)
    proposed = raised(level, (limits | stray, 1))
    if covers == "only the grading":
        proposed = with_hole(proposed, square(400) - limits - stray)
    result = measure(proposed, limits)
    [shown] = result.table("outside_limits")
    assert shown["shape"].symmetric_difference(stray).area < 10
    assert result.figure("disturbed_sqft") == 3900
    assert result.status("limits_shown/grading") == "needs_judgement"
