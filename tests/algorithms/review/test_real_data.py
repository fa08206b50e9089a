"""Public lidar and hydrography, read in place from ../shared/data."""

import numpy as np
import pytest
import shapely
from osgeo import gdal
from pytest import approx
from qgis.core import QgsVectorLayer
from shapely import Point, box

from support.inputs import layer, raw_layer
from support.running import refusal, run


@pytest.mark.usefixtures("either_library")
def test_the_sinsinawa_job(sinsinawa):
    result = run("review", **sinsinawa)
    assert (result["PERMIT"], result.triggers, result["NOT_MET"]) == ("required", "abd", 1)
    assert result.document["figures"]["site_sqft"] == approx(275_555, rel=0.002)
    assert result["DISTURBED_SQFT"] == approx(55_018, rel=0.002)
    assert result["CUT_CY"] == approx(3202, rel=0.01)
    assert result["FILL_CY"] == approx(3203, rel=0.01)
    assert result["NEAR_WATER_CY"] == approx(337, rel=0.03)
    assert result["MATTING_SQFT"] == approx(21_786, rel=0.05)
    assert result.finding("stockpile_setback/A")["measured"] == approx(13.6, abs=0.1)
    assert result.finding("stockpile_setback/B")["measured"] == approx(245.2, abs=0.1)
    assert [row["name"] for row in result.table("outside_limits")] == ["Stockpile A", "Stockpile B"]
    faces = [row for row in result.table("steep_slopes") if row["class"] == "matting"]
    assert {face["ratio"] for face in faces} == {"3.0:1"}
    assert len(faces) <= 4


def test_its_limits_can_be_drafted(sinsinawa):
    with gdal.Open(sinsinawa["PROPOSED_DEM"]) as proposed:
        bounds = (706_455, 4_705_440, 706_615, 4_705_600)
        options = {"outputBounds": bounds, "width": 320, "height": 320, "resampleAlg": "bilinear"}
        existing = gdal.Warp("", sinsinawa["EXISTING_DEM"], format="MEM", **options)
        changed = np.abs(proposed.ReadAsArray() - existing.ReadAsArray()) > 0.01
    result = run("disturbedarea", **sinsinawa | {"DISTURBANCE": None})
    assert result["DISTURBED_SQFT"] == approx(changed.sum() * 0.25 * (3937 / 1200) ** 2, rel=0.03)
    assert result["CUT_CY"] == approx(3202, rel=0.01)


def test_its_elevations_have_no_declared_unit(sinsinawa):
    assert "Z_UNIT" in refusal("review", **sinsinawa | {"Z_UNIT": 0})


def test_one_dem_and_streams_give_a_screen(sinsinawa):
    result = run(
        "review",
        **{name: sinsinawa[name] for name in ("SITE", "EXISTING_DEM", "HYDROGRAPHY", "Z_UNIT")},
    )
    assert result["PERMIT"] == "undetermined"
    assert [result[name] for name in ("DISTURBED_SQFT", "CUT_CY", "FILL_CY", "MATTING_SQFT")] == [
        None
    ] * 4
    for table in ("steep_slopes", "flow_paths", "water_zone", "stockpile_allowed"):
        assert result.table(table)
    assert result.finding("area_trigger/site")["limit"] == 4000
    assert "over 10 cu yd" in result.finding("water_trigger/site")["summary"]
    assert "will need" in result.finding("slope_matting/site")["summary"]
    assert any("no stockpiles" in line for line in result.document["assumptions"])
    assert "met" not in {finding["status"] for finding in result.document["findings"]}


