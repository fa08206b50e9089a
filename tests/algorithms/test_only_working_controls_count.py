"""A control that cannot work earns nothing, and ground is open whenever anything opens it."""

import numpy as np
import pytest
from shapely import LineString, Point, box, union_all
from shapely.affinity import translate

from erosion_control.core.model.control_types import CONTROL_TYPES, ControlType, Effect, Takeoff
from erosion_control.core.model.pen import Pen
from erosion_control.core.model.roles import LINE
from support.controls import controls, season
from support.ground import hill
from support.inputs import NOTHING_NEAR, dem, layer, square
from support.plans import add, new_plan
from support.running import ONLY_FINDINGS, run
from support.schedules import schedule

SITE, WORK = box(-80, -80, 80, 110), box(-40, 0, 40, 60)
U = LineString([(-50, 8), (-50, -2), (50, -2), (50, 8)])
FENCE = U, "silt_fence", {}
BERM_LINES = [LineString([(x, -2), (0, -20)]) for x in (-55, 55)]
BERMS = [(line, "diversion", {"depth_in": 18}) for line in BERM_LINES]
POOL = box(-12, -66, 12, -18)
SLOPE = hill(3, 102)
SHORT = box(-40, 0, 40, 46)
END, END_DAY = ("2027-07-28", "end"), ("07-28", "end")


def inputs(*drawn, ground=SLOPE, **others):
    surface = dem(ground, SITE.buffer(20).bounds, 2)
    return NOTHING_NEAR | {
        "SITE": layer(SITE),
        "DISTURBANCE": layer(WORK),
        "EXISTING_DEM": surface,
        "PROPOSED_DEM": surface,
        "SOILS": [layer(square(2000), surface_texture=["Silt loam"], hydro_group=["B"])],
        "CONTROLS": controls(*drawn),
        **others,
    }


def reviewed(*drawn, **others):
    return run("review", **inputs(*drawn, **others), **ONLY_FINDINGS)


def trap(shape=POOL, **details):
    return shape, "sediment_trap", {"depth_in": 36, **details}


def test_gaps_that_are_narrower_than_a_cell_are_open():
    def status(gap_ft):
        pieces = (LineString([(x + gap_ft, -2), (x + 2, -2)]) for x in range(-50, 50, 2))
        return reviewed(*((each, "silt_fence", {}) for each in pieces)).status("overland_flow/site")

    assert (status(1), status(0)) == ("not_met", "met")


@pytest.mark.parametrize(("depth_in", "status"), [(2, "not_met"), (12, "met")])
def test_a_log_must_have_some_height(depth_in, status):
    log = U, "sediment_log", {"depth_in": depth_in}
    assert reviewed(log).status("overland_flow/site") == status


@pytest.mark.parametrize(
    ("traits", "status"),
    [
        ({}, "needs_judgement"),
        ({"effect": Effect.NONE}, "not_met"),
        ({"effect": Effect.BARRIER, "min_height_in": 18}, "not_met"),
        ({"effect": Effect.BARRIER, "min_height_in": 12}, "met"),
    ],
    ids=["nothing declared", "no effect", "a barrier that is too low", "a barrier"],
)
def test_a_new_type_passes_only_by_what_it_declares(monkeypatch, traits, status):
    names = {"key": "made_up", "label": "Made up", "prefix": "MU", "pen": Pen("C-ESC-MADE")}
    made_up = ControlType(**names, dimensions=(LINE,), takeoff=Takeoff.NONE, **traits)
    monkeypatch.setitem(CONTROL_TYPES, made_up.key, made_up)
    result = reviewed((U, made_up.key, {"depth_in": 12}))
    assert result.status("overland_flow/site") == status
    if not traits:
        assert result.status("control_details/MU-1") == "not_checked"


def test_the_sides_of_a_perimeter_fence_carry_no_water():
    around = LineString([(-43, 100), (-43, -2), (43, -2), (43, 100)]), "silt_fence", {}
    assert reviewed(around).status("fence_fall/site") == "met"


@pytest.mark.parametrize(
    ("drawn", "status"),
    [
        (trap(), "met"),
        (
            trap(union_all([box(-3, -24, 3, -18), box(0, -24, 40, -23.8), box(40, -50, 70, -20)])),
            "needs_judgement",
        ),
        (trap(bottom_ft=896.5, crest_ft=899.5, top_ft=900.5), "needs_judgement"),
    ],
    ids=["sound", "two pools", "outlet above the ground"],
)
def test_a_trap_is_one_pool_that_runoff_can_fill(drawn, status):
    assert reviewed(drawn, *BERMS).status("trap_size/ST-1") == status


