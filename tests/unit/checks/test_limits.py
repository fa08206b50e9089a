"""Work keeps out of wetlands, including those that a plan shows only in part."""

import numpy as np
import pytest
from shapely import LineString, box

from support.ground import BASE_FT
from support.in_memory import controls, layer
from support.permit_sites import TINY, cover, job, north_south, yard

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
