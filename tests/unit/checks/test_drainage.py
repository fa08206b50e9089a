"""Whether the runoff of bare ground passes a control that works, and run-on is diverted."""

import numpy as np
import pytest
from pytest import approx
from shapely import LineString, box

from erosion_control.core.checks.drainage import check_overland_flow
from erosion_control.core.checks.schedule import check_controls_first
from erosion_control.core.model.control_types import CONTROL_TYPES, ControlType, Effect, Takeoff
from erosion_control.core.model.pen import Pen
from erosion_control.core.model.roles import LINE
from support.control_sites import (
    FENCE,
    FIELD,
    MAY,
    ONE_SUMMER,
    TO_THE_FENCE,
    U,
    fence,
    in_hollow,
    in_season,
    on_site,
    on_slope,
    pieces,
    scheduled,
)
from support.ground import hill, level, square, valley
from support.in_memory import dem, layer, tasks


def test_bare_ground_below_a_fence_is_not_caught():
    below = on_site(*FIELD, box(-175, -50, 175, 10), fence(-185, 185, -38))
    finding = below.finding("overland_flow/site")
    # The work goes on past the strip from which the fence is built, so all 12 ft count.
    assert (finding.status, finding.measured) == ("not_met", approx(12 * 350 / 43560, abs=1e-3))
    for south in (-38, -41):
        twin = on_site(*FIELD, box(-175, south, 175, 10), fence(-185, 185, -38))
        assert twin.status("overland_flow/site") == "met"


def test_runoff_through_a_wetland_is_charged_to_each_outfall_that_it_takes():
    def two_valleys(x, y):
        # The valleys flatten out at the foot of the site, where the wetland is.
        depth = np.where(np.abs(np.abs(x) - 80) < 6, 1, np.clip((y + 110) / 40, 0, 1))
        return hill(2, 150)(x, y) + 0.04 * (np.abs(np.abs(x) - 80) - 80) * depth

    site, wetland = box(-160, -150, 160, 150), [box(-170, -170, 170, -100)]
    result = on_site(two_valleys, site, box(-160, -100, 160, 100), wetlands=wetland)
    assert [result.status(f"channel_flow/Outfall {n}") for n in (1, 2)] == ["not_met"] * 2


def test_gaps_in_a_fence_add_up():
    xs = [-185, *(x + side for x in range(-140, 141, 40) for side in (-3, 3)), 185]
    shifted = [x + 1 for x in xs]
    finding = on_site(*FIELD, TO_THE_FENCE, *pieces(*shifted)).finding("overland_flow/site")
    assert finding.status == "not_met"
    assert finding.high * 43560 == approx(8 * 6 * 48, rel=0.1)
    whole = on_site(*FIELD, TO_THE_FENCE, *pieces(-185, -60, -60, 70, 70, 185))
    assert whole.status("overland_flow/site") == "met"


def test_gaps_that_are_narrower_than_a_cell_are_open():
    def status(gap_ft):
        pieces = (LineString([(x + gap_ft, -2), (x + 2, -2)]) for x in range(-50, 50, 2))
        return on_slope(*((each, "silt_fence", {}) for each in pieces)).status("overland_flow/site")

    assert (status(1), status(0)) == ("not_met", "met")


@pytest.mark.parametrize(("depth_in", "status"), [(2, "not_met"), (12, "met")])
def test_a_log_must_have_some_height(depth_in, status):
    log = U, "sediment_log", {"depth_in": depth_in}
    assert on_slope(log).status("overland_flow/site") == status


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
    result = on_slope((U, made_up.key, {"depth_in": 12}))
    assert result.status("overland_flow/site") == status
    if not traits:
        assert result.status("control_details/MU-1") == "not_checked"


def test_a_fence_across_the_way_out_is_open():
    def status(south):
        pad = box(10, south, 34, south + 50), "tracking_pad", {"depth_in": 12}
        return on_slope(FENCE, pad).status("overland_flow/site")

    assert (status(-20), status(60)) == ("needs_judgement", "met")


@pytest.mark.parametrize(("south", "status"), [(-70, "needs_judgement"), (10, "met")])
def test_paving_outside_the_limits_needs_a_control_too(south, status):
    lot = layer(box(-30, south, 30, south + 70), kind=["paving"], status=["proposed"])
    assert on_slope(FENCE, structures=lot).status("overland_flow/site") == status


def test_a_tracking_pad_sheds_no_soil():
    sides = (
        LineString([(a, -30), (a, -80), (b, -80), (b, -30)]) for a, b in ((-48, -10), (10, 48))
    )
    pad = box(-10, -80, 10, -30), "tracking_pad", {"depth_in": 12}
    drawn = pad, *((side, "silt_fence", {}) for side in sides)
    result = on_slope(*drawn, disturbance=box(-40, -80, 40, -30), roads=box(-200, -104, 200, -80))
    assert result.status("overland_flow/site") == "met"


