"""The permit under the rule of evidence: each fault of a plan, beside the nearest sound plan."""

from itertools import pairwise

import numpy as np
import pytest
from pytest import approx
from shapely import LineString, Point, affinity, box

from support import drawings as cad
from support.controls import controls
from support.ground import BASE_FT, Pad, level, raised, valley
from support.inputs import DANE, NOTHING_NEAR, dem, layer, square
from support.plans import new_plan, put
from support.running import ONLY_FINDINGS, run
from support.surfaces import imported

FEDERAL, HIGHWAY, FARMING, BORED, MAINTENANCE, STATE = range(1, 7)
DREDGING = 0
SITE = square(480)
TINY = square(12)
BORE = LineString([(-100, -75), (-100, 75)])
PIPE = LineString([(0, -110), (0, 110)])


def inputs(limits, proposed=None, **more):
    """With no proposed ground there are no surfaces, and the user states that nothing is graded."""
    given = {"SITE": layer(SITE), "DISTURBANCE": limits and layer(limits), "EARTHWORK_CY": 0}
    if proposed:
        grid = (130, 5.0 if proposed is level else 2.0)
        surfaces = {"EXISTING_DEM": dem(level, *grid), "PROPOSED_DEM": dem(proposed, *grid)}
        given |= {"SITE": layer(square(240)), "EARTHWORK_CY": None, **surfaces}
    return NOTHING_NEAR | given | more


def review(limits, proposed=None, **more):
    return run("review", **inputs(limits, proposed, **more) | ONLY_FINDINGS)


def stream(x_ft, **columns):
    return [layer(LineString([(x_ft, -900), (x_ft, 900)]), kind=["stream"], **columns)]


def pipe(line, **columns):
    return layer(line, **{name: [str(value)] for name, value in columns.items()})


def strip(line, width_ft):
    return line.buffer(width_ft / 2, cap_style="flat")


def verdict(result):
    return result["PERMIT"], result.triggers


def ends(result, rule):
    found = result.finding(f"{rule}/site")
    return found["low"], found["high"]


def bored(limits, proposed, line=BORE, **more):
    return review(limits, proposed, EXEMPTION=BORED, UTILITIES=pipe(line, method="bored"), **more)


def test_a_bore_does_not_exempt_the_fill_beside_it():
    pad = Pad(30, 30, 3, 3)
    assert verdict(bored(pad.toe, pad, HYDROGRAPHY=stream(60))) == ("required", "d")


def test_a_bore_does_not_exempt_dredged_sediment():
    pad = Pad(14, 14, 1.5, 3)
    assert verdict(bored(pad.toe, pad, OTHER_TRIGGERS=[DREDGING])) == ("required", "e")


@pytest.mark.parametrize("limits", [None, strip(BORE, 30)])
def test_a_bore_alone_is_exempt_with_its_working_strip(limits):
    assert bored(limits, level, HYDROGRAPHY=stream(60))["PERMIT"] == "exempt"


def test_small_work_beside_a_bore_is_judged_by_itself():
    result = bored(strip(BORE, 30) | TINY, level, HYDROGRAPHY=stream(60))
    assert result["PERMIT"] == "no_trigger_met"
    assert (result["DISTURBED_SQFT"], *ends(result, "area_trigger")) == (4500 + 144, 144, 144)


def test_fill_over_a_bore_is_no_part_of_it():
    filled = raised(level, (strip(BORE, 20), 1))
    assert verdict(bored(strip(BORE, 20), filled, HYDROGRAPHY=stream(60))) == ("required", "d")


@pytest.mark.parametrize(
    ("withheld", "permit"),
    [({}, "required"), ({"EXISTING_DEM": None}, "undetermined")],
)
def test_a_bore_down_a_valley_is_not_exempt_for_want_of_a_dem(withheld, permit):
    line = LineString([(0, 200), (0, -230)])
    given = {"EXISTING_DEM": dem(valley, (-250, -250, 250, 500), 5.0)} | withheld
    assert bored(strip(line, 2), None, line, **given)["PERMIT"] == permit


