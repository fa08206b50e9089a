"""`setbacks`: each layer that a stockpile keeps from, and how its features are read."""

import pytest
from pytest import approx
from shapely import LineString, box

from support.inputs import NOTHING_NEAR, layer, square
from support.running import run

STREAM = LineString([(0, -2000), (0, 2000)])


def pile_at(x_ft):
    return box(x_ft, 0, x_ft + 20, 20)


def setbacks(pile=None, **more):
    piles = pile and layer(pile, name=["A"])
    return run(
        "setbacks", **{"SITE": layer(square(600)), "STOCKPILES": piles} | NOTHING_NEAR | more
    )


@pytest.mark.parametrize(("feet", "violations"), [(24.99, 1), (24.996, 0), (25, 0), (25.01, 0)])
@pytest.mark.parametrize("role", ["HYDROGRAPHY", "WETLANDS", "DITCHES", "ROADS", "CORRIDORS"])
def test_each_kind_of_feature_just_under_at_and_just_over(role, feet, violations):
    assert (
        setbacks(pile_at(feet), **{role: [layer(box(-50, -50, 0, 50))]})["VIOLATIONS"] == violations
    )


def test_the_dimension_line_names_the_nearest_feature():
    result = setbacks(
        pile_at(13.6),
        HYDROGRAPHY=[layer(STREAM, name=["Mill Creek"], kind=["stream"], title="Streams")],
        WETLANDS=[layer(box(50, 0, 90, 20))],
    )
    [line] = result.rows("OUTPUT")
    assert (line["stockpile"], line["nearest"], line["layer"]) == ("A", "Mill Creek", "Streams")
    assert (line["distance_ft"], line["status"], line["label"]) == (13.6, "not_met", "13.6 ft")
    assert line["shape"].length == approx(13.6)
    assert result.warned("13.6 ft", "Mill Creek", "16.4 ft", "wetland", "11.4 ft")


@pytest.mark.parametrize(
    ("columns", "settings", "feet"),
    [
        ({}, {}, 28),
        ({}, {"ROAD_WIDTH_FT": 36}, 22),
        ({"WIDTH_FT": ["50"]}, {}, 15),
        ({"width_ft": ["30,5 ft"]}, {}, 24.75),
    ],
)
def test_a_centreline_is_widened_to_its_pavement(columns, settings, feet):
    result = setbacks(pile_at(40), ROADS=[layer(STREAM, **columns)], **settings)
    assert result["NEAREST_FT"] == feet
    assert result.rows("OUTPUT")[0]["shape"].length == approx(feet)


@pytest.mark.parametrize(
    ("kind", "is_water", "keeps_piles_off"),
    [
        ("Intermittent Stream", True, True),
        ("Stream/Ditch", True, True),
        ("pond", True, True),
        ("something else", True, True),
        ("Stormwater pond", False, True),
        ("ditch", False, True),
        ("PIPE", False, False),
    ],
)
def test_what_counts_as_water(kind, is_water, keeps_piles_off):
    result = setbacks(pile_at(10), HYDROGRAPHY=[layer(STREAM, kind=[kind])])
    assert bool(result.rows("WATER_ZONE")) == is_water
    assert result["VIOLATIONS"] == keeps_piles_off


def test_a_wetland_outlined_by_a_closed_line_has_an_inside():
    assert (
        setbacks(pile_at(0), WETLANDS=[layer(LineString(square(200).exterior))])["NEAREST_FT"] == 0
    )


def test_a_stockpile_is_never_met_while_a_layer_is_missing():
    result = setbacks(pile_at(100), HYDROGRAPHY=[layer(STREAM)], NONE_PRESENT=[2, 3, 4])
    assert result.rows("OUTPUT")[0]["status"] == "not_checked"
    assert result.warned("wetlands")
    given_empty = setbacks(
        pile_at(100), HYDROGRAPHY=[layer(STREAM)], WETLANDS=[layer()], NONE_PRESENT=[2, 3, 4]
    )
    assert given_empty.rows("OUTPUT")[0]["status"] == "met"


def test_with_nothing_to_measure_to_there_is_no_count():
    result = setbacks(pile_at(100), NONE_PRESENT=None)
    assert (result["VIOLATIONS"], result["NEAREST_FT"], result["ALLOWED_SQFT"]) == (
        None,
        None,
        None,
    )
