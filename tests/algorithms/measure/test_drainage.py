"""`drainage`: its layers before and after grading, on sites of any size, aspect and placing."""

import math

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from shapely import LineString, Point, Polygon, affinity, box

from support.ground import dammed, hill, noisy, plane, rounded, valley
from support.inputs import DANE, FEET_PER_METRE, dem, layer, square, tin
from support.running import run

ACRE = 43_560
CULVERT = LineString([(0, -25), (0, -75)])
LOT = Polygon([(-130, -100), (-130, 100), (130, 100), (130, -60), (90, -100)])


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


def test_a_road_with_no_culvert_ponds():
    result = drainage(dammed)
    [pond] = result.rows("PONDING")
    # The upstream toe is where 903 - (y + 38) / 3 = 900 + 0.02 y.
    toe_y_ft = (3 - 38 / 3) / (0.02 + 1 / 3)
    assert pond["depth_ft"] == approx(3 - 0.02 * toe_y_ft, abs=0.1)
    assert pond["spill_ft"] == approx(903, abs=0.02)
    assert result.warned("culvert")


def test_a_culvert_across_the_boundary_is_the_outfall():
    result = drainage(dammed, box(-200, -50, 200, 200), CULVERTS=layer(CULVERT, name=["C-1"]))
    [outfall] = result.rows("OUTFALLS")
    assert (outfall["way"], outfall["structure"]) == ("culvert", "C-1")
    assert outfall["shape"].distance(Point(0, -50)) < 0.1


@pytest.mark.parametrize("gap_ft", [0, 0.3])
def test_a_culvert_drawn_in_pieces_is_one_pipe(gap_ft):
    pieces = layer(LineString([(0, -25), (0, -50)]), LineString([(0, -75), (gap_ft, -50)]))
    result = drainage(dammed, CULVERTS=pieces)
    assert (result["PONDING_COUNT"], result["OUTFALL_COUNT"]) == (0, 1)
    assert not result.warned("no flow")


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
    assert result.warned("divide")


def rolling(x, y):
    """A hillside with a draw across it."""
    draw_ft = 2 * np.exp(-(((x + 0.3 * y) / 30) ** 2))
    return hill(4, 130)(x, y) + 0.5 * np.sin(x / 45 + y / 70) - draw_ft


def turned(ground, turn_deg):
    cos, sin = np.cos(np.radians(turn_deg)), np.sin(np.radians(turn_deg))
    return lambda x, y: ground(x * cos + y * sin, y * cos - x * sin)


def areas(site, turn_deg=0, shift_ft=(0, 0), crs=DANE):
    extent = np.array([-210, -210, 210, 210]) + np.tile(shift_ft, 2)
    result = run(
        "drainage",
        SITE=layer(affinity.rotate(site, turn_deg, (0, 0)), crs=crs),
        EXISTING_DEM=dem(turned(rolling, turn_deg), extent, 2),
    )
    return sorted((row["way"], row["onsite_acres"]) for row in result.rows("AREAS"))


@pytest.mark.parametrize("site", [LOT, Point(0, 0).buffer(110)], ids=["a lot", "a circle"])
def test_a_job_drains_the_same_however_it_is_placed(site):
    ways, acres = zip(*areas(site), strict=True)
    assert ways.count("channel") == 1
    for placing in (
        {"turn_deg": 30},
        {"turn_deg": 115},
        {"shift_ft": (0.37, 0.61)},
        {"crs": "EPSG:4326"},
    ):
        other_ways, other_acres = zip(*areas(site, **placing), strict=True)
        assert (other_ways, other_acres) == (ways, approx(acres, abs=0.003))


def test_a_long_road_is_routed_on_fine_cells_at_any_bearing():
    """At 45 degrees, its bounding box would take more than 3 million cells of 2 ft."""
    road = affinity.rotate(box(-2500, -30, 2500, 30), 45)
    corridor = road.buffer(40, join_style="mitre")
    xy = np.array(corridor.exterior.coords[:4])
    corners = np.column_stack([xy, 900 + 0.02 * (xy[:, 1] - xy[:, 0]) / 2**0.5])
    result = run("drainage", SITE=layer(road), EXISTING_TIN=tin(corners[[[0, 1, 2], [0, 2, 3]]]))
    assert any("2.0 ft cells." in line for line in result.log.lines)
    assert result["UPSLOPE_ACRES"] == approx(5000 * 40 / 43_560, rel=0.01)
