"""The same drainage for a job that is turned, reprojected, or put on other cells."""

import numpy as np
import pytest
from pytest import approx
from shapely import LineString, Point, Polygon, affinity, box

from support.ground import hill, rounded
from support.inputs import DANE, dem, layer, tin
from support.running import run

LOT = Polygon([(-130, -100), (-130, 100), (130, 100), (130, -60), (90, -100)])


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
    assert any("routed on 2.0 ft cells." in line for line in result.log.lines)
    assert result["UPSLOPE_ACRES"] == approx(5000 * 40 / 43_560, rel=0.01)


@pytest.mark.parametrize(("depth_ft", "outfalls"), [(0.5, 1), (0.4, 0)])
@pytest.mark.parametrize("bed_x_ft", [0, 0.5])
def test_a_swale_of_just_the_least_depth_is_a_channel_wherever_its_bed_lies(
    depth_ft, outfalls, bed_x_ft
):
    def swale(x, y):
        return hill(0.1, 2400)(x, y) + np.minimum(np.abs(x - bed_x_ft) / 10, depth_ft)

    ground = dem(swale, (-60, -40, 60, 2420), 2)
    result = run(
        "drainage", SITE=layer(box(-30, -20, 30, 20)), EXISTING_DEM=ground, CHANNEL_ACRES=0.2
    )
    assert result["OUTFALL_COUNT"] == outfalls
    assert any("only just" in line for line in result.log.lines) is bool(outfalls)


@pytest.mark.parametrize("shift_ft", [0, 0.7])
def test_sheet_flow_into_a_ditch_along_the_line_makes_no_outfall(shift_ft):
    def ground(x, y):
        ditch_ft = np.maximum(1 - np.abs(y + 103) / 3, 0)
        return hill(3, 1000)(x, np.maximum(y, -103)) + 0.01 * x + 0.1 * np.sin(x / 25) - ditch_ft

    result = run(
        "drainage",
        SITE=layer(box(-100, -100, 100, 100)),
        EXISTING_DEM=dem(rounded(ground), np.array([-150, -130, 400, 390]) + shift_ft, 2),
        DITCHES=layer(LineString([(400, -103), (-150, -103)])),
    )
    assert result["OUTFALL_COUNT"] == 0