def test_a_trap_that_cannot_work_excuses_no_slope():
    def result(pool):
        long_slope = layer(box(-40, 0, 40, 100))
        return reviewed(FENCE, trap(pool), *BERMS, DISTURBANCE=long_slope)

    assert result(box(-50, -20, 50, -19)).status("fence_slope/SF-1") == "not_met"
    assert result(POOL).status("fence_slope/site") == "met"


def test_a_trap_that_is_a_point_takes_up_its_area():
    marsh = [layer(box(-80, -80, 80, -30))]
    result = reviewed(trap(Point(0, -20), width_ft=50, length_ft=50), WETLANDS=marsh)
    assert result.status("control_location/ST-1") == "not_met"


@pytest.mark.parametrize(("south", "status"), [(-104, "not_met"), (-80, "met")])
def test_the_road_is_no_part_of_a_tracking_pad(south, status):
    pad = box(-12, south, 12, south + 50), "tracking_pad", {"depth_in": 12}
    others = {
        "ROADS": [layer(box(-200, -104, 200, -80))],
        "DISTURBANCE": layer(box(-40, -80, 40, 0)),
    }
    assert reviewed(pad, **others).status("access/TP-1") == status


@pytest.mark.parametrize(("west", "is_astray"), [(5, True), (-8, False)])
def test_a_ditch_check_must_span_the_flow(west, is_astray):
    checks = [(LineString([(west, y), (13, y)]), "ditch_check", {}) for y in (-50, 0, 50)]
    result = reviewed(
        *checks,
        ground=lambda x, y: SLOPE(x, y) - np.clip(2 - np.abs(x) / 5, 0, 2),
        DISTURBANCE=layer(box(-14, -60, 14, 90)),
        DITCHES=[layer(LineString([(0, 90), (0, -60)]))],
    )
    keys = [finding["key"] for finding in result.document["findings"]]
    assert ("ditch_checks/placement" in keys) == is_astray


@pytest.mark.parametrize(("placed", "status"), [("03-01", "not_met"), ("05-10", "met")])
def test_a_pile_needs_its_fence_from_the_day_that_it_is_placed(placed, status):
    pile = layer(box(-20, 10, 20, 50), date_in=[f"2027-{placed}"], date_out=["2027-07-01"])
    plan = new_plan(**inputs(FENCE, STOCKPILES=pile))
    season(plan)
    result = run("reviewplan", PLAN=plan, **ONLY_FINDINGS)
    assert result.status("overland_flow/site") == result.status("controls_first/site") == status


def test_a_date_that_cannot_be_read_is_not_taken_as_on_time():
    result = reviewed((U, "silt_fence", {"date_in": "2027-06-31"}))
    assert result.status("overland_flow/site") == "not_checked"
    assert result.warned("2027-06-31")


def scheduled(steps, *drawn, **others):
    plan = new_plan(**inputs(*drawn, **others))
    for activity, starts, ends, *phase in steps:
        dates = {"starts": f"2027-{starts}", "ends": f"2027-{ends}"}
        add(plan, "schedule", activity=activity, phase="".join(phase), **dates)
    return run("reviewplan", PLAN=plan, **ONLY_FINDINGS)


def cover(*rows):
    dated = ((f"2027-{day}", name, "silt_fence" * (name != "end")) for day, name in rows)
    soils = [layer(square(2000), surface_texture=["Silt loam"], k_factor=["0.37"])]
    return {"SCHEDULE": schedule(*dated), "SOILS": soils, "COUNTY": "Dane", "CONFIRM_FACTORS": True}


def discharge(result):
    [finding] = (f for f in result.document["findings"] if f["key"].startswith("sediment_disch"))
    return finding


WEST, EAST = box(-60, 0, -20, 60), box(20, 0, 60, 60)
MAY = [("controls", "04-28", "04-30"), ("rough_grading", "05-03", "05-25")]
MAY += [("stabilization", "05-26", "05-28"), ("removal", "08-01", "08-02")]
AUGUST = [("controls", "08-10", "08-12"), ("rough_grading", "08-16", "09-02")]
AUGUST += [("stabilization", "09-03", "09-05"), ("removal", "11-10", "11-11")]
PHASES = [*((*step, "1") for step in MAY), *((*step, "2") for step in AUGUST)]


def phased(steps, *drawn, **others):
    fences = [
        (LineString([(x, 8), (x, -2), (x + 56, -2), (x + 56, 8)]), "silt_fence", {"phase": phase})
        for x, phase in ((-68, "1"), (12, "2"))
    ]
    limits = layer(WEST, EAST, phase=["1", "2"])
    return scheduled(steps, *fences, *drawn, DISTURBANCE=limits, ground=hill(4, 62), **others)


