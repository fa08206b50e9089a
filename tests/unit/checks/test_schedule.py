"""Controls go in before the ground is opened, and stay until it is stable."""

from dataclasses import replace

import pytest
from shapely import box

from erosion_control.core.checks.schedule import check_controls_first, check_controls_removed
from erosion_control.core.checks.soil_loss import check_sediment_discharge
from support.control_sites import FENCE, MAY, PHASES, SLOPE, WORK, U, on_slope, phased, scheduled
from support.in_memory import ALL_FACTORS, dem, layer, tasks

CHECKS = check_controls_first, check_controls_removed


def test_a_general_step_for_controls_does_not_hide_a_phase_s_late_one():
    late = [MAY[0], *PHASES[1:4], ("controls", "08-25", "08-27", "2"), *PHASES[5:]]
    assert phased(late, checks=CHECKS).status("controls_first/phase 2") == "not_met"


@pytest.mark.parametrize(("month", "status"), [(10, "needs_judgement"), (7, "met")])
def test_controls_stay_until_seed_can_have_grown(month, status):
    steps = [*MAY[:2], ("stabilization", f"{month:02}-01", f"{month:02}-02")]
    steps += [("removal", f"{month + 2:02}-10", f"{month + 2:02}-11")]
    seeding = WORK, "seeding", {"material": "Seed mix"}
    assert scheduled(steps, FENCE, seeding, checks=CHECKS).status("controls_removed/site") == status


def test_a_schedule_that_is_silent_on_controls_fails_nothing():
    site = scheduled(MAY[1:3], FENCE, checks=CHECKS)
    assert site.status("controls_first/site") == "not_checked"
    assert site.status("controls_removed/site") == "not_checked"


@pytest.mark.parametrize(("day", "status"), [("10", "met"), ("11", "not_met")])
def test_a_fence_may_take_over_from_another_with_no_gap(day, status):
    old = U, "silt_fence", {"date_out": "2027-05-10"}
    new = U, "silt_fence", {"date_in": f"2027-05-{day}"}
    site = scheduled(MAY, old, new, checks=CHECKS)
    assert site.status("controls_first/site") == site.status("controls_removed/site") == status


@pytest.mark.parametrize(("steps", "status"), [(MAY, "met"), ([*MAY[:2], MAY[3]], "not_checked")])
def test_a_fence_that_comes_out_protects_no_ground_that_is_never_stabilized(steps, status):
    assert scheduled(steps, FENCE).status("overland_flow/site") == status


def first_and_soil_loss(steps, **others):
    checks = check_controls_first, check_sediment_discharge
    given = {"county": "Dane", "confirmed": ALL_FACTORS, "checks": checks}
    site = on_slope(FENCE, tasks=steps, **given, **others)
    keys = "controls_first", "sediment_discharge"
    return {each.status.value for each in site.findings if each.rule_key in keys}


@pytest.mark.parametrize(("name", "status"), [("Site work", "needs_judgement"), ("Bids", "met")])
def test_unknown_work_before_the_earthwork_may_open_the_ground(name, status):
    other, *steps = tasks(("other", "03-01", "04-27"), *MAY)
    assert first_and_soil_loss((replace(other, description=name), *steps)) == {status}


@pytest.mark.parametrize(
    ("activity", "status"), [("final_grading", "not_checked"), ("rough_grading", "met")]
)
def test_deep_fill_needs_a_step_that_makes_it(activity, status):
    def lowered(x, y):
        return SLOPE(x, y) - 2 * (abs(x) < 40) * (y > 0) * (y < 60) * (1 - abs(x) / 40)

    steps = tasks(MAY[0], (activity, "05-24", "05-25"), *MAY[2:])
    existing = dem(lowered, (-100, -100, 100, 130), 2)
    assert first_and_soil_loss(steps, existing=existing) == {status}


@pytest.mark.parametrize(("laid", "is_stone"), [("05-02", False), ("05-25", True)])
def test_rough_grading_takes_up_earlier_stone_for_good(laid, is_stone):
    paving = layer(box(-20, 0, 20, 60), kind=["paving"], status=["proposed"])
    site = scheduled([*MAY, ("stone_base", laid, laid)], structures=paving, checks=())
    assert any("stone_base" in each.covers for each in site.analysis.stages) == is_stone
