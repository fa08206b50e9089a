"""Which slope of the terrain loses the most soil, and what its range allows."""

import numpy as np
import pytest
from pytest import approx
from shapely import LineString, affinity, box

from erosion_control.core.checks.soil_loss import check_sediment_discharge
from erosion_control.core.model.grounds import Condition, Ground
from erosion_control.core.model.paperwork import GradingState
from erosion_control.core.wording import long_date
from support.ground import BASE_FT, Pad, hill, level, noisy, plane, rounded, square
from support.in_memory import Checked, dem, layer, make_plan, periods, surface
from support.place import FEET_PER_METRE
from support.schedules import SEASON

LIMITS = box(-40, -75, 40, 75)
KEY = "sediment_discharge/Reach 1"
TRAPPED = [("2027-05-01", "bare", "trap"), ("2027-08-01", "end")]
# R, and its share from 1 May to 1 August.
SUMMER_R = 150 * 0.55467


def reviewed(ground=None, rows=SEASON, cell=2, **others):
    both = dem(ground or hill(4, 76), 110, cell)
    given = {
        "site": box(-100, -100, 100, 75) if ground is None else square(200),
        "disturbance": LIMITS,
        "existing": both,
        "proposed": both,
        "soils": layer(square(900), musym=["PnB"], k_factor=["0.37"], k_subsoil=["0.42"]),
        "periods": periods(*rows),
        "county": "Dane",
    }
    return Checked(make_plan(**given | others), check_sediment_discharge)


def worst(result, ground="graded"):
    rows = [row for row in result.table("worst_slopes") if row["ground"] == ground]
    return max(rows, key=lambda row: row["k"] * row["ls"])


@pytest.mark.parametrize(
    ("condition", "percents", "stripped_percent", "graded_percent"),
    [(Condition.EXISTING, (8, 2, 4), 8, 4), (Condition.PROPOSED, (2, 8, 4), 2, 8)],
)
def test_the_steepest_ground_of_a_condition_counts(
    condition, percents, stripped_percent, graded_percent
):
    existing, interim, proposed = (dem(plane(percent, 90), 160, 4) for percent in percents)
    between = (Ground("interim", condition, surface(interim, square(200))),)
    result = reviewed(existing, proposed=proposed, interim_grounds=between)
    [area] = result.analysis.worst_slopes.areas
    assert {state: slope.percent for state, slope in area.slopes.items()} == approx(
        {GradingState.STRIPPED: stripped_percent, GradingState.GRADED: graded_percent}, abs=0.1
    )


@pytest.mark.parametrize("percents", [(8, 2, 4), (2, 8, 4)])
def test_a_drawn_slope_takes_the_steepest_ground_of_its_state(percents):
    existing, interim, proposed = (dem(plane(percent, 90), 160, 4) for percent in percents)
    between = (Ground("interim", Condition.EXISTING, surface(interim, square(200))),)
    drawn = layer(LineString([(-30, 0), (30, 0)]), name=["A"])
    result = reviewed(existing, proposed=proposed, interim_grounds=between, slopes=drawn)
    [area] = result.analysis.worst_slopes.areas
    assert {state: (slope.drawn_as, slope.percent) for state, slope in area.slopes.items()} == {
        GradingState.STRIPPED: ("A", 8),
        GradingState.GRADED: ("A", 4),
    }


@pytest.mark.parametrize("toward_degs", [(90, 90), (90, 270), (270, 90)])
def test_a_drawn_slope_earns_a_credit_only_if_all_its_grounds_do(toward_degs):
    """The fence is east of the work. The existing and the interim ground each fall east or west."""
    existing, interim = (dem(plane(1, toward_deg), 160, 4) for toward_deg in toward_degs)
    result = reviewed(
        existing,
        rows=[("2027-05-01", "bare", "silt_fence", "stripped"), ("2027-08-01", "end")],
        proposed=dem(plane(1, 90), 160, 4),
        interim_grounds=(Ground("interim", Condition.EXISTING, surface(interim, square(200))),),
        slopes=layer(LineString([(-30, 0), (30, 0)]), name=["A"]),
        controls=layer(LineString([(43, -90), (43, 90)]), type=["silt_fence"]),
    )
    [(_, calculation)] = result.analysis.soil_loss.calculated
    assert (calculation.spans[0].efficiency > 0) == (toward_degs == (90, 90))


