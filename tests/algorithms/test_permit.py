"""Each trigger, exemption and exclusion of 105-4: just under, at and just over."""

import pytest
from shapely import LineString, box

from support.ground import level, noisy, raised, valley
from support.inputs import NOTHING_NEAR, dem, layer, square
from support.running import EVERY_FILE, ONLY_FINDINGS, refusal, run

SMALL = box(0, 0, 30, 30)
TINY = box(0, 0, 20, 20)  # Its topsoil is under 10 cu yd.
PIT = box(0, 0, 45, 60)  # 100 cu yd for each foot of depth.


def review(limits=SMALL, **more):
    inputs = {
        "SITE": layer(square(1000)),
        "DISTURBANCE": limits and layer(limits),
        "EARTHWORK_CY": 5,
    }
    return run("review", **inputs | NOTHING_NEAR | ONLY_FINDINGS | more)


def graded(proposed, limits, existing=level, **more):
    surfaces = {"EXISTING_DEM": dem(existing), "PROPOSED_DEM": dem(proposed), "EARTHWORK_CY": None}
    return review(limits, SITE=layer(square(190)), **surfaces | more)


def stream(feet_from_small):
    return [layer(LineString([(-feet_from_small, -900), (-feet_from_small, 900)]))]


def utility(feet, method=None):
    return layer(LineString([(-300, -100), (feet - 300, -100)]), method=[method])


def assert_verdict(result, triggers):
    assert result.triggers == triggers
    assert result["PERMIT"] == ("required" if triggers else "no_trigger_met")


@pytest.mark.parametrize(
    ("sqft", "triggers"), [(3999, ""), (3999.6, "a"), (4000, "a"), (4001, "a")]
)
def test_disturbed_area(sqft, triggers):
    assert_verdict(review(box(0, 0, 80, sqft / 80)), triggers)


def test_the_phases_of_one_plan_are_added():
    assert_verdict(review(DISTURBANCE=layer(box(0, 0, 50, 40), box(100, 0, 150, 40))), "a")


@pytest.mark.parametrize(
    ("cut_cy", "fill_cy", "triggers"),
    [(300, 299.9, ""), (300, 300, ""), (300, 300.1, "b"), (350, 350, "b")],
)
def test_cut_plus_fill(cut_cy, fill_cy, triggers):
    halves = (box(0, 0, 45, 30), -cut_cy / 50), (box(0, 30, 45, 60), fill_cy / 50)
    assert_verdict(graded(raised(level, *halves), PIT), triggers)


@pytest.mark.parametrize(("cy", "triggers"), [(599.9, ""), (600, ""), (600.1, "b")])
def test_estimated_earthwork(cy, triggers):
    assert_verdict(review(EARTHWORK_CY=cy), triggers)


@pytest.mark.parametrize(("feet", "triggers"), [(399.99, ""), (400, "c"), (400.01, "c")])
def test_utility_length(feet, triggers):
    assert_verdict(review(UTILITIES=utility(feet)), triggers)


@pytest.mark.parametrize(
    ("method", "triggers"), [("plowed", ""), ("Bored", ""), ("Open Cut", "c"), ("magic", "c")]
)
def test_utility_method(method, triggers):
    result = review(UTILITIES=utility(500, method), EXISTING_DEM=dem(level, 560, 8.0))
    assert_verdict(result, triggers)
    assert result.warned("'magic'") == (method == "magic")


def test_a_bore_along_a_ditch_counts():
    assert_verdict(review(UTILITIES=utility(450, "bored"), DITCHES=[utility(450)]), "c")


def test_a_bore_down_a_valley_counts():
    bore = layer(LineString([(0, 150), (0, -280)]), method=["bored"])
    result = review(SITE=layer(square(600)), UTILITIES=bore, EXISTING_DEM=dem(valley, 320, 4.0))
    assert_verdict(result, "c")


def test_disturbed_ditch_is_added_to_utility_runs_but_never_twice():
    ditch = [layer(LineString([(15, -500), (15, 500)]))]
    assert_verdict(review(UTILITIES=utility(370), DITCHES=ditch), "c")
    in_the_ditch = review(box(-300, -105, 0, -95), UTILITIES=utility(300), DITCHES=[utility(600)])
    assert in_the_ditch.finding("utility_trigger/site")["measured"] == 300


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
    assert_verdict(review(TINY, HYDROGRAPHY=stream(feet), EARTHWORK_CY=cy), triggers)


def test_it_says_when_only_the_whole_job_s_volume_is_over():
    result = graded(raised(level, (PIT, 1)), PIT, WETLANDS=stream(197))
    assert result["NEAR_WATER_CY"] == round(3 * 60 / 27, 1)
    assert result.triggers == "d"
    assert "only the whole job's volume" in result.finding("water_trigger/site")["summary"]


