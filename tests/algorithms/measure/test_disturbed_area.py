"""`disturbedarea`: its outputs, and the surfaces and limits that it is given."""

import pytest
from pytest import approx
from shapely import box

from support.ground import Pad, level, plane, raised
from support.inputs import FEET_PER_METRE, dem, layer, square
from support.running import refusal, run


def measure(proposed, limits=None, existing=level, **more):
    return run(
        "disturbedarea",
        **{
            "SITE": layer(square(190)),
            "DISTURBANCE": limits and layer(limits),
            "EXISTING_DEM": dem(existing),
            "PROPOSED_DEM": dem(proposed),
        }
        | more,
    )


def test_cut_and_fill_are_added_and_not_netted():
    proposed = raised(level, (box(-90, 0, 0, 90), -1), (box(0, 0, 90, 90), 1))
    result = measure(proposed, box(-90, 0, 90, 90))
    assert [result[name] for name in ("CUT_CY", "FILL_CY", "GROSS_CY", "NET_FILL_CY")] == [
        300,
        300,
        600,
        0,
    ]


@pytest.mark.parametrize(
    "proposed_grid",
    [
        {"extent": (-100.37, -100.21, 99.63, 99.79)},
        {"cell": 1.5},
        {"crs": "EPSG:3071", "cell": 0.5},
        {"crs": "EPSG:4326", "cell": 4e-6},
    ],
)
@pytest.mark.usefixtures("either_library")
def test_the_same_plane_twice_disturbs_nothing(proposed_grid):
    ground = plane(6, 130)
    twice = {"PROPOSED_DEM": dem(ground, **proposed_grid), "EXISTING_DEM": dem(ground, cell=3)}
    assert measure(ground, **twice)["DISTURBED_SQFT"] == 0
    assert measure(ground, square(180), **twice)["GROSS_CY"] < 1


def test_a_datum_offset_is_reported_and_is_not_grading():
    pad = Pad()
    result = measure(lambda x, y: pad(x, y) + 0.2, pad.toe)
    assert result["OFFSET_FT"] == 0.2
    assert result.warned("0.20 ft", "above")
    assert not result.rows("OUTSIDE_LIMITS")


def test_stockpiles_outside_the_limits_and_limits_outside_the_site_are_shown():
    piles = layer(box(10, 10, 20, 20), box(-30, 10, -20, 30), name=["In", "Out"])
    result = measure(level, box(0, 0, 100, 50), STOCKPILES=piles)
    areas = {row["name"]: row["area_sqft"] for row in result.rows("OUTSIDE_LIMITS")}
    assert areas == {"Limits outside the site": 5 * 50, "Stockpile Out": 200}
    assert all(result.warned(row["summary"]) for row in result.rows("OUTSIDE_LIMITS"))


def test_what_was_not_measured_is_null():
    result = run("disturbedarea", SITE=layer(square(100)), EXISTING_DEM=dem(level))
    assert result["SITE_SQFT"] == 10_000
    assert [result[name] for name in ("DISTURBED_SQFT", "CUT_CY", "FILL_CY")] == [None] * 3


def test_an_empty_layer_of_limits_means_none():
    assert run("disturbedarea", SITE=layer(square(100)), DISTURBANCE=layer())["DISTURBED_SQFT"] == 0


def test_surfaces_in_different_units_are_refused_until_told():
    pad = Pad()
    in_metres = {"PROPOSED_DEM": dem(lambda x, y: pad(x, y) / FEET_PER_METRE), "Z_UNIT": 1}
    message = refusal(
        "disturbedarea", SITE=layer(square(190)), EXISTING_DEM=dem(level), **in_metres
    )
    assert "PROPOSED_Z_UNIT" in message
    result = measure(pad, pad.toe, PROPOSED_Z_UNIT=2, **in_metres)
    assert result["FILL_CY"] == approx(pad.volume_cy, rel=0.005)


def test_one_dem_given_as_both_surfaces_is_pointed_out():
    assert measure(level, square(50)).warned("same as")
