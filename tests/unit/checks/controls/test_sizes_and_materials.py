"""What is typed about a control counts only as far as it is clear, and is what its type needs."""

import numpy as np
import pytest
from pytest import approx
from shapely import LineString, Point, box

from erosion_control.core.analysis.footprints import trenches_of
from erosion_control.core.autodesign.channels import LiningNeeds, channel_linings
from erosion_control.core.checks.controls.channels_and_pipes import (
    check_channel_mat,
    check_ditch_checks,
)
from erosion_control.core.checks.controls.outlets import check_outlets
from erosion_control.core.checks.controls.siting import check_control_location
from erosion_control.core.checks.controls.tracking_pads import check_tracking_pads
from erosion_control.core.checks.slopes import check_slope_matting
from erosion_control.core.model.columns import DEPTH_IN
from erosion_control.core.model.layers import LAYERS
from erosion_control.core.model.roles import FeatureKind, Role
from erosion_control.core.storage.plan_file.features import _record
from support.control_sites import U, in_hollow, on_site, on_slope, trap
from support.ground import Pad, hill, level, square
from support.in_memory import (
    NOTHING_NEAR,
    analysis_of,
    chapter_105,
    controls,
    dem,
    layer,
    make_plan,
)

STREET = box(-200, -104, 200, -80)


def read_fence(**fields):
    plan = make_plan(site=square(200), controls=controls((U, "silt_fence", fields)))
    return plan.of(FeatureKind.CONTROL)[0]


@pytest.mark.parametrize(
    ("fields", "inches"),
    [
        ({"height_ft": 0.5}, 6),
        ({"depth_ft": 2}, 24),
        ({"Height (mm)": 254}, 10),
        ({"height": "1.5 ft"}, 18),
        ({"depth_in": "2'-6\""}, 30),
        ({"depth_in": 24, "height": 2}, 24),
        ({"depth_in": 24, "height_ft": 2}, 24),
        ({"depth_in": "six inches"}, "unread"),
        ({"depth_in": -6}, "unread"),
        ({"height": 6}, "unread"),
        ({"depth_in": 24, "height_in": 6}, "unread"),
        ({"height": "n/a"}, None),
    ],
)
def test_a_size_is_converted_or_is_unknown(fields, inches):
    fence = read_fence(**fields)
    assert ("unread" if fence.unread(DEPTH_IN) else fence.detail(DEPTH_IN)) == approx(
        inches, abs=0.01
    )


def test_a_plan_file_keeps_an_unread_size_until_one_is_typed():
    row = _record(read_fence(height="six (6)"), LAYERS[Role.CONTROLS])
    stored = read_fence(origin=row["origin"], depth_in=row["depth_in"])
    assert (stored.unread(DEPTH_IN), stored.layer) == ("six [6]", "layer")
    assert not read_fence(origin=row["origin"], depth_in=24).unread(DEPTH_IN)


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"depth_in": "six inches"}, "not_checked"),
        ({"height_ft": 0.5}, "not_met"),
        ({"material": "6 in fabric"}, "not_met"),
        ({"material": "36 in fabric"}, "met"),
        ({"material": "orange snow fence"}, "not_met"),
        ({"height_ft": 2, "length": 120}, "met"),
    ],
)
def test_a_fence_catches_runoff_only_if_it_is_surely_one(fields, status):
    result = on_slope((U, "silt_fence", fields))
    assert result.status("overland_flow/site") == status
    assert bool(result.keys("control_details")) == (status != "met")


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"width": 20}, "not_checked"),
        ({"width_m": 20}, "not_met"),
        ({"width": 6}, "met"),
        ({"width_ft": 20}, "met"),
    ],
)
def test_a_road_may_be_as_wide_as_its_width_in_any_unit(fields, status):
    # The pile is 45 ft from the centreline, and 20 m is 65.6 ft.
    road = layer(LineString([(-200, -45), (200, -45)]), **{k: [v] for k, v in fields.items()})
    pile = layer(box(0, 0, 20, 20), name=["A"])
    plan = make_plan(site=square(200), roads=road, stockpiles=pile, existing=None, **NOTHING_NEAR)
    [nearest] = analysis_of(plan).stockpile_clearances[0].clearances
    holds = {"met": True, "not_met": False}.get(status)
    assert chapter_105().stockpile_setback.decide(nearest.distance_ft) is holds


@pytest.mark.parametrize(
    ("details", "statuses"),
    [
        ({}, ["not_checked"]),
        ({"depth_in": 30}, ["not_checked"]),
        ({"depth_in": 12, "length_ft": 1}, ["not_met"]),
        ({"depth_in": 30, "material": "stone"}, ["met"]),
    ],
)
def test_a_ditch_check_needs_its_height_and_span(details, statuses):
    drawn = [(Point(0, y), "ditch_check", {"length_ft": 9} | details) for y in (-20, 20)]
    result = in_hollow(*drawn, limits=box(-40, -30, 40, 30), checks=[check_ditch_checks])
    assert [each.status for each in result.findings] == statuses


