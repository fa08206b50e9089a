import math

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from shapely import LineString, Point, affinity, box

from support.ground import Pad, level, noisy, plane, rounded, valley, with_hole
from support.inputs import FEET_PER_METRE, dem, layer, square
from support.running import run

ACRE = 43_560
CULVERT = LineString([(0, -25), (0, -75)])


def drainage(ground, site=None, extent=220, cell=2.0, **more):
    return run(
        "drainage", SITE=layer(site or square(400)), EXISTING_DEM=dem(ground, extent, cell), **more
    )


def acres_by_side(result):
    shares = {}
    for reach in result.rows("REACHES"):
        shares[reach["side"]] = shares.get(reach["side"], 0) + reach["onsite_acres"]
    return shares


def leaving_acres(result):
    return sum(row["onsite_acres"] for name in ("OUTFALLS", "REACHES") for row in result.rows(name))


def dammed(x, y):
    """The valley, crossed at y = -50 by a level road 4 ft above its bed."""
    return np.maximum(valley(x, y), 903 - np.maximum(np.abs(y + 50) - 12, 0) / 3)


def ridged(ridge_y_ft):
    """A 3 % plane that falls to the south from a ridge."""
    return lambda x, y: 900 + 0.03 * (ridge_y_ft - np.abs(y - ridge_y_ft))


@pytest.mark.parametrize(
    ("make", "extent", "cell"),
    [
        (lambda ground: ground, 400, 1.0),
        (rounded, 400, 1.0),
        (rounded, 330, 1.0),
        (lambda ground: noisy(ground, 0.03 * FEET_PER_METRE), 400, 1.0),
        (lambda ground: noisy(ground, 0.03 * FEET_PER_METRE), 400, FEET_PER_METRE),
    ],
    ids=["exact", "rounded", "clipped to the site", "noisy", "noisy 1 m"],
)
def test_a_plane_sheds_its_true_shares_and_has_no_outfall(make, extent, cell):
    result = drainage(make(plane(2, 160)), square(660), extent, cell)
    assert acres_by_side(result) == approx({"east": 1.82, "south": 8.18}, rel=0.05)
    assert (result["OUTFALL_COUNT"], result["PONDING_COUNT"]) == (0, 0)


@given(st.floats(8, 45), st.sampled_from([0, 90, 180, 270]), st.floats(0.5, 12))
def test_a_plane_at_any_aspect(off_axis_deg, axis_deg, percent):
    result = drainage(rounded(plane(percent, axis_deg + off_axis_deg)))
    sideways = math.tan(math.radians(off_axis_deg)) / 2
    shares = sorted(acres * ACRE / 400**2 for acres in acres_by_side(result).values())
    assert shares == approx([sideways, 1 - sideways], rel=0.05)


@pytest.mark.usefixtures("either_library")
def test_the_areas_tile_the_site():
    site = affinity.rotate(square(300), 25) - Point(40, 40).buffer(30)
    areas = drainage(valley, site).rows("AREAS")
    assert sum(row["shape"].area for row in areas) == approx(site.area, abs=1)
    assert shapely.union_all([row["shape"] for row in areas]).symmetric_difference(site).area < 1
    assert sum(row["onsite_acres"] for row in areas) == approx(site.area / ACRE, abs=0.005)
    for row in areas:
        assert row["shape"].area / ACRE == approx(row["onsite_acres"], abs=0.02)


def test_a_valley_has_one_outfall_and_a_smooth_path_to_it():
    result = drainage(valley)
    [outfall] = result.rows("OUTFALLS")
    assert (outfall["number"], outfall["way"]) == (1, "channel")
    assert outfall["shape"].distance(Point(0, -200)) < 2
    # Two corners, 200 ft by 200 x 2/5, drain to the south edge before they reach the bed.
    assert outfall["onsite_acres"] == approx((400**2 - 200 * 80) / ACRE, rel=0.02)
    [path] = [row["shape"] for row in result.rows("PATHS") if row["flow"] == "concentrated"]
    assert path.coords[0][1] > path.coords[-1][1]
    assert len(path.coords) < 10


def test_a_flat_bottomed_swale_at_an_angle_is_one_outfall():
    def swale(x, y):
        across, along = x * 0.866 - y * 0.5, x * 0.5 + y * 0.866
        return 900 + 0.05 * np.maximum(np.abs(across) - 6, 0) + 0.01 * along

    assert drainage(rounded(swale))["OUTFALL_COUNT"] == 1


