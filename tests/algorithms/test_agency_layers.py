"""Agencies' layers, each of whose features counts as what its code says."""

from pathlib import Path

import numpy as np
import pytest
import shapely
from osgeo import gdal
from pytest import approx
from qgis.core import QgsRasterLayer, QgsVectorLayer
from shapely import LineString, Point, box

from erosion_control.core.importers.agencies.recognition import agency_of
from erosion_control.gis.read.role_guess import is_nlcd
from support.ground import BASE_FT
from support.inputs import FEET_PER_METRE, dem, layer, placed, raw_layer, saved, write_raster
from support.plans import new_plan, records
from support.running import ONLY_FINDINGS, refusal, run
from support.village import SITE, submittal

PILE = box(0, 0, 20, 20)
ALBERS = "EPSG:5070"


def strips(shape=box, **columns):
    """One feature for each value, 10 ft wide: the first lies 10 ft east of the pile, then 20..."""
    count = len(next(iter(columns.values())))
    return layer(*(shape(30 + 10 * n, 0, 40 + 10 * n, 20) for n in range(count)), **columns)


def line(west, south, _, north):
    return LineString([(west, south), (west, north)])


def planned(**inputs):
    return run("newplan", SITE=layer(SITE), OUTPUT=str(Path("plan.gpkg").absolute()), **inputs)


def by_strip(result, table, column="kind"):
    rows = records(result["OUTPUT"], table)
    return {round((row["shape"].bounds[0] - 30) / 10): row[column] for row in rows}


def setbacks(**inputs):
    return run("setbacks", SITE=layer(SITE), STOCKPILES=layer(PILE), **inputs)


def logged(result, words):
    return [text for text in result.log.lines if words in text]


@pytest.mark.parametrize(
    ("fields", "title", "role"),
    [
        ("Permanent_Identifier FType FCode", "National Hydrography", "HYDROGRAPHY"),
        ("fcode REACHCODE", "National Hydrography", "HYDROGRAPHY"),
        ("HYDROTYPE WATERBODY_", "24K", "HYDROGRAPHY"),
        ("RIVER_SYS_NAME", "24K", "HYDROGRAPHY"),
        ("WETLAND_CLASS_DESC", "Wisconsin Wetland", "WETLANDS"),
        ("WETLAND_CL", "Wisconsin Wetland", "WETLANDS"),
        ("Wetlands.ATTRIBUTE Wetlands.WETLAND_TYPE", "National Wetlands", "WETLANDS"),
        ("fld_zone zone_subty", "FEMA", "FLOODPLAINS"),
        ("PARCELID TAXPARCELI", "parcels", "PARCELS"),
        ("gridcode NLCD_Land", "NLCD", "LAND_COVER"),
    ],
)
def test_an_agency_is_known_by_its_fields(fields, title, role):
    agency = agency_of(["OBJECTID", *fields.split()])
    assert (title in agency.title, agency.role.name) == (True, role)


@pytest.mark.parametrize("fields", ["", "name kind", "FTYPE HEIGHT", "DN", "attribute", "PARCELID"])
def test_a_field_that_anyone_may_have_proves_nothing(fields):
    assert agency_of(fields.split()) is None


@pytest.mark.parametrize(
    "columns",
    [
        {"FCODE": ["42000.0", "36700", "33600", "46,007"], "REACHCODE": ["1"] * 4},
        {"ftype": ["428", "343", "336", "460"]},
        {"FTYPE": ["Pipeline", "DamWeir", "CanalDitch", "Stream/River"], "FCODE": [None] * 4},
    ],
)
def test_nhd_s_codes_are_read_however_they_are_written(columns):
    result = setbacks(HYDROGRAPHY=[strips(line, **columns)])
    assert (result["NEAREST_FT"], result.warned("codes")) == (30, False)


def test_nhd_pipes_ditches_and_streams_count_as_what_they_are():
    result = run(
        "review",
        SITE=layer(SITE),
        STOCKPILES=layer(PILE, name=["A"]),
        DISTURBANCE=layer(box(-200, 0, -145, 20)),
        EARTHWORK_CY=50,
        HYDROGRAPHY=[strips(line, FCode=["42823", "34305", "33603", "46003"])],
        NONE_PRESENT=[1, 2, 3, 4, 5],
    )
    setback = result.finding("stockpile_setback/A")
    assert (setback["measured"], "ditch" in setback["summary"]) == (30, True)
    # The ditch is 195 ft from the work, and the stream 205 ft.
    assert "d" not in result.triggers
    assert len(logged(result, "leaving out its dams, gauges and other structures (1)")) == 1


