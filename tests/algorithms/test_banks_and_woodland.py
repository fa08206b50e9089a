"""Setbacks that run to a channel's bank, and woodland that work outside the limits clears."""

import numpy as np
import pytest
from pytest import approx
from shapely import LineString, Point, affinity, box

from support.controls import controls
from support.ground import hill, noisy, raised, ridged_valley
from support.inputs import NOTHING_NEAR, dem, layer, square
from support.plans import checklist_of, new_plan
from support.running import ONLY_FINDINGS, run

VALLEY = ridged_valley(1, 90, 2, 95)
STREAM = LineString([(0, -120), (0, 85)])
# The depth of each channel, by the distance from its centreline as a share of its half width.
SECTIONS = {
    "box": lambda out: 3.0 * (out < 1),
    "trapezoid": lambda out: np.clip(6 * (1 - out), 0, 3),
    "vee": lambda out: 3 * np.clip(1 - out, 0, 1),
    "parabola": lambda out: 3 * np.clip(1 - out**2, 0, 1),
}


def channel(section="box", ground=VALLEY):
    return lambda x, y: ground(x, y) - SECTIONS[section](np.abs(x) / 12)


def review(x_ft, ground=VALLEY, width_ft="", kind="stream", **more):
    """The pile's toe is `x_ft` from the line."""
    given = {
        "SITE": layer(box(-90, -60, 90, 60)),
        "STOCKPILES": layer(box(x_ft, -15, x_ft + 30, 15), name=["A"]),
        "HYDROGRAPHY": [layer(STREAM, kind=[kind], width_ft=[width_ft])],
        "EXISTING_DEM": ground and dem(ground, (-110, -70, 110, 100)),
        "EARTHWORK_CY": 0,
    }
    return run("review", **NOTHING_NEAR | given | ONLY_FINDINGS | more)


def setback(result):
    found = result.finding("stockpile_setback/A")
    return found["status"], found["measured"], found["low"]


@pytest.mark.parametrize(
    ("kind", "x_ft", "status"),
    [("stream", 27, "not_met"), ("stream", 42, "met"), ("ditch", 27, "not_met")],
)
def test_a_stated_width_puts_the_bank_beside_the_line(kind, x_ft, status):
    assert setback(review(x_ft, None, "24", kind)) == (status, x_ft - 12, x_ft - 12)


def test_the_zones_run_from_the_stated_bank():
    stream = layer(LineString([(0, -900), (0, 900)]), width_ft=["24"])
    result = run("setbacks", SITE=layer(square(600)), HYDROGRAPHY=[stream], **NOTHING_NEAR)
    assert result["ALLOWED_SQFT"] == approx(600 * (600 - 2 * 37), rel=1e-4)
    assert result.rows("WATER_ZONE")[0]["onsite_sqft"] == approx(600 * 2 * 212, rel=1e-3)


@pytest.mark.parametrize("section", SECTIONS)
def test_the_ground_shows_the_bank_of_a_stream_with_no_width(section):
    found = setback(review(27, channel(section)))
    assert found == ("needs_judgement", 27, approx(15, abs=2))


def test_the_bank_is_found_on_a_hillside_and_through_noise():
    ground = noisy(channel("trapezoid", lambda x, y: VALLEY(x, y) + 0.08 * x), 0.05)
    assert setback(review(27, ground)) == ("needs_judgement", 27, approx(15, abs=2))


@pytest.mark.parametrize(
    ("x_ft", "ground", "width_ft"),
    [
        (52, channel(), ""),
        (37, channel(), "24"),
        (27, VALLEY, ""),
        (27, raised(VALLEY, (box(20, -99, 70, 99), 3)), ""),
        (27, None, ""),
    ],
)
def test_a_pile_clear_of_the_bank_is_met(x_ft, ground, width_ft):
    assert setback(review(x_ft, ground, width_ft))[0] == "met"


def test_a_stated_width_stands_only_where_the_ground_allows_it():
    assert setback(review(27, channel(), "2")) == ("needs_judgement", 26, approx(15, abs=2))


@pytest.mark.parametrize(("x_ft", "violations"), [(25, 0), (24.9, 1)])
def test_a_pile_drawn_at_the_setback_keeps_it_in_any_crs(x_ft, violations):
    # The road is wide, so that the projection's scale shows in the second decimal.
    result = review(
        x_ft + 100,
        None,
        SITE=layer(square(400), crs="EPSG:3071"),
        ROADS=[layer(STREAM, width_ft=["200"])],
    )
    assert result.document["figures"]["violations"] == violations


def test_a_swale_among_the_controls_is_a_ditch():
    swale = controls((STREAM, "swale", {"width_ft": 10}))
    result = review(27, None, HYDROGRAPHY=None, CONTROLS=swale)
    assert setback(result) == ("not_met", 22, 22)


def test_a_pile_on_water_of_unknown_kind_is_near_concentrated_flow():
    assert review(-15, hill(3, 70), kind="").status("stockpile_flow/A") == "needs_judgement"


@pytest.mark.parametrize(
    ("x_ft", "withheld", "status"),
    [
        (27, {}, "needs_judgement"),
        (30, {}, "met"),
        (30, {"NONE_PRESENT": [0, 1, 3, 4, 5]}, "not_checked"),
        (30, {"EARTHWORK_CY": None}, "not_checked"),
    ],
)
def test_a_pile_is_clear_of_routed_flow_only_beyond_a_cell(x_ft, withheld, status):
    # The flow runs down the cells whose centres are on x = 1.
    ground = ridged_valley(2, 260, 5, 95)
    surface = dem(lambda x, y: ground(x - 1, y), (-120, -80, 120, 280), 2.0)
    result = review(x_ft, None, HYDROGRAPHY=None, EXISTING_DEM=surface, **withheld)
    assert result.status("stockpile_flow/A") == status


def woodland_row(woods, trap=None, **more):
    plan = new_plan(
        SITE=layer(box(-100, -120, 100, 80)),
        DISTURBANCE=layer(box(-20, -40, 20, 60)),
        WOODLAND=[woods],
        CONTROLS=trap and controls((trap, "sediment_trap", {})),
        **NOTHING_NEAR | more,
    )
    return checklist_of(plan)["existing_woodland"]


@pytest.mark.parametrize("fate", ["", "kept"])
def test_a_trap_outside_the_limits_clears_woodland(fate):
    woods = layer(box(-60, -100, 60, -42), fate=[fate])
    row = woodland_row(woods, box(-20, -80, 20, -40))
    assert row["applicant"] == "missing"
    assert f"{40 * 38 / 43_560:.2f} acre lost" in " ".join(row.values())
    assert "no trees are given" in " ".join(row.values())


def test_woodland_that_no_work_reaches_needs_no_trees():
    assert woodland_row(layer(box(-60, -100, 60, -42)))["applicant"] == "shown"


def test_a_woodland_that_is_split_in_two_still_needs_its_trees():
    cleared = box(0, 0, 22, 20)
    woods = layer(cleared, affinity.translate(cleared, 22))
    assert woodland_row(woods, TREES=[layer(Point(35, 10))])["applicant"] == "missing"
