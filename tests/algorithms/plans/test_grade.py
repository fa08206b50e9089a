"""The algorithm `grade`: its outputs, as the other algorithms read them."""

import math

import numpy as np
from lxml import etree
from osgeo import gdal
from pytest import approx
from shapely import LineString, affinity, box

from support.ground import BASE_FT, level, meshed, square
from support.inputs import dem, layer, tin
from support.running import refusal, run
from support.surfaces import corners_of, imported

PAD = affinity.rotate(box(-30, -20, 30, 20), 31)
NAME = '<b>"A" & \x07B</b>'


def pad(side_slope=3, **options):
    return layer(PAD, name=[NAME], elevation_ft=[BASE_FT + 5], side_slope=[side_slope], **options)


def in_order(corners):
    return np.unique(corners.reshape(-1, 3).round(4), axis=0)


def test_the_other_algorithms_read_a_grading_as_it_was_drawn():
    ground, site = dem(level), layer(square(180))
    result = run("grade", GRADING=[pad(4)], EXISTING_DEM=ground, CONTOURS="TEMPORARY_OUTPUT")
    banks_sqft = 200 * 20 + math.pi * 20**2
    assert result["FILL_CY"] == approx((2400 + 2000 + math.pi * 400 / 3) * 5 / 27, rel=0.001)
    assert result.rows("LIMITS")[0]["shape"].area == approx(2400 + banks_sqft, rel=0.001)
    assert [row["elevation_ft"] - BASE_FT for row in result.rows("CONTOURS")] == list(range(6))

    surfaces = {"SITE": site, "EXISTING_DEM": ground}
    steep = run("steepslopes", PROPOSED_TIN=result["OUTPUT_TIN"], **surfaces)
    assert steep["MATTING_SQFT"] == approx(banks_sqft, rel=0.002)
    assert [row["percent"] for row in steep.rows("OUTPUT")] == [25]
    earthwork = run("disturbedarea", PROPOSED_DEM=result["OUTPUT"], **surfaces)
    assert earthwork["FILL_CY"] == approx(result["FILL_CY"], rel=0.002)

    read_back = corners_of(imported(result["LANDXML"]))
    assert in_order(read_back) == approx(in_order(corners_of(result)), abs=2e-4)
    surface = etree.parse(result["LANDXML"]).find(".//{*}Surface")
    assert surface.get("desc") == '<b>"A" &  B</b>'


def test_a_metric_job_is_graded_in_feet_and_shows_its_wall():
    ground = tin(meshed(level, [-100, 100], [-100, 100]))
    berm = layer(LineString([(-40, 70), (40, 70)]), kind=["berm"], width_ft=[4], depth_ft=[3])
    result = run(
        "grade",
        GRADING=[pad(), berm],
        EXISTING_TIN=ground,
        SITE=layer(box(-90, -90, 90, 75), crs="EPSG:3071"),
        WALLS="walls.gpkg",
    )
    (wall,) = result.rows("WALLS")
    assert (wall["retains"], wall["height_ft"]) == ("fill", approx(2, abs=0.02))
    assert result.warned("number 2", "wall")
    with gdal.Open(result["OUTPUT"]) as raster:
        assert raster.ReadAsArray().max() == approx(BASE_FT + 5)
    highest_m = corners_of(imported(result["LANDXML"]))[..., 2].max()
    assert highest_m == approx((BASE_FT + 5) * 1200 / 3937)


def test_a_grading_needs_features_and_ground():
    assert "no ground" in refusal("grade", GRADING=[pad()])
    assert "no features" in refusal("grade", GRADING=[layer()], EXISTING_DEM=dem(level))
