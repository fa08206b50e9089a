"""When flow is concentrated: by its tributary area, by its section, and where it is graded."""

import numpy as np
import pytest
from pytest import approx
from shapely import LineString, affinity, box

from erosion_control.core.checks.controls.channels_and_pipes import check_channel_mat
from erosion_control.core.checks.controls.fences import check_fences
from erosion_control.core.checks.stockpiles import check_stockpile_flow
from support.ground import BASE_FT, Pad, hill, noisy, plane, ridged_valley, rounded, square, valley
from support.in_memory import NOTHING_NEAR, Checked, controls, dem, layer, make_plan

HILL = hill(2, 100)
SITE = square(200)
PILE = box(-15, -10, 15, 10)


def drainage(ground, site=None, extent=220, cell=2.0, **more):
    return Checked(make_plan(site=site or square(400), existing=dem(ground, extent, cell), **more))


def reviewed(existing, proposed, **inputs):
    given = {"site": SITE, "disturbance": SITE, "controls": layer(), "stockpiles": PILE}
    plan = make_plan(existing=existing, proposed=proposed, **NOTHING_NEAR | given | inputs)
    return Checked(plan, check_stockpile_flow, check_fences, check_channel_mat)


def flow_at_the_pile(result):
    [found] = result.of_rule("stockpile_flow")
    return found.status


def channel(width_ft, depth_ft, run_ft, turn_deg=0):
    """It starts 80 ft above the middle, and runs down the hill and off the site."""
    cos, sin = np.cos(np.radians(turn_deg)), np.sin(np.radians(turn_deg))

    def ground(x, y):
        across, along = x * cos + y * sin, y * cos - x * sin
        cut_ft = np.minimum((width_ft / 2 - np.abs(across)) / run_ft, (80 - along) / 5)
        return HILL(x, y) - cut_ft.clip(0, depth_ft)

    return dem(ground, 110, 2)


def test_a_flat_bottomed_swale_at_an_angle_is_one_outfall():
    def swale(x, y):
        across, along = x * 0.866 - y * 0.5, x * 0.5 + y * 0.866
        return 900 + 0.05 * np.maximum(np.abs(across) - 6, 0) + 0.01 * along

    assert drainage(rounded(swale)).figure("outfall_count") == 1


@pytest.mark.parametrize(("channel_acres", "outfalls"), [(0.4, 1), (0.6, 0)])
def test_half_an_acre_in_a_channel_is_a_setting(channel_acres, outfalls):
    half_acre = box(-50, -118, 50, 118)
    result = drainage(valley, half_acre, half_acre.bounds, channel_acres=channel_acres)
    assert result.figure("outfall_count") == outfalls


def test_a_shallow_dip_is_a_channel_only_if_one_is_drawn():
    def dip(x, y):
        return 900 + 0.008 * np.abs(x) + 0.01 * y

    assert drainage(dip).figure("outfall_count") == 0
    assert drainage(dip, ditches=[LineString([(0, 200), (0, -220)])]).figure("outfall_count") == 1


@pytest.mark.parametrize(("depth_ft", "outfalls"), [(0.5, 1), (0.4, 0)])
@pytest.mark.parametrize("bed_x_ft", [0, 0.5])
def test_a_swale_of_just_the_least_depth_is_a_channel_wherever_its_bed_lies(
    depth_ft, outfalls, bed_x_ft
):
    def swale(x, y):
        return hill(0.1, 2400)(x, y) + np.minimum(np.abs(x - bed_x_ft) / 10, depth_ft)

    result = drainage(swale, box(-30, -20, 30, 20), (-60, -40, 60, 2420), channel_acres=0.2)
    assert result.figure("outfall_count") == outfalls
    assert any("only just" in line for line in result.analysis.notes.assumptions) is bool(outfalls)


@pytest.mark.parametrize(
    ("side_percent", "outfalls", "fence", "pile"),
    [(0.3, 1, "not_met", "needs_judgement"), (0, 0, "met", "met")],
)
def test_many_acres_down_a_shallow_valley_are_concentrated(side_percent, outfalls, fence, pile):
    ground = dem(ridged_valley(1, 1000, side_percent, 200), (-240, -120, 240, 1040), 5)
    line = LineString([(-70, -30), (-70, -64), (70, -64), (70, -30)])
    result = reviewed(
        ground, ground, disturbance=square(120), controls=controls((line, "silt_fence", {}))
    )
    [across] = result.of_rule("fence_flow")
    assert (result.figure("outfall_count"), across.status) == (outfalls, fence)
    assert flow_at_the_pile(result) == pile


def test_many_acres_down_a_plane_are_a_sheet():
    """Each 14 ft of its width drains 0.6 acre, which is twelve times the setting."""
    ground = dem(noisy(plane(2), 0.03), (-150, -120, 150, 2000), 4)
    result = drainage(ground, square(100), channel_acres=0.05)
    assert result.figure("outfall_count") == 0


@pytest.mark.parametrize("section", [(30, 2, 5, 0), (8, 1, 4, 25)], ids=["flat floor", "small V"])
def test_a_graded_channel_needs_mat_and_no_stockpile(section):
    existing, proposed = dem(HILL, 110, 2), channel(*section)
    bare = reviewed(existing, proposed)
    assert bare.status("channel_mat/site") == "not_met"
    # It runs to the end of the DEM, and its floor begins 10 ft below its head.
    length_ft = 80 + 110 / np.cos(np.radians(section[-1]))
    assert bare.finding("channel_mat/site").measured == approx(length_ft - 10, abs=10)
    assert flow_at_the_pile(bare) == "needs_judgement"

    mat = affinity.rotate(box(-6, -120, 6, 80), section[-1], (0, 0))
    sound = reviewed(
        existing,
        proposed,
        controls=controls((mat, "channel_mat", {})),
        stockpiles=box(70, 40, 90, 60),
    )
    assert (sound.status("channel_mat/site"), flow_at_the_pile(sound)) == ("met", "met")


def test_a_drive_in_a_cut_is_no_channel():
    paving = layer(box(-6, -120, 6, 80), kind=["paving"], status=["proposed"])
    paved = reviewed(dem(HILL, 110, 2), channel(30, 2, 5), structures=paving)
    assert (paved.status("channel_mat/site"), flow_at_the_pile(paved)) == ("not_applicable", "met")


@pytest.mark.parametrize("pad", [Pad(100, 40, 4, 3, 20), Pad(30, 80, -3, 3)], ids=["fill", "basin"])
def test_the_toe_of_a_fill_and_a_basin_are_no_channels(pad):
    ground = hill(8, 100)
    proposed = dem(lambda x, y: ground(x, y) + pad(x, y) - BASE_FT, 110, 2)
    result = drainage(ground, SITE, 110, proposed=proposed)
    assert {row["flow"] for row in result.table("flow_paths")} == {"sheet"}