@pytest.mark.parametrize(("channel_acres", "outfalls"), [(0.4, 1), (0.6, 0)])
def test_half_an_acre_in_a_channel_is_a_setting(channel_acres, outfalls):
    half_acre = box(-50, -118, 50, 118)
    result = drainage(valley, half_acre, half_acre.bounds, CHANNEL_ACRES=channel_acres)
    assert result["OUTFALL_COUNT"] == outfalls


def test_a_shallow_dip_is_a_channel_only_if_one_is_drawn():
    def dip(x, y):
        return 900 + 0.008 * np.abs(x) + 0.01 * y

    assert drainage(dip)["OUTFALL_COUNT"] == 0
    assert drainage(dip, DITCHES=[layer(LineString([(0, 200), (0, -220)]))])["OUTFALL_COUNT"] == 1


def test_a_road_with_no_culvert_ponds():
    result = drainage(dammed)
    [pond] = result.rows("PONDING")
    # The upstream toe is where 903 - (y + 38) / 3 = 900 + 0.02 y.
    toe_y_ft = (3 - 38 / 3) / (0.02 + 1 / 3)
    assert pond["depth_ft"] == approx(3 - 0.02 * toe_y_ft, abs=0.1)
    assert pond["spill_ft"] == approx(903, abs=0.02)
    assert result.warned("ponds", "culvert")


@pytest.mark.parametrize(
    "culvert",
    [CULVERT, CULVERT.reverse(), LineString([(4, -33), (-3, -68)]), LineString([(0, 5), (0, -95)])],
    ids=["downhill", "uphill", "short and askew", "long"],
)
def test_a_culvert_carries_the_valley_under_the_road(culvert):
    result = drainage(dammed, CULVERTS=layer(culvert))
    assert (result["PONDING_COUNT"], result["OUTFALL_COUNT"]) == (0, 1)
    channels = [row["shape"] for row in result.rows("PATHS") if row["flow"] == "concentrated"]
    assert shapely.union_all(channels).distance(Point(0, -50)) < 3


def test_a_culvert_across_the_boundary_is_the_outfall():
    result = drainage(dammed, box(-200, -50, 200, 200), CULVERTS=layer(CULVERT, name=["C-1"]))
    [outfall] = result.rows("OUTFALLS")
    assert (outfall["way"], outfall["structure"]) == ("culvert", "C-1")
    assert outfall["shape"].distance(Point(0, -50)) < 0.1


def test_an_inlet_takes_the_valley_above_it():
    result = drainage(valley, INLETS=layer(Point(1, 0), name=["CB-1"]))
    by_way = {row["way"]: row for row in result.rows("OUTFALLS")}
    assert by_way["inlet"]["structure"] == "CB-1"
    assert by_way["inlet"]["onsite_acres"] == approx((400 * 200 - 200 * 80) / ACRE, rel=0.05)
    assert leaving_acres(result) == approx(400**2 / ACRE, abs=0.005)


def test_before_and_after_grading():
    result = drainage(
        dammed,
        PROPOSED_DEM=dem(dammed, 220, 2.0),
        CULVERTS=layer(CULVERT, status=["Proposed"]),
        EXISTING_PONDING="TEMPORARY_OUTPUT",
    )
    assert [row["condition"] for row in result.rows("EXISTING_PONDING")] == ["existing"]
    assert not result.rows("PONDING")
    assert {row["condition"] for row in result.rows("AREAS")} == {"proposed"}


def test_the_proposed_surface_is_laid_over_the_existing():
    result = drainage(
        valley, PROPOSED_DEM=dem(dammed, (-100, -90, 100, -10)), EXISTING_PONDING="memory:"
    )
    assert (len(result.rows("EXISTING_PONDING")), len(result.rows("PONDING"))) == (0, 1)
    assert leaving_acres(result) == approx(400**2 / ACRE, abs=0.005)


@pytest.mark.parametrize("ground", [level, Pad(a=200, b=150)], ids=["level ground", "level pad"])
def test_dead_level_ground_all_drains(ground):
    result = drainage(ground)
    assert leaving_acres(result) == approx(400**2 / ACRE, abs=0.01)
    assert (result["OUTFALL_COUNT"], result["PONDING_COUNT"]) == (0, 0)