@pytest.mark.parametrize(
    ("percent", "toward_deg", "cell_ft"),
    [(4, 180, 1), (2, 20, 1), (5, 45, FEET_PER_METRE), (10, 293, FEET_PER_METRE), (25, 117, 2)],
)
def test_the_slope_of_a_plane_at_any_aspect(percent, toward_deg, cell_ft):
    limits = affinity.rotate(box(-30, -50, 30, 50), -toward_deg)
    result = reviewed(rounded(plane(percent, toward_deg)), cell=cell_ft, disturbance=limits)
    for slope in (worst(result), worst(result, "stripped")):
        assert slope["percent"] == approx(percent, rel=0.02)
        assert slope["length_ft"] == approx(100, rel=0.05)
        assert slope["shape"].length == approx(slope["length_ft"], abs=0.5)


def test_lidar_s_noise_does_not_break_a_slope():
    slope = worst(reviewed(noisy(plane(4), 0.1), cell=FEET_PER_METRE))
    assert (slope["percent"], slope["length_ft"]) == approx((4, 150), rel=0.1)


def test_a_short_bank_on_an_erodible_soil_beats_a_long_field():
    def ground(x, y):
        return BASE_FT + np.interp(y, (-110, -60, -30, 110), (0, 0.5, 6.5, 9.3))

    slope = worst(reviewed(ground, disturbance=box(-40, -75, 40, -20)))
    assert (slope["percent"], slope["length_ft"]) == approx((20, 30), rel=0.08)
    halves = box(-99, -99, 0, 99), box(0, -99, 99, 99)
    soils = [layer(*halves, musym=["A", "B"], subsoil_texture=["Fine sand", "Gravelly silt loam"])]
    slope = worst(reviewed(soils=soils))
    assert (slope["soil"], slope["k"], slope["shape"].centroid.x > 0) == ("B", 0.48, True)


def test_a_steep_face_counts_as_far_as_the_equation_reaches_unless_it_is_matted():
    def padded(pad, **others):
        ground = {"proposed": dem(pad, 110, 1), "disturbance": pad.toe}
        return reviewed(level, **ground, **others)

    steep = padded(Pad(h=8, s=2.5))
    assert steep.finding("equation_slope/graded").measured == approx(
        Pad(h=8, s=2.5).faces_sqft, rel=0.1
    )
    assert (worst(steep)["percent"], worst(steep)["length_ft"]) == approx((33, 20), abs=2.5)
    pad = Pad(h=6)
    bare = worst(padded(pad))
    assert (bare["percent"], bare["length_ft"]) == approx((25, 24), abs=2.5)
    matted = padded(
        pad, controls=layer(pad.toe.difference(box(-40, -25, 40, 25)), type=["slope_mat"])
    )
    assert matted.finding("equation_slope/matted").measured == pad.faces_sqft
    assert worst(matted)["percent"] < 1


def test_the_discharge_is_that_of_the_bare_calculation_and_its_remedies_hold():
    result = reviewed(k_factor=0.15)
    finding = result.finding(KEY)
    assert (finding.status, finding.limit) == ("not_met", 5)
    assert result.figure("discharge") == finding.measured == approx(17.225 * 0.15 / 0.42, abs=0.02)

    [area] = result.analysis.soil_loss.areas
    [day] = [each.stabilize_by for each in area.remedies if each.stabilize_by]
    [feet] = [each.longest_ft for each in area.remedies if each.longest_ft]
    [practice] = [each.practice.key for each in area.remedies if each.practice]
    # No fence may serve 150 ft.
    assert practice == "sediment_trap"
    assert all(each in finding.remedy for each in (long_date(day), f"{feet} ft", "sediment trap"))
    sooner = [SEASON[0], (day, "seed_and_mulch"), SEASON[2]]
    trapped = [(*row, practice) for row in SEASON]

    log = layer(LineString([(-50, 75 - feet), (50, 75 - feet)]), type=["sediment log"])
    for change in ({"rows": sooner}, {"rows": trapped}, {"controls": log}):
        assert reviewed(k_factor=0.15, **change).figure("discharge") <= 5


def test_a_drawn_slope_beyond_the_equation_is_never_met():
    drawn = layer(LineString([(0, 0), (0, 20)]), slope_percent=["40"])
    finding = reviewed(rows=TRAPPED, slopes=drawn, k_factor=0.01).finding(KEY)
    assert (finding.status, "33 %" in finding.summary) == ("needs_judgement", True)


def test_a_pass_on_part_of_the_soils_is_no_pass():
    soils = layer(
        box(-99, -99, 0, 99), box(0, -99, 99, 99), musym=["PnB", "Ur"], k_factor=["0.3", ""]
    )
    result = reviewed(
        rows=TRAPPED, soils=soils, controls=layer(box(-45, -99, 45, -76), type=["sediment_trap"])
    )
    assert (result.status(KEY), result.figure("discharge")) == ("not_checked", None)
    assert all(each in result.finding(KEY).remedy for each in ("50 %", "K factor (Ur)"))
