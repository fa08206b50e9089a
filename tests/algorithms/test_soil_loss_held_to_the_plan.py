"""A schedule of cover counts only as far as the drawing and the construction schedule bear it out.

The ground is a plane that falls south from a ridge, in silt loam with a K of 0.37, under an R of
150 in zone 101. Tons are by Agriculture Handbook 537 and table 1 of EPA Fact Sheet 3.1.
"""

import numpy as np
import pytest
from pytest import approx
from shapely import LineString, box
from shapely.affinity import translate

from support.controls import controls
from support.ground import BASE_FT, Pad, hill
from support.inputs import NOTHING_NEAR, dem, layer, square
from support.plans import add, copied, new_plan, put, sql
from support.running import ONLY_FINDINGS, run
from support.schedules import schedule

# Cleared, graded, seeded and grown; and the shares of R while it is bare and while it is seeded.
SUMMER = ("04-30", "09-05", "09-12", "11-11"), (0.78, 0.11)
SPRING = ("03-16", "04-25", "04-30", "06-29"), (0.06, 0.30)
BANKED = ("04-15", "04-22", "10-12", "11-30"), (0.88, 0.0527)
STANDING = {"date_in": "2027-03-12", "date_out": "2027-11-30"}
FENCE = [(LineString([(-55, 8), (-55, -2), (55, -2), (55, 8)]), "silt_fence", STANDING)]
BERMS = [
    (LineString([(x, -2), (0, -20)]), "diversion", STANDING | {"depth_in": 18}) for x in (-65, 65)
]


def trap(shape=None, **details):
    return [(shape or box(-12, -66, 12, -18), "sediment_trap", STANDING | details), *BERMS]


def ls(percent, length_ft, above_ft=0):
    sine = np.sin(np.arctan(percent / 100))
    m = 0.5 if percent >= 5 else 0.4 if percent > 3 else 0.3
    lengths = ((above_ft + length_ft) ** (m + 1) - above_ft ** (m + 1)) / length_ft
    return lengths / 72.6**m * (65.41 * sine**2 + 4.56 * sine + 0.065)


def tons(job, *slope):
    return 150 * 0.37 * ls(*slope) * (job[1][0] + 0.1 * job[1][1])


def worst(percent, length_ft, job, drawn, practice="", ridge_ft=0, pad=None, rows=(), **others):
    """The finding of the area that fares worst."""
    cleared, graded, seeded, grown = (f"2027-{day}" for day in job[0])
    ground, limits = hill(percent, ridge_ft or length_ft + 4), box(-50, 0, 50, length_ft)
    site = box(-90, -80, 90, max(120, ridge_ft + 20))
    seeding = [(limits, "seeding", {"date_in": seeded})]
    rows = rows or [
        (cleared, "bare", practice),
        (seeded, "seed_and_mulch", practice),
        (grown, "end"),
    ]
    inputs = NOTHING_NEAR | {
        "SITE": layer(site),
        "DISTURBANCE": layer(limits),
        "EXISTING_DEM": dem(ground, site.buffer(20).bounds, 2),
        "PROPOSED_DEM": dem(
            lambda x, y: ground(x, y) + (pad(x, y - 50) - BASE_FT if pad else 0),
            site.buffer(20).bounds,
            2,
        ),
        "SOILS": [layer(square(2000), surface_texture=["Silt loam"], k_factor=["0.37"])],
        "CONTROLS": [] if drawn is None else controls(*drawn, *seeding),
        "SCHEDULE": schedule(*rows),
        "COUNTY": "Dane",
        "CONFIRM_FACTORS": True,
    }
    plan = new_plan(**inputs | others)
    add(plan, "schedule", activity="clearing", starts=cleared, ends=cleared)
    add(plan, "schedule", activity="rough_grading", starts=cleared, ends=graded)
    add(plan, "schedule", activity="stabilization", starts=seeded, ends=seeded)
    return worst_of(run("reviewplan", PLAN=plan, **ONLY_FINDINGS))


def worst_of(result):
    found = [f for f in result.document["findings"] if f["key"].startswith("sediment_discharge")]
    return max(found, key=lambda finding: np.inf if finding["high"] is None else finding["high"])


def reads(finding, status, measured, rel=0.03):
    return (finding["status"], finding["measured"]) == (status, approx(measured, rel=rel))


@pytest.mark.parametrize(
    "rows",
    [
        [("2027-01-04", "bare"), ("2027-01-18", "seed_and_mulch"), ("2027-11-11", "end")],
        [("2027-04-30", "0.1"), ("2027-11-11", "end")],
    ],
)
def test_ground_is_bare_when_the_construction_schedule_says_so(rows):
    assert reads(worst(4, 70, SUMMER, FENCE, rows=rows), "not_met", tons(SUMMER, 4, 70))


def test_a_spring_job_behind_a_fence_is_met():
    assert reads(worst(4, 70, SPRING, FENCE, "silt_fence"), "met", 0.6 * tons(SPRING, 4, 70))


def test_the_sample_is_not_met_by_a_schedule_of_cover_in_january(sample_plan):
    plan = copied(sample_plan)
    sql(plan, "DELETE FROM cover_schedule")
    for day, cover in (("01-04", "bare"), ("01-18", "seed_and_mulch"), ("01-29", "end")):
        add(plan, "cover_schedule", starts=f"2027-{day}", cover=cover)
    put(plan, "settings", confirmed_factors="all")
    findings = run("reviewplan", PLAN=plan, **ONLY_FINDINGS).document["findings"]
    assert {f["status"] for f in findings if f["key"].startswith("sediment_d")} == {"not_met"}