def test_nhd_waters_keep_their_kinds_in_a_plan():
    codes = ["39004", "39004", "46600", "43612", "43608", "46006", "77700", "88800", "42800"]
    names = ["Long Lake", *[None] * 8]
    bodies = strips(FCode=codes, GNIS_Name=names, kind=[*[None] * 8, "stream"])
    result = planned(HYDROGRAPHY=[saved(bodies, "NHDWaterbody.shp")])
    kinds = {0: "lake", 1: "pond", 2: "wetland", 3: "stormwater_pond", 5: "stream"}
    assert by_strip(result, "hydrography") == kinds | {6: "water", 7: "water", 8: "stream"}
    assert len(result.log.warnings) == 1
    assert result.warned("'77700' and '88800'", "lake or stream")
    assert logged(result, "swimming pools (1)")


def test_a_centreline_counts_as_water_and_is_doubted_until_its_bank_is_given():
    paths = layer(line(60, 0, 0, 20), line(30, 0, 0, 20), FCode=["55800", "33400"])
    river = layer(box(40, 0, 80, 20), FCode=["46006"])
    result = planned(HYDROGRAPHY=[paths, river], STOCKPILES=layer(PILE, name=["A"]))
    assert result.warned("1 artificial path", "nearer")
    reviewed = run("reviewplan", PLAN=result["OUTPUT"])
    assert reviewed.finding("stockpile_setback/A")["measured"] == 10
    assert reviewed.warned("1 artificial path", "nearer")


@pytest.mark.parametrize(("code", "status"), [(43612, "no_trigger_met"), (39004, "required")])
def test_the_polygon_around_a_centreline_says_whether_it_is_water(code, status):
    path, body = layer(line(60, 0, 0, 20), FCode=[55800]), layer(box(40, 0, 80, 20), FCode=[code])
    job = {"DISTURBANCE": layer(box(0, 0, 30, 30)), "EARTHWORK_CY": 20, **ONLY_FINDINGS}
    job |= {"SITE": layer(SITE), "NONE_PRESENT": [1, 2, 3, 4, 5]}
    result = run("review", HYDROGRAPHY=[path, body], **job)
    assert result["PERMIT"] == status
    assert not result.warned("artificial path")


def test_streams_given_as_ditches_are_pointed_out():
    result = setbacks(DITCHES=[strips(line, FCode=["42800", "46006", "33600"])])
    assert result["NEAREST_FT"] == 20
    assert result.warned("1 feature", "HYDROGRAPHY")


def test_a_user_s_own_codes_do_not_overrule_their_type():
    result = setbacks(HYDROGRAPHY=[strips(line, fcode=["428"], type=["creek"])])
    assert (result["NEAREST_FT"], logged(result, "read as")) == (10, [])


def test_the_dnr_s_hydrography_is_read_from_a_shapefile():
    waters = strips(
        HYDROTYPE=["601", "602", "706", "707", "799"],
        WATERBODY_WBIC=["0", "12", "34", "56", "0"],
        WATERBODY_NAME=["Unnamed", "Mill Creek", "Unnamed", "Mill Flowage", "NA"],
    )
    result = planned(HYDROGRAPHY=[saved(waters, "hydro.shp")])
    kinds, names = (by_strip(result, "hydrography", column) for column in ("kind", "name"))
    assert kinds == dict(enumerate(["ditch", "stream", "pond", "lake", "water"]))
    assert [*filter(None, names.values())] == ["Mill Creek", "Mill Flowage"]
    assert result.warned("'799'")


