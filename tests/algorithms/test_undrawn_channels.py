"""Concentrated flow that no layer shows: down a broad valley, and in a channel that is graded."""

import numpy as np
import pytest
from pytest import approx
from shapely import LineString, affinity, box

from support.controls import controls
from support.ground import BASE_FT, Pad, hill, noisy, plane, ridged_valley
from support.inputs import NOTHING_NEAR, dem, layer, square
from support.running import ONLY_FINDINGS, run

HILL = hill(2, 100)
SITE = square(200)
PILE = box(-15, -10, 15, 10)


def reviewed(existing, proposed, **inputs):
    given = {"SITE": layer(SITE), "DISTURBANCE": layer(SITE), "CONTROLS": [layer()]}
    given |= {"EXISTING_DEM": existing, "PROPOSED_DEM": proposed, "STOCKPILES": layer(PILE)}
    return run("review", **NOTHING_NEAR | ONLY_FINDINGS | given | inputs)


def flow_at_the_pile(result):
    [found] = [each for each in result.document["findings"] if "stockpile_flow" in each["key"]]
    return found["status"]


def channel(width_ft, depth_ft, run_ft, turn_deg=0):
    """It starts 80 ft above the middle, and runs down the hill and off the site."""
    cos, sin = np.cos(np.radians(turn_deg)), np.sin(np.radians(turn_deg))

    def ground(x, y):
        across, along = x * cos + y * sin, y * cos - x * sin
        cut_ft = np.minimum((width_ft / 2 - np.abs(across)) / run_ft, (80 - along) / 5)
        return HILL(x, y) - cut_ft.clip(0, depth_ft)

    return dem(ground, 110, 2)


@pytest.mark.parametrize(
    ("side_percent", "outfalls", "fence", "pile"),
    [(0.3, 1, "not_met", "needs_judgement"), (0, 0, "met", "met")],
)
def test_many_acres_down_a_shallow_valley_are_concentrated(side_percent, outfalls, fence, pile):
    ground = dem(ridged_valley(1, 1000, side_percent, 200), (-240, -120, 240, 1040), 5)
    line = LineString([(-70, -30), (-70, -64), (70, -64), (70, -30)])
    result = reviewed(
        ground, ground, DISTURBANCE=layer(square(120)), CONTROLS=controls((line, "silt_fence", {}))
    )
    [across] = [each for each in result.document["findings"] if "fence_flow" in each["key"]]
    assert (result.document["figures"]["outfall_count"], across["status"]) == (outfalls, fence)
    assert flow_at_the_pile(result) == pile


def test_many_acres_down_a_plane_are_a_sheet():
    """Each 14 ft of its width drains 0.6 acre, which is twelve times the setting."""
    ground = dem(noisy(plane(2), 0.03), (-150, -120, 150, 2000), 4)
    result = run("drainage", SITE=layer(square(100)), EXISTING_DEM=ground, CHANNEL_ACRES=0.05)
    assert result["OUTFALL_COUNT"] == 0


@pytest.mark.parametrize("section", [(30, 2, 5, 0), (8, 1, 4, 25)], ids=["flat floor", "small V"])
def test_a_graded_channel_needs_mat_and_no_pile(section):
    existing, proposed = dem(HILL, 110, 2), channel(*section)
    bare = reviewed(existing, proposed)
    assert bare.status("channel_mat/site") == "not_met"
    # It runs to the end of the DEM, and its floor begins 10 ft below its head.
    length_ft = 80 + 110 / np.cos(np.radians(section[-1]))
    assert bare.finding("channel_mat/site")["measured"] == approx(length_ft - 10, abs=10)
    assert flow_at_the_pile(bare) == "needs_judgement"

    mat = affinity.rotate(box(-6, -120, 6, 80), section[-1], (0, 0))
    sound = reviewed(
        existing,
        proposed,
        CONTROLS=controls((mat, "channel_mat", {})),
        STOCKPILES=layer(box(70, 40, 90, 60)),
    )
    assert (sound.status("channel_mat/site"), flow_at_the_pile(sound)) == ("met", "met")


def test_a_drive_in_a_cut_is_no_channel():
    paving = layer(box(-6, -120, 6, 80), kind=["paving"], status=["proposed"])
    paved = reviewed(dem(HILL, 110, 2), channel(30, 2, 5), STRUCTURES=[paving])
    assert (paved.status("channel_mat/site"), flow_at_the_pile(paved)) == ("not_applicable", "met")


@pytest.mark.parametrize("pad", [Pad(100, 40, 4, 3, 20), Pad(30, 80, -3, 3)], ids=["fill", "basin"])
def test_the_toe_of_a_fill_and_a_basin_are_no_channels(pad):
    ground = hill(8, 100)
    result = run(
        "drainage",
        SITE=layer(SITE),
        EXISTING_DEM=dem(ground, 110, 2),
        PROPOSED_DEM=dem(lambda x, y: ground(x, y) + pad(x, y) - BASE_FT, 110, 2),
    )
    assert {row["flow"] for row in result.rows("PATHS")} == {"sheet"}
