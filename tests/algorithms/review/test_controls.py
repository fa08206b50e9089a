"""Each check of the controls in a review, on a site that meets it and one that differs in that."""

import gc

import numpy as np
import pytest
from pyproj import Transformer
from pytest import approx
from shapely import LineString, MultiPolygon, Point, affinity, box, transform
from shapely.geometry import shape

from erosion_control.core.analysis.controls.routed_terrain import RoutedTerrain
from erosion_control.core.checks.controls.findings import NO_PROPOSED
from support.controls import controls, season
from support.ground import BASE_FT, Pad, hill, hollow, level
from support.inputs import NOTHING_NEAR, dem, layer, placed, raw_layer, square
from support.plans import new_plan
from support.running import HTML, ONLY_FINDINGS, PDF, run
from support.schedules import SEASON, schedule

SITE, WORK = square(160), box(-40, -30, 40, 30)
FENCE = LineString([(-52, -28), (-48, -36), (48, -36), (52, -28)]), "silt_fence", {}
ROAD = [LineString([(-99, 92), (99, 92)])]
DATES = {"date_in": "2027-04-28", "date_out": "2027-09-15"}


def hillside(percent=4, crest_ft=70):
    """It falls to the south from a crest, and so takes no runoff from beyond that."""
    return hill(percent, crest_ft)


def reviewed(*drawn, ground=None, work=WORK, **others):
    surface = dem(ground or hillside(), 150, 2)
    inputs = {
        "SITE": layer(SITE),
        "DISTURBANCE": layer(work),
        "EXISTING_DEM": surface,
        "PROPOSED_DEM": surface,
        "CONTROLS": controls(*drawn),
        "CHANNEL_ACRES": 0.15,
    }
    return run("review", **inputs | NOTHING_NEAR | ONLY_FINDINGS | others)


def soil(texture, hydric="0"):
    return [layer(square(900), surface_texture=[texture], hydric_percent=[hydric])]


def trap(width_ft, kind="sediment_trap", **details):
    return box(-width_ft / 2, -70, width_ft / 2, -40), kind, details


def test_a_fence_s_height_may_be_in_a_field_of_that_name():
    def status(inches):
        drawn = layer(FENCE[0], type=["silt_fence"], height_in=[inches])
        return reviewed(CONTROLS=[drawn]).status("overland_flow/site")

    assert (status(6), status(14)) == ("not_met", "met")


def test_a_fence_that_holds_and_one_that_is_too_short():
    whole = reviewed(FENCE)
    for key in ("overland_flow", "fence_flow", "fence_fall", "fence_slope", "before_water"):
        assert whole.status(f"{key}/site") == "met"
    finding = reviewed((LineString([(-48, -36), (0, -36)]), "silt_fence", {})).finding(
        "overland_flow/site"
    )
    assert (finding["status"], finding["clause"]) == ("not_met", "105-7(c)(4)h")
    # Less a column of cells at the fence's end, and a corner of the strip that it is built from.
    assert 38 * 60 - 8 * 8 <= finding["measured"] * 43560 <= 40 * 60
    reach = shape(finding["geometry"]) & placed(box(-80, -80.1, 80, -79.9))
    assert reach.bounds[::2] == approx(placed(box(0, -80, 40, -80)).bounds[::2], abs=8)


def test_a_pass_on_one_ground_is_no_pass():
    finding = reviewed(FENCE, PROPOSED_DEM=None).finding("overland_flow/site")
    assert (finding["status"], finding["remedy"]) == ("not_checked", NO_PROPOSED.remedy)


def test_a_fence_below_too_long_a_slope():
    """Standard 1056 allows 75 ft under 5 %, and 50 ft from there."""
    finding = reviewed(FENCE, ground=hillside(5)).finding("fence_slope/SF-1")
    assert (finding["status"], finding["limit"]) == ("not_met", 50)
    assert finding["measured"] == approx(60, abs=3)
    assert "1056" in finding["summary"]
    row = LineString([(-48, 0), (48, 0)]), "silt_fence", {}
    assert reviewed(FENCE, row, ground=hillside(5)).status("fence_slope/site") == "met"


def test_a_fence_that_runs_downhill():
    side = LineString([(60, 50), (60, -50)]), "silt_fence", {}
    finding = reviewed(FENCE, side).finding("fence_fall/SF-2")
    assert (finding["status"], finding["measured"]) == ("not_met", approx(4, abs=0.1))


