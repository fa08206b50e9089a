"""The typical schedule, what rests on it, and dates that cannot be."""

from dataclasses import replace
from datetime import date
from itertools import pairwise

import pytest
from shapely import LineString, box

from erosion_control.core.analysis.staging.typical_schedule import typical_schedule
from erosion_control.core.checks import schedule, stabilization
from erosion_control.core.checks.assumptions import finding_with_assumption
from erosion_control.core.checks.schedule_order import check_schedule_order
from support.in_memory import Checked, layer, make_plan, tasks

START = date(2027, 5, 3)
BUILT = layer(
    box(0, 0, 40, 40), box(40, 0, 80, 40), kind=["building", "paving"], status=["proposed"] * 2
)
STRIP = box(0, 0, 1600, 30)
JOBS = {
    "house": {"site": box(0, 0, 100, 100), "one_two_family": True},
    "store": {"site": box(0, 0, 400, 400), "structures": BUILT},
    "main": {"site": STRIP, "utilities": LineString([(0, 15), (1600, 15)])},
}
CHECKS = (
    schedule.check_controls_first,
    schedule.check_controls_removed,
    stabilization.check_final_cover,
    stabilization.check_idle_ground,
)


def typical(name, **changes):
    inputs = JOBS[name] | changes
    plan = make_plan(disturbance=inputs["site"], **inputs)
    return replace(plan, tasks=typical_schedule(plan, START))


@pytest.mark.parametrize(
    ("name", "own"),
    [
        ("house", {"rough_grading", "building"}),
        ("store", {"rough_grading", "building", "stone_base", "paving"}),
        ("main", set()),
    ],
)
def test_a_typical_schedule_fits_its_job_and_the_ordinance_and_says_that_it_is_assumed(name, own):
    plan = typical(name)
    activities = {task.activity for task in plan.tasks}
    assert activities & {"rough_grading", "building", "stone_base", "paving"} == own
    assert plan.tasks[0].start == START
    in_turn = [task for task in plan.tasks if task.activity != "temporary_cover"]
    assert all(one.start <= one.end < other.start for one, other in pairwise(in_turn))
    confirmed = replace(plan, tasks=tuple(replace(t, is_assumed=False) for t in plan.tasks))
    for finding in Checked(plan, *CHECKS).findings:
        assert finding.status == "met", finding.summary
        assert "assumed schedule" in finding_with_assumption(finding, plan).summary
        assert "assumed schedule" not in finding_with_assumption(finding, confirmed).summary


def test_a_larger_site_takes_longer():
    small, large = (typical("store", site=box(0, 0, side, side)).tasks for side in (200, 800))
    assert all(one.end < other.end for one, other in zip(small, large, strict=True))


@pytest.mark.parametrize(
    ("step", "keys"),
    [
        (("stone_base", "06-10", "06-01"), ["schedule_order/Stone base"]),
        (("paving", "04-01", "04-02"), ["schedule_order/Paving"]),
        (("paving", "06-01", "06-01"), []),
    ],
)
def test_a_step_whose_dates_cannot_be_is_named(step, keys):
    plan = make_plan(site=STRIP, tasks=tasks(("clearing", "05-03", "05-07"), step))
    found = Checked(plan, check_schedule_order).findings
    assert [(each.key, each.status) for each in found] == [(key, "not_met") for key in keys]