def test_a_closed_basin_drains_and_is_reported():
    basin = Pad(h=-3)
    result = drainage(basin)
    [pond] = result.rows("PONDING")
    assert pond["depth_ft"] == approx(3, abs=0.02)
    assert pond["volume_cy"] == approx(basin.volume_cy, rel=0.01)
    assert pond["area_sqft"] == approx(basin.toe.area, rel=0.02)
    assert leaving_acres(result) == approx(400**2 / ACRE, abs=0.01)


@pytest.mark.parametrize("ridge_y_ft", [250, 380, 900, 3000])
def test_the_window_grows_until_it_reaches_the_divide(ridge_y_ft):
    result = drainage(ridged(ridge_y_ft), square(200), (-700, -400, 700, ridge_y_ft + 400), 4.0)
    assert result["UPSLOPE_COMPLETE"] is True
    assert result["UPSLOPE_ACRES"] == approx(200 * (ridge_y_ft - 100) / ACRE, rel=0.05)
    [upslope] = result.rows("UPSLOPE")
    assert upslope["shape"].area / ACRE == approx(result["UPSLOPE_ACRES"], rel=0.05)


def test_a_large_watershed_reaches_the_site_s_outfall():
    """A bowl 3,000 ft wide and long, closed by ridges, whose creek runs through the site."""

    def bowl(x, y):
        inside = 0.05 * np.minimum(np.abs(x), 1500) + 0.005 * np.minimum(y, 3000)
        beyond_ft = np.maximum(np.abs(x) - 1500, 0) + np.maximum(y - 3000, 0)
        return 900 + inside - 0.2 * beyond_ft

    result = drainage(bowl, square(200), (-1700, -400, 1700, 3200), 5.0)
    [outfall] = result.rows("OUTFALLS")
    expected_sqft = 3000 * 3100 - 1500 * 150 - 200**2
    assert result["UPSLOPE_COMPLETE"] is True
    assert outfall["offsite_acres"] == approx(expected_sqft / ACRE, rel=0.02)


@pytest.mark.parametrize("north_ft", [120, 250, 1200])
def test_a_dem_that_ends_first_says_so(north_ft):
    result = drainage(ridged(5000), square(200), (-400, -400, 400, north_ft), 4.0)
    assert result["UPSLOPE_COMPLETE"] is False
    assert result["UPSLOPE_ACRES"] == approx(200 * (north_ft - 100) / ACRE, rel=0.05)
    assert result.warned("ends before the drainage divide")


def test_a_hilltop_has_no_land_above_it():
    result = drainage(lambda x, y: 900 - 0.04 * np.hypot(x, y), extent=200)
    assert (result["UPSLOPE_ACRES"], result["UPSLOPE_COMPLETE"]) == (0, True)
    assert list(acres_by_side(result).values()) == approx([400**2 / 4 / ACRE] * 4, rel=0.05)


def test_runoff_crosses_a_gap_in_the_lidar():
    result = drainage(with_hole(valley, square(50)))
    assert result["OUTFALL_COUNT"] == 1
    assert leaving_acres(result) == approx(400**2 / ACRE, abs=0.005)


def test_where_the_dem_ends_inside_the_site_there_is_no_outfall():
    result = drainage(valley, extent=(-220, 0, 220, 220))
    assert result["OUTFALL_COUNT"] == 0
    assert result.warned("covers only 50 %")
    assert sum(row["shape"].area for row in result.rows("AREAS")) == approx(400 * 200, rel=0.02)


@pytest.mark.parametrize("gap_ft", [0, 0.3])
def test_a_culvert_drawn_in_pieces_is_one_pipe(gap_ft):
    pieces = layer(LineString([(0, -25), (0, -50)]), LineString([(0, -75), (gap_ft, -50)]))
    result = drainage(dammed, CULVERTS=pieces)
    assert (result["PONDING_COUNT"], result["OUTFALL_COUNT"]) == (0, 1)
    assert not result.warned("carries no flow")


def test_a_dem_clipped_to_the_site_gives_no_upslope_figure():
    result = drainage(plane(2), extent=200)
    assert (result["UPSLOPE_ACRES"], result["UPSLOPE_COMPLETE"]) == (None, False)


def test_runoff_in_a_deep_kettle_runs_down_to_its_bottom():
    """A cone 20 ft deep. The site is on its north side, and it spills to the west."""

    def kettle(x, y):
        return np.minimum(880 + 0.1 * np.hypot(x, y), 900 + 0.01 * x)

    result = drainage(kettle, box(-30, 60, 30, 120))
    assert acres_by_side(result) == approx({"south": 60**2 / ACRE}, rel=0.05)
    assert result.warned("would take", "in of runoff")
