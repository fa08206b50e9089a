"""The permit of 105-4 in a review: the answers that the user gives, and the layers as they come."""

import numpy as np
import pytest
from shapely import LineString, box

from support import drawings as cad
from support.ground import BASE_FT, Pad, level, raised
from support.inputs import DANE, NOTHING_NEAR, dem, layer, square
from support.plans import new_plan, put
from support.running import HTML, ONLY_FINDINGS, PDF, refusal, run
from support.surfaces import imported

SMALL = box(0, 0, 30, 30)
TINY = box(0, 0, 20, 20)  # Its topsoil is under 10 cu yd.
SITE = square(480)
FARMING = 3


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


def inputs(limits, proposed=None, **more):
    """With no proposed ground there are no surfaces, and the user states that nothing is graded."""
    given = {"SITE": layer(SITE), "DISTURBANCE": limits and layer(limits), "EARTHWORK_CY": 0}
    if proposed:
        grid = (130, 5.0 if proposed is level else 2.0)
        surfaces = {"EXISTING_DEM": dem(level, *grid), "PROPOSED_DEM": dem(proposed, *grid)}
        given |= {"SITE": layer(square(240)), "EARTHWORK_CY": None, **surfaces}
    return NOTHING_NEAR | given | more


def job(limits, proposed=None, **more):
    return run("review", **inputs(limits, proposed, **more) | ONLY_FINDINGS)


def stream_at(x_ft, **columns):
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


@pytest.mark.parametrize(
    ("sqft", "triggers"), [(3999, ""), (3999.6, "a"), (4000, "a"), (4001, "a")]
)
def test_disturbed_area(sqft, triggers):
    assert_verdict(review(box(0, 0, 80, sqft / 80)), triggers)


def test_the_standards_apply_without_a_permit():
    result = review(TINY, STOCKPILES=layer(box(0, 0, 10, 10)), HYDROGRAPHY=stream(5))
    assert (result["PERMIT"], result["NOT_MET"]) == ("no_trigger_met", 1)


def test_no_design_yet():
    assert review(None)["PERMIT"] == "undetermined"
    assert_verdict(review(None, WHOLE_SITE=True), "a")
    assert_verdict(review(None, SITE=layer(square(60))), "")


@pytest.mark.parametrize(("stray_sqft", "permit"), [(500, "undetermined"), (50, "no_trigger_met")])
def test_grading_outside_the_limits(stray_sqft, permit):
    limits, stray = box(0, 0, 60, 65), box(60, 0, 70, stray_sqft / 10)
    result = graded(raised(level, (limits | stray, 1)), limits, SKIP_FILES=[HTML, PDF])
    assert result["PERMIT"] == permit
    assert result.finding("limits_shown/grading")["measured"] == pytest.approx(stray_sqft, abs=2)
    assert result.table("outside_limits")


@pytest.mark.parametrize(
    ("index", "clause"),
    list(enumerate(["105-4(a)(1)e", "105-4(a)(1)f", "105-4(a)(1)g", "105-4(a)(3)"])),
)
def test_stated_triggers(index, clause):
    permit = review(OTHER_TRIGGERS=[index], EARTHWORK_CY=10.1).document["permit"]
    assert (permit["status"], permit["triggers"]) == ("required", [clause])


@pytest.mark.parametrize(
    ("index", "name"),
    list(enumerate(["federal", "highway", "farming", "trenchless", "maintenance"], start=1)),
)
def test_each_exemption_by_its_place_in_the_list(index, name):
    assert review(EXEMPTION=index).document["answers"]["exemption"] == f"{name}_exemption"


def test_a_state_agency_s_job_is_exempt_from_every_standard():
    result = review(EXEMPTION=6, EARTHWORK_CY=50, STOCKPILES=layer(SMALL), HYDROGRAPHY=stream(5))
    assert (result["PERMIT"], result.triggers, result["NOT_MET"]) == ("exempt", "", 0)
    assert result.status("state_agency_exclusion/site") == "met"


def test_the_village_s_acceptance_settles_what_is_left_to_judgement():
    plan = new_plan(**inputs(square(100), EXEMPTION=FARMING, EARTHWORK_CY=5000))
    assert run("overlay", PLAN=plan, EXEMPTION=FARMING, **ONLY_FINDINGS)["PERMIT"] == "exempt"


def test_county_names():
    assert review(COUNTY="saint croix county").document["county"] == "St. Croix"
    assert "such as Waukesha" in refusal("review", SITE=layer(SMALL), COUNTY="Waukeesha")


