"""Work that a plan implies but does not outline, each beside the nearest sound plan."""

import numpy as np
import pytest
from pytest import approx
from shapely import LineString, box

from support.controls import controls
from support.ground import BASE_FT, Pad, level, raised
from support.inputs import NOTHING_NEAR, dem, layer, square
from support.running import ONLY_FINDINGS, run

BORED, MAINTENANCE = 4, 5
HOUSE, LOT = box(-28, -22, 28, 22), square(70)
RUN = LineString([(-210, 0), (210, 0)])


def review(limits, proposed=None, **more):
    """With no proposed ground, the user states that nothing is graded."""
    given = {"SITE": layer(square(480)), "DISTURBANCE": layer(limits), "EARTHWORK_CY": 0}
    if proposed:
        given |= {"EXISTING_DEM": dem(level, 60, 2.0), "PROPOSED_DEM": dem(proposed, 60, 2.0)}
        given |= {"SITE": layer(square(100)), "EARTHWORK_CY": None}
    return run("review", **NOTHING_NEAR | given | more | ONLY_FINDINGS)


def structure(shape, kind, status="proposed"):
    return layer(shape, kind=[kind], status=[status])


def cover(shape, word, status="existing"):
    return layer(shape, cover=[word], status=[status])


@pytest.mark.parametrize(
    ("building", "hole_ft", "estimate_cy", "permit", "high_cy"),
    [
        (HOUSE, 0, None, "undetermined", (2464 * 8 + 3600 / 3) / 27),
        (HOUSE, 0, 300, "no_trigger_met", 300 + 3600 / 3 / 27),
        (HOUSE, 4, None, "no_trigger_met", (2464 * 4 + 1136 / 3) / 27),
        (square(24), 0, None, "no_trigger_met", (576 * 8 + 3600 / 3) / 27),
    ],
    ids=["house", "estimated", "crawl space shown", "garage"],
)
def test_a_new_building_may_have_a_basement(building, hole_ft, estimate_cy, permit, high_cy):
    given = {"STRUCTURES": [structure(building, "building")], "EARTHWORK_CY": estimate_cy}
    result = review(square(60), raised(level, (building, -hole_ft)), **given)
    assert result["PERMIT"] == permit
    assert result.finding("earthwork_trigger/site")["high"] == approx(high_cy, abs=0.1)


@pytest.mark.parametrize("is_drawn", [False, True])
def test_channel_mat_shows_a_ditch_which_counts_once(is_drawn):
    given = {"CONTROLS": controls((RUN, "channel_mat", {}))}
    result = review(box(-210, -4, 210, 4), DITCHES=[layer(*[RUN] * is_drawn)], **given)
    assert (result.triggers, result.finding("utility_trigger/site")["measured"]) == ("c", 420)


@pytest.mark.parametrize(("is_drawn", "status"), [(False, "needs_judgement"), (True, "met")])
def test_a_channel_that_is_only_graded_may_be_a_ditch(is_drawn, status):
    def ground(x, y):
        return BASE_FT - 0.015 * x + 0 * y

    def ditched(x, y):
        return ground(x, y) - np.clip(1 - np.maximum(abs(y), abs(x) - 206) / 4, 0, 1)

    extent = (-230, -21, 230, 21)
    given = {"EXISTING_DEM": dem(ground, extent, 2.0), "PROPOSED_DEM": dem(ditched, extent, 2.0)}
    given |= {"SITE": layer(box(-220, -15, 220, 15)), "DITCHES": [layer(*[RUN] * is_drawn)]}
    found = review(box(-210, -4, 210, 4), **given).finding("utility_trigger/site")
    assert (found["status"], found["high"]) == (status, approx(420, abs=0 if is_drawn else 30))


@pytest.mark.parametrize(
    ("other", "sqft"), [("woods", 8400), ("wooded cover", 8400), ("kept woods", 0), ("path", 8400)]
)
def test_a_bore_exempts_no_clearing_and_no_shoulder_of_other_work(other, sqft):
    more = {
        "woods": {"WOODLAND": [layer(square(480))]},
        "wooded cover": {"LAND_COVER": [cover(square(480), "woods")]},
        "kept woods": {"WOODLAND": [layer(square(480), fate=["kept"])]},
        "path": {"STRUCTURES": [structure(box(-210, -5, 210, 5), "paving")]},
    }[other]
    bore = layer(RUN, method=["bored"])
    result = review(box(-210, -10, 210, 10), EXEMPTION=BORED, UTILITIES=bore, **more)
    assert result.finding("area_trigger/site")["measured"] == sqft


