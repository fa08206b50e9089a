"""A plan as it is drawn on in QGIS, and as revised layers are put into it."""

import shutil
import sqlite3
from contextlib import closing

from pytest import approx
from shapely import LineString, Point, box

from support.editing import draw, loaded, small_plan, uids
from support.ground import Pad, level, plane
from support.inputs import NOTHING_NEAR, dem, layer, square
from support.plans import add, new_plan, records, sql
from support.running import ONLY_FINDINGS, refusal, run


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
        "'County map'", "2019"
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
                Width_FT=["12'", "1,200", "7,5", "3 rods"],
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
    assert result.warned("width_ft", "'3 rods'")
    assert result.warned("date_in", "'30.4.27'")
    origin = records(result["OUTPUT"], "control_points")[-1]["origin"]
    assert origin.endswith(" (unread width_ft: 3 rods) (unread date_in: 30.4.27)")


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
    assert run("reviewplan", PLAN=plan, **ONLY_FINDINGS)["FILL_CY"] == approx(
        Pad().volume_cy, rel=0.005
    )
    with closing(sqlite3.connect(plan)) as database:
        assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)


def test_a_site_that_outgrows_its_ground_is_not_measured_on_thinned_cells():
    whole = dem(plane(2), 900)
    plan = new_plan(SITE=layer(square(100)), EXISTING_DEM=whole)
    for side_ft, is_measured in ((700, True), (1200, False)):
        run("updateplan", PLAN=plan, SITE=layer(square(side_ft)))
        result = run("reviewplan", PLAN=plan, **ONLY_FINDINGS)
        assert result.warned("pick it")
        assert (result.document["figures"]["natural_steep_sqft"] is not None) == is_measured
    run("updateplan", PLAN=plan, EXISTING_DEM=whole)
    assert not run("checklist", PLAN=plan).warned("pick it")
