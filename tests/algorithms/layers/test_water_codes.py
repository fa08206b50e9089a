"""Which of the DNR's and the USGS's lines and areas count as water, and where their banks are."""

from pathlib import Path

import numpy as np
import pytest
import shapely
from osgeo import gdal
from qgis.core import QgsVectorLayer
from shapely import LineString, Point, box

from support.ground import BASE_FT
from support.inputs import ORIGIN, dem, layer, raw_layer, saved
from support.plans import new_plan, records
from support.running import ONLY_FINDINGS, refusal, run

SITE, WORK = box(-50, -50, 50, 50), box(0, 0, 20, 20)


def line(x):
    return LineString([(x, -600), (x, 600)])


def area(x):
    return box(x, -600, x + 5, 600)


def dnr(code):
    return {"HYDROTYPE": [str(code)], "HYDROID": ["1"]}


def usgs(*codes):
    ids = [f"A{n}" for n in range(len(codes))]
    return {
        "id3dhp": ids,
        "featuretypelabel": ["River"] * len(ids),
        "featuretype": list(map(str, codes)),
    }


def reviewed(algorithm, **inputs):
    return run(algorithm, OUTPUT=str(Path("review").absolute()), **ONLY_FINDINGS, **inputs)


def job(*waters, **inputs):
    inputs = {"SITE": layer(SITE), "DISTURBANCE": layer(WORK), "EARTHWORK_CY": 20, **inputs}
    return {"HYDROGRAPHY": list(waters), "NONE_PRESENT": [1, 2, 3, 4, 5], **inputs}


def permit(*waters, **inputs):
    return reviewed("review", **job(*waters, **inputs)).document["permit"]["status"]


def kinds_in(plan, table):
    """By the place of each feature from the west, where they lie 10 ft apart."""
    return {round(row["shape"].bounds[0] / 10): row["kind"] for row in records(plan, table)}


def test_a_number_of_3dhp_s_means_one_thing_for_each_shape():
    lines = layer(*(line(10 * n) for n in range(1, 8)), **usgs(*range(1, 8)))
    areas = layer(*(box(10 * n, 0, 3000, 600) for n in range(1, 5)), **usgs(*range(1, 5)))
    points = layer(*(Point(10 * n, 0) for n in range(1, 12)), **usgs(*range(1, 12)))
    plan = new_plan(SITE=layer(SITE), HYDROGRAPHY=[saved(lines, "flow.shp"), areas, points])
    of_lines = ["stream", "ditch", "ditch", "water", "water", "pipe", "pipe"]
    assert kinds_in(plan, "hydrography_lines") == dict(enumerate(of_lines, start=1))
    assert kinds_in(plan, "hydrography") == {1: "stream", 2: "ditch", 3: "lake", 4: "lake"}
    assert kinds_in(plan, "hydrography_points") == {7: "water"}


@pytest.mark.parametrize(
    ("shape", "columns", "status"),
    [
        (line, dnr(505), "no_trigger_met"),
        (area, dnr(708), "no_trigger_met"),
        (line, usgs(7), "no_trigger_met"),
        (line, dnr(508), "required"),
        (line, usgs(5), "required"),
        (line, {"featuretype": ["7"]}, "required"),
    ],
)
def test_only_water_sets_off_the_trigger(shape, columns, status):
    assert permit(layer(shape(120), **columns)) == status


@pytest.mark.parametrize("columns", [usgs(5), dnr(503), {"FCode": ["55800"]}])
def test_a_centreline_cannot_show_that_work_is_far_from_water(columns):
    assert permit(layer(line(460), **columns)) == "undetermined"


@pytest.mark.parametrize(
    ("shore_ft", "status"), [(None, "undetermined"), (40, "required"), (300, "no_trigger_met")]
)
def test_a_lake_s_polygon_settles_its_centreline_in_a_plan(shore_ft, status):
    lakes = [layer(box(20 + shore_ft, -580, 900, 580))] if shore_ft else []
    plan = new_plan(**job(layer(line(460), **usgs(5)), *lakes))
    assert reviewed("reviewplan", PLAN=plan).document["permit"]["status"] == status
    assert permit(*(f"{plan}|layername=hydrography{end}" for end in ("", "_lines"))) == status


def test_a_centreline_with_a_width_has_its_banks():
    assert permit(layer(line(460), width_ft=["100"], **dnr(503))) == "no_trigger_met"


def test_lake_wingra_and_sugar_creek(data):
    flowlines = str(data / "usgs_3dhp" / "yahara_flowlines.geojson")
    lakes = f"/vsizip/{data / 'wisconsin' / 'madison_lakes.zip'}"
    gdal.VectorTranslate("lakes.gpkg", lakes, dstSRS="EPSG:8193")
    gdal.VectorTranslate("path.gpkg", flowlines, dstSRS="EPSG:8193", where="id3dhp = '13K8S'")
    [path], shores = (
        [shapely.from_wkt(f.geometry().asWkt()) for f in QgsVectorLayer(name).getFeatures()]
        for name in ("path.gpkg", "lakes.gpkg")
    )
    wingra = max(shores, key=lambda shore: (shore & path).length)
    for feet, with_lake in ((40, "required"), (300, "no_trigger_met")):
        ring = shapely.points(shapely.get_coordinates(wingra.buffer(feet + 10).exterior))
        x, y = np.subtract(max(ring, key=path.distance).coords[0], ORIGIN)
        work = dict.fromkeys(("SITE", "DISTURBANCE"), layer(Point(x, y).buffer(10)))
        assert permit(flowlines, **work) == "undetermined"
        assert permit(flowlines, lakes, **work) == with_lake

    creek = QgsVectorLayer(str(data / "dnr_hydro" / "sugar_creek.geojson"))
    [middle] = creek.getFeatures("HYDROTYPE = 503")
    site = shapely.from_wkt(middle.geometry().asWkt()).centroid.buffer(0.001)
    plan = new_plan(SITE=raw_layer("Polygon", [site.wkt], "EPSG:4326"), HYDROGRAPHY=[creek])
    kinds = sorted(row["kind"] for row in records(plan, "hydrography_lines"))
    assert kinds == ["stream"] * max(len(kinds) - 1, 1) + ["water"]


@pytest.mark.parametrize("columns", [{}, dnr(508), {"kind": ["pond"]}])
@pytest.mark.parametrize(("x", "status"), [(10, "needs_judgement"), (150, "met")])
def test_any_line_of_water_is_a_channel_for_a_pile(columns, x, status):
    ground = dem(lambda x, y: BASE_FT - np.hypot(x - 10, y - 10) / 50, extent=200, cell=4)
    inputs = job(layer(line(x), **columns), STOCKPILES=layer(WORK, name=["A"]))
    result = reviewed("review", EXISTING_DEM=ground, PROPOSED_DEM=ground, Z_UNIT=1, **inputs)
    assert result.status("stockpile_flow/A") == status


def test_catchments_are_refused_as_water():
    catchments = layer(SITE, id3dhp=["A"], areasqkm=["1"])
    assert "catchments" in refusal("review", **job(catchments))
