"""Controls that look sound on paper and are not, each beside the nearest plan that is."""

import gc

import numpy as np
import pytest
from pyproj import Transformer
from pytest import approx
from shapely import LineString, MultiPoint, Point, affinity, box, transform, union_all

from support.controls import controls, season
from support.ground import BASE_FT, Pad, hill, level
from support.inputs import NOTHING_NEAR, dem, layer, placed, raw_layer, square
from support.plans import new_plan
from support.running import ONLY_FINDINGS, run
from support.schedules import SEASON, schedule

DATES = {"date_in": "2027-04-28", "date_out": "2027-09-15"}
SANDY = {"SOILS": [layer(square(2000), surface_texture=["Sandy loam"], hydro_group=["B"])]}


def inputs(ground, site, limits, *drawn, **others):
    surface = dem(ground, site.buffer(40).bounds, 2)
    return NOTHING_NEAR | {
        "SITE": layer(site),
        "DISTURBANCE": layer(limits),
        "EXISTING_DEM": surface,
        "PROPOSED_DEM": surface,
        "CONTROLS": controls(*drawn) or [layer()],
        **others,
    }


def reviewed(*terms, **others):
    return run("review", **inputs(*terms, **others), **ONLY_FINDINGS)


def in_season(*terms, **others):
    plan = new_plan(**inputs(*terms, **others))
    season(plan)
    return run("reviewplan", PLAN=plan, **ONLY_FINDINGS)


def fence(west, east, y, **details):
    """With its ends turned 10 ft uphill."""
    line = LineString([(west, y + 10), (west, y), (east, y), (east, y + 10)])
    return line, "silt_fence", details


def pieces(*xs, y=-38):
    return [
        (LineString([(a, y), (b, y)]), "silt_fence", {})
        for a, b in zip(xs[::2], xs[1::2], strict=True)
    ]


FIELD = hill(3, 10), box(-220, -50, 220, 60)
TO_THE_FENCE = box(-175, -38, 175, 10)


def test_bare_ground_below_a_fence_is_not_caught():
    below = reviewed(*FIELD, box(-175, -50, 175, 10), fence(-185, 185, -38))
    finding = below.finding("overland_flow/site")
    # All of the 12 ft band but for the 4 ft from which the fence is built.
    assert (finding["status"], finding["measured"]) == (
        "not_met",
        approx(8 * 350 / 43560, abs=1e-3),
    )
    for south in (-38, -41):
        twin = reviewed(*FIELD, box(-175, south, 175, 10), fence(-185, 185, -38))
        assert twin.status("overland_flow/site") == "met"


def test_runoff_through_a_wetland_is_charged_to_each_outfall_that_it_takes():
    def two_valleys(x, y):
        # The valleys flatten out at the foot of the site, where the wetland is.
        depth = np.where(np.abs(np.abs(x) - 80) < 6, 1, np.clip((y + 110) / 40, 0, 1))
        return hill(2, 150)(x, y) + 0.04 * (np.abs(np.abs(x) - 80) - 80) * depth

    site, wetland = box(-160, -150, 160, 150), [layer(box(-170, -170, 170, -100))]
    result = reviewed(two_valleys, site, box(-160, -100, 160, 100), WETLANDS=wetland)
    assert [result.status(f"channel_flow/Outfall {n}") for n in (1, 2)] == ["not_met"] * 2


def test_gaps_in_a_fence_add_up():
    xs = [-185, *(x + side for x in range(-140, 141, 40) for side in (-3, 3)), 185]
    shifted = [x + 1 for x in xs]
    finding = reviewed(*FIELD, TO_THE_FENCE, *pieces(*shifted)).finding("overland_flow/site")
    assert finding["status"] == "not_met"
    assert finding["high"] * 43560 == approx(8 * 6 * 48, rel=0.1)
    whole = reviewed(*FIELD, TO_THE_FENCE, *pieces(-185, -60, -60, 70, 70, 185))
    assert whole.status("overland_flow/site") == "met"