@pytest.mark.parametrize(
    ("exemption", "other_work", "permit"),
    [
        (FARMING, "nothing", "exempt"),
        (FARMING, "building", "required"),
        (FARMING, "dredging", "required"),
        (FARMING, "earthwork", "required"),
        (FARMING, "unknown earthwork", "required"),
        (MAINTENANCE, "building", "required"),
        (MAINTENANCE, "paving", "exempt"),
        (MAINTENANCE, "new main", "required"),
        (HIGHWAY, "building", "required"),
        (HIGHWAY, "earthwork", "exempt"),
        (FEDERAL, "home", "required"),
        (STATE, "building", "exempt"),
    ],
)
def test_each_exemption_covers_only_its_own_activity(exemption, other_work, permit):
    more = {
        "dredging": {"OTHER_TRIGGERS": [DREDGING]},
        "earthwork": {"EARTHWORK_CY": 5000},
        "unknown earthwork": {"EARTHWORK_CY": None},
        "home": {"ONE_TWO_FAMILY": True},
        "new main": {"UTILITIES": pipe(LineString([(0, -225), (0, 225)]))},
    }.get(other_work, {})
    if other_work in ("building", "paving"):
        more = {"STRUCTURES": [layer(square(70), kind=[other_work], status=["proposed"])]}
    if other_work == "paving":
        more["STRUCTURES"].append(layer(square(70), kind=["paving"]))
    assert review(square(100), EXEMPTION=exemption, **more)["PERMIT"] == permit


def test_the_village_s_acceptance_settles_what_is_left_to_judgement():
    plan = new_plan(**inputs(square(100), EXEMPTION=FARMING, EARTHWORK_CY=5000))
    assert run("overlay", PLAN=plan, EXEMPTION=FARMING, **ONLY_FINDINGS)["PERMIT"] == "exempt"


def test_fill_beside_a_stream_is_not_plainly_farming():
    pad = Pad(30, 30, 3, 3)
    result = review(pad.toe, pad, EXEMPTION=FARMING, HYDROGRAPHY=stream(60))
    assert verdict(result) == ("required", "d")
    assert result.status("farming_exemption/site") == "needs_judgement"


@pytest.mark.parametrize(
    ("columns", "low_ft", "high_ft"),
    [({}, 3, 8), ({"depth_ft": 5}, 5, 5), ({"depth_ft": 0.1}, 3, 3)],
)
def test_a_trench_is_a_range_from_its_excavation_to_that_and_its_backfill(columns, low_ft, high_ft):
    trench = pipe(PIPE, size_in=36, **columns)
    result = review(strip(PIPE, 3), level, UTILITIES=trench, HYDROGRAPHY=stream(55))
    assert (*verdict(result), result.document["figures"]["gross_cy"]) == ("required", "d", 0)
    expected_cy = (220 * 3 * low_ft / 27, 2 * 220 * 3 * high_ft / 27)
    assert ends(result, "earthwork_trigger") == approx(expected_cy, abs=0.1)


@pytest.mark.parametrize(("method", "x_ft"), [("bored", 55), ("open_cut", 255)])
def test_a_bore_or_a_distant_trench_is_no_work_near_water(method, x_ft):
    utility = pipe(PIPE, size_in=36, method=method)
    result = review(strip(PIPE, 3), level, UTILITIES=utility, HYDROGRAPHY=stream(x_ft))
    assert result["PERMIT"] == "no_trigger_met"


def test_a_trench_alone_may_pass_600_cubic_yards():
    deep = review(strip(PIPE, 6), UTILITIES=pipe(PIPE, size_in=60, depth_ft=15))
    assert verdict(deep) == ("required", "b")
    unstated = review(strip(PIPE, 6), UTILITIES=pipe(PIPE, size_in=60))
    assert (unstated["PERMIT"], unstated.status("earthwork_trigger/site")) == (
        "undetermined",
        "not_checked",
    )