def test_a_fence_across_a_swale_catches_nothing_and_a_trap_does():
    fenced = reviewed(FENCE, ground=hollow)
    assert fenced.status("fence_flow/SF-1") == fenced.status("channel_flow/Outfall 1") == "not_met"
    assert shape(fenced.finding("fence_flow/SF-1")["geometry"]).dwithin(placed(Point(0, -36)), 4)
    assert reviewed(trap(40), ground=hollow).status("channel_flow/Outfall 1") == "met"
    checked = reviewed((Point(0, -60), "ditch_check", {"length_ft": 9}), ground=hollow)
    assert checked.status("channel_flow/Outfall 1") == "needs_judgement"


@pytest.mark.parametrize(
    ("soils", "status", "sqft_per_acre"),
    [("Loamy sand", "met", 625), ("Silty clay", "not_met", 5300), ("", "not_checked", None)],
)
def test_a_trap_is_sized_by_its_soil(soils, status, sqft_per_acre):
    """On a plane, it takes the strip above it: 40 ft by 140 ft."""
    pit = box(-20, -72, 20, -60), "sediment_trap", {}
    finding = reviewed(pit, SOILS=soil(soils)).finding("trap_size/ST-1")
    assert (finding["status"], finding["measured"]) == (status, 480)
    assert finding["limit"] == (sqft_per_acre and approx(0.13 * sqft_per_acre, rel=0.08))
    assert "1063, 09/05 edition" in finding["summary"]


def test_ditch_checks_every_two_feet_of_fall():
    def checks(*ys):
        drawn = [(Point(0, y), "ditch_check", {"length_ft": 9, "depth_in": 12}) for y in ys]
        return reviewed(*drawn, ground=hollow, work=square(150))

    finding = checks(55, -55).finding("ditch_checks/DC-1")
    assert (finding["status"], finding["measured"]) == ("not_met", approx(2.2, abs=0.06))
    assert checks(45, -45).status("ditch_checks/site") == "met"
    # Below the second, the channel falls 2 % for 115 ft.
    finding = checks(60, 40).finding("ditch_checks/site")
    assert (finding["status"], finding["measured"]) == ("needs_judgement", approx(2.3, abs=0.1))


def test_an_inlet_with_and_without_protection_and_one_that_takes_too_much():
    def bowl(rim_ft):
        return lambda x, y: BASE_FT + 0.02 * (rim_ft - np.abs(np.hypot(x, y) - rim_ft))

    inlet, guard = layer(Point(0, 0), name=["I1"]), (Point(2, 0), "inlet_protection", {})
    key = "inlet_protection/I1"
    assert reviewed(FENCE, ground=bowl(100), INLETS=inlet).status(key) == "not_met"
    for rim_ft, status in ((100, "met"), (130, "not_met")):
        finding = reviewed(guard, ground=bowl(rim_ft), INLETS=inlet).finding(key)
        assert finding["status"] == status
        assert finding["measured"] == approx(np.pi * rim_ft**2 / 43560, rel=0.04)


def test_a_new_pipe_s_outlet():
    pipe = layer(LineString([(0, 20), (0, -20)]), name=["C1"], status=["proposed"])
    key = "outlet_protection/C1 (culvert)"
    for y, status in ((-28, "met"), (28, "not_met")):
        stone = box(-4, y - 6, 4, y + 6), "riprap", {}
        assert reviewed(stone, CULVERTS=pipe).status(key) == status


def test_tracking_pads():
    def pad(x, length_ft, depth_in):
        return box(x, 80 - length_ft, x + 24, 80), "tracking_pad", {"depth_in": depth_in}

    drive = [layer(box(40, 0, 60, 85), kind=["paving"], status=["proposed"])]
    others = {"ROADS": [layer(*ROAD)], "NONE_PRESENT": [], "STRUCTURES": drive}
    result = reviewed(
        pad(-80, 50, 12), pad(-75, 49, 12), pad(-70, 50, 11), pad(-65, 50, ""), **others
    )
    statuses = [result.status(f"access/TP-{n}") for n in (1, 2, 3, 4)]
    assert statuses == ["met", "not_met", "not_met", "not_checked"]
    assert result.status("access/northeast") == reviewed(FENCE).status("access/site") == "not_met"
    keys = [f["key"] for f in reviewed(pad(38, 50, 12), **others).document["findings"]]
    assert [key for key in keys if key.startswith("access")] == ["access/TP-1"]