@pytest.mark.parametrize(
    ("dates", "status", "when"),
    [
        (DATES, "met", ""),
        ({}, "met", ""),
        (DATES | {"date_in": "2027-06-01"}, "not_met", "from 2027-05-03 to 2027-06-01"),
        (DATES | {"date_out": "2027-06-01"}, "not_met", "from 2027-06-01 to 2027-0"),
    ],
)
def test_a_fence_works_only_between_its_dates(dates, status, when):
    small = hill(3, 10), box(-70, -50, 70, 30), box(-45, -38, 45, 10)
    finding = in_season(*small, fence(-55, 55, -38, **dates)).finding("overland_flow/site")
    assert (finding["status"], when in finding["summary"]) == (status, True)


def test_dated_controls_need_dated_work():
    small = hill(3, 10), box(-70, -50, 70, 30), box(-45, -38, 45, 10)
    finding = reviewed(*small, fence(-55, 55, -38, **DATES)).finding("overland_flow/site")
    assert (finding["status"], "schedule" in finding["remedy"]) == ("not_checked", True)


def test_each_phase_needs_only_its_own_fence():
    def status(second_in):
        limits = layer(box(-45, -38, -5, 10), box(5, -38, 45, 10), phase=["1", "2"])
        drawn = (
            fence(-55, 0, -38, phase="1", date_in="2027-04-28", date_out="2027-07-20"),
            fence(0, 55, -38, phase="2", date_in=second_in, date_out="2028-09-15"),
        )
        plan = new_plan(
            **inputs(hill(3, 10), box(-70, -50, 70, 30), square(9), *drawn, DISTURBANCE=limits)
        )
        season(plan, "1")
        season(plan, "2", year=2028)
        return run("reviewplan", PLAN=plan, **ONLY_FINDINGS).status("overland_flow/site")

    assert (status("2028-04-28"), status("2028-06-01")) == ("met", "not_met")


@pytest.mark.parametrize(("percent", "turn_deg", "cuts"), [(8, 28, 1), (3, 20, 1), (8, 28, 10)])
def test_a_fence_that_falls_gently_or_in_pieces(percent, turn_deg, cuts):
    ends = np.linspace(-193, 193, cuts + 1).repeat(2)[1:-1]
    lines = [fence(-193, 193, 0)] if cuts == 1 else pieces(*ends, y=0)
    turned = [(affinity.rotate(line, turn_deg, (0, 0)), *rest) for line, *rest in lines]
    limits = affinity.rotate(box(-180, 2, 180, 32), turn_deg, (0, 0))
    findings = reviewed(hill(percent, 113), box(-220, -130, 220, 140), limits, *turned)
    worst = max(
        (f for f in findings.document["findings"] if f["key"].startswith("fence_fall")),
        key=lambda finding: finding["measured"],
    )
    fall_ft = 386 * np.sin(np.radians(turn_deg)) * percent / 100
    assert (worst["status"], worst["measured"]) == ("not_met", approx(fall_ft, rel=0.03))


@pytest.mark.parametrize(
    ("percent", "south", "north", "fence_y", "status"),
    [
        (7, 1, 49, -0.75, "met"),
        (3, 1, 75, 1, "met"),
        (15, 0.5, 23.5, -0.75, "met"),
        (7, 1, 55, -0.75, "not_met"),
    ],
)
def test_the_slope_above_a_fence_is_measured_to_the_foot(percent, south, north, fence_y, status):
    terms = hill(percent, north + 0.2), box(-90, -30, 90, 100), box(-60, south, 60, north)
    result = reviewed(*terms, fence(-70, 70, fence_y))
    finding = result.finding("fence_slope/site" if status == "met" else "fence_slope/SF-1")
    assert (finding["status"], finding["measured"]) == (status, None if status == "met" else 54)
    assert result.status("fence_fall/site") == "met"


def test_a_fence_that_is_too_low_catches_nothing():
    result = reviewed(*FIELD, TO_THE_FENCE, fence(-185, 185, -38, depth_in=6))
    assert result.status("control_details/SF-1") == result.status("overland_flow/site") == "not_met"


@pytest.mark.parametrize("as_one", [False, True])
def test_a_device_protects_one_inlet(as_one):
    points = Point(-7, -20), Point(7, -20)
    inlets = layer(MultiPoint(points), name=["B"]) if as_one else layer(*points, name=["A", "B"])

    def status(*guarded):
        drawn = [(point, "inlet_protection", {}) for point in guarded]
        result = reviewed(hill(3, 30), square(120), box(-40, -30, 40, 30), *drawn, INLETS=inlets)
        return result.status("inlet_protection/B")

    assert [status(points[0]), status(points[0], points[0]), status(*points)] == [
        "not_met",
        "not_met",
        "met",
    ]


