"""Distances from stockpiles, and the zones around water, against closed forms."""

import math

import pytest
import shapely
from pytest import approx
from shapely import LineString, Point, affinity, box

from support.ground import square
from support.in_memory import NOTHING_NEAR, Checked, layer, make_plan

STREAM = LineString([(0, -2000), (0, 2000)])


def pile_at(x_ft):
    return box(x_ft, 0, x_ft + 20, 20)


def setbacks(pile=None, **more):
    given = {"site": square(600), "stockpiles": pile and layer(pile, name=["A"])}
    return Checked(make_plan(**given | NOTHING_NEAR | more))


@pytest.mark.parametrize("bearing_deg", range(0, 91, 9))
@pytest.mark.parametrize(("feet", "violations"), [(24.8, 1), (25.0, 0)])
def test_a_stockpile_off_a_wetland_s_corner_at_any_bearing(bearing_deg, feet, violations):
    wedge = shapely.Polygon([(feet, 0), (feet + 20, -5), (feet + 20, 5)])
    pile = affinity.rotate(wedge, bearing_deg, origin=(0, 0))
    result = setbacks(pile, wetlands=box(-100, -100, 0, 0))
    assert (result.figure("violations"), result.figure("nearest_ft")) == (violations, feet)


def test_a_stockpile_in_a_wetland_has_a_valid_dimension_line():
    result = setbacks(pile_at(0), wetlands=square(100))
    assert (result.figure("violations"), result.figure("nearest_ft")) == (1, 0)
    assert result.table("stockpile_distances")[0]["shape"].is_valid


@pytest.mark.parametrize(("radius_ft", "gap_ft"), [(40, 20), (100, 0)])
def test_the_nearest_of_finely_drawn_waters(radius_ft, gap_ft):
    """The ring's box holds the pile, and a wetland of 100 ft holds it whole."""
    pile = shapely.Point(0, 0).buffer(10, quad_segs=100)
    ring = shapely.Point(0, 0).buffer(200, 100) - shapely.Point(0, 0).buffer(190, 100)
    wetland = shapely.Point(42, 56).buffer(radius_ft, quad_segs=100)
    result = setbacks(pile, wetlands=layer(ring, wetland))
    assert result.figure("nearest_ft") == pytest.approx(gap_ft, abs=0.01)


def test_the_zones_have_their_closed_form_areas():
    result = setbacks(wetlands=Point(0, 0))
    [zone], [exclusion], [allowed] = map(
        result.table, ("water_zone", "stockpile_exclusion", "stockpile_allowed")
    )
    assert zone["shape"].area == approx(math.pi * 200**2, rel=0.0005)
    assert exclusion["shape"].area == approx(math.pi * 25**2, rel=0.0005)
    assert allowed["shape"].area == approx(600**2 - math.pi * 25**2, abs=1)
    assert allowed["shape"].distance(Point(0, 0)) >= 25


def test_water_off_the_site_counts():
    [zone] = setbacks(hydrography=affinity.translate(STREAM, 450)).table("water_zone")
    assert zone["onsite_sqft"] == approx(50 * 600, rel=0.001)


def test_the_zones_run_from_the_stated_bank():
    stream = layer(LineString([(0, -900), (0, 900)]), width_ft=["24"])
    result = setbacks(hydrography=stream)
    assert result.figure("allowed_sqft") == approx(600 * (600 - 2 * 37), rel=1e-4)
    assert result.table("water_zone")[0]["onsite_sqft"] == approx(600 * 2 * 212, rel=1e-3)
