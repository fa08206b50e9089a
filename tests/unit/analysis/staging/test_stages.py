"""The stages of a job: their names, what covers the ground, and which ground lies where.

The work is 80 by 60 ft. A building takes 400 sq ft of it, and paving 800.
"""

from dataclasses import replace
from datetime import date
from itertools import pairwise

import numpy as np
import pytest
from pytest import approx
from shapely import LineString, Point, box

from erosion_control.core.checks.drainage import check_overland_flow
from erosion_control.core.checks.schedule import check_controls_first, check_controls_removed
from erosion_control.core.checks.schedule_order import check_schedule_order
from erosion_control.core.checks.stabilization import check_final_cover, check_idle_ground
from erosion_control.core.checks.stockpiles import check_stockpile_flow
from erosion_control.core.documents.calculations.stages import stage_tables
from support.control_sites import FENCE, SLOPE, WORK, U, on_slope, scheduled
from support.ground import hill
from support.in_memory import dem, layer, tasks

BUILT = layer(
    box(-36, 36, -16, 56), box(0, 30, 40, 50), kind=["building", "paving"], status=["proposed"] * 2
)
GRADED = [("controls", "03-29", "03-31"), ("clearing", "04-01", "04-09")]
GRADED += [("rough_grading", "04-12", "04-30")]
FINISHED = [("final_grading", "07-01", "07-09"), ("stabilization", "07-12", "07-14")]
STORE = [*GRADED, ("building", "05-03", "06-25"), ("stone_base", "05-10", "05-20")]
STORE += [("paving", "06-07", "06-14"), *FINISHED]
EXTENT = (-100, -100, 100, 130)


def day(text):
    return date.fromisoformat(f"2027-{text}")


def stage_on(site, text):
    return next(each for each in site.analysis.controls.staging.stages if day(text) < each.ends)


def covers(site, text):
    return {key: round(area.area) for key, area in stage_on(site, text).covers.items()}


def test_the_stages_are_named_for_their_work_and_leave_no_day_out():
    stages = scheduled(STORE, structures=BUILT).analysis.stages
    assert [(each.starts, each.name) for each in stages] == [
        (day("04-01"), "Clearing and stripping"),
        (day("04-12"), "Rough grading"),
        (day("04-30"), "Building"),
        (day("05-10"), "Building and stone base"),
        (day("05-20"), "Building"),
        (day("06-07"), "Building and paving"),
        (day("06-14"), "Building"),
        (day("06-25"), "Bare ground, no work"),
        (day("07-01"), "Final grading"),
        (day("07-09"), "Stabilization"),
        (day("07-14"), "Seed growing"),
    ]
    assert all(one.ends == other.starts for one, other in pairwise(stages))
    assert stages[-1].ends == day("09-12")
    assert on_slope(FENCE).analysis.stages == []


def test_each_cover_counts_from_the_end_of_its_step():
    site = scheduled(STORE, structures=BUILT)
    assert covers(site, "03-31") == {}
    assert covers(site, "05-19") == {"bare": 4800}
    assert covers(site, "05-20") == {"bare": 4000, "stone_base": 800}
    assert covers(site, "06-14") == {"bare": 4000, "pavement": 800}
    assert covers(site, "07-05") == {"bare": 3600, "pavement": 800, "roof": 400}
    assert covers(site, "07-14") == {"seed_and_mulch": 3600, "pavement": 800, "roof": 400}
    assert covers(site, "09-12") == {"established": 3600, "pavement": 800, "roof": 400}


def test_with_no_step_of_paving_the_building_takes_it_in():
    site = scheduled([*GRADED, ("building", "05-03", "06-25"), *FINISHED], structures=BUILT)
    assert covers(site, "06-24") == {"bare": 4800}
    assert covers(site, "06-25") == {"bare": 3600, "pavement": 800, "roof": 400}


def test_a_trench_reopens_stone_but_not_pavement():
    pipe = layer(LineString([(20, 0), (20, 60)]))
    dug = [("utilities", "05-24", "05-28"), ("utilities", "06-16", "06-18")]
    site = scheduled([*STORE, *dug], structures=BUILT, utilities=pipe)
    assert covers(site, "05-25") == {"bare": 4400, "stone_base": 400}
    assert covers(site, "06-17") == {"bare": 4000, "pavement": 800}


def test_seed_sown_late_in_the_fall_waits_for_the_spring():
    site = scheduled([*GRADED, ("stabilization", "10-01", "10-05")])
    assert site.analysis.stages[-1].ends == date(2028, 5, 15)


