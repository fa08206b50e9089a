"""Agencies' layers, each of whose features counts as what its code says."""

from pathlib import Path

import pytest
import shapely
from qgis.core import QgsVectorLayer
from shapely import LineString, box

from erosion_control.core.importers.agencies.recognition import agency_of
from support.inputs import layer, raw_layer, saved
from support.plans import new_plan, records
from support.running import ONLY_FINDINGS, run
from support.village import SITE, submittal

PILE = box(0, 0, 20, 20)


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


def test_nhd_pipes_ditches_and_streams_count_as_what_they_are():
    result = run(
        "review",
        SITE=layer(SITE),
        STOCKPILES=layer(PILE, name=["A"]),
        DISTURBANCE=layer(box(-200, 0, -145, 20)),
        EARTHWORK_CY=50,
        HYDROGRAPHY=[strips(line, FCode=["42823", "34305", "33603", "46003"])],
        NONE_PRESENT=[1, 2, 3, 4, 5],
        **ONLY_FINDINGS,
    )
    setback = result.finding("stockpile_setback/A")
    assert (setback["measured"], "ditch" in setback["summary"]) == (30, True)
    # The ditch is 195 ft from the work, and the stream 205 ft.
    assert "d" not in result.triggers
    assert sum("structures (1)" in line for line in result.log.lines) == 1


def test_nhd_waters_keep_their_kinds_in_a_plan():
    codes = ["39004", "39004", "46600", "43612", "43608", "46006", "77700", "88800", "42800"]
    names = ["Long Lake", *[None] * 8]
    bodies = strips(FCode=codes, GNIS_Name=names, kind=[*[None] * 8, "stream"])
    result = planned(HYDROGRAPHY=[saved(bodies, "NHDWaterbody.shp")])
    kinds = {0: "lake", 1: "pond", 2: "wetland", 3: "stormwater_pond", 5: "stream"}
    assert by_strip(result, "hydrography") == kinds | {6: "water", 7: "water", 8: "stream"}
    assert len(result.log.warnings) == 1
    assert result.warned("'77700'", "'88800'")
    assert result.logged("pools (1)")


def test_a_centreline_counts_as_water_and_is_doubted_until_its_bank_is_given():
    paths = layer(line(60, 0, 0, 20), line(30, 0, 0, 20), FCode=["55800", "33400"])
    river = layer(box(40, 0, 80, 20), FCode=["46006"])
    result = planned(HYDROGRAPHY=[paths, river], STOCKPILES=layer(PILE, name=["A"]))
    assert result.warned("1 artificial", "nearer")
    reviewed = run("reviewplan", PLAN=result["OUTPUT"])
    assert reviewed.finding("stockpile_setback/A")["measured"] == 10
    assert reviewed.warned("1 artificial", "nearer")


@pytest.mark.parametrize(("code", "status"), [(43612, "no_trigger_met"), (39004, "required")])
def test_the_polygon_around_a_centreline_says_whether_it_is_water(code, status):
    path, body = layer(line(60, 0, 0, 20), FCode=[55800]), layer(box(40, 0, 80, 20), FCode=[code])
    job = {"DISTURBANCE": layer(box(0, 0, 30, 30)), "EARTHWORK_CY": 20, **ONLY_FINDINGS}
    job |= {"SITE": layer(SITE), "NONE_PRESENT": [1, 2, 3, 4, 5]}
    result = run("review", HYDROGRAPHY=[path, body], **job)
    assert result["PERMIT"] == status
    assert not result.warned("artificial path")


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


def test_a_layer_with_nothing_left_states_that_there_are_none():
    inputs = {"STOCKPILES": layer(PILE, name=["A"]), "NONE_PRESENT": [0, 2, 3, 4]}
    inputs |= {"WETLANDS": [strips(WETLAND_CL=["Upland", "Upland", "Road"])]}
    result = planned(FLOODPLAINS=[strips(FLD_ZONE=["X"])], **inputs)
    assert result.logged("upland (2)", "roads (1)")
    assert run("reviewplan", PLAN=result["OUTPUT"]).status("stockpile_setback/A") == "met"


def test_an_inventory_s_lake_is_still_a_lake_in_a_plan():
    plan = planned(STOCKPILES=layer(PILE, name=["A"]), WETLANDS=[strips(WETLAND_TYPE=["Lake"])])
    setback = run("reviewplan", PLAN=plan["OUTPUT"]).finding("stockpile_setback/A")
    assert (setback["measured"], "lake" in setback["summary"]) == (10, True)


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
    assert result.warned("'D'", "'X, SFHA_TF")
    assert result.logged("flood (2)")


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
