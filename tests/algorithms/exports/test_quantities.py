"""`quantities`: quantities and their prices, against closed forms."""

import csv
import math
from contextlib import chdir
from pathlib import Path

import openpyxl
import pytest
from osgeo import gdal
from pytest import approx
from shapely import LineString, MultiPoint, Point, box

from support.ground import Pad, level, plane
from support.inputs import NOTHING_NEAR, dem, layer, square, tin
from support.plans import add, copied, new_plan, put
from support.running import refusal, run

ACRE = 43_560


@pytest.fixture(scope="module")
def template(plugin, tmp_path_factory):
    """180 ft square of disturbed ground, with no surface."""
    with chdir(tmp_path_factory.mktemp("quantities")):
        return new_plan(SITE=layer(square(200)), DISTURBANCE=layer(square(180)), **NOTHING_NEAR)


@pytest.fixture
def plan(template):
    return copied(template)


@pytest.fixture
def fenced(plan):
    add(plan, "control_lines", LineString([(0, 0), (30, 40), (30, 91)]), type="silt_fence")
    return plan


def measured(plan, **inputs):
    """The results, and the rows of the CSV by item."""
    results = run("quantities", PLAN=plan, OUTPUT=str(Path("out.csv").absolute()), **inputs)
    with Path(results["OUTPUT"]).open(encoding="utf-8-sig", newline="") as file:
        return results, {row["Item"]: row for row in csv.DictReader(file)}


