"""Where runoff leaves a site, and from how many acres."""

import numpy as np
import pytest
import shapely
from pytest import approx
from shapely import LineString, Point, box

from erosion_control.core.units import SQFT_PER_ACRE
from support.ground import (
    Pad,
    dammed,
    hill,
    level,
    meshed,
    plane,
    rounded,
    square,
    valley,
    with_hole,
)
from support.in_memory import Checked, dem, layer, make_plan, tin

CULVERT = LineString([(0, -25), (0, -75)])


def drainage(ground, site=None, extent=220, cell=2.0, **more):
    return Checked(make_plan(site=site or square(400), existing=dem(ground, extent, cell), **more))


def acres_by_side(result):
    shares = {}
    for reach in result.table("reaches"):
        shares[reach["side"]] = shares.get(reach["side"], 0) + reach["onsite_acres"]
    return shares


def leaving_acres(result):
    return sum(
        row["onsite_acres"] for name in ("outfalls", "reaches") for row in result.table(name)
    )


def test_runoff_leaves_a_plane_of_two_triangles_as_the_closed_form_says():
    result = drainage(tin(meshed(plane(2, 160), (-330, 330), (-330, 330))), square(660))
    east = [row for row in result.table("reaches") if row["shape"].centroid.x > 329]
    assert sum(row["onsite_acres"] for row in east) == approx(1.82, abs=0.03)
    assert result.figure("outfall_count") == 0


def test_a_hilltop_has_no_land_above_it():
    result = drainage(lambda x, y: 900 - 0.04 * np.hypot(x, y), extent=200)
    assert (result.figure("upslope_acres"), result.figure("upslope_complete")) == (0, True)
    assert list(acres_by_side(result).values()) == approx(
        [400**2 / 4 / SQFT_PER_ACRE] * 4, rel=0.05
    )


@pytest.mark.parametrize("ground", [level, Pad(a=200, b=150)], ids=["level ground", "level pad"])
def test_dead_level_ground_all_drains(ground):
    result = drainage(ground)
    assert leaving_acres(result) == approx(400**2 / SQFT_PER_ACRE, abs=0.01)
    assert (result.figure("outfall_count"), result.figure("ponding_count")) == (0, 0)


def test_a_valley_has_one_outfall_and_a_smooth_path_to_it():
    result = drainage(valley)
    [outfall] = result.table("outfalls")
    assert (outfall["number"], outfall["way"]) == (1, "channel")
    assert outfall["shape"].distance(Point(0, -200)) < 2
    # Two corners, 200 ft by 200 x 2/5, drain to the south edge before they reach the bed.
    assert outfall["onsite_acres"] == approx((400**2 - 200 * 80) / SQFT_PER_ACRE, rel=0.02)
    [path] = [row["shape"] for row in result.table("flow_paths") if row["flow"] == "concentrated"]
    assert path.coords[0][1] > path.coords[-1][1]
    assert len(path.coords) < 10


@pytest.mark.parametrize(
    "culvert",
    [CULVERT, CULVERT.reverse(), LineString([(4, -33), (-3, -68)]), LineString([(0, 5), (0, -95)])],
    ids=["downhill", "uphill", "short and askew", "long"],
)
def test_a_culvert_carries_the_valley_under_the_road(culvert):
    result = drainage(dammed, culverts=culvert)
    assert (result.figure("ponding_count"), result.figure("outfall_count")) == (0, 1)
    channels = [row["shape"] for row in result.table("flow_paths") if row["flow"] == "concentrated"]
    assert shapely.union_all(channels).distance(Point(0, -50)) < 3


def test_an_inlet_shares_the_valley_above_it_with_the_channel_below():
    result = drainage(valley, inlets=layer(Point(1, 0), name=["CB-1"]))
    by_way = {row["way"]: row for row in result.table("outfalls")}
    assert by_way["inlet"]["structure"] == "CB-1"
    above_acres = (400 * 200 - 200 * 80) / SQFT_PER_ACRE
    assert 0.3 * above_acres < by_way["inlet"]["onsite_acres"] < 0.5 * above_acres
    assert leaving_acres(result) == approx(400**2 / SQFT_PER_ACRE, abs=0.005)


def test_runoff_crosses_a_gap_in_the_lidar():
    result = drainage(with_hole(valley, square(50)))
    assert result.figure("outfall_count") == 1
    assert leaving_acres(result) == approx(400**2 / SQFT_PER_ACRE, abs=0.005)


def test_where_the_dem_ends_inside_the_site_there_is_no_outfall():
    result = drainage(valley, extent=(-220, 0, 220, 220))
    assert result.figure("outfall_count") == 0
    assert result.analysis.surface_shares.first == approx(0.5, abs=0.005)
    assert result.warned("50 %")
    assert sum(row["shape"].area for row in result.table("drainage_areas")) == approx(
        400 * 200, rel=0.02
    )


@pytest.mark.parametrize("shift_ft", [0, 0.7])
def test_sheet_flow_into_a_ditch_along_the_line_makes_no_outfall(shift_ft):
    def ground(x, y):
        ditch_ft = np.maximum(1 - np.abs(y + 103) / 3, 0)
        return hill(3, 1000)(x, np.maximum(y, -103)) + 0.01 * x + 0.1 * np.sin(x / 25) - ditch_ft

    result = Checked(
        make_plan(
            site=box(-100, -100, 100, 100),
            existing=dem(rounded(ground), np.array([-150, -130, 400, 390]) + shift_ft, 2),
            ditches=LineString([(400, -103), (-150, -103)]),
        )
    )
    assert result.figure("outfall_count") == 0