@pytest.mark.parametrize(
    ("columns", "feet", "kind"),
    [
        ({"WETLAND_CLASS_DESC": ["Upland", "Road", "Forested, Scrub/shrub"]}, 30, "wetland"),
        ({"WETLAND_CL": ["Filled/drained wetland, Forested", "Deep water lake"]}, 20, "lake"),
        ({"wetland_code": ["U", "ROAD", "T3/E2K"]}, 30, "wetland"),
        ({"WETCODE": ["U", "W0Hx"]}, 20, "pond"),
        ({"ATTRIBUTE": ["U", "R2UBH"], "WETLAND_TY": ["Other", "Riverine"]}, 20, "stream"),
        ({"ATTRIBUTE": ["PEM1C"], "WETLAND_TYPE": [None]}, 10, "wetland"),
        ({"WETLAND_TYPE": ["Road ditch wetland"]}, 10, "wetland"),
        ({"WETLAND_CL": ["Upland"], "kind": ["wetland"]}, 10, "wetland"),
    ],
)
def test_not_every_polygon_of_an_inventory_is_a_wetland(columns, feet, kind):
    result = setbacks(WETLANDS=[strips(**columns)], NONE_PRESENT=[0, 2, 3, 4])
    assert result["NEAREST_FT"] == feet
    assert any(f"{feet}.0 ft from a {kind}" in t for t in result.log.lines + result.log.warnings)
    assert not result.warned("codes")


def test_an_unknown_class_of_an_inventory_is_a_wetland():
    result = setbacks(WETLANDS=[strips(WETLAND_CODE=["ZZ9", None, "U"], name=["a", "b", "c"])])
    assert result["NEAREST_FT"] == 10
    assert result.warned("a blank and 'ZZ9'", "counted as a wetland")


def test_a_layer_with_nothing_left_states_that_there_are_none():
    inputs = {"STOCKPILES": layer(PILE, name=["A"]), "NONE_PRESENT": [0, 2, 3, 4]}
    inputs |= {"WETLANDS": [strips(WETLAND_CL=["Upland", "Upland", "Road"])]}
    result = planned(FLOODPLAINS=[strips(FLD_ZONE=["X"])], **inputs)
    assert logged(result, "leaving out its upland (2) and roads (1).")
    assert run("reviewplan", PLAN=result["OUTPUT"]).status("stockpile_setback/A") == "met"


def test_an_inventory_s_lake_is_still_a_lake_in_a_plan():
    plan = planned(STOCKPILES=layer(PILE, name=["A"]), WETLANDS=[strips(WETLAND_TYPE=["Lake"])])
    summary = run("reviewplan", PLAN=plan["OUTPUT"]).finding("stockpile_setback/A")["summary"]
    assert "10.0 ft from a lake" in summary


def test_fema_s_zones_become_floodway_fringe_and_floodplain():
    zones = [
        ("AE", None, "T", "flood_fringe"),
        ("AE", "FLOODWAY", "T", "floodway"),
        ("A", None, "T", "floodplain"),
        ("X", "0.2 PCT ANNUAL CHANCE FLOOD HAZARD", "F", None),
        ("AE", None, "T", "floodplain"),
        ("X", "1 PCT FUTURE CONDITIONS, FLOODWAY", "F", None),
        ("AE", "1100", "T", "floodway"),
        ("X", None, "T", "floodplain"),
        ("D", None, "U", "floodplain"),
        ("AE", "STATE ENCROACHMENT AREA", "T", "floodway"),
    ]
    zone, subtype, flag, kinds = zip(*zones, strict=True)
    result = planned(FLOODPLAINS=[strips(FLD_ZONE=zone, ZONE_SUBTY=subtype, SFHA_TF=flag)])
    assert by_strip(result, "floodplains") == {n: kind for n, kind in enumerate(kinds) if kind}
    assert result.warned("'D' and 'X, SFHA_TF = T'", "counted as a floodplain")
    assert logged(result, "outside the 100-year flood (2)")


def test_parcels_are_named_and_polygons_of_nlcd_get_their_cover():
    parcels = strips(
        PARCELID=["0709-1", None], TAXPARCELID=["9", "0709-2"], SITEADRESS=["12 MILL LN", None]
    )
    cover = strips(gridcode=["82", "43", "99", "0", "21"], cover=[*[None] * 4, "lawn"])
    named = layer(box(80, 0, 90, 20), NLCD_Land=["Developed, Low Intensity"])
    result = planned(PARCELS=[saved(parcels, "parcels.shp")], LAND_COVER=[cover, named])
    assert by_strip(result, "parcels", "name") == {0: "0709-1, 12 MILL LN", 1: "0709-2"}
    covers = {0: "cropland", 1: "woods", 2: "NLCD 99", 4: "lawn", 5: "developed_low"}
    assert by_strip(result, "land_cover", "cover") == covers
    assert result.warned("'99'")