def test_a_fence_that_is_too_low_catches_nothing():
    result = on_site(*FIELD, TO_THE_FENCE, fence(-185, 185, -38, depth_in=6))
    assert result.status("control_details/SF-1") == result.status("overland_flow/site") == "not_met"


def test_dated_controls_need_dated_work():
    small = hill(3, 10), box(-70, -50, 70, 30), box(-45, -38, 45, 10)
    finding = on_site(
        *small, fence(-55, 55, -38, date_in="2027-04-28", date_out="2027-09-15")
    ).finding("overland_flow/site")
    assert (finding.status, "schedule" in finding.remedy) == ("not_checked", True)


def test_each_phase_needs_only_its_own_fence():
    def status(second_in):
        limits = layer(box(-45, -38, -5, 10), box(5, -38, 45, 10), phase=["1", "2"])
        drawn = (
            fence(-55, 0, -38, phase="1", date_in="2027-04-28", date_out="2027-07-20"),
            fence(0, 55, -38, phase="2", date_in=second_in, date_out="2028-09-15"),
        )
        first, second = ([(*step, phase) for step in ONE_SUMMER] for phase in "12")
        steps = tasks(*first) + tasks(*second, year=2028)
        result = on_site(hill(3, 10), box(-70, -50, 70, 30), limits, *drawn, tasks=steps)
        return result.status("overland_flow/site")

    assert (status("2028-04-28"), status("2028-06-01")) == ("met", "not_met")


@pytest.mark.parametrize(("placed", "status"), [("03-01", "not_met"), ("05-10", "met")])
def test_a_stockpile_needs_its_fence_from_the_day_that_it_is_placed(placed, status):
    pile = layer(box(-20, 10, 20, 50), date_in=[f"2027-{placed}"], date_out=["2027-07-01"])
    checks = check_overland_flow, check_controls_first
    result = scheduled(ONE_SUMMER, FENCE, stockpiles=pile, checks=checks)
    assert result.status("overland_flow/site") == result.status("controls_first/site") == status


@pytest.mark.parametrize(("taken", "status"), [("12-01", "not_met"), ("05-25", "met")])
def test_a_stockpile_that_outlasts_the_fence_is_open_ground(taken, status):
    pile = layer(box(-20, 10, 20, 50), date_in=["2027-05-10"], date_out=[f"2027-{taken}"])
    assert scheduled(MAY, FENCE, stockpiles=pile).status("overland_flow/site") == status


def test_a_swale_diverts_as_a_berm_does_once_it_is_dug():
    line = LineString([(-80, -20), (-80, 30), (0, 40), (80, 30), (80, -20)])

    def status(kind, date_in="2027-04-28", depth_in=18):
        dated = {"date_in": date_in}
        drawn = [
            (line, kind, {"depth_in": depth_in, "width_ft": 10, **dated}),
            (line.buffer(6), "channel_mat", dated),
            *((box(x - 6, -32, x + 6, -18), "riprap", dated) for x in (-80, 80)),
        ]
        ground = dem(hill(3, 200), (-190, -140, 190, 240), 2)
        terms = level, box(-150, -100, 150, 50), box(-60, -40, 60, 10), *drawn
        return in_season(*terms, existing=ground, proposed=ground).status("offsite_runoff/site")

    assert status("swale") == status("diversion") == "met"
    assert status("swale", "2027-06-15") == status("diversion", depth_in=2) == "not_met"


@pytest.mark.parametrize(("south", "status"), [(-70, "needs_judgement"), (62, "met")])
@pytest.mark.parametrize("work", ["structures", "woodland"])
def test_demolition_and_clearing_outside_the_limits_need_a_control_too(work, south, status):
    columns = {"status": ["removed"]} if work == "structures" else {"fate": ["lost"]}
    bared = layer(box(-20, south, 20, south + 30), **columns)
    assert on_slope(FENCE, **{work: bared}).status("overland_flow/site") == status


def test_an_outfall_is_not_passed_on_work_or_flow_that_was_not_followed():
    key, limits = "channel_flow/Outfall 1", box(30, 0, 60, 30)
    around = LineString([(64, -3), (26, -3), (26, 36)]), "silt_fence", {}
    house = layer(box(-60, 0, -20, 40), kind=["building"], status=["proposed"])
    assert in_hollow(around, limits=limits).status(key) == "met"
    assert in_hollow(around, limits=limits, structures=house).status(key) == "needs_judgement"
    open_above = on_site(valley, square(160), limits, around, channel_acres=0.15)
    assert open_above.status(key) == "not_checked"