def test_a_missing_wetland_layer_leaves_the_water_trigger_open():
    result = review(
        EARTHWORK_CY=50,
        NONE_PRESENT=[0, 2, 3, 4, 5],
        STOCKPILES=layer(box(5, 5, 20, 20), name=["A"]),
    )
    assert result["PERMIT"] == "undetermined"
    for key in ("water_trigger/site", "stockpile_setback/A", "sensitive_ground/wetlands"):
        assert result.status(key) == "not_checked"


@pytest.mark.parametrize(("stray_sqft", "permit"), [(500, "undetermined"), (50, "no_trigger_met")])
def test_grading_outside_the_limits(stray_sqft, permit):
    limits, stray = box(0, 0, 60, 65), box(60, 0, 70, stray_sqft / 10)
    result = graded(raised(level, (limits | stray, 1)), limits, **EVERY_FILE)
    assert result["PERMIT"] == permit
    assert result.finding("limits_shown/grading")["measured"] == pytest.approx(stray_sqft, abs=2)
    assert result.table("outside_limits")


def test_a_pile_outside_the_limits_that_would_cross_a_trigger():
    assert (
        review(box(0, 0, 60, 65), STOCKPILES=layer(box(100, 0, 120, 20)))["PERMIT"]
        == "undetermined"
    )


def test_a_volume_within_the_noise_of_the_threshold_is_too_close_to_call():
    result = graded(
        raised(level, (PIT, 5.9)),
        box(0, 0, 60, 60),
        existing=noisy(raised(level, (square(400), -0.15)), 0.05),
    )
    assert result["PERMIT"] == "undetermined"
    found = result.finding("earthwork_trigger/site")
    assert found["status"] == "needs_judgement"
    assert found["low"] < 600 < found["high"]


@pytest.mark.parametrize(
    ("width_ft", "permit"), [(40, "undetermined"), (50, "undetermined"), (60, "required")]
)
def test_a_draft_can_require_a_permit_but_cannot_rule_one_out(width_ft, permit):
    assert graded(raised(level, (box(0, 0, width_ft, 80), 1)), None)["PERMIT"] == permit


def test_no_design_yet():
    assert review(None)["PERMIT"] == "undetermined"
    assert_verdict(review(None, WHOLE_SITE=True), "a")
    assert_verdict(review(None, SITE=layer(square(60))), "")


@pytest.mark.parametrize(
    ("index", "clause"),
    list(enumerate(["105-4(a)(1)e", "105-4(a)(1)f", "105-4(a)(1)g", "105-4(a)(3)"])),
)
def test_stated_triggers(index, clause):
    permit = review(OTHER_TRIGGERS=[index], EARTHWORK_CY=10.1).document["permit"]
    assert (permit["status"], permit["triggers"]) == ("required", [clause])


def test_a_repair_of_ten_cubic_yards_is_no_trigger():
    assert_verdict(review(TINY, OTHER_TRIGGERS=[1], EARTHWORK_CY=10), "")


@pytest.mark.parametrize(
    ("index", "clause"),
    [(1, "(a)(2)a"), (2, "(a)(2)b"), (3, "(a)(2)c"), (5, "(a)(2)e"), (6, "(b)")],
)
def test_each_exemption(index, clause):
    result = review(
        EXEMPTION=index, EARTHWORK_CY=50, STOCKPILES=layer(SMALL), HYDROGRAPHY=stream(5)
    )
    assert (result["PERMIT"], result.triggers, result["NOT_MET"]) == ("exempt", "", 0)
    assert f"105-4{clause}" in result.document["permit"]["summary"]


@pytest.mark.parametrize(
    ("sqft", "permit"), [(217_799, "exempt"), (217_800, "required"), (217_801, "required")]
)
def test_maintenance_is_exempt_under_five_acres(sqft, permit):
    assert review(box(0, 0, 500, sqft / 500), EXEMPTION=5)["PERMIT"] == permit


def test_an_open_cut_is_not_an_exempt_bore():
    assert review(UTILITIES=utility(500), EXEMPTION=4)["PERMIT"] == "required"


@pytest.mark.parametrize(("exemption", "permit"), [(3, "required"), (6, "exempt")])
def test_the_engineer_overrides_an_exemption_but_not_the_exclusion(exemption, permit):
    assert review(EXEMPTION=exemption, OTHER_TRIGGERS=[3])["PERMIT"] == permit


@pytest.mark.parametrize(("sqft", "is_an_acre"), [(43_559, False), (43_560, True), (43_561, True)])
def test_who_reviews_a_home_and_the_state_s_permit(sqft, is_an_acre):
    permit = review(box(0, 0, 200, sqft / 200), ONE_TWO_FAMILY=True).document["permit"]
    assert permit["reviewer"].startswith("The building inspector")
    assert ("village engineer may" in permit["reviewer"]) == is_an_acre
    assert any("NR 216" in remark for remark in permit["remarks"]) == is_an_acre


