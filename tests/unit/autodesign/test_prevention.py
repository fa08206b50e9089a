"""Proposed cover stops the clocks and meets the 5 tons, or else the designer is told why not."""

import re
from dataclasses import replace
from datetime import date, datetime

import numpy as np
from pytest import approx
from shapely import LineString, box

from erosion_control.core.autodesign.advice import advise
from erosion_control.core.autodesign.contour_logs import with_logs
from erosion_control.core.autodesign.prevention import prevent_soil_loss
from erosion_control.core.autodesign.proposal import propose_controls
from erosion_control.core.autodesign.seeding import cover_the_ground, with_change
from erosion_control.core.checks.check import run_checks
from erosion_control.core.checks.controls.fences import check_fences
from erosion_control.core.checks.stabilization import check_final_cover, check_idle_ground
from erosion_control.core.checks.stockpiles import check_idle_stockpiles
from erosion_control.core.progress import Progress
from support.control_sites import FENCE, WORK, on_slope
from support.ground import hill, square
from support.in_memory import dem, layer, tasks

CLOCKS = (check_idle_ground, check_final_cover, check_idle_stockpiles)
SOILS = layer(square(2000), surface_texture=["Silt loam"], k_factor=["0.37"])
HOUSE = box(-10, 20, 10, 40)
GRADING = ("rough_grading", "05-03", "05-14")
FINISH = [("final_grading", "09-01", "09-03"), ("stabilization", "09-06", "09-08")]


def job(*steps, drawn=(FENCE,), **others):
    others = {"soils": SOILS, "county": "Dane", "tasks": tasks(*steps)} | others
    return on_slope(*drawn, **others).analysis.without_remedies()


def seeded(analysis):
    return with_change(analysis, cover_the_ground(analysis, []))


def tons(analysis):
    return max(each.discharge_tons for _, each in analysis.soil_loss.calculated)


def statuses(analysis):
    return [str(each.status) for each in run_checks(analysis, CLOCKS)]


def test_idle_ground_gets_seed_and_a_building_with_its_working_room_gets_stone():
    house = layer(HOUSE, kind=["building"], status=["proposed"])
    pile = layer(box(20, 44, 34, 56), name=["A"], date_in=["2027-05-03"])
    steps = GRADING, ("building", "05-19", "08-31"), *FINISH
    bare = job(*steps, structures=house, stockpiles=pile)
    assert statuses(bare) == ["not_met", "met", "not_met"]
    lasting, stone, *temporary, on_pile = cover_the_ground(bare, []).added
    assert statuses(covered := seeded(bare)) == ["met"] * 3
    assert lasting.geometry.area == approx(WORK.area - HOUSE.area)
    assert lasting.details["date_in"] == date(2027, 9, 8)
    assert stone.geometry.equals(box(-20, 10, 20, 50))
    assert sum(each.geometry.area for each in temporary) == approx(WORK.area - 40 * 40)
    assert all(each.details["date_in"] > date(2027, 5, 14) for each in temporary)
    assert on_pile.details["date_in"] == date(2027, 5, 17)
    assert not cover_the_ground(covered, [])


def test_a_job_with_no_pause_gets_only_the_lasting_seed_that_is_not_drawn():
    half = box(-40, 0, 0, 60), "seeding", {"date_in": "2027-09-08", "material": "sod"}
    [rest] = cover_the_ground(
        job(("rough_grading", "08-09", "08-27"), *FINISH, drawn=[half]), []
    ).added
    assert rest.geometry.equals(box(0, 0, 40, 60))


