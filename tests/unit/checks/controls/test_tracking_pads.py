"""A tracking pad at each way off the site, for as long as earth is moved."""

import pytest
from pytest import approx
from shapely import LineString, Polygon, box

from erosion_control.core.autodesign.pads_and_stockpiles import tracking_pads
from erosion_control.core.autodesign.placement import site_constraints
from support.control_sites import FENCE, PHASES, in_hollow, in_season, on_site, on_slope, scheduled
from support.ground import level, square
from support.in_memory import layer

STREET = box(-200, -104, 200, -80)


@pytest.mark.parametrize(
    ("pad", "details", "limits", "status", "length_ft"),
    [
        (box(-12, -150, 12, -100), {}, box(-60, -150, 60, 0), "met", 50),
        (box(-2, -150, 2, -100), {}, box(-60, -150, 60, 0), "not_met", 50),
        (box(-5, -150, 5, -140), {"length_ft": 50}, box(-60, -150, 60, 0), "not_met", 10),
        (
            box(-12, -150, 12, -130) | box(-1, -150, 1, -100),
            {},
            box(-60, -150, 60, 0),
            "not_met",
            24,
        ),
        (box(-25, -150, 25, -136), {}, box(-60, -150, 60, 0), "needs_judgement", 50),
        (box(-12, 100, 12, 150), {}, box(-60, -100, 60, 160), "needs_judgement", 50),
    ],
)
def test_a_tracking_pad_is_judged_as_it_is_drawn(pad, details, limits, status, length_ft):
    others = {"roads": box(-250, -174, 250, -150), "existing": None, "proposed": None}
    drawn = pad, "tracking_pad", {"depth_in": 12, **details}
    finding = on_site(level, box(-100, -150, 100, 170), limits, drawn, **others).finding(
        "access/TP-1"
    )
    assert (finding.status, finding.measured) == (status, approx(length_ft, abs=0.2))


def test_a_pad_in_two_halves_is_one_and_must_stay_while_earth_is_moved():
    def result(**dates):
        halves = (box(-12, y, 12, y + 25) for y in (-60, -35))
        drawn = [(half, "tracking_pad", {"depth_in": 12, **dates}) for half in halves]
        return in_season(level, square(120), square(100), *drawn)

    assert result().status("access/TP-1") == "met"
    assert result(date_out="2027-06-01").status("access/site") == "not_met"


@pytest.mark.parametrize(("south", "status"), [(-104, "not_met"), (-80, "met")])
def test_the_road_is_no_part_of_a_tracking_pad(south, status):
    pad = box(-12, south, 12, south + 50), "tracking_pad", {"depth_in": 12}
    others = {"roads": STREET, "disturbance": box(-40, -80, 40, 0)}
    assert on_slope(pad, **others).status("access/TP-1") == status


@pytest.mark.parametrize(("south", "status"), [(-45, "needs_judgement"), (-80, "met")])
def test_a_tracking_pad_reaches_the_road(south, status):
    pad = box(-12, south, 12, south + 50), "tracking_pad", {"depth_in": 12}
    result = on_slope(pad, disturbance=box(-40, -80, 40, 20), roads=STREET)
    assert result.status("access/TP-1") == status


def test_a_trench_in_the_pavement_has_no_place_for_a_pad():
    others = {"roads": box(-200, 0, 200, 30), "disturbance": box(-70, 10, 70, 18)}
    assert on_slope(FENCE, **others).status("access/site") == "needs_judgement"


@pytest.mark.parametrize(("date_out", "is_missed"), [("05-30", True), ("11-10", False)])
def test_each_work_area_needs_the_pad_at_its_own_way_out(date_out, is_missed):
    pads = [
        (box(x, 58, x + 24, 110), "tracking_pad", {"depth_in": 12, "date_out": f"2027-{out}"})
        for x, out in ((-60, "11-10"), (36, date_out))
    ]
    drives = layer(*(pad for pad, *_ in pads), kind=["paving"] * 2, status=["proposed"] * 2)
    reaching = layer(*(box(x, 0, x + 40, 110) for x in (-60, 20)), phase=["1", "2"])
    others = {"roads": box(-200, 110, 200, 134), "structures": drives}
    result = scheduled(PHASES, *pads, disturbance=reaching, **others)
    assert ("access/site" in result.keys("access")) == is_missed


@pytest.mark.parametrize(
    ("gap_ft", "is_paved", "status"),
    [(30, False, "needs_judgement"), (30, True, "met"), (10, False, "met")],
)
def test_unpaved_ground_outside_the_limits_is_no_way_to_the_road(gap_ft, is_paved, status):
    pad = box(-12, gap_ft - 80, 12, gap_ft - 30), "tracking_pad", {"depth_in": 12}
    drive = [layer(box(-12, -80, 12, gap_ft - 80), kind=["paving"])] * is_paved
    assert on_slope(pad, roads=STREET, structures=drive).status("access/TP-1") == status


def test_the_proposed_pad_meets_the_road_and_is_not_behind_a_pile():
    analysis = on_slope(FENCE, roads=STREET, stockpiles=box(50, -54, 70, -34)).analysis
    [pad] = tracking_pads(analysis.controls, site_constraints(analysis, []))
    assert pad.geometry.distance(STREET) <= 10


@pytest.mark.parametrize(("limits_south", "status"), [(-80, "needs_judgement"), (0, "met")])
def test_a_stub_of_road_inside_the_limits_is_no_way_out(limits_south, status):
    pad = box(-12, 0, 12, 50), "tracking_pad", {"depth_in": 12}
    others = {"roads": STREET | box(-12, -80, 12, 0), "disturbance": box(-40, limits_south, 40, 60)}
    assert on_slope(pad, **others).status("access/TP-1") == status


def test_the_tip_of_a_tapered_pad_is_no_part_of_its_length():
    def status(tip_y):
        pad = Polygon([(-12, -80), (12, -80), (0, tip_y)]), "tracking_pad", {"depth_in": 12}
        return on_slope(pad, roads=STREET).status("access/TP-1")

    # It is 12 ft wide for half of its length: 25 ft, or 55 ft.
    assert [status(-30), status(30)] == ["not_met", "met"]


@pytest.mark.parametrize(("has_culvert", "status"), [(False, "needs_judgement"), (True, "met")])
def test_a_pad_across_a_ditch_needs_a_culvert(has_culvert, status):
    pad = box(-12, -80, 12, -30), "tracking_pad", {"depth_in": 12}
    others = {"roads": STREET, "ditches": LineString([(-80, -72), (80, -72)])}
    if has_culvert:
        others["culverts"] = LineString([(-16, -72), (16, -72)])
    assert on_slope(pad, **others).status("access/TP-1") == status


@pytest.mark.parametrize(("x", "status"), [(0, "needs_judgement"), (40, "met")])
def test_a_pad_keeps_out_of_concentrated_flow(x, status):
    pad = box(x - 12, -80, x + 12, -30), "tracking_pad", {"depth_in": 12}
    result = in_hollow(pad, limits=box(-60, -80, 60, 0), roads=STREET)
    assert result.status("access/TP-1") == status
