"""Stockpiles and wet ground in a review, from layers in another CRS, of lines or of NLCD."""

import numpy as np
import pytest
from osgeo import gdal
from shapely import LineString, Point, box

from support.inputs import NOTHING_NEAR, layer, placed, square, write_raster
from support.running import ONLY_FINDINGS, run

RING = [(-250, -250), (250, -250), (250, 250), (-250, 250)]


def review(**more):
    given = {"SITE": layer(square(200)), "DISTURBANCE": layer(square(50)), "EARTHWORK_CY": 0}
    given["STOCKPILES"] = layer(box(-10, -10, 20, 10), name=["A"])
    return run("review", **NOTHING_NEAR | given | more | ONLY_FINDINGS)


@pytest.mark.parametrize(("x_ft", "violations", "status"), [(25, 0, "met"), (24.9, 1, "not_met")])
def test_a_stockpile_drawn_at_the_setback_keeps_it_in_any_crs(x_ft, violations, status):
    # The road is wide, so that the projection's scale shows in the second decimal.
    result = review(
        SITE=layer(square(400), crs="EPSG:3071"),
        STOCKPILES=layer(box(x_ft + 100, -15, x_ft + 130, 15), name=["A"]),
        ROADS=[layer(LineString([(0, -120), (0, 85)]), width_ft=["200"])],
    )
    assert result.document["figures"]["violations"] == violations
    assert result.status("stockpile_setback/A") == status


@pytest.mark.parametrize(
    "lines", [[RING[:3], [*RING[2:], RING[0]]], [[*RING, (-250, -249)]]], ids=["two", "gap"]
)
def test_lines_that_make_a_ring_are_a_wetland(lines):
    result = review(WETLANDS=[layer(*map(LineString, lines))])
    assert (result["PERMIT"], result.status("stockpile_setback/A")) == ("required", "not_met")
    assert result.finding("sensitive_ground/wetlands")["measured"] == 2500


@pytest.mark.parametrize(("cells", "permit"), [(1, "no_trigger_met"), (3, "undetermined")])
def test_one_cell_of_nlcd_shows_no_wetland(cells, permit):
    codes, middle = np.full((9, 9), 82), placed(Point(0, 0), "EPSG:5070")
    codes[4 - cells // 2 : 5 + cells // 2, 4 - cells // 2 : 5 + cells // 2] = 90
    placement = (middle.x - 135, 30, 0, middle.y + 135, 0, -30)
    raster = write_raster(codes, placement, "EPSG:5070", kind=gdal.GDT_Byte)
    assert review(LAND_COVER=[raster])["PERMIT"] == permit