def test_each_phase_loses_soil_only_in_its_own_days():
    first = ("05-03", "bare"), ("05-28", "seed_and_mulch")
    second = ("08-16", "bare"), ("09-05", "seed_and_mulch"), ("11-04", "end")
    finding = discharge(phased(PHASES, **cover(*first, *second)))
    # Phase 1, by Handbook 537 and zone 101: 9.2 % of R while bare, 45.6 % while seeded and
    # fenced, and 8.8 % after its fence is gone.
    tons = 150 * 0.37 * 0.326 * (0.6 * (0.092 + 0.0456) + 0.0088)
    assert (finding["status"], finding["high"]) == ("met", pytest.approx(tons, rel=0.03))


def test_a_general_step_for_controls_does_not_hide_a_phase_s_late_one():
    late = [MAY[0], *PHASES[1:4], ("controls", "08-25", "08-27", "2"), *PHASES[5:]]
    assert phased(late).status("controls_first/phase 2") == "not_met"


@pytest.mark.parametrize(("date_out", "is_missed"), [("05-30", True), ("11-10", False)])
def test_each_work_area_needs_the_pad_at_its_own_way_out(date_out, is_missed):
    pads = [
        (box(x, 58, x + 24, 110), "tracking_pad", {"depth_in": 12, "date_out": f"2027-{out}"})
        for x, out in ((-60, "11-10"), (36, date_out))
    ]
    drives = layer(*(pad for pad, *_ in pads), kind=["paving"] * 2, status=["proposed"] * 2)
    reaching = layer(*(box(x, 0, x + 40, 110) for x in (-60, 20)), phase=["1", "2"])
    others = {"ROADS": [layer(box(-200, 110, 200, 134))], "STRUCTURES": [drives]}
    result = scheduled(PHASES, *pads, DISTURBANCE=reaching, **others)
    assert ("access/site" in (f["key"] for f in result.document["findings"])) == is_missed


@pytest.mark.parametrize(("claimed", "is_met"), [("established", False), ("sod", True)])
def test_grass_is_not_established_on_the_day_that_it_is_sown(claimed, is_met):
    rows = cover(("05-03", "bare"), ("05-28", claimed), ("07-28", "end"))
    finding = discharge(scheduled(MAY, FENCE, ground=hill(8, 48), DISTURBANCE=layer(SHORT), **rows))
    assert (finding["status"] == "met") == is_met


def test_a_fence_across_the_way_out_is_open():
    def status(south):
        pad = box(10, south, 34, south + 50), "tracking_pad", {"depth_in": 12}
        return reviewed(FENCE, pad).status("overland_flow/site")

    assert (status(-20), status(60)) == ("needs_judgement", "met")


@pytest.mark.parametrize(("south", "status"), [(-70, "needs_judgement"), (10, "met")])
def test_paving_outside_the_limits_needs_a_control_too(south, status):
    lot = layer(box(-30, south, 30, south + 70), kind=["paving"], status=["proposed"])
    assert reviewed(FENCE, STRUCTURES=[lot]).status("overland_flow/site") == status


@pytest.mark.parametrize(("paved", "status"), [("05-20", "needs_judgement"), ("08-20", "met")])
def test_a_trap_is_not_paved_over_while_it_serves(paved, status):
    lot = [layer(POOL.buffer(2), kind=["paving"], status=["proposed"])]
    result = scheduled([*MAY, ("building", "05-10", paved)], trap(), *BERMS, STRUCTURES=lot)
    assert result.status("trap_size/ST-1") == status


@pytest.mark.parametrize(("south", "status"), [(30, "not_met"), (60, "met")])
def test_a_fence_cannot_stand_in_a_building(south, status):
    row = translate(U, 0, 52), "silt_fence", {}
    house = [layer(box(-30, south, 30, south + 35), kind=["building"], status=["proposed"])]
    result = reviewed(FENCE, row, DISTURBANCE=layer(box(-40, 0, 40, 100)), STRUCTURES=house)
    slopes = (f for f in result.document["findings"] if f["key"].startswith("fence_slope"))
    assert {finding["status"] for finding in slopes} == {status}


def test_a_filter_strip_on_pavement_earns_nothing():
    def tons(**others):
        rows = schedule(("2027-05-03", "bare", "filter_strip"), ("2027-05-28", "sod"), END)
        strip = box(-60, -40, 60, -2), "filter_strip", {}
        return discharge(
            reviewed(strip, **cover(("05-03", "bare"), END_DAY) | {"SCHEDULE": rows}, **others)
        )["low"]

    paved = [layer(box(-70, -45, 70, -1), kind=["paving"])]
    assert tons() / tons(STRUCTURES=paved) == pytest.approx(0.6, abs=0.02)