def written(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return str(Path(name).absolute())


def test_lengths_counts_stone_and_pits(fenced):
    line = LineString([(0, -50), (12, -50)])
    add(fenced, "control_lines", line, type="wattle", length_ft=25)
    add(fenced, "control_lines", line, type="berm")
    add(fenced, "control_lines", line, type="ditch_check", material="3 in stone", depth_in=24)
    add(fenced, "control_points", Point(5, 5), type="ditch_check", material="Straw log")
    add(fenced, "control_points", MultiPoint([(1, 1), (9, 9)]), type="inlet_protection")
    add(fenced, "control_points", Point(2, 2), type="riprap", length_ft=9, width_ft=6, depth_in=18)
    add(fenced, "control_areas", box(0, 0, 18, 54), type="tracking_pad", depth_in=12)
    add(fenced, "control_areas", box(-60, 0, -30, 60), type="sediment_trap", depth_in=36)
    results, rows = measured(fenced)
    # By the prismoidal formula, with 2:1 sides.
    trap_cy = 3 / 6 * (30 * 60 + 4 * 24 * 54 + 18 * 48) / 27
    check_cy = (2 + 10) / 2 * 2 * 12 / 27
    expected = {
        "Silt fence": 101,
        "Sediment log": 25,
        "Diversion berm": 12,
        "Ditch check": 2,
        "Inlet protection": 2,
        "Tracking pad stone": 36,
        "Riprap": 3,
        "Ditch check stone": check_cy,
        "Trap excavation": trap_cy,
    }
    assert {item: float(rows[item]["Quantity"]) for item in expected} == approx(expected, abs=0.05)
    assert all(rows[item]["Basis"] and not rows[item]["Lacks"] for item in expected)
    assert results["STONE_TONS"] == approx(1.4 * (39 + check_cy), abs=0.1)
    assert (results["FENCE_FT"], results["NOT_MEASURED"], results["GUARANTEE"]) == (101, 0, None)


def test_mat_lies_along_the_slope_and_overlaps_count_once():
    plan = new_plan(SITE=layer(square(120)), EXISTING_DEM=dem(plane(75, 120), 80, 2.0))
    add(plan, "control_areas", box(-45, 0, 15, 30), type="slope_mat")
    add(plan, "control_areas", box(-15, 0, 45, 30), type="slope_mat")
    add(plan, "control_lines", LineString([(0, -30), (0, 30)]), type="channel_mat", width_ft=12)
    results, rows = measured(plan)
    assert rows["Channel mat"]["Quantity"] == f"{12 * 60 * 1.25 / 9:.0f}"
    assert rows["Slope mat"]["Quantity"] == f"{78 * 30 * 1.25 / 9:.0f}"
    assert float(rows["Drawn mat with laps"]["Quantity"]) == approx(1.1 * 425, abs=0.5)
    assert results["MAT_SQYD"] == 425
    assert results["TOPSOIL_CY"] is None
    assert results.warned("Seed", "not known")


def test_steep_faces_with_no_mat_are_shown_apart():
    plan = new_plan(
        SITE=layer(square(140)),
        DISTURBANCE=layer(square(130)),
        EXISTING_DEM=dem(level, 80, 2.0),
        PROPOSED_TIN=tin(Pad(s=3).triangles()),
    )
    add(plan, "control_areas", box(0, -60, 60, 60), type="slope_mat")
    faces_sqft = (104 * 74 - 80 * 50) * math.hypot(1, 1 / 3)
    results, _ = measured(plan)
    assert results["UNMATTED_SQYD"] == approx(faces_sqft / 2 / 9, abs=1)
    flat_sqft = 60 * 120 - (104 * 74 - 80 * 50) / 2
    assert results["MAT_SQYD"] == approx((faces_sqft / 2 + flat_sqft) / 9, abs=2)


def test_topsoil_seed_and_mulch_keep_off_buildings_paving_and_water(plan):
    add(plan, "structures", box(0, 0, 60, 45), kind="building", status="proposed")
    add(plan, "structures", box(-90, -90, -60, -60), kind="paving", status="removed")
    add(plan, "structures", box(-50, 0, -10, 40), kind="envelope", status="proposed")
    add(plan, "hydrography", box(70, 70, 120, 120), kind="pond")
    restored, stripped = 180**2 - 2700 - 400, 180**2 - 900 - 400
    results, rows = measured(plan)
    assert results["TOPSOIL_CY"] == approx(restored / 3 / 27, abs=0.05)
    assert results["STRIPPED_CY"] == approx(stripped / 2 / 27, abs=0.05)
    assert results["SEED_LB"] == approx(131 * restored / ACRE, abs=0.05)
    assert results["MULCH_TONS"] == approx(2 * restored / ACRE, abs=0.005)
    assert results["IMPORT_CY"] == 0
    assert "6 in assumed" in rows["Topsoil to import"]["Basis"]
    assert any("topsoil" in line and "6 in" in line for line in results.log.lines)

    rules = written(
        "rules.toml",
        'format = 1\nname = "Ours"\n[topsoil]\nlimit_in = 6\n'
        '[factors.rates.seed_lb_per_acre]\nvalue = 200\nsource = "The specification"\n',
    )
    for depth_in in (0, 2):
        put(plan, "settings", topsoil_in=str(depth_in))
        results, rows = measured(plan, RULES=rules)
        assert results["IMPORT_CY"] == approx((restored * 6 - stripped * depth_in) / 324, abs=0.05)
    assert results["SEED_LB"] == approx(200 * restored / ACRE, abs=0.05)
    assert "Seed, 200 lb per acre (stated). The specification." in rows


def test_what_cannot_be_measured_is_named_and_its_totals_say_so(fenced):
    add(fenced, "control_points", Point(0, 0), name="=1+1", type="Turbidity curtain")
    add(fenced, "control_points", Point(0, 9), type="silt_fence", name="F")
    add(fenced, "control_areas", box(0, 0, 18, 54), type="tracking_pad")
    add(fenced, "prices", item="silt_fence", unit_price=2)
    results, rows = measured(fenced)
    assert {tag for tag, row in rows.items() if row["Basis"] == "Not measured"} == {
        "'=1+1",
        "F",
        "TP-1",
    }
    assert rows["Silt fence"]["Lacks"] == "No size for F"
    assert (results["FENCE_FT"], results["STONE_CY"], results["NOT_MEASURED"]) == (101, None, 3)
    assert results["GUARANTEE"] == 202
    assert "the full quantity of silt fence" in rows["Total"]["Lacks"]
    assert results.warned("total", "=1+1")

    workbook = run("quantities", PLAN=fenced)["OUTPUT"]
    cells = [cell for row in openpyxl.load_workbook(workbook).active for cell in row]
    assert [cell.data_type for cell in cells if cell.value == "=1+1"] == ["s"]
    assert any("ROUND(B4*D4,2)" in cell.value for cell in cells if cell.data_type == "f")
    with gdal.OpenEx(workbook, gdal.OF_VECTOR) as opened:
        first = [list(row.items().values())[:5] for row in opened.GetLayer(0)][3]
    assert (first[0], first[2]) == ("Silt fence", "ft")
    assert [float(first[column]) for column in (1, 3, 4)] == [101, 2, 202]


def test_a_table_s_prices_go_over_the_plan_s_and_the_output_is_such_a_table(fenced):
    add(fenced, "prices", item="silt_fence", unit_price=9)
    add(fenced, "prices", item="topsoil", unit_price=10)
    text = "Item;Unit;Unit cost\nSILT FENCE;L.F.;$2,25\nSeed;lb;0\nMulch;ton;\nGnomes;EA;5\n"
    output = str(Path("priced.xlsx").absolute())
    results = run("quantities", PLAN=fenced, PRICES=written("prices.csv", text), OUTPUT=output)
    assert results["GUARANTEE"] == 101 * 2.25 + 400 * 10
    assert results.warned("Gnomes", "not used")
    assert results.warned("total", "price", "mulch")
    assert measured(fenced, PRICES=output)[0]["GUARANTEE"] == results["GUARANTEE"]
    assert "overwrite" in refusal("quantities", PLAN=fenced, PRICES=output, OUTPUT=output)


def test_prices_that_would_mislead_are_refused(plan):
    for rows, words in {
        "riprap,ton,40": "measured in 'cu yd'",
        "riprap,cy,-40": "write dollars",
        "riprap,cy,40\nRiprap,cy,45": "another price",
        "riprap,cy,call": "plain number",
    }.items():
        prices = written("prices.csv", f"item,unit,unit price\n{rows}\n")
        assert words in refusal("quantities", PLAN=plan, PRICES=prices)