def test_a_mistyped_year_makes_no_stage():
    late = WORK, "seeding", {"date_in": "9999-12-30"}
    assert scheduled([*GRADED, *FINISHED], late).analysis.stages[-1].ends.year == 2027


def test_drawn_cover_is_credited_to_its_own_ground():
    sod = box(-40, 0, 0, 60), "seeding", {"date_in": "2027-07-14", "material": "Sod"}
    seed = box(0, 0, 39, 60), "seeding", {"date_in": "2027-07-14", "material": "Seed only"}
    mat = box(0, 0, 40, 30), "slope_mat", {"date_in": "2027-07-14"}
    found = covers(scheduled([*GRADED, *FINISHED], sod, seed, mat), "07-20")
    assert found == approx({"seed": 1200, "seed_and_mulch": 1200, "sod": 2400}, abs=15)


def test_hard_cover_is_no_source_of_uncaught_runoff():
    site = scheduled(STORE, structures=BUILT)
    for text, sqft in (("05-19", 4800), ("05-20", 4000), ("07-05", 3600)):
        [routes] = site.analysis.controls.routes_during(stage_on(site, text))
        assert routes.terrain.area_sqft(routes.uncaught) == approx(sqft, rel=0.02)


def test_stages_that_differ_only_in_cover_share_their_flow():
    controls = scheduled(STORE, FENCE, structures=BUILT).analysis.controls
    assert len(controls.routes) > 2 == len({id(each.fence_of) for each in controls.routes})


@pytest.mark.parametrize(
    ("material", "mat", "taken", "runoff", "removal"),
    [
        ("Lawn mix", [], "07-16", "met", "needs_judgement"),
        ("Lawn mix", [], "08-16", "met", "met"),
        ("Sod", [], "07-16", "met", "met"),
        ("Seed only", [], "07-16", "not_met", "needs_judgement"),
        ("Seed only", [WORK], "07-16", "met", "needs_judgement"),
        ("Seed only", [], "08-16", "met", "met"),
    ],
)
def test_early_removal_is_one_finding_if_the_seed_is_covered(material, mat, taken, runoff, removal):
    drawn = [(WORK, "seeding", {"date_in": "2027-07-14", "material": material})]
    drawn += [(each, "slope_mat", {"date_in": "2027-07-14"}) for each in mat]
    steps = [*GRADED, *FINISHED, ("removal", taken, taken)]
    site = scheduled(steps, FENCE, *drawn, checks=(check_overland_flow, check_controls_removed))
    assert site.status("overland_flow/site") == runoff
    assert site.status("controls_removed/site") == removal


@pytest.mark.parametrize(("again", "status"), [([], "not_met"), (["05-14"], "met")])
def test_building_reopens_temporary_cover(again, status):
    covered = [("temporary_cover", each, each) for each in ("05-01", *again)]
    steps = [*GRADED, *covered, ("building", "05-10", "06-25"), *FINISHED]
    site = scheduled(steps, structures=BUILT, checks=[check_idle_ground])
    assert covers(site, "05-05") == {"seed": 4800}
    assert site.status("idle_ground/site") == status


@pytest.mark.parametrize(("phase", "status"), [("north", "not_met"), ("", "met")])
def test_cover_that_names_a_part_does_not_cover_the_whole(phase, status):
    steps = [*GRADED, ("temporary_cover", "05-01", "05-03", phase), *FINISHED]
    site = scheduled(steps, checks=[check_idle_ground, check_schedule_order])
    assert site.status("idle_ground/site") == status
    assert len(site.keys("schedule_order")) == bool(phase)


@pytest.mark.parametrize(
    ("words", "dated", "status"),
    [
        ("", None, "not_checked"),
        ("Install silt fence", None, "not_checked"),
        ("Install inlet protection", None, "met"),
        ("", "2027-03-30", "met"),
    ],
)
def test_an_undated_control_may_wait_for_a_later_installation(words, dated, status):
    *steps, later = tasks(*GRADED, *FINISHED, ("controls", "05-03", "05-04"))
    site = on_slope(
        (U, "silt_fence", {"date_in": dated}),
        tasks=(*steps, replace(later, description=words)),
        checks=[check_controls_first, check_overland_flow],
    )
    assert [each.status for each in site.findings] == [status, status]


