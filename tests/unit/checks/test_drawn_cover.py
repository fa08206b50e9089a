"""Seeding, mulch, sod and mat count for the ground that they are drawn on, and for no more.

The work is 80 by 60 ft, on a plane of 8 %. Bare through the summer, it loses over 20 tons an acre.
"""

import numpy as np
import pytest
from shapely import box, union_all

from erosion_control.core.checks.schedule import check_controls_first, check_controls_removed
from erosion_control.core.checks.soil_loss import check_sediment_discharge
from erosion_control.core.checks.stabilization import (
    check_cropland_cover,
    check_final_cover,
    check_idle_ground,
)
from erosion_control.core.checks.stockpiles import check_idle_stockpiles
from support.control_sites import FENCE, WORK, U, fenced_cover, on_slope
from support.ground import BASE_FT, hill, square
from support.in_memory import layer, periods, tasks

PATCH, REST = box(-40, 0, 40, 10), box(-40, 10, 40, 60)
PATCHES = [box(x, y, x + 16, y + 20) for x in range(-40, 40, 16) for y in (0, 20, 40)]
APRIL = [("controls", "03-28", "03-30"), ("rough_grading", "04-01", "04-15")]
DONE = [*APRIL, ("final_grading", "04-16", "04-18"), ("stabilization", "04-19", "04-20")]
PAUSED = [*APRIL, ("final_grading", "10-16", "10-18"), ("stabilization", "10-19", "10-20")]
TEMPORARY_COVER = "temporary_cover", "04-19", "04-20"


def sown(area, day="04-20", material=None, kind="seeding", **details):
    return area, kind, {"date_in": day and f"2027-{day}", "material": material, **details}


def status(check, steps, *drawn, **others):
    given = {"tasks": steps and tasks(*steps), "ground": hill(8, 62), "checks": [check]}
    return on_slope(*drawn, **given | others).findings[0].status


def sediment(steps, *drawn, cover="seed_and_mulch", then=(("08-30", "end"),)):
    rows = fenced_cover(("04-01", "bare"), ("04-20", cover), *then)
    return status(check_sediment_discharge, steps, *drawn, **rows)


@pytest.mark.parametrize(
    ("drawn", "is_met"),
    [
        ([sown(PATCH)], False),
        ([sown(PATCH, None)], False),
        ([sown(box(0, 20, 5, 25))], False),
        ([sown(WORK, material="Temporary oats"), sown(PATCH, material="Sod")], False),
        ([sown(WORK, material="Temporary seed mix")], False),
        ([sown(WORK, material="Straw mulch")], False),
        ([sown(WORK, "04-17", "Oats"), sown(PATCH, material="Sod")], False),
        ([sown(WORK), sown(WORK, "10-01", "Lawn mix")], False),
        ([sown(WORK, "when dry")], False),
        ([sown(each, "06-20") for each in PATCHES], False),
        ([sown(each) for each in PATCHES], True),
        ([sown(WORK.buffer(-1))], True),
        ([sown(PATCH), sown(REST, kind="slope_mat")], True),
        ([sown(WORK, material="Mix 40 with annual rye"), sown(PATCH, "09-01")], True),
    ],
)
def test_final_cover_is_drawn_over_all_the_ground(drawn, is_met):
    assert (status(check_final_cover, DONE, *drawn) == "met") == is_met


def test_paving_needs_no_seed_and_a_seeded_pile_says_nothing_of_the_rest():
    paving = layer(REST, kind=["paving"], status=["proposed"])
    assert status(check_final_cover, DONE, sown(PATCH), structures=paving) == "met"
    pile = box(-10, 20, 10, 40)
    assert status(check_final_cover, DONE, sown(pile.buffer(4)), stockpiles=pile) == "met"


@pytest.mark.parametrize("is_drawn_apart", [True, False])
def test_each_phase_is_held_to_its_own_seeding(is_drawn_apart):
    later = [("final_grading", "07-01", "07-10", "2"), ("stabilization", "07-11", "07-12", "2")]
    steps = [*((*step, "1") for step in DONE), *later]
    limits = layer(PATCH, REST, phase=["1", "2"]) if is_drawn_apart else WORK
    for first, is_met in ((PATCH, True), (box(-40, 0, -20, 10), False)):
        drawn = sown(first, phase="1"), sown(REST, "07-12", phase="2")
        assert (status(check_final_cover, steps, *drawn, disturbance=limits) == "met") == is_met


