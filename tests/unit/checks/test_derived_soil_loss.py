"""Soil loss from the construction schedule and the drawing alone, with no schedule of cover.

The ground falls south from a ridge, in silt loam with a K of 0.37, under an R of 150 in zone 101.
Tons are by Agriculture Handbook 537 and table 1 of EPA Fact Sheet 3.1.
"""

from datetime import date

import numpy as np
import pytest
from pytest import approx
from shapely import LineString, Point, box

from erosion_control.core.analysis.soil_loss.cover_schedule import efficiency_of
from erosion_control.core.analysis.soil_loss.usle import UsleSlope
from erosion_control.core.checks.soil_loss import check_sediment_discharge, check_slope
from erosion_control.core.documents.calculations.soil_loss import soil_loss_workings
from erosion_control.core.model.factors import shipped_factors
from erosion_control.core.model.notes import Notes
from support.control_sites import PHASES, fence, fenced_cover, on_site, phased
from support.ground import hill
from support.in_memory import dem, layer, periods, tasks

CHECKS = [check_sediment_discharge]
STEPS = [("rough_grading", "04-30", "09-05"), ("stabilization", "09-12", "09-12")]
# The share of R while it is bare, and while the seed grows until 11 November.
BARE, GROWING = 0.78, 0.11
LIMITS = box(-50, 0, 50, 70)
FENCE = fence(-55, 55, -2, name="SF-1")
TRAP = box(-60, -44, 60, -12), "sediment_trap", {"depth_in": 36, "name": "ST-1"}


def job(*drawn, steps=STEPS, ground=None, limits=LIMITS, **others):
    given = fenced_cover() | {"tasks": tasks(*steps), "checks": CHECKS} | others
    site = box(-70, -60, 70, 110)
    return on_site(
        ground or hill(4, limits.bounds[3] + 4), site, limits, *drawn, margin_ft=10, **given
    )


def worst(result):
    return max(result.of_rule("sediment_discharge"), key=lambda each: each.measured or 0)


def discharge(*drawn, **others):
    return job(*drawn, **others).figure("discharge")


def rate(percent, length_ft, above_ft=0):
    """R x K x LS."""
    sine = np.sin(np.arctan(percent / 100))
    m = 0.5 if percent >= 5 else 0.4 if percent > 3 else 0.3
    lengths = ((above_ft + length_ft) ** (m + 1) - above_ft ** (m + 1)) / length_ft
    return 150 * 0.37 * lengths / 72.6**m * (65.41 * sine**2 + 4.56 * sine + 0.065)


UNTREATED = rate(4, 70) * (BARE + 0.1 * GROWING)


def dated(control, **dates):
    return *control[:2], control[2] | dates


@pytest.mark.parametrize(
    ("drawn", "practice", "passes"),
    [
        ([], "", 1),
        ([FENCE], "silt fence", 0.6),
        ([TRAP], "trap", 0.2),
        ([FENCE, TRAP], "Silt fence + Sediment trap", 0.12),
    ],
)
def test_a_plane_loses_what_its_dates_give_when_typed_by_hand(drawn, practice, passes):
    result = job(*drawn)
    analysis, methods = result.analysis, result.analysis.plan.methods
    rows = [("2027-04-30", "bare", practice), ("2027-09-12", "seed_and_mulch", practice)]
    rows = periods(*rows, ("2027-11-11", "end"))
    slope = UsleSlope(4, 70, 0.37, methods.ls_method)
    typed, _, _ = check_slope(slope, rows, "Dane", methods, analysis.rules, Notes())
    assert typed.discharge_tons == approx(passes * UNTREATED, rel=0.01)
    assert result.figure("discharge") == approx(typed.discharge_tons, rel=0.02)
    assert worst(result).status == ("met" if passes < 0.5 else "not_met")
    assert discharge(*drawn, periods=rows) == approx(typed.discharge_tons, rel=0.02)
    tons = sum(map(analysis.soil_loss.tons_in, analysis.stages))
    assert tons == approx(typed.discharge_tons * LIMITS.area / 43560, rel=0.02)


def test_a_stage_s_tons_are_those_of_all_the_ground_and_not_of_its_worst_slope():
    analysis = job(fence(-55, 0, -2)).analysis
    bare = [stage for stage in analysis.stages if stage.ends <= date(2027, 9, 12)]
    expected = rate(4, 70) * BARE * (0.6 + 1) / 2 * LIMITS.area / 43560
    assert sum(map(analysis.soil_loss.tons_in, bare)) == approx(expected, rel=0.02)
    assert job(soils=None).analysis.soil_loss.tons_in(bare[0]) is None