def test_limits_around_a_trap_keep_its_credit():
    rows = schedule(("2027-05-03", "bare", "sediment_trap"), END)

    def tons(limits):
        others = cover(("05-03", "bare"), END_DAY) | {
            "SCHEDULE": rows,
            "DISTURBANCE": layer(limits),
        }
        return discharge(reviewed(trap(), *BERMS, **others))["low"]

    # The slope grows by the way to the trap, but an uncredited one would lose five times as much.
    assert tons(WORK | union_all([POOL, *BERM_LINES]).buffer(3.5)) < 1.5 * tons(WORK)


@pytest.mark.parametrize(("taken", "status"), [("12-01", "not_met"), ("05-25", "met")])
def test_a_pile_that_outlasts_the_fence_is_open_ground(taken, status):
    pile = layer(box(-20, 10, 20, 50), date_in=["2027-05-10"], date_out=[f"2027-{taken}"])
    assert scheduled(MAY, FENCE, STOCKPILES=pile).status("overland_flow/site") == status


@pytest.mark.parametrize(("month", "status"), [(10, "needs_judgement"), (7, "met")])
def test_controls_stay_until_seed_can_have_grown(month, status):
    steps = [*MAY[:2], ("stabilization", f"{month:02}-01", f"{month:02}-02")]
    steps += [("removal", f"{month + 2:02}-10", f"{month + 2:02}-11")]
    seeding = WORK, "seeding", {"material": "Seed mix"}
    assert scheduled(steps, FENCE, seeding).status("controls_removed/site") == status


def street():
    return {"ROADS": [layer(box(-200, -104, 200, -80))]}


@pytest.mark.parametrize(("south", "status"), [(-45, "needs_judgement"), (-80, "met")])
def test_a_tracking_pad_reaches_the_road(south, status):
    pad = box(-12, south, 12, south + 50), "tracking_pad", {"depth_in": 12}
    result = reviewed(pad, DISTURBANCE=layer(box(-40, -80, 40, 20)), **street())
    assert result.status("access/TP-1") == status


def test_a_tracking_pad_sheds_no_soil():
    sides = (
        LineString([(a, -30), (a, -80), (b, -80), (b, -30)]) for a, b in ((-48, -10), (10, 48))
    )
    pad = box(-10, -80, 10, -30), "tracking_pad", {"depth_in": 12}
    drawn = pad, *((side, "silt_fence", {}) for side in sides)
    result = reviewed(*drawn, DISTURBANCE=layer(box(-40, -80, 40, -30)), **street())
    assert result.status("overland_flow/site") == "met"


def test_a_trench_in_the_pavement_has_no_place_for_a_pad():
    others = {"ROADS": [layer(box(-200, 0, 200, 30))], "DISTURBANCE": layer(box(-70, 10, 70, 18))}
    assert reviewed(FENCE, **others).status("access/site") == "needs_judgement"


@pytest.mark.parametrize(
    ("material", "status"), [("Temporary seed, oats", "needs_judgement"), ("Lawn mix", "met")]
)
def test_temporary_seed_is_no_final_cover(material, status):
    seeding = WORK, "seeding", {"material": material, "date_in": "2027-05-28"}
    steps = [*MAY, ("final_grading", "05-24", "05-25")]
    assert scheduled(steps, FENCE, seeding).status("final_cover/site") == status


@pytest.mark.parametrize(("sown", "status"), [("08-31", "needs_judgement"), ("05-11", "met")])
def test_idle_ground_is_not_covered_by_seed_that_is_drawn_for_later(sown, status):
    steps = [("rough_grading", "05-03", "05-10"), ("stabilization", "08-30", "08-31")]
    seeding = box(-40, 0, 40, 30), "seeding", {"date_in": f"2027-{sown}"}
    rows = cover(("05-03", "bare"), ("05-11", "seed_and_mulch"), ("10-30", "end"))
    assert scheduled(steps, FENCE, seeding, **rows).status("idle_ground/site") == status


@pytest.mark.parametrize(
    ("words", "status"),
    [("Silt fence or tarp", "needs_judgement"), ("Seed and mulch per DNR 1059", "met")],
)
def test_a_pile_that_may_have_only_a_fence_is_not_stabilized(words, status):
    details = {"name": ["A"], "protection": [words], "date_out": ["2027-07-20"]}
    result = scheduled(MAY, FENCE, STOCKPILES=layer(box(-20, 10, 20, 50), **details))
    assert result.status("idle_pile/A") == status
