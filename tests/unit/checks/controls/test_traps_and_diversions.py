"""Sediment traps and basins, which must hold a pool, and berms, which must not overtop."""

import pytest
from shapely import LineString, Point, box, union_all

from support.control_sites import BERMS, MAY, POOL, on_site, on_slope, scheduled, trap
from support.ground import BASE_FT, hill, level, square
from support.in_memory import dem, layer

SANDY = {"soils": layer(square(2000), surface_texture=["Sandy loam"], hydro_group=["B"])}
PIT = box(-20, -80, 20, -40)
SECTION = {"depth_in": 36, "bottom_ft": 884.7, "crest_ft": 887.7, "top_ft": 889.2}


def trapped(percent, details, shape=PIT, **others):
    def ground(x, y):
        return hill(percent, 60)(x, y) - BASE_FT + 887.7 + 1.4 * percent

    limits, drawn = box(-20, -80, 20, 60), (shape, "sediment_trap", details)
    return on_site(ground, box(-60, -110, 60, 80), limits, drawn, **SANDY, **others)


@pytest.mark.parametrize(
    ("percent", "details", "status"),
    [
        (1, SECTION, "met"),
        (20, {"depth_in": 36}, "not_checked"),
        (20, SECTION, "needs_judgement"),
        (20, {"bottom_ft": 892.7, "crest_ft": 895.7, "top_ft": 897.2}, "needs_judgement"),
        (1, {"depth_in": 6}, "not_met"),
        (1, SECTION | {"bottom_ft": 887.5}, "not_met"),
        (1, SECTION | {"top_ft": 887}, "not_met"),
    ],
)
def test_a_trap_must_hold_water(percent, details, status):
    result = trapped(percent, details)
    assert result.status("trap_size/ST-1") == status
    assert (result.status("before_water/site") == "met") == (status == "met")


def test_a_trap_that_is_buried_or_a_mere_thread_has_no_pool():
    buried = trapped(1, SECTION, stockpiles=box(-25, -85, 25, -35))
    assert buried.status("trap_size/ST-1") == "needs_judgement"
    assert buried.status("control_location/ST-1") == "not_met"
    assert trapped(1, {}, box(-55, -80, 55, -78)).status("trap_size/ST-1") == "not_met"


def test_a_trap_below_unknown_land_is_not_met():
    def result(north):
        ground = dem(hill(1, 140), (-100, -130, 100, north), 2)
        drawn = box(-25, -80, 25, -40), "sediment_trap", {}
        terms = level, box(-60, -110, 60, 80), box(-20, -80, 20, 60), drawn
        return on_site(*terms, existing=ground, proposed=ground, **SANDY)

    assert [result(north).status("trap_size/ST-1") for north in (80, 180)] == ["not_checked", "met"]


@pytest.mark.parametrize(
    ("drawn", "status"),
    [
        (trap(), "met"),
        (
            trap(union_all([box(-3, -24, 3, -18), box(0, -24, 40, -23.8), box(40, -50, 70, -20)])),
            "needs_judgement",
        ),
        (trap(bottom_ft=896.5, crest_ft=899.5, top_ft=900.5), "not_met"),
    ],
    ids=["sound", "two pools", "outlet above the ground"],
)
def test_a_trap_is_one_pool_that_runoff_can_fill(drawn, status):
    assert on_slope(drawn, *BERMS).status("trap_size/ST-1") == status


@pytest.mark.parametrize(("paved", "status"), [("05-20", "needs_judgement"), ("08-20", "met")])
def test_a_trap_is_not_paved_over_while_it_serves(paved, status):
    lot = [layer(POOL.buffer(2), kind=["paving"], status=["proposed"])]
    result = scheduled([*MAY, ("building", "05-10", paved)], trap(), *BERMS, structures=lot)
    assert result.status("trap_size/ST-1") == status


def test_a_basin_by_the_standard_s_own_example():
    """0.48 cfs at 0.000073 ft/s needs 7,890 sq ft."""
    basins = [
        (box(-75, y, 75, y + depth_ft), "sediment_basin", {"outflow_cfs": 0.48})
        for y, depth_ft in ((-78, 52), (-20, 53))
    ]
    silt_loam = layer(square(900), surface_texture=["Silt loam"])
    result = on_site(hill(4, 70), square(160), square(150), *basins, soils=silt_loam)
    small, large = (result.finding(f"trap_size/SB-{n}") for n in (1, 2))
    assert (small.status, large.status, small.limit) == ("not_met", "met", 7890)


def test_a_berm_that_sags_overtops_there():
    berm = LineString([(-70, 20), (0, -40), (70, 20)]), "diversion", {"depth_in": 18}
    finding = on_site(hill(4, 70), square(160), box(-40, -30, 40, 30), berm).finding(
        "diversion/DV-1"
    )
    assert (finding.status, "overtops" in finding.summary) == ("not_met", True)
    assert finding.geometry.dwithin(Point(0, -40), 5)