@pytest.mark.parametrize(
    ("side_ft", "x_ft", "permit"),
    [(60, 60, "required"), (60, 260, "no_trigger_met"), (12, 60, "no_trigger_met")],
)
def test_stripping_near_water(side_ft, x_ft, permit):
    result = review(square(side_ft), level, HYDROGRAPHY=stream(x_ft))
    assert result["PERMIT"] == permit
    assert ends(result, "earthwork_trigger") == approx((0, side_ft**2 / 3 / 27), abs=0.1)


@pytest.mark.parametrize("estimate_cy", [0, None])
def test_no_estimate_is_less_than_the_topsoil(estimate_cy):
    result = review(square(60), HYDROGRAPHY=stream(60), EARTHWORK_CY=estimate_cy)
    assert verdict(result) == ("required", "d")


def test_the_stated_depth_of_topsoil_is_the_one_stripped():
    plan = new_plan(**inputs(square(20), HYDROGRAPHY=stream(60)))
    assert run("reviewplan", PLAN=plan, **ONLY_FINDINGS)["PERMIT"] == "no_trigger_met"
    put(plan, "settings", topsoil_in="12")
    assert verdict(run("reviewplan", PLAN=plan, **ONLY_FINDINGS)) == ("required", "d")


def test_limits_that_are_withheld_cannot_rule_out_stripping():
    assert review(None, level, HYDROGRAPHY=stream(60))["PERMIT"] == "undetermined"


def test_small_limits_do_not_undo_the_statement_that_the_whole_site_is_disturbed():
    result = review(TINY, WHOLE_SITE=True)
    assert (result["PERMIT"], *ends(result, "area_trigger")) == ("undetermined", 144, 480**2)


def from_contours(pad, interval_ft):
    rings = [
        (pad.toe.buffer(-up_ft * pad.s, join_style="mitre").exterior.coords[:-1], BASE_FT + up_ft)
        for up_ft in np.arange(0, pad.h + 0.01, interval_ft)
    ]
    lines = (cad.polyline("CONTOURS", cad.at(*xy), closed=True, elevation=z) for xy, z in rings)
    return imported(cad.dxf(*lines), CRS=DANE, CELL_FT=1)


@pytest.mark.parametrize(
    ("pad", "interval_ft", "form", "permit"),
    [
        (Pad(44, 44, 5.9, 1.5), 2, "DEM", "undetermined"),
        (Pad(30, 30, 7.8, 2), 2, "TIN", "undetermined"),
        (Pad(32, 32, 9.9, 1), 5, "DEM", "undetermined"),
        (Pad(18, 18, 4, 2), 2, "DEM", "no_trigger_met"),
    ],
)
def test_a_surface_from_contours_holds_the_true_volume_in_its_range(pad, interval_ft, form, permit):
    surface = from_contours(pad, interval_ft)["OUTPUT" if form == "DEM" else "OUTPUT_TIN"]
    given = inputs(pad.toe, level, PROPOSED_DEM=None) | {f"PROPOSED_{form}": surface}
    if interval_ft == 5:
        result = run("reviewplan", PLAN=new_plan(**given), **ONLY_FINDINGS)
    else:
        result = run("review", **given | ONLY_FINDINGS)
    low_cy, high_cy = ends(result, "earthwork_trigger")
    assert low_cy < pad.volume_cy < high_cy
    assert result["PERMIT"] == permit


@pytest.mark.parametrize(
    ("length_ft", "status", "permit", "applies"),
    [
        (450, "proposed", "required", "met"),
        (450, "New", "required", "met"),
        (450, "to be built", "undetermined", "needs_judgement"),
        (350, "proposed", "no_trigger_met", "not_applicable"),
        (450, "existing", "no_trigger_met", "not_applicable"),
    ],
)
def test_a_new_culvert_is_a_pipe_that_is_laid(length_ft, status, permit, applies):
    line = LineString([(0, -length_ft / 2), (0, length_ft / 2)])
    result = review(strip(line, 6), CULVERTS=pipe(line, status=status, size_in=12))
    assert (result["PERMIT"], result.status("utility_trigger/site")) == (permit, applies)