@pytest.mark.parametrize(
    ("work", "status"),
    [
        ("paving", "not_checked"),
        ("paving on open space", "not_checked"),
        ("overlay", "met"),
        ("armor", "not_checked"),
        ("stone in a ditch", "met"),
        ("razing", "not_applicable"),
    ],
)
def test_maintenance_paves_only_what_is_shown_to_be_paved(work, status):
    new = structure(LOT, "paving")
    more = {
        "paving": {"STRUCTURES": [new]},
        "paving on open space": {"STRUCTURES": [new], "LAND_COVER": [cover(LOT, "developed_open")]},
        "overlay": {"STRUCTURES": [new, structure(LOT, "paving", "existing")]},
        "armor": {"ARMORED": [layer(LOT)]},
        "stone in a ditch": {"ARMORED": [layer(box(-35, -8, 35, 8))], "DITCHES": [layer(RUN)]},
        "razing": {"STRUCTURES": [structure(HOUSE, "building", "removed")]},
    }[work]
    assert review(LOT, EXEMPTION=MAINTENANCE, **more).status("maintenance_exemption/site") == status


@pytest.mark.parametrize(
    ("word", "status"),
    [("road", "not_met"), ("driveway", "met"), ("wet pond", "needs_judgement"), ("earth", "met")],
)
def test_a_pile_keeps_from_a_road_or_a_pond_in_another_layer(word, status):
    beside = box(12, -30, 35, 30)
    more = {"CONTROLS": controls((beside, "sediment_basin", {"material": word}))}
    if word in ("road", "driveway"):
        more = {"STRUCTURES": [structure(beside, word)]}
    result = review(LOT, STOCKPILES=layer(square(20), name=["A"]), **more)
    assert result.status("stockpile_setback/A") == status


@pytest.mark.parametrize(
    ("side_ft", "toe_ft", "status"), [(20, 18, "needs_judgement"), (44, 25, "met")]
)
def test_a_pile_in_the_surface_is_measured_from_its_toe(side_ft, toe_ft, status):
    given = {"STOCKPILES": layer(square(side_ft), name=["A"])}
    given["ROADS"] = [layer(box(22 + toe_ft, -90, 70, 90))]
    found = review(LOT, Pad(20, 20, 6, 2), **given).finding("stockpile_setback/A")
    assert (found["status"], found["low"]) == (status, approx(toe_ft, abs=3))


@pytest.mark.parametrize(
    ("before", "after", "high_sqft"),
    [
        ("woods", "lawn", 6100),
        ("lawn", "bare", 6100),
        ("woods", "woods", 2500),
        ("lawn", "lawn", 2500),
    ],
)
def test_cover_that_is_cleared_outside_the_limits_widens_the_area(before, after, high_sqft):
    covers = [cover(square(480), before), cover(box(40, 0, 100, 60), after, "proposed")]
    assert review(square(50), LAND_COVER=covers).finding("area_trigger/site")["high"] == high_sqft


@pytest.mark.parametrize(("status", "permit"), [("proposed", False), ("existing", True)])
def test_a_new_ditch_is_not_routine_maintenance(status, permit):
    ditches = [layer(RUN, status=[status], width_ft=["8"])]
    none = {"NONE_PRESENT": [0, 1, 3, 4, 5]}
    result = review(RUN.buffer(10), EXEMPTION=MAINTENANCE, DITCHES=ditches, **none)
    assert (result["PERMIT"] == "exempt") == permit


@pytest.mark.parametrize(("side_ft", "is_exempt"), [(90, False), (30, True)])
def test_a_farm_s_pile_shows_the_earth_that_it_moves(side_ft, is_exempt):
    result = review(square(120), EXEMPTION=3, STOCKPILES=layer(square(side_ft)))
    assert (result["PERMIT"] == "exempt") == is_exempt


def test_a_plowed_run_that_may_lie_in_a_channel_leaves_the_permit_open():
    run_line = LineString([(-140, 0), (140, 0)])
    plowed = {"UTILITIES": layer(run_line, method=["plowed"]), "EXEMPTION": BORED}
    assert review(run_line.buffer(10, cap_style="flat"), **plowed)["PERMIT"] == "undetermined"


@pytest.mark.parametrize(("pond_x", "permit"), [(0, "undetermined"), (80, "no_trigger_met")])
def test_digging_out_a_stormwater_pond_may_be_its_repair(pond_x, permit):
    pond = layer(box(pond_x - 20, -20, pond_x + 20, 20), kind=["stormwater_pond"])
    given = {"HYDROGRAPHY": [pond], "NONE_PRESENT": [1, 2, 3, 4, 5], "EARTHWORK_CY": 86}
    assert review(square(50), **given)["PERMIT"] == permit