def test_a_ditch_that_is_regraded_needs_mat_all_along():
    def ditch(depth_ft):
        return lambda x, y: (
            hill(0.5, 140)(x, y) - depth_ft * np.clip(1 - np.abs(x) / 10, 0, 1) * (np.abs(y) < 131)
        )

    line = LineString([(0, 130), (0, -130)])

    def finding(*mats):
        site, drawn = box(-60, -150, 60, 150), [(mat, "channel_mat", {}) for mat in mats]
        others = {
            "DITCHES": [layer(line)],
            "PROPOSED_DEM": dem(ditch(2), site.buffer(40).bounds, 2),
        }
        return reviewed(
            ditch(1), site, line.buffer(20, cap_style="flat"), *drawn, **others
        ).finding("channel_mat/site")

    assert (finding()["status"], finding()["measured"]) == ("not_met", approx(260, abs=10))
    assert finding(line.buffer(10))["status"] == "met"
    assert finding(*(box(-5, y, 5, y + 13) for y in range(-130, 130, 20)))["status"] == "not_met"
    assert finding(line.buffer(0.2))["status"] == "not_met"


@pytest.mark.parametrize(
    ("pad", "details", "limits", "status", "length_ft"),
    [
        (box(-12, -150, 12, -100), {}, box(-60, -150, 60, 0), "met", 50),
        (box(-2, -150, 2, -100), {}, box(-60, -150, 60, 0), "not_met", 50),
        (box(-5, -150, 5, -140), {"length_ft": 50}, box(-60, -150, 60, 0), "not_met", 10),
        (
            box(-12, -150, 12, -130) | box(-1, -150, 1, -100),
            {},
            box(-60, -150, 60, 0),
            "not_met",
            24,
        ),
        (box(-25, -150, 25, -136), {}, box(-60, -150, 60, 0), "needs_judgement", 50),
        (box(-12, 100, 12, 150), {}, box(-60, -100, 60, 160), "needs_judgement", 50),
    ],
)
def test_a_tracking_pad_is_judged_as_it_is_drawn(pad, details, limits, status, length_ft):
    others = {
        "ROADS": [layer(box(-250, -174, 250, -150))],
        "EXISTING_DEM": None,
        "PROPOSED_DEM": None,
    }
    drawn = pad, "tracking_pad", {"depth_in": 12, **details}
    finding = reviewed(level, box(-100, -150, 100, 170), limits, drawn, **others).finding(
        "access/TP-1"
    )
    assert (finding["status"], finding["measured"]) == (status, approx(length_ft, abs=0.2))


def test_a_pad_in_two_halves_is_one_and_must_stay_while_earth_is_moved():
    def result(**dates):
        halves = (box(-12, y, 12, y + 25) for y in (-60, -35))
        drawn = [(half, "tracking_pad", {"depth_in": 12, **dates}) for half in halves]
        return in_season(level, square(120), square(100), *drawn)

    assert result().status("access/TP-1") == "met"
    assert result(date_out="2027-06-01").status("access/site") == "not_met"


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


@pytest.mark.parametrize(("south", "status"), [(-80, "not_met"), (-35, "met")])
def test_a_filter_strip_stays_out_of_a_wetland(south, status):
    strip = box(-50, south, 50, south + 25), "filter_strip", {}
    marsh = [layer(box(-80, -95, 80, -45))]
    result = reviewed(hill(3, 30), square(200), box(-40, -10, 40, 30), strip, WETLANDS=marsh)
    assert (
        result.status("control_location/site" if status == "met" else "control_location/FS-1")
        == status
    )


FILL = Pad(60, 40, 4, 3)
FACES = FILL.toe - box(-30, -20, 30, 20)


@pytest.mark.parametrize(
    ("mat", "details", "status"),
    [
        (FACES, {}, "met"),
        (LineString([(-5, 0), (5, 0)]), {"width_ft": 500}, "not_met"),
        (LineString([(-50, 0), (50, 0)]), {"width_ft": 500}, "not_checked"),
        (FACES - union_all([box(x, -99, x + 2, 99) for x in range(-40, 40, 6)]), {}, "not_met"),
        (FACES, {"date_out": "2027-08-01"}, "not_met"),
        (FACES, {"date_in": "2028-07-01"}, "not_met"),
    ],
)
def test_slope_mat_counts_where_and_when_it_lies(mat, details, status):
    drawn, graded = (mat, "slope_mat", details), dem(FILL, 70, 1)
    result = in_season(level, square(120), FILL.toe.buffer(4), drawn, PROPOSED_DEM=graded)
    assert result.status("slope_matting/site") == status