@pytest.mark.parametrize("drawn_as", ["swale", "wide ditch"])
def test_a_channel_counts_however_it_is_drawn(drawn_as):
    line = LineString([(0, -225), (0, 225)])
    given = {"CONTROLS": controls((line, "swale", {"width_ft": 4}))}
    if drawn_as == "wide ditch":
        given = {"DITCHES": [pipe(affinity.translate(line, 5), width_ft=16)]}
    result = review(strip(line, 8), **given)
    assert (*verdict(result), ends(result, "utility_trigger")[0]) == ("required", "c", 450)


@pytest.mark.parametrize(
    ("pad", "trap", "pile", "permit", "high_sqft"),
    [
        (box(0, 50, 24, 100), box(10, -35, 40, -5), box(60, 0, 94, 18), "undetermined", 5462),
        (box(0, 0, 24, 50), box(25, 0, 55, 30), box(25, 32, 55, 50), "no_trigger_met", 2750),
    ],
)
def test_controls_and_piles_outside_the_limits(pad, trap, pile, permit, high_sqft):
    drawn = controls((pad, "tracking_pad", {}), (trap, "sediment_trap", {}))
    result = review(box(0, 0, 55, 50), level, CONTROLS=drawn, STOCKPILES=layer(pile))
    assert (result["PERMIT"], result["DISTURBED_SQFT"]) == (permit, 2750)
    assert ends(result, "area_trigger") == (2750, high_sqft)
    key = "building" if high_sqft > 2750 else "site"
    assert result.status(f"limits_shown/{key}") == ("met" if key == "site" else "needs_judgement")


@pytest.mark.parametrize("work", ["berm", "building", "clearing", "seed", "trench", "slivers"])
def test_any_work_outside_the_limits_may_reach_4000_square_feet(work):
    limits, line = box(0, 0, 60, 66), LineString([(0, -20), (60, -20)])
    # Each of these piles is within the drafting tolerance of the limits.
    slivers = [box(x, 66, x + 0.9, 67) for x in range(60)]
    more, extra_sqft = {
        "berm": ({"CONTROLS": controls((line, "diversion", {"width_ft": 10}))}, 600),
        "building": ({"STRUCTURES": [layer(strip(line, 10), status=["proposed"])]}, 600),
        "clearing": ({"WOODLAND": [layer(strip(line, 10), fate=["lost"])]}, 600),
        "seed": ({"CONTROLS": controls((strip(line, 10), "seeding", {}))}, 600),
        "trench": ({"UTILITIES": pipe(line, size_in=8)}, 60 * (8 + 16) / 12),
        "slivers": ({"STOCKPILES": layer(*slivers)}, 54),
    }[work]
    result = review(limits, **more)
    assert (result["PERMIT"], *ends(result, "area_trigger")) == (
        "undetermined",
        3960,
        3960 + extra_sqft,
    )


def test_many_small_pits_outside_the_limits_add_up():
    # Pits that are only a few cells apart would be joined, with the ground between them.
    corners = [(x, y) for x in range(-100, 0, 20) for y in range(-100, -20, 20)]
    pits = [(box(x, y, x + 4, y + 4), -3) for x, y in corners]
    result = review(box(0, 0, 60, 64), raised(level, *pits))
    assert result["PERMIT"] == "undetermined"
    assert ends(result, "area_trigger") == approx((3840, 3840 + 20 * 16), rel=0.02)


@pytest.mark.parametrize(("side_ft", "permit"), [(240, "undetermined"), (260, "no_trigger_met")])
def test_an_offset_is_one_of_datums_only_if_it_goes_on_beyond_the_site(side_ft, permit):
    lifted = dem(raised(level, (SITE, 0.3)), side_ft / 2, 2.0)
    assert review(TINY, level, PROPOSED_DEM=lifted)["PERMIT"] == permit


