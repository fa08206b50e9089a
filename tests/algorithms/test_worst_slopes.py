"""Soil loss on the terrain: which slope is found, and what the findings say of it."""

import re
from pathlib import Path

import numpy as np
import pytest
from pytest import approx
from shapely import LineString, affinity, box

from support.ground import BASE_FT, Pad, hill, level, noisy, plane, rounded
from support.inputs import FEET_PER_METRE, dem, layer, square
from support.plans import checklist_of
from support.printed import pages_of
from support.running import WITH_HTML, refusal, run
from support.schedules import SEASON, schedule

LIMITS = box(-40, -75, 40, 75)
KEY = "sediment_discharge/Reach 1"
TRAPPED = [("2027-05-01", "bare", "trap"), ("2027-08-01", "end")]
# It takes the whole width of the limits, and is large enough for any soil.
TRAP = {"CONTROLS": [layer(box(-45, -99, 45, -76), type=["sediment_trap"])]}
# R, and its share from 1 May to 1 August.
SUMMER_R = 150 * 0.55467


def inputs(ground=None, rows=SEASON, cell=2, **others):
    surface = dem(ground or hill(4, 76), 110, cell)
    return {
        "SITE": layer(box(-100, -100, 100, 75) if ground is None else square(200)),
        "DISTURBANCE": layer(LIMITS),
        "EXISTING_DEM": surface,
        "PROPOSED_DEM": surface,
        "SOILS": [layer(square(900), musym=["PnB"], k_factor=["0.37"], k_subsoil=["0.42"])],
        "SCHEDULE": schedule(*rows),
        "COUNTY": "Dane",
    } | others


def reviewed(*args, **others):
    return run("review", **inputs(*args, **others))


def worst(result, ground="graded"):
    rows = [row for row in result.table("worst_slopes") if row["ground"] == ground]
    return max(rows, key=lambda row: row["k"] * row["ls"])


@pytest.mark.parametrize(
    ("percent", "toward_deg", "cell_ft"),
    [(4, 180, 1), (2, 20, 1), (5, 45, FEET_PER_METRE), (10, 293, FEET_PER_METRE), (25, 117, 2)],
)
def test_the_slope_of_a_plane_at_any_aspect(percent, toward_deg, cell_ft):
    limits = affinity.rotate(box(-30, -50, 30, 50), -toward_deg)
    result = reviewed(rounded(plane(percent, toward_deg)), cell=cell_ft, DISTURBANCE=layer(limits))
    for slope in (worst(result), worst(result, "stripped")):
        assert slope["percent"] == approx(percent, rel=0.02)
        assert slope["length_ft"] == approx(100, rel=0.05)
        assert slope["shape"].length == approx(slope["length_ft"], abs=0.5)


def test_lidar_s_noise_does_not_break_a_slope():
    slope = worst(reviewed(noisy(plane(4), 0.1), cell=FEET_PER_METRE))
    assert (slope["percent"], slope["length_ft"]) == approx((4, 150), rel=0.1)


def test_the_discharge_is_that_of_the_bare_calculation_and_its_remedies_hold():
    result = reviewed(K_FACTOR=0.15)
    finding = result.finding(KEY)
    assert (finding["status"], finding["limit"]) == ("not_met", 5)
    assert result["DISCHARGE"] == finding["measured"] == approx(17.225 * 0.15 / 0.42, abs=0.02)

    day = re.search(r"\d{4}-\d\d-\d\d", finding["remedy"])[0]
    sooner = [SEASON[0], (day, "seed_and_mulch"), SEASON[2]]
    fenced = [(*row, "silt_fence") for row in SEASON]
    assert "silt fence" in finding["remedy"]
    feet = int(re.search(r"every (\d+) ft", finding["remedy"])[1])
    log = layer(LineString([(-50, 75 - feet), (50, 75 - feet)]), type=["sediment log"])
    for change in ({"rows": sooner}, {"rows": fenced}, {"CONTROLS": [log]}):
        assert reviewed(K_FACTOR=0.15, **change)["DISCHARGE"] <= 5


