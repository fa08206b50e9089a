"""Traps as they are cut into the ground, and the earth and the room that they take."""

import math

import numpy as np
from pytest import approx
from shapely import box

from erosion_control.core.analysis.controls.pools import StageArea
from erosion_control.core.checks.limits import check_limits
from support.ground import BASE_FT, level, square
from support.in_memory import NOTHING_NEAR, Checked, controls, dem, make_plan

OUTLINE = box(-40, -20, 40, 20)
LEVELS = {"bottom_ft": BASE_FT - 3, "crest_ft": BASE_FT, "top_ft": BASE_FT + 1}
PRISM_CY = 7584 / 27
# A bank 1 ft high with a top of 4 ft and sides of 2:1, whose middle lies 4 ft outside the outline.
BANK_CY = 6 * (240 + 2 * math.pi * 4) / 27


def dug(x, y):
    return BASE_FT - np.clip(np.minimum(40 - abs(x), 20 - abs(y)) / 2, 0, 3)


def built(details, proposed=level, margin_ft=12, shape=OUTLINE):
    surfaces = {"existing": dem(level, 110, 2), "proposed": dem(proposed, 110, 2)}
    drawn, limits = controls((shape, "sediment_trap", details)), shape.buffer(margin_ft)
    given = {"site": square(160), "disturbance": limits, "controls": drawn}
    return Checked(make_plan(**NOTHING_NEAR | given | surfaces), check_limits)


def test_the_prism_of_hec_22():
    """Equation 10.10: 80 by 40 ft at the outlet, 3 ft deep with sides of 2:1, holds 7,584 cu ft."""
    shores = StageArea.of_outline(OUTLINE, 100, 2, 97, 101)
    assert shores.volume_cuft(100) == approx(7584, abs=0.5)
    assert [shores.area_sqft(z) for z in (97, 100, 101)] == approx([68 * 28, 80 * 40, 84 * 44])


def test_digging_and_embankment_are_moved_earth():
    result = built(LEVELS)
    [trap] = result.analysis.disturbance.traps
    assert (trap.cut_cy, trap.fill_cy) == approx((PRISM_CY, BANK_CY), rel=0.005)
    assert result.analysis.earthwork.moved_cy.low == approx(PRISM_CY + BANK_CY, rel=0.005)


def test_a_trap_can_call_for_the_permit():
    assert "b" in built(LEVELS, shape=box(-60, -25, 60, 35)).triggers
    assert "b" not in built(LEVELS).triggers


def test_a_hollow_in_the_proposed_surface_counts_once():
    earthwork = built(LEVELS, dug).analysis.earthwork
    assert (earthwork.cut_cy, earthwork.trap_cy.base) == approx((PRISM_CY, BANK_CY), rel=0.03)


def test_a_trap_of_no_stated_depth_may_move_any_amount_up_to_5_ft():
    trap_cy = built({}).analysis.earthwork.trap_cy
    assert trap_cy.base == approx(PRISM_CY, rel=0.005)
    assert (trap_cy.low, trap_cy.high) == approx(
        (0, 5 / 6 * (3200 + 4 * 70 * 30 + 60 * 20) / 27), rel=0.005
    )


def test_the_limits_hold_the_embankment():
    assert [each.status for each in built(LEVELS, margin_ft=8.5).findings] == ["met"]
    [finding] = built(LEVELS, margin_ft=2).findings
    assert finding.key == "limits_shown/building"
    assert finding.geometry.area == approx(6 * (240 + 2 * math.pi * 5), rel=0.08)