def test_a_trap_outside_the_limits_may_bring_the_work_near_water():
    trap = controls((box(100, 0, 130, 30), "sediment_trap", {}))
    result = review(square(40), CONTROLS=trap, HYDROGRAPHY=stream(300))
    assert (result["PERMIT"], *ends(result, "water_trigger")) == ("undetermined", 170, 280)


@pytest.mark.parametrize(("width_ft", "permit"), [("24", "required"), ("", "no_trigger_met")])
def test_the_200_feet_run_to_a_stream_s_bank(width_ft, permit):
    result = review(square(40), HYDROGRAPHY=stream(230, width_ft=[width_ft]))
    assert result["PERMIT"] == permit
    assert result.finding("water_trigger/site")["measured"] == 210 - float(width_ft or 0) / 2


def test_the_200_feet_may_run_to_the_bank_that_the_ground_shows():
    ground = raised(level, (box(218, -900, 242, 900), -3))
    surface = dem(ground, (-60, -60, 360, 60), 2.0)
    given = {"SITE": layer(square(60)), "EXISTING_DEM": surface, "HYDROGRAPHY": stream(230)}
    result = review(square(40), **given)
    assert result["PERMIT"] == "undetermined"
    assert ends(result, "water_trigger") == (approx(198, abs=2), 210)


@pytest.mark.parametrize("crs", ["EPSG:3071", "EPSG:26916"])
@pytest.mark.parametrize(("short_ft", "triggers"), [(0, "acd"), (1, "")])
def test_what_is_drawn_at_a_trigger_meets_it_in_any_crs(crs, short_ft, triggers):
    result = review(
        box(0, 0, 80 - short_ft, 50),
        SITE=layer(SITE, crs=crs),
        UTILITIES=pipe(LineString([(40, -200), (40, 200 - short_ft)]), depth_ft=3),
        HYDROGRAPHY=stream(-200 - short_ft),
    )
    assert result.triggers == triggers


@pytest.mark.parametrize("turn_deg", [0, 37])
def test_turning_a_job_and_splitting_its_features_changes_no_range(turn_deg):
    def halves(*shapes, **columns):
        turned = [affinity.rotate(shape, turn_deg, origin=(0, 0)) for shape in shapes]
        return layer(*turned, **{name: [value] * len(shapes) for name, value in columns.items()})

    points = [Point(0, y) for y in ((-110, 110) if turn_deg == 0 else (-110, 7, 110))]
    lines = list(map(LineString, pairwise(points)))
    result = review(
        None,
        DISTURBANCE=halves(*(strip(line, 10) for line in lines)),
        UTILITIES=halves(*lines, size_in="24", depth_ft="6"),
        HYDROGRAPHY=[halves(LineString([(105, -900), (105, 900)]))],
    )
    trench_cy, stripped_cy = 220 * 6 / 27, 220 * 8 / 3 / 27
    expected_cy = (2 * trench_cy, 2 * (40 / 12) * trench_cy + stripped_cy)
    assert verdict(result) == ("required", "d")
    assert ends(result, "earthwork_trigger") == approx(expected_cy, abs=0.1)
    assert ends(result, "water_trigger") == (100, 100)


def test_a_wetland_under_a_trap_outside_the_limits_is_worked_in():
    trap = controls((box(100, 0, 130, 30), "sediment_trap", {}))
    wetland = [layer(box(120, -50, 200, 50))]
    found = review(TINY, CONTROLS=trap, WETLANDS=wetland).finding("sensitive_ground/wetlands")
    assert (found["status"], found["measured"]) == ("needs_judgement", 300)
    assert review(TINY, WETLANDS=wetland).status("sensitive_ground/wetlands") == "met"
    unseen = review(TINY, WETLANDS=wetland, EARTHWORK_CY=None)
    assert unseen.status("sensitive_ground/wetlands") == "not_checked"