def test_each_period_takes_its_own_ground_and_the_worse_soil():
    rows = [("2027-05-01", "bare", "", "stripped"), ("2027-08-01", "bare", "", "graded"), SEASON[2]]
    result = reviewed(rows=rows, SITE=layer(LIMITS), PROPOSED_DEM=dem(hill(2, 76), 110, 2))
    # LS for 150 ft is 0.470 at 4 % and 0.227 at 2 %.
    assert result["SOIL_LOSS"] == approx(0.42 * (SUMMER_R * 0.470 + 150 * 0.268 * 0.227), rel=0.01)


def test_a_short_bank_on_an_erodible_soil_beats_a_long_field():
    def ground(x, y):
        return BASE_FT + np.interp(y, (-110, -60, -30, 110), (0, 0.5, 6.5, 9.3))

    slope = worst(reviewed(ground, DISTURBANCE=layer(box(-40, -75, 40, -20))))
    assert (slope["percent"], slope["length_ft"]) == approx((20, 30), rel=0.08)
    halves = box(-99, -99, 0, 99), box(0, -99, 99, 99)
    soils = [layer(*halves, musym=["A", "B"], subsoil_texture=["Fine sand", "Gravelly silt loam"])]
    slope = worst(reviewed(SOILS=soils))
    assert (slope["soil"], slope["k"], slope["shape"].centroid.x > 0) == ("B", 0.48, True)


def test_a_steep_face_counts_as_far_as_the_equation_reaches_unless_it_is_matted():
    def padded(pad, **others):
        ground = {"PROPOSED_DEM": dem(pad, 110, 1), "DISTURBANCE": layer(pad.toe)}
        return reviewed(level, **ground, **others)

    steep = padded(Pad(h=8, s=2.5))
    assert steep.finding("equation_slope/graded")["measured"] == approx(
        Pad(h=8, s=2.5).faces_sqft, rel=0.1
    )
    assert (worst(steep)["percent"], worst(steep)["length_ft"]) == approx((33, 20), abs=2.5)
    pad = Pad(h=6)
    assert (worst(padded(pad))["percent"], worst(padded(pad))["length_ft"]) == approx(
        (25, 24), abs=2.5
    )
    matted = padded(
        pad, CONTROLS=[layer(pad.toe.difference(box(-40, -25, 40, 25)), type=["slope_mat"])]
    )
    assert matted.finding("equation_slope/matted")["measured"] == pad.faces_sqft
    assert worst(matted)["percent"] < 1


def test_a_drawn_slope_stands_in_and_the_terrain_s_own_widens_its_range():
    def planned(efficiency):
        rows = [("2027-05-01", "bare", efficiency), ("2027-08-01", "sod"), ("2027-08-02", "end")]
        drawn = layer(LineString([(0, 0), (0, 25)]), name=["S1"])
        return run("newplan", **inputs(rows=rows), **TRAP, SLOPES=drawn, OUTPUT="plan.gpkg")[
            "OUTPUT"
        ]

    finding = run("reviewplan", PLAN=planned("0.5")).finding(KEY)
    assert finding["measured"] == approx(SUMMER_R * 0.42 * 0.230 * 0.5, abs=0.02)
    assert finding["high"] == approx(SUMMER_R * 0.42 * 0.470 * 0.5, abs=0.02)
    assert (finding["status"], "150 ft at 4.0 %" in finding["summary"]) == ("needs_judgement", True)
    plan = planned("0.75")
    assert run("reviewplan", PLAN=plan).status(KEY) == "met"
    theirs = run("overlay", PLAN=plan).finding(KEY)
    assert (theirs["status"], "stated by the applicant" in theirs["summary"]) == (
        "needs_judgement",
        True,
    )


def test_a_drawn_slope_beyond_the_equation_is_never_met():
    drawn = layer(LineString([(0, 0), (0, 20)]), slope_percent=["40"])
    finding = reviewed(rows=TRAPPED, SLOPES=drawn, K_FACTOR=0.01).finding(KEY)
    assert (finding["status"], "above 33 %" in finding["summary"]) == ("needs_judgement", True)