def in_channel(floor_ft, *drawn, is_drawn=True, cell_ft=2, shift_ft=0):
    """It runs along x = 0, and is 2 ft deep with 3:1 banks."""

    def ground(x, y):
        bank_ft = np.clip((np.abs(x) - floor_ft / 2) / 3, 0, 2)
        return hill(1, 70)(x, y) + bank_ft + 0.02 * np.abs(x) * (bank_ft > 0)

    swale = [(LineString([(0, 40), (0, -40)]), "swale", {})] * is_drawn
    work = box(-30, -40, 30, 40)
    both = dem(ground, (-100 + shift_ft, -100, 100, 100), cell_ft)
    others = {"existing": both, "proposed": both, "channel_acres": 0.1}
    return on_site(level, square(120), work, *swale, *drawn, checks=[check_channel_mat], **others)


@pytest.mark.parametrize("shift_ft", [0, 1, 2.5])
@pytest.mark.parametrize(("mat_ft", "status"), [(4, "not_met"), (6.5, "not_met"), (12, "met")])
def test_coarse_cells_do_not_narrow_a_floor(shift_ft, mat_ft, status):
    """Each toe of the 12 ft floor can be known only to half a cell."""
    mat = box(-mat_ft / 2, -42, mat_ft / 2, 42), "channel_mat", {}
    assert in_channel(12, mat, cell_ft=5, shift_ft=shift_ft).status("channel_mat/site") == status


@pytest.mark.parametrize(("mat_ft", "status"), [(4, "not_met"), (9, "met")])
def test_mat_lines_the_stated_section_of_a_swale_that_is_not_graded(mat_ft, status):
    """A floor of 3 ft, and 1 ft up each bank of 3:1."""
    line = LineString([(0, 60), (0, 0)])
    drawn = (
        (line, "swale", {"width_ft": 12, "depth_in": 18}),
        (line.buffer(mat_ft / 2), "channel_mat", {}),
    )
    assert on_slope(*drawn, checks=[check_channel_mat]).status("channel_mat/site") == status


@pytest.mark.parametrize(
    ("floor_ft", "west", "east", "material", "is_lined"),
    [
        (12, -2, 2, "", False),
        (12, -6, 6, "", True),
        (0, -3, 3, "straw mulch", False),
        (0, -3, 3, "mat or mulch", False),
        (0, -3, 3, "hydroseed, no blanket", False),
        (0, -3, 3, "straw blanket over seed", True),
    ],
)
def test_mat_lines_the_whole_floor(floor_ft, west, east, material, is_lined):
    mat = box(west, -42, east, 42), "channel_mat", {"material": material}
    bare = in_channel(floor_ft, mat).analysis.channel_coverage
    assert bare.uncovered.length == approx(0 if is_lined else 80, abs=3)


@pytest.mark.parametrize(("west", "status"), [(3, "not_met"), (-4, "met")])
def test_mat_beside_a_channel_does_not_line_it(west, status):
    mat = box(west, -32, west + 8, 32), "channel_mat", {}
    result = in_hollow(mat, limits=box(-40, -30, 40, 30), checks=[check_channel_mat])
    assert result.status("channel_mat/site") == status


def test_proposed_mat_is_as_wide_as_the_floor():
    analysis = in_channel(20).analysis
    mats = channel_linings(analysis.channel_coverage, LiningNeeds(analysis.channel_capacity))
    drawn = [(each.geometry, "channel_mat", {}) for each in mats]
    assert not in_channel(20, *drawn).analysis.channel_coverage.uncovered


@pytest.mark.parametrize(
    ("south", "paving", "material", "status"),
    [
        (-40, box(-30, -60, 30, -40), "", "needs_judgement"),
        (-40, box(-12, -80, 12, -40), "", "needs_judgement"),
        (-80, box(-30, 30, 30, 50), "", "met"),
        (-80, box(-30, 30, 30, 50), "wood chips", "not_met"),
    ],
)
def test_a_pad_is_of_stone_and_meets_a_real_road(south, paving, material, status):
    pad = box(-12, south, 12, south + 50), "tracking_pad", {"depth_in": 12, "material": material}
    others = {"roads": STREET, "structures": layer(paving, kind=["street"])}
    others |= {"existing": None, "proposed": None, "checks": [check_tracking_pads]}
    result = on_site(level, square(160), box(-40, -80, 40, 20), pad, **others)
    assert [each.status for each in result.findings] == [status]


@pytest.mark.parametrize(("past_ft", "status"), [(10, "met"), (17, "not_met")])
def test_work_that_goes_on_below_a_trap_is_no_working_strip(past_ft, status):
    # Its embankment is about 10 ft wide, and is built from the 4 ft beyond that.
    result = on_slope(trap(box(-42, -20, 42, 0)), disturbance=box(-40, -20 - past_ft, 40, 60))
    assert result.status("overland_flow/site") == status