@pytest.mark.parametrize(
    ("drawn", "is_met"),
    [
        ([sown(PATCH)], False),
        ([sown(WORK, date_out="2027-04-22")], False),
        ([sown(union_all([box(-40, y, 40, y + 1) for y in range(0, 60, 3)]))], False),
        ([sown(PATCH), sown(REST, "04-22", kind="slope_mat")], True),
    ],
)
def test_a_pile_is_stabilized_when_all_of_it_is_covered(drawn, is_met):
    pile = layer(box(-10, 2, 10, 30), date_in=["2027-04-10"], date_out=["2027-10-16"])
    assert (status(check_idle_stockpiles, PAUSED, *drawn, stockpiles=pile) == "met") == is_met


def test_a_filter_strip_on_cropland_needs_grass_before_the_work_begins():
    rows = periods(("2027-04-01", "bare", "filter_strip"), ("2027-07-28", "end"))
    strip, fields = box(-60, -40, 60, -2), layer(square(300), cover=["cropland"])
    given = fenced_cover() | {"periods": rows, "checks": [check_sediment_discharge]}
    in_time, late = (
        on_slope((strip, "filter_strip", {}), sown(strip, day, "Sod"), land_cover=fields, **given)
        for day in ("03-30", "07-28")
    )
    assert in_time.findings[0].low / late.findings[0].low == pytest.approx(0.6, abs=0.02)


@pytest.mark.parametrize(
    ("steps", "drawn", "expected"),
    [
        ([TEMPORARY_COVER], [sown(PATCH)], "needs_judgement"),
        ([TEMPORARY_COVER], [sown(WORK, "07-20")], "needs_judgement"),
        ([TEMPORARY_COVER], [sown(WORK, date_out="2027-05-01")], "needs_judgement"),
        ([TEMPORARY_COVER], [sown(WORK)], "met"),
        ([TEMPORARY_COVER], [sown(WORK, "10-20")], "met"),
        ([], [sown(PATCH)], "not_met"),
        ([], [sown(WORK, date_out="2027-05-01")], "not_met"),
        ([], [sown(WORK, kind="slope_mat", day=None)], "not_met"),
        ([], [sown(PATCH), sown(REST, kind="slope_mat")], "met"),
        ([], [sown(WORK.buffer(-1, join_style="mitre"))], "met"),
    ],
)
def test_the_idle_clock_stops_where_the_cover_is_drawn(steps, drawn, expected):
    assert status(check_idle_ground, [*PAUSED, *steps], *drawn) == expected


@pytest.mark.parametrize(("area", "is_met"), [(box(-80, 70, 80, 110), False), (square(300), True)])
def test_a_patch_does_not_stabilize_all_the_cropland(area, is_met):
    steps = [*DONE, ("permit", "03-25", "03-25"), ("cropland", "04-19", "04-20")]
    fields = layer(square(300), cover=["cropland"])
    found = status(check_cropland_cover, steps, sown(area), land_cover=fields)
    assert (found == "met") == is_met


@pytest.mark.parametrize("steps", [DONE, None], ids=["scheduled", "loose layers"])
@pytest.mark.parametrize(("cover", "material"), [("seed_and_mulch", None), ("sod", "Sod")])
def test_soil_loss_credits_the_ground_that_is_sown(steps, cover, material):
    assert sediment(steps, sown(PATCH, material=material), cover=cover) != "met"
    assert sediment(steps, sown(WORK, material=material), cover=cover) == "met"


@pytest.mark.parametrize(
    ("material", "cover", "is_met"),
    [
        ("Seed only, with sod at the inlets", "sod", False),
        ("Mulch only", "seed_and_mulch", False),
        ("Lawn mix and straw mulch", "seed_and_mulch", True),
    ],
)
def test_soil_loss_credits_the_material_that_is_drawn(material, cover, is_met):
    assert (sediment(DONE, sown(WORK, material=material), cover=cover) == "met") == is_met


def test_ground_that_is_left_out_loses_soil_after_the_schedule_of_cover_ends():
    sod = {"cover": "sod", "then": [("04-21", "end")]}
    assert sediment(DONE, sown(PATCH, material="Sod"), **sod) == "needs_judgement"
    assert sediment(DONE, sown(WORK, material="Sod"), **sod) == "met"


@pytest.mark.parametrize("check", [check_final_cover, check_idle_ground, check_controls_removed])
def test_withholding_the_limits_does_not_make_a_patch_enough(check):
    steps, unknown = [*DONE, ("removal", "07-01", "07-01")], {"disturbance": None, "proposed": None}
    assert status(check, steps, sown(PATCH), **unknown) == "not_checked"


