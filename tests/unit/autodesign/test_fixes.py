"""A fix mends its finding by the least edit, and none is offered that would make a new failure."""

from datetime import date

import pytest
from pytest import approx
from shapely import LineString, Point, box

from erosion_control.core.autodesign import fixes
from erosion_control.core.autodesign.pile_moves import SPARE_FT, shortest_moves
from erosion_control.core.checks.check import run_checks
from erosion_control.core.checks.soil_loss import check_sediment_discharge
from erosion_control.core.progress import Progress
from support.control_sites import BERMS, FENCE, ONE_SUMMER, U, in_hollow, on_slope, scheduled, trap
from support.in_memory import layer, none_but


@pytest.fixture(autouse=True)
def without_soil_loss(monkeypatch):
    quick = [each for each in fixes.CHECKS if each is not check_sediment_discharge]
    monkeypatch.setattr(fixes, "CHECKS", quick)


def fix_of(site, key):
    _, check = fixes.FIXES[key.partition("/")[0]]
    [finding] = (each for each in run_checks(site.analysis, [check]) if each.key == key)
    assert fixes.may_be_fixed(finding)
    return fixes.find_fix(site.analysis, finding, Progress())


def changed(site, key):
    fix = fix_of(site, key)
    assert fix.remaining is None
    return fix.edit.changed[0][1]


def test_the_shortest_move_passes_over_a_gap_that_is_too_narrow():
    ground = box(0, 0, 100, 100) - box(8, -1, 60, 101)
    [move] = shortest_moves(box(15, 40, 25, 50), ground)
    assert move == approx([45 + SPARE_FT, 0], abs=0.01)


def test_a_pile_moves_just_out_of_the_setback():
    pile = layer(box(10, 20, 30, 40), name=["A"])
    near = {"wetlands": box(45, 0, 70, 60), "none_present": none_but()}
    fix = fix_of(on_slope(FENCE, stockpiles=pile, **near), "stockpile_setback/A")
    [(_, moved)] = fix.edit.changed
    assert moved.geometry.bounds == approx((0 - SPARE_FT, 20, 20 - SPARE_FT, 40), abs=0.1)
    assert fix.edit.title.endswith("ft west")


def test_the_limits_take_in_a_pile_and_the_way_to_it():
    site = on_slope(stockpiles=layer(pile := box(55, 20, 70, 40), name=["A"]))
    limits = changed(site, "limits_shown/stockpile A").geometry
    assert limits.covers(pile | LineString([(0, 30), (60, 30)]))


def test_a_fence_is_raised_and_dated_by_the_schedule():
    low = on_slope((U, "silt_fence", {"depth_in": 6}))
    assert changed(low, "control_details/SF-1").details["depth_in"] == 14
    late = scheduled(ONE_SUMMER, (U, "silt_fence", {"date_in": "2027-06-01"}))
    assert changed(late, "controls_first/site").details["date_in"] == date(2027, 4, 28)
    early = scheduled(ONE_SUMMER, (U, "silt_fence", {"date_out": "2027-06-01"}))
    assert changed(early, "controls_removed/site").details["date_out"] == date(2027, 9, 15)


def test_a_pad_grows_away_from_the_road():
    pad = box(-12, 80, 12, 110), "tracking_pad", {"depth_in": 12}
    site = on_slope(pad, roads=box(-200, 110, 200, 134))
    assert changed(site, "access/TP-1").geometry.bounds == approx((-12, 60, 12, 110), abs=0.05)


def test_a_trap_grows_where_it_is():
    site = on_slope(*BERMS, trap(small := box(-7, -33, 7, -18)))
    assert changed(site, "trap_size/ST-1").geometry.contains(small)


def test_an_inlet_is_protected():
    site = in_hollow(limits=box(-20, 0, 20, 40), inlets=layer(Point(0, -10), name=["A"]))
    [device] = fix_of(site, "inlet_protection/A").edit.added
    assert (device.name, device.geometry, device.is_draft) == ("IP-1", Point(0, -10), False)


def test_a_weak_mat_is_changed_for_one_that_holds():
    line = LineString([(0, 60), (0, -60)])
    mat = line.buffer(12), "channel_mat", {"material": "Class I Type A"}
    site = on_slope((line, "swale", {}), mat, ground=lambda x, y: 100 + 0.15 * y + 0.1 * abs(x))
    fix = fix_of(site, "channel_capacity/CH-1")
    assert fix.edit.changed[0][1].details["material"] != "Class I Type A"
    assert "DEM" in fix.remaining.remedy


def test_a_pile_goes_further_rather_than_past_the_end_of_the_fence():
    def moved_east_ft(*drawn):
        pile = layer(box(22, 30, 39, 46), name=["A"])
        site = on_slope(*drawn, stockpiles=pile, corridors=box(16, 36, 21, 40))
        return changed(site, "stockpile_setback/A").geometry.bounds[0] - 22

    assert moved_east_ft() == approx(24 + SPARE_FT, abs=0.3)
    assert moved_east_ft(FENCE) < 0
