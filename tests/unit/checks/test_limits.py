"""The limits hold the work, which keeps out of wetlands, even those that are shown only in part."""

import numpy as np
import pytest
from shapely import LineString, box

from support.ground import BASE_FT, level, raised, square
from support.in_memory import controls, dem, layer
from support.permit_sites import TINY, cover, job, north_south, small_job, yard

SETBACK, WETLANDS = "stockpile_setback/A", "sensitive_ground/wetlands"
U = LineString([(100, -60), (-60, -60), (-60, 60), (100, 60)])


def test_a_wetland_under_a_trap_outside_the_limits_is_worked_in():
    trap = controls((box(100, 0, 130, 30), "sediment_trap", {}))
    wetland = [box(120, -50, 200, 50)]
    found = job(TINY, controls=trap, wetlands=wetland).finding("sensitive_ground/wetlands")
    assert (found.status, found.measured) == ("needs_judgement", 300)
    assert job(TINY, wetlands=wetland).status("sensitive_ground/wetlands") == "met"
    unseen = job(TINY, wetlands=wetland, earthwork_cy=None)
    assert unseen.status("sensitive_ground/wetlands") == "not_checked"


@pytest.mark.parametrize(
    ("lines", "ground", "status"),
    [
        ([U], None, "needs_judgement"),
        ([U], lambda x, y: BASE_FT - 0.03 * np.hypot(x, y), "met"),
        ([LineString([(x, -400), (x, 400)]) for x in (-60, 60)], None, "needs_judgement"),
        ([north_south(60)], None, "met"),
        ([north_south(60)], lambda x, y: BASE_FT - 0.03 * x, "met"),
        ([north_south(60)], lambda x, y: BASE_FT + 0.03 * x, "needs_judgement"),
    ],
    ids=["U", "knoll in a U", "between two", "lone", "above a line", "below a line"],
)
def test_an_open_edge_is_doubted_only_where_the_work_may_be_on_its_wet_side(lines, ground, status):
    result = yard(ground, cell=10.0, wetlands=layer(*lines))
    assert (result.status(SETBACK), result.status(WETLANDS)) == (status, status)
    assert result.finding(SETBACK).measured == (50 if lines == [U] else 40)


@pytest.mark.parametrize(
    ("word", "shape", "permit", "setback"),
    [
        ("wetland", box(0, -40, 80, 40), "undetermined", "needs_judgement"),
        ("water", box(30, -40, 80, 40), "undetermined", "needs_judgement"),
        ("wetland", box(240, -40, 300, 40), "no_trigger_met", "met"),
    ],
)
def test_land_cover_may_show_water_that_no_layer_does(word, shape, permit, setback):
    result = yard(land_cover=cover(shape, word))
    assert (result.permit.status, result.status(SETBACK)) == (permit, setback)


@pytest.mark.parametrize(
    ("more", "key"),
    [
        ({"woodland": layer(box(10, 10, 40, 40), fate=["lost"])}, "clearing"),
        ({"land_cover": cover(box(10, 10, 40, 40), "bare", "proposed")}, "clearing"),
        ({"culverts": layer(LineString([(20, 0), (20, 40)]), status=["removed"])}, "site"),
    ],
)
def test_the_limits_hold_what_is_cleared_or_dug_up(more, key):
    assert small_job(TINY, level, **more).status(f"limits_shown/{key}") == "needs_judgement"
    assert small_job(square(90), level, **more).status("limits_shown/site") == "met"


@pytest.mark.parametrize(
    ("half_ft", "wall", "status", "permit"),
    [
        (24, None, "not_checked", "undetermined"),
        (30, None, "not_checked", "undetermined"),
        (30, square(60).exterior, "met", "no_trigger_met"),
    ],
)
def test_a_fill_that_ends_in_a_step_goes_on_unless_a_wall_holds_it(half_ft, wall, status, permit):
    fill = dem(lambda x, y: level(x, y) + 3, half_ft, 2.0)
    result = small_job(square(60), level, proposed=fill, armored=wall)
    assert (result.status("limits_shown/site"), result.permit.status) == (status, permit)


@pytest.mark.parametrize(("depth_ft", "status"), [(8, "needs_judgement"), (1, "not_applicable")])
def test_surfaces_that_miss_the_limits_still_show_their_grading(depth_ft, status):
    """At 8 ft deep, 48 ft square is 683 cu yd, whatever the estimate."""
    pad = dem(raised(level, (box(0, 0, 48, 48), depth_ft)), (-10, -10, 58, 58), 2.0)
    result = small_job(box(-50, -50, -40, -40), level, proposed=pad, earthwork_cy=5)
    assert result.status("earthwork_trigger/site") == status
