"""A schedule of cover counts only as far as the drawing and the construction schedule bear it out.

The ground is a plane that falls south from a ridge, in silt loam with a K of 0.37, under an R of
150 in zone 101. Tons are by Agriculture Handbook 537 and table 1 of EPA Fact Sheet 3.1.
"""

import numpy as np
import pytest
from pytest import approx
from shapely import LineString, box, union_all
from shapely.affinity import translate

from erosion_control.core.checks.soil_loss import check_sediment_discharge
from support.control_sites import (
    BERM_LINES,
    BERMS,
    FENCE,
    MAY,
    PHASES,
    POOL,
    WORK,
    fenced_cover,
    on_site,
    on_slope,
    phased,
    scheduled,
    trap,
)
from support.ground import BASE_FT, Pad, hill, square
from support.in_memory import controls, dem, layer, periods, tasks

CHECKS = [check_sediment_discharge]
# Cleared, graded, seeded and grown; and the shares of R while it is bare and while it is seeded.
SUMMER = ("04-30", "09-05", "09-12", "11-11"), (0.78, 0.11)
SPRING = ("03-16", "04-25", "04-30", "06-29"), (0.06, 0.30)
BANKED = ("04-15", "04-22", "10-12", "11-30"), (0.88, 0.0527)
STANDING = {"date_in": "2027-03-12", "date_out": "2027-11-30"}
STANDING_FENCE = [(LineString([(-55, 8), (-55, -2), (55, -2), (55, 8)]), "silt_fence", STANDING)]
STANDING_BERMS = [
    (LineString([(x, -2), (0, -20)]), "diversion", STANDING | {"depth_in": 18}) for x in (-65, 65)
]


def standing_trap(shape=None, **details):
    return [(shape or box(-12, -66, 12, -18), "sediment_trap", STANDING | details), *STANDING_BERMS]


def ls(percent, length_ft, above_ft=0):
    sine = np.sin(np.arctan(percent / 100))
    m = 0.5 if percent >= 5 else 0.4 if percent > 3 else 0.3
    lengths = ((above_ft + length_ft) ** (m + 1) - above_ft ** (m + 1)) / length_ft
    return lengths / 72.6**m * (65.41 * sine**2 + 4.56 * sine + 0.065)


def tons(job, *slope):
    return 150 * 0.37 * ls(*slope) * (job[1][0] + 0.1 * job[1][1])


def worst(percent, length_ft, job, drawn, practice="", ridge_ft=0, pad=None, rows=(), **others):
    """The finding of the area that fares worst. With None drawn, the controls are unknown."""
    cleared, graded, seeded, grown = job[0]
    ground, limits = hill(percent, ridge_ft or length_ft + 4), box(-50, 0, 50, length_ft)
    site = box(-90, -80, 90, max(120, ridge_ft + 20))
    seeding = limits, "seeding", {"date_in": f"2027-{seeded}"}
    rows = rows or [
        (f"2027-{cleared}", "bare", practice),
        (f"2027-{seeded}", "seed_and_mulch", practice),
        (f"2027-{grown}", "end"),
    ]
    steps = ("clearing", cleared, cleared), ("rough_grading", cleared, graded)
    given = fenced_cover() | {
        "periods": periods(*rows),
        "tasks": tasks(*steps, ("stabilization", seeded, seeded)),
        "controls": None if drawn is None else controls(*drawn, seeding),
    }
    if pad:
        given["proposed"] = dem(
            lambda x, y: ground(x, y) + pad(x, y - 50) - BASE_FT, site.buffer(20).bounds, 2
        )
    found = on_site(ground, site, limits, margin_ft=20, checks=CHECKS, **given | others)
    return max(
        found.of_rule("sediment_discharge"),
        key=lambda finding: np.inf if finding.high is None else finding.high,
    )


def discharge(result):
    [finding] = result.of_rule("sediment_discharge")
    return finding


def reads(finding, status, measured, rel=0.03):
    return (finding.status, finding.measured) == (status, approx(measured, rel=rel))