def test_off_site_runoff_is_diverted_or_accounted_for():
    long, key = hillside(crest_ft=140), "offsite_runoff/site"
    finding = reviewed(FENCE, ground=long).finding(key)
    # 80 ft by 60 ft.
    assert (finding["status"], "0.11 acre" in finding["summary"]) == ("not_met", True)
    line = LineString([(-60, 60), (60, 45)])
    berm, stone = (line, "diversion", {"depth_in": 18}), (box(58, 33, 66, 45), "riprap", {})
    diverted = reviewed(FENCE, berm, stone, ground=long)
    assert diverted.status(key) == diverted.status("diversion/DV-1") == "met"
    assert reviewed(FENCE, berm, ground=long).status("diversion/DV-1") == "not_met"
    assert reviewed(trap(100), ground=long).status(key) == "met"


def test_the_mat_must_cover_the_faces_and_the_channels():
    pad, way = Pad(a=40, b=30), LineString([(-70, -60), (70, -60)])
    graded = {"ground": level, "PROPOSED_DEM": dem(pad, 60, 1), "work": pad.toe}
    for east_ft, status in ((80, "met"), (0, "not_met")):
        mats = [
            (box(-80, y, east_ft, y + 70), kind, {})
            for y, kind in ((-35, "slope_mat"), (-125, "channel_mat"))
        ]
        result = reviewed(*mats, (way, "swale", {}), **graded)
        assert result.status("slope_matting/site") == result.status("channel_mat/site") == status
    assert shape(result.finding("slope_matting/site")["geometry"]).area == approx(
        pad.faces_sqft / 2, rel=0.05
    )
    assert result.finding("channel_mat/site")["measured"] == approx(70, abs=5)


def test_controls_keep_out_of_wetlands_and_stand_above_them():
    marsh = {"WETLANDS": [layer(box(-70, -75, 70, -50), name=["W1"])], "NONE_PRESENT": [0, 4, 5]}
    above = reviewed(FENCE, **marsh)
    assert above.status("control_location/site") == above.status("before_water/site") == "met"
    within = reviewed((LineString([(-48, -60), (48, -60)]), "silt_fence", {}), **marsh)
    assert within.status("control_location/SF-1") == "not_met"
    assert within.status("before_water/W1 (wetland)") == "not_met"


@pytest.mark.parametrize(
    ("hydric", "status"), [("10", "met"), ("85", "needs_judgement"), ("", "not_checked")]
)
def test_structures_on_hydric_soil(hydric, status):
    others = {"SOILS": soil("Loam", hydric), "EXISTING_DEM": None, "PROPOSED_DEM": None}
    assert reviewed(trap(40), **others).status("upland_soil/site") == status


def test_soil_loss_is_met_only_by_a_trap_that_is_drawn():
    rows = schedule(("2027-01-01", "bare", "trap"), ("2027-12-31", "end"))
    terms = {"SCHEDULE": rows, "COUNTY": "Dane", "K_FACTOR": 0.3, "CONFIRM_FACTORS": True}
    for drawn, status in ((trap(100), "met"), (FENCE, "not_met")):
        findings = reviewed(drawn, **terms).document["findings"]
        [finding] = [each for each in findings if each["key"].startswith("sediment_discharge")]
        assert finding["status"] == status
    assert "no such" in finding["summary"]


# Controls as they are drawn and typed


def test_controls_in_parts_of_one_name_or_far_away_are_each_judged():
    def pad(shape, name):
        return shape, "tracking_pad", {"depth_in": 12, "name": name}

    result = reviewed(
        pad(MultiPolygon([box(0, 70, 10, 80), box(60, 70, 70, 80)]), "Split"),
        pad(box(-80, 30, -56, 80), "Twin"),
        pad(box(-50, 31, -26, 80), "Twin"),
        pad(box(900, 0, 950, 24), "Far"),
        (LineString([(900, 0), (950, 0)]), "diversion", {"depth_in": 18}),
    )
    keys = ("Split part 1", "Split part 2", "Twin #2", "Twin", "Far")
    statuses = [result.status(f"access/{key}") for key in keys]
    assert statuses == [*["not_met"] * 3, "met", "needs_judgement"]
    assert result.status("diversion/DV-1") == "not_checked"
    assert "820.0 ft" in result.finding("control_details/Far")["summary"]