def test_the_village_s_layers_are_read_alike():
    plan = submittal(HYDROGRAPHY=[layer(box(30, 0, 40, 20), kind=["lake"])])
    result = run(
        "overlay",
        PLAN=plan,
        HYDROGRAPHY=[strips(line, FCode=["42800", "42800", "42800", "42800"])],
        WETLANDS=[strips(WETLAND_CL=["Deep water lake", *["Upland"] * 8, "Forested"])],
        FLOODPLAINS=[layer(SITE, FLD_ZONE=["X"])],
    )
    [omitted] = result.table("discrepancies")
    assert omitted["shape"].equals(box(120, 0, 130, 20))


def test_real_layers_are_recognised_or_left_alone(data):
    def agency(source):
        return agency_of(QgsVectorLayer(str(source)).fields().names())

    assert agency(f"/vsizip/{data / 'wisconsin' / 'madison_lakes.zip'}") is None
    assert agency(data / "wisconsin" / "madison_streets.gpkg") is None
    assert agency(data / "plainfield" / "all_lakes.shp") is None
    flowlines = QgsVectorLayer(str(data / "wisconsin" / "NHDFlowline.shp"))
    assert agency(flowlines.source()).role.name == "HYDROGRAPHY"

    [path] = flowlines.getFeatures("FCODE = 55800")
    site = shapely.from_wkt(path.geometry().asWkt()).centroid.buffer(0.001)
    site_layer = raw_layer("Polygon", [site.wkt], "EPSG:4269")
    rows = records(new_plan(SITE=site_layer, HYDROGRAPHY=[flowlines]), "hydrography_lines")
    assert sorted(row["kind"] for row in rows) == ["stream"] * (len(rows) - 1) + ["water"]
    assert len(rows) > 1


def nlcd(codes, name="cover.tif", **options):
    """Cells of 30 m in NLCD's projection, with the middle of the site at the middle of them."""
    middle, (rows, columns) = placed(SITE.centroid, ALBERS), codes.shape[-2:]
    placement = (middle.x - 15 * columns, 30, 0, middle.y + 15 * rows, 0, -30)
    return write_raster(codes, placement, ALBERS, name=name, **{"kind": gdal.GDT_Byte} | options)


@pytest.mark.usefixtures("without_rasterio")
def test_an_nlcd_raster_becomes_land_cover_within_a_mile():
    codes = np.full((400, 400), 82)
    codes[190:200, 190:200], codes[190:200, 200:205] = 41, 43
    codes[210, 210], codes[212, 212], codes[214, 214], codes[0, 0] = 99, 0, 95, 11
    raster = nlcd(codes)
    assert is_nlcd(QgsRasterLayer(raster))
    result = planned(LAND_COVER=[raster])
    shapes = {row["cover"]: row["shape"] for row in records(result["OUTPUT"], "land_cover")}
    cell_sqft, all_sqft = (30 * FEET_PER_METRE) ** 2, (400 + 2 * 5280) ** 2
    cells = {"woods": 150, "NLCD 99": 1, "wetland": 1, "cropland": all_sqft / cell_sqft - 153}
    assert {cover: shape.area / cell_sqft for cover, shape in shapes.items()} == approx(
        cells, rel=1e-3
    )
    assert len(shapes["woods"].geoms) == 1
    # The woods' south edge runs through the middle of the site, but for a datum shift of 3 ft.
    assert shapes["woods"].boundary.distance(SITE.centroid) < 4
    assert shapes["woods"].contains(Point(200, 300))
    assert shapes["woods"].intersection(shapes["cropland"]).area < 0.01
    assert [("'99'" in warning) for warning in result.log.warnings] == [True]


def test_an_nlcd_raster_that_misses_the_site_is_not_used():
    far = write_raster(np.full((9, 9), 82), (0, 30, 0, 2e6, 0, -30), ALBERS, kind=gdal.GDT_Byte)
    result = planned(LAND_COVER=[far])
    assert result.warned("no land cover on the site")
    assert records(result["OUTPUT"], "land_cover") == []


def test_heights_and_pictures_are_no_land_cover():
    for raster in (
        dem(lambda x, y: BASE_FT + x / 50, extent=500, cell=50),
        nlcd(np.full((3, 9, 9), 82), "photo.tif"),
        nlcd(np.arange(81).reshape(9, 9), "impervious.tif"),
    ):
        assert not is_nlcd(QgsRasterLayer(raster))
        message = refusal("newplan", SITE=layer(SITE), LAND_COVER=[raster], OUTPUT="plan.gpkg")
        assert "not NLCD's" in message