def test_who_may_confirm_a_factor():
    grant = inputs(rows=TRAPPED, COUNTY="Grant", **TRAP)
    assert run("review", **grant).status(KEY) == "needs_judgement"
    plan = run("newplan", **grant, CONFIRM_FACTORS=True, OUTPUT="plan.gpkg")["OUTPUT"]
    assert run("reviewplan", PLAN=plan).status(KEY) == "met"
    assert run("overlay", PLAN=plan).status(KEY) == "needs_judgement"
    assert run("overlay", PLAN=plan, CONFIRM_FACTORS=True).status(KEY) == "met"


@pytest.mark.parametrize(
    ("gap", "key", "status", "words"),
    [
        ({"SCHEDULE": None}, "sediment_discharge/site", "not_checked", "SCHEDULE"),
        ({"COUNTY": ""}, "sediment_discharge/site", "not_checked", "COUNTY"),
        ({"SOILS": []}, KEY, "not_checked", "SOILS"),
        ({"PROPOSED_DEM": None}, KEY, "not_checked", "surface"),
        ({"CONTROLS": []}, KEY, "not_checked", "CONTROLS"),
        (
            {"rows": [(*row[:2], "", "", "DA-9") for row in SEASON]},
            "sediment_discharge/site",
            "not_checked",
            "'DA-9'",
        ),
    ],
)
def test_what_is_missing_is_named_and_never_met(gap, key, status, words):
    finding = reviewed(**{"rows": TRAPPED} | TRAP | gap).finding(key)
    assert (finding["status"], words in finding["remedy"]) == (status, True)


def test_a_pass_on_part_of_the_soils_is_no_pass():
    soils = layer(
        box(-99, -99, 0, 99), box(0, -99, 99, 99), musym=["PnB", "Ur"], k_factor=["0.3", ""]
    )
    result = reviewed(rows=TRAPPED, SOILS=[soils], **TRAP)
    assert (result.status(KEY), result["DISCHARGE"]) == ("not_checked", None)
    assert "50 % of its disturbed ground has no K factor (Ur)" in result.finding(KEY)["remedy"]
    assert "Line 2" in refusal("review", **inputs(rows=[("2027-05-01", "moss"), SEASON[2]]))


def test_where_nothing_is_enough_it_asks_why():
    hopeless = {
        "ground": plane(30),
        "rows": [("2027-06-14", "bare"), ("2028-06-14", "end")],
        "K_FACTOR": 0.69,
    }
    assert reviewed(**hopeless).status("sediment_explanation/site") == "not_met"
    explained = reviewed(
        **hopeless, EXPLANATION="The <b>quarry</b> face cannot be seeded.", **WITH_HTML
    )
    assert (explained.status("sediment_explanation/site"), explained.status(KEY)) == (
        "needs_judgement",
        "not_met",
    )
    assert "&lt;b&gt;quarry" in Path(explained["REPORT"]).read_text(encoding="utf-8")


def test_a_plan_s_calculations_reach_its_appendix_and_its_checklist():
    plan = run("newplan", **inputs(), **TRAP, OUTPUT="plan.gpkg")["OUTPUT"]
    assert checklist_of(plan)["narrative_soil_loss"]["applicant"] == "missing"
    run("updateplan", PLAN=plan, SCHEDULE=schedule(*TRAPPED))
    row = checklist_of(plan)["narrative_soil_loss"]
    assert (row["applicant"], "3.3 tons per acre" in row["the_plan_holds"]) == ("to_confirm", True)
    text = " ".join(
        " ".join(p.text for p in pages_of(run("calculations", PLAN=plan)["OUTPUT"])).split()
    )
    for words in (
        "150 ft at 4.0 %, on PnB",
        "LS = 0.470",
        "55.47",
        "5/1/2027",
        "105-6(b)",
        "standard 1063",
        "Not checked",
    ):
        assert words in text
