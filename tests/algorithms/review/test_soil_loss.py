"""Soil loss in a review: its schedule, its factors, who may confirm them, and where they print."""

from pathlib import Path

import pytest
from pytest import approx
from shapely import LineString, box

from support.ground import hill, plane
from support.inputs import dem, layer, square
from support.plans import add, checklist_of, copied, put
from support.printed import pages_of
from support.running import ONLY_FINDINGS, WITH_HTML, refusal, run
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
    return run("review", **ONLY_FINDINGS | inputs(*args, **others))


def test_each_period_takes_its_own_ground_and_the_worse_soil():
    rows = [("2027-05-01", "bare", "", "stripped"), ("2027-08-01", "bare", "", "graded"), SEASON[2]]
    result = reviewed(rows=rows, SITE=layer(LIMITS), PROPOSED_DEM=dem(hill(2, 76), 110, 2))
    # LS for 150 ft is 0.470 at 4 % and 0.227 at 2 %.
    assert result["SOIL_LOSS"] == approx(0.42 * (SUMMER_R * 0.470 + 150 * 0.268 * 0.227), rel=0.01)


@pytest.mark.parametrize(
    ("types", "efficiency"),
    [
        ((), 0),
        (("silt_fence",), 0.4),
        (("sediment_trap",), 0.8),
        (("silt_fence", "sediment_trap"), 0.88),
    ],
)
def test_the_derived_discharge_is_that_of_the_same_dates_typed_by_hand(types, efficiency):
    shapes = {
        "silt_fence": LineString([(-44, 12), (-44, 2), (44, 2), (44, 12)]),
        "sediment_trap": box(-48, -30, 48, -6),
    }
    steps = "rough_grading,2027-05-01,2027-07-25", "stabilization,2027-07-26,2027-08-01"
    Path("work.csv").write_text("\n".join(["activity,starts,ends", *steps]))
    derived = reviewed(
        DISTURBANCE=layer(box(-40, 4, 40, 74)),
        CONTROLS=[layer(shapes[each], type=[each]) for each in types],
        CONSTRUCTION=str(Path("work.csv").absolute()),
        SCHEDULE=None,
    )
    rows = schedule(*((*row, efficiency) for row in SEASON))
    slope = {"K_FACTOR": 0.42, "SLOPE_PERCENT": 4, "SLOPE_LENGTH_FT": 70}
    typed = run("soilloss", SCHEDULE=rows, COUNTY="Dane", **slope)
    for figure in ("SOIL_LOSS", "DISCHARGE"):
        assert derived[figure] == approx(typed[figure], rel=0.02)


def test_a_drawn_slope_stands_in_and_the_terrain_s_own_widens_its_range():
    def planned(efficiency):
        rows = [("2027-05-01", "bare", efficiency), ("2027-08-01", "sod"), ("2027-08-02", "end")]
        drawn = layer(LineString([(0, 0), (0, 25)]), name=["S1"])
        return run("newplan", **inputs(rows=rows), **TRAP, SLOPES=drawn, OUTPUT="plan.gpkg")[
            "OUTPUT"
        ]

    finding = run("reviewplan", PLAN=planned("0.5"), **ONLY_FINDINGS).finding(KEY)
    assert finding["measured"] == approx(SUMMER_R * 0.42 * 0.230 * 0.5, abs=0.02)
    assert finding["high"] == approx(SUMMER_R * 0.42 * 0.470 * 0.5, abs=0.02)
    assert (finding["status"], "150 ft at 4.0 %" in finding["summary"]) == ("needs_judgement", True)
    plan = planned("0.75")
    assert run("reviewplan", PLAN=plan, **ONLY_FINDINGS).status(KEY) == "met"
    theirs = run("overlay", PLAN=plan, **ONLY_FINDINGS).finding(KEY)
    assert (theirs["status"], "applicant" in theirs["summary"]) == ("needs_judgement", True)


def test_who_may_confirm_a_factor():
    grant = inputs(rows=TRAPPED, COUNTY="Grant", **TRAP)
    assert run("review", **grant, **ONLY_FINDINGS).status(KEY) == "needs_judgement"
    plan = run("newplan", **grant, CONFIRM_FACTORS=True, OUTPUT="plan.gpkg")["OUTPUT"]
    assert run("reviewplan", PLAN=plan, **ONLY_FINDINGS).status(KEY) == "met"
    assert run("overlay", PLAN=plan, **ONLY_FINDINGS).status(KEY) == "needs_judgement"
    assert run("overlay", PLAN=plan, CONFIRM_FACTORS=True, **ONLY_FINDINGS).status(KEY) == "met"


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


def test_a_fault_in_the_schedule_is_refused_by_its_line():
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


def test_the_sample_is_not_met_by_a_schedule_of_cover_in_january(sample_plan):
    plan = copied(sample_plan)
    for day, cover in (("01-04", "bare"), ("01-18", "seed_and_mulch"), ("01-29", "end")):
        add(plan, "cover_schedule", starts=f"2027-{day}", cover=cover)
    put(plan, "settings", confirmed_factors="all")
    findings = run("reviewplan", PLAN=plan, **ONLY_FINDINGS).document["findings"]
    assert {f["status"] for f in findings if f["key"].startswith("sediment_d")} == {"not_met"}
