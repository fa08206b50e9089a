"""Where water ponds, and when a depression keeps all that drains to it."""

import numpy as np
import pytest
from pytest import approx
from shapely import LineString, Point, box

from erosion_control.core.checks.drainage import check_ponding
from erosion_control.core.units import SQFT_PER_ACRE
from support.ground import Pad, hill, square
from support.in_memory import Checked, dem, make_plan


def routed(**inputs):
    return Checked(make_plan(**inputs), check_ponding)


def cone(depth_ft, radius_ft=100):
    """The ground falls away at 3 % outside its rim."""

    def ground(x, y):
        out_ft = np.hypot(x, y) - radius_ft
        return 900 + np.where(out_ft < 0, depth_ft * out_ft / radius_ft, -0.03 * out_ft)

    return ground


def acres_by_way(result):
    acres = {}
    for row in result.table("drainage_areas"):
        acres[row["way"]] = acres.get(row["way"], 0) + row["onsite_acres"]
    return acres


def test_a_closed_basin_drains_and_is_reported():
    basin = Pad(h=-3)
    result = routed(site=square(400), existing=dem(basin, 220, 2))
    [pond] = result.table("ponding")
    assert pond["depth_ft"] == approx(3, abs=0.02)
    assert pond["volume_cy"] == approx(basin.volume_cy, rel=0.01)
    assert pond["area_sqft"] == approx(basin.toe.area, rel=0.02)
    leaving = [*result.table("outfalls"), *result.table("reaches")]
    assert sum(row["onsite_acres"] for row in leaving) == approx(400**2 / SQFT_PER_ACRE, abs=0.01)


def test_runoff_in_a_deep_kettle_runs_down_to_its_bottom():
    """A cone 20 ft deep. The site is on its north side, and it spills to the west."""

    def kettle(x, y):
        return np.minimum(880 + 0.1 * np.hypot(x, y), 900 + 0.01 * x)

    result = routed(site=box(-30, 60, 30, 120), existing=dem(kettle, 220, 2))
    [reach] = result.table("reaches")
    assert (reach["side"], reach["onsite_acres"]) == (
        "south",
        approx(60**2 / SQFT_PER_ACRE, rel=0.05),
    )
    [pond] = result.analysis.runoff.ponds
    assert (pond.is_held, pond.runoff_to_fill_in > 10) == (False, True)
    assert "would take" in result.finding("ponding/site").summary


def test_a_ditch_over_a_summit_is_not_carried_under_it():
    """It falls to a sag at y = 100, rises at 2 % to y = 0, and then falls toward the site."""

    def ground(x, y):
        return 900 + 0.1 * np.abs(x) + 0.02 * np.where(y > 50, np.abs(y - 100) - 100, -np.abs(y))

    inputs = {
        "existing": dem(ground, (-60, -280, 60, 160), 2),
        "ditches": LineString([(0, 400), (0, -270)]),
    }
    assert routed(site=box(-50, -250, 50, 150), **inputs).figure("ponding_count") == 1


def test_a_deep_cone_keeps_its_runoff_and_a_shallow_one_spills():
    deep, shallow = (
        routed(site=square(280), existing=dem(cone(depth_ft), 160, 2)) for depth_ft in (14, 0.2)
    )
    cone_acres = np.pi * 100**2 / SQFT_PER_ACRE
    leaving_acres = 280**2 / SQFT_PER_ACRE - cone_acres
    # The rim is placed to within a cell.
    assert acres_by_way(deep) == approx(
        {"closed depression": cone_acres, "sheet flow": leaving_acres},
        abs=2 * np.pi * 100 * 2 / SQFT_PER_ACRE,
    )
    assert sum(acres_by_way(deep).values()) == approx(280**2 / SQFT_PER_ACRE, abs=0.005)
    assert (deep.figure("outfall_count"), [row["held"] for row in deep.table("ponding")]) == (
        0,
        [True],
    )
    assert "closed depression" not in acres_by_way(shallow)


@pytest.mark.parametrize(("county", "is_held"), [("Waukesha", True), ("", False)])
def test_a_depression_must_hold_the_county_s_rain_or_the_state_s_highest(county, is_held):
    """A cone holds a third of its depth: 7 in, against 6.18 in and over 7.37 in."""
    [pond] = routed(site=square(280), existing=dem(cone(1.75), 160, 2), county=county).table(
        "ponding"
    )
    assert bool(pond["held"]) is is_held


@pytest.mark.parametrize(
    ("name", "shape"),
    [
        ("culverts", LineString([(60, 0), (700, 0)])),
        ("inlets", Point(50, 0)),
        ("hydrography", Point(0, 0).buffer(30)),
        ("site", box(-140, -10, 140, 140)),
    ],
    ids=["a pipe", "an inlet", "mapped water", "standing over the line"],
)
def test_a_depression_with_another_way_out_is_not_closed(name, shape):
    inputs = {"site": square(280), "existing": dem(cone(14), 160, 2), name: shape}
    assert "closed depression" not in acres_by_way(routed(**inputs))


@pytest.mark.parametrize(("north_ft", "is_held"), [(130, False), (170, True)])
def test_a_depression_below_unknown_land_is_not_closed(north_ft, is_held):
    def ground(x, y):
        return hill(3, 150)(x, y) - np.maximum(12 - 0.25 * np.hypot(x, y), 0)

    inputs = {"site": square(160), "existing": dem(ground, (-90, -90, 90, north_ft), 2)}
    assert ("closed depression" in acres_by_way(routed(**inputs))) is is_held
