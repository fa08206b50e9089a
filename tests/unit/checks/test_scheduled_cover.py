"""What the steps of a schedule say of the cover holds for the controls and the soil loss too.

The ground falls south at 4 % to a silt fence.
"""

from dataclasses import replace
from datetime import date

import pytest
from shapely import box

from erosion_control.core.checks.schedule import check_controls_removed
from erosion_control.core.checks.soil_loss import check_sediment_discharge
from erosion_control.core.model.activity_names import read_activity
from support.control_sites import CHECKS, fence, fenced_cover, on_site
from support.ground import hill
from support.in_memory import layer, periods, tasks

LIMITS, PILE = box(-50, 0, 50, 60), box(-15, 20, 15, 50)


def job(*drawn, words="", removed="09-01", seeded_by=None, **others):
    graded, covered, removal = tasks(
        ("rough_grading", "05-01", "06-15"),
        ("stabilization", "06-16", "06-18"),
        ("removal", removed, removed),
    )
    steps = graded, replace(covered, description=words, **seeded_by or {}), removal
    checks = [*CHECKS, check_controls_removed, check_sediment_discharge]
    given = fenced_cover() | {"tasks": steps, "checks": checks} | others
    site = box(-70, -20, 70, 80)
    return on_site(hill(4, 64), site, LIMITS, fence(-60, 60, -2), *drawn, margin_ft=10, **given)


def statuses(result, *rules):
    return [{each.status for each in result.of_rule(rule)} for rule in rules]


@pytest.mark.parametrize(
    ("words", "drawn", "removed", "is_met"),
    [
        ("Seed and mulch", [], "06-19", False),
        ("Seed and mulch", [], "07-09", True),
        ("Sod", [], "06-19", True),
        ("Seed or sod", [(LIMITS, "seeding", {"material": "Sod"})], "06-19", True),
    ],
)
def test_seed_that_a_step_names_needs_its_controls(words, drawn, removed, is_met):
    found = statuses(job(*drawn, words=words, removed=removed), "controls_removed")
    assert found == [{"met" if is_met else "needs_judgement"}]


def test_typed_sod_is_no_better_than_the_seed_that_a_step_names():
    def discharge(words, cover):
        rows = periods(("2027-05-01", "bare"), ("2027-06-18", cover), ("2027-08-17", "end"))
        return job(words=words, periods=rows).figure("discharge")

    seeded = discharge("", "seed_and_mulch")
    assert discharge("Sod", "sod") < discharge("Seed and mulch", "sod") == seeded


@pytest.mark.parametrize(("c", "status"), [("0.05", "not_checked"), ("0.9", "met")])
def test_a_typed_factor_of_covered_ground_does_not_stand_for_the_bare_days(c, status):
    rows = periods(("2027-05-01", c), ("2027-05-20", "end"))
    assert statuses(job(tasks=None, periods=rows), "sediment_discharge") == [{status}]


@pytest.mark.parametrize(("area", "status"), [(PILE, "needs_judgement"), (LIMITS, "met")])
def test_controls_stay_while_the_drawn_seeding_leaves_ground_bare(area, status):
    result = job((area, "seeding", {"material": "Lawn mix"}))
    assert statuses(result, "controls_removed") == [{status}]


@pytest.mark.parametrize("is_seeded", [False, True])
def test_a_pile_that_stays_needs_its_controls_until_its_seed_has_grown(is_seeded):
    pile = layer(PILE, date_in=["2027-05-02"], date_out=["2027-12-01"])
    drawn = [(PILE, "seeding", {"date_in": "2027-06-18"})] * is_seeded
    found = statuses(job(*drawn, stockpiles=pile), "overland_flow", "controls_removed")
    assert found == ([{"met"}, {"met"}] if is_seeded else [{"not_met"}, {"needs_judgement"}])


@pytest.mark.parametrize(
    ("protection", "is_open"), [("Tarp", False), ("Seed", True), ("No tarp", True)]
)
def test_a_tarp_covers_a_pile_at_once(protection, is_open):
    pile = layer(PILE, date_in=["2027-05-02"], date_out=["2027-12-01"], protection=[protection])
    stages = job(stockpiles=pile).analysis.controls.staging.stages
    [in_july] = (each for each in stages if each.starts <= date(2027, 7, 15) < each.ends)
    assert bool(in_july.open_ground) == is_open


def test_a_stabilization_with_no_last_day_does_not_leave_the_ground_bare_for_good():
    assert statuses(job(seeded_by={"end": None}), "sediment_discharge") == [{"not_checked"}]
    assert statuses(job(), "sediment_discharge") == [{"met"}]


def test_taking_out_the_tracking_pad_removes_no_other_control():
    assert read_activity("Remove tracking pad").activities == ("other",)
    assert read_activity("Remove tracking pad and silt fence").activities == ("removal",)