@pytest.mark.parametrize("text", ["1,200", "700 cy"])
def test_an_estimate_that_does_not_parse_is_never_zero(text):
    assert "EARTHWORK_CY" in refusal("review", SITE=layer(SMALL), EARTHWORK_CY=text)


def test_no_means_no():
    assert review(None, WHOLE_SITE="no")["DISTURBED_SQFT"] is None
    assert "true or false" in refusal("review", SITE=layer(SMALL), WHOLE_SITE="maybe")


def test_no_limits_and_some_earthwork_is_not_no_disturbance():
    result = review(DISTURBANCE=layer(), EARTHWORK_CY=500, HYDROGRAPHY=stream(5))
    assert result["PERMIT"] == "undetermined"
    assert result.warned("empty layer")


@pytest.mark.parametrize(
    ("method", "triggers"), [("plowed", ""), ("Bored", ""), ("Open Cut", "c"), ("magic", "c")]
)
def test_utility_method(method, triggers):
    result = review(UTILITIES=utility(500, method), EXISTING_DEM=dem(level, 560, 8.0))
    assert_verdict(result, triggers)
    assert result.warned("'magic'") == (method == "magic")


@pytest.mark.parametrize(("method", "feet"), [("not bored", 200), ("to be bored", 0)])
def test_a_method_that_is_denied_is_open_cut(method, feet):
    result = review(UTILITIES=utility(200, method))
    assert result.finding("utility_trigger/site")["low"] == feet


@pytest.mark.parametrize(
    ("length_ft", "status", "permit", "applies"),
    [
        (450, "proposed", "required", "met"),
        (450, "New", "required", "met"),
        (450, "to be built", "required", "met"),
        (450, "to be decided", "undetermined", "needs_judgement"),
        (350, "proposed", "no_trigger_met", "not_applicable"),
        (450, "existing", "no_trigger_met", "not_applicable"),
    ],
)
def test_a_new_culvert_is_a_pipe_that_is_laid(length_ft, status, permit, applies):
    line = LineString([(0, -length_ft / 2), (0, length_ft / 2)])
    result = job(strip(line, 6), CULVERTS=pipe(line, status=status, size_in=12))
    assert (result["PERMIT"], result.status("utility_trigger/site")) == (permit, applies)


def test_the_stated_depth_of_topsoil_is_the_one_stripped():
    plan = new_plan(**inputs(square(20), HYDROGRAPHY=stream_at(60)))
    assert run("reviewplan", PLAN=plan, **ONLY_FINDINGS)["PERMIT"] == "no_trigger_met"
    put(plan, "settings", topsoil_in="12")
    assert verdict(run("reviewplan", PLAN=plan, **ONLY_FINDINGS)) == ("required", "d")


@pytest.mark.parametrize("crs", ["EPSG:3071", "EPSG:26916"])
@pytest.mark.parametrize(("short_ft", "triggers"), [(0, "acd"), (1, "")])
def test_what_is_drawn_at_a_trigger_meets_it_in_any_crs(crs, short_ft, triggers):
    result = job(
        box(0, 0, 80 - short_ft, 50),
        SITE=layer(SITE, crs=crs),
        UTILITIES=pipe(LineString([(40, -200), (40, 200 - short_ft)]), depth_ft=3),
        HYDROGRAPHY=stream_at(-200 - short_ft),
    )
    assert result.triggers == triggers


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
    ("kind", "permit"), [("stream", "undetermined"), ("ditch", "no_trigger_met")]
)
def test_a_stream_among_the_ditches_outranks_a_statement_that_there_is_no_water(kind, permit):
    ditches = [pipe(LineString([(70, -500), (70, 500)]), kind=kind)]
    assert job(square(50), DITCHES=ditches)["PERMIT"] == permit
    plan = new_plan(**inputs(square(50), DITCHES=ditches))
    assert run("reviewplan", PLAN=plan, **ONLY_FINDINGS)["PERMIT"] == permit


@pytest.mark.parametrize("is_given", [False, True])
def test_a_layer_that_is_left_out_is_an_assumption_and_an_empty_one_is_not(is_given):
    given = inputs(TINY, **{"UTILITIES": layer()} if is_given else {})
    for result in (
        run("review", **given | ONLY_FINDINGS),
        run("reviewplan", PLAN=new_plan(**given), **ONLY_FINDINGS),
    ):
        assert result["PERMIT"] == "no_trigger_met"
        assumed = result.finding("utility_trigger/site")["summary"].partition("assumes")[2]
        assert ("utilities" in assumed, "culverts" in assumed) == (not is_given, True)