@pytest.mark.parametrize("name", ["bankfull_area", "flood_prone", "features", "stream_network"])
def test_invalid_and_measured_hydrography_agrees_with_qgis(sinsinawa, data, name):
    water = QgsVectorLayer(f"{data / 'sinsinawa' / 'river.gpkg'}|layername={name}")
    piles = QgsVectorLayer(sinsinawa["STOCKPILES"])
    nearest_m = min(
        pile.geometry().distance(feature.geometry())
        for pile in piles.getFeatures()
        for feature in water.getFeatures()
    )
    result = run("setbacks", SITE=sinsinawa["SITE"], STOCKPILES=piles, HYDROGRAPHY=[water])
    assert result["NEAREST_FT"] == approx(nearest_m * 3937 / 1200, abs=0.01)


def test_hummocky_lidar_all_drains_and_ponds_as_deep_as_an_independent_fill(data):
    path = str(data / "minnesota" / "dem.tif")
    with gdal.Open(path) as raster:
        ground_m, (west, _, _, north, _, _) = raster.ReadAsArray(), raster.GetGeoTransform()
    site = box(west, north - 400, west + 400, north)
    result = run(
        "drainage", SITE=raw_layer("Polygon", [site.wkt], "EPSG:26915"), EXISTING_DEM=path, Z_UNIT=2
    )
    leaving = sum(
        row["onsite_acres"] for name in ("OUTFALLS", "REACHES") for row in result.rows(name)
    )
    assert leaving == approx(160_000 / 4046.873, rel=0.001)

    # Planchon and Darboux (2001): flood everything, then let it drain to the edge.
    water_m = np.pad(np.full((398, 398), np.inf), 1) + ground_m
    while True:
        lowest_m = np.min(
            [water_m[r : r + 398, c : c + 398] for r in range(3) for c in range(3)], axis=0
        )
        drained_m = np.maximum(ground_m[1:-1, 1:-1], lowest_m)
        if np.array_equal(drained_m, water_m[1:-1, 1:-1]):
            break
        water_m[1:-1, 1:-1] = drained_m
    ponds = result.rows("PONDING")
    assert max(pond["depth_ft"] for pond in ponds) == approx(
        (water_m - ground_m).max() * 3.2808, rel=0.02
    )
    assert sum(pond["volume_cy"] for pond in ponds) == approx(
        (water_m - ground_m).sum() * 1.308, rel=0.02
    )


def test_a_coarse_dem_in_a_crs_with_no_code(data):
    dem = str(data / "plainfield" / "dem10m.tif")
    site = raw_layer("Polygon", [Point(563_000, 415_000).buffer(150).wkt], "EPSG:3070")
    result = run(
        "review",
        SITE=site,
        EXISTING_DEM=dem,
        HYDROGRAPHY=[str(data / "plainfield" / "all_lakes.shp")],
    )
    assert result.warned("too coarse")
    assert result.document["figures"]["natural_steep_sqft"] is None
    assert sum(row["onsite_acres"] for row in result.table("drainage_areas")) == approx(
        shapely.area(Point(0, 0).buffer(150)) / 4046.873, rel=0.001
    )


def test_a_city_s_streets_are_read_only_near_the_site(data):
    streets = str(data / "wisconsin" / "madison_streets.gpkg")
    lakes = f"/vsizip/{data / 'wisconsin' / 'madison_lakes.zip'}"
    result = run("review", SITE=layer(box(0, 0, 400, 400)), ROADS=[streets], HYDROGRAPHY=[lakes])
    read = {
        source["parameter"]: int(source["detail"].split()[0].replace(",", ""))
        for source in result.document["inputs"]
    }
    assert 0 < read["ROADS"] < 9990 / 5
    assert 0 < result.document["figures"]["allowed_sqft"] < 400**2


def test_an_outfall_before_grading_is_matched_at_most_once(sinsinawa):
    result = run("drainage", EXISTING_OUTFALLS="memory:", **sinsinawa)
    matched = [row["before_acres"] for row in result.rows("OUTFALLS") if row["before_acres"]]
    assert len(matched) == len(set(matched)) > 0
    assert set(matched) <= {row["onsite_acres"] for row in result.rows("EXISTING_OUTFALLS")}
