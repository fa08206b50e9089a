"""The plan file: it gives what its layers gave, and it is never harmed."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal
from osgeo_utils.samples import validate_gpkg
from pytest import approx
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsGeometry,
    QgsProject,
    QgsVectorLayer,
    QgsVectorLayerUtils,
)
from shapely import LineString, Point, affinity, box

from erosion_control.core.formats.plan_file import contents, schema
from support.ground import BASE_FT, Pad, level, noisy, plane, valley
from support.inputs import FEET_PER_METRE, NOTHING_NEAR, dem, layer, placed, saved, square
from support.plans import add, checklist_of, new_plan, put, records, sql, values
from support.running import Log, refusal, run

RELEASED = Path(__file__).parent / "plans"
READERS = ("reviewplan", "checklist", "sitemaps", "updateplan")


def assert_same_review(inputs):
    direct, through = (
        run("review", **inputs).document,
        run("reviewplan", PLAN=new_plan(**inputs)).document,
    )
    assert through["permit"] == direct["permit"]
    for key in ("figures", "project", "county", "rules", "settings"):
        assert through[key] == direct[key]
    assert [(f["key"], f["status"], f["summary"]) for f in through["findings"]] == [
        (f["key"], f["status"], f["summary"]) for f in direct["findings"]
    ]
    return through


def small_plan(**more):
    piles = layer(box(50, 50, 60, 60), box(-60, 50, -50, 60), name=["A", "B"])
    return new_plan(
        SITE=layer(square(140)), STOCKPILES=piles, EXISTING_DEM=dem(plane(2), 80), **more
    )


def loaded(plan, table):
    return QgsProject.instance().addMapLayer(QgsVectorLayer(f"{plan}|layername={table}", table))


def draw(editing, shape):
    feature = QgsVectorLayerUtils.createFeature(
        editing, QgsGeometry.fromWkt(placed(shape).wkt), {}, editing.createExpressionContext()
    )
    assert editing.addFeatures(
        QgsVectorLayerUtils.makeFeatureCompatible(QgsFeature(feature), editing)
    )


def uids(plan, table="stockpiles"):
    return {row["name"]: row["uid"] for row in records(plan, table)}


def test_the_sample_reviews_the_same_from_its_plan(sample):
    assert_same_review(sample)


def test_the_sinsinawa_job_reviews_the_same_from_its_plan(sinsinawa):
    assert_same_review(sinsinawa)


@pytest.mark.parametrize("crs", ["EPSG:3071", "EPSG:3857", "EPSG:4326"])
def test_mixed_crss_units_and_shapes_review_the_same(crs):
    document = assert_same_review(
        {
            "SITE": layer(square(140), crs=crs),
            "STOCKPILES": layer(box(50, 50, 60, 60), box(-65, 50, -55, 60)),
            "HYDROGRAPHY": [
                layer(box(75, 0, 90, 90), crs="EPSG:3071", type=["Detention pond"]),
                layer(LineString([(-80, -200), (-80, 200)]), name=["Mill Creek"]),
            ],
            "WETLANDS": [layer(Point(0, 150))],
            "ROADS": [layer(LineString([(-99, -95), (99, -95)]), width_ft=["30 ft"])],
            "UTILITIES": layer(LineString([(0, -70), (0, 0)]), method=["HDD"]),
            "EXISTING_DEM": dem(lambda x, y: level(x, y) / FEET_PER_METRE, 90, 1.0, "EPSG:3071"),
            "PROPOSED_DEM": dem(Pad(), 80),
        }
    )
    assert document["figures"]["fill_cy"] == approx(Pad().volume_cy, rel=0.005)
    assert any("heights in metres, the only unit" in text for text in document["assumptions"])


def test_answers_settings_and_the_rule_set_travel_with_the_plan():
    Path("rules.toml").write_text("format = 1\n[stockpile_setback]\nlimit_ft = 50\n")
    assert_same_review(
        {
            "SITE": layer(square(140)),
            "STOCKPILES": layer(square(10)),
            "WETLANDS": [layer(box(45, 0, 60, 20))],
            "DITCHES": [layer()],
            "CORRIDORS": [layer(affinity.translate(square(9), 99_000))],
            "NONE_PRESENT": [0, 3],
            "WHOLE_SITE": True,
            "EARTHWORK_CY": 612.5,
            "ONE_TWO_FAMILY": True,
            "EXEMPTION": 3,
            "OTHER_TRIGGERS": [0, 3],
            "COUNTY": "saint croix",
            "PROJECT_NAME": "O'Brien's \"lot\"; DROP TABLE site",
            "ROAD_WIDTH_FT": 31,
            "RULES": "rules.toml",
        }
    )
    Path("rules.toml").write_text("format = 1\n[stockpile_setback]\nlimit_ft = 10\n")
    assert run("reviewplan", PLAN="plan.gpkg").finding("stockpile_setback/1")["limit"] == 50
    assert (
        run("reviewplan", PLAN="plan.gpkg", RULES="rules.toml").finding("stockpile_setback/1")[
            "limit"
        ]
        == 10
    )


def test_a_large_dem_is_clipped_and_its_upslope_land_still_counted():
    def ground(x, y):
        return BASE_FT + 40 - 0.02 * np.abs(y - 2200)

    whole = dem(noisy(ground, 0.02), (-2500, -1000, 2500, 3000), 2)
    document = assert_same_review({"SITE": layer(square(200)), "EXISTING_DEM": whole})
    assert document["figures"]["upslope_complete"]
    with gdal.Open(f"GPKG:{Path('plan.gpkg').absolute()}:existing_dem") as kept:
        assert kept.RasterXSize == approx((200 + 2 * 500) / 2, abs=6)
    assert Path("plan.gpkg").stat().st_size < Path(whole).stat().st_size / 2


def test_a_south_up_dem():
    with gdal.Open(dem(valley, 150)) as north_up:
        x, width, _, y, _, height = north_up.GetGeoTransform()
        flipped = gdal.GetDriverByName("GTiff").CreateCopy("south.tif", north_up)
        flipped.GetRasterBand(1).WriteArray(north_up.ReadAsArray()[::-1])
        flipped.SetGeoTransform((x, width, 0, y + 300 * height, 0, -height))
        flipped.Close()
    assert_same_review({"SITE": layer(square(200)), "EXISTING_DEM": "south.tif"})
    with gdal.Open(f"GPKG:{Path('plan.gpkg').absolute()}:existing_dem") as kept:
        assert kept.ReadAsArray()[0, 0] == approx(valley(-149.5, 149.5))


def test_a_plan_measures_the_same_without_its_project_s_datum_shift():
    project, context = QgsProject.instance(), QgsProject.instance().transformContext()
    wtm, dane = (QgsCoordinateReferenceSystem(code) for code in ("EPSG:3071", "EPSG:8193"))
    wtm_to_dane = "+proj=pipeline +step +proj=affine +yoff=3.048 +step +inv {} +step {}".format(
        *(crs.toProj().split(" +ellps")[0] + " +ellps=GRS80" for crs in (wtm, dane))
    )
    context.addCoordinateOperation(wtm, dane, f"{wtm_to_dane} +units=us-ft")
    project.setTransformContext(context)
    site = layer(square(90))
    plan = new_plan(
        SITE=site,
        DISTURBANCE=site,
        EXISTING_DEM=dem(plane(10), 99, 1.0, "EPSG:3071"),
        PROPOSED_DEM=dem(plane(10), 60),
    )
    project.clear()
    # Moved 10 ft north, a 10 % plane lies 1 ft lower.
    assert run("reviewplan", PLAN=plan)["FILL_CY"] == approx(90 * 90 / 27, rel=0.01)


def test_it_needs_no_other_file():
    inputs = {
        "SITE": saved(layer(square(140)), "site.shp"),
        "EXISTING_DEM": dem(level, 80),
        "PROPOSED_DEM": dem(Pad(), 80),
    }
    Path("sent").mkdir()
    sent = shutil.move(new_plan(**inputs), Path("sent/O'Día #2 100%.gpkg").absolute())
    for path in Path.cwd().glob("*.*"):
        path.unlink()
    assert run("reviewplan", PLAN=str(sent))["FILL_CY"] == approx(Pad().volume_cy, rel=0.005)


def test_it_is_a_valid_geopackage(sample_plan):
    assert validate_gpkg.check(sample_plan, abort_at_first_error=False) == []


def test_its_layers_open_with_symbols_forms_and_value_lists(sample_plan):
    controls = loaded(shutil.copy(sample_plan, "plan.gpkg"), "control_lines")
    fields = controls.fields()
    types = fields.field("type").editorWidgetSetup()
    assert (types.type(), {"Silt fence": "silt_fence"} in types.config()["map"]) == (
        "ValueMap",
        True,
    )
    assert {"Tracking pad": "tracking_pad"} not in types.config()["map"]
    assert fields.field("date_in").editorWidgetSetup().type() == "DateTime"
    assert fields.field("date_in").alias() == "Date in"
    assert "Silt fence" in [category.label() for category in controls.renderer().categories()]
    assert (
        loaded("plan.gpkg", "schedule").fields().field("activity").editorWidgetSetup().type()
        == "ValueMap"
    )
    styles = "".join(row["styleQML"] for row in records("plan.gpkg", "layer_styles"))
    assert "base64:" in styles
    assert ".svg" not in styles


def test_a_pile_drawn_in_qgis_gets_a_name_and_an_id_and_counts_before_it_is_saved():
    plan = small_plan(**NOTHING_NEAR)
    piles = loaded(plan, "stockpiles")
    piles.startEditing()
    draw(piles, square(10))
    piles.deleteFeature(1)
    result = run("reviewplan", PLAN=plan)
    assert [row["name"] for row in result.table("stockpiles")] == ["Stockpile B", "Stockpile C"]
    assert result.warned("unsaved edits")
    assert piles.commitChanges()
    assert len(uids(plan)["C"]) == 32
    piles.setSubsetString("name = 'C'")
    assert len(run("reviewplan", PLAN=plan).table("stockpiles")) == 2


def test_features_keep_their_ids_and_details_across_revisions():
    plan = small_plan(WETLANDS=[layer(box(80, 0, 120, 40), box(-120, 0, -80, 40))])
    before, wetlands = uids(plan), [row["uid"] for row in records(plan, "wetlands")]
    sql(plan, "UPDATE stockpiles SET protection = 'Tarp' WHERE name = 'B'")
    moved = layer(box(0, 0, 9, 9), box(-30, -30, -20, -20), name=["New", "B"])
    resurveyed = layer(box(-121, 0, -80, 42), box(0, 90, 30, 120), box(80, 0, 119, 40))
    run("updateplan", PLAN=plan, STOCKPILES=moved, WETLANDS=[resurveyed])

    after = uids(plan)
    assert (after["B"], after["New"] in before.values()) == (before["B"], False)
    assert {row["name"]: row["protection"] for row in records(plan, "stockpiles")} == {
        "B": "Tarp",
        "New": None,
    }
    east, west, new = (row["uid"] for row in records(plan, "wetlands"))
    assert ([east, west], new in wetlands) == (wetlands, False)
    assert (
        uids(new_plan("other.gpkg", SITE=layer(square(140)), STOCKPILES=moved))["B"] == before["B"]
    )
    copied = new_plan(
        "copy.gpkg", SITE=f"{plan}|layername=site", WETLANDS=[f"{plan}|layername=wetlands"]
    )
    assert [row["uid"] for row in records(copied, "wetlands")] == [east, west, new]


def test_unnamed_features_are_known_by_their_place_not_their_row():
    piles = [box(x, 0, x + 20, 20) for x in (-60, -10, 40)]
    plan = new_plan(SITE=layer(square(140)), STOCKPILES=layer(*piles), TREES=[layer(Point(0, 50))])
    sql(plan, "UPDATE stockpiles SET protection = 'Tarp ' || name")
    sql(plan, "ALTER TABLE trees ADD COLUMN tag TEXT")
    sql(plan, "UPDATE trees SET name = 'Big oak', species = 'Oak', tag = '17'")
    before = uids(plan)
    result = run("updateplan", PLAN=plan, STOCKPILES=layer(*piles[1:]), TREES=[layer(Point(2, 51))])
    assert uids(plan) == {name: before[name] for name in "23"}
    assert [row["protection"] for row in records(plan, "stockpiles")] == ["Tarp 2", "Tarp 3"]
    assert result.warned("Stockpiles", "removed (1)")
    [tree] = records(plan, "trees")
    assert (tree["name"], tree["species"], tree["tag"], tree["shape"].bounds[0]) == (
        "Big oak",
        "Oak",
        "17",
        2,
    )


def test_picking_a_layer_again_keeps_what_was_drawn_and_typed_in_the_plan():
    pond, fence = (
        layer(box(0, 0, 40, 40)),
        layer(LineString([(-60, -60), (60, -60)]), type=["silt fence"]),
    )
    plan = new_plan(SITE=layer(square(140)), HYDROGRAPHY=[pond], CONTROLS=[fence])
    add(plan, "control_areas", square(20), type="tracking_pad")
    sql(plan, "UPDATE hydrography SET kind = 'stormwater_pond'")
    sql(
        plan, "UPDATE sources SET source = 'County map', dated = '2019' WHERE topic = 'hydrography'"
    )
    assert run("updateplan", PLAN=plan, HYDROGRAPHY=[pond], CONTROLS=[fence]).warned(
        "'County map', of 2019"
    )
    assert (len(records(plan, "control_areas")), len(records(plan, "control_lines"))) == (1, 1)
    assert records(plan, "hydrography")[0]["kind"] == "stormwater_pond"
    assert "delete them first" in refusal("updateplan", PLAN=plan, NONE_PRESENT=[0])


def test_columns_are_read_as_people_type_them():
    result = run(
        "newplan",
        SITE=layer(square(140)),
        CONTROLS=[
            layer(
                *(Point(x, 0) for x in range(4)),
                BMP=["Check Dams", "INLET-PROTECTION", " dewatering ", "Flocculant"],
                Width_FT=["12'", "1,200", "7,5", "3 m"],
                DATE_IN=["4/30/2027", "2027/04/30 00:00:00", "2027-4-30", "30.4.27"],
            )
        ],
    )
    rows = [
        (r["type"], r["width_ft"], r["date_in"])
        for r in records(result["OUTPUT"], "control_points")
    ]
    day = "2027/04/30"
    assert rows == [
        ("ditch_check", 12, day),
        ("inlet_protection", 1200, day),
        ("dewatering", 7.5, day),
        ("Flocculant", None, None),
    ]
    assert result.warned("width_ft '3 m'")
    assert result.warned("date_in '30.4.27'")


def test_a_new_surface_goes_into_a_plan_that_qgis_is_editing():
    plan = small_plan()
    piles = loaded(plan, "stockpiles")
    piles.startEditing()
    draw(piles, square(10))
    assert piles.commitChanges(False)
    draw(piles, box(20, 20, 30, 30))
    assert "unsaved edits" in refusal("updateplan", PLAN=plan, STOCKPILES=layer(square(5)))
    run("updateplan", PLAN=plan, EXISTING_DEM=dem(level, 80), PROPOSED_DEM=dem(Pad(), 80))
    assert piles.commitChanges()
    assert list(uids(plan)) == ["A", "B", "C", "D"]
    assert run("reviewplan", PLAN=plan)["FILL_CY"] == approx(Pad().volume_cy, rel=0.005)
    with closing(sqlite3.connect(plan)) as database:
        assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)


def test_an_edit_made_during_a_rewrite_is_not_lost(monkeypatch):
    plan, write = small_plan(), contents.write_surface

    def edit_meanwhile(*arguments):
        add(plan, "stockpiles", square(10), name="Late")
        write(*arguments)

    monkeypatch.setattr(contents, "write_surface", edit_meanwhile)
    assert "edited meanwhile" in refusal("updateplan", PLAN=plan, EXISTING_DEM=dem(level, 80))
    assert "Late" in uids(plan)


def test_a_site_that_outgrows_its_ground_is_not_measured_on_thinned_cells():
    whole = dem(plane(2), 900)
    plan = new_plan(SITE=layer(square(100)), EXISTING_DEM=whole)
    for side_ft, is_measured in ((700, True), (1200, False)):
        run("updateplan", PLAN=plan, SITE=layer(square(side_ft)))
        result = run("reviewplan", PLAN=plan)
        assert result.warned("pick it again")
        assert (result.document["figures"]["natural_steep_sqft"] is not None) == is_measured
    run("updateplan", PLAN=plan, EXISTING_DEM=whole)
    assert not run("checklist", PLAN=plan).warned("pick it again")


@pytest.mark.parametrize("algorithm", ["newplan", "updateplan"])
def test_cancelling_at_any_point_leaves_the_old_plan_whole(algorithm):
    class Impatient(Log):
        def setProgress(self, percent):
            if percent >= self.at_percent:
                self.cancel()

    plan = small_plan()
    before = Path(plan).read_bytes()
    inputs = {
        "SITE": layer(square(100)),
        "EXISTING_DEM": dem(level, 80),
        "PLAN": plan,
        "OUTPUT": plan,
    }
    for at_percent in (0, 40, 80, 100):
        feedback = Impatient()
        feedback.at_percent = at_percent
        run(algorithm, feedback, **inputs)
        assert Path(plan).read_bytes() == before
    assert not list(Path.cwd().glob(".erosion*"))


@pytest.mark.parametrize("surfaces", [0, 1])
def test_a_failed_write_leaves_the_old_plan_whole(monkeypatch, surfaces):
    def full_disk(*arguments):
        raise OSError("No space left on device")

    plan = small_plan()
    before = Path(plan).read_bytes()
    monkeypatch.setattr(contents, "write_paperwork", full_disk)
    inputs = {"SITE": layer(square(100)), "EXISTING_DEM": dem(level, 80) if surfaces else None}
    assert "No space" in refusal("updateplan", PLAN=plan, **inputs)
    assert "No space" in refusal("newplan", OUTPUT=plan, **inputs)
    assert Path(plan).read_bytes() == before


def test_a_plan_that_was_worked_on_is_kept_when_another_takes_its_name():
    plan = small_plan()
    small_plan()
    assert [path.name for path in Path.cwd().glob("*.gpkg")] == ["plan.gpkg"]
    add(plan, "control_points", Point(0, 0), type="inlet_protection")
    assert run("newplan", SITE=layer(square(90)), OUTPUT=plan).warned("plan_earlier.gpkg")
    assert (
        len(records("plan_earlier.gpkg", "control_points")),
        records(plan, "control_points"),
    ) == (1, [])
    new_plan(saved(layer(square(9)), "survey.gpkg"), SITE=layer(square(90)))
    assert len(records("survey_earlier.gpkg", "survey")) == 1
    assert "overwrite" in refusal("newplan", SITE=f"{plan}|layername=site", OUTPUT=plan)


def not_a_database(plan):
    Path(plan).write_text("Dear village engineer,")


def other_layers(plan):
    shutil.move(saved(layer(square(9)), "other.gpkg"), plan)


def a_vrt_in_disguise(plan):
    Path(plan).write_text("<OGRVRTDataSource><OGRVRTLayer name='plan_info'/></OGRVRTDataSource>")


def cut_short(plan):
    Path(plan).write_bytes(Path(plan).read_bytes()[:200_000])


def surface_overwritten(plan):
    sql(plan, "DELLAYER:existing_dem")
    options = ["APPEND_SUBDATASET=YES", "RASTER_TABLE=existing_dem"]
    gdal.Translate(plan, dem(level, 70), format="GPKG", creationOptions=options)


@pytest.mark.parametrize(
    ("harm", "words"),
    [
        (not_a_database, "is not an erosion control plan"),
        (other_layers, "is not an erosion control plan"),
        (a_vrt_in_disguise, "is not an erosion control plan"),
        (cut_short, "'plan.gpkg'"),
        (lambda plan: sql(plan, "DELLAYER:wetlands"), "has lost 'wetlands'"),
        (lambda plan: sql(plan, "DELLAYER:existing_dem"), "has lost 'existing_dem'"),
        (lambda plan: sql(plan, "ALTER TABLE culverts DROP COLUMN status"), "'culverts.status'"),
        (lambda plan: sql(plan, "DELETE FROM site"), "no site boundary"),
        (lambda plan: put(plan, "plan_info", format="99"), "has format 99"),
        (lambda plan: put(plan, "settings", channel_acres="lots"), "channel_acres = 'lots'"),
        (surface_overwritten, "'existing_dem' was replaced"),
    ],
)
def test_an_unusable_plan_is_named_and_left_as_it_was(harm, words):
    plan = small_plan()
    harm(plan)
    before = Path(plan).read_bytes()
    for algorithm in READERS:
        assert words in refusal(algorithm, PLAN=plan)
    assert Path(plan).read_bytes() == before


def test_a_read_only_plan_is_reviewed_but_never_changed():
    plan = small_plan()
    Path(plan).chmod(0o444)
    before = Path(plan).read_bytes()
    assert run("reviewplan", PLAN=plan)["PERMIT"] == "undetermined"
    assert "read-only" in refusal("updateplan", PLAN=plan, STOCKPILES=layer(square(9)))
    assert "read-only" in refusal("newplan", OUTPUT=plan, SITE=layer(square(9)))
    assert Path(plan).read_bytes() == before


def test_an_older_plan_is_migrated_in_a_copy_to_read_and_in_place_to_write(monkeypatch):
    def rename_piles(opened):
        opened.ExecuteSQL("UPDATE stockpiles SET name = 'Old ' || name")

    plan = small_plan()
    monkeypatch.setattr(schema, "FORMAT", schema.FORMAT + 1)
    monkeypatch.setitem(schema.MIGRATIONS, schema.FORMAT - 1, rename_piles)
    before = Path(plan).read_bytes()
    assert run("reviewplan", PLAN=plan).status("stockpile_setback/Old A")
    assert Path(plan).read_bytes() == before
    run("updateplan", PLAN=plan, NONE_PRESENT=[1])
    assert (values(plan, "plan_info")["format"], list(uids(plan))) == (
        str(schema.FORMAT),
        ["Old A", "Old B"],
    )


@pytest.mark.parametrize("number", range(1, schema.FORMAT + 1))
def test_a_plan_of_each_released_format_opens_whole(number):
    """Each holds `Pad()` on level ground, a pile 20 ft from a wetland, and some paperwork."""
    shutil.unpack_archive(RELEASED / f"format_{number}.zip")
    result = run("reviewplan", PLAN="plan.gpkg")
    assert result["FILL_CY"] == approx(Pad().volume_cy, rel=0.005)
    assert (result.finding("stockpile_setback/A")["measured"], result.document["county"]) == (
        20,
        "Dane",
    )
    assert result.document["settings"]["road_width_ft"] == 30
    assert result.finding("stockpile_setback/A")["limit"] == 35
    rows = checklist_of("plan.gpkg")
    assert rows["proposed_access"]["applicant"] == "shown"
    assert rows["proposed_diversion"]["applicant_note"] == "The site is on a ridge."
    assert rows["narrative_soils"]["statement"] == "Silt loam."
    assert rows["narrative_parties"]["applicant"] == "shown"
    assert "has a USGS map" in rows["narrative_site"]["the_plan_holds"]
