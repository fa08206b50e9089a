"""What holds for any plan on every one of its days. PROPERTY_SEEDS=100 tries more of them."""

import os
from dataclasses import replace
from datetime import timedelta
from functools import cache

import numpy as np
import pytest
import shapely
from pytest import approx

from erosion_control.core.checks.review import DRAINAGE_CHECKS
from erosion_control.core.checks.schedule import check_controls_first, check_controls_removed
from erosion_control.core.checks.soil_loss import check_sediment_discharge
from erosion_control.core.checks.stabilization import check_final_cover, check_idle_ground
from support.in_memory import Checked
from support.random_jobs import SITE, random_staged_job

pytestmark = pytest.mark.parametrize("seed", range(int(os.environ.get("PROPERTY_SEEDS", "2"))))

CHECKS = (*DRAINAGE_CHECKS, check_sediment_discharge, check_final_cover, check_idle_ground)
CHECKS += (check_controls_first, check_controls_removed)
WORST_FIRST = ("not_met", "needs_judgement", "not_checked", "met", "not_applicable")


@cache
def as_drawn(seed):
    return Checked(random_staged_job(seed).plan(), *CHECKS)


def verdicts(site):
    worst_last = sorted(site.findings, key=lambda each: -WORST_FIRST.index(each.status))
    return {each.rule_key: each.status for each in worst_last}


def uncaught_sqft(site, day):
    controls = site.analysis.controls
    stage = next(each for each in controls.staging.stages if day < each.ends)
    routes = controls.routes_during(stage) if stage.open_ground else []
    return max((each.terrain.area_sqft(each.uncaught) for each in routes), default=0)


def tons(site):
    return max(each.measured or 0 for each in site.of_rule("sediment_discharge"))


def test_withholding_a_step_of_cover_or_the_drawing_never_gives_a_pass(seed):
    job, whole = random_staged_job(seed), as_drawn(seed)
    steps = [each for each in job.steps if each.activity not in ("stone_base", "temporary_cover")]
    for less in (replace(job, steps=steps), replace(job, withheld=("STRUCTURES",))):
        site = Checked(less.plan(), *CHECKS)
        for rule, status in verdicts(site).items():
            assert status != "met" or verdicts(whole)[rule] == "met", rule


def test_a_control_with_fewer_days_never_lets_less_get_away_on_any_day(seed):
    job, whole = random_staged_job(seed), as_drawn(seed)
    (shape, key, details), *others = job.controls
    for change in ({"date_in": "2027-05-05"}, {"date_out": "2027-05-20"}):
        less = Checked(
            replace(job, controls=[(shape, key, details | change), *others]).plan(), *CHECKS
        )
        assert tons(less) >= tons(whole) - 0.01
        for day in {each.starts for site in (whole, less) for each in site.analysis.stages}:
            assert uncaught_sqft(less, day) >= uncaught_sqft(whole, day), day


def test_the_stages_do_not_depend_on_how_the_job_is_drawn(seed):
    job, whole, rng = random_staged_job(seed), as_drawn(seed), np.random.default_rng(seed)
    moved = replace(job.split(), turn_deg=rng.uniform(0, 360), shift_ft=rng.uniform(-500, 500, 2))
    other = Checked(moved.plan(), *CHECKS)
    assert verdicts(other) == verdicts(whole)
    for one, same in zip(whole.analysis.stages, other.analysis.stages, strict=True):
        assert (one.starts, one.name) == (same.starts, same.name)
        sqft = {key: area.area for key, area in one.covers.items()}
        assert {key: area.area for key, area in same.covers.items()} == approx(sqft, abs=1)


def test_on_every_day_each_acre_has_one_cover_and_leaves_once(seed):
    analysis = as_drawn(seed).analysis
    controls, opened_sqft = analysis.controls, 0
    for stage in analysis.stages:
        assert stage.ends - stage.starts >= timedelta(1)
        areas = list(stage.covers.values())
        assert sum(shapely.area(areas)) == approx(shapely.union_all(areas).area, abs=1)
        assert sum(shapely.area(areas)) >= opened_sqft - 1
        opened_sqft = sum(shapely.area(areas))
    assert opened_sqft == approx(controls.work.area, abs=1)
    for runoff in (*analysis.runoffs, *analysis.interim_runoffs.values()):
        acres = sum(each.onsite_acres for each in runoff.discharges)
        assert acres == approx(SITE.area / 43560, abs=0.003)
