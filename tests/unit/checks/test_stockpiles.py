"""A stockpile keeps 25 ft from water, roads and concentrated flow, and is covered when idle."""

import numpy as np
import pytest
from pytest import approx
from shapely import LineString, Point, box

from erosion_control.core.checks.stockpiles import check_idle_stockpiles
from erosion_control.core.model.roles import Role
from support.control_sites import FENCE, MAY, scheduled
from support.ground import Pad, hill, noisy, raised, ridged_valley, square, valley
from support.in_memory import controls, dem, layer, none_but
from support.permit_sites import job, north_south, small_job, structure, yard

SETBACK, FLOW = "stockpile_setback/A", "stockpile_flow/A"
VALLEY = ridged_valley(1, 90, 2, 95)
STREAM = LineString([(0, -120), (0, 85)])
# The depth of each channel, by the distance from its centreline as a share of its half width.
SECTIONS = {
    "box": lambda out: 3.0 * (out < 1),
    "trapezoid": lambda out: np.clip(6 * (1 - out), 0, 3),
    "vee": lambda out: 3 * np.clip(1 - out, 0, 1),
    "parabola": lambda out: 3 * np.clip(1 - out**2, 0, 1),
}


def cut_by(section="box", ground=VALLEY):
    return lambda x, y: ground(x, y) - SECTIONS[section](np.abs(x) / 12)


def beside_a_line(x_ft, ground=VALLEY, width_ft="", kind="stream", **more):
    """The stockpile's toe is `x_ft` from the line."""
    given = {
        "site": box(-90, -60, 90, 60),
        "stockpiles": layer(box(x_ft, -15, x_ft + 30, 15), name=["A"]),
        "hydrography": layer(STREAM, kind=[kind], width_ft=[width_ft]),
        "existing": dem(ground, (-110, -70, 110, 100)),
    }
    return job(None, **given | more)


def setback(result):
    found = result.finding(SETBACK)
    return found.status, found.measured, found.low


def channel(x, y):
    """Its banks are 3:1, with their tops at x = 35 and 65."""
    return hill(1, 100)(x, y) - np.clip((15 - abs(x - 50)) / 3, 0, 3)


# The setback runs to the bank


@pytest.mark.parametrize(
    ("kind", "x_ft", "status"),
    [("stream", 27, "not_met"), ("stream", 42, "met"), ("ditch", 27, "not_met")],
)
def test_a_stated_width_puts_the_bank_beside_the_line(kind, x_ft, status):
    assert setback(beside_a_line(x_ft, None, "24", kind)) == (status, x_ft - 12, x_ft - 12)


@pytest.mark.parametrize("section", SECTIONS)
def test_the_ground_shows_the_bank_of_a_stream_with_no_width(section):
    found = setback(beside_a_line(27, cut_by(section)))
    assert found == ("needs_judgement", 27, approx(15, abs=2))


def test_the_bank_is_found_on_a_hillside_and_through_noise():
    ground = noisy(cut_by("trapezoid", lambda x, y: VALLEY(x, y) + 0.08 * x), 0.05)
    assert setback(beside_a_line(27, ground)) == ("needs_judgement", 27, approx(15, abs=2))


@pytest.mark.parametrize(
    ("x_ft", "ground", "width_ft"),
    [
        (52, cut_by(), ""),
        (37, cut_by(), "24"),
        (27, VALLEY, ""),
        (27, raised(VALLEY, (box(20, -99, 70, 99), 3)), ""),
        (27, None, ""),
    ],
)
def test_a_stockpile_clear_of_the_bank_is_met(x_ft, ground, width_ft):
    assert setback(beside_a_line(x_ft, ground, width_ft))[0] == "met"


def test_a_stated_width_stands_only_where_the_ground_allows_it():
    assert setback(beside_a_line(27, cut_by(), "2")) == ("needs_judgement", 26, approx(15, abs=2))


def test_a_swale_among_the_controls_is_a_ditch():
    swale = controls((STREAM, "swale", {"width_ft": 10}))
    result = beside_a_line(27, None, hydrography=None, controls=swale)
    assert setback(result) == ("not_met", 22, 22)