@pytest.mark.parametrize(("base", "status"), [([], "needs_judgement"), (["06-01"], "met")])
def test_ground_that_waits_for_its_paving_is_not_stabilized(base, status):
    steps = [
        *GRADED,
        *FINISHED,
        *(("stone_base", e, e) for e in base),
        ("paving", "09-01", "09-03"),
    ]
    site = scheduled(steps, structures=BUILT, checks=[check_final_cover])
    assert site.status("final_cover/site") == status
    assert covers(site, "08-01")["stone_base" if base else "bare"] == 800


@pytest.mark.parametrize(
    ("steps", "named"),
    [
        (STORE, []),
        ([*GRADED, ("stone_base", "05-10", "05-20"), ("paving", "05-03", "05-07")], ["Paving"]),
        ([*GRADED, ("utilities", "05-20", "05-10")], ["Utilities"]),
        ([*GRADED, ("final_grading", "03-01", "03-05")], ["Final grading and topsoil"]),
    ],
)
def test_a_step_that_cannot_be_is_named(steps, named):
    found = scheduled(steps, checks=[check_schedule_order]).findings
    assert [(each.subject, each.status) for each in found] == [(e, "not_met") for e in named]


def with_a_pit(x, y):
    """Ten feet deep, across the whole slope below y = -10."""
    return SLOPE(x, y) - np.clip(np.minimum(20 - abs(y + 32), 60 - abs(x)), 0, 10)


@pytest.mark.parametrize(("dug_in", "sqft"), [("08", 4800), ("03", 0)])
def test_runoff_cannot_use_what_a_later_phase_digs(dug_in, sqft):
    steps = [("rough_grading", "05-03", "05-25", "1"), ("stabilization", "05-26", "05-28", "1")]
    steps += [("rough_grading", f"{dug_in}-02", f"{dug_in}-20", "2")]
    steps += [("stabilization", f"{dug_in}-21", f"{dug_in}-23", "2")]
    limits = layer(WORK, box(-62, -54, 62, -10), phase=["1", "2"])
    site = scheduled(steps, disturbance=limits, proposed=dem(with_a_pit, EXTENT, 2))
    [routes] = site.analysis.controls.routes_during(stage_on(site, "05-26"))
    assert routes.terrain.area_sqft(routes.uncaught) == approx(sqft, rel=0.02)


@pytest.mark.parametrize(
    ("dated", "works"),
    [(None, [{False}, {False, True}, {True}]), ("2027-05-12", [{False}, {True}, {True}])],
)
def test_an_inlet_works_from_its_date_or_the_end_of_the_utilities(dated, works):
    inlets = layer(Point(0, 20), status=["proposed"], date_in=[dated])
    site = scheduled([*GRADED, ("utilities", "05-10", "05-20"), *FINISHED], inlets=inlets)
    during = (
        site.analysis.controls.routes_during(stage_on(site, text))
        for text in ("05-05", "05-15", "05-20")
    )
    assert [{bool(routes.openings) for routes in each} for each in during] == works
    assert len(site.analysis.interim_runoffs) == 1


@pytest.mark.parametrize(("taken", "status"), [("04-10", "met"), ("05-10", "needs_judgement")])
def test_a_pile_meets_only_the_flow_of_its_own_days(taken, status):
    def hollowed(x, y):
        return hill(3, 102)(x, y) + 0.05 * (60 - abs(abs(x) - 60))

    site = scheduled(
        [*GRADED, *FINISHED],
        proposed=dem(hollowed, EXTENT, 2),
        stockpiles=layer(box(-6, 4, 6, 16), name=["A"], date_out=[f"2027-{taken}"]),
        channel_acres=0.15,
        checks=[check_stockpile_flow],
    )
    assert site.status("stockpile_flow/A") == status


def test_the_calculations_print_every_stage():
    late = U, "silt_fence", {"date_in": "2027-05-20"}
    analysis = scheduled(STORE, late, structures=BUILT).analysis
    cover, ground = stage_tables(analysis)
    assert len(cover.rows) == len(analysis.stages)
    assert cover.rows[0][:6] == [
        "1",
        "Clearing and stripping",
        "2027-04-01",
        "2027-04-11",
        "11",
        "0.11",
    ]
    assert [list(row) for row in ground.rows] == [
        ["1", "Before grading", "None"],
        ["2", "Before grading; or after grading", "None"],
        ["3–4", "After grading", "None"],
        ["5–11", "After grading", analysis.controls.all[0].tag],
    ]