@pytest.mark.parametrize(
    "rows",
    [
        [("2027-01-04", "bare"), ("2027-01-18", "seed_and_mulch"), ("2027-11-11", "end")],
        [("2027-04-30", "0.1"), ("2027-11-11", "end")],
    ],
)
def test_ground_is_bare_when_the_construction_schedule_says_so(rows):
    assert reads(worst(4, 70, SUMMER, STANDING_FENCE, rows=rows), "not_met", tons(SUMMER, 4, 70))


def test_a_spring_job_behind_a_fence_is_met():
    assert reads(
        worst(4, 70, SPRING, STANDING_FENCE, "silt_fence"), "met", 0.6 * tons(SPRING, 4, 70)
    )


def test_a_trap_earns_its_credit_only_if_it_is_drawn_large_enough_and_in_time():
    bare = tons(SUMMER, 4, 100)
    assert reads(worst(4, 100, SUMMER, standing_trap(), "trap"), "met", 0.2 * bare)
    assert reads(worst(4, 100, SUMMER, [], "trap"), "not_met", bare)
    assert reads(
        worst(4, 100, SUMMER, standing_trap(box(-4.25, -28, 4.25, -18)), "trap"), "not_met", bare
    )
    # From 6 to 12 September, 2.8 % of R.
    late = 150 * 0.37 * ls(4, 100) * (0.752 + 0.2 * (0.028 + 0.011))
    assert reads(
        worst(4, 100, SUMMER, standing_trap(date_in="2027-09-06"), "trap"), "not_met", late
    )
    unknown = worst(4, 100, SUMMER, None, "trap")
    assert (unknown.status, unknown.high) == ("not_checked", approx(bare, rel=0.03))


def test_a_slope_that_misses_the_trap_counts_though_it_is_not_the_worst():
    half = [standing_trap()[0], STANDING_BERMS[0]]
    assert reads(worst(4, 100, SUMMER, half, "trap"), "not_met", tons(SUMMER, 4, 100))


def test_a_fence_earns_nothing_below_too_long_a_slope():
    assert reads(worst(4, 100, SPRING, STANDING_FENCE, "silt_fence"), "met", tons(SPRING, 4, 100))


def matted(pad, **details):
    faces = pad.toe - box(-20, -15, 20, 15)

    return [*standing_trap(), (translate(faces, 0, 50), "slope_mat", details)]


def test_a_bank_is_bare_until_its_mat_is_down():
    pad = Pad(40, 30, 4, 4)
    late = worst(1, 100, BANKED, matted(pad, date_in="2027-10-12"), "trap", pad=pad)
    assert (late.status, late.measured >= 0.2 * tons(BANKED, 25, 16)) == ("not_met", True)
    assert worst(1, 100, BANKED, matted(pad), "trap", pad=pad).status == "not_checked"
    soon = worst(1, 100, BANKED, matted(pad, date_in="2027-04-22"), "trap", pad=pad)
    assert soon.status == "met"


def test_a_bare_bank_beyond_the_equation_loses_at_least_as_much_as_one_within_it():
    finding = worst(1, 100, BANKED, standing_trap(), "trap", pad=Pad(40, 30, 8, 2))
    assert finding.status == "not_met"
    assert finding.low >= 0.2 * tons(BANKED, 33, 14)
    assert finding.high >= 0.2 * tons(BANKED, 50, 14)


def test_a_low_bank_is_not_averaged_away():
    finding = worst(1, 100, BANKED, standing_trap(), "trap", pad=Pad(40, 30, 2.5, 4))
    assert finding.measured >= 0.2 * tons(BANKED, 25, 8)


def test_mat_over_flat_ground_does_not_lie_there_while_it_is_graded():
    mat = box(-50, 0, 50, 70), "slope_mat", {"date_in": "2027-04-30"}
    finding = worst(4, 70, SUMMER, [mat])
    # Bare until 5 September at least.
    assert (finding.status, finding.measured >= 150 * 0.37 * ls(4, 70) * 0.74) == ("not_met", True)