def test_a_trap_earns_its_credit_only_if_it_is_drawn_large_enough_and_in_time():
    bare = tons(SUMMER, 4, 100)
    assert reads(worst(4, 100, SUMMER, trap(), "trap"), "met", 0.2 * bare)
    assert reads(worst(4, 100, SUMMER, [], "trap"), "not_met", bare)
    assert reads(worst(4, 100, SUMMER, trap(box(-4.25, -28, 4.25, -18)), "trap"), "not_met", bare)
    # From 6 to 12 September, 2.8 % of R.
    late = 150 * 0.37 * ls(4, 100) * (0.752 + 0.2 * (0.028 + 0.011))
    assert reads(worst(4, 100, SUMMER, trap(date_in="2027-09-06"), "trap"), "not_met", late)
    unknown = worst(4, 100, SUMMER, None, "trap")
    assert (unknown["status"], unknown["high"]) == ("not_checked", approx(bare, rel=0.03))


def test_a_slope_that_misses_the_trap_counts_though_it_is_not_the_worst():
    half = [trap()[0], BERMS[0]]
    assert reads(worst(4, 100, SUMMER, half, "trap"), "not_met", tons(SUMMER, 4, 100))


def test_a_fence_earns_nothing_below_too_long_a_slope():
    assert reads(worst(4, 100, SPRING, FENCE, "silt_fence"), "met", tons(SPRING, 4, 100))


def matted(pad, **details):
    faces = pad.toe - box(-20, -15, 20, 15)

    return [*trap(), (translate(faces, 0, 50), "slope_mat", details)]


def test_a_bank_is_bare_until_its_mat_is_down():
    pad = Pad(40, 30, 4, 4)
    late = worst(1, 100, BANKED, matted(pad, date_in="2027-10-12"), "trap", pad=pad)
    assert (late["status"], late["measured"] >= 0.2 * tons(BANKED, 25, 16)) == ("not_met", True)
    assert worst(1, 100, BANKED, matted(pad), "trap", pad=pad)["status"] == "not_checked"
    soon = worst(1, 100, BANKED, matted(pad, date_in="2027-04-22"), "trap", pad=pad)
    assert soon["status"] == "met"


def test_a_bare_bank_beyond_the_equation_loses_at_least_as_much_as_one_within_it():
    finding = worst(1, 100, BANKED, trap(), "trap", pad=Pad(40, 30, 8, 2))
    assert finding["status"] == "not_met"
    assert finding["low"] >= 0.2 * tons(BANKED, 33, 14)
    assert finding["high"] >= 0.2 * tons(BANKED, 50, 14)


def test_a_low_bank_is_not_averaged_away():
    finding = worst(1, 100, BANKED, trap(), "trap", pad=Pad(40, 30, 2.5, 4))
    assert finding["measured"] >= 0.2 * tons(BANKED, 25, 8)


def test_mat_over_flat_ground_does_not_lie_there_while_it_is_graded():
    mat = box(-50, 0, 50, 70), "slope_mat", {"date_in": "2027-04-30"}
    finding = worst(4, 70, SUMMER, [mat])
    # Bare until 5 September at least.
    assert (finding["status"], finding["measured"] >= 150 * 0.37 * ls(4, 70) * 0.74) == (
        "not_met",
        True,
    )


def test_runoff_from_above_lengthens_a_slope_unless_it_is_diverted():
    def below_a_hill(*drawn):
        return worst(8, 44, SPRING, [*FENCE, *drawn], "silt_fence", ridge_ft=400)

    long_tons = 0.6 * tons(SPRING, 8, 44, 356)
    assert reads(finding := below_a_hill(), "not_met", long_tons)
    assert "divert the runoff" in finding["remedy"]
    line = LineString([(-75, 45), (0, 47), (75, 45)])
    assert reads(below_a_hill((line, "silt_fence", STANDING)), "not_met", long_tons)
    stone = [(box(x - 5, 36, x + 5, 46), "riprap", {}) for x in (-77, 77)]
    berm = line, "diversion", STANDING | {"depth_in": 18}
    assert reads(below_a_hill(berm, *stone), "met", 0.6 * tons(SPRING, 8, 44))


@pytest.mark.parametrize(
    "claim",
    [
        {"K_FACTOR": 0.02},
        {"R_FACTOR": 15},
        {"SOILS": [layer(square(2000), surface_texture=["Silt loam"], k_factor=["0.02"])]},
        {"DEPOSITION_FACTOR": 0.05, "practice": ""},
        {"SLOPES": layer(LineString([(0, 0), (0, 70)]), slope_percent=["0.5"])},
    ],
)
def test_a_typed_factor_does_not_outrank_the_site_s_own(claim):
    finding = worst(4, 70, SUMMER, FENCE, **{"practice": "silt_fence"} | claim)
    assert (finding["status"], finding["low"] < 5 < finding["high"]) == ("needs_judgement", True)


def test_a_typed_factor_that_is_the_site_s_own_raises_no_doubt():
    finding = worst(4, 70, SPRING, FENCE, "silt_fence", K_FACTOR=0.37, R_FACTOR=150)
    assert (finding["status"], finding["low"]) == ("met", finding["high"])


def test_a_small_home_has_no_limit_on_sediment():
    assert worst(4, 70, SUMMER, FENCE, ONE_TWO_FAMILY=True)["status"] == "not_applicable"
