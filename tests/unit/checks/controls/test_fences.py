"""Silt fence: the slope above it, and its fall along its line."""

import numpy as np
import pytest
from pytest import approx
from shapely import LineString, affinity, box
from shapely.affinity import translate

from support.control_sites import BERMS, FENCE, POOL, U, fence, on_site, on_slope, pieces, trap
from support.ground import hill
from support.in_memory import layer


@pytest.mark.parametrize(("percent", "turn_deg", "cuts"), [(8, 28, 1), (3, 20, 1), (8, 28, 10)])
def test_a_fence_that_falls_gently_or_in_pieces(percent, turn_deg, cuts):
    ends = np.linspace(-193, 193, cuts + 1).repeat(2)[1:-1]
    lines = [fence(-193, 193, 0)] if cuts == 1 else pieces(*ends, y=0)
    turned = [(affinity.rotate(line, turn_deg, (0, 0)), *rest) for line, *rest in lines]
    limits = affinity.rotate(box(-180, 2, 180, 32), turn_deg, (0, 0))
    findings = on_site(hill(percent, 113), box(-220, -130, 220, 140), limits, *turned)
    worst = max(findings.of_rule("fence_fall"), key=lambda finding: finding.measured)
    fall_ft = 386 * np.sin(np.radians(turn_deg)) * percent / 100
    assert (worst.status, worst.measured) == ("not_met", approx(fall_ft, rel=0.03))


@pytest.mark.parametrize(
    ("percent", "south", "north", "fence_y", "status"),
    [
        (7, 1, 49, -0.75, "met"),
        (3, 1, 75, 1, "met"),
        (15, 0.5, 23.5, -0.75, "met"),
        (7, 1, 55, -0.75, "not_met"),
    ],
)
def test_the_slope_above_a_fence_is_measured_to_the_foot(percent, south, north, fence_y, status):
    terms = hill(percent, north + 0.2), box(-90, -30, 90, 100), box(-60, south, 60, north)
    result = on_site(*terms, fence(-70, 70, fence_y))
    finding = result.finding("fence_slope/site" if status == "met" else "fence_slope/SF-1")
    assert (finding.status, finding.measured) == (status, None if status == "met" else 54)
    assert result.status("fence_fall/site") == "met"


def test_the_sides_of_a_perimeter_fence_carry_no_water():
    around = LineString([(-43, 100), (-43, -2), (43, -2), (43, 100)]), "silt_fence", {}
    assert on_slope(around).status("fence_fall/site") == "met"


def test_a_trap_that_cannot_work_excuses_no_slope():
    def result(pool):
        long_slope = box(-40, 0, 40, 100)
        return on_slope(FENCE, trap(pool), *BERMS, disturbance=long_slope)

    assert result(box(-50, -20, 50, -19)).status("fence_slope/SF-1") == "not_met"
    assert result(POOL).status("fence_slope/site") == "met"


@pytest.mark.parametrize(("south", "status"), [(30, "not_met"), (60, "met")])
def test_a_fence_cannot_stand_in_a_building(south, status):
    row = translate(U, 0, 52), "silt_fence", {}
    house = [layer(box(-30, south, 30, south + 35), kind=["building"], status=["proposed"])]
    result = on_slope(FENCE, row, disturbance=box(-40, 0, 40, 100), structures=house)
    assert {finding.status for finding in result.of_rule("fence_slope")} == {status}