def test_runoff_from_above_lengthens_a_slope_unless_it_is_diverted():
    def below_a_hill(*drawn):
        return worst(8, 44, SPRING, [*STANDING_FENCE, *drawn], "silt_fence", ridge_ft=400)

    long_tons = 0.6 * tons(SPRING, 8, 44, 356)
    assert reads(finding := below_a_hill(), "not_met", long_tons)
    assert "divert" in finding.remedy
    line = LineString([(-75, 45), (0, 47), (75, 45)])
    assert reads(below_a_hill((line, "silt_fence", STANDING)), "not_met", long_tons)
    stone = [(box(x - 5, 36, x + 5, 46), "riprap", {}) for x in (-77, 77)]
    berm = line, "diversion", STANDING | {"depth_in": 18}
    assert reads(below_a_hill(berm, *stone), "met", 0.6 * tons(SPRING, 8, 44))
    assert reads(
        below_a_hill((line, "diversion", STANDING), *stone), "met", 0.6 * tons(SPRING, 8, 44)
    )


@pytest.mark.parametrize(
    "claim",
    [
        {"k_factor": 0.02},
        {"r_factor": 15},
        {"soils": layer(square(2000), surface_texture=["Silt loam"], k_factor=["0.02"])},
        {"deposition_factor": 0.05, "practice": ""},
        {"slopes": layer(LineString([(0, 0), (0, 70)]), slope_percent=["0.5"])},
    ],
)
def test_a_typed_factor_does_not_outrank_the_site_s_own(claim):
    finding = worst(4, 70, SUMMER, STANDING_FENCE, **{"practice": "silt_fence"} | claim)
    assert (finding.status, finding.low < 5 < finding.high) == ("needs_judgement", True)


def test_a_typed_factor_that_is_the_site_s_own_raises_no_doubt():
    finding = worst(4, 70, SPRING, STANDING_FENCE, "silt_fence", k_factor=0.37, r_factor=150)
    assert (finding.status, finding.low) == ("met", finding.high)


def test_a_small_home_has_no_limit_on_sediment():
    assert worst(4, 70, SUMMER, STANDING_FENCE, one_two_family=True).status == "not_applicable"


def test_each_phase_loses_soil_only_in_its_own_days():
    first = ("05-03", "bare"), ("05-28", "seed_and_mulch")
    second = ("08-16", "bare"), ("09-05", "seed_and_mulch"), ("11-04", "end")
    finding = discharge(phased(PHASES, checks=CHECKS, **fenced_cover(*first, *second)))
    # Phase 1, by Handbook 537 and zone 101: 9.2 % of R while bare, 45.6 % while seeded and
    # fenced, and 8.8 % after its fence is gone.
    tons = 150 * 0.37 * 0.326 * (0.6 * (0.092 + 0.0456) + 0.0088)
    assert (finding.status, finding.high) == ("met", pytest.approx(tons, rel=0.03))


@pytest.mark.parametrize(("claimed", "is_met"), [("established", False), ("sod", True)])
def test_grass_is_not_established_on_the_day_that_it_is_sown(claimed, is_met):
    rows = fenced_cover(("05-03", "bare"), ("05-28", claimed), ("07-28", "end"))
    short = {"ground": hill(8, 48), "disturbance": box(-40, 0, 40, 46)}
    finding = discharge(scheduled(MAY, FENCE, checks=CHECKS, **short, **rows))
    assert (finding.status == "met") == is_met


def test_a_filter_strip_on_pavement_earns_nothing():
    rows = ("2027-05-03", "bare", "filter_strip"), ("2027-07-28", "end")
    given = fenced_cover() | {"periods": periods(*rows), "checks": CHECKS}
    strip = box(-60, -40, 60, -2), "filter_strip", {}
    on_grass, on_pavement = (
        discharge(on_slope(strip, structures=paved, **given)).low
        for paved in (None, layer(box(-70, -45, 70, -1), kind=["paving"]))
    )
    assert on_grass / on_pavement == approx(0.6, abs=0.02)


def test_limits_around_a_trap_keep_its_credit():
    rows = ("2027-05-03", "bare", "sediment_trap"), ("2027-07-28", "end")
    given = fenced_cover() | {"periods": periods(*rows), "checks": CHECKS}
    around, apart = (
        discharge(on_slope(trap(), *BERMS, disturbance=limits, **given)).low
        for limits in (WORK | union_all([POOL, *BERM_LINES]).buffer(3.5), WORK)
    )
    # The slope grows by the way to the trap, but an uncredited one would lose five times as much.
    assert around < 1.5 * apart