@pytest.mark.parametrize(
    ("kind", "x_ft", "east_ft", "status"),
    [
        ("swale", 50, 20, "needs_judgement"),
        ("swale", 50, 5, "met"),
        ("stream", 68, 20, "needs_judgement"),
        ("stream", 35, 9.5, "met"),
    ],
)
def test_a_stockpile_keeps_from_the_bank_that_the_ground_shows(kind, x_ft, east_ft, status):
    line, pile = north_south(x_ft), layer(box(-10, -10, east_ft, 10), name=["A"])
    if kind == "swale":
        drawn = {"controls": controls((line, "swale", {})), "disturbance": square(200)}
        result = yard(hill(1, 100), channel, stockpiles=pile, **drawn)
    else:
        result = yard(channel, stockpiles=pile, hydrography=layer(line, kind=[kind]))
    assert result.status(SETBACK) == status
    assert result.finding(SETBACK).low == approx(35 - east_ft, abs=4)


@pytest.mark.parametrize(("east_ft", "status"), [(20, "needs_judgement"), (5, "met")])
def test_a_stockpile_keeps_from_a_graded_channel_that_no_layer_shows(east_ft, status):
    pile = layer(box(-10, -10, east_ft, 10), name=["A"])
    result = yard(hill(1, 100), channel, stockpiles=pile, disturbance=square(200))
    assert result.status(SETBACK) == status
    assert result.finding(SETBACK).low == approx(35 - east_ft, abs=4)


@pytest.mark.parametrize(("west_ft", "status"), [(44, "not_met"), (45, "met")])
def test_channel_mat_marks_a_ditch(west_ft, status):
    result = yard(controls=controls((box(west_ft, -90, 60, 90), "channel_mat", {})))
    assert (result.status(SETBACK), result.finding(SETBACK).measured) == (status, west_ft - 20)


@pytest.mark.parametrize(
    ("word", "status"),
    [("road", "not_met"), ("driveway", "met"), ("wet pond", "needs_judgement"), ("earth", "met")],
)
def test_a_stockpile_keeps_from_a_road_or_a_pond_in_another_layer(word, status):
    beside = box(12, -30, 35, 30)
    more = {"controls": controls((beside, "sediment_basin", {"material": word}))}
    if word in ("road", "driveway"):
        more = {"structures": structure(beside, word)}
    result = small_job(square(70), stockpiles=layer(square(20), name=["A"]), **more)
    assert result.status("stockpile_setback/A") == status


@pytest.mark.parametrize(
    ("side_ft", "toe_ft", "status"), [(20, 18, "needs_judgement"), (44, 25, "met")]
)
def test_a_stockpile_in_the_surface_is_measured_from_its_toe(side_ft, toe_ft, status):
    given = {"stockpiles": layer(square(side_ft), name=["A"])}
    given["roads"] = [box(22 + toe_ft, -90, 70, 90)]
    found = small_job(square(70), Pad(20, 20, 6, 2), **given).finding("stockpile_setback/A")
    assert (found.status, found.low) == (status, approx(toe_ft, abs=3))


# Concentrated flow


def test_a_stockpile_on_water_of_unknown_kind_is_near_concentrated_flow():
    assert beside_a_line(-15, hill(3, 70), kind="").status("stockpile_flow/A") == "needs_judgement"


@pytest.mark.parametrize(
    ("x_ft", "withheld", "status"),
    [
        (27, {}, "needs_judgement"),
        (30, {}, "met"),
        (30, {"none_present": none_but(Role.DITCHES)}, "not_checked"),
        (30, {"earthwork_cy": None}, "not_checked"),
    ],
)
def test_a_stockpile_is_clear_of_routed_flow_only_beyond_a_cell(x_ft, withheld, status):
    # The flow runs down the cells whose centres are on x = 1.
    ground = ridged_valley(2, 260, 5, 95)
    surface = dem(lambda x, y: ground(x - 1, y), (-120, -80, 120, 280), 2.0)
    result = beside_a_line(x_ft, None, hydrography=None, existing=surface, **withheld)
    assert result.status("stockpile_flow/A") == status


@pytest.mark.parametrize(
    ("north_ft", "pile", "status"),
    [
        (700, square(10), "needs_judgement"),
        (30, square(10), "not_checked"),
        (700, box(35, 0, 39, 9), "met"),
    ],
)
def test_a_stockpile_is_clear_of_a_valley_only_if_the_dem_can_show_it(north_ft, pile, status):
    result = job(
        box(0, 0, 30, 30),
        earthwork_cy=5,
        site=box(-40, -30, 40, 30),
        stockpiles=layer(pile, name=["A"]),
        existing=dem(
            valley, (-400, -99, 400, north_ft) if north_ft > 30 else (-40, -30, 40, 30), 2.0
        ),
    )
    assert result.status("stockpile_flow/A") == status