PIT = box(-20, -80, 20, -40)
SECTION = {"depth_in": 36, "bottom_ft": 884.7, "crest_ft": 887.7, "top_ft": 889.2}


def trapped(percent, details, shape=PIT, **others):
    def ground(x, y):
        return hill(percent, 60)(x, y) - BASE_FT + 887.7 + 1.4 * percent

    limits, drawn = box(-20, -80, 20, 60), (shape, "sediment_trap", details)
    return reviewed(ground, box(-60, -110, 60, 80), limits, drawn, **SANDY, **others)


@pytest.mark.parametrize(
    ("percent", "details", "status"),
    [
        (1, SECTION, "met"),
        (20, {"depth_in": 36}, "not_checked"),
        (20, SECTION, "needs_judgement"),
        (20, {"bottom_ft": 892.7, "crest_ft": 895.7, "top_ft": 897.2}, "needs_judgement"),
        (1, {"depth_in": 6}, "not_met"),
        (1, SECTION | {"bottom_ft": 887.5}, "not_met"),
        (1, SECTION | {"top_ft": 887}, "not_met"),
    ],
)
def test_a_trap_must_hold_water(percent, details, status):
    result = trapped(percent, details)
    assert result.status("trap_size/ST-1") == status
    assert (result.status("before_water/site") == "met") == (status == "met")


def test_a_trap_that_is_buried_or_a_mere_thread_has_no_pool():
    buried = trapped(1, SECTION, STOCKPILES=layer(box(-25, -85, 25, -35)))
    assert buried.status("trap_size/ST-1") == "needs_judgement"
    assert buried.status("control_location/ST-1") == "not_met"
    assert trapped(1, {}, box(-55, -80, 55, -78)).status("trap_size/ST-1") == "not_met"


def test_a_trap_below_unknown_land_is_not_met():
    def result(north):
        ground = dem(hill(1, 140), (-100, -130, 100, north), 2)
        drawn = box(-25, -80, 25, -40), "sediment_trap", {}
        terms = level, box(-60, -110, 60, 80), box(-20, -80, 20, 60), drawn
        return reviewed(*terms, EXISTING_DEM=ground, PROPOSED_DEM=ground, **SANDY)

    assert [result(north).status("trap_size/ST-1") for north in (80, 180)] == ["not_checked", "met"]


def test_a_swale_diverts_as_a_berm_does_once_it_is_dug():
    line = LineString([(-80, -20), (-80, 30), (0, 40), (80, 30), (80, -20)])

    def status(kind, date_in="2027-04-28", depth_in=18):
        dated = {"date_in": date_in}
        drawn = [
            (line, kind, {"depth_in": depth_in, "width_ft": 10, **dated}),
            (line.buffer(6), "channel_mat", dated),
            *((box(x - 6, -32, x + 6, -18), "riprap", dated) for x in (-80, 80)),
        ]
        ground = dem(hill(3, 200), (-190, -140, 190, 240), 2)
        terms = level, box(-150, -100, 150, 50), box(-60, -40, 60, 10), *drawn
        return in_season(*terms, EXISTING_DEM=ground, PROPOSED_DEM=ground).status(
            "offsite_runoff/site"
        )

    assert status("swale") == status("diversion") == "met"
    assert status("swale", "2027-06-15") == status("diversion", depth_in=2) == "not_met"


def test_a_review_frees_its_grids_without_the_garbage_collector():
    gc.collect()
    gc.disable()
    try:
        trap = box(-20, -48, 20, -38), "sediment_trap", {}
        cover = {"SCHEDULE": schedule(*SEASON), "COUNTY": "Dane", "K_FACTOR": 0.3}
        run("review", **inputs(*FIELD, TO_THE_FENCE, fence(-185, 185, -38), trap, **cover))
        assert not [each for each in gc.get_objects() if type(each).__name__ == "Terrain"]
    finally:
        gc.enable()