def test_a_kind_of_practice_counts_once():
    more = [fence(-55, 55, y) for y in (-4, -6, -8)]
    log = LineString([(-55, -10), (55, -10)]), "sediment_log", {}
    assert discharge(FENCE, *more, log) == approx(0.6 * UNTREATED, rel=0.02)


def test_a_fence_earns_nothing_below_a_trap_or_below_an_overloaded_fence():
    assert discharge(TRAP, fence(-65, 65, -50)) == approx(0.2 * UNTREATED, rel=0.02)
    long, untreated = box(-50, 0, 50, 100), rate(4, 100) * (BARE + 0.1 * GROWING)
    assert discharge(FENCE, fence(-55, 55, -6), limits=long) == approx(untreated, rel=0.02)
    assert discharge(FENCE, TRAP, limits=long) == approx(0.2 * untreated, rel=0.02)


def test_what_bypasses_one_control_is_taken_to_bypass_the_next():
    table = shipped_factors()["practices"]
    both = table["inlet_protection"], table["sediment_basin"]
    shares = {"inlet_protection": 0.6, "sediment_basin": 0.9}
    assert 1 - efficiency_of(both, shares) == approx(0.6 * 0.7 * 0.2 + 0.3 * 0.2 + 0.1)


def test_runoff_earns_the_credit_of_a_trap_that_it_reaches_by_a_pipe():
    def ground(x, y):
        """A hollow with an inlet at (0, 35), whose rim is at y = -5."""
        return 900 + 0.04 * np.where(y > -5, np.abs(y - 35) + np.abs(x), y - 60)

    given = {"ground": ground, "limits": box(-30, 5, 30, 65), "inlets": Point(0, 35)}
    given["storm_pipes"] = layer(LineString([(0, 35), (0, -20)]), diameter_in=[12])
    given["steps"] = [("rough_grading", "04-30", "04-30"), STEPS[1]]
    assert discharge(TRAP, **given) == approx(0.2 * discharge(**given), rel=0.03)


@pytest.mark.parametrize(("pond", "passes"), [(TRAP[0], 0.2), (box(-5, -22, 5, -12), 1)])
def test_a_pond_earns_a_basin_s_credit_if_it_works_as_one(pond, passes):
    details = {"depth_in": 60, "outflow_cfs": 0.1, "date_in": "2027-04-29"}
    assert discharge((pond, "stormwater", details)) == approx(passes * UNTREATED, rel=0.02)


def test_delaying_shrinking_or_removing_a_control_never_lowers_the_discharge():
    small = box(-5, -22, 5, -12), *TRAP[1:]
    ever_less = [
        [FENCE, TRAP],
        [dated(FENCE, date_in="2027-06-15"), TRAP],
        [TRAP],
        [dated(TRAP, date_in="2027-06-15")],
        [dated(TRAP, date_in="2027-06-15", date_out="2027-08-15")],
        [dated(small, date_in="2027-06-15", date_out="2027-08-15")],
    ]
    tons = [discharge(*each) for each in ever_less]
    assert all(np.diff(tons) > 0)
    assert tons[-1] == approx(UNTREATED, rel=0.02)


def test_one_place_s_bad_days_are_not_added_to_another_s():
    def ground(x, y):
        return np.where(x < 0, hill(6, 74)(x, y), hill(4, 74)(x, y))

    west, east = box(-60, 0, -20, 70), box(20, 0, 60, 70)
    steps = [("rough_grading", "04-30", "05-30"), ("paving", "07-15", "07-15"), STEPS[1]]
    lot = layer(west, kind=["paving"], status=["proposed"])
    result = job(steps=steps, ground=ground, limits=west | east, structures=lot)
    # By 15 July, 45 % of R has fallen on the steeper ground, which is then paved.
    assert len(result.analysis.soil_loss.areas) == 1
    expected = max(rate(6, 70) * 0.45, UNTREATED)
    assert result.figure("discharge") == approx(expected, rel=0.02)


def test_a_place_that_is_regraded_to_fall_the_other_way_adds_up_both_slopes():
    steps = [("clearing", "04-30", "07-14"), ("rough_grading", "07-15", "07-15"), STEPS[1]]
    north = dem(hill(2, -4), (-80, -70, 80, 120), 2)
    tons = discharge(steps=steps, ground=hill(8, 74), proposed=north, site=LIMITS)
    assert tons == approx(rate(8, 70) * 0.45 + rate(2, 70) * (0.33 + 0.1 * GROWING), rel=0.03)


def test_each_phase_loses_soil_only_in_its_own_days():
    result = phased(PHASES, checks=CHECKS, **fenced_cover())
    # Phase 1 has 9.2 % of R while bare, 45.6 % while seeded and fenced, and none unfenced.
    assert result.figure("discharge") == approx(0.6 * rate(4, 60) * (0.092 + 0.0456), rel=0.03)
    assert worst(result).status == "met"