def test_a_control_that_goes_in_after_the_removal_is_never_removed():
    late = U, "silt_fence", {"date_in": "2027-09-01"}
    assert status(check_controls_removed, [*DONE, ("removal", "07-01", "07-01")], late) == "not_met"


def test_a_level_crest_between_matted_faces_is_no_bank():
    def berm(x, y):
        return BASE_FT + np.clip(4 - (np.abs(y - 30) - 2) / 4, 0, 4) + 0 * x

    limits = box(-70, 12, 70, 48)
    mat = sown(limits.buffer(2) - box(-80, 28, 80, 32), "04-15", kind="slope_mat")
    graded = ("2027-04-15", "bare", "", "graded"), ("2027-10-20", "sod"), ("2027-10-30", "end")
    given = fenced_cover() | {"periods": periods(*graded), "ground": berm, "disturbance": limits}
    steps = [("rough_grading", "04-14", "04-15"), ("stabilization", "10-19", "10-20")]
    assert status(check_sediment_discharge, steps, mat, **given) == "met"


def test_sod_replaces_the_temporary_seed_under_it():
    drawn = sown(WORK, "04-15", "Oats, no mulch"), sown(WORK, material="Sod")
    assert sediment(DONE, *drawn, cover="sod") == "met"


@pytest.mark.parametrize(
    ("gaps", "is_met"),
    [
        ([box(-40, y, 40, y + 2) for y in range(2, 58, 4)], False),
        ([box(x, 0, x + 2, 60) for x in range(-38, 38, 4)], False),
        ([box(-40, y, 40, y + 4) for y in range(2, 60, 6)], False),
        ([box(-40, y, 40, y + 6) for y in range(2, 60, 8)], False),
        ([box(x, y, x + 12, y + 12) for x in (-36, -6, 24) for y in (4, 44)], False),
        ([], True),
    ],
    ids=["one cell across", "one cell along", "stripes", "wide stripes", "holes", "whole"],
)
def test_the_gaps_between_patches_of_mat_are_bare(gaps, is_met):
    mat = WORK
    for gap in gaps:
        mat -= gap
    # Mat loses a fifth of what bare ground does, so it passes only until early summer.
    steps = [*APRIL, ("stabilization", "06-29", "06-30")]
    graded = ("04-01", "bare"), ("04-15", "bare", "", "graded"), ("06-30", "sod"), ("07-10", "end")
    rows = fenced_cover() | {"periods": periods(*((f"2027-{day}", *row) for day, *row in graded))}
    found = status(check_sediment_discharge, steps, sown(mat, "04-15", kind="slope_mat"), **rows)
    assert (found == "met") == is_met


@pytest.mark.parametrize(
    ("drawn", "removed", "is_met"),
    [
        (sown(WORK, "08-01", "Lawn mix"), "07-01", False),
        (sown(WORK, "08-01", "Sod"), "07-01", False),
        (sown(WORK, material="Lawn mix"), "07-01", True),
        (sown(WORK), "04-21", False),
        (sown(PATCH, material="Sod"), "04-21", False),
        (sown(WORK, material="Seed, or sod"), "04-21", False),
        (sown(WORK, material="Sod"), "04-21", True),
    ],
)
def test_controls_stay_until_the_drawn_cover_holds(drawn, removed, is_met):
    steps = [*DONE, ("removal", removed, removed)]
    assert (status(check_controls_removed, steps, FENCE, drawn) == "met") == is_met


@pytest.mark.parametrize(
    ("check", "column", "day"),
    [
        (check_controls_first, "date_in", "2027-03-30"),
        (check_controls_removed, "date_out", "2027-07-01"),
    ],
)
def test_a_date_that_cannot_be_read_is_not_the_schedule_s(check, column, day):
    steps = [*DONE, ("removal", "07-01", "07-01")]
    assert status(check, steps, (U, "silt_fence", {column: "mid May"})) == "not_checked"
    assert status(check, steps, (U, "silt_fence", {column: day})) == "met"


@pytest.mark.parametrize(("bare", "expected"), [("03-01", "needs_judgement"), ("03-30", "met")])
def test_controls_come_before_the_bare_ground_of_either_schedule(bare, expected):
    rows = fenced_cover((bare, "bare"), ("04-20", "sod"), ("06-30", "end"))
    assert status(check_controls_first, DONE, FENCE, **rows) == expected