@pytest.mark.parametrize(("y", "status"), [(4, "not_met"), (0, "met")])
def test_narrow_work_is_not_the_working_strip_of_a_fence_above_it(y, status):
    fence = LineString([(-74, y), (74, y)]), "silt_fence", {}
    assert on_slope(fence, disturbance=box(-70, 0, 70, 4)).status("overland_flow/site") == status


@pytest.mark.parametrize(
    ("fields", "depth_ft"),
    [({}, 8), ({"depth": [5]}, 16.4), ({"depth_ft": ["deep"]}, 30), ({"depth_in": [60]}, 5)],
)
def test_a_trench_may_be_as_deep_as_its_depth_in_any_unit(fields, depth_ft):
    plan = make_plan(site=square(200), utilities=layer(LineString([(0, 0), (0, 50)]), **fields))
    [trench] = trenches_of(plan, square(200))
    assert trench.max_depth_ft == approx(depth_ft, abs=0.01)


@pytest.mark.parametrize(
    ("length_ft", "status"), [(0.5, "not_met"), (None, "not_checked"), (10, "met")]
)
def test_stone_at_a_point_is_only_as_large_as_it_says(length_ft, status):
    pipe = layer(LineString([(0, 40), (0, 10)]), name=["C1"], status=["proposed"])
    stone = Point(0, 6), "riprap", {"length_ft": length_ft, "width_ft": 8}
    findings = on_slope(stone, culverts=pipe, checks=[check_outlets]).findings
    assert [each.status for each in findings] == [status]


@pytest.mark.parametrize(("y", "status"), [(-27, "not_met"), (-24, "met")])
def test_a_berm_takes_up_its_width(y, status):
    berm = LineString([(-40, y), (40, y)]), "diversion", {"depth_in": 18, "width_ft": 12}
    result = on_slope(berm, wetlands=[box(-80, -80, 80, -30)], checks=[check_control_location])
    assert [each.status for each in result.findings] == [status]


def test_a_swale_that_is_drawn_by_its_outline_needs_mat():
    swale = box(-4, 0, 4, 60), "swale", {}
    mat = swale[0], "channel_mat", {}
    results = (on_slope(swale, *mats, checks=[check_channel_mat]) for mats in ([], [mat]))
    assert [each.status("channel_mat/site") for each in results] == ["not_met", "met"]


@pytest.mark.parametrize(("ys", "status"), [((95, 70), "needs_judgement"), ((70, 20, -30), "met")])
def test_checks_at_the_head_of_a_swale_do_not_serve_all_of_it(ys, status):
    swale = LineString([(0, 98), (0, -70)]), "swale", {}
    drawn = [(Point(0, y), "ditch_check", {"length_ft": 9, "depth_in": 12}) for y in ys]
    result = on_slope(swale, *drawn, disturbance=box(-10, -70, 10, 98), checks=[check_ditch_checks])
    assert [each.status for each in result.findings] == [status]


@pytest.mark.parametrize(("fate", "status"), [("removed", "needs_judgement"), ("existing", "met")])
def test_a_road_that_is_taken_up_is_no_way_out(fate, status):
    roads = layer(STREET, box(-12, -80, 12, -40), status=["existing", fate])
    pad = box(-12, -40, 12, 10), "tracking_pad", {"depth_in": 12}
    result = on_slope(pad, roads=roads, checks=[check_tracking_pads])
    assert result.status("access/TP-1") == status


@pytest.mark.parametrize(
    ("stone_in", "status"), [(0.5, "not_met"), (2, "needs_judgement"), (4, "met"), (12, "not_met")]
)
def test_the_stone_of_a_pad_is_3_to_6_in(stone_in, status):
    pad = box(-12, -80, 12, -30), "tracking_pad", {"depth_in": 12, "stone_in": stone_in}
    others = {"roads": STREET, "existing": None, "proposed": None, "checks": [check_tracking_pads]}
    result = on_site(level, square(160), box(-40, -80, 40, 20), pad, **others)
    assert result.status("access/TP-1") == status


@pytest.mark.parametrize(
    ("kind", "details", "status"),
    [
        ("slope_mat", {"material": "Class I Urban Type A"}, "needs_judgement"),
        ("slope_mat", {"material": "Class I Type A"}, "met"),
        ("riprap", {"stone_in": 1}, "not_met"),
        ("riprap", {"stone_in": 6}, "met"),
    ],
)
def test_a_lining_suits_its_three_to_one_slope(kind, details, status):
    proposed = dem(Pad(20, 20, 4, 3), square(100).bounds, 1)
    others = {"proposed": proposed, "checks": [check_slope_matting]}
    result = on_site(level, square(80), square(54), (square(48), kind, details), **others)
    assert result.status("slope_matting/site") == status


@pytest.mark.parametrize(("y", "status"), [(-3, "met"), (-14, "not_met")])
def test_a_culvert_is_protected_at_its_upper_end(y, status):
    device = Point(0, y), "inlet_protection", {}
    culvert = layer(LineString([(0, -2), (0, -14)]), name=["C"])
    assert on_slope(device, culverts=culvert).status("inlet_protection/C") == status