def test_a_control_of_unknown_type_or_with_no_size_is_named():
    odd = (
        (FENCE[0], "hay bale wall", {}),
        (Point(0, -60), "sediment_trap", {}),
        (Point(70, 70), "", {}),
        (LineString([(9, 9), (9, 9)]), "silt_fence", {}),
    )
    result = reviewed(*odd)
    causes = {"BMP-1": "'hay bale wall'", "BMP-2": "no type", "SF-1": "no size", "ST-1": "no size"}
    details = {f["key"].split("/")[1]: f for f in result.of_rule("control_details")}
    assert details.keys() == causes.keys()
    assert all(words in details[tag]["summary"] for tag, words in causes.items())
    assert result.status("trap_size/ST-1") == "not_checked"
    assert result.status("overland_flow/site") == "needs_judgement"


def test_a_date_that_cannot_be_read_is_not_taken_as_on_time():
    result = reviewed((FENCE[0], "silt_fence", {"date_in": "2027-06-31"}))
    assert result.status("overland_flow/site") == "not_checked"
    assert result.warned("2027-06-31")


@pytest.mark.parametrize("crs", ["EPSG:3071", "EPSG:26916", "EPSG:4326"])
def test_a_pad_keeps_its_length_in_another_crs(crs):

    x, y = placed(Point(0, 0), "EPSG:2289").coords[0]
    to_crs = Transformer.from_crs("EPSG:2289", crs, always_xy=True)

    def saved(*shapes, **columns):
        moved = (affinity.translate(shape, x, y) for shape in shapes)
        wkts = [
            transform(each, lambda xy: np.column_stack(to_crs.transform(*xy.T))).wkt
            for each in moved
        ]
        return raw_layer("Polygon", wkts, crs, **columns)

    pads = saved(
        box(0, 0, 24, 50), box(40, 0, 64, 49), type=["tracking_pad"] * 2, depth_in=["12"] * 2
    )
    result = run(
        "review", SITE=saved(box(-9, 0, 99, 99)), CONTROLS=[pads], **NOTHING_NEAR, **ONLY_FINDINGS
    )
    assert [result.status(f"access/TP-{n}") for n in (1, 2)] == ["met", "not_met"]


@pytest.mark.parametrize(
    ("dates", "status", "when"),
    [
        (DATES, "met", ""),
        ({}, "met", ""),
        (DATES | {"date_in": "2027-06-01"}, "not_met", "from May 3 to June 1, 2027"),
        (DATES | {"date_out": "2027-06-01"}, "not_met", "from June 1 to "),
    ],
)
def test_a_fence_works_only_between_its_dates_in_a_plan_s_schedule(dates, status, when):
    ground = dem(hill(3, 10), (-110, -90, 110, 70), 2)
    line = LineString([(-55, -28), (-55, -38), (55, -38), (55, -28)])
    plan = new_plan(
        SITE=layer(box(-70, -50, 70, 30)),
        DISTURBANCE=layer(box(-45, -38, 45, 10)),
        EXISTING_DEM=ground,
        PROPOSED_DEM=ground,
        CONTROLS=controls((line, "silt_fence", dates)),
        **NOTHING_NEAR,
    )
    season(plan)
    finding = run("reviewplan", PLAN=plan, **ONLY_FINDINGS).finding("overland_flow/site")
    assert (finding["status"], when in finding["summary"]) == (status, True)


def test_a_review_frees_its_grids_without_the_garbage_collector():
    def terrains():
        return {id(each) for each in gc.get_objects() if type(each) is RoutedTerrain}

    cover = {"SCHEDULE": schedule(*SEASON), "COUNTY": "Dane", "K_FACTOR": 0.3}
    # Matplotlib's first use leaves cycles of exceptions, which hold its callers' frames.
    reviewed(FENCE, trap(40), **cover, SKIP_FILES=[HTML, PDF])
    gc.collect()
    gc.disable()
    try:
        before = terrains()
        reviewed(FENCE, trap(40), **cover, SKIP_FILES=[HTML, PDF])
        assert terrains() <= before
    finally:
        gc.enable()
