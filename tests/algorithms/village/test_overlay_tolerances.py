"""What a submittal might gain from an earlier acceptance, or from a difference within tolerance."""

import numpy as np
import pytest
from shapely import Point, box

from support.ground import BASE_FT, Pad, level
from support.inputs import NOTHING_NEAR, dem, layer, square
from support.plans import copied, new_plan, put, sql
from support.running import ONLY_FINDINGS, run
from support.village import overlay

MAINTENANCE = 5


def lot():
    return NOTHING_NEAR | {"SITE": layer(square(120))}


def compared(plan, **village):
    return run("overlay", PLAN=plan, **village, **ONLY_FINDINGS)


def test_an_accepted_exemption_lapses_when_the_work_is_other_work():
    def plan(name, limits, exemption=MAINTENANCE):
        ground = dem(level, 70, 2)
        surfaces = {"EXISTING_DEM": ground, "PROPOSED_DEM": ground}
        return new_plan(name, **lot(), **surfaces, DISTURBANCE=layer(limits), EXEMPTION=exemption)

    def outcome(resubmittal):
        result = overlay(resubmittal, REVIEW=copied("review.gpkg", f"{resubmittal}.review.gpkg"))
        return result["PERMIT"], result.warned("submittal 1", "lapsed")

    first = plan("1.gpkg", box(-50, -50, 50, 0))
    assert overlay(first, EXEMPTION=MAINTENANCE)["PERMIT"] == "exempt"
    assert outcome(plan("less.gpkg", box(-50, -50, 40, 0))) == ("exempt", False)
    assert outcome(plan("moved.gpkg", box(-50, 0, 50, 50))) == ("required", True)
    put(unclaimed := copied(first, "unclaimed.gpkg"), "settings", exemption="none")
    assert outcome(unclaimed) == ("required", True)

    grown = plan("grown.gpkg", box(-50, -50, 50, 5))
    permits = [overlay(grown, **given)["PERMIT"] for given in ({}, {"EXEMPTION": MAINTENANCE}, {})]
    assert permits == ["required", "exempt", "exempt"]
    # A review file of an earlier release has no record of the work.
    sql("review.gpkg", "DELETE FROM review_facts WHERE key = 'exemption_basis'")
    assert overlay(grown)["PERMIT"] == "exempt"


@pytest.mark.parametrize(("divide_ft", "status"), [(200, "met"), (60, "needs_judgement")])
def test_a_divide_that_is_made_up_within_the_tolerance_hides_no_off_site_land(divide_ft, status):
    """The village's divide is 140 ft above the site, which is 120 ft wide."""

    def ground(top_ft, north_ft):
        extent = (-100, -100, 100, north_ft)
        return dem(lambda x, y: BASE_FT + 0.02 * (top_ft - np.abs(y - top_ft)), extent, 2)

    theirs = ground(divide_ft, divide_ft + 18)
    plan = new_plan(**lot(), DISTURBANCE=layer(square(80)), EXISTING_DEM=theirs, CONTROLS=[layer()])
    result = compared(plan, VILLAGE_DEM=ground(200, 240))
    assert result.status("ground_shown/site") == status
    assert result.status("offsite_runoff/site") not in ("met", "not_applicable")
    key = "offsite_runoff/site" if status == "met" else "ground_shown/site"
    assert result.finding(key)["measured"] == pytest.approx(120 * 140 / 43_560, abs=0.02)
    if status == "met":
        elsewhere = dem(level, (3000, 3000, 3020, 3020))
        assert compared(plan, VILLAGE_DEM=elsewhere).status("ground_shown/site") == "not_checked"


def test_a_shallow_fill_that_is_sent_as_existing_ground_counts_and_a_datum_does_not():
    """The fill is 0.9 ft deep, and 140 ft square at half its depth: 653 cu yd."""
    built = dem(Pad(136, 136, 0.9, 4), 150, 3)
    job = NOTHING_NEAR | {"SITE": layer(square(200)), "DISTURBANCE": layer(square(30))}
    plan = new_plan(**job, EXISTING_DEM=built, PROPOSED_DEM=built)
    result = compared(plan, VILLAGE_DEM=dem(level, 150, 3))
    assert result["PERMIT"] == "undetermined"
    assert result.finding("ground_shown/site")["measured"] == pytest.approx(653, rel=0.1)

    noise = np.random.default_rng(1).normal
    lidar = dem(lambda x, y: Pad(136, 136, 0.9, 4)(x, y) + noise(0.4, 0.1, x.shape), 150, 3)
    result = compared(plan, VILLAGE_DEM=lidar)
    assert (result["PERMIT"], result.status("ground_shown/site")) == ("no_trigger_met", "met")


@pytest.mark.parametrize("is_protected", [False, True])
def test_an_inlet_that_is_drawn_aside_from_the_runoff_is_judged_at_the_village_s_place(
    is_protected,
):
    """The ground falls due south, and only the village's place is below the limits."""
    ground, drawn = dem(lambda x, y: BASE_FT - 0.02 * np.abs(y - 60), 80, 2), Point(-38, -40)
    controls = layer(drawn, type=["inlet protection"]) if is_protected else layer()
    job = lot() | {"DISTURBANCE": layer(square(60)), "EXISTING_DEM": ground, "PROPOSED_DEM": ground}
    plan = new_plan(**job, INLETS=layer(drawn, name=["CB"]), CONTROLS=[controls])
    result = compared(plan, INLETS=layer(Point(-29, -40), name=["CB"]))
    faults = {f["key"] for f in result.document["findings"] if f["status"] == "not_met"}
    assert (result["DISCREPANCIES"], "inlet_protection/CB" in faults) == (0, not is_protected)