def test_pavement_loses_nothing_and_its_runoff_lengthens_the_slope_below():
    steps = [("rough_grading", "04-30", "05-01"), ("paving", "05-01", "05-01"), STEPS[1]]

    def paved(area, **others):
        lot = layer(area, kind=["paving"], status=["proposed"])
        return discharge(steps=steps, structures=lot, **others)

    share = BARE + 0.1 * GROWING
    assert paved(LIMITS) < 0.01 * UNTREATED
    assert paved(box(-50, 30, 50, 70)) == approx(rate(4, 30, 40) * share, rel=0.03)
    assert paved(box(-50, 0, 50, 40)) == approx(rate(4, 30) * share, rel=0.03)
    claim = periods(("2027-04-30", "bare"), ("2027-05-02", "pavement"), ("2027-11-11", "end"))
    assert paved(LIMITS, periods=claim) < 0.02 * UNTREATED
    assert paved(box(-50, 0, 50, 40), periods=claim) == approx(rate(4, 30) * share, rel=0.03)
    assert discharge(steps=[], periods=claim) > 0.98 * UNTREATED


def test_mat_on_flat_ground_and_seed_out_of_season_go_on_losing_soil():
    steps = [("rough_grading", "04-30", "04-30"), STEPS[1]]
    mat = LIMITS, "slope_mat", {"date_in": "2027-04-30"}
    assert not job(mat, steps=steps).keys("equation_slope")
    assert discharge(mat, steps=steps) == approx(
        rate(4, 70) * (0.2 * BARE + 0.1 * GROWING), rel=0.03
    )
    for half in (box(-50, 35, 50, 70), box(-50, 0, 50, 35)):
        assert discharge((half, *mat[1:]), steps=steps) <= discharge(steps=steps)
    late = job(steps=[("rough_grading", "09-12", "10-01"), ("stabilization", "10-05", "10-05")])
    [(_, calculation)] = late.analysis.soil_loss.calculated
    assert calculation.spans[-1].end == date(2028, 5, 15)


@pytest.mark.parametrize(("percent", "status"), [(8, "not_met"), (4, "met")])
def test_typed_rows_count_the_ground_under_mat(percent, status):
    steps = [("rough_grading", "04-30", "04-30"), STEPS[1]]
    rows = [("2027-04-30", "bare", "", "graded"), ("2027-09-12", "seed_and_mulch", "", "graded")]
    mat = LIMITS, "slope_mat", {"date_in": "2027-04-30"}
    rows = periods(*rows, ("2027-11-11", "end"))
    found = worst(job(mat, steps=steps, ground=hill(percent, 74), periods=rows))
    assert found.measured == approx(rate(percent, 70) * (0.2 * BARE + 0.1 * GROWING), rel=0.03)
    assert found.status == status
    assert "less cover" not in found.summary


def test_the_remedies_can_be_carried_out():
    result = job()
    [area] = result.analysis.soil_loss.areas
    day = next(each.stabilize_by for each in area.remedies if each.stabilize_by)
    assert "seed and mulch by" in worst(result).remedy
    assert "sediment trap below DA-" in worst(result).remedy
    sooner = [("rough_grading", "04-30", "05-01"), ("stabilization", *[f"{day:%m-%d}"] * 2)]
    assert worst(job(steps=sooner)).status == "met"
    # No fence may serve so long a slope, though its 40 % would be enough.
    steps = [("rough_grading", "04-30", "06-01"), ("stabilization", "06-15", "06-15")]
    finding = worst(job(steps=steps, limits=box(-50, 0, 50, 100)))
    assert (5 < finding.measured < 5 / 0.6, "silt fence" in finding.remedy) == (True, False)


def test_what_is_not_known_is_never_met():
    assert worst(job(controls=None)).status == "not_checked"
    assert job(controls=None).figure("discharge") == approx(UNTREATED, rel=0.02)
    assert worst(job(TRAP, steps=STEPS[:1])).status != "met"
    assert "CONSTRUCTION" in worst(job(TRAP, steps=[])).remedy


def test_the_calculations_give_each_credit_by_its_tag_and_their_product():
    analysis = job(FENCE, TRAP).analysis
    table = soil_loss_workings(*analysis.soil_loss.calculated[0], analysis.rules.sediment_discharge)
    assert {row[3] for row in table.rows[:-1]} == {"Bare ground", "Seed with mulch or mat"}
    assert {row[9:11] for row in table.rows[:-1]} == {("SF-1 0.40, ST-1 0.80", "0.120")}
