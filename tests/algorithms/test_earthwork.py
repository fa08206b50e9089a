import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from shapely import affinity, box

from support.ground import Pad, level, noisy, plane, raised, rounded, with_hole
from support.inputs import FEET_PER_METRE, dem, layer, square
from support.running import refusal, run

TRIANGLE = shapely.Polygon([(-45, -45), (45, -45), (-45, 45)])


def measure(proposed, limits=None, existing=level, **more):
    return run(
        "disturbedarea",
        **{
            "SITE": layer(square(190)),
            "DISTURBANCE": limits and layer(limits),
            "EXISTING_DEM": dem(existing),
            "PROPOSED_DEM": dem(proposed),
        }
        | more,
    )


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
    assert result["FILL_CY"] == approx(150, rel=0.005)
    assert (result["CUT_CY"], result["DISTURBED_SQFT"]) == (0, 4050)


def test_cut_and_fill_are_added_and_not_netted():
    proposed = raised(level, (box(-90, 0, 0, 90), -1), (box(0, 0, 90, 90), 1))
    result = measure(proposed, box(-90, 0, 90, 90))
    assert [result[name] for name in ("CUT_CY", "FILL_CY", "GROSS_CY", "NET_FILL_CY")] == [
        300,
        300,
        600,
        0,
    ]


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
    moved, other = ("FILL_CY", "CUT_CY") if pad.h > 0 else ("CUT_CY", "FILL_CY")
    assert result[moved] == approx(pad.volume_cy, rel=0.005)
    assert result[other] == 0
    assert not result.rows("OUTSIDE_LIMITS")


@pytest.mark.parametrize(
    "proposed_grid",
    [
        {"extent": (-100.37, -100.21, 99.63, 99.79)},
        {"cell": 1.5},
        {"crs": "EPSG:3071", "cell": 0.5},
        {"crs": "EPSG:4326", "cell": 4e-6},
    ],
)
@pytest.mark.usefixtures("either_library")
def test_the_same_plane_twice_disturbs_nothing(proposed_grid):
    ground = plane(6, 130)
    twice = {"PROPOSED_DEM": dem(ground, **proposed_grid), "EXISTING_DEM": dem(ground, cell=3)}
    assert measure(ground, **twice)["DISTURBED_SQFT"] == 0
    assert measure(ground, square(180), **twice)["GROSS_CY"] < 1


def test_limits_are_drafted_from_the_surfaces():
    pad = Pad(turn_deg=20)
    result = measure(pad)
    [limits] = result.rows("OUTPUT")
    assert limits["basis"] == "draft"
    assert limits["shape"].symmetric_difference(pad.toe).area < 0.02 * pad.toe.area
    assert result["DISTURBED_SQFT"] == approx(pad.toe.area, rel=0.01)
    assert result["FILL_CY"] == approx(pad.volume_cy, rel=0.005)


def test_a_draft_is_whole_where_cut_turns_to_fill():
    ground = plane(5, 90)
    result = measure(
        lambda x, y: np.where((abs(x) < 50) & (abs(y) < 30), 900, ground(x, y)), existing=ground
    )
    [limits] = result.rows("OUTPUT")
    assert len(limits["shape"].geoms) == 1
    assert result["DISTURBED_SQFT"] == approx(6000, rel=0.01)
    assert result["CUT_CY"] == result["FILL_CY"] == approx(60 * 50 * 2.5 / 2 / 27, rel=0.005)


def test_lidar_noise_alone_is_not_disturbance():
    ground, three_cm = plane(2), 0.03 * FEET_PER_METRE
    result = measure(
        ground,
        SITE=layer(square(660)),
        EXISTING_DEM=dem(noisy(ground, three_cm), 340),
        PROPOSED_DEM=dem(ground, 340),
    )
    assert (result["DISTURBED_SQFT"], result["GROSS_CY"]) == (0, 0)


def test_a_pad_is_drafted_through_noise():
    pad = Pad()
    result = measure(pad, existing=noisy(level, 0.1))
    assert result["DISTURBED_SQFT"] == approx(pad.toe.area, rel=0.1)
    assert result["FILL_CY"] == approx(pad.volume_cy, rel=0.01)


def test_a_datum_offset_is_reported_and_is_not_grading():
    pad = Pad()
    result = measure(lambda x, y: pad(x, y) + 0.2, pad.toe)
    assert result["OFFSET_FT"] == 0.2
    assert result.warned("0.20 ft above", "datum")
    assert not result.rows("OUTSIDE_LIMITS")


@pytest.mark.parametrize("covers", ["everything", "only the grading"])
def test_grading_outside_the_limits_is_shown(covers):
    limits, stray = box(0, 0, 60, 65), box(60, 0, 70, 50)
    proposed = raised(level, (limits | stray, 1))
    if covers == "only the grading":
        proposed = with_hole(proposed, square(400) - limits - stray)
    result = measure(proposed, limits)
    [shown] = result.rows("OUTSIDE_LIMITS")
    assert shown["shape"].symmetric_difference(stray).area < 10
    assert result["DISTURBED_SQFT"] == 3900
    assert result.warned("grading lies outside the limits")


def test_piles_outside_the_limits_and_limits_outside_the_site_are_shown():
    piles = layer(box(10, 10, 20, 20), box(-30, 10, -20, 30), name=["In", "Out"])
    result = measure(level, box(0, 0, 100, 50), STOCKPILES=piles)
    areas = {row["name"]: row["area_sqft"] for row in result.rows("OUTSIDE_LIMITS")}
    assert areas == {"Limits outside the site": 5 * 50, "Stockpile Out": 200}
    assert result.warned("Stockpile Out", "outside the limits")
    assert result.warned("outside the site")


def test_what_was_not_measured_is_null():
    result = run("disturbedarea", SITE=layer(square(100)), EXISTING_DEM=dem(level))
    assert result["SITE_SQFT"] == 10_000
    assert [result[name] for name in ("DISTURBED_SQFT", "CUT_CY", "FILL_CY")] == [None] * 3


def test_an_empty_layer_of_limits_means_none():
    assert run("disturbedarea", SITE=layer(square(100)), DISTURBANCE=layer())["DISTURBED_SQFT"] == 0


def test_a_proposed_surface_may_cover_only_the_grading():
    pad = Pad()
    result = measure(pad, square(180), PROPOSED_DEM=dem(pad, pad.toe.bounds))
    assert result["FILL_CY"] == approx(pad.volume_cy, rel=0.005)
    assert not result.warned("ties in")


def test_a_proposed_surface_cut_off_in_mid_fill_is_reported():
    result = measure(Pad(), square(180), PROPOSED_DEM=dem(Pad(), (-100, -100, 0, 100)))
    assert result["FILL_CY"] == approx(Pad().volume_cy / 2, rel=0.005)
    assert result.warned("ties in")


def test_surfaces_in_different_units_are_refused_until_told():
    pad = Pad()
    in_metres = {"PROPOSED_DEM": dem(lambda x, y: pad(x, y) / FEET_PER_METRE), "Z_UNIT": 1}
    message = refusal(
        "disturbedarea", SITE=layer(square(190)), EXISTING_DEM=dem(level), **in_metres
    )
    assert "PROPOSED_Z_UNIT" in message
    result = measure(pad, pad.toe, PROPOSED_Z_UNIT=2, **in_metres)
    assert result["FILL_CY"] == approx(pad.volume_cy, rel=0.005)


def test_one_dem_given_as_both_surfaces_is_pointed_out():
    assert measure(level, square(50)).warned("same as the existing ground")