def test_a_bank_is_matted_as_it_is_shaped_and_level_ground_is_not():
    def filled(x, y):
        """A pad with sides of 5:1, which is too gentle for the ordinance to ask for mat."""
        return hill(1, 62)(x, y) + 0.2 * np.clip(np.minimum(28 - abs(y - 30), 38 - abs(x)), 0, 12)

    steps = ("rough_grading", "04-05", "05-28"), ("stabilization", "05-31", "06-01")
    bare = seeded(job(*steps, ground=hill(1, 62), proposed=dem(filled, (-100, -100, 100, 130), 2)))
    change = prevent_soil_loss(bare, [])
    [mat] = change.added
    assert tons(bare) > 5 >= tons(with_change(bare, change))
    assert mat.details["date_in"] == date(2027, 4, 12)
    assert mat.geometry.covers(box(-30, 3, 30, 14))
    assert not mat.geometry.intersects(box(-15, 25, 15, 35))


def test_mat_keeps_off_a_trench_and_a_sound_plan_gets_none():
    main = layer(LineString([(-40, 56), (40, 56)]), method=["open_cut"])
    steps = GRADING, ("utilities", "05-17", "08-31"), *FINISH
    bare = seeded(job(*steps, ground=hill(4, 62), utilities=main))
    change = prevent_soil_loss(bare, [])
    [mat] = change.added
    assert tons(bare) > 5 >= tons(matted := with_change(bare, change))
    assert mat.geometry.bounds[3] <= 46.01
    assert (mat.details["date_in"], mat.details["date_out"]) == (
        date(2027, 5, 14),
        date(2027, 9, 1),
    )
    assert not prevent_soil_loss(matted, [])


def test_a_log_goes_on_the_contour_below_ground_that_is_being_graded():
    steps = ("rough_grading", "05-03", "06-25"), ("stabilization", "06-28", "06-29")
    bare = seeded(job(*steps, drawn=[(box(60, 90, 70, 100), "washout", {})], ground=hill(4, 62)))
    logged = with_logs(bare)
    [log] = logged.plan.features[len(bare.plan.features) :]
    # A barrier passes 60 %.
    assert tons(logged) == approx(0.6 * tons(bare), rel=0.06)
    assert (log.geometry & WORK.buffer(-3)).is_empty
    assert all(each.status == "met" for each in run_checks(logged, [check_fences]))


def test_the_date_that_is_offered_meets_the_limit_and_two_weeks_later_does_not():
    def graded_until(day):
        steps = tasks(("rough_grading", "05-03", "09-01"), ("stabilization", "09-02", "09-03"))
        sooner = date(2027, 9, 1) - day
        grading, cover = replace(steps[0], end=day), steps[1]
        cover = replace(cover, start=cover.start - sooner, end=cover.end - sooner)
        return seeded(job(ground=hill(3, 62), tasks=(grading, cover)))

    offer, _ = advise(graded_until(date(2027, 9, 1))).sentences
    day = datetime.strptime(re.search(r"by (\w+ \d+, 2027)", offer)[1], "%B %d, %Y").date()
    assert tons(graded_until(day)) <= 5 < tons(graded_until(date.fromordinal(day.toordinal() + 14)))


def test_what_cannot_pass_is_explained_from_its_figures():
    steps = ("rough_grading", "04-05", "10-29"), ("stabilization", "11-01", "11-02")
    steep = seeded(job(*steps, ground=hill(14, 62)))
    advice = advise(steep)
    assert "No control that can be kept" in advice.sentences[0]
    assert f"{tons(steep):.1f} tons per acre" in advice.explanation
    assert "at 14.0 %" in advice.explanation
    assert "being graded" in advice.explanation
    assert not steep.plan.methods.explanation


def test_a_slope_that_a_fence_would_hold_gets_a_trap_only_if_the_tons_need_one():
    def types(graded, sown):
        steps = ("rough_grading", "05-03", graded), ("stabilization", sown, sown)
        analysis = job(*steps, drawn=(), ground=hill(4.5, 62))
        proposal = propose_controls(analysis, analysis.plan.tasks, Progress())
        assert not proposal.explanation
        return {each.control_type.key for each in proposal.features}

    assert {"sediment_trap", "seeding"} <= types("08-27", "08-30")
    assert "sediment_trap" not in types("05-14", "05-17")