@pytest.mark.parametrize(
    ("feet", "status"), [(24.99, "needs_judgement"), (25, "needs_judgement"), (25.01, "met")]
)
def test_a_stockpile_near_channelized_flow(feet, status):
    result = job(
        box(0, 0, 30, 30),
        earthwork_cy=5,
        site=square(100),
        stockpiles=layer(box(0, 0, 30, 30), name=["A"]),
        ditches=LineString([(-feet, -900), (-feet, 900)]),
        existing=dem(lambda x, y: 900 - 0.02 * (x**2 + y**2) ** 0.5),
    )
    assert result.status("stockpile_flow/A") == status


@pytest.mark.parametrize(("ridge_ft", "status"), [(300, "needs_judgement"), (100, "met")])
def test_a_berm_that_gathers_half_an_acre_is_concentrated_flow(ridge_ft, status):
    berm = controls((LineString([(-95, 60), (20, 15), (60, 5)]), "diversion", {"depth_in": 24}))
    ground = hill(3, ridge_ft)
    result = yard(ground, ground, extent=(-120, -120, 120, 340), controls=berm)
    assert result.status(FLOW) == status


@pytest.mark.parametrize(
    ("key", "shape", "feet"),
    [
        ("inlets", Point(0, 0), 0),
        ("inlets", Point(0, 40), 30),
        ("culverts", LineString([(0, 60), (0, 11)]), 1),
    ],
)
def test_a_stockpile_keeps_from_inlets_and_the_ends_of_culverts(key, shape, feet):
    found = yard(hill(2, 90), cell=10.0, **{key: shape}).finding(FLOW)
    assert (found.status, found.measured) == ("met" if feet > 25 else "needs_judgement", feet)


@pytest.mark.parametrize(("far_end", "status"), [((0, 60), "needs_judgement"), ((90, 11), "met")])
def test_a_culvert_ends_in_the_open_beside_the_one_that_it_replaces(far_end, status):
    pipes = LineString([(0, 60), (0, 11)]), LineString([far_end, (0, 11)])
    assert yard(hill(2, 90), cell=10.0, culverts=layer(*pipes)).status(FLOW) == status


# Idle stockpiles


@pytest.mark.parametrize(
    ("words", "status"),
    [
        ("Silt fence or tarp", "needs_judgement"),
        ("Stabilize with silt fence", "not_met"),
        ("Stabilize per DNR 1056", "not_met"),
        ("Stabilization: silt fence", "needs_judgement"),
        ("Seed and mulch around toe", "needs_judgement"),
        ("Perimeter vegetation", "needs_judgement"),
        ("Seed and mulch per DNR 1059", "met"),
        ("Silt fence around toe; seed and mulch", "met"),
        ("Stabilize, and silt fence on downslope side", "met"),
        ("Plastic sheeting", "met"),
    ],
)
def test_a_stockpile_that_may_have_only_a_fence_is_not_stabilized(words, status):
    assert idle_status(protection=[words]) == status


def idle_status(*drawn, **details):
    given = {"name": ["A"], "date_in": ["2027-05-20"], "date_out": ["2027-07-20"]}
    pile = layer(box(-20, 10, 20, 50), **given | details)
    result = scheduled(MAY, FENCE, *drawn, stockpiles=pile, checks=[check_idle_stockpiles])
    return result.status("idle_pile/A")


def mat(west_ft=-20, east_ft=20, date_in="2027-05-27", **details):
    return box(west_ft, 10, east_ft, 50), "slope_mat", {"date_in": date_in, **details}


@pytest.mark.parametrize(
    ("mats", "status"),
    [
        ([mat()], "met"),
        ([mat(east_ft=0), mat(west_ft=0)], "met"),
        ([mat(date_in="2027-05-01"), mat()], "met"),
        ([mat(east_ft=0)], "not_met"),
        ([mat(date_in="2027-05-01")], "not_met"),
        ([mat(date_out="2027-05-30")], "not_met"),
    ],
    ids=["whole", "in two", "under and over", "half", "under", "taken off"],
)
def test_a_drawn_cover_must_lie_over_all_of_the_stockpile_while_it_stands(mats, status):
    assert idle_status(*mats) == status


def test_a_date_that_cannot_be_read_decides_nothing():
    assert idle_status(date_out=["soon"]) == "not_checked"
