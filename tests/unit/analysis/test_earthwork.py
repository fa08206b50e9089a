"""Cut and fill, against closed forms."""

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from shapely import affinity

from erosion_control.core.checks.limits import check_limits
from support.ground import BASE_FT, Pad, level, meshed, raised, rounded, square, with_hole
from support.in_memory import Checked, dem, make_plan, tin

TRIANGLE = shapely.Polygon([(-45, -45), (45, -45), (-45, 45)])


def measure(proposed, limits=None, existing=level, **more):
    given = {"site": square(190), "existing": dem(existing), "proposed": dem(proposed)}
    return Checked(make_plan(disturbance=limits, **given | more), check_limits)


@pytest.mark.parametrize("turn_deg", [0, 17])
@pytest.mark.parametrize("beyond", ["level", "filled", "missing"])
def test_a_foot_of_fill_on_a_triangle_is_not_its_bounding_box(turn_deg, beyond):
    triangle = affinity.rotate(TRIANGLE, turn_deg)
    proposed = {
        "level": raised(level, (triangle, 1)),
        "filled": raised(level, (square(400), 1)),
        "missing": with_hole(raised(level, (square(400), 1)), square(400) - triangle),
    }[beyond]
    result = measure(proposed, triangle)
    assert result.figure("fill_cy") == approx(150, rel=0.005)
    assert (result.figure("cut_cy"), result.figure("disturbed_sqft")) == (0, 4050)


@given(
    st.builds(
        Pad,
        a=st.floats(30, 70),
        b=st.floats(30, 60),
        h=st.sampled_from([-5, -2, 2, 3.5, 6]),
        s=st.sampled_from([2, 3, 4]),
        turn_deg=st.floats(0, 90),
        shift_ft=st.floats(0, 1),
    )
)
def test_any_pad_has_its_closed_form_volume(pad):
    result = measure(rounded(pad), pad.toe)
    moved, other = ("fill_cy", "cut_cy") if pad.h > 0 else ("cut_cy", "fill_cy")
    assert result.figure(moved) == approx(pad.volume_cy, rel=0.005)
    assert result.figure(other) == 0
    assert not result.table("outside_limits")


def test_a_proposed_surface_may_cover_only_the_grading():
    pad = Pad()
    result = measure(dem(pad, pad.toe.bounds), square(180))
    assert result.figure("fill_cy") == approx(pad.volume_cy, rel=0.005)
    assert not result.warned("ties in")


def test_a_proposed_surface_cut_off_in_mid_fill_is_reported():
    result = measure(dem(Pad(), (-100, -100, 0, 100)), square(180))
    assert result.figure("fill_cy") == approx(Pad().volume_cy / 2, rel=0.005)
    assert result.warned("ties in")


def test_triangles_have_their_closed_form_volumes():
    pad, ground = Pad(turn_deg=20), tin(meshed(level, (-120, 120), (-120, 120)))
    result = measure(tin(pad.triangles()), existing=ground, site=square(200))
    assert (result.figure("fill_cy"), result.figure("cut_cy")) == approx(
        (pad.volume_cy, 0), rel=0.001, abs=0.01
    )
    assert result.figure("disturbed_sqft") == approx(pad.toe.area, rel=0.01)

    lift = tin([[(0, 0, BASE_FT + 1), (90, 0, BASE_FT + 1), (0, 90, BASE_FT + 1)]])
    assert measure(lift, existing=ground, site=square(200)).figure("fill_cy") == approx(150, 0.005)
