"""Each trigger of 105-4(a)(1): just under, at and just over, and the range that it is judged on."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from pytest import approx
from shapely import LineString, Point, affinity, box

from erosion_control.core.checks.permit import is_short_plan
from erosion_control.core.checks.slopes import check_slope_matting
from erosion_control.core.importers.features import incomplete_roles
from erosion_control.core.model.roles import Role
from erosion_control.core.model.settings import OtherTrigger
from support.ground import BASE_FT, level, noisy, raised, square, valley
from support.in_memory import Checked, controls, dem, layer, none_but
from support.permit_sites import (
    TINY,
    cover,
    ends,
    job,
    north_south,
    pipe,
    small_job,
    stream,
    strip,
    structure,
    verdict,
    yard,
)

SMALL = box(0, 0, 30, 30)
# Its topsoil is under 10 cu yd.
PATCH = box(0, 0, 20, 20)
# It holds 100 cu yd for each foot of depth.
PIT = box(0, 0, 45, 60)
PIPE = LineString([(0, -110), (0, 110)])
HOUSE, LOT = box(-28, -22, 28, 22), square(70)
RUN = LineString([(-210, 0), (210, 0)])
YARD = box(-95, -95, -35, -35)


def lot(limits=SMALL, /, **more):
    return job(limits, **{"site": square(1000), "earthwork_cy": 5} | more)


def graded(proposed, limits, /, existing=level, **more):
    surfaces = {"existing": dem(existing), "proposed": dem(proposed), "earthwork_cy": None}
    return lot(limits, site=square(190), **surfaces | more)


def west_of_it(feet):
    """Water of no stated kind, that far from `SMALL`."""
    return LineString([(-feet, -900), (-feet, 900)])


def utility(feet, method=None):
    return layer(LineString([(-300, -100), (feet - 300, -100)]), method=[method])


def assert_verdict(result, triggers):
    assert result.triggers == triggers
    assert result.permit.status == ("required" if triggers else "no_trigger_met")


def high_end(result, rule="area_trigger"):
    return ends(result, rule)[1]


# The disturbed area


def test_the_phases_of_one_plan_are_added():
    assert_verdict(lot(disturbance=layer(box(0, 0, 50, 40), box(100, 0, 150, 40))), "a")


def test_a_stockpile_outside_the_limits_may_cross_the_trigger():
    assert lot(box(0, 0, 60, 65), stockpiles=box(100, 0, 120, 20)).permit.status == "undetermined"


@pytest.mark.parametrize(
    ("width_ft", "permit"), [(40, "undetermined"), (50, "undetermined"), (60, "required")]
)
def test_drafted_limits_can_require_a_permit_but_cannot_rule_one_out(width_ft, permit):
    assert graded(raised(level, (box(0, 0, width_ft, 80), 1)), None).permit.status == permit


def test_a_design_beyond_the_existing_dem_is_not_cleared():
    result = graded(
        raised(level, (box(-80, -80, -20, 80), 4)), SMALL, existing=dem(level, (0, -100, 100, 100))
    )
    assert result.permit.status == "undetermined"
    matting = Checked(result.analysis.plan, check_slope_matting).status("slope_matting/site")
    assert result.status("limits_shown/site") == matting == "not_checked"


def test_a_thin_lift_is_not_a_datum_offset():
    lift = dem(raised(level, (square(400), 0.4)), (0, 0, 60, 85))
    assert graded(level, box(0, 0, 60, 65), proposed=lift).permit.status == "undetermined"
    assert graded(level, None, proposed=lift).figure("fill_cy") == pytest.approx(
        60 * 85 * 0.4 / 27, rel=0.005
    )


def test_small_limits_do_not_undo_the_statement_that_the_whole_site_is_disturbed():
    result = job(TINY, whole_site=True)
    assert (result.permit.status, *ends(result, "area_trigger")) == ("undetermined", 144, 480**2)


@pytest.mark.parametrize(
    ("pad", "trap", "pile", "permit", "high_sqft"),
    [
        (box(0, 50, 24, 100), box(10, -35, 40, -5), box(60, 0, 94, 18), "undetermined", 5462),
        (box(0, 0, 24, 50), box(25, 0, 55, 30), box(25, 32, 55, 50), "no_trigger_met", 2750),
    ],
)
def test_controls_and_stockpiles_outside_the_limits(pad, trap, pile, permit, high_sqft):
    drawn = controls((pad, "tracking_pad", {}), (trap, "sediment_trap", {}))
    result = job(box(0, 0, 55, 50), level, controls=drawn, stockpiles=pile)
    assert (result.permit.status, result.figure("disturbed_sqft")) == (permit, 2750)
    assert ends(result, "area_trigger") == (2750, high_sqft)
    key = "building" if high_sqft > 2750 else "site"
    assert result.status(f"limits_shown/{key}") == ("met" if key == "site" else "needs_judgement")


@pytest.mark.parametrize("work", ["berm", "building", "clearing", "seed", "trench", "slivers"])
def test_any_work_outside_the_limits_may_reach_4000_square_feet(work):
    limits, line = box(0, 0, 60, 66), LineString([(0, -20), (60, -20)])
    # Each of these piles is within the drafting tolerance of the limits.
    slivers = [box(x, 66, x + 0.9, 67) for x in range(60)]
    more, extra_sqft = {
        "berm": ({"controls": controls((line, "diversion", {"width_ft": 10}))}, 600),
        "building": ({"structures": layer(strip(line, 10), status=["proposed"])}, 600),
        "clearing": ({"woodland": layer(strip(line, 10), fate=["lost"])}, 600),
        "seed": ({"controls": controls((strip(line, 10), "seeding", {}))}, 600),
        "trench": ({"utilities": pipe(line, size_in=8)}, 60 * (8 + 16) / 12),
        "slivers": ({"stockpiles": layer(*slivers)}, 54),
    }[work]
    result = job(limits, **more)
    assert (result.permit.status, *ends(result, "area_trigger")) == (
        "undetermined",
        3960,
        3960 + extra_sqft,
    )


def test_many_small_pits_outside_the_limits_add_up():
    # Pits that are only a few cells apart would be joined, with the ground between them.
    corners = [(x, y) for x in range(-100, 0, 20) for y in range(-100, -20, 20)]
    pits = [(box(x, y, x + 4, y + 4), -3) for x, y in corners]
    result = job(box(0, 0, 60, 64), raised(level, *pits))
    assert result.permit.status == "undetermined"
    assert ends(result, "area_trigger") == approx((3840, 3840 + 20 * 16), rel=0.02)


@pytest.mark.parametrize(("side_ft", "permit"), [(240, "undetermined"), (260, "no_trigger_met")])
def test_an_offset_is_one_of_datums_only_if_it_goes_on_beyond_the_site(side_ft, permit):
    lifted = dem(raised(level, (square(480), 0.3)), side_ft / 2, 2.0)
    assert job(TINY, level, proposed=lifted).permit.status == permit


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
    assert small_job(square(50), land_cover=covers).finding("area_trigger/site").high == high_sqft


@pytest.mark.parametrize(("west_ft", "high_sqft"), [(100, 7500), (130, 2500)])
def test_paving_off_the_site_counts_if_it_runs_on_from_the_limits(west_ft, high_sqft):
    paving = structure(box(west_ft, 0, west_ft + 100, 50))
    result = yard(disturbance=box(50, 0, 100, 50), stockpiles=None, structures=paving)
    assert high_end(result) == high_sqft


def test_grading_well_off_the_site_counts():
    filled = raised(level, (box(180, -40, 260, 40), 3))
    result = yard(level, filled, extent=(-120, -120, 280, 120))
    assert result.permit.status == "undetermined"
    assert result.finding("limits_shown/grading").measured == approx(80 * 80, rel=0.1)
    assert high_end(result, "earthwork_trigger") == approx(
        (6400 * 3 + (6400 + 2500) / 3) / 27, rel=0.02
    )
    assert not result.warned("same as")


@pytest.mark.parametrize(
    ("more", "high_sqft"),
    [
        ({"land_cover": [(cover, "impervious", "proposed")]}, 6100),
        ({"land_cover": [(cover, "impervious", "proposed"), (cover, "impervious")]}, 2500),
        ({"structures": [(structure, "envelope")]}, 6100),
        ({"structures": [(structure, "envelope"), (structure, "building", "existing")]}, 2500),
        ({"structures": [(structure, "building", "demolish")]}, 6100),
        ({"structures": [(structure, "building", "future")]}, 6100),
    ],
    ids=["paved", "paving that stays", "envelope", "built envelope", "demolish", "future"],
)
def test_other_work_widens_the_area(more, high_sqft):
    layers = {key: [make(YARD, *words) for make, *words in each] for key, each in more.items()}
    result = yard(**layers)
    assert high_end(result) == high_sqft
    assert result.warned("'future'") is ("future" in str(more))


LONG_RUN = LineString([(-225, -100), (225, -100)])
FIELD = box(100, 100, 190, 200)


@pytest.mark.parametrize(
    ("status", "permit"),
    [
        ("replace", "required"),
        ("To be replaced", "required"),
        ("enlarge", "required"),
        ("repair", "undetermined"),
        ("active", "no_trigger_met"),
    ],
)
def test_a_culvert_outside_the_limits_counts_by_its_status(status, permit):
    assert lot(culverts=pipe(LONG_RUN, status=status)).permit.status == permit


def test_an_unknown_code_on_the_pipes_in_the_street_is_no_work():
    in_street = pipe(affinity.translate(LONG_RUN, yoff=-420), status="A1")
    assert lot(culverts=in_street).permit.status == "no_trigger_met"


@pytest.mark.parametrize(
    ("status", "permit"),
    [("proposed", "undetermined"), ("regrade", "undetermined"), ("existing", "no_trigger_met")],
)
def test_a_ditch_of_no_width_outside_the_limits_may_be_dug(status, permit):
    result = lot(ditches=pipe(LONG_RUN, status=status))
    assert result.permit.status == permit
    assert ends(result, "utility_trigger")[1] == approx(0 if status == "existing" else 450)


@pytest.mark.parametrize("role", ["structures", "roads", "hydrography", "armored", "land_cover"])
@pytest.mark.parametrize(("status", "high_sqft"), [("phase 2", 9900), ("existing", 900)])
def test_an_unknown_status_may_be_work_in_any_layer(role, status, high_sqft):
    drawn = layer(FIELD, status=[status], cover=["bare"])
    assert high_end(lot(**{role: drawn})) == high_sqft


def test_new_armor_outside_the_limits_is_work():
    assert high_end(lot(armored=layer(FIELD, status=["proposed"]))) == 9900
    assert high_end(lot(armored=FIELD)) == 900


@pytest.mark.parametrize(
    ("fate", "high_sqft"),
    [
        *((fate, 9900) for fate in ("cleared", "to be removed", "transplanted", "thinned")),
        *((fate, 900) for fate in ("kept", "to remain", None)),
    ],
)
def test_woodland_outside_the_limits_counts_by_its_fate(fate, high_sqft):
    result = lot(woodland=layer(FIELD, fate=[fate]))
    assert high_end(result) == high_sqft
    assert result.warned("has the fate") is (fate == "thinned")


@pytest.mark.parametrize(
    ("kind", "is_given_as_water", "is_incomplete"),
    [("stream", False, True), ("stream", True, False), ("road ditch", False, False)],
)
def test_a_stream_among_the_ditches_is_missing_from_the_water(
    kind, is_given_as_water, is_incomplete
):
    drawn = layer(north_south(80), kind=[kind])
    plan = lot(ditches=drawn, hydrography=[drawn] * is_given_as_water).analysis.plan
    found = incomplete_roles(plan.features, plan.site, plan.input_notes.thawed())
    assert (Role.HYDROGRAPHY in found) is is_incomplete


# The earthwork


@pytest.mark.parametrize(
    ("cut_cy", "fill_cy", "triggers"),
    [(300, 299.9, ""), (300, 300, ""), (300, 300.1, "b"), (350, 350, "b")],
)
def test_cut_plus_fill(cut_cy, fill_cy, triggers):
    halves = (box(0, 0, 45, 30), -cut_cy / 50), (box(0, 30, 45, 60), fill_cy / 50)
    assert_verdict(graded(raised(level, *halves), PIT), triggers)


@pytest.mark.parametrize(("cy", "triggers"), [(599.9, ""), (600, ""), (600.1, "b")])
def test_estimated_earthwork(cy, triggers):
    assert_verdict(lot(earthwork_cy=cy), triggers)


def test_a_volume_within_the_noise_of_the_threshold_is_too_close_to_call():
    result = graded(
        raised(level, (PIT, 5.9)),
        box(0, 0, 60, 60),
        existing=noisy(raised(level, (square(400), -0.15)), 0.05),
    )
    assert result.permit.status == "undetermined"
    found = result.finding("earthwork_trigger/site")
    assert found.status == "needs_judgement"
    assert found.low < 600 < found.high


@pytest.mark.parametrize("missing", ["proposed", "existing"])
def test_surfaces_that_miss_the_limits_decide_no_volume(missing):
    result = graded(level, SMALL, **{missing: dem(level, (-100, -100, -10, 100))})
    assert (result.permit.status, result.figure("cut_cy"), result.figure("fill_cy")) == (
        "undetermined",
        None,
        None,
    )


@pytest.mark.parametrize(
    ("columns", "low_ft", "high_ft"),
    [({}, 3, 8), ({"depth_ft": 5}, 5, 5), ({"depth_ft": 0.1}, 3, 3)],
)
def test_a_trench_is_a_range_from_its_excavation_to_that_and_its_backfill(columns, low_ft, high_ft):
    trench = pipe(PIPE, size_in=36, **columns)
    result = job(strip(PIPE, 3), level, utilities=trench, hydrography=stream(55))
    assert (*verdict(result), result.figure("gross_cy")) == ("required", "d", 0)
    expected_cy = (220 * 3 * low_ft / 27, 2 * 220 * 3 * high_ft / 27)
    assert ends(result, "earthwork_trigger") == approx(expected_cy, abs=0.1)


def test_a_trench_alone_may_pass_600_cubic_yards():
    deep = job(strip(PIPE, 6), utilities=pipe(PIPE, size_in=60, depth_ft=15))
    assert verdict(deep) == ("required", "b")
    unstated = job(strip(PIPE, 6), utilities=pipe(PIPE, size_in=60))
    assert (unstated.permit.status, unstated.status("earthwork_trigger/site")) == (
        "undetermined",
        "not_checked",
    )


@pytest.mark.parametrize("turn_deg", [0, 37])
def test_turning_a_job_and_splitting_its_features_changes_no_range(turn_deg):
    def halves(*shapes, **columns):
        turned = [affinity.rotate(shape, turn_deg, origin=(0, 0)) for shape in shapes]
        return layer(*turned, **{name: [value] * len(shapes) for name, value in columns.items()})

    points = [Point(0, y) for y in ((-110, 110) if turn_deg == 0 else (-110, 7, 110))]
    lines = list(map(LineString, pairwise(points)))
    result = job(
        None,
        disturbance=halves(*(strip(line, 10) for line in lines)),
        utilities=halves(*lines, size_in="24", depth_ft="6"),
        hydrography=halves(LineString([(105, -900), (105, 900)])),
    )
    trench_cy, stripped_cy = 220 * 6 / 27, 220 * 8 / 3 / 27
    expected_cy = (2 * trench_cy, 2 * (42 / 12) * trench_cy + stripped_cy)
    assert verdict(result) == ("required", "d")
    assert ends(result, "earthwork_trigger") == approx(expected_cy, abs=0.1)
    assert ends(result, "water_trigger") == (100, 100)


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
    given = {"structures": structure(building, "building"), "earthwork_cy": estimate_cy}
    result = small_job(square(60), raised(level, (building, -hole_ft)), **given)
    assert result.permit.status == permit
    assert result.finding("earthwork_trigger/site").high == approx(high_cy, abs=0.1)


@pytest.mark.parametrize(("side_ft", "high_cy"), [(60, 60**2 * 15 / 3 / 27), (20, 62**2 / 3 / 27)])
def test_a_stockpile_may_hold_more_than_the_site_s_topsoil(side_ft, high_cy):
    result = yard(disturbance=square(62), stockpiles=square(side_ft))
    assert high_end(result, "earthwork_trigger") == approx(high_cy, rel=0.005)


# The length of utilities and ditches


@pytest.mark.parametrize(("feet", "triggers"), [(399.99, ""), (400, "c"), (400.01, "c")])
def test_utility_length(feet, triggers):
    assert_verdict(lot(utilities=utility(feet)), triggers)


def test_a_bore_along_a_ditch_counts():
    assert_verdict(lot(utilities=utility(450, "bored"), ditches=utility(450)), "c")


def test_a_bore_down_a_valley_counts():
    bore = layer(LineString([(0, 150), (0, -280)]), method=["bored"])
    result = lot(site=square(600), utilities=bore, existing=dem(valley, 320, 4.0))
    assert_verdict(result, "c")


def test_disturbed_ditch_is_added_to_utility_runs_but_never_twice():
    ditch = [LineString([(15, -500), (15, 500)])]
    assert_verdict(lot(utilities=utility(370), ditches=ditch), "c")
    in_the_ditch = lot(box(-300, -105, 0, -95), utilities=utility(300), ditches=utility(600))
    assert in_the_ditch.finding("utility_trigger/site").measured == 300


@pytest.mark.parametrize("drawn_as", ["swale", "wide ditch"])
def test_a_channel_counts_however_it_is_drawn(drawn_as):
    line = LineString([(0, -225), (0, 225)])
    given = {"controls": controls((line, "swale", {"width_ft": 4}))}
    if drawn_as == "wide ditch":
        given = {"ditches": pipe(affinity.translate(line, 5), width_ft=16)}
    result = job(strip(line, 8), **given)
    assert (*verdict(result), ends(result, "utility_trigger")[0]) == ("required", "c", 450)


@pytest.mark.parametrize("is_drawn", [False, True])
def test_channel_mat_shows_a_ditch_which_counts_once(is_drawn):
    given = {"controls": controls((RUN, "channel_mat", {}))}
    result = small_job(box(-210, -4, 210, 4), ditches=layer(*[RUN] * is_drawn), **given)
    assert (result.triggers, result.finding("utility_trigger/site").measured) == ("c", 420)


@pytest.mark.parametrize(("is_drawn", "status"), [(False, "needs_judgement"), (True, "met")])
def test_a_channel_that_is_only_graded_may_be_a_ditch(is_drawn, status):
    def ground(x, y):
        return BASE_FT - 0.015 * x + 0 * y

    def ditched(x, y):
        return ground(x, y) - np.clip(1 - np.maximum(abs(y), abs(x) - 206) / 4, 0, 1)

    extent = (-230, -21, 230, 21)
    given = {"existing": dem(ground, extent, 2.0), "proposed": dem(ditched, extent, 2.0)}
    given |= {"site": box(-220, -15, 220, 15), "ditches": layer(*[RUN] * is_drawn)}
    found = small_job(box(-210, -4, 210, 4), **given).finding("utility_trigger/site")
    assert (found.status, found.high) == (status, approx(420, abs=0 if is_drawn else 30))


@pytest.mark.parametrize(("apart_ft", "feet"), [(1, 50), (20, 100)])
def test_a_ditch_in_two_layers_counts_once(apart_ft, feet):
    other = layer(north_south(apart_ft), kind=["ditch"])
    result = yard(ditches=north_south(0), hydrography=other)
    assert result.finding("utility_trigger/site").measured == feet


# Work near water


@pytest.mark.parametrize(
    ("feet", "cy", "triggers"),
    [
        (199.99, 11, "d"),
        (200, 11, "d"),
        (200.01, 11, ""),
        (50, 9.9, ""),
        (50, 10, ""),
        (50, 10.1, "d"),
    ],
)
def test_work_near_water(feet, cy, triggers):
    assert_verdict(lot(PATCH, hydrography=west_of_it(feet), earthwork_cy=cy), triggers)


def test_it_says_when_only_the_whole_job_s_volume_is_over():
    result = graded(raised(level, (PIT, 1)), PIT, wetlands=west_of_it(197))
    assert result.figure("near_water_cy") == round(3 * 60 / 27, 1)
    assert result.triggers == "d"
    assert "whole job" in result.finding("water_trigger/site").summary


def test_a_missing_wetland_layer_leaves_the_water_trigger_open():
    result = lot(
        earthwork_cy=50,
        none_present=none_but(Role.WETLANDS),
        stockpiles=layer(box(5, 5, 20, 20), name=["A"]),
    )
    assert result.permit.status == "undetermined"
    for key in ("water_trigger/site", "stockpile_setback/A", "sensitive_ground/wetlands"):
        assert result.status(key) == "not_checked"


def test_a_trench_across_a_stream_is_work_near_water():
    result = lot(utilities=utility(100), hydrography=west_of_it(250), earthwork_cy=50)
    assert_verdict(result, "d")
    assert result.finding("limits_shown/trenches").measured == 100


def test_coarse_cells_cannot_rule_out_ten_cubic_yards():
    result = graded(level, PATCH, proposed=dem(level, 200, 40.0), hydrography=west_of_it(35))
    assert result.permit.status == "undetermined"


@pytest.mark.parametrize(("method", "x_ft"), [("bored", 55), ("open_cut", 255)])
def test_a_bore_or_a_distant_trench_is_no_work_near_water(method, x_ft):
    utility = pipe(PIPE, size_in=36, method=method)
    result = job(strip(PIPE, 3), level, utilities=utility, hydrography=stream(x_ft))
    assert result.permit.status == "no_trigger_met"


@pytest.mark.parametrize(
    ("side_ft", "x_ft", "permit"),
    [(60, 60, "required"), (60, 260, "no_trigger_met"), (12, 60, "no_trigger_met")],
)
def test_stripping_near_water(side_ft, x_ft, permit):
    result = job(square(side_ft), level, hydrography=stream(x_ft))
    assert result.permit.status == permit
    assert ends(result, "earthwork_trigger") == approx((0, side_ft**2 / 3 / 27), abs=0.1)


@pytest.mark.parametrize("estimate_cy", [0, None])
def test_no_estimate_is_less_than_the_topsoil(estimate_cy):
    result = job(square(60), hydrography=stream(60), earthwork_cy=estimate_cy)
    assert verdict(result) == ("required", "d")


def test_limits_that_are_withheld_cannot_rule_out_stripping():
    assert job(None, level, hydrography=stream(60)).permit.status == "undetermined"


def test_a_trap_outside_the_limits_may_bring_the_work_near_water():
    trap = controls((box(100, 0, 130, 30), "sediment_trap", {}))
    result = job(square(40), controls=trap, hydrography=stream(300))
    assert (result.permit.status, *ends(result, "water_trigger")) == ("undetermined", 170, 280)


@pytest.mark.parametrize(("width_ft", "permit"), [("24", "required"), ("", "no_trigger_met")])
def test_the_200_feet_run_to_a_stream_s_bank(width_ft, permit):
    result = job(square(40), hydrography=stream(230, width_ft=[width_ft]))
    assert result.permit.status == permit
    assert result.finding("water_trigger/site").measured == 210 - float(width_ft or 0) / 2


def test_the_200_feet_may_run_to_the_bank_that_the_ground_shows():
    ground = raised(level, (box(218, -900, 242, 900), -3))
    surface = dem(ground, (-60, -60, 360, 60), 2.0)
    given = {"site": square(60), "existing": surface, "hydrography": stream(230)}
    result = job(square(40), **given)
    assert result.permit.status == "undetermined"
    assert ends(result, "water_trigger") == (approx(198, abs=2), 210)


# What only the user can say


def test_a_repair_of_ten_cubic_yards_is_no_trigger():
    assert_verdict(lot(PATCH, other_triggers={OtherTrigger.BMP_REPAIR}, earthwork_cy=10), "")


@pytest.mark.parametrize(("pond_x", "permit"), [(0, "undetermined"), (80, "no_trigger_met")])
def test_digging_out_a_stormwater_pond_may_be_its_repair(pond_x, permit):
    pond = layer(box(pond_x - 20, -20, pond_x + 20, 20), kind=["stormwater_pond"])
    given = {"hydrography": pond, "none_present": none_but(Role.HYDROGRAPHY), "earthwork_cy": 86}
    assert small_job(square(50), **given).permit.status == permit


# Who reviews the plan. Here the words are the verdict.


@pytest.mark.parametrize(("sqft", "is_an_acre"), [(43_559, False), (43_560, True), (43_561, True)])
def test_who_reviews_a_home_and_the_state_s_permit(sqft, is_an_acre):
    home = job(box(0, 0, 200, sqft / 200), one_two_family=True)
    assert is_short_plan(home.analysis) != is_an_acre
    assert ("inspector" in home.permit.reviewer, "engineer" in home.permit.reviewer) == (
        True,
        is_an_acre,
    )
    assert any("NR 216" in remark for remark in home.permit.remarks) == is_an_acre


def test_no_trigger_never_reads_as_no_permit_needed():
    permit = job(box(0, 0, 30, 30), earthwork_cy=5).permit
    assert permit.status == "no_trigger_met"
    assert ("engineer" in permit.reviewer, "inspector" in permit.reviewer) == (True, False)
    assert "can require" in permit.summary


# What a plan leaves unsaid


@pytest.mark.parametrize(
    ("more", "permit"),
    [
        ({}, "no_trigger_met"),
        ({"one_two_family": True}, "undetermined"),
        ({"proposed": dem(valley, 250, 10.0)}, "undetermined"),
    ],
)
def test_empty_limits_do_not_undo_a_home_or_a_design(more, permit):
    assert job(layer(), earthwork_cy=None, **more).permit.status == permit


@pytest.mark.parametrize(("width_ft", "permit"), [(20, "undetermined"), (10, "no_trigger_met")])
def test_unmapped_ditches_may_run_on_both_sides_of_a_drive(width_ft, permit):
    """Two ditches of 190 ft and the culvert would come to 410 ft."""
    culvert = pipe(LineString([(5, 0), (5, 30)]), status="proposed", size_in=12)
    result = job(box(0, 0, width_ft, 190), culverts=culvert, none_present=none_but(Role.DITCHES))
    assert result.permit.status == permit


def test_the_runs_in_one_ditch_take_nothing_from_another():
    ditches = layer(box(0, 0, 12, 100), LineString([(6, -10), (6, -200)]))
    runs = layer(*(LineString([(x, 5), (x, 95)]) for x in (2, 6, 10)))
    result = job(box(0, -200, 12, 100), ditches=ditches, utilities=runs)
    assert ends(result, "utility_trigger") == (3 * 90 + 190,) * 2


@pytest.mark.parametrize(
    ("kind", "triggers"),
    [
        ("pond (not stormwater)", "d"),
        ("non-stormwater pond", "d"),
        ("streams/ditch", "d"),
        ("stormwater ponds", ""),
        ("non-navigable ditches", ""),
    ],
)
def test_the_kind_of_a_water_is_read_with_its_denials_and_plurals(kind, triggers):
    assert_verdict(job(square(40), hydrography=layer(YARD, kind=[kind])), triggers)


@pytest.mark.parametrize(
    ("status", "permit"), [("proposed", "undetermined"), ("existing", "no_trigger_met")]
)
def test_a_new_building_that_is_a_point_may_be_of_any_size(status, permit):
    drawn = layer(YARD, Point(60, 60), status=["existing", status])
    plan = lot(structures=drawn).analysis.plan
    unread = incomplete_roles(plan.features, plan.site, plan.input_notes.thawed())
    assert Checked(replace(plan, known=plan.known - unread)).permit.status == permit


@pytest.mark.parametrize(("depth_ft", "permit"), [(0, "undetermined"), (2, "no_trigger_met")])
def test_a_new_pond_that_no_surface_digs_may_be_5_ft_deep(depth_ft, permit):
    def dug(x, y):
        return level(x, y) - depth_ft * (np.maximum(np.abs(x), np.abs(y)) < 30)

    pond = layer(square(60), kind=["stormwater"], status=["proposed"])
    result = small_job(square(62), dug, hydrography=pond)
    assert result.permit.status == permit
    if not depth_ft:
        assert high_end(result, "earthwork_trigger") == approx((3600 * 5 + 3844 / 3) / 27, abs=0.1)