def test_no_trigger_never_reads_as_no_permit_needed():
    permit = review().document["permit"]
    assert permit["reviewer"].startswith("The village engineer")
    assert "can require a permit" in permit["summary"]


def test_the_standards_apply_without_a_permit():
    result = review(TINY, STOCKPILES=layer(box(0, 0, 10, 10)), HYDROGRAPHY=stream(5))
    assert (result["PERMIT"], result["NOT_MET"]) == ("no_trigger_met", 1)


def test_county_names():
    assert review(COUNTY="saint croix county").document["county"] == "St. Croix"
    assert "such as Waukesha" in refusal("review", SITE=layer(SMALL), COUNTY="Waukeesha")


@pytest.mark.parametrize("text", ["1,200", "700 cy"])
def test_an_estimate_that_does_not_parse_is_never_zero(text):
    assert "EARTHWORK_CY" in refusal("review", SITE=layer(SMALL), EARTHWORK_CY=text)


def test_no_means_no():
    assert review(None, WHOLE_SITE="no")["DISTURBED_SQFT"] is None
    assert "true or false" in refusal("review", SITE=layer(SMALL), WHOLE_SITE="maybe")


def test_a_bore_does_not_exempt_the_grading_beside_it():
    assert review(square(100), UTILITIES=utility(500, "bored"), EXEMPTION=4)["PERMIT"] == "required"


def test_a_trench_across_a_stream_is_work_near_water():
    result = review(UTILITIES=utility(100), HYDROGRAPHY=stream(250), EARTHWORK_CY=50)
    assert_verdict(result, "d")
    assert result.finding("limits_shown/trenches")["measured"] == 100


def test_a_design_beyond_the_existing_dem_is_not_cleared():
    result = graded(
        raised(level, (box(-80, -80, -20, 80), 4)),
        SMALL,
        EXISTING_DEM=dem(level, (0, -100, 100, 100)),
    )
    assert result["PERMIT"] == "undetermined"
    assert (
        result.status("limits_shown/site") == result.status("slope_matting/site") == "not_checked"
    )


def test_a_thin_lift_is_not_a_datum_offset():
    lift = dem(raised(level, (square(400), 0.4)), (0, 0, 60, 85))
    assert graded(level, box(0, 0, 60, 65), PROPOSED_DEM=lift)["PERMIT"] == "undetermined"
    assert graded(level, None, PROPOSED_DEM=lift)["FILL_CY"] == pytest.approx(
        60 * 85 * 0.4 / 27, rel=0.005
    )


@pytest.mark.parametrize("missing", ["PROPOSED_DEM", "EXISTING_DEM"])
def test_surfaces_that_miss_the_limits_decide_no_volume(missing):
    result = graded(level, SMALL, **{missing: dem(level, (-100, -100, -10, 100))})
    assert (result["PERMIT"], result["CUT_CY"], result["FILL_CY"]) == ("undetermined", None, None)


def test_coarse_cells_cannot_rule_out_ten_cubic_yards():
    result = graded(level, TINY, PROPOSED_DEM=dem(level, 200, 40.0), HYDROGRAPHY=stream(35))
    assert result["PERMIT"] == "undetermined"


def test_no_limits_and_some_earthwork_is_not_no_disturbance():
    result = review(DISTURBANCE=layer(), EARTHWORK_CY=500, HYDROGRAPHY=stream(5))
    assert result["PERMIT"] == "undetermined"
    assert result.warned("empty layer of limits")


@pytest.mark.parametrize(
    ("north_ft", "pile", "status"),
    [
        (700, square(10), "needs_judgement"),
        (30, square(10), "not_checked"),
        (700, box(35, 0, 39, 9), "met"),
    ],
)
def test_a_pile_is_clear_of_a_valley_only_if_the_dem_can_show_it(north_ft, pile, status):
    result = review(
        SITE=layer(box(-40, -30, 40, 30)),
        STOCKPILES=layer(pile, name=["A"]),
        EXISTING_DEM=dem(
            valley, (-400, -99, 400, north_ft) if north_ft > 30 else (-40, -30, 40, 30), 2.0
        ),
    )
    assert result.status("stockpile_flow/A") == status


def test_maintenance_that_moves_much_earth_is_questioned():
    result = review(EXEMPTION=5, EARTHWORK_CY=6000)
    assert result["PERMIT"] == "required"
    assert result.status("maintenance_exemption/site") == "needs_judgement"


@pytest.mark.parametrize(
    ("feet", "status"), [(24.99, "needs_judgement"), (25, "needs_judgement"), (25.01, "met")]
)
def test_a_pile_near_channelized_flow(feet, status):
    result = review(
        SITE=layer(square(100)),
        STOCKPILES=layer(SMALL, name=["A"]),
        DITCHES=stream(feet),
        EXISTING_DEM=dem(lambda x, y: 900 - 0.02 * (x**2 + y**2) ** 0.5),
    )
    assert result.status("stockpile_flow/A") == status
